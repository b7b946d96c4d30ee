//! Formulas and tests.

use hitsplat_engine::prelude::*;

use super::emit::Label;
use super::mentions::Domain;
use super::{Compiler, Operand};
use crate::machine::op::{Op, Register};
use crate::machine::program::Type;
use crate::syntax::{Comparison, Form, Formula, Operator, Pool, Span};

impl Compiler<'_> {
    pub(super) fn value(&mut self, formula: &Formula) -> Operand {
        let to = self.temporary();
        self.value_in(formula, to)
    }

    /// The value is in `to`, unless it is in some register already. Only the last instruction
    /// writes to `to`, so that may be a local which the formula mentions.
    pub(super) fn value_in(&mut self, formula: &Formula, to: Register) -> Operand {
        let in_use = self.scope.in_use;
        let operand = match &formula.form {
            Form::Unreadable => self.anything(),
            Form::Number(number) => Operand::number(self.constant(*number)),
            Form::Word(text) => {
                let word = self.program.words.add(text);
                let domain = Some(Domain::Literal(self.passage(formula.span)));
                Operand { register: self.constant(f64::from(word)), holds: Type::Word, domain }
            }
            Form::Dice(pool) => self.roll(*pool, to),
            Form::Name(name) => {
                let operand = self.name(name, to);
                let is_plain = ["me", "target", "true", "false"].contains(&&*name.text);
                if is_plain { operand } else { self.noted_part(name.span, operand) }
            }
            Form::Lookup(base, keys) => {
                let operand = self.lookup(base, keys, to);
                self.noted_part(formula.span, operand)
            }
            Form::Call(name, arguments) => self.function(name, arguments, to),
            Form::Negative(inner) => {
                let a = self.constant(0.0);
                let b = self.number(inner);
                self.emit(Op::Calculate { operator: Operator::Subtract, to, a, b });
                Operand::number(to)
            }
            Form::Arithmetic(first, rest) => {
                let rest: Vec<_> = rest.iter().map(|(operator, term)| (*operator, term)).collect();
                self.calculation(first, &rest, to)
            }
            Form::Not(_) | Form::Compare(..) | Form::And(_) | Form::Or(_) => {
                self.truth(formula, to)
            }
        };
        self.scope.in_use = in_use;
        operand
    }

    pub(super) fn roll(&mut self, pool: Pool, to: Register) -> Operand {
        self.emit(Op::Roll { to, pool: self.program.pools.len() as u32 });
        self.program.pools.push(pool);
        Operand::number(to)
    }

    pub(super) fn calculation(
        &mut self,
        first: &Formula,
        rest: &[(Operator, &Formula)],
        to: Register,
    ) -> Operand {
        let so_far = self.temporary();
        let mut a = self.number(first);
        for (index, (operator, term)) in rest.iter().enumerate() {
            let in_use = self.scope.in_use;
            let b = self.number(term);
            let to = if index + 1 == rest.len() { to } else { so_far };
            self.emit(Op::Calculate { operator: *operator, to, a, b });
            self.scope.in_use = in_use;
            a = to;
        }
        Operand::number(to)
    }

    fn truth(&mut self, test: &Formula, to: Register) -> Operand {
        let [fails, end] = [self.label(), self.label()];
        self.jump_when(test, false, fails);
        self.set_to(to, 1.0);
        self.jump(end);
        self.place(fails);
        self.set_to(to, 0.0);
        self.place(end);
        Operand::number(to)
    }

    /// Jumps if a test comes out as `outcome`, and works out no more of it than that needs.
    pub(super) fn jump_when(&mut self, test: &Formula, outcome: bool, address: Label) {
        let in_use = self.scope.in_use;
        match (&test.form, outcome) {
            (Form::Not(inner), _) => self.jump_when(inner, !outcome, address),
            (Form::And(parts), false) | (Form::Or(parts), true) => {
                parts.iter().for_each(|part| self.jump_when(part, outcome, address));
            }
            (Form::And(parts) | Form::Or(parts), _) => {
                let settled = self.label();
                for (index, part) in parts.iter().enumerate() {
                    match index + 1 == parts.len() {
                        true => self.jump_when(part, outcome, address),
                        false => self.jump_when(part, !outcome, settled),
                    }
                }
                self.place(settled);
            }
            (Form::Compare(left, comparison, right), _) => {
                let [a, b] = self.compared([left, right], *comparison);
                let comparison = if outcome { *comparison } else { comparison.opposite() };
                self.emit(Op::JumpIf { comparison, a, b, address });
            }
            _ => {
                // A slot or a fighter counts as true unless it is empty.
                let operand = self.value(test);
                if operand.holds == Type::Word {
                    let word = self.quote(test.span);
                    self.refuse(test.span, format!("{word} is a word, so it is neither true nor false. Compare it with “=”."));
                }
                let comparison = if outcome { Comparison::Unequal } else { Comparison::Equal };
                self.jump_if(operand.register, comparison, 0.0, address);
            }
        }
        self.scope.in_use = in_use;
    }

    fn compared(&mut self, sides: [&Formula; 2], comparison: Comparison) -> [Register; 2] {
        if comparison.is_ordering() {
            return sides.map(|side| self.number(side));
        }
        let [left, right] = sides.map(|side| self.value(side));
        self.alike([&left, &right], sides.map(|side| side.span));
        [left.register, right.register]
    }

    /// The type of two values that are compared, or that stand in for each other.
    pub(super) fn alike(&mut self, [left, right]: [&Operand; 2], spans: [Span; 2]) -> Type {
        self.link_words(left, right.domain.clone());
        left.holds.joined(right.holds).unwrap_or_else(|| {
            let [one, other] = spans.map(|span| self.quote(span));
            let message = format!(
                "{one} is {} and {other} is {}. They have to be of one kind.",
                left.holds.noun(),
                right.holds.noun()
            );
            self.refuse(spans[0].through(spans[1]), message).holds
        })
    }

    pub(super) fn expect(&mut self, wanted: Type, operand: &Operand, span: Span) {
        if operand.holds.joined(wanted).is_none() {
            let found = self.quote(span);
            let message = format!(
                "{found} is {}, and {} is needed here.",
                operand.holds.noun(),
                wanted.noun()
            );
            self.refuse(span, message);
        }
    }

    pub(super) fn typed(&mut self, wanted: Type, formula: &Formula) -> Operand {
        let operand = self.value(formula);
        self.expect(wanted, &operand, formula.span);
        operand
    }

    pub(super) fn number(&mut self, formula: &Formula) -> Register {
        self.typed(Type::Number, formula).register
    }
}
