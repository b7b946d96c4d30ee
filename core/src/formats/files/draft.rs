//! Turns a file's entries into tweaks and new items, all of them or none.

use super::{Change, Difference, Preview, Problems, Report};
use crate::prelude::*;
use crate::present::words::grouped;
use crate::scenario::Scenario;
use crate::values::{Absent, Custom, Field, Knob, Rows, Table};

const MAX_NEW_ITEMS: usize = 1_000;
/// Each costs a load of the scenario.
const MAX_SUSPECTS: usize = 300;

/// Where in a file something stands.
#[derive(Clone, Default)]
pub struct Place {
    pub path: String,
    pub line: Option<usize>,
}

impl Place {
    pub fn problem(&self, cause: impl Into<String>) -> Problem {
        Problem { line: self.line, ..Problem::at(&self.path, cause) }
    }
}

/// What a file says of one item.
pub struct Entry {
    pub table: &'static Table,
    pub item: String,
    /// Which of the game's items a new one is made from. Without it, the most alike.
    pub base: Option<String>,
    pub place: Place,
    pub cells: Vec<Cell>,
}

pub struct Cell {
    pub field: &'static Field,
    /// Accepted by the field, or null for "does not have it".
    pub value: Value,
    pub place: Place,
}

pub struct Draft<'a> {
    before: &'a Scenario,
    /// The game without any tweak.
    pub game: Scenario,
    pub after: Scenario,
    pub report: Report,
    pub problems: Problems,
    seen: BTreeMap<String, Place>,
    /// Each changed item's place and tweaks, to find the one that breaks the fight.
    edits: Vec<(Place, Vec<(String, Value)>)>,
    /// The knobs of the game's items by table, once a new item has needed them.
    models: BTreeMap<&'static str, Vec<Vec<Knob>>>,
}

impl<'a> Draft<'a> {
    pub fn new(before: &'a Scenario) -> Self {
        Self {
            before,
            game: Scenario::blank(before.game),
            after: before.clone(),
            report: Report::default(),
            problems: Vec::new(),
            seen: BTreeMap::new(),
            edits: Vec::new(),
            models: BTreeMap::new(),
        }
    }

    pub fn take(&mut self, entry: Entry) {
        let path = entry.table.path(&entry.item, "");
        let taken = if let Some(first) = self.seen.insert(path, entry.place.clone()) {
            let first = first.line.map_or(first.path, |line| format!("Line {line}"));
            Err(Problem::new(format!("{first} has “{}” too. Keep one of the two.", entry.item)))
        } else if let Ok(knobs) = self.before.knobs(entry.table, &entry.item) {
            self.edit(&entry, &knobs);
            Ok(())
        } else {
            self.add(&entry)
        };
        self.problems.extend(taken.err().map(|problem| entry.place.problem(problem.cause)));
    }

    pub fn finish(self) -> Result<Preview, Problems> {
        if !self.problems.is_empty() {
            return Err(self.problems);
        }
        match self.after.check() {
            Ok(()) => Ok(Preview { scenario: self.after, report: self.report }),
            Err(problem) => Err(self.culprits(problem)),
        }
    }

    fn edit(&mut self, entry: &Entry, knobs: &[Knob]) {
        let name = self.before.item(entry.table, &entry.item).name;
        let changed = self.changed(entry, knobs, &name);
        let mut tweaks = Vec::new();
        for &(knob, value) in &changed {
            if is_same(knob.field, value, &knob.game_value) || knob.field.accept(value).is_err() {
                self.after.tweaks.remove(&knob.path);
            } else {
                tweaks.push((knob.path.clone(), value.clone()));
            }
        }
        self.after.tweaks.extend(tweaks.clone());
        self.edits.extend((!tweaks.is_empty()).then(|| (entry.place.clone(), tweaks)));
        self.report.record(Change::edit(name, differences(&changed)));
    }

    fn add(&mut self, entry: &Entry) -> Result<()> {
        let table = entry.table;
        if table.rows != Rows::Items {
            return Err(Problem::unknown(table.noun, &entry.item, self.before.item_ids(table)));
        }
        if self.after.custom.len() >= self.before.custom.len() + MAX_NEW_ITEMS {
            let limit = grouped(MAX_NEW_ITEMS);
            return Err(Problem::new(format!("A file may add {limit} items at most.")));
        }
        if entry.item.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Problem::new(
                "This name has a letter that is not UTF-8. Save the file as “CSV UTF-8”.",
            ));
        }
        let base = entry.base.clone().unwrap_or_else(|| self.most_alike(entry));
        self.game.clone_item(table, &base, &entry.item)?;
        let clone = self.game.custom.pop().expect("it was just added");

        let knobs = self.game.knobs(table, &base)?;
        let based_on = self.game.item(table, &base).name;
        let changed = self.changed(entry, &knobs, &format!("A copy of {based_on}"));
        let changes = changed.iter().map(|&(knob, value)| (knob.field.key.into(), value.clone()));
        self.after.custom.push(Custom { changes: changes.collect(), ..clone });
        self.report
            .record(Change::edit(entry.item.clone(), differences(&changed)).copy_of(based_on));
        Ok(())
    }

    fn most_alike(&mut self, entry: &Entry) -> String {
        let (game, table) = (&self.game, entry.table);
        let models = self.models.entry(table.name).or_insert_with(|| {
            game.item_ids(table).filter_map(|item| game.knobs(table, item).ok()).collect()
        });
        let cells: Vec<_> = table.fields.iter().map(|field| entry.cell(field)).collect();
        let distance = |knobs: &&Vec<Knob>| -> u32 {
            knobs.iter().zip(&cells).map(|(knob, cell)| unlikeness(knob, *cell)).sum()
        };
        let nearest = models.iter().min_by_key(distance).and_then(|knobs| knobs.first());
        nearest.map(|knob| knob.item.clone()).unwrap_or_default()
    }

    /// The knobs that the entry changes, with their new values.
    fn changed<'k>(
        &mut self,
        entry: &'k Entry,
        knobs: &'k [Knob],
        name: &str,
    ) -> Vec<(&'k Knob, &'k Value)> {
        let mut changed = Vec::new();
        for knob in knobs {
            let Some(cell) = entry.cell(knob.field) else { continue };
            match entry.changes(knob, cell, name) {
                Ok(true) => changed.push((knob, &cell.value)),
                Ok(false) => {}
                Err(problem) => self.problems.push(problem),
            }
        }
        self.problems.extend(crossed_limits(entry, knobs, &changed));
        changed
    }

    /// The entries that break the fight on their own.
    fn culprits(&self, together: Problem) -> Problems {
        let breaks = |cause| format!("With this the fight cannot be played. {cause}");
        let alone = self.edits.iter().take(MAX_SUSPECTS).filter_map(|(place, tweaks)| {
            let mut scenario = self.before.clone();
            scenario.tweaks.extend(tweaks.iter().cloned());
            scenario.check().err().map(|problem| place.problem(breaks(problem.cause)))
        });
        let alone: Problems = alone.collect();
        if alone.is_empty() { vec![Problem::new(breaks(together.cause))] } else { alone }
    }
}

