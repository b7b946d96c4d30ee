//! Names stay plain text, whatever a scenario holds.

use hitsplat_core::GAMES;
use hitsplat_engine::Scenario;
use hitsplat_engine::scenario::names::is_control;
use hitsplat_tests::presets::{Played, preset};
use serde_json::{Value, json};

fn has_controls(json: &Value) -> bool {
    match json {
        Value::String(text) => text.contains(is_control),
        Value::Array(list) => list.iter().any(has_controls),
        Value::Object(object) => {
            object.iter().any(|(key, part)| key.contains(is_control) || has_controls(part))
        }
        _ => false,
    }
}

#[test]
fn a_save_with_control_characters_in_its_names_opens_without_them() {
    for text in [
        include_str!("../../fixtures/faults/names.json"),
        include_str!("../../fixtures/faults/names-osrs.json"),
        include_str!("../../fixtures/faults/formulas.json"),
    ] {
        assert!(has_controls(&serde_json::from_str(text).unwrap()));
        let scenario = Scenario::parse(GAMES, text).unwrap();
        assert!(!has_controls(&scenario.to_json()));
        assert!(!has_controls(&Played::of(&scenario).events.into()));
    }
}

#[test]
fn whatever_refers_to_a_cleaned_name_follows_it_and_the_fight_stays() {
    let duel = |gun: &str, other_gun: &str, owner: &str, other_owner: &str| {
        let vehicle = |id: u32, owner, gun| json!({ "id": id, "owner": owner, "vehicle": "rv st", "fitments": [gun], "position": [id, 0] });
        Scenario::from_json(GAMES, json!({
            "ruleset": "taurion",
            "seed": "a\u{202e}",
            "accounts": [{ "name": owner, "faction": "r" }, { "name": other_owner, "faction": "b" }],
            "custom": ([gun, other_gun].map(|name| json!({ "name": name, "from": "fitments.lf gun" }))),
            "tweaks": { (format!("fitments.{gun}.attack.damage.max")): 40 },
            "characters": [vehicle(1, owner, gun), vehicle(2, other_owner, other_gun)],
        }))
        .unwrap()
    };
    let cleaned = duel("v1.2\u{1b}", "lf gun\n", "a\u{202e}", "a");
    assert_eq!(json!(cleaned.tweaks), json!({ "fitments.v1.2.attack.damage.max": 40 }));
    assert_eq!(cleaned.seed, "a\u{202e}");
    assert!(cleaned.to_text().contains(r#""seed": "a\u202e""#));
    let figures = |scenario: &Scenario| {
        Played::of(scenario).events.iter().map(|it| it["figure"].clone()).collect()
    };
    let expected: Vec<_> = figures(&duel("x", "y", "p", "q"));
    assert!(expected.len() > 4);
    assert_eq!(figures(&cleaned), expected);
}

#[test]
fn a_long_team_name_is_cut_in_its_balance_checks_too() {
    let team = "t".repeat(20_000);
    let scenario = Scenario::from_json(
        GAMES,
        json!({
            "ruleset": "osrs",
            "players": [{ "id": 1, "team": team, "position": [1, 1] }],
            "expect": [{ "metric": format!("wins.{team}"), "min": 0.5 }],
        }),
    );
    let json = scenario.unwrap().to_json();
    let cut = "t".repeat(99) + "…";
    assert_eq!(json["players"][0]["team"], cut);
    assert_eq!(json["expect"][0]["metric"], format!("wins.{cut}"));
}

#[test]
fn an_edit_cannot_bring_a_bad_name_in() {
    let mut scenario = preset("Beam against gun");
    scenario.setup["characters"][1]["name"] = json!("a\u{202e}b");
    let problem = scenario.check().unwrap_err();
    assert_eq!(problem.path, "characters[1].name");
    assert!(problem.cause.ends_with("U+202E."), "{problem}");
    scenario.name = "n".repeat(101);
    assert_eq!(scenario.check().unwrap_err().cause, "A name may have 100 characters at most.");
}

#[test]
fn a_message_spells_out_the_controls_that_it_quotes() {
    let json = json!({ "ruleset": "osrs", "tweaks": { "monsters.\u{1b}[31m.hitpoints": 1 } });
    let message = Scenario::from_json(GAMES, json).unwrap_err().to_string();
    assert!(message.contains("“\\u{1b}[31m”") && !message.contains(is_control), "{message}");
}
