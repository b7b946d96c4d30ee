//! What is asked of a calculator: reading it from a scenario, answering it, and changing it there.
//!
//! No fight depends on the question, so a tweak may leave a part of it impossible, such as a shield
//! beside a weapon that has become two-handed. The rest is still answered, and the part stays in
//! the scenario, to count again once the tweak is gone.

use serde::de::DeserializeOwned;

use super::saved::{copy_changes, remove_nearest};
use super::units::Transfers;
use super::{Action, Report, Role, wrong_kind};
use crate::prelude::*;
use crate::problem::read;
use crate::scenario::Scenario;
use crate::values::{Inputs, pointer};

/// Past this many impossible parts, the whole question is left out.
const MOST_LEFT_OUT: usize = 64;

/// What a game's calculator is asked. It is saved as the scenario's `calculator`, and must be
/// readable from `{}`.
pub trait Query: Default + Serialize + DeserializeOwned {
    /// Edits that are more than putting values in their places. `()` if there are none.
    type Command: Serialize + DeserializeOwned;

    /// The keys that only choose what is on show. A pinned baseline follows the question in them.
    const VIEW_KEYS: &[&str] = &[];

    /// The places that hold gear, with `*` for each position in a list, as in `loadouts.*.gear`.
    /// After a change there, each figure shows what it was before.
    const GEAR: &[&str] = &[];

    /// A problem's path names the part of the question that is at fault.
    fn report(&self, inputs: &Inputs) -> Result<Report>;

    /// Changes the question, or the rest of the scenario. `value` is the control's.
    fn run(&mut self, _: Self::Command, _value: &Value, _: &mut Scenario) -> Result<()> {
        Ok(())
    }

    /// After any edit, makes the changes that follow from it, such as to values that are shared.
    fn follow_edit(&mut self, _before: &Self) {}

    /// The question as a scenario of its own, for [`Action::Watch`].
    fn fight(&self, _: &Scenario) -> Result<Scenario> {
        Err(Problem::new("This question cannot be played as a fight."))
    }

    /// The question about the map's own units, which is asked until the scenario saves another.
    fn about(_: &Inputs) -> Option<Self> {
        None
    }

    /// As in "loadout A".
    fn role_name(&self, role: Role) -> String {
        match role {
            Role::Attacker => "the attacker".into(),
            Role::Target => "the target".into(),
        }
    }

    /// Copies a unit of the map into a role, and returns whether it is of the kind to have it.
    fn take(&mut self, _: Role, _: &Inputs, _unit: &str) -> Result<bool> {
        Ok(false)
    }

    /// The reverse of [`take`](Self::take). The unit keeps its name, its side and its place.
    fn give(&self, _: Role, _: &mut Scenario, _unit: &str) -> Result<()> {
        Err(wrong_kind())
    }
}

/// A game's calculator, whatever the type of its question. A game exports it apart from its
/// [`Game`](crate::game::Game), so that a program which only plays fights need not hold it.
pub struct Calculator {
    pub(super) view_keys: &'static [&'static str],
    gear: &'static [&'static str],
    default_question: fn() -> Value,
    pub(super) transfers: Transfers,
    /// With the question in full.
    report: fn(&Value, &Inputs) -> Result<(Value, Report)>,
    /// Given the question before and after its values were put in their places.
    run: fn([&Value; 2], Option<&Value>, &Value, &mut Scenario) -> Result<Value>,
    fight: fn(&Value, &Scenario) -> Result<Scenario>,
    variant: fn(&Scenario) -> Option<&'static Calculator>,
}

impl PartialEq for Calculator {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}

impl Calculator {
    pub const fn of<Q: Query>() -> Self {
        Self {
            view_keys: Q::VIEW_KEYS,
            gear: Q::GEAR,
            default_question: || json!(Q::default()),
            transfers: Transfers::of::<Q>(),
            report: |json, inputs| {
                let question: Q = read(json)?;
                Ok((json!(question), question.report(inputs)?))
            },
            run: |[before, json], command, value, scenario| {
                let mut question: Q = read(json)?;
                if let Some(command) = command {
                    question.run(read(command)?, value, scenario)?;
                }
                question.follow_edit(&read(before)?);
                Ok(json!(question))
            },
            fight: |json, scenario| read::<Q>(json)?.fight(scenario),
            variant: |_| None,
        }
    }

