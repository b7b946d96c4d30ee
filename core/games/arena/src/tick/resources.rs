//! Steps 5 and 12: harvest, deposit and regrowth.

use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::action::Action;
use crate::catalogue::Role;
use crate::event::{Event, Reason, What};
use crate::state::Object;

impl<L: Log<Event>> Tick<'_, L> {
    pub(super) fn harvest_and_deposit(&mut self) {
        let mut harvested = Vec::new();
        for worker in self.told_to(|it| matches!(it, Action::Deposit | Action::Harvest)) {
            match self.action(&worker) {
                Action::Deposit => self.deposit(&worker),
                Action::Harvest if worker.cargo > 0 => {
                    self.fail(&worker, What::HarvestFailed, Reason::CargoFull);
                }
                Action::Harvest if harvested.contains(&worker.cell) => {
                    self.fail(&worker, What::HarvestFailed, Reason::ResourceDepleted);
                }
                Action::Harvest if !self.state.is_resource(worker.cell) => {
                    self.fail(&worker, What::HarvestFailed, Reason::NotResourceCell);
                }
                Action::Harvest => {
                    harvested.push(worker.cell);
                    self.harvest(&worker);
                }
                _ => {}
            }
        }
    }

    fn harvest(&mut self, worker: &Object) {
        let kind = &self.world.types[worker.kind];
        let has_beacon = self.state.has_beacon(worker.owner);
        let load = if has_beacon { kind.beacon_harvest.max(kind.harvest) } else { kind.harvest };
        if let Some(pile) = self.state.piles.remove(&worker.cell) {
            let amount = load.min(pile);
            self.state.piles.extend((pile > amount).then(|| (worker.cell, pile - amount)));
            self.edit(worker).cargo = amount;
            return self.report(worker, What::HarvestSucceeded { amount, source: "DROPPED_CARGO" });
        }
        self.state.points.remove(&worker.cell);
        self.edit(worker).cargo = load;
        self.report(worker, What::HarvestSucceeded { amount: load, source: "RESOURCE_NODE" });
        if load > kind.harvest {
            // SANDBOX: a pile sends no such event.
            self.report(worker, What::BeaconHarvestBonus { amount: load - kind.harvest });
        }
    }

    fn deposit(&mut self, worker: &Object) {
        let core = self.state.core_of(worker.owner).filter(|core| core.cell == worker.cell);
        let core = core.map(|core| core.id);
        let capacity = self.state.capacity(self.world, worker.owner);
        let amount = worker.cargo.min(capacity - *self.stock(worker.owner));
        let failure =
            |reason, capacity| Event::by(worker, What::DepositFailed { capacity }).because(reason);
        let event = if worker.cargo == 0 {
            failure(Reason::WorkerEmpty, None)
        } else if core.is_none() {
            failure(Reason::CoreNotPresent, None)
        } else if self.restricted[worker.owner] {
            failure(Reason::CoreMoving, None).on(core)
        } else if amount == 0 {
            failure(Reason::CoreResourceFull, Some(capacity)).on(core)
        } else {
            let remaining = worker.cargo - amount;
            *self.stock(worker.owner) += amount;
            self.edit(worker).cargo = remaining;
            Event::by(worker, What::DepositSucceeded { amount, capacity, remaining }).on(core)
        };
        self.send(|| event);
    }

    /// SANDBOX: the game refills in secret places. Here the scenario's own points return.
    pub(super) fn regrow(&mut self) {
        let is_due =
            self.state.tick(self.world).is_multiple_of(self.world.rules.regrow_every.into());
        if !is_due && !self.state.is_at_rest {
            return;
        }
        for &cell in &self.world.regrowth {
            if !self.state.points.contains(&cell)
                && self.state.at(cell).all(|object| object.role != Role::Core)
            {
                self.state.is_at_rest = false;
                self.state.points.extend(is_due.then_some(cell));
            }
        }
    }
}
