//! The catalogue's rows, as a scenario's tweaks and era leave them.

use core::ops::{Add, Index};

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::{Scenario, is_default};
use hitsplat_engine::values::{Inputs, Table};

use super::combat::{Effective, Skill, Swing, Switches};
use super::styles::{AttackType, Category};
use super::tables::{ARMOUR, MONSTERS, RULES, WEAPONS};

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub struct Rules {
    zero_hit_becomes_one: bool,
    weak_prayer_adds_one: bool,
    pub modern_figures: bool,
    pub aggression_range: u32,
    pub leash_margin: u32,
}

/// Whose rules and catalogue a scenario is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Era {
    #[default]
    #[serde(rename = "2017")]
    Classic,
    #[serde(rename = "today")]
    Today,
}

impl Rules {
    pub fn read(inputs: &Inputs) -> Result<Self> {
        inputs.item(&RULES, "")
    }

    pub fn switches(self) -> Switches {
        let Self { zero_hit_becomes_one, weak_prayer_adds_one, .. } = self;
        Switches { zero_hit_becomes_one, weak_prayer_adds_one }
    }

    /// Whether all three switches are on, which gives the items of 2017 today's formulas and figures.
    pub fn has_later_changes(self) -> bool {
        self.zero_hit_becomes_one && self.weak_prayer_adds_one && self.modern_figures
    }

    pub fn set_later_changes(scenario: &mut Scenario, are_on: bool) -> Result<()> {
        ["zero_hit_becomes_one", "weak_prayer_adds_one", "modern_figures"]
            .into_iter()
            .try_for_each(|key| scenario.set(&RULES.path("", key), are_on))
    }
}

impl Era {
    pub fn of(scenario: &Scenario) -> Self {
        if scenario.setup.get("era").is_some_and(|era| era == "today") {
            Self::Today
        } else {
            Self::Classic
        }
    }

    /// Those that a player can fill.
    pub fn slots(self) -> &'static [Slot] {
        match self {
            Self::Classic => &Slot::CLASSIC,
            Self::Today => &Slot::ALL,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    #[default]
    Weapon,
    Shield,
    Head,
    Body,
    Legs,
    Cape,
    Neck,
    Hands,
    Feet,
    Ring,
    Ammo,
}

impl Slot {
    pub const ALL: [Self; 11] = {
        use Slot::*;
        [Weapon, Shield, Head, Body, Legs, Cape, Neck, Hands, Feet, Ring, Ammo]
    };

    /// The 2017 rules have no use for ammunition.
    pub const CLASSIC: [Self; 10] = {
        use Slot::*;
        [Weapon, Shield, Head, Body, Legs, Cape, Neck, Hands, Feet, Ring]
    };

    pub fn name(self) -> &'static str {
        [
            "weapon", "shield", "head", "body", "legs", "cape", "neck", "hands", "feet", "ring",
            "ammo",
        ][self as usize]
    }

