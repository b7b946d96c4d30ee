//! A block and its locals.

use hitsplat_engine::prelude::*;

use super::emit::Local;
use super::mentions::Domain;
use super::{Compiler, Operand};
use crate::limits;
use crate::machine::op::RoutineId;
use crate::machine::program::{Shows, Type};
use crate::mistake::quoted;
use crate::syntax::{Block, Name, RESERVED, Span, locals};

/// Each pass settles the kind of at least one more local that is read above where it is set.
const MOST_PASSES: usize = 6;

impl Compiler<'_> {
    /// What kind of value a local holds shows only where it is set, which may be below a line
    /// that reads it. Then the block is compiled again.
    pub(super) fn block(&mut self, routine: RoutineId, block: &Block, is_handler: bool) {
        self.begin(routine);
        self.scope.is_block = true;
        self.declare_locals(block);
        let code = self.program.explained.instructions.len();
        let mistakes = self.mistakes.len();
        let mentions = self.mentions.names.len();
        let dependencies = self.dependencies.len();
        for _ in 0..MOST_PASSES {
            self.program.explained.instructions.truncate(code);
            self.program.explained.origins.truncate(code);
            self.mistakes.truncate(mistakes);
            self.mentions.names.truncate(mentions);
            self.dependencies.truncate(dependencies);

            self.locate(block.name.span);
            if is_handler {
                self.note_only(block.name.span, Shows::Start);
            }
            for index in 0..self.scope.locals.len() {
                self.scope.locals[index].was_read = false;
                if self.scope.locals[index].needs_emptying {
                    self.set_to(self.scope.locals[index].register, 0.0);
                }
            }
            self.body(&block.body);
            self.finish_with(0.0);
            if !core::mem::take(&mut self.scope.must_repeat) {
                return;
            }
        }
        let message = "Too many of this block’s locals are used above the lines that set them.";
        self.refuse(block.name.span, message);
    }

    fn declare_locals(&mut self, block: &Block) {
        for Name { text, span } in locals(&block.body) {
            let name = quoted(text);
            if self.settings.contains_key(&**text) {
                self.refuse(*span, format!("{name} is a setting, which the rules cannot change. Pick another name, or make it a state."));
            } else if self.is_slot(text) {
                self.refuse(
                    *span,
                    format!("{name} is a slot, which the rules cannot change. Pick another name."),
                );
            } else if RESERVED.contains(&&**text) {
                self.refuse(*span, format!("{name} cannot be changed. Pick another name."));
            } else if self.local_named(text).is_some() {
                continue;
            } else if self.scope.locals.len() == limits::LOCALS_IN_A_BLOCK {
                self.refuse(
                    *span,
                    format!("A block may have {} locals at most.", limits::LOCALS_IN_A_BLOCK),
                );
            } else {
                let register = self.register();
                let local = Local {
                    name: text.clone(),
                    register,
                    holds: Type::Any,
                    was_read: false,
                    needs_emptying: false,
                };
                self.scope.locals.push(local);
            }
        }
    }

    pub(super) fn local_named(&self, name: &str) -> Option<usize> {
        self.scope.locals.iter().position(|local| local.name == name)
    }

    pub(super) fn read_local(&mut self, index: usize) -> Operand {
        let local = &mut self.scope.locals[index];
        local.was_read = true;
        if !local.needs_emptying && !self.scope.assigned.contains(&index) {
            local.needs_emptying = true;
            self.scope.must_repeat = true;
        }
        Operand {
            register: local.register,
            holds: local.holds,
            domain: Some(Domain::Local(local.register)),
        }
    }

    pub(super) fn write_local(&mut self, index: usize, value: &Operand, span: Span) {
        let Local { register, holds, was_read, .. } = self.scope.locals[index];
        self.copy(register, value.register);
        if value.holds != Type::Number {
            self.link_words(value, Some(Domain::Local(register)));
        }
        if !self.scope.assigned.contains(&index) {
            self.scope.assigned.push(index);
        }
        match holds.joined(value.holds) {
            Some(joined) => {
                self.scope.must_repeat |= was_read && joined != holds;
                self.scope.locals[index].holds = joined;
            }
            None => {
                let name = self.quote(span);
                self.refuse(
                    span,
                    format!(
                        "{name} holds {} elsewhere, so it cannot be given {}.",
                        holds.noun(),
                        value.holds.noun()
                    ),
                );
            }
        }
    }
}
