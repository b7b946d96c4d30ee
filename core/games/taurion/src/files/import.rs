//! A data file's differences from the scenario, as tweaks and new items.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::import::draft::{Cell, Draft, Entry};
use hitsplat_engine::import::{Change, Preview, Problems};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{listed, some_of};
use hitsplat_engine::scenario::{Scenario, names};
use hitsplat_engine::values::{Inputs, Table};

use super::keys::{OwnItem, faction_in};
use super::text::Node;
use super::{DataFile, items, zones};
use crate::catalogue::{BuildingType, Vehicle};
use crate::setup::Setup;
use crate::tables::{BUILDING_TYPES, FAMILIES, PARAMS, VEHICLES};

/// Fields that have no bearing on a fight.
const ECONOMY: [&str; 8] = [
    "space",
    "with_blueprint",
    "construction_resources",
    "construction",
    "mining_rate",
    "prospecting_blocks",
    "refining",
    "offered_services",
];

/// What a file holds that the sandbox does not take.
#[derive(Default)]
struct LeftOut {
    economy: BTreeSet<String>,
    /// Each with its line.
    others: Vec<String>,
}

impl DataFile {
    pub fn import(&self, scenario: &Scenario) -> Result<Preview, Problems> {
        self.check_game(scenario)?;
        let own = Inputs::new(scenario).and_then(|inputs| self.own_items(&inputs));
        let own = own.map_err(|problem| vec![problem])?;
        let mut draft = Draft::new(scenario);
        let mut left_out = LeftOut::default();
        for node in self.entries.iter().filter(|node| self.overruling(node).is_none()) {
            match items::table(node) {
                Some(table) => take(&mut draft, table, node, &own, &mut left_out),
                None if zones::is_zone(node) => left_out.note_unread(node, &zones::read_in(node)),
                None => left_out.note(node.key().unwrap_or(&node.name), node),
            }
        }
        self.unscale_families(&mut draft, scenario);
        zones::import(&mut draft, &self.entries);
        draft.report.notes.extend(self.overruled_note().into_iter().chain(left_out.notes()));
        let mut preview = draft.finish()?;
        preview.report.notes.iter_mut().for_each(|note| *note = names::without_controls(note));
        Ok(preview)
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
                    table: FAMILIES.clone(),
                    item,
                    base: None,
                    place: <_>::default(),
                    cells,
                });
            }
        }
    }
}

fn take(draft: &mut Draft, table: &Table, node: &Node, own: &[OwnItem], left_out: &mut LeftOut) {
    let place = items::place(node, "");
    let Some(key) = items::key(node) else {
        return draft.problems.push(place.problem("This entry has no key."));
    };
    let item =
        own.iter().find(|own| own.table == *table && own.key == key).map_or(key, |it| &it.name);
    let faction = faction_in(table, key);
    let mut cells = Vec::new();
    let mut used = Vec::new();
    for field in table.fields.iter() {
        let Some(path) = items::path(table, field, node) else {
            let value = faction.filter(|_| *table == *VEHICLES).map(|faction| json!(faction));
            cells.extend(value.map(|value| Cell {
                field: field.clone(),
                value,
                place: place.clone(),
            }));
            continue;
        };
        used.extend(node.at(&path).map(|leaf| leaf.value.start));
        let place = items::place(node, &path);
        match items::read(node, field, &path) {
            Ok(Value::Null) if *table == *PARAMS => {}
            Ok(value) => cells.push(Cell { field: field.clone(), value, place }),
            Err(problem) => draft.problems.push(place.problem(problem.cause)),
        }
    }
    left_out.note_unread(node, &used);

    let changes_before = draft.report.changes.len();
    draft.take(Entry {
        table: table.clone(),
        item: item.into(),
        base: None,
        place: place.clone(),
        cells,
    });
    if !draft.problems.is_empty() {
        return;
    }
    if *table == *BUILDING_TYPES {
        let is_recorded = draft.report.changes.len() > changes_before;
        if let Err(problem) = take_shape(draft, item, node, is_recorded) {
            draft.problems.push(place.problem(problem.cause));
        }
    } else if *table == *VEHICLES
        && faction.is_none()
        && let Ok(inputs) = Inputs::new(&draft.after)
        && let Ok(vehicle) = Vehicle::read(&inputs, item)
    {
        draft.report.notes.push(format!(
            "“{key}” does not start with “rv ”, “gv ” or “bv ”, so it has no faction in the game. \
             Here it is {}.",
            vehicle.faction.colour()
        ));
    }
}

/// Follows the entry's other values, which are in the report already, as a change or as none.
fn take_shape(draft: &mut Draft, item: &str, node: &Node, is_recorded: bool) -> Result<()> {
    let Some(shape) = items::shape(node)? else { return Ok(()) };
    let kind = BuildingType::read(&Inputs::new(&draft.after)?, item)?;
    let as_set = |tiles: Vec<Hex>| tiles.into_iter().collect::<BTreeSet<_>>();
    let present = as_set(draft.after.read_setup::<Setup>()?.shape_of(item, &kind));
    if shape == present {
        return Ok(());
    }
    let report = &mut draft.report;
    if !is_recorded {
        report.unchanged -= 1;
        report.changes.push(Change::edit(kind.name.clone(), Vec::new()));
    }
    if let Some(change) = report.changes.last_mut() {
        change.differences.push(items::shape_difference(&present, &shape));
    }
    draft.after.edit_setup(|setup: &mut Setup| {
        if shape == as_set(kind.shape()) {
            setup.shapes.remove(item);
        } else {
            setup.shapes.insert(item.into(), shape.into_iter().collect());
        }
        Ok(())
    })
}

impl LeftOut {
    fn note(&mut self, name: &str, node: &Node) {
        self.others.push(format!("“{name}” on line {}", node.line));
    }

    /// `used` has where each value starts that was read.
    fn note_unread(&mut self, node: &Node, used: &[usize]) {
        for child in node.children() {
            let name = child.name.as_str();
            if used.contains(&child.value.start) || ["key", items::SHAPE].contains(&name) {
                continue;
            }
            let holds_used = used.iter().any(|start| child.value.contains(start));
            if ECONOMY.contains(&name) && !holds_used {
                self.economy.insert(format!("“{name}”"));
            } else if child.scalar().is_some() {
                self.note(name, child);
            } else {
                self.note_unread(child, used);
            }
        }
    }

    fn notes(&self) -> impl Iterator<Item = String> {
        let others = (!self.others.is_empty()).then(|| {
            let fields = some_of(self.others.iter().map(String::as_str));
            format!("The sandbox has no tweak for, and leaves out, {fields}.")
        });
        let economy = (!self.economy.is_empty())
            .then(|| format!("Left out, as no fight depends on it: {}.", listed(&self.economy)));
        others.into_iter().chain(economy)
    }
}
