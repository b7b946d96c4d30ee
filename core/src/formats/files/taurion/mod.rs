//! Taurion's own files: the `.pb.text` that hold its figures, and a server's report of its state.

mod import;
mod items;
mod splice;
mod state;
mod text;
mod write_back;
mod zones;

pub use state::{from_full_state, is_full_state};
pub use write_back::Written;

use super::Problems;
use crate::game::Game;
use crate::prelude::*;
use crate::problem::ensure;
use crate::rules::taurion::GAME;
use crate::scenario::Scenario;
use text::Node;

const SECTIONS: [&str; 3] = ["fungible_items", "building_types", zones::SECTION];

/// A `.pb.text` file of fitments, vehicles, buildings or safe zones, in any mix.
#[derive(Clone, Debug, PartialEq)]
pub struct DataFile {
    bytes: Vec<u8>,
    entries: Vec<Node>,
}

impl DataFile {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let entries = text::parse(bytes)?;
        ensure!(
            entries.iter().any(|entry| items::table(entry).is_some() || zones::is_zone(entry)),
            "",
            "This file has no fitments, vehicles, buildings or safe zones."
        );
        Ok(Self { bytes: bytes.into(), entries })
    }

    pub fn game(&self) -> &'static Game {
        &GAME
    }

    pub(super) fn looks_like(text: &str) -> bool {
        let opens_section = |line: &str| {
            let rest = SECTIONS.iter().find_map(|section| line.trim().strip_prefix(section));
            rest.is_some_and(|rest| rest.trim_start().starts_with([':', '{']))
        };
        text.split(['\r', '\n']).any(opens_section)
    }

    /// Those of the game's fitments that the file has.
    fn families(&self) -> BTreeSet<&'static str> {
        let fitments = &GAME.catalogue.json()["fitments"];
        self.entries.iter().filter_map(|entry| fitments[entry.key()?]["family"].as_str()).collect()
    }

    fn check_game(&self, scenario: &Scenario) -> Result<(), Problems> {
        if scenario.game == self.game() {
            return Ok(());
        }
        let game = scenario.game.name;
        Err(vec![Problem::new(format!("This file is Taurion’s, and the scenario is {game}’s."))])
    }
}
