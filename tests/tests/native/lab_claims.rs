//! A figure counts only the fights that it is about, and a study names what it leaves out.

use hitsplat_core::GAMES;
use hitsplat_engine::goal::Goal;
use hitsplat_engine::{Outcome, Scenario};
use hitsplat_lab::checks;
use hitsplat_lab::*;
use hitsplat_tests::presets::{Played, preset};
use serde_json::{Value, json};
use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

const GUN_MIN: &str = "fitments.lf gun.attack.damage.min";
const GUN_MAX: &str = "fitments.lf gun.attack.damage.max";

fn duel() -> Scenario {
    preset("Beam against gun")
}

fn cut_off_at(limit: u32) -> Scenario {
    let mut scenario = duel();
    scenario.limit = limit;
    scenario
}

fn out_of_range() -> Scenario {
    let mut scenario = duel();
    scenario.set("fitments.lf gun.attack.range", 1).unwrap();
    scenario.set("fitments.lf beam.attack.range", 1).unwrap();
    scenario
}

fn fights(count: u32) -> Question {
    Question { fights: Some(count), ..Question::default() }
}

fn axis(path: &str, from: f64, to: f64) -> Option<Axis> {
    Some(Axis { from: Some(from), to: Some(to), ..Axis::along(path) })
}

fn metric(text: &str) -> Metric {
    text.parse().unwrap()
}

fn odds(scenario: &Scenario, setup: &Question) -> OddsReport {
    Odds::compared(scenario, setup).unwrap().run().report().unwrap().unwrap()
}

fn compared_with(mut baseline: Scenario, scenario: Scenario) -> Scenario {
    baseline.pin_baseline();
    Scenario { lab: baseline.lab, ..scenario }
}

fn failures(report: &OddsReport, checks: Value) -> Vec<Option<Failure>> {
    let checks: Vec<Check> = serde_json::from_value(checks).unwrap();
    checks::judge_all(&checks, report.tally()).iter().map(|finding| finding.failure).collect()
}

fn with_guns(mut scenario: Scenario, base: &str, count: u32) -> Scenario {
    let table = &hitsplat_taurion::tables::FITMENTS;
    for number in 1..=count {
        let name = format!("{base} {number}");
        scenario.clone_item(table, base, &name).unwrap();
        scenario.set(&table.path(&name, "attack.damage.max"), 15 + number).unwrap();
    }
    scenario
}

fn column(rows: &Rows, heading: &str) -> Vec<Value> {
    let place = rows[0].iter().position(|known| known == heading).unwrap();
    rows[1..].iter().map(|row| row[place].clone()).collect()
}

#[test]
fn quantiles_agree_with_statrs() {
    for intervals in [1, 7, 300] {
        let confidence = Confidence::shared_by(intervals);
        let tail = 0.025 / intervals as f64;
        assert!((Normal::standard().sf(confidence.normal()) / tail - 1.0).abs() < 1e-8);
        for freedom in (1..=120).chain([500, 9_999]) {
            let student = StudentsT::new(0.0, 1.0, freedom.into()).unwrap();
            let found = student.sf(confidence.student(freedom));
            assert!((found / tail - 1.0).abs() < 1e-4, "{intervals}, {freedom}: {found}");
        }
    }
    assert!((Confidence::shared_by(1).normal() - Confidence::USUAL.normal()).abs() < 1e-12);
    assert!((Confidence::USUAL.student(1) - 12.706).abs() < 0.001);
}

#[test]
fn no_check_passes_because_nobody_can_shoot_or_time_ran_out() {
    let checks = json!([
        { "metric": "steps", "max": 6 },
        { "metric": "draws", "max": 0.2 },
        { "metric": "wins.red", "max": 0.6 },
        { "metric": "share.red", "min": 0.1 },
        { "metric": "health.blue", "min": 1 },
        { "metric": "survivors.red", "min": 0.5 },
        { "metric": "damage.red", "max": 1000 },
    ]);
    let idle = failures(&odds(&out_of_range(), &fights(400)), checks.clone());
    assert_eq!(idle[0], Some(Failure::NothingToMeasure));
    assert!(idle.iter().all(Option::is_some), "{idle:?}");
    let cut_off = failures(&odds(&cut_off_at(5), &fights(400)), checks);
    assert_eq!(cut_off, [Some(Failure::Undecided); 7]);
}

