//! Two questions with no map: how long a Core lasts, and who gets what when it falls.

mod capture;
mod siege;
mod staging;

pub use capture::{Claim, Claimant, Verdict};
pub use siege::{Force, Model, Siege};

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::Within;
use hitsplat_engine::values::Inputs;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Calculator {
    pub question: Question,
    pub siege: Siege,
    pub capture: Claim,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    #[default]
    Siege,
    Capture,
}

pub enum Answer {
    Siege(Box<Model>),
    Capture(Verdict),
}

pub fn answer(inputs: &Inputs, asked: &Calculator) -> Result<Answer> {
    Ok(match asked.question {
        Question::Siege => Answer::Siege(asked.siege.model(inputs).within("siege")?.into()),
        Question::Capture => Answer::Capture(asked.capture.judge(inputs).within("capture")?),
    })
}
