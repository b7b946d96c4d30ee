//! The selected piece's panel: a player's combat tab and gear, or a monster's kind.

use std::rc::Rc;

use hitsplat_osrs::Osrs;
use hitsplat_osrs::catalogue::Era;
use hitsplat_osrs::editor::Command;
use hitsplat_osrs::fitting::Fitting;
use hitsplat_osrs::outfit::Change;
use hitsplat_osrs::present::{CombatTab, SpecialButton};
use hitsplat_osrs::setup::Setup;
use yew::prelude::*;

use super::finder::MonsterPicker;
use super::loadout::Controls;
use super::supplies::Supplies;
use crate::download::lazy_module;
use crate::games::PieceProps;
use crate::panels::Numbers;
use crate::state::{use_editor_context, use_moment};
use crate::ui::{Labelled, Section, Switch, TextField, unless_blank};

lazy_module!(osrs_panels, "This panel",
    static SUPPLIES: fn(Rc<str>) -> Html = |piece| html!(<Supplies {piece} />));

#[component]
pub fn Editor(PieceProps { piece }: &PieceProps) -> Html {
    let context = use_editor_context();
    let moment = use_moment();
    let unit = AttrValue::from(piece.clone());
    let numbers = html!(<Numbers unit={&unit} />);
    let Some(tab) = moment.fight().and_then(|fight: &Osrs| fight.combat_tab(piece)) else {
        let kind = moment.fight().and_then(|fight: &Osrs| fight.kind_of_monster(piece));
        let on_pick = context.on_edit(move |scenario, kind: String| {
            scenario.game.editor.equip(scenario, &unit, 0, Some(&kind))
        });
        return html! {
            if let Some(kind) = kind {
                <Section title="Monster">
                    <Labelled label="Monster"><MonsterPicker monster={kind.to_owned()} {on_pick} /></Labelled>
                    {numbers}
                </Section>
            }
        };
    };
    let id = tab.player.id;
    let commanded = piece.clone();
    let command = context.callback(move |store, command| {
        store.give_order(|fight: &Osrs, scenario| fight.command(scenario, &commanded, command));
    });
    let change = command.reform(Command::Change);
    let inputs = context.inputs.clone();
    let change_from_start = context.on_edit_setup(move |setup: &mut Setup, change| {
        let player = setup.players.iter_mut().find(|it| it.id == id);
        player.map_or(Ok(()), |player| player.change(&inputs, change))
    });
    let controls = |on_change| Controls::new(&context, Fitting::of(tab.player.clone()), on_change);
    let now = controls(change.clone());
    let join = context.on_edit_setup(move |setup: &mut Setup, team: String| {
        let team = unless_blank(team);
        setup.players.iter_mut().filter(|it| it.id == id).for_each(|it| it.team.clone_from(&team));
    });
    html! {
        <>
            <Section
                title={tab.weapon.to_owned()}
                note={html!({format!("Combat level {}", tab.combat_level)})}
            >
                {now.styles()}
                <Switch
                    label="Auto-retaliate"
                    on={tab.player.auto_retaliate}
                    on_change={change.reform(Change::AutoRetaliate)}
                />
                <Switch label="Run" on={tab.player.run} on_change={change.reform(Change::Run)} />
                <Labelled label="Order now">{orders(&tab, &command)}</Labelled>
            </Section>
            <Section title="Gear">{now.doll()}</Section>
            <Section title="Prayers">{now.prayers()}</Section>
            if Era::of(&context.scenario) == Era::Today {
                {supplies(piece.clone())}
            }
            <Section title="Numbers">{numbers}</Section>
            <Section title="From the start" class="stack">
                {controls(change_from_start).boosts()}
                <Labelled label="Team">
                    <TextField
                        label="Team"
                        value={tab.player.team.clone().unwrap_or_default()}
                        on_commit={join}
                    />
                </Labelled>
            </Section>
        </>
    }
}

fn supplies(piece: Rc<str>) -> Html {
    SUPPLIES.view(move |draw| draw(piece.clone()))
}

/// Orders for the tick on show.
fn orders(tab: &CombatTab, command: &Callback<Command>) -> Html {
    html! {
        <div class="chips" role="group" aria-label="Order now">
            if let Some(SpecialButton { cost, is_on }) = tab.special {
                <button
                    aria-pressed={is_on.to_string()}
                    onclick={command.reform(move |_| Command::Special(!is_on))}
                >
                    {format!("Special attack ({cost}%)")}
                </button>
            }
            for (food, id) in tab.food.iter().map(|food| (food, food.id.to_owned())) {
                <button disabled={food.left == 0} onclick={command.reform(move |_| Command::Eat(id.clone()))}>
                    {format!("Eat: {}", food.name)}
                </button>
            }
            <button onclick={command.reform(|_| Command::Stop)}>{"Stop"}</button>
            <button onclick={command.reform(|_| Command::Open("bank".into()))}>{"Use a bank"}</button>
        </div>
    }
}
