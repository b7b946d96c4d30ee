//! The selected piece's panel: a player's paper doll and gear, or a creature's kind.

use hitsplat_engine::present::words::capitalised;
use hitsplat_ultima::Ultima;
use hitsplat_ultima::present::Doll;
use hitsplat_ultima::setup::{Action, Setup};
use yew::prelude::*;

use super::doll::doll;
use super::gear::gear;
use crate::games::PieceProps;
use crate::games::pickers::SlotPickers;
use crate::panels::Numbers;
use crate::state::{EditorContext, use_editor_context, use_moment};
use crate::ui::{Labelled, Section, Switch, TextField, unless_blank};

#[component]
pub fn Editor(PieceProps { piece }: &PieceProps) -> Html {
    let context = use_editor_context();
    let moment = use_moment();
    let unit = AttrValue::from(piece.clone());
    let Some(fight) = moment.fight::<Ultima>().filter(|fight| fight.is_mobile(piece)) else {
        return Html::default();
    };
    let commanded = piece.clone();
    let command = context.callback(move |store, action| {
        store.give_order(|fight: &Ultima, scenario| fight.command(scenario, &commanded, action));
    });
    let now = fight.doll(piece);
    html! {
        <>
            if let Some(now) = &now {
                <Section title="Paper doll" class="stack">{status(now, &command)}</Section>
            }
            <Section title="Numbers">
                <Numbers unit={&unit} />
            </Section>
            <FromTheStart context={context.clone()} {unit} />
        </>
    }
}

fn status(now: &Doll, command: &Callback<Action>) -> Html {
    let [physical, fire, cold, poison, energy] = now.fighter.effective_resistances();
    let arm = |(number, special): (usize, Option<_>)| {
        let lack = now.fighter.special_move(number).err();
        let is_armed = special.is_some() && now.armed == special;
        Some(html! {
            <button
                aria-pressed={is_armed.to_string()} title={lack.map(capitalised)}
                onclick={command.reform(move |_| Action::Arm(number))}
            >
                {capitalised(&special?.name())}
            </button>
        })
    };
    html! {
        <>
            {doll(&now.fighter)}
            if now.has_resistances {
                <p class="hint">
                    {format!("Resists {physical}% physical, {fire}% fire, {cold}% cold, ")}
                    {format!("{poison}% poison and {energy}% energy.")}
                </p>
            }
            <Switch
                label="War mode" on={now.at_war}
                on_change={command.reform(|on| if on { Action::War } else { Action::Peace })}
            />
            if now.has_special_moves {
                <div class="chips" role="group" aria-label="Special moves">
                    {for (1..).zip(now.fighter.weapon.moves).filter_map(arm)}
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct StartProps {
    context: EditorContext,
    unit: AttrValue,
}

/// A component of its own, so that it is not drawn again on every tick.
#[component]
fn FromTheStart(StartProps { context, unit }: &StartProps) -> Html {
    let mut setup: Setup = context.scenario.read_setup().unwrap_or_default();
    let team = setup.team(unit).ok().and_then(|team| team.clone()).unwrap_or_default();
    let joiner = unit.clone();
    let wearer = unit.clone();
    let join = context.on_edit_setup(move |setup: &mut Setup, name: String| {
        let name = unless_blank(name);
        setup.team(&joiner).into_iter().for_each(|team| team.clone_from(&name));
    });
    let choices = match setup.player(unit) {
        Ok(player) => gear(context, player, move |scenario, changed| {
            scenario.edit_setup(|setup: &mut Setup| setup.player(&wearer).map(|old| *old = changed))
        }),
        Err(_) => html!(<SlotPickers {unit} />),
    };
    html! {
        <Section title="From the start">
            {choices}
            <Labelled label="Team"><TextField label="Team" value={team} on_commit={join} /></Labelled>
        </Section>
    }
}
