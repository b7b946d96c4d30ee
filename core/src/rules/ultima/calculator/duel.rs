//! One fighter swinging at another who stands and takes it. Wear, gains and regeneration are held
//! still, and no special move is made.

use crate::prelude::*;
use crate::rules::ultima::TICKS_A_SECOND;
use crate::rules::ultima::catalogue::Settings;
use crate::rules::ultima::combat::{Durability, Fighter, Kind, Piece, Rolls, Zone, swing_ticks};
use crate::spread::{Basis, KillTime, Spread};

/// Past this many swings × hits × amounts of damage, a kill's distribution is left out.
pub const MOST_WORK: f64 = 3e7;
const MOST_SWINGS: usize = 20_000;

pub struct Duel {
    pub attacker: Fighter,
    pub defender: Fighter,
    settings: Settings,
    /// The damage of a hit on each zone.
    pub by_zone: [Spread<u32>; 6],
    /// The damage of a hit, wherever it lands.
    pub damage: Spread<u32>,
}

impl Duel {
    pub fn new(attacker: Fighter, defender: Fighter, settings: Settings) -> Self {
        let by_zone = Zone::ALL.map(|zone| damage_on(zone, &attacker, &defender, &settings));
        let weighted = Zone::ALL.iter().zip(&by_zone).flat_map(|(zone, damage)| {
            damage.outcomes().iter().map(|&(amount, chance)| (amount, chance * zone.share()))
        });
        Self { attacker, defender, settings, damage: weighted.collect(), by_zone }
    }

    pub fn hit_chance(&self) -> f64 {
        self.attacker.hit_chance(&self.defender).min(1.0)
    }

    /// In seconds, as the clock rounds it.
    pub fn delay_at(&self, stamina: u32) -> f64 {
        let ticks =
            swing_ticks(stamina, self.attacker.weapon.speed, self.settings.global_attack_speed);
        f64::from(ticks) / f64::from(TICKS_A_SECOND)
    }

    /// After a swing, counted from 0.
    pub fn delay_after(&self, swing: u32) -> f64 {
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
        let (waits, tiring) = (swing.saturating_sub(1), self.swings_to_tire());
        let fresh: f64 = (0..waits.min(tiring)).map(|it| self.delay_after(it)).sum();
        fresh + f64::from(waits.saturating_sub(tiring)) * self.delay_after(tiring)
    }

    /// Each stamina up to `most` at which the swing gets quicker, with the delay from there.
    pub fn breakpoints(&self, most: u32) -> impl Iterator<Item = (u32, f64)> {
        let is_step =
            |stamina: &u32| *stamina == 0 || self.delay_at(*stamina) < self.delay_at(stamina - 1);
        (0..=most).filter(is_step).map(|stamina| (stamina, self.delay_at(stamina)))
    }

    /// At full stamina.
    pub fn dps(&self) -> f64 {
        self.dps_with_delay(self.delay_after(0))
    }

    pub fn dps_with_delay(&self, seconds: f64) -> f64 {
        self.hit_chance() * self.damage.mean() / seconds
    }

    pub fn swings_to_kill(&self) -> f64 {
        steps_to_exhaust(self.defender.max_hits(), |_| &self.damage) / self.hit_chance()
    }

    /// The mean, with the swings made before stamina runs out counted at their own pace.
    pub fn seconds_to_kill(&self) -> f64 {
        let (tiring, tired) = (self.swings_to_tire(), self.delay_after(self.swings_to_tire()));
        let early = self.kill_time_within(tiring as usize);
        let saved = |swing| (1.0 - early.within(swing + 1)) * (tired - self.delay_after(swing));
        (self.swings_to_kill() - 1.0) * tired - (0..tiring).map(saved).sum::<f64>()
    }

    /// `None` past [`MOST_WORK`].
    pub fn kill_time(&self) -> Option<KillTime> {
        let (swings, amounts) = (self.swings_to_kill(), self.damage.outcomes().len() as f64);
        let is_quick = swings * f64::from(self.defender.max_hits()) * amounts <= MOST_WORK;
        (is_quick && swings * 4.0 < MOST_SWINGS as f64).then(|| self.kill_time_within(MOST_SWINGS))
    }

