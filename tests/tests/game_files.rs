//! The games' own files, in and out.
#![cfg(not(target_family = "wasm"))]

use std::path::Path;

use hitsplat_core::formats::files::taurion::DataFile;
use hitsplat_core::formats::files::{self, Opened};
use hitsplat_core::rules::{arena, taurion};
use hitsplat_core::{Sandbox, Scenario};
use hitsplat_tests::presets::preset;
use serde_json::json;

const GUNS: &str = include_str!("../fixtures/guns.pb.text");
const MAX: &str = "fitments.lf gun.attack.damage.max";

fn imported(bytes: &[u8]) -> Scenario {
    DataFile::read(bytes).unwrap().import(&Scenario::blank(&taurion::GAME)).unwrap().scenario
}

fn written(bytes: &[u8], scenario: &Scenario) -> Vec<u8> {
    DataFile::read(bytes).unwrap().write_back(scenario).unwrap().bytes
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
    scenario.clone_item(taurion::GAME.table("fitments").unwrap(), "lf gun", "my gun").unwrap();
    let back = imported(&written(GUNS.as_bytes(), &scenario));
    assert_eq!(back.tweaks, scenario.tweaks);
    assert_eq!(back.knob("fitments.my gun.attack.area").unwrap().value, 2);
}

#[test]
fn a_broken_data_file_is_refused_by_line() {
    let problem = files::open(&GUNS.replace("range: 7", "range 7")).unwrap_err();
    assert_eq!(problem.line, Some(13), "{problem}");
    let file = DataFile::read(GUNS.replace("range: 7", "range: -7").as_bytes()).unwrap();
    assert_eq!(file.import(&Scenario::blank(&taurion::GAME)).unwrap_err()[0].line, Some(13));
}

#[test]
fn an_arena_players_state_opens_as_the_same_board() {
    let seen =
        arena::view::shown_to(&Sandbox::new(&preset("A raid")).unwrap().watch(12), "rook").unwrap();
    let again =
        arena::view::shown_to(&Sandbox::new(&opened(&seen.to_string())).unwrap().watch(0), "rook")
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
        assert_eq!(written(file.as_bytes(), &scenario), file.as_bytes(), "{name}");
    }

    let (file, mut scenario) = (sample("fitments.pb.text"), Scenario::blank(&taurion::GAME));
    scenario.set(MAX, 77).unwrap();
    let changed = String::from_utf8(written(file.as_bytes(), &scenario)).unwrap();
    assert_eq!(file.lines().zip(changed.lines()).filter(|(old, new)| old != new).count(), 1);
    assert_eq!(imported(changed.as_bytes()).tweaks, scenario.tweaks);

    let reported: serde_json::Value = serde_json::from_str(&sample("fullstate.json")).unwrap();
    let scenario = opened(&sample("fullstate.json"));
    let count = |json: &serde_json::Value| json.as_array().unwrap().len();
    assert_eq!(count(&scenario.setup["characters"]), count(&reported["characters"]));
    assert!(!Sandbox::new(&scenario).unwrap().step().is_empty());
}
