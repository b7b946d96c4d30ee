//! The steps to a loadout's max hit and its accuracy, each with what caused it.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::listed;
use hitsplat_engine::report::loadouts::letter;
use hitsplat_engine::report::{Block, Figure, Layout, Row, Section, Table};

use super::answer::Answer;
use crate::today::Step;

/// None for a loadout that makes no attack.
pub fn sections(answer: &Answer, chosen: usize) -> Vec<Section> {
    let Ok((attack, why)) = answer.columns[chosen].loadout.explain(&answer.opponent, false) else {
        return Vec::new();
    };
    let mut max_hit = rows("max_hit", &why.max_hit);
    if let Some(last) = max_hit.last_mut() {
        last.current = true;
    }
    let mut accuracy = rows("attack", &why.attack_roll);
    accuracy.extend(rows("defence", &why.defence_roll));
    let chance = [Figure::text(""), Figure::chance(attack.accuracy)];
    accuracy.push(Row::new("accuracy", "Accuracy", chance).current_if(true));

    let notes = why.notes.iter().map(|note| match note.causes.is_empty() {
        true => Block::hint(&note.label),
        false => Block::hint(format!("{} ({})", note.label, listed(&note.causes))),
    });
    let whose = format!("loadout {}", letter(chosen));
    let section = |id, title, rows| {
        let table = Table::new(title, "Step", &[("change", "Change"), ("value", "Gives")]);
        Section::new(id, title).without_baseline().note(&*whose).with(Table {
            layout: Layout::Compact,
            rows,
            ..table
        })
    };
    vec![
        section("why_max_hit", "Why this max hit?", max_hit).with_all(notes),
        section("why_accuracy", "Why this accuracy?", accuracy),
    ]
}

fn rows(figure: &str, steps: &[Step]) -> Vec<Row> {
    let row = |(place, step): (usize, &Step)| {
        let cells = [Figure::text(step.operation.to_string()), Figure::whole(step.value)];
        let row = Row::new(format!("{figure}.{place}"), &step.label, cells);
        Row { note: Some(listed(&step.causes)).filter(|it| !it.is_empty()), ..row }
    };
    steps.iter().enumerate().map(row).collect()
}
