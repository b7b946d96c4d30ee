//! From text to a tree. Nothing here knows what a name means.

mod declarations;
mod formulas;
mod lexer;
mod notation;
mod parser;
mod statements;
mod tree;

pub(crate) use declarations::parse_rules;
pub(crate) use formulas::parse_formula;
pub(crate) use lexer::{Kind, Token, tokens};
pub(crate) use notation::{DiceCell, Keep, Pool};
pub(crate) use tree::*;

/// A stretch of a text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn of(self, text: &str) -> &str {
        &text[self.start..self.end]
    }

    pub(crate) fn through(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }
}

/// Names that mean one thing wherever they stand. Other keywords are known by their place, so
/// that a slot can be called `move`, and a local `chance`.
pub(crate) const RESERVED: [&str; 12] = [
    "me", "target", "distance", "step", "dealt", "true", "false", "and", "or", "not", "if", "else",
];

pub(crate) const BUILT_IN_NAMES: [&str; 7] =
    ["me", "target", "distance", "step", "dealt", "true", "false"];

pub(crate) const STATEMENTS: [&str; 10] =
    ["if", "else", "repeat", "for", "deal", "heal", "miss", "say", "stop", "do"];

pub(crate) const DECLARATIONS: [&str; 12] = [
    "slot", "state", "stat", "grid", "order", "prefer", "reach", "move", "delay", "deaths", "on",
    "to",
];
