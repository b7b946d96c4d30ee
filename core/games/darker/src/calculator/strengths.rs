//! What a weapon hits with, for the three whose strength depends on the shot.

use hitsplat_engine::prelude::*;

use super::{Answer, Delivery, ticks};
use crate::catalogue::Action;
use crate::combat::space::CELL;
use crate::combat::strength::{self, Blast};
use crate::editor::MIDDLE;

fn units(cells: f64) -> i32 {
    libm::round(cells * f64::from(CELL)) as i32
}

impl Answer {
    /// As the question has it fired. `None` if that is no hit at all.
    pub fn strength(&self, weapon: usize) -> Option<u8> {
        self.strength_by(weapon, self.delivery(weapon))
    }

    pub fn strength_by(&self, weapon: usize, delivery: Delivery) -> Option<u8> {
        let armoury = &self.armoury;
        let base = armoury.strength(&armoury.weapons[weapon]);
        match delivery {
            Delivery::Plain => Some(base),
            Delivery::Charged { hold, flight } => {
                after_flight(self.lifetime_after_holding(weapon, hold), flight)
            }
            // On an aircraft level with the blast.
            Delivery::Blast { cells } => {
                let victim = MIDDLE.offset(units(cells), 0, 0);
                Blast::ON_AIRCRAFT.spread(MIDDLE, victim).map(strength::of_blast)
            }
            // On the first aircraft of a range.
            Delivery::Powered { field: [east, south], height, output } => {
                let at = MIDDLE.offset(units(east), units(south), height.into());
                Some(strength::of_power(base, strength::power(at, output, 1, &armoury.rules)))
            }
        }
    }

    /// The most that it can be, and how.
    pub fn greatest_strength(&self, weapon: usize) -> (Option<u8>, &'static str) {
        let best = self.best_delivery(weapon);
        let how = match best {
            Delivery::Plain => "",
            Delivery::Charged { .. } => ", full",
            Delivery::Blast { .. } | Delivery::Powered { .. } => ", best",
        };
        (self.strength_by(weapon, best), how)
    }

    pub(crate) fn weapon_label(&self, weapon: usize) -> &str {
        let stats = &self.armoury.weapons[weapon];
        if stats.action == Action::FollowUp { "Dual Launch blast" } else { &stats.name }
    }

    pub(super) fn rank_air_weapons(&self) -> Vec<usize> {
        let is_for_air = |weapon: &usize| !self.armoury.weapons[*weapon].is_for_buildings();
        let mut weapons: Vec<_> = (0..self.armoury.weapons.len()).filter(is_for_air).collect();
        weapons.sort_by_cached_key(|weapon| self.greatest_strength(*weapon).0);
        weapons
    }
}

/// Of a Chargeable that left with this lifetime.
pub(super) fn after_flight(lifetime: u32, seconds: f64) -> Option<u8> {
    strength::of_charge(lifetime as i32 - ticks(seconds) as i32)
}
