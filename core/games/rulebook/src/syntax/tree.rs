//! The rules as they were written. Sequences are lists, so only nesting makes a tree deep.

use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;

use super::{Pool, Span};

#[derive(Default)]
pub(crate) struct Rules {
    pub settings: Vec<Setting>,
    pub slots: Vec<Slot>,
    pub states: Vec<Definition>,
    pub stats: Vec<Definition>,
    pub grid: Grid,
    pub deaths_together: bool,
    pub policies: BTreeMap<Policy, Formula>,
    pub handlers: BTreeMap<Trigger, Block>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub(crate) struct Name {
    /// In lower case.
    pub text: String,
    pub span: Span,
}

pub(crate) struct Setting {
    pub name: Name,
    pub value: f64,
    /// Where the value is written.
    pub span: Span,
    pub is_percentage: bool,
}

pub(crate) struct Slot {
    pub name: Name,
    pub table: Name,
}

pub(crate) struct Definition {
    pub name: Name,
    pub formula: Formula,
}

/// A formula that the step asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Policy {
    Order,
    Prefer,
    Reach,
    Move,
    Delay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trigger {
    Turn,
    Attack,
    Death,
}

pub(crate) struct Block {
    pub name: Name,
    pub body: Vec<Statement>,
}

pub(crate) struct Statement {
    pub action: Action,
    /// Without any body.
    pub span: Span,
}

pub(crate) enum Action {
    Set { place: Formula, operator: Option<Operator>, value: Formula },
    If { arms: Vec<Arm>, otherwise: Vec<Statement> },
    Repeat { rounds: Formula, body: Vec<Statement> },
    For { name: Name, group: Group, within: Option<Within>, body: Vec<Statement> },
    Deal { amount: Formula, to: Option<Formula> },
    Heal { amount: Formula, to: Option<Formula> },
    Miss,
    Say(Formula),
    Stop,
    Do { block: Name, back: bool },
}

pub(crate) struct Arm {
    pub test: Formula,
    pub span: Span,
    pub body: Vec<Statement>,
}

pub(crate) struct Within {
    pub radius: Formula,
    pub centre: Formula,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Enemies,
    Allies,
    Everyone,
}

pub(crate) struct Formula {
    pub form: Form,
    pub span: Span,
}

pub(crate) enum Form {
    /// What could not be read, and has been reported.
    Unreadable,
    Number(f64),
    Word(String),
    Dice(Pool),
    Name(Name),
    Lookup(Box<Formula>, Vec<Key>),
    Call(Name, Vec<Formula>),
    Negative(Box<Formula>),
    Not(Box<Formula>),
    /// From left to right.
    Arithmetic(Box<Formula>, Vec<(Operator, Formula)>),
    Compare(Box<Formula>, Comparison, Box<Formula>),
    And(Vec<Formula>),
    Or(Vec<Formula>),
}

pub(crate) enum Key {
    Dot(Name),
    /// The span reaches to the closing bracket.
    Bracket(Formula, Span),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
    Mod,
}

/// Its bits say whether it holds when the first number is greater, equal, or less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Equal = 0b010,
    Unequal = 0b101,
    Less = 0b001,
    AtMost = 0b011,
    Greater = 0b100,
    AtLeast = 0b110,
}

impl Comparison {
    pub fn is_ordering(self) -> bool {
        !matches!(self, Self::Equal | Self::Unequal)
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }
}

impl Formula {
    /// For `a.b.c`, the `a`, the `.b` and the `c`.
    pub fn as_member(&self) -> Option<(&Formula, &[Key], &Name)> {
        let Form::Lookup(base, keys) = &self.form else { return None };
        match keys.split_last()? {
            (Key::Dot(name), before) => Some((base, before, name)),
            (Key::Bracket(..), _) => None,
        }
    }
}

impl Key {
    pub fn span(&self) -> Span {
        match self {
            Key::Dot(Name { span, .. }) | Key::Bracket(_, span) => *span,
        }
    }
}

impl Action {
    pub fn bodies(&self) -> Vec<&[Statement]> {
        match self {
            Action::If { arms, otherwise } => {
                arms.iter().map(|arm| &arm.body[..]).chain([&otherwise[..]]).collect()
            }
            Action::Repeat { body, .. } | Action::For { body, .. } => vec![body],
            _ => Vec::new(),
        }
    }
}

/// Visits the statements of a body and of all the bodies in it, from the top down.
pub(crate) fn visit<'a>(body: &'a [Statement], visitor: &mut dyn FnMut(&'a Action)) {
    for statement in body {
        visitor(&statement.action);
        statement.action.bodies().into_iter().for_each(|inner| visit(inner, visitor));
    }
}

/// The names that a body gives values to, once for each place where it does.
pub(crate) fn locals(body: &[Statement]) -> Vec<&Name> {
    let mut names = Vec::new();
    visit(body, &mut |action| match action {
        Action::Set { place: Formula { form: Form::Name(name), .. }, .. }
        | Action::For { name, .. } => names.push(name),
        _ => {}
    });
    names
}
