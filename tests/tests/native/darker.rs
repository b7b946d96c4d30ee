//! The point of each preset, and the calculator against the range.

use hitsplat_core::GAMES;
use hitsplat_darker::calculator::{Answer, Delivery, Identical, Question, TimedHit, Topic, answer};
use hitsplat_darker::combat::building::Verdict;
use hitsplat_darker::editor::set_underground;
use hitsplat_darker::{Darker, GAME, NextEvent};
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_tests::presets::{Played, preset};
use serde_json::{Value, json};

fn play(name: &str) -> Played {
    Played::of(&preset(name))
}

fn ask(question: Question) -> Answer {
    answer(&Inputs::new(&Scenario::blank(&GAME)).unwrap(), &question).unwrap()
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
    let [retail, redux] = [false, true].map(|redux| answer.diffuse(redux, 180.0));
    assert_eq!((retail.verdict, redux.verdict), (Verdict::TooEarly, Verdict::Destroyed));
    assert_eq!((retail.windows.len(), &redux.windows[..]), (2, &[(12.3, 20.4)][..]));
}

#[test]
fn a_chargeable_gains_by_holding_and_loses_by_flying() {
    let answer = ask(Question { weapon: "chargeable".into(), ..Question::default() });
    let strength =
        |hold, flight| answer.strength_by(answer.weapon, Delivery::Charged { hold, flight });
    assert_eq!(
        [strength(0.0, 0.0), strength(2.0, 0.0), strength(2.0, 4.0)],
        [12, 127, 65].map(Some)
    );
    assert_eq!(strength(0.0, 0.5), None);
}

#[test]
fn a_window_is_told_whole_wherever_it_lies() {
    let timing = |gas, trigger, redux| {
        let answer = ask(Question { gas, trigger, ..Question::default() });
        answer.diffuse(redux, answer.diffuser_span()).timing()
    };
    assert_eq!(timing(30.0, 45.0, true), "A trigger works from 42.3 to 50.4 s.");
    assert_eq!(
        timing(30.0, 45.0, false),
        "A trigger works from 42.3 to 50.4 s, and again every 131 s."
    );
    assert_eq!(timing(600.0, 0.0, true), "A trigger works from 612.3 to 620.4 s.");

    let answer = ask(Question { gas: 165.0, ..Question::default() });
    assert_eq!(answer.diffuse(false, 180.0).windows, [(177.3, 185.4)]);
    let forbidden = ask(Question { permitted: false, ..Question::default() });
    assert_eq!(forbidden.diffuse(false, 40.0).timing(), "A trigger works at no time.");
}

#[test]
fn the_calculator_and_the_range_have_one_underground_switch() {
    let strength = |scenario: &Scenario| {
        let question = serde_json::from_value(scenario.calculator.clone()).unwrap();
        let answer = answer(&Inputs::new(scenario).unwrap(), &question).unwrap();
        answer.strength(answer.weapon)
    };
    let mut scenario = Scenario::blank(&GAME);
    scenario.calculator = json!({ "underground": false });
    scenario.setup.insert("underground".into(), json!(true));
    assert_eq!(strength(&scenario), Some(59));

    scenario.setup.clear();
    scenario.calculator = json!({ "underground": true });
    assert_eq!(strength(&scenario), Some(59));
    set_underground(&mut scenario, false).unwrap();
    assert_eq!(strength(&scenario), Some(52));
}

#[test]
fn each_figure_of_the_table_is_the_answer_to_its_question() {
    let table = ask(Question::default());
    for &weapon in &table.air_weapons {
        let strength = table.greatest_strength(weapon).0.unwrap();
        for aircraft in &table.all_aircraft {
            let tried = ask(table.at_its_best(weapon, aircraft));
            let hits = tried.identical().unwrap();
            let shown = Identical::spaced(aircraft, strength, 0.0).quick_hits();
            assert_eq!((hits.strength, hits.hits()), (strength, shown), "{:?}", tried.question);
        }
    }
}

#[test]
fn each_strength_of_the_map_is_the_strength_of_its_question() {
    let ranges = [("chargeable", 8, 127), ("caero_weapon", 45, 249), ("dual_follow_up", 42, 152)];
    for (weapon, least, most) in ranges {
        let map = ask(Question { weapon: weapon.into(), ..Question::default() });
        let deliveries = map.deliveries();
        let ends = [deliveries.keys().next(), deliveries.keys().next_back()];
        assert_eq!(ends, [Some(&least), Some(&most)], "{weapon}");
        assert_eq!(map.greatest_strength(map.weapon).0, Some(most), "{weapon}");
        for (strength, delivery) in deliveries {
            let mut question = map.question.clone();
            question.deliver(delivery);
            assert_eq!(ask(question).strength(map.weapon), Some(strength), "{weapon}");
        }
    }
}

