//! Two questions with no map: how long a Core lasts, and who gets what when it falls.

mod capture;
mod capture_report;
mod siege;
mod siege_report;
mod staging;
mod units;

pub use capture::{Claim, Claimant, Verdict};
pub use siege::{Force, Model, Siege};

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::Within;
use hitsplat_engine::report::{Options, Query, Report, Role};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Question {
    #[serde(rename = "question")]
    pub topic: Topic,
    pub siege: Siege,
    pub capture: Claim,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    #[default]
    Siege,
    Capture,
}

impl Query for Question {
    type Command = ();
    const VIEW_KEYS: &[&str] = &["question"];

    fn report(&self, inputs: &Inputs) -> Result<Report> {
        let mut report = match self.topic {
            Topic::Siege => self.siege.model(inputs).within("siege")?.report(inputs),
            Topic::Capture => self.capture.report(&self.capture.judge(inputs).within("capture")?),
        };
        let topics = [("Siege", Topic::Siege), ("Capture", Topic::Capture)];
        report.beside.push(Options::new("Question", "question", &self.topic, topics).into());
        Ok(report)
    }

    fn fight(&self, scenario: &Scenario) -> Result<Scenario> {
        self.siege.model(&Inputs::new(scenario)?)?.stage(scenario)
    }

    fn about(inputs: &Inputs) -> Option<Self> {
        units::about(inputs)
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
