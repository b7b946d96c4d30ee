//! The quick hits that every weapon needs for every aircraft.

use hitsplat_darker::calculator::{Answer, Identical};
use hitsplat_engine::present::words::grouped;
use yew::prelude::*;

use super::Asked;
use crate::ui::{plain_table, scrolling};

/// A scenario may have thousands of its own.
const MAX_WEAPONS: usize = 40;
const MAX_AIRCRAFT: usize = 12;

/// At most `most` neighbours in a list, around the one that is chosen.
fn around<T>(list: &[T], most: usize, is_chosen: impl Fn(&T) -> bool) -> &[T] {
    let chosen = list.iter().position(is_chosen).unwrap_or(0);
    let first = chosen.saturating_sub(most / 2).min(list.len().saturating_sub(most));
    &list[first..list.len().min(first + most)]
}

pub fn table(asked: &Asked, answer: &Answer) -> Html {
    let weapons = around(&answer.air_weapons, MAX_WEAPONS, |weapon| *weapon == answer.weapon);
    let aircraft = around(&answer.all_aircraft, MAX_AIRCRAFT, |kind| kind.id == answer.aircraft.id);
    let link = |weapon, aircraft, text: String| {
        let question = answer.at_its_best(weapon, aircraft);
        let onclick = asked.on_change(move |it, _| it.clone_from(&question));
        html!(<button class="link" {onclick}>{text}</button>)
    };
    let row = |&weapon: &usize| {
        let (strength, how) = answer.greatest_strength(weapon);
        let cell = |aircraft| {
            let hits = strength.and_then(|it| Identical::spaced(aircraft, it, 0.0).quick_hits());
            html!(<td>{link(weapon, aircraft, hits.map_or("—".into(), grouped))}</td>)
        };
        let name = format!("{}{how}", answer.weapon_label(weapon));
        html! {
            <tr class={classes!((weapon == answer.weapon).then_some("current"))}>
                <th scope="row">{link(weapon, &answer.aircraft, name)}</th>
                <td class="note">{strength}</td>
                {for aircraft.iter().map(cell)}
            </tr>
        }
    };
    let names = aircraft.iter().map(|kind| &*kind.name);
    let heads: Vec<_> = ["Weapon", "Strength"].into_iter().chain(names).collect();
    html! {
        <>
            {scrolling("Hits to kill, by weapon", "tight", plain_table(&heads, weapons.iter().map(row)))}
            <p class="hint">{"A dash: each hit adds only 1, which drains at once."}</p>
            if weapons.len() < answer.air_weapons.len() || aircraft.len() < answer.all_aircraft.len() {
                <p class="hint">
                    {format!(
                        "These are the {} of {} weapons and the {} of {} aircraft nearest to those chosen.",
                        weapons.len(),
                        grouped(answer.air_weapons.len()),
                        aircraft.len(),
                        grouped(answer.all_aircraft.len()),
                    )}
                </p>
            }
        </>
    }
}