#[test]
fn a_scenario_may_say_that_it_expects_undecided_fights() {
    let report = odds(&cut_off_at(8), &fights(400));
    let wins = metric("wins.red");
    let mut checks = Vec::new();
    let check = checks::around(wins.clone(), report.tally().figure(&wins).unwrap()).unwrap();
    checks::add(check, &mut checks, report.tally());
    assert_eq!(checks[1].metric, metric("undecided"));
    assert_eq!(failures(&report, json!(checks)), [None, None]);

    let too_strict = json!([checks[0], { "metric": "undecided", "max": 0.01 }]);
    assert_eq!(failures(&report, too_strict), [Failure::Undecided, Failure::OutOfBounds].map(Some));
}

#[test]
fn a_few_lucky_fights_pass_no_check() {
    let checks = json!([{ "metric": "wins.red", "min": 0.5 }, { "metric": "steps", "max": 15 }]);
    for count in [1, 2] {
        let found = failures(&odds(&duel(), &fights(count)), checks.clone());
        assert!(found.iter().all(Option::is_some), "{count}: {found:?}");
    }
    assert_eq!(failures(&odds(&duel(), &fights(100)), checks), [None, None]);
}

#[test]
fn steps_to_finish_counts_the_fights_that_finished() {
    let scenario = cut_off_at(8);
    let lengths: Vec<_> = (0..60)
        .filter_map(|fight| {
            match Played::of(&Replay::of(fight).scenario(&scenario).unwrap()).outcome {
                Outcome::Won { step, .. } | Outcome::Drawn { step } => Some(f64::from(step)),
                _ => None,
            }
        })
        .collect();
    assert!((5..55).contains(&lengths.len()), "{lengths:?}");

    let report = odds(&compared_with(duel(), scenario.clone()), &fights(60));
    let steps = report.tally().figure(&metric("steps")).unwrap();
    assert_eq!(steps.fights as usize, lengths.len());
    assert_eq!(steps.value, lengths.iter().sum::<f64>() / lengths.len() as f64);
    let charted: f64 = report.histograms(32).0.iter().map(|bar| bar.share * 60.0).sum();
    assert_eq!(charted.round() as usize, lengths.len());
    // Cutting fights off does not make them any quicker.
    let change = report.difference(&metric("steps")).unwrap();
    assert_eq!((change.value, change.fights), (0.0, steps.fights));
    let note = report.tally().length_note(&scenario.game.clock);
    assert!(note.contains("whole fight") && note.contains(&format!("{} of 60", 60 - steps.fights)));
}

#[test]
fn an_interval_is_shown_as_it_is() {
    let json = Odds::plan(&duel(), &fights(1), false).unwrap().run().to_json().unwrap();
    assert_eq!(
        json["figures"]["steps"],
        json!({ "value": 10.0, "low": null, "high": null, "fights": 1 })
    );

    let show = |value, low, high| Estimate { value, low, high, fights: 100 }.show(&metric("draws"));
    assert_eq!(show(0.01, 0.0018, 0.0545), "1% (0.2% to 5.5%)");
    assert_eq!(show(0.5, 0.404, 0.596), "50% ±9.6");
    assert_eq!(show(0.0, 0.0, 0.037), "0% (up to 3.7%)");
}

#[test]
fn a_fight_given_up_at_step_0_is_not_called_exact() {
    for game in hitsplat_core::GAMES {
        let mut scenario = game.presets().next().unwrap();
        let roster = Roster::of(&scenario).unwrap();
        let side = &roster.units[0].side;
        for unit in roster.units.iter().filter(|unit| unit.side != *side).rev() {
            _ = scenario.remove_piece(&unit.id);
        }
        for scenario in [Scenario::blank(game), scenario] {
            let fight = hitsplat_engine::Sandbox::new(&scenario).unwrap();
            if !matches!(fight.outcome(), Outcome::Undecided { .. }) {
                assert!(!scenario.setup.is_empty(), "{game:?}: an empty map is given up at once");
                continue;
            }
            let plan = Odds::plan(&scenario, &fights(5), false).unwrap().run();
            let report = plan.report().unwrap().unwrap();
            assert!(report.tally().basis().starts_with("not played"), "{game:?}");
            assert_eq!(report.tally().fastest(), None);
            assert_eq!(plan.to_json().unwrap()["exact"], false);
            let mut averages = report.metrics().into_iter().filter(|metric| !metric.is_chance());
            assert!(averages.all(|metric| report.tally().figure(&metric).is_none()), "{game:?}");
        }
    }
}

