//! A game's entry in the registry: all that is known of it before a fight is loaded.

use once_cell::race::OnceBox;

use crate::dice::Generator;
use crate::edit::Editor;
use crate::prelude::*;
use crate::present::words::{counted, minutes};
use crate::sandbox::Engine;
use crate::scenario::Scenario;
use crate::values::Table;

/// The games that a reader knows. The page knows only those that it has downloaded.
pub type Games<'a> = &'a [&'static Game];

pub struct Game {
    /// A scenario's `ruleset`.
    pub id: &'static str,
    pub name: &'static str,
    pub clock: Clock,
    /// What `"dice": "game"` means. `None` if nothing in the game depends on the seed.
    pub generator: Option<Generator>,
    /// The goal when a scenario names none, in a few words.
    pub usual_goal: &'static str,
    pub catalogue: Catalogue,
    /// Every value that can be tweaked.
    pub tables: &'static [Table],
    /// Scenarios as JSON. The first is what a newcomer sees.
    pub presets: &'static [&'static str],
    pub editor: &'static (dyn Editor + Sync),
    pub engine: Engine,
}

impl Game {
    pub fn among(games: Games, id: &str) -> Result<&'static Game> {
        let known = games.iter().map(|game| game.id);
        let found = games.iter().copied().find(|game| game.id == id);
        found.ok_or_else(|| Problem::unknown("ruleset", id, known))
    }

    pub fn presets(&'static self) -> impl Iterator<Item = Scenario> {
        let parse = move |json| Scenario::parse(&[self], json).expect("presets are tested");
        self.presets.iter().copied().map(parse)
    }

    /// The tables of the catalogue. Units belong to a scenario.
    pub fn catalogue_tables(&self) -> impl Iterator<Item = &'static Table> + use<> {
        self.tables.iter().filter(|table| !table.describes_units())
    }

    pub fn table(&self, name: &str) -> Result<&'static Table> {
        let known = self.tables.iter().map(|table| table.name);
        let found = self.tables.iter().find(|table| table.name == name);
        found.ok_or_else(|| Problem::unknown("table", name, known))
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl core::fmt::Debug for Game {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(self.id)
    }
}

pub struct Clock {
    /// The game's word for a step. The plural is also the scenario's key for the step limit.
    pub step: &'static str,
    pub steps: &'static str,
    /// How long a step lasts in the real game.
    pub seconds: f64,
    /// Steps a second when played at normal speed.
    pub pace: f64,
    /// For how many steps a shot or a splat stays on the map.
    pub linger: u32,
    /// How many steps back the log reaches. At least `linger`.
    pub memory: u32,
    pub default_limit: u32,
}

impl Clock {
    /// As in "12 blocks (1:00)".
    pub fn span(&self, steps: u32) -> String {
        format!("{} ({})", counted(steps, self.step, self.steps), self.time(steps))
    }

    pub fn time(&self, steps: u32) -> String {
        minutes(f64::from(steps) * self.seconds)
    }
}

/// A game's figures: a JSON object with one entry for each table, parsed when first needed.
pub struct Catalogue {
    /// Changes whenever a figure does, so that a save can say which figures it was made with.
    pub revision: &'static str,
    text: &'static str,
    parsed: OnceBox<Value>,
}

impl Catalogue {
    pub const fn new(revision: &'static str, text: &'static str) -> Self {
        Self { revision, text, parsed: OnceBox::new() }
    }

    /// A custom item's id is its name.
    pub fn name<'a>(&'a self, table: &Table, item: &'a str) -> &'a str {
        self.json()[table.name][item]["name"].as_str().unwrap_or(item)
    }

    pub fn json(&self) -> &Value {
        self.parsed.get_or_init(|| {
            Box::new(serde_json::from_str(self.text).expect("catalogues are tested"))
        })
    }
}
