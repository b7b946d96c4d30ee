use hitsplat_darker::catalogue::{Action, LockKind};
use hitsplat_darker::combat::clock::Deadline;
use hitsplat_darker::combat::firing::{FireControl, Situation, Trigger};
use hitsplat_darker::combat::flight::{Cues, Flight, Projectile};
use hitsplat_darker::combat::space::{Body, Position};
use hitsplat_darker::combat::strength;
use serde_json::json;

use super::armoury;
use crate::working::Worked;
use crate::{Checked, inputs};

const MAX_FRAMES: u32 = 100_000;

/// Takes the ticks that a frame lasts, and their place in the case.
fn check_frame(ticks: u32, path: &str) -> Checked {
    match ticks {
        0..=1_000 => Ok(()),
        _ => Err(format!("{path}: A frame lasts 1,000 ticks at most, not {ticks}.").into()),
    }
}

inputs! {
    Firing {
        weapon: String, underground: bool, reserve: u32, charge: u32,
        in_flight: Vec<String>, frames: Vec<Frames>,
    }
    Frames { trigger: String, lock: Option<LockKind>, step: u32, refill: u32, repeat: u32 }
    Flying {
        weapon: String, position: Position, fraction: Option<[u8; 3]>,
        heading: u16, pitch: u16, roll: u16, speed: u16, rates: Option<[i32; 2]>,
        lifetime: u16, steps: Vec<u32>, frames: usize,
        target: Option<Position>, target_motion: Option<[i32; 3]>, pilot: Option<[u16; 2]>,
    }
    Separation { follow_up: Position, capsule: Position }
    Pair { step: u32, delay: u32, capsule: Part, follow_up: Part }
    Part { position: Position, heading: u16, pitch: u16, speed: u16 }
}

pub fn firing(case: Firing) -> Checked<Worked> {
    if case.frames.iter().map(|it| u64::from(it.repeat)).sum::<u64>() > MAX_FRAMES.into() {
        return Err("input.frames: There may be 100,000 at most.".into());
    }
    case.frames.iter().try_for_each(|frames| check_frame(frames.step, "input.frames"))?;
    let armoury = armoury(case.underground)?;
    let mut control = FireControl::new(&armoury, armoury.find(&case.weapon)?);
    control.reserve = case.reserve;
    control.charge = case.charge;
    let mut flying =
        case.in_flight.iter().map(|id| armoury.find(id)).collect::<Result<Vec<_>, _>>()?;
    let mut launched = Vec::new();
    let mut working = Vec::new();
    for frames in case.frames {
        let trigger = match &*frames.trigger {
            "press" => Trigger::Pressed,
            "hold" => Trigger::Held,
            "release" => Trigger::Released,
            "idle" => Trigger::Idle,
            other => return Err(format!("input.frames: “{other}” is not a trigger.").into()),
        };
        for _ in 0..frames.repeat {
            control.refill(&armoury, frames.refill);
            let oldest_is_capsule =
                flying.first().is_some_and(|it| armoury.weapons[*it].action == Action::Capsule);
            let lock = frames.lock;
            let slots_taken = flying.len();
            let ticks = frames.step;
            if let Ok(Some(launch)) = control
                .act(&armoury, Situation { trigger, lock, slots_taken, oldest_is_capsule, ticks })
            {
                flying.push(launch.weapon);
                launched.push(json!([armoury.weapons[launch.weapon].id, launch.lifetime]));
            }
        }
        working.push(format!(
            "After “{}” × {}: reserve {}, charge {}, launched {}",
            frames.trigger,
            frames.repeat,
            control.reserve,
            control.charge,
            launched.len()
        ));
    }
    let selected = &armoury.weapons[control.selected].id;
    let result = json!({
        "reserve": control.reserve, "charge": control.charge, "selected": selected, "launched": launched,
    });
    Ok(Worked { result, working })
}

pub fn flight(case: Flying) -> Checked<Worked> {
    case.steps.iter().try_for_each(|ticks| check_frame(*ticks, "input.steps"))?;
    let Flying { position, heading, pitch, roll, speed, .. } = case;
    let armoury = armoury(false)?;
    let weapon = &armoury.weapons[armoury.find(&case.weapon)?];
    let body =
        Body { position, fraction: case.fraction.unwrap_or_default(), heading, pitch, roll, speed };
    let mut shot = Projectile {
        body,
        rates: case.rates.unwrap_or_default(),
        deadline: Deadline(case.lifetime),
    };
    let [dx, dy, dh] = case.target_motion.unwrap_or_default();
    let [pilot_pitch, pilot_roll] = case.pilot.unwrap_or_default();
    let mut now = 0;
    let mut flown = 0;
    let mut working = Vec::new();
    for &ticks in case.steps.iter().cycle().take(case.frames) {
        now += if flown == 0 { 0 } else { ticks };
        let target = case.target.map(|target| target.offset(dx * flown, dy * flown, dh * flown));
        if shot.fly(weapon, &armoury.rules, Cues { target, pilot_pitch, pilot_roll }, now, ticks)
            != Flight::Flew
        {
            break;
        }
        flown += 1;
        let Body { position, heading, pitch, speed, .. } = shot.body;
        let at = json!(position);
        working.push(format!(
            "Frame {flown}: at {at}, heading {heading}, pitch {pitch}, speed {speed}"
        ));
    }
    let Body { position, fraction, heading, pitch, roll, speed } = shot.body;
    let result = json!({
        "frames_flown": flown, "position": position, "fraction": fraction,
        "heading": heading, "pitch": pitch, "roll": roll, "speed": speed,
    });
    Ok(Worked { result, working })
}

pub fn separation(case: Separation) -> Worked {
    let separation = strength::separation(case.follow_up, case.capsule);
    let [x, y, height] = case.capsule.to(case.follow_up);
    let formula = format!("⌊(|{x}|, less 1 if it is negative, + |{y}|) ÷ 2⌋ + ⌊|{height}| ÷ 8⌋");
    Worked::new(json!({ "separation": separation }), [format!("{formula} → {separation}")])
}

pub fn pair(case: Pair) -> Checked<Worked> {
    check_frame(case.step, "input.step")?;
    if case.step == 0 {
        return Err("input.step: With frames of 0 ticks, nothing would ever happen.".into());
    }
    let armoury = armoury(false)?;
    let launch = |id, Part { position, heading, pitch, speed }, now| -> Checked<_> {
        let weapon = &armoury.weapons[armoury.find(id)?];
        let body = Body { position, heading, pitch, speed, ..Body::default() };
        Ok((
            weapon,
            Projectile { body, rates: [0; 2], deadline: Deadline::after(now, weapon.lifetime) },
        ))
    };
    let mut capsule = launch("dual_capsule", case.capsule, 0)?;
    let mut follow_up = launch("dual_follow_up", case.follow_up, case.delay)?;
    let mut now = 0;
    loop {
        let cues = Cues { target: Some(capsule.1.body.position), pilot_pitch: 0, pilot_roll: 0 };
        if now >= case.delay
            && let Flight::Detonated { separation } =
                follow_up.1.fly(follow_up.0, &armoury.rules, cues, now, case.step)
        {
            let result = json!({ "tick": now, "centre": follow_up.1.body.position });
            return Ok(Worked::new(result, [format!("At tick {now} they are {separation} apart")]));
        }
        if capsule.1.fly(capsule.0, &armoury.rules, cues, now, case.step) == Flight::Expired {
            let result = json!({ "tick": null, "centre": null });
            return Ok(Worked::new(result, [format!("The capsule expires at tick {now}")]));
        }
        now += case.step;
    }
}
