//! Where the rules and formulas name tables, columns and rows, so that a rename can follow.

use hitsplat_engine::prelude::*;

use super::{Compiler, Operand};
use crate::syntax::Span;

/// A stretch of the rules, or of every cell that holds this formula.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Passage {
    pub formula: Option<Rc<str>>,
    pub span: Span,
}

/// By their places in the set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Named {
    Table(usize),
    Column { table: usize, column: usize },
    Row { table: usize, row: usize },
}

/// Somewhere that words are kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Domain {
    RowNames(usize),
    ColumnNames(usize),
    Column {
        table: usize,
        column: usize,
    },
    /// All the cells of a table.
    Cells(usize),
    /// By its register.
    Local(u32),
    /// A word in quotation marks.
    Literal(Passage),
}

#[derive(Default)]
pub(crate) struct Mentions {
    pub names: Vec<(Passage, Named)>,
    /// Pairs whose words are compared, or stand in for each other.
    pub links: Vec<[Domain; 2]>,
    /// The tables whose columns are picked in play, so that any may be used.
    pub picked_in_play: BTreeSet<usize>,
}

impl Mentions {
    /// All the places whose words have to be spelled as this one's are, itself included.
    pub fn linked_to(&self, start: Domain) -> BTreeSet<Domain> {
        let mut neighbours = BTreeMap::<&Domain, Vec<&Domain>>::new();
        for [one, other] in &self.links {
            neighbours.entry(one).or_default().push(other);
            neighbours.entry(other).or_default().push(one);
        }
        let mut linked = BTreeSet::new();
        let mut pending = vec![&start];
        while let Some(domain) = pending.pop() {
            linked.insert(domain.clone());
            pending.extend(neighbours.remove(domain).into_iter().flatten());
        }
        linked
    }

    pub fn used(&self) -> BTreeSet<Named> {
        self.names.iter().map(|(_, named)| *named).collect()
    }
}

impl Compiler<'_> {
    pub(super) fn passage(&self, span: Span) -> Passage {
        Passage { formula: self.scope.cell.as_ref().map(|(text, _)| text.clone()), span }
    }

    pub(super) fn mention(&mut self, span: Span, named: Named) {
        self.mentions.names.push((self.passage(span), named));
    }

    pub(super) fn link_words(&mut self, operand: &Operand, other: Option<Domain>) {
        self.mentions.links.extend(operand.domain.clone().zip(other).map(<[_; 2]>::from));
    }
}
