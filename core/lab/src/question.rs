//! What the user has asked of the lab. It is kept in the scenario, and so in saves and links.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, ensure, read};
use hitsplat_engine::scenario::Scenario;

use super::{Axis, CostColumn, Fairness, Metric, Situations};

/// The one study that has a number, a measure and a target to itself.
const SOLVE: &str = "solve";
const NICHES: &str = "niches";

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
    /// These two make the [baseline](Scenario::baseline), and the scenario keeps them.
    pub baseline: Option<Value>,
    pub former_fits: Option<Value>,
    pub metric: Option<Metric>,
    /// The number to sweep or to solve for, and a second one to sweep.
    pub x: Option<Axis>,
    pub y: Option<Axis>,
    pub target: Option<f64>,
    /// Solve's while another study is open, and the others' while Solve is.
    pub set_aside: Option<Aim>,
    /// The unit to rank or search for, and its opponent in matchups.
    pub unit: Option<String>,
    pub rival: Option<String>,
    pub slot: Option<usize>,
    /// The items to match in `slot`, or without a slot the units whose fits to match.
    pub entrants: Option<Vec<String>>,
    /// Whether the search may also change what cannot be left out, such as a hull.
    pub change_all: Option<bool>,
    /// The most that the search may spend on a fit, and the only items that it may take.
    pub budget: Option<f64>,
    pub allowed: Option<Vec<String>>,
    pub situations: Option<Situations>,
    /// Those of Niches, while a patch is sought without them.
    pub situations_aside: Option<Situations>,
    /// By table, where it is not the game's own cost column.
    pub costs: Option<BTreeMap<String, CostColumn>>,
    pub fair: Option<Fairness>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Aim {
    x: Option<Axis>,
    metric: Option<Metric>,
    target: Option<f64>,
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

    /// Goes to another study.
    pub fn open(&mut self, study: &str) {
        if (self.study.as_deref() == Some(SOLVE)) != (study == SOLVE) {
            let mut aim = self.set_aside.take().unwrap_or_default();
            core::mem::swap(&mut aim.x, &mut self.x);
            core::mem::swap(&mut aim.metric, &mut self.metric);
            core::mem::swap(&mut aim.target, &mut self.target);
            self.set_aside = Some(aim).filter(|aim| *aim != Aim::default());
        }
        if study == NICHES {
            self.situations = self.situations.take().or(self.situations_aside.take());
        }
        self.study = Some(study.into());
    }

    /// Goes on without the situations, until Niches is next opened.
    pub fn set_situations_aside(&mut self) {
        self.situations_aside = self.situations.take().or(self.situations_aside.take());
    }

    /// Just the parts on which any study that shows a baseline depends.
    pub(super) fn comparison(&self) -> Self {
        Self {
            fights: self.fights,
            baseline: self.baseline.clone(),
            former_fits: self.former_fits.clone(),
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn niches_gets_back_the_situations_that_were_set_aside() {
        let situations = Some(Situations { distances: vec![1, 8], ..Situations::default() });
        let mut question = Question { situations: situations.clone(), ..Question::default() };
        for _ in 0..2 {
            question.set_situations_aside();
            question.open("balance");
            assert_eq!(question.situations, None);
        }
        question.open(NICHES);
        assert_eq!((question.situations, question.situations_aside), (situations, None));
    }
}
