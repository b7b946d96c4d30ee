//! The games' own files, in and out.

use std::path::Path;

use hitsplat_core::GAMES;
use hitsplat_core::files::{self, Opened};
use hitsplat_engine::import::Preview;
use hitsplat_engine::import::Written;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_taurion::files::DataFile;
use hitsplat_tests::presets::preset;
use serde_json::{Value, json};

const GUNS: &str = include_str!("../../fixtures/guns.pb.text");
const MAX: &str = "fitments.lf gun.attack.damage.max";

fn imported(bytes: &[u8]) -> Scenario {
    DataFile::read(bytes)
        .unwrap()
        .import(&Scenario::blank(&hitsplat_taurion::GAME))
        .unwrap()
        .scenario
}

fn written(bytes: &[u8], scenario: &Scenario) -> Vec<u8> {
    DataFile::read(bytes).unwrap().write_back(scenario).unwrap().bytes
}

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/faults");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// By the way in that a user takes, which has to tell what kind of file it is.
fn data(text: &str) -> DataFile {
    match files::open(text) {
        Ok(Opened::GameData(_)) => DataFile::read(text.as_bytes()).unwrap(),
        other => panic!("{other:?}"),
    }
}

fn preview(text: &str) -> Preview {
    data(text).import(&Scenario::blank(&hitsplat_taurion::GAME)).unwrap()
}

/// The new text and the notes. Writing once more must change nothing.
fn rewritten(text: &str, scenario: &Scenario) -> (String, String) {
    let Written { bytes, report } = data(text).write_back(scenario).unwrap();
    let new = String::from_utf8(bytes).unwrap();
    assert_eq!(report.changes.is_empty(), new == text, "{report:?}");
    let again = data(&new).write_back(scenario).unwrap();
    assert_eq!(String::from_utf8(again.bytes).unwrap(), new);
    assert_eq!(again.report.changes, []);
    (new, report.notes.join("\n"))
}

fn with(mut keys: Value) -> Scenario {
    keys["ruleset"] = json!("taurion");
    Scenario::from_json(GAMES, keys).unwrap()
}

fn opened(text: &str) -> Scenario {
    match files::open(text) {
        Ok(Opened::Scenario(scenario)) => scenario,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_data_file_becomes_tweaks_and_safe_zones() {
    let scenario = imported(GUNS.as_bytes());
    assert_eq!(scenario.tweaks[MAX], 16);
    assert_eq!(scenario.setup["safe_zones"], json!([{ "centre": [-5, 9], "radius": 3 }]));
}

#[test]
fn a_write_back_keeps_every_other_byte() {
    let windows = [b"\xef\xbb\xbf# caf\xe9\r\n", GUNS.replace('\n', "\r\n").as_bytes()].concat();
    for file in [GUNS.as_bytes(), &windows] {
        let mut scenario = imported(file);
        assert_eq!(written(file, &scenario), file);
        scenario.set(MAX, 1234).unwrap();
        let at = file.windows(4).position(|it| it == b"0x10").unwrap();
        assert_eq!(written(file, &scenario), [&file[..at], b"1234", &file[at + 4..]].concat());
    }
}

#[test]
fn added_values_and_items_are_read_back_as_they_were_written() {
    let mut scenario = imported(GUNS.as_bytes());
    scenario.set("fitments.lf gun.attack.area", 2).unwrap();
    scenario.clone_item(&hitsplat_taurion::tables::FITMENTS, "lf gun", "my gun").unwrap();
    let back = imported(&written(GUNS.as_bytes(), &scenario));
    assert_eq!(back.tweaks, scenario.tweaks);
    assert_eq!(back.knob("fitments.my gun.attack.area").unwrap().value, 2);
}

#[test]
fn a_broken_data_file_is_refused_by_line() {
    let problem = files::open(&GUNS.replace("range: 7", "range 7")).unwrap_err();
    assert_eq!(problem.line, Some(13), "{problem}");
    let file = DataFile::read(GUNS.replace("range: 7", "range: -7").as_bytes()).unwrap();
    assert_eq!(
        file.import(&Scenario::blank(&hitsplat_taurion::GAME)).unwrap_err()[0].line,
        Some(13)
    );
}

#[test]
fn every_spelling_of_the_text_format_reads_alike() {
    let plain = preview(
        r#"fungible_items: { key: "café gun" value: { complexity: 2 fitment: { slot: "high"
           vehicle_size: LIGHT speed: { percent: -5 } attack: { range: 5 damage: { min: 0 max: 9 } } } } }"#,
    );
    for text in [
        r#"fungible_items < key: "caf" '\303' # Two halves.
           "\xa9 gun", value < complexity: 02; fitment < slot: "hi" "gh" vehicle_size: 2
           speed < percent: - 5 > attack < range: 0x5 damage < max: 9 > > > > >"#,
        r#"fungible_items # The brace is further down.
           { key: "caf\u00e9 gun" [some.extension]: 1.5e-3f value { complexity: 2 fitment { slot: "high"
           vehicle_size: LIGHT speed { percent: -5 } attack { range: 5 damage { max: 9 } } } } }"#,
        r#"other {} fungible_items: [{ key: "café gun" value { complexity: 7 fitment { slot: "low" } } },
           { key: "café gun" value { complexity: 2 fitment { slot: "high" vehicle_size: LIGHT
           speed { percent: -5 } attack { range: 5 damage { max: 9 } } } } }]"#,
    ] {
        let mut scenario = preview(text).scenario;
        assert_eq!(scenario.custom, plain.scenario.custom, "{text}");
        scenario.set("fitments.café gun.attack.damage.min", 3).unwrap();
        let back = preview(&rewritten(text, &scenario).0).scenario;
        assert_eq!(back.knob("fitments.café gun.attack.damage.min").unwrap().value, 3, "{text}");
    }
    assert_eq!(preview(&fixture("escapes.pb.text")).scenario.custom[0].name, "café gun");
}

