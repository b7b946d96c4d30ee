use hitsplat_core::GAMES;
use hitsplat_engine::{Outcome, Scenario};
use hitsplat_lab::requests::{self, OddsOptions};
use hitsplat_lab::*;
use hitsplat_tests::presets::{Played, preset};
use serde_json::{Value, json};

const BEAM_MIN: &str = "fitments.lf beam.attack.damage.min";
const GUN_MAX: &str = "fitments.lf gun.attack.damage.max";

fn duel() -> Scenario {
    preset("Beam against gun")
}

fn fights(count: u32) -> Question {
    Question { fights: Some(count), ..Question::default() }
}

fn along(path: &str, count: u32) -> Question {
    Question { x: Some(Axis::along(path)), ..fights(count) }
}

fn metric(text: &str) -> Metric {
    text.parse().unwrap()
}

fn odds(scenario: &Scenario, setup: &Question) -> OddsReport {
    Odds::compared(scenario, setup).unwrap().run().report().unwrap().unwrap()
}

/// Workers take batches of different sizes, answer last first, and talk only in JSON.
pub fn on_workers<S: Study>(mut plan: Plan<S>, workers: u32) -> Plan<S> {
    fn sent<T: serde::Serialize + serde::de::DeserializeOwned>(message: &T) -> T {
        serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
    }
    let mut players: Vec<_> =
        (0..workers).map(|_| BatchRunner::new(plan.scenario().clone())).collect();
    while !plan.is_done() {
        let batches: Vec<_> =
            (1..=workers).map_while(|worker| plan.next_batch(13 * worker)).collect();
        for (player, batch) in players.iter_mut().zip(&batches).rev() {
            plan.record(sent(&player.play(&sent(batch))));
        }
    }
    plan
}

#[test]
fn the_number_of_workers_changes_nothing() {
    let mut scenario = duel();
    scenario.set(BEAM_MIN, 7).unwrap();
    let odds = || Odds::compared(&scenario, &fights(500));
    let solve = || Solve::plan(&scenario, &along(GUN_MAX, 200));
    for workers in [1, 2, 7] {
        assert_eq!(on_workers(odds().unwrap(), workers).report(), odds().unwrap().run().report());
        assert_eq!(on_workers(solve().unwrap(), workers).report(), solve().unwrap().run().report());
    }
}

#[test]
fn a_set_up_differs_from_itself_by_exactly_zero() {
    let mut scenario = duel();
    scenario.pin_baseline();
    let report = odds(&scenario, &fights(300));
    for metric in report.metrics() {
        assert_eq!(report.difference(&metric).unwrap().value, 0.0, "{metric}");
        assert_eq!(report.difference_note(&metric), Some("same as the baseline"));
    }
}

#[test]
fn about_95_percent_of_intervals_cover_the_exact_answer() {
    // One shot that hits 66 times in 100, and kills if it does.
    let mut scenario = duel();
    scenario.limit = 1;
    scenario.set(BEAM_MIN, 500).unwrap();
    let covers = |seed: &u32| {
        scenario.seed = format!("trial {seed}");
        let plan = Odds::plan(&scenario, &fights(250), false).unwrap().run();
        plan.report().unwrap().unwrap().tally().figure(&metric("wins.red")).unwrap().covers(0.66)
    };
    let covered = (0..200).filter(covers).count();
    assert!((182..=197).contains(&covered), "{covered} of 200");
}

