//! Items of the user's own, cloned from the catalogue's.

use super::{Rows, Table, pointer};
use crate::prelude::*;
use crate::present::words::with_article;
use crate::problem::{Within, ensure};
use crate::scenario::{Scenario, is_default};

const MAX_NAME_LENGTH: usize = 60;

/// An item of the user's own: a copy of one of the game's, under a new name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Custom {
    /// Also its id.
    pub name: String,
    /// A table and an item of the game's catalogue, as in `fitments.lf beam`.
    pub from: String,
    /// By field key.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changes: BTreeMap<String, Value>,
}

impl Custom {
    /// Its table, and the item that it copies.
    pub fn source(&self) -> (&str, &str) {
        self.from.split_once('.').unwrap_or((&self.from, ""))
    }

    pub fn is(&self, table: &Table, item: &str) -> bool {
        self.name == item && self.source().0 == table.name
    }

    pub(super) fn row(&self, scenario: &Scenario) -> Result<Value> {
        let (table, item) = self.source();
        let table = scenario.catalogue.table(table).within("from")?;
        ensure!(table.rows == Rows::Items, "from", "A {} cannot be cloned.", table.noun);
        let mut row = scenario.catalogue_row(table, item).within("from")?.clone();
        for (key, value) in &self.changes {
            let field = table.field(key).ok_or_else(|| table.unknown_field(key));
            let value = field
                .and_then(|field| field.accept(value))
                .within(format_args!("changes.{key}"))?;
            pointer::set(&mut row, key, &value);
        }
        pointer::set(&mut row, "name", &json!(self.name));
        pointer::set(&mut row, "our_name", &Value::Null);
        Ok(row)
    }

    /// `is_taken` says whether another custom item of its table has its name.
    pub(super) fn checked_row(&self, scenario: &Scenario, is_taken: bool) -> Result<Value> {
        let name = &self.name;
        ensure!(!name.trim().is_empty(), "name", "A new item needs a name.");
        ensure!(
            name.chars().count() <= MAX_NAME_LENGTH,
            "name",
            "A name may have {MAX_NAME_LENGTH} characters at most."
        );
        let row = self.row(scenario)?;
        let table = scenario.catalogue.table(self.source().0)?;
        let is_free = !is_taken && scenario.catalogue.rows(table).get(name).is_none();
        if is_free { Ok(row) } else { Err(name_taken(table, name)) }
    }
}

fn name_taken(table: &Table, name: &str) -> Problem {
    Problem::at("name", format!("There already is {} called “{name}”.", with_article(&table.noun)))
}

impl Scenario {
    /// Adds a copy of an item as it stands now, tweaks included.
    pub fn clone_item(&mut self, table: &Table, item: &str, name: &str) -> Result<()> {
        let mut custom = match self.custom.iter().find(|custom| custom.is(table, item)) {
            Some(original) => Custom { name: name.into(), ..original.clone() },
            None => Custom {
                name: name.into(),
                from: format!("{}.{item}", table.name),
                changes: BTreeMap::new(),
            },
        };
        let tweaked = self.knobs(table, item)?.into_iter().filter(|knob| knob.is_tweaked());
        custom.changes.extend(tweaked.map(|knob| (knob.field.key.into(), knob.value)));
        custom.checked_row(self, self.custom.iter().any(|other| other.is(table, name)))?;
        self.custom.push(custom);
        Ok(())
    }

    /// Refuses a name for a new item that lists could not tell from another's.
    pub fn check_new_name(&self, table: &Table, name: &str) -> Result<()> {
        let wanted = name.trim().to_lowercase();
        match self.items(table).into_iter().find(|item| item.name.to_lowercase() == wanted) {
            Some(item) => Err(name_taken(table, &item.name)),
            None => Ok(()),
        }
    }

    /// The stem, with a number after it if some custom item has that name.
    pub fn unused_name(&self, stem: &str) -> String {
        let mut names =
            [stem.into()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
        names.find(|name| self.custom.iter().all(|custom| custom.name != *name)).unwrap_or_default()
    }

    /// Deletes a custom item with its tweaks, unless somebody carries it.
    pub fn delete_item(&mut self, table: &Table, item: &str) -> Result<()> {
        let subjects = crate::Sandbox::new(self)?.moment().subjects();
        if let Some(subject) =
            subjects.iter().find(|subject| subject.table == *table && subject.item == item)
        {
            let carriers =
                crate::present::words::some_of(subject.carriers.iter().map(|unit| &*unit.name));
            return Err(Problem::new(format!("“{item}” is still in use by {carriers}.")));
        }
        ensure!(
            !mentions(&self.calculator, item),
            "",
            "“{item}” is still in use in the calculator."
        );
        self.tweaks.retain(|path| !path.is_in(table, item));
        self.custom.retain(|custom| !custom.is(table, item));
        Ok(())
    }
}

fn mentions(json: &Value, item: &str) -> bool {
    match json {
        Value::Array(list) => list.iter().any(|part| mentions(part, item)),
        Value::Object(map) => map.values().any(|part| mentions(part, item)),
        other => other == item,
    }
}
