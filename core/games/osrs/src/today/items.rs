//! Weapons, armour, spells and food.

use core::ops::{Add, AddAssign, Index};

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{ensure, read};

use super::data::{Row, Shared, titled};
use super::styles::{Category, DamageType};
use super::tags::Tags;
use crate::catalogue::{self, Slot};
use crate::combat::Levels;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct ByType {
    pub stab: i32,
    pub slash: i32,
    pub crush: i32,
    pub ranged: i32,
    pub magic: i32,
}

impl Index<DamageType> for ByType {
    type Output = i32;

    fn index(&self, kind: DamageType) -> &i32 {
        [&self.stab, &self.slash, &self.crush, &self.ranged, &self.magic][kind as usize]
    }
}

impl AddAssign<&Self> for ByType {
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        self.stab += other.stab;
        self.slash += other.slash;
        self.crush += other.crush;
        self.ranged += other.ranged;
        self.magic += other.magic;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Bonuses {
    pub attack: ByType,
    pub defence: ByType,
    pub strength: i32,
    pub ranged_strength: i32,
    /// In thousandths.
    pub magic_damage: i32,
    pub prayer: i32,
}

impl AddAssign<&Self> for Bonuses {
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        self.attack += &other.attack;
        self.defence += &other.defence;
        self.strength += other.strength;
        self.ranged_strength += other.ranged_strength;
        self.magic_damage += other.magic_damage;
        self.prayer += other.prayer;
    }
}

impl Add for Bonuses {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += &other;
        self
    }
}

impl From<catalogue::Bonuses> for Bonuses {
    fn from(melee: catalogue::Bonuses) -> Self {
        let widen = |catalogue::ByType { stab, slash, crush }| ByType {
            stab,
            slash,
            crush,
            ..ByType::default()
        };
        Self {
            attack: widen(melee.attack),
            defence: widen(melee.defence),
            strength: melee.strength,
            ..Self::default()
        }
    }
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Ammo {
    pub kind: String,
    pub tier: u32,
}

/// A powered staff's own spell.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct BuiltIn {
    times: i32,
    add: i32,
    over: i32,
    plus: i32,
    least: i32,
}

impl BuiltIn {
    pub(super) fn max_hit(self, magic_level: i32) -> i32 {
        ((self.times * magic_level + self.add) / self.over + self.plus).max(self.least)
    }
}

/// In percent, against vampyres.
#[derive(Clone, Copy, PartialEq, Deserialize)]
pub struct Vampyrebane {
    pub(super) accuracy: i32,
    pub(super) damage: i32,
    tier: u32,
}

/// Something that the game does, and that no public calculator works out.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Omission {
    Special,
    PartOfSpecial,
    Passive,
    Recoil,
    #[serde(other)]
    Other,
}

/// A weapon or a piece of armour.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Item {
    pub id: String,
    #[serde(rename = "plain_name")]
    pub name: String,
    pub version: Option<String>,
    pub game_id: u32,
    /// The game's ids of look-alikes that count as this item, by name.
    pub aliases: BTreeMap<String, Vec<u32>>,
    pub slot: Slot,
    #[serde(skip)]
    pub bonuses: Bonuses,
    pub effects: Vec<String>,
    #[serde(skip)]
    pub tags: Tags,
    /// Levels, by skill.
    pub requires: BTreeMap<String, i32>,
    pub price: Option<u32>,
    /// A mode or a minigame, or `removed`.
    pub only_in: Option<String>,
    #[serde(skip)]
    pub category: Arc<Category>,
    pub speed: u32,
    pub two_handed: bool,
    /// In tiles, where it is not the category's.
    pub range: Option<u32>,
    /// The highest tier that it fires of each kind of ammunition.
    pub fires: BTreeMap<String, u32>,
    pub ammo: Option<Ammo>,
    /// The highest tier of dart that it loads.
    pub loads_darts: Option<u32>,
    pub dart_tier: Option<u32>,
    pub casts: Vec<String>,
    pub built_in: Option<BuiltIn>,
    pub vampyrebane: Option<Vampyrebane>,
    pub special: Option<String>,
    /// What its special attack costs, in percent.
    pub energy: u32,
    /// Why an answer that involves it may be wrong.
    pub unmodelled: Option<String>,
    pub unmodelled_special: Option<String>,
    pub not_modelled: Vec<Omission>,
}

