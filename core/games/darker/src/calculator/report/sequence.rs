//! A mix of weapons, each hit at a time of its own.

use hitsplat_engine::prelude::*;
use hitsplat_engine::report::{
    Action, Block, Button, ButtonStyle, Figure, Layout, Row, Section, Table,
};

use super::{Command, accumulator, seconds, target, underground, variable, weapon_picker};
use crate::calculator::{Answer, Landed, MAX_HITS, MAX_SECONDS, TimedHit};
use crate::combat::clock::seconds_in;
use crate::present::wording;

/// The chart ends at a multiple of this many seconds.
const SPAN_STEP: f64 = 15.0;
const SECONDS_TO_A_NEW_HIT: f64 = 2.0;

fn variable_weapons(answer: &Answer) -> BTreeSet<usize> {
    let weapons =
        answer.question.sequence.iter().filter_map(|hit| answer.armoury.find(&hit.weapon).ok());
    weapons.filter(|weapon| !answer.armoury.weapons[*weapon].has_fixed_strength()).collect()
}

pub fn inputs(answer: &Answer) -> Vec<Section> {
    let hits = &answer.question.sequence;
    let controls = |(index, hit): (usize, &TimedHit)| {
        let mut others = hits.clone();
        others.remove(index);
        let remove = (!others.is_empty()).then(|| Action::set("sequence", others));
        let label = format!("Weapon {}", index + 1);
        Block::Group(vec![
            Block::Row(vec![
                weapon_picker(answer, &label, &format!("sequence.{index}.weapon"), &hit.weapon)
                    .into(),
                Button::new("Remove this hit", ButtonStyle::Cross, remove).into(),
            ]),
            seconds(&format!("sequence.{index}.at"), "Lands at", hit.at, 30.0).into(),
        ])
    };
    let last = hits[hits.len() - 1].clone();
    let mut more = hits.clone();
    more.push(TimedHit { at: MAX_SECONDS.min(last.at + SECONDS_TO_A_NEW_HIT), ..last });
    let add = (more.len() <= MAX_HITS).then(|| Action::set("sequence", more));
    let list = Section::new("sequence", "Hits")
        .spaced()
        .with_all(hits.iter().enumerate().map(controls))
        .with(Button::new("Add a hit", ButtonStyle::Plain, add))
        .with(underground(answer));
    let settings = variable_weapons(answer).into_iter().map(|weapon| {
        let id = format!("weapons.{}", answer.armoury.weapons[weapon].id);
        Section::new(id, answer.weapon_label(weapon)).with_all(variable::inputs(answer, weapon))
    });
    [list].into_iter().chain(settings).chain([target(&answer.question)]).collect()
}

pub fn results(answer: &Answer) -> Vec<Section> {
    let mut times: Vec<_> = answer.question.sequence.iter().map(|hit| hit.at).collect();
    tiny_sort::stable::sort_by(&mut times, f64::total_cmp);
    let end = libm::ceil(times[times.len() - 1] / SPAN_STEP).max(1.0) * SPAN_STEP;
    let drag = Some(Action::command(Command::DragHit));
    let mut sections = vec![
        accumulator::section(answer, end, &times[answer.landed.len()..], drag),
        Section::new("hits", "Hit by hit").wide().with(hit_by_hit(answer)),
    ];
    sections
        .extend(variable_weapons(answer).into_iter().flat_map(|it| variable::charts(answer, it)));
    sections
}

fn hit_by_hit(answer: &Answer) -> Table {
    let row = |(number, Landed { tick, weapon, blow }): (u32, &Landed)| {
        let figures = match blow {
            Some(it) => [it.strength.into(), it.before.into(), it.increment, it.after.into()]
                .map(Figure::whole),
            None => core::array::from_fn(|_| Figure::dash()),
        };
        let at = Figure::new(wording::seconds(*tick), seconds_in(*tick));
        let label = format!("{number}. {}", answer.weapon_label(*weapon));
        Row::new(number.to_string(), label, [at].into_iter().chain(figures))
    };
    let columns = [
        ("at", "At"),
        ("strength", "Strength"),
        ("before", "Before"),
        ("adds", "Adds"),
        ("after", "After"),
    ];
    Table { layout: Layout::Roomy, ..Table::new("Hits", "Hit", &columns) }
        .with_rows((1..).zip(&answer.landed).map(row))
}
