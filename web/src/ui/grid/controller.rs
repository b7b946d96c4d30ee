//! A grid's own state, and what moving, typing and pasting do to it.

use hitsplat_engine::Problem;
use hitsplat_engine::present::words::counted;
use hitsplat_engine::problem::Result;
use web_sys::{Element, HtmlInputElement};
use yew::NodeRef;

use super::layout::Layout;
use super::order::{self, Sort};
use super::selection::{Selection, Spot};
use super::{Entry, Place, Props, clipboard};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Moving,
    /// Typing replaces the cell's text, and the arrows still move to another cell.
    Replacing,
    /// The cell's text is being changed, and the arrows move within it.
    Editing,
}

pub struct Controller {
    pub props: Props,
    pub scroller: NodeRef,
    pub field: NodeRef,
    pub layout: Layout,
    pub query: String,
    pub sort: Option<Sort>,
    /// The row on each line. An edit leaves it alone, so that no row jumps from under the cursor.
    pub order: Vec<usize>,
    pub selection: Selection,
    pub mode: Mode,
    pub refusal: Option<String>,
    /// To be scrolled into view once it has been drawn.
    pub wanted_in_view: Option<Spot>,
    /// A row or column that has just been added is there to be typed in.
    pub wants_focus: bool,
    /// The column in which a run of Tabs began.
    pub tabbed_from: Option<usize>,
    /// Escape and then Tab leaves the grid.
    pub lets_tab_out: bool,
}

impl Controller {
    pub fn new(props: &Props) -> Self {
        Self {
            props: props.clone(),
            scroller: NodeRef::default(),
            field: NodeRef::default(),
            layout: Layout::default(),
            query: String::new(),
            sort: None,
            order: (0..props.rows.len()).collect(),
            selection: Selection::default(),
            mode: Mode::Moving,
            refusal: None,
            wanted_in_view: None,
            wants_focus: false,
            tabbed_from: None,
            lets_tab_out: false,
        }
    }

    /// The cursor stays with its row, or goes to a row or column that has just been added.
    pub fn follow(&mut self, props: &Props) {
        let before = std::mem::replace(&mut self.props, props.clone());
        let ids = |props: &Props| props.rows.iter().map(|row| row.id.clone()).collect::<Vec<_>>();
        let has_same_rows =
            before.rows.iter().map(|it| &it.id).eq(props.rows.iter().map(|it| &it.id));
        if has_same_rows && before.columns.len() == props.columns.len() {
            return;
        }
        self.cancel();
        let titles =
            |props: &Props| props.columns.iter().map(|it| it.title.clone()).collect::<Vec<_>>();
        let (old_ids, new_ids) = (ids(&before), ids(props));
        let new_row = added(&old_ids, &new_ids);
        let new_column = added(&titles(&before), &titles(props));
        self.wants_focus = new_row.or(new_column).is_some();
        let renamed = old_ids.iter().zip(&new_ids).filter(|(old, new)| old != new).count();
        if before.columns.len() != props.columns.len() {
            self.sort = None;
        } else if old_ids.len() == new_ids.len() && renamed == 1 {
            return;
        }
        let Spot { line, column } = self.selection.cursor;
        let current = self.order.get(line).map(|row| &old_ids[*row]);
        let row = new_row.or_else(|| new_ids.iter().position(|id| Some(id) == current));
        self.order = order::rows(props, &self.query, self.sort);
        if new_row.is_some_and(|row| !self.order.contains(&row)) {
            self.search(String::new());
        }
        let line = self.order.iter().position(|shown| Some(*shown) == row).unwrap_or(line);
        let column = new_column.or(new_row.map(|_| 0)).unwrap_or(column);
        self.go_to(Spot { line, column }.moved(0, 0, self.last()), false);
    }

    pub fn search(&mut self, query: String) {
        self.query = query;
        self.reorder();
    }

    pub fn sort_by(&mut self, column: usize) {
        self.sort = Sort::after_click(self.sort, column);
        self.selection.cursor.column = column;
        self.reorder();
    }

    fn reorder(&mut self) {
        self.cancel();
        self.order = order::rows(&self.props, &self.query, self.sort);
        self.go_to(Spot { line: 0, ..self.selection.cursor }, false);
    }

    pub fn last(&self) -> Spot {
        Spot { line: self.order.len().saturating_sub(1), column: self.props.columns.len() - 1 }
    }

    pub fn place(&self, Spot { line, column }: Spot) -> Option<Place> {
        Some(Place { row: *self.order.get(line)?, column })
    }

    pub fn current(&self) -> Option<Place> {
        self.place(self.selection.cursor)
    }

    fn text(&self, spot: Spot) -> String {
        self.place(spot).map(|place| self.props.cell_at(place).text).unwrap_or_default()
    }

    pub fn lines_in_a_page(&self) -> usize {
        Layout::page(self.scroller.cast::<Element>().map_or(0, |it| it.client_height()).into())
    }

