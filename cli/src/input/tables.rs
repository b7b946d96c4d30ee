//! A designer's own sheets, for `import` and `--with` alike.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use hitsplat_engine::Scenario;
use hitsplat_engine::present::words::counted;
use hitsplat_engine::problem::{Gathered, Problem, read};
use hitsplat_engine::scenario::names::without_controls;
use hitsplat_lab::Rows;
use hitsplat_rulebook_sheets::{
    Change, Import, Outcome, SheetReview, Source, refusal, unused_columns,
};
use hitsplat_sheets::Sheet;
use hitsplat_sheets::tables::{is_workbook, read_workbook};
use serde_json::json;

use super::folder::has_extension;
use super::{SheetOptions, bytes, decoded, short, text};
use crate::output::{Output, table};

/// Whether only Your game could read a file of this name.
pub fn is_for_own_game(name: &str) -> bool {
    has_extension(Path::new(name), &["xlsx", "ods", "rules"])
}

/// The sheet that a file is, or each that a workbook has.
pub fn sources(name: &str) -> Result<Vec<Source>> {
    let bytes = bytes(name)?;
    let sources = if is_workbook(&bytes) {
        let tab = |(tab, cells): (String, _)| {
            Source::new(&format!("{name}/{}", tab.replace(['/', '\\'], " ")), cells)
        };
        read_workbook(&bytes).map(|tabs| tabs.into_iter().map(tab).collect())
    } else {
        Sheet::read(&decoded(&bytes))
            .map(|cells| vec![Source::new(if name == "-" { "" } else { name }, cells)])
    };
    sources.context(short(name))
}

/// Files as a new game, or brought into that one, and a report of it.
pub fn import_files(
    files: &[String],
    options: &SheetOptions,
    into: Option<&Scenario>,
) -> Result<(Scenario, Output)> {
    let mut brought = Import::default();
    for file in files {
        if has_extension(Path::new(file), &["rules"]) {
            brought.rules = Some(text(file)?);
        } else {
            brought.sources.extend(sources(file)?);
        }
    }
    import(brought, options, into)
}

pub fn import(
    mut import: Import,
    options: &SheetOptions,
    into: Option<&Scenario>,
) -> Result<(Scenario, Output)> {
    ensure!(options.table.is_none() || import.sources.len() == 1, "--table is for a single sheet.");
    for source in &mut import.sources {
        source.table.clone_from(&options.table);
        source.answers = options.answers();
    }
    for (heading, meaning) in &options.column {
        let meaning =
            read(&json!(meaning.to_lowercase())).with_context(|| format!("--column {heading}"))?;
        import.columns.insert(meaning, Some(heading.clone()));
    }
    let review = import.review(into);
    check_options(&import, &review.sheets, options)?;
    let outcome = review.outcome?;
    let report = report(&import, &review.sheets, &outcome);
    Ok((outcome.scenario, report))
}

/// Refuses what is left to a guess, and an option that nothing in the sheets answers to.
fn check_options(import: &Import, sheets: &[SheetReview], options: &SheetOptions) -> Result<()> {
    let mut problems = Gathered::default();
    let advice = |id: &str, choice: &str| format!("--read \"{id}={choice}\"");
    for (source, sheet) in import.sources.iter().zip(sheets) {
        let findings = sheet.findings.iter();
        problems.extend(
            findings.filter_map(|it| refusal(source.label(), it, &source.answers, &advice)),
        );
    }
    let tables: Vec<_> = sheets.iter().filter_map(|sheet| sheet.table.as_ref().ok()).collect();
    if tables.len() == sheets.len() {
        let ids: Vec<_> =
            sheets.iter().flat_map(|sheet| &sheet.findings).map(|it| &it.id).collect();
        let unasked =
            options.read.iter().filter(|(id, _)| !ids.iter().any(|it| it.eq_ignore_ascii_case(id)));
        problems
            .extend(unasked.map(|(id, _)| Problem::unknown("finding", id, &ids).within("--read")));
        let columns: Vec<_> = tables.iter().flat_map(|table| &table.columns).collect();
        let unknown = options
            .column
            .iter()
            .filter(|(name, _)| tables.iter().all(|it| it.column(name).is_none()));
        problems.extend(
            unknown.map(|(name, _)| Problem::unknown("column", name, &columns).within("--column")),
        );
    }
    Ok(problems.finish()?)
}

fn cell_rows([first, second]: [&str; 2], changes: &[Change]) -> Rows {
    let cells = |Change { table, row, column, before, after }: &Change| {
        [table, row, column, before, after].map(|it| json!(it)).to_vec()
    };
    let headings = ["Table", "Row", "Column", first, second].map(|it| json!(it)).to_vec();
    [headings].into_iter().chain(changes.iter().map(cells)).collect()
}

fn report(import: &Import, sheets: &[SheetReview], outcome: &Outcome) -> Output {
    let mut lines = Vec::new();
    for (source, sheet) in import.sources.iter().zip(sheets) {
        let rows = sheet.table.as_ref().map_or(0, |table| table.rows.len());
        lines.push(format!(
            "{} is “{}”, with {}.",
            source.label(),
            sheet.name,
            counted(rows, "row", "rows")
        ));
        for finding in sheet.findings.iter().filter(|finding| !finding.is_usual) {
            lines.push(format!("  {}", finding.text));
            let ids: Vec<_> = finding.choices.iter().map(|choice| choice.id.as_str()).collect();
            let option = format!("--read \"{}={}\"", finding.id, ids.join("|"));
            lines.extend(finding.outcome().map(|taken| format!("    {taken} ({option})")));
        }
    }
    let mut rows = cell_rows(["Before", "After"], &[]);
    if let Some(changes) = &outcome.changes {
        rows = cell_rows(["Before", "After"], &changes.cells);
        if rows.len() > 1 {
            lines.extend(table(&rows).lines().map(String::from));
        }
        lines.extend(changes.others.iter().cloned().chain([changes.summary()]));
    }
    if !outcome.overruled.is_empty() {
        lines.push("These tweaks stay, and overrule the sheet:".into());
        lines.extend(
            table(&cell_rows(["Sheet", "Tweak"], &outcome.overruled)).lines().map(String::from),
        );
    }
    lines.extend(outcome.notes.iter().cloned());
    let unused = unused_columns(&outcome.scenario);
    for (table, columns) in &unused {
        lines.push(format!(
            "The rules do not use these columns of “{table}” yet: {}.",
            columns.join(", ")
        ));
    }
    let sheet = |sheet: &SheetReview| json!({ "table": sheet.name, "findings": sheet.findings });
    let json = json!({
        "sheets": sheets.iter().map(sheet).collect::<Vec<_>>(),
        "changes": outcome.changes,
        "tweaks": outcome.overruled,
        "notes": outcome.notes,
        "unused": unused.into_iter().collect::<std::collections::BTreeMap<_, _>>(),
    });
    let text = lines.iter().map(|line| without_controls(line) + "\n").collect();
    Output { text, json, rows, failed: false }
}
