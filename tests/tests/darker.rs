//! The point of each preset, and the calculator against the range.
#![cfg(not(target_family = "wasm"))]

use hitsplat_core::rules::darker::calculator::{Answer, Question, TimedHit, Topic, answer};
use hitsplat_core::rules::darker::combat::building::Verdict;
use hitsplat_core::values::Inputs;
use hitsplat_tests::presets::{Played, preset};
use serde_json::json;

fn play(name: &str) -> Played {
    Played::of(&preset(name))
}

fn ask(question: Question) -> Answer {
    answer(&Inputs::new(&preset("Closing a hangar")).unwrap(), &question).unwrap()
}

#[test]
fn the_pinner_kills_a_supa_in_four_and_adds_one_to_an_assassin() {
    let played = play("An Assassin shrugs off the Pinner");
    let increments = played.each("hit", "/blow/increment");
    assert_eq!(increments.as_array().unwrap()[..8], [19_790, 19_790, 19_790, 19_790, 1, 1, 1, 1]);
    assert_eq!(played.winner(), Some("player"));
}

#[test]
fn only_the_doorway_brings_the_office_down() {
    let played = play("The office doorway");
    assert_eq!(played.each("impact", "/struck/category"), json!([1, 0]));
    assert_eq!(played.each("impact", "/verdict"), json!(["wrong_category", "destroyed"]));
    assert_eq!(played.state["buildings"][0]["permitted"], true);
}

#[test]
fn the_trigger_must_wait_for_the_gas() {
    let verdicts = play("The warehouse and the Diffuser").each("impact", "/verdict");
    assert_eq!(verdicts, json!(["gassed", "too_early", "destroyed"]));
}

#[test]
fn the_caero_weapon_kills_only_beside_the_beacon() {
    assert_eq!(play("A chase past a beacon").each("hit", "/blow/increment"), json!([1, 65_536]));
}

#[test]
fn dual_launch_kills_the_assassin_and_not_the_terrablitz() {
    let state = play("Dual Launch against Assassin and Terrablitz").state;
    let [survivor] = &state["aircraft"].as_array().unwrap()[..] else { panic!("{state}") };
    assert!(survivor["type"] == "terrablitz" && survivor["damage"].as_u64() > Some(50_000));
}

#[test]
fn a_closed_hangar_launches_no_more() {
    let played = play("Closing a hangar");
    assert_eq!(played.each("launched", "/step"), json!([160, 320]));
    assert!(played.winner() == Some("player") && played.state["step"].as_u64() > Some(480));
}

#[test]
fn a_pinner_breaks_a_streetlight_and_not_a_house() {
    let played = play("A streetlight and a house");
    assert_eq!(played.each("impact", "/building"), json!([2, 3]));
    assert_eq!(played.each("impact", "/verdict"), json!(["wrong_category", "destroyed"]));
}

#[test]
fn a_mimic_gets_round_the_office_only_if_the_pilot_banks() {
    let mut scenario = preset("Steering a Mimic");
    assert_eq!(Played::of(&scenario).winner(), Some("player"));
    scenario.setup["orders"][0]["roll"] = json!(0);
    assert_eq!(Played::of(&scenario).each("hit", ""), json!([]));
}

#[test]
fn the_calculator_agrees_with_the_range() {
    // Shots 50 frames apart are 0.8 s apart, and these strengths lie about a breakpoint.
    for strength in [44, 47, 50, 51, 54, 55, 60, 61, 80] {
        let mut scenario = preset("Steering a Mimic");
        let orders =
            (0..20).map(|shot| json!({ "step": 20 + 50 * shot, "roll": 9, "trigger": "click" }));
        scenario.setup["orders"] = orders.collect();
        scenario.set("weapons.pinner_mimic.strength", strength).unwrap();
        let question =
            Question { weapon: "pinner_mimic".into(), spacing: 0.8, ..Question::default() };
        let landed = answer(&Inputs::new(&scenario).unwrap(), &question).unwrap().landed;
        let calculated: Vec<_> = landed.iter().map(|hit| hit.blow.unwrap().after).collect();
        assert_eq!(
            Played::of(&scenario).each("hit", "/blow/after"),
            json!(calculated),
            "{strength}"
        );
    }
}

#[test]
fn a_sequence_that_the_reserve_cannot_pay_for_is_flagged() {
    let shortfall = |second: f64| {
        let sequence =
            [0.0, second].map(|at| TimedHit { at, weapon: "caero_weapon".into() }).into();
        ask(Question {
            topic: Topic::Sequence,
            aircraft: "terrablitz".into(),
            sequence,
            ..Question::default()
        })
        .shortfall
    };
    // 10,752 is left after the first, and 62 frames bring back 257 each.
    assert_eq!(shortfall(1.0), Some((2, "it needs 42,495 energy and has 26,686".into())));
    assert_eq!(shortfall(2.0), None);
}

#[test]
fn a_second_gas_shot_restarts_the_wait_only_in_retail() {
    let answer =
        ask(Question { gas: 0.0, second_gas: Some(10.0), trigger: 15.0, ..Question::default() });
    let [retail, redux] = [false, true].map(|redux| answer.diffuse(redux));
    assert_eq!((retail.verdict, redux.verdict), (Verdict::TooEarly, Verdict::Destroyed));
    assert_eq!((retail.windows.len(), &redux.windows[..]), (2, &[(12.3, 20.4)][..]));
}

#[test]
fn a_chargeable_gains_by_holding_and_loses_by_flying() {
    let answer = ask(Question { weapon: "chargeable".into(), ..Question::default() });
    let strength = |hold, flight| answer.charged(answer.weapon, hold, flight);
    assert_eq!(
        [strength(0.0, 0.0), strength(2.0, 0.0), strength(2.0, 4.0)],
        [12, 127, 65].map(Some)
    );
    assert_eq!(strength(0.0, 0.5), None);
}
