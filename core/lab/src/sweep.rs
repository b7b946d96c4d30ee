//! A metric along one number, or over two.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::Scenario;

use super::plan::{Cell, Cells};
use super::runner::Recipe;
use super::{Estimate, Measure, Metric, Plan, Question, Reading, Roster, Rows, Scale, Study};

const CURVE_POINTS: u32 = 21;
/// In a game without chance, a point is a single fight.
const EXACT_CURVE_POINTS: u32 = 171;
const GRID_POINTS: u32 = 11;
const MAX_CELLS: usize = 10_000;
/// With fewer, a curve is flat and then steps by luck alone.
const FEWEST_FIGHTS_FOR_A_STEP: u32 = 100;

/// Its report before any fight has been played.
pub struct Sweep(SweepReport);

#[derive(Clone, Debug, PartialEq)]
pub struct SweepReport {
    pub metric: Metric,
    pub label: String,
    pub x: Scale,
    pub y: Option<Scale>,
    /// Along `x`, for each value of `y` in turn.
    pub readings: Vec<Reading>,
    /// The points of a curve at which it has just stepped, beside a stretch that is quite flat.
    pub breakpoints: Vec<usize>,
    pub is_done: bool,
}

impl Sweep {
    pub fn plan(scenario: &Scenario, setup: &Question) -> Result<Plan<Self>> {
        let roster = Roster::of(scenario)?;
        let fights = setup.fights()?;
        let metric = roster.metric(setup.metric.as_ref(), Measure::Wins)?;
        let points = match (&setup.y, scenario.game.generator) {
            (Some(_), _) => GRID_POINTS,
            (None, Some(_)) => CURVE_POINTS,
            (None, None) => EXACT_CURVE_POINTS,
        };
        let x = setup.x.as_ref().ok_or_else(|| Problem::at("x", "Choose a number to sweep."))?;
        let is_ours_to_space = x.points.is_none() && setup.y.is_none();
        let mut x = x.scale(scenario, &roster, points).within("x")?;
        if is_ours_to_space {
            x.take_in_current();
        }
        let y =
            setup.y.as_ref().map(|y| y.scale(scenario, &roster, points)).transpose().within("y")?;
        if let Some(y) = &y {
            ensure!(x.path != y.path, "y.path", "The two numbers must differ.");
            let is_small = x.values.len() * y.values.len() <= MAX_CELLS;
            ensure!(is_small, "y.points", "A sweep may have {} cells at most.", grouped(MAX_CELLS));
        }

        let label = metric.label(&roster.sides, &scenario.game.clock);
        let outline = SweepReport {
            metric,
            label,
            x,
            y,
            readings: Vec::new(),
            breakpoints: Vec::new(),
            is_done: false,
        };
        let mut cells = Cells::new(scenario);
        for (x, y) in outline.points() {
            let y = outline.y.as_ref().zip(y).map(|(scale, y)| scale.edit(y));
            let edits = [outline.x.edit(x)].into_iter().chain(y).collect();
            cells.add(Recipe::of(edits, &outline.metric), fights);
        }
        Ok(Plan { cells, study: Self(outline) })
    }
}

impl Study for Sweep {
    fn question(Question { fights, metric, x, y, .. }: Question) -> Question {
        Question { fights, metric, x, y, ..Question::default() }
    }
}

impl Plan<Sweep> {
    pub fn report(&self) -> SweepReport {
        let mut report = self.study.0.clone();
        let cells: Vec<_> = (0..report.points().count()).map(|cell| self.cells.get(cell)).collect();
        let captions = |scale: &Scale| scale.values.iter().map(|it| scale.caption(*it)).collect();
        let mut labels: Vec<String> = captions(&report.x);
        if let Some(rows) = report.y.as_ref().map(captions) {
            let pairs = rows.iter().flat_map(|y| labels.iter().map(move |x| format!("{x}, {y}")));
            labels = pairs.collect();
        }
        let readings = cells.iter().zip(labels);
        report.readings =
            readings.map(|(cell, label)| cell.reading(&report.metric, label)).collect();
        report.is_done = self.is_done();
        if report.y.is_none() && self.is_done() {
            report.breakpoints = breakpoints(&cells, &report.metric);
        }
        report
    }
}

/// All points share their seeds, so where rounding swallows a change the fights are the very same.
fn breakpoints(cells: &[&Cell], metric: &Metric) -> Vec<usize> {
    let figures = |index: usize| {
        let before = cells.get(index.checked_sub(1)?)?;
        let after = cells.get(index)?;
        Some((before.figure(metric)?, after.figure(metric)?))
    };
    let is_flat = |index: usize| {
        figures(index).is_some_and(|(before, after)| before == after)
            && cells[index - 1]
                .tally()
                .zip(cells[index].tally())
                .is_some_and(|(a, b)| a.ends_like(b))
    };
    let steps = |index: usize| {
        figures(index).is_some_and(|(before, after)| {
            let is_solid =
                |it: Estimate| it.margin() == 0.0 || it.fights >= FEWEST_FIGHTS_FOR_A_STEP;
            let are_apart = !before.covers(after.value) && !after.covers(before.value);
            are_apart && is_solid(before) && is_solid(after)
        })
    };
    (1..cells.len())
        .filter(|&index| steps(index) && (is_flat(index - 1) || is_flat(index + 1)))
        .collect()
}

impl SweepReport {
    /// The values at each reading.
    pub fn points(&self) -> impl Iterator<Item = (f64, Option<f64>)> {
        let rows = self.y.as_ref().map_or(1, |y| y.values.len());
        (0..rows).flat_map(move |row| {
            self.x.values.iter().map(move |x| (*x, self.y.as_ref().map(|y| y.values[row])))
        })
    }

    /// The line along which a grid crosses `level`, as pieces between (column, row) positions.
    pub fn contour(&self, level: f64) -> Vec<[(f64, f64); 2]> {
        let width = self.x.values.len();
        let height = |(column, row): (usize, usize)| {
            Some(self.readings.get(row * width + column)?.figure?.value - level)
        };
        let crossing = |(from, to): ((usize, usize), (usize, usize))| {
            let start = height(from)?;
            let end = height(to)?;
            let along =
                |a: usize, b: usize| a as f64 + (b as f64 - a as f64) * start / (start - end);
            ((start < 0.0) != (end < 0.0)).then(|| (along(from.0, to.0), along(from.1, to.1)))
        };
        let mut pieces = Vec::new();
        for (x, y) in (1..self.readings.len() / width).flat_map(|y| (1..width).map(move |x| (x, y)))
        {
            let corners = [(x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y)];
            let edges = (0..4).map(|edge| (corners[edge], corners[(edge + 1) % 4]));
            let crossings: Vec<_> = edges.filter_map(crossing).collect();
            pieces.extend_from_slice(crossings.as_chunks().0);
        }
        pieces
    }

    pub fn rows(&self) -> Rows {
        let scales = [Some(&self.x), self.y.as_ref()].into_iter().flatten();
        let headings = scales.clone().map(|scale| json!(scale.label));
        let rows = self.points().zip(&self.readings).map(|((x, y), reading)| {
            let values = scales.clone().zip([x].into_iter().chain(y));
            values.map(|(scale, value)| scale.json(value)).chain(reading.cells()).collect()
        });
        [headings.chain(Reading::headings(&self.label)).collect()].into_iter().chain(rows).collect()
    }
}
