//! Fame changes hands, then the dead are removed and drop their loot.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Log;

use super::Block;
use crate::event::Event;
use crate::state::{Drop, Fighter, Place};
use crate::world::{Body, Premises, Rig};

impl<D: Dice, L: Log<Event>> Block<'_, D, L> {
    /// Levels and losses use fame as it stood before the block, so the changes are totalled first.
    pub(super) fn transfer_fame(&mut self) {
        self.buffers.fame_changes.clear();
        for turn in 0..self.buffers.dead.len() {
            self.share_out_fame(self.buffers.dead[turn]);
        }
        self.buffers.fame_changes.sort_unstable();
        for changes in self.buffers.fame_changes.chunk_by(|a, b| a.0 == b.0) {
            let ledger = &mut self.state.ledgers[changes[0].0];
            let fame = i64::from(ledger.fame) + changes.iter().map(|change| change.1).sum::<i64>();
            ledger.fame = fame.clamp(0, self.world.params.max_fame.into()) as u32;
        }
    }

    fn share_out_fame(&mut self, victim: usize) {
        let spec = &self.world.fighters[victim];
        let params = &self.world.params;
        let Some(loser) = spec.account else { return };
        let killers = &mut self.buffers.found;
        killers.clear();
        let attackers = self.state.attackers(victim, params.damage_list_blocks);
        killers.extend(attackers.filter_map(|who| self.world.fighters[who].account));
        killers.sort_unstable();
        killers.dedup();
        for &killer in killers.iter() {
            self.state.ledgers[killer].kills = self.state.ledgers[killer].kills.saturating_add(1);
        }

        let fame = |account: usize| self.state.ledgers[account].fame;
        let level =
            |account: usize| (fame(account) / params.fame_per_level).min(params.max_fame_level);
        let mut peers =
            killers.iter().filter(|&&killer| level(killer).abs_diff(level(loser)) <= 1).peekable();
        if peers.peek().is_none() {
            return;
        }
        // Killers of another level get nothing, yet they still thin the others' shares.
        let loss = i64::from(fame(loser).min(params.fame_per_kill));
        let gains = peers.map(|&peer| (peer, loss / killers.len() as i64));
        for (account, change) in gains.chain([(loser, -loss)]).filter(|(_, change)| *change != 0) {
            self.buffers.fame_changes.push((account, change));
            self.log.record(|| Event::Fame { account, victim: spec.id, change });
        }
    }

    pub(super) fn remove_the_dead(&mut self) {
        for turn in 0..self.buffers.dead.len() {
            let who = self.buffers.dead[turn];
            self.remove(who, None);
            match &self.world.fighters[who].body {
                Body::Building(premises) => self.loot_building(who, premises),
                Body::Character(loadout) => self.loot_wreck(who, loadout),
            }
        }
        self.buffers.index.invalidate();
    }

    fn remove(&mut self, who: usize, inside: Option<usize>) {
        let tile = self.state.fighters[inside.unwrap_or(who)].tile;
        self.state.fighters[who] =
            Fighter { place: Place::Removed(self.state.block), tile, ..Fighter::default() };
        self.state.damage_lists[who].clear();
        let id = |who: usize| self.world.fighters[who].id;
        self.log.record(|| Event::Destroyed { victim: id(who), at: tile, inside: inside.map(id) });
    }

    /// Occupants go with the building: no fame, no kill credit and no self-destruct.
    fn loot_building(&mut self, building: usize, premises: &Premises) {
        let mut pool = core::mem::take(&mut self.buffers.pool);
        pool.clone_from(&self.world.fighters[building].goods);
        for (who, spec) in self.world.fighters.iter().enumerate() {
            if let (true, Some(loadout)) =
                (self.state.fighters[who].place == Place::Inside(building), spec.rig())
            {
                pool.extend_from_slice(&spec.goods);
                pool.extend(
                    loadout.fitments.iter().chain([&loadout.vehicle]).map(|item| (item.clone(), 1)),
                );
                self.remove(who, Some(building));
            }
        }
        for &(account, refund) in &premises.refunds {
            self.state.ledgers[account].balance =
                self.state.ledgers[account].balance.saturating_add(refund);
        }
        // One roll for each name, in byte order, decides over its whole quantity.
        pool.sort_unstable();
        for lots in pool.chunk_by(|a, b| a.0 == b.0) {
            if self.dice.chance_aside(self.world.params.building_drop_percent) {
                self.drop_loot(
                    building,
                    &lots[0].0,
                    lots.iter().fold(0, |sum, lot| lot.1.saturating_add(sum)),
                );
            }
        }
        self.buffers.pool = pool;
    }

    fn loot_wreck(&mut self, character: usize, loadout: &Rig) {
        for fitment in &loadout.fitments {
            if self.dice.chance_aside(self.world.params.fitment_drop_percent) {
                self.drop_loot(character, fitment, 1);
            }
        }
        for (item, count) in &self.world.fighters[character].goods {
            self.drop_loot(character, item, *count);
        }
    }

    fn drop_loot(&mut self, who: usize, item: &Rc<str>, count: u64) {
        let tile = self.state.fighters[who].tile;
        self.state.loot.push(Drop { tile, item: item.clone(), count });
        self.log.record(|| Event::Loot {
            victim: self.world.fighters[who].id,
            at: tile,
            item: item.clone(),
            count,
        });
    }
}
