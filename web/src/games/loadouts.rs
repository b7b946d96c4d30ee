//! Loadouts side by side: choosing among them, and comparing their figures.

pub use hitsplat_engine::question::letter;
use yew::prelude::*;

use super::calculator::{Asked, Question};
use crate::ui::{Segments, scrolling};

const COLOURS: [&str; 6] = ["series", "side2", "side1", "side4", "side0", "side5"];

/// The colour of the loadout in this place, of those side by side.
pub fn colour(place: usize) -> &'static str {
    COLOURS[place % COLOURS.len()]
}

/// Loadouts side by side: a heading for each, then rows of a label and a figure for each.
pub fn comparison(names: Vec<String>, rows: Vec<(String, Vec<String>)>) -> Html {
    let table = html! {
        <table>
            <thead>
                <tr>
                    <td />
                    for (place, name) in names.into_iter().enumerate() {
                        <th>
                            <i class={classes!("swatch", colour(place))} />
                            <b>{letter(place)}</b>{" "}{name}
                        </th>
                    }
                </tr>
            </thead>
            <tbody>
                for (label, figures) in rows {
                    <tr>
                        <th scope="row">{label}</th>
                        {for figures.into_iter().map(|figure| html!(<td>{figure}</td>))}
                    </tr>
                }
            </tbody>
        </table>
    };
    scrolling("Comparison", "", table)
}

/// The head of a ranking's row: a button that equips the item, and what it would take off.
pub fn ranked_item(name: String, displaced: Option<String>, equip: Callback<MouseEvent>) -> Html {
    html! {
        <th scope="row">
            <button class="link" onclick={equip}>{name}</button>
            if let Some(other) = displaced {
                <small class="displaced">{"without "}{other}</small>
            }
        </th>
    }
}

/// The place of the selected loadout, and the tabs that select, add and remove one. `parts` finds
/// the list and the selection in the question, so a link shows the answer that its sender saw.
pub fn loadout_tabs<Q: Question, L: Clone + 'static>(
    asked: &Asked<Q>,
    most: usize,
    parts: fn(&mut Q) -> (&mut Vec<L>, &mut usize),
) -> (usize, Html) {
    let mut question = Q::clone(asked);
    let (list, selected) = parts(&mut question);
    let count = list.len();
    let chosen = usize::min(*selected, count - 1);
    let on_choose = asked.on_change(move |question, place| *parts(question).1 = place);
    let add = asked.on_change(move |question, _| {
        let (list, selected) = parts(question);
        list.extend_from_within(chosen..=chosen);
        *selected = count;
    });
    let remove = asked.on_change(move |question, _| {
        let (list, selected) = parts(question);
        list.remove(chosen);
        *selected = chosen.min(list.len() - 1);
    });
    let options: Vec<_> = (0..count).map(|place| letter(place).into()).collect();
    let tabs = html! {
        <div class="row loadouts">
            <Segments label="Loadout" {options} {chosen} {on_choose} />
            <button class="quiet" disabled={count >= most} onclick={add}>{"Add"}</button>
            <button class="quiet" disabled={count == 1} onclick={remove}>{"Remove"}</button>
        </div>
    };
    (chosen, tabs)
}
