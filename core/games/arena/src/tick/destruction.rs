//! Steps 1, 7 and 8: losing Units and Cores, and who gets the inventory.

use hitsplat_engine::goal::Ruling;
use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use super::combat::Hits;
use crate::action::Action;
use crate::arithmetic::{Capture, top_dealer};
use crate::catalogue::Role;
use crate::event::{Event, Reason, What};
use crate::state::{Destruction, Object, Spoils};

const DESTRUCTIONS_KEPT: usize = 24;

impl<L: Log<Event>> Tick<'_, L> {
    pub(super) fn self_destruct_units(&mut self) {
        let told = self.told_to(|it| matches!(it, Action::SelfDestruct));
        for unit in told.iter().filter(|it| it.role != Role::Core) {
            self.report(unit, What::UnitSelfDestructed);
            self.remove(unit);
        }
        if !told.is_empty() {
            self.recount();
        }
        self.trim();
    }

    pub(super) fn remove_the_dead(&mut self, hits: &Hits) {
        let dead: Vec<Object> =
            self.state.objects.iter().filter(|it| it.hp == 0).copied().collect();
        if dead.is_empty() {
            return;
        }
        for object in &dead {
            let reason = if object.role == Role::Core { Reason::Core } else { Reason::Unit };
            for player in self.attackers(object, hits) {
                let event = Event::upon(object, What::DestructionParticipation).because(reason);
                self.send(|| Event { player, ..event });
            }
        }
        for unit in dead.iter().filter(|object| object.role != Role::Core) {
            self.remove(unit);
        }
        let fallen = self.cores().into_iter().filter(|core| core.hp == 0);
        let falls: Vec<_> = fallen.map(|core| self.destroy(&core, Reason::Attack, hits)).collect();
        self.trim();
        falls.into_iter().for_each(|fall| self.capture(fall));
    }

    pub(super) fn self_destruct_cores(&mut self, hits: &Hits) {
        for core in self.cores_told_to(|it| matches!(it, Action::SelfDestruct)) {
            let fall = self.destroy(&core, Reason::SelfDestruct, hits);
            self.settle(fall);
        }
    }

    fn damage_by_player(&self, target: &Object, hits: &Hits) -> Vec<u32> {
        let mut damage = vec![0; self.state.players.len()];
        hits.on(target).iter().for_each(|hit| damage[hit.player] += hit.damage);
        damage
    }

    fn attackers(&self, target: &Object, hits: &Hits) -> Vec<usize> {
        let damage = self.damage_by_player(target, hits);
        (0..damage.len()).filter(|&player| damage[player] > 0).collect()
    }

    fn remove(&mut self, object: &Object) {
        self.state.objects.retain(|other| other.id != object.id);
        self.state.players[object.owner].lost += 1;
        if !self.world.given_ids.contains(&object.id) {
            self.state.departed.push((object.id, self.state.step));
        }
        if object.cargo > 0 {
            let pile = self.state.piles.entry(object.cell).or_default();
            *pile = pile.saturating_add(object.cargo);
            self.report(object, What::WorkerCargoDropped { amount: object.cargo });
        }
        if self.state.beacon.carrier == Some(object.id) {
            self.drop_beacon(object, What::BeaconDroppedOnDeath);
        }
    }

    /// Destroys the stock that a smaller population can no longer hold.
    fn trim(&mut self) {
        for player in 0..self.state.players.len() {
            if *self.stock(player) <= self.world.rules.least_capacity {
                continue;
            }
            let capacity = self.state.capacity(self.world, player);
            let amount = self.stock(player).saturating_sub(capacity);
            if amount > 0
                && let Some(&core) = self.state.core_of(player)
            {
                *self.stock(player) = capacity;
                self.report(&core, What::CoreResourceOverflowDestroyed { amount, capacity });
            }
        }
    }

    /// Takes a Core and all its Units away. Until a capture says otherwise, nobody gains by it.
    fn destroy(&mut self, core: &Object, reason: Reason, hits: &Hits) -> Destruction {
        let by_attack = reason == Reason::Attack;
        let names = self.attackers(core, hits).into_iter();
        let names = names.map(|player| self.world.accounts[player].name.clone());
        let destroyed_by = by_attack.then(|| names.collect());
        self.send(|| Event::upon(core, What::CoreDestroyed { destroyed_by }).because(reason));

        let units: Vec<Object> = self.state.units_of(core.owner).copied().collect();
        for object in units.iter().chain([core]) {
            self.remove(object);
        }
        self.state.players[core.owner].respawn_count += 1;
        let damage = self.damage_by_player(core, hits);
        let winner = top_dealer(damage.iter().copied()).filter(|_| by_attack);
        Destruction {
            tick: self.state.tick(self.world),
            core: core.id,
            victim: core.owner,
            cell: core.cell,
            damage,
            inventory: core::mem::take(self.stock(core.owner)),
            units_lost: units.len() as u32,
            spoils: winner.map_or(Spoils::SelfDestructed, |winner| Spoils::WinnerFell { winner }),
            forestalled: by_attack && *self.action(core) == Action::SelfDestruct,
        }
    }

    fn capture(&mut self, mut fall: Destruction) {
        if let Some(winner) = fall.spoils.winner()
            && let Some(&core) = self.state.core_of(winner)
        {
            let capacity = self.state.capacity(self.world, winner);
            let capture = Capture::of(fall.inventory, *self.stock(winner), capacity);
            *self.stock(winner) += capture.amount;
            fall.spoils = Spoils::Captured { winner, core: core.id, cell: core.cell, capture };
            let event = Event::by(&core, What::CoreResourcesCaptured(capture));
            self.send(|| event.on(Some(fall.core)).at(fall.cell));
        }
        self.settle(fall);
    }

    fn settle(&mut self, fall: Destruction) {
        let fall = Rc::new(fall);
        let what = What::DestructionSettled { destruction: fall.clone() };
        self.note(Event::to(fall.victim, what).on(Some(fall.core)).at(fall.cell));
        let kept = &mut self.state.destructions;
        kept.push((fall.clone(), None));
        kept.drain(..kept.len().saturating_sub(DESTRUCTIONS_KEPT));
        self.falls.push(fall);
    }

    /// SANDBOX: the game never ends. A fight is won by the one player who did most damage to each
    /// of the first Cores to fall, and kept its own.
    pub(super) fn judge(&mut self) {
        let falls = &self.falls;
        if !falls.is_empty() && self.state.first_fall.is_none() {
            let mut winners = falls.iter().filter_map(|fall| fall.spoils.winner());
            let winner = winners.next().filter(|&first| {
                winners.all(|other| other == first) && falls.iter().all(|it| it.victim != first)
            });
            self.state.first_fall = Some(winner.map_or(Ruling::Drawn, Ruling::Won));
        }
    }
}
