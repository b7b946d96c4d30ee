//! What is wrong with the rules or a table, in words for someone who has never programmed.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{ProblemKind, nearest};
use hitsplat_engine::scenario::names::{shortened, without_controls};

use crate::limits;
use crate::syntax::Span;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mistake {
    pub place: Place,
    pub message: String,
    /// For an unknown name, the nearest known one. In the rules it can replace the span.
    pub nearest: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "in", rename_all = "snake_case")]
pub enum Place {
    /// Lines and columns count from 1, and columns are characters. The span is in bytes.
    Rules {
        line: usize,
        column: usize,
        span: Span,
    },
    Table {
        table: String,
    },
    Cell {
        table: String,
        row: String,
        column: String,
    },
    /// A cell of a fighter's `with`, by the fighter's place in the list.
    Fighter {
        index: usize,
        column: String,
    },
}

impl Place {
    /// Where a scenario's JSON has it.
    pub fn path(&self) -> String {
        match self {
            Place::Rules { .. } => "rulebook".into(),
            Place::Table { table } => format!("tables.{table}"),
            Place::Cell { table, row, column } => format!("tables.{table}.{row}.{column}"),
            Place::Fighter { index, column } => format!("fighters[{index}].with.{column}"),
        }
    }
}

impl From<Mistake> for Problem {
    fn from(mistake: Mistake) -> Self {
        let mut problem = Problem::at(mistake.place.path(), mistake.message);
        if let Place::Rules { line, column, .. } = mistake.place {
            problem.line = Some(line);
            problem.column = Some(column as u32);
        }
        problem.of_kind(if mistake.nearest.is_some() {
            ProblemKind::UnknownName
        } else {
            ProblemKind::Invalid
        })
    }
}

/// A mistake at a span of some text, before it is known where that text is kept.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub span: Span,
    pub message: String,
    pub nearest: Option<String>,
}

impl Fault {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), nearest: None }
    }

    /// Adds the known name that is nearest to an unknown one.
    pub fn suggesting<S: AsRef<str>>(self, name: &str, known: impl IntoIterator<Item = S>) -> Self {
        // Any two short names are only a slip or two apart.
        let letters = name.to_lowercase();
        let is_alike = |it: &S| it.as_ref().to_lowercase().contains(|it| letters.contains(it));
        match nearest(name, known).filter(is_alike) {
            Some(near) => self.meaning(near.as_ref()),
            None => self,
        }
    }

    pub fn meaning(self, name: &str) -> Self {
        let message = format!("{} Did you mean {}?", self.message, quoted(name));
        Self { message, nearest: Some(name.into()), ..self }
    }

    /// Adds what to do next, unless a name has been suggested.
    pub fn or_advising(self, advice: &str) -> Self {
        match self.nearest {
            Some(_) => self,
            None => Self { message: format!("{} {advice}", self.message), ..self },
        }
    }

    pub fn at(self, place: Place) -> Mistake {
        Mistake { place, message: self.message, nearest: self.nearest }
    }

    pub fn in_rules(self, rules: &str) -> Mistake {
        let before = &rules[..self.span.start];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|letter| *letter != '\n').count() + 1;
        let span = self.span;
        self.at(Place::Rules { line, column, span })
    }
}

/// Adds a fault, unless the list is as long as it may be.
pub(crate) fn report(faults: &mut Vec<Fault>, fault: impl FnOnce() -> Fault) {
    if faults.len() < limits::MISTAKES {
        faults.push(fault());
    }
}

/// A piece of the user's text, as a message shows it.
pub(crate) fn quoted(text: &str) -> String {
    format!("“{}”", without_controls(&shortened(text, 60)))
}
