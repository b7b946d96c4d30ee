//! The same hit again and again, and where the count of them changes.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, decimal, grouped};

use super::{Answer, MAX_TENTHS, tenths, ticks};
use crate::catalogue::AircraftType;
use crate::combat::clock::ticks_in;
use crate::combat::damage::{OVERFLOW, Region, hits_to_kill, recovery};

/// How many hits are followed when no number of them kills.
const FUTILE_HITS: u32 = 6;

/// Hits of one strength on one aircraft, evenly spaced.
#[derive(Clone, Copy)]
pub struct Identical<'a> {
    pub aircraft: &'a AircraftType,
    pub strength: u8,
    pub gap_ticks: u32,
}

impl<'a> Identical<'a> {
    pub fn spaced(aircraft: &'a AircraftType, strength: u8, seconds: f64) -> Self {
        Self { aircraft, strength, gap_ticks: ticks(seconds) }
    }

    pub fn increment(self) -> u32 {
        Region::of(self.strength, self.aircraft.resistance).increment()
    }

    pub fn drained(self) -> u32 {
        recovery(self.gap_ticks, self.aircraft.recovery_shift)
    }

    pub fn hits(self) -> Option<u32> {
        hits_to_kill(self.increment(), self.drained())
    }

    /// With no recovery. Hits that are shrugged off would take 65,536, and count as never.
    pub fn quick_hits(self) -> Option<u32> {
        Self { gap_ticks: 0, ..self }.hits().filter(|hits| *hits < OVERFLOW)
    }

    /// The least strength at which such hits pass a test.
    pub(super) fn least_strength(self, test: &dyn Fn(Self) -> bool) -> Option<u8> {
        (0..=u8::MAX).find(|&strength| test(Self { strength, ..self }))
    }

    /// The widest spacing, in seconds, at which they kill in no more hits than now, if there is an end to that.
    pub(super) fn widest_spacing(self) -> Option<f64> {
        let now = self.hits()?;
        let spaced = |tenths| Self { gap_ticks: ticks_in(tenths), ..self };
        let tenths =
            (1..=MAX_TENTHS).find(|&tenths| spaced(tenths).hits().is_none_or(|hits| hits > now))?;
        Some(f64::from(tenths - 1) / 10.0)
    }

    /// The least spacing, in seconds, at which they never kill.
    pub(super) fn futile_spacing(self) -> Option<f64> {
        let spaced = |tenths| Self { gap_ticks: ticks_in(tenths), ..self };
        let tenths = (1..=MAX_TENTHS).find(|&tenths| spaced(tenths).hits().is_none())?;
        Some(f64::from(tenths) / 10.0)
    }
}

impl Answer {
    /// `None` if the weapon does not count as a hit at all.
    pub fn identical(&self) -> Option<Identical<'_>> {
        Some(self.with(self.strength(self.weapon)?, self.question.spacing))
    }

    pub fn with(&self, strength: u8, spacing: f64) -> Identical<'_> {
        Identical::spaced(&self.aircraft, strength, spacing)
    }

    pub(super) fn identical_shots(&self) -> Vec<(u32, usize)> {
        let hits = self.identical().and_then(Identical::hits).unwrap_or(FUTILE_HITS);
        (0..hits).map(|hit| (hit.wrapping_mul(ticks(self.question.spacing)), self.weapon)).collect()
    }

    pub(super) fn identical_verdict(&self) -> (String, String) {
        let weapon = self.weapon_label(self.weapon);
        let aircraft = &self.aircraft.name;
        let never = |reason: String| {
            ("Never".into(), format!("does the {weapon} destroy the {aircraft}: {reason}"))
        };
        let Some(identical) = self.identical() else {
            return never("it does not count as a hit".into());
        };
        match identical.hits() {
            Some(1) => ("1 hit".into(), format!("from the {weapon} destroys the {aircraft}")),
            Some(hits) => {
                let seconds = decimal(
                    f64::from(hits - 1) * f64::from(tenths(self.question.spacing)) / 10.0,
                    1,
                );
                (
                    counted(hits, "hit", "hits"),
                    format!("from the {weapon} destroy the {aircraft} in {seconds} s"),
                )
            }
            None => {
                let [added, drained] = [identical.increment(), identical.drained()].map(grouped);
                never(format!("a hit adds {added}, and {drained} drains before the next"))
            }
        }
    }
}
