//! From a figure in a chart or a table back to the question that gives it.

use hitsplat_engine::prelude::*;

use super::strengths::after_flight;
use super::{Answer, Identical, MAX_HEIGHT, Question, tenths};
use crate::catalogue::{Action, AircraftType};

/// A full charge takes 2 seconds, or longer if the reserve runs low, and lasts 8.2.
const FULL_HOLD_TENTHS: u32 = 20;
const LONGEST_HOLD_TENTHS: u32 = 100;
const LONGEST_FLIGHT_TENTHS: u32 = 82;
/// Distances go in twentieths of a cell, as their controls do.
const STEPS_A_CELL: f64 = 20.0;
const BLAST_STEPS: u32 = 100;
const FIELD_STEPS: u32 = 89;

/// The part of a question on which a weapon's strength depends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    Plain,
    Charged { hold: f64, flight: f64 },
    Blast { cells: f64 },
    Powered { field: [f64; 2], height: u16, output: u8 },
}

impl Question {
    pub fn deliver(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Plain => {}
            Delivery::Charged { hold, flight } => {
                self.hold = hold;
                self.flight = flight;
            }
            Delivery::Blast { cells } => self.blast = cells,
            Delivery::Powered { field, height, output } => {
                self.field = field;
                self.height = height;
                self.output = output;
            }
        }
    }
}

fn seconds(tenths: u32) -> f64 {
    f64::from(tenths) / 10.0
}

fn cells(steps: u32) -> f64 {
    f64::from(steps) / STEPS_A_CELL
}

impl Answer {
    /// As the question has it.
    pub fn delivery(&self, weapon: usize) -> Delivery {
        let Question { hold, flight, blast, field, height, output, .. } = self.question;
        let stats = &self.armoury.weapons[weapon];
        match stats.action {
            Action::Charge => Delivery::Charged { hold, flight },
            Action::FollowUp => Delivery::Blast { cells: blast },
            _ if stats.beacon_powered => Delivery::Powered { field, height, output },
            _ => Delivery::Plain,
        }
    }

    pub(super) fn best_delivery(&self, weapon: usize) -> Delivery {
        match self.delivery(weapon) {
            Delivery::Plain => Delivery::Plain,
            Delivery::Charged { .. } => {
                let [short, long] = [FULL_HOLD_TENTHS, LONGEST_HOLD_TENTHS]
                    .map(|hold| Delivery::Charged { hold: seconds(hold), flight: 0.0 });
                let is_enough = self.strength_by(weapon, short) >= self.strength_by(weapon, long);
                if is_enough { short } else { long }
            }
            Delivery::Blast { .. } => Delivery::Blast { cells: 0.0 },
            Delivery::Powered { .. } => self.level_with_the_lamp([0.0, 0.0]),
        }
    }

    fn level_with_the_lamp(&self, field: [f64; 2]) -> Delivery {
        let lamp = self.armoury.rules.lamp_height as u16;
        Delivery::Powered { field, height: lamp.min(MAX_HEIGHT), output: u8::MAX }
    }

    /// Each strength that the question's weapon can have, and the way to it that changes least.
    pub fn deliveries(&self) -> BTreeMap<u8, Delivery> {
        let present = self.delivery(self.weapon);
        let mut found = BTreeMap::new();
        let mut offer = |strength: Option<u8>, delivery| {
            if let Some(strength) = strength {
                found.entry(strength).or_insert(delivery);
            }
        };
        let mut consider = |delivery| offer(self.strength_by(self.weapon, delivery), delivery);
        consider(present);
        match present {
            Delivery::Plain => {}
            Delivery::Charged { flight, .. } => {
                let holds = (0..=LONGEST_HOLD_TENTHS).map(seconds);
                let lifetimes: Vec<_> = holds
                    .map(|hold| (hold, self.lifetime_after_holding(self.weapon, hold)))
                    .collect();
                let mut flights: Vec<_> = (0..=LONGEST_FLIGHT_TENTHS).collect();
                tiny_sort::stable::sort_by_key(&mut flights, |it| it.abs_diff(tenths(flight)));
                for flight in flights.into_iter().map(seconds) {
                    for &(hold, lifetime) in &lifetimes {
                        offer(after_flight(lifetime, flight), Delivery::Charged { hold, flight });
                    }
                }
            }
            Delivery::Blast { .. } => {
                (0..=BLAST_STEPS)
                    .for_each(|steps| consider(Delivery::Blast { cells: cells(steps) }));
            }
            Delivery::Powered { height, output, .. } => {
                let row = |south| (south..=FIELD_STEPS).map(move |east| [east, south].map(cells));
                let fields = || (0..=FIELD_STEPS).flat_map(row);
                fields().for_each(|field| consider(Delivery::Powered { field, height, output }));
                fields().for_each(|field| consider(self.level_with_the_lamp(field)));
                let field = [cells(FIELD_STEPS); 2];
                (0..output)
                    .for_each(|output| consider(Delivery::Powered { field, height, output }));
            }
        }
        found
    }

    /// The question whose answer is a weapon's quick hits on an aircraft, at its greatest strength.
    pub fn at_its_best(&self, weapon: usize, aircraft: &AircraftType) -> Question {
        let mut question = self.question.clone();
        question.weapon = self.armoury.weapons[weapon].id.to_string();
        question.aircraft = aircraft.id.to_string();
        question.deliver(self.best_delivery(weapon));
        if let (Some(strength), _) = self.greatest_strength(weapon) {
            let spaced = |spacing| Identical::spaced(aircraft, strength, spacing);
            let quick_hits = spaced(0.0).quick_hits();
            // The spacing stays if it can. A tenth of a second drains a hit that is shrugged off.
            let mut spacings = [question.spacing, 0.0, 0.1].into_iter();
            question.spacing = spacings.find(|&it| spaced(it).hits() == quick_hits).unwrap_or(0.0);
        }
        question
    }
}
