//! Taking the map's units into a question, and giving them what the question has.

use super::Calculation;
use crate::prelude::*;
use crate::problem::read;
use crate::scenario::Scenario;
use crate::values::Inputs;

/// The part that a unit has in a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Where there are several loadouts, the one that is on show.
    Attacker,
    Target,
}

/// A role that a unit of the map is of the kind to have.
#[derive(Clone, Debug, PartialEq)]
pub struct Casting {
    pub role: Role,
    /// As in "loadout A".
    pub name: String,
    /// Whether the question has just what the unit has, or why it cannot.
    pub is_same: Result<bool>,
}

/// A [`Query`](super::Query)'s dealings with units, whatever its type.
pub(super) struct Transfers {
    pub about: fn(&Inputs) -> Option<Value>,
    role_name: fn(&Value, Role) -> Result<String>,
    /// The question with the unit in the role, if it is of the kind.
    take: fn(&Value, Role, &Inputs, &str) -> Result<Option<Value>>,
    give: fn(&Value, Role, &mut Scenario, &str) -> Result<()>,
}

impl Transfers {
    pub const fn of<Q: super::Query>() -> Self {
        Self {
            about: |inputs| Q::about(inputs).map(|question| json!(question)),
            role_name: |json, role| Ok(read::<Q>(json)?.role_name(role)),
            take: |json, role, inputs, unit| {
                let mut question: Q = read(json)?;
                Ok(question.take(role, inputs, unit)?.then(|| json!(question)))
            },
            give: |json, role, scenario, unit| read::<Q>(json)?.give(role, scenario, unit),
        }
    }
}

impl Calculation {
    /// The roles that a unit of the map could have, the attacker's first.
    pub fn castings(&self, inputs: &Inputs, unit: &str) -> Vec<Casting> {
        let transfers = &self.calculator.transfers;
        let casting = |role| {
            let taken = (transfers.take)(&self.question, role, inputs, unit).transpose()?;
            let name = (transfers.role_name)(&self.question, role).ok()?;
            Some(Casting { role, name, is_same: taken.map(|taken| taken == self.question) })
        };
        [Role::Attacker, Role::Target].into_iter().filter_map(casting).collect()
    }

    /// The question with a unit of the map in a role.
    pub(super) fn taking(&self, role: Role, scenario: &Scenario, unit: &str) -> Result<Value> {
        let take = self.calculator.transfers.take;
        let taken = take(&self.question, role, &Inputs::new(scenario)?, unit)?;
        taken.ok_or_else(wrong_kind)
    }

    pub(super) fn give(&self, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
        self.keep_question(scenario);
        (self.calculator.transfers.give)(&self.question, role, scenario, unit)
    }
}

/// The refusal for a unit that cannot have a role.
pub fn wrong_kind() -> Problem {
    Problem::new("These two are not the same kind of unit.")
}
