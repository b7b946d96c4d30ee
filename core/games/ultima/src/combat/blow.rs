//! Damage, from the base roll to what is left after armour.

use hitsplat_engine::prelude::*;

use super::{Fighter, Kind, Move, Quality, Skill, Zone};
use crate::catalogue::Settings;

/// What the dice decided about a hit.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Rolls {
    pub base: u32,
    pub parried: bool,
    pub zone: Zone,
    pub absorbed: u32,
}

/// What the attacker makes of a base roll.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Boost {
    pub tactics: f64,
    /// The sum of the other bonuses, as a fraction.
    pub bonus: f64,
    pub raised: u32,
    /// The weapon's, in percent.
    pub condition: u32,
    pub boosted: u32,
}

/// The damage as it stood after each stage.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Blow {
    pub rolls: Rolls,
    #[serde(flatten)]
    pub boost: Boost,
    pub halved: u32,
    pub rated: u32,
    pub reduced: u32,
    pub special: Option<Move>,
    pub empowered: u32,
    pub blocked: u32,
    /// Where the shard has resistances, the physical one stands in for the armour.
    pub resistance: Option<u32>,
    /// What the armour or the resistance took off.
    pub stopped: u32,
    pub damage: u32,
}

impl Fighter {
    pub fn boost(&self, base: u32) -> Boost {
        let base = f64::from(base);
        let points = |skill| self.skills.points(skill);
        let tactics = points(Skill::Tactics);
        let anatomy = points(Skill::Anatomy);
        let is_axe = self.weapon.kind == Kind::Axe;
        let lumberjacking = if is_axe { points(Skill::Lumberjacking) } else { 0.0 };

        let skilled = base + (base * (tactics - 50.0)) / 100.0;
        let fifth = |figure: f64| (figure / 5.0) / 100.0;
        let mastery = |skill: f64| if skill >= 100.0 { 0.1 } else { 0.0 };
        let mut bonus = (fifth(self.strength.into()) + fifth(anatomy)) + fifth(lumberjacking);
        bonus += mastery(anatomy);
        bonus += mastery(lumberjacking);
        bonus += match self.weapon.quality {
            Quality::Low => -0.2,
            Quality::Regular => 0.0,
            Quality::Exceptional => 0.2,
        };
        let raised = (skilled + skilled * bonus) as u32;
        let condition = self.weapon.durability.condition();
        Boost { tactics, bonus, raised, condition, boosted: raised * condition / 100 }
    }

    pub fn blow(
        &self,
        target: &Self,
        rolls: Rolls,
        special: Option<Move>,
        settings: &Settings,
    ) -> Blow {
        let boost = self.boost(rolls.base.max(1));
        let is_halved = target.is_player || !self.is_player;
        let halved = if is_halved { boost.boosted / 2 } else { boost.boosted };
        let rated = match target.is_player && !self.is_player {
            true => (f64::from(halved) / settings.npc_damage_rate) as u32,
            false => halved,
        };
        let reduced = rated.max(1);
        let empowered = reduced * special.map_or(100, Move::percent) / 100;

        let blocks = if rolls.parried { target.blocks(self.weapon.kind.shoots()) } else { 0 };
        let blocked = blocks.min(empowered);
        let left = empowered - blocked;
        let resistance = settings.resistances.then(|| target.effective_resistances()[0]);
        let stopped = match resistance {
            _ if special == Some(Move::ArmorIgnore) => 0,
            Some(resistance) => left.saturating_sub(resist(left, resistance)),
            None => rolls.absorbed.min(left),
        };
        let damage = (left - stopped).max(1);
        Blow {
            rolls,
            boost,
            halved,
            rated,
            reduced,
            special,
            empowered,
            blocked,
            resistance,
            stopped,
            damage,
        }
    }
}

pub fn resist(damage: u32, resistance: u32) -> u32 {
    (damage * 100u32.saturating_sub(resistance) / 100).max(1)
}
