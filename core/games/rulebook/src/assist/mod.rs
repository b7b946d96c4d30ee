//! What an editor of the rules needs. All of it works on any text, however wrong.

mod complete;
mod highlight;

use hitsplat_engine::prelude::*;

use crate::compile::compile;
use crate::compile::mentions::Named;
use crate::mistake::Mistake;
use crate::setup::Setup;
pub use complete::{Completion, Completions, completions};
pub use highlight::{Highlight, HighlightKind, highlights};

/// All that would be wrong with the set-up's rules and tables, if `text` were its rules.
pub fn mistakes(setup: &Setup, text: &str) -> Vec<Mistake> {
    compile(setup, text, &BTreeMap::new()).mistakes
}

/// The columns that neither the rules nor any formula mention, each with its table.
pub fn unused_columns(setup: &Setup) -> Vec<(String, String)> {
    let compiled = compile(setup, &setup.rules, &BTreeMap::new());
    let program = &compiled.program;
    let mut used = compiled.mentions.used();
    let hp = program.tables[program.units].column(crate::sheet::HP);
    used.extend(hp.map(|column| Named::Column { table: program.units, column }));
    let mut unused = Vec::new();
    for (table, sheet) in setup.tables.iter().enumerate() {
        let is_used = |column| {
            compiled.mentions.picked_in_play.contains(&table)
                || used.contains(&Named::Column { table, column })
        };
        let columns = sheet.columns.iter().enumerate().filter(|(column, _)| !is_used(*column));
        unused.extend(columns.map(|(_, name)| (sheet.name.clone(), name.clone())));
    }
    unused
}
