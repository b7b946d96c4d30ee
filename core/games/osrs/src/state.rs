//! What changes from tick to tick.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;

use super::arithmetic::{Circumstances, Delivery};
use super::combat::Experience;
use super::event::{Blow, Credit};
use super::loadout::KitId;
use super::map::Footprint;
use super::route::Destination;
use super::setup::MAX_FOODS;
use super::today::{Drain, Drains};

/// In percent.
pub const FULL_ENERGY: u32 = 100;

#[derive(Clone, Default)]
pub struct State {
    /// The latest tick played. The first is 1.
    pub tick: u32,
    pub players: Vec<Player>,
    pub monsters: Vec<Monster>,

    /// Whether, in the latest tick, nobody moved or changed its mind.
    pub is_still: bool,
    /// Whether, in the latest tick, anybody had its target in reach, or a hit landed or was on its way.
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
    /// Its place among the world's loadouts.
    pub loadout: usize,
    pub activity: Activity,
    pub queue: Vec<QueuedSwing>,
    pub experience: Experience,
    /// Where no route leads. Walls never move, so one search is enough.
    pub cut_off_from: Option<Destination>,
    pub energy: Energy,
    pub prayer: Prayer,
    pub food: Food,
}

/// Special attack energy, and what the player is doing with it.
#[derive(Clone, Default)]
pub struct Energy {
    pub left: u32,
    /// The ticks since some last came back, counted at its kit's rate.
    pub waited: u32,
    /// Whether an order has asked for the next attack to be a special one.
    pub is_ordered: bool,
    /// Whether its plan asks for that, and so has put the plan's weapon in its hand.
    pub is_planned: bool,
    /// The special attacks that it has made on each monster.
    pub uses: BTreeMap<usize, Uses>,
}

#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub count: u32,
    pub has_hit: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Prayer {
    pub points: u32,
    /// The drain that has not yet added up to a point.
    pub drained: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Food {
    /// Of each kind that it carries.
    pub left: [u32; MAX_FOODS],
    /// The first tick on which it may eat again, and the first for a combo food.
    pub ready_at: u32,
    pub combo_ready_at: u32,
}

/// An attack on its way.
#[derive(Clone, Copy)]
pub struct Flight {
    pub delivery: Delivery,
    pub from: Footprint,
    pub left_at: u32,
    pub lands_at: u32,
}

impl Flight {
    pub fn new(delivery: Delivery, from: Footprint, distance: u32, tick: u32) -> Self {
        Self { delivery, from, left_at: tick, lands_at: tick + delivery.ticks_to_land(distance) }
    }

    /// When an arrow or a spell lands. None in melee.
    pub fn projectile_lands_at(self) -> Option<u32> {
        (self.delivery != Delivery::Melee).then_some(self.lands_at)
    }
}

/// A monster's swing, which the player rolls when it lands.
#[derive(Clone, Copy)]
pub struct QueuedSwing {
    pub flight: Flight,
    pub attacker: usize,
    pub circumstances: Circumstances,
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
    /// They last until it dies.
    pub drains: Drains,
    pub burns: Vec<Burn>,
}

#[derive(Clone, Copy)]
pub struct Burn {
    pub attacker: usize,
    pub damage_left: u32,
    pub next_at: u32,
}

/// One hit of a player's swing, rolled and capped already.
#[derive(Clone)]
pub struct QueuedBlow {
    pub flight: Flight,
    pub attacker: usize,
    pub kit: KitId,
    pub blow: Blow,
    /// What it drains, if it deals damage.
    pub drain: Option<Drain>,
}

#[derive(Clone, Copy)]
pub struct Drop {
    pub owner: usize,
    pub credit: Credit,
}

impl State {
    /// What an attack between these two would depend on now.
    #[inline]
    pub fn circumstances(&self, player: usize, monster: usize) -> Circumstances {
        let (player, monster) = (&self.players[player].body, &self.monsters[monster]);
        Circumstances {
            player_hitpoints: player.hitpoints,
            monster_hitpoints: monster.hitpoints_to_come(),
            drains: monster.drains,
            distance: monster.body.footprint.distance(player.tile()),
        }
    }
}

impl Player {
    pub fn kit(&self) -> KitId {
        let has_prayer = self.prayer.points > 0;
        KitId { loadout: self.loadout, is_special: self.energy.is_planned, has_prayer }
    }
}

impl Monster {
    /// What it will have once the hits that are on their way have landed.
    pub fn hitpoints_to_come(&self) -> u32 {
        self.body.hitpoints - self.pending
    }

    pub fn damage_by(&self, player: usize) -> u32 {
        self.tally.iter().find(|(who, _)| *who == player).map_or(0, |(_, damage)| *damage)
    }
}
