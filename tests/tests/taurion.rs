//! What the recorded cases do not cover: the calculator, the editor and bad input.
#![cfg(not(target_family = "wasm"))]

use hitsplat_core::grid::Hex;
use hitsplat_core::lab::{Measure, Odds, Setup};
use hitsplat_core::rules::taurion::Taurion;
use hitsplat_core::rules::taurion::calculator::{Column, Question, answer};
use hitsplat_core::rules::taurion::editor::{Command, Placement};
use hitsplat_core::rules::taurion::fit::Loadout;
use hitsplat_core::rules::taurion::tables::FITMENTS;
use hitsplat_core::spread::Basis;
use hitsplat_core::values::Inputs;
use hitsplat_core::{Sandbox, Scenario};
use hitsplat_tests::presets::{Played, preset};
use serde_json::{Value, json};

fn loadout(vehicle: &str, fitments: &[&str]) -> Loadout {
    Loadout { vehicle: vehicle.into(), fitments: fitments.iter().map(|&id| id.into()).collect() }
}

fn calculate(fit: &Loadout, target: &Loadout) -> Column {
    let question =
        Question { fits: vec![fit.clone()], target: target.clone(), ..Question::default() };
    answer(&Inputs::new(&preset("Beam against gun")).unwrap(), &question).unwrap().columns.remove(0)
}

#[test]
fn the_calculator_agrees_with_stepped_fights() {
    let duels = [
        (loadout("rv st", &["lf gun"]), loadout("bv st", &[]), true),
        (
            loadout("rv m", &["mf beam", "lf syphon", "lf laser", "lf hitext"]),
            loadout("bv s", &["lf dmgred"]),
            true,
        ),
        (
            loadout("rv m", &["mf gun", "mf beam"]),
            loadout("bv s", &["lf armourregen", "lf replenisher"]),
            true,
        ),
        (loadout("rv vla", &["vhf gun"; 4]), loadout("bv vla", &[]), false),
    ];
    for (fit, target, is_exact) in duels {
        let kill = calculate(&fit, &target).kill;
        assert_eq!(kill.basis == Basis::Exact, is_exact, "{fit:?}");
        let mut scenario = preset("Beam against gun");
        scenario.setup["characters"] = json!([
            { "id": 1, "owner": "red", "vehicle": fit.vehicle, "fitments": fit.fitments, "position": [0, 0] },
            { "id": 2, "owner": "blue", "vehicle": target.vehicle, "fitments": target.fitments, "position": [3, 0] },
        ]);
        scenario.setup.insert("allow_illegal_fits".into(), json!(true));
        let plan = Odds::plan(&scenario, &Setup { fights: Some(4_000), ..Setup::default() }, false)
            .unwrap();
        let tally = plan.run().report().unwrap().unwrap().tally().clone();
        let stepped = tally.figure(&Measure::Steps.overall()).unwrap();
        assert!(
            (stepped.value - kill.mean().unwrap()).abs() < 2.0 * stepped.margin(),
            "{fit:?}: {stepped:?}"
        );
        let median = kill.needed_for(0.5).unwrap();
        assert!(
            (tally.histogram(1, median, 1)[0].share - kill.within(median)).abs() < 0.03,
            "{fit:?}"
        );
    }
}

#[test]
fn the_calculator_says_never_and_why() {
    let reason = |fit: &[&str], target| {
        calculate(&loadout("rv m", fit), &loadout(target, &[]))
            .verdict("target", &Question::default())
    };
    assert_eq!(reason(&["lf missile"], "bv l").0, "Never.");
    assert!(
        reason(&["lf missile"], "bv l").1.ends_with("heals faster than the best rolls hurt it")
    );
    assert!(reason(&["lf syphon"], "bv st").1.ends_with("it cannot hurt armour"));
    assert!(reason(&[], "bv st").1.ends_with("no weapon reaches"));
}

#[test]
fn a_click_behind_an_obstacle_becomes_straight_legs_round_it() {
    let mut scenario = preset("Beam against gun");
    for y in -2..=2 {
        Placement::Obstacle.put(&mut scenario, Hex::new(-2, y)).unwrap();
    }
    let moment = Sandbox::new(&scenario).unwrap().watch(1);
    moment
        .fight::<Taurion>()
        .unwrap()
        .command(&mut scenario, "1", Command::Drive(Hex::new(-7, 1)))
        .unwrap();
    let mut fight = Sandbox::new(&scenario).unwrap();
    fight.seek(1);
    assert_eq!(fight.inspect()["fighters"][0]["position"], json!([0, 0]));
    fight.seek(6);
    assert_eq!(fight.inspect()["fighters"][0]["position"], json!([-7, 1]));
}

#[test]
fn a_minimum_pushes_its_maximum_and_an_item_in_use_is_kept() {
    let mut scenario = preset("Beam against gun");
    scenario.set("fitments.lf beam.attack.damage.min", 40).unwrap();
    assert_eq!(scenario.knob("fitments.lf beam.attack.damage.max").unwrap().value, 40);

    scenario.clone_item(&FITMENTS, "lf beam", "Mk. II").unwrap();
    scenario.game.editor.swap(&mut scenario, "1", "fitments", "lf beam", "Mk. II").unwrap();
    assert_eq!(scenario.knob("fitments.Mk. II.attack.damage.min").unwrap().value, 40);
    let refusal = scenario.delete_item(&FITMENTS, "Mk. II").unwrap_err();
    assert_eq!(refusal.cause, "“Mk. II” is still in use by Raider.");
}

#[test]
fn a_designer_is_told_where_the_real_server_would_stop() {
    let scenario = preset("Syphons");
    let end = Played::of(&scenario).state["step"].as_u64().unwrap() as u32;
    let warning = Sandbox::new(&scenario).unwrap().watch(end).warnings()[0].to_string();
    assert!(warning.starts_with("The real server stops in block"), "{warning}");
}

#[test]
fn a_bad_scenario_is_refused_with_its_line_path_and_cause() {
    let check = |pointer: &str, value: Value, expected: &str| {
        let mut json = preset("Beam against gun").to_json();
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        json.pointer_mut(parent).unwrap()[key] = value;
        let problem = Scenario::parse(&serde_json::to_string_pretty(&json).unwrap()).unwrap_err();
        assert!(problem.line.is_some() && problem.to_string().contains(expected), "{problem}");
    };
    check(
        "/ruleset",
        json!("tauron"),
        "ruleset: There is no ruleset “tauron”. Did you mean “taurion”?",
    );
    check("/version", json!(99), "version: This is format version 99");
    check("/blocks", json!(-1), "blocks: Found integer -1, expected a whole number");
    check("/seeed", json!("x"), "Did you mean “seed”?");
    check(
        "/characters/1/vehicle",
        json!("bv stt"),
        "characters[1].vehicle: There is no vehicle “bv stt”.",
    );
    check("/characters/1/id", json!(1), "characters[1].id: ");
    check("/characters/0/owner", json!("rad"), "Did you mean “red”?");
    check(
        "/characters/0/fitments",
        json!(["lf gun", "lf gun"]),
        "It needs 2 high slots and has 1.",
    );
    check("/characters/0/hp", json!({ "armour": 999, "shield": 0 }), "characters[0].hp");
    check(
        "/tweaks",
        json!({ "fitments.lf beam.attack.damage.min": 99 }),
        "is more than the greatest",
    );
    check("/goal", json!({ "destroy": 9 }), "goal.destroy: ");
}