#[test]
fn of_equal_map_keys_the_last_counts_and_a_repeated_field_is_refused() {
    let tank = fixture("tank.pb.text");
    let slots = r#"equipment_slots: { key: "high" value: 1 }"#;
    let text = tank.replace("4500", "1")
        + &tank.replace(slots, &format!("{slots} {}", slots.replace('1', "3")));
    let Preview { mut scenario, report } = preview(&text);
    assert_eq!(json!(scenario.tweaks), json!({ "vehicles.rv st.slots.high": 3 }));
    assert!(report.notes[0].ends_with("“rv st” on line 4."), "{report:?}");
    scenario.set("vehicles.rv st.slots.high", 7).unwrap();
    assert_eq!(rewritten(&text, &scenario).0, text.replace("value: 3", "value: 7"));

    let twice = data(&tank.replace("size: STARTER", "size: STARTER\nspeed: 1"));
    let problem = twice.import(&scenario).unwrap_err().remove(0);
    assert_eq!(problem.cause, "“speed” is given again on line 2.");
}

#[test]
fn params_are_read_and_written_and_the_rest_is_named() {
    let text = "params: { blocked_step_retries: 3 character_limit: 20 }\ntestnet_merge: {}\n";
    let Preview { mut scenario, report } = preview(text);
    assert_eq!(json!(scenario.tweaks), json!({ "params.blocked_step_retries": 3 }));
    let left_out = "“character_limit” on line 1 and “testnet_merge” on line 2.";
    assert!(report.notes[0].ends_with(left_out), "{report:?}");

    scenario.set("params.damage_list_blocks", 7).unwrap();
    scenario.set("params.step_cost", 500).unwrap();
    let (new, notes) = rewritten(text, &scenario);
    assert_eq!(new, text.replace("20 }", "20 damage_list_blocks: 7 }"));
    assert_eq!(notes, "This file has no place for params.step_cost.");
    assert_eq!(preview(&fixture("params.pb.text")).scenario.tweaks["params.damage_list_blocks"], 7);
}

const HUT: &str = "building_types: { key: \"r c10\" value: {
  enter_radius: 7
  shape_tiles: { x: 0 y: 0 }
  shape_tiles: { x: 1 }
} }
";

#[test]
fn a_changed_shape_stands_on_the_map_and_is_written_back() {
    let Preview { mut scenario, report } = preview(HUT);
    assert_eq!(report.summary(), "1 changed.");
    assert_eq!(report.changes[0].differences[0].after, "2 tiles");
    let huts = [0, 2].map(|x| json!({ "id": x + 1, "type": "r c10", "centre": [x, 0] }));
    scenario.setup.insert("buildings".into(), json!(huts));
    scenario.check().unwrap();
    scenario.setup["shapes"]["r c10"] = json!([[0, 0], [2, 0]]);
    assert!(scenario.check().unwrap_err().cause.ends_with("at (2, 0)."));

    let taller = with(json!({ "shapes": { "r c10": [[0, 0], [0, 1], [0, 2]] } }));
    let expected = HUT.replace("{ x: 1 }", "{ x: 0 y: 1 }\n  shape_tiles: { x: 0 y: 2 }");
    assert_eq!(rewritten(HUT, &taller).0, expected);
}