    /// For a game in which some scenarios ask another kind of question, which `variant` answers.
    pub const fn or(self, variant: fn(&Scenario) -> Option<&'static Calculator>) -> Self {
        Self { variant, ..self }
    }

    /// Answers the scenario's question. Fails only if the tweaks leave none that can be answered.
    pub fn answer(&'static self, scenario: &Scenario) -> Result<Calculation> {
        self.answer_with(&Inputs::new(scenario)?, &scenario.calculator)
    }

    /// As [`answer`](Self::answer), for a caller that has the inputs already.
    pub fn answer_with(&'static self, inputs: &Inputs, question: &Value) -> Result<Calculation> {
        if let Some(variant) = (self.variant)(&inputs.scenario) {
            return variant.answer_with(inputs, question);
        }
        let mut json = question.clone();
        if json.is_null() {
            let about_the_map = (self.transfers.about)(inputs).map(|it| (self.report)(&it, inputs));
            if let Some(Ok((question, report))) = about_the_map {
                return Ok(Calculation {
                    calculator: self,
                    question,
                    report,
                    left_out: Vec::new(),
                });
            }
            json = (self.default_question)();
        }
        let mut left_out: Vec<Problem> = Vec::new();
        loop {
            let problem = match (self.report)(&json, inputs) {
                Ok((question, report)) => {
                    return Ok(Calculation { calculator: self, question, report, left_out });
                }
                Err(problem) if json == json!({}) => return Err(problem),
                Err(problem) => problem,
            };
            let place = if left_out.len() < MOST_LEFT_OUT { &*problem.path } else { "" };
            let path = remove_nearest(&mut json, place).unwrap_or_else(|| {
                json = json!({});
                String::new()
            });
            left_out.push(Problem::at(path, problem.cause).of_kind(problem.kind));
        }
    }
}

/// A scenario's question, answered.
#[derive(Clone)]
pub struct Calculation {
    pub(super) calculator: &'static Calculator,
    /// As it was answered: with the usual values in place of those that are `left_out`.
    pub question: Value,
    pub report: Report,
    /// Why each impossible part is so, with the path of that part.
    pub left_out: Vec<Problem>,
}

impl Calculation {
    /// Does what a control does, to the scenario that was answered. Of the saved question, only what
    /// the action touches is changed. [`Action::Watch`] replaces the whole scenario.
    pub fn apply(&self, scenario: &mut Scenario, action: &Action, value: &Value) -> Result<()> {
        let mut revised = self.question.clone();
        let mut command = None;
        match action {
            Action::Write(place) => pointer::set(&mut revised, place, value),
            Action::Set(values) => {
                values.iter().for_each(|(place, value)| pointer::set(&mut revised, place, value));
            }
            Action::Command(json) => command = Some(json),
            Action::Take(role) => {
                revised = self.taking(*role, scenario, &read::<String>(value)?)?
            }
            Action::Give(role) => return self.give(*role, scenario, &read::<String>(value)?),
            Action::Watch(_) => {
                self.keep_question(scenario);
                *scenario = (self.calculator.fight)(&revised, scenario)?;
                return Ok(());
            }
        }
        let revised = (self.calculator.run)([&self.question, &revised], command, value, scenario)?;
        scenario.note_change_of_gear(self.calculator.gear, &self.question, &revised);
        copy_changes(&self.question, &revised, &mut scenario.calculator);
        Ok(())
    }

    /// Saves a question that is still the map's own, which would otherwise change with the map.
    pub(super) fn keep_question(&self, scenario: &mut Scenario) {
        if scenario.calculator.is_null() {
            scenario.calculator = self.question.clone();
        }
    }

    /// Refuses an edit after which more would be left out than before.
    pub fn allows(&self, edited: &Self) -> Result<()> {
        let is_new = |after: &&Problem| self.left_out.iter().all(|it| it.path != after.path);
        edited.left_out.iter().find(is_new).cloned().map_or(Ok(()), Err)
    }
}
