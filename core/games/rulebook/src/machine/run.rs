//! The machine's loop, and the instructions that need no more than its registers and tables.

use super::arithmetic::{Draw, apply, calculate, clamp, holds};
use super::mishap::Cause;
use super::op::{Address, Op, Register, RoutineId};
use super::program::{Cell, Code, Program, Type};
use super::rolls::{Roll, Rolls};
use super::trace::{Happening, Trace};
use super::{Halt, Machine, Stage, State};
use crate::limits;

/// What an event counts as, since somebody may keep it.
const WORK_OF_AN_EVENT: u64 = 100;

impl From<Cause> for Halt {
    fn from(cause: Cause) -> Self {
        Halt::Failed(cause)
    }
}

impl Machine {
    #[inline(always)]
    pub(super) fn get(&self, register: Register) -> f64 {
        self.registers[register as usize]
    }

    #[inline(always)]
    pub(super) fn set(&mut self, register: Register, value: f64) {
        self.registers[register as usize] = value;
    }

    #[inline(always)]
    pub(super) fn fighter(&self, register: Register) -> Result<usize, Cause> {
        (self.get(register) as u32 as usize).checked_sub(1).ok_or(Cause::Nobody)
    }

    pub fn run<R: Rolls, T: Trace>(
        &mut self,
        stage: &Stage,
        state: &mut State,
        rolls: &mut R,
        trace: &mut T,
    ) -> Halt {
        let code = stage.program.code::<T>();
        let instructions = code.instructions.as_slice();
        let mut address = self.address;
        let halt = loop {
            let instruction = &instructions[address as usize];
            self.work += 1;
            self.statements += u64::from(instruction.starts_statement);
            if self.statements > self.last_statement {
                break Halt::Failed(Cause::LongTurn);
            }
            let executed = match &instruction.op {
                Op::World(_) if R::PAUSES_AT_WORLD => Err(Halt::AtWorld),
                Op::World(op) => self.act(op, address + 1, stage, state, trace),
                op => self.execute(op, address + 1, stage, code, rolls, trace),
            };
            match executed {
                Ok(next) => address = next,
                Err(halt) => break halt,
            }
        };
        self.address = address;
        halt
    }

    /// Adds work. Every loop and call passes through here, so nothing runs on for long unchecked.
    #[inline(always)]
    pub(super) fn charge(&mut self, work: u64) -> Result<(), Cause> {
        self.work += work;
        if self.work > limits::WORK_IN_A_STEP { Err(Cause::LongStep) } else { Ok(()) }
    }

    #[inline(always)]
    pub(super) fn charge_event(&mut self) -> Result<(), Cause> {
        self.surcharge += WORK_OF_AN_EVENT;
        self.charge(WORK_OF_AN_EVENT)
    }

