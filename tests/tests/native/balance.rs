//! Make it fair, as judged by exact odds where the game has them.

use std::collections::{BTreeMap, BTreeSet};

use hitsplat_core::GAMES;
use hitsplat_engine::Scenario;
use hitsplat_engine::problem::{Result, read};
use hitsplat_engine::ruleset::Ruleset;
use hitsplat_engine::values::Inputs;
use hitsplat_lab::{
    Balance, BalanceOptions, BalanceReport, BatchRunner, Change, Outcome, Plan, checks,
};
use hitsplat_rulebook::Rulebook;
use hitsplat_rulebook::odds::{Budget, exact_fight};
use hitsplat_tests::presets::preset;
use serde_json::{Value, json};

use crate::lab::on_workers;

const GUN_MAX: &str = "fitments.lf gun.attack.damage.max";

/// Two soldiers, who both have the sword. No rule reads `weight`.
pub fn armoury(weapons: Value) -> Scenario {
    let json = json!({
        "ruleset": "rulebook",
        "name": "Armoury",
        "seed": "1",
        "rulebook": ["slot weapon: weapons", "on attack:", "  if d100 > weapon.hit: miss", "  deal weapon.damage"],
        "tables": { "units": { "soldier": { "hp": 20, "weapon": "sword" } }, "weapons": weapons },
        "fighters": [
            { "id": 1, "side": "red", "unit": "soldier" },
            { "id": 2, "side": "blue", "unit": "soldier" },
        ],
    });
    Scenario::from_json(GAMES, json).unwrap()
}

fn fair_weapons() -> Value {
    json!({
        "axe": { "damage": "1d12", "hit": 60, "weight": 4 },
        "flail": { "damage": "2d6", "hit": 55, "weight": 5 },
        "mace": { "damage": "1d6+2", "hit": 71, "weight": 4 },
        "spear": { "damage": "1d8", "hit": 85, "weight": 2 },
        "sword": { "damage": "1d8+1", "hit": 70, "weight": 3 },
    })
}

fn plan(scenario: &Scenario, options: &Value) -> Result<Plan<Balance>> {
    Balance::plan(scenario, &read::<BalanceOptions>(options)?.question(scenario)?)
}

/// The report, and the scenario with its patch.
fn balanced(scenario: &Scenario, options: Value) -> (BalanceReport, Scenario) {
    let report = plan(scenario, &options).unwrap().run().finished_report().unwrap();
    let mut patched = scenario.clone();
    Change::apply_all(report.changes.iter().map(|it| &it.change), &mut patched).unwrap();
    (report, patched)
}

/// Each weapon's average share of the wins against the others, in both seats.
pub fn exact_averages(scenario: &Scenario) -> BTreeMap<String, f64> {
    let table = scenario.catalogue.table("weapons").unwrap();
    let weapons: Vec<_> = scenario.item_ids(table).collect();
    let first_seats_share = |first: &str, second: &str| {
        let mut duel = scenario.clone();
        for (unit, weapon) in [("1", first), ("2", second)] {
            scenario.game.editor.equip(&mut duel, unit, 0, Some(weapon)).unwrap();
        }
        let fight = Rulebook::load(&Inputs::new(&duel).unwrap()).unwrap();
        let wins = BTreeMap::from_iter(exact_fight(&fight, Budget::FULL).unwrap().wins);
        wins["red"] / (wins["red"] + wins["blue"])
    };
    let average = |own: &&str| {
        let others = weapons.iter().filter(|other| *other != own);
        let shares =
            others.map(|it| first_seats_share(own, it).midpoint(1.0 - first_seats_share(it, own)));
        (own.to_string(), shares.sum::<f64>() / (weapons.len() - 1) as f64)
    };
    weapons.iter().map(average).collect()
}

fn is_within_band(scenario: &Scenario) -> bool {
    exact_averages(scenario).values().all(|average| (0.45..=0.55).contains(average))
}

#[test]
fn a_planted_imbalance_is_brought_within_the_band_by_changing_what_was_planted() {
    let mut weapons = fair_weapons();
    weapons["axe"]["hit"] = json!(85);
    weapons["spear"]["hit"] = json!(60);
    let scenario = armoury(weapons);
    assert!(!is_within_band(&scenario));

    let vary = ["weapons.*.hit", "weapons.*.weight"];
    let (report, patched) = balanced(&scenario, json!({ "slot": 0, "vary": vary }));
    assert_eq!(report.outcome, Outcome::Found);
    assert_eq!(
        Vec::from_iter(report.tweaks().into_keys()),
        ["weapons.axe.hit", "weapons.spear.hit"]
    );
    assert!(is_within_band(&patched), "{:?}", exact_averages(&patched));
}

