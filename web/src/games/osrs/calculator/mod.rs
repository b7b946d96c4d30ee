//! Loadouts side by side against one monster.

mod results;

use hitsplat_core::edit::Slot;
use hitsplat_core::rules::osrs::calculator::{Answer, MAX_LOADOUTS, Question, answer};
use hitsplat_core::rules::osrs::outfit::Change;
use hitsplat_core::rules::osrs::setup::Player;
use hitsplat_core::rules::osrs::tables::{EXTRA_BONUSES, LEVELS, MONSTERS};
use hitsplat_core::values::{Field, Inputs};
use yew::prelude::*;

use super::{EraSwitch, loadout};
use crate::games::calculator::{self, Sheet, revise, use_answer};
use crate::games::loadouts::{letter, use_loadouts};
use crate::games::pickers::SlotPicker;
use crate::ui::Section;

type Asked = calculator::Asked<Question>;

#[component]
pub fn Calculator() -> Html {
    let (loadouts, worked_out) = (use_loadouts(), use_answer(answer));
    let (asked, answer) = match worked_out {
        Ok(both) => both,
        Err(refusal) => return refusal,
    };
    let (chosen, tabs) = loadouts.among(&asked, MAX_LOADOUTS, |question| &mut question.loadouts);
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
        <Sheet {figure} {sentence} basis="exact" {inputs} {beside}>
            {results::results(&asked, &answer, chosen)}
        </Sheet>
    }
}

fn monster(asked: &Asked) -> Html {
    let (desk, table) = (&asked.desk, &MONSTERS);
    let on_pick = asked.on_change(|question, monster| question.monster = monster);
    let typed = loadout::type_its_stats(desk, table, asked.monster.clone(), on_pick.clone());
    html! {
        <Section title="Target">
            <SlotPicker
                {table}
                slot={Slot::any(&desk.scenario, "Monster", table, &asked.monster)}
                {on_pick}
            >
                {typed}
            </SlotPicker>
            <div>{asked.card(table, &asked.monster)}</div>
        </Section>
    }
}

fn player(asked: &Asked, answer: &Answer, chosen: usize, tabs: Html) -> Html {
    let (desk, player) = (&asked.desk, &asked.loadouts[chosen]);
    let before = player.clone();
    let change = desk.on_edit(move |scenario, change: Change| {
        let mut player = before.clone();
        player.change(&Inputs { scenario }, change)?;
        revise(scenario, |question: &mut Question| question.loadouts[chosen] = player)
    });
    let figures = |fields: &'static [Field], span| {
        let control = move |field: &'static Field| {
            asked.control(*field, span, move |question| {
                figure(&mut question.loadouts[chosen], field)
            })
        };
        fields.iter().map(control).collect::<Html>()
    };
    let drink = asked
        .on_change(move |question, boost: String| question.loadouts[chosen].toggle_boost(&boost));
    html! {
        <>
            <Section title={format!("Loadout {}", letter(chosen))} class="stack">
                {tabs}
                {loadout::styles(answer.columns[chosen].outfit.styles(), player, &change)}
                <div>{figures(&LEVELS[..3], None)}</div>
                {loadout::gear(desk, player, &change)}
            </Section>
            <Section title="Prayers">{loadout::prayers(&desk.scenario, player, &change)}</Section>
            <Section title="Boosts">{loadout::boosts(&desk.scenario, player, drink)}</Section>
            <Section title="Its items’ numbers">
                <div>
                    {for player.gear.iter().map(|(slot, item)| asked.card(slot.table(), item))}
                </div>
            </Section>
            <Section title="Typed bonuses" note={html!({"added to the gear’s"})}>
                {figures(EXTRA_BONUSES, Some((-50.0, 200.0)))}
            </Section>
        </>
    }
}

fn figure<'a>(player: &'a mut Player, field: &Field) -> &'a mut i32 {
    player.figures().find(|(known, _)| known.key == field.key).expect("a player has each").1
}
