//! Mistakes that only show in play.

use core::fmt;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{decimal, grouped};

use super::op::{Address, Function};
use super::program::{Code, Program};
use crate::limits;
use crate::mistake::quoted;
use crate::syntax::Operator;

/// Why a fight could not go on. It ends undecided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mishap {
    /// For a mishap in a cell, the line that mentioned the cell.
    pub line: Option<u32>,
    pub message: String,
}

impl fmt::Display for Mishap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "The rules cannot go on at line {line}. {}", self.message),
            None => write!(f, "The rules cannot go on. {}", self.message),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    Calculation { operator: Operator, a: f64, b: f64 },
    Function(Function),
    LowAboveHigh { low: f64, high: f64 },
    NoSides,
    TooManySides,
    NoRow { table: u8, key: f64, is_number: bool },
    NoColumn { table: u8, key: f64, is_number: bool },
    ColumnOfWords { table: u8, column: u16 },
    Nobody,
    LongTurn,
    LongStep,
}

impl Cause {
    fn message(self, program: &Program) -> String {
        let table = |index: u8| &program.tables[usize::from(index)];
        let shown = |key, is_number| match is_number {
            true => quoted(&decimal(key, 6)),
            false if key == 0.0 => "for an empty word".into(),
            false => quoted(program.words.spelling(key)),
        };
        match self {
            Self::Calculation { operator: Operator::Divide | Operator::Mod, b: 0.0, .. } => {
                "It divides by 0.".into()
            }
            Self::Calculation { operator: Operator::Power, a, b } if a <= 0.0 => {
                format!(
                    "{} to the power of {} is not a finite number.",
                    decimal(a, 6),
                    decimal(b, 6)
                )
            }
            Self::Calculation { .. } => "A result is too large to be a number.".into(),
            Self::Function(Function::Sqrt) => "A number below 0 has no square root.".into(),
            Self::Function(_) => "“ln” needs a number above 0.".into(),
            Self::LowAboveHigh { low, high } => {
                format!(
                    "The low end, {}, is above the high end, {}.",
                    decimal(low, 6),
                    decimal(high, 6)
                )
            }
            Self::NoSides => "It rolls a die with no sides.".into(),
            Self::TooManySides => {
                format!("A die may have {} sides at most.", grouped(limits::SIDES))
            }
            Self::NoRow { table: index, key, is_number } => {
                format!("{} has no row {}.", quoted(&table(index).name), shown(key, is_number))
            }
            Self::NoColumn { table: index, key, is_number } => {
                format!("{} has no column {}.", quoted(&table(index).name), shown(key, is_number))
            }
            Self::ColumnOfWords { table: index, column } => format!(
                "The column {} holds words, and a number is needed.",
                quoted(&table(index).columns[usize::from(column)].name)
            ),
            Self::Nobody => {
                "It names a fighter who is not there: a local that is still empty, or a target \
                outside an attack."
                    .into()
            }
            Self::LongTurn => {
                format!("One turn has run {} statements.", grouped(limits::STATEMENTS_IN_A_TURN))
            }
            Self::LongStep => format!(
                "One step has taken {} calculations and dice.",
                grouped(limits::WORK_IN_A_STEP)
            ),
        }
    }

    /// The mishap at an instruction, with the nearest line among the callers that led there.
    pub fn at(
        self,
        mut address: Address,
        code: &Code,
        registers: &[f64],
        program: &Program,
    ) -> Mishap {
        let mut message = self.message(program);
        if let Some(cell) = &program.routines[code.origins[address as usize].routine as usize].cell
        {
            message = format!("{message} This is in {cell}.");
        }
        loop {
            let origin = code.origins[address as usize];
            let routine = &program.routines[origin.routine as usize];
            if origin.line > 0 || routine.is_entry {
                return Mishap { line: Some(origin.line).filter(|line| *line > 0), message };
            }
            address = registers[routine.frame.return_address() as usize] as Address - 1;
        }
    }
}
