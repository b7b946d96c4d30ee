//! A game's entry in the registry: all that is known of it before a fight is loaded.

use crate::dice::Generator;
use crate::edit::Editor;
use crate::prelude::*;
use crate::present::words::{counted, minutes};
use crate::problem::ProblemKind;
use crate::sandbox::Engine;
use crate::scenario::{Scenario, json};
use crate::values::Source;

/// The games that a reader knows. The page knows only those that it has downloaded.
pub type Games<'a> = &'a [&'static Game];

/// What a game's crate exports as `GAME`.
pub struct Game {
    /// A scenario's `ruleset`.
    pub id: &'static str,
    pub name: &'static str,
    pub clock: Clock,
    /// What `"dice": "game"` means. `None` if nothing in the game depends on the seed.
    pub generator: Option<Generator>,
    /// The goal when a scenario names none, in a few words.
    pub usual_goal: &'static str,
    /// Where its tables and figures come from.
    pub catalogue: Source,
    /// Scenarios as JSON. The first is what a newcomer sees.
    pub presets: &'static [&'static str],
    pub editor: &'static (dyn Editor + Sync),
    pub engine: Engine,
}

impl Game {
    /// The game with this id, or a refusal that names the nearest.
    pub fn among(games: Games, id: &str) -> Result<&'static Game> {
        let known = games.iter().map(|game| game.id);
        let found = games.iter().copied().find(|game| game.id == id);
        found.ok_or_else(|| Problem::unknown("ruleset", id, known))
    }

    /// Its ready-made scenarios, read and checked, less those whose catalogue file is missing.
    pub fn presets(&'static self) -> impl Iterator<Item = Scenario> {
        self.presets.iter().filter_map(move |json| match Scenario::parse(&[self], json) {
            Err(problem) if problem.kind == ProblemKind::MissingCatalogue => None,
            read => Some(read.expect("presets are tested")),
        })
    }

    /// All of them as they are written, which needs no catalogue.
    pub fn written_presets(&self) -> impl Iterator<Item = Value> {
        self.presets.iter().map(|text| json::parse(text).expect("presets are tested"))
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

/// How long a game's steps last, and what they are called.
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

    /// As in "1:00".
    pub fn time(&self, steps: u32) -> String {
        minutes(f64::from(steps) * self.seconds)
    }
}
