//! Ultima in pictures and words.

mod card;
pub(crate) mod emblems;
mod explain;
mod log;
mod scene;
pub mod wording;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{Card, Explanation, Line, Mark, Present, Scene, Sentence, UnitRef};
use hitsplat_engine::values::{Subject, Subjects};

use super::Ultima;
use super::catalogue::Notoriety;
use super::combat::{Fighter, Move, Slot};
use super::event::Event;
use super::setup::Action;
use super::tables::{CREATURES, PLAYERS, SETTINGS, SKILLS, SPAWNS, WEAPONS};

impl Present for Ultima {
    fn scene(&self) -> Scene {
        self.draw()
    }

    fn marks(&self, event: &Event) -> Vec<Mark> {
        self.mark(event).into_iter().collect()
    }

    fn tell(&self, event: &Event) -> Option<Line> {
        self.line(event)
    }

    fn explain(&self, event: &Event) -> Option<Explanation> {
        self.explain_event(event)
    }

    fn card(&self, piece: &str) -> Option<Card> {
        self.card_of(piece)
    }

    fn orders(&self) -> Vec<(u32, Sentence)> {
        self.world.orders.iter().map(|order| (order.step, self.word_order(order))).collect()
    }

    fn subjects(&self) -> Vec<Subject> {
        let setup = &self.world.setup;
        let mut subjects = Subjects::default();
        let (players, spawns) = self.world.units.split_at(setup.players.len());
        for (player, unit) in setup.players.iter().zip(players) {
            let worn = player.gear.iter().filter(|(slot, _)| **slot != Slot::Weapon);
            let worn = worn.map(|(slot, item)| (slot.table(), item.as_str()));
            for (table, item) in [(&*WEAPONS, player.weapon_id())].into_iter().chain(worn) {
                subjects.carried(table, item, crate::CATALOGUE.name(table, item), &unit.who);
            }
            let unskilled = PLAYERS.group(SKILLS).map(|skill| (skill.key.clone(), json!(0.0)));
            subjects.unit(&PLAYERS, &unit.who).derived.extend(unskilled);
        }
        for (spawn, unit) in setup.spawns.iter().zip(spawns) {
            let bow = unit.creature.as_ref().and_then(|creature| creature.bow.as_ref());
            let bow = spawn.holds.as_ref().or(bow).map(|item| (&WEAPONS, item));
            for (table, item) in [(&CREATURES, &spawn.creature)].into_iter().chain(bow) {
                subjects.carried(table, item, crate::CATALOGUE.name(table, item), &unit.who);
            }
            subjects.unit(&SPAWNS, &unit.who);
        }
        subjects.with_settings(&SETTINGS)
    }
}

/// A player as it stands now, for its paper doll and its buttons.
pub struct Doll {
    pub fighter: Fighter,
    /// With an order that has just been given taken into account.
    pub at_war: bool,
    pub armed: Option<Move>,
    pub has_special_moves: bool,
    pub has_resistances: bool,
}

impl Ultima {
    fn who(&self, id: u32) -> &UnitRef {
        &self.world.unit(id).who
    }

    /// What a mobile has been told to do as the next tick begins.
    fn pending(&self, who: usize) -> impl Iterator<Item = Action> {
        self.world.schedule.given_to(who, self.state.tick).map(|at| self.world.orders[at].action)
    }

    pub fn doll(&self, unit: &str) -> Option<Doll> {
        let who = self.world.find(unit).filter(|who| self.world.player(*who).is_some())?;
        let mobile = &self.state.mobiles[who];
        let settings = &self.world.settings;
        let mut doll = Doll {
            fighter: mobile.fighter,
            at_war: mobile.at_war,
            armed: mobile.effects.armed,
            has_special_moves: settings.special_moves,
            has_resistances: settings.resistances,
        };
        for action in self.pending(who) {
            match action {
                Action::War | Action::Attack(_) => doll.at_war = true,
                Action::Peace => doll.at_war = false,
                Action::Arm(number) => doll.armed = mobile.fighter.special_move(number).ok(),
                _ => {}
            }
        }
        Some(doll)
    }

    pub fn notoriety(&self, viewer: &str, subject: &str) -> Option<Notoriety> {
        Some(self.state.notoriety_to(
            &self.world,
            self.world.find(viewer)?,
            self.world.find(subject)?,
        ))
    }

    pub fn is_mobile(&self, piece: &str) -> bool {
        self.world.find(piece).is_some()
    }
}
