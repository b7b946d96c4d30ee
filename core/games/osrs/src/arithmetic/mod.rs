//! What the tick asks of an era: one kit against one monster, in either direction.
//!
//! The tick, movement and events are the same in both eras. They differ only behind [`Encounter`].

mod classic;
pub(crate) mod today;

use hitsplat_engine::dice::Dice;
use hitsplat_engine::prelude::*;
use hitsplat_engine::values::Inputs;

use crate::catalogue::{Era, Monster, Rules};
use crate::event::{Blow, Swing};
use crate::setup::Player;
use crate::styles::Stance;
use crate::today::{Class, Drain, Drains, GameData};
use crate::{outfit, today as modern};

pub use classic::ClassicPair;
pub use today::{Throw, TodayPair};

/// Where kits and monsters are looked up.
#[derive(Clone)]
pub enum Figures {
    Classic(Rules),
    Today(Arc<GameData>),
}

impl Figures {
    pub fn read(inputs: &Inputs) -> Result<Self> {
        match Era::of(&inputs.scenario) {
            Era::Classic => Rules::read(inputs).map(Self::Classic),
            Era::Today => GameData::of(inputs).map(Self::Today),
        }
    }

    pub fn kit(&self, inputs: &Inputs, player: &Player) -> Result<Kit> {
        match self {
            Self::Classic(rules) => classic::kit(inputs, *rules, player),
            Self::Today(data) => (data.code.kit)(data, player),
        }
    }

    pub fn species(&self, inputs: &Inputs, id: &str) -> Result<Species> {
        match self {
            Self::Classic(rules) => classic::species(inputs, *rules, id),
            Self::Today(data) => (data.code.species)(data, id),
        }
    }
}

/// What a player fights with, for as long as its gear, style and prayers stay the same.
pub struct Kit {
    pub weapon_name: Rc<str>,
    /// Its button on the combat tab, from 0, and one that the weapon has.
    pub style: usize,
    pub style_name: String,
    pub stance: Stance,
    pub delivery: Delivery,
    pub speed: u32,
    /// In tiles.
    pub reach: u32,
    pub prayer: PrayerUse,
    pub special: Option<Special>,
    /// How many times as fast as usual special energy comes back.
    pub energy_rate: u32,
    pub figures: KitFigures,
}

impl Kit {
    /// Whether it is certain that it can hit nothing for more than 0.
    pub fn is_harmless(&self) -> bool {
        match &self.figures {
            KitFigures::Classic { kit, .. } => kit.swing().is_none_or(|swing| swing.max_hit == 0),
            KitFigures::Today(_) => false,
        }
    }
}

pub enum KitFigures {
    Classic { kit: outfit::Kit, least_damage: u32 },
    Today(Box<modern::Loadout>),
}

/// Every tick adds `drain` to a count, and each `resistance` of that count costs a point.
#[derive(Clone, Copy, Default)]
pub struct PrayerUse {
    pub drain: u32,
    pub resistance: u32,
    pub protects: Option<Class>,
}

#[derive(Clone, Copy)]
pub struct Special {
    pub energy: u32,
    pub drain: Option<Drain>,
}

/// How an attack gets to its target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Melee,
    Thrown,
    Shot,
    Spell,
}

impl Delivery {
    pub fn usual_for(class: Class) -> Self {
        match class {
            Class::Melee => Self::Melee,
            Class::Ranged => Self::Shot,
            Class::Magic => Self::Spell,
        }
    }

    pub fn class(self) -> Class {
        match self {
            Self::Melee => Class::Melee,
            Self::Thrown | Self::Shot => Class::Ranged,
            Self::Spell => Class::Magic,
        }
    }

    /// From the swing to the hit. Melee takes one tick because the defender's queue is passed
    /// before the attacker's turn comes, so nothing lands on the tick on which it is swung.
    ///
    /// SANDBOX: the times of flight are the usual ones, for every weapon and monster.
    pub fn ticks_to_land(self, distance: u32) -> u32 {
        1 + match self {
            Self::Melee => 0,
            Self::Thrown => 1 + distance / 6,
            Self::Shot => 1 + (3 + distance) / 6,
            Self::Spell => 1 + (1 + distance) / 3,
        }
    }
}

