//! Renames a table, a column or a row, and all that refers to it.
//!
//! A row's name is also a word, which cells and the rules may hold. It changes wherever the rules
//! compare words with it or look it up, and nowhere else: renaming the weapon "sword" leaves the
//! kind "sword" alone, but renaming the row "fire" of a chart renames the element everywhere.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Catalogue, Path};

use super::tables::{check_table_name, checked_name, opened};
use super::{column_of, rebuilt};
use crate::compile::compile;
use crate::compile::mentions::{Domain, Named, Passage};
use crate::names::{folded, name_in_rules};
use crate::setup::Setup;
use crate::sheet::{Content, HP, UNITS, cell_text};
use crate::syntax::Span;

pub fn rename_table(scenario: &mut Scenario, old: &str, new: &str) -> Result<()> {
    let is_same = name_in_rules(old) == name_in_rules(new);
    ensure!(is_same || name_in_rules(old) != UNITS, "", "The table “units” has to keep its name.");
    check_table_name(new)?;
    rename(scenario, new, |setup| {
        checked_name(new, "table", !is_same && setup.table(new).is_some())?;
        setup.table_index(old).map(Named::Table)
    })
}

pub fn rename_column(scenario: &mut Scenario, table: &str, old: &str, new: &str) -> Result<()> {
    let is_hp = name_in_rules(table) == UNITS && name_in_rules(old) == HP;
    ensure!(!is_hp || name_in_rules(new) == HP, "", "The column “hp” has to keep its name.");
    rename(scenario, new, |setup| {
        let table = setup.table_index(table)?;
        Ok(Named::Column { table, column: setup.tables[table].column_index(old)? })
    })
}

pub fn rename_row(scenario: &mut Scenario, table: &str, old: &str, new: &str) -> Result<()> {
    rename(scenario, new, |setup| {
        let table = setup.table_index(table)?;
        Ok(Named::Row { table, row: setup.tables[table].row_index(old)? })
    })
}

fn rename(
    scenario: &mut Scenario,
    new: &str,
    find: impl FnOnce(&Setup) -> Result<Named>,
) -> Result<()> {
    let (mut plain, before, mut tweaks) = opened(scenario)?;
    let rename = Rename::plan(&before, find(&before)?, new.trim())?;
    let setup = rename.applied();
    for tweak in &mut tweaks {
        let path = Path::parse(&scenario.catalogue, &tweak.path)?;
        tweak.path = rename.path(&path);
        if rename.holds_word(&path) {
            rename.respell(&mut tweak.value);
            rename.respell(&mut tweak.written);
        }
    }
    rename.follow_into(&mut plain.lab, &scenario.catalogue);
    rename.follow_into(&mut plain.calculator, &scenario.catalogue);
    rename.follow_into_duellists(&mut plain.calculator);
    *scenario = rebuilt(plain, setup, tweaks)?;
    Ok(())
}

struct Rename<'a> {
    setup: &'a Setup,
    old: &'a str,
    new: &'a str,
    /// What was asked for, and the rows and columns that have to keep the same name as it.
    renamed: BTreeSet<Named>,
    /// Where the old name is a word.
    domains: BTreeSet<Domain>,
    /// The ways in which a word may spell the old name.
    spellings: Vec<String>,
    /// Where the rules and formulas mention what is renamed.
    mentions: Vec<Passage>,
}

impl<'a> Rename<'a> {
    fn plan(setup: &'a Setup, named: Named, new: &'a str) -> Result<Self> {
        let (old, domain) = match named {
            Named::Table(table) => (&setup.tables[table].name, None),
            Named::Column { table, column } => {
                (&setup.tables[table].columns[column], Some(Domain::ColumnNames(table)))
            }
            Named::Row { table, row } => {
                (&setup.tables[table].rows[row].0, Some(Domain::RowNames(table)))
            }
        };
        let mentions = compile(setup, &setup.rules, &BTreeMap::new()).mentions;
        let domains = domain.map(|domain| mentions.linked_to(domain)).unwrap_or_default();
        let mut renamed = BTreeSet::from([named]);
        let mut spellings = vec![folded(old)];
        for domain in &domains {
            match *domain {
                Domain::RowNames(table) => {
                    let sheet = &setup.tables[table];
                    let Some(row) = sheet.row(old) else { continue };
                    checked_name(new, "row", sheet.row(new).is_some_and(|other| other != row))?;
                    renamed.insert(Named::Row { table, row });
                }
                Domain::ColumnNames(table) => {
                    let sheet = &setup.tables[table];
                    let Some(column) = sheet.column(old) else { continue };
                    checked_name(
                        new,
                        "column",
                        sheet.column(new).is_some_and(|other| other != column),
                    )?;
                    renamed.insert(Named::Column { table, column });
                    spellings.push(name_in_rules(old));
                }
                _ => {}
            }
        }
        let mentions = mentions.names.into_iter().filter(|(_, named)| renamed.contains(named));
        let mentions = mentions.map(|(passage, _)| passage).collect();
        Ok(Self { setup, old, new, renamed, domains, spellings, mentions })
    }

