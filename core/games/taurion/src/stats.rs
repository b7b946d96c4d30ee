//! A fighter's numbers, under the names that the game's own data gives them.

use core::ops::Add;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, ensure, limit};
use hitsplat_engine::scenario::is_default;

pub(crate) const MAX_POINTS: u32 = 100_000_000;
pub(crate) const MAX_REACH: u32 = 1_000;
pub(crate) const MAX_PERCENT: u32 = 10_000;
pub(crate) const MAX_SPEED: u32 = 1_000_000;
pub(crate) const MAX_WEAPONS: usize = 64;
/// SANDBOX: a figure that modifiers take past this is capped, where the server's would overflow.
pub(crate) const CAP: u32 = i32::MAX as u32;

/// Several are added field to field, and then applied once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Modifier {
    #[serde(skip_serializing_if = "is_default")]
    pub percent: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub absolute: i32,
}

impl Modifier {
    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    /// The division truncates toward zero, so −10% leaves 5 at 5.
    #[inline]
    pub fn apply(self, base: u32) -> i64 {
        let base = i64::from(base);
        if self.is_none() {
            base
        } else {
            base + base * i64::from(self.percent) / 100 + i64::from(self.absolute)
        }
    }

    /// SANDBOX: below zero the server wraps or halts, and this gives 0.
    #[inline]
    pub(crate) fn apply_unsigned(self, base: u32) -> u32 {
        self.apply(base).clamp(0, CAP.into()) as u32
    }

    /// What the arithmetic comes to, if [`apply_unsigned`](Self::apply_unsigned) cannot give that.
    pub(crate) fn overshoot(self, base: u32) -> Option<i64> {
        Some(self.apply(base)).filter(|exact| !(0..=CAP.into()).contains(exact))
    }

    /// A negative reach finds nobody, not even on the same tile.
    #[inline]
    pub(crate) fn apply_to_reach(self, base: u32) -> i32 {
        self.apply(base).clamp(-1, 1 << 24) as i32
    }
}

impl Add for Modifier {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            percent: self.percent.saturating_add(other.percent),
            absolute: self.absolute.saturating_add(other.absolute),
        }
    }
}

/// What attacks leave on their victims, for one block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Effects {
    #[serde(skip_serializing_if = "is_default")]
    pub speed: Modifier,
    #[serde(skip_serializing_if = "is_default")]
    pub range: Modifier,
    #[serde(skip_serializing_if = "is_default")]
    pub hit_chance: Modifier,
    #[serde(skip_serializing_if = "is_default")]
    pub shield_regen: Modifier,
    /// The victim no longer tells friend from enemy.
    #[serde(skip_serializing_if = "is_default")]
    pub mentecon: bool,
}

impl Add for Effects {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            speed: self.speed + other.speed,
            range: self.range + other.range,
            hit_chance: self.hit_chance + other.hit_chance,
            shield_regen: self.shield_regen + other.shield_regen,
            mentecon: self.mentecon || other.mentecon,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Damage {
    pub min: u32,
    pub max: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shield_percent: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub armour_percent: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon_size: Option<u32>,
}

impl Damage {
    pub(crate) fn against_shield(&self) -> u32 {
        self.shield_percent.unwrap_or(100)
    }

    pub(crate) fn against_armour(&self) -> u32 {
        self.armour_percent.unwrap_or(100)
    }

    /// Each end is modified, and truncated, on its own.
    #[inline]
    pub(crate) fn modified(self, modifier: Modifier) -> Self {
        let min = modifier.apply_unsigned(self.min);
        Self { min, max: modifier.apply_unsigned(self.max).max(min), ..self }
    }