#[test]
fn odds_are_the_real_servers_to_the_last_fight() {
    for line in include_str!("../../cases/taurion/cases/odds.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut input = case["input"].clone();
        let expected = &case["expected"];
        let fights =
            input.as_object_mut().unwrap().remove("runs").unwrap().as_u64().map(|runs| runs as u32);
        input["ruleset"] = json!("taurion");
        input["goal"] = json!("first_death");
        let scenario = Scenario::from_json(GAMES, input).unwrap();
        let got =
            requests::odds(&scenario, OddsOptions { fights }).unwrap().run().to_json().unwrap();
        // An exact answer is one run that stands for all.
        let scale = u64::from(fights.unwrap()) / got["fights"].as_u64().unwrap();
        let count = |count: &Value| count.as_u64().unwrap() * scale;
        for unit in Roster::of(&scenario).unwrap().units {
            assert_eq!(
                count(&got["wins"][&unit.side.id]),
                expected["wins"][&unit.id],
                "{}",
                case["name"]
            );
        }
        assert_eq!(count(&got["draws"]), expected["both_dead"]);
        assert_eq!(count(&got["undecided"]), expected["undecided"]);
    }
}

#[test]
fn a_sweep_point_typed_into_the_editor_gives_the_same_figure() {
    let mut scenario = duel();
    let report = Sweep::plan(&scenario, &along(BEAM_MIN, 200)).unwrap().run().report();
    let point = report.x.values.iter().position(|value| *value == 7.0).unwrap();
    scenario.set(BEAM_MIN, 7).unwrap();
    assert_eq!(
        odds(&scenario, &fights(200)).tally().figure(&report.metric),
        report.readings[point].figure
    );
}

#[test]
fn a_replay_has_the_outcome_of_its_statistic_and_leaves_the_odds_alone() {
    let scenario = duel();
    let setup = fights(400);
    let tally = odds(&scenario, &setup).tally().clone();
    let bars = tally.histogram(0, 30, 10).into_iter().filter_map(|bar| bar.example);
    let named =
        [tally.typical(), tally.fastest(), tally.slowest(), tally.upset(), tally.typical_draw()];
    for Example { fight, steps: step, winner } in named.map(Option::unwrap).into_iter().chain(bars)
    {
        let replay = Replay::of(fight).scenario(&scenario).unwrap();
        let expected = winner.map_or(Outcome::Drawn { step }, |side| Outcome::Won {
            side: tally.sides[side].id.clone(),
            step,
        });
        assert_eq!(Played::of(&replay).outcome, expected);
        assert!(Question::same_fights(&replay, &scenario));
    }
}

#[test]
fn a_fight_that_cannot_be_decided_ends_at_once_with_a_reason() {
    let mut harmless = duel();
    let mut alone = duel();
    let mut sheltered = duel();
    harmless.set("fitments.lf beam.attack.damage.max", 0).unwrap();
    harmless.set(GUN_MAX, 0).unwrap();
    alone.remove_piece("2").unwrap();
    sheltered.setup.insert("safe_zones".into(), json!([{ "centre": [2, 0], "radius": 5 }]));
    let expected = [
        (harmless, "No weapon here can destroy anything."),
        (alone, "There is no opposing side."),
        (sheltered, "Everyone stays in safety."),
    ];
    for (scenario, reason) in expected {
        let plan = Odds::plan(&scenario, &fights(1_000_000), true).unwrap().run();
        let report = plan.report().unwrap().unwrap();
        let json = plan.to_json().unwrap();
        assert_eq!((&json["fights"], &json["reasons"]), (&json!(1), &json!({ reason: 1 })));
        let figures =
            report.metrics().into_iter().filter_map(|metric| report.tally().figure(&metric));
        assert!(figures.flat_map(|it| [it.value, it.low, it.high]).all(f64::is_finite));
    }
}

#[test]
fn the_solver_evens_a_duel_or_says_that_it_cannot() {
    let mut scenario = duel();
    let solve = |scenario: &Scenario, path| {
        Solve::plan(scenario, &along(path, 1_000)).unwrap().run().report()
    };
    let hopeless = solve(&scenario, "vehicles.rv st.speed");
    assert!(matches!(hopeless.answer, Some(Answer::Unreached { .. })));

    let value = solve(&scenario, GUN_MAX).answer.and_then(Answer::value).unwrap();
    scenario.set(GUN_MAX, value).unwrap();
    let share = odds(&scenario, &fights(3_000)).tally().figure(&metric("share.red")).unwrap();
    assert!((share.value - 0.5).abs() < 0.05, "{value} gives {share:?}");
}

