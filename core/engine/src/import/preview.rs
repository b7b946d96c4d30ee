//! What an import or a write-back would do, to be shown before it is done.

use core::fmt;

use crate::prelude::*;
use crate::present::words::{counted, listed, some_of};
use crate::scenario::Scenario;
use crate::values::Field;

/// Everything that is wrong with a file, in the file's order.
pub type Problems = Vec<Problem>;

/// What an import would do, for the user to accept.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// With the whole import applied. It has been checked.
    pub scenario: Scenario,
    pub report: Report,
}

/// An import's changes in words.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    pub changes: Vec<Change>,
    /// How many of the file's entries make no difference.
    pub unchanged: usize,
    /// What the user's own items take from the game's, as the file does not say it.
    pub inheritances: Vec<Inheritance>,
    /// What was left out, and why.
    pub notes: Vec<String>,
}

/// One item that is changed or added.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Change {
    pub name: String,
    pub is_new: bool,
    /// For an item that is new or made anew, the name of the one that it copies.
    pub based_on: Option<String>,
    pub differences: Vec<Difference>,
}

/// One value, before and after.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    pub label: String,
    pub before: String,
    pub after: String,
}

/// Items that take the same values from the same base.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Inheritance {
    pub items: Vec<String>,
    pub base: String,
    pub values: Vec<Inherited>,
}

/// A value that a new item takes from its base, as the file does not give it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Inherited {
    pub label: String,
    pub value: String,
}

impl Inheritance {
    /// As in "Pea rifle takes from Light Rail Gun".
    pub fn heading(&self) -> String {
        let items = some_of(self.items.iter().map(String::as_str));
        let verb = if self.items.len() == 1 { "takes" } else { "take" };
        format!("{items} {verb} from {}", self.base)
    }
}

impl fmt::Display for Inheritance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values: Vec<_> =
            self.values.iter().map(|it| format!("{} {}", it.label, it.value)).collect();
        write!(f, "{}: {}.", self.heading(), values.join(", "))
    }
}

impl Inherited {
    pub fn of(field: &Field, value: &Value) -> Self {
        let sign = if field.unit == "%" { "%" } else { "" };
        Self { label: field.label.clone().into(), value: field.show(value) + sign }
    }
}

impl Change {
    pub fn edit(name: String, differences: Vec<Difference>) -> Self {
        Self { name, is_new: false, based_on: None, differences }
    }

    /// Item, value, before and after. A new item first says what it is based on.
    pub fn lines(&self) -> impl Iterator<Item = [String; 4]> {
        let label = if self.is_new { "New, based on" } else { "Now based on" };
        let origin = self.based_on.as_ref().map(|base| [label.into(), String::new(), base.clone()]);
        let values = self
            .differences
            .iter()
            .map(|it| [it.label.clone(), it.before.clone(), it.after.clone()]);
        origin
            .into_iter()
            .chain(values)
            .map(|[label, before, after]| [self.name.clone(), label, before, after])
    }

    pub fn copy_of(self, base: String) -> Self {
        Self { is_new: true, based_on: Some(base), ..self }
    }
}

impl Difference {
    pub fn of(field: &Field, before: &Value, after: &Value) -> Self {
        Self {
            label: field.label.clone().into(),
            before: field.show(before),
            after: field.show(after),
        }
    }
}

impl Report {
    /// As in "2 changed, 1 new and 101 unchanged."
    pub fn summary(&self) -> String {
        if self.changes.is_empty() {
            return format!("No differences in {}.", counted(self.unchanged, "entry", "entries"));
        }
        let new = self.changes.iter().filter(|change| change.is_new).count();
        let counts =
            [(self.changes.len() - new, "changed"), (new, "new"), (self.unchanged, "unchanged")];
        let parts = counts.iter().filter(|(count, _)| *count > 0);
        listed(parts.map(|(count, word)| counted(count, word, word))) + "."
    }

    pub(crate) fn inherit(&mut self, item: &str, base: &str, values: Vec<Inherited>) {
        let alike = self.inheritances.iter_mut().find(|it| it.base == base && it.values == values);
        match alike {
            Some(inheritance) => inheritance.items.push(item.into()),
            None if values.is_empty() => {}
            None => self.inheritances.push(Inheritance {
                items: vec![item.into()],
                base: base.into(),
                values,
            }),
        }
    }

    pub fn record(&mut self, change: Change) {
        if change.differences.is_empty() && change.based_on.is_none() {
            self.unchanged += 1;
        } else {
            self.changes.push(change);
        }
    }
}
