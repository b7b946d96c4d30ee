//! Which registers can still matter at each instruction. Branches that differ only in others merge:
//! once a d20 has hit, its face is forgotten.

use hitsplat_engine::prelude::*;

use super::keys::{pack, unpack};
use super::{Budget, TooLarge};
use crate::machine::Machine;
use crate::machine::op::{Address, Op, Register, WorldOp};
use crate::machine::program::{DEALT, Program};

pub(super) struct Liveness {
    /// By address, the registers of its routine that may be read before they are next written.
    live: Vec<Vec<Register>>,
}

impl Liveness {
    pub fn of(program: &Program, budget: &mut Budget) -> Result<Self, TooLarge> {
        let code = &program.quiet;
        let mut is_variable = vec![false; program.registers.len()];
        let written = program.routines.iter().flat_map(|routine| &routine.registers);
        written.chain([&DEALT]).for_each(|register| is_variable[*register as usize] = true);
        let mut live = vec![Vec::new(); code.instructions.len()];
        // `dealt` outlasts a call, so any call may read it once some routine does before it deals.
        let mut calls_read_dealt = false;
        let mut is_settled = false;
        let mut registers = Vec::new();
        while !is_settled {
            is_settled = true;
            for (address, instruction) in code.instructions.iter().enumerate().rev() {
                let mut op = instruction.op;
                registers.clear();
                if !matches!(op, Op::Jump { .. } | Op::Return { .. } | Op::World(WorldOp::End)) {
                    registers.extend_from_slice(&live[address + 1]);
                }
                if let Some(target) = op.address_mut() {
                    registers.extend_from_slice(&live[*target as usize]);
                }
                let (writes, reads) = access(op);
                registers.retain(|register| Some(*register) != writes);
                registers
                    .extend(reads.into_iter().flatten().filter(|it| is_variable[*it as usize]));
                if calls_read_dealt
                    && matches!(op, Op::Call { .. } | Op::OwnCell { .. } | Op::Cell { .. })
                {
                    registers.push(DEALT);
                }
                registers.sort_unstable();
                registers.dedup();
                budget.spend(10 + 10 * registers.len() as u64)?;
                if registers != live[address] {
                    live[address].clone_from(&registers);
                    is_settled = false;
                }
            }
            if !calls_read_dealt
                && code.starts.iter().any(|start| live[start.0 as usize].contains(&DEALT))
            {
                calls_read_dealt = true;
                is_settled = false;
            }
        }
        Ok(Self { live })
    }

    /// Writes where a paused machine is, and all in it that can still matter.
    #[inline]
    pub fn pack(&self, program: &Program, machine: &mut Machine, key: &mut Vec<u8>) {
        pack(f64::from(machine.address), key);
        self.each_live(program, machine, |value| pack(*value, key));
    }

    /// Puts a machine back where [`pack`](Self::pack) found it.
    #[inline]
    pub fn unpack(&self, program: &Program, machine: &mut Machine, key: &mut &[u8]) {
        machine.address = unpack(key) as Address;
        self.each_live(program, machine, |value| *value = unpack(key));
    }

    /// Goes from the running routine out through its callers. A routine's return address is among
    /// its live registers, so it has been visited by the time that it is followed.
    #[inline]
    fn each_live(&self, program: &Program, machine: &mut Machine, mut visit: impl FnMut(&mut f64)) {
        let registers = &mut machine.registers;
        let mut address = machine.address as usize;
        let mut awaited = None;
        loop {
            let live = self.live[address].iter().filter(|register| Some(**register) != awaited);
            live.for_each(|register| visit(&mut registers[*register as usize]));
            let routine = &program.routines[program.quiet.origins[address].routine as usize];
            if routine.is_entry {
                return;
            }
            address = registers[routine.frame.return_address() as usize] as Address as usize;
            awaited = Some(registers[routine.frame.destination() as usize] as Register);
        }
    }
}

/// The register that an instruction overwrites, and those that it reads.
fn access(op: Op) -> (Option<Register>, [Option<Register>; 4]) {
    fn reading<const N: usize>(registers: [Register; N]) -> [Option<Register>; 4] {
        core::array::from_fn(|index| registers.get(index).copied())
    }
    match op {
        Op::Copy { to, from: a }
        | Op::Apply { to, a, .. }
        | Op::Chance { to, chance: a }
        | Op::FindRow { to, key: a, .. }
        | Op::FindColumn { to, key: a, .. }
        | Op::World(
            WorldOp::Get { to, who: a, .. }
            | WorldOp::NearestEnemy { to, me: a }
            | WorldOp::NextTurn { me: to, cursor: a, .. },
        ) => (Some(to), reading([a])),
        Op::Calculate { to, a, b, .. }
        | Op::Has { to, list: a, word: b }
        | Op::Call { to, me: a, target: b, .. }
        | Op::Dice { to, count: a, sides: b }
        | Op::Between { to, low: a, high: b }
        | Op::OwnCell { to, who: a, target: b, .. }
        | Op::World(WorldOp::Distance { to, a, b }) => (Some(to), reading([a, b])),
        Op::Clamp { to, a, low, high } => (Some(to), reading([a, low, high])),
        Op::Cell { to, row, column, frame, .. } => {
            (Some(to), reading([row, column, frame.me(), frame.target()]))
        }
        Op::Roll { to, .. } | Op::World(WorldOp::Step { to } | WorldOp::NextFall { to, .. }) => {
            (Some(to), reading([]))
        }
        Op::JumpIf { a, b, .. }
        | Op::World(
            WorldOp::Set { who: a, value: b, .. } | WorldOp::NextIn { me: a, cursor: b, .. },
        ) => (None, reading([a, b])),
        Op::CountDown { counter: a, .. } | Op::Note { value: a, .. } => (None, reading([a])),
        Op::Return { frame, value } => {
            (None, reading([frame.return_address(), frame.destination(), value]))
        }
        Op::Miss { frame } => (None, reading([frame.me(), frame.target()])),
        Op::Say { frame, word } => (None, reading([frame.me(), word])),
        Op::World(WorldOp::Deal { frame, who, amount, .. }) => {
            (Some(DEALT), reading([frame.me(), who, amount]))
        }
        Op::World(WorldOp::Heal { frame, who, amount }) => {
            (None, reading([frame.me(), who, amount]))
        }
        Op::World(WorldOp::Approach { frame, reach, tiles }) => {
            (None, reading([frame.me(), frame.target(), reach, tiles]))
        }
        Op::Jump { .. }
        | Op::World(WorldOp::TakeShelter | WorldOp::FixOrder | WorldOp::CountStep | WorldOp::End) => {
            (None, reading([]))
        }
    }
}
