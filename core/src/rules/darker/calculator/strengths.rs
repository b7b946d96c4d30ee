//! What a weapon hits with, for the three whose strength depends on the shot.

use super::{Answer, ticks};
use crate::prelude::*;
use crate::rules::darker::catalogue::Action;
use crate::rules::darker::combat::space::CELL;
use crate::rules::darker::combat::strength::{self, Blast};
use crate::rules::darker::editor::MIDDLE;

fn units(cells: f64) -> i32 {
    libm::round(cells * f64::from(CELL)) as i32
}

impl Answer {
    /// As the question has it fired. `None` if that is no hit at all.
    pub fn strength(&self, weapon: usize) -> Option<u8> {
        let (question, stats) = (&self.question, &self.armoury.weapons[weapon]);
        match stats.action {
            Action::Charge => self.charged(weapon, question.hold, question.flight),
            Action::FollowUp => self.blasted(question.blast),
            _ if stats.beacon_powered => Some(self.powered(weapon, question.field)),
            _ => Some(self.armoury.strength(stats)),
        }
    }

    /// The most that it can be, and how.
    pub fn greatest_strength(&self, weapon: usize) -> (Option<u8>, &'static str) {
        const LONG_ENOUGH: f64 = 10.0;
        let stats = &self.armoury.weapons[weapon];
        match stats.action {
            Action::Charge => (self.charged(weapon, LONG_ENOUGH, 0.0), ", full"),
            Action::FollowUp => (self.blasted(0.0), ", best"),
            _ if stats.beacon_powered => (
                Some(strength::of_power(self.armoury.strength(stats), strength::MAX_POWER)),
                ", best",
            ),
            _ => (self.strength(weapon), ""),
        }
    }

    pub fn weapon_label(&self, weapon: usize) -> &str {
        let stats = &self.armoury.weapons[weapon];
        if stats.action == Action::FollowUp { "Dual Launch blast" } else { &stats.name }
    }

    pub fn charged(&self, weapon: usize, hold: f64, flight: f64) -> Option<u8> {
        strength::of_charge(self.lifetime_after_holding(weapon, hold) as i32 - ticks(flight) as i32)
    }

    /// On the first aircraft of a range.
    pub fn powered(&self, weapon: usize, [east, south]: [f64; 2]) -> u8 {
        let (armoury, question) = (&self.armoury, &self.question);
        let at = MIDDLE.offset(units(east), units(south), question.height.into());
        let power = strength::power(at, question.output, 1, &armoury.rules);
        strength::of_power(armoury.strength(&armoury.weapons[weapon]), power)
    }

    /// On an aircraft level with the blast.
    pub fn blasted(&self, cells: f64) -> Option<u8> {
        Blast::ON_AIRCRAFT.spread(MIDDLE, MIDDLE.offset(units(cells), 0, 0)).map(strength::of_blast)
    }

    /// The weapons that are meant for aircraft, from the weakest to the strongest.
    pub fn air_weapons(&self) -> Vec<usize> {
        let is_for_air = |weapon: &usize| !self.armoury.weapons[*weapon].is_for_buildings();
        let mut weapons: Vec<_> = (0..self.armoury.weapons.len()).filter(is_for_air).collect();
        weapons.sort_by_cached_key(|weapon| self.greatest_strength(*weapon).0);
        weapons
    }
}
