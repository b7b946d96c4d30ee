//! Registers, labels and instructions.

use hitsplat_engine::prelude::*;

use super::{Compiler, Declared, Operand};
use crate::machine::op::{Address, Frame, Op, Register, RoutineId};
use crate::machine::program::{Code, Instruction, Origin, Routine, Shows, Site, Type};
use crate::mistake::Place;
use crate::syntax::{Comparison, Span};

/// A place in the code that may not have been written yet.
pub(super) type Label = Address;

/// The routine that is being compiled.
#[derive(Default)]
pub(super) struct Scope {
    pub routine: RoutineId,
    pub frame: Frame,
    pub cell: Option<(Rc<str>, Place)>,
    pub line: u32,
    /// Only blocks are explained line by line.
    pub is_block: bool,
    pub locals: Vec<Local>,
    /// The locals that have certainly been given a value by now.
    pub assigned: Vec<usize>,
    /// Whether something was learnt about a local that earlier lines needed to know.
    pub must_repeat: bool,
    /// Where `miss` goes in each of the loops around this line.
    pub round_ends: Vec<Label>,
    pub starts_statement: bool,
    temporaries: Vec<Register>,
    /// How many of the temporaries hold something.
    pub in_use: usize,
}

pub(super) struct Local {
    pub name: String,
    pub register: Register,
    pub holds: Type,
    pub was_read: bool,
    /// Whether it can be read before it is set, and so has to be emptied as its block starts.
    pub needs_emptying: bool,
}

impl Compiler<'_> {
    pub(super) fn add_routine(&mut self, name: String, may_have_target: bool) -> RoutineId {
        let registers = &mut self.program.registers;
        let first = registers.len() as Register;
        registers.extend([0.0; Frame::SIZE]);
        let frame = Frame(first);
        let registers = (first..first + Frame::SIZE as Register).collect();
        self.program.routines.push(Routine {
            frame,
            registers,
            is_entry: false,
            is_for_start: false,
            cell: None,
        });
        self.program.explained.starts.push((0, frame));
        self.declared.push(Declared { name, cell: None, may_have_target, mentions_target: false });
        self.declared.len() as RoutineId - 1
    }

    /// The instructions that follow are this routine's.
    pub(super) fn begin(&mut self, routine: RoutineId) {
        let code = &mut self.program.explained;
        let start = &mut code.starts[routine as usize];
        start.0 = code.instructions.len() as Address;
        let cell = self.declared[routine as usize].cell.clone();
        self.scope = Scope { routine, frame: start.1, cell, ..Scope::default() };
    }

    /// The instructions that follow come from this place in the text.
    pub(super) fn locate(&mut self, span: Span) {
        if self.scope.cell.is_none() {
            self.scope.line = self.line_starts.partition_point(|start| *start <= span.start) as u32;
        }
    }

    pub(super) fn register(&mut self) -> Register {
        let register = self.program.registers.len() as Register;
        self.program.registers.push(0.0);
        self.program.routines[self.scope.routine as usize].registers.push(register);
        register
    }

    /// A register that is free again once `in_use` is set back.
    pub(super) fn temporary(&mut self) -> Register {
        if self.scope.in_use == self.scope.temporaries.len() {
            let register = self.register();
            self.scope.temporaries.push(register);
        }
        self.scope.in_use += 1;
        self.scope.temporaries[self.scope.in_use - 1]
    }

    pub(super) fn constant(&mut self, number: f64) -> Register {
        let registers = &mut self.program.registers;
        *self.constants.entry(number.to_bits()).or_insert_with(|| {
            registers.push(number);
            registers.len() as Register - 1
        })
    }

    pub(super) fn emit(&mut self, op: impl Into<Op>) {
        let op = op.into();
        let is_note = matches!(op, Op::Note { .. });
        let starts_statement = !is_note && core::mem::take(&mut self.scope.starts_statement);
        let code = &mut self.program.explained;
        code.instructions.push(Instruction { op, starts_statement });
        code.origins.push(Origin { routine: self.scope.routine, line: self.scope.line });
    }

    pub(super) fn copy(&mut self, to: Register, from: Register) {
        // A statement needs an instruction to be counted by, even `x = x`.
        if to != from || self.scope.starts_statement {
            self.emit(Op::Copy { to, from });
        }
    }

    pub(super) fn set_to(&mut self, to: Register, number: f64) {
        let from = self.constant(number);
        self.copy(to, from);
    }

    pub(super) fn label(&mut self) -> Label {
        self.labels.push(0);
        self.labels.len() as Label - 1
    }

    pub(super) fn place(&mut self, label: Label) {
        self.labels[label as usize] = self.program.explained.instructions.len() as Address;
    }

    pub(super) fn jump(&mut self, address: Label) {
        self.emit(Op::Jump { address });
    }

    pub(super) fn jump_if(&mut self, a: Register, comparison: Comparison, b: f64, address: Label) {
        let b = self.constant(b);
        self.emit(Op::JumpIf { comparison, a, b, address });
    }

    pub(super) fn finish_with(&mut self, number: f64) {
        let value = self.constant(number);
        self.emit(Op::Return { frame: self.scope.frame, value });
    }

    /// Has explanations report on a place in a block. Gives the number of its site.
    pub(super) fn note(&mut self, span: Span, shows: Shows, value: Register) -> u32 {
        let site = self.program.sites.len() as u32;
        if self.scope.is_block {
            self.program.sites.push(Site { line: self.scope.line, span, shows });
            self.emit(Op::Note { site, value });
        }
        site
    }

    pub(super) fn note_only(&mut self, span: Span, shows: Shows) -> u32 {
        self.note(span, shows, self.scope.frame.me())
    }

    pub(super) fn noted_part(&mut self, span: Span, operand: Operand) -> Operand {
        self.note(span, Shows::Part(operand.holds), operand.register);
        operand
    }

    /// Turns labels into addresses, and makes the copy of the code that has no notes.
    pub(super) fn link(&mut self) {
        let explained = &mut self.program.explained;
        let mut quiet = Code::default();
        let mut quiet_addresses = Vec::new();
        for (instruction, origin) in explained.instructions.iter_mut().zip(&explained.origins) {
            if let Some(address) = instruction.op.address_mut() {
                *address = self.labels[*address as usize];
            }
            quiet_addresses.push(quiet.instructions.len() as Address);
            if !matches!(instruction.op, Op::Note { .. }) {
                quiet.instructions.push(*instruction);
                quiet.origins.push(*origin);
            }
        }
        for address in quiet.instructions.iter_mut().filter_map(|it| it.op.address_mut()) {
            *address = quiet_addresses[*address as usize];
        }
        let moved = |(start, frame): &(Address, Frame)| (quiet_addresses[*start as usize], *frame);
        quiet.starts = explained.starts.iter().map(moved).collect();
        self.program.quiet = quiet;
    }
}
