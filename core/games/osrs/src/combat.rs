//! The arithmetic of melee. The attacker states four numbers, and the defender rolls.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::is_default;

use super::styles::{AttackType, Stance};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Attack,
    Strength,
    Defence,
}

/// The two rules in which today's game differs from that of 2017.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Switches {
    pub zero_hit_becomes_one: bool,
    pub weak_prayer_adds_one: bool,
}

pub(crate) const NO_PRAYER: i32 = 100;
pub(crate) const WEAK_PRAYER: i32 = 105;

/// What a potion adds to a base level.
pub fn boost(level: i32, flat: i32, percent: i32) -> i32 {
    flat + level * percent / 100
}

/// An attack or a defence roll from an effective level: both sides use this one scale.
pub(crate) fn roll(level: i32, bonus: i32) -> i32 {
    level.saturating_mul(bonus.saturating_add(64))
}

/// From an effective level. A strength bonus under −64 makes it negative.
pub(crate) fn max_hit(level: i32, strength_bonus: i32) -> i32 {
    roll(level, strength_bonus).saturating_add(320) / 640
}

/// An effective level, with each step on the way to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Effective {
    pub base: i32,
    pub boosted: i32,
    pub prayer: i32,
    pub prayed: i32,
    pub stance: i32,
    pub level: i32,
}

impl Effective {
    pub fn of_player(
        skill: Skill,
        base: i32,
        boost: i32,
        prayer: i32,
        stance: Stance,
        switches: Switches,
    ) -> Self {
        let boosted = (base + boost).max(0);
        let mut prayed = boosted * prayer / 100;
        if switches.weak_prayer_adds_one && skill == Skill::Strength && prayer == WEAK_PRAYER {
            prayed = prayed.max(boosted + 1);
        }
        let stance = stance.bonus(skill);
        Self { base, boosted, prayer, prayed, stance, level: prayed + stance + 8 }
    }

    pub fn of_monster(base: i32) -> Self {
        Self { base, boosted: base, prayer: NO_PRAYER, prayed: base, stance: 0, level: base + 9 }
    }

    pub fn roll(self, bonus: i32) -> i32 {
        roll(self.level, bonus)
    }

    pub fn max_hit(self, strength_bonus: i32) -> u32 {
        max_hit(self.level, strength_bonus).max(0).unsigned_abs()
    }
}

/// All that a defender is told of an attacker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Swing {
    pub attack_roll: i32,
    pub max_hit: u32,
    pub kind: AttackType,
    pub speed: u32,
}

/// A swing that has been rolled.
pub(crate) struct Roll {
    pub attack_draw: i32,
    pub defence_draw: i32,
    /// None if the swing failed.
    pub damage_roll: Option<u32>,
    /// Not capped by the hitpoints left: lowering the max hit to those would make kills rarer.
    pub damage: u32,
}

impl Swing {
    pub(crate) fn roll(self, defence_roll: i32, least: u32, dice: &mut impl Dice) -> Roll {
        let mut draw = |roll| {
            let limit = draw_limit(roll);
            limit.signum() * dice.below(limit.unsigned_abs() + 1) as i32
        };
        let attack_draw = draw(self.attack_roll);
        let defence_draw = draw(defence_roll);
        let damage_roll = (attack_draw > defence_draw).then(|| dice.below(self.max_hit + 1));
        let damage = damage_roll.map_or(0, |rolled| rolled.max(least).min(self.max_hit));
        Roll { attack_draw, defence_draw, damage_roll, damage }
    }
}

impl Switches {
    /// The least that a player's successful swing deals. A monster's can always deal 0.
    pub fn least_damage(self) -> u32 {
        self.zero_hit_becomes_one.into()
    }
}

/// Each side draws a whole number between 0 and this. A bonus under −64 makes it negative.
pub(crate) fn draw_limit(roll: i32) -> i32 {
    if roll < 0 { (roll + 2).min(0) } else { roll }
}

