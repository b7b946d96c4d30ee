//! Checks the tables and the fighters' cells, and numbers their rows, columns and words.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::scenario::names;

use super::Compiler;
use super::mentions::Named;
use crate::catalogue::{FIGHTERS, SETTINGS};
use crate::limits;
use crate::machine::op::{Op, RoutineId};
use crate::machine::program::{Cell, Column, Table, Type};
use crate::mistake::{Fault, Place, quoted};
use crate::names::name_in_rules;
use crate::setup::Setup;
use crate::sheet::{Content, HP, Sheet, UNITS, cell_text};
use crate::syntax::{DiceCell, Operator, Span};

fn fault(message: impl Into<String>) -> Fault {
    Fault::new(Span::default(), message)
}

/// The first number and the first word of a column. It may not have both.
#[derive(Clone, Default)]
struct Firsts {
    number: Option<String>,
    word: Option<String>,
}

impl Compiler<'_> {
    pub(super) fn read_tables(&mut self, setup: &Setup) {
        setup.tables.iter().for_each(|sheet| self.add_table(sheet));
        self.find_units(setup);
        self.declare_slots();
        let mut units_firsts = Vec::new();
        for (table, sheet) in setup.tables.iter().enumerate() {
            let firsts = self.read_cells(table, sheet);
            if table == self.program.units {
                units_firsts = firsts;
            }
        }
        units_firsts.resize(self.units().columns.len(), Firsts::default());
        self.read_fighters(setup, &mut units_firsts);
    }

    pub(super) fn units(&self) -> &Table {
        &self.program.tables[self.program.units]
    }

    pub(super) fn table_named(&self, key: &str) -> Option<usize> {
        self.program.tables.iter().position(|table| table.key == key)
    }

    /// A table's rows, by how they are spelled after a dot.
    pub(super) fn row_keys(&mut self, table: usize) -> &BTreeMap<String, usize> {
        let program = &self.program;
        self.row_keys.entry(table).or_insert_with(|| {
            let key = |(row, word): (usize, &u32)| {
                (name_in_rules(program.words.spelling(f64::from(*word))), row)
            };
            program.tables[table].rows.iter().enumerate().rev().map(key).collect()
        })
    }

    fn table_mistake(&mut self, table: &str, message: impl Into<String>) {
        self.mistake_at(Place::Table { table: table.into() }, fault(message));
    }

    fn add_table(&mut self, sheet: &Sheet) {
        let key = name_in_rules(&sheet.name);
        if [SETTINGS, FIGHTERS].contains(&&*key) {
            let message =
                format!("A table cannot be called “{key}”, which other paths start with.");
            self.table_mistake(&sheet.name, message);
        } else if self.table_named(&key).is_some() {
            self.table_mistake(&sheet.name, format!("Two tables are called {}.", quoted(&key)));
        }
        let row_names = sheet.rows.iter().map(|row| &row.0);
        for name in [&sheet.name].into_iter().chain(&sheet.columns).chain(row_names) {
            if let Err(problem) = names::check(name) {
                self.table_mistake(&sheet.name, format!("{}: {}", quoted(name), problem.cause));
            } else if name.trim().is_empty() {
                self.table_mistake(&sheet.name, "Every table, row and column needs a name.");
            }
        }
        let mut table = Table { name: sheet.name.clone(), key, ..Table::default() };
        for (row, (name, _)) in sheet.rows.iter().enumerate() {
            let word = self.program.words.add(name);
            table.rows.push(word);
            if enter(&mut table.row_of_word, word, row).is_some() {
                self.table_mistake(&sheet.name, format!("Two rows are called {}.", quoted(name)));
            }
        }
        self.program.tables.push(table);
        let table = self.program.tables.len() - 1;
        sheet.columns.iter().for_each(|name| self.add_column(table, name));
    }

    fn add_column(&mut self, table: usize, name: &str) {
        let key = name_in_rules(name);
        let table = &mut self.program.tables[table];
        for spelling in [name, &key] {
            enter(&mut table.column_of_word, self.program.words.add(spelling), table.columns.len());
        }
        table.columns.push(Column { name: name.into(), key, holds: Type::Any });
    }

    /// A column that only some fighters' `with` has counts as one of `units`.
    fn find_units(&mut self, setup: &Setup) {
        let found = self.table_named(UNITS);
        self.program.units = found.unwrap_or(self.program.tables.len());
        if found.is_none() {
            self.add_table(&Sheet { name: UNITS.into(), ..Sheet::EMPTY });
        }
        let mut keys: BTreeSet<String> =
            self.units().columns.iter().map(|it| it.key.clone()).collect();
        for name in setup.fighters.iter().flat_map(|fighter| fighter.with.keys()) {
            if keys.len() < limits::COLUMNS && keys.insert(name_in_rules(name)) {
                self.add_column(self.program.units, name);
            }
        }
        let is_blank = setup.tables.is_empty() && setup.fighters.is_empty();
        if found.is_none() && !is_blank {
            let message = "There has to be a table “units”, with a row for each kind of fighter \
                and the column “hp”.";
            self.table_mistake(UNITS, message);
        } else if !keys.contains(HP) && !is_blank {
            self.table_mistake(UNITS, "The table “units” needs a column “hp”, for hit points.");
        }
    }

    fn read_cells(&mut self, table: usize, sheet: &Sheet) -> Vec<Firsts> {
        let width = self.program.tables[table].columns.len();
        let mut firsts = vec![Firsts::default(); width];
        for (row, cells) in &sheet.rows {
            for (column, first) in firsts.iter_mut().enumerate() {
                let place = || Place::Cell {
                    table: sheet.name.clone(),
                    row: row.clone(),
                    column: sheet.columns[column].clone(),
                };
                let value = cells.get(column).unwrap_or(&Value::Null);
                let cell = self.read_cell(value, [table, column], first, &place);
                self.program.tables[table].cells.push(cell);
            }
        }
        firsts
    }

    fn read_fighters(&mut self, setup: &Setup, firsts: &mut [Firsts]) {
        let units = self.program.units;
        let width = firsts.len();
        for (index, fighter) in setup.fighters.iter().enumerate() {
            let word = self.program.words.add(&fighter.unit);
            let mut cells = match self.units().row(f64::from(word)) {
                Some(row) => self.units().cells[row * width..][..width].to_vec(),
                None => vec![Cell::Missing; width],
            };
            for (name, value) in &fighter.with {
                let place = || Place::Fighter { index, column: name.clone() };
                match self.units().column(&name_in_rules(name)) {
                    Some(column) => {
                        cells[column] =
                            self.read_cell(value, [units, column], &mut firsts[column], &place);
                    }
                    None => {
                        self.mistake_at(place(), fault("“units” has no room for more columns."))
                    }
                }
            }
            self.program.own_cells.push(cells);
        }
    }

    /// A cell in `with` that is in no row, and that the rules never mention, is a slip.
    pub(super) fn check_fighters_columns(&mut self, setup: &Setup) {
        let known = &setup.units().columns;
        if self.units().columns.len() == known.len() {
            return;
        }
        let used = self.mentions.used();
        let table = self.program.units;
        for (index, fighter) in setup.fighters.iter().enumerate() {
            for name in fighter.with.keys() {
                let key = name_in_rules(name);
                let is_stray = |column| {
                    column >= known.len() && !used.contains(&Named::Column { table, column })
                };
                if key != HP && self.units().column(&key).is_some_and(is_stray) {
                    let unknown = fault(format!("“units” has no column {}.", quoted(name)));
                    let unknown = self.with_nearest(unknown, name, |_| known.clone());
                    self.mistake_at(Place::Fighter { index, column: name.clone() }, unknown);
                }
            }
        }
    }

    fn read_cell(
        &mut self,
        value: &Value,
        [table, column]: [usize; 2],
        firsts: &mut Firsts,
        place: &dyn Fn() -> Place,
    ) -> Cell {
        let content = Content::of(value);
        let read = match (content, self.program.tables[table].columns[column].holds) {
            (Content::Missing, _) => return Cell::Missing,
            (Content::Unusable, _) => {
                Err(fault("A cell holds a number, dice, a formula or a word."))
            }
            (_, Type::Row(filler)) => self.slot_cell(&cell_text(value), filler),
            (Content::Word(word), _) if word.chars().nth(limits::WORD).is_some() => {
                Err(fault(format!("A cell may have {} characters at most.", grouped(limits::WORD))))
            }
            (Content::Word(word), _) => Ok(Cell::Plain(f64::from(self.program.words.add(word)))),
            (Content::Number(number), _) => Ok(Cell::Plain(number)),
            (Content::Dice(dice), _) => self.dice_routine(dice).map(Cell::Worked),
            (Content::Formula(text), _) => self.formula_routine(text, place).map(Cell::Worked),
        };
        let is_word = matches!(content, Content::Word(_));
        let column = &mut self.program.tables[table].columns[column];
        let first = if is_word { &mut firsts.word } else { &mut firsts.number };
        let is_first = first.is_none() && read.is_ok() && !matches!(column.holds, Type::Row(_));
        if is_first {
            *first = Some(quoted(&cell_text(value)));
            column.holds = if is_word { Type::Word } else { Type::Number };
        }
        if let Firsts { number: Some(number), word: Some(word) } = firsts
            && is_first
        {
            column.holds = Type::Any;
            let name = quoted(&column.name);
            // With a digit in it, the word was probably meant as a figure.
            let message = match word.contains(|letter: char| letter.is_ascii_digit()) {
                true => format!(
                    "{word} is not a number, dice such as 2d6+1, or a formula that starts with =. The column {name} has those, as in {number}."
                ),
                false => format!(
                    "The column {name} has both a word, {word}, and a figure, {number}. It can hold only one kind."
                ),
            };
            self.mistake_at(place(), fault(message));
        }
        read.unwrap_or_else(|fault| {
            self.mistake_at(place(), fault);
            Cell::Missing
        })
    }

    fn slot_cell(&mut self, name: &str, filler: usize) -> Result<Cell, Fault> {
        let word = f64::from(self.program.words.add(name));
        match self.program.tables[filler].row(word) {
            Some(_) => Ok(Cell::Plain(word)),
            None => Err(self.no_row(filler, name, Span::default())),
        }
    }

    fn dice_routine(&mut self, dice: DiceCell) -> Result<RoutineId, Fault> {
        if let Some(flaw) = dice.pool.flaw() {
            return Err(fault(flaw));
        }
        let text = dice.to_string();
        if let Some(routine) = self.cell_routines.get(&text) {
            return Ok(*routine);
        }
        let routine = self.add_routine(String::new(), true);
        self.cell_routines.insert(text, routine);
        self.begin(routine);
        let value = self.temporary();
        self.roll(dice.pool, value);
        if dice.bonus != 0.0 {
            let b = self.constant(dice.bonus);
            self.emit(Op::Calculate { operator: Operator::Add, to: value, a: value, b });
        }
        self.emit(Op::Return { frame: self.scope.frame, value });
        Ok(routine)
    }

    /// It is compiled later, once all names are known.
    fn formula_routine(
        &mut self,
        text: &str,
        place: &dyn Fn() -> Place,
    ) -> Result<RoutineId, Fault> {
        if let Some(routine) = self.cell_routines.get(text) {
            return Ok(*routine);
        }
        self.formula_text += text.chars().count();
        if self.formula_text > limits::TEXT {
            let most = grouped(limits::TEXT);
            return Err(fault(format!(
                "All formula cells together may have {most} characters at most."
            )));
        }
        let name = format!("the formula {}", quoted(text));
        let routine = self.add_routine(name.clone(), true);
        self.cell_routines.insert(text.into(), routine);
        self.declared[routine as usize].cell = Some((text.into(), place()));
        self.program.routines[routine as usize].cell = Some(name);
        Ok(routine)
    }
}

/// Notes the place that a word names, and gives any that it named before.
fn enter(by_word: &mut Vec<Option<u16>>, word: u32, place: usize) -> Option<u16> {
    let word = word as usize;
    by_word.resize(by_word.len().max(word + 1), None);
    by_word[word].replace(place as u16)
}
