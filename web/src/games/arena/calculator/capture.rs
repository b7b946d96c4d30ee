use hitsplat_arena::calculator::{Claim, Claimant, Verdict};
use hitsplat_arena::tables::{MAX_OBJECTS, MAX_POINTS, MAX_RESOURCES, RULES};
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::values::Field;
use serde_json::json;
use yew::prelude::*;

use super::Asked;
use crate::games::calculator::Sheet;
use crate::ui::{Section, table};

const fn resources(label: &'static str) -> Field {
    Field::integer("", label, 0, MAX_RESOURCES as i64)
}

pub fn sheet(asked: &Asked, verdict: &Verdict, beside: Html) -> Html {
    let players = &asked.capture.players;
    let add = asked
        .on_change(|it, _| it.capture.players.push(Claimant { damage: 1, ..Claimant::default() }));
    let inputs = html! {
        <>
            <Section title="The fallen Core">
                {asked.control(resources("Inventory"), Some((0.0, 60.0)), |it| &mut it.capture.inventory)}
            </Section>
            {for (0..players.len()).map(|place| claimant(asked, place))}
            <div class="section stack">
                <button class="add" disabled={players.len() >= Claim::MAX_PLAYERS} onclick={add}>
                    {"Add an attacker"}
                </button>
                {asked.card(&RULES, "")}
            </div>
        </>
    };
    let figure =
        format!("{} captured", grouped(verdict.capture.map_or(0, |capture| capture.amount)));
    html! {
        <Sheet frame={asked.frame()} {figure} sentence={verdict.sentence.clone()} basis="exact" {inputs} {beside}>
            <Section title="Why" class="stack">
                {outcome(players, verdict)}
                for reason in &verdict.reasons {
                    <p>{reason}</p>
                }
            </Section>
            <Section title="The winner’s event">
                if let Some(capture) = verdict.capture {
                    <pre class="json">
                        {format!(
                            "{:#}",
                            json!({ "event_type": "CORE_RESOURCES_CAPTURED", "values": capture }),
                        )}
                    </pre>
                } else {
                    <p class="hint">{"Nobody is sent one."}</p>
                }
            </Section>
        </Sheet>
    }
}

fn claimant(asked: &Asked, place: usize) -> Html {
    let damage = Field::integer("", "Damage that tick", 0, MAX_POINTS.into());
    let population = Field::integer("", "Units left", 0, MAX_OBJECTS.into());
    let remove = asked.on_change(move |it, _| _ = it.capture.players.remove(place));
    let note = html!(<button class="link" onclick={remove}>{"Remove"}</button>);
    html! {
        <Section title={Claim::name(place)} {note}>
            {asked.control(damage, Some((0.0, 10.0)), move |it| &mut it.capture.players[place].damage)}
            {asked.control(
                resources("Stock"),
                Some((0.0, 60.0)),
                move |it| &mut it.capture.players[place].stock,
            )}
            {asked.control(
                population, Some((0.0, 20.0)), move |it| &mut it.capture.players[place].population
            )}
            {asked.control(
                Field::switch("", "Its Core falls too"),
                None,
                move |it| &mut it.capture.players[place].falls,
            )}
        </Section>
    }
}

fn outcome(players: &[Claimant], verdict: &Verdict) -> Html {
    let row = |(place, player): (usize, &Claimant)| {
        let is_winner = verdict.winner == Some(place);
        let taken = verdict.capture.filter(|_| is_winner).map_or(0, |capture| capture.amount);
        html! {
            <tr class={classes!(is_winner.then_some("current"))}>
                <th scope="row">{Claim::name(place)}</th>
                for figure in [player.damage, player.stock, verdict.capacities[place], taken] {
                    <td>{grouped(figure)}</td>
                }
            </tr>
        }
    };
    table(
        "Attackers",
        &["In UUID order", "Damage", "Stock", "Capacity", "Captures"],
        players.iter().enumerate().map(row),
    )
}
