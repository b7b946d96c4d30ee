//! Your game's calculator, against sums that can be done by hand.

use std::task::Poll;

use hitsplat_core::{GAMES, calculate, exact_odds};
use hitsplat_engine::Scenario;
use hitsplat_engine::problem::{ProblemKind, Result};
use hitsplat_engine::report::{Action, Report, Section};
use hitsplat_rulebook::calculator::{Odds, quick_odds};
use hitsplat_rulebook::{CALCULATOR, GAME};
use serde_json::{Value, json};

const COIN: &str = "slot weapon: weapons\non attack:\n  if chance(50%): miss\n  deal weapon.damage";

/// A knight with a sword and an orc with a club.
fn duel(rules: &str, hp: u32) -> Scenario {
    let json = json!({
        "ruleset": "rulebook",
        "rulebook": rules,
        "tables": {
            "units": { "knight": { "hp": hp, "weapon": "sword" }, "orc": { "hp": hp, "weapon": "club" } },
            "weapons": { "sword": { "damage": 4 }, "club": { "damage": 4 }, "twig": { "damage": 1 } },
        },
        "fighters": [{ "id": 1, "side": "red", "unit": "knight" }, { "id": 2, "side": "blue", "unit": "orc" }],
    });
    Scenario::from_json(GAMES, json).unwrap()
}

fn report(scenario: &Scenario) -> Report {
    calculate(scenario).unwrap().report
}

#[track_caller]
fn assert_figure(report: &Report, [table, row, column]: [&str; 3], expected: f64) {
    let figure = &report.table(table).unwrap().cell(row, column).unwrap().figure;
    assert!((figure.value.unwrap() - expected).abs() < 1e-9, "{table} {row} {column}: {figure:?}");
}

fn apply(scenario: &mut Scenario, action: &Action) {
    CALCULATOR.answer(scenario).unwrap().apply(scenario, action, &Value::Null).unwrap();
}

#[test]
fn the_first_to_toss_a_coin_wins_two_duels_in_three() {
    let mut scenario = duel(COIN, 4);
    let report = report(&scenario);
    assert_eq!((&*report.verdict.figure.text, &*report.verdict.basis), ("66.7%", "exact"));
    assert_figure(&report, ["duel", "wins.B", "value"], 1.0 / 3.0);
    assert_figure(&report, ["duel", "turns", "value"], 4.0 / 3.0);
    assert_figure(&report, ["duel", "p95", "value"], 3.0);
    assert_figure(&report, ["comparison", "harms", "A"], 0.5);
    assert_figure(&report, ["comparison", "mean_damage", "B"], 2.0);
    assert_figure(&report, ["comparison", "one_attack", "A"], 0.5);
    assert_figure(&report, ["comparison", "attacks_to_kill", "A"], 2.0);
    assert_figure(&report, ["matrix", "orc", "knight"], 2.0 / 3.0);
    assert_figure(&report, ["ranking", "twig", "attacks_to_kill"], 8.0);

    // The worst item is last, and a click on it asks about it.
    let twig = report.table("ranking").unwrap().rows.last().unwrap();
    assert_eq!(twig.id, "twig");
    apply(&mut scenario, twig.action.as_ref().unwrap());
    assert_figure(
        &self::report(&scenario),
        ["duel", "wins.A", "value"],
        twig.cells[0].figure.value.unwrap(),
    );
}

#[test]
fn states_count_in_a_duel_and_carry_from_attack_to_attack() {
    let poison =
        "state poison = 0\non turn:\n  deal me.poison to me\non attack:\n  target.poison += 1";
    // The orc loses 1, 2 and 3 at the start of its turns, a turn ahead of the knight.
    let report = report(&duel(poison, 6));
    assert_eq!(report.verdict.figure.text, "100%");
    assert_figure(&report, ["duel", "turns", "value"], 3.0);
    let kill = report.table("comparison").unwrap().cell("attacks_to_kill", "A").unwrap();
    assert_eq!(kill.figure.text, "over 1,000");

    let rage = "state rage = 0\non attack:\n  me.rage += 1\n  deal me.rage";
    assert_figure(&self::report(&duel(rage, 10)), ["comparison", "attacks_to_kill", "A"], 4.0);
}

#[test]
fn a_fighters_own_tweak_counts_beside_its_baseline() {
    let mut scenario = duel(COIN, 4);
    scenario.set("fighters.2.hp", 8).unwrap();
    let report = report(&scenario);
    assert_figure(&report, ["comparison", "attacks_to_kill", "A"], 4.0);
    assert_eq!(report.verdict.changed_from(), Some("66.7%"));
}

