//! The studies that search, and those of a roster. `tests/e2e/studies.test.mjs` holds them to the page.

mod common;

use std::fs;

use common::{json, printed, run_in};
use serde_json::{Value, json};
use tempfile::tempdir;

const DUEL: &str = "Beam against gun";

fn ids(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().filter_map(|it| it["id"].as_str()).collect()
}

#[test]
fn each_prints_its_verdict_its_json_and_its_table() {
    for (study, heading) in [
        ("rank", "Option,"),
        ("counter", "Option,"),
        ("influence", "Number,Path,"),
        ("niches", "Situation,Entrant,"),
        ("cost", "Entrant,Complexity,"),
    ] {
        let words = [study, DUEL, "--fights", "30"];
        let verdict = json(&words)["text"].as_str().unwrap().to_owned();
        assert_eq!(printed(&words).lines().next(), Some(&*verdict));
        assert!(printed(&[&words[..], &["--csv"]].concat()).contains(heading), "{study}");
    }
}

#[test]
fn a_ranking_has_the_odds_of_its_best_scenario() {
    let ranking = json(&["rank", DUEL, "--unit", "2", "--slot", "1", "--fights", "200"]);
    assert_eq!(ids(&ranking["candidates"])[..2], ["lf beam", "lf gun"]);
    assert_eq!(ranking["scenario"]["characters"][1]["fitments"], json!(["lf beam"]));
    let odds = json(&["odds", &link_to(&ranking["scenario"]), "--fights", "200"]);
    assert_eq!(odds["figures"]["wins.blue"], ranking["candidates"][0]["figure"]);
}

fn link_to(scenario: &Value) -> String {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("it.json"), scenario.to_string()).unwrap();
    run_in(&folder, &["link", "it.json"]).out.trim().into()
}

#[test]
fn a_counter_keeps_to_its_limits() {
    let best = |limits: &[&str]| {
        let words = [&["counter", DUEL, "--unit", "2", "--fights", "200"], limits].concat();
        json(&words)["candidates"][0]["items"].clone()
    };
    assert_eq!(best(&[]), json!(["bv st", "lf beam"]));
    assert_eq!(best(&["--allow", "lf gun", "--allow", "lf bomb"]), json!(["bv st", "lf gun"]));
    assert_eq!(best(&["--budget", "1"]), json!(["bv st"]));
    let refused = run_in(&tempdir().unwrap(), &["counter", DUEL, "--allow", "lf gn"]);
    assert!(refused.status == 2 && refused.error.contains("Did you mean “lf gun”"));
}

#[test]
fn what_is_not_given_is_as_it_was_left_in_the_page() {
    let mut scenario = json(&["presets", DUEL]);
    scenario["lab"] = json!({
        "fights": 40, "unit": "2", "slot": 1, "metric": "steps",
        "entrants": ["lf bomb", "lf missile"], "situations": { "distances": [1, 4] },
    });
    let link = link_to(&scenario);
    let ranking = json(&["rank", &link]);
    assert_eq!([&ranking["unit"], &ranking["slot"]], [&json!("2"), &json!(1)]);
    assert_eq!(ranking["candidates"][0]["fights"], 40);
    assert_eq!(json(&["rank", &link, "--unit", "1"])["slot"], 0);
    assert_eq!(json(&["influence", &link])["metric"], "steps");

    let best = |study| {
        Value::from_iter(
            json(&[study, &link])["situations"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["best"].clone()),
        )
    };
    assert_eq!(best("niches"), json!([["lf bomb"], ["lf missile"]]));
    assert_eq!(best("matchups").as_array().unwrap().len(), 1);
    assert_eq!(ids(&json(&["cost", &link])["entrants"]).len(), 2);
    assert_eq!(ids(&json(&["cost", &link, "--slot", "1"])["entrants"]).len(), 8);
}
