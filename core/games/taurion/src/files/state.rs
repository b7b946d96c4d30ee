//! A server's full-state report as a scenario.
//!
//! The report leaves out effects, sizes and percentages, so weapons are derived from each fit.
//! Hit points and speed are taken as reported wherever the catalogue would give others. The
//! scenario's description says what could not be taken.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, some_of};
use hitsplat_engine::problem::{Within, ensure, read};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use crate::GAME;
use crate::catalogue::BuildingType;
use crate::fit::Parts;
use crate::load::real_map;
use crate::setup::{Building, Character, Setup};
use crate::stats::{Attack, RegenData};

/// A state that is only part of the world gets the safe zones this near to its characters.
const NEARBY_TILES: u32 = 100;

pub fn is_full_state(json: &Value) -> bool {
    let state = unwrapped(json);
    ["accounts", "buildings", "characters", "groundloot"].iter().all(|key| state[key].is_array())
}

pub fn from_full_state(json: &Value) -> Result<Scenario> {
    let state = unwrapped(json);
    let untweaked = Scenario::blank(&GAME);
    let inputs = Inputs::new(&untweaked)?;
    let mut reader =
        Reader { state, inputs: &inputs, parts: Parts::new(&inputs), rearmed: Vec::new() };
    let mut setup = Setup {
        accounts: read(&list(&state["accounts"]).map(account).collect()).within("accounts")?,
        loot: read(&list(&state["groundloot"]).map(pile).collect()).within("groundloot")?,
        ..Setup::default()
    };
    for (index, reported) in list(&state["buildings"]).enumerate() {
        setup.buildings.push(reader.building(reported).within(format_args!("buildings[{index}]"))?);
    }
    for (index, reported) in list(&state["characters"]).enumerate() {
        let (character, is_legal) =
            reader.character(reported).within(format_args!("characters[{index}]"))?;
        setup.characters.push(character);
        setup.allow_illegal_fits |= !is_legal;
    }
    setup.targets = Some(targets(state)?);
    let strangers = forget_strangers(&mut setup);
    let about = description(&setup, &reader.rearmed, strangers);
    // The ground is worked out from positions, which must be checked first.
    scenario(&setup, &about)?;
    add_ground(&mut setup)?;
    scenario(&setup, &about)
}

fn scenario(setup: &Setup, about: &str) -> Result<Scenario> {
    let mut scenario = Scenario::blank(&GAME);
    scenario.name = "A server’s state".into();
    scenario.about = about.into();
    scenario.setup = hitsplat_engine::scenario::Setup::of(&setup);
    // Read as a file is, so that a player's odd name is cleaned and not refused.
    Scenario::from_json(&[&GAME], scenario.to_json())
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

fn pile(pile: &Value) -> Value {
    json!({ "position": tile(&pile["position"]), "items": pile["inventory"]["fungible"] })
}

struct Reader<'a> {
    state: &'a Value,
    inputs: &'a Inputs,
    parts: Parts<'a>,
    /// The ids of those whose weapons the server reports otherwise than the catalogue has them.
    rearmed: Vec<String>,
}

impl Reader<'_> {
    fn building(&mut self, reported: &Value) -> Result<Building> {
        let stores = entries(&reported["inventories"]);
        let stores: Value =
            stores.map(|(account, store)| (account, store["fungible"].clone())).collect();
        let work = list(&self.state["ongoings"]).filter(|it| it["buildingid"] == reported["id"]);
        let mut building: Building = read(&given(json!({
            "id": reported["id"],
            "type": reported["type"],
            "owner": reported["owner"],
            "centre": tile(&reported["centre"]),
            "rotation": reported["rotationsteps"],
            "foundation": reported["foundation"],
            "inventories": stores,
            "construction_inventory": reported["construction"]["inventory"]["fungible"],
            "orders": trades(&reported["orderbook"]),
            "ongoings": work.filter_map(ongoing).collect::<Value>(),
        })))?;
        let kind = BuildingType::read(self.inputs, &building.kind).within("type")?;
        let stage = if building.foundation { kind.foundation } else { kind.full_building };
        let stage = stage.unwrap_or_default();
        if building.owner.is_some() {
            let (hp, regen) = health(reported)?;
            building.hp = read(&hp).within("combat.hp.current")?;
            building.regen_data = Some(regen).filter(|regen| *regen != stage.regen_data);
        }
        self.compare_weapons(reported, &stage.combat_data.attacks);
        Ok(building)
    }

    /// And whether its fit is legal.
    fn character(&mut self, reported: &Value) -> Result<(Character, bool)> {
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
            "partial_step": movement["partialstep"],
            "blocked_turns": movement["blockedturns"],
            "attackers": reported["combat"]["attackers"],
            "inventory": reported["inventory"]["fungible"],
            "speed": reported["speed"],
            "hp": hp,
        })))?;
        let fit = self.parts.fit(&character.vehicle, &character.fitments)?;
        let derived = fit.stats();
        character.speed.take_if(|speed| *speed == derived.speed);
        character.regen_data = Some(regen).filter(|regen| *regen != derived.regen);
        self.compare_weapons(reported, &derived.combat.attacks);
        Ok((character, fit.faults().is_empty()))
    }

    fn compare_weapons(&mut self, reported: &Value, derived: &[Attack]) {
        let Some(attacks) = reported["combat"]["attacks"].as_array() else { return };
        let figures = |attack: &Value| {
            let damage = &attack["damage"];
            [&attack["range"], &attack["area"], &damage["min"], &damage["max"]].map(Value::as_u64)
        };
        if !attacks.iter().map(figures).eq(derived.iter().map(|attack| figures(&json!(attack)))) {
            self.rearmed.push(reported["id"].to_string());
        }
    }
}

