//! What differs between a scenario and its baseline.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::listed;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Field, Table};

use crate::rank::item_name;
use crate::{Edit, Number, Roster};

/// One value, before a patch and after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub path: String,
    /// The name of the item or unit that has it.
    pub owner: String,
    pub field: Field,
    pub before: Value,
    pub after: Value,
}

impl Change {
    pub(crate) fn of(scenario: &Scenario, number: &Number, before: Value, after: Value) -> Self {
        let Number { owner, knob } = number.clone();
        // A panel may dress up the name of an item that is carried. Here it is as in its table.
        let is_an_item = !knob.item.is_empty() && !knob.table.describes_units();
        let owner = if is_an_item { scenario.item(&knob.table, &knob.item).name } else { owner };
        Self { path: knob.path, owner, field: knob.field, before, after }
    }

    pub fn label(&self) -> String {
        format!("{}: {}", self.owner, self.field.label)
    }

    /// Before and after, as the field shows them.
    pub fn shown(&self) -> [String; 2] {
        [&self.before, &self.after].map(|value| self.field.show(value))
    }

    /// As [`apply_all`](Self::apply_all), and sees to it that the patch report is about these. The usual
    /// baseline would count all that makes the user's own items what they are.
    pub fn accept_all(changes: &[Self], scenario: &mut Scenario) -> Result<()> {
        let has_own_items = scenario.custom.iter().any(|custom| !custom.changes.is_empty());
        if has_own_items && !scenario.has_pinned_baseline() {
            scenario.pin_baseline();
        }
        Self::apply_all(changes.iter(), scenario)
    }

    /// Sets these values and no other, or leaves the scenario as it is.
    pub fn apply_all<'a>(
        changes: impl Iterator<Item = &'a Self>,
        scenario: &mut Scenario,
    ) -> Result<()> {
        let edits: Vec<_> =
            changes.map(|it| Edit::Set(it.path.clone(), it.after.clone())).collect();
        scenario.tweaks = Edit::apply_all(&edits, scenario)?.tweaks;
        Ok(())
    }
}

/// A scenario and its baseline.
pub(super) struct Versions<'a> {
    pub before: &'a Scenario,
    pub after: &'a Scenario,
    pub roster: &'a Roster,
}

impl Versions<'_> {
    /// The values that both have, and in which they differ.
    pub fn changes(&self) -> Vec<Change> {
        let mut paths = BTreeSet::new();
        for scenario in [self.before, self.after] {
            paths.extend(scenario.tweaks.keys().cloned());
            for custom in &scenario.custom {
                let Ok(table) = scenario.catalogue.table(custom.source().0) else { continue };
                paths.extend(custom.changes.keys().map(|key| table.path(&custom.name, key)));
            }
        }
        for table in self.edited_tables() {
            for item in self.after.item_ids(table).chain([""]) {
                paths.extend(table.fields.iter().map(|field| table.path(item, &field.key)));
            }
        }
        let change = |path: String| {
            let [before, after] = [self.before, self.after].map(|it| it.knob(&path).ok());
            let (before, after) = before.zip(after).filter(|(old, new)| old.value != new.value)?;
            let number = self.roster.number(self.after, &path).ok()?;
            Some(Change::of(self.after, &number, before.value, after.value))
        };
        let mut changes: Vec<_> = paths.into_iter().filter_map(change).collect();
        tiny_sort::stable::sort_by(&mut changes, |a, b| a.owner.cmp(&b.owner));
        changes
    }

    /// In a game whose tables are in the scenario, a cell can change without a tweak.
    fn edited_tables(&self) -> impl Iterator<Item = &Table> {
        let [before, after] = [self.before, self.after].map(|it| &*it.catalogue);
        let tables = after.item_tables().filter(move |_| !core::ptr::eq(before, after));
        tables.filter(move |table| before.rows(table) != after.rows(table))
    }

    /// A sentence for each difference that is not in a value.
    pub fn other_differences(&self) -> Vec<String> {
        let mut sentences = self.changes_of_fit();
        for (one, other, verb) in
            [(self.after, self.before, "Added"), (self.before, self.after, "Removed")]
        {
            let only_in_one = one.catalogue.item_tables().flat_map(|table| {
                let others: BTreeSet<_> = other.item_ids(table).collect();
                let own = one.item_ids(table).filter(move |id| !others.contains(id));
                own.map(|id| one.item(table, id).name)
            });
            let names = listed(only_in_one);
            sentences.extend((!names.is_empty()).then(|| format!("{verb}: {names}.")));
        }
        let [before, after] = [self.before, self.after].map(|it| &it.setup);
        let keys: BTreeSet<_> = before.keys().chain(after.keys()).collect();
        let keys = listed(keys.into_iter().filter(|key| before.get(*key) != after.get(*key)));
        if !keys.is_empty() {
            sentences
                .push(format!("These parts of the set-up differ: {}.", keys.replace('_', " ")));
        }
        if (&self.before.goal, self.before.limit) != (&self.after.goal, self.after.limit) {
            sentences.push("The goal or the time limit differs.".into());
        }
        sentences
    }

    fn changes_of_fit(&self) -> Vec<String> {
        if self.before.setup == self.after.setup {
            return Vec::new();
        }
        let mut sentences = Vec::new();
        for unit in &self.roster.units {
            for (old, new) in unit.slots(self.before).iter().zip(unit.slots(self.after)) {
                if old.item != new.item {
                    let was = item_name(self.before, old, old.item.as_deref());
                    let is = item_name(self.after, &new, new.item.as_deref());
                    sentences.push(format!("{}, {}: {was} → {is}.", unit.name, new.label));
                }
            }
        }
        sentences
    }
}
