//! Loadouts side by side against one monster.

mod results;

use hitsplat_engine::edit::Slot;
use hitsplat_engine::values::Field;
use hitsplat_osrs::calculator::{Answer, MAX_LOADOUTS, Question, answer};
use hitsplat_osrs::catalogue::Slot as GearSlot;
use hitsplat_osrs::outfit::Change;
use hitsplat_osrs::setup::Player;
use hitsplat_osrs::tables::{EXTRA_BONUSES, LEVELS, MONSTERS, PLAYERS};
use yew::prelude::*;

use super::{EraSwitch, loadout};
use crate::games::calculator::{self, Sheet, use_answer};
use crate::games::loadouts::{letter, loadout_tabs};
use crate::games::pickers::SlotPicker;
use crate::ui::Section;

type Asked = calculator::Asked<Question>;

#[component]
pub fn Calculator() -> Html {
    let (asked, answer) = match use_answer(answer) {
        Ok(both) => both,
        Err(refusal) => return refusal,
    };
    let (chosen, tabs) =
        loadout_tabs(&asked, MAX_LOADOUTS, |it| (&mut it.loadouts, &mut it.selected));
    let (figure, sentence) = answer.verdict(&answer.columns[chosen]);
    let inputs = html!(<>{monster(&asked)}{player(&asked, &answer, chosen, tabs)}</>);
    let beside = html! {
        <>
            <EraSwitch />
            if let Some(attack) = &answer.monster.left_out {
                <small class="toned warning">
                    {"Its "}
                    {attack}
                    {" attack is not modelled."}
                </small>
            }
        </>
    };
    html! {
        <Sheet frame={asked.frame()} {figure} {sentence} basis="exact" {inputs} {beside}>
            {results::results(&asked, &answer, chosen)}
        </Sheet>
    }
}

fn monster(asked: &Asked) -> Html {
    let context = &asked.context;
    let table = &*MONSTERS;
    let on_pick = asked.on_change(|question, monster| question.monster = monster);
    let typed = loadout::type_its_stats(context, table, asked.monster.clone(), on_pick.clone());
    html! {
        <Section title="Target">
            <SlotPicker
                table={table.clone()}
                slot={Slot::any(&context.scenario, "Monster", table, &asked.monster)}
                on_pick={&on_pick}
            >
                {typed}
            </SlotPicker>
            <div>{asked.item_card(table, &asked.monster, on_pick)}</div>
        </Section>
    }
}

fn player(asked: &Asked, answer: &Answer, chosen: usize, tabs: Html) -> Html {
    let context = &asked.context;
    let player = &asked.loadouts[chosen];
    let before = asked.clone();
    let change = context.on_edit(move |scenario, change: Change| {
        let mut player = before.loadouts[chosen].clone();
        player.change(&before.context.inputs, change)?;
        before.revise(scenario, |question| question.loadouts[chosen] = player)
    });
    let card = |(&slot, item): (&GearSlot, &String)| {
        let wear = asked.on_change(move |question, clone| {
            question.loadouts[chosen].gear.insert(slot, clone);
        });
        asked.item_card(slot.table(), item, wear)
    };
    let figures = |group, most, span| {
        let control = move |field: &'static Field| {
            asked.control(field.clone(), span, move |question| {
                figure(&mut question.loadouts[chosen], field)
            })
        };
        PLAYERS.group(group).take(most).map(control).collect::<Html>()
    };
    let drink = asked
        .on_change(move |question, boost: String| question.loadouts[chosen].toggle_boost(&boost));
    html! {
        <>
            <Section title={format!("Loadout {}", letter(chosen))} class="stack">
                {tabs}
                {loadout::styles(answer.columns[chosen].outfit.styles(), player, &change)}
                <div>{figures(LEVELS, 3, None)}</div>
                {loadout::gear(context, player, &change)}
            </Section>
            <Section title="Prayers">{loadout::prayers(&context.scenario, player, &change)}</Section>
            <Section title="Boosts">{loadout::boosts(&context.scenario, player, drink)}</Section>
            <Section title="Its items’ numbers">
                <div>{for player.gear.iter().map(card)}</div>
            </Section>
            <Section title="Typed bonuses" note={html!({"added to the gear’s"})}>
                {figures(EXTRA_BONUSES, usize::MAX, Some((-50.0, 200.0)))}
            </Section>
        </>
    }
}

fn figure<'a>(player: &'a mut Player, field: &Field) -> &'a mut i32 {
    player.figures().find(|(known, _)| known.key == field.key).expect("a player has each").1
}
