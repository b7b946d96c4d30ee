//! Two fighters, face to face: one attack, the attacks that a kill takes, and their duel. Then the
//! same for every unit against every other, and for every item of a slot.
//!
//! Each part has a budget of work, so that the page is never kept waiting. What cannot be worked out
//! exactly within it is sampled, and says so.

mod duel;
mod effort;
mod figures;
mod inputs;
mod lineup;
mod odds;
mod tables;
mod units;

pub use odds::{Odds, exact_odds, may_be_quick, quick_odds};

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::read;
use hitsplat_engine::report::{Query, Report, Role};
use hitsplat_engine::scenario::{Scenario, is_default};
use hitsplat_engine::values::Inputs;

use crate::Duels;
use lineup::Lineup;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    pub attacker: Duellist,
    pub target: Duellist,
    /// What the table of every unit against every other shows.
    pub measure: Measure,
    /// The slot whose items are ranked. Left out, it is the first.
    #[serde(skip_serializing_if = "is_default")]
    pub slot: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Duellist {
    /// A row of `units`. Left out, it is the first fighter of the scenario's first or second side.
    #[serde(skip_serializing_if = "is_default")]
    pub unit: Option<String>,
    /// Cells that replace its own.
    #[serde(skip_serializing_if = "is_default")]
    pub with: BTreeMap<String, Value>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    #[default]
    Wins,
    Attacks,
    Damage,
}

/// Each takes a row of `units`, and gives it the gear that it has there.
#[derive(Serialize, Deserialize)]
pub enum Command {
    Attacker,
    Target,
}

impl Duellist {
    fn of_unit(unit: &str) -> Self {
        Self { unit: Some(unit.into()), with: BTreeMap::new() }
    }
}

impl Query for Question {
    type Command = Command;
    const VIEW_KEYS: &[&str] = &["measure", "slot"];
    const GEAR: &[&str] = &["attacker.with", "target.with"];

    fn report(&self, inputs: &Inputs) -> Result<Report> {
        let lineup = Lineup::of(self, inputs)?;
        let duels = Rc::new(Duels::new(inputs, lineup.fighters())?);
        let (verdict, mut results) = duel::describe(&lineup, &duels)?;
        results.extend(tables::ranking(&lineup, &duels));
        results.push(tables::matrix(&lineup, &duels, self.measure));
        Ok(Report {
            verdict,
            beside: Vec::new(),
            inputs: inputs::controls(self, &lineup, &inputs.scenario)?,
            results,
        })
    }

    fn run(&mut self, command: Command, value: &Value, _: &mut Scenario) -> Result<()> {
        let duellist = match command {
            Command::Attacker => &mut self.attacker,
            Command::Target => &mut self.target,
        };
        *duellist = Duellist::of_unit(&read::<String>(value)?);
        Ok(())
    }

    fn fight(&self, scenario: &Scenario) -> Result<Scenario> {
        Lineup::of(self, &Inputs::new(scenario)?)?.stage(scenario)
    }

    fn role_name(&self, role: Role) -> String {
        units::role_name(self, role)
    }

    fn take(&mut self, role: Role, inputs: &Inputs, unit: &str) -> Result<bool> {
        units::take(self, role, inputs, unit)
    }

    fn give(&self, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
        units::give(self, role, scenario, unit)
    }
}
