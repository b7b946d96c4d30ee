//! A table with the scenario's tweaks and its own items, as CSV.

use hitsplat_engine::csv;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{NONE, Rows, Table};

use super::{Role, cells};

pub fn export(scenario: &Scenario, table: &Table) -> Result<String> {
    let mut rows = vec![Role::exported(table).iter().map(|role| role.heading(table)).collect()];
    if table.rows == Rows::Settings {
        for knob in scenario.knobs(table, "")? {
            let field = knob.field;
            let value = cells::write(&field, &knob.value);
            rows.push(vec![field.key.into(), field.label.into(), value, field.unit.into()]);
        }
    } else {
        for item in scenario.item_ids(table) {
            rows.push(row(scenario, table, item)?);
        }
    }
    Ok(csv::write(&rows))
}

fn row(scenario: &Scenario, table: &Table, item: &str) -> Result<Vec<String>> {
    let custom = scenario.custom.iter().find(|custom| custom.is(table, item));
    let base = custom.map(|custom| custom.source().1);
    let inherited = base.map(|base| scenario.knobs(table, base)).transpose()?.unwrap_or_default();

    let mut row = vec![item.into(), scenario.item(table, item).name];
    if table.rows == Rows::Items {
        row.push(base.unwrap_or_default().into());
    }
    for (index, knob) in scenario.knobs(table, item)?.iter().enumerate() {
        // Beside a "Based on", an empty cell would mean "as in that item".
        let has_lost_it = !knob.is_present()
            && inherited.get(index).is_some_and(|base| !base.game_value.is_null());
        row.push(if has_lost_it { NONE.into() } else { cells::write(&knob.field, &knob.value) });
    }
    if Role::of_kind(table) == Some(Role::Kind) {
        row.push(scenario.kind_of(table, item).unwrap_or_default().into());
    }
    Ok(row)
}