/// The chance that the attacker's draw is strictly the larger.
pub fn hit_chance(attack_roll: i32, defence_roll: i32) -> f64 {
    let curve = |attack: f64, defence: f64| {
        if attack > defence {
            1.0 - (defence + 2.0) / (2.0 * (attack + 1.0))
        } else {
            attack / (2.0 * (defence + 1.0))
        }
    };
    let [attack, defence] = [attack_roll, defence_roll].map(|roll| f64::from(draw_limit(roll)));
    match (attack < 0.0, defence < 0.0) {
        (false, false) => curve(attack, defence),
        (false, true) => 1.0 - 1.0 / ((1.0 - defence) * (attack + 1.0)),
        (true, false) => 0.0,
        (true, true) => curve(-defence, -attack),
    }
}

/// In tenths of a point, as the game stores it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Experience {
    pub attack: u64,
    pub strength: u64,
    pub defence: u64,
    pub hitpoints: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ranged: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub magic: u64,
}

impl Experience {
    /// Each skill rounds down by itself, and the shared rate is 1.33 rather than 4/3.
    pub(crate) fn of_hit(damage: u32, stance: Stance) -> Self {
        let focused = 40 * u64::from(damage);
        let shared = 133 * u64::from(damage) / 10;
        let trained = |by| match stance {
            Stance::Controlled => shared,
            _ if stance == by => focused,
            _ => 0,
        };
        Self {
            attack: trained(Stance::Accurate),
            strength: trained(Stance::Aggressive),
            defence: trained(Stance::Defensive),
            hitpoints: shared,
            ..Self::default()
        }
    }

    /// SANDBOX: the game's usual rates, without what a spell gives for being cast.
    pub(crate) fn of_ranged_hit(damage: u32, stance: Stance) -> Self {
        let [ranged, defence] = if stance == Stance::Longrange { [20, 20] } else { [40, 0] };
        let damage = u64::from(damage);
        let hitpoints = 133 * damage / 10;
        Self { ranged: ranged * damage, defence: defence * damage, hitpoints, ..Self::default() }
    }

    pub(crate) fn of_magic_hit(damage: u32, stance: Stance) -> Self {
        let damage = u64::from(damage);
        let hitpoints = 133 * damage / 10;
        match stance {
            Stance::Longrange | Stance::DefensiveAutocast => {
                Self { magic: hitpoints, defence: 10 * damage, hitpoints, ..Self::default() }
            }
            _ => Self { magic: 20 * damage, hitpoints, ..Self::default() },
        }
    }

    /// The skills that gained any, each with its name.
    pub(crate) fn by_skill(self) -> impl Iterator<Item = (&'static str, u64)> {
        let names = ["Attack", "Strength", "Defence", "Ranged", "Magic", "Hitpoints"];
        let tenths =
            [self.attack, self.strength, self.defence, self.ranged, self.magic, self.hitpoints];
        names.into_iter().zip(tenths).filter(|(_, tenths)| *tenths > 0)
    }

    pub(crate) fn total(self) -> u64 {
        self.by_skill().map(|(_, tenths)| tenths).sum()
    }
}

impl core::ops::AddAssign for Experience {
    fn add_assign(&mut self, gained: Self) {
        self.attack += gained.attack;
        self.strength += gained.strength;
        self.defence += gained.defence;
        self.hitpoints += gained.hitpoints;
        self.ranged += gained.ranged;
        self.magic += gained.magic;
    }
}

/// A player's base levels.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Levels {
    pub attack: i32,
    pub strength: i32,
    pub defence: i32,
    pub hitpoints: i32,
    pub prayer: i32,
    pub ranged: i32,
    pub magic: i32,
}

/// A new character's.
impl Default for Levels {
    fn default() -> Self {
        Self { attack: 1, strength: 1, defence: 1, hitpoints: 10, prayer: 1, ranged: 1, magic: 1 }
    }
}

impl Levels {
    pub fn all(level: i32) -> Self {
        let [attack, strength, defence, hitpoints, prayer, ranged, magic] = [level; 7];
        Self { attack, strength, defence, hitpoints, prayer, ranged, magic }
    }

    pub fn of(self, skill: Skill) -> i32 {
        [self.attack, self.strength, self.defence][skill as usize]
    }

    pub fn combat_level(self) -> i32 {
        let best = (self.attack + self.strength).max(3 * self.ranged.max(self.magic) / 2);
        (10 * (self.defence + self.hitpoints + self.prayer / 2) + 13 * best) / 40
    }
}