    fn kill_time_within(&self, swings: usize) -> KillTime {
        // The chance of being alive with each amount of damage taken.
        let mut alive = vec![0.0; self.defender.max_hits().max(1) as usize];
        alive[0] = 1.0;
        let (hit, mut by) = (self.hit_chance(), Vec::new());
        while by.len() < swings && by.last().is_none_or(|dead| 1.0 - dead > KillTime::NEGLIGIBLE) {
            let before = alive.clone();
            alive.iter_mut().for_each(|chance| *chance *= 1.0 - hit);
            for &(amount, chance) in self.damage.outcomes() {
                for (after, before) in alive.iter_mut().skip(amount as usize).zip(&before) {
                    *after += before * hit * chance;
                }
            }
            by.push((1.0 - alive.iter().sum::<f64>()).max(0.0));
        }
        KillTime { by, basis: Basis::Exact }
    }

    /// The mean, if the attacker's weapon wears.
    pub fn swings_to_break_weapon(&self) -> Option<f64> {
        let durability @ Durability(hits, maximum) = self.attacker.weapon.durability;
        let needed = f64::from((hits + maximum) * Durability::WEAPON_WEARS_ONE_IN);
        (self.settings.item_wear_enabled && durability.wears()).then(|| needed / self.hit_chance())
    }

    /// The mean, if the defender has a piece there that wears. A mace does less as the rating falls.
    pub fn swings_to_break(&self, zone: Zone) -> Option<f64> {
        let piece = self.defender.pieces[zone as usize].filter(|piece| piece.durability.wears())?;
        let (kind, Durability(hits, maximum)) = (self.attacker.weapon.kind, piece.durability);
        let wear = |left: u32| -> Spread<u32> {
            let durability = Durability(left.saturating_sub(maximum), left.min(maximum));
            match kind {
                Kind::Mace => absorbed_by(Piece { durability, ..piece }.effective_rating())
                    .map(|it| kind.armor_wear(it, || 0)),
                _ => Spread::from_iter([(0, 0.5), (1, 0.5)]),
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
fn steps_to_exhaust<S: core::borrow::Borrow<Spread<u32>>>(
    stock: u32,
    draw: impl Fn(u32) -> S,
) -> f64 {
    let mut from = vec![0.0];
    for left in 1..=stock.max(1) {
        let (mut steps, mut moves) = (1.0, 0.0);
        for &(amount, chance) in draw(left).borrow().outcomes().iter().filter(|it| it.0 > 0) {
            steps += chance * from[left.saturating_sub(amount) as usize];
            moves += chance;
        }
        from.push(steps / moves);
    }
    from[from.len() - 1]
}

/// A draw from half a player's rating up to the rating, with the fraction dropped.
fn absorbed_by(rating: u32) -> Spread<u32> {
    let half = f64::from(rating) / 2.0;
    let chance = |amount: u32| (f64::from(amount + 1) - half).min(1.0) / half;
    match rating {
        0 => Spread::certain(0),
        _ => (rating / 2..rating).map(|amount| (amount, chance(amount))).collect(),
    }
}

fn damage_on(
    zone: Zone,
    attacker: &Fighter,
    defender: &Fighter,
    settings: &Settings,
) -> Spread<u32> {
    let evenly =
        |min: u32, max: u32| (min..=max).map(move |it| (it, 1.0 / f64::from(max - min + 1)));
    let absorbs = defender.absorbs(zone);
    let absorbed = match defender.is_player {
        _ if settings.resistances => Spread::certain(0),
        true => absorbed_by(defender.rating(zone)),
        false => evenly(absorbs.min, absorbs.max).collect(),
    };
    let parry = defender.share_parried();
    let mut before_armor = Spread::default();
    for (base, chance) in evenly(attacker.weapon.damage.min, attacker.weapon.damage.max) {
        for (parried, odds) in [(true, parry), (false, 1.0 - parry)] {
            let blow =
                attacker.blow(defender, Rolls { base, parried, zone, absorbed: 0 }, None, settings);
            before_armor.add(blow.damage, chance * odds);
        }
    }
    let pairs = before_armor.outcomes().iter().flat_map(|&(damage, chance)| {
        let left = move |&(absorbed, odds): &(u32, f64)| {
            (damage.saturating_sub(absorbed).max(1), chance * odds)
        };
        absorbed.outcomes().iter().map(left)
    });
    pairs.collect()
}