    pub fn table(self) -> &'static Table {
        if self == Slot::Weapon { &WEAPONS } else { &ARMOUR }
    }

    /// The ids of all that can be worn here, the user's own first.
    pub fn items(self, scenario: &Scenario) -> impl Iterator<Item = &str> {
        let table = self.table();
        let fits = move |id: &&str| scenario.kind_of(table, id) == Some(self.name());
        scenario.item_ids(table).filter(move |id| self == Slot::Weapon || fits(id))
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct ByType {
    pub stab: i32,
    pub slash: i32,
    pub crush: i32,
}

impl Index<AttackType> for ByType {
    type Output = i32;

    fn index(&self, kind: AttackType) -> &i32 {
        [&self.stab, &self.slash, &self.crush][kind as usize]
    }
}

impl Add for ByType {
    type Output = Self;

    fn add(self, Self { stab, slash, crush }: Self) -> Self {
        Self { stab: self.stab + stab, slash: self.slash + slash, crush: self.crush + crush }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct BySkill {
    pub attack: i32,
    pub strength: i32,
    pub defence: i32,
}

impl Index<Skill> for BySkill {
    type Output = i32;

    fn index(&self, skill: Skill) -> &i32 {
        [&self.attack, &self.strength, &self.defence][skill as usize]
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Bonuses {
    #[serde(skip_serializing_if = "is_default")]
    pub attack: ByType,
    #[serde(skip_serializing_if = "is_default")]
    pub defence: ByType,
    pub strength: i32,
}

impl Bonuses {
    /// In the order of [`EXTRA_BONUSES`](super::tables::EXTRA_BONUSES).
    pub fn each(&mut self) -> [&mut i32; 7] {
        let Self { attack: a, defence: d, strength } = self;
        [&mut a.stab, &mut a.slash, &mut a.crush, strength, &mut d.stab, &mut d.slash, &mut d.crush]
    }
}

impl Add for Bonuses {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            attack: self.attack + other.attack,
            defence: self.defence + other.defence,
            strength: self.strength + other.strength,
        }
    }
}

/// Today's figures, where they differ from those of 2017.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
struct Modern {
    speed: Option<u32>,
    strength: Option<i32>,
    stab_defence: Option<i32>,
}

/// A weapon or a piece of armour.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(default)]
pub struct Gear {
    pub name: Rc<str>,
    slot: Slot,
    pub(crate) category: Category,
    pub speed: u32,
    pub two_handed: bool,
    attack: ByType,
    defence: ByType,
    strength: i32,
    modern: Modern,
}

/// Bare hands.
impl Default for Gear {
    fn default() -> Self {
        Self {
            name: "Unarmed".into(),
            slot: Slot::Weapon,
            category: Category::Unarmed,
            speed: 4,
            two_handed: false,
            attack: ByType::default(),
            defence: ByType::default(),
            strength: 0,
            modern: Modern::default(),
        }
    }
}

impl Gear {
    pub fn read(inputs: &Inputs, rules: Rules, slot: Slot, id: &str) -> Result<Self> {
        let gear: Self = inputs.item(slot.table(), id)?;
        if gear.slot != slot {
            let name = gear.name;
            let right = gear.slot.name();
            let wrong = slot.name();
            return Err(Problem::new(format!("{name} goes in the {right} slot, not {wrong}.")));
        }
        Ok(gear.in_era(rules))
    }

    pub(crate) fn in_era(self, rules: Rules) -> Self {
        let modern = if rules.modern_figures { self.modern } else { Modern::default() };
        Self {
            speed: modern.speed.unwrap_or(self.speed),
            strength: modern.strength.unwrap_or(self.strength),
            ..self
        }
    }

    pub(crate) fn bonuses(&self) -> Bonuses {
        Bonuses { attack: self.attack, defence: self.defence, strength: self.strength }
    }
}

#[derive(Clone, PartialEq, Deserialize)]
pub(crate) struct Prayer {
    pub name: String,
    /// 0 for a skill that it leaves alone.
    pub percent: BySkill,
}

impl Prayer {
    pub(crate) fn conflicts_with(&self, other: &Self) -> bool {
        [Skill::Attack, Skill::Strength, Skill::Defence]
            .into_iter()
            .any(|skill| self.percent[skill] > 0 && other.percent[skill] > 0)
    }
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Boost {
    pub skills: Vec<Skill>,
    pub flat: i32,
    pub percent: i32,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Monster {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    pub combat_level: u32,
    pub size: i32,
    pub hitpoints: u32,
    /// None for a creature that nobody has measured, which neither retaliates nor scans.
    pub levels: Option<BySkill>,
    #[serde(rename = "type")]
    pub kind: AttackType,
    pub speed: u32,
    pub attack_bonus: i32,
    pub strength_bonus: i32,
    pub defence: ByType,
    /// An observed max hit, which outranks the formula.
    pub max_hit: Option<u32>,
    /// The highest combat level that it attacks unprovoked.
    pub aggression_cap: i32,
    /// A second attack that is not modelled.
    pub left_out: Option<String>,
    modern: Modern,
}

impl Monster {
    pub fn read(inputs: &Inputs, rules: Rules, id: &str) -> Result<Self> {
        let mut monster = Self { id: id.into(), ..inputs.item(&MONSTERS, id)? };
        if monster.levels.is_some() && monster.speed == 0 {
            return Err(Problem::new(format!("{} has levels, so it needs a speed.", monster.name)));
        }
        if rules.modern_figures {
            monster.defence.stab = monster.modern.stab_defence.unwrap_or(monster.defence.stab);
        }
        Ok(monster)
    }

    pub fn effective(&self, skill: Skill) -> Effective {
        Effective::of_monster(self.levels.unwrap_or_default()[skill])
    }

    pub fn swing(&self) -> Option<Swing> {
        let formula = self.effective(Skill::Strength).max_hit(self.strength_bonus);
        self.levels.map(|_| Swing {
            attack_roll: self.effective(Skill::Attack).roll(self.attack_bonus),
            max_hit: self.max_hit.unwrap_or(formula),
            kind: self.kind,
            speed: self.speed,
        })
    }

    pub fn defence_roll(&self, against: AttackType) -> i32 {
        self.effective(Skill::Defence).roll(self.defence[against])
    }

    pub(crate) fn is_aggressive(&self) -> bool {
        self.attacks_on_sight(1)
    }

    pub(crate) fn attacks_on_sight(&self, combat_level: i32) -> bool {
        self.levels.is_some() && combat_level <= self.aggression_cap
    }
}
