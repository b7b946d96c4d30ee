//! Turns a file's entries into tweaks and new items, all of them or none.

use super::likeness::Models;
use super::{Change, Difference, Inherited, Preview, Problems, Report};
use crate::prelude::*;
use crate::present::words::{capitalised, grouped};
use crate::problem::limit;
use crate::scenario::{Scenario, names};
use crate::values::{Absent, Custom, Field, Knob, Rows, Table, Tweaks};

const MAX_NEW_ITEMS: usize = 1_000;
/// Each costs a load of the scenario.
const MAX_SUSPECTS: usize = 300;
const MAX_CAUSE_LENGTH: usize = 500;

/// Where in a file something stands.
#[derive(Clone, Default)]
pub struct Place {
    pub path: String,
    pub line: Option<usize>,
}

impl Place {
    /// A cause may quote the file, which may hold anything.
    pub fn problem(&self, cause: impl Into<String>) -> Problem {
        let cause = names::shortened(&names::without_controls(&cause.into()), MAX_CAUSE_LENGTH);
        Problem { line: self.line, ..Problem::at(&self.path, cause) }
    }
}

/// What a file says of one item.
#[derive(Clone)]
pub struct Entry {
    pub table: Table,
    pub item: String,
    /// Which of the game's items one of the user's own is made from. Without it an item stays what
    /// it is, and a new one, whose entry must then give every value, is made from the most alike.
    pub base: Option<String>,
    pub place: Place,
    pub cells: Vec<Cell>,
}

/// One value that a file gives, and where.
#[derive(Clone)]
pub struct Cell {
    pub field: Field,
    /// Accepted by the field, or null for "does not have it".
    pub value: Value,
    pub place: Place,
}

/// A scenario with a file's entries worked in so far, and whatever was wrong with them.
pub struct Draft<'a> {
    before: &'a Scenario,
    /// The game without any tweak.
    pub game: Scenario,
    pub after: Scenario,
    pub report: Report,
    pub problems: Problems,
    seen: BTreeMap<String, Place>,
    /// Each changed item's place and tweaks, to find the one that breaks the fight.
    edits: Vec<(Place, Tweaks)>,
    models: Models,
}

impl<'a> Draft<'a> {
    pub fn new(before: &'a Scenario) -> Self {
        Self {
            before,
            game: before.blank_like(),
            after: before.clone(),
            report: Report::default(),
            problems: Vec::new(),
            seen: BTreeMap::new(),
            edits: Vec::new(),
            models: Models::default(),
        }
    }

    /// Works one entry in, or notes why it cannot be.
    pub fn take(&mut self, entry: Entry) {
        let path = entry.table.path(&entry.item, "");
        let taken = if let Some(first) = self.seen.insert(path, entry.place.clone()) {
            let first = first.line.map_or(first.path, |line| format!("Line {line}"));
            Err(Problem::new(format!("{first} has “{}” too. Keep one of the two.", entry.item)))
        } else if let Some(base) = &entry.base
            && let Some(index) =
                self.before.custom.iter().position(|own| own.is(&entry.table, &entry.item))
            && self.before.custom[index].source().1 != base
        {
            self.rebase(&entry, index, base)
        } else if let Ok(knobs) = self.before.knobs(&entry.table, &entry.item) {
            self.edit(&entry, &knobs);
            Ok(())
        } else {
            self.add(&entry)
        };
        self.problems.extend(taken.err().map(|problem| entry.place.problem(problem.cause)));
    }

