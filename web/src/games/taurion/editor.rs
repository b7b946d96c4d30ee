//! The selected piece's panel: a vehicle's fit and orders, a building's type, a zone's size.

use hitsplat_engine::problem::{Result, read};
use hitsplat_engine::values::Field;
use hitsplat_taurion::Taurion;
use hitsplat_taurion::catalogue::Faction;
use hitsplat_taurion::editor::{Alteration, Command, Piece, refit};
use hitsplat_taurion::fit::{Fit, Loadout};
use hitsplat_taurion::setup::{Building, Character, Setup};
use hitsplat_taurion::tables::{BUILDING_TYPES, FAMILIES};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use yew::prelude::*;

use super::fitting::FitCards;
use crate::games::{ItemPicker, PieceProps};
use crate::panels::{Numbers, OwnValues, SubjectCard};
use crate::state::{EditorContext, Store, use_editor_context, use_moment, use_store};
use crate::ui::{Control, Labelled, Section, Select, Switch, TextField, unless_blank};

#[component]
pub fn Editor(PieceProps { piece }: &PieceProps) -> Html {
    let context = use_editor_context();
    let setup: Setup = context.scenario.read_setup().unwrap_or_default();
    match Piece::parse(piece) {
        Some(Piece::Zone(index)) if index < setup.safe_zones.len() => zone(&context, &setup, index),
        Some(Piece::Fighter(id)) => {
            let character = setup.characters.iter().position(|character| character.id == id);
            let building = setup.buildings.iter().position(|building| building.id == id);
            let character = character.map(|index| vehicle(&context, &setup, index));
            character
                .or(building.map(|index| building_editor(&context, &setup, index)))
                .unwrap_or_default()
        }
        _ => Html::default(),
    }
}

fn vehicle(context: &EditorContext, setup: &Setup, index: usize) -> Html {
    let Character { id, name, owner, vehicle, fitments, combat_data, .. } =
        &setup.characters[index];
    let unit = AttrValue::from(id.to_string());
    let loadout = Loadout { vehicle: vehicle.clone(), fitments: fitments.clone() };
    let Ok(fit) = Fit::of(&context.inputs, &loadout) else {
        return Html::default();
    };
    let piece = unit.clone();
    let refit =
        context.callback(move |store, loadout| store.try_edit(|it| refit(it, &piece, loadout)));
    let rename = context.on_edit_setup(move |setup: &mut Setup, name| {
        setup.characters[index].name = unless_blank(name)
    });
    let change_side = on_alter(context, Piece::Fighter(*id), side_numbered);
    let families = context.subjects.iter().filter(|subject| {
        subject.table == *FAMILIES
            && fit.fitments.iter().any(|fitment| fitment.family == subject.item)
    });
    html! {
        <>
            if combat_data.is_some() {
                <p class="caution">{"Its weapons are written out in the JSON, and override this fit’s."}</p>
            }
            <FitCards
                fit={fit.clone()}
                unit={&unit}
                allows_illegal={setup.allow_illegal_fits}
                on_change={refit}
            />
            <Section title="Set-up" class="stack">
                <Orders unit={&unit} />
                {name_field(name.as_deref(), rename)}
                {side_field(setup.faction_of(owner), None, change_side)}
                <div>
                    <OwnValues unit={&unit} />
                    for family in families {
                        <SubjectCard key={&*family.item} subject={family.clone()} />
                    }
                </div>
            </Section>
        </>
    }
}

fn building_editor(context: &EditorContext, setup: &Setup, index: usize) -> Html {
    let Building { id, name, kind, owner, rotation, foundation, .. } = &setup.buildings[index];
    let unit = AttrValue::from(id.to_string());
    let rename = context.on_edit_setup(move |setup: &mut Setup, name| {
        setup.buildings[index].name = unless_blank(name)
    });
    let piece = Piece::Fighter(*id);
    let change_side = on_alter(context, piece, side_numbered);
    let change_kind = on_alter(context, piece, Alteration::Type);
    let turn = try_alter(context, piece, Alteration::Rotation);
    let unfinish =
        context.on_edit_setup(move |setup: &mut Setup, on| setup.buildings[index].foundation = on);
    html! {
        <Section title="Building" class="stack">
            <ItemPicker
                label="Type"
                table={BUILDING_TYPES.clone()}
                item={kind.clone()}
                on_pick={change_kind}
            />
            <Numbers unit={&unit} />
            {name_field(name.as_deref(), rename)}
            {side_field(
                owner.as_ref().and_then(|owner| setup.faction_of(owner)),
                Some("Ancient"),
                change_side,
            )}
            <Control
                field={Field::integer("", "Rotation", 0, 5)}
                value={json!(rotation)}
                on_change={turn}
            />
            <Switch label="Only a foundation" on={*foundation} on_change={unfinish} />
        </Section>
    }
}

