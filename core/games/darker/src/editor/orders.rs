//! Flying the player's craft: each use of a control becomes an order at the present frame.

use alloc::borrow::Cow;

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::ruleset::Unread;
use hitsplat_engine::scenario::Scenario;

use crate::Darker;
use crate::catalogue::BuildingType;
use crate::combat::building::CellState;
use crate::range::steering::{muzzle, to_bearing, to_degrees};
use crate::setup::{Order, Setup};
use crate::state::Piece;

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
    /// The range once the orders given in this frame are obeyed, but for the trigger.
    pub(crate) fn as_ordered(&self) -> Cow<'_, Self> {
        let mut range = Cow::Borrowed(self);
        for index in self.world.schedule.at(self.state.frame) {
            range.to_mut().state.obey(&self.world, &self.world.orders[index]);
        }
        if let Cow::Owned(range) = &mut range {
            range.frame(&mut Unread).take_aim();
        }
        range
    }

    pub fn cockpit(&self) -> Option<Cockpit> {
        let range = self.as_ordered();
        let Self { world, state, .. } = &*range;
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

    /// Changes weapon. Before the first frame it is the one that the craft starts with, loaded.
    pub fn select_weapon(&self, scenario: &mut Scenario, weapon: String) -> Result<()> {
        if self.state.frame > 0 || self.state.player.is_none() {
            return self.command(scenario, Order { weapon: Some(weapon), ..Order::default() });
        }
        scenario.edit_setup(|setup: &mut Setup| {
            setup.players[0].weapon = weapon;
            for order in setup.orders.iter_mut().filter(|order| order.step == 0) {
                order.weapon = None;
            }
            setup.orders.retain(|order| *order != Order::default());
            Ok(())
        })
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
                old.target = new.target;
                old.aim = new.aim;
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
