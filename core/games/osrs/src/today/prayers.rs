//! What raises a player's levels: prayers and potions.

use hitsplat_engine::prelude::*;

use super::data::Row;
use super::styles::Class;
use crate::combat::{self, Levels};

/// What a prayer makes of each use of a level. 0 where it leaves one alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Percents {
    pub attack: i32,
    pub strength: i32,
    pub defence: i32,
    pub ranged_attack: i32,
    pub ranged_strength: i32,
    pub magic_attack: i32,
    pub magic_defence: i32,
}

/// What a level is being used for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Attack,
    Strength,
    Defence,
    RangedAttack,
    RangedStrength,
    MagicAttack,
    MagicDefence,
}

const USES: usize = 7;

impl Percents {
    fn by_use(self) -> [i32; USES] {
        [
            self.attack,
            self.strength,
            self.defence,
            self.ranged_attack,
            self.ranged_strength,
            self.magic_attack,
            self.magic_defence,
        ]
    }
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Prayer {
    pub id: String,
    pub name: String,
    pub prayer_level: i32,
    pub drain: u32,
    pub percent: Percents,
    /// In thousandths.
    pub magic_damage: i32,
    pub protects: Option<Class>,
    /// What the OSRS Wiki's calculator calls it in a saved loadout.
    pub import_number: Option<u32>,
}

impl Row for Prayer {}

impl Prayer {
    /// The class that it attacks in, if any.
    pub fn class(&self) -> Option<Class> {
        let Percents { attack, strength, ranged_attack, ranged_strength, magic_attack, .. } =
            self.percent;
        let raised = [attack + strength, ranged_attack + ranged_strength, magic_attack];
        Class::ALL.into_iter().find(|class| raised[*class as usize] > 0)
    }

    pub fn conflicts_with(&self, other: &Self) -> bool {
        let mut uses = self.percent.by_use().into_iter().zip(other.percent.by_use());
        uses.any(|(own, others)| own > 0 && others > 0)
            || self.class().zip(other.class()).is_some_and(|(own, others)| own != others)
            || (self.protects.is_some() && other.protects.is_some())
    }
}

/// All the prayers that are on.
#[derive(Clone, Default, PartialEq)]
pub struct Prayers {
    pub drain: u32,
    pub protects: Option<Class>,
    pub(super) magic_damage: i32,
    percents: [i32; USES],
    list: Arc<[Arc<Prayer>]>,
}

impl Prayers {
    pub fn of(list: &[Arc<Prayer>]) -> Self {
        let mut all = Self { list: list.into(), ..Self::default() };
        for prayer in list {
            all.drain += prayer.drain;
            all.protects = all.protects.or(prayer.protects);
            all.magic_damage += prayer.magic_damage;
            for (best, percent) in all.percents.iter_mut().zip(prayer.percent.by_use()) {
                *best = percent.max(*best);
            }
        }
        all
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Prayer>> {
        self.list.iter()
    }

    pub(super) fn percent(&self, usage: Use) -> Option<i32> {
        Some(self.percents[usage as usize]).filter(|percent| *percent > 0)
    }

    pub(super) fn names_for(&self, usage: Use) -> Vec<String> {
        self.names(|prayer| prayer.percent.by_use()[usage as usize] > 0)
    }

    pub(super) fn names(&self, counts: impl Fn(&Prayer) -> bool) -> Vec<String> {
        self.iter().filter(|prayer| counts(prayer)).map(|prayer| prayer.name.clone()).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Attack,
    Strength,
    Defence,
    Ranged,
    Magic,
}

impl Skill {
    pub fn name(self) -> &'static str {
        ["Attack", "Strength", "Defence", "Ranged", "Magic"][self as usize]
    }

    pub fn of(self, levels: &Levels) -> i32 {
        [levels.attack, levels.strength, levels.defence, levels.ranged, levels.magic][self as usize]
    }
}

/// One strength of a potion that grows with its drinker's Herblore.
#[derive(Clone, Copy, PartialEq, Deserialize)]
struct Dose {
    skill: Skill,
    herblore: i32,
    #[serde(default)]
    flat: u8,
    #[serde(default)]
    percent: u8,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Boost {
    pub id: String,
    pub name: String,
    pub skills: Vec<Skill>,
    flat: i32,
    percent: i32,
    by_herblore: Vec<Dose>,
    /// What the OSRS Wiki's calculator calls it in a saved loadout.
    pub import_number: Option<u32>,
}

impl Row for Boost {}

impl Boost {
    /// What it adds to a skill's base level.
    pub fn amount(&self, skill: Skill, base: i32, herblore: i32) -> i32 {
        let mut doses = self.by_herblore.iter();
        match doses.rfind(|dose| dose.skill == skill && dose.herblore <= herblore) {
            Some(dose) => combat::boost(base, dose.flat.into(), dose.percent.into()),
            None if self.skills.contains(&skill) => combat::boost(base, self.flat, self.percent),
            None => 0,
        }
    }
}
