//! What a study does not play, each with the reason.

use hitsplat_engine::edit::Slot;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::some_of;
use hitsplat_engine::scenario::Scenario;

use super::{Member, Rows};

#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut {
    pub name: String,
    /// A sentence.
    pub reason: String,
    /// The user made it, and so is likely to miss it.
    pub is_custom: bool,
}

impl LeftOut {
    pub(super) fn new(name: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { name: name.into(), reason: reason.into(), is_custom: false }
    }

    /// As in "Of your own items, A and B are left out", if any is.
    pub(super) fn of_custom(all: &[Self]) -> Option<String> {
        let names: Vec<_> = all.iter().filter(|it| it.is_custom).map(|it| &*it.name).collect();
        let verb = if names.len() == 1 { "is" } else { "are" };
        (!names.is_empty())
            .then(|| format!("Of your own items, {} {verb} left out", some_of(names.into_iter())))
    }

    pub fn rows(all: &[Self]) -> Rows {
        [vec![json!("Name"), json!("Why")]]
            .into_iter()
            .chain(all.iter().map(|it| it.row(2)))
            .collect()
    }

    /// A row of a report's table, whose first column is the name and whose last is the reason.
    pub(super) fn row(&self, columns: usize) -> Vec<Value> {
        let mut row = vec![Value::Null; columns];
        row[0] = json!(self.name);
        row[columns - 1] = json!(self.reason);
        row
    }
}

/// An item's table and id.
pub(super) type ItemKey = (String, String);

impl Member {
    /// Every item of the slot's table that cannot go there, after every such item of the user's.
    pub(super) fn misfits(
        &self,
        scenario: &Scenario,
        index: usize,
        slot: &Slot,
    ) -> Vec<(ItemKey, LeftOut)> {
        let Ok(table) = scenario.catalogue.table(&slot.table) else { return Vec::new() };
        let reasons = scenario.game.editor.misfits(scenario, &self.id, index);
        let elsewhere = format!("It does not go in the slot “{}” of {}.", slot.label, self.name);
        let fitting: BTreeSet<_> = slot.options.iter().chain(&slot.item).collect();
        let of_other_tables = scenario.custom.iter().filter(|it| it.source().0 != slot.table);
        let mut misfits: Vec<_> = of_other_tables
            .map(|custom| {
                let left_out =
                    LeftOut { is_custom: true, ..LeftOut::new(&custom.name, &elsewhere) };
                ((custom.source().0.into(), custom.name.clone()), left_out)
            })
            .collect();
        for item in scenario.items(table).into_iter().filter(|item| !fitting.contains(&item.id)) {
            let reason = reasons.get(&item.id).unwrap_or(&elsewhere).clone();
            let left_out = LeftOut { name: item.name, reason, is_custom: item.custom };
            misfits.push(((slot.table.clone().into(), item.id), left_out));
        }
        misfits
    }
}
