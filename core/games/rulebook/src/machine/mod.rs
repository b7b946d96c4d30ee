//! The machine that plays a compiled rulebook.
//!
//! A whole step, with its order, targets and falls, is one list of instructions, and all that the
//! machine knows is in two lists of floats. So it can pause at any roll and be resumed with each
//! result in turn: sampling, explanations and exact odds all run the same instructions.

mod arithmetic;
mod mishap;
pub(crate) mod op;
pub(crate) mod program;
pub(crate) mod rolls;
mod run;
pub(crate) mod trace;
pub(crate) mod words;
mod world;

use hitsplat_engine::prelude::*;

pub use mishap::Mishap;
pub(crate) use world::{State, Status};

use crate::limits;
use crate::map::{Map, Search};
pub(crate) use mishap::Cause;
use op::{Address, NOBODY, Register, RoutineId};
use program::{Cell, Code, DEALT, Program};
use rolls::{Paused, Roll};
use trace::{Trace, Untraced};

/// All that a fight runs on and never changes.
pub(crate) struct Stage {
    pub program: Rc<Program>,
    pub map: Map,
    /// Fighter by fighter in the order of ids, a cell for each column of `units`.
    pub own_cells: Vec<Cell>,
    /// Each fighter's side, in the order of ids.
    pub sides: Vec<u8>,
}

/// Why the machine is no longer running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Halt {
    Ended,
    /// It waits for this roll's result, through [`Machine::supply`].
    AtRoll {
        roll: Roll,
        to: Register,
    },
    /// Its next instruction would look at the state of the fight.
    AtWorld,
    Failed(Cause),
}

/// Between two runs from an entry it holds nothing that matters.
#[derive(Default)]
pub(crate) struct Machine {
    pub registers: Box<[f64]>,
    /// Of the next instruction, or of the one that halted.
    pub address: Address,
    /// Both since the last [`Machine::reset_counts`].
    pub statements: u64,
    pub work: u64,
    /// The part of the work that stands for events, which nobody may be keeping.
    pub surcharge: u64,
    /// The count of statements past which this turn is too long.
    last_statement: u64,
    faces: Vec<u64>,
    queue: Vec<(f64, usize)>,
    search: Search,
}

impl Program {
    fn code<T: Trace>(&self) -> &Code {
        if T::EXPLAINS { &self.explained } else { &self.quiet }
    }
}

/// A fighter as a register holds it.
#[inline]
pub(crate) fn fighter_value(index: usize) -> f64 {
    f64::from(index as u32 + 1)
}

impl Machine {
    /// Gets ready to run an entry, for two fighters if it needs them.
    #[inline]
    pub fn enter<T: Trace>(
        &mut self,
        program: &Program,
        entry: RoutineId,
        pair: [Option<usize>; 2],
    ) {
        if self.registers.is_empty() {
            self.registers = program.registers.as_slice().into();
        }
        let (address, frame) = program.code::<T>().starts[entry as usize];
        let [me, target] = pair.map(|fighter| fighter.map_or(NOBODY, fighter_value));
        self.registers[frame.me() as usize] = me;
        self.registers[frame.target() as usize] = target;
        self.registers[DEALT as usize] = 0.0;
        self.address = address;
        self.reset_counts();
    }

    #[inline]
    pub fn reset_counts(&mut self) {
        self.statements = 0;
        self.work = 0;
        self.surcharge = 0;
        self.last_statement = limits::STATEMENTS_IN_A_TURN;
    }

    /// Gives the result of the roll at which it halted.
    #[inline]
    pub fn supply(&mut self, to: Register, result: f64) {
        self.registers[to as usize] = result;
        self.address += 1;
    }

    pub fn mishap<T: Trace>(&self, program: &Program, cause: Cause) -> Mishap {
        cause.at(self.address, program.code::<T>(), &self.registers, program)
    }

    /// What an entry that changes nothing comes to, unless that depends on dice or goes wrong.
    /// Its work counts towards that of the last, so that many together stay within one step's.
    pub fn evaluate(
        &mut self,
        stage: &Stage,
        state: &mut State,
        entry: RoutineId,
        pair: [Option<usize>; 2],
    ) -> Option<f64> {
        let work = self.work;
        self.enter::<Untraced>(&stage.program, entry, pair);
        self.work = work;
        let halt = self.run(stage, state, &mut Paused::<false>, &mut Untraced);
        let result = stage.program.routines[entry as usize].frame.destination();
        (halt == Halt::Ended).then(|| self.registers[result as usize])
    }
}
