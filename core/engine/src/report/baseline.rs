//! Before and after: a report beside that of the scenario's [baseline](Scenario::baseline).

use super::{
    Axis, Block, Calculation, Calculator, Chart, Report, Section, Series, Table, TextStyle,
};
use crate::prelude::*;
use crate::problem::Within;
use crate::scenario::Scenario;
use crate::values::Inputs;

impl Calculation {
    /// Fails if a part of the question was left out.
    fn whole(self) -> Result<Self> {
        match self.left_out.split_first() {
            Some((first, others)) => Err(first.clone().and(others.to_vec())),
            None => Ok(self),
        }
    }

    /// For [`add_baseline`](Self::add_baseline): all of it, but the results that are never compared.
    pub fn into_baseline(mut self) -> Result<Self> {
        self.report.results.retain(|section| !section.without_baseline);
        self.whole()
    }

    /// Puts the figures of the scenario's baseline beside its own, or says why there are none.
    /// `answer` must answer all of a question, or the figures would be of something else.
    pub fn add_baseline(
        &mut self,
        scenario: &Scenario,
        mut answer: impl FnMut(&Scenario) -> Result<Rc<Calculation>>,
    ) {
        // Former gear may have been deleted since, or not suit what is asked now.
        if let Some(Ok(former)) = self.before_change_of_gear(scenario).map(|it| answer(&it)) {
            return self.report.compare_with(&former.report);
        }
        match self.baseline(scenario).and_then(|it| it.as_ref().map(answer).transpose()) {
            Ok(Some(baseline)) => self.report.compare_with(&baseline.report),
            Ok(None) => {}
            Err(problem) => {
                let warning =
                    format!("The baseline cannot answer this question. {}", problem.cause);
                self.report.beside.push(Block::Text(TextStyle::Warning, warning));
            }
        }
    }

    /// The unpinned baseline, asked with the gear as it was before its last change.
    fn before_change_of_gear(&self, scenario: &Scenario) -> Option<Scenario> {
        let question = scenario.with_former_gear(&self.question)?;
        if scenario.has_pinned_baseline() {
            return None;
        }
        let baseline = scenario.baseline().ok()?.unwrap_or_else(|| scenario.clone());
        Some(Scenario { calculator: question, ..baseline })
    }

    /// The baseline of the scenario that was answered, with the question to ask of it.
    fn baseline(&self, scenario: &Scenario) -> Result<Option<Scenario>> {
        let Some(mut baseline) = scenario.baseline()? else { return Ok(None) };
        // It was pinned while the question was still about its own map.
        if scenario.has_pinned_baseline() && baseline.calculator == json!({}) {
            let about = (self.calculator.transfers.about)(&Inputs::new(&baseline)?);
            baseline.calculator = about.unwrap_or_else(|| json!({}));
        }
        match &mut baseline.calculator {
            Value::Object(pinned) if scenario.has_pinned_baseline() => {
                for &key in self.calculator.view_keys {
                    match self.question.get(key) {
                        Some(value) => pinned.insert(key.into(), value.clone()),
                        None => pinned.remove(key),
                    };
                }
            }
            other => other.clone_from(&self.question),
        }
        Ok(Some(baseline))
    }
}

impl Calculator {
    /// For a program: the answer to all of the question, beside the baseline's.
    pub fn calculate(&'static self, scenario: &Scenario) -> Result<Calculation> {
        let finished = |scenario: &Scenario| {
            let mut calculation = self.answer_whole(scenario)?;
            calculation.report.finish();
            Ok(calculation)
        };
        let mut calculation = finished(scenario).within("calculator")?;
        calculation.add_baseline(scenario, |it| finished(it)?.into_baseline().map(Rc::new));
        Ok(calculation)
    }

    /// As [`answer`](Self::answer), but fails where that would leave something out.
    pub fn answer_whole(&'static self, scenario: &Scenario) -> Result<Calculation> {
        self.answer(scenario)?.whole()
    }
}

