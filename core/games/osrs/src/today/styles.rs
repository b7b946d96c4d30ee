//! Types of damage, and the combat tab's buttons.

use hitsplat_engine::prelude::*;

use crate::styles::Stance;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum DamageType {
    Stab,
    Slash,
    Crush,
    Ranged,
    Magic,
}

impl DamageType {
    pub const ALL: [Self; 5] = [Self::Stab, Self::Slash, Self::Crush, Self::Ranged, Self::Magic];

    pub fn name(self) -> &'static str {
        ["stab", "slash", "crush", "ranged", "magic"][self as usize]
    }

    pub fn class(self) -> Class {
        match self {
            Self::Stab | Self::Slash | Self::Crush => Class::Melee,
            Self::Ranged => Class::Ranged,
            Self::Magic => Class::Magic,
        }
    }
}

/// A corner of the combat triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Melee,
    Ranged,
    Magic,
}

impl Class {
    pub const ALL: [Self; 3] = [Self::Melee, Self::Ranged, Self::Magic];

    pub fn name(self) -> &'static str {
        ["melee", "ranged", "magic"][self as usize]
    }
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Style {
    pub name: String,
    /// None in the block stance, which makes no attack.
    #[serde(rename = "type")]
    pub kind: Option<DamageType>,
    pub stance: Stance,
}

impl Style {
    pub fn is_autocast(&self) -> bool {
        matches!(self.stance, Stance::Autocast | Stance::DefensiveAutocast)
    }

    /// As in "slash, aggressive".
    pub fn describe(&self) -> String {
        format!("{}, {}", self.kind.map_or("no attack", DamageType::name), self.stance.name())
    }
}

/// Which of a monster's ranged defences a weapon meets.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum RangedKind {
    Light,
    #[default]
    Standard,
    Heavy,
    Mixed,
}

/// What all weapons of one sort share.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Category {
    pub id: String,
    /// In button order, and never empty.
    pub styles: Vec<Style>,
    /// In tiles.
    pub range: u32,
    pub(super) ranged_kind: RangedKind,
}
