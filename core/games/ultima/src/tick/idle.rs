//! Most ticks pass between swings, with nothing to do. This finds the next that may have something.
//!
//! It mirrors the conditions in the rest of this folder. Naming too early a tick only costs time.

use super::players::{TICKS_TO_REPORT_A_MURDER, ticks_a_step};
use super::{TICKS_A_HIT_POINT, TICKS_A_STAMINA, TICKS_A_THINK};
use crate::catalogue::Settings;
use crate::state::State;
use crate::world::World;

const NEVER: u32 = u32::MAX;

impl State {
    pub(crate) fn skip_idle_ticks(&mut self, most: u32) -> u32 {
        let skipped = self.busy_at.saturating_sub(self.tick + 1).min(most);
        self.tick += skipped;
        self.dry_blood();
        skipped
    }

    #[inline(always)]
    pub(super) fn dry_blood(&mut self) {
        while self.blood.front().is_some_and(|blood| blood.until <= self.tick) {
            self.blood.pop_front();
        }
    }

    pub(super) fn find_next_busy_tick(&mut self, world: &World) {
        let Settings { regeneration, special_moves, thinking, .. } = world.settings;
        let players = 0..world.setup.players.len();
        let mut creatures = players.end..self.mobiles.len();
        let mut next = world.schedule.next_from(self.tick).map_or(NEVER, |step| step + 1);
        if regeneration {
            next = next.min(self.next_multiple(TICKS_A_HIT_POINT));
            next = next.min(self.next_multiple(TICKS_A_STAMINA));
        }
        if thinking && creatures.any(|who| self.thinks(world, who)) {
            next = next.min(self.next_think());
        }
        if special_moves {
            next = (0..self.mobiles.len()).map(|who| self.next_effect(who)).fold(next, u32::min);
        }
        self.players_act_at = players.map(|who| self.next_play(world, who)).fold(NEVER, u32::min);
        next = next.min(self.players_act_at);
        for &(who, serial) in &self.fights {
            if next <= self.tick + 1 {
                break;
            }
            next = next.min(self.next_turn(world, who, serial));
        }
        self.busy_at = next;
    }

    fn next_multiple(&self, period: u32) -> u32 {
        (self.tick + 1).next_multiple_of(period)
    }

    fn next_think(&self) -> u32 {
        self.tick.next_multiple_of(TICKS_A_THINK) + 1
    }

    fn next_turn(&self, world: &World, who: usize, serial: u32) -> u32 {
        let mobile = &self.mobiles[who];
        match mobile.fight.filter(|fight| fight.serial == serial && self.is_live(*fight)) {
            None => self.tick,
            Some(fight) if fight.swing_at > self.tick => fight.swing_at.min(fight.expires_at),
            // Whoever closes the gap does so on a busy tick.
            Some(fight) if self.is_out_of_reach(world, who, fight.target) => fight.expires_at,
            Some(_) => self.tick,
        }
    }

    fn next_effect(&self, who: usize) -> u32 {
        let effects = &self.mobiles[who].effects;
        let rearms = effects.disarmed.as_ref().map_or(NEVER, |(_, until)| *until);
        rearms.min(effects.bleeding.map_or(NEVER, |bleeding| bleeding.next_at))
    }

    fn next_play(&self, world: &World, who: usize) -> u32 {
        let player = &world.setup.players[who];
        let mobile = &self.mobiles[who];
        if !mobile.is_alive() {
            let reports = mobile.died_at.map(|then| then + TICKS_TO_REPORT_A_MURDER);
            reports.filter(|tick| *tick > self.tick).unwrap_or(NEVER)
        } else if world.settings.special_moves
            && player.special > 0
            && mobile.effects.armed.is_none()
        {
            self.tick
        } else if mobile.walking_to.is_some() || self.pursued_by(world, who).is_some() {
            mobile.stepped_at.map_or(self.tick, |then| then + ticks_a_step(player))
        } else if mobile.fight.is_none() && mobile.is_hunting(&world.units[who]) {
            self.next_think()
        } else {
            NEVER
        }
    }
}

#[cfg(test)]
mod tests {
    use hitsplat_engine::dice::{Generator, SeededDice};
    use hitsplat_engine::prelude::*;
    use hitsplat_engine::ruleset::Ruleset;
    use hitsplat_engine::values::Inputs;

    use crate::{GAME, Ultima};

    #[test]
    fn a_fight_goes_as_it_would_if_every_tick_were_played() {
        let mut skipped = 0;
        for scenario in GAME.presets() {
            let loaded = Ultima::load(&Inputs::new(&scenario).unwrap()).unwrap();
            let mut play = |seed: u32, skips: bool| {
                let mut fight = loaded.clone();
                let mut dice = SeededDice::new(Generator::SplitMix, &seed.to_string());
                let mut events = Vec::new();
                fight.begin(&mut dice, &mut events);
                for tick in 1..1_000 {
                    if !skips {
                        fight.state.busy_at = 0;
                        fight.state.players_act_at = 0;
                    }
                    skipped += u32::from(tick < fight.state.busy_at);
                    dice.start_step(tick);
                    fight.step(&mut dice, &mut events);
                }
                (json!(events), fight.inspect())
            };
            for seed in 0..3 {
                assert!(play(seed, true) == play(seed, false), "{} {seed}", scenario.name);
            }
        }
        assert!(skipped > 10_000, "only {skipped} ticks were skipped");
    }
}
