//! Whether a craft could fire the shots in time, found by working its real trigger frame by frame.

use hitsplat_engine::prelude::*;

use super::{Answer, ticks};
use crate::catalogue::{Action, Armoury};
use crate::combat::clock::FRAME_TICKS;
use crate::combat::firing::{FireControl, Launch, Situation, Trigger};
use crate::present::wording;

/// Later shots would show nothing that these have not.
const SHOTS_CHECKED: usize = 500;
/// How many frames before its first shot the craft may start to prepare.
const HEAD_START: i64 = 1_000;

/// It starts with a full reserve, and always has a free slot and something to lock on to.
struct Gunner<'a> {
    armoury: &'a Armoury,
    control: FireControl,
    frame: i64,
}

impl<'a> Gunner<'a> {
    fn new(armoury: &'a Armoury, weapon: usize) -> Self {
        Self { armoury, control: FireControl::new(armoury, weapon), frame: -HEAD_START }
    }

    fn act(&mut self, trigger: Trigger) -> Result<Option<Launch>, String> {
        let armoury = self.armoury;
        let control = &mut self.control;
        let weapon = &armoury.weapons[control.selected];
        let lock = weapon.lock.filter(|_| control.blind_for == 0);
        let now = Situation {
            trigger,
            lock,
            slots_taken: 0,
            oldest_is_capsule: true,
            ticks: FRAME_TICKS,
        };
        let reserve = control.reserve;
        control
            .act(armoury, now)
            .map_err(|reason| wording::misfire(reason, reserve, armoury.cost(weapon)))
    }

    fn keep(&mut self, trigger: Trigger, until: i64) {
        let gauges = |it: &FireControl| (it.selected, it.reserve, it.charge, it.blind_for);
        for _ in self.frame..until {
            let before = gauges(&self.control);
            let _ = self.act(trigger);
            self.control.refill(self.armoury, self.armoury.rules.refill);
            // After a frame that changed nothing, so will the rest.
            if gauges(&self.control) == before {
                break;
            }
        }
        self.frame = self.frame.max(until);
    }

    fn click(&mut self, weapon: usize, frame: i64) -> Result<Option<Launch>, String> {
        self.control.select(self.armoury, weapon);
        self.keep(Trigger::Idle, frame);
        self.act(Trigger::Pressed)
    }

    /// Presses `lead` frames ahead, and lets go in `frame`. Returns what left then.
    fn fire(&mut self, weapon: usize, frame: i64, lead: i64) -> Result<Option<Launch>, String> {
        self.click(weapon, frame - lead)?;
        self.keep(Trigger::Held, frame);
        self.act(Trigger::Released)
    }
}

impl Answer {
    pub(super) fn lifetime_after_holding(&self, weapon: usize, seconds: f64) -> u32 {
        let held = i64::from(ticks(seconds) / FRAME_TICKS);
        let mut gunner = Gunner { frame: -held, ..Gunner::new(&self.armoury, weapon) };
        gunner.fire(weapon, 0, held).ok().flatten().map_or(0, |launch| launch.lifetime)
    }

    pub(super) fn first_unaffordable(&self, shots: &[(u32, usize)]) -> Option<(usize, String)> {
        let armoury = &self.armoury;
        let mut gunner = Gunner::new(armoury, shots.first()?.1);
        (1..).zip(shots).take(SHOTS_CHECKED).find_map(|(number, &(tick, weapon))| {
            let frame = i64::from(tick / FRAME_TICKS);
            let hold = self.question.hold;
            let fired = match armoury.weapons[weapon].action {
                // The capsule goes as early as it can, to leave the most time for the refill.
                Action::FollowUp => gunner.fire(armoury.partner(weapon), frame, HEAD_START),
                Action::Charge => gunner
                    .fire(weapon, frame, (ticks(hold) / FRAME_TICKS).into())
                    .and_then(|launch| {
                        let is_whole = launch.map_or(0, |it| it.lifetime)
                            >= self.lifetime_after_holding(weapon, hold);
                        is_whole.then_some(launch).ok_or("it cannot be charged that far".into())
                    }),
                _ => gunner.click(weapon, frame),
            };
            fired.err().map(|reason| (number, reason))
        })
    }
}
