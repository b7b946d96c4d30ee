//! Taurion in pictures and words.

mod card;
mod explain;
pub mod figures;
mod log;
mod scene;
pub mod wording;

use super::Taurion;
use super::catalogue::{Faction, Fitment};
use super::event::Event;
use super::state::{Ledger, Route};
use super::tables::{BUILDING_TYPES, BUILDINGS, CHARACTERS, FAMILIES, FITMENTS, PARAMS, VEHICLES};
use super::world::Order;
use crate::prelude::*;
use crate::present::{Card, Explanation, Line, Mark, Present, Scene, Sentence, UnitRef, sentence};
use crate::values::{Subject, Subjects};

impl Present for Taurion {
    fn scene(&self) -> Scene {
        self.draw()
    }

    fn marks(&self, event: &Event) -> Vec<Mark> {
        self.mark(event)
    }

    fn tell(&self, event: &Event) -> Option<Line> {
        self.line(event)
    }

    fn explain(&self, event: &Event) -> Option<Explanation> {
        self.explanation(event)
    }

    fn card(&self, piece: &str) -> Option<Card> {
        self.card_of(piece)
    }

    fn orders(&self) -> Vec<(u32, Sentence)> {
        self.world.orders.iter().map(|order| (order.step, self.word_order(order))).collect()
    }

    fn subjects(&self) -> Vec<Subject> {
        let (mut subjects, fighters) = (Subjects::default(), &self.world.fighters);
        let families = &super::GAME.catalogue.json()[FAMILIES.name];
        for (spec, rig) in fighters.iter().filter_map(|spec| Some((spec, spec.rig()?))) {
            for Fitment { id, name, family, .. } in &rig.fit.fitments {
                subjects.carried(&FITMENTS, id, name, &spec.who);
                let family_name = families[family]["name"].as_str().unwrap_or_default();
                subjects.carried(&FAMILIES, family, family_name, &spec.who);
            }
            subjects.carried(&VEHICLES, &rig.vehicle, &rig.fit.vehicle.name, &spec.who);
            subjects.unit(&CHARACTERS, &spec.who).derived.push(("speed", json!(spec.stats.speed)));
        }
        for spec in fighters {
            if let Some(premises) = spec.premises().filter(|premises| !premises.of_real_map) {
                subjects.carried(&BUILDING_TYPES, &premises.kind, &premises.kind_name, &spec.who);
                subjects.unit(&BUILDINGS, &spec.who);
            }
        }
        subjects.with_settings(&PARAMS)
    }

    fn warnings(&self) -> Vec<Sentence> {
        let halts = self.state.halts.iter();
        halts
            .map(|halt| {
                log::halt(
                    halt.kind,
                    &self.world.fighters[halt.who].who,
                    &format!("in block {}", halt.block),
                )
            })
            .collect()
    }
}

impl Taurion {
    /// Each account's name, faction, fame, kills and balance.
    pub fn accounts(&self) -> impl Iterator<Item = (&str, Faction, Ledger)> {
        let accounts = self.world.accounts.iter().zip(&self.state.ledgers);
        accounts.map(|((name, faction), ledger)| (name.as_str(), *faction, *ledger))
    }

    fn unit(&self, id: u32) -> &UnitRef {
        &self.world.spec(id).who
    }

    /// The latest order that the character has been given at this step and will take up next.
    pub(super) fn fresh_order(&self, who: usize) -> Option<&Order> {
        let latest = self.world.schedule.given_to(who, self.state.block).last();
        latest.map(|place| &self.world.orders[place])
    }

    pub(super) fn planned_route(&self, who: usize) -> Route {
        self.fresh_order(who)
            .and_then(|order| order.route)
            .unwrap_or(self.state.fighters[who].route)
    }

    fn word_order(&self, order: &Order) -> Sentence {
        let who = &self.world.fighters[order.character].who;
        match (order.enter, order.route.and_then(|route| self.world.legs(route).last())) {
            _ if order.leave => sentence![who, " leaves its building"],
            (Some(building), _) => {
                sentence![who, " heads into ", &self.world.fighters[building].who]
            }
            (None, Some(destination)) => sentence![who, format!(" drives to {destination}")],
            (None, None) => sentence![who, " stops"],
        }
    }
}