#[test]
fn what_can_go_too_many_ways_is_sampled_and_says_so() {
    let scenario = duel("on attack:\n  deal d1000 * d1000", 2_000_000);
    let mut report = CALCULATOR.answer(&scenario).unwrap().report;
    assert!(report.table("matrix").unwrap().rows[0].cells[0].is_pending);
    report.finish();
    assert!(report.verdict.basis.starts_with("sampled from"), "{}", report.verdict);
    for table in ["duel", "matrix"] {
        assert!(report.table(table).unwrap().rows[0].cells[0].figure.text.starts_with('≈'));
    }
    // The first to strike has a small edge.
    assert!((0.5..0.65).contains(&report.verdict.figure.value.unwrap()), "{}", report.verdict);
    // One step from one state is too much, and no later slice is spent on it.
    let (odds, slices) = in_slices(&scenario);
    assert_eq!((odds.unwrap_err().kind, slices), (ProblemKind::Limit, 1));
}

/// With how many slices it took.
fn in_slices(scenario: &Scenario) -> (Result<Odds>, u32) {
    let mut work = quick_odds(scenario).unwrap();
    (1..)
        .find_map(|slices| match work() {
            Poll::Ready(odds) => Some((odds, slices)),
            Poll::Pending => None,
        })
        .unwrap()
}

#[test]
fn a_duel_that_is_too_long_for_a_keystroke_is_sampled_first_and_exact_in_the_end() {
    let rules = "order: d20\non attack:\n  if not chance(85%): miss\n  deal d8 + 1";
    let scenario = duel(rules, 36);
    let exact = exact_odds(&scenario).unwrap();
    let (sliced, slices) = in_slices(&scenario);
    assert_eq!(sliced.unwrap(), exact);
    assert!(slices > 2, "{slices}");

    let mut report = CALCULATOR.answer(&scenario).unwrap().report;
    assert!(report.verdict.basis.starts_with("sampled from"), "{}", report.verdict);
    let mut tweaked = scenario.clone();
    tweaked.set("weapons.sword.damage", 9).unwrap();
    let mut beside_a_sample = CALCULATOR.answer(&tweaked).unwrap();
    report.finish();
    beside_a_sample.report = report.clone();
    beside_a_sample.add_baseline(&tweaked, |it| CALCULATOR.answer(it).map(Into::into));
    assert_eq!(beside_a_sample.report.verdict.changed_from(), None);
    assert_eq!(
        (&*report.verdict.basis, report.verdict.figure.value),
        ("exact", Some(exact.wins[0].1))
    );
    let rows = report.sections().filter_map(Section::table).flat_map(|table| &table.rows);
    assert!(rows.flat_map(|row| &row.cells).all(|cell| cell.trials.is_none()));
}

#[test]
fn rules_that_go_wrong_in_play_name_their_line() {
    let report = report(&duel("on attack:\n  deal 1 / (d2 - 1)", 4));
    let duel = report.sections().find(|section| section.id == "duel").unwrap();
    assert!(duel.notes().any(|(_, note)| note.contains("line 2")));
}

#[test]
fn a_question_about_a_row_that_is_gone_names_it_and_is_answered_without_it() {
    let mut scenario = duel(COIN, 4);
    scenario.calculator =
        json!({ "attacker": { "with": { "weapon": "swrod" } }, "target": { "unit": "elf" } });
    let calculation = CALCULATOR.answer(&scenario).unwrap();
    let paths: Vec<_> = calculation.left_out.iter().map(|problem| &*problem.path).collect();
    assert_eq!(paths, ["attacker.with.weapon", "target.unit"]);
    assert_eq!(calculation.report.verdict.figure.text, "66.7%");
    assert_eq!(calculate(&scenario).err().unwrap().kind, ProblemKind::UnknownName);
}

#[test]
fn the_duel_that_is_watched_has_the_odds_that_were_shown() {
    let mut compared = 0;
    for mut scenario in GAME.presets() {
        let verdict = CALCULATOR.answer(&scenario).unwrap().report.verdict;
        apply(&mut scenario, &Action::Watch(String::new()));
        if verdict.basis == "exact" {
            let chance = exact_odds(&scenario).unwrap().wins[0].1;
            assert!((chance - verdict.figure.value.unwrap()).abs() < 1e-9, "{verdict}");
            compared += 1;
        }
    }
    assert!(compared >= 3, "{compared}");
}