#[test]
fn entrants_that_start_at_nothing_and_at_everything_are_brought_in_with_whole_dice() {
    let mut weapons = fair_weapons();
    weapons["axe"] = json!({ "damage": "4d12+6", "hit": 100 });
    weapons["spear"] = json!({ "damage": "1d2", "hit": 10 });
    let scenario = armoury(weapons);
    let before = exact_averages(&scenario);
    assert!(before["axe"] > 0.99 && before["spear"] < 0.001, "{before:?}");

    let vary =
        json!(["weapons.*.damage", { "path": "weapons.*.hit", "from": 10, "to": 100, "step": 5 }]);
    let (report, patched) = balanced(&scenario, json!({ "slot": 0, "vary": vary, "fights": 4000 }));
    assert_eq!(report.outcome, Outcome::Found);
    assert!(is_within_band(&patched), "{:?}", exact_averages(&patched));
    for (path, value) in report.tweaks() {
        let step = if path.ends_with(".hit") { 5.0 } else { 1.0 };
        assert_eq!(value.as_f64().unwrap() % step, 0.0, "{path}");
        let is_real = [2, 3, 4, 6, 8, 10, 12, 20].iter().any(|sides| value == *sides);
        assert!(is_real || !path.ends_with(".sides"), "{path} is {value}");
    }
}

#[test]
fn a_fair_roster_is_left_alone() {
    let scenario = armoury(fair_weapons());
    assert!(is_within_band(&scenario), "{:?}", exact_averages(&scenario));
    let (report, _) = balanced(&scenario, json!({ "slot": 0 }));
    assert_eq!((report.outcome, report.changes), (Outcome::Found, vec![]));
}

#[test]
fn bounds_that_are_too_tight_give_the_closest_and_say_why() {
    let mut weapons = fair_weapons();
    weapons["spear"]["hit"] = json!(30);
    let vary = json!([{ "path": "weapons.spear.hit", "to": 50 }]);
    let (report, _) =
        balanced(&armoury(weapons), json!({ "slot": 0, "vary": vary, "fights": 2000 }));
    assert_eq!(report.outcome, Outcome::Closest);
    assert_eq!(report.tweaks()["weapons.spear.hit"], 50.0);
    assert!(report.changes[0].is_at_bound && report.goals[0].missed_by.contains(&"spear".into()));
    assert!(report.verdict().1.contains("letting more numbers move"));
}

#[test]
fn prices_are_brought_in_line_with_strength() {
    let costs = [(50, 10), (60, 20), (70, 30), (80, 40), (90, 20)];
    let names = ["club", "mace", "spear", "sword", "trident"];
    let rows = costs.map(|(hit, cost)| json!({ "damage": "1d8", "hit": hit, "cost": cost }));
    let scenario = armoury(names.into_iter().zip(rows).collect());
    let options = json!({ "slot": 0, "inLineWithCost": true, "fights": 4000 });
    let (report, _) = balanced(&scenario, options);
    assert_eq!(report.outcome, Outcome::Found);
    assert!(report.tweaks().keys().all(|path| path.ends_with(".cost")));
    assert!(report.tweaks()["weapons.trident.cost"].as_f64().unwrap() > 40.0);
}

fn expecting(mut scenario: Scenario, name: &str, checks: Value) -> Scenario {
    scenario.name = name.into();
    scenario.expect = read(&checks).unwrap();
    scenario
}

#[test]
fn the_checks_of_several_scenarios_are_met_at_once() {
    let duel = preset("Beam against gun");
    let own = expecting(duel.clone(), "One", json!([{ "metric": "wins.red", "min": 0.3 }]));
    let other = expecting(duel, "Other", json!([{ "metric": "wins.blue", "min": 0.4 }]));
    let options = json!({ "vary": [GUN_MAX], "scenarios": [other.to_json()], "fights": 3000 });
    let (report, patched) = balanced(&own, options);
    assert_eq!((report.outcome, report.changes.len()), (Outcome::Found, 1));

    let odds = checks::plan(&patched).unwrap().run().report().unwrap().unwrap();
    let both = [own.expect, other.expect].concat();
    assert!(checks::judge_all(&both, odds.tally()).iter().all(|finding| finding.passes()));
}

