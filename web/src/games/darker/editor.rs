//! The selected piece's panel: the pilot's controls, an aircraft's type, a building's volumes.

use hitsplat_darker::Darker;
use hitsplat_darker::combat::building::Category;
use hitsplat_darker::present::{Projection, building_scene, category_tone, wording};
use hitsplat_darker::setup::{Order, Pull, Setup};
use hitsplat_darker::tables::{HEADING, PITCH, ROLL, SPEED, WEAPONS};
use hitsplat_engine::present::words::counted;
use hitsplat_engine::values::{Field, Subject};
use serde_json::{Value, json};
use yew::prelude::*;

use crate::charts::legend;
use crate::games::{ItemPicker, PieceProps, SlotPickers};
use crate::map::StaticMap;
use crate::panels::{Numbers, OwnValues, SubjectCard};
use crate::state::{Action, Store, use_editor_context, use_moment, use_store};
use crate::ui::{Control, Section, tone_name};

#[component]
pub fn Editor(PieceProps { piece }: &PieceProps) -> Html {
    let context = use_editor_context();
    let setup = context.scenario.read_setup::<Setup>().unwrap_or_default();
    let unit = AttrValue::from(piece.clone());
    let is_player = setup.players.iter().any(|player| player.id.to_string() == **piece);
    let routed =
        setup.aircraft.iter().position(|it| it.id.to_string() == **piece && !it.route.is_empty());
    html! {
        <>
            if is_player {
                <Controls />
            }
            <Volumes piece={piece.clone()} />
            <Section title="Set-up" class="stack">
                if is_player {
                    <PlayerNumbers {piece} />
                } else {
                    <SlotPickers unit={&unit} />
                    <Numbers unit={&unit} />
                }
                if let Some(index) = routed {
                    <button
                        onclick={context.on_edit_setup(
                            move |it: &mut Setup, _| it.aircraft[index].route.clear()
                        )}
                    >
                        {"Clear its circuit"}
                    </button>
                }
            </Section>
        </>
    }
}

/// Gives the pilot an order in the present frame. A pull of the trigger is played out at once.
fn command(store: &Store, order: Order) {
    let fires = order.trigger.is_some();
    if store.give_order(|range: &Darker, scenario| range.command(scenario, order)) && fires {
        store.dispatch(Action::Play(true));
    }
}

#[component]
fn Controls() -> Html {
    let store = use_store();
    let moment = use_moment();
    let Some(cockpit) = moment.fight().and_then(Darker::cockpit) else { return Html::default() };
    let pull = |pull| {
        store.callback(move |store, _| {
            command(store, Order { trigger: Some(pull), ..Order::default() })
        })
    };
    let select = store.callback(|store, weapon| {
        store.give_order(|range: &Darker, scenario| range.select_weapon(scenario, weapon));
    });
    let stick = |field: Field, value: f64, span: (f64, f64), set: fn(&mut Order, f64)| {
        let on_change = store.callback(move |store, value: Value| {
            let mut order = Order::default();
            set(&mut order, value.as_f64().unwrap_or_default());
            command(store, order);
            Ok(())
        });
        html!(<Control {field} value={json!(value.round())} {span} {on_change} />)
    };
    html! {
        <Section title="Controls" class="stack" note={html!({"kept as timed orders"})}>
            <ItemPicker label="Weapon" table={WEAPONS.clone()} item={cockpit.weapon} on_pick={select} />
            <div class="row halves">
                <button onclick={pull(Pull::Click)}>{"Fire"}</button>
                <button onclick={pull(Pull::Hold)}>{"Hold"}</button>
                <button onclick={pull(Pull::Release)}>{"Release"}</button>
            </div>
            <div>
                {stick(HEADING, cockpit.heading, (0.0, 360.0), |order, to| order.heading = Some(to))}
                {stick(PITCH, cockpit.pitch, (-60.0, 60.0), |order, to| order.pitch = Some(to))}
                {stick(ROLL, cockpit.roll, (-60.0, 60.0), |order, to| order.roll = Some(to))}
                {stick(
                    SPEED,
                    cockpit.speed.into(),
                    (0.0, 1_200.0),
                    |order, to| order.speed = Some(to as u16),
                )}
            </div>
        </Section>
    }
}

/// The weapons that the player uses. The one in hand comes first, and is open.
#[component]
fn PlayerNumbers(PieceProps { piece }: &PieceProps) -> Html {
    let context = use_editor_context();
    let in_hand = use_moment().fight().and_then(Darker::cockpit).map(|cockpit| cockpit.weapon);
    let is_in_hand = |weapon: &&Subject| in_hand.as_deref() == Some(&weapon.item);
    let weapons = || context.subjects.iter().filter(|subject| subject.table == *WEAPONS);
    let unit = AttrValue::from(piece.clone());
    html! {
        <div>
            for weapon in weapons().filter(is_in_hand) {
                <SubjectCard key={&*weapon.item} subject={weapon.clone()} unit={&unit} open=true />
            }
            for weapon in weapons().filter(|weapon| !is_in_hand(weapon)) {
                <SubjectCard key={&*weapon.item} subject={weapon.clone()} unit={&unit} />
            }
            <OwnValues unit={&unit} />
        </div>
    }
}

#[component]
fn Volumes(PieceProps { piece }: &PieceProps) -> Html {
    let moment = use_moment();
    let Some((kind, state)) = moment.fight().and_then(|range: &Darker| range.building(piece))
    else {
        return Html::default();
    };
    let views = [
        ("Above", Projection::Above),
        ("South", Projection::FromSouth),
        ("West", Projection::FromWest),
    ];
    let key = Category::ALL.into_iter().filter_map(|category| {
        let count = kind.volumes(state).iter().filter(|volume| volume.category == category).count();
        let meaning =
            format!("{}: {}", counted(count, "part", "parts"), wording::category(category));
        (count > 0).then(|| (format!("var(--{})", tone_name(category_tone(category))), meaning))
    });
    html! {
        <Section title="Parts that can be hit" note={html!({"sizes are schematic"})}>
            <div class="row halves">
                for (label, view) in views {
                    <StaticMap {label} scene={building_scene(kind, state, view)} />
                }
            </div>
            {legend(key)}
            <p class="hint">
                {"Published: "}{kind.published.as_deref().unwrap_or("only how many there are")}{"."}
            </p>
        </Section>
    }
}
