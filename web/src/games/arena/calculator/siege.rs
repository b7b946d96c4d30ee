use hitsplat_arena::action::Action as Order;
use hitsplat_arena::calculator::{Force, Model, Siege};
use hitsplat_arena::catalogue::{Role, Type};
use hitsplat_arena::defence::Turn;
use hitsplat_arena::tables::{DEFENCES, MAX_OBJECTS, MAX_POINTS, RULES, TYPES};
use hitsplat_engine::edit::Slot;
use hitsplat_engine::present::words::{counted, grouped};
use hitsplat_engine::values::Field;
use yew::prelude::*;

use super::Asked;
use crate::games::calculator::Sheet;
use crate::games::pickers::SlotPicker;
use crate::state::{Action, Notice, View};
use crate::ui::{Section, table};

const TICKS_LISTED: usize = 200;
/// The most of each kind in the table of forces.
const FORCES_SHOWN: u32 = 6;

pub fn sheet(asked: &Asked, model: &Model, beside: Html) -> Html {
    let force = asked.siege.force();
    let (figure, sentence) = model.verdict();
    let inputs = html!(<>{attackers(asked, model)}{core(asked, model)}{figures(asked)}</>);
    let siege = asked.siege.clone();
    let watch = asked.context.callback(move |store, _| {
        let inputs = store.state().workspace.fight.inputs.clone();
        match siege.model(&inputs).and_then(|model| model.stage(&inputs.scenario)) {
            Ok(staged) => {
                store.open(staged, 0);
                store.dispatch(Action::Show(View::Fight));
                store
                    .notify(Notice::news("The siege has a map of its own. Undo returns to yours."));
            }
            Err(problem) => store.notify(problem),
        }
    });
    let note = html!(<button class="link" onclick={watch}>{"Put it on the map"}</button>);
    html! {
        <Sheet frame={asked.frame()} {figure} {sentence} basis="exact" {inputs} {beside}>
            <Section title="The least force that wins">{least(asked, model)}</Section>
            <Section title="Tick by tick" {note}>{course(model, force)}</Section>
            <Section title="Ticks to fall, by force">{forces(asked, model)}</Section>
        </Sheet>
    }
}

fn cautions(cautions: Vec<String>) -> Html {
    html!({for cautions.into_iter().map(|caution| html!(<p class="caution">{caution}</p>))})
}

fn attackers(asked: &Asked, model: &Model) -> Html {
    let count = |label| Field::integer("", label, 0, MAX_OBJECTS.into());
    let deadline = Field::integer("", "Must win within", 1, 1_000).unit("ticks");
    html! {
        <Section title="Attackers">
            {asked.control(count("Vanguards"), Some((0.0, 8.0)), |it| &mut it.siege.vanguards)}
            {asked.control(count("Rangers"), Some((0.0, 12.0)), |it| &mut it.siege.rangers)}
            {cautions(model.attacker_cautions())}
            {asked.control(deadline, Some((1.0, 20.0)), |it| &mut it.siege.deadline)}
        </Section>
    }
}

fn core(asked: &Asked, model: &Model) -> Html {
    let points = i64::from(MAX_POINTS);
    let start = model.start;
    let hp = Field::integer("", "Starting HP", 1, points);
    let shield = Field::integer("", "Starting shield", 0, points);
    let full = Some((1.0, model.core.hp.into()));
    let stock = Field::integer("", "Resources", 0, Siege::MAX_STOCK.into());
    html! {
        <Section title="The Core">
            {asked.control(Field::new("", "Each tick it", DEFENCES), None, |it| &mut it.siege.defence)}
            {asked.control(stock, Some((0.0, 60.0)), |it| &mut it.siege.stock)}
            {asked.control(hp, full, move |it| it.siege.hp.get_or_insert(start.hp))}
            {asked.control(shield, Some((0.0, model.shield_cap().into())), move |it| {
                it.siege.shield.get_or_insert(start.shield)
            })}
            {cautions(model.core_cautions())}
            {asked.control(Field::switch("", "Has the Beacon"), None, |it| &mut it.siege.beacon)}
        </Section>
    }
}

