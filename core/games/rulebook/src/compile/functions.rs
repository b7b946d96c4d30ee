//! The functions that formulas can call.

use hitsplat_engine::prelude::*;

use super::{Compiler, Operand};
use crate::machine::op::{Function, Op, Register};
use crate::machine::program::Type;
use crate::mistake::{Fault, quoted};
use crate::syntax::{Formula, Name, Operator};

/// Each one's name, and how it is written.
pub(crate) const FUNCTIONS: [(&str, &str); 15] = [
    ("if", "if(test, a, b)"),
    ("min", "min(a, b, …)"),
    ("max", "max(a, b, …)"),
    ("clamp", "clamp(x, low, high)"),
    ("floor", "floor(x)"),
    ("ceil", "ceil(x)"),
    ("round", "round(x)"),
    ("abs", "abs(x)"),
    ("sqrt", "sqrt(x)"),
    ("ln", "ln(x)"),
    ("mod", "mod(a, b)"),
    ("has", "has(words, word)"),
    ("dice", "dice(count, sides)"),
    ("between", "between(low, high)"),
    ("chance", "chance(p)"),
];

impl Compiler<'_> {
    pub(super) fn function(&mut self, name: &Name, arguments: &[Formula], to: Register) -> Operand {
        let op = match (&*name.text, arguments) {
            ("if", [test, a, b]) => return self.choose(test, [a, b], to),
            ("min" | "max", [first, rest @ ..]) if !rest.is_empty() => {
                let operator = if name.text == "min" { Operator::Min } else { Operator::Max };
                let rest: Vec<_> = rest.iter().map(|term| (operator, term)).collect();
                return self.calculation(first, &rest, to);
            }
            ("mod", [a, b]) => return self.calculation(a, &[(Operator::Mod, b)], to),
            ("clamp", [a, low, high]) => {
                Op::Clamp { to, a: self.number(a), low: self.number(low), high: self.number(high) }
            }
            ("floor", [a]) => Op::Apply { function: Function::Floor, to, a: self.number(a) },
            ("ceil", [a]) => Op::Apply { function: Function::Ceil, to, a: self.number(a) },
            ("round", [a]) => Op::Apply { function: Function::Round, to, a: self.number(a) },
            ("abs", [a]) => Op::Apply { function: Function::Abs, to, a: self.number(a) },
            ("sqrt", [a]) => Op::Apply { function: Function::Sqrt, to, a: self.number(a) },
            ("ln", [a]) => Op::Apply { function: Function::Ln, to, a: self.number(a) },
            ("has", [list, word]) => {
                let [list, word] = [list, word].map(|it| self.typed(Type::Word, it));
                self.link_words(&list, word.domain);
                Op::Has { to, list: list.register, word: word.register }
            }
            ("dice", [count, sides]) => {
                Op::Dice { to, count: self.number(count), sides: self.number(sides) }
            }
            ("between", [low, high]) => {
                Op::Between { to, low: self.number(low), high: self.number(high) }
            }
            ("chance", [chance]) => Op::Chance { to, chance: self.number(chance) },
            _ => return self.wrong_call(name, arguments),
        };
        self.emit(op);
        Operand::number(to)
    }

    fn choose(&mut self, test: &Formula, options: [&Formula; 2], to: Register) -> Operand {
        let [otherwise, end] = [self.label(), self.label()];
        self.jump_when(test, false, otherwise);
        let first = self.value_in(options[0], to);
        self.copy(to, first.register);
        self.jump(end);
        self.place(otherwise);
        let second = self.value_in(options[1], to);
        self.copy(to, second.register);
        self.place(end);
        let holds = self.alike([&first, &second], options.map(|option| option.span));
        Operand { register: to, holds, domain: first.domain.or(second.domain) }
    }

    fn wrong_call(&mut self, name: &Name, arguments: &[Formula]) -> Operand {
        let called = quoted(&name.text);
        let fault = match FUNCTIONS.iter().find(|function| function.0 == name.text) {
            Some((_, form)) => {
                let given =
                    hitsplat_engine::present::words::counted(arguments.len(), "value", "values");
                Fault::new(
                    name.span,
                    format!("{called} is written {form}, and here it has {given}."),
                )
            }
            None => {
                let unknown = Fault::new(name.span, format!("There is no function {called}."));
                self.with_nearest(unknown, &name.text, |_| FUNCTIONS.map(|it| it.0.into()).into())
            }
        };
        self.fault(fault);
        // They may have mistakes of their own.
        let to = self.temporary();
        for argument in arguments {
            self.value_in(argument, to);
        }
        self.anything()
    }
}
