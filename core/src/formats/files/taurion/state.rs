//! A server's full-state report as a scenario.
//!
//! The report leaves out effects, sizes and percentages, so weapons are derived from each fit.
//! Hit points and speed are taken as reported wherever the catalogue would give others.

use crate::prelude::*;
use crate::problem::{Within, ensure, read};
use crate::rules::taurion::GAME;
use crate::rules::taurion::catalogue::BuildingType;
use crate::rules::taurion::fit::Fit;
use crate::rules::taurion::load::real_map;
use crate::rules::taurion::setup::{Building, Character, Setup};
use crate::rules::taurion::stats::RegenData;
use crate::scenario::Scenario;
use crate::values::Inputs;

/// A state that is only part of the world gets the safe zones this near to its characters.
const NEARBY_TILES: u32 = 100;

pub fn is_full_state(json: &Value) -> bool {
    let state = unwrapped(json);
    ["accounts", "buildings", "characters", "groundloot"].iter().all(|key| state[key].is_array())
}

pub fn from_full_state(json: &Value) -> Result<Scenario> {
    let state = unwrapped(json);
    let mut scenario = Scenario::blank(&GAME);
    let inputs = Inputs::new(&scenario)?;
    let players = list(&state["accounts"]).filter(|account| account["faction"].is_string());
    let mut setup = Setup {
        accounts: read(&players.map(account).collect()).within("accounts")?,
        ..Setup::default()
    };
    for (index, reported) in list(&state["buildings"]).enumerate() {
        setup
            .buildings
            .push(building(&inputs, reported).within(format_args!("buildings[{index}]"))?);
    }
    for (index, reported) in list(&state["characters"]).enumerate() {
        let (character, is_legal) =
            character(&inputs, reported).within(format_args!("characters[{index}]"))?;
        setup.characters.push(character);
        setup.allow_illegal_fits |= !is_legal;
    }
    scenario.name = "A server’s state".into();
    scenario.about = "Goes on from a server’s report, with the sandbox’s own seed.".into();
    write(&mut scenario, &setup)?;
    add_ground(&mut setup)?;
    write(&mut scenario, &setup)?;
    Ok(scenario)
}

fn write(scenario: &mut Scenario, setup: &Setup) -> Result<()> {
    scenario.setup = read(&json!(setup))?;
    scenario.check()
}

/// The state may still be inside the JSON-RPC reply that brought it.
fn unwrapped(json: &Value) -> &Value {
    ["result", "gamestate"].iter().fold(json, |json, key| json.get(key).unwrap_or(json))
}

fn account(account: &Value) -> Value {
    given(json!({
        "name": account["name"],
        "faction": account["faction"],
        "fame": account["fame"],
        "kills": account["kills"],
        "balance": account["balance"]["available"],
    }))
}

fn building(inputs: &Inputs, reported: &Value) -> Result<Building> {
    let stores = reported["inventories"].as_object().into_iter().flatten();
    let stores: Value =
        stores.map(|(account, store)| (account, store["fungible"].clone())).collect();
    let mut building: Building = read(&given(json!({
        "id": reported["id"],
        "type": reported["type"],
        "owner": reported["owner"],
        "centre": tile(&reported["centre"]),
        "rotation": reported["rotationsteps"],
        "foundation": reported["foundation"],
        "inventories": stores,
        "construction_inventory": reported["construction"]["inventory"]["fungible"],
    })))?;
    let kind = BuildingType::read(inputs, &building.kind).within("type")?;
    let stage = if building.foundation { kind.foundation } else { kind.full_building };
    if building.owner.is_some() {
        let (hp, regen) = health(reported)?;
        building.hp = read(&hp).within("combat.hp.current")?;
        building.regen_data =
            Some(regen).filter(|regen| *regen != stage.unwrap_or_default().regen_data);
    }
    Ok(building)
}

/// And whether its fit is legal.
fn character(inputs: &Inputs, reported: &Value) -> Result<(Character, bool)> {
    let (hp, regen) = health(reported)?;
    let movement = &reported["movement"];
    let mut character: Character = read(&given(json!({
        "id": reported["id"],
        "owner": reported["owner"],
        "vehicle": reported["vehicle"],
        "fitments": reported["fitments"],
        "position": tile(&reported["position"]),
        "in_building": reported["inbuilding"],
        "enter_building": reported["enterbuilding"],
        "waypoints": list(&movement["waypoints"]).map(tile).collect::<Value>(),
        "chosen_speed": movement["chosenspeed"],
        "inventory": reported["inventory"]["fungible"],
        "speed": reported["speed"],
        "hp": hp,
    })))?;
    let fit = Fit::read(inputs, &character.vehicle, &character.fitments)?;
    let derived = fit.stats();
    character.speed.take_if(|speed| *speed == derived.speed);
    character.regen_data = Some(regen).filter(|regen| *regen != derived.regen);
    Ok((character, fit.faults().is_empty()))
}

/// The present hit points, or null if they are full, and their limits. The report writes
/// thousandths as a fraction.
fn health(reported: &Value) -> Result<(Value, RegenData)> {
    let hp = &reported["combat"]["hp"];
    ensure!(hp["current"].is_object(), "combat.hp.current", "The hit points are missing.");
    let pools = |key: &str, part: fn(u64) -> u64| {
        let thousandths = |pool| libm::round(hp[key][pool].as_f64().unwrap_or(0.0) * 1000.0) as u64;
        json!({ "armour": part(thousandths("armour")), "shield": part(thousandths("shield")) })
    };
    let regen = json!({
        "max_hp": pools("max", |all| all / 1000),
        "regeneration_mhp": pools("regeneration", |all| all),
    });
    let mut current = pools("current", |all| all / 1000);
    current["mhp"] = pools("current", |all| all % 1000);
    let is_full = hp["current"] == hp["max"];
    Ok((if is_full { Value::Null } else { current }, read(&regen).within("combat.hp")?))
}

/// Safe zones are part of the game and not of its state.
fn add_ground(setup: &mut Setup) -> Result<()> {
    let real = real_map()?;
    let is_same =
        |a: &Building, b: &Building| (a.id, &a.kind, a.centre) == (b.id, &b.kind, b.centre);
    let among = |building: &Building, others: &[Building]| {
        others.iter().any(|other| is_same(building, other))
    };
    setup.real_map = real.buildings.iter().all(|ancient| among(ancient, &setup.buildings));
    if setup.real_map {
        setup.buildings.retain(|building| !among(building, &real.buildings));
        return Ok(());
    }
    let tiles =
        || setup.characters.iter().flat_map(|who| who.position.iter().chain(&who.waypoints));
    let nearby = real.safe_zones.into_iter().filter(|zone| {
        tiles().any(|tile| zone.centre.distance(*tile) as u32 <= zone.radius + NEARBY_TILES)
    });
    setup.safe_zones = nearby.collect();
    Ok(())
}

fn list(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}

fn tile(json: &Value) -> Value {
    if json.is_null() { Value::Null } else { json!([json["x"], json["y"]]) }
}

/// Without the keys that the report did not have.
fn given(mut json: Value) -> Value {
    json.as_object_mut().into_iter().for_each(|map| map.retain(|_, value| !value.is_null()));
    json
}
