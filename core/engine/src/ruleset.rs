//! What a game must provide in order to be played.

use crate::dice::Dice;
use crate::goal::{self, Ruling};
use crate::prelude::*;
use crate::present::{Tone, UnitRef};
use crate::values::Inputs;

/// A fight under one game's rules, at one step.
///
/// The sandbox clones it for checkpoints and the lab calls `clone_from` once a fight, so what
/// never changes belongs behind an `Rc`, and working buffers in a [`Scratch`].
pub trait Ruleset: Clone + 'static {
    /// Something that happened, with the intermediate values that the rule itself computed.
    /// It serialises as an object with a `type`.
    type Event: Clone + Serialize;

    /// Sets the fight up, without rolling any dice, or says what is wrong with the scenario.
    fn load(inputs: &Inputs) -> Result<Self>;

    /// Whatever the game does in step 0.
    fn begin(&mut self, _dice: &mut impl Dice, _log: &mut impl Log<Self::Event>) {}

    /// Applies the orders given at the present step, then plays the next one.
    fn step(&mut self, dice: &mut impl Dice, log: &mut impl Log<Self::Event>);

    /// The sides that take part: at most [`MAX_SIDES`], and the same at every step.
    fn sides(&self) -> &[Side];

    fn standings(&self) -> Standings;

    /// A unit's side and whether it still lives, if the fight has ever had such a unit.
    fn fate(&self, unit: &str) -> Option<Fate>;

    /// The outcome when the scenario names no goal.
    fn usual_goal(&self, standings: &Standings, step: u32) -> Option<Ruling> {
        goal::last_side_standing(standings, step)
    }

    /// Whether the last step cannot have ended the fight, which spares the referee a look: it left
    /// the standings alone but for health, and brought no stalemate.
    fn was_uneventful(&self) -> bool {
        false
    }

    /// Passes over up to `most` steps in which nothing would happen, and returns how many. The lab
    /// asks between steps.
    fn skip_idle_steps(&mut self, _most: u32) -> u32 {
        0
    }

    /// Why the outcome can no longer change, once that is certain.
    fn stalemate(&self) -> Option<Text>;

    /// Why the sandbox cannot play on, once the next step would pass a limit on its work.
    fn limit_reached(&self) -> Option<Text> {
        None
    }

    /// Why the fight has broken down, as when a user's rules divide by 0. No goal is judged then.
    fn mishap(&self) -> Option<Text> {
        None
    }

    /// The damage in an event, for the lab's totals.
    fn harm(&self, event: &Self::Event) -> Option<Harm<'_>>;

    /// A name under which the lab counts this event, such as a word that the rules say.
    fn counted(&self, _event: &Self::Event) -> Option<&str> {
        None
    }

    /// Every name that [`counted`](Self::counted) may give.
    fn counted_words(&self) -> Vec<String> {
        Vec::new()
    }

    /// The state as a JSON object, for programs. Its keys are a public contract.
    fn inspect(&self) -> Value;
}

/// The most sides in one fight.
pub const MAX_SIDES: usize = 8;

/// Those who win or lose together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    /// How scenarios and results refer to it.
    pub id: String,
    pub name: String,
    /// Its colour and shape: 0 is red, 1 green, 2 blue, and so on up to `MAX_SIDES - 1`.
    pub hue: u8,
}

impl Side {
    pub fn new(id: &str, name: &str, hue: u8) -> Self {
        Self { id: id.into(), name: name.into(), hue }
    }

    pub fn tone(&self) -> Tone {
        Tone::Side(self.hue)
    }

    /// How scenes and sentences refer to one of its units.
    pub fn member(&self, id: impl ToString, name: &str) -> UnitRef {
        UnitRef { side: Some(self.id.as_str().into()), ..UnitRef::neutral(id, name, self.tone()) }
    }

    /// "Red wins" and "Boss wins", but "Monsters win".
    pub fn wins(&self) -> String {
        let is_singular = ["ss", "us", "is"].iter().any(|ending| self.name.ends_with(ending));
        let is_plural = self.name.ends_with('s') && !is_singular;
        format!("{} {}", self.name, if is_plural { "win" } else { "wins" })
    }
}

/// By side, in the order of [`Ruleset::sides`].
pub type Standings = [Standing; MAX_SIDES];

/// How one side is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub alive: u32,
    /// Those alive, less those that stay in safety.
    pub fighting: u32,
    pub lost: u32,
    pub health: u64,
}

impl Standing {
    /// Adds a unit, by its health if it lives.
    #[inline]
    pub fn count(&mut self, health: Option<u64>, is_fighting: bool) {
        self.alive += u32::from(health.is_some());
        self.fighting += u32::from(health.is_some() && is_fighting);
        self.lost += u32::from(health.is_none());
        self.health += health.unwrap_or(0);
    }
}

/// Whose side a unit is on, by its place in [`Ruleset::sides`], and whether it lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub side: usize,
    pub alive: bool,
}

/// Damage done by one unit with one weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Harm<'a> {
    pub unit: &'a str,
    pub weapon: &'a str,
    pub dealt: u32,
    /// What the blow would have added had the victim had more to lose.
    pub overkill: u32,
}

/// What the lab learns from an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Observation<'a> {
    /// From [`Ruleset::harm`].
    Harm(Harm<'a>),
    /// From [`Ruleset::counted`].
    Count(&'a str),
}

/// Takes a fight's events. They are built lazily, so a log that nobody reads costs nothing.
pub trait Log<E> {
    fn record(&mut self, event: impl FnOnce() -> E);

    /// Whether its events may be drawn and explained, for a game in which that takes more work.
    fn is_shown(&self) -> bool {
        false
    }
}

/// A log that drops every event unbuilt.
pub struct Unread;

impl<E> Log<E> for Unread {
    #[inline(always)]
    fn record(&mut self, _: impl FnOnce() -> E) {}
}

impl<E> Log<E> for Vec<E> {
    fn record(&mut self, event: impl FnOnce() -> E) {
        self.push(event());
    }

    fn is_shown(&self) -> bool {
        true
    }
}

/// Keeps events that are only added up.
pub(crate) struct Tallied<'a, E>(pub &'a mut Vec<E>);

impl<E> Log<E> for Tallied<'_, E> {
    fn record(&mut self, event: impl FnOnce() -> E) {
        self.0.push(event());
    }
}

/// Working memory that is no part of the state, so a clone starts empty.
#[derive(Default)]
pub struct Scratch<T>(pub T);

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