/// Each type's numbers, and a choice where the user has made another of its role.
fn figures(asked: &Asked) -> Html {
    let scenario = &asked.context.scenario;
    let kind = |label, role: Role, part: fn(&mut Siege) -> &mut String| {
        let item = part(&mut asked.siege.clone()).clone();
        let mut slot = Slot::any(scenario, label, &TYPES, &item);
        slot.options
            .retain(|id| Type::read(&asked.context.inputs, id).is_ok_and(|it| it.role == role));
        let on_pick = asked.on_change(move |it, id| *part(&mut it.siege) = id);
        html! {
            <>
                if slot.options.len() > 1 { <SlotPicker table={TYPES.clone()} {slot} on_pick={&on_pick} /> }
                {asked.item_card(&TYPES, &item, on_pick)}
            </>
        }
    };
    html! {
        <Section title="Their numbers">
            {kind("Vanguard", Role::Vanguard, |it| &mut it.vanguard)}
            {kind("Ranger", Role::Ranger, |it| &mut it.ranger)}
            {kind("Core", Role::Core, |it| &mut it.core)}
            {asked.card(&RULES, "")}
        </Section>
    }
}

fn choose(asked: &Asked, force: Force, label: String) -> Html {
    let onclick = asked.on_change(move |it, _| {
        it.siege.vanguards = force.vanguards;
        it.siege.rangers = force.rangers;
    });
    html!(<button class="link" {onclick}>{label}</button>)
}

fn least(asked: &Asked, model: &Model) -> Html {
    let deadline = asked.siege.deadline;
    let goals = [
        ("In one tick".into(), model.least_within(1)),
        (format!("Within {}", counted(deadline, "tick", "ticks")), model.least_within(deadline)),
        ("In the end".into(), model.least_within(u32::MAX)),
        ("Whatever its stock".into(), model.least_against_any_stock()),
    ];
    let row = |(goal, force): (String, Option<Force>)| {
        html! {
            <tr>
                <th scope="row">{goal}</th>
                if let Some(force) = force {
                    <td>{choose(asked, force, model.name(force))}</td>
                    <td>{grouped(model.price(force))}</td>
                } else {
                    <td colspan="2">{"None that has room"}</td>
                }
            </tr>
        }
    };
    table("Least forces", &["To win", "Fewest Units", "Base price"], goals.map(row))
}

fn course(model: &Model, force: Force) -> Html {
    let row = |(tick, Turn { action, after }): (u32, Turn)| {
        let deed = match action {
            _ if after.hp == 0 => "falls",
            Order::Heal => "heals",
            Order::RepairShield => "repairs",
            _ => "waits",
        };
        html! {
            <tr>
                <th scope="row">{tick}</th>
                {for [model.damage(force), after.shield, after.hp, after.stock].map(
                    |it| html!(<td>{it}</td>)
                )}
                <td>{deed}</td>
            </tr>
        }
    };
    let turns = model.course(force);
    let hint = match model.ticks(force) {
        _ if turns.len() > TICKS_LISTED => {
            Some(format!("These are the first {TICKS_LISTED} ticks."))
        }
        None => Some("From here on it repeats itself.".into()),
        Some(_) => None,
    };
    let heads = ["Tick", "Damage", "Shield", "HP", "Stock", "The Core"];
    html! {
        <>
            {table("The siege", &heads, (1..).zip(turns).take(TICKS_LISTED).map(row))}
            if let Some(hint) = hint {
                <p class="hint">{hint}</p>
            }
        </>
    }
}

fn forces(asked: &Asked, model: &Model) -> Html {
    let row = |vanguards: u32| {
        let cell = |rangers| {
            let force = Force { vanguards, rangers };
            html!(
                <td>
                    {choose(asked, force, model.ticks(force).map_or("never".into(), grouped))}
                </td>
            )
        };
        html!(<tr><th scope="row">{vanguards}</th>{for (0..=FORCES_SHOWN).map(cell)}</tr>)
    };
    let heads: Vec<_> = (0..=FORCES_SHOWN).map(|rangers| rangers.to_string()).collect();
    let heads: Vec<_> =
        ["Vanguards ↓ Rangers →"].into_iter().chain(heads.iter().map(String::as_str)).collect();
    table("Forces", &heads, (0..=FORCES_SHOWN).map(row))
}
