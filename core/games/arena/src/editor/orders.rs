//! Giving an object its order for the next tick, and a player its stance.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::capitalised;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;

use super::fence;
use crate::Arena;
use crate::action::{Action, Stance};
use crate::catalogue::Role;
use crate::cell::{Cell, Direction};
use crate::setup::{Order, Setup};
use crate::stance::{Motive, plans};
use crate::state::Object;
use crate::tables::PLAYERS;

/// An order that an object could be given.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    pub action: Action,
    pub is_given: bool,
}

impl Arena {
    /// Every action that the object has, bound to fail or not: the game takes those too.
    /// Of shots, those at the hostiles now in reach.
    pub fn choices(&self, piece: &str) -> Vec<Choice> {
        let Self { world, state } = self;
        let Some(index) = state.id_of(piece).and_then(|id| state.find(id)) else {
            return Vec::new();
        };
        let object = &state.objects[index];
        let plan = plans(world, state).swap_remove(index);
        let given = (plan.motive == Motive::Ordered).then_some(plan.action);

        let mut actions = Vec::new();
        for directed in [Action::Move, Action::StartMove, Action::Sweep] {
            actions.extend(Direction::ALL.map(directed));
        }
        for &cell in world.reach(object.kind, object.cell).iter() {
            let hostiles = state.at(cell).filter(|other| other.owner != object.owner);
            let named: Vec<_> = hostiles.map(|hostile| Some(hostile.id)).collect();
            let targets = (!named.is_empty()).then_some(None).into_iter().chain(named);
            actions.extend(targets.map(|target| Action::Shoot { cell, target }));
        }
        let units = world.types.iter().filter(|kind| kind.role != Role::Core);
        actions.extend(units.map(|kind| Action::Spawn(kind.id.clone())));
        actions.extend([
            Action::Harvest,
            Action::Deposit,
            Action::Heal,
            Action::RepairShield,
            Action::CancelMove,
            Action::PickupBeacon,
            Action::DropBeacon,
            Action::SelfDestruct,
            Action::Wait,
        ]);
        actions.extend(given.clone().filter(|given| !actions.contains(given)));

        let choice = |action: Action| {
            let (verb, rest) = self.phrase(&action);
            let is_given = given.as_ref() == Some(&action);
            Choice { label: capitalised(verb) + &rest, action, is_given }
        };
        actions.into_iter().filter(|action| action.suits(object.role)).map(choice).collect()
    }

    /// One step in the direction of a cell.
    pub(crate) fn move_towards(&self, piece: &str, cell: Cell) -> Result<Action> {
        let object = self.living(piece)?;
        ensure!(object.cell != cell, "", "It is on that cell already.");
        let dx = cell.x.abs_diff(object.cell.x);
        let dy = cell.y.abs_diff(object.cell.y);
        let direction = match (dx >= dy, cell.x > object.cell.x, cell.y > object.cell.y) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        Ok(if object.role == Role::Core { Action::StartMove } else { Action::Move }(direction))
    }

    pub(crate) fn attack_on(&self, piece: &str, cell: Cell) -> Result<Action> {
        let object = self.living(piece)?;
        let action = Action::attack(object.role, object.cell, cell);
        let cause = match object.role {
            _ if action.suits(object.role) => return Ok(action),
            Role::Vanguard => "A Vanguard sweeps only a neighbouring cell.",
            _ => "Only Vanguards and Rangers attack.",
        };
        Err(Problem::new(cause))
    }

    /// Writes the object's order for this fight's next tick into the scenario, or takes it back.
    pub fn command(
        &self,
        scenario: &mut Scenario,
        piece: &str,
        action: Option<Action>,
    ) -> Result<()> {
        let id = self.living(piece)?.id;
        let step = self.state.step;
        scenario.edit_setup(|setup: &mut Setup| {
            let orders = &mut setup.orders;
            orders.retain(|it| it.step != step || self.state.id_of(&it.object) != Some(id));
            if action.is_some() {
                orders.push(Order { step, object: piece.into(), action, ..Order::default() });
            }
            Ok(())
        })
    }

    /// Sets a player's stance from this fight's next tick on, with the bounds that walking needs.
    pub fn adopt(&self, scenario: &mut Scenario, name: &str, stance: Stance) -> Result<()> {
        let player = self.world.player_named(name)?;
        let step = self.state.step;
        if step == 0 {
            scenario.forget_tweaks(&PLAYERS, &self.world.accounts[player].id.short(), &["stance"]);
        }
        scenario.edit_setup(|setup: &mut Setup| {
            setup.orders.retain(|it| it.step != step || it.player.as_deref() != Some(name));
            if step == 0 {
                setup.player(name)?.stance = stance;
            } else if stance != self.state.players[player].stance {
                let player = Some(name.into());
                let stance = Some(stance);
                setup.orders.push(Order { step, player, stance, ..Order::default() });
            }
            Ok(())
        })?;
        if stance.walks() { fence(scenario) } else { Ok(()) }
    }

    fn living(&self, piece: &str) -> Result<&Object> {
        self.state.object(piece).ok_or_else(|| Problem::new("Select a living Core or Unit first."))
    }
}