    /// Gives the address to go on at, which is `next` unless the instruction jumps.
    #[inline(always)]
    fn execute(
        &mut self,
        op: &Op,
        next: Address,
        stage: &Stage,
        code: &Code,
        rolls: &mut impl Rolls,
        trace: &mut impl Trace,
    ) -> Result<Address, Halt> {
        let program = &*stage.program;
        match *op {
            Op::Copy { to, from } => self.set(to, self.get(from)),
            Op::Calculate { operator, to, a, b } => {
                self.set(to, calculate(operator, self.get(a), self.get(b))?);
            }
            Op::Apply { function, to, a } => self.set(to, apply(function, self.get(a))?),
            Op::Clamp { to, a, low, high } => {
                self.set(to, clamp(self.get(a), self.get(low), self.get(high))?);
            }
            Op::Has { to, list, word } => {
                let has = program.words.has(self.get(list) as u32, self.get(word) as u32);
                self.set(to, f64::from(u8::from(has)));
            }

            Op::Jump { address } => return Ok(address),
            Op::JumpIf { comparison, a, b, address } => {
                if holds(comparison, self.get(a), self.get(b)) {
                    return Ok(address);
                }
            }
            Op::CountDown { counter, address } => {
                // A round has a statement, so more rounds than this cannot be told apart.
                const MOST: f64 = (limits::STATEMENTS_IN_A_TURN + 1) as f64;
                let left = self.get(counter);
                if left >= 1.0 {
                    self.charge(0)?;
                    self.set(counter, if left > MOST { MOST } else { left - 1.0 });
                    return Ok(address);
                }
            }
            Op::Call { routine, to, me, target } => {
                return self.call(code, routine, to, [me, target], next);
            }
            Op::Return { frame, value } => {
                self.set(self.get(frame.destination()) as Register, self.get(value));
                return Ok(self.get(frame.return_address()) as Address);
            }

            Op::Roll { to, pool } => {
                let roll = Roll::Pool(program.pools[pool as usize]);
                self.draw(to, Draw::Roll(roll), rolls, trace)?;
            }
            Op::Dice { to, count, sides } => {
                self.draw(to, Draw::dice(self.get(count), self.get(sides))?, rolls, trace)?;
            }
            Op::Between { to, low, high } => {
                self.draw(to, Draw::between(self.get(low), self.get(high))?, rolls, trace)?;
            }
            Op::Chance { to, chance } => {
                self.draw(to, Draw::chance(self.get(chance)), rolls, trace)?;
            }

            Op::OwnCell { to, who, column, target } => {
                let width = program.tables[program.units].columns.len();
                let cell = stage.own_cells[self.fighter(who)? * width + column as usize];
                return self.read(code, cell, to, [who, target], next);
            }
            Op::Cell { to, table, row, column, frame } => {
                let table = &program.tables[usize::from(table)];
                let column = self.get(column) as u32 as usize;
                let cell = match table.row(self.get(row)) {
                    Some(row) => table.cell(row, column),
                    None => Cell::Missing,
                };
                return self.read(code, cell, to, [frame.me(), frame.target()], next);
            }
            Op::FindRow { to, table, key, is_number } => {
                self.set(to, find_row(program, table, self.get(key), is_number)?);
            }
            Op::FindColumn { to, table, key, is_number, wants_words } => {
                self.set(to, find_column(program, table, self.get(key), is_number, wants_words)?);
            }

            Op::Miss { frame } => {
                self.charge_event()?;
                let target = self.fighter(frame.target()).ok();
                trace.happened(Happening::Missed { by: self.fighter(frame.me())?, target });
            }
            Op::Say { frame, word } => {
                self.charge_event()?;
                let word = self.get(word);
                trace.happened(Happening::Said { by: self.fighter(frame.me())?, word });
            }
            Op::Note { site, value } => {
                // Notes are free, so that a fight is the same whether or not it is explained.
                self.work -= 1;
                trace.noted(site, self.get(value));
            }
            Op::World(_) => unreachable!("the loop hands these to `act`"),
        }
        Ok(next)
    }

    #[inline(always)]
    fn call(
        &mut self,
        code: &Code,
        routine: RoutineId,
        to: Register,
        [me, target]: [Register; 2],
        next: Address,
    ) -> Result<Address, Halt> {
        self.charge(0)?;
        let (start, frame) = code.starts[routine as usize];
        self.set(frame.return_address(), f64::from(next));
        self.set(frame.destination(), f64::from(to));
        self.set(frame.me(), self.get(me));
        self.set(frame.target(), self.get(target));
        Ok(start)
    }

    #[inline(always)]
    fn read(
        &mut self,
        code: &Code,
        cell: Cell,
        to: Register,
        pair: [Register; 2],
        next: Address,
    ) -> Result<Address, Halt> {
        match cell {
            Cell::Missing => self.set(to, 0.0),
            Cell::Plain(value) => self.set(to, value),
            Cell::Worked(routine) => return self.call(code, routine, to, pair, next),
        }
        Ok(next)
    }

    #[inline(always)]
    fn draw(
        &mut self,
        to: Register,
        draw: Draw,
        rolls: &mut impl Rolls,
        trace: &mut impl Trace,
    ) -> Result<(), Halt> {
        let result = match draw {
            Draw::Certain(result) => result,
            Draw::Roll(roll) => {
                if let Roll::Pool(pool) = roll {
                    self.charge(u64::from(pool.count) * 4)?;
                }
                rolls.roll(roll, &mut self.faces, trace).ok_or(Halt::AtRoll { roll, to })?
            }
        };
        self.set(to, result);
        Ok(())
    }
}

fn word_of(program: &Program, key: f64, is_number: bool) -> Option<f64> {
    if is_number { program.words.numeral(key).map(f64::from) } else { Some(key) }
}

fn find_row(program: &Program, table: u8, key: f64, is_number: bool) -> Result<f64, Cause> {
    word_of(program, key, is_number)
        .filter(|word| program.tables[usize::from(table)].row(*word).is_some())
        .ok_or(Cause::NoRow { table, key, is_number })
}

fn find_column(
    program: &Program,
    table: u8,
    key: f64,
    is_number: bool,
    wants_words: bool,
) -> Result<f64, Cause> {
    let known = &program.tables[usize::from(table)];
    let column = word_of(program, key, is_number)
        .and_then(|word| *known.column_of_word.get(word as usize)?)
        .ok_or(Cause::NoColumn { table, key, is_number })?;
    if !wants_words && known.columns[usize::from(column)].holds.joined(Type::Number).is_none() {
        return Err(Cause::ColumnOfWords { table, column });
    }
    Ok(f64::from(column))
}
