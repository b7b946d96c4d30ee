//! A report for programs and spreadsheets: its figures and its inputs, without its layout.

use super::{Action, Block, Calculation, Column, Figure, Report, Section, Table, TextStyle};
use crate::prelude::*;

impl Column {
    /// With its loadout's letter, which the page shows by itself.
    pub fn full_label(&self) -> String {
        match self.loadout {
            Some(_) => format!("{}: {}", self.id, self.label),
            None => self.label.clone(),
        }
    }
}

impl Table {
    /// Headings, then each row with unrounded numbers, for [`csv::of_json`](crate::csv::of_json).
    /// A column that has a baseline is followed by it.
    pub fn to_rows(&self) -> Vec<Vec<Value>> {
        let plain = |figure: &Figure| match figure.value {
            Some(number) if libm::trunc(number) == number && number.abs() < 1e15 => {
                json!(number as i64)
            }
            Some(number) => json!(number),
            None => json!(figure.text),
        };
        let mut headings = vec![json!(self.heading)];
        let mut lines: Vec<_> = self.rows.iter().map(|row| vec![json!(row.label)]).collect();
        for (place, column) in self.columns.iter().enumerate() {
            let cells = self.rows.iter().map(|row| row.cells.get(place));
            let has_baseline = cells.clone().flatten().any(|cell| cell.baseline.is_some());
            headings.push(json!(column.full_label()));
            headings.extend(has_baseline.then(|| json!(column.full_label() + " (baseline)")));
            for (line, cell) in lines.iter_mut().zip(cells) {
                line.push(cell.map_or(Value::Null, |cell| plain(&cell.figure)));
                let baseline = cell.and_then(|cell| cell.baseline.as_ref());
                line.extend(has_baseline.then(|| baseline.map_or(Value::Null, plain)));
            }
        }
        if self.rows.iter().any(|row| row.note.is_some()) {
            headings.push(json!("Note"));
            lines.iter_mut().zip(&self.rows).for_each(|(line, row)| line.push(json!(row.note)));
        }
        lines.insert(0, headings);
        lines
    }
}

impl Section {
    /// Its paragraphs, hints and cautions.
    pub fn notes(&self) -> impl Iterator<Item = (TextStyle, &str)> {
        texts(&self.blocks)
    }
}

impl Report {
    /// What is said beside the verdict.
    pub fn notes(&self) -> impl Iterator<Item = (TextStyle, &str)> {
        texts(&self.beside)
    }
}

fn texts(blocks: &[Block]) -> impl Iterator<Item = (TextStyle, &str)> {
    blocks.iter().filter_map(|block| match block {
        Block::Text(style, text) => Some((*style, text.as_str())),
        _ => None,
    })
}

impl Calculation {
    /// What the package's `calculate` returns. Its keys are a public contract.
    pub fn to_json(&self) -> Value {
        let report = &self.report;
        let mut notes: Vec<_> =
            report.notes().map(|(style, text)| json!({ "style": style, "text": text })).collect();
        let mut tables = Vec::new();
        let mut charts = Vec::new();
        for section in report.sections() {
            let named = |mut json: Value| {
                json["id"] = json!(section.id);
                json["title"] = json!(section.title);
                json
            };
            tables.extend(section.table().map(|table| named(json!(table))));
            charts.extend(section.blocks.iter().filter_map(chart_json).map(named));
            let note =
                |(style, text)| json!({ "section": section.id, "style": style, "text": text });
            notes.extend(section.notes().map(note));
        }
        json!({
            "question": self.question,
            "verdict": report.verdict,
            "inputs": report.blocks().into_iter().filter_map(input_json).collect::<Vec<_>>(),
            "tables": tables,
            "charts": charts,
            "notes": notes,
        })
    }
}

fn chart_json(block: &Block) -> Option<Value> {
    match (block, block.chart()) {
        (_, Some(chart)) if !chart.series.is_empty() => {
            let series = chart.series.iter().map(|series| {
                json!({ "name": series.name, "baseline": series.is_baseline, "points": series.points })
            });
            let series: Vec<_> = series.collect();
            Some(json!({ "x": chart.x.title(), "y": chart.y.title(), "series": series }))
        }
        (Block::Heatmap(map), _) => {
            let tiles: Vec<_> = map.tiles.iter().map(|tile| (tile.x, tile.y, tile.value)).collect();
            Some(json!({ "x": map.x.title(), "y": map.y.title(), "tiles": tiles }))
        }
        _ => None,
    }
}

/// Of an input that stands for one place in the question.
fn input_json(block: &Block) -> Option<Value> {
    let (action, mut json) = match block {
        Block::Control(control) => {
            let field = &control.field;
            let mut json = json!({ "label": field.label, "value": control.value });
            if let Some((min, max)) = field.limits() {
                json["min"] = json!(min);
                json["max"] = json!(max);
                json["unit"] = json!(field.unit);
            }
            (&control.action, json)
        }
        Block::Pick(pick) => {
            (&pick.action, json!({ "label": pick.label, "value": pick.item, "table": pick.table }))
        }
        _ => return None,
    };
    let Action::Write(path) = action else { return None };
    json["path"] = json!(path);
    Some(json)
}
