//! What a click or a drag on a chart does to the question.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::read;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::identical::strength_path;
use crate::calculator::{MAX_SECONDS, Question, answer};
use crate::editor::set_underground;

/// Each takes the value of its control.
#[derive(Serialize, Deserialize)]
pub enum Command {
    Underground,
    SecondGas,
    /// Moves the hit of the sequence that is nearest to a time.
    DragHit,
    /// The same for the Diffuser's gas and trigger.
    DragShot,
    /// Takes cells east and north of the beacon.
    LandAt,
    TryStrength,
    TryStrengthAndSpacing,
    /// Asks about a weapon at its greatest strength, on an aircraft. Both are ids.
    AtItsBest(String, String),
}

/// How long after the first gas a second one lands, until it is moved.
const SECOND_GAS_SECONDS: f64 = 6.0;

impl Command {
    pub(crate) fn run(
        self,
        question: &mut Question,
        value: &Value,
        scenario: &mut Scenario,
    ) -> Result<()> {
        match self {
            Self::Underground => {
                question.underground = false;
                set_underground(scenario, read(value)?)?;
            }
            Self::SecondGas => {
                let at = MAX_SECONDS.min(question.gas + SECOND_GAS_SECONDS);
                question.second_gas = read::<bool>(value)?.then_some(at);
            }
            Self::DragHit => {
                move_nearest(
                    question.sequence.iter_mut().map(|hit| &mut hit.at).collect(),
                    read(value)?,
                );
            }
            Self::DragShot => {
                let shots = [&mut question.trigger, &mut question.gas].into_iter();
                move_nearest(shots.chain(&mut question.second_gas).collect(), read(value)?);
            }
            Self::LandAt => {
                let [east, north]: [f64; 2] = read(value)?;
                // Not `-north`, which would be saved as −0.
                question.field = [east, 0.0 - north];
            }
            Self::TryStrength => try_strength(question, read(value)?, scenario)?,
            Self::TryStrengthAndSpacing => {
                let [strength, spacing]: [f64; 2] = read(value)?;
                try_strength(question, strength, scenario)?;
                question.spacing = spacing;
            }
            Self::AtItsBest(weapon, aircraft) => {
                let pair = Question { weapon, aircraft, ..question.clone() };
                let answer = answer(&Inputs::new(scenario)?, &pair)?;
                *question = answer.at_its_best(answer.weapon, &answer.aircraft);
            }
        }
        Ok(())
    }
}

fn move_nearest(times: Vec<&mut f64>, to: f64) {
    let nearest = times.into_iter().min_by(|a, b| (**a - to).abs().total_cmp(&(**b - to).abs()));
    if let Some(time) = nearest {
        *time = to.min(MAX_SECONDS);
    }
}

/// Tweaks the weapon if its strength is a number of its own, and otherwise changes how it is fired.
fn try_strength(question: &mut Question, strength: f64, scenario: &mut Scenario) -> Result<()> {
    let strength = strength as u8;
    let answer = answer(&Inputs::new(scenario)?, question)?;
    if let Some(path) = strength_path(&answer) {
        return scenario.set(&path, strength);
    }
    let refusal =
        || Problem::new(format!("No setting gives this weapon a strength of {strength}."));
    question.deliver(*answer.deliveries().get(&strength).ok_or_else(refusal)?);
    Ok(())
}
