//! One fighter swinging at another who stands and takes it. Wear, gains, ammunition and
//! regeneration are held still, and no special move is made.

use hitsplat_engine::prelude::*;
use hitsplat_engine::spread::{Basis, KillTime};

use super::damage::{Damage, absorbed_by};
use crate::TICKS_A_SECOND;
use crate::catalogue::Settings;
use crate::combat::{Durability, Fighter, Kind, Piece, Zone, swing_ticks};

/// A total of damage that is less likely than this is not followed.
const UNTHINKABLE: f64 = 1e-20;

/// How many more chances may be worked out. A kill takes hits × amounts of damage of them for its
/// mean, and as many again for each swing that is followed by itself.
pub struct Budget(pub usize);

impl Budget {
    pub(super) fn spend(&mut self, work: usize) -> Option<()> {
        self.0 = self.0.checked_sub(work)?;
        Some(())
    }
}

/// On average, with the time from the first swing to the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MeanKill {
    pub swings: f64,
    pub seconds: f64,
}

pub struct Duel {
    pub attacker: Fighter,
    pub defender: Fighter,
    settings: Settings,
    pub damage: Damage,
}

impl Duel {
    pub fn new(attacker: Fighter, defender: Fighter, settings: Settings) -> Self {
        Self { damage: Damage::of(&attacker, &defender, &settings), attacker, defender, settings }
    }

    pub fn hit_chance(&self) -> f64 {
        self.attacker.hit_chance(&self.defender).min(1.0)
    }

    /// In seconds, as the clock rounds it.
    pub(crate) fn delay_at(&self, stamina: u32) -> f64 {
        let ticks =
            swing_ticks(stamina, self.attacker.weapon.speed, self.settings.global_attack_speed);
        f64::from(ticks) / f64::from(TICKS_A_SECOND)
    }

    /// After a swing, counted from 0.
    pub(crate) fn delay_after(&self, swing: u32) -> f64 {
        self.delay_at(
            self.attacker.dexterity.saturating_sub(swing.saturating_mul(self.stamina_cost())),
        )
    }

    fn stamina_cost(&self) -> u32 {
        if self.attacker.is_player { self.settings.attack_stamina } else { 0 }
    }

    /// The swings after which stamina no longer changes.
    fn swings_to_tire(&self) -> u32 {
        if self.stamina_cost() == 0 {
            0
        } else {
            self.attacker.dexterity.div_ceil(self.stamina_cost())
        }
    }

    /// The first swing is at once.
    pub fn time_of(&self, swing: u32) -> f64 {
        let waits = swing.saturating_sub(1);
        let tiring = self.swings_to_tire();
        let fresh: f64 = (0..waits.min(tiring)).map(|it| self.delay_after(it)).sum();
        fresh + f64::from(waits.saturating_sub(tiring)) * self.delay_after(tiring)
    }

    /// Each stamina up to `most` at which the swing gets quicker, with the delay from there.
    pub(crate) fn breakpoints(&self, most: u32) -> impl Iterator<Item = (u32, f64)> {
        let is_step =
            |stamina: &u32| *stamina == 0 || self.delay_at(*stamina) < self.delay_at(stamina - 1);
        (0..=most).filter(is_step).map(|stamina| (stamina, self.delay_at(stamina)))
    }

    /// At full stamina.
    pub(crate) fn dps(&self) -> f64 {
        self.dps_with_delay(self.delay_after(0))
    }

    pub(crate) fn dps_with_delay(&self, seconds: f64) -> f64 {
        self.hit_chance() * self.damage.mean / seconds
    }

    /// The swings made before stamina runs out are counted at their own pace. `None` past the budget.
    pub(crate) fn mean_kill(&self, budget: &mut Budget) -> Option<MeanKill> {
        let swings = self.hits_to_kill(budget)? / self.hit_chance();
        let tiring = self.swings_to_tire();
        let tired = self.delay_after(tiring);
        let can_kill_early =
            tiring.saturating_mul(self.damage.range.max) >= self.defender.max_hits();
        let early = self.kill_time(if can_kill_early { tiring as usize } else { 0 }, budget)?;
        let saved = |swing| (1.0 - early.within(swing + 1)) * (tired - self.delay_after(swing));
        let seconds = (swings - 1.0) * tired - (0..tiring).map(saved).sum::<f64>();
        Some(MeanKill { swings, seconds })
    }