#[test]
fn a_side_that_cannot_be_hurt_has_survived_at_once() {
    let mut scenario = out_of_range();
    scenario.goal = Some(Goal::Survive { side: "red".into(), steps: 30 });
    assert_eq!(Played::of(&scenario).outcome, Outcome::Won { side: "red".into(), step: 0 });
}

#[test]
fn the_solver_confirms_nothing_on_a_wide_interval() {
    let solve = |scenario: &Scenario, count| {
        let setup = Question { x: Some(Axis::along(GUN_MAX)), ..fights(count) };
        Solve::plan(scenario, &setup).unwrap().run().to_json()
    };
    assert_eq!(solve(&duel(), 1)["status"], "unconfirmed");
    assert_eq!(solve(&duel(), 30)["status"], "unconfirmed");
    let cut_off = solve(&cut_off_at(4), 1_000);
    assert_eq!(cut_off["status"], "unconfirmed");
    assert!(cut_off["undecided"].as_u64().unwrap() > 950, "{cut_off}");
    assert!(cut_off["text"].as_str().unwrap().contains("% of the fights were undecided"));
}

#[test]
fn what_matters_finds_nothing_in_a_handful_of_fights_and_names_what_it_skips() {
    let report = Influence::plan(&duel(), &fights(6)).unwrap().run().report();
    assert_eq!(report.verdict().unwrap().0, "No nudge");
    assert!(report.left_out.iter().any(|it| it.reason.contains("bearing")));

    let report = Influence::plan(&duel(), &fights(100)).unwrap().run().report();
    let lever = report.levers.iter().find(|lever| lever.path == GUN_MAX).unwrap();
    let [mut down, mut up] = [duel(), duel()];
    down.set(GUN_MAX, lever.values[0]).unwrap();
    up.set(GUN_MAX, lever.values[2]).unwrap();
    let alone = odds(&compared_with(down, up), &fights(100)).difference(&report.metric).unwrap();
    let among_many = lever.effect.unwrap();
    assert_eq!(among_many.value, alone.value);
    assert!(among_many.margin() > 1.4 * alone.margin(), "{among_many:?}, {alone:?}");
}

#[test]
fn a_minimum_above_its_maximum_is_invalid() {
    let setup = Question { x: axis(GUN_MIN, 14.0, 17.0), y: axis(GUN_MAX, 3.0, 16.0), ..fights(1) };
    let report = Sweep::plan(&duel(), &setup).unwrap().run().report();
    for ((min, max), reading) in report.points().zip(&report.readings) {
        assert_eq!(reading.problem.is_some(), min > max.unwrap(), "{min}, {max:?}");
        assert_eq!(reading.figure.is_none(), reading.problem.is_some());
    }

    let setup = Question { x: axis(GUN_MIN, 14.0, 19.0), ..fights(2) };
    let (_, verdict) = Sweep::plan(&duel(), &setup).unwrap().run().report().verdict().unwrap();
    assert!(
        verdict.contains("from 14 to 15") && verdict.ends_with("left out: 16 to 19."),
        "{verdict}"
    );
}

#[test]
fn the_solvers_answer_moves_no_other_number() {
    let mut scenario = duel();
    scenario.set(GUN_MAX, 6).unwrap();
    let setup = Question { x: axis(GUN_MIN, 0.0, 40.0), ..fights(50) };
    let report = Solve::plan(&scenario, &setup).unwrap().run().report();
    assert!(matches!(report.answer, Some(Answer::Unreached { .. })), "{:?}", report.answer);
    assert!(report.verdict().unwrap().contains("Min damage is above Max damage."));
}

#[test]
fn a_sweep_concludes_only_on_the_values_that_it_played() {
    let setup = Question { x: axis("players.1.position.0", 8.0, 14.0), ..fights(1) };
    let report = Sweep::plan(&preset("A shield’s worth"), &setup).unwrap().run().report();
    let (_, verdict) = report.verdict().unwrap();
    assert!(verdict.contains("from 8 to 9") && verdict.contains("left out: 10 to 14"), "{verdict}");
}

#[test]
fn twenty_guns_of_ones_own_are_all_ranked_and_matched_unasked() {
    for name in ["Beam against gun", "Raid on a turret"] {
        let scenario = with_guns(preset(name), "lf gun", 20);
        let ranking = Rank::plan(&scenario, &Question::default()).unwrap().report();
        let matchups = Matchups::plan(&scenario, &Question::default()).unwrap().report();
        for gun in &scenario.custom {
            assert!(ranking.candidates.iter().any(|it| it.name == gun.name), "{name}");
            assert!(matchups.entrants.iter().any(|it| it.name == gun.name), "{name}");
        }
    }
}

