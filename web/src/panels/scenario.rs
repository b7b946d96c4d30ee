//! What holds for the whole scenario: its name, goal, limit, dice and timed orders.

use hitsplat_engine::dice::{DiceKind, Generator};
use hitsplat_engine::goal::Goal;
use hitsplat_engine::present::words::{capitalised, grouped};
use hitsplat_engine::problem::{Result, read};
use hitsplat_engine::scenario::MAX_STEPS;
use hitsplat_engine::values::Field;
use yew::prelude::*;

use crate::games::UiProps;
use crate::state::{Action, use_editor_context};
use crate::ui::{
    Control, Labelled, Section, Select, Switch, TextField, cross, sentence, use_paging,
};

/// A browser takes seconds to lay out a field of megabytes.
const MOST_BYTES_IN_A_FIELD: usize = 10_000;

#[component]
pub fn Settings(&UiProps { ui }: &UiProps) -> Html {
    let context = use_editor_context();
    let scenario = &context.scenario;
    let game = context.scenario.game;
    let limit = Field::integer("limit", "Limit", 0, MAX_STEPS.into()).unit(game.clock.steps);
    html! {
        <>
            <Section title="Scenario" class="stack">
                <Labelled label="Name">
                    <TextField
                        label="Scenario name"
                        value={scenario.name.clone()}
                        on_commit={context.on_edit(|it, name| it.name = name)}
                    />
                </Labelled>
                if scenario.about.len() <= MOST_BYTES_IN_A_FIELD {
                    <Labelled label="About">
                        <TextField
                            label="About"
                            value={scenario.about.clone()}
                            on_commit={context.on_edit(|it, about| it.about = about)}
                        />
                    </Labelled>
                } else {
                    <p class="hint">{"Its description is too long for a field. Edit it under JSON."}</p>
                }
                <GoalEditor />
                <Control
                    field={limit}
                    value={serde_json::json!(scenario.limit)}
                    on_change={context.on_edit(|it, value| read(&value).map(|limit| it.limit = limit))}
                />
                if game.generator == Some(Generator::HashChain) {
                    <Switch
                        label="Fast dice, in place of the game’s own"
                        on={scenario.dice == DiceKind::Fast}
                        on_change={context.on_edit(|it, fast| {
                            it.dice = if fast { DiceKind::Fast } else { DiceKind::Game };
                        })}
                    />
                }
                {(ui.settings)()}
            </Section>
            <Orders />
        </>
    }
}

#[component]
fn GoalEditor() -> Html {
    const MOST_TARGETS: usize = 100;
    let context = use_editor_context();
    let scenario = &context.scenario;
    let start = context.state().workspace.fight.start.clone();
    let steps = match scenario.goal {
        Some(Goal::Survive { steps, .. }) => steps,
        _ => (scenario.limit / 10).max(1),
    };
    let mut goals = vec![
        (format!("{} (usual)", scenario.game.usual_goal), None),
        ("Last side standing".into(), Some(Goal::LastSideStanding)),
        ("First death".into(), Some(Goal::FirstDeath)),
    ];
    goals.retain(|(name, goal)| name != scenario.game.usual_goal || *goal == scenario.goal);
    goals.extend(start.sides().iter().map(|side| {
        (format!("{} survives", side.name), Some(Goal::Survive { side: side.id.clone(), steps }))
    }));
    for (index, unit) in start.scene().units.iter().filter(|it| !it.bars.is_empty()).enumerate() {
        let goal = Some(Goal::Destroy(unit.who.id.to_string()));
        if index < MOST_TARGETS
            || goal == scenario.goal
            || context.selected == Some(unit.who.id.clone())
        {
            goals.push((format!("Destroy {}", unit.who.name), goal));
        }
    }
    let options: Vec<_> = goals.iter().map(|goal| goal.0.clone().into()).collect();
    let chosen = goals.iter().position(|goal| goal.1 == scenario.goal).unwrap_or(0);
    let on_choose = context.on_edit(move |it, index: usize| it.goal.clone_from(&goals[index].1));
    let set_steps = context.on_edit(|it, value| -> Result<()> {
        if let Some(Goal::Survive { steps, .. }) = &mut it.goal {
            *steps = read(&value)?;
            it.limit = it.limit.max(*steps);
        }
        Ok(())
    });
    let span = Field::integer("steps", "For", 1, MAX_STEPS.into()).unit(scenario.game.clock.steps);
    html! {
        <>
            <Labelled label="Goal"><Select label="Goal" {options} {chosen} {on_choose} /></Labelled>
            if let Some(Goal::Survive { .. }) = scenario.goal {
                <Control field={span} value={serde_json::json!(steps)} on_change={set_steps} />
            }
        </>
    }
}

#[component]
fn Orders() -> Html {
    let context = use_editor_context();
    let paging = use_paging(40);
    let orders = use_memo(context.state().workspace.fight.start.clone(), |start| start.orders());
    let step_name = context.scenario.game.clock.step;
    html! {
        <Section title="Timed orders" note={html!({grouped(orders.len())})}>
            if orders.is_empty() {
                <p class="hint">{"An order given in the middle of a fight is kept here."}</p>
            }
            for (index, (step, order)) in orders.iter().enumerate().take(paging.shown()) {
                <div class="row listed">
                    <button class="link" onclick={context.on_click(Action::Seek(*step))}>
                        {capitalised(step_name)}{" "}{grouped(step)}
                    </button>
                    <span class="grow">{sentence(order)}</span>
                    {cross(
                        format!("Cancel: {order}"),
                        context.on_edit(move |it, _| it.remove_order(index)),
                    )}
                </div>
            }
            {paging.more(orders.len())}
        </Section>
    }
}
