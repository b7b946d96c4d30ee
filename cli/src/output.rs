//! One result in three forms: tables for people, and JSON or CSV for programs.

use clap::Args;
use comfy_table::{CellAlignment, Table, presets};
use hitsplat_engine::csv;
use hitsplat_engine::present::words::decimal;
use hitsplat_engine::scenario::names::without_controls;
use hitsplat_lab::Rows;
use serde_json::Value;

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Output")]
pub struct Format {
    /// Print JSON
    #[arg(long, global = true, conflicts_with = "csv")]
    pub json: bool,
    /// Print CSV
    #[arg(long, global = true)]
    pub csv: bool,
}

#[derive(Default)]
pub struct Output {
    /// For people.
    pub text: String,
    /// Where either is empty, the text is already in a form for programs.
    pub json: Value,
    pub rows: Rows,
    pub failed: bool,
}

impl Output {
    pub fn document(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn render(&self, format: Format) -> String {
        if format.json && !self.json.is_null() {
            format!("{:#}\n", self.json)
        } else if format.csv && !self.rows.is_empty() {
            csv::of_json(&self.rows)
        } else {
            self.text.clone()
        }
    }
}

/// Headings first. A column with nothing in it is left out, and figures line up on the right.
pub fn table(rows: &Rows) -> String {
    let cell = |cell: &Value| match cell {
        Value::Null => String::new(),
        Value::String(text) => without_controls(text),
        other => other.as_f64().map_or_else(|| other.to_string(), |number| decimal(number, 4)),
    };
    let body = |column: usize| rows[1..].iter().map(move |row| cell(&row[column]));
    let columns: Vec<_> =
        (0..rows[0].len()).filter(|it| body(*it).any(|text| !text.is_empty())).collect();
    let mut table = Table::new();
    table.load_preset(presets::NOTHING);
    table.add_rows(
        rows.iter().map(|row| columns.iter().map(|it| cell(&row[*it])).collect::<Vec<_>>()),
    );
    for (column, place) in table.column_iter_mut().zip(&columns) {
        column.set_padding((0, 2));
        if body(*place).all(|text| !text.contains(char::is_alphabetic)) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt() + "\n"
}
