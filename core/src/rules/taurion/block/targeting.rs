//! The end of a block: everyone picks whom to fire at in the next.

use super::Block;
use crate::dice::Dice;
use crate::rules::taurion::index::Search;
use crate::rules::taurion::state::Place;

impl<D: Dice, L> Block<'_, D, L> {
    pub fn find_targets(&mut self) {
        let (index, found) = (&mut self.buffers.index, &mut self.buffers.found);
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
            let (mut target, mut friends_in_reach) = (None, false);
            if let (Some(reach), false) = (spec.stats.enemy_reach, fighter.in_safe_zone) {
                let enemies = Search::by(self.world, self.state, who, false);
                index.nearest(enemies, fighter.tile, range.apply_to_reach(reach), found);
                is_standoff &= found.len() <= 1;
                // Even a lone candidate costs a roll, and the old target has no say.
                target = (!found.is_empty())
                    .then(|| found[self.dice.below(found.len() as u32) as usize]);
            }
            if let (Some(reach), false) = (spec.stats.friend_reach, fighter.in_safe_zone) {
                let friends = Search::by(self.world, self.state, who, true);
                index.nearest(friends, fighter.tile, range.apply_to_reach(reach), found);
                friends_in_reach = !found.is_empty();
            }
            let fighter = &mut self.state.fighters[who];
            (fighter.target, fighter.friends_in_reach) = (target, friends_in_reach);
        }
        self.buffers.is_standoff = is_standoff;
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
