//! Darker in pictures and words.

mod card;
mod explain;
mod log;
mod outlines;
mod scene;
pub mod wording;

pub use explain::increment_rows;
pub use scene::{Projection, building_scene, category_tone};

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{Card, Explanation, Line, Mark, Present, Scene, Sentence, UnitRef};
use hitsplat_engine::values::{Subject, Subjects};

use super::Darker;
use super::event::{Event, Hit, Source};
use super::state::Piece;
use super::tables::{AIRCRAFT, AIRCRAFT_TYPES, BUILDING_TYPES, BUILDINGS, PLAYERS, RULES, WEAPONS};

impl Present for Darker {
    fn scene(&self) -> Scene {
        self.draw(Projection::Above)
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
        Some(self.as_ordered().card_of(self.piece(piece)?))
    }

    fn orders(&self) -> Vec<(u32, Sentence)> {
        self.world.orders.iter().map(|order| (order.step, self.word_order(order))).collect()
    }

    fn subjects(&self) -> Vec<Subject> {
        let mut subjects = Subjects::default();
        let armoury = &self.world.armoury;
        if let Some(player) = &self.state.player {
            let ordered =
                self.world.orders.iter().filter_map(|it| armoury.find(it.weapon.as_ref()?).ok());
            let used = [player.control.selected].into_iter().chain(ordered);
            for weapon in used.flat_map(|weapon| [weapon, armoury.partner(weapon)]) {
                let weapon = &armoury.weapons[weapon];
                subjects.carried(&WEAPONS, &weapon.id, &weapon.name, &player.who);
            }
            subjects.unit(&PLAYERS, &player.who);
        }
        for aircraft in &self.state.aircraft[..self.world.own_aircraft] {
            subjects.carried(
                &AIRCRAFT_TYPES,
                &aircraft.kind.id,
                &aircraft.kind.name,
                &aircraft.who,
            );
            subjects
                .unit(&AIRCRAFT, &aircraft.who)
                .derived
                .push(("speed".into(), json!(aircraft.cruise)));
        }
        for hangar in &self.state.hangars {
            let kind = &hangar.launches;
            let site = &self.world.sites[hangar.site];
            subjects.carried(&AIRCRAFT_TYPES, &kind.id, &kind.name, &site.who);
        }
        for site in &self.world.sites {
            subjects.carried(&BUILDING_TYPES, &site.kind.id, &site.kind.name, &site.who);
            let output = site.kind.is_beacon().then(|| ("output".into(), json!(site.output)));
            subjects.unit(&BUILDINGS, &site.who).derived.extend(output);
        }
        subjects.with_settings(&RULES)
    }

    fn warnings(&self) -> Vec<Sentence> {
        self.world.cuts.clone()
    }
}

impl Darker {
    fn name_of(&self, piece: Piece) -> &UnitRef {
        match piece {
            Piece::Player => &self.state.player.as_ref().expect("it has an id").who,
            Piece::Aircraft(index) => &self.state.aircraft[index].who,
            Piece::Building(site) => &self.world.sites[site].who,
        }
    }

    pub(super) fn who(&self, id: u32) -> &UnitRef {
        self.name_of(self.world.find(&self.state, id).expect("events name what has been there"))
    }

    fn weapon_name(&self, id: &str) -> &str {
        let armoury = &self.world.armoury;
        armoury.find(id).map_or("", |weapon| &armoury.weapons[weapon].name)
    }

    pub(super) fn cause_name(&self, hit: &Hit) -> &str {
        match (hit.source, &hit.weapon) {
            (Source::Blast { .. }, _) => "Dual Launch blast",
            (_, Some(weapon)) => self.weapon_name(weapon),
            (Source::Ram, None) => "Ramming",
            (_, None) => "Collision",
        }
    }
}
