//! When Play stops in a fight that is already decided, and so has no end to stop at.

use hitsplat_engine::Scenario;
use hitsplat_engine::sandbox::Moment;

/// In seconds at normal speed: how long play waits if nothing at all happens, if an order has been
/// given, and if units move but the log stays empty.
const WHEN_STILL: f64 = 3.0;
const AFTER_AN_ORDER: f64 = 10.0;
const WHEN_MOVING: f64 = 30.0;

/// The latest steps at which something happened.
#[derive(Clone, Copy, Default)]
pub struct AutoPause {
    logged: u32,
    moved: u32,
}

impl AutoPause {
    pub fn starting_at(step: u32) -> Self {
        Self { logged: step, moved: step }
    }

    /// Takes note of the steps between two moments, and returns whether to stop.
    pub fn should_pause(&mut self, scenario: &Scenario, before: &Moment, now: &Moment) -> bool {
        if let Some((event, _)) = now.lines().next() {
            self.logged = self.logged.max(event.step);
        }
        let places = |moment: &Moment| moment.scene().units.into_iter().map(|unit| unit.at);
        if !places(before).eq(places(now)) {
            self.moved = now.step;
        }
        let pace = scenario.game.clock.pace;
        let is_older =
            |step: u32, seconds| f64::from(now.step.saturating_sub(step)) >= seconds * pace;
        let is_quiet = is_older(self.logged, WHEN_STILL)
            && (is_older(self.moved, WHEN_STILL) || is_older(self.logged, WHEN_MOVING))
            && now.orders().iter().all(|(step, _)| is_older(*step, AFTER_AN_ORDER));
        is_quiet || (before.step < scenario.limit && scenario.limit <= now.step)
    }
}
