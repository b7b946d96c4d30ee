//! A mix of weapons, each hit at a time of its own.

use std::collections::BTreeSet;

use hitsplat_darker::calculator::{Answer, Landed, MAX_HITS, MAX_SECONDS, Question, TimedHit};
use hitsplat_darker::present::wording;
use hitsplat_engine::present::words::grouped;
use yew::prelude::*;

use super::{Asked, accumulator, seconds, target, underground, variable, weapon_picker};
use crate::ui::{Section, plain_table, scrolling};

const HEADS: [&str; 6] = ["Hit", "At", "Strength", "Before", "Adds", "After"];

fn variable_weapons(asked: &Asked, answer: &Answer) -> BTreeSet<usize> {
    let weapons = asked.sequence.iter().filter_map(|hit| answer.armoury.find(&hit.weapon).ok());
    weapons.filter(|weapon| !answer.armoury.weapons[*weapon].has_fixed_strength()).collect()
}

fn times(question: &Question) -> Vec<f64> {
    let mut times: Vec<_> = question.sequence.iter().map(|hit| hit.at).collect();
    tiny_sort::stable::sort_by(&mut times, f64::total_cmp);
    times
}

pub fn inputs(asked: &Asked, answer: &Answer) -> Html {
    let hit = |(index, hit): (usize, &TimedHit)| {
        let on_pick = asked.on_change(move |it, weapon| it.sequence[index].weapon = weapon);
        html! {
            <div>
                <div class="row">
                    <div class="grow">
                        {weapon_picker(answer, format!("Weapon {}", index + 1), &hit.weapon, on_pick)}
                    </div>
                    <button
                        class="quiet"
                        aria-label="Remove this hit"
                        disabled={asked.sequence.len() == 1}
                        onclick={asked.on_change(move |it, _| _ = it.sequence.remove(index))}
                    >
                        {"✕"}
                    </button>
                </div>
                {asked.control(seconds("Lands at"), Some((0.0, 30.0)), move |it| &mut it.sequence[index].at)}
            </div>
        }
    };
    let add = asked.on_change(|it, _| {
        let last = it.sequence[it.sequence.len() - 1].clone();
        it.sequence.push(TimedHit { at: (last.at + 2.0).min(MAX_SECONDS), ..last });
    });
    html! {
        <>
            <Section title="Hits" class="stack">
                {for asked.sequence.iter().enumerate().map(hit)}
                <button disabled={asked.sequence.len() == MAX_HITS} onclick={add}>{"Add a hit"}</button>
                {underground(asked, answer)}
            </Section>
            for weapon in variable_weapons(asked, answer) {
                <Section title={answer.weapon_label(weapon).to_owned()}>
                    {variable::inputs(asked, answer, weapon)}
                </Section>
            }
            {target(asked)}
        </>
    }
}

pub fn results(asked: &Asked, answer: &Answer) -> Html {
    let times = times(asked);
    let end = (times[times.len() - 1] / 15.0).ceil().max(1.0) * 15.0;
    let drag = asked.on_change(|it, to: f64| {
        let nearest =
            it.sequence.iter_mut().min_by(|a, b| (a.at - to).abs().total_cmp(&(b.at - to).abs()));
        nearest.into_iter().for_each(|hit| hit.at = to);
    });
    let row = |(number, Landed { tick, weapon, blow }): (u32, &Landed)| {
        let figures =
            blow.map(|it| [it.strength.into(), it.before.into(), it.increment, it.after.into()]);
        html! {
            <tr>
                <th scope="row">{number}{". "}{answer.weapon_label(*weapon)}</th>
                <td>{wording::seconds(*tick)}</td>
                for figure in figures.map_or([None::<u32>; 4], |figures| figures.map(Some)) {
                    <td>{figure.map_or("—".into(), grouped)}</td>
                }
            </tr>
        }
    };
    html! {
        <>
            {accumulator::chart(answer, end, times[answer.landed.len()..].to_vec(), Some(drag))}
            <Section title="Hit by hit" class="wide">
                {scrolling("Hits", "", plain_table(&HEADS, (1..).zip(&answer.landed).map(row)))}
            </Section>
            {for variable_weapons(asked, answer).into_iter().map(
                |weapon| variable::chart(asked, answer, weapon)
            )}
        </>
    }
}
