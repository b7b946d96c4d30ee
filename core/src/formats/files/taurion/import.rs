//! A data file's differences from the scenario, as tweaks and new items.

use super::text::Node;
use super::{DataFile, items, zones};
use crate::formats::files::draft::{Cell, Draft, Entry};
use crate::formats::files::{Preview, Problems};
use crate::prelude::*;
use crate::present::words::some_of;
use crate::rules::taurion::tables::FAMILIES;
use crate::scenario::Scenario;
use crate::values::{Field, Table};

/// Fields that no tweak stands for, and that need no remark.
const BESIDE_THE_POINT: [&str; 10] = [
    "key",
    "space",
    "with_blueprint",
    "construction_resources",
    "construction",
    "mining_rate",
    "prospecting_blocks",
    "refining",
    "offered_services",
    "shape_tiles",
];

impl DataFile {
    pub fn import(&self, scenario: &Scenario) -> Result<Preview, Problems> {
        self.check_game(scenario)?;
        let mut draft = Draft::new(scenario);
        let mut left_out = Vec::new();
        for node in &self.entries {
            if let Some(table) = items::table(node) {
                take(&mut draft, table, node, &mut left_out);
            }
        }
        self.unscale_families(&mut draft, scenario);
        zones::import(&mut draft, &self.entries);
        if !left_out.is_empty() {
            let fields = some_of(left_out.iter().map(String::as_str));
            draft
                .report
                .notes
                .push(format!("The sandbox has no tweak for, and leaves out, {fields}."));
        }
        draft.finish()
    }

    /// The file's figures are final, so a family's scale must not apply on top of them.
    fn unscale_families(&self, draft: &mut Draft, scenario: &Scenario) {
        for family in self.families() {
            let knobs = scenario.knobs(&FAMILIES, family).unwrap_or_default();
            let scaled = knobs.into_iter().filter(|knob| knob.is_tweaked());
            let cells: Vec<_> = scaled
                .map(|knob| Cell {
                    field: knob.field,
                    value: knob.game_value,
                    place: <_>::default(),
                })
                .collect();
            if !cells.is_empty() {
                let item = family.into();
                draft.take(Entry {
                    table: &FAMILIES,
                    item,
                    base: None,
                    place: <_>::default(),
                    cells,
                });
            }
        }
    }
}

fn take(draft: &mut Draft, table: &'static Table, node: &Node, left_out: &mut Vec<String>) {
    let place = items::place(node, "");
    let Some(item) = node.key() else {
        return draft.problems.push(place.problem("This entry has no key."));
    };
    let mut cells = Vec::new();
    let mut used = Vec::new();
    for field in table.fields {
        let Some(path) = items::path(table, field) else {
            cells.extend(faction(item, field).map(|value| Cell {
                field,
                value,
                place: place.clone(),
            }));
            continue;
        };
        used.extend(node.at(&path).map(|leaf| leaf.value.start));
        let place = items::place(node, &path);
        match items::read(node, field, &path) {
            Ok(value) => cells.push(Cell { field, value, place }),
            Err(problem) => draft.problems.push(place.problem(problem.cause)),
        }
    }
    unused(node, &used, left_out);
    draft.take(Entry { table, item: item.into(), base: None, place, cells });
}

/// The codes of vehicles start with `rv`, `gv` or `bv`.
fn faction(code: &str, field: &Field) -> Option<Value> {
    field.accept(&json!(code.split_once("v ")?.0)).ok()
}

fn unused(node: &Node, used: &[usize], found: &mut Vec<String>) {
    for child in node.children().iter().filter(|child| !BESIDE_THE_POINT.contains(&&*child.name)) {
        if child.scalar().is_some() && !used.contains(&child.value.start) {
            found.push(format!("“{}” on line {}", child.name, child.line));
        }
        unused(child, used, found);
    }
}
