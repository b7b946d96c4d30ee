//! A monster: as the catalogue has it, as a question names it, and as it stands in a fight.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::is_default;

use super::data::{GameData, Row, Shared, titled};
use super::drains::Drains;
use super::styles::{DamageType, RangedKind};
use super::tags::Tags;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MonsterLevels {
    pub attack: i32,
    pub strength: i32,
    pub defence: i32,
    pub ranged: i32,
    pub magic: i32,
}

/// The levels that slide towards these as its hitpoints fall.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct LevelsAtDeath {
    attack: Option<u16>,
    strength: Option<u16>,
    defence: Option<u16>,
    ranged: Option<u16>,
    magic: Option<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Defences {
    pub stab: i32,
    pub slash: i32,
    pub crush: i32,
    pub light: i32,
    pub standard: i32,
    pub heavy: i32,
    pub magic: i32,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Weakness {
    pub element: String,
    pub percent: i32,
}

/// Its max hit against somebody who wears the right protection.
#[derive(Clone, PartialEq, Deserialize)]
pub(super) struct Guarded {
    pub by: Vec<String>,
    pub max_hit: i32,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Monster {
    pub id: String,
    #[serde(rename = "plain_name")]
    pub name: String,
    pub version: Option<String>,
    pub game_id: u32,
    /// The game's ids of other versions with the same figures, by name.
    pub aliases: BTreeMap<String, Vec<u32>>,
    pub combat_level: u32,
    pub size: Option<u32>,
    pub hitpoints: u32,
    pub levels: MonsterLevels,
    pub levels_at_death: Option<LevelsAtDeath>,
    pub defence: Defences,
    pub defence_floor: i32,
    pub flat_armour: i32,
    pub weakness: Option<Weakness>,
    pub traits: Vec<String>,
    #[serde(skip)]
    pub tags: Tags,
    pub(super) demonbane_percent: Option<i32>,
    /// None if it makes no attack that is known.
    #[serde(rename = "type")]
    pub kind: Option<DamageType>,
    pub speed: Option<u32>,
    /// The first figure that the wiki lists. Only magic uses it.
    pub max_hit: Option<u32>,
    pub attack_bonus: i32,
    pub strength_bonus: i32,
    pub ranged_attack_bonus: i32,
    pub ranged_strength_bonus: i32,
    pub magic_attack_bonus: i32,
    pub(super) guarded: Option<Guarded>,
    /// Its other attacks.
    pub left_out: Vec<String>,
    /// The highest combat level that it attacks unprovoked.
    pub aggression_cap: i32,
    /// Why an answer that involves it may be wrong.
    pub unmodelled: Option<String>,
    pub only_in: Option<String>,
    pub raid: Option<String>,
}

impl Row for Monster {
    fn finish(&mut self, _: &Value, shared: &Shared) -> Result<()> {
        ensure!(self.hitpoints > 0, "hitpoints", "A monster needs hitpoints.");
        self.tags = shared.vocabulary.tags(&self.traits);
        Ok(())
    }
}

impl Monster {
    /// Its name, with its version if it has one.
    pub fn title(&self) -> String {
        titled(&self.name, self.version.as_deref())
    }

    /// How much of a demonbane effect reaches it.
    pub(super) fn demonbane(&self, amount: i32) -> i32 {
        amount * self.demonbane_percent.unwrap_or(100) / 100
    }

    /// Before any drain.
    pub(super) fn levels_at(&self, hitpoints: u32) -> MonsterLevels {
        let Some(at_death) = self.levels_at_death else { return self.levels };
        let lost = i64::from(self.hitpoints.saturating_sub(hitpoints));
        let slide = |full: i32, last: Option<u16>| {
            let change = last.map_or(0, |last| i64::from(last) - i64::from(full));
            full + (change * lost).div_euclid(self.hitpoints.into()) as i32
        };
        MonsterLevels {
            attack: slide(self.levels.attack, at_death.attack),
            strength: slide(self.levels.strength, at_death.strength),
            defence: slide(self.levels.defence, at_death.defence),
            ranged: slide(self.levels.ranged, at_death.ranged),
            magic: slide(self.levels.magic, at_death.magic),
        }
    }
}

/// A monster as a question saves it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Target {
    pub monster: String,
    /// What it has left. Full if absent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hitpoints: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drains: Drains,
}

/// A monster as it stands now.
#[derive(Clone, PartialEq)]
pub struct Opponent {
    pub monster: Arc<Monster>,
    pub hitpoints: u32,
    pub drains: Drains,
    /// After its wounds and drains.
    pub levels: MonsterLevels,
    /// Its magic defence bonus, after drains.
    pub magic_defence: i32,
}

impl Opponent {
    pub fn read(data: &GameData, target: &Target) -> Result<Self> {
        let monster = data.monsters.find(&target.monster).within("monster")?;
        let hitpoints = target.hitpoints.unwrap_or(monster.hitpoints);
        ensure!(hitpoints > 0, "hitpoints", "The monster must have at least 1 hitpoint left.");
        target.drains.check().within("drains")?;
        // A slider may take its full hitpoints below those that it was said to have left.
        Ok(Self::new(data, monster.clone(), hitpoints.min(monster.hitpoints), target.drains))
    }

    pub fn new(data: &GameData, monster: Arc<Monster>, hitpoints: u32, drains: Drains) -> Self {
        let levels = drains.lower_levels(data, &monster, monster.levels_at(hitpoints));
        let magic_defence = drains.lower_magic_defence(monster.defence.magic);
        Self { monster, hitpoints, drains, levels, magic_defence }
    }

    pub(super) fn defence_bonus(&self, against: DamageType, ranged: RangedKind) -> i32 {
        let defence = &self.monster.defence;
        match (against, ranged) {
            (DamageType::Stab, _) => defence.stab,
            (DamageType::Slash, _) => defence.slash,
            (DamageType::Crush, _) => defence.crush,
            (DamageType::Magic, _) => self.magic_defence,
            (DamageType::Ranged, RangedKind::Light) => defence.light,
            (DamageType::Ranged, RangedKind::Standard) => defence.standard,
            (DamageType::Ranged, RangedKind::Heavy) => defence.heavy,
            (DamageType::Ranged, RangedKind::Mixed) => {
                (defence.light + defence.standard + defence.heavy) / 3
            }
        }
    }
}
