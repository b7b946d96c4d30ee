//! Merges the starts of a fight that can only play out alike.
//!
//! Two fighters who roll a d20 for initiative can start in 400 ways. If nothing but `order` looks
//! at it, and nothing changes it, there are only two.

use hitsplat_engine::prelude::*;

use crate::machine::op::{Op, Variable, WorldOp};
use crate::machine::program::variable::BUILT_IN;
use crate::machine::program::{Cell, Program};
use crate::machine::{Machine, Stage, State};

pub(super) struct Openings<'a> {
    stage: &'a Stage,
    machine: Machine,
    /// The variables that nothing changes, and that bear on play only through the order, if at all.
    idle: Vec<Variable>,
    is_order_steady: bool,
    /// The first start that was seen with each order of turns.
    first_seen: BTreeMap<Vec<usize>, State>,
}

impl<'a> Openings<'a> {
    pub fn new(stage: &'a Stage) -> Self {
        let program = &stage.program;
        let mut matters: Vec<bool> = program.variables.iter().map(|info| info.is_changed).collect();
        matters[..BUILT_IN.len()].fill(true);
        let mut ordering = Vec::new();
        for (instruction, origin) in program.quiet.instructions.iter().zip(&program.quiet.origins) {
            match instruction.op {
                op if Some(origin.routine) == program.order => ordering.push(op),
                Op::World(WorldOp::Get { variable, .. })
                    if !program.routines[origin.routine as usize].is_for_start =>
                {
                    matters[variable as usize] = true;
                }
                _ => {}
            }
        }
        let is_order_steady = ordering.iter().all(|op| is_steady(*op, program, &matters));
        for op in ordering.iter().filter(|_| !is_order_steady) {
            if let Op::World(WorldOp::Get { variable, .. }) = op {
                matters[*variable as usize] = true;
            }
        }
        let idle = matters
            .iter()
            .zip(0..)
            .filter(|(matters, _)| !**matters)
            .map(|(_, variable)| variable)
            .collect();
        Self {
            stage,
            machine: Machine::default(),
            idle,
            is_order_steady,
            first_seen: BTreeMap::new(),
        }
    }

    /// Gives a start the idle variables of the first that had its order. Returns the work of that.
    pub fn simplify(&mut self, state: &mut State) -> u64 {
        self.machine.reset_counts();
        if let Some(order) = self.order(state).filter(|_| !self.idle.is_empty()) {
            let first = self.first_seen.entry(order).or_insert_with(|| state.clone());
            for fighter in 0..self.stage.sides.len() {
                self.idle.iter().for_each(|variable| {
                    state.set(fighter, *variable, first.get(fighter, *variable))
                });
            }
        }
        self.machine.work + 10 * state.numbers.len() as u64
    }

    /// `None` if it cannot be worked out.
    fn order(&mut self, state: &mut State) -> Option<Vec<usize>> {
        let fighters = if self.is_order_steady { 0..self.stage.sides.len() } else { 0..0 };
        let entry = self.stage.program.entries.order;
        let figure =
            |fighter| self.machine.evaluate(self.stage, state, entry, [Some(fighter), None]);
        let figures: Vec<f64> = fighters.clone().map(figure).collect::<Option<_>>()?;
        let mut order: Vec<usize> = fighters.collect();
        tiny_sort::stable::sort_by(&mut order, |a, b| {
            (figures[*b] + 0.0).total_cmp(&(figures[*a] + 0.0))
        });
        Some(order)
    }
}

/// Whether an instruction of the order comes to the same at every step, given the idle variables.
fn is_steady(op: Op, program: &Program, matters: &[bool]) -> bool {
    let is_plain = |cell: Cell| cell.routine().is_none();
    match op {
        Op::World(WorldOp::Get { variable, .. }) => !matters[variable as usize],
        Op::OwnCell { column, .. } => {
            program.cells_in(program.units, column as usize).all(is_plain)
        }
        Op::Cell { table, .. } => {
            program.tables[usize::from(table)].cells.iter().copied().all(is_plain)
        }
        Op::World(_)
        | Op::Call { .. }
        | Op::Roll { .. }
        | Op::Dice { .. }
        | Op::Between { .. }
        | Op::Chance { .. } => false,
        _ => true,
    }
}
