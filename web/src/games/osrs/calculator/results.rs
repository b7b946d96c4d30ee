use hitsplat_engine::present::words::{capitalised, decimal, grouped, percent};
use hitsplat_osrs::calculator::{
    Answer, Column, Duel, MOST_MEAN_SWINGS, MOST_SWINGS_TIMES_HITPOINTS, Ranked,
};
use hitsplat_osrs::catalogue::Slot;
use yew::prelude::*;

use super::Asked;
use crate::games::calculator::Shared;
use crate::games::curves::{cut_short, histogram, kill_curves};
use crate::games::loadouts::{comparison, letter, ranked_item};
use crate::ui::{Section, Select, table};

pub fn results(asked: &Asked, answer: &Shared<Answer>, chosen: usize) -> Html {
    let columns = &answer.columns;
    let kills: Vec<_> = columns.iter().map(|column| column.kill.as_ref()).collect();
    let swings = kills.iter().map(|kill| kill.iter().flat_map(|kill| kill.chances()).collect());
    let lands = |place: usize, swing| columns[place].landing_time(swing);
    let hits = columns
        .iter()
        .map(|it| it.attack.map(|duel| duel.damage().outcomes().to_vec()).unwrap_or_default());
    html! {
        <>
            <Section title="Side by side">
                {side_by_side(answer)}
                <p class="hint">
                    {"“Seconds to kill” gives the last swing its whole cooldown, as the wiki’s calculator does. "}
                    {"The chart counts from the first swing, and the Fight and Lab views from the order."}
                </p>
            </Section>
            <Ranking asked={asked.clone()} answer={answer.clone()} {chosen} />
            <Section title="Dead by then" note={html!({"from the first swing to the death"})}>
                {kill_curves("seconds", &kills, lands, None)}
                {cut_short(&kills)}
                if columns.iter().any(|column| column.kill.is_none()) {
                    <p class="caution">
                        {format!("A kill is charted up to {} swings on average, ", grouped(MOST_MEAN_SWINGS))}
                        {format!("and {} for swings × hitpoints. ", grouped(MOST_SWINGS_TIMES_HITPOINTS))}
                        {"The table’s figures are exact all the same."}
                    </p>
                }
            </Section>
            <Section title="One swing" note={html!({"before the cap"})}>
                {histogram("Damage of a swing", "damage", hits)}
            </Section>
            <Section title="Swings to kill">
                {histogram("Swings to kill", "swings", swings)}
            </Section>
        </>
    }
}

fn side_by_side(Answer { columns, monster, .. }: &Answer) -> Html {
    let row = |label: &str, figure: &dyn Fn(&Column) -> Option<String>| {
        (label.into(), columns.iter().map(|column| figure(column).unwrap_or("—".into())).collect())
    };
    let attack =
        |label, figure: &dyn Fn(Duel) -> String| row(label, &|column| column.attack.map(figure));
    let rows = vec![
        attack("Max hit", &|duel| grouped(duel.swing.max_hit)),
        attack("Attack roll", &|duel| grouped(duel.swing.attack_roll)),
        attack("Its defence roll", &|duel| grouped(duel.defence_roll)),
        attack("Accuracy", &|duel| percent(duel.accuracy())),
        attack("Damage a second", &|duel| decimal(duel.dps(), 3)),
        row("Swings to kill", &|it| Some(decimal(it.swings_to_kill?, 2))),
        row("Seconds to kill", &|it| Some(decimal(it.seconds_to_kill()?, 1))),
        row("First swing to death", &|it| Some(decimal(it.seconds_to_death()?, 1))),
        row("Order to death", &|it| Some(decimal(it.seconds_from_order()?, 1))),
        attack("One-hit chance", &|duel| percent(duel.one_hit_chance(monster.hitpoints))),
        row("Experience an hour", &|it| Some(decimal(it.experience_an_hour?, 0))),
        row("Taken a second", &|it| Some(decimal(it.incoming?.dps(), 3))),
        row("Taken in a kill", &|it| Some(decimal(it.taken_in_a_kill()?, 1))),
        row("Next max hit", &|it| it.attack.map(|_| it.next_max_hit())),
    ];
    comparison(
        columns.iter().map(|it| format!("{}, {}", it.kit.weapon_name, it.kit.style.name)).collect(),
        rows,
    )
}

#[derive(PartialEq, Properties)]
struct RankingProps {
    asked: Asked,
    answer: Shared<Answer>,
    chosen: usize,
}

#[component]
fn Ranking(&RankingProps { ref asked, ref answer, chosen }: &RankingProps) -> Html {
    let slot = asked.ranked_slot;
    let loadout = &asked.loadouts[chosen];
    let ranking = answer.ranking(&asked.context.inputs, loadout, slot);
    let row = |Ranked { item, player, displaced, style, duel, seconds, taken, .. }: Ranked| {
        let equip = asked.on_change(move |question, _| question.loadouts[chosen] = player.clone());
        html! {
            <tr class={classes!((loadout.gear.get(&slot) == Some(&item.id)).then_some("current"))}>
                {ranked_item(item.name, displaced, equip)}
                <td>{style}</td>
                <td>{grouped(duel.swing.max_hit)}</td>
                <td>{decimal(duel.dps(), 2)}</td>
                <td>{decimal(seconds, 1)}</td>
                <td>{taken.map_or("—".into(), |taken| decimal(taken, 1))}</td>
            </tr>
        }
    };
    let options = Slot::ALL.map(|slot| capitalised(slot.name()).into()).to_vec();
    let on_choose =
        asked.on_change(|question, index: usize| question.ranked_slot = Slot::ALL[index]);
    let note = html!(<Select label="Slot to rank" {options} chosen={slot as usize} {on_choose} />);
    let heads = ["Item", "Style", "Max hit", "DPS", "Seconds", "Taken"];
    html! {
        <Section title={format!("Best in slot for {}", letter(chosen))} {note}>
            if let Some(ranking) = ranking {
                {table("Items", &heads, ranking.into_iter().map(row))}
                <p class="hint">{"The quickest kill first, and of equals the least damage taken."}</p>
            } else {
                <p class="caution">{"So many items against so many hitpoints are too much work to rank."}</p>
            }
        </Section>
    }
}
