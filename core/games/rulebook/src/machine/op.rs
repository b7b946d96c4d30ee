//! The machine's instructions.
//!
//! Every value is a float in a register: a word is its number among the program's words, and a
//! fighter is its place in the order of ids, counted from 1. So 0 is also the empty word, and nobody.

use crate::syntax::{Comparison, Group, Operator};

pub(crate) type Register = u32;
/// A label while the compiler works, and the place of an instruction afterwards.
pub(crate) type Address = u32;
/// A block, stat, formula or term of dice, or one of the machine's entries.
pub(crate) type RoutineId = u32;
/// One of the numbers that each fighter keeps.
pub(crate) type Variable = u32;

pub(crate) const NOBODY: f64 = 0.0;

/// A routine's first registers. Nothing can lead back to itself, so it needs only one set.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frame(pub Register);

impl Frame {
    pub const SIZE: usize = 4;

    pub fn return_address(self) -> Register {
        self.0
    }

    /// Holds the caller's register for the result.
    pub fn destination(self) -> Register {
        self.0 + 1
    }

    pub fn me(self) -> Register {
        self.0 + 2
    }

    pub fn target(self) -> Register {
        self.0 + 3
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Floor,
    Ceil,
    Round,
    Abs,
    Sqrt,
    Ln,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Op {
    Copy {
        to: Register,
        from: Register,
    },
    Calculate {
        operator: Operator,
        to: Register,
        a: Register,
        b: Register,
    },
    Apply {
        function: Function,
        to: Register,
        a: Register,
    },
    Clamp {
        to: Register,
        a: Register,
        low: Register,
        high: Register,
    },
    Has {
        to: Register,
        list: Register,
        word: Register,
    },

    Jump {
        address: Address,
    },
    JumpIf {
        comparison: Comparison,
        a: Register,
        b: Register,
        address: Address,
    },
    /// Takes 1 from a counter, and jumps unless that has run out.
    CountDown {
        counter: Register,
        address: Address,
    },
    Call {
        routine: RoutineId,
        to: Register,
        me: Register,
        target: Register,
    },
    Return {
        frame: Frame,
        value: Register,
    },

    /// One of the program's pools.
    Roll {
        to: Register,
        pool: u32,
    },
    Dice {
        to: Register,
        count: Register,
        sides: Register,
    },
    Between {
        to: Register,
        low: Register,
        high: Register,
    },
    Chance {
        to: Register,
        chance: Register,
    },

    /// A fighter's cell that no rule changes.
    OwnCell {
        to: Register,
        who: Register,
        column: u32,
        target: Register,
    },
    Cell {
        to: Register,
        table: u8,
        row: Register,
        column: Register,
        frame: Frame,
    },
    /// The word that names a row, by that word or by a number.
    FindRow {
        to: Register,
        table: u8,
        key: Register,
        is_number: bool,
    },
    /// The place of a column, by a word or by a number.
    FindColumn {
        to: Register,
        table: u8,
        key: Register,
        is_number: bool,
        wants_words: bool,
    },

    Miss {
        frame: Frame,
    },
    Say {
        frame: Frame,
        word: Register,
    },
    /// For explanations. The code that plays unexplained has none.
    Note {
        site: u32,
        value: Register,
    },

    World(WorldOp),
}

/// The instructions that read or change the state of the fight.
#[derive(Clone, Copy, Debug)]
pub(crate) enum WorldOp {
    Get {
        to: Register,
        who: Register,
        variable: Variable,
    },
    Set {
        who: Register,
        variable: Variable,
        value: Register,
        is_told: bool,
    },
    Step {
        to: Register,
    },
    Distance {
        to: Register,
        a: Register,
        b: Register,
    },
    Deal {
        frame: Frame,
        who: Register,
        variable: Variable,
        amount: Register,
    },
    Heal {
        frame: Frame,
        who: Register,
        amount: Register,
    },
    /// Moves the cursor to the group's next fighter who stands, and jumps if there is one.
    NextIn {
        group: Group,
        me: Register,
        cursor: Register,
        address: Address,
    },

    /// Whoever is in a safe zone leaves the fight.
    TakeShelter,
    /// Turns each standing fighter's figure for the order into the queue of turns.
    FixOrder,
    /// Starts the turn of the next in the queue who stands, and jumps if there is one.
    NextTurn {
        me: Register,
        cursor: Register,
        is_by_id: bool,
        address: Address,
    },
    /// The lowest id with no `hp` left falls. Jumps if there is one.
    NextFall {
        to: Register,
        address: Address,
    },
    NearestEnemy {
        to: Register,
        me: Register,
    },
    Approach {
        frame: Frame,
        reach: Register,
        tiles: Register,
    },
    CountStep,
    End,
}

impl From<WorldOp> for Op {
    fn from(op: WorldOp) -> Self {
        Op::World(op)
    }
}

impl Op {
    pub fn address_mut(&mut self) -> Option<&mut Address> {
        match self {
            Op::Jump { address }
            | Op::JumpIf { address, .. }
            | Op::CountDown { address, .. }
            | Op::World(
                WorldOp::NextIn { address, .. }
                | WorldOp::NextTurn { address, .. }
                | WorldOp::NextFall { address, .. },
            ) => Some(address),
            _ => None,
        }
    }
}
