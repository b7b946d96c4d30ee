//! The arithmetic that the fight and the calculator share: prices, healing, damage and capture.

use hitsplat_engine::prelude::*;

use super::catalogue::Rules;
use super::event::Reason;

/// Points of HP or shield bought with resources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purchase {
    pub amount: u32,
    pub cost: u32,
}

impl Rules {
    pub(crate) fn capacity(&self, population: u32) -> u32 {
        self.least_capacity.max(self.capacity_per_unit.saturating_mul(population))
    }

    pub(crate) fn price_rises(&self, population: u32) -> u32 {
        let excess = population.checked_sub(self.prices_rise_from);
        excess.map_or(0, |excess| excess / self.prices_rise_every + 1)
    }

    /// `base × 1.3^k`, kept exact and rounded once, halves up. It saturates.
    pub fn price(&self, base: u32, population: u32) -> u64 {
        let rises = self.price_rises(population) as usize;
        if rises == 0 {
            return base.into();
        }
        // The product outgrows any integer, so it is held in base 100, lowest digit first.
        // Each rise then adds one digit of fraction.
        let mut digits = vec![1];
        let factors = core::iter::repeat_n(100 + self.prices_rise_percent, rises);
        for factor in factors.chain([base]) {
            let mut carry = 0;
            for digit in &mut digits {
                carry += *digit * factor;
                *digit = carry % 100;
                carry /= 100;
            }
            while carry > 0 {
                digits.push(carry % 100);
                carry /= 100;
            }
        }
        let shift_in =
            |sum: u64, &digit: &u32| sum.saturating_mul(100).saturating_add(digit.into());
        let whole = digits[rises..].iter().rev().fold(0, shift_in);
        whole.saturating_add((digits[rises - 1] >= 50).into())
    }

    pub(crate) fn heal(&self, missing_hp: u32, stock: u32) -> Result<Purchase, Reason> {
        match missing_hp.min(stock / self.heal_cost) {
            _ if missing_hp == 0 => Err(Reason::HpFull),
            0 => Err(Reason::InsufficientResources),
            amount => Ok(Purchase { amount, cost: amount * self.heal_cost }),
        }
    }

    pub(crate) fn repair(&self, missing_shield: u32, stock: u32) -> Result<Purchase, Reason> {
        match missing_shield.min(self.repair_shield) {
            0 => Err(Reason::ShieldFull),
            _ if stock < self.repair_cost => Err(Reason::InsufficientResources),
            amount => Ok(Purchase { amount, cost: self.repair_cost }),
        }
    }
}

/// What damage takes from the shield, and then from HP.
pub fn absorb(damage: u32, shield: u32, hp: u32) -> (u32, u32) {
    let from_shield = damage.min(shield);
    (from_shield, hp.min(damage - from_shield))
}

/// Of each player's damage, in UUID order, the place of the highest. A tie goes to the first.
pub fn top_dealer(damage: impl Iterator<Item = u32>) -> Option<usize> {
    let dealers = damage.enumerate().filter(|&(_, damage)| damage > 0);
    dealers.min_by_key(|&(_, damage)| core::cmp::Reverse(damage)).map(|(place, _)| place)
}

/// A fallen Core's inventory, as the surviving winner takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Capture {
    pub amount: u32,
    pub available: u32,
    pub destroyed: u32,
    pub capacity: u32,
    /// The winner's stock beforehand.
    #[serde(skip)]
    pub stock: u32,
}

impl Capture {
    pub fn of(available: u32, stock: u32, capacity: u32) -> Self {
        let amount = available.min(capacity.saturating_sub(stock));
        Self { amount, available, destroyed: available - amount, capacity, stock }
    }
}
