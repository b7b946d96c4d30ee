//! The steps behind a hit today. The rule that made it goes through it again, with the same dice.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{grouped, percent};
use hitsplat_engine::present::{Row, Tone};

use crate::arithmetic::TodayPair;
use crate::event::{Blow, Rolls};
use crate::today::{Note, Operation, Step};

/// Up to the damage before it is capped.
pub fn rows(pair: &TodayPair, is_by_player: bool, blow: &Blow) -> Option<Vec<Row>> {
    let Rolls::Today { landed, hit, throw } = &blow.rolls else { return None };
    let (loadout, opponent) = pair.sides();
    let (accuracy, damage, explanation) = if is_by_player {
        let (attack, explanation) = loadout.explain(&opponent, blow.swing.special).ok()?;
        (attack.accuracy, attack.damage, explanation)
    } else {
        let (attack, explanation) = loadout.explain_attacked_by(&opponent)?;
        (attack.accuracy, attack.damage, explanation)
    };
    let (hits, steps) = damage.roll_explained(&mut throw.dice());

    let mut rows = vec![
        figure("Attack roll", blow.swing.attack_roll, &explanation.attack_roll),
        figure("Defence roll", blow.defence_roll, &explanation.defence_roll),
        Row::new(
            format!("Chance to hit: {}", percent(accuracy)),
            if *landed { "hit" } else { "blocked" },
        ),
    ];
    if *landed || blow.uncapped > 0 {
        let title = if hits.len() > 1 { "Max hit, all hits together" } else { "Max hit" };
        rows.push(figure(title, damage.max_hit() as i32, &explanation.max_hit));
    }
    rows.extend(explanation.notes.iter().map(note));
    if hits.len() > 1 {
        let all: Vec<_> = hits.iter().map(|hit| grouped(hit.damage)).collect();
        rows.push(Row::new(format!("Hit {} of {}", hit + 1, hits.len()), all.join(", ")));
    }
    let mut so_far = 0;
    for step in &steps[*hit] {
        let part = step.value - core::mem::replace(&mut so_far, step.value);
        rows.push(Row::part(&step.label, part, if part > 0 { Tone::Hit } else { Tone::Muted }));
    }
    Some(rows)
}

/// A figure, with the way to it underneath.
fn figure(title: &str, value: i32, steps: &[Step]) -> Row {
    let words = |(place, step): (usize, &Step)| {
        // A bonus has every worn item as its cause, which is the calculator's to list.
        let cause = match (step.operation, &step.causes[..]) {
            (Operation::Is(_) | Operation::Roll(_) | Operation::MaxHit(_), _) | (_, []) => {
                step.label.clone()
            }
            (_, causes) => causes.join(", "),
        };
        match place {
            0 => format!("{cause} {}", grouped(step.value)),
            _ => format!("{cause} {}", step.operation),
        }
    };
    let steps: Vec<_> = steps.iter().enumerate().map(words).collect();
    Row { detail: steps.join(" → "), ..Row::new(title, grouped(value)) }
}

fn note(Note { label, causes }: &Note) -> Row {
    Row { detail: causes.join(", "), ..Row::new(label, "") }
}