#[test]
fn a_slow_refill_is_followed_for_as_long_as_it_takes() {
    let mut scenario = Scenario::blank(&GAME);
    scenario.set("rules.refill", 10).unwrap();
    // The second shot lacks 31,743 energy, which takes 50.8 s to come back.
    let shortfall = |spacing| {
        let sequence =
            [0.0, spacing].map(|at| TimedHit { at, weapon: "caero_weapon".into() }).into();
        let question =
            Question { topic: Topic::Sequence, output: 0, sequence, ..Question::default() };
        answer(&Inputs::new(&scenario).unwrap(), &question).unwrap().shortfall
    };
    assert!(shortfall(50.0).is_some());
    assert_eq!(shortfall(52.0), None);
}

/// A craft that hovers with its nose on an aircraft that hovers too.
fn range(weapon: &str, orders: Value) -> Scenario {
    Scenario::from_json(
        GAMES,
        json!({
            "ruleset": "darker", "orders": orders,
            "players": [{ "id": 1, "weapon": weapon, "position": [8000, 8000, 2400], "target": 2 }],
            "aircraft": [{ "id": 2, "type": "skimma_supa", "position": [9000, 8000, 2400] }],
        }),
    )
    .unwrap()
}

fn readiness(scenario: &Scenario, step: u32) -> String {
    Sandbox::new(scenario).unwrap().watch(step).card("1").unwrap().plans[0].to_string()
}

#[test]
fn a_missile_says_that_it_is_loading_and_the_clock_runs_until_it_has_locked() {
    let click = |step| json!({ "step": step, "weapon": "skimma_air_1", "trigger": "click" });
    let early = Played::of(&range("pinner_direct", json!([click(0), click(127)])));
    assert_eq!(early.each("misfired", "/reason"), json!(["loading", "loading"]));

    let scenario = range("pinner_direct", json!([click(0)]));
    let Outcome::Undecided { step, .. } = Played::of(&scenario).outcome else { panic!("no shot") };
    assert_eq!(step, 129);
    assert_eq!(readiness(&scenario, step), "Skimma air missile 1 is locked on to Skimma Supa.");
    let again = Played::of(&range("pinner_direct", json!([click(0), click(step)])));
    assert_eq!(again.winner(), Some("player"));
}

#[test]
fn the_card_shows_a_new_weapon_at_once() {
    let changed_at = |step| {
        let mut scenario = range("brent_hunter", json!([]));
        let moment = Sandbox::new(&scenario).unwrap().watch(step);
        let range = moment.fight::<Darker>().unwrap();
        range.select_weapon(&mut scenario, "skimma_air_1".into()).unwrap();
        scenario
    };
    assert_eq!(readiness(&changed_at(0), 0), "Skimma air missile 1 is locked on to Skimma Supa.");
    assert_eq!(readiness(&changed_at(9), 9), "Skimma air missile 1 is loading for 2 s.");
    let target = Sandbox::new(&changed_at(9)).unwrap().watch(9).card("2").unwrap();
    assert_eq!(target.facts[0].label, "Skimma air missile 1");
}

#[test]
fn a_figure_that_a_limit_cuts_is_reported() {
    let mut scenario = range("pinner_direct", json!([]));
    scenario.set("players.1.reserve", 60_000).unwrap();
    let warnings = Sandbox::new(&scenario).unwrap().moment().warnings();
    assert_eq!(
        warnings[0].to_string(),
        "Player starts with 53,247 energy, its limit, instead of 60,000."
    );

    let mut scenario = preset("A chase past a beacon");
    scenario.set("weapons.caero_weapon.strength", 255).unwrap();
    let step = Played::of(&scenario).each("hit", "/step")[0].as_u64().unwrap();
    let moment = Sandbox::new(&scenario).unwrap().watch(step as u32);
    let why = moment.lines().find_map(|(event, _)| moment.explain(event)).unwrap();
    assert_eq!(why.rows[1].label, "Capped at the greatest strength");
}

#[test]
fn a_hangar_keeps_what_it_launches_while_it_stays_a_hangar() {
    let mut scenario = Scenario::from_json(
        GAMES,
        json!({
            "ruleset": "darker",
            "buildings": [{ "id": 1, "type": "hangar_17", "cell": [5, 5], "launches": "assassin" }],
        }),
    )
    .unwrap();
    GAME.editor.equip(&mut scenario, "1", 0, Some("hangar_21")).unwrap();
    assert_eq!(scenario.setup["buildings"][0]["launches"], "assassin");
    GAME.editor.equip(&mut scenario, "1", 0, Some("house_30")).unwrap();
    scenario.check().unwrap();
}

#[test]
fn the_search_for_the_next_event_stops_when_it_is_told_to() {
    let scenario = range("pinner_direct", json!([{ "step": 99, "trigger": "click" }]));
    let moment = Sandbox::new(&scenario).unwrap().moment();
    let range = moment.fight::<Darker>().unwrap();
    assert_eq!(range.next_event(|| true), NextEvent::At(100));
    assert_eq!(range.next_event(|| false), NextEvent::NotBy(1));
}