    /// Stays where it is if what has been typed is refused.
    pub fn go_to(&mut self, spot: Spot, extends: bool) {
        if self.commit() {
            let cursor = if extends { self.selection.cursor } else { spot };
            self.selection = Selection { cursor, corner: spot };
            self.wanted_in_view = Some(spot);
            self.tabbed_from = None;
            self.refusal = None;
            self.show_cell();
        }
    }

    /// Unless it is being typed in, the field holds the cell's text, ready to be typed over.
    pub fn show_cell(&self) {
        if let Some(field) = self.field.cast::<HtmlInputElement>()
            && self.mode == Mode::Moving
        {
            field.set_value(&self.text(self.selection.cursor));
            let _ = field.set_selection_range(0, u32::MAX);
        }
    }

    pub fn start_editing(&mut self) {
        if self.mode == Mode::Moving && self.begin(Mode::Editing) {
            let field = self.field.cast::<HtmlInputElement>();
            field.map(|field| field.set_selection_range(u32::MAX, u32::MAX));
        }
    }

    pub fn start_replacing(&mut self) {
        self.refusal = None;
        if self.mode == Mode::Moving && !self.begin(Mode::Replacing) {
            self.show_cell();
        }
    }

    /// Returns whether the cell can be typed in.
    fn begin(&mut self, mode: Mode) -> bool {
        let cursor = self.selection.cursor;
        self.refusal = self.check_column(cursor.column).err().map(|problem| problem.cause);
        if self.refusal.is_none() {
            self.mode = mode;
            self.selection = Selection::of(cursor);
            self.wanted_in_view = Some(cursor);
        }
        self.refusal.is_none()
    }

    fn check_column(&self, column: usize) -> Result<()> {
        let column = &self.props.columns[column];
        match column.is_read_only {
            true => Err(Problem::new(format!("“{}” cannot be changed here.", column.title))),
            false => Ok(()),
        }
    }

    pub fn cancel(&mut self) {
        self.mode = Mode::Moving;
        self.refusal = None;
        self.show_cell();
    }

    /// Returns whether nothing typed is left over.
    pub fn commit(&mut self) -> bool {
        let field = self.field.cast::<HtmlInputElement>().filter(|_| self.mode != Mode::Moving);
        let Some(field) = field else { return true };
        let written = self.write(vec![(self.selection.cursor, field.value())]);
        self.refusal = written.err().map(|problem| problem.cause);
        self.mode = if self.refusal.is_none() { Mode::Moving } else { Mode::Editing };
        self.refusal.is_none()
    }

    pub fn copy(&self) -> String {
        let row = |line| {
            self.selection.columns().map(|column| self.text(Spot { line, column })).collect()
        };
        clipboard::write(&self.selection.lines().map(row).collect::<Vec<_>>())
    }

    pub fn paste(&mut self, text: &str) {
        self.cancel();
        let written = self.write(self.selection.spread(clipboard::read(text)));
        self.refusal =
            written.err().map(|problem| format!("Nothing was changed. {}", problem.cause));
    }

    /// Cells that already read so are left out, so that no figure is cut to the digits on show.
    fn write(&self, texts: Vec<(Spot, String)>) -> Result<()> {
        let texts = texts.into_iter().filter(|(spot, text)| self.is_changed_by(*spot, text));
        let texts: Vec<_> = texts.collect();
        self.check_room(texts.iter().map(|(spot, _)| *spot))?;
        let entry = |(spot, text): (Spot, String)| {
            self.check_column(spot.column)?;
            let new_row = || self.props.rows.len() + spot.line - self.order.len();
            let row = self.order.get(spot.line).copied().unwrap_or_else(new_row);
            Ok(Entry { place: Place { row, column: spot.column }, text })
        };
        let entries = texts.into_iter().map(entry).collect::<Result<Vec<_>>>()?;
        if entries.is_empty() { Ok(()) } else { self.props.on_edit.emit(entries) }
    }

    fn is_changed_by(&self, spot: Spot, text: &str) -> bool {
        match spot.column < self.props.columns.len() {
            true => text != self.text(spot),
            false => !text.is_empty(),
        }
    }

    fn check_room(&self, spots: impl Iterator<Item = Spot> + Clone) -> Result<()> {
        let last = self.last();
        let columns_over = spots.clone().map(|spot| spot.column.saturating_sub(last.column)).max();
        let lines_over = spots.map(|spot| spot.line.saturating_sub(last.line)).max();
        let excess = match (columns_over, lines_over) {
            (Some(over @ 1..), _) => counted(over, "column", "columns"),
            (_, Some(over @ 1..)) if !self.props.can_grow => counted(over, "row", "rows"),
            _ => return Ok(()),
        };
        Err(Problem::new(format!("What you pasted runs {excess} past the end of the table.")))
    }
}

/// The place of the one entry by which a list has grown.
fn added(before: &[String], after: &[String]) -> Option<usize> {
    let common = before.iter().zip(after).take_while(|(old, new)| old == new).count();
    (after.len() == before.len() + 1).then_some(common)
}
