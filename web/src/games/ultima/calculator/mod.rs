//! Loadouts side by side against a creature or another player.

mod results;

use hitsplat_engine::edit::Slot;
use hitsplat_ultima::calculator::{MAX_LOADOUTS, Question, answer};
use hitsplat_ultima::combat::{Skill, Slot as GearSlot};
use hitsplat_ultima::setup::Player;
use hitsplat_ultima::tables::{CREATURES, PLAYERS, SETTINGS, SKILLS, STATS};
use yew::prelude::*;

use super::gear::gear;
use crate::games::calculator::{self, Sheet, use_answer};
use crate::games::loadouts::{letter, loadout_tabs};
use crate::games::pickers::SlotPicker;
use crate::ui::{Section, Segments};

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
    let is_past_limit = answer.columns[chosen].dealing.as_ref().is_ok_and(|it| it.mean.is_none());
    let basis = if is_past_limit { "not worked out" } else { "exact" };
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
        <small>{"Both stand. Wear, ammunition, gains, regeneration and special moves are held still."}</small>
    };
    html! {
        <Sheet frame={asked.frame()} {figure} {sentence} {basis} {inputs} {beside}>
            <results::Results asked={asked.clone()} {answer} {chosen} />
        </Sheet>
    }
}

fn opponent(asked: &Asked) -> Html {
    let slot = Slot::any(&asked.context.scenario, "Creature", &CREATURES, &asked.creature);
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
                <SlotPicker table={CREATURES.clone()} {slot} on_pick={&on_pick} />
                <div>{asked.item_card(&CREATURES, &asked.creature, on_pick)}</div>
            }
        </Section>
    }
}

fn player(asked: &Asked, part: impl Fn(&mut Question) -> &mut Player + Copy + 'static) -> Html {
    let player = part(&mut Question::clone(asked)).clone();
    let before = asked.clone();
    let keep = move |scenario: &mut _, changed| before.revise(scenario, |it| *part(it) = changed);
    let card = |(&slot, item): (&GearSlot, &String)| {
        let wear = asked.on_change(move |question, clone| {
            part(question).gear.insert(slot, clone);
        });
        asked.item_card(slot.table(), item, wear)
    };
    let field = |group, place| PLAYERS.group(group).nth(place).expect("the table has it").clone();
    let skill = |skill: Skill| {
        asked.control(field(SKILLS, skill as usize), None, move |it| {
            part(it).skills.entry(skill).or_default()
        })
    };
    html! {
        <>
            {gear(&asked.context, &player, keep)}
            <div>
                {asked.control(field(STATS, 0), Some((10.0, 150.0)), move |it| &mut part(it).strength)}
                {asked.control(field(STATS, 1), Some((10.0, 150.0)), move |it| &mut part(it).dexterity)}
                {for Skill::ALL[..=Skill::Lumberjacking as usize].iter().copied().map(skill)}
            </div>
            <div>{for player.gear.iter().map(card)}</div>
        </>
    }
}
