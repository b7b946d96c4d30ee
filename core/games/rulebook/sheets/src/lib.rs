//! A designer's own sheets as a game that can be played, and back.
//!
//! An [`Import`] holds sheets and what the user has said about them. Its [`Review`] has what was
//! found in each, and the scenario that would come of them: a new game with first rules, or the
//! present one with its tables brought up to date. A [`Folder`] is a game kept as plain files.
//!
//! ```
//! use hitsplat_rulebook_sheets::{Import, Source};
//!
//! let cells = hitsplat_sheets::Sheet::read("Name,Damage,Hit\nAxe,2d6,70%\nKnife,1d6+1,95%")?;
//! let import = Import { sources: vec![Source::new("weapons.csv", cells)], ..Import::default() };
//! let game = import.review(None).outcome?;
//! assert!(game.rules.contains("if not chance(weapon.hit): miss"));
//! # Ok::<(), hitsplat_engine::Problem>(())
//! ```

#![forbid(unsafe_code)]

mod changes;
mod export;
mod first;
mod folder;
mod import;
mod naming;
mod update;

pub use changes::{Change, Changes};
pub use export::{export_folder, export_table};
pub use first::{ColumnChoice, Meaning};
pub use folder::{Folder, SCENARIO_FILE, TextFile, refusal};
pub use import::{Import, Outcome, Review, SheetReview, Source, unused_columns};

use hitsplat_rulebook::Sheet;
use hitsplat_sheets::tables::{Origin, Table};
use serde::Deserialize;

fn to_sheet(name: &str, table: Table) -> Sheet {
    let Table { heading, columns, rows, origin } = table;
    Sheet { name: name.into(), heading, columns, rows, origin: serde_json::json!(origin) }
}

fn to_table(sheet: Sheet) -> Table {
    let origin = origin_of(&sheet);
    let heading = if sheet.heading.is_empty() { "Name".into() } else { sheet.heading };
    Table { heading, columns: sheet.columns, rows: sheet.rows, origin }
}

/// A table that was typed in has none, and is written plainly.
fn origin_of(sheet: &Sheet) -> Origin {
    Origin::deserialize(&sheet.origin).unwrap_or_default()
}

fn was_imported(sheet: &Sheet) -> bool {
    !sheet.origin.is_null()
}

fn is_named(sheet: &Sheet, name: &str) -> bool {
    hitsplat_rulebook::name_in_rules(&sheet.name) == hitsplat_rulebook::name_in_rules(name)
}

fn find<'a>(tables: &'a [Sheet], name: &str) -> Option<&'a Sheet> {
    tables.iter().find(|table| is_named(table, name))
}

/// A file of rules with its line ends as the language has them.
fn rules_text(file: &str) -> String {
    file.replace("\r\n", "\n").replace('\r', "\n").trim_end().into()
}

/// As in “a”, “b”, “c” and 12 more.
fn some_quoted<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> String {
    let quoted: Vec<_> = names.into_iter().map(|name| format!("“{}”", name.as_ref())).collect();
    hitsplat_engine::present::words::some_of(quoted.iter().map(String::as_str))
}