    /// The preview, unless an entry was wrong or the fight no longer loads.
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
        let name = self.before.item(&entry.table, &entry.item).name;
        let changed = self.changed(entry, knobs, &name);
        let mut tweaks = Tweaks::default();
        for &(knob, value) in &changed {
            let is_game_value = is_same(&knob.field, value, &knob.game_value);
            if is_game_value || tweaks.insert(knob.place(), value).is_err() {
                self.after.tweaks.remove(&knob.path);
            }
        }
        self.after.tweaks.merge(&tweaks);
        self.edits.extend((!tweaks.is_empty()).then(|| (entry.place.clone(), tweaks)));
        self.report.record(Change::edit(name, differences(&changed)));
    }

    fn add(&mut self, entry: &Entry) -> Result<()> {
        let table = &entry.table;
        if table.rows != Rows::Items {
            return Err(Problem::unknown(&table.noun, &entry.item, self.before.item_ids(table)));
        }
        check_new_items(self.after.custom.len() + 1 - self.before.custom.len())?;
        if entry.item.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Problem::new(
                "This name has a letter that is not UTF-8. Save the file as “CSV UTF-8”.",
            ));
        }
        names::check(&entry.item)?;
        let base = entry.base.clone().unwrap_or_else(|| self.models.most_alike(&self.game, entry));
        let (custom, change) = self.copy(entry, &base)?;
        self.after.custom.push(custom);
        self.report.record(change);
        Ok(())
    }

    /// Makes one of the user's items anew from another base. What they changed in it stays.
    fn rebase(&mut self, entry: &Entry, index: usize, base: &str) -> Result<()> {
        let table = &entry.table;
        let present = self.before.knobs(table, &entry.item)?;
        let old_base = self.game.knobs(table, self.before.custom[index].source().1)?;
        let new_base = self.game.knobs(table, base)?;
        let mut entry = entry.clone();
        for ((own, old), new) in present.iter().zip(old_base).zip(new_base) {
            let applies = new.is_present() || matches!(own.field.absent, Absent::Optional(_));
            if own.value != old.value && applies && entry.cell(&own.field).is_none() {
                let place = entry.place.clone();
                entry.cells.push(Cell {
                    field: own.field.clone(),
                    value: own.value.clone(),
                    place,
                });
            }
        }
        let (custom, change) = self.copy(&entry, base)?;
        self.after.custom[index] = custom;
        for knob in &present {
            self.after.tweaks.remove(&knob.path);
        }
        let now = self.after.knobs(table, &entry.item)?;
        let changed = present.iter().zip(&now).filter(|(old, new)| old.value != new.value);
        let changed: Vec<_> = changed.map(|(old, new)| (old, &new.value)).collect();
        self.report.record(Change { is_new: false, differences: differences(&changed), ..change });
        Ok(())
    }

    /// A copy of one of the game's items with the entry's values, and how the two differ.
    fn copy(&mut self, entry: &Entry, base: &str) -> Result<(Custom, Change)> {
        let table = &entry.table;
        self.game.clone_item(table, base, &entry.item)?;
        let clone = self.game.custom.pop().expect("it was just added");
        let knobs = self.game.knobs(table, base)?;
        let base_name = self.game.item(table, base).name;
        self.report.inherit(&entry.item, &base_name, self.inherited(entry, base, &knobs));

        let changed = self.changed(entry, &knobs, &format!("A copy of {base_name}"));
        let changes =
            changed.iter().map(|&(knob, value)| (knob.field.key.clone().into(), value.clone()));
        let change = Change::edit(entry.item.clone(), differences(&changed));
        Ok((Custom { changes: changes.collect(), ..clone }, change.copy_of(base_name)))
    }

    /// All that the base has and the entry does not mention, starting with its kind.
    fn inherited(&self, entry: &Entry, base: &str, knobs: &[Knob]) -> Vec<Inherited> {
        let table = &entry.table;
        let key = table.hints.kind.filter(|key| table.field(key).is_none());
        let kind = key.zip(self.game.kind_of(table, base));
        let kind =
            kind.map(|(key, kind)| Inherited { label: capitalised(key), value: kind.into() });
        let unsaid =
            knobs.iter().filter(|knob| knob.is_present() && entry.cell(&knob.field).is_none());
        kind.into_iter().chain(unsaid.map(|knob| Inherited::of(&knob.field, &knob.value))).collect()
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
            let Some(cell) = entry.cell(&knob.field) else { continue };
            match entry.changes(knob, cell, name) {
                Ok(true) => changed.push((knob, &cell.value)),
                Ok(false) => {}
                Err(problem) => self.problems.push(problem),
            }
        }
        self.problems.extend(crossed_limits(entry, knobs, &changed, name));
        changed
    }

    /// The entries that break the fight on their own.
    fn culprits(&self, together: Problem) -> Problems {
        let breaks = |cause| format!("With this the fight cannot be played. {cause}");
        let alone = self.edits.iter().take(MAX_SUSPECTS).filter_map(|(place, tweaks)| {
            let mut scenario = self.before.clone();
            scenario.tweaks.merge(tweaks);
            scenario.check().err().map(|problem| place.problem(breaks(problem.cause)))
        });
        let alone: Problems = alone.collect();
        if alone.is_empty() { vec![Problem::new(breaks(together.cause))] } else { alone }
    }
}

