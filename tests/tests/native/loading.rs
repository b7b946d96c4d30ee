//! What loading says of a bad scenario, and what it keeps of a good one.

use hitsplat_core::GAMES;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ProblemKind;
use hitsplat_engine::values::Catalogue;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_tests::presets::{preset, small_presets};

#[test]
fn every_problem_is_listed_with_its_kind_and_place() {
    let text = r#"{
        "ruleset": "osrs",
        "tweaks": { "weapon.x.speed": 1 },
        "players": [
            { "id": 1, "position": [1, 1], "gear": { "weapon": "rune_scimmy" } },
            { "id": 2, "position": [900, 1] }
        ],
        "spawns": [{ "id": 3, "position": [2, 2], "monster": "gobin" }]
    }"#;
    let problem = Scenario::parse(GAMES, text).unwrap_err();
    let found: Vec<_> = problem.all().map(|it| (&*it.path, it.kind, it.line)).collect();
    let expected = [
        ("tweaks.weapon.x.speed", ProblemKind::UnknownName, Some(3)),
        ("players[0].gear.weapon", ProblemKind::UnknownName, Some(5)),
        ("players[1].position.0", ProblemKind::Invalid, Some(6)),
        ("spawns[0].monster", ProblemKind::UnknownName, Some(8)),
    ];
    assert_eq!(found, expected, "{problem}");
}

#[test]
fn a_limit_and_a_slip_of_the_pen_have_kinds_of_their_own() {
    let kind = |text| Scenario::parse(GAMES, text).unwrap_err().kind;
    assert_eq!(kind(r#"{ "ruleset": "osrs", "ticks": 2000000 }"#), ProblemKind::Limit);
    assert_eq!(kind(r#"{ "ruleset": "osrs", "ticks": "many" }"#), ProblemKind::WrongType);
    assert_eq!(kind(r#"{ "ruleset": "osrs", }"#), ProblemKind::Syntax);
    assert_eq!(kind("{}"), ProblemKind::MissingKey);
}

/// A loader goes on after an entry that it has refused, so it must keep no half of that one.
#[test]
fn each_entry_that_is_written_twice_is_named_in_every_game() {
    let mut games = BTreeSet::new();
    for scenario in small_presets() {
        for (key, list) in scenario.setup.iter() {
            let Some(units) = list.as_array().filter(|list| list.iter().any(has_id)) else {
                continue;
            };
            let mut json = scenario.to_json();
            json[key] = units.iter().flat_map(|unit| [unit.clone(), unit.clone()]).collect();
            let problem = Scenario::from_json(GAMES, json).unwrap_err();
            let named = problem.all().filter(|it| it.path.starts_with(key)).count();
            assert!(named >= units.len().min(10), "{}, {key}: {problem}", scenario.name);
            games.insert(scenario.game.id);
        }
    }
    assert_eq!(games.len(), GAMES.len());
}

fn has_id(entry: &Value) -> bool {
    entry.get("id").is_some()
}

#[test]
fn the_events_of_step_0_are_kept() {
    let mut fights = hitsplat_darker::GAME.presets().map(|it| Sandbox::new(&it).unwrap());
    let mut fight = fights.find(|it| !it.events().is_empty()).expect("a lock at once");
    let opening = fight.events();
    assert_eq!([&opening[0]["step"], &opening[0]["type"]], [&json!(0), &json!("locked")]);
    fight.seek(5);
    fight.seek(0);
    assert_eq!(fight.events(), opening);
}

#[test]
fn a_catalogue_from_a_file_plays_as_the_same_tweak_would() {
    let duel = preset("Beam against gun");
    let mut tweaked = duel.clone();
    tweaked.set("fitments.lf gun.attack.damage.max", 60).unwrap();

    let mut rows = duel.catalogue.json().clone();
    rows["fitments"]["lf gun"]["attack"]["damage"]["max"] = json!(60);
    let file = Catalogue::parse("newer", duel.catalogue.tables().into(), &rows.to_string());
    let mut fetched = duel.clone();
    fetched.use_catalogue(file.unwrap().into()).unwrap();

    let ending = |scenario| Sandbox::new(scenario).unwrap().trial("1", None);
    assert_eq!(ending(&fetched), ending(&tweaked));
    assert_ne!(ending(&fetched), ending(&duel));
}
