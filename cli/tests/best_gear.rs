//! `best-gear`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const BANK: &str =
    "Item id\tItem name\tItem quantity\r\n4587\tDragon scimitar\t1\r\n995\tCoins\t9\r\n";

fn run(folder: &TempDir, status: i32, line: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitsplat"));
    let output = command.args(line.split(' ')).current_dir(folder).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{printed}");
    printed
}

fn with_bank(bank: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bank.tsv"), bank).unwrap();
    folder
}

#[test]
fn the_manuals_example_stays_in_budget_and_has_the_calculators_figure() {
    let folder = with_bank(BANK);
    let manual = include_str!("../../docs/best-gear.md");
    let example = manual.lines().find_map(|line| line.strip_prefix("hitsplat ")).unwrap();
    let answer: Value =
        serde_json::from_str(&run(&folder, 0, &format!("{example} --json"))).unwrap();
    let best = &answer["styles"][1]["best"];
    assert!((1..=20_000_000).contains(&best["cost"].as_u64().unwrap()));
    assert_eq!(best["loadout"]["gear"]["cape"], "fire_cape");

    let question = json!({ "loadouts": [best["loadout"]], "monster": answer["monster"] });
    let scenario = json!({ "ruleset": "osrs", "era": "today", "calculator": question });
    fs::write(folder.path().join("best.json"), scenario.to_string()).unwrap();
    let report: Value =
        serde_json::from_str(&run(&folder, 0, "calculate best.json --json")).unwrap();
    assert_eq!(report["verdict"]["figure"]["value"], best["dps"]);
}

#[test]
fn text_and_csv_give_the_set_up_and_its_upgrades() {
    let folder = with_bank(BANK);
    let text = run(&folder, 0, "best-gear --bank bank.tsv --monster fire_giant");
    for part in ["against Fire giant", "Dragon scimitar", "Next upgrade", "catalogue: Coins."] {
        assert!(text.contains(part), "{text}");
    }
    let csv = run(&folder, 0, "best-gear --bank bank.tsv --monster fire_giant --csv");
    let lines: Vec<_> = csv.lines().collect();
    assert!(lines[1].starts_with("melee,best,,0,") && lines[1].contains(",dragon_scimitar,"));
    assert!(lines[2].starts_with("melee,upgrade,"));
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let folder = with_bank(&BANK.replace("995", "coins"));
    for (arguments, said) in [
        ("--bank bank.tsv", "Line 3, bank: An item's id"),
        ("--monster gargoil", "Did you mean “gargoyle”?"),
        ("--budget lots", "not a number of coins"),
        ("--lock hat", "hat"),
    ] {
        let printed = run(&folder, 2, &format!("best-gear {arguments}"));
        assert!(printed.contains(said), "{printed}");
    }
}
