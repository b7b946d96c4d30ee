//! Weapons and armour: their kinds, quality, condition and wear.

use hitsplat_engine::prelude::*;

use super::{Move, Skill};

/// Whole numbers, both ends included.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub min: u32,
    pub max: u32,
}

impl core::fmt::Display for Span {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self.min == self.max {
            true => write!(f, "{}", self.min),
            false => write!(f, "{}–{}", self.min, self.max),
        }
    }
}

/// Physical, fire, cold, poison and energy, in percent.
pub type Resistances = [u32; 5];

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Also any weapon of no kind.
    #[default]
    #[serde(alias = "thrown")]
    Fists,
    Sword,
    Axe,
    PoleArm,
    Mace,
    Staff,
    Fencing,
    Bow,
    Crossbow,
}

impl Kind {
    pub fn skill(self) -> Skill {
        match self {
            Kind::Fists => Skill::Wrestling,
            Kind::Sword | Kind::Axe | Kind::PoleArm => Skill::Swordsmanship,
            Kind::Mace | Kind::Staff => Skill::MaceFighting,
            Kind::Fencing => Skill::Fencing,
            Kind::Bow | Kind::Crossbow => Skill::Archery,
        }
    }

    /// `None` in melee, whose reach is the shard's `max_range`.
    pub(crate) fn range(self) -> Option<u32> {
        match self {
            Kind::Bow => Some(10),
            Kind::Crossbow => Some(8),
            _ => None,
        }
    }

    pub(crate) fn shoots(self) -> bool {
        self.range().is_some()
    }

    /// What a blow takes from a piece of armour, on the one time in four that it wears.
    pub fn armor_wear(self, absorbed: u32, coin: impl FnOnce() -> u32) -> u32 {
        if self == Kind::Mace { (absorbed / 2).max(1) } else { coin() }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    Low,
    #[default]
    Regular,
    Exceptional,
}

/// Hits and their maximum. Both are 0 for an item that never wears.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Durability(pub u32, pub u32);

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Wear {
    Worn,
    /// The maximum has dropped, and the player is warned.
    Damaged,
    Destroyed,
}

impl Durability {
    pub(crate) const WEAPON_WEARS_ONE_IN: u32 = 25;
    pub(crate) const ARMOR_WEARS_ONE_IN: u32 = 4;

    pub fn wears(self) -> bool {
        self.1 > 0
    }

    /// In percent.
    pub(crate) fn condition(self) -> u32 {
        let Self(hits, maximum) = self;
        if hits >= maximum { 100 } else { 50 + 50 * hits / maximum }
    }

    pub fn wear(&mut self, amount: u32) -> Wear {
        let Self(hits, maximum) = *self;
        let left_over = amount.saturating_sub(hits);
        *self = Self(hits.saturating_sub(amount), maximum.saturating_sub(left_over));
        match left_over {
            0 => Wear::Worn,
            _ if left_over < maximum => Wear::Damaged,
            _ => Wear::Destroyed,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Weapon {
    pub kind: Kind,
    pub two_handed: bool,
    pub damage: Span,
    pub speed: i32,
    pub quality: Quality,
    pub durability: Durability,
    pub moves: [Option<Move>; 2],
}

/// Armour or a shield.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Piece {
    pub rating: u32,
    pub quality: Quality,
    pub durability: Durability,
    pub resistances: Resistances,
}

impl Piece {
    pub fn effective_rating(self) -> u32 {
        let crafted = match self.quality {
            Quality::Low => self.rating.saturating_sub(8),
            Quality::Regular => self.rating,
            Quality::Exceptional => self.rating + 8,
        };
        crafted * self.durability.condition() / 100
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Zone {
    Neck,
    Hands,
    Arms,
    Head,
    Legs,
    #[default]
    Chest,
}

impl Zone {
    pub const ALL: [Zone; 6] =
        [Zone::Neck, Zone::Hands, Zone::Arms, Zone::Head, Zone::Legs, Zone::Chest];

    pub fn share(self) -> f64 {
        [0.07, 0.07, 0.14, 0.15, 0.22, 0.35][self as usize]
    }

    pub fn of_draw(draw: f64) -> Self {
        Self::ALL[[0.07, 0.14, 0.28, 0.43, 0.65].partition_point(|limit| *limit <= draw)]
    }

    pub fn slot(self) -> Slot {
        Slot::ALL[2 + self as usize]
    }
}

/// Where a player holds or wears an item.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Weapon,
    Shield,
    Neck,
    Hands,
    Arms,
    Head,
    Legs,
    Chest,
}

impl Slot {
    pub const ALL: [Slot; 8] = [
        Slot::Weapon,
        Slot::Shield,
        Slot::Neck,
        Slot::Hands,
        Slot::Arms,
        Slot::Head,
        Slot::Legs,
        Slot::Chest,
    ];

    pub fn name(self) -> &'static str {
        ["weapon", "shield", "neck", "hands", "arms", "head", "legs", "chest"][self as usize]
    }

    pub fn zone(self) -> Option<Zone> {
        Zone::ALL.into_iter().find(|zone| zone.slot() == self)
    }
}
