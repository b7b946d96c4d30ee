//! One of the designer's tables as the grid shows it, and what typing in the grid does to it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_engine::problem::{Result, ensure};
use hitsplat_engine::values::{Path, Table};
use hitsplat_rulebook::assist::unused_columns;
use hitsplat_rulebook::edit::{add_row, rename_row, set_cells};
use hitsplat_rulebook::setup::Setup;
use hitsplat_rulebook::{Sheet, UNITS, name_in_rules, tweaked_tables};
use serde_json::Value;

use crate::ui::Choice;
use crate::ui::grid::{Cell, Column, Entry, Place};

/// Each rename is followed through the whole game.
const MAX_RENAMES_IN_A_PASTE: usize = 100;
const MAX_SUGGESTIONS: usize = 200;

pub struct Shown {
    scenario: Rc<Scenario>,
    pub table_names: Vec<String>,
    pub index: usize,
    /// With tweaks and clones worked in.
    pub sheet: Sheet,
    /// Without them. Its rows are the first of `sheet`'s.
    plain: Sheet,
    pub columns: Rc<[Column]>,
    pub rows: Rc<[Choice]>,
    /// In any of the tables.
    pub has_tweaks: bool,
}

/// Each is equal only to itself.
impl PartialEq for Shown {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Shown {
    /// The table at `index`, or else the last, if there are any.
    pub fn of(scenario: &Rc<Scenario>, index: usize) -> Option<Self> {
        let setup: Setup = scenario.read_setup().ok()?;
        let mut sheets = tweaked_tables(scenario).ok()?;
        let index = index.min(sheets.len().checked_sub(1)?);
        let has_tweaks = sheets != setup.tables;
        let sheet = sheets.swap_remove(index);
        let plain = setup.tables[index].clone();
        let row = |(index, (name, cells)): (usize, &(String, Vec<Value>))| Choice {
            id: name.clone(),
            name: name.clone(),
            detail: cells.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" "),
            custom: index >= plain.rows.len(),
            our_name: false,
        };
        Some(Self {
            scenario: scenario.clone(),
            table_names: setup.tables.iter().map(|table| table.name.clone()).collect(),
            columns: columns(&setup, &sheet),
            rows: sheet.rows.iter().enumerate().map(row).collect(),
            index,
            sheet,
            plain,
            has_tweaks,
        })
    }

    /// The table as sliders know it.
    pub fn described(&self) -> Option<&Table> {
        self.scenario.catalogue.table(&name_in_rules(&self.sheet.name)).ok()
    }

    pub fn cell(&self, Place { row, column }: Place) -> Cell {
        let value = &self.sheet.rows[row].1[column - 1];
        let plain = self.plain.rows.get(row).map(|(_, cells)| &cells[column - 1]);
        let text = |cell| self.sheet.shown(column - 1, cell);
        Cell {
            text: text(value),
            number: value.as_f64(),
            original: plain.filter(|plain| *plain != value).map(text),
        }
    }

    pub fn restore(&self, scenario: &mut Scenario, Place { row, column }: Place) {
        let Some(table) = self.described() else { return };
        let key = name_in_rules(&self.sheet.columns[column - 1]);
        // Dice have a tweak for each of their parts.
        let is_in_cell = |path: &Path| path.field.key.split('.').next() == Some(&key);
        scenario.tweaks.retain(|path| !(path.is_in(table, &self.rows[row].id) && is_in_cell(path)));
    }

    /// A name in the first column renames its row, or names a new one.
    pub fn enter(&self, scenario: &mut Scenario, entries: &[Entry]) -> Result<()> {
        let (names, cells): (Vec<_>, Vec<_>) = entries.iter().partition(|it| it.place.column == 0);
        let mut typed: BTreeMap<_, _> =
            names.iter().map(|it| (it.place.row, it.text.trim().to_owned())).collect();
        let renames: Vec<_> = typed.range(..self.rows.len()).collect();
        ensure!(
            renames.len() <= MAX_RENAMES_IN_A_PASTE,
            "",
            "A paste may rename {MAX_RENAMES_IN_A_PASTE} rows at most. To replace the table, import it."
        );
        for (row, name) in renames {
            rename_row(scenario, &self.sheet.name, &self.rows[*row].id, name)?;
        }
        let mut spare_names = self.spare_row_names();
        for entry in cells.iter().filter(|it| it.place.row >= self.rows.len()) {
            typed.entry(entry.place.row).or_insert_with(|| spare_names.next().unwrap_or_default());
        }
        let mut changes = Vec::new();
        let mut taken: BTreeSet<_> = self.rows.iter().map(|row| row.id.to_lowercase()).collect();
        for (_, name) in typed.range(self.rows.len()..) {
            ensure!(
                taken.insert(name.to_lowercase()),
                "",
                "There already is a row called “{name}”."
            );
            match self.sheet.columns.first() {
                Some(column) => changes.push((name.clone(), column.clone(), Value::Null)),
                None => add_row(scenario, &self.sheet.name, name, None)?,
            }
        }
        let cell = |Entry { place, text }: &Entry| {
            let row = typed.get(&place.row).unwrap_or_else(|| &self.rows[place.row].id);
            let column = place.column - 1;
            (row.clone(), self.sheet.columns[column].clone(), self.sheet.typed(column, text))
        };
        changes.extend(cells.into_iter().map(cell));
        set_cells(scenario, &self.sheet.name, changes)
    }

    /// "Row 13", "Row 14" and so on, but for those that are taken.
    pub fn spare_row_names(&self) -> impl Iterator<Item = String> {
        let names = (self.rows.len() + 1..).map(|number| format!("Row {number}"));
        names.filter(|name| self.sheet.row(name).is_none())
    }
}

fn columns(setup: &Setup, sheet: &Sheet) -> Rc<[Column]> {
    let unused = unused_columns(setup);
    let slots = if name_in_rules(&sheet.name) == UNITS { setup.slots() } else { Vec::new() };
    let column = |(index, title): (usize, &String)| {
        let is_unused =
            unused.iter().any(|(table, column)| *table == sheet.name && column == title);
        let is_slot =
            |(column, _): &&(String, String)| name_in_rules(column) == name_in_rules(title);
        let words: BTreeSet<_> =
            match slots.iter().find(is_slot).and_then(|(_, table)| setup.table(table)) {
                Some(table) => table.rows.iter().map(|row| row.0.as_str()).collect(),
                None => sheet.rows.iter().filter_map(|row| row.1[index].as_str()).collect(),
            };
        let spelling = Some(name_in_rules(title)).filter(|name| *name != title.to_lowercase());
        Column {
            title: title.clone(),
            note: if is_unused { "not in the rules".into() } else { spelling.unwrap_or_default() },
            choices: words.into_iter().take(MAX_SUGGESTIONS).map(Into::into).collect(),
            is_unused,
            is_read_only: false,
        }
    };
    let heading = if sheet.heading.is_empty() { "Name" } else { &sheet.heading };
    let names = Column { title: heading.into(), ..Column::default() };
    [names].into_iter().chain(sheet.columns.iter().enumerate().map(column)).collect()
}
