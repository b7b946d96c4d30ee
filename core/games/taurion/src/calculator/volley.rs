//! A block's fire at one target: the fight's own arithmetic, with each roll weighed.

use hitsplat_engine::dice::{Dice, Generator, SeededDice};
use hitsplat_engine::prelude::*;
use hitsplat_engine::spread::{Basis, KillTime, Spread};

use crate::event::Weapon;
use crate::profile::Stats;
use crate::stats::{CAP, Damage, Effects, Modifier, Pools, RegenData};
use crate::strike::{Split, base_hit_chance, can_regenerate, exact_percent_of, regenerate};

use super::HORIZON;

/// A state that is less likely than this is not followed, which spares most of the work.
const REMOTE: f64 = 1e-13;
const MOST_SAMPLES: u32 = 10_000;
const FEWEST_SAMPLES: u32 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub name: Rc<str>,
    pub damage: Damage,
    /// In percent.
    pub hit_chance: u32,
    pub reach: i32,
}

impl Shot {
    pub fn reaches(&self, distance: u32) -> bool {
        i64::from(self.reach) >= distance.into()
    }

    fn rolls(&self) -> u32 {
        self.damage.max - self.damage.min + 1
    }
}

/// The target's whole points, and the thousandths between them. `None` once it is destroyed.
type Health = Option<(Pools, Pools)>;

pub struct Volley {
    /// In the order of fire.
    pub shots: Vec<Shot>,
    hardening: Modifier,
    regen: RegenData,
    shield_effect: Modifier,
}

impl Volley {
    pub fn of(attacker: &Stats, target: &Stats, distance: u32) -> Self {
        let live = attacker.live(attacker.regen.max_hp.armour, &Effects::default());
        let mut attacks: Vec<_> = attacker.combat.attacks.iter().enumerate().collect();
        let reach = |tiles| live.range.apply_to_reach(tiles);
        attacks
            .retain(|(_, attack)| !attack.friendlies && reach(attack.reach()) >= distance as i32);
        tiny_sort::stable::sort_by_key(&mut attacks, |(_, attack)| !attack.gain_hp);
        let shots = attacks.iter().filter_map(|&(index, attack)| {
            let damage = attack.damage?.modified(live.damage);
            let base = base_hit_chance(target.combat.target_size, damage.weapon_size);
            Some(Shot {
                name: attacker.weapon(Weapon::Attack(index)).name.clone(),
                damage,
                hit_chance: live.hit.apply(base).clamp(0, 100) as u32,
                reach: reach(attack.reach()),
            })
        });
        let effects = attacks.iter().filter_map(|(_, attack)| attack.effects);
        Self {
            shots: shots.collect(),
            hardening: target.combat.received_damage_modifier,
            regen: target.regen,
            shield_effect: effects.fold(Effects::default(), |sum, more| sum + more).shield_regen,
        }
    }

    /// Whether a roll, a block's sum of them, or the target's health is cut down to what the sandbox can hold.
    pub(crate) fn is_capped(&self) -> bool {
        let most = |shot: &Shot| {
            let Damage { max, .. } = shot.damage;
            let amount = self.hardening.apply_unsigned(max);
            let percent = shot.damage.against_shield().max(shot.damage.against_armour());
            exact_percent_of(amount, percent).max(max.max(amount).into())
        };
        let RegenData { max_hp, regeneration_mhp: rate } = self.regen;
        self.shots.iter().any(|shot| most(shot) >= CAP.into())
            || self.shots.iter().map(most).sum::<u64>() >= u32::MAX.into()
            || [max_hp.shield, max_hp.armour, rate.shield, rate.armour].contains(&CAP)
    }

    pub(crate) fn only(&self, shot: &Shot) -> Self {
        Self { shots: vec![shot.clone()], ..*self }
    }

    fn strike(&self, health: Health, shot: &Shot, roll: u32) -> Health {
        let (hp, milli) = health?;
        let split = Split::of(self.hardening.apply_unsigned(roll), &shot.damage, hp);
        (!split.kills()).then_some((split.after(), milli))
    }

    fn heal(&self, health: Health) -> Health {
        let (mut hp, mut milli) = health?;
        if can_regenerate(hp, &self.regen) {
            regenerate(&mut hp, &mut milli, &self.regen, self.shield_effect);
        }
        Some((hp, milli))
    }

