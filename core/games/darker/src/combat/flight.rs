//! One frame of a projectile's flight, under each kind of guidance.

use super::clock::Deadline;
use super::space::{Body, HALF_TURN, Position, QUARTER_TURN, angle, s16, turned};
use super::strength::separation;
use crate::catalogue::{Action, Guidance, Rules, Weapon};

/// The most speed that a follow-up gains by being far from its capsule.
const MAX_CHASE_BONUS: i32 = 205;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Projectile {
    pub body: Body,
    /// How fast it is pitching, and how fast it is turning or rolling.
    pub rates: [i32; 2],
    pub deadline: Deadline,
}

/// What a projectile steers by in this frame.
#[derive(Clone, Copy)]
pub struct Cues {
    /// A hunter's target, a follow-up's capsule or a ground weapon's aim point, unless it is gone.
    pub target: Option<Position>,
    pub pilot_pitch: u16,
    pub pilot_roll: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flight {
    Flew,
    Expired,
    Detonated { separation: i32 },
}

impl Projectile {
    pub fn fly(
        &mut self,
        weapon: &Weapon,
        rules: &Rules,
        cues: Cues,
        now: u32,
        ticks: u32,
    ) -> Flight {
        let mut left = self.deadline.left(now);
        if left < 0 {
            return Flight::Expired;
        }
        if left >= 256 && self.body.position.height() >= rules.ceiling {
            self.deadline = Deadline::after(now, 255);
            left -= 255;
        }

        let bonus = match (weapon.action, cues.target) {
            (Action::Charge, _) => left,
            (Action::FollowUp, Some(capsule)) => {
                let separation = separation(self.body.position, capsule);
                if separation < rules.detonation_separation {
                    return Flight::Detonated { separation };
                }
                separation.min(MAX_CHASE_BONUS)
            }
            _ => 0,
        };
        let servo = Servo { gain: weapon.steer_gain, ticks: ticks as i32 };
        match (weapon.guidance, cues.target) {
            (Guidance::Direct, _) | (Guidance::Ground, None) => {}
            (Guidance::Hunter, None) if weapon.action == Action::FollowUp => {}
            (Guidance::Hunter, target) => self.hunt(target, servo),
            (Guidance::Mimic, _) => self.mimic(cues, left, servo.ticks),
            (Guidance::Ground, Some(aim)) => self.bank_towards(aim, weapon, servo),
        }
        self.body.advance(weapon.cruise_speed + bonus, ticks);
        Flight::Flew
    }

    /// Takes the pilot's attitude outright. The turn that it gives fades as the shot ages.
    fn mimic(&mut self, cues: Cues, left: i32, ticks: i32) {
        let body = &mut self.body;
        let rolled = s16(i32::from(cues.pilot_roll) - i32::from(body.roll));
        body.pitch = cues.pilot_pitch;
        body.roll = cues.pilot_roll;
        body.heading =
            turned(body.heading, yaw(16 * left, turned(body.roll, -(rolled >> 1)), ticks));
    }

    /// Chases the target's present position, with no lead.
    fn hunt(&mut self, target: Option<Position>, servo: Servo) {
        let body = &mut self.body;
        let (pitch_error, off_nose) = target.map_or((0, 0), |target| {
            let [dx, dy, _] = body.position.to(target);
            let bearing = angle(dx, dy) + HALF_TURN;
            (
                climb(body.position, target) - i32::from(body.pitch),
                bearing - i32::from(body.heading),
            )
        });
        let heading_error = match s16(off_nose) {
            error @ 0..QUARTER_TURN => error + 192,
            error if (-QUARTER_TURN..0).contains(&error) => error - 193,
            // Oddity: it turns away from a target behind, so a miss never comes round again.
            error => -error,
        };
        body.pitch = turned(body.pitch, servo.turn(pitch_error, &mut self.rates[0]));
        body.heading = turned(body.heading, servo.turn(heading_error, &mut self.rates[1]));
    }

    fn bank_towards(&mut self, aim: Position, weapon: &Weapon, servo: Servo) {
        let body = &mut self.body;
        let [dx, dy, _] = aim.to(body.position);
        let off_nose = s16(angle(dx, dy) - i32::from(body.heading));
        if dx.abs().max(dy.abs()) <= 7 || !(-QUARTER_TURN..QUARTER_TURN).contains(&off_nose) {
            return;
        }
        let pitch_error = climb(body.position, aim) - i32::from(body.pitch);
        body.pitch = turned(body.pitch, servo.turn(pitch_error, &mut self.rates[0]));

        let bank =
            ((off_nose * weapon.bank_gain) >> 15).clamp(-weapon.bank_limit, weapon.bank_limit);
        let rolled = servo.turn(2 * bank - i32::from(body.roll), &mut self.rates[1]);
        body.roll = turned(body.roll, rolled);
        let mean_roll = turned(body.roll, -(rolled >> 1));
        body.heading = turned(body.heading, yaw(weapon.turn_gain, mean_roll, servo.ticks));
    }
}

#[derive(Clone, Copy)]
struct Servo {
    gain: i32,
    ticks: i32,
}

impl Servo {
    /// Pushes a damped rate towards closing the error, and returns the angle turned.
    fn turn(self, error: i32, rate: &mut i32) -> i32 {
        let round = |value: i32| (value + 128) >> 8;
        let error = s16(error).clamp(-10_241, 10_240);
        let old = *rate;
        let pushed = old + round(self.gain * ((error * self.ticks) >> 8));
        let damped = pushed - round(2 * self.ticks * old);
        *rate = if (damped < 0) == (pushed < 0) { damped } else { 0 };
        round(2 * self.ticks * (old + ((*rate - old) >> 1)))
    }
}

/// The pitch to a target. Its distance is taken along the longer axis only.
fn climb(from: Position, to: Position) -> i32 {
    let [dx, dy, dh] = from.to(to);
    angle(dh >> 3, dx.abs().max(dy.abs()))
}

/// The turn that a bank gives in a frame.
fn yaw(gain: i32, roll: u16, ticks: i32) -> i32 {
    let lift = match s16(roll.into()) {
        roll if (-QUARTER_TURN..QUARTER_TURN).contains(&roll) => -roll,
        inverted => s16(inverted + HALF_TURN),
    };
    ((257 * i64::from(ticks) * ((i64::from(gain) * i64::from(lift)) >> 15)) >> 15) as i32
}
