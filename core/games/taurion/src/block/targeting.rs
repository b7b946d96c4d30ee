//! The end of a block: everyone picks whom to fire at in the next.

use hitsplat_engine::dice::Dice;

use super::Block;
use crate::index::Search;
use crate::state::Place;

impl<D: Dice, L> Block<'_, D, L> {
    /// Block 0 has no other part.
    pub(crate) fn aim_first(&mut self) {
        self.find_targets();
        self.take_given_targets();
        self.note_overload();
    }

    pub(super) fn find_targets(&mut self) {
        let index = &mut self.buffers.index;
        let found = &mut self.buffers.found;
        index.refresh(self.world, self.state);
        let has_orders = self.world.schedule.any_left_at(self.state.block);
        let mut is_standoff = !(has_orders || self.world.has_effects || self.world.has_boosts);
        for (who, spec) in self.world.fighters.iter().enumerate() {
            let fighter = &self.state.fighters[who];
            is_standoff &= !fighter.is_alive()
                || !(fighter.is_underway() || fighter.entering.is_some() || fighter.leaving);
            if fighter.place != Place::Map {
                continue;
            }
            let range = spec.stats.live(fighter.hp.armour, &fighter.effects).range;
            let mut target = None;
            let mut friends_in_reach = false;
            if let (Some(reach), false) = (spec.stats.enemy_reach, fighter.in_safe_zone) {
                let enemies = Search::by(self.world, self.state, who, false);
                // Even a lone candidate costs a roll, and the old target has no say.
                let roll = |tied| self.dice.below(tied as u32) as usize;
                let reach = range.apply_to_reach(reach);
                if let Some(nearest) = index.nearest(enemies, fighter.tile, reach, found, roll) {
                    is_standoff &= nearest.tied == 1;
                    target = Some(nearest.chosen);
                }
            }
            if let (Some(reach), false) = (spec.stats.friend_reach, fighter.in_safe_zone) {
                let friends = Search::by(self.world, self.state, who, true);
                let reach = range.apply_to_reach(reach);
                friends_in_reach =
                    index.nearest(friends, fighter.tile, reach, found, |_| 0).is_some();
            }
            let fighter = &mut self.state.fighters[who];
            fighter.target = target;
            fighter.friends_in_reach = friends_in_reach;
        }
        self.buffers.is_standoff = is_standoff;
    }

    /// A fight that goes on from a server's state has been aimed already. A shooter whose given
    /// target has since been put out of its reach keeps its own pick.
    fn take_given_targets(&mut self) {
        let Some(given) = &self.world.given_targets else { return };
        self.buffers.is_standoff = false;
        for (who, &target) in given.iter().enumerate() {
            if target.is_none_or(|target| self.can_aim(who, target)) {
                self.state.fighters[who].target = target;
            }
        }
    }

    fn can_aim(&self, who: usize, target: usize) -> bool {
        let stats = &self.world.fighters[who].stats;
        let [shooter, victim] = [who, target].map(|who| &self.state.fighters[who]);
        let range = stats.live(shooter.hp.armour, &shooter.effects).range;
        let reaches = |reach| shooter.tile.distance(victim.tile) <= range.apply_to_reach(reach);
        [shooter, victim].iter().all(|it| it.place == Place::Map && !it.in_safe_zone)
            && self.world.fighters[target].faction.is_some()
            && stats.enemy_reach.is_some_and(reaches)
    }

    /// What `find_targets` comes to in a standoff: only its rolls.
    pub(super) fn keep_targets(&mut self) {
        for _ in
            self.state.fighters.iter().filter(|it| it.place == Place::Map && it.target.is_some())
        {
            self.dice.below(1);
        }
    }
}
