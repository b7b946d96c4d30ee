//! `calculate`: a game's calculator, with the page's figures.

use anyhow::{Context, Result, ensure};
use clap::Args;
use hitsplat_engine::Problem;
use hitsplat_engine::report::{Cell, Report, Section, Table};
use hitsplat_engine::scenario::json;
use hitsplat_engine::scenario::names::without_controls;
use hitsplat_lab::Rows;
use serde_json::{Map, Value, json};

use crate::input::Source;
use crate::output::{Output, table};

#[derive(Args)]
pub struct Calculate {
    /// Keys that replace those of the scenario's question, as in '{"distance": 5}'
    #[arg(long, value_name = "JSON", value_parser = object)]
    question: Option<Map<String, Value>>,
    /// Print only the table with this id [default with --csv: the first of the results]
    #[arg(long, value_name = "ID", conflicts_with = "json")]
    only: Option<String>,
    #[command(flatten)]
    source: Source,
}

fn object(text: &str) -> Result<Map<String, Value>> {
    Ok(hitsplat_engine::problem::read(&json::parse(text)?)?)
}

impl Calculate {
    pub fn run(self, wants_csv: bool) -> Result<Output> {
        let mut scenario = self.source.load()?;
        if let Some(keys) = self.question {
            if scenario.calculator.is_null() {
                scenario.calculator = hitsplat_core::calculate(&scenario)?.question;
            }
            let mut question = scenario.calculator.as_object().cloned().unwrap_or_default();
            question.extend(keys);
            scenario.calculator = question.into();
        }
        let calculation = hitsplat_core::calculate(&scenario)?;
        let report = &calculation.report;
        let chosen = self.only.map(|id| find_table(report, &id)).transpose().context("--only")?;
        let exported = chosen.or_else(|| report.results.iter().find_map(Section::table));
        ensure!(exported.is_some() || !wants_csv, "--csv: This answer has no table. Try --json.");
        Ok(Output {
            text: chosen.map_or_else(|| text(report), |it| table(&shown_rows(it))),
            json: calculation.to_json(),
            rows: exported.map(Table::to_rows).unwrap_or_default(),
            failed: false,
        })
    }
}

fn find_table<'a>(report: &'a Report, id: &str) -> Result<&'a Table, Problem> {
    let known = report.sections().filter(|it| it.table().is_some()).map(|it| &it.id);
    report.table(id).ok_or_else(|| Problem::unknown("table", id, known))
}

/// The verdict, then each section that has a table or a note.
fn text(report: &Report) -> String {
    let line = |text: &str| text.lines().map(|it| without_controls(it) + "\n").collect::<String>();
    let mut text = line(&report.verdict.to_string());
    text.extend(report.notes().map(|(_, note)| line(note)));
    for section in report.sections() {
        let mut body = section.table().map(|it| table(&shown_rows(it))).unwrap_or_default();
        body.extend(section.notes().map(|(_, note)| line(note)));
        if !body.is_empty() {
            text += &format!("\n{}{body}", line(&format!("{} ({})", section.title, section.id)));
        }
    }
    text
}

/// With its figures as the page rounds them.
fn shown_rows(table: &Table) -> Rows {
    let shown = |cell: &Cell| match cell.changed_from() {
        Some(baseline) => json!(format!("{} (was {})", cell.figure.text, baseline.text)),
        None => json!(cell.figure.text),
    };
    let headings = table.columns.iter().map(|column| json!(column.full_label()));
    let mut rows = vec![[json!(table.heading)].into_iter().chain(headings).collect()];
    for row in &table.rows {
        let note = row.note.as_ref().map(|note| format!(", {note}")).unwrap_or_default();
        let label = json!(row.label.clone() + &note);
        rows.push([label].into_iter().chain(row.cells.iter().map(shown)).collect());
    }
    rows
}
