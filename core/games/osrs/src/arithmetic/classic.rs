//! The melee of 2017, as the tick asks for it.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::prelude::*;
use hitsplat_engine::values::Inputs;

use super::{
    Delivery, Kit, KitFigures, MonsterAttack, Odds, PrayerUse, Refusal, Species, SpeciesFigures,
    Strike,
};
use crate::catalogue::{Monster, Rules};
use crate::combat::{self, hit_chance};
use crate::event::{Blow, Rolls, Swing};
use crate::outfit::{self, Outfit};
use crate::setup::Player;
use crate::styles::AttackType;
use crate::today::DamageType;

pub(super) fn kit(inputs: &Inputs, rules: Rules, player: &Player) -> Result<Kit> {
    let outfit = Outfit::read(inputs, rules, player)?;
    let kit = outfit.kit();
    Ok(Kit {
        weapon_name: kit.weapon_name.clone(),
        style: outfit.style,
        style_name: kit.style.name.into(),
        stance: kit.style.stance,
        delivery: Delivery::Melee,
        speed: kit.speed,
        reach: kit.reach,
        prayer: PrayerUse::default(),
        special: None,
        energy_rate: 1,
        figures: KitFigures::Classic { kit, least_damage: rules.switches().least_damage() },
    })
}

pub(super) fn species(inputs: &Inputs, rules: Rules, id: &str) -> Result<Species> {
    let monster = Monster::read(inputs, rules, id)?;
    let attack = MonsterAttack { delivery: Delivery::Melee, speed: monster.speed };
    Ok(Species {
        id: id.into(),
        name: monster.name.clone(),
        combat_level: monster.combat_level,
        size: monster.size,
        hitpoints: monster.hitpoints,
        attack: monster.levels.map(|_| attack),
        aggression_cap: monster.aggression_cap,
        left_out: monster.left_out.iter().cloned().collect(),
        figures: SpeciesFigures::Classic(monster),
    })
}

pub struct ClassicPair<'a> {
    pub kit: &'a outfit::Kit,
    pub least_damage: u32,
    pub monster: &'a Monster,
}

impl ClassicPair<'_> {
    #[inline]
    pub(super) fn strike(
        &self,
        dice: &mut impl Dice,
        blows: &mut Vec<Blow>,
    ) -> Result<Strike, Refusal> {
        let swing = self.kit.swing().ok_or(None)?;
        let defence_roll = self.monster.defence_roll(swing.kind);
        blows.push(roll(swing, defence_roll, self.least_damage, dice));
        Ok(Strike { swing: swing.into(), cooldown: swing.speed, burns: Vec::new() })
    }

    #[inline]
    pub(super) fn monster_blow(&self, dice: &mut impl Dice) -> Option<Blow> {
        let swing = self.monster.swing()?;
        Some(roll(swing, self.kit.defence_roll(swing.kind), 0, dice))
    }

    pub(super) fn player_odds(&self) -> Result<Odds, Refusal> {
        let swing = self.kit.swing().ok_or(None)?;
        Ok(odds(swing, self.monster.defence_roll(swing.kind)))
    }

    pub(super) fn monster_odds(&self) -> Option<Odds> {
        self.monster.swing().map(|swing| odds(swing, self.kit.defence_roll(swing.kind)))
    }
}

#[inline]
fn roll(swing: combat::Swing, defence_roll: i32, least: u32, dice: &mut impl Dice) -> Blow {
    let combat::Roll { attack_draw, defence_draw, damage_roll, damage } =
        swing.roll(defence_roll, least, dice);
    let rolls = Rolls::Classic { attack_draw, defence_draw, damage_roll };
    Blow { swing: swing.into(), defence_roll, rolls, uncapped: damage, damage }
}

fn odds(swing: combat::Swing, defence_roll: i32) -> Odds {
    Odds { accuracy: hit_chance(swing.attack_roll, defence_roll), max_hit: swing.max_hit }
}

impl From<combat::Swing> for Swing {
    fn from(combat::Swing { attack_roll, max_hit, kind, speed }: combat::Swing) -> Self {
        let kind = match kind {
            AttackType::Stab => DamageType::Stab,
            AttackType::Slash => DamageType::Slash,
            AttackType::Crush => DamageType::Crush,
        };
        Self { attack_roll, max_hit, kind, speed, special: false }
    }
}
