//! What the machine tells of a fight while it plays.

use super::op::Variable;
use super::rolls::Roll;
use crate::map::Tile;

/// Fighters are given by their place in the order of ids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Happening {
    /// `asked` is the amount before it was rounded and limited.
    Dealt {
        by: usize,
        to: usize,
        variable: Variable,
        asked: f64,
        taken: f64,
        left: f64,
    },
    Healed {
        by: usize,
        to: usize,
        asked: f64,
        given: f64,
    },
    Missed {
        by: usize,
        target: Option<usize>,
    },
    Said {
        by: usize,
        word: f64,
    },
    Changed {
        who: usize,
        variable: Variable,
        from: f64,
        to: f64,
    },
    Moved {
        who: usize,
        from: Tile,
        to: Tile,
        towards: usize,
    },
    Fell {
        who: usize,
    },
}

pub(crate) trait Trace {
    /// Whether to run the code that has notes.
    const EXPLAINS: bool = false;

    fn happened(&mut self, _happening: Happening) {}

    /// The program's site of this number came to a value.
    fn noted(&mut self, _site: u32, _value: f64) {}

    /// `faces` has those that were kept first. It is empty for a single die.
    fn rolled(&mut self, _roll: Roll, _faces: &[u64], _result: f64) {}
}

pub(crate) struct Untraced;

impl Trace for Untraced {}
