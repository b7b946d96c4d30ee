//! One tick, in the game's twelve steps.

mod beacon;
mod combat;
mod destruction;
mod movement;
mod production;
mod resources;
pub mod respawn;

use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::{Log, MAX_SIDES};

use super::action::Action;
use super::catalogue::Role;
use super::cell::{CellIndex, Direction};
use super::event::{Event, Reason, What};
use super::ids::{Purpose, Uuid};
use super::stance::{self, Motive};
use super::state::{Destruction, Object, State, next_number};
use super::world::{Order, World};

struct Tick<'a, L> {
    world: &'a World,
    state: &'a mut State,
    log: &'a mut L,
    /// Where the objects were when it began, or at the last [`recount`](Self::recount).
    crowd: CellIndex,
    /// Of the Units that move, in UUID order.
    moves: Vec<(Uuid, Direction)>,
    /// Of those that neither move nor wait, in UUID order.
    actions: Vec<(Uuid, Action)>,
    /// By player: its Core migrates in this tick, if only to start, finish or cancel.
    restricted: [bool; MAX_SIDES],
    beacon_just_fell: bool,
    falls: Vec<Rc<Destruction>>,
}

pub fn resolve(world: &World, state: &mut State, log: &mut impl Log<Event>) {
    let (moves, actions, restricted, beacon_just_fell, falls) = Default::default();
    let crowd = state.crowd();
    let mut tick =
        Tick { world, state, log, crowd, moves, actions, restricted, beacon_just_fell, falls };
    tick.take_orders();

    tick.self_destruct_units();
    tick.move_everything();
    tick.start_migrations();
    tick.pass_beacon();
    tick.harvest_and_deposit();
    let hits = tick.fight();
    tick.remove_the_dead(&hits);
    tick.self_destruct_cores(&hits);
    tick.heal_units();
    tick.run_cores();
    tick.respawn();
    tick.regrow();

    tick.judge();
    state.step += 1;
    state.forget_the_long_dead();
}

impl<L: Log<Event>> Tick<'_, L> {
    fn take_orders(&mut self) {
        for order in self.world.orders_at(self.state.step) {
            match order {
                Order::Adopt { player, stance } => self.state.players[*player].stance = *stance,
                Order::Act { piece, action } => {
                    if stance::obeyer(self.state, piece, action).is_none() {
                        self.note(Event::to(0, What::OrderSkipped { object: piece.clone() }));
                    }
                }
            }
        }
        let plans = stance::plans_among(self.world, self.state, &self.crowd);
        self.state.is_at_rest = true;
        for (object, plan) in self.state.objects.iter().zip(&plans) {
            self.restricted[object.owner] |= object.migration.is_some();
            self.state.is_at_rest &= matches!(plan.action, Action::Wait)
                && !matches!(plan.motive, Motive::Pausing | Motive::Ordered)
                && object.migration.is_none();
        }
        stance::lose_patience(self.state, &plans);
        self.moves.reserve(plans.len());
        for (object, plan) in self.state.objects.iter().zip(plans) {
            match plan.action {
                Action::Wait => {}
                Action::Move(direction) => self.moves.push((object.id, direction)),
                action => self.actions.push((object.id, action)),
            }
        }
    }

    fn recount(&mut self) {
        self.crowd.refill(self.state.objects.iter().map(|object| Some(object.cell)));
    }

    fn action(&self, object: &Object) -> &Action {
        let place = self.actions.binary_search_by_key(&object.id, |(id, _)| *id);
        place.map_or(&Action::Wait, |place| &self.actions[place].1)
    }

    /// The living objects that were told to do such a thing, in UUID order.
    fn told_to(&self, is_such: impl Fn(&Action) -> bool) -> Vec<Object> {
        let mut told = Vec::new();
        for (id, _) in self.actions.iter().filter(|(_, action)| is_such(action)) {
            told.extend(self.state.find(*id).map(|index| self.state.objects[index]));
        }
        told
    }

    /// The living Cores, in the UUID order of their players.
    fn cores(&self) -> Vec<Object> {
        let players = 0..self.state.players.len();
        players.filter_map(|player| self.state.core_of(player).copied()).collect()
    }

    /// Those of them that were told to do such a thing.
    fn cores_told_to(&self, is_such: impl Fn(&Action) -> bool) -> Vec<Object> {
        let mut cores = self.told_to(is_such);
        cores.retain(|object| object.role == Role::Core);
        cores.sort_unstable_by_key(|core| core.owner);
        cores
    }

    fn edit(&mut self, object: &Object) -> &mut Object {
        let index = self.state.find(object.id).expect("only the living are changed");
        &mut self.state.objects[index]
    }

    fn stock(&mut self, player: usize) -> &mut u32 {
        &mut self.state.players[player].stock
    }

    fn is_restricted_core(&self, object: &Object) -> bool {
        object.role == Role::Core && self.restricted[object.owner]
    }

    /// An event that nobody reads still takes its number.
    fn send(&mut self, event: impl FnOnce() -> Event) {
        let State { seed, events_sent, .. } = self.state;
        let number = next_number(self.world, *seed, Purpose::EventId, events_sent);
        self.log.record(|| {
            let event = event();
            Event {
                id: Some(Uuid::made(self.state.seed, Purpose::EventId, number)),
                tick: self.state.tick(self.world),
                username: Some(self.world.accounts[event.player].name.clone()),
                ..event
            }
        });
    }

    fn note(&mut self, event: Event) {
        self.log.record(|| Event { tick: self.state.tick(self.world), ..event });
    }

    fn report(&mut self, actor: &Object, what: What) {
        self.send(|| Event::by(actor, what));
    }

    fn fail(&mut self, actor: &Object, what: What, reason: Reason) {
        self.send(|| Event::by(actor, what).because(reason));
    }
}
