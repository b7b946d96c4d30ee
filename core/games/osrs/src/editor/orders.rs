//! A player's clicks, at the start or in the middle of a fight.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::{change_player, no_player};
use crate::Osrs;
use crate::catalogue::Slot;
use crate::outfit::Change;
use crate::setup::{Order, Player, Setup};
use crate::world::Actor;

#[derive(Clone, PartialEq)]
pub enum Command {
    /// The monster with this id.
    Attack(u32),
    Walk(Square),
    Open(String),
    Stop,
    /// Whether its next attack is to be a special one.
    Special(bool),
    /// One of a food that it carries.
    Eat(String),
    Change(Change),
}

impl Osrs {
    /// Writes the command into the scenario, as clicked at this fight's present tick. A player
    /// has one order a step, and a change made before the first tick is part of the set-up.
    pub fn command(&self, scenario: &mut Scenario, unit: &str, command: Command) -> Result<()> {
        let Some(Actor::Player(who)) = self.world.find(unit) else { return Err(no_player()) };
        let step = self.state.tick;
        let player = &self.world.players[who];
        ensure!(self.state.players[who].body.is_alive(), "", "{} is dead.", player.who.name);
        if let (Command::Change(change), 0) = (&command, step) {
            return change_player(scenario, unit, change.clone());
        }

        let mut orders = scenario.read_setup::<Setup>()?.orders;
        let earlier =
            orders.iter().rposition(|order| (order.step, order.player) == (step, player.id));
        let blank = Order { step, player: player.id, ..Order::default() };
        let mut order = earlier.map_or_else(|| blank.clone(), |index| orders.remove(index));
        if matches!(
            command,
            Command::Attack(_) | Command::Walk(_) | Command::Open(_) | Command::Stop
        ) {
            order.attack = None;
            order.walk = None;
            order.open = None;
            order.stop = false;
        }
        match command {
            Command::Attack(monster) => order.attack = Some(monster),
            Command::Walk(tile) => {
                let is_open = self.world.map.is_free(tile);
                ensure!(is_open, "", "Nobody can stand at {tile}.");
                order.walk = Some(tile);
            }
            Command::Open(interface) => order.open = Some(interface),
            Command::Stop => order.stop = true,
            Command::Special(is_on) => {
                let was_on = self.state.players[who].energy.is_ordered;
                order.special = Some(is_on).filter(|_| is_on != was_on);
            }
            Command::Eat(food) if order.eat.contains(&food) => {}
            Command::Eat(food) => order.eat.push(food),
            Command::Change(change) => {
                let mut wanted = self.world.loadouts[self.plan(who).1].player.clone();
                wanted.change(&Inputs::new(scenario)?, change)?;
                order
                    .ask_for(&wanted, &self.world.loadouts[self.state.players[who].loadout].player);
            }
        }
        orders.extend((order != blank).then_some(order));
        scenario.edit_setup(|setup: &mut Setup| {
            setup.orders = orders;
            Ok(())
        })
    }
}

impl Order {
    /// Asks for whatever `wanted` has that the player does not have `now`.
    fn ask_for(&mut self, wanted: &Player, now: &Player) {
        let swapped = Slot::ALL.into_iter().filter(|at| wanted.gear.get(at) != now.gear.get(at));
        self.equip = swapped.map(|slot| (slot, wanted.gear.get(&slot).cloned())).collect();
        self.style = Some(wanted.style).filter(|style| *style != now.style);
        self.spell = wanted.spell.clone().filter(|_| wanted.spell != now.spell);
        self.manual_cast = Some(wanted.manual_cast).filter(|on| *on != now.manual_cast);
        self.dart = wanted.dart.clone().filter(|_| wanted.dart != now.dart);
        self.prayers = Some(wanted.prayers.clone()).filter(|prayers| *prayers != now.prayers);
        self.auto_retaliate = Some(wanted.auto_retaliate).filter(|on| *on != now.auto_retaliate);
        self.run = Some(wanted.run).filter(|on| *on != now.run);
    }
}
