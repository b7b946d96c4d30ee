//! What the user has asked of the lab. It is kept in the scenario, and so in saves and links.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, ensure, read};
use hitsplat_engine::scenario::Scenario;

use super::{Axis, Edit, Metric};

pub const DEFAULT_FIGHTS: u32 = 10_000;
pub const MAX_FIGHTS: u32 = 100_000_000;

/// Each study reads the parts that concern it, and has a default for each.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    /// Which one the page shows.
    pub study: Option<String>,
    /// For each variant.
    pub fights: Option<u32>,
    /// The seed of which the scenario's is one fight, after a replay has been opened.
    pub seed: Option<String>,
    /// A pinned scenario to compare with, in place of the game's own values.
    pub baseline: Option<Value>,
    pub metric: Option<Metric>,
    /// The number to sweep or to solve for, and a second one to sweep.
    pub x: Option<Axis>,
    pub y: Option<Axis>,
    pub target: Option<f64>,
    /// The unit to rank or search for, and its opponent in matchups.
    pub unit: Option<String>,
    pub rival: Option<String>,
    pub slot: Option<usize>,
    /// The items to match in `slot`, or without a slot the units whose fits to match.
    pub entrants: Option<Vec<String>>,
    /// Whether the search may also change what cannot be left out, such as a hull.
    pub change_all: Option<bool>,
}

impl Question {
    pub fn of(scenario: &Scenario) -> Result<Self> {
        if scenario.lab.is_null() { Ok(Self::default()) } else { read(&scenario.lab).within("lab") }
    }

    pub fn store(&self, scenario: &mut Scenario) {
        scenario.lab = json!(self);
        if let Value::Object(parts) = &mut scenario.lab {
            parts.retain(|_, part| !part.is_null());
        }
    }

    pub fn fights(&self) -> Result<u32> {
        let fights = self.fights.unwrap_or(DEFAULT_FIGHTS);
        ensure!(
            (1..=MAX_FIGHTS).contains(&fights),
            "fights",
            "The number of fights must be from 1 to {}.",
            grouped(MAX_FIGHTS)
        );
        Ok(fights)
    }

    /// Whether the lab would play the same fights for both.
    pub fn same_fights(one: &Scenario, other: &Scenario) -> bool {
        one.study_seed() == other.study_seed()
            && one.same_fight(&Scenario { seed: one.seed.clone(), ..other.clone() })
    }

    /// Makes the scenario as it stands the baseline.
    pub fn pin(&mut self, scenario: &Scenario) {
        let (lab, calculator, expect, about) = Default::default();
        self.baseline =
            Some(Scenario { lab, calculator, expect, about, ..scenario.clone() }.to_json());
    }

    /// What turns the scenario into its baseline, unless it is untweaked and none is pinned.
    pub(super) fn baseline(&self, scenario: &Scenario) -> Option<Edit> {
        let is_tweaked = !scenario.tweaks.is_empty()
            || scenario.custom.iter().any(|custom| !custom.changes.is_empty());
        self.baseline.clone().map(Edit::Replace).or(is_tweaked.then_some(Edit::Untweak))
    }
}