    /// `None` if that takes more strikes than `effort` has left.
    fn weigh(&self, mut spread: Spread<Health>, effort: &mut usize) -> Option<Spread<Health>> {
        for shot in &self.shots {
            *effort =
                effort.checked_sub(spread.outcomes().len().checked_mul(shot.rolls() as usize)?)?;
            let hits = f64::from(shot.hit_chance) / 100.0;
            let mut next = Spread::default();
            for &(health, chance) in spread.outcomes() {
                next.add(health, chance * (1.0 - hits));
                for roll in shot.damage.min..=shot.damage.max {
                    next.add(
                        self.strike(health, shot, roll),
                        chance * hits / f64::from(shot.rolls()),
                    );
                }
            }
            spread = next;
        }
        Some(spread)
    }

    fn roll(&self, health: Health, dice: &mut impl Dice) -> Health {
        self.shots.iter().fold(health, |health, shot| {
            let roll = shot.damage.min + dice.below(shot.rolls());
            if dice.chance(shot.hit_chance) { self.strike(health, shot, roll) } else { health }
        })
    }

    /// What one block takes from these pools.
    pub fn damage(&self, before: Pools, mut effort: usize) -> (Spread<u32>, Basis) {
        let start = Some((before, Pools::default()));
        let lost = |health: Health| {
            let after = health.unwrap_or_default().0;
            (before.shield - after.shield).saturating_add(before.armour - after.armour)
        };
        if let Some(spread) = self.weigh(Spread::certain(start), &mut effort) {
            return (spread.map(lost), Basis::Exact);
        }
        let mut dice = dice();
        let sample = |_| (lost(self.roll(start, &mut dice)), f64::from(MOST_SAMPLES).recip());
        ((0..MOST_SAMPLES).map(sample).collect(), Basis::Sampled(MOST_SAMPLES))
    }

    pub(crate) fn kill_time(&self, effort: usize) -> KillTime {
        if !self.can_kill() {
            return KillTime::default();
        }
        self.exact_kill_time(effort).unwrap_or_else(|| self.sampled_kill_time(effort / 4))
    }

    fn unharmed(&self) -> Health {
        Some((self.regen.max_hp, Pools::default()))
    }

    /// Not if the best rolls only lead round to where the target has been before.
    fn can_kill(&self) -> bool {
        let mut health = self.unharmed();
        let mut seen = BTreeSet::new();
        let best = |health, shot: &Shot| self.strike(health, shot, shot.damage.max);
        while health.is_some() && seen.len() < 10 * HORIZON as usize {
            if !seen.insert(health) {
                return false;
            }
            health = self.heal(self.shots.iter().filter(|it| it.hit_chance > 0).fold(health, best));
        }
        true
    }

    fn exact_kill_time(&self, mut effort: usize) -> Option<KillTime> {
        let mut alive = Spread::certain(self.unharmed());
        let mut by = Vec::new();
        let mut dead = 0.0;
        let mut is_complete = true;
        while by.len() < HORIZON as usize && 1.0 - dead > KillTime::NEGLIGIBLE {
            let struck = self.weigh(core::mem::take(&mut alive), &mut effort)?;
            for &(health, chance) in struck.outcomes() {
                match health {
                    None => dead += chance,
                    Some(_) if chance < REMOTE => is_complete = false,
                    Some(_) => alive.add(self.heal(health), chance),
                }
            }
            let is_certain = is_complete && alive.outcomes().is_empty();
            by.push(if is_certain { 1.0 } else { f64::min(dead, 1f64.next_down()) });
        }
        Some(KillTime { by, basis: Basis::Exact })
    }

    fn sampled_kill_time(&self, effort: usize) -> KillTime {
        let mut dice = dice();
        let mut kills = vec![0u32; HORIZON as usize];
        let mut fights = 0;
        let mut strikes = 0;
        while fights < MOST_SAMPLES && (strikes < effort || !fights.is_multiple_of(FEWEST_SAMPLES))
        {
            let mut health = self.unharmed();
            for count in &mut kills {
                health = self.heal(self.roll(health, &mut dice));
                strikes += self.shots.len();
                if health.is_none() {
                    *count += 1;
                    break;
                }
            }
            fights += 1;
        }
        let mut dead = 0;
        let by = kills.into_iter().map_while(|count| {
            (dead < fights).then(|| {
                dead += count;
                f64::from(dead) / f64::from(fights)
            })
        });
        KillTime { by: by.collect(), basis: Basis::Sampled(fights) }
    }
}

fn dice() -> SeededDice {
    SeededDice::new(Generator::SplitMix, "calculator")
}