impl Entry {
    pub fn cell(&self, field: &Field) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.field.key == field.key)
    }

    fn changes(&self, knob: &Knob, cell: &Cell, name: &str) -> Result<bool> {
        let field = &knob.field;
        let value = &cell.value;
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
        fn parent(field: &Field) -> Option<&str> {
            field.key.rsplit_once('.').map(|(parent, _)| parent)
        }
        let mut given = self.cells.iter().filter(|cell| !cell.value.is_null());
        given.any(|cell| {
            matches!(cell.field.absent, Absent::Optional(_)) && parent(&cell.field) == parent(field)
        })
    }
}

/// Refuses a file that adds more items than the limit.
pub fn check_new_items(count: usize) -> Result<()> {
    limit!(count <= MAX_NEW_ITEMS, "", "A file may add {} items at most.", grouped(MAX_NEW_ITEMS));
    Ok(())
}

/// A switch that is off is as good as none.
pub fn is_same(field: &Field, one: &Value, other: &Value) -> bool {
    let is_off = |value: &Value| value.is_null() || *value == false;
    one == other || (field.absent != Absent::Means(1) && is_off(one) && is_off(other))
}

fn differences(changed: &[(&Knob, &Value)]) -> Vec<Difference> {
    changed.iter().map(|(knob, value)| Difference::of(&knob.field, &knob.value, value)).collect()
}

/// A slider pushes its partner along, but a file has to mean what it says.
fn crossed_limits(
    entry: &Entry,
    knobs: &[Knob],
    changed: &[(&Knob, &Value)],
    name: &str,
) -> Problems {
    let new = |knob: &Knob| changed.iter().find(|(other, _)| other.path == knob.path).map(|c| c.1);
    let crossed = knobs.iter().filter_map(|low| {
        let high = knobs.iter().find(|knob| Some(&*knob.field.key) == low.field.ceiling)?;
        let blamed = [low, high].into_iter().find(|knob| new(knob).is_some())?;
        let [least, most] = [low, high].map(|knob| new(knob).unwrap_or(&knob.value));
        let unsaid = [low, high].into_iter().find(|knob| entry.cell(&knob.field).is_none());
        let [low, high] = [low.field.clone(), high.field.clone()];
        let cause = match (least.as_f64(), most.as_f64()) {
            (Some(_), None) | (None, Some(_)) => {
                format!("{} and {} go together: give both or neither.", low.label, high.label)
            }
            (a, b) if a > b => {
                let [least, most] = [low.show(least), high.show(most)];
                let source = unsaid.map(|Knob { field, .. }| {
                    format!(" {name} keeps its {}, as the file gives none. Give both.", field.label)
                });
                let source = source.unwrap_or_default();
                format!("{}, {least}, is more than {}, {most}.{source}", low.label, high.label)
            }
            _ => return None,
        };
        Some(entry.cell(&blamed.field)?.place.problem(cause))
    });
    crossed.collect()
}
