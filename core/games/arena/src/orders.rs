//! Checking an order, whether a scenario lists it or a program gives it.

use hitsplat_engine::live::{Taken, TakesOrders};
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure, read};
use hitsplat_engine::sandbox::Moment;
use hitsplat_engine::values::Inputs;

use super::action::Action;
use super::catalogue::Role;
use super::ids::Uuid;
use super::stance::Floor;
use super::state::State;
use super::world::{Order, World};
use super::{Arena, setup, view};

impl TakesOrders for Arena {
    fn take_order(&mut self, _: &Inputs, order: &Value) -> Result<Taken> {
        let Self { world, state } = self;
        let order: setup::Order = read(order)?;
        if world.floor.is_none() && order.stance.is_some_and(|stance| stance.walks()) {
            world.read_order(state, &order)?;
            Floor::of(world).within("stance")?;
            return Ok(Taken::NeedsReload);
        }
        world.list_order(state, &order)?;
        world.schedule.add(order.step, 0);
        Ok(Taken::Scheduled)
    }

    fn view(moment: &Moment, player: &str) -> Result<Value> {
        view::shown_to(moment, player)
    }
}

impl World {
    pub(crate) fn list_order(&self, state: &State, written: &setup::Order) -> Result<()> {
        let order = self.read_order(state, written)?;
        self.ordered.borrow_mut().extend(addressee(&written.object).map(|id| (written.step, id)));
        self.orders.push((written.step, order));
        Ok(())
    }

    pub(crate) fn read_order(&self, state: &State, written: &setup::Order) -> Result<Order> {
        let piece = &written.object;
        match (&written.action, &written.player, written.stance) {
            (Some(action), None, None) if !piece.is_empty() => {
                self.check_addressee(written.step, piece)?;
                self.check_action(state, piece, action)?;
                Ok(Order::Act { piece: piece.clone(), action: action.clone() })
            }
            (None, Some(name), Some(stance)) if piece.is_empty() => {
                Ok(Order::Adopt { player: self.player_named(name).within("player")?, stance })
            }
            _ => {
                Err(Problem::new("An order has an object and an action, or a player and a stance."))
            }
        }
    }

    /// An object that the fight has yet to make is checked when the order's time comes.
    fn check_addressee(&self, step: u32, piece: &str) -> Result<()> {
        let is_object = |id: &Uuid| {
            self.given_ids.contains(id) && self.accounts.iter().all(|account| account.id != *id)
        };
        let id = addressee(piece).filter(|id| id.looks_made() || is_object(id));
        let id = id.ok_or_else(|| no_object(piece).within("object"))?;
        let is_first = !self.ordered.borrow().contains(&(step, id));
        ensure!(is_first, "", "Object {piece} already has an order at step {step}.");
        Ok(())
    }

    fn check_action(&self, state: &State, piece: &str, action: &Action) -> Result<()> {
        for id in [state.id_of(piece), addressee(piece)].into_iter().flatten() {
            let Some(known) = state.roster.get(&id) else { continue };
            let name = &known.who.name;
            let role = self.types[known.kind].role;
            ensure!(action.suits(role), "action", "{name} has no such action.");
        }
        if let Action::Spawn(kind) = action {
            self.check_spawn(kind).within("action.unit_type")?;
        }
        Ok(())
    }

    pub(crate) fn check_spawn(&self, kind: &str) -> Result<()> {
        ensure!(self.types[self.kind(kind)?].role != Role::Core, "", "A Core spawns only Units.");
        Ok(())
    }
}

/// Whom an order is for, as far as loading can tell, which is before the world has its seed.
fn addressee(piece: &str) -> Option<Uuid> {
    Uuid::of_piece(0, piece)
}

pub fn no_object(piece: &str) -> Problem {
    Problem::new(format!("There is no object with the id {piece}."))
}