#[test]
fn goals_that_cannot_both_hold_are_named() {
    let checks = json!([
        { "metric": "wins.red", "min": 0.6 },
        { "metric": "steps", "max": 500 },
        { "metric": "wins.blue", "min": 0.6 },
    ]);
    let scenario = expecting(preset("Beam against gun"), "Duel", checks);
    let (report, _) = balanced(&scenario, json!({ "vary": [GUN_MAX], "fights": 1000 }));
    assert_eq!(report.outcome, Outcome::Closest);
    assert_eq!(report.conflicts, [["Red wins: at least 60%", "Blue wins: at least 60%"]]);
    assert!(report.verdict().1.contains("cannot both hold"));
}

#[test]
fn too_few_fights_confirm_nothing() {
    let checks = json!([{ "metric": "wins.red", "min": 0.49, "max": 0.51 }]);
    let scenario = expecting(preset("Beam against gun"), "Duel", checks);
    let (report, _) = balanced(&scenario, json!({ "vary": [GUN_MAX], "fights": 10 }));
    assert_eq!(report.outcome, Outcome::Closest);
}

#[test]
fn tools_that_fit_a_weapons_slot_are_left_out() {
    let options = json!({ "slot": 1, "vary": ["fitments.*.attack.damage"], "fights": 100 });
    let mut plan = plan(&preset("Beam against gun"), &options).unwrap();
    let mut runner = BatchRunner::new(plan.scenario().clone());
    while plan.report().unwrap().is_none() {
        let batch = plan.next_batch(u32::MAX).unwrap();
        plan.record(runner.play(&batch));
    }
    let report = plan.finished_report().unwrap();
    let entrants: BTreeSet<_> = report.entrants.iter().map(|entrant| &*entrant.id).collect();
    assert!(entrants.contains("lf missile") && !entrants.contains("lf pick"));
    assert!(report.left_out.iter().any(|it| it.name == "Light Mining Pick"));
}

#[test]
fn the_number_of_workers_changes_nothing() {
    let mut weapons = fair_weapons();
    weapons["axe"]["hit"] = json!(90);
    let scenario = armoury(weapons);
    let entrants = ["axe", "mace", "sword"];
    let options =
        json!({ "slot": 0, "entrants": entrants, "vary": ["weapons.*.hit"], "fights": 100 });
    let alone = plan(&scenario, &options).unwrap().run().report().unwrap().unwrap();
    assert!(!alone.changes.is_empty());
    let shared = on_workers(plan(&scenario, &options).unwrap(), 7);
    assert_eq!(shared.report().unwrap().unwrap(), alone);
}

#[test]
fn a_bad_question_is_refused_with_its_place() {
    let scenario = armoury(fair_weapons());
    let hit = |range: Value| {
        let mut vary = range;
        vary["path"] = json!("weapons.*.hit");
        json!({ "slot": 0, "vary": [vary] })
    };
    for (options, place, cause) in [
        (json!({ "slot": 0, "vary": ["weapons.*.hti"] }), "vary[0]", "hit"),
        (json!({ "slot": 0, "vary": ["weapons.swrod.hit"] }), "vary[0]", "sword"),
        (json!({ "slot": 0, "vary": ["fighters.1.hp"] }), "vary[0]", "unit on the map"),
        (json!({ "slot": 0, "vary": [] }), "vary", "at least one number"),
        (hit(json!({ "from": 9, "to": 3 })), "vary[0].from", "upwards"),
        (hit(json!({ "step": 0 })), "vary[0].step", "more than 0"),
        (json!({ "slot": 0, "band": [45, 55] }), "band", "0 to 1"),
        (json!({ "slot": 0, "bestSomewhere": true }), "bestSomewhere", "several situations"),
        (json!({ "slot": 0, "inLineWithCost": true }), "inLineWithCost", "have a cost"),
        (json!({ "band": [0.4, 0.6] }), "slot", "Name the slot"),
        (json!({ "vary": ["weapons.sword.hit"] }), "", "no goal"),
    ] {
        let problem = plan(&scenario, &options).err().unwrap_or_else(|| panic!("{options}"));
        assert!(problem.path == place && problem.cause.contains(cause), "{options}: {problem}");
    }
}