#[test]
fn a_write_back_adds_moves_and_deletes_zones() {
    let zone = |x: i32, radius: u32| json!({ "centre": [x, 0], "radius": radius });
    let listed =
        "safe_zones: [{ radius: 3 }, { centre { x: 50 } radius: 3 }, { centre { x: 70 } }]";
    let moved = json!(opened(&fixture("zones-moved.json")).setup["safe_zones"]);
    let starter = json!({ "centre": [90, 0], "radius": 1, "faction": "g" });
    for text in [&fixture("zones.pb.text"), listed] {
        for zones in [
            moved.clone(),
            json!([zone(50, 3)]),
            json!([zone(1, 4), zone(50, 3), starter]),
            json!([starter]),
        ] {
            let (new, _) = rewritten(text, &with(json!({ "safe_zones": zones })));
            assert_eq!(preview(&new).scenario.setup["safe_zones"], zones, "{new}");
        }
    }
    let text = fixture("zones.pb.text");
    let (new, notes) = rewritten(&text, &with(json!({})));
    assert!(new == text && notes.starts_with("The file keeps 2 safe zones"), "{notes}");
    let none = data(&text).write_back(&with(json!({ "safe_zones": [] }))).unwrap();
    assert_eq!(none.bytes, b"");
    let (_, notes) = rewritten(&fixture("gun.pb.text"), &with(json!({ "safe_zones": moved })));
    assert!(notes.contains("not given the scenario’s 1 safe zone"), "{notes}");
}

#[test]
fn a_duels_zone_does_not_delete_the_real_maps() {
    let text = "safe_zones: { centre: { x: -125 y: 810 } radius: 30 }\n";
    let (new, notes) = rewritten(text, &opened(&fixture("zones-moved.json")));
    assert_eq!(new, format!("{text}\nsafe_zones: {{ centre: {{ x: 0 y: 10 }} radius: 3 }}\n"));
    assert!(notes.ends_with("not on the real map."), "{notes}");
    assert_eq!(rewritten(text, &with(json!({ "real_map": true }))).0, text);
}

#[test]
fn own_items_get_keys_that_the_game_can_use() {
    let clones = opened(&fixture("clones.json"));
    let (tanks, notes) = rewritten(&fixture("tank.pb.text"), &clones);
    assert!(notes.contains("“Scout Mk II” has the key “rv Scout Mk II”"), "{notes}");
    assert!(notes.contains("Not written: “gun (v2)” (a copy of “lf gun”)."), "{notes}");
    let back = preview(&tanks).scenario;
    assert_eq!(back.knob("vehicles.rv Scout Mk II.faction").unwrap().value, "r");
    assert_eq!(data(&tanks).import(&clones).unwrap().scenario, clones);

    let (guns, notes) = rewritten(&fixture("gun.pb.text"), &clones);
    assert!(!guns.contains(")\"") && notes.contains("last bracket of “gun (v2)”"), "{notes}");
    assert_eq!(preview(&guns).scenario.custom[0].name, "gun (v2)");
    let (guns, _) = rewritten(&fixture("gun.pb.text"), &opened(&fixture("names.json")));
    assert_eq!(preview(&guns).scenario.custom.len(), 5);

    let clashing = with(json!({ "custom": [
        { "name": "rv x", "from": "vehicles.rv st", "changes": { "faction": "g" } },
        { "name": "st", "from": "vehicles.rv st" },
        { "name": "mat a", "from": "fitments.lf gun" },
        { "name": "gun bpo", "from": "fitments.lf gun" },
    ] }));
    let (both, _) = rewritten(&(fixture("tank.pb.text") + &fixture("gun.pb.text")), &clashing);
    let keys: Vec<_> = preview(&both).scenario.custom.into_iter().map(|it| it.name).collect();
    assert_eq!(keys, ["gv x", "rv st 2", "mat a 2", "gun bpo 2"]);
}

#[test]
fn a_servers_state_goes_on_with_its_targets_steps_and_attackers() {
    let mut report: Value = serde_json::from_str(&fixture("state-target.json")).unwrap();
    report["result"]["gamestate"]["characters"][2]["combat"]["attackers"] = json!([1, 77]);
    let mut scenario = opened(&report.to_string());
    assert!(scenario.about.ends_with("1 mention of fighters that are not in the report."));
    for seed in 0..8 {
        scenario.seed = seed.to_string();
        let mut fight = Sandbox::new(&scenario).unwrap();
        assert_eq!(fight.inspect()["fighters"][2]["attackers"], json!([1]));
        let events = fight.step();
        let shots: Vec<_> = events.iter().map(|it| [&it["attacker"], &it["victim"]]).collect();
        assert_eq!(shots, [[1, 3]]);
        // 900 points saved and 100 more pay for a step.
        assert_eq!(fight.inspect()["fighters"][1]["position"], json!([4, 0]));
    }
}

