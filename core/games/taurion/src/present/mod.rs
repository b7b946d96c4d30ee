//! Taurion in pictures and words.

mod card;
mod explain;
pub mod figures;
mod log;
mod scene;
pub mod wording;

pub use explain::split_rows;

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{
    Card, Explanation, Line, Mark, Present, Scene, Sentence, UnitRef, sentence,
};
use hitsplat_engine::values::{Subject, Subjects};

use super::catalogue::{Faction, Fitment};
use super::event::Event;
use super::route::{Plan, Planner};
use super::state::Ledger;
use super::tables::{BUILDING_TYPES, BUILDINGS, CHARACTERS, FAMILIES, FITMENTS, PARAMS, VEHICLES};
use super::world::{Course, Journey, Order};
use super::{Taurion, too_crowded};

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
        let mut subjects = Subjects::default();
        let fighters = &self.world.fighters;
        let families = &crate::CATALOGUE.rows(&FAMILIES);
        for (spec, rig) in fighters.iter().filter_map(|spec| Some((spec, spec.rig()?))) {
            for Fitment { id, name, family, .. } in &rig.fit.fitments {
                subjects.carried(&FITMENTS, id, name, &spec.who);
                let family_name = families[family]["name"].as_str().unwrap_or_default();
                subjects.carried(&FAMILIES, family, family_name, &spec.who);
            }
            subjects.carried(&VEHICLES, &rig.vehicle, &rig.fit.vehicle.name, &spec.who);
            subjects
                .unit(&CHARACTERS, &spec.who)
                .derived
                .push(("speed".into(), json!(spec.stats.speed)));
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
        let halts = halts.map(|halt| {
            let when = format!("in block {}", halt.block);
            log::halt(halt.kind, &self.world.fighters[halt.who].who, &when)
        });
        let overload = self.state.is_overloaded.then(|| {
            sentence![too_crowded(&format!(
                "The sandbox stops here. Block {}",
                self.state.block + 1
            ))]
        });
        let walled_in = self.world.walled_in(&self.state).next().map(|who| {
            let tile = self.state.fighters[who].tile;
            let rest = format!(" stands at {tile}, where it could not have driven.");
            sentence![&self.world.fighters[who].who, rest]
        });
        halts.chain(overload).chain(walled_in).collect()
    }
}

impl Taurion {
    /// Those that have a faction: each one's name, faction, fame, kills and balance.
    pub fn accounts(&self) -> impl Iterator<Item = (&str, Faction, Ledger)> {
        let accounts = self.world.accounts.iter().zip(&self.state.ledgers);
        accounts.filter_map(|((name, faction), ledger)| Some((name.as_str(), (*faction)?, *ledger)))
    }

    fn unit(&self, id: u32) -> &UnitRef {
        &self.world.spec(id).who
    }

    /// The latest order that the character has been given at this step and will take up next.
    pub(super) fn fresh_order(&self, who: usize) -> Option<&Order> {
        let latest = self.world.schedule.given_to(who, self.state.block).last();
        latest.map(|place| &self.world.orders[place])
    }

    /// The tiles that it has been told to drive to, if it takes up such an order next.
    fn fresh_course(&self, who: usize) -> Option<&Course> {
        self.fresh_order(who)?.course.as_ref()
    }

    /// The tile that it heads for first.
    fn bearing(&self, who: usize) -> Option<Hex> {
        let legs = self.state.legs(&self.world, who);
        self.fresh_course(who).map_or(legs, Course::tiles).first().copied()
    }

    /// The legs that it will drive from here on.
    fn plan(&self, who: usize) -> Plan {
        let Self { world, state, .. } = self;
        match self.fresh_course(who) {
            Some(Course::Destinations(destinations)) => {
                let into = self.fresh_order(who).and_then(|order| order.enter);
                let journey = Journey { destinations, into };
                Planner::default().plan(world, state, who, journey)
            }
            Some(Course::Waypoints(legs)) => Plan { legs: legs.clone(), unreached: None },
            None => {
                let stranded = world.stranded.iter().find(|it| it.0 == who && state.block == 0);
                Plan { legs: state.legs(world, who).into(), unreached: stranded.map(|it| it.1) }
            }
        }
    }

    /// The places that it has been sent to and has yet to reach.
    pub(super) fn destinations_ahead(&self, who: usize) -> &[Hex] {
        let Self { world, state, .. } = self;
        if let Some(course) = self.fresh_course(who) {
            return course.tiles();
        }
        let legs = state.legs(world, who);
        let Some(route) = state.fighters[who].destinations else { return legs };
        let all = state.tiles(world, route);
        if state.block == 0 {
            return all;
        }
        let mut legs = legs.iter().rev();
        let ahead = all.iter().rev().take_while(|tile| legs.any(|leg| leg == *tile)).count();
        &all[all.len() - ahead..]
    }

    fn word_order(&self, order: &Order) -> Sentence {
        let who = &self.world.fighters[order.character].who;
        let tiles = order.course.as_ref().map(Course::tiles);
        match (order.enter, tiles.and_then(<[Hex]>::last)) {
            _ if order.leave => sentence![who, " leaves its building"],
            (Some(building), _) => {
                sentence![who, " heads into ", &self.world.fighters[building].who]
            }
            (None, Some(destination)) => sentence![who, format!(" drives to {destination}")],
            (None, None) => sentence![who, " stops"],
        }
    }
}
