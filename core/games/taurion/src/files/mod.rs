//! Taurion's own files: the `.pb.text` that hold its figures, and a server's report of its state.

mod import;
mod items;
mod keys;
mod quoting;
mod splice;
mod state;
mod text;
mod write_back;
mod zones;

use hitsplat_engine::game::Game;
use hitsplat_engine::import::{DataFormat, Formats, Preview, Problems, Written};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::some_of;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Table;

use crate::GAME;
use crate::tables::BUILDING_TYPES;
use text::Node;

const ITEMS: &str = "fungible_items";
const BUILDINGS: &str = "building_types";
const PARAMS: &str = "params";
const MAPS: [&str; 2] = [ITEMS, BUILDINGS];
const SECTIONS: [&str; 4] = [ITEMS, BUILDINGS, PARAMS, zones::SECTION];

pub static FORMATS: Formats = Formats {
    state: Some(|json| state::is_full_state(json).then(|| state::from_full_state(json))),
    data_file: Some(DataFormat {
        game: &GAME,
        looks_like: DataFile::looks_like,
        read: |bytes| Ok(Rc::new(DataFile::read(bytes)?)),
    }),
    catalogue: None,
};

/// A `.pb.text` file of fitments, vehicles, buildings, rules or safe zones, in any mix.
#[derive(Clone, Debug, PartialEq)]
pub struct DataFile {
    bytes: Vec<u8>,
    entries: Vec<Node>,
    /// The place of the entry that counts, by its map and key: of two with one key, the last.
    keyed: BTreeMap<(&'static str, String), usize>,
}

impl DataFile {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let entries = text::parse(bytes)?;
        ensure!(
            entries.iter().any(|entry| items::table(entry).is_some() || zones::is_zone(entry)),
            "",
            "This file has no fitments, vehicles, buildings, params or safe zones."
        );
        if let Some(second) = entries.iter().filter(|entry| entry.name == PARAMS).nth(1) {
            return Err(items::place(second, "").problem("A file may have “params” only once."));
        }
        let keyed =
            entries.iter().enumerate().filter_map(|(at, entry)| Some((map_key(entry)?, at)));
        let keyed = keyed.collect();
        Ok(Self { bytes: bytes.into(), entries, keyed })
    }

    fn looks_like(text: &str) -> bool {
        let bytes = text.as_bytes();
        let breaks = text.match_indices(['\r', '\n']).map(|(at, _)| at + 1);
        let opens_section = |line: usize| {
            let indent = bytes[line..].iter().take_while(|byte| b" \t".contains(byte)).count();
            SECTIONS.iter().any(|section| text::opens_field(&bytes[line + indent..], section))
        };
        let has_section =
            |entries: Vec<Node>| entries.iter().any(|it| SECTIONS.contains(&&*it.name));
        // The first test also knows a file with a slip in it, and the second one that is all one line.
        [0].into_iter().chain(breaks).any(opens_section)
            || text::parse(bytes).is_ok_and(has_section)
    }

    /// The later entry with the same key, which counts in place of this one.
    fn overruling(&self, entry: &Node) -> Option<&Node> {
        let last = &self.entries[*self.keyed.get(&map_key(entry)?)?];
        (last.value != entry.value).then_some(last)
    }

    fn overruled_note(&self) -> Option<String> {
        let repeats = self.entries.iter().filter_map(|entry| {
            Some(format!("“{}” on line {}", entry.key()?, self.overruling(entry)?.line))
        });
        let repeats: BTreeSet<_> = repeats.collect();
        let repeats = (!repeats.is_empty()).then(|| some_of(repeats.iter().map(String::as_str)))?;
        Some(format!("Of entries with one key only the last counts, as in the game: {repeats}."))
    }

    /// The entry with this key in the map that holds a table's items, whatever it describes.
    fn keyed(&self, table: &Table, key: &str) -> Option<&Node> {
        let map = if *table == *BUILDING_TYPES { BUILDINGS } else { ITEMS };
        Some(&self.entries[*self.keyed.get(&(map, key.into()))?])
    }

    fn entry(&self, table: &Table, key: &str) -> Option<&Node> {
        self.keyed(table, key).filter(|entry| items::table(entry) == Some(table))
    }

    fn has_other_than(&self, table: &Table, key: &str) -> bool {
        self.keyed(table, key).is_some() && self.entry(table, key).is_none()
    }

    /// Those of the game's fitments that the file has.
    fn families(&self) -> BTreeSet<&'static str> {
        let fitments = &crate::CATALOGUE.json()["fitments"];
        self.entries.iter().filter_map(|entry| fitments[entry.key()?]["family"].as_str()).collect()
    }

    fn check_game(&self, scenario: &Scenario) -> Result<(), Problems> {
        if scenario.game == &GAME {
            return Ok(());
        }
        let game = scenario.game.name;
        Err(vec![Problem::new(format!("This file is Taurion’s, and the scenario is {game}’s."))])
    }
}

impl hitsplat_engine::import::DataFile for DataFile {
    fn game(&self) -> &'static Game {
        &GAME
    }

    fn import(&self, scenario: &Scenario) -> Result<Preview, Problems> {
        self.import(scenario)
    }

    fn write_back(&self, scenario: &Scenario) -> Result<Written, Problems> {
        self.write_back(scenario)
    }
}

fn map_key(entry: &Node) -> Option<(&'static str, String)> {
    Some((MAPS.into_iter().find(|map| *map == entry.name)?, entry.key()?.into()))
}