fn zone(context: &EditorContext, setup: &Setup, index: usize) -> Html {
    let zone = setup.safe_zones[index];
    let resize = try_alter(context, Piece::Zone(index), Alteration::Radius);
    let change_side = on_alter(context, Piece::Zone(index), side_numbered);
    let radius = Field::integer("", "Radius", 0, 1_000).unit("tiles");
    html! {
        <Section title="Zone" class="stack">
            <Control field={radius} value={json!(zone.radius)} on_change={resize} />
            {side_field(zone.faction, Some("Neutral"), change_side)}
        </Section>
    }
}

fn on_alter<E: 'static>(
    context: &EditorContext,
    piece: Piece,
    alteration: fn(E) -> Alteration,
) -> Callback<E> {
    context.on_edit(move |scenario, event| alteration(event).apply(scenario, &piece.id()))
}

/// For a control that shows a refusal beside itself.
fn try_alter<T: DeserializeOwned + 'static>(
    context: &EditorContext,
    piece: Piece,
    alteration: fn(T) -> Alteration,
) -> Callback<Value, Result<()>> {
    context.callback(move |store, value| {
        store.try_edit(|scenario| alteration(read(&value)?).apply(scenario, &piece.id()))
    })
}

/// By its place among the options of a [`side_field`].
fn side_numbered(place: usize) -> Alteration {
    Alteration::Side(Faction::ALL.get(place).copied())
}

fn name_field(name: Option<&str>, on_commit: Callback<String, Result<()>>) -> Html {
    let value = name.unwrap_or_default().to_owned();
    html!(<Labelled label="Name"><TextField label="Unit name" {value} {on_commit} /></Labelled>)
}

/// `nobody` is what to call having no faction, where that is possible.
fn side_field(
    faction: Option<Faction>,
    nobody: Option<&'static str>,
    on_choose: Callback<usize>,
) -> Html {
    let options: Vec<_> =
        Faction::ALL.map(Faction::colour).into_iter().chain(nobody).map(AttrValue::from).collect();
    let chosen = faction.map_or(Faction::ALL.len(), |faction| faction as usize);
    html!(
        <Labelled label="Side"><Select label="Faction" {options} {chosen} {on_choose} /></Labelled>
    )
}

/// Gives the selected vehicle an order at the present block.
fn command(store: &Store, command: Command) {
    let unit = store.selected().unwrap_or_default();
    store.give_order(|fight: &Taurion, scenario| fight.command(scenario, &unit, command));
}

#[derive(PartialEq, Properties)]
struct OrdersProps {
    unit: AttrValue,
}

#[component]
fn Orders(OrdersProps { unit }: &OrdersProps) -> Html {
    let store = use_store();
    let moment = use_moment();
    let Some(fight) = moment.fight::<Taurion>() else { return Html::default() };
    let order = |order| store.callback(move |store, _| command(store, order));
    let shelters = fight.shelters(unit);
    let names = shelters.iter().map(|(_, name)| name.clone().into());
    let options: Vec<_> = [AttrValue::from("Enter…")].into_iter().chain(names).collect();
    let enter = store.callback(move |store, index: usize| {
        if let Some(index) = index.checked_sub(1) {
            command(store, Command::Enter(shelters[index].0));
        }
    });
    html! {
        <Labelled label="Order now">
            if fight.is_indoors(unit) {
                <button onclick={order(Command::Leave)}>{"Leave the building"}</button>
            } else {
                <button onclick={order(Command::Stop)}>{"Stop"}</button>
                if options.len() > 1 {
                    <Select label="Enter a building" {options} chosen=0 on_choose={enter} />
                }
            }
        </Labelled>
    }
}
