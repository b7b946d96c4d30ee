//! What happens in a fight.

use hitsplat_engine::prelude::*;

use crate::load::World;
use crate::machine::Mishap;
use crate::machine::rolls::Roll;
use crate::machine::trace::Happening;
use crate::map::Tile;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Event {
    #[serde(flatten)]
    pub kind: EventKind,
    /// Only if somebody is watching.
    #[serde(skip)]
    pub(crate) shown: Option<Box<Shown>>,
}

/// Fighters are given by their ids, and their numbers by name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum EventKind {
    /// `asked` is the amount before it was rounded down and limited.
    Deal {
        by: u32,
        to: u32,
        from: Rc<str>,
        asked: f64,
        dealt: f64,
        left: f64,
    },
    Heal {
        by: u32,
        to: u32,
        asked: f64,
        healed: f64,
    },
    Miss {
        by: u32,
        target: Option<u32>,
    },
    Say {
        by: u32,
        word: Rc<str>,
        /// Among the program's words.
        #[serde(skip)]
        number: f64,
    },
    Change {
        fighter: u32,
        number: Rc<str>,
        from: f64,
        to: f64,
    },
    Move {
        fighter: u32,
        from: Tile,
        to: Tile,
        towards: u32,
    },
    Fall {
        fighter: u32,
    },
    Mishap(Mishap),
    /// The step had this many more events than are shown.
    More {
        count: usize,
    },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Shown {
    /// Where the one who acted stood, and the one whom it touched.
    pub from: Tile,
    pub at: Tile,
    /// What was said since the last splat.
    pub words: Vec<Rc<str>>,
    /// Whether a splat carries what this event says.
    pub is_on_splat: bool,
    /// What the rules did on their way here.
    pub trail: Vec<Note>,
}

#[derive(Clone, Debug)]
pub(crate) enum Note {
    /// One of the program's sites came to a value.
    Site { site: u32, value: f64 },
    /// `faces` has those that were kept first. It is empty for one die, or too many to list.
    Roll { roll: Roll, faces: Rc<[u64]>, result: f64 },
    /// Earlier notes were dropped.
    Gap,
}

impl From<EventKind> for Event {
    fn from(kind: EventKind) -> Self {
        Self { kind, shown: None }
    }
}

impl EventKind {
    #[inline]
    pub(crate) fn of(happening: Happening, world: &World) -> Self {
        let program = &world.stage.program;
        let id = |fighter: usize| world.members[fighter].id;
        let name = |variable| program.variables[variable as usize].name.clone();
        match happening {
            Happening::Dealt { by, to, variable, asked, taken, left } => Self::Deal {
                by: id(by),
                to: id(to),
                from: name(variable),
                asked,
                dealt: taken,
                left,
            },
            Happening::Healed { by, to, asked, given } => {
                Self::Heal { by: id(by), to: id(to), asked, healed: given }
            }
            Happening::Missed { by, target } => Self::Miss { by: id(by), target: target.map(id) },
            Happening::Said { by, word } => {
                Self::Say { by: id(by), word: program.words.spelling(word).clone(), number: word }
            }
            Happening::Changed { who, variable, from, to } => {
                Self::Change { fighter: id(who), number: name(variable), from, to }
            }
            Happening::Moved { who, from, to, towards } => {
                Self::Move { fighter: id(who), from, to, towards: id(towards) }
            }
            Happening::Fell { who } => Self::Fall { fighter: id(who) },
        }
    }
}
