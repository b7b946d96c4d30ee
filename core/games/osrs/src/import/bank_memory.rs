//! RuneLite's Bank Memory: a heading, then an item's id, name and quantity on each line.
//! It is written with tabs, and has commas or semicolons once a spreadsheet has saved it.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::Gathered;
use hitsplat_engine::values::folded;

use super::{Listed, cells, game_id};

/// Which cell of a line holds what.
struct Columns {
    delimiter: char,
    id: usize,
    name: Option<usize>,
    quantity: Option<usize>,
}

impl Columns {
    /// As the plugin writes them, for lines that were copied without their heading.
    const USUAL: Self = Self { delimiter: '\t', id: 0, name: Some(1), quantity: Some(2) };

    fn headed_by(line: &str) -> Option<Self> {
        ['\t', ';', ','].into_iter().find_map(|delimiter| {
            let find =
                |heading| cells(line, delimiter).position(|it| folded(it) == folded(heading));
            let id = find("Item id")?;
            Some(Self { delimiter, id, name: find("Item name"), quantity: find("Item quantity") })
        })
    }

    /// `None` for an empty row, a repeated heading, or a placeholder, of which the bank holds none.
    fn item(&self, line: &str) -> Result<Option<Listed>> {
        let cells: Vec<_> = cells(line, self.delimiter).collect();
        let cell = |place: Option<usize>| cells.get(place?).copied().filter(|it| !it.is_empty());
        if cells.iter().all(|cell| cell.is_empty()) || Self::headed_by(line).is_some() {
            return Ok(None);
        }
        let id = game_id(cell(Some(self.id)).unwrap_or_default())?;
        let is_placeholder = cell(self.quantity).is_some_and(|it| it.parse() == Ok(0.0));
        Ok((!is_placeholder).then(|| Listed { id, name: cell(self.name).map(String::from) }))
    }
}

/// `None` if the text is something else.
pub(super) fn read(text: &str) -> Option<Result<Vec<Listed>>> {
    let lines = || (1..).zip(text.lines());
    let heading = lines().find_map(|(number, line)| Some((number, Columns::headed_by(line)?)));
    let is_headless = || {
        let first = text.trim().lines().next().and_then(|line| line.split_once('\t'));
        first.is_some_and(|(id, _)| game_id(id.trim()).is_ok())
    };
    let (start, columns) = heading.or_else(|| is_headless().then_some((0, Columns::USUAL)))?;
    let mut problems = Gathered::default();
    let mut items = Vec::new();
    for (number, line) in lines().skip(start) {
        items.extend(problems.note(columns.item(line).map_err(|it| it.on_line(number))).flatten());
        if problems.is_full() {
            break;
        }
    }
    Some(problems.finish().map(|()| items))
}
