//! The keys under which the user's own items stand in the game's files.

use hitsplat_engine::prelude::*;
use hitsplat_engine::values::{Inputs, Table};

use super::DataFile;
use crate::catalogue::{BuildingType, Faction, Vehicle};
use crate::tables::{BUILDING_TYPES, FITMENTS, VEHICLES};

/// A key comes back as an item's name, so it stays within that limit, with room for a number.
const MAX_STEM_LENGTH: usize = 56;
const MAX_KEY_LENGTH: usize = 60;
/// The game takes a key that ends in one of these for a blueprint of another item.
const BLUEPRINTS: [&str; 2] = [" bpo", " bpc"];

pub struct OwnItem {
    pub table: Table,
    pub name: String,
    /// The item of the game's that it copies.
    pub base: String,
    pub key: String,
    /// Of a vehicle, or of a building that players can build.
    pub faction: Option<Faction>,
}

/// The server takes a vehicle's or a building's faction from this alone.
pub fn prefix(table: &Table, faction: Faction) -> String {
    format!("{}{} ", faction.letter(), if *table == *VEHICLES { "v" } else { "" })
}

pub fn faction_in(table: &Table, key: &str) -> Option<Faction> {
    Faction::ALL.into_iter().find(|&faction| key.starts_with(&prefix(table, faction)))
}

impl OwnItem {
    pub(crate) fn has_its_faction(&self) -> bool {
        self.faction.is_none() || self.faction == faction_in(&self.table, &self.key)
    }

    /// What the user should know of its key, if that is not simply its name.
    pub(crate) fn remark(&self) -> Option<String> {
        let Self { name, key, .. } = self;
        let wanted = self.faction.map(|faction| prefix(&self.table, faction)).unwrap_or_default();
        let rule = format!("the server takes a faction only from the start of a key, “{wanted}”");
        Some(if !self.has_its_faction() {
            format!("“{key}” keeps the key that the file has, but {rule}.")
        } else if !name.starts_with(&wanted) {
            format!("“{name}” has the key “{key}”, as {rule}.")
        } else if name != key {
            format!("“{name}” has the key “{key}”, as its name means something else to the game.")
        } else if key.ends_with(')') {
            format!(
                "The last bracket of “{key}” is written \\051, or the server would not compile."
            )
        } else {
            return None;
        })
    }
}

impl DataFile {
    /// The same scenario always gives the same keys, so a second write-back finds its entries.
    pub(super) fn own_items(&self, inputs: &Inputs) -> Result<Vec<OwnItem>> {
        let scenario = &inputs.scenario;
        let mut items: Vec<OwnItem> = Vec::new();
        for custom in &scenario.custom {
            let (table, base) = custom.source();
            let table = scenario.catalogue.table(table)?;
            let name = custom.name.as_str();
            let faction = match table {
                _ if *table == *VEHICLES => Some(Vehicle::read(inputs, name)?.faction),
                _ if *table == *BUILDING_TYPES => BuildingType::read(inputs, name)?.faction,
                _ => None,
            };
            let is_free = |key: &String| {
                let mut others = scenario.custom.iter().filter(|other| *other != custom);
                !is_the_games(table, key)
                    && !self.has_other_than(table, key)
                    && (key == name || others.all(|other| other.name != *key))
                    && items.iter().all(|other| other.key != *key)
            };
            let key = if self.entry(table, name).is_some() {
                name.into()
            } else {
                candidates(table, name, faction).find(is_free).expect("the numbers do not run out")
            };
            items.push(OwnItem {
                table: table.clone(),
                name: name.into(),
                base: base.into(),
                key,
                faction,
            });
        }
        Ok(items)
    }
}

fn candidates(table: &Table, name: &str, faction: Option<Faction>) -> impl Iterator<Item = String> {
    let mut key = name.to_owned();
    if let Some(faction) = faction {
        let old = faction_in(table, name).map_or(0, |old| prefix(table, old).len());
        key.replace_range(..old, &prefix(table, faction));
    }
    let stem: String = key.chars().take(MAX_STEM_LENGTH).collect();
    let is_usable = key.chars().count() <= MAX_KEY_LENGTH
        && !BLUEPRINTS.iter().any(|suffix| key.ends_with(suffix));
    let numbered = (2..).map(move |number: u32| format!("{stem} {number}"));
    is_usable.then_some(key).into_iter().chain(numbered)
}

/// Vehicles, fitments and ores share one map of keys.
fn is_the_games(table: &Table, key: &str) -> bool {
    let items = [&*FITMENTS.name, &VEHICLES.name, "other_items"];
    let tables = if *table == *BUILDING_TYPES { &[&*BUILDING_TYPES.name][..] } else { &items };
    tables.iter().any(|table| crate::CATALOGUE.json()[table].get(key).is_some())
}
