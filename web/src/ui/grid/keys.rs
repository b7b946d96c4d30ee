//! What each key does in a grid.

use yew::KeyboardEvent;

use super::controller::{Controller, Mode};
use super::selection::{Selection, Spot};

const FAR: isize = isize::MAX;

impl Controller {
    /// Returns whether the key was the grid's. The others go to the text field, or to the page.
    pub fn press(&mut self, event: &KeyboardEvent) -> bool {
        let key = event.key();
        if event.is_composing() || event.alt_key() || key == "Shift" {
            return false;
        }
        let is_leaving = std::mem::take(&mut self.lets_tab_out);
        let is_back = event.shift_key();
        let is_command = event.ctrl_key() || event.meta_key();
        let reach = if is_command { FAR } else { 1 };
        let page = self.lines_in_a_page() as isize;
        let mut step = |down, right| self.step(down, right, event.shift_key());
        match &*key {
            "ArrowUp" => step(-reach, 0),
            "ArrowDown" => step(reach, 0),
            "PageUp" => step(-page, 0),
            "PageDown" => step(page, 0),
            "Tab" => return !is_leaving && self.tab(is_back),
            "Enter" | "F2" if self.mode == Mode::Moving => self.start_editing(),
            "Enter" => self.enter(is_back),
            "Escape" => {
                self.lets_tab_out = self.mode == Mode::Moving;
                self.cancel();
            }
            _ if self.mode == Mode::Editing => return false,
            "ArrowLeft" => self.step(0, -reach, is_back),
            "ArrowRight" => self.step(0, reach, is_back),
            _ if self.mode == Mode::Replacing => return false,
            "Home" => self.step(if is_command { -FAR } else { 0 }, -FAR, is_back),
            "End" => self.step(if is_command { FAR } else { 0 }, FAR, is_back),
            "Delete" | "Backspace" => self.paste(""),
            "a" if is_command => {
                self.selection = Selection { cursor: Spot::default(), corner: self.last() };
            }
            _ => return false,
        }
        true
    }

    fn step(&mut self, down: isize, right: isize, extends: bool) {
        let from = if extends { self.selection.corner } else { self.selection.cursor };
        self.go_to(from.moved(down, right, self.last()), extends);
    }

    /// Returns whether the focus stays in the grid.
    fn tab(&mut self, is_back: bool) -> bool {
        let cursor = self.selection.cursor;
        let first_column = self.tabbed_from.unwrap_or(cursor.column);
        let Some(next) = cursor.tabbed(is_back, self.last()) else { return !self.commit() };
        self.go_to(next, false);
        self.tabbed_from = (next.line == cursor.line).then_some(first_column);
        true
    }

    /// A row that was filled in with Tab is followed by the start of the next.
    fn enter(&mut self, is_back: bool) {
        let below = self.selection.cursor.moved(if is_back { -1 } else { 1 }, 0, self.last());
        self.go_to(Spot { column: self.tabbed_from.unwrap_or(below.column), ..below }, false);
    }
}