    fn applied(&self) -> Setup {
        let mut setup = self.setup.clone();
        self.rewrite_texts(&mut setup);
        let units = setup.table_index(UNITS).ok();
        for domain in &self.domains {
            let Domain::Column { table, column } = *domain else { continue };
            let Some(sheet) = setup.tables.get_mut(table).filter(|it| column < it.columns.len())
            else {
                continue;
            };
            sheet.rows.iter_mut().for_each(|row| self.respell(&mut row.1[column]));
            let key = name_in_rules(&sheet.columns[column]);
            let own = setup.fighters.iter_mut().flat_map(|fighter| &mut fighter.with);
            own.filter(|(name, _)| units == Some(table) && name_in_rules(name) == key)
                .for_each(|(_, cell)| self.respell(cell));
        }
        for named in &self.renamed {
            match *named {
                Named::Table(table) => setup.tables[table].name = self.new.into(),
                Named::Row { table, row } => {
                    let sheet = &mut setup.tables[table];
                    let old = core::mem::replace(&mut sheet.rows[row].0, self.new.into());
                    remember(&mut sheet.origin, "rows", &old, self.new);
                    let users = setup
                        .fighters
                        .iter_mut()
                        .filter(|it| units == Some(table) && folded(&it.unit) == folded(&old));
                    users.for_each(|fighter| fighter.unit = self.new.into());
                }
                Named::Column { table, column } => {
                    let sheet = &mut setup.tables[table];
                    let old = core::mem::replace(&mut sheet.columns[column], self.new.into());
                    if let Some(origin) = remember(&mut sheet.origin, "columns", &old, self.new) {
                        origin.insert("is_renamed".into(), true.into());
                    }
                    for fighter in setup.fighters.iter_mut().filter(|_| units == Some(table)) {
                        fighter
                            .take_cell(&old)
                            .into_iter()
                            .for_each(|cell| fighter.set_cell(self.new, cell));
                    }
                }
            }
        }
        setup
    }

    /// Changes the rules and the formula cells.
    fn rewrite_texts(&self, setup: &mut Setup) {
        let mut changes = BTreeMap::<Option<&str>, BTreeMap<Span, String>>::new();
        for Passage { formula, span } in &self.mentions {
            changes.entry(formula.as_deref()).or_default().insert(*span, name_in_rules(self.new));
        }
        for domain in &self.domains {
            let Domain::Literal(Passage { formula, span }) = domain else { continue };
            let text = span.of(formula.as_deref().unwrap_or(&self.setup.rules));
            let word = text.trim_matches(['(', ')', ' ']).trim_matches(['"', '“', '”']);
            if let Some(word) = self.respelled(word) {
                changes.entry(formula.as_deref()).or_default().insert(*span, format!("\"{word}\""));
            }
        }
        let rewritten = |text: &str, changes: &BTreeMap<Span, String>| {
            let mut text = String::from(text);
            changes
                .iter()
                .rev()
                .for_each(|(span, new)| text.replace_range(span.start..span.end, new));
            text
        };
        if let Some(changes) = changes.get(&None) {
            setup.rules = rewritten(&setup.rules, changes);
        }
        let listed =
            setup.tables.iter_mut().flat_map(|sheet| &mut sheet.rows).flat_map(|row| &mut row.1);
        for cell in
            listed.chain(setup.fighters.iter_mut().flat_map(|fighter| fighter.with.values_mut()))
        {
            if let Content::Formula(text) = Content::of(cell)
                && let Some(changes) = changes.get(&Some(text))
            {
                *cell = rewritten(text, changes).into();
            }
        }
    }