    fn check(&self) -> Result<()> {
        let min = self.min;
        let max = self.max;
        ensure!(min <= max, "min", "The least damage, {min}, is more than the greatest, {max}.");
        check_limit(max, MAX_POINTS, "max", "Damage")?;
        check_limit(self.against_shield(), MAX_PERCENT, "shield_percent", "The percentage")?;
        check_limit(self.against_armour(), MAX_PERCENT, "armour_percent", "The percentage")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    /// Without it the attack is centred on the shooter. That is not the same as 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub area: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<Damage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effects: Option<Effects>,
    /// A syphon: the shield that it takes goes to the shooter.
    #[serde(skip_serializing_if = "is_default")]
    pub gain_hp: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub friendlies: bool,
}

impl Attack {
    pub(crate) fn reach(&self) -> u32 {
        self.range.or(self.area).unwrap_or_default()
    }

    /// SANDBOX: the server would halt on each of these when the attack fired.
    pub fn check(&self) -> Result<()> {
        ensure!(
            self.range.is_some() || self.area.is_some(),
            "",
            "An attack needs a range or an area."
        );
        ensure!(
            !self.friendlies || self.area.is_some(),
            "friendlies",
            "An attack on friends needs an area."
        );
        let spares_armour = self.damage.is_some_and(|damage| damage.against_armour() == 0);
        ensure!(
            !self.gain_hp || spares_armour,
            "gain_hp",
            "A drain must deal damage, at 0% against armour."
        );
        check_limit(self.range.unwrap_or_default(), MAX_REACH, "range", "A range")?;
        check_limit(self.area.unwrap_or_default(), MAX_REACH, "area", "An area")?;
        self.damage.unwrap_or_default().check().within("damage")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SelfDestruct {
    pub area: u32,
    pub damage: Damage,
}

impl SelfDestruct {
    pub fn check(&self) -> Result<()> {
        check_limit(self.area, MAX_REACH, "area", "An area")?;
        self.damage.check().within("damage")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LowHpBoost {
    pub max_hp_percent: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub damage: Modifier,
    #[serde(skip_serializing_if = "is_default")]
    pub range: Modifier,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct CombatData {
    #[serde(skip_serializing_if = "is_default")]
    pub attacks: Vec<Attack>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) low_hp_boosts: Vec<LowHpBoost>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) self_destructs: Vec<SelfDestruct>,
    #[serde(skip_serializing_if = "is_default")]
    pub received_damage_modifier: Modifier,
    #[serde(skip_serializing_if = "is_default")]
    pub hit_chance_modifier: Modifier,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_size: Option<u32>,
}

impl CombatData {
    pub fn check(&self) -> Result<()> {
        let weapons = self.attacks.len() + self.self_destructs.len() + self.low_hp_boosts.len();
        limit!(
            weapons <= MAX_WEAPONS,
            "",
            "A fighter may have {MAX_WEAPONS} attacks, blasts and boosts at most."
        );
        ensure!(self.target_size != Some(0), "target_size", "A target's size must be at least 1.");
        for (index, attack) in self.attacks.iter().enumerate() {
            attack.check().within(format_args!("attacks[{index}]"))?;
        }
        for (index, blast) in self.self_destructs.iter().enumerate() {
            blast.check().within(format_args!("self_destructs[{index}]"))?;
        }
        Ok(())
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Pools {
    pub armour: u32,
    pub shield: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct RegenData {
    pub max_hp: Pools,
    /// In thousandths of a point each block.
    pub regeneration_mhp: Pools,
}

impl RegenData {
    pub fn check(&self) -> Result<()> {
        check_limit(self.max_hp.armour, MAX_POINTS, "max_hp.armour", "Armour")?;
        check_limit(self.max_hp.shield, MAX_POINTS, "max_hp.shield", "A shield")?;
        check_limit(self.regeneration_mhp.armour, MAX_POINTS, "regeneration_mhp.armour", "A rate")?;
        check_limit(self.regeneration_mhp.shield, MAX_POINTS, "regeneration_mhp.shield", "A rate")
    }
}

pub(crate) fn check_limit(value: u32, limit: u32, path: &str, what: &str) -> Result<()> {
    ensure!(
        value <= limit,
        path,
        "{what} may be {} at most, not {}.",
        grouped(limit),
        grouped(value)
    );
    Ok(())
}
