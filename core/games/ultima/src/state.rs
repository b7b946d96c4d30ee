//! What changes during a fight. Mobiles go by their place in the world's list, and times by tick.

use alloc::collections::VecDeque;
use core::cell::Cell;

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;

use super::catalogue::Notoriety;
use super::combat::sight::Place;
use super::combat::{Fighter, Kind, Move, Weapon};
use super::setup::Conduct;
use super::world::{Unit, World};

const KILLS_OF_A_MURDERER: u32 = 5;
pub const CORPSE_TICKS: u32 = 7 * 600;

#[derive(Clone, Default)]
pub struct State {
    pub tick: u32,
    /// Before this tick nothing happens, but that blood dries.
    pub busy_at: u32,
    /// Before this tick no player does anything but swing, unless an order is given.
    pub players_act_at: u32,
    /// The latest tick on which somebody died or left.
    pub last_loss_at: u32,
    pub mobiles: Vec<Mobile>,
    /// Who fights, oldest fight first, each with its fight's serial.
    pub fights: Vec<(usize, u32)>,
    pub fights_begun: u32,
    /// Oldest first.
    pub blood: VecDeque<Blood>,
    /// How many arrows, or bolts, lie on a tile.
    pub dropped: BTreeMap<(Square, bool), u32>,
}

#[derive(Clone, Copy)]
pub struct Blood {
    pub tile: Square,
    pub look: usize,
    pub until: u32,
}

#[derive(Clone, Default)]
pub struct Mobile {
    pub fighter: Fighter,
    pub place: Place,
    pub hits: u32,
    pub stamina: u32,
    pub mana: u32,
    pub ammo: u32,
    pub is_hidden: bool,
    pub has_left: bool,
    pub at_war: bool,
    pub fight: Option<Fight>,
    pub walking_to: Option<Square>,
    pub stepped_at: Option<u32>,
    pub mood: Mood,
    /// Prey that it could not reach, for as long as that stays on this tile.
    pub ignores: Option<(usize, Square)>,
    pub effects: Effects,
    pub criminal_until: u32,
    pub kills: u32,
    /// Its entries in the aggressor list: those whom it has attacked.
    pub victims: Vec<Aggression>,
    /// The damage that each player has done to it.
    pub tally: Vec<(usize, u32)>,
    pub died_at: Option<u32>,
    pub stats_rose_at: [Option<u32>; 3],
    /// From where to where, and whether it could see.
    pub last_look: Cell<Option<([Place; 2], bool)>>,
}

#[derive(Clone, Copy)]
pub struct Fight {
    pub serial: u32,
    pub target: usize,
    pub swing_at: u32,
    /// The length of the wait that ends at `swing_at`.
    pub delay: u32,
    pub expires_at: u32,
}

#[derive(Clone, Copy)]
pub struct Aggression {
    pub victim: usize,
    pub until: u32,
    pub was_crime: bool,
}

/// What a creature is about. Its counts are of thinks.
#[derive(Clone, Copy)]
pub enum Mood {
    Wandering {
        rest: u32,
    },
    /// An archer that has had to close in goes on to one tile inside its range.
    Chasing {
        prey: usize,
        stuck: u32,
        is_closing: bool,
    },
    Watching {
        left: u32,
    },
    Fleeing {
        enemy: usize,
        left: u32,
        is_scared: bool,
    },
}

impl Default for Mood {
    fn default() -> Self {
        Mood::Wandering { rest: 0 }
    }
}

/// What special moves leave behind, on those who make them and those who take them.
#[derive(Clone, Copy, Default)]
pub struct Effects {
    pub armed: Option<Move>,
    pub costs_double_until: u32,
    pub bleeding: Option<Bleeding>,
    /// The weapon in its pack, and when it can be wielded again.
    pub disarmed: Option<(Weapon, u32)>,
    pub unhealable_until: u32,
    pub paralysed_until: u32,
    pub immune_until: u32,
}

