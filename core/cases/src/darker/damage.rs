use hitsplat_darker::calculator::Identical;
use hitsplat_darker::combat::clock::{Deadline, ticks_in};
use hitsplat_darker::combat::damage::{Blow, Hull, OVERFLOW, Region};
use hitsplat_darker::combat::space::Position;
use hitsplat_darker::combat::strength::{self, Blast};
use hitsplat_darker::present::increment_rows;
use serde_json::{Value, json};

use super::{aircraft, armoury};
use crate::working::{self, Worked};
use crate::{Checked, inputs};

inputs! {
    HitCount { weapon: String, strength: u8, aircraft: String }
    Checksum { damage: u32 }
    SingleHit { strength: u8, resistance: u8, damage: u16, now: u32, deadline: Option<u16> }
    RepeatedHits { aircraft: String, strength: u8, gap_tenths: u32 }
    Timeline { aircraft: String, hits: Vec<(u32, u8)> }
    Chargeable { lifetime: i32, flight_ticks: i32 }
    Caero { position: Position, beacon_output: Option<u8>, victim_index: u32 }
    DualBlast { centre: Position, victim: Position, airborne: bool }
}

fn increment_lines(strength: u8, resistance: u8) -> impl Iterator<Item = String> {
    working::of_rows(increment_rows(strength, resistance))
}

fn blow_lines(blow: &Blow) -> impl Iterator<Item = String> + use<> {
    let Blow { strength, resistance, increment, before, after, .. } = *blow;
    let sum = format!("Accumulator, fatal from {OVERFLOW}: {before} + {increment} → {after}");
    let fall = blow.fall_ticks.map(|ticks| format!("Ticks until the wreck is removed → {ticks}"));
    increment_lines(strength, resistance).chain([sum]).chain(fall)
}

fn identical_lines(hits: Identical) -> impl Iterator<Item = String> + use<> {
    let shift = hits.aircraft.recovery_shift;
    let drained =
        format!("Between hits: {} ticks × 2^{shift} → {}", hits.gap_ticks, hits.drained());
    let count = format!("Hits that bring the accumulator to {OVERFLOW} → {}", json!(hits.hits()));
    increment_lines(hits.strength, hits.aircraft.resistance).chain([drained, count])
}

pub fn hit_count(case: HitCount) -> Checked<Worked> {
    let hits =
        Identical { aircraft: &aircraft(&case.aircraft)?, strength: case.strength, gap_ticks: 0 };
    let result = json!({ "weapon": case.weapon, "hits": hits.quick_hits() });
    Ok(Worked::new(result, identical_lines(hits)))
}

pub fn checksum(case: Checksum) -> Worked {
    let pairs =
        (1..=255).flat_map(|resistance| (1..=255).map(move |it| Region::of(it, resistance)));
    let totals: Vec<u32> =
        pairs.map(|region| OVERFLOW.min(case.damage + region.increment())).collect();
    let bytes = totals.iter().flat_map(|total| total.to_le_bytes());
    let result = json!({
        "fnv1a32": bytes.fold(2_166_136_261u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619)),
        "sum": totals.iter().map(|total| u64::from(*total)).sum::<u64>(),
        "fatal_pairs": totals.iter().filter(|total| **total == OVERFLOW).count(),
    });
    let working = [
        "For each resistance from 1 to 255, and within it each strength from 1 to 255:".into(),
        format!(
            "min({} + the increment, {OVERFLOW}), hashed as 4 bytes, lowest first",
            case.damage
        ),
    ];
    Worked::new(result, working)
}

pub fn single_hit(case: SingleHit) -> Worked {
    let mut hull = Hull { damage: case.damage, deadline: case.deadline.map(Deadline) };
    let blow = hull.hit(case.strength, case.resistance, case.now);
    let deadline = hull.deadline.map(|it| it.0);
    let fatal = blow.fall_ticks.is_some();
    let result = json!({ "damage": hull.damage, "fatal": fatal, "deadline": deadline });
    Worked::new(result, blow_lines(&blow))
}

pub fn repeated_hits(case: RepeatedHits) -> Checked<Worked> {
    let aircraft = &aircraft(&case.aircraft)?;
    let gap_ticks = ticks_in(case.gap_tenths);
    let hits = Identical { aircraft, strength: case.strength, gap_ticks };
    let result = json!({
        "gap_ticks": gap_ticks,
        "increment": hits.increment(),
        "recovery": hits.drained(),
        "hits": hits.hits(),
    });
    Ok(Worked::new(result, identical_lines(hits)))
}

pub fn timeline(case: Timeline) -> Checked<Worked> {
    if !case.hits.is_sorted_by_key(|(tick, _)| tick) {
        return Err("input.hits: They must be in the order of their ticks.".into());
    }
    let kind = aircraft(&case.aircraft)?;
    let mut hull = Hull::default();
    let mut last = 0;
    let mut blows = Vec::new();
    let mut working = Vec::new();
    for (tick, strength) in case.hits {
        hull.recover(tick - last, kind.recovery_shift);
        last = tick;
        let blow = hull.hit(strength, kind.resistance, tick);
        working.push(format!("At tick {tick} it has recovered to {}", blow.before));
        working.extend(blow_lines(&blow).map(|line| format!("  {line}")));
        blows.push(blow);
    }
    let result = json!({
        "damage": Value::from_iter(blows.iter().map(|blow| blow.after)),
        "fatal_hit": blows.iter().position(|blow| blow.kills()).map(|index| index + 1),
        "deadline": hull.deadline.map(|it| it.0),
    });
    Ok(Worked { result, working })
}

pub fn chargeable(Chargeable { lifetime, flight_ticks }: Chargeable) -> Worked {
    let strength = json!(strength::of_charge(lifetime - flight_ticks));
    let working =
        format!("⌊({lifetime} − {flight_ticks}) ÷ 32⌋, or no hit under 256 ticks → {strength}");
    Worked::new(json!({ "strength": strength }), [working])
}

pub fn caero(Caero { position, beacon_output, victim_index }: Caero) -> Checked<Worked> {
    let armoury = armoury(false)?;
    let base = armoury.weapons[armoury.find("caero_weapon")?].strength;
    let output = beacon_output.unwrap_or(0);
    let cell = json!(strength::beacon_cell(position));
    let power = strength::power(position, output, victim_index, &armoury.rules);
    let strength = strength::of_power(base, power);
    let working = [
        format!("The nearest beacon’s cell → {cell}"),
        format!("The power that reaches it from an output of {output} → {power}"),
        format!("Strength: {base} + ⌊{power} ÷ 64⌋ → {strength}"),
    ];
    Ok(Worked::new(json!({ "beacon_cell": cell, "power": power, "strength": strength }), working))
}

pub fn blast(case: DualBlast) -> Worked {
    let blast = if case.airborne { Blast::ON_AIRCRAFT } else { Blast::ON_GROUND_OBJECTS };
    let spread = blast.spread(case.centre, case.victim);
    let strength = json!(spread.map(strength::of_blast));
    let working = match spread {
        Some(spread) => format!("⌊(⌊2²² ÷ (spread {spread} + 256)⌋ + 3,073) ÷ 128⌋ → {strength}"),
        None => format!("At {:?} from the centre it is spared", case.centre.to(case.victim)),
    };
    Worked::new(json!({ "strength": strength }), [working])
}