#[test]
fn every_item_is_either_played_or_named_with_a_reason() {
    let scenario = with_guns(with_guns(duel(), "lf gun", 2), "vhf gun", 2);
    let setup = fights(1);
    let ranking = Rank::plan(&scenario, &setup).unwrap().run().report();
    let matchups = Matchups::plan(&scenario, &setup).unwrap().run().report();
    let counter = Counter::plan(&scenario, &setup).unwrap().run().report();

    let items = scenario.item_ids(&hitsplat_taurion::tables::FITMENTS).count();
    let nothing = 1;
    assert_eq!(ranking.candidates.len() + ranking.left_out.len(), items + nothing);
    assert_eq!(matchups.entrants.len() + matchups.left_out.len(), items);
    for (left_out, verdict, rows) in [
        (&ranking.left_out, ranking.verdict(), ranking.rows()),
        (&counter.left_out, counter.verdict(), counter.rows()),
        (&matchups.left_out, matchups.verdict(), matchups.rows()),
    ] {
        let own: Vec<_> = left_out.iter().filter(|it| it.is_custom).collect();
        assert_eq!(own.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["vhf gun 1", "vhf gun 2"]);
        assert!(own[0].reason.contains("complexity"), "{}", own[0].reason);
        assert!(verdict.unwrap().1.contains("vhf gun 1 and vhf gun 2 are left out"));
        assert!(column(&rows, "Problem").contains(&json!(own[0].reason)));
    }
}

#[test]
fn a_stopped_matchup_says_how_far_it_came_and_can_go_on() {
    let plan = || Matchups::plan(&duel(), &fights(30)).unwrap();
    let mut stopped = plan();
    let mut player = BatchRunner::new(stopped.scenario().clone());
    for _ in 0..3 {
        let batch = stopped.next_batch(12).unwrap();
        stopped.record(player.play(&batch));
    }
    let cancelled = stopped.next_batch(12).unwrap();
    stopped.give_back(cancelled);

    let report = stopped.report();
    let played: u64 = report.pairs.iter().map(|pair| pair.fights).sum();
    assert_eq!(played, 2 * stopped.progress().fights);
    assert!(column(&report.pair_rows(), "Fights against Light Tachyon Beam").contains(&json!(12)));
    assert!(report.verdict().unwrap().1.ends_with("The study is not finished."));
    assert_eq!(stopped.run().report(), plan().run().report());
}

#[test]
fn the_longest_seed_can_replay_a_fight_on_fresh_seeds() {
    for seed in ["s".repeat(200), "s".repeat(200) + "-5"] {
        let mut scenario = duel();
        scenario.seed = seed;
        let setup = Question { x: Some(Axis::along(GUN_MAX)), ..fights(5) };
        let report = Solve::plan(&scenario, &setup).unwrap().run().report();
        let replay = report.confirmed[0].1.replay.as_ref().unwrap();
        let watched = replay.scenario(&scenario).unwrap();
        assert_eq!(Scenario::from_json(GAMES, watched.to_json()).unwrap().seed, watched.seed);
    }
}

#[test]
fn the_solver_confirms_no_length_from_the_short_fights_and_no_rare_chance_from_few() {
    let solve = |scenario: &Scenario, name, target, count| {
        let x = axis(GUN_MAX, 5.0, 200.0);
        let setup =
            Question { x, metric: Some(metric(name)), target: Some(target), ..fights(count) };
        Solve::plan(scenario, &setup).unwrap().run().to_json()
    };
    assert_ne!(solve(&duel(), "steps", 4.8, 1_000)["status"], "unconfirmed");
    let cut_off = solve(&cut_off_at(5), "steps", 4.8, 1_000);
    assert_eq!(cut_off["status"], "unconfirmed");
    assert!(cut_off["text"].as_str().unwrap().contains("Raise the step limit"), "{cut_off}");
    assert_eq!(solve(&duel(), "wins.red", 0.005, 100)["status"], "unconfirmed");
}

#[test]
fn one_lucky_fight_passes_no_check() {
    let mut scenario = duel();
    scenario.set(GUN_MAX, 5).unwrap();
    let check = Check { metric: metric("wins.red"), min: Some(0.2), max: None };
    let failure = |count| {
        checks::judge_all(std::slice::from_ref(&check), odds(&scenario, &fights(count)).tally())[0]
            .failure
    };
    assert_eq!([failure(1), failure(100)], [Some(Failure::TooFewFights), None]);
}
