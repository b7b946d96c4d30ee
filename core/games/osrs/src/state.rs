//! What changes from tick to tick.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;

use super::combat::{Blow, Experience, Swing};
use super::event::Credit;
use super::map::Footprint;
use super::route::Destination;

#[derive(Clone, Default)]
pub struct State {
    /// The latest tick played. The first is 1.
    pub tick: u32,
    pub players: Vec<Player>,
    pub monsters: Vec<Monster>,

    /// Whether, in the latest tick, nobody moved or changed its mind.
    pub is_still: bool,
    /// Whether, in the latest tick, anybody had its target in reach or took a hit.
    pub is_fighting: bool,
}

#[derive(Clone, Copy)]
pub struct Body {
    pub footprint: Footprint,
    pub hitpoints: u32,
    /// The first tick on which it may swing.
    pub ready_at: u32,
}

impl Body {
    pub(crate) fn is_alive(&self) -> bool {
        self.hitpoints > 0
    }

    pub(crate) fn tile(&self) -> Square {
        self.footprint.tile
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum Activity {
    #[default]
    Idle,
    Attacking(usize),
    Walking(Square),
    /// Busy with an interface, such as the bank.
    Using(Rc<str>),
}

#[derive(Clone)]
pub struct Player {
    pub body: Body,
    pub kit: usize,
    pub activity: Activity,
    pub queue: Vec<QueuedSwing>,
    pub experience: Experience,
    /// Where no route leads. Walls never move, so one search is enough.
    pub cut_off_from: Option<Destination>,
}

/// A monster's swing, which the player rolls when it lands.
#[derive(Clone, Copy)]
pub struct QueuedSwing {
    pub clock: u32,
    pub attacker: usize,
    pub swing: Swing,
}

#[derive(Clone)]
pub struct Monster {
    pub body: Body,
    pub target: Option<usize>,
    pub queue: Vec<QueuedBlow>,
    /// The damage in the queue.
    pub pending: u32,
    /// Each attacker and the damage that it has dealt.
    pub tally: Vec<(usize, u32)>,
    pub drop: Option<Drop>,
}

/// A player's swing, rolled and capped already. It lands in the monster's next turn.
#[derive(Clone, Copy)]
pub struct QueuedBlow {
    pub attacker: usize,
    pub kit: usize,
    pub blow: Blow,
}

#[derive(Clone, Copy)]
pub struct Drop {
    pub owner: usize,
    pub credit: Credit,
}

impl Monster {
    pub fn damage_by(&self, player: usize) -> u32 {
        self.tally.iter().find(|(who, _)| *who == player).map_or(0, |(_, damage)| *damage)
    }
}
