//! How a fight is shown: plain data for one painter and one set of panels to display.

pub mod emblems;
mod scene;
mod story;
pub mod words;

pub use emblems::Emblem;
pub use scene::{Bar, Glyph, Intent, Mark, Patch, Scene, Shape, SplatKind, Token, Trail, Unit};
pub use story::sentence;
pub use story::{Card, Explanation, Line, Row, Sentence, Span};

use crate::prelude::*;
use crate::ruleset::Ruleset;
use crate::values::Subject;

/// A game's pictures and words. Nothing here may affect a fight.
///
/// The methods that take an event may be called on any later state of the same fight.
pub trait Present: Ruleset {
    fn scene(&self) -> Scene;

    /// The shots, blasts and splats that show an event.
    fn marks(&self, event: &Self::Event) -> Vec<Mark>;

    /// The event's line in the log, if it deserves one.
    fn tell(&self, event: &Self::Event) -> Option<Line>;

    /// The arithmetic behind an event, from the values that it carries.
    fn explain(&self, event: &Self::Event) -> Option<Explanation>;

    /// What the inspector says of a unit, living or dead, or of another piece.
    fn card(&self, piece: &str) -> Option<Card>;

    /// The scenario's timed orders, in the order of its list, each with its step.
    fn orders(&self) -> Vec<(u32, Sentence)>;

    /// The items, units and settings that this fight uses.
    fn subjects(&self) -> Vec<Subject>;

    /// What the user should know about the fight so far, such as a rule that is the sandbox's.
    fn warnings(&self) -> Vec<Sentence> {
        Vec::new()
    }
}

/// A unit as a sentence or a scene refers to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnitRef {
    /// Stays the same when other units are added or removed.
    pub id: Rc<str>,
    pub name: Rc<str>,
    /// The id of its [`Side`](crate::ruleset::Side).
    pub side: Option<Rc<str>>,
    pub tone: Tone,
}

impl UnitRef {
    /// One that is on no side. The others come from [`Side::member`](crate::ruleset::Side::member).
    pub fn neutral(id: impl ToString, name: &str, tone: Tone) -> Self {
        Self { id: id.to_string().into(), name: name.into(), side: None, tone }
    }
}

/// A meaning that the stylesheet gives a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    #[default]
    Plain,
    /// A side's hue.
    Side(u8),
    Muted,
    Shield,
    Armour,
    Health,
    Hit,
    Miss,
    Drain,
    Kill,
    Effect,
    Safe,
    Obstacle,
    Loot,
    Warning,
}
