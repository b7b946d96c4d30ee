//! The quick hits that every weapon needs for every aircraft.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::report::{
    Action, Block, Cell, Column, Figure, Layout, Row, Section, Table, around,
};

use super::Command;
use crate::calculator::{Answer, Identical};
use crate::catalogue::AircraftType;

/// A scenario may have thousands of its own.
const MAX_WEAPONS: usize = 40;
const MAX_AIRCRAFT: usize = 12;

pub fn section(answer: &Answer) -> Section {
    let Answer { air_weapons, all_aircraft, .. } = answer;
    let weapons =
        around(air_weapons, MAX_WEAPONS, air_weapons.iter().position(|it| *it == answer.weapon));
    let chosen = all_aircraft.iter().position(|kind| kind.id == answer.aircraft.id);
    let aircraft = around(all_aircraft, MAX_AIRCRAFT, chosen);
    let row = |&weapon: &usize| {
        let id = &*answer.armoury.weapons[weapon].id;
        let ask = |kind: &AircraftType| {
            Action::command(Command::AtItsBest(id.into(), kind.id.to_string()))
        };
        let (strength, how) = answer.greatest_strength(weapon);
        let cell = |kind: &AircraftType| {
            let hits = strength.and_then(|it| Identical::spaced(kind, it, 0.0).quick_hits());
            Cell::link(hits.map_or_else(Figure::dash, Figure::whole), ask(kind))
        };
        let strength = Cell::from(strength.map(Figure::whole).unwrap_or_default());
        let name = format!("{}{how}", answer.weapon_label(weapon));
        Row::new(id, name, [strength].into_iter().chain(aircraft.iter().map(cell)))
            .current_if(weapon == answer.weapon)
            .does(ask(&answer.aircraft))
    };
    let strength = Column { muted: true, ..Column::new("strength", "Strength") };
    let columns = aircraft.iter().map(|kind| Column::new(&*kind.id, &*kind.name));
    let table = Table {
        layout: Layout::Compact,
        columns: [strength].into_iter().chain(columns).collect(),
        rows: weapons.iter().map(row).collect(),
        ..Table::new("Hits to kill, by weapon", "Weapon", &[])
    };
    let is_cut = weapons.len() < air_weapons.len() || aircraft.len() < all_aircraft.len();
    let cut = is_cut.then(|| {
        Block::hint(format!(
            "These are the {} of {} weapons and the {} of {} aircraft nearest to those chosen.",
            weapons.len(),
            grouped(air_weapons.len()),
            aircraft.len(),
            grouped(all_aircraft.len()),
        ))
    });
    Section::new("matrix", "Every weapon, every aircraft")
        .note("no recovery")
        .with(table)
        .with(Block::hint("A dash: each hit adds only 1, which drains at once."))
        .with_all(cut)
}