#[derive(Clone, Copy)]
pub struct Bleeding {
    pub attacker: usize,
    pub left: u32,
    pub next_at: u32,
}

impl Mobile {
    pub(crate) fn start_as(&mut self, fighter: Fighter) {
        self.fighter = fighter;
        self.hits = fighter.max_hits();
        self.stamina = fighter.dexterity;
        self.mana = fighter.intelligence;
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.hits > 0 && !self.has_left
    }

    pub(crate) fn is_visible(&self) -> bool {
        self.is_alive() && !self.is_hidden
    }

    pub(crate) fn is_hunting(&self, unit: &Unit) -> bool {
        unit.conduct == Conduct::Hunt && self.at_war && !self.is_out_of_ammo()
    }

    pub(crate) fn is_out_of_ammo(&self) -> bool {
        self.fighter.is_player && self.fighter.weapon.kind.shoots() && self.ammo == 0
    }

    pub(crate) fn shoots_bolts(&self) -> bool {
        self.fighter.weapon.kind == Kind::Crossbow
    }

    pub fn target(&self) -> Option<usize> {
        self.fight.map(|fight| fight.target)
    }

    pub(crate) fn prey(&self) -> Option<usize> {
        if let Mood::Chasing { prey, .. } = self.mood { Some(prey) } else { None }
    }

    /// SANDBOX: the player who did it the most damage may loot it, and of equals the first.
    pub fn looter(&self) -> Option<usize> {
        self.tally.iter().rev().max_by_key(|(_, damage)| damage).map(|(player, _)| *player)
    }
}

impl State {
    #[inline(always)]
    pub(crate) fn distance(&self, one: usize, other: usize) -> u32 {
        self.mobiles[one].place.tile.king_distance(self.mobiles[other].place.tile)
    }

    /// Fighters mostly stand still and look at one foe, so the last answer is tried first.
    #[inline(always)]
    pub(crate) fn sees(&self, world: &World, viewer: usize, subject: usize) -> bool {
        let viewer = &self.mobiles[viewer];
        let line = [viewer.place, self.mobiles[subject].place];
        match viewer.last_look.get() {
            Some((last, is_clear)) if last == line => is_clear,
            _ => {
                let is_clear = world.is_in_sight(line);
                viewer.last_look.set(Some((line, is_clear)));
                is_clear
            }
        }
    }

    /// Whether it has got to where it would stand to fight: adjacent, or for an archer within
    /// range with a line of sight.
    #[inline(always)]
    pub(crate) fn is_in_position(&self, world: &World, who: usize, target: usize) -> bool {
        let range = self.mobiles[who].fighter.weapon.kind.range();
        self.distance(who, target) <= range.unwrap_or(1) && self.sees(world, who, target)
    }

    pub(crate) fn aggression(&self, attacker: usize, victim: usize) -> Option<&Aggression> {
        let mut entries = self.mobiles[attacker].victims.iter();
        entries.find(|entry| entry.victim == victim && entry.until > self.tick)
    }

    pub(crate) fn is_criminal(&self, who: usize) -> bool {
        self.mobiles[who].criminal_until > self.tick
    }

    /// As somebody sees it who has had no dealings with it.
    pub fn notoriety(&self, world: &World, who: usize) -> Notoriety {
        match world.units[who].notoriety {
            fixed @ (Notoriety::Invulnerable | Notoriety::Murderer) => fixed,
            _ if self.mobiles[who].kills >= KILLS_OF_A_MURDERER => Notoriety::Murderer,
            _ if self.is_criminal(who) => Notoriety::Criminal,
            own => own,
        }
    }

    pub(crate) fn notoriety_to(&self, world: &World, viewer: usize, who: usize) -> Notoriety {
        let are_linked = || self.aggression(viewer, who).or(self.aggression(who, viewer)).is_some();
        match self.notoriety(world, who) {
            Notoriety::Innocent if are_linked() => Notoriety::Attackable,
            other => other,
        }
    }
}