#[test]
fn a_traders_goods_orders_and_work_fall_with_the_building() {
    let mut report: Value = serde_json::from_str(&fixture("state-trader.json")).unwrap();
    let trade = json!([{ "id": 5, "account": "trader", "quantity": 2, "price": 10 }]);
    let turret = &mut report["buildings"][0];
    turret["orderbook"] = json!({ "mat b": { "item": "mat b", "bids": trade, "asks": trade } });
    turret["centre"] = json!({ "x": 4, "y": 0 });
    turret["combat"]["hp"]["current"] = json!({ "armour": 1, "shield": 0 });
    report["characters"][1]["combat"]["target"] = json!({ "id": 9, "type": "building" });
    report["ongoings"] = json!([
        { "id": 20, "buildingid": 9, "operation": "bpcopy", "account": "trader",
          "original": "lf gun bpo", "output": { "lf gun bpc": 3 } },
        { "id": 21, "characterid": 1, "operation": "prospecting" },
    ]);
    let pile =
        json!({ "position": { "x": 4, "y": 0 }, "inventory": { "fungible": { "raw a": 6 } } });
    report["groundloot"] = json!([pile]);
    let mut scenario = opened(&report.to_string());
    scenario.set("params.building_drop_percent", 100).unwrap();
    let mut fight = Sandbox::new(&scenario).unwrap();
    fight.step();
    let state = fight.inspect();
    let items = json!({ "lf gun bpo": 1, "mat a": 1, "mat b": 2, "raw a": 6 });
    assert_eq!(state["loot"], json!([{ "position": [4, 0], "items": items }]));
    assert_eq!(state["accounts"]["trader"]["balance"], 25);

    let unaimed = Sandbox::new(&opened(&fixture("state-trader.json"))).unwrap();
    assert_eq!(unaimed.outcome(), Outcome::Running);
}

#[test]
fn an_arena_players_state_opens_as_the_same_board() {
    let seen =
        hitsplat_arena::view::shown_to(&Sandbox::new(&preset("A raid")).unwrap().watch(12), "rook")
            .unwrap();
    let again = hitsplat_arena::view::shown_to(
        &Sandbox::new(&opened(&seen.to_string())).unwrap().watch(0),
        "rook",
    )
    .unwrap();
    for key in ["objects", "resources", "population", "champion_beacon"] {
        assert_eq!(again[key], seen[key], "{key}");
    }
}

#[test]
#[ignore = "needs the game's own files, in the folder that TAURION_SAMPLES names"]
fn the_games_own_files_change_nothing_and_its_states_play() {
    let folder = std::env::var("TAURION_SAMPLES").unwrap();
    let sample = |name: &str| std::fs::read_to_string(Path::new(&folder).join(name)).unwrap();
    for name in ["fitments", "vehicles_starter", "vehicles_others", "r_rt", "safezones"] {
        let file = sample(&format!("{name}.pb.text"));
        let scenario = imported(file.as_bytes());
        assert_eq!((json!(scenario.tweaks), scenario.custom.len()), (json!({}), 0), "{name}");
        assert!(!scenario.setup.contains_key("shapes"), "{name}");
        assert_eq!(written(file.as_bytes(), &scenario), file.as_bytes(), "{name}");
    }

    let file = sample("fitments.pb.text");
    let mut scenario = Scenario::blank(&hitsplat_taurion::GAME);
    scenario.set(MAX, 77).unwrap();
    let changed = String::from_utf8(written(file.as_bytes(), &scenario)).unwrap();
    assert_eq!(file.lines().zip(changed.lines()).filter(|(old, new)| old != new).count(), 1);
    assert_eq!(imported(changed.as_bytes()).tweaks, scenario.tweaks);

    let reported: Value = serde_json::from_str(&sample("fullstate.json")).unwrap();
    let scenario = opened(&sample("fullstate.json"));
    let count = |json: &Value| json.as_array().unwrap().len();
    assert_eq!(count(&scenario.setup["characters"]), count(&reported["characters"]));
    assert!(!scenario.about.contains("weapons"), "{}", scenario.about);
    let state = Sandbox::new(&scenario).unwrap().inspect();
    for character in reported["characters"].as_array().unwrap() {
        let fighters = state["fighters"].as_array().unwrap();
        let ours = fighters.iter().find(|it| it["id"] == character["id"]).unwrap();
        assert_eq!(ours["target"], character["combat"]["target"]["id"]);
    }
}
