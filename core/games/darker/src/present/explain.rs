//! The arithmetic of a hit, and the rule behind an impact.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, grouped};
use hitsplat_engine::present::{Explanation, Row, Tone, sentence};

use super::wording::{self, seconds};
use crate::Darker;
use crate::combat::building::{Cause, Verdict};
use crate::combat::damage::{OVERFLOW, Region};
use crate::combat::strength::{LEAST_CHARGE_TICKS, uncapped_by_power};
use crate::event::{Event, Hit, Impact, Source};
use crate::state::Piece;

/// Their parts add up to what the hit adds to the accumulator.
pub fn increment_rows(strength: u8, resistance: u8) -> Vec<Row> {
    let region = Region::of(strength, resistance);
    let part = |label: String| Row::part(label, region.increment(), Tone::Hit);
    match region {
        Region::Shrugged => vec![part(format!("{strength} is not above resistance {resistance}"))],
        Region::Outright => vec![part(format!("{strength} is at least twice {resistance}"))],
        Region::Scaled { steps } => vec![
            Row::new(
                format!("⌊256 × ({strength} − {resistance}) ÷ {resistance}⌋ + 1"),
                grouped(steps),
            ),
            part(format!("{} × {steps} + 1", Region::STEP)),
        ],
    }
}

impl Darker {
    pub(super) fn explanation(&self, event: &Event) -> Option<Explanation> {
        match event {
            Event::Hit(hit) => Some(self.explain_hit(hit)),
            Event::Impact(impact) => Some(self.explain_impact(impact)),
            Event::Fizzled { weapon, victim, ticks_left, .. } => Some(Explanation {
                question: "Why nothing?".into(),
                about: sentence![self.weapon_name(weapon), " → ", self.who(*victim)],
                rows: vec![
                    Row::new("Ticks left to live", grouped(ticks_left)),
                    Row::new("Fewest that do anything", grouped(LEAST_CHARGE_TICKS)),
                ],
                total: None,
            }),
            _ => None,
        }
    }

    fn explain_hit(&self, hit: &Hit) -> Explanation {
        let blow = &hit.blow;
        let origin = match hit.source {
            Source::Weapon | Source::Ram | Source::Collision => "Strength".into(),
            Source::Charge { ticks_left } => {
                format!("Strength: ⌊{} ticks left ÷ 32⌋", grouped(ticks_left))
            }
            Source::Beacon { base, power } => {
                format!("Strength: {base} + ⌊power {} ÷ 64⌋", grouped(power))
            }
            Source::Blast { spread } => {
                format!("Strength: ⌊(⌊2²² ÷ (spread {} + 256)⌋ + 3,073) ÷ 128⌋", grouped(spread))
            }
        };
        let uncapped = match hit.source {
            Source::Beacon { base, power } => uncapped_by_power(base, power),
            _ => blow.strength.into(),
        };
        let mut rows = vec![Row::new(origin, grouped(uncapped))];
        if uncapped > blow.strength.into() {
            rows.push(Row::new("Capped at the greatest strength", grouped(blow.strength)));
        }
        rows.extend(increment_rows(blow.strength, blow.resistance));
        let total = grouped(u32::from(blow.before) + blow.increment);
        let label = format!("Accumulator, fatal from {}", grouped(OVERFLOW));
        rows.push(Row::new(label, format!("{} → {total}", grouped(blow.before))));
        rows.extend(blow.fall_ticks.map(|ticks| Row::new("Falls for at most", seconds(ticks))));
        Explanation {
            question: format!("Why {}?", grouped(blow.increment)),
            about: sentence![self.cause_name(hit), " → ", self.who(hit.victim)],
            rows,
            total: Some(blow.increment.into()),
        }
    }

    fn part_struck(&self, impact: &Impact) -> Option<&str> {
        let Piece::Building(site) = self.world.find(&self.state, impact.building)? else {
            return None;
        };
        Some(self.world.sites[site].kind.part(impact.volume, impact.struck))
    }

    fn explain_impact(&self, impact: &Impact) -> Explanation {
        let armoury = &self.world.armoury;
        let struck = impact.struck;
        let weapon = impact.weapon.as_ref().and_then(|weapon| armoury.find(weapon).ok());
        let cause = weapon.map_or(Cause::CRAFT, |weapon| armoury.weapons[weapon].cause());
        let answer = |yes| if yes { "yes" } else { "no" };
        let mut rows = vec![
            Row::new("It struck", self.part_struck(impact).unwrap_or_default()),
            Row::new("That part", wording::category(struck.category)),
            Row::new("This weapon breaks", wording::breaks(cause.rule, armoury.rules.redux)),
            Row::new("Can be ruined", answer(struck.linked)),
            Row::new("Permitted target", answer(struck.permitted)),
        ];
        rows.extend(impact.gas_ready_in.map(|ticks| Row::new("Gas ready in", seconds(ticks))));
        let outcome = format!(". {}.", capitalised(wording::verdict(impact.verdict).1));
        Explanation {
            question: match impact.verdict {
                Verdict::Destroyed => "Why destroyed?",
                Verdict::Gassed => "Why gassed?",
                _ => "Why nothing?",
            }
            .into(),
            about: sentence![self.impact_cause(impact), " → ", self.who(impact.building), outcome],
            rows,
            total: None,
        }
    }
}
