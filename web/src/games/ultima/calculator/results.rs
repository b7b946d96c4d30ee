use hitsplat_engine::present::words::{capitalised, decimal, percent};
use hitsplat_ultima::calculator::{Answer, Column, Direction, Duel, MeanKill, Ranked};
use hitsplat_ultima::combat::Zone;
use hitsplat_ultima::present::wording::{capped_chance, parry_chance};
use yew::prelude::*;

use super::Asked;
use crate::games::calculator::Shared;
use crate::games::curves::{cut_short, histogram, kill_curves};
use crate::games::loadouts::{comparison, letter, ranked_item};
use crate::ui::{Section, Segments, table};

const MOST_STAMINA_SHOWN: u32 = 150;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub asked: Asked,
    pub answer: Shared<Answer>,
    pub chosen: usize,
}

#[component]
pub fn Results(&Props { ref asked, ref answer, chosen }: &Props) -> Html {
    let ways = answer.columns.iter().map(|it| if asked.taking { &it.taking } else { &it.dealing });
    let shown: Vec<_> = ways.clone().map(|way| way.as_ref().ok()).collect();
    let options = ["Dealing", "Taking"].map(AttrValue::from).to_vec();
    let on_choose = asked.on_change(|question, index| question.taking = index == 1);
    let note = html!(<Segments label="Direction" {options} chosen={usize::from(asked.taking)} {on_choose} />);
    let of_chosen = |title| format!("{title} for {}", letter(chosen));
    html! {
        <>
            <Section title="Side by side" {note}>
                {side_by_side(&answer.columns, &shown, asked.taking)}
                for (place, way) in ways.enumerate() {
                    if let Err(reason) = way {
                        <p class="caution">{format!("{}: no blow is struck, as {reason}.", letter(place))}</p>
                    }
                }
            </Section>
            <Section title={of_chosen("Every weapon")}>{ranking(asked, answer, chosen)}</Section>
            if shown.iter().any(Option::is_some) {
                {charts(&shown)}
            }
            if let Some(Direction { duel, .. }) = shown[chosen] {
                <Section title={of_chosen("By zone")}>{zones(duel)}</Section>
                <Section title={of_chosen("Stamina breakpoints")}>{breakpoints(duel)}</Section>
            }
        </>
    }
}

fn charts(shown: &[Option<&Direction>]) -> Html {
    let kills: Vec<_> = shown.iter().map(|way| way.and_then(|way| way.kill.as_ref())).collect();
    let time = |place: usize, swing| shown[place].map_or(0.0, |way| way.duel.time_of(swing));
    let hits =
        shown.iter().map(|way| way.map(|way| way.duel.damage.outcomes()).unwrap_or_default());
    html! {
        <>
            <Section title="Dead by then" note={html!({"from the first swing"})}>
                {kill_curves("seconds", &kills, time, None)}
                {cut_short(&kills)}
                if shown.iter().flatten().any(|way| way.kill.is_none()) {
                    <p class="caution">
                        {"So long a fight is too much work to chart. Any mean in the table is still exact."}
                    </p>
                }
            </Section>
            <Section title="One hit">{histogram("Damage of a hit", "damage", hits)}</Section>
        </>
    }
}

fn or_dash(swings: Option<f64>) -> String {
    swings.map_or("—".into(), |swings| decimal(swings, 0))
}

fn hit_chance(duel: &Duel) -> String {
    capped_chance(duel.attacker.hit_chance(&duel.defender))
}

