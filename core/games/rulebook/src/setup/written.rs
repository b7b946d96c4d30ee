//! The set-up as JSON has it. Objects keep no order, so the order of tables is written beside them.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, at_most, limit};
use hitsplat_engine::scenario::is_default;
use hitsplat_engine::schedule::MAX_ORDERS;
use serde::de::{Deserializer, Error};

use super::{Bounds, Fighter, Order, SafeZone, Setup};
use crate::limits;
use crate::map::Tile;
use crate::names::name_in_rules;
use crate::sheet::{Sheet, UNITS};

type Rows = BTreeMap<String, BTreeMap<String, Value>>;

#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Written {
    /// The rules: text, or a list of lines.
    #[serde(deserialize_with = "text_or_lines", skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schema", schemars(schema_with = "rules_schema"))]
    rulebook: Vec<String>,
    /// Cells by table, row and column. `units` is required, and needs the column `hp`.
    #[serde(skip_serializing_if = "is_default")]
    tables: BTreeMap<String, Rows>,
    /// The order of tables, rows and columns. Whatever is not listed follows alphabetically.
    #[serde(skip_serializing_if = "is_default")]
    layout: Vec<Layout>,
    #[serde(skip_serializing_if = "is_default")]
    fighters: Vec<Fighter>,
    #[serde(skip_serializing_if = "is_default")]
    obstacles: Vec<Tile>,
    #[serde(skip_serializing_if = "is_default")]
    safe_zones: Vec<SafeZone>,
    #[serde(skip_serializing_if = "is_default")]
    bounds: Option<Bounds>,
    #[serde(skip_serializing_if = "is_default")]
    orders: Vec<Order>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "RulebookLayout"))]
#[serde(default, deny_unknown_fields)]
struct Layout {
    table: String,
    #[serde(skip_serializing_if = "is_default")]
    heading: String,
    #[serde(skip_serializing_if = "is_default")]
    columns: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    rows: Vec<String>,
    /// How the table was read from a file.
    #[serde(skip_serializing_if = "is_default")]
    origin: Value,
}

fn text_or_lines<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let lines = match Value::deserialize(deserializer)? {
        Value::Array(lines) => lines,
        other => vec![other],
    };
    let text = |line| match line {
        Value::String(text) => Ok(text),
        _ => Err(D::Error::custom("The rules are text, or a list of lines of text")),
    };
    lines.into_iter().map(text).collect()
}

#[cfg(feature = "schema")]
fn rules_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
    schemars::json_schema!({ "type": ["string", "array"], "items": { "type": "string" } })
}

impl TryFrom<Written> for Setup {
    type Error = Problem;

    fn try_from(mut written: Written) -> Result<Self> {
        at_most(limits::TABLES, "tables", written.tables.len())?;
        at_most(limits::FIGHTERS, "fighters", written.fighters.len())?;
        at_most(MAX_ORDERS, "orders", written.orders.len())?;
        let mut unlisted: Vec<String> = written.tables.keys().cloned().collect();
        tiny_sort::stable::sort_by_key(&mut unlisted, |name| name_in_rules(name) != UNITS);
        let unlisted = unlisted.into_iter().map(|table| Layout { table, ..Layout::default() });
        let mut setup = Self {
            rules: written.rulebook.join("\n"),
            tables: Vec::new(),
            fighters: written.fighters,
            obstacles: written.obstacles,
            safe_zones: written.safe_zones,
            bounds: written.bounds,
            orders: written.orders,
        };
        for layout in written.layout.into_iter().chain(unlisted) {
            if let Some((name, rows)) = written.tables.remove_entry(&layout.table) {
                setup.tables.push(sheet(layout, rows).within(format_args!("tables.{name}"))?);
                setup.check_size()?;
            }
        }
        Ok(setup)
    }
}

/// Rows may spell one column in different ways, as `AC` and `ac`.
fn sheet(layout: Layout, mut rows: Rows) -> Result<Sheet> {
    let most = grouped(limits::ROWS);
    limit!(rows.len() <= limits::ROWS, "", "A table may have {most} rows at most.");
    let spellings: BTreeSet<&String> = rows.values().flat_map(BTreeMap::keys).collect();
    let mut columns = Vec::new();
    let mut by_key = BTreeMap::new();
    let mut by_spelling = BTreeMap::new();
    for spelling in layout.columns.iter().chain(spellings) {
        let place = *by_key.entry(name_in_rules(spelling)).or_insert_with(|| {
            columns.push(spelling.clone());
            columns.len() - 1
        });
        by_spelling.insert(spelling.clone(), place);
    }
    let most = limits::COLUMNS;
    limit!(columns.len() <= most, "", "A table may have {most} columns at most.");

    let listed: Vec<_> = layout.rows.iter().filter_map(|name| rows.remove_entry(name)).collect();
    let mut ordered = Vec::new();
    for (name, row) in listed.into_iter().chain(rows) {
        let mut cells = vec![Value::Null; columns.len()];
        for (spelling, cell) in row {
            let place = by_spelling[&spelling];
            if !cells[place].is_null() {
                let cause = format!("This row has the column “{}” twice.", columns[place]);
                return Err(Problem::at(format!("{name}.{spelling}"), cause));
            }
            cells[place] = cell;
        }
        ordered.push((name, cells));
    }
    let Layout { table, heading, origin, .. } = layout;
    Ok(Sheet { name: table, heading, columns, rows: ordered, origin })
}

impl From<Setup> for Written {
    fn from(setup: Setup) -> Self {
        let lines = setup.rules.split('\n').filter(|_| !setup.rules.is_empty());
        Self {
            rulebook: lines.map(String::from).collect(),
            layout: setup.tables.iter().map(layout).collect(),
            tables: setup.tables.into_iter().map(rows).collect(),
            fighters: setup.fighters,
            obstacles: setup.obstacles,
            safe_zones: setup.safe_zones,
            bounds: setup.bounds,
            orders: setup.orders,
        }
    }
}

fn layout(sheet: &Sheet) -> Layout {
    let rows: Vec<String> = sheet.rows.iter().map(|row| row.0.clone()).collect();
    Layout {
        table: sheet.name.clone(),
        heading: sheet.heading.clone(),
        columns: sheet.columns.clone(),
        rows: if rows.is_sorted() { Vec::new() } else { rows },
        origin: sheet.origin.clone(),
    }
}

fn rows(sheet: Sheet) -> (String, Rows) {
    let row = |(name, cells): (String, Vec<Value>)| {
        let named = sheet.columns.iter().cloned().zip(cells);
        (name, named.filter(|(_, cell)| !cell.is_null()).collect())
    };
    (sheet.name, sheet.rows.into_iter().map(row).collect())
}
