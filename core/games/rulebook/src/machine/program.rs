//! A rulebook and its tables, compiled. Nothing in it changes during a fight.

use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;

use super::op::{Address, Frame, Op, Register, RoutineId, Variable};
use super::words::Words;
use crate::syntax::{Pool, Span};

/// The numbers that every fighter keeps. Its states and the columns that rules change follow.
pub(crate) mod variable {
    use super::Variable;

    pub const STATUS: Variable = 0;
    pub const HP: Variable = 1;
    pub const MAX_HP: Variable = 2;
    pub const WAIT: Variable = 3;
    /// First the fighter's figure for the order. Then, of the nth fighter, who has the nth turn.
    pub const QUEUE: Variable = 4;
    pub const TILE: Variable = 5;
    pub const BUILT_IN: [&str; 6] = ["", "hp", "max_hp", "wait", "", ""];
}

/// The register that holds `dealt`.
pub(crate) const DEALT: Register = 0;

#[derive(Default)]
pub(crate) struct Program {
    pub rules: String,
    pub grid: Grid,
    /// Plays a fight that nobody watches.
    pub quiet: Code,
    /// The same with notes, for explanations.
    pub explained: Code,
    pub routines: Vec<Routine>,
    pub entries: Entries,
    /// As they are before anything runs: constants, and 0 elsewhere.
    pub registers: Vec<f64>,
    pub pools: Vec<Pool>,
    pub sites: Vec<Site>,
    pub words: Words,
    pub tables: Vec<Table>,
    /// The place of `units` among the tables.
    pub units: usize,
    /// For each fighter of the set-up, a cell for each column of `units`.
    pub own_cells: Vec<Vec<Cell>>,
    pub variables: Vec<VariableInfo>,
    /// Each stat's name, and the entry that works it out.
    pub stats: Vec<(String, RoutineId)>,
    /// Each slot's column of `units`, and the table that fills it.
    pub slots: Vec<(usize, usize)>,
    /// The tables that the rules pick rows of by name.
    pub looked_up: BTreeSet<usize>,
    /// The words that `say` is given in quotation marks.
    pub said: BTreeSet<u32>,
    /// The routine of `order`, if the rules have one.
    pub order: Option<RoutineId>,
    pub mentions_step: bool,
    /// Whom a fighter has been ordered to attack. Only a fight that has orders pays for it.
    pub ordered_target: Option<Variable>,
}

impl Program {
    pub fn new(rules: &str, grid: Grid) -> Self {
        Self {
            rules: rules.into(),
            grid,
            registers: vec![0.0; DEALT as usize + 1],
            ..Self::default()
        }
    }

    /// The cells of a column. In `units` the fighters' own are among them.
    pub fn cells_in(&self, table: usize, column: usize) -> impl Iterator<Item = Cell> {
        let own = self.own_cells.iter().filter(move |_| table == self.units);
        let table = &self.tables[table];
        let listed = (0..table.rows.len()).map(move |row| table.cell(row, column));
        listed.chain(own.map(move |cells| cells[column]))
    }
}

/// The routines at which the machine can be started.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entries {
    /// Works out `hp` and the states.
    pub start: RoutineId,
    pub step: RoutineId,
    /// Runs `on attack` alone.
    pub attack: RoutineId,
    /// Gives the target that `me` would pick.
    pub aim: RoutineId,
    pub reach: RoutineId,
    /// Gives the figure by which `me` is ordered.
    pub order: RoutineId,
}

#[derive(Default)]
pub(crate) struct Code {
    pub instructions: Vec<Instruction>,
    /// For each instruction.
    pub origins: Vec<Origin>,
    /// For each routine, where it starts and its frame.
    pub starts: Vec<(Address, Frame)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Instruction {
    pub op: Op,
    pub starts_statement: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub routine: RoutineId,
    /// 0 in a cell, and in the step's own instructions.
    pub line: u32,
}

pub(crate) struct Routine {
    pub frame: Frame,
    /// All that it writes to, its frame's first.
    pub registers: Vec<Register>,
    /// Nothing calls an entry.
    pub is_entry: bool,
    /// Whether it runs only before the first step.
    pub is_for_start: bool,
    /// The cell that it works out, in words.
    pub cell: Option<String>,
}

pub(crate) struct VariableInfo {
    /// As the rules spell it. Empty for one that they cannot mention.
    pub name: Rc<str>,
    /// The column of `units` that it starts from.
    pub column: Option<usize>,
    pub is_state: bool,
    /// Whether some statement changes it.
    pub is_changed: bool,
    /// If `deal` takes from it, the variable that keeps what it started as, for its bar.
    pub when_full: Option<Variable>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cell {
    Missing,
    /// A number or a word.
    Plain(f64),
    /// Dice or a formula.
    Worked(RoutineId),
}

impl Cell {
    pub fn routine(self) -> Option<RoutineId> {
        match self {
            Cell::Worked(routine) => Some(routine),
            Cell::Missing | Cell::Plain(_) => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Table {
    pub name: String,
    /// As the rules spell it.
    pub key: String,
    pub columns: Vec<Column>,
    /// The word that names each row.
    pub rows: Vec<u32>,
    /// Row by row.
    pub cells: Vec<Cell>,
    /// By word: the row that it names, if any.
    pub row_of_word: Vec<Option<u16>>,
    /// By word: the column that it names, if any.
    pub column_of_word: Vec<Option<u16>>,
}

pub(crate) struct Column {
    pub name: String,
    /// As the rules spell it.
    pub key: String,
    /// `Any` if all its cells are missing.
    pub holds: Type,
}

impl Table {
    #[inline]
    pub fn row(&self, word: f64) -> Option<usize> {
        self.row_of_word.get(word as u32 as usize).copied().flatten().map(usize::from)
    }

    #[inline]
    pub fn cell(&self, row: usize, column: usize) -> Cell {
        self.cells[row * self.columns.len() + column]
    }

    pub fn column(&self, key: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.key == key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Number,
    Word,
    /// A word that is empty, or names a row of this table.
    Row(usize),
    Fighter,
    /// Fits anywhere: a mistake that has been reported, or a column with no cells.
    Any,
}

impl Type {
    /// The type that can hold values of both, if there is one.
    pub fn joined(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Type::Any, known) | (known, Type::Any) => Some(known),
            _ if self == other => Some(self),
            (Type::Word | Type::Row(_), Type::Word | Type::Row(_)) => Some(Type::Word),
            _ => None,
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Type::Number | Type::Any => "a number",
            Type::Word => "a word",
            Type::Row(_) => "a row’s name",
            Type::Fighter => "a fighter",
        }
    }
}

/// A place in the rules that an explanation reports on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub line: u32,
    pub span: Span,
    pub shows: Shows,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shows {
    /// A block that the fight runs starts, and with it a new explanation.
    Start,
    /// A part of a statement that was looked up.
    Part(Type),
    /// A statement, with the value that it came to.
    Value(Type),
    Test(bool),
    /// A statement with no value.
    Line,
    /// A round of a loop starts, or one of the designer's own blocks.
    Open,
    /// What was opened at this site ends.
    Close(u32),
}