impl Entry {
    fn cell(&self, field: &Field) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.field.key == field.key)
    }

    fn changes(&self, knob: &Knob, cell: &Cell, name: &str) -> Result<bool> {
        let (field, value) = (knob.field, &cell.value);
        let refuse =
            |cause: &str| Err(cell.place.problem(format!("{name} {cause} “{}”.", field.label)));
        match field.absent {
            _ if is_same(field, value, &knob.value) => Ok(false),
            Absent::Optional(_) => Ok(true),
            _ if value.is_null() && !knob.game_value.is_null() => refuse("needs a value for"),
            Absent::Means(_) if knob.is_present() || self.has_sibling_of(field) => Ok(true),
            _ if knob.is_present() => Ok(true),
            // Somebody who fills a column down also fills it where it does not apply.
            Absent::Means(usual) if *value == field.nearest(usual as f64) => Ok(false),
            _ if value.as_f64() == Some(0.0) => Ok(false),
            _ => refuse("cannot have"),
        }
    }

    /// Whether the entry gives the item the object that would hold the field.
    fn has_sibling_of(&self, field: &Field) -> bool {
        let parent = |field: &Field| field.key.rsplit_once('.').map(|(parent, _)| parent);
        let mut given = self.cells.iter().filter(|cell| !cell.value.is_null());
        given.any(|cell| {
            matches!(cell.field.absent, Absent::Optional(_)) && parent(cell.field) == parent(field)
        })
    }
}

/// A switch that is off is as good as none.
pub fn is_same(field: &Field, one: &Value, other: &Value) -> bool {
    let is_off = |value: &Value| value.is_null() || *value == false;
    one == other || (field.absent != Absent::Means(1) && is_off(one) && is_off(other))
}

fn differences(changed: &[(&Knob, &Value)]) -> Vec<Difference> {
    changed.iter().map(|(knob, value)| Difference::of(knob.field, &knob.value, value)).collect()
}

/// A slider pushes its partner along, but a file has to mean what it says.
fn crossed_limits(entry: &Entry, knobs: &[Knob], changed: &[(&Knob, &Value)]) -> Problems {
    let new = |knob: &Knob| changed.iter().find(|(other, _)| other.path == knob.path).map(|c| c.1);
    let crossed = knobs.iter().filter_map(|low| {
        let high = knobs.iter().find(|knob| Some(knob.field.key) == low.field.ceiling)?;
        let blamed = [low, high].into_iter().find(|knob| new(knob).is_some())?;
        let [least, most] = [low, high].map(|knob| new(knob).unwrap_or(&knob.value));
        let (low, high) = (low.field, high.field);
        let cause = match (least.as_f64(), most.as_f64()) {
            (Some(_), None) | (None, Some(_)) => {
                format!("{} and {} go together: give both or neither.", low.label, high.label)
            }
            (a, b) if a > b => format!(
                "{}, {}, is more than {}, {}.",
                low.label,
                low.show(least),
                high.label,
                high.show(most)
            ),
            _ => return None,
        };
        Some(entry.cell(blamed.field)?.place.problem(cause))
    });
    crossed.collect()
}

/// What the entry leaves unsaid counts too, so that a plain item beats one with extras.
fn unlikeness(knob: &Knob, cell: Option<&Cell>) -> u32 {
    let Some(Cell { value, .. }) = cell else {
        let is_extra = match knob.field.absent {
            Absent::Means(usual) => knob.value != knob.field.nearest(usual as f64),
            _ => true,
        };
        return 1_000 * u32::from(knob.is_present() && is_extra);
    };
    match (value.as_f64(), knob.value.as_f64()) {
        _ if is_same(knob.field, value, &knob.value) => 0,
        _ if value.is_null() || !knob.is_present() => 10_000,
        (Some(a), Some(b)) => 1 + (100.0 * (a - b).abs() / (a.abs() + b.abs())) as u32,
        _ => 100,
    }
}
