//! Loadouts side by side against a creature or another player.

mod results;

use hitsplat_core::edit::Slot;
use hitsplat_core::rules::ultima::calculator::{MAX_LOADOUTS, Question, answer};
use hitsplat_core::rules::ultima::combat::Skill;
use hitsplat_core::rules::ultima::setup::Player;
use hitsplat_core::rules::ultima::tables::{CREATURES, SETTINGS, SKILLS, STATS};
use yew::prelude::*;

use super::gear::gear;
use crate::games::calculator::{self, Sheet, revise, use_answer};
use crate::games::loadouts::{letter, use_loadouts};
use crate::games::pickers::SlotPicker;
use crate::ui::{Section, Segments};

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
    let inputs = html! {
        <>
            {opponent(&asked)}
            <Section title={format!("Loadout {}", letter(chosen))} class="stack">
                {tabs}
                {player(&asked, move |question| &mut question.loadouts[chosen])}
            </Section>
            <Section title="The shard">{asked.card(&SETTINGS, "")}</Section>
        </>
    };
    let beside = html! {
        <small>{"Wear, skill gain, regeneration and special moves are held still."}</small>
    };
    html! {
        <Sheet {figure} {sentence} basis="exact" {inputs} {beside}>
            <results::Results asked={asked.clone()} {answer} {chosen} />
        </Sheet>
    }
}

fn opponent(asked: &Asked) -> Html {
    let slot = Slot::any(&asked.desk.scenario, "Creature", &CREATURES, &asked.creature);
    let on_pick = asked.on_change(|question, creature| question.creature = creature);
    html! {
        <Section title="Opponent" class="stack">
            <Segments
                label="Opponent" options={["A creature", "A player"].map(AttrValue::from).to_vec()}
                chosen={usize::from(asked.against_player)}
                on_choose={asked.on_change(|question, index| question.against_player = index == 1)}
            />
            if asked.against_player {
                {player(asked, |question| &mut question.player)}
            } else {
                <SlotPicker table={&CREATURES} {slot} {on_pick} />
                <div>{asked.card(&CREATURES, &asked.creature)}</div>
            }
        </Section>
    }
}

fn player(asked: &Asked, part: impl Fn(&mut Question) -> &mut Player + Copy + 'static) -> Html {
    let player = part(&mut Question::clone(asked)).clone();
    let keep =
        move |scenario: &mut _, changed| revise(scenario, |question| *part(question) = changed);
    let skill = |skill: Skill| {
        asked.control(SKILLS[skill as usize], None, move |it| {
            part(it).skills.entry(skill).or_default()
        })
    };
    html! {
        <>
            {gear(&asked.desk, &player, keep)}
            <div>
                {asked.control(STATS[0], Some((10.0, 150.0)), move |it| &mut part(it).strength)}
                {asked.control(STATS[1], Some((10.0, 150.0)), move |it| &mut part(it).dexterity)}
                {for Skill::ALL[..=Skill::Lumberjacking as usize].iter().copied().map(skill)}
            </div>
            <div>{for player.gear.iter().map(|(slot, item)| asked.card(slot.table(), item))}</div>
        </>
    }
}
