//! Rulebooks arrive in links from strangers. Each of these asks for far more than it may have.

use hitsplat_engine::goal::Ruling;
use hitsplat_engine::problem::ProblemKind;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_rulebook::odds::{Budget, exact_fight};
use hitsplat_rulebook::{GAME, limits};
use serde_json::{Value, json};

use crate::{loaded, scenario, scenario_with, written};

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[test]
fn what_is_too_large_or_too_deep_is_refused() {
    let attack = |formula: String| format!("on attack: deal {formula}");
    let table = |rows: usize, columns: usize| {
        let row =
            |row: usize| (row.to_string(), json!({ "hp": 1, format!("c{}", row % columns): 1 }));
        json!({ "tables": { "units": (0..rows).map(row).collect::<Value>() }, "fighters": [] })
    };
    let refused = [
        ("#".repeat(100_001), Value::Null, "100,000 characters at most"),
        (attack("(".repeat(50_000)), Value::Null, "too deep"),
        (attack("-".repeat(50_000)), Value::Null, "too deep"),
        (attack("2^".repeat(40_000)), Value::Null, "too deep"),
        (attack("1=".repeat(40_000)), Value::Null, "too deep"),
        (format!("on attack: {}miss", "if 1: ".repeat(10_000)), Value::Null, "too deep"),
        (
            format!("on attack:\n{}", lines(201, |n| format!(" x{n} = 1"))),
            Value::Null,
            "200 locals at most",
        ),
        (lines(101, |n| format!("state s{n} = 1")), Value::Null, "100 states at most"),
        (attack("1001d6".into()), Value::Null, "At most 1,000 dice"),
        (String::new(), table(2_001, 1), "2,000 rows at most"),
        (String::new(), table(300, 300), "200 columns at most"),
        (String::new(), table(1_000, 150), "100,000 cells at most"),
        (String::new(), json!({ "obstacles": [[0, i32::MIN]] }), "500 from the middle"),
        (
            String::new(),
            json!({ "safe_zones": [{ "centre": [0, 0], "radius": u32::MAX }] }),
            "50 at most",
        ),
    ];
    for (rules, more, cause) in refused {
        let problem = Scenario::from_json(&[&GAME], written(&rules, more)).unwrap_err();
        assert!(problem.cause.contains(cause), "{cause}: {}", problem.cause);
    }
}

#[test]
fn long_chains_need_no_deep_stack() {
    let blocks = lines(4_000, |n| format!("to b{n}: do b{}", n + 1));
    let sum = "+1".repeat(5_000);
    let fight = scenario(&format!("on attack: do b0\n{blocks}to b4000: deal 0{sum}"));
    assert_eq!(exact_fight(&loaded(&fight), Budget::QUICK).unwrap().wins[0].1, 1.0);
}

#[test]
fn a_step_that_asks_for_too_much_ends_the_fight() {
    let doubling = lines(60, |n| format!("stat s{n} = me.s{0} + me.s{0}", n + 1));
    let greedy = [
        (format!("{doubling}stat s60 = 0\non attack: deal me.s0"), "One step has taken 20,000,000"),
        ("on attack: deal dice(1e300, 6)".into(), "One step has taken 20,000,000"),
        ("on attack: repeat 1e300: say \"Spam\"".into(), "One turn has run 100,000 statements"),
    ];
    for (rules, expected) in greedy {
        let mut fight = Sandbox::new(&scenario(&rules)).unwrap();
        let moment = fight.watch(1);
        assert!(
            matches!(fight.outcome(), Outcome::Undecided { reason, .. } if reason.contains(expected)),
            "{expected}"
        );
        assert!(moment.lines().count() <= limits::EVENTS_SHOWN_IN_A_STEP + 2);
        assert_eq!(moment.scene().units.len(), 2);
    }
}

#[test]
fn a_fight_of_many_heavy_steps_is_cut_off() {
    let fight = scenario_with("on attack: repeat 40000: miss", json!({ "turns": 1_000_000 }));
    let ending = Sandbox::new(&fight).unwrap().trial("1", None).ending;
    assert!(
        matches!(ending.ruling, Ruling::Undecided(reason) if reason.contains("500,000,000"))
            && ending.step < 100
    );
}

#[test]
fn exact_odds_refuse_a_roll_with_too_many_results() {
    for roll in
        ["d1000000000", "1000d1000", "1000d1000kh500", "between(0, 1e300)", "dice(4000000, 2)"]
    {
        let fight = loaded(&scenario(&format!("on attack: deal {roll}")));
        assert_eq!(
            exact_fight(&fight, Budget::QUICK).unwrap_err().kind,
            ProblemKind::Limit,
            "{roll}"
        );
    }
}