impl Report {
    /// Puts the baseline's figures beside those with the same ids.
    fn compare_with(&mut self, baseline: &Report) {
        // A sample that is about to be made exact would show a change where there is none.
        let are_settled = self.is_finished() && baseline.is_finished();
        if !are_settled && self.verdict.basis != baseline.verdict.basis {
            return;
        }
        let has_same_subject = self.verdict.id == baseline.verdict.id;
        if has_same_subject {
            self.verdict.baseline = Some(baseline.verdict.figure.clone());
        }
        let among_inputs = self.inputs.iter_mut().filter_map(|block| match block {
            Block::Section(section) => Some(section),
            _ => None,
        });
        for section in among_inputs.chain(&mut self.results) {
            // A loadout that was added since has nothing to be compared with, but the others do.
            let is_comparable = has_same_subject || section.table().is_some_and(is_by_loadout);
            let before = baseline.sections().find(|other| other.id == section.id);
            if let Some(before) = before.filter(|_| is_comparable) {
                compare_blocks(&mut section.blocks, before);
            }
        }
    }
}

fn is_by_loadout(table: &Table) -> bool {
    table.columns.iter().all(|column| column.loadout.is_some())
}

fn compare_blocks(blocks: &mut [Block], before: &Section) {
    for block in blocks {
        match (block, before.table(), before.chart()) {
            (Block::Table(table), Some(before), _) => compare_tables(table, before),
            (Block::Chart(chart), _, Some(before)) => compare_charts(chart, before),
            (Block::Custom(custom), ..) => compare_blocks(&mut custom.blocks, before),
            _ => {}
        }
    }
}

fn compare_tables(table: &mut Table, before: &Table) {
    let rows: BTreeMap<_, _> = before.rows.iter().map(|row| (&row.id, row)).collect();
    for (place, column) in table.columns.iter().enumerate() {
        let Some(old_place) = before.columns.iter().position(|it| it.id == column.id) else {
            continue;
        };
        for row in &mut table.rows {
            let old = rows.get(&row.id).and_then(|old| old.cells.get(old_place));
            let cells = row.cells.get_mut(place).zip(old);
            if let Some((cell, old)) =
                cells.filter(|(cell, old)| !cell.is_pending && !old.is_pending)
            {
                cell.baseline = Some(old.figure.clone());
            }
        }
    }
}

/// Adds each line that has moved. A histogram is made anew, so that both have the same bars.
fn compare_charts(chart: &mut Chart, before: &Chart) {
    if let Some((now, then)) = chart.histogram.as_ref().zip(before.histogram.as_ref()) {
        if let Some(Chart { x, y, series, .. }) = now.chart(&chart.label, &then.series) {
            (chart.x, chart.y, chart.series) = (x, y, series);
        }
        return;
    }
    if matches!(chart.x, Axis::Bands { .. }) {
        return;
    }
    for old in &before.series {
        let Some(new) = chart.series.iter().find(|new| new.name == old.name) else { continue };
        let end = chart.x.max().min(before.x.max());
        if cut_at(old, end) != cut_at(new, end) {
            let points = cut_at(old, chart.x.max());
            let name = format!("{}, baseline", old.name);
            chart.series.push(Series {
                name,
                points,
                filled: false,
                is_baseline: true,
                ..old.clone()
            });
        }
    }
}

/// The part of a line that lies on an axis which ends at `end`.
fn cut_at(series: &Series, end: f64) -> Vec<(f64, f64)> {
    let (kept, beyond) = series.points.split_at(series.points.partition_point(|it| it.0 < end));
    let last = kept.last().zip(beyond.first()).map(|(&(x, y), &(next_x, next_y))| {
        let slope = if series.stepped { 0.0 } else { (next_y - y) / (next_x - x) };
        (end, y + slope * (end - x))
    });
    kept.iter().copied().chain(last).collect()
}
