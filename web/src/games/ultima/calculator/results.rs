use hitsplat_core::present::words::{capitalised, decimal, percent};
use hitsplat_core::rules::ultima::calculator::{Answer, Column, Direction, Duel, Ranked};
use hitsplat_core::rules::ultima::combat::Zone;
use hitsplat_core::spread::{KillTime, Spread};
use hitsplat_core::values::Inputs;
use yew::prelude::*;

use super::Asked;
use crate::games::calculator::Shared;
use crate::games::curves::{histogram, kill_curves};
use crate::games::loadouts::{comparison, letter};
use crate::ui::hooks::stores;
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
    let (way, never) = (use_state(|| 0), KillTime::default());
    let shown: Vec<_> = answer.columns.iter().map(|it| [&it.dealing, &it.taking][*way]).collect();
    let kills: Vec<_> = shown.iter().map(|it| it.kill.as_ref().unwrap_or(&never)).collect();
    let hits = shown.iter().map(|it| it.duel.damage.outcomes().to_vec());
    let options = ["Dealing", "Taking"].map(AttrValue::from).to_vec();
    let note =
        html!(<Segments label="Direction" {options} chosen={*way} on_choose={stores(&way)} />);
    let ranking = use_memo((asked.clone(), chosen), |_| ranking(asked, answer, chosen));
    let of_chosen = |title| format!("{title} for {}", letter(chosen));
    html! {
        <>
            <Section title="Side by side" {note}>{side_by_side(&answer.columns, &shown)}</Section>
            <Section title={of_chosen("Every weapon")}>{(*ranking).clone()}</Section>
            <Section title="Dead by then">
                {kill_curves("seconds", &kills, |place, swing| shown[place].duel.time_of(swing), None)}
                if shown.iter().any(|it| it.kill.is_none()) {
                    <p class="caution">{"So long a fight is not charted. Its mean is still exact."}</p>
                }
            </Section>
            <Section title="One hit">{histogram("Damage of a hit", "damage", hits)}</Section>
            <Section title={of_chosen("By zone")}>{zones(&shown[chosen].duel)}</Section>
            <Section title={of_chosen("Stamina breakpoints")}>{breakpoints(&shown[chosen].duel)}</Section>
        </>
    }
}

fn range(damage: &Spread<u32>) -> String {
    let least = damage.outcomes().iter().map(|outcome| outcome.0).min().unwrap_or(0);
    format!("{least}–{}", damage.greatest())
}

fn or_dash(swings: Option<f64>) -> String {
    swings.map_or("—".into(), |swings| decimal(swings, 0))
}

fn side_by_side(columns: &[Column], shown: &[&Direction]) -> Html {
    let row = |label: &str, figure: fn(&Duel) -> String| {
        (label.to_owned(), shown.iter().map(|it| figure(&it.duel)).collect())
    };
    let rows = vec![
        row("Seconds a swing", |duel| decimal(duel.delay_after(0), 1)),
        row("Chance to hit", |duel| percent(duel.hit_chance())),
        row("Parried", |duel| percent(duel.defender.share_parried())),
        row("Status window", |duel| duel.attacker.damage_range().to_string()),
        row("Damage of a hit", |duel| range(&duel.damage)),
        row("On average", |duel| decimal(duel.damage.mean(), 2)),
        row("Damage a second", |duel| decimal(duel.dps(), 2)),
        row("Swings to kill", |duel| decimal(duel.swings_to_kill(), 1)),
        ("Seconds to kill".into(), shown.iter().map(|it| decimal(it.seconds_to_kill, 1)).collect()),
        row("Swings to break the weapon", |duel| or_dash(duel.swings_to_break_weapon())),
    ];
    comparison(columns.iter().map(|column| column.weapon_name.clone()).collect(), rows)
}

fn zones(duel: &Duel) -> Html {
    let row = |zone: Zone| {
        let damage = &duel.by_zone[zone as usize];
        html! {
            <tr>
                <th scope="row">{capitalised(zone.slot().name())}</th>
                <td>{percent(zone.share())}</td>
                <td>{duel.defender.absorbs(zone).to_string()}</td>
                <td>{range(damage)}</td>
                <td>{decimal(damage.mean(), 1)}</td>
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
    let row = |Ranked { item, player, duel, seconds }| {
        let equip = asked.on_change(move |question, _| question.loadouts[chosen] = player.clone());
        html! {
            <tr class={classes!((loadout.weapon_id() == item.id).then_some("current"))}>
                <th scope="row"><button class="link" onclick={equip}>{item.name}</button></th>
                <td>{decimal(duel.delay_after(0), 1)}</td>
                <td>{percent(duel.hit_chance())}</td>
                <td>{decimal(duel.dps(), 2)}</td>
                <td>{decimal(seconds, 1)}</td>
            </tr>
        }
    };
    let ranking = answer.ranking(&Inputs { scenario: &asked.desk.scenario }, loadout);
    table("Weapons", &["Weapon", "Delay", "To hit", "DPS", "Seconds"], ranking.into_iter().map(row))
}
