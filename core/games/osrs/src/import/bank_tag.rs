//! RuneLite's Bank Tags: one line for a tab, with its name, its icon, its items and their layout.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;

use super::{Listed, cells, game_id};

const MARK: &str = "banktags";
const LAYOUT: &str = "layout";

/// Reads a tab from each line. `None` if the text is something else.
pub(super) fn read(text: &str) -> Option<Result<Vec<Listed>>> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let first: Vec<_> = cells(lines.peek()?.1, ',').take(3).collect();
    let is_tab = match first[..] {
        [mark, ..] if mark.eq_ignore_ascii_case(MARK) => true,
        [_name, icon, _] => game_id(icon).is_ok(),
        _ => false,
    };
    let mut items = Vec::new();
    let add = |(number, line)| tab(line, &mut items).map_err(|it| it.on_line(number));
    is_tab.then(|| lines.try_for_each(add)).map(|read| read.map(|()| items))
}

fn tab(line: &str, items: &mut Vec<Listed>) -> Result<()> {
    let mut values: Vec<_> = (1..).zip(cells(line, ',')).collect();
    while values.pop_if(|(_, value)| value.is_empty()).is_some() {}
    let rest = match &values[..] {
        [(_, mark), (_, version), rest @ ..] if mark.eq_ignore_ascii_case(MARK) => {
            ensure!(
                *version == "1",
                "",
                "This bank tag is of version “{version}”. Only 1 is read."
            );
            rest
        }
        unmarked => unmarked,
    };
    let [_name, _icon, rest @ ..] = rest else {
        return Err(Problem::new(
            "This bank tag ends before its name and its icon. Copy it again.",
        ));
    };
    let (loose, layout) = match rest.iter().position(|(_, value)| *value == LAYOUT) {
        Some(place) => (&rest[..place], &rest[place + 1..]),
        None => (rest, &[][..]),
    };
    ensure!(
        layout.len() % 2 == 0,
        "",
        "This bank tag's layout ends with a position that has no item. Copy it again."
    );
    for (place, value) in loose.iter().chain(layout.iter().skip(1).step_by(2)) {
        // A minus sign means the item and all its variants.
        let id = game_id(value.strip_prefix('-').unwrap_or(value));
        items.push(id.map_err(|it| it.within(format_args!("value {place}")))?.into());
    }
    Ok(())
}
