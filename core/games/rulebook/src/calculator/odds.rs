//! The odds of a scenario's own fight, with all of its fighters and its map.

use core::task::Poll;

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::ruleset::Ruleset;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::spread::Basis;
use hitsplat_engine::values::Inputs;

use super::effort::{SlowOdds, basis};
use crate::odds::{Budget, FightOdds, exact_fight};
use crate::{GAME, Mishap, Rulebook};

/// In shares of the work that can be done between two keystrokes. The page spends it after each edit.
const BESIDE_THE_MAP: f64 = 4.0;
/// With more, the states multiply past that budget, and trying would only hold the page up.
const MOST_FIGHTERS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Each side's id and its chance, in the order of the fight's sides.
    pub wins: Vec<(String, f64)>,
    pub draws: f64,
    pub undecided: f64,
    /// The mean length. An undecided fight counts the whole limit.
    pub steps: f64,
    pub basis: Basis,
    /// One of the mishaps that leave some fights undecided, if there are any.
    pub mishap: Option<Mishap>,
}

impl From<&FightOdds> for Odds {
    fn from(odds: &FightOdds) -> Self {
        // Rounding leaves the total a hair off 1, and a certainty would be shown as less.
        let total = odds.wins.iter().fold(odds.draws + odds.undecided, |sum, side| sum + side.1);
        Self {
            wins: odds.wins.iter().map(|(side, chance)| (side.clone(), chance / total)).collect(),
            draws: odds.draws / total,
            undecided: odds.undecided / total,
            steps: odds.steps,
            basis: basis(odds.trials),
            mishap: odds.mishap.clone(),
        }
    }
}

impl Odds {
    /// What the package's `exactOdds` returns.
    pub fn to_json(&self) -> Value {
        let wins: Value = self.wins.iter().cloned().collect();
        json!({ "wins": wins, "draws": self.draws, "undecided": self.undecided, "steps": self.steps })
    }
}

/// By following every roll. Fails after some seconds if the fight can go too many ways.
pub fn exact_odds(scenario: &Scenario) -> Result<Odds> {
    Ok(Odds::from(&exact_fight(&load(scenario)?, Budget::FULL)?))
}

/// Whether [`quick_odds`] is worth trying.
pub fn may_be_quick(scenario: &Scenario) -> bool {
    let fighters = scenario.setup.get("fighters").and_then(Value::as_array);
    fighters.map_or(0, Vec::len) <= MOST_FIGHTERS
}

/// As [`exact_odds`], but it does a slice of the work at each call, and gives up within a second.
pub fn quick_odds(scenario: &Scenario) -> Result<impl FnMut() -> Poll<Result<Odds>> + use<>> {
    let mut slow = SlowOdds::new(load(scenario)?, BESIDE_THE_MAP);
    Ok(move || slow.work().map_ok(|odds| Odds::from(&odds)))
}

fn load(scenario: &Scenario) -> Result<Rulebook> {
    ensure!(
        *scenario.game == GAME,
        "ruleset",
        "Exact odds are for the ruleset “{}”. Those of {} can be sampled.",
        GAME.id,
        scenario.game.name
    );
    Rulebook::load(&Inputs::new(scenario)?)
}
