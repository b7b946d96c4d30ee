//! The arithmetic of one strike and of one block's healing. The fight and the calculator share it.

use hitsplat_engine::prelude::*;

use super::stats::{CAP, CombatData, Damage, Effects, Modifier, Pools, RegenData};

/// A fighter's modifiers as its health and effects stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Live {
    pub damage: Modifier,
    pub range: Modifier,
    pub hit: Modifier,
}

impl Live {
    #[inline]
    pub fn of(combat: &CombatData, armour: u32, max_armour: u32, effects: &Effects) -> Self {
        let hit = combat.hit_chance_modifier + effects.hit_chance;
        let mut live = Self { damage: Modifier::default(), range: effects.range, hit };
        for boost in &combat.low_hp_boosts {
            if 100 * u64::from(armour) <= u64::from(boost.max_hp_percent) * u64::from(max_armour) {
                live.damage = live.damage + boost.damage;
                live.range = live.range + boost.range;
            }
        }
        live
    }
}

/// A small target can dodge a large weapon. The result is a percentage.
#[inline]
pub fn base_hit_chance(target_size: Option<u32>, weapon_size: Option<u32>) -> u32 {
    match (target_size, weapon_size) {
        (Some(target), Some(weapon)) if target < weapon => {
            (u64::from(target) * 100 / u64::from(weapon)) as u32
        }
        _ => 100,
    }
}

/// How an amount divides between shield and armour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Split {
    pub amount: u32,
    pub before: Pools,
    pub shield_due: u32,
    pub shield_lost: u32,
    /// What is left of the amount once the shield is gone. `None` while some shield remains.
    pub carried: Option<u32>,
    pub armour_due: u32,
    pub armour_lost: u32,
}

impl Split {
    #[inline]
    pub fn of(amount: u32, damage: &Damage, before: Pools) -> Self {
        let shield_due = percent_of(amount, damage.against_shield());
        let shield_lost = shield_due.min(before.shield);
        let carried = (shield_lost == before.shield).then(|| match shield_lost {
            0 => amount,
            _ => {
                amount - (u64::from(shield_lost) * 100 / u64::from(damage.against_shield())) as u32
            }
        });
        let armour_due = percent_of(carried.unwrap_or(0), damage.against_armour());
        Self {
            amount,
            before,
            shield_due,
            shield_lost,
            carried,
            armour_due,
            armour_lost: armour_due.min(before.armour),
        }
    }

    pub fn total(&self) -> u32 {
        self.shield_lost + self.armour_lost
    }

    pub fn after(&self) -> Pools {
        Pools {
            armour: self.before.armour - self.armour_lost,
            shield: self.before.shield - self.shield_lost,
        }
    }

    /// Only a strike that removes something can kill.
    pub fn kills(&self) -> bool {
        self.total() > 0 && self.after() == Pools::default()
    }
}

#[inline]
fn percent_of(amount: u32, percent: u32) -> u32 {
    exact_percent_of(amount, percent).min(CAP.into()) as u32
}

#[inline]
pub(crate) fn exact_percent_of(amount: u32, percent: u32) -> u64 {
    u64::from(amount) * u64::from(percent) / 100
}

/// Whether the server looks at the fighter at all. If so it heals both pools.
#[inline]
pub(crate) fn can_regenerate(hp: Pools, regen: &RegenData) -> bool {
    let max = regen.max_hp;
    let rate = regen.regeneration_mhp;
    (hp.armour < max.armour && rate.armour > 0) || (hp.shield < max.shield && rate.shield > 0)
}

/// One block's healing of whole points and of `milli`, the thousandths between them.
#[inline]
pub(crate) fn regenerate(
    hp: &mut Pools,
    milli: &mut Pools,
    regen: &RegenData,
    shield_effect: Modifier,
) {
    let heal = |whole: &mut u32, milli: &mut u32, rate: u32, max: u32| {
        let sum = *milli + rate;
        (*whole, *milli) =
            if *whole + sum / 1000 >= max { (max, 0) } else { (*whole + sum / 1000, sum % 1000) };
    };
    let max = regen.max_hp;
    let rate = regen.regeneration_mhp;
    heal(&mut hp.armour, &mut milli.armour, rate.armour, max.armour);
    heal(&mut hp.shield, &mut milli.shield, shield_effect.apply_unsigned(rate.shield), max.shield);
}
