//! Fits side by side against one target.

mod results;

use hitsplat_engine::values::{Field, Inputs};
use hitsplat_engine::{Problem, problem::Result};
use hitsplat_taurion::calculator::{Answer, HORIZON, MAX_FITS, Question, answer};
use hitsplat_taurion::catalogue::BuildingType;
use hitsplat_taurion::fit::{Fit, Loadout};
use hitsplat_taurion::setup::Setup;
use hitsplat_taurion::stats::MAX_REACH;
use hitsplat_taurion::tables::BUILDING_TYPES;
use yew::prelude::*;

use super::fitting::FitCards;
use crate::games::ItemPicker;
use crate::games::calculator::{Asked, Sheet, use_answer};
use crate::games::loadouts::{letter, loadout_tabs};
use crate::ui::{Section, Segments};

const DISTANCE: Field = Field::integer("distance", "Distance", 0, MAX_REACH as i64).unit("tiles");
const WITHIN: Field = Field::integer("within", "Kill within", 1, HORIZON as i64).unit("blocks");

#[component]
pub fn Calculator() -> Html {
    let (asked, answer) = match use_answer(answer) {
        Ok(both) => both,
        Err(refusal) => return refusal,
    };
    let (chosen, tabs) = loadout_tabs(&asked, MAX_FITS, |it| (&mut it.fits, &mut it.selected));
    let column = &answer.columns[chosen];
    let (figure, sentence) = column.verdict(&answer.target_name, &asked);
    let inputs = html! {
        <>
            <Section title="Duel" note={html!({"the target does not fire back"})}>
                {asked.control(DISTANCE, Some((0.0, 15.0)), |it| &mut it.distance)}
                {asked.control(WITHIN, Some((1.0, 100.0)), |it| &mut it.within)}
            </Section>
            <FitCards
                title={format!("Attacker {}", letter(chosen))}
                fit={column.fit.clone()}
                allows_illegal={allows_illegal(&asked)}
                on_change={refit(&asked, move |question| &mut question.fits[chosen])}
            >
                {tabs}
            </FitCards>
            {target(&asked, &answer)}
        </>
    };
    html! {
        <Sheet frame={asked.frame()} {figure} {sentence} basis={column.footing()} {inputs}>
            {results::results(&asked, &answer, chosen)}
        </Sheet>
    }
}

fn allows_illegal(asked: &Asked<Question>) -> bool {
    asked.context.scenario.read_setup().is_ok_and(|setup: Setup| setup.allow_illegal_fits)
}

fn refit(
    asked: &Asked<Question>,
    which: impl Fn(&mut Question) -> &mut Loadout + 'static,
) -> Callback<Loadout, Result<()>> {
    let allows_illegal = allows_illegal(asked);
    let asked = asked.clone();
    asked.context.clone().callback(move |store, loadout: Loadout| {
        store.try_edit(|scenario| {
            match Fit::of(&Inputs::new(scenario)?, &loadout)?.faults().pop() {
                Some(fault) if !allows_illegal => Err(Problem::new(fault)),
                _ => asked.revise(scenario, |question| *which(question) = loadout),
            }
        })
    })
}

fn target(asked: &Asked<Question>, answer: &Answer) -> Html {
    let kinds = html! {
        <div class="row loadouts">
            <Segments
                label="Kind of target"
                options={["Vehicle", "Building"].map(AttrValue::from).to_vec()}
                chosen={usize::from(asked.building.is_some())}
                on_choose={asked.on_change(|it, kind| it.building = (kind == 1).then(|| "b rt".into()))}
            />
        </div>
    };
    if let Some(fit) = answer.target_fit.clone() {
        let on_change = refit(asked, |question| &mut question.target);
        return html! {
            <FitCards title="Target" {fit} allows_illegal={allows_illegal(asked)} {on_change} open=false>
                {kinds}
            </FitCards>
        };
    }
    let item = asked.building.clone().unwrap_or_default();
    let inputs = asked.context.inputs.clone();
    let can_be_harmed = Callback::from(move |kind: String| {
        BuildingType::read(&inputs, &kind).is_ok_and(|it| it.full_building.is_some())
    });
    let on_pick = asked.on_change(|it, kind| it.building = Some(kind));
    html! {
        <Section title="Target" class="stack">
            {kinds}
            <ItemPicker
                label="Building"
                table={BUILDING_TYPES.clone()}
                item={item.clone()}
                only={can_be_harmed}
                on_pick={&on_pick}
            />
            {asked.item_card(&BUILDING_TYPES, &item, on_pick)}
        </Section>
    }
}
