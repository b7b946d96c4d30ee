//! What a player does between orders.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::catalogue::Notoriety;
use crate::event::Event;
use crate::setup::{Conduct, Player};
use crate::state::State;
use crate::world::World;

const TICKS_A_STEP_RUNNING: u32 = 2;
const TICKS_A_STEP_WALKING: u32 = 4;
pub(super) const TICKS_TO_REPORT_A_MURDER: u32 = 40;

pub(super) fn ticks_a_step(player: &Player) -> u32 {
    if player.walks { TICKS_A_STEP_WALKING } else { TICKS_A_STEP_RUNNING }
}

impl State {
    /// A player's target, if it means to close in on that.
    #[inline(always)]
    pub(super) fn pursued_by(&self, world: &World, who: usize) -> Option<usize> {
        let target = self.mobiles[who].target()?;
        let is_manual = world.units[who].conduct == Conduct::Manual;
        (!is_manual && !self.is_in_position(world, who, target)).then_some(target)
    }
}

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    pub(super) fn play(&mut self, who: usize) {
        let player = &self.world.setup.players[who];
        let unit = &self.world.units[who];
        let now = self.state.tick;
        let mobile = &self.state.mobiles[who];
        if mobile.died_at.is_some_and(|then| now == then + TICKS_TO_REPORT_A_MURDER) {
            return self.report_murder(who);
        }
        if !mobile.is_alive() {
            return;
        }
        if mobile.stepped_at.is_none_or(|then| now >= then + ticks_a_step(player)) {
            self.go(who, mobile.is_hunting(unit) && now % super::TICKS_A_THINK == 1);
        }
        if player.special > 0 && self.mobile(who).effects.armed.is_none() {
            // It tries again on every tick, so there is nothing to report.
            _ = self.arm(who, player.special);
        }
    }

    fn go(&mut self, who: usize, looks_around: bool) {
        let mobile = &self.state.mobiles[who];
        if let Some(goal) = mobile.walking_to {
            let here = mobile.place.tile;
            let is_free_to_move = self.state.tick >= mobile.effects.paralysed_until;
            let is_last =
                here.king_distance(goal) == 1 && self.world.floor.can_step(here, here.way_to(goal));
            let has_moved = if is_last {
                self.step(who, [here.way_to(goal)])
            } else {
                self.approach(who, goal)
            };
            let mobile = self.mobile(who);
            mobile
                .walking_to
                .take_if(|_| mobile.place.tile == goal || (is_free_to_move && !has_moved));
            return self.pick_up(who);
        }
        if looks_around && mobile.fight.is_none() {
            self.pick_enemy(who);
        }
        if let Some(target) = self.state.pursued_by(self.world, who)
            && self.approach(who, self.state.mobiles[target].place.tile)
        {
            self.pick_up(who);
        }
    }

    /// SANDBOX: the nearest of another team that it may attack, sparing the town's innocents.
    fn pick_enemy(&mut self, who: usize) {
        let world = self.world;
        let state = &*self.state;
        let is_enemy = |other: &usize| {
            let is_townsfolk = world.units[*other].creature.is_some()
                && state.notoriety_to(world, who, *other) == Notoriety::Innocent;
            world.units[*other].team != world.units[who].team
                && !is_townsfolk
                && state.refusal(world, who, *other).is_none()
        };
        let enemy = self.buffers.crowd.look_around(&state.mobiles, who).find(is_enemy);
        if let Some(enemy) = enemy {
            _ = self.attack(who, enemy);
        }
    }

    /// SANDBOX: an archer picks up its kind of ammunition by walking over it.
    fn pick_up(&mut self, who: usize) {
        let mobile = &mut self.state.mobiles[who];
        if mobile.fighter.weapon.kind.shoots()
            && let Some(count) =
                self.state.dropped.remove(&(mobile.place.tile, mobile.shoots_bolts()))
        {
            mobile.ammo += count;
            self.tell(Event::PickedUp { who: self.id(who), count });
        }
    }
}
