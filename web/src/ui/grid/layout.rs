//! Where rows and columns lie, in pixels. static/grid.css is handed these sizes.

use std::ops::Range;

use web_sys::Element;

use super::selection::Spot;
use super::{Place, Props};

pub const ROW_HEIGHT: i32 = 30;
pub const HEADING_HEIGHT: i32 = 46;
/// Drawn beyond each edge, so that a quick scroll shows no gap.
const SPARE_LINES: usize = 8;
/// A column is as wide as its texts in this many rows need.
const SAMPLED_ROWS: usize = 60;
const LETTER_WIDTH: usize = 8;
const PADDING: usize = 24;

#[derive(Default)]
pub struct Layout {
    pub widths: Vec<i32>,
}

impl Layout {
    /// The names stay in view, so on a narrow screen they get less than they need.
    pub fn of(props: &Props, room: f64) -> Self {
        let width = |column: usize| {
            let rows = (0..props.rows.len()).step_by(props.rows.len() / SAMPLED_ROWS + 1);
            let cells = rows.map(|row| props.cell_at(Place { row, column }).text.chars().count());
            let heading = &props.columns[column];
            let title = heading.title.chars().count();
            let words = heading.title.split(' ').map(|word| word.chars().count());
            let title_room = if heading.note.is_empty() { title * 2 / 3 } else { title };
            let note = heading.note.chars().count() * 5 / 6;
            let letters = cells.chain(words).chain([title_room, note]).max().unwrap_or(0);
            let width = (letters.clamp(4, 26) * LETTER_WIDTH + PADDING) as i32;
            if column == 0 { width.min((room * 0.4) as i32).max(110) } else { width }
        };
        Self { widths: (0..props.columns.len()).map(width).collect() }
    }

    pub fn left(&self, column: usize) -> i32 {
        self.widths[..column].iter().sum()
    }

    pub fn top(line: usize) -> i32 {
        HEADING_HEIGHT + line as i32 * ROW_HEIGHT
    }

    pub fn lines_in_view(first: usize, height: f64, count: usize) -> Range<usize> {
        let end = (first + Self::page(height) + SPARE_LINES).min(count);
        first.saturating_sub(SPARE_LINES).min(end)..end
    }

    pub fn page(height: f64) -> usize {
        ((height as i32 - HEADING_HEIGHT) / ROW_HEIGHT).max(1) as usize
    }

    /// Scrolls as little as will bring a cell out from under the headings and the names.
    pub fn reveal(&self, scroller: &Element, Spot { line, column }: Spot) {
        let top = Self::top(line);
        let least = top + ROW_HEIGHT - scroller.client_height();
        scroller.set_scroll_top(scroller.scroll_top().max(least).min(top - HEADING_HEIGHT));
        let least = self.left(column + 1) - scroller.client_width();
        let most = self.left(column) - self.widths[0];
        scroller.set_scroll_left(scroller.scroll_left().max(least).min(most));
    }
}
