//! The numbers that may move, each with its bounds and its step.

use hitsplat_engine::problem::Result;
use hitsplat_lab::{Column, Fairness, Offer, Vary};
use yew::prelude::*;

use super::tick;
use crate::lab::questions::Questions;
use crate::ui::{Choice, Picker, Section, TextField, cross, plain_table};

type Part = fn(&mut Vary) -> &mut Option<f64>;

pub fn numbers(asked: &Questions, offer: &Offer) -> Html {
    let fairness = asked.fairness();
    let ticks = fairness.vary.unwrap_or_default();
    let row = |column: &Column| {
        let is_ticked = ticks.iter().any(|vary| vary.path == column.path);
        let path = column.path.clone();
        let toggle = asked.revise_fairness(move |fairness, on: bool| {
            let ticks = fairness.vary.get_or_insert_default();
            ticks.retain(|vary| vary.path != path);
            // First, so that it does not override the bounds of a single entrant.
            ticks.splice(..0, on.then(|| Vary::along(&path)));
        });
        html! {
            <tr key={column.path.clone()}>
                <th scope="row">
                    {tick(column.label.clone(), is_ticked, false, asked.context.on_edit(toggle))}
                </th>
                if is_ticked {
                    {part(asked, column, "from", column.from, |vary| &mut vary.from)}
                    {part(asked, column, "to", column.to, |vary| &mut vary.to)}
                    {part(asked, column, "step", column.step, |vary| &mut vary.step)}
                } else {
                    <td colspan="3" />
                }
            </tr>
        }
    };
    html! {
        <Section title="Numbers that may move" class="movable stack">
            {plain_table(&["Number", "From", "To", "Step"], offer.columns.iter().map(row))}
            {another(asked, offer)}
            {kept(asked, offer)}
        </Section>
    }
}

/// Left blank, it goes back to what is usual.
fn part(asked: &Questions, column: &Column, name: &str, value: f64, which: Part) -> Html {
    let label = format!("{}, {name}", column.label);
    let value = column.field.show(&value.into());
    let column = column.clone();
    let set = move |fairness: &mut Fairness, text: String| -> Result<()> {
        let ticks = fairness.vary.iter_mut().flatten();
        ticks.filter(|vary| vary.path == column.path).try_for_each(|vary| {
            *which(vary) = column.parse(&text)?;
            column.check(vary)
        })
    };
    let on_commit = asked.context.on_edit(asked.revise_fairness(set));
    html!(<td><TextField {label} {value} {on_commit} /></td>)
}

/// One entrant's number, to give it bounds of its own, or any other of the fight's.
fn another(asked: &Questions, offer: &Offer) -> Html {
    let others = offer.others.clone();
    let choices = move |()| {
        let choice = |(id, name)| Choice { id, name, ..Choice::default() };
        others.iter().cloned().map(choice).collect()
    };
    let add = asked.revise_fairness(|fairness, path: String| {
        fairness.keep.retain(|kept| *kept != path);
        fairness.vary.get_or_insert_default().push(Vary::along(path));
    });
    let on_pick = asked.context.on_edit(add);
    html!(<Picker label="One number" current="Add another number…" {choices} {on_pick} />)
}

fn kept(asked: &Questions, offer: &Offer) -> Html {
    let free = asked.revise_fairness(|it, path: String| it.keep.retain(|kept| *kept != path));
    let free: Callback<String> = asked.context.on_edit(free);
    html! {
        for (path, name) in offer.kept.iter().cloned() {
            <div class="row">
                <span class="grow">{&name}{" stays as it is"}</span>
                {cross(format!("Let {name} move"), free.reform(move |_| path.clone()))}
            </div>
        }
    }
}
