//! Flying the player's craft: each use of a control becomes an order at the present frame.

use crate::prelude::*;
use crate::problem::ensure;
use crate::rules::darker::Darker;
use crate::rules::darker::catalogue::BuildingType;
use crate::rules::darker::combat::building::CellState;
use crate::rules::darker::range::steering::{muzzle, to_bearing, to_degrees};
use crate::rules::darker::setup::{Order, Setup};
use crate::rules::darker::state::Piece;
use crate::scenario::Scenario;

/// The pilot's controls as they will stand in the next frame.
pub struct Cockpit {
    pub id: u32,
    pub weapon: Rc<str>,
    pub heading: f64,
    pub pitch: f64,
    pub roll: f64,
    pub speed: u16,
    pub muzzle_height: u16,
}

impl Darker {
    pub fn cockpit(&self) -> Option<Cockpit> {
        let (world, mut state) = (&self.world, self.state.clone());
        for order in world.orders.iter().filter(|order| order.step == self.state.frame) {
            state.obey(world, order);
        }
        state.pilot().map(|player| Cockpit {
            weapon: world.armoury.weapons[player.control.selected].id.clone(),
            id: player.id,
            heading: to_bearing(player.body.heading),
            pitch: to_degrees(player.body.pitch),
            roll: to_degrees(player.body.roll),
            speed: player.throttle,
            muzzle_height: muzzle(&player.body).position.height().max(0) as u16,
        })
    }

    pub fn building(&self, piece: &str) -> Option<(&BuildingType, CellState)> {
        let Piece::Building(site) = self.piece(piece)? else { return None };
        Some((&self.world.sites[site].kind, self.state.cells[site]))
    }

    /// Writes the order into the scenario, joining any that has been given in this frame.
    pub fn command(&self, scenario: &mut Scenario, new: Order) -> Result<()> {
        ensure!(self.state.player.is_some(), "", "Place the player’s craft first.");
        ensure!(self.state.pilot().is_some(), "", "The player has crashed by now.");
        scenario.edit_setup(|setup: &mut Setup| {
            let step = self.state.frame;
            let earlier = setup.orders.iter().rposition(|order| order.step == step);
            let mut old = earlier.map(|index| setup.orders.remove(index)).unwrap_or_default();
            let is_aimed = new.target.is_some() || new.aim.is_some();
            if is_aimed || new.heading.or(new.pitch).is_some() {
                (old.target, old.aim) = (new.target, new.aim);
            }
            let order = Order {
                step,
                weapon: new.weapon.or(old.weapon),
                heading: new.heading.or(old.heading).filter(|_| !is_aimed),
                pitch: new.pitch.or(old.pitch).filter(|_| !is_aimed),
                roll: new.roll.or(old.roll),
                speed: new.speed.or(old.speed),
                trigger: new.trigger.or(old.trigger),
                ..old
            };
            setup.orders.insert(setup.orders.partition_point(|other| other.step <= step), order);
            Ok(())
        })
    }
}
