//! The command, as a person and a CI job would run it.

mod common;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use common::{Ran, json, printed, run_in};
use hitsplat_core::GAMES;
use hitsplat_core::all_presets;
use hitsplat_engine::Scenario;
use hitsplat_lab::requests::{self, OddsOptions};
use serde_json::{Value, json};
use tempfile::tempdir;

const DUEL: &str = "Beam against gun";
const MAX: &str = "fitments.lf gun.attack.damage.max";

#[test]
fn a_calculator_answers_as_text_json_and_csv() {
    let tweak = "fitments.lf beam.attack.damage.max=90";
    let ask = ["calculate", DUEL, "--question", r#"{"within": 5}"#, "--set", tweak];
    let report = json(&ask);
    assert_eq!(report["question"]["within"], 5);
    let [now, before] = ["figure", "baseline"].map(|key| &report["verdict"][key]);
    assert!(now["value"].as_f64() < before["value"].as_f64());

    let text = printed(&ask);
    assert!(text.starts_with(now["text"].as_str().unwrap()), "{text}");
    assert!(text.contains("Kill within 5 blocks") && text.contains("(was "), "{text}");
    let csv = printed(&[&ask[..], &["--csv"]].concat());
    let row = csv.lines().find(|line| line.starts_with("Mean blocks to kill")).unwrap();
    let numbers: Vec<f64> = row.split(',').skip(1).map(|it| it.parse().unwrap()).collect();
    for (number, figure) in numbers.iter().zip([now, before]) {
        assert!((number - figure["value"].as_f64().unwrap()).abs() < 1e-9, "{row}");
    }

    for (wrong, hint) in [
        (["--only", "comparisn"], "Did you mean “comparison”"),
        (["--question", r#"{"distanse": 1}"#], "calculator.distanse"),
    ] {
        let ran = run_in(&tempdir().unwrap(), &[&["calculate", DUEL][..], &wrong].concat());
        assert!(ran.status == 2 && ran.error.contains(hint), "{}", ran.error);
    }
}

#[test]
fn exact_odds_are_of_a_rulebook_only() {
    let folder = tempdir().unwrap();
    let coin = json!({
        "ruleset": "rulebook",
        "rulebook": "on attack:\n  deal d2 - 1",
        "tables": { "units": { "imp": { "hp": 1 } } },
        "fighters": [{ "id": 1, "side": "red", "unit": "imp" }, { "id": 2, "side": "blue", "unit": "imp" }],
    });
    fs::write(folder.path().join("coin.json"), coin.to_string()).unwrap();
    assert!(run_in(&folder, &["exact-odds", "coin.json"]).out.contains("66.7%"));
    let odds: Value =
        serde_json::from_str(&run_in(&folder, &["exact-odds", "coin.json", "--json"]).out).unwrap();
    assert!((odds["wins"]["blue"].as_f64().unwrap() - 1.0 / 3.0).abs() < 1e-12);
    let refused = run_in(&folder, &["exact-odds", DUEL]);
    assert!(refused.status == 2 && refused.error.contains("“rulebook”"), "{}", refused.error);
}

#[test]
fn odds_are_the_cores_on_any_number_of_threads() {
    let mut scenario = Scenario::parse(GAMES, &printed(&["presets", DUEL])).unwrap();
    scenario.set(MAX, 12).unwrap();
    let expected = requests::odds(&scenario, OddsOptions { fights: Some(3_000) })
        .unwrap()
        .run()
        .to_json()
        .unwrap();
    for threads in ["1", "7"] {
        let set = format!("{MAX}=12");
        assert_eq!(
            json(&["odds", DUEL, "--fights", "3000", "--threads", threads, "--set", &set]),
            expected
        );
    }
}

#[test]
fn a_link_stands_for_a_file() {
    let link = printed(&["link", DUEL, "--seed", "other"]);
    let fight = json(&["run", link.trim()]);
    assert_eq!(fight, json(&["run", DUEL, "--seed", "other"]));
    assert_ne!(fight["events"], json(&["run", DUEL])["events"]);
    assert!(printed(&["run", DUEL]).lines().last().unwrap().contains(" after "));
}

#[test]
fn the_log_is_printed_as_the_fight_is_played() {
    // Played to its end, this would take hours and more memory than a machine has.
    let tough = ["rv", "bv"].into_iter().flat_map(|faction| {
        ["st", "s", "m", "l"]
            .map(|size| format!("--set=vehicles.{faction} {size}.regen_data.max_hp.armour=1e8"))
    });
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitsplat"));
    command.args(["run", "A war of 300", "--steps", "1000000"]).args(tough);
    let mut running = command.stdout(Stdio::piped()).spawn().unwrap();
    let heading = BufReader::new(running.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(heading.split_whitespace().collect::<Vec<_>>(), ["Block", "Event", "Figure"]);
    assert!(running.wait().unwrap().success());
}

#[test]
fn the_log_has_the_same_lines_in_each_form() {
    let events = json(&["run", DUEL])["events"].take();
    let told = events.as_array().unwrap().iter().filter(|event| event["text"].is_string()).count();
    assert!(told > 10);
    assert_eq!(printed(&["run", DUEL, "--csv"]).lines().count(), 1 + told);
    assert_eq!(printed(&["run", DUEL]).lines().count(), 1 + told + 2);
    assert_eq!(json(&["run", DUEL, "--quiet"])["events"], json!([]));
}

#[test]
fn a_sweep_and_a_solver_print_for_programs() {
    let csv =
        printed(&["sweep", DUEL, MAX, "--from", "10", "--to", "12", "--fights", "200", "--csv"]);
    assert_eq!(csv.lines().skip(1).map(|row| &row[..3]).collect::<Vec<_>>(), ["10,", "11,", "12,"]);
    let solved = json(&["solve", DUEL, MAX, "--fights", "500", "--target", "50%"]);
    assert!((solved["figure"]["value"].as_f64().unwrap() - 0.5).abs() < 0.1, "{solved}");
}

#[test]
fn a_check_fails_when_a_tweak_or_a_data_file_breaks_it() {
    let folder = tempdir().unwrap();
    let mut scenario = json(&["presets", DUEL]);
    let wins = json(&["odds", DUEL])["figures"]["wins.red"]["value"].as_f64().unwrap();
    scenario["expect"] = json!([{ "metric": "wins.red", "min": wins - 0.01, "max": wins + 0.01 }]);
    fs::create_dir(folder.path().join("duels")).unwrap();
    fs::write(folder.path().join("duels/beam.json"), scenario.to_string()).unwrap();
    let sheet: Vec<u8> = "\u{feff}Id\tattack.damage.max\r\nlf gun\t90\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    fs::write(folder.path().join("unicode.txt"), sheet).unwrap();

    assert_eq!(run_in(&folder, &["check", "."]).status, 0);
    for change in [["--set", &format!("{MAX}=90")], ["--with", "unicode.txt"]] {
        let Ran { status, out, .. } = run_in(&folder, &["check", ".", change[0], change[1]]);
        assert!(status == 1 && out.contains("FAIL") && out.contains("beam.json"), "{out}");
    }
    assert_eq!(run_in(&tempdir().unwrap(), &["check", "."]).status, 2, "no checks is no pass");
}

#[test]
fn a_table_is_exported_edited_and_imported() {
    let folder = tempdir().unwrap();
    let table =
        printed(&["export", "A raid", "types"]).replace("RANGER,Ranger,,1,", "RANGER,Ranger,,3,");
    fs::write(folder.path().join("types.csv"), table).unwrap();
    let Ran { out, error, .. } = run_in(&folder, &["import", "types.csv"]);
    assert_eq!(
        json!(Scenario::parse(GAMES, &out).unwrap().tweaks),
        json!({ "types.RANGER.damage": 3 })
    );
    assert!(error.contains("1 changed and 3 unchanged"), "{error}");
}

#[test]
fn bad_input_is_named_on_standard_error() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bad.json"), "{\n\"ruleset\": \"taurion\",\n\"sede\": 1 }")
        .unwrap();
    for (arguments, cause) in [
        (&["run", "bad.json"][..], "Did you mean “seed”"),
        (&["odds", "missing.json"], "missing.json: No such file"),
        (&["odds", DUEL, "--set", "fitments.lf bean.complexity=1"], "Did you mean “lf beam”"),
        (&["odds", "a\u{1b}[31m.json"], "a[31m.json: No such file"),
        (&["odds", DUEL, "--fights", "0"], "from 1 to"),
        (&["run", "#taurion/fight/0/AAAA"], "cut off or damaged"),
    ] {
        let Ran { status, out, error } = run_in(&folder, arguments);
        assert!(status == 2 && out.is_empty() && error.contains(cause), "{error}");
    }
}

#[test]
fn the_published_schema_is_current() {
    let schema = printed(&["schema"]);
    assert!(
        schema == include_str!("../../static/scenario.schema.json"),
        "write it anew with `./run types`"
    );
    for preset in all_presets() {
        let mut json = preset.to_json();
        json["$schema"] = json!("scenario.schema.json");
        assert_eq!(Scenario::from_json(GAMES, json), Ok(preset));
    }
}

#[test]
fn balance_mends_a_failing_check_and_check_writes_that_up() {
    let folder = tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let mut scenario: Value = serde_json::from_str(&printed(&["presets", DUEL])).unwrap();
    scenario["expect"] = json!([{ "metric": "wins.red", "min": 0.3, "max": 0.5 }]);
    scenario["lab"] = json!({ "fights": 1000 });
    fs::write(folder.path().join("duel.json"), scenario.to_string()).unwrap();

    let too_tight = run_in(&folder, &["balance", "duel.json", "--vary", &format!("{MAX}=14..16")]);
    assert!(too_tight.status == 1 && too_tight.out.contains("out of reach"), "{}", too_tight.out);
    let arguments = ["balance", "duel.json", "--vary", MAX, "-o", "fair.json", "--html", "a.html"];
    assert_eq!(run_in(&folder, &arguments).status, 0);
    assert!(read("a.html").contains("Light Rail Gun: Max damage"));
    assert!(run_in(&folder, &["patch", "fair.json"]).out.contains("**1 value changed.**"));

    fs::write(folder.path().join("summary.md"), "An earlier step's.\n").unwrap();
    let arguments = ["check", "duel.json", "--with", "fair.json", "--summary", "summary.md"];
    let checked = run_in(&folder, &[&arguments[..], &["--json"]].concat());
    let found: Value = serde_json::from_str(&checked.out).unwrap();
    assert_eq!(checked.status, 0);
    assert!(found[0]["baseline"]["value"].as_f64().unwrap() > 0.7);
    assert!(found[0]["difference"]["high"].as_f64().unwrap() < -0.2);
    let summary = read("summary.md");
    assert!(summary.starts_with("An earlier step's.\n") && summary.contains("The check passes."));
}

#[test]
fn a_roster_is_matched_in_its_situations_on_any_number_of_threads() {
    let roster = ["matchups", DUEL, "--entrant", "lf bomb", "--entrant", "lf missile"];
    let ask = [&roster[..], &["--hull", "rv s", "--distances", "1,4", "--fights", "60"]].concat();
    let result = json(&[&ask[..], &["--threads", "1"]].concat());
    assert_eq!(result, json(&[&ask[..], &["--threads", "3"]].concat()));
    assert_eq!(result["situations"][1]["label"], "Jodon Light Hull, 4 tiles");
    assert_eq!(result["situations"][1]["best"], json!(["lf missile"]));
    assert!(printed(&ask).contains("Out of range in some situations: Light Bomb."));

    let refused = run_in(&tempdir().unwrap(), &[&roster[..], &["--cost", "price"]].concat());
    assert!(
        refused.status == 2 && refused.error.contains("no column “price”"),
        "{}",
        refused.error
    );
}
