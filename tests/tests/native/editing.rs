//! Edits to units that carry tweaks of their own, and other corners of the editors.

use hitsplat_core::GAMES;
use hitsplat_engine::{Sandbox, Scenario};
use serde_json::{Value, json};

fn scenario(json: Value) -> Scenario {
    Scenario::from_json(GAMES, json).unwrap()
}

fn preset(name: &str) -> Scenario {
    hitsplat_core::all_presets().into_iter().find(|preset| preset.name == name).expect(name)
}

fn value(scenario: &Scenario, path: &str) -> Value {
    scenario.check().unwrap();
    scenario.knob(path).unwrap().value
}

#[test]
fn a_vehicles_own_speed_goes_with_its_copy_and_its_loadout() {
    let mut duel = preset("Beam against gun");
    duel.set("characters.1.speed", 1_234).unwrap();
    let editor = duel.game.editor;
    let original = duel.clone();
    let copy = editor.duplicate(&mut duel, "1").unwrap();
    assert_eq!(value(&duel, &format!("characters.{copy}.speed")), 1_234);

    editor.copy_loadout(&mut duel, "1", &original, "2").unwrap();
    editor.copy_loadout(&mut duel, "2", &original, "1").unwrap();
    assert_eq!(value(&duel, "characters.1.speed"), value(&original, "characters.2.speed"));
    assert_eq!(value(&duel, "characters.2.speed"), 1_234);
}

#[test]
fn copies_of_an_aircraft_each_get_a_place_of_their_own() {
    let aircraft = json!([{ "id": 10_000, "type": "assassin", "position": [9000, 9000, 2800] }]);
    let mut range = scenario(json!({ "ruleset": "darker", "aircraft": aircraft }));
    let editor = range.game.editor;
    let copies = [(); 2].map(|()| editor.duplicate(&mut range, "10000").unwrap());
    range.check().unwrap();
    let inputs = hitsplat_engine::values::Inputs::new(&range).unwrap();
    assert_ne!(editor.position(&inputs, &copies[0]), editor.position(&inputs, &copies[1]));
}

#[test]
fn a_new_weapon_swings_at_its_own_speed() {
    let players = json!([{ "id": 1, "position": [0, 0], "gear": { "weapon": "rune_scimitar" } }]);
    let plain = scenario(json!({ "ruleset": "osrs", "players": players }));
    let editor = plain.game.editor;
    let mut tweaked = plain.clone();
    tweaked.set("players.1.speed", 9).unwrap();
    let slot = editor.slots(&plain, "1").iter().position(|slot| slot.label == "Weapon").unwrap();
    editor.equip(&mut tweaked, "1", slot, Some("rune_longsword")).unwrap();
    assert_eq!(value(&tweaked, "players.1.speed"), value(&plain, "players.1.speed"));
}

#[test]
fn an_order_in_a_world_without_players_is_skipped_and_has_no_arithmetic() {
    let orders = json!([{ "step": 0, "object": "new 1", "action": { "type": "WAIT" } }]);
    let empty = scenario(json!({ "ruleset": "arena", "orders": orders }));
    let moment = Sandbox::new(&empty).unwrap().watch(1);
    let (event, line) = moment.lines().next().unwrap();
    assert_eq!(line.figure, "skipped");
    assert!(moment.explain(event).is_none());
}

#[test]
fn an_item_that_the_calculator_uses_is_not_deleted() {
    let mut duel = preset("Beam against gun");
    let fitments = &hitsplat_taurion::tables::FITMENTS;
    duel.clone_item(fitments, "lf gun", "Mine").unwrap();
    duel.calculator = json!({ "attacker": { "fitments": ["Mine"] } });
    let refusal = duel.delete_item(fitments, "Mine").unwrap_err();
    assert_eq!(refusal.cause, "“Mine” is still in use in the calculator.");
    duel.calculator = Value::Null;
    assert_eq!(duel.delete_item(fitments, "Mine"), Ok(()));
}

#[test]
fn the_longest_seed_leaves_room_for_a_fights_number() {
    let with_seed =
        |seed: String| Scenario::from_json(GAMES, json!({ "ruleset": "osrs", "seed": seed }));
    assert!(with_seed("é".repeat(200) + "-99999999").is_ok());
    assert_eq!(with_seed("é".repeat(201)).unwrap_err().path, "seed");
}
