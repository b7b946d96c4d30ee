//! What is said about a fight: log lines, explanations and the inspector's card.

use core::fmt;

use super::words::grouped;
use super::{Bar, Patch, Tone, Trail, UnitRef};
use crate::prelude::*;

/// Text in which units keep their identity, so that the page can colour and link them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentence(pub Vec<Span>);

/// A part of a [`Sentence`].
#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Text(String),
    Unit(UnitRef),
}

/// `sentence![attacker, " hits ", victim]`
#[macro_export]
macro_rules! sentence {
    ($($span:expr),* $(,)?) => {
        $crate::present::Sentence($crate::prelude::vec![$($crate::present::Span::from($span)),*])
    };
}
pub use sentence;

impl Sentence {
    pub fn mentions(&self, unit: &str) -> bool {
        self.0.iter().any(|span| matches!(span, Span::Unit(named) if *named.id == *unit))
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| match span {
            Span::Text(text) => f.write_str(text),
            Span::Unit(unit) => f.write_str(&unit.name),
        })
    }
}

impl From<&str> for Span {
    fn from(text: &str) -> Self {
        Span::Text(text.into())
    }
}

impl From<String> for Span {
    fn from(text: String) -> Self {
        Span::Text(text)
    }
}

impl From<&UnitRef> for Span {
    fn from(unit: &UnitRef) -> Self {
        Span::Unit(unit.clone())
    }
}

/// An event as the log shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: Sentence,
    /// Shown in a column of its own: the damage, or the chance that was missed.
    pub figure: String,
    pub tone: Tone,
}

impl Line {
    pub fn new(text: Sentence) -> Self {
        Self { text, figure: String::new(), tone: Tone::Plain }
    }

    /// With a figure at its end, such as the damage.
    pub fn with(self, figure: impl Into<String>, tone: Tone) -> Self {
        Self { figure: figure.into(), tone, ..self }
    }
}

/// Every roll, modifier and rounding behind a number.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// As in "Why 10?".
    pub question: String,
    pub about: Sentence,
    pub rows: Vec<Row>,
    /// The number shown on the map, where there is one. The rows' parts add up to it.
    pub total: Option<i64>,
}

/// One line of an [`Explanation`].
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// What this row adds to the total.
    pub part: Option<i64>,
    pub tone: Tone,
    /// The line of the user's own rules that this row is.
    pub line: Option<u32>,
    /// The dice that fell in that line, and the values that were put into it.
    pub detail: String,
}

impl Row {
    /// A line that is no part of the sum.
    pub fn new(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            value: value.into(),
            part: None,
            tone: Tone::Plain,
            line: None,
            detail: String::new(),
        }
    }

    /// A line that counts towards the total.
    pub fn part(label: impl Into<String>, part: impl Into<i64>, tone: Tone) -> Self {
        let part = part.into();
        Self { part: Some(part), tone, ..Self::new(label, grouped(part)) }
    }
}

/// What the inspector shows of the selected piece.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub title: String,
    pub tone: Tone,
    /// Its side and where it is.
    pub whereabouts: String,
    pub bars: Vec<Bar>,
    /// What it will do next and why, or why it will not.
    pub plans: Vec<Sentence>,
    pub facts: Vec<Row>,
    /// Its ranges and areas, and its route, for the map.
    pub reach: Vec<Patch>,
    pub route: Option<Trail>,
}