impl Item {
    /// Whether it is the form without charges of an item that has them.
    pub fn is_spent(&self) -> bool {
        matches!(self.version.as_deref(), Some("Uncharged" | "Empty" | "Inactive" | "Inert"))
    }

    /// Its name, with its version if it has one.
    pub fn title(&self) -> String {
        titled(&self.name, self.version.as_deref())
    }

    pub fn can_fire(&self, item: &Item) -> bool {
        let fits = |ammo: &Ammo| self.fires.get(&ammo.kind).is_some_and(|top| ammo.tier <= *top);
        item.ammo.as_ref().is_some_and(fits)
    }

    pub fn can_load(&self, dart: &Item) -> bool {
        self.loads_darts.zip(dart.dart_tier).is_some_and(|(top, tier)| tier <= top)
    }

    pub fn needs_loading(&self) -> bool {
        self.loads_darts.is_some() || !self.fires.is_empty()
    }

    /// A skill that a loadout has no level in, such as Slayer, is taken to be high enough.
    pub fn is_allowed_at(&self, levels: &Levels) -> bool {
        let level = |skill: &str| match skill {
            "attack" => levels.attack,
            "strength" => levels.strength,
            "defence" => levels.defence,
            "hitpoints" => levels.hitpoints,
            "prayer" => levels.prayer,
            "ranged" => levels.ranged,
            "magic" => levels.magic,
            _ => i32::MAX,
        };
        self.requires.iter().all(|(skill, needed)| level(skill) >= *needed)
    }

    pub fn can_cast(&self, spell: &Spell) -> bool {
        !spell.needs_weapon || self.casts.contains(&spell.id)
    }

    /// The words that follow from a weapon's other fields.
    fn implied_words(&self) -> impl Iterator<Item = String> {
        let vampyrebane = self.vampyrebane.into_iter();
        let vampyrebane = vampyrebane
            .flat_map(|bane| ["vampyrebane".into(), format!("vampyrebane:{}", bane.tier)]);
        [format!("category:{}", self.category.id)]
            .into_iter()
            .chain(self.two_handed.then(|| "two_handed".into()))
            .chain(vampyrebane)
    }
}

impl Row for Item {
    fn finish(&mut self, row: &Value, shared: &Shared) -> Result<()> {
        self.bonuses = read(row)?;
        self.tags = shared.vocabulary.tags(&self.effects);
        if self.slot != Slot::Weapon {
            return Ok(());
        }
        ensure!(self.speed > 0, "speed", "A weapon needs a speed.");
        let divides = self.built_in.is_none_or(|spell| spell.over > 0);
        ensure!(divides, "built_in.over", "A built-in spell needs a divisor.");
        self.category = shared.category(row["category"].as_str().unwrap_or_default())?;
        self.tags |= shared.vocabulary.tags(self.implied_words());
        Ok(())
    }
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Spell {
    pub id: String,
    pub name: String,
    pub book: String,
    pub magic_level: i32,
    /// None for a spell that deals no damage, or that has a formula of its own.
    pub max_hit: Option<i32>,
    pub element: Option<String>,
    /// Spells of one tier, such as the bolts, all hit as hard as the best that can be cast.
    pub tier: Option<String>,
    pub needs_weapon: bool,
    /// A monster's trait.
    pub only_against: Option<String>,
    effects: Vec<String>,
    charged_by: Option<String>,
    /// The user's own spell keeps its max hit to itself, whatever its tier.
    pub(super) is_own: bool,
    #[serde(skip)]
    pub tags: Tags,
}

impl Row for Spell {
    fn finish(&mut self, _: &Value, shared: &Shared) -> Result<()> {
        let implied = [
            Some(self.book.clone()),
            self.element.clone(),
            self.tier.as_ref().map(|tier| format!("tier:{tier}")),
            self.charged_by.as_ref().map(|cape| format!("charged_by:{cape}")),
            self.max_hit.is_none().then(|| "no_max_hit".into()),
        ];
        self.tags = shared.vocabulary.tags(self.effects.iter().chain(implied.iter().flatten()));
        Ok(())
    }
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Food {
    pub id: String,
    pub name: String,
    pub game_id: u32,
    pub heals: u32,
    pub price: Option<u32>,
    /// Whether it may follow other food at once.
    pub combo: bool,
}

impl Row for Food {}