    /// A word or a list of words with the new name in it, if it had the old.
    fn respelled(&self, word: &str) -> Option<String> {
        let is_old = |word: &str| self.spellings.contains(&folded(word));
        if is_old(word) {
            return Some(self.new.into());
        }
        let items = word.split(',').map(|item| if is_old(item) { self.new } else { item.trim() });
        word.split(',').any(is_old).then(|| items.collect::<Vec<_>>().join(", "))
    }

    fn respell(&self, cell: &mut Value) {
        if let Some(word) = self.respelled(&cell_text(cell)) {
            *cell = word.into();
        }
    }

    /// The table, and the column if there is one, that a path leads to.
    fn place_of(&self, path: &Path) -> Option<(usize, Option<usize>)> {
        let table = if path.table.describes_units() { UNITS } else { &path.table.name };
        let table = self.setup.table_index(table).ok()?;
        Some((table, self.setup.tables[table].column(column_of(path))))
    }

    fn holds_word(&self, path: &Path) -> bool {
        let Some((table, Some(column))) = self.place_of(path) else { return false };
        self.domains.contains(&Domain::Column { table, column })
    }

    fn path(&self, path: &Path) -> String {
        let Some((table, column)) = self.place_of(path) else { return path.text() };
        let is_renamed =
            |named: Option<Named>| named.is_some_and(|named| self.renamed.contains(&named));
        let is_fighter = path.table.describes_units();
        let row = self.setup.tables[table].row(&path.item).filter(|_| !is_fighter);
        let key = name_in_rules(self.new);
        let (old_column, part) = path.field.key.split_at(column_of(path).len());
        format!(
            "{}.{}.{}{part}",
            if is_renamed(Some(Named::Table(table))) && !is_fighter {
                &key
            } else {
                &*path.table.name
            },
            if is_renamed(row.map(|row| Named::Row { table, row })) {
                self.new
            } else {
                &path.item
            },
            if is_renamed(column.map(|column| Named::Column { table, column })) {
                &key
            } else {
                old_column
            },
        )
    }

    /// The calculator names columns of the units: the slot that it ranks, and its two's own cells.
    fn follow_into_duellists(&self, question: &mut Value) {
        let Ok(table) = self.setup.table_index(UNITS) else { return };
        let is_renamed = |name: &str| {
            let column = self.setup.tables[table].column(name);
            column.is_some_and(|column| self.renamed.contains(&Named::Column { table, column }))
        };
        let followed =
            |name: String| if is_renamed(&name) { name_in_rules(self.new) } else { name };
        if let Some(Value::String(slot)) = question.get_mut("slot") {
            *slot = followed(core::mem::take(slot));
        }
        for place in ["/attacker/with", "/target/with"] {
            if let Some(Value::Object(cells)) = question.pointer_mut(place) {
                let old = core::mem::take(cells).into_iter();
                cells.extend(old.map(|(column, cell)| (followed(column), cell)));
            }
        }
    }

    /// The lab's and the calculator's inputs hold paths, and the names of rows.
    fn follow_into(&self, json: &mut Value, catalogue: &Catalogue) {
        let is_row = || self.renamed.iter().any(|named| matches!(named, Named::Row { .. }));
        match json {
            Value::String(text) if text == self.old && is_row() => *text = self.new.into(),
            Value::String(text) => {
                Path::parse(catalogue, text).into_iter().for_each(|path| *text = self.path(&path))
            }
            Value::Array(list) => {
                list.iter_mut().for_each(|part| self.follow_into(part, catalogue))
            }
            Value::Object(map) => {
                map.values_mut().for_each(|part| self.follow_into(part, catalogue))
            }
            _ => {}
        }
    }
}

/// Moves what a table's origin knows of a row or a column, and notes the name that its sheet has.
fn remember<'a>(
    origin: &'a mut Value,
    list: &str,
    old: &str,
    new: &str,
) -> Option<&'a mut serde_json::Map<String, Value>> {
    let entries = origin.as_object_mut()?.entry(list).or_insert(json!({})).as_object_mut()?;
    // Every column of the sheet has an entry, and a row only if there is something to remember.
    let entry = entries.remove(old).or_else(|| (list == "rows").then(|| json!({})))?;
    let entry = entries.entry(new).or_insert(entry).as_object_mut()?;
    entry.entry("was").or_insert(old.into());
    Some(entry)
}
