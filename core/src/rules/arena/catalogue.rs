//! The game's figures, and the arithmetic that the fight and the calculator share.

use super::cell::Cell;
use super::event::Reason;
use super::tables::{RULES, TYPES};
use crate::prelude::*;
use crate::problem::{Within, ensure};
use crate::values::Inputs;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Role {
    #[default]
    Core,
    Worker,
    Vanguard,
    Ranger,
}

impl Role {
    pub const UNITS: [Self; 3] = [Self::Worker, Self::Vanguard, Self::Ranger];

    /// The id of the game's own type for this role.
    pub fn id(self) -> &'static str {
        ["CORE", "WORKER", "VANGUARD", "RANGER"][self as usize]
    }
}

/// A kind of Core or Unit. A figure that its role has no use for is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Type {
    #[serde(skip)]
    pub id: Rc<str>,
    pub name: Rc<str>,
    pub role: Role,
    pub hp: u32,
    pub shield: u32,
    pub beacon_shield: u32,
    pub migration_ticks: u32,
    pub price: u32,
    pub harvest: u32,
    pub beacon_harvest: u32,
    pub damage: u32,
    pub min_range: u32,
    pub max_range: u32,
}

impl Type {
    pub fn read(inputs: &Inputs, id: &str) -> Result<Self> {
        let kind = Self { id: id.into(), ..inputs.item(&TYPES, id)? };
        let name = &kind.name;
        ensure!(kind.min_range <= kind.max_range, "", "{name} has a min range above its max.");
        Ok(kind)
    }

    pub fn all(inputs: &Inputs) -> Result<Vec<Self>> {
        let read = |id| Self::read(inputs, id).within(format_args!("{}.{id}", TYPES.name));
        inputs.scenario.item_ids(&TYPES).map(read).collect()
    }

    pub fn shield_cap(&self, has_beacon: bool) -> u32 {
        if has_beacon { self.beacon_shield.max(self.shield) } else { self.shield }
    }

    /// Whether its attack from one cell lands on another.
    pub fn reaches(&self, from: Cell, to: Cell, is_passable: &dyn Fn(Cell) -> bool) -> bool {
        let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let length = dx.max(dy);
        match self.role {
            Role::Core | Role::Worker => false,
            Role::Vanguard => from.distance(to) == 1,
            Role::Ranger => {
                let (x, y) = (to.x.cmp(&from.x) as i64, to.y.cmp(&from.y) as i64);
                (dx == 0 || dy == 0 || dx == dy)
                    && (self.min_range.into()..=self.max_range.into()).contains(&length)
                    && (1..length as i64)
                        .all(|n| is_passable(Cell::new(from.x + n * x, from.y + n * y)))
            }
        }
    }

    /// The cells that it can hit from one, which are also those from which it can hit that one.
    pub fn reach(&self, from: Cell, is_passable: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
        let near = from.rays(self.max_range.max(1));
        near.filter(|&to| is_passable(to) && self.reaches(from, to, is_passable)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Rules {
    pub least_capacity: u32,
    pub capacity_per_unit: u32,
    pub prices_rise_from: u32,
    pub prices_rise_every: u32,
    pub prices_rise_percent: u32,
    pub heal_cost: u32,
    pub repair_cost: u32,
    pub repair_shield: u32,
    pub regrow_every: u32,
    pub respawn_resources: u32,
    pub respawn_min_distance: u32,
    pub respawn_max_distance: u32,
}

/// Points of HP or shield bought with resources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Purchase {
    pub amount: u32,
    pub cost: u32,
}

impl Rules {
    pub fn read(inputs: &Inputs) -> Result<Self> {
        let rules: Self = inputs.item(&RULES, "")?;
        ensure!(
            rules.respawn_min_distance <= rules.respawn_max_distance,
            "tweaks.rules.respawn_min_distance",
            "The nearest respawn may not be further off than the furthest."
        );
        Ok(rules)
    }

    pub fn capacity(&self, population: u32) -> u32 {
        self.least_capacity.max(self.capacity_per_unit.saturating_mul(population))
    }

    pub fn price_rises(&self, population: u32) -> u32 {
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
                (*digit, carry) = (carry % 100, carry / 100);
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

    pub fn heal(&self, missing_hp: u32, stock: u32) -> Result<Purchase, Reason> {
        match missing_hp.min(stock / self.heal_cost) {
            _ if missing_hp == 0 => Err(Reason::HpFull),
            0 => Err(Reason::InsufficientResources),
            amount => Ok(Purchase { amount, cost: amount * self.heal_cost }),
        }
    }

    pub fn repair(&self, missing_shield: u32, stock: u32) -> Result<Purchase, Reason> {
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