    /// A hit is needed for each total of damage at which the defender is ever left alive.
    fn hits_to_kill(&self, budget: &mut Budget) -> Option<f64> {
        let mut ever_at = self.unhurt();
        for taken in 0..ever_at.len() {
            if ever_at[taken] > UNTHINKABLE {
                budget.spend(self.damage.land(ever_at[taken], taken, &mut ever_at))?;
            }
        }
        Some(ever_at.iter().sum())
    }

    /// Followed for at most so many swings. `None` past the budget.
    pub(crate) fn kill_time(&self, swings: usize, budget: &mut Budget) -> Option<KillTime> {
        let hit = self.hit_chance();
        let mut alive = self.unhurt();
        let mut by = Vec::new();
        while by.len() < swings && by.last().is_none_or(|dead| 1.0 - dead > KillTime::NEGLIGIBLE) {
            let mut work = alive.len();
            // From the top down, so that no swing lands twice.
            for taken in (0..alive.len()).rev() {
                let chance = core::mem::take(&mut alive[taken]);
                if chance > UNTHINKABLE {
                    alive[taken] = chance * (1.0 - hit);
                    work += self.damage.land(chance * hit, taken, &mut alive);
                }
            }
            budget.spend(work)?;
            by.push((1.0 - alive.iter().sum::<f64>()).max(0.0));
        }
        Some(KillTime { by, basis: Basis::Exact })
    }

    /// The chance of each total of damage short of death, before the first swing.
    fn unhurt(&self) -> Vec<f64> {
        let mut by_total = vec![0.0; self.defender.max_hits().max(1) as usize];
        by_total[0] = 1.0;
        by_total
    }

    /// The mean, if the attacker's weapon wears.
    pub(crate) fn swings_to_break_weapon(&self) -> Option<f64> {
        let durability @ Durability(hits, maximum) = self.attacker.weapon.durability;
        let needed = f64::from((hits + maximum) * Durability::WEAPON_WEARS_ONE_IN);
        (self.settings.item_wear_enabled && durability.wears()).then(|| needed / self.hit_chance())
    }

    /// The mean, if the defender has a piece there that wears. A mace does less as the rating falls.
    pub fn swings_to_break(&self, zone: Zone) -> Option<f64> {
        let piece = self.defender.pieces[zone as usize].filter(|piece| piece.durability.wears())?;
        let kind = self.attacker.weapon.kind;
        let Durability(hits, maximum) = piece.durability;
        let wear = |left: u32| {
            let durability = Durability(left.saturating_sub(maximum), left.min(maximum));
            match kind {
                Kind::Mace => absorbed_by(Piece { durability, ..piece }.effective_rating())
                    .into_iter()
                    .map(|(absorbed, chance)| (kind.armor_wear(absorbed, || 0), chance))
                    .collect(),
                _ => vec![(0, 0.5), (1, 0.5)],
            }
        };
        let wears_a_swing =
            self.hit_chance() * zone.share() / f64::from(Durability::ARMOR_WEARS_ONE_IN);
        self.settings
            .item_wear_enabled
            .then(|| steps_to_exhaust(hits + maximum, wear) / wears_a_swing)
    }
}

/// The mean number of draws that use up a stock, where a draw may depend on what is left.
fn steps_to_exhaust(stock: u32, draw: impl Fn(u32) -> Vec<(u32, f64)>) -> f64 {
    let mut from = vec![0.0];
    for left in 1..=stock.max(1) {
        let mut steps = 1.0;
        let mut moves = 0.0;
        for (amount, chance) in draw(left).into_iter().filter(|it| it.0 > 0) {
            steps += chance * from[left.saturating_sub(amount) as usize];
            moves += chance;
        }
        from.push(steps / moves);
    }
    from[from.len() - 1]
}