fn side_by_side(columns: &[Column], shown: &[Option<&Direction>], is_taking: bool) -> Html {
    let row = |label: &str, figure: &dyn Fn(&Direction) -> String| {
        (label.to_owned(), shown.iter().map(|way| way.map_or("—".into(), figure)).collect())
    };
    let of_duel = |label, figure: fn(&Duel) -> String| row(label, &|way| figure(&way.duel));
    let of_kill = |label, figure: fn(MeanKill) -> f64| {
        row(label, &|way| way.mean.map_or("too much work".into(), |mean| decimal(figure(mean), 1)))
    };
    let [swings, seconds] = match is_taking {
        true => ["Swings until you die", "Seconds until you die"],
        false => ["Swings to kill", "Seconds to kill"],
    };
    let rows = vec![
        of_duel("Seconds a swing", |duel| decimal(duel.delay_after(0), 1)),
        of_duel("Chance to hit", hit_chance),
        of_duel("Parried", |duel| parry_chance(duel.defender.parry_chance())),
        of_duel("Status window", |duel| duel.attacker.damage_range().to_string()),
        of_duel("Damage of a hit", |duel| duel.damage.range.to_string()),
        of_duel("On average", |duel| decimal(duel.damage.mean, 2)),
        of_duel("Damage a second", |duel| decimal(duel.dps(), 2)),
        of_kill(swings, |mean| mean.swings),
        of_kill(seconds, |mean| mean.seconds),
        of_duel("Swings to break the weapon", |duel| or_dash(duel.swings_to_break_weapon())),
    ];
    comparison(columns.iter().map(|column| column.weapon_name.clone()).collect(), rows)
}

fn zones(duel: &Duel) -> Html {
    let row = |zone: Zone| {
        let damage = duel.damage.by_zone[zone as usize];
        html! {
            <tr>
                <th scope="row">{capitalised(zone.slot().name())}</th>
                <td>{percent(zone.share())}</td>
                <td>{duel.defender.absorbs(zone).to_string()}</td>
                <td>{damage.range.to_string()}</td>
                <td>{decimal(damage.mean, 1)}</td>
                <td>{or_dash(duel.swings_to_break(zone))}</td>
            </tr>
        }
    };
    table(
        "Zones",
        &["Zone", "Blows", "Absorbs", "Damage", "Mean", "Swings to break"],
        Zone::ALL.map(row),
    )
}

fn breakpoints(duel: &Duel) -> Html {
    let row = |(stamina, delay): (u32, f64)| {
        let is_current = delay == duel.delay_after(0);
        html! {
            <tr class={classes!(is_current.then_some("current"))}>
                <th scope="row">{stamina}</th>
                <td>{decimal(delay, 1)}</td>
                <td>{decimal(duel.dps_with_delay(delay), 2)}</td>
            </tr>
        }
    };
    let steps: Vec<_> = duel.breakpoints(MOST_STAMINA_SHOWN.max(duel.attacker.dexterity)).collect();
    table(
        "Breakpoints",
        &["From stamina", "Seconds a swing", "DPS"],
        steps.into_iter().rev().map(row),
    )
}

fn ranking(asked: &Asked, answer: &Answer, chosen: usize) -> Html {
    let loadout = &asked.loadouts[chosen];
    let row = |Ranked { item, player, displaced, duel, seconds }| {
        let equip = asked.on_change(move |question, _| question.loadouts[chosen] = player.clone());
        html! {
            <tr class={classes!((loadout.weapon_id() == item.id).then_some("current"))}>
                {ranked_item(item.name, displaced, equip)}
                <td>{decimal(duel.delay_after(0), 1)}</td>
                <td>{hit_chance(&duel)}</td>
                <td>{decimal(duel.dps(), 2)}</td>
                <td>{decimal(seconds, 1)}</td>
            </tr>
        }
    };
    let heads = ["Weapon", "Delay", "To hit", "DPS", "Seconds"];
    match answer.ranking(&asked.context.inputs, loadout) {
        None => {
            html!(<p class="caution">{"A fight so long is too much work to repeat for each weapon."}</p>)
        }
        Some(ranking) if ranking.is_empty() => {
            html!(<p class="hint">{"No weapon can kill it."}</p>)
        }
        Some(ranking) => table("Weapons", &heads, ranking.into_iter().map(row)),
    }
}
