use hitsplat_brawl::{CALCULATOR, GAME, LIVE};
use hitsplat_engine::prelude::json;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_lab::requests::{OddsOptions, odds};

#[test]
fn the_game_gets_tweaks_a_log_and_odds_for_nothing() {
    let mut scenario = GAME.presets().next().unwrap();
    assert_eq!(Sandbox::new(&scenario).unwrap().step()[0]["text"], "red punches");

    // Red wins with a 2, or with a 1 if blue then rolls a 1: three times in four.
    scenario.set("rules.health", 2).unwrap();
    scenario.set("rules.die", 2).unwrap();
    let odds = odds(&scenario, OddsOptions::default()).unwrap().run().to_json().unwrap();
    assert!((odds["figures"]["wins.red"]["value"].as_f64().unwrap() - 0.75).abs() < 0.02);
}

#[test]
fn it_takes_orders_as_it_goes_and_replays_them() {
    let mut fight = LIVE.start(Scenario::blank(&GAME)).unwrap();
    assert!(fight.order(json!({ "pull": "green" })).is_err());
    while !fight.is_over() {
        fight.order(json!({ "pull": "red" })).unwrap();
        let punch = &fight.step()[0];
        assert!(punch["attacker"] == 1 || punch["roll"] == 1);
    }
    let mut replay = Sandbox::new(&fight.scenario()).unwrap();
    replay.seek(fight.now());
    assert_eq!(replay.inspect(), fight.inspect());
}

#[test]
fn its_calculator_shows_a_tweak_beside_the_baseline() {
    let mut scenario = Scenario::blank(&GAME);
    scenario.set("rules.die", 10).unwrap();
    let verdict = CALCULATOR.calculate(&scenario).unwrap().report.verdict;
    assert_eq!((&*verdict.figure.text, verdict.changed_from()), ("2", Some("4")));
}
