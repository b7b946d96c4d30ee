//! Statements.

use hitsplat_engine::prelude::*;

use super::circles::Node;
use super::{Compiler, Operand};
use crate::machine::op::{Op, Register, Variable, WorldOp};
use crate::machine::program::{Shows, Type, variable};
use crate::mistake::Fault;
use crate::syntax::{
    Action, Arm, Comparison, Form, Formula, Group, Name, Operator, Span, Statement, Within,
};

/// What a block comes to if it ends by `stop`.
pub(super) const STOPPED: f64 = 1.0;

impl Compiler<'_> {
    pub(super) fn body(&mut self, statements: &[Statement]) {
        let assigned = self.scope.assigned.len();
        for statement in statements {
            let in_use = self.scope.in_use;
            self.locate(statement.span);
            self.scope.starts_statement = true;
            self.statement(&statement.action, statement.span);
            self.scope.in_use = in_use;
        }
        self.scope.assigned.truncate(assigned);
    }

    fn statement(&mut self, action: &Action, span: Span) {
        let frame = self.scope.frame;
        match action {
            Action::Set { place, operator, value } => match &place.form {
                Form::Name(name) => self.set_local(name, *operator, value, span),
                _ => self.set_number(place, *operator, value, span),
            },
            Action::If { arms, otherwise } => self.conditional(arms, otherwise),
            Action::Repeat { rounds, body } => self.repeat(rounds, body, span),
            Action::For { name, group, within, body } => {
                self.for_each(name, *group, within.as_ref(), body, span)
            }
            Action::Deal { amount, to } => {
                let amount = self.number(amount);
                let (who, variable) = match to {
                    None => (self.target(span), variable::HP),
                    Some(place) if place.as_member().is_some() => self.changing_number(place),
                    Some(fighter) => (self.typed(Type::Fighter, fighter).register, variable::HP),
                };
                self.note(span, Shows::Value(Type::Number), amount);
                self.emit(WorldOp::Deal { frame, who, variable, amount });
            }
            Action::Heal { amount, to } => {
                let amount = self.number(amount);
                let who =
                    to.as_ref().map_or(frame.me(), |to| self.typed(Type::Fighter, to).register);
                self.note(span, Shows::Value(Type::Number), amount);
                self.emit(WorldOp::Heal { frame, who, amount });
            }
            Action::Miss => {
                self.note_only(span, Shows::Line);
                self.emit(Op::Miss { frame });
                match self.scope.round_ends.last() {
                    Some(end) => self.jump(*end),
                    None => self.finish_with(0.0),
                }
            }
            Action::Say(formula) => {
                if let Form::Word(text) = &formula.form {
                    self.program.said.insert(self.program.words.add_spelled(text));
                }
                let word = self.typed(Type::Word, formula).register;
                self.note_only(span, Shows::Line);
                self.emit(Op::Say { frame, word });
            }
            Action::Stop => self.finish_with(STOPPED),
            Action::Do { block, back } => self.run_block(block, *back, span),
        }
    }

    fn set_local(
        &mut self,
        name: &Name,
        operator: Option<Operator>,
        formula: &Formula,
        span: Span,
    ) {
        let Some(local) = self.local_named(&name.text) else {
            self.value(formula);
            return;
        };
        let to = self.scope.locals[local].register;
        let value = match operator {
            None => self.value_in(formula, to),
            Some(operator) => {
                let old = self.read_local(local);
                self.expect(Type::Number, &old, name.span);
                let b = self.number(formula);
                self.emit(Op::Calculate { operator, to, a: to, b });
                Operand::new(to, old.holds.joined(Type::Number).unwrap_or(Type::Any))
            }
        };
        self.write_local(local, &value, name.span);
        self.note(span, Shows::Value(value.holds), to);
    }

    fn set_number(
        &mut self,
        place: &Formula,
        operator: Option<Operator>,
        formula: &Formula,
        span: Span,
    ) {
        let (who, variable) = self.changing_number(place);
        let mut value = self.number(formula);
        if let Some(operator) = operator {
            let to = self.temporary();
            self.emit(WorldOp::Get { to, who, variable });
            self.emit(Op::Calculate { operator, to, a: to, b: value });
            value = to;
        }
        self.note(span, Shows::Value(Type::Number), value);
        self.emit(WorldOp::Set { who, variable, value, is_told: true });
    }

    /// The fighter and the number that a statement changes.
    fn changing_number(&mut self, place: &Formula) -> (Register, Variable) {
        let text = self.quote(place.span);
        let refusal = format!(
            "{text} cannot be changed. Only a local, a fighter’s state or a plain number in its row can."
        );
        let Some((base, keys, name)) = place.as_member() else {
            return (self.refuse(place.span, refusal).register, variable::HP);
        };
        let to = self.temporary();
        let owner = self.lookup(base, keys, to);
        match (owner.holds, self.variable(name)) {
            (Type::Fighter | Type::Any, Some(variable)) => return (owner.register, variable),
            (Type::Any, None) => self.anything(),
            (Type::Fighter, None) if self.stats.contains_key(&*name.text) => {
                self.refuse(place.span, format!("{text} is a stat, which is worked out afresh each time. To change it, make it a state."))
            }
            (Type::Fighter, None) if self.units().column(&name.text).is_none() => self.unknown_of_fighter(name),
            (Type::Fighter, None) => {
                self.refuse(place.span, format!("{text} cannot be changed, as its column has words, dice or formulas. Keep the number in a state."))
            }
            _ => self.refuse(place.span, refusal),
        };
        (to, variable::HP)
    }

    fn conditional(&mut self, arms: &[Arm], otherwise: &[Statement]) {
        let end = self.label();
        for arm in arms {
            let next = self.label();
            self.locate(arm.span);
            self.jump_when(&arm.test, false, next);
            self.note_only(arm.span, Shows::Test(true));
            self.body(&arm.body);
            self.jump(end);
            self.place(next);
            self.locate(arm.span);
            self.note_only(arm.span, Shows::Test(false));
        }
        self.body(otherwise);
        self.place(end);
    }

    fn repeat(&mut self, rounds: &Formula, body: &[Statement], span: Span) {
        let counter = self.temporary();
        let rounds = self.number(rounds);
        self.copy(counter, rounds);
        self.note(span, Shows::Value(Type::Number), counter);
        let [round, next] = [self.label(), self.label()];
        self.jump(next);
        self.place(round);
        let opened = self.note_only(span, Shows::Open);
        self.round(body, opened, span);
        self.place(next);
        self.emit(Op::CountDown { counter, address: round });
    }

    fn for_each(
        &mut self,
        name: &Name,
        group: Group,
        within: Option<&Within>,
        body: &[Statement],
        span: Span,
    ) {
        // Copies, since the body may change the locals that they came from.
        let limit = within.map(|Within { radius, centre }| {
            [(Type::Number, radius), (Type::Fighter, centre)].map(|(wanted, formula)| {
                let kept = self.temporary();
                let operand = self.typed(wanted, formula);
                self.copy(kept, operand.register);
                kept
            })
        });
        let cursor = self.temporary();
        let [round, next] = [self.label(), self.label()];
        self.set_to(cursor, 0.0);
        self.jump(next);
        self.place(round);
        if let Some([radius, centre]) = limit {
            let distance = self.temporary();
            self.emit(WorldOp::Distance { to: distance, a: centre, b: cursor });
            self.emit(Op::JumpIf {
                comparison: Comparison::Greater,
                a: distance,
                b: radius,
                address: next,
            });
        }
        let assigned = self.scope.assigned.len();
        if let Some(local) = self.local_named(&name.text) {
            self.write_local(local, &Operand::new(cursor, Type::Fighter), name.span);
        }
        let opened = self.note_only(span, Shows::Open);
        self.note(span, Shows::Value(Type::Fighter), cursor);
        self.round(body, opened, span);
        self.scope.assigned.truncate(assigned);
        self.place(next);
        self.emit(WorldOp::NextIn { group, me: self.scope.frame.me(), cursor, address: round });
    }

    fn round(&mut self, body: &[Statement], opened: u32, span: Span) {
        let end = self.label();
        self.scope.round_ends.push(end);
        self.body(body);
        self.scope.round_ends.pop();
        self.place(end);
        self.locate(span);
        self.note_only(span, Shows::Close(opened));
    }

    fn run_block(&mut self, name: &Name, back: bool, span: Span) {
        let Some(routine) = self.blocks.get(&*name.text).copied() else {
            let message = format!("There is no block “to {}:”.", name.text);
            let known = |it: &Self| it.blocks.keys().map(|name| name.to_string()).collect();
            let fault = self.with_nearest(Fault::new(name.span, message), &name.text, known);
            return self.fault(fault);
        };
        self.depend(Node::Routine(routine), name.span);
        let frame = self.scope.frame;
        let [me, target] =
            if back { [self.target(span), frame.me()] } else { [frame.me(), frame.target()] };
        let opened = self.note_only(span, Shows::Open);
        self.note_only(span, Shows::Line);
        let to = self.temporary();
        self.emit(Op::Call { routine, to, me, target });
        self.note_only(span, Shows::Close(opened));
    }
}