#[test]
fn without_chance_the_solver_finds_the_least_value_that_wins() {
    let mut scenario = preset("Steering a Mimic");
    let path = "weapons.pinner_mimic.strength";
    scenario.limit = 320;
    let report = Solve::plan(&scenario, &along(path, 1_000)).unwrap().run().report();
    // Three hits must add 65,536 and the 640 that drains between them: 257 × 90 + 1 does, at 54.
    assert_eq!(report.answer, Some(Answer::Between { low: 53.0, high: 54.0, nearest: 54.0 }));
}

#[test]
fn a_sweep_marks_where_rounding_makes_a_step() {
    let x = Some(Axis {
        from: Some(3.0),
        to: Some(8.0),
        ..Axis::along("fitments.lf beam.attack.range")
    });
    let report = Sweep::plan(&duel(), &Question { x, ..fights(200) }).unwrap().run().report();
    assert_eq!(
        report.breakpoints.iter().map(|point| report.x.values[*point]).collect::<Vec<_>>(),
        [4.0]
    );
}

#[test]
fn a_lost_batch_costs_only_its_own_cell() {
    let mut plan = Sweep::plan(&duel(), &along(BEAM_MIN, 50)).unwrap();
    let lost = plan.next_batch(50).unwrap().failed(hitsplat_engine::Problem::new("Lost."));
    plan.record(lost);
    let readings = plan.run().report().readings;
    assert_eq!(readings[0].problem.as_ref().unwrap().cause, "Lost.");
    assert!(readings[1..].iter().all(|reading| reading.fights == 50));
}

#[test]
fn searches_agree_that_the_beam_is_the_starter_weapon_to_have() {
    let setup = Question { unit: Some("2".into()), slot: Some(1), ..fights(300) };
    let ranked = Rank::plan(&duel(), &setup).unwrap().run().report();
    assert_eq!(ranked.candidates[0].name, "Light Tachyon Beam");
    let countered = Counter::plan(&duel(), &setup).unwrap().run().report();
    assert!(countered.is_confirmed && countered.candidates[0].name.ends_with("Light Tachyon Beam"));

    let entrants = Some(["lf beam", "lf gun", "lf missile"].map(String::from).into());
    let matched = Matchups::plan(&duel(), &Question { entrants, ..setup }).unwrap().run().report();
    let flags: Vec<_> = matched.entrants.iter().map(|entrant| entrant.flag).collect();
    assert_eq!(flags, [Some(Flag::Dominant), None, Some(Flag::Useless)]);
}

#[test]
fn a_number_with_no_bearing_ranks_last() {
    let report = Influence::plan(&duel(), &fights(200)).unwrap().run().report();
    let speed = report.levers.iter().find(|lever| lever.path == "vehicles.rv st.speed").unwrap();
    assert_eq!(speed.effect.unwrap().value, 0.0);
    assert!(report.levers[0].effect.is_some_and(|effect| !effect.is_noise()));
}

#[test]
fn every_games_first_scenario_has_something_to_rank_and_a_matchup_or_a_reason_why_not() {
    for game in hitsplat_core::GAMES {
        let scenario = game.presets().next().unwrap();
        let setup = Question { fights: Some(2), ..Question::default() };
        assert!(Rank::plan(&scenario, &setup).is_ok(), "{game:?}");

        match Matchups::plan(&scenario, &setup) {
            Ok(plan) => {
                let pairs = plan.run().report().pairs;
                assert!(pairs.iter().all(|it| it.problem.is_none()), "{game:?}: {pairs:?}");
            }
            Err(problem) => assert!(problem.cause.ends_with("use Rank."), "{game:?}: {problem}"),
        }
    }
}
