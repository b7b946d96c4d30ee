//! Steps 9 and 10: healing, repair and new Units, all too late to prevent this tick's deaths.

use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::action::Action;
use crate::arithmetic::Purchase;
use crate::catalogue::Role;
use crate::cell::CELL_CAPACITY;
use crate::event::{Event, Reason, What};
use crate::state::Object;

impl<L: Log<Event>> Tick<'_, L> {
    pub(super) fn heal_units(&mut self) {
        for unit in
            self.told_to(|it| matches!(it, Action::Heal)).iter().filter(|it| it.role != Role::Core)
        {
            let healed = if self.state.core_of(unit.owner).is_none_or(|it| it.cell != unit.cell) {
                Err(Reason::NotAtOwnCore)
            } else if self.restricted[unit.owner] {
                Err(Reason::CoreMoving)
            } else {
                self.heal(unit)
            };
            match healed {
                Ok(Purchase { amount, cost }) => self
                    .report(unit, What::UnitHealSucceeded { amount, hp: unit.hp + amount, cost }),
                Err(reason) => self.fail(unit, What::UnitHealFailed, reason),
            }
        }
    }

    pub(super) fn run_cores(&mut self) {
        let buys = |it: &_| matches!(it, &Action::Heal | &Action::RepairShield | &Action::Spawn(_));
        for core in &self.cores_told_to(buys) {
            match self.action(core) {
                Action::Heal => match self.heal(core) {
                    Ok(Purchase { amount, cost }) => {
                        let hp = core.hp + amount;
                        self.report(core, What::CoreHealSucceeded { amount, hp, cost });
                    }
                    Err(reason) => self.fail(core, What::CoreHealFailed, reason),
                },
                Action::RepairShield => self.repair(core),
                Action::Spawn(kind) => {
                    self.spawn(core, self.world.type_named(kind).expect("orders are checked"));
                }
                _ => {}
            }
        }
    }

    fn heal(&mut self, object: &Object) -> Result<Purchase, Reason> {
        let missing = self.world.types[object.kind].hp - object.hp;
        let purchase = self.world.rules.heal(missing, *self.stock(object.owner))?;
        *self.stock(object.owner) -= purchase.cost;
        self.edit(object).hp += purchase.amount;
        Ok(purchase)
    }

    fn repair(&mut self, core: &Object) {
        let missing = self.state.shield_cap(self.world, core) - core.shield;
        match self.world.rules.repair(missing, *self.stock(core.owner)) {
            Ok(Purchase { amount, cost }) => {
                *self.stock(core.owner) -= cost;
                self.edit(core).shield += amount;
                let shield = core.shield + amount;
                self.report(core, What::CoreRepairSucceeded { shield, cost, amount });
            }
            Err(reason) => self.fail(core, What::CoreRepairFailed, reason),
        }
    }

    fn spawn(&mut self, core: &Object, kind: usize) {
        let price = self.state.price(self.world, core.owner, kind);
        if self.state.at(core.cell).count() >= CELL_CAPACITY {
            let what = What::CoreSpawnFailed { limit: Some(CELL_CAPACITY), required: None };
            self.fail(core, what, Reason::CellUnitLimit);
        } else if price > (*self.stock(core.owner)).into() {
            let what = What::CoreSpawnFailed { limit: None, required: Some(price) };
            self.fail(core, what, Reason::InsufficientResources);
        } else {
            let cost = price as u32;
            let population = self.state.population(core.owner);
            *self.stock(core.owner) -= cost;
            let unit = self.state.create(self.world, core.owner, kind, core.cell);
            let what = What::CoreSpawnSucceeded { unit_type: unit.role, cost, population };
            self.send(|| Event::by(core, what).on(Some(unit.id)));
        }
    }
}
