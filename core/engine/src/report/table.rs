//! Tables of figures: comparisons, rankings and workings.

use super::{Action, Figure};
use crate::prelude::*;
use crate::present::Tone;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    /// What it holds, for screen readers.
    #[serde(skip)]
    pub label: String,
    #[serde(skip)]
    pub layout: Layout,
    /// Over the rows' labels. May be empty.
    pub heading: String,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Roomy,
    Compact,
    /// Compact, and scrolling once it is long.
    Long,
    /// Labels and one column, without headings.
    Pairs,
    /// Square cells close to their labels.
    Grid,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Column {
    pub id: String,
    pub label: String,
    /// The place of the loadout that it is about, whose letter and colour it shows.
    #[serde(skip)]
    pub loadout: Option<usize>,
    /// Whether it is there for reference, and is shown fainter.
    #[serde(skip)]
    pub muted: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Row {
    pub id: String,
    pub label: String,
    /// Shown small, under the label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Whether it is the one that the question has chosen.
    pub current: bool,
    /// One for each column.
    pub cells: Vec<Cell>,
    /// What a click on the label does.
    #[serde(skip)]
    pub action: Option<Action>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Cell {
    #[serde(flatten)]
    pub figure: Figure,
    /// What the baseline has in the same row and column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Figure>,
    /// From how many the figure was sampled, unless it is exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trials: Option<u32>,
    #[serde(skip)]
    pub is_pending: bool,
    #[serde(skip)]
    pub tone: Option<Tone>,
    /// How strongly it is tinted, from 0 to 1, where a table is read by its pattern.
    #[serde(skip)]
    pub shade: Option<f64>,
    /// Whether it is the one that the question has chosen.
    #[serde(skip)]
    pub current: bool,
    #[serde(skip)]
    pub action: Option<Action>,
}

impl Table {
    /// With no rows yet. Each column is an id and a label.
    pub fn new(label: &str, heading: &str, columns: &[(&str, &str)]) -> Self {
        Self {
            label: label.into(),
            layout: Layout::Long,
            heading: heading.into(),
            columns: columns.iter().map(|(id, label)| Column::new(*id, *label)).collect(),
            rows: Vec::new(),
        }
    }

    /// For labels with one figure each.
    pub fn pairs(label: &str) -> Self {
        Self { layout: Layout::Pairs, ..Self::new(label, "", &[("value", "Value")]) }
    }

    pub fn with_rows(mut self, rows: impl IntoIterator<Item = Row>) -> Self {
        self.rows.extend(rows);
        self
    }

    /// By the ids of its row and its column.
    pub fn cell(&self, row: &str, column: &str) -> Option<&Cell> {
        let place = self.columns.iter().position(|it| it.id == column)?;
        self.rows.iter().find(|it| it.id == row)?.cells.get(place)
    }
}

/// At most `most` neighbours in a list that is too long for a table, around the place that is chosen.
pub fn around<T>(list: &[T], most: usize, chosen: Option<usize>) -> &[T] {
    let first = chosen.unwrap_or(0).saturating_sub(most / 2).min(list.len().saturating_sub(most));
    &list[first..list.len().min(first + most)]
}

impl Column {
    pub fn new(id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { id: id.into(), label: label.into(), loadout: None, muted: false }
    }
}

impl Row {
    pub fn new(
        id: impl Into<String>,
        label: impl Into<String>,
        cells: impl IntoIterator<Item = impl Into<Cell>>,
    ) -> Self {
        let cells = cells.into_iter().map(Into::into).collect();
        Self { id: id.into(), label: label.into(), cells, ..Self::default() }
    }

    pub fn current_if(self, current: bool) -> Self {
        Self { current, ..self }
    }

    pub fn does(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }
}

impl Cell {
    /// A figure that can be clicked.
    pub fn link(figure: Figure, action: Action) -> Self {
        Self { action: Some(action), ..figure.into() }
    }

    /// The baseline's figure, unless it reads the same.
    pub fn changed_from(&self) -> Option<&Figure> {
        self.baseline.as_ref().filter(|baseline| baseline.text != self.figure.text)
    }
}

impl From<Figure> for Cell {
    fn from(figure: Figure) -> Self {
        Self { figure, ..Self::default() }
    }
}
