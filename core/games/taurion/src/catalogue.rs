//! The catalogue's entries, read with a scenario's tweaks.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::Tone;
use hitsplat_engine::ruleset::Side;
use hitsplat_engine::values::Inputs;

use super::stats::{
    Attack, CombatData, Damage, Effects, LowHpBoost, Modifier, RegenData, SelfDestruct,
};
use super::tables::{BUILDING_TYPES, FAMILIES, FITMENTS, VEHICLES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Faction {
    #[serde(rename = "r")]
    Red,
    #[serde(rename = "g")]
    Green,
    #[serde(rename = "b")]
    Blue,
}

impl Faction {
    pub const ALL: [Faction; 3] = [Faction::Red, Faction::Green, Faction::Blue];

    pub fn colour(self) -> &'static str {
        ["Red", "Green", "Blue"][self as usize]
    }

    /// The letter that starts the codes of its vehicles and buildings.
    pub fn letter(self) -> char {
        ['r', 'g', 'b'][self as usize]
    }

    pub(crate) fn people(self) -> &'static str {
        ["Jodon", "Ephrati", "Reubo"][self as usize]
    }

    pub fn side(self) -> Side {
        Side::new(&self.colour().to_lowercase(), self.colour(), self as u8)
    }

    pub fn tone(self) -> Tone {
        Tone::Side(self as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Size {
    Starter,
    Light,
    Medium,
    Heavy,
    VeryHeavy,
}

impl Size {
    pub fn name(self) -> &'static str {
        ["starter", "light", "medium", "heavy", "very heavy"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SlotKind {
    High,
    Mid,
    Low,
}

impl SlotKind {
    pub const ALL: [SlotKind; 3] = [SlotKind::High, SlotKind::Mid, SlotKind::Low];

    pub fn name(self) -> &'static str {
        ["high", "mid", "low"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Params {
    pub damage_list_blocks: u32,
    pub blocked_step_retries: u32,
    pub step_cost: u32,
    pub own_starter_zone_step_cost: u32,
    pub occupied_tile_factor: u32,
    pub fitment_drop_percent: u32,
    pub building_drop_percent: u32,
    pub initial_fame: u32,
    pub max_fame: u32,
    pub fame_per_kill: u32,
    pub fame_per_level: u32,
    pub max_fame_level: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Vehicle {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    pub faction: Faction,
    pub size: Size,
    pub complexity: u32,
    pub slots: BTreeMap<SlotKind, u32>,
    pub speed: u32,
    pub cargo_space: u32,
    #[serde(default)]
    pub combat_data: CombatData,
    pub regen_data: RegenData,
}

impl Vehicle {
    pub fn read(inputs: &Inputs, id: &str) -> Result<Self> {
        Ok(Self { id: id.into(), ..inputs.item(&VEHICLES, id)? })
    }

    pub fn slot_count(&self, kind: SlotKind) -> u32 {
        self.slots.get(&kind).copied().unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Fitment {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    pub family: String,
    pub slot: SlotKind,
    pub complexity: u32,
    pub vehicle_size: Option<Size>,
    pub faction: Option<Faction>,
    pub attack: Option<Attack>,
    pub(crate) low_hp_boost: Option<LowHpBoost>,
    pub(crate) self_destruct: Option<SelfDestruct>,
    #[serde(default)]
    pub modifiers: BTreeMap<Stat, Modifier>,
}

/// What a fitment can modify.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Speed,
    CargoSpace,
    MaxArmour,
    MaxShield,
    ArmourRegen,
    ShieldRegen,
    Range,
    Damage,
    ReceivedDamage,
    HitChance,
    Complexity,
    MiningRate,
    ProspectingBlocks,
}

/// SANDBOX: percentages that scale all tiers of a fitment at once.
#[derive(Deserialize)]
struct Family {
    damage: Option<u32>,
    reach: Option<u32>,
    strength: Option<u32>,
    complexity: Option<u32>,
}

impl Fitment {
    pub fn read(inputs: &Inputs, id: &str) -> Result<Self> {
        let mut fitment = Self { id: id.into(), ..inputs.item(&FITMENTS, id)? };
        fitment.scale(&inputs.item(&FAMILIES, &fitment.family)?);
        let checked = fitment.attack.iter().try_for_each(Attack::check);
        let checked =
            checked.and_then(|()| fitment.self_destruct.iter().try_for_each(SelfDestruct::check));
        checked.map_err(|problem| Problem::new(format!("{}: {}", fitment.name, problem.cause)))?;
        Ok(fitment)
    }

    /// Rounds to the nearest whole number, as somebody editing the game's files would.
    fn scale(&mut self, family: &Family) {
        let scaled = |value: f64, percent: Option<u32>| {
            libm::round(value * f64::from(percent.unwrap_or(100)) / 100.0)
        };
        let whole = |value: &mut u32, percent| *value = scaled(f64::from(*value), percent) as u32;
        let damage = |damage: &mut Damage| {
            whole(&mut damage.min, family.damage);
            whole(&mut damage.max, family.damage);
        };
        let strength = |modifier: &mut Modifier| {
            for part in [&mut modifier.percent, &mut modifier.absolute] {
                *part = scaled(f64::from(*part), family.strength) as i32;
            }
        };

        whole(&mut self.complexity, family.complexity);
        self.modifiers.values_mut().for_each(strength);
        if let Some(attack) = &mut self.attack {
            attack
                .range
                .iter_mut()
                .chain(&mut attack.area)
                .for_each(|reach| whole(reach, family.reach));
            attack.damage.iter_mut().for_each(damage);
            if let Some(effects) = &mut attack.effects {
                let Effects { speed, range, hit_chance, shield_regen, .. } = effects;
                [speed, range, hit_chance, shield_regen].into_iter().for_each(strength);
            }
        }
        if let Some(blast) = &mut self.self_destruct {
            whole(&mut blast.area, family.reach);
            damage(&mut blast.damage);
        }
        if let Some(boost) = &mut self.low_hp_boost {
            strength(&mut boost.damage);
            strength(&mut boost.range);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct BuildingType {
    pub name: String,
    pub faction: Option<Faction>,
    pub enter_radius: u32,
    /// A type without these two exists only as an ancient building.
    pub foundation: Option<Stage>,
    pub full_building: Option<Stage>,
    /// Its tiles, as runs of `[y, first x, last x]`.
    rows: Vec<[i32; 3]>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(crate) struct Stage {
    pub combat_data: CombatData,
    pub regen_data: RegenData,
}

impl BuildingType {
    pub fn read(inputs: &Inputs, id: &str) -> Result<Self> {
        inputs.item(&BUILDING_TYPES, id)
    }

    /// The tiles that it covers around its centre. A scenario may give it others.
    pub fn shape(&self) -> Vec<Hex> {
        let rows = self.rows.iter();
        rows.flat_map(|&[y, first, last]| (first..=last).map(move |x| Hex::new(x, y))).collect()
    }
}

/// The game's name for an item of cargo, or its code.
pub(crate) fn item_name(code: &str) -> &str {
    let tables =
        ["fitments", "vehicles", "other_items"].map(|table| &crate::CATALOGUE.json()[table]);
    tables.iter().find_map(|table| table[code]["name"].as_str()).unwrap_or(code)
}