/// A kind of monster.
pub struct Species {
    pub id: String,
    pub name: String,
    pub combat_level: u32,
    pub size: i32,
    pub hitpoints: u32,
    /// None for one whose attack is not known, which neither retaliates nor scans.
    pub attack: Option<MonsterAttack>,
    /// The highest combat level that it attacks unprovoked.
    pub aggression_cap: i32,
    /// Its other attacks, which are not modelled.
    pub left_out: Vec<String>,
    pub figures: SpeciesFigures,
}

#[derive(Clone, Copy)]
pub struct MonsterAttack {
    pub delivery: Delivery,
    pub speed: u32,
}

pub enum SpeciesFigures {
    Classic(Monster),
    Today(Arc<modern::Monster>),
}

impl Species {
    /// As [`Kit::is_harmless`].
    pub fn is_harmless(&self) -> bool {
        match &self.figures {
            SpeciesFigures::Classic(monster) => {
                monster.swing().is_none_or(|swing| swing.max_hit == 0)
            }
            SpeciesFigures::Today(_) => self.attack.is_none(),
        }
    }

    pub fn is_aggressive(&self) -> bool {
        self.attacks_on_sight(1)
    }

    pub fn attacks_on_sight(&self, combat_level: i32) -> bool {
        self.attack.is_some() && combat_level <= self.aggression_cap
    }
}

/// What an attack depends on that changes during a fight.
#[derive(Clone, Copy, Default)]
pub struct Circumstances {
    pub player_hitpoints: u32,
    pub monster_hitpoints: u32,
    pub drains: Drains,
    pub distance: u32,
}

impl Circumstances {
    pub fn unhurt(species: &Species) -> Self {
        Self { monster_hitpoints: species.hitpoints, ..Self::default() }
    }
}

/// A player's attack that has been rolled. Its blows are not yet capped.
pub struct Strike {
    pub swing: Swing,
    /// Until it may attack again.
    pub cooldown: u32,
    /// The damage of each burn that it starts.
    pub burns: Vec<u32>,
}

/// Why a player makes no attack. In 2017 there is one reason, which needs no words.
pub type Refusal = Option<String>;

#[derive(Clone, Copy)]
pub struct Odds {
    pub accuracy: f64,
    pub max_hit: u32,
}

/// A kit and a monster of one era.
pub enum Encounter<'a> {
    Classic(ClassicPair<'a>),
    Today(TodayPair<'a>),
}

impl<'a> Encounter<'a> {
    #[inline]
    pub fn new(kit: &'a Kit, species: &'a Species, now: Circumstances) -> Self {
        match (&kit.figures, &species.figures) {
            (KitFigures::Classic { kit, least_damage }, SpeciesFigures::Classic(monster)) => {
                Self::Classic(ClassicPair { kit, least_damage: *least_damage, monster })
            }
            (KitFigures::Today(loadout), SpeciesFigures::Today(monster)) => {
                Self::Today(TodayPair { loadout, monster, now })
            }
            _ => unreachable!("a fight's kits and monsters all come from one `Figures`"),
        }
    }

    /// Rolls the player's attack, and adds a blow for each of its hits.
    #[inline]
    pub fn strike(
        &self,
        is_special: bool,
        dice: &mut impl Dice,
        blows: &mut Vec<Blow>,
    ) -> Result<Strike, Refusal> {
        match self {
            Self::Classic(pair) => pair.strike(dice, blows),
            Self::Today(pair) => (pair.code().strike)(pair, is_special, dice, blows),
        }
    }

    pub fn player_odds(&self, is_special: bool) -> Result<Odds, Refusal> {
        match self {
            Self::Classic(pair) => pair.player_odds(),
            Self::Today(pair) => (pair.code().player_odds)(pair, is_special),
        }
    }

    /// Rolls the monster's attack, if it has one.
    #[inline]
    pub fn monster_blow(&self, dice: &mut impl Dice) -> Option<Blow> {
        match self {
            Self::Classic(pair) => pair.monster_blow(dice),
            Self::Today(pair) => (pair.code().monster_blow)(pair, dice),
        }
    }

    #[inline]
    pub fn monster_swing(&self) -> Option<Swing> {
        match self {
            Self::Classic(pair) => pair.monster.swing().map(Swing::from),
            Self::Today(pair) => (pair.code().monster_swing)(pair),
        }
    }

    pub fn monster_odds(&self) -> Option<Odds> {
        match self {
            Self::Classic(pair) => pair.monster_odds(),
            Self::Today(pair) => (pair.code().monster_odds)(pair),
        }
    }
}
