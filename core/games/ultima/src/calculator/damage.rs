//! The damage of one hit, with every roll weighed.

use hitsplat_engine::prelude::*;

use crate::catalogue::Settings;
use crate::combat::{Fighter, Rolls, Span, Zone};

#[derive(Clone, Copy)]
pub struct OnZone {
    pub range: Span,
    pub mean: f64,
}

pub struct Damage {
    /// Wherever the hit lands.
    pub range: Span,
    pub mean: f64,
    pub by_zone: [OnZone; 6],
    /// Of each amount in the range.
    chances: Vec<f64>,
    /// How many rolls were weighed.
    pub(super) work: usize,
}

impl Damage {
    pub fn of(attacker: &Fighter, defender: &Fighter, settings: &Settings) -> Self {
        let blows = before_armor(attacker, defender, settings);
        let amounts = blows.iter().map(|blow| blow.0);
        let weakest = amounts.clone().min().unwrap_or(1);
        let strongest = amounts.max().unwrap_or(1);
        let mut chances = vec![0.0; strongest as usize + 1];
        let mut work = chances.len();
        let by_zone = Zone::ALL.map(|zone| {
            let absorbed = absorbed_on(zone, defender, settings);
            let mut mean = 0.0;
            for &(blow, blow_chance) in &blows {
                for &(stopped, stopped_chance) in &absorbed {
                    let amount = after_armor(blow, stopped);
                    let chance = blow_chance * stopped_chance;
                    mean += f64::from(amount) * chance;
                    chances[amount as usize] += chance * zone.share();
                }
            }
            work += blows.len() * absorbed.len();
            let min = after_armor(weakest, absorbed[absorbed.len() - 1].0);
            let max = after_armor(strongest, absorbed[0].0);
            OnZone { range: Span { min, max }, mean }
        });
        let min = by_zone.iter().map(|zone| zone.range.min).min().unwrap_or(1);
        let max = by_zone.iter().map(|zone| zone.range.max).max().unwrap_or(1);
        Self {
            range: Span { min, max },
            mean: Zone::ALL.iter().zip(&by_zone).map(|(zone, on)| zone.share() * on.mean).sum(),
            by_zone,
            chances: chances[min as usize..=max as usize].into(),
            work,
        }
    }

    /// Each amount that can come up, with its chance.
    pub(crate) fn outcomes(&self) -> Vec<(u32, f64)> {
        (self.range.min..).zip(self.chances.iter().copied()).filter(|it| it.1 > 0.0).collect()
    }

    /// Lands a hit, with this chance, on a defender who has `taken` so much: adds the chance of each
    /// new total that is short of death. Returns how many those were.
    pub(super) fn land(&self, chance: f64, taken: usize, by_total: &mut [f64]) -> usize {
        let totals = by_total.get_mut(taken + self.range.min as usize..).unwrap_or_default();
        for (total, amount_chance) in totals.iter_mut().zip(&self.chances) {
            *total += chance * amount_chance;
        }
        totals.len().min(self.chances.len())
    }
}

fn after_armor(blow: u32, stopped: u32) -> u32 {
    blow.saturating_sub(stopped).max(1)
}

fn evenly(Span { min, max }: Span) -> impl Iterator<Item = (u32, f64)> {
    (min..=max).map(move |amount| (amount, 1.0 / f64::from(max - min + 1)))
}

fn before_armor(attacker: &Fighter, defender: &Fighter, settings: &Settings) -> Vec<(u32, f64)> {
    let parry = defender.share_parried();
    let mut blows = Vec::new();
    for (base, chance) in evenly(attacker.weapon.damage) {
        for (parried, odds) in [(true, parry), (false, 1.0 - parry)] {
            let rolls = Rolls { base, parried, ..Rolls::default() };
            let blow = attacker.blow(defender, rolls, None, settings);
            blows.extend((odds > 0.0).then_some((blow.damage, chance * odds)));
        }
    }
    blows
}

/// From the least to the most.
fn absorbed_on(zone: Zone, defender: &Fighter, settings: &Settings) -> Vec<(u32, f64)> {
    match defender.is_player {
        _ if settings.resistances => vec![(0, 1.0)],
        true => absorbed_by(defender.rating(zone)),
        false => evenly(defender.absorbs(zone)).collect(),
    }
}

/// A draw from half a player's rating up to the rating, with the fraction dropped.
pub(super) fn absorbed_by(rating: u32) -> Vec<(u32, f64)> {
    let half = f64::from(rating) / 2.0;
    let chance = |amount: u32| (f64::from(amount + 1) - half).min(1.0) / half;
    match rating {
        0 => vec![(0, 1.0)],
        _ => (rating / 2..rating).map(|amount| (amount, chance(amount))).collect(),
    }
}
