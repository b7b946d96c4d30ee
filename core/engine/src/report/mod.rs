//! What a calculator answers, as plain data. A game describes, and the page draws.
//!
//! A game implements [`Query`] for what its calculator is asked, and exports a [`Calculator`].
//! The [`Report`] then gives the page, each table's CSV, the command's output, the package's
//! result, and the comparison with a baseline. Ids are stable: programs and that comparison rely on them.

mod baseline;
mod block;
mod calculator;
mod chart;
mod distributions;
mod export;
mod gear;
mod input;
mod later;
pub mod loadouts;
mod saved;
mod table;
mod units;

pub use block::{Block, Section, TextStyle};
pub use calculator::{Calculation, Calculator, Query};
pub use chart::{Axis, Chart, Colour, Heatmap, Mark, Series, Shade, Tile, round_step};
pub use distributions::{cut_short_notes, fine_histogram, histogram, kill_curves, named_histogram};
pub use input::{Action, Button, ButtonStyle, Control, Custom, Options, OptionsStyle, Pick};
pub use later::Job;
pub use table::{Cell, Column, Layout, Row, Table, around};
pub use units::{Casting, Role, wrong_kind};

use crate::prelude::*;
use crate::present::words::{decimal, grouped, percent};

/// A question and its answer.
#[derive(Clone, PartialEq)]
pub struct Report {
    pub verdict: Verdict,
    /// What the verdict depends on most, shown beside it.
    pub beside: Vec<Block>,
    /// The controls that change the question.
    pub inputs: Vec<Block>,
    pub results: Vec<Section>,
}

/// The answer in a sentence.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Verdict {
    /// What is measured. Only verdicts with the same id are compared.
    pub id: String,
    pub figure: Figure,
    /// The rest of the sentence that the figure begins.
    pub sentence: String,
    /// "exact", or how it was sampled.
    pub basis: String,
    /// The baseline's figure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Figure>,
}

impl Verdict {
    /// `value` is the number in `figure`, if it has one.
    pub fn exact(
        id: &str,
        figure: impl Into<String>,
        value: Option<f64>,
        sentence: String,
    ) -> Self {
        Self {
            id: id.into(),
            figure: Figure { text: figure.into(), value },
            sentence,
            basis: "exact".into(),
            baseline: None,
        }
    }

    /// The baseline's figure without what joins it to a sentence, unless it reads the same.
    pub fn changed_from(&self) -> Option<&str> {
        let baseline = self.baseline.as_ref().filter(|it| it.text != self.figure.text)?;
        Some(baseline.text.trim_end_matches([':', '.']))
    }
}

impl core::fmt::Display for Verdict {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{} {} ({})", self.figure.text, self.sentence, self.basis)?;
        self.changed_from().map_or(Ok(()), |baseline| write!(f, ". Baseline: {baseline}"))
    }
}

/// Text as it is shown, and the unrounded number behind it.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Figure {
    pub text: String,
    pub value: Option<f64>,
}

impl Figure {
    pub fn new(text: impl Into<String>, value: f64) -> Self {
        Self { text: text.into(), value: Some(value) }
    }

    /// Words with no number.
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), value: None }
    }

    /// Where there is nothing to measure.
    pub fn dash() -> Self {
        Self::text("—")
    }

    pub fn whole(number: impl Into<f64>) -> Self {
        let value = number.into();
        Self::new(grouped(value as i64), value)
    }

    /// Shown with at most `places` decimals.
    pub fn decimal(value: f64, places: usize) -> Self {
        Self::new(decimal(value, places), value)
    }

    /// From 0 to 1, and shown as a percentage.
    pub fn chance(chance: f64) -> Self {
        Self::new(percent(chance), chance)
    }

    /// As [`decimal`](Self::decimal), or a dash.
    pub fn optional(value: Option<f64>, places: usize) -> Self {
        value.map_or_else(Self::dash, |value| Self::decimal(value, places))
    }
}

impl Report {
    /// Those among the inputs, then the results.
    pub fn sections(&self) -> impl Iterator<Item = &Section> {
        let among_inputs = self.inputs.iter().filter_map(|block| match block {
            Block::Section(section) => Some(section),
            _ => None,
        });
        among_inputs.chain(&self.results)
    }

    /// The table of the section with this id.
    pub fn table(&self, id: &str) -> Option<&Table> {
        self.sections().find(|section| section.id == id)?.table()
    }

    /// Every block, however deep it lies.
    pub fn blocks(&self) -> Vec<&Block> {
        fn visit<'a>(block: &'a Block, found: &mut Vec<&'a Block>) {
            found.push(block);
            block.children().for_each(|child| visit(child, found));
        }
        let results = self.results.iter().flat_map(|it| it.note.iter().chain(&it.blocks));
        let mut found = Vec::new();
        for block in self.beside.iter().chain(&self.inputs).chain(results) {
            visit(block, &mut found);
        }
        found
    }
}
