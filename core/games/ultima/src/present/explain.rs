//! Every roll behind a number, from the base damage to the piece that took it.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{decimal, grouped, percent, signed};
use hitsplat_engine::present::{Explanation, Row, Tone, sentence};

use super::wording;
use crate::Ultima;
use crate::combat::{Boost, Move, RESISTANCE_CAP};
use crate::event::{Attempt, Event, Hit};

impl Ultima {
    pub(super) fn explain_event(&self, event: &Event) -> Option<Explanation> {
        let (attacker, victim, total, rows) = match *event {
            Event::Miss(attempt) => {
                (attempt.attacker, attempt.victim, 0, roll_to_hit(attempt).into())
            }
            Event::Hit(hit) => {
                let rows = hit.attempt.into_iter().flat_map(roll_to_hit).chain(self.stages(&hit));
                (hit.attacker, hit.victim, hit.blow.damage, rows.collect())
            }
            Event::Wound { attacker, victim, cause, damage, .. } => {
                let label = match cause {
                    Move::BleedAttack => {
                        "Bleeding: n to 2n as n falls from 5, doubled on a creature"
                    }
                    _ => {
                        "Concussion: 10 + a quarter of the gap between hits and mana, capped at 30"
                    }
                };
                (attacker, victim, damage, vec![Row::part(label, damage, Tone::Effect)])
            }
            _ => return None,
        };
        Some(Explanation {
            question: if total == 0 {
                "Why a miss?".into()
            } else {
                format!("Why {}?", grouped(total))
            },
            about: sentence![self.who(attacker), " → ", self.who(victim)],
            rows,
            total: Some(total.into()),
        })
    }

    /// A row for the base, and one for each stage that changed the damage.
    fn stages(&self, Hit { blow, rating, parry_chance, victim, .. }: &Hit) -> Vec<Row> {
        let Boost { tactics, bonus, raised, condition, boosted } = blow.boost;
        let zone = blow.rolls.zone.slot().name();
        let parry = wording::parry_chance(*parry_chance);
        let is_creature = self.world.unit(*victim).creature.is_some();
        let [tactics, bonus] = [tactics - 50.0, bonus * 100.0].map(|it| decimal(it, 1));
        let armour = match blow.resistance {
            Some(RESISTANCE_CAP) if !is_creature => {
                format!("Physical resistance, at its cap of {RESISTANCE_CAP}%")
            }
            Some(resistance) => format!("Physical resistance, {resistance}%"),
            None if is_creature => {
                format!("The {zone}’s share of its armour, {rating}")
            }
            None => format!("Armour on the {zone}, rating {rating}"),
        };
        let special = blow.special.map(|it| format!("{}% for {}", it.percent(), it.name()));
        let left = blow.empowered - blow.blocked;
        let stages = [
            ("At least 1".into(), blow.rolls.base.max(1), Tone::Hit),
            (
                format!("Tactics {}%, then other bonuses {}%", plus(tactics), plus(bonus)),
                raised,
                Tone::Hit,
            ),
            (format!("The weapon’s condition, {condition}%"), boosted, Tone::Muted),
            ("Halved: only a player on a creature does it all".into(), blow.halved, Tone::Muted),
            (
                format!(
                    "÷ the NPC damage rate, {}",
                    decimal(self.world.settings.npc_damage_rate, 3)
                ),
                blow.rated,
                Tone::Muted,
            ),
            ("At least 1".into(), blow.reduced, Tone::Hit),
            (special.unwrap_or_default(), blow.empowered, Tone::Effect),
            (format!("The shield parries, at {parry}"), left, Tone::Shield),
            (armour, left - blow.stopped, Tone::Armour),
            ("A hit always hurts".into(), blow.damage, Tone::Hit),
        ];
        let mut rows = vec![Row::part("Base roll", blow.rolls.base, Tone::Hit)];
        let mut before = blow.rolls.base;
        for (label, after, tone) in stages {
            let change = i64::from(after) - i64::from(core::mem::replace(&mut before, after));
            rows.extend(
                (change != 0)
                    .then(|| Row { value: signed(change), ..Row::part(label, change, tone) }),
            );
        }
        rows.extend(
            parry_chance
                .filter(|_| !blow.rolls.parried)
                .map(|_| Row::new(format!("Parry, at {parry}"), "failed")),
        );
        rows.extend((*rating == 0).then(|| Row::new(format!("On the {zone}"), "no armour")));
        rows
    }
}

fn plus(figure: String) -> String {
    if figure.starts_with('−') { figure } else { format!("+{figure}") }
}

fn roll_to_hit(attempt: Attempt) -> [Row; 2] {
    let [own, other] = attempt.skills.map(|skill| decimal(skill, 1));
    [
        Row::new(
            format!("To hit: ({own} + 50) ÷ (({other} + 50) × 2)"),
            wording::capped_chance(attempt.chance),
        ),
        Row::new(
            format!("Drew {}", percent(attempt.draw)),
            if attempt.is_hit() { "hit" } else { "miss" },
        ),
    ]
}