/// A building's order book is by item, and then by side.
fn trades(book: &Value) -> Value {
    let trades = entries(book).flat_map(|(item, sides)| {
        [("bid", "bids"), ("ask", "asks")].into_iter().flat_map(move |(side, key)| {
            list(&sides[key]).map(move |trade| {
                json!({
                    "account": trade["account"],
                    "side": side,
                    "item": item,
                    "quantity": trade["quantity"],
                    "price": trade["price"],
                })
            })
        })
    });
    trades.collect()
}

/// Only the making of items and of copies has an account, and something to lose with the building.
fn ongoing(work: &Value) -> Option<Value> {
    let (output, count) = entries(&work["output"]).next().unzip();
    Some(given(json!({
        "kind": work["operation"],
        "account": work["account"].as_str()?,
        "original": work["original"],
        "output": output.cloned().unwrap_or_default(),
        "count": count.unwrap_or(&json!(0)),
    })))
}

fn targets(state: &Value) -> Result<BTreeMap<u32, u32>> {
    let mut targets = BTreeMap::new();
    for key in ["buildings", "characters"] {
        for (index, fighter) in list(&state[key]).enumerate() {
            let target: Option<u32> = read(&fighter["combat"]["target"]["id"])
                .within(format_args!("{key}[{index}].combat.target.id"))?;
            targets.extend(Some(read::<u32>(&fighter["id"])?).zip(target));
        }
    }
    Ok(targets)
}

/// A state that is only part of the world may name fighters that it lacks. Returns how often.
fn forget_strangers(setup: &mut Setup) -> usize {
    let characters: BTreeSet<_> = setup.characters.iter().map(|it| it.id).collect();
    let buildings: BTreeSet<_> = setup.buildings.iter().map(|it| it.id).collect();
    let mut strangers = 0;
    let mut knows = |is_known: bool| {
        strangers += usize::from(!is_known);
        is_known
    };
    for character in &mut setup.characters {
        character.attackers.retain(|id| knows(characters.contains(id)));
        character.enter_building.take_if(|id| !knows(buildings.contains(id)));
    }
    if let Some(targets) = &mut setup.targets {
        targets.retain(|_, id| knows(characters.contains(id) || buildings.contains(id)));
    }
    strangers
}

fn description(setup: &Setup, rearmed: &[String], strangers: usize) -> String {
    let mut about = String::from(
        "Goes on from a server’s report, with the sandbox’s own seed. The report has no effects, \
         so none is in force in block 1. Mining, trade and ongoing work stand still.",
    );
    if setup.characters.iter().any(|character| !character.attackers.is_empty()) {
        about += " Past attackers count as having hit just now.";
    }
    if !rearmed.is_empty() {
        let ids = some_of(rearmed.iter().map(String::as_str));
        about +=
            &format!(" The weapons of {ids} are the catalogue’s, and differ from the report’s.");
    }
    if strangers > 0 {
        let count = counted(strangers, "mention", "mentions");
        about += &format!(" Left out: {count} of fighters that are not in the report.");
    }
    about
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

fn entries(json: &Value) -> impl Iterator<Item = (&String, &Value)> {
    json.as_object().into_iter().flatten()
}

fn tile(json: &Value) -> Value {
    if json.is_null() { Value::Null } else { json!([json["x"], json["y"]]) }
}

/// Without the keys that the report did not have.
fn given(mut json: Value) -> Value {
    json.as_object_mut().into_iter().for_each(|map| map.retain(|_, value| !value.is_null()));
    json
}
