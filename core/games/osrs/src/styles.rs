//! The combat tab's buttons: each category of weapon has its styles, and each style a type and
//! a stance.

use hitsplat_engine::prelude::*;

use super::combat::Skill;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum AttackType {
    Stab,
    Slash,
    #[default]
    Crush,
}

impl AttackType {
    pub fn name(self) -> &'static str {
        ["stab", "slash", "crush"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Accurate,
    Aggressive,
    Controlled,
    Defensive,
    Rapid,
    Longrange,
    Autocast,
    DefensiveAutocast,
    Block,
}

impl Stance {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accurate => "accurate",
            Self::Aggressive => "aggressive",
            Self::Controlled => "controlled",
            Self::Defensive => "defensive",
            Self::Rapid => "rapid",
            Self::Longrange => "longrange",
            Self::Autocast => "autocast",
            Self::DefensiveAutocast => "defensive autocast",
            Self::Block => "block",
        }
    }

    pub(crate) fn bonus(self, skill: Skill) -> i32 {
        match (self, skill) {
            (Stance::Controlled, _) => 1,
            (Stance::Accurate, Skill::Attack)
            | (Stance::Aggressive, Skill::Strength)
            | (Stance::Defensive | Stance::Longrange, Skill::Defence) => 3,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub name: &'static str,
    /// None for a ranged or magic style, which refuses to swing.
    pub kind: Option<AttackType>,
    pub stance: Stance,
}

impl Style {
    /// As in "slash, aggressive".
    pub fn describe(self) -> String {
        format!("{}, {}", self.kind.map_or("not melee", AttackType::name), self.stance.name())
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Category {
    #[default]
    Unarmed,
    StabSword,
    SlashSword,
    TwoHandedSword,
    Axe,
    Pickaxe,
    Blunt,
    Bludgeon,
    Mace,
    Spear,
    Polearm,
    Claw,
    Whip,
    Staff,
    Bow,
    Crossbow,
    PoweredStaff,
}

macro_rules! styles {
    ($($name:ident $kind:ident $stance:ident),+) => {
        &[$(Style { name: stringify!($name), kind: $kind, stance: Stance::$stance }),+]
    };
}

impl Category {
    /// In tiles.
    pub fn reach(self) -> u32 {
        if self == Self::Polearm { 2 } else { 1 }
    }

    /// In button order.
    #[rustfmt::skip]
    pub fn styles(self) -> &'static [Style] {
        const STAB: Option<AttackType> = Some(AttackType::Stab);
        const SLASH: Option<AttackType> = Some(AttackType::Slash);
        const CRUSH: Option<AttackType> = Some(AttackType::Crush);
        const RANGED: Option<AttackType> = None;
        const MAGIC: Option<AttackType> = None;
        match self {
            Self::Unarmed => styles![
                Punch CRUSH Accurate, Kick CRUSH Aggressive, Block CRUSH Defensive
            ],
            Self::StabSword => styles![
                Stab STAB Accurate, Lunge STAB Aggressive,
                Slash SLASH Aggressive, Block STAB Defensive
            ],
            Self::SlashSword | Self::Claw => styles![
                Chop SLASH Accurate, Slash SLASH Aggressive,
                Lunge STAB Controlled, Block SLASH Defensive
            ],
            Self::TwoHandedSword => styles![
                Chop SLASH Accurate, Slash SLASH Aggressive,
                Smash CRUSH Aggressive, Block SLASH Defensive
            ],
            Self::Axe => styles![
                Chop SLASH Accurate, Hack SLASH Aggressive,
                Smash CRUSH Aggressive, Block SLASH Defensive
            ],
            Self::Pickaxe => styles![
                Spike STAB Accurate, Impale STAB Aggressive,
                Smash CRUSH Aggressive, Block STAB Defensive
            ],
            Self::Blunt => styles![
                Pound CRUSH Accurate, Pummel CRUSH Aggressive, Block CRUSH Defensive
            ],
            Self::Bludgeon => styles![
                Pound CRUSH Aggressive, Pummel CRUSH Aggressive, Smash CRUSH Aggressive
            ],
            Self::Mace => styles![
                Pound CRUSH Accurate, Pummel CRUSH Aggressive,
                Spike STAB Controlled, Block CRUSH Defensive
            ],
            Self::Spear => styles![
                Lunge STAB Controlled, Swipe SLASH Controlled,
                Pound CRUSH Controlled, Block STAB Defensive
            ],
            Self::Polearm => styles![
                Jab STAB Controlled, Swipe SLASH Aggressive, Fend STAB Defensive
            ],
            Self::Whip => styles![
                Flick SLASH Accurate, Lash SLASH Controlled, Deflect SLASH Defensive
            ],
            Self::Staff => styles![
                Bash CRUSH Accurate, Pound CRUSH Aggressive, Focus CRUSH Defensive
            ],
            Self::Bow | Self::Crossbow => styles![
                Accurate RANGED Accurate, Rapid RANGED Rapid, Longrange RANGED Longrange
            ],
            Self::PoweredStaff => styles![
                Accurate MAGIC Accurate, Accurate MAGIC Accurate, Longrange MAGIC Longrange
            ],
        }
    }
}
