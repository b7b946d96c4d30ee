//! The lab on a designer's own game, where the right answers can be planted or worked out exactly.

use hitsplat_core::GAMES;
use hitsplat_engine::Scenario;
use hitsplat_engine::ruleset::Ruleset;
use hitsplat_engine::values::Inputs;
use hitsplat_lab::*;
use hitsplat_rulebook::Rulebook;
use hitsplat_rulebook::odds::{Budget, exact_fight};
use serde_json::{Value, json};

use crate::lab::on_workers;

const RULES: [&str; 7] = [
    "slot weapon: weapons",
    "on attack:",
    "  if d100 > weapon.hit: miss",
    "  if weapon.beats = target.weapon.kind:",
    "    say \"Advantage\"",
    "    deal 2",
    "  deal d4",
];

fn game(weapons: Value) -> Scenario {
    let first = weapons.as_object().unwrap().keys().next().unwrap();
    let fighter = |id, side| json!({ "id": id, "side": side, "unit": "soldier" });
    let json = json!({
        "ruleset": "rulebook",
        "rulebook": RULES,
        "tables": {
            "units": { "soldier": { "hp": 12, "weapon": first }, "giant": { "hp": 40, "weapon": first } },
            "weapons": weapons,
        },
        "fighters": [fighter(1, "red"), fighter(2, "blue")],
    });
    Scenario::from_json(GAMES, json).unwrap()
}

fn weapon(kind: &str, beats: &str, hit: u32) -> Value {
    json!({ "kind": kind, "beats": beats, "hit": hit })
}

fn triangle() -> Scenario {
    game(json!({
        "axe": weapon("axe", "lance", 80),
        "club": weapon("club", "nothing", 40),
        "lance": weapon("lance", "sword", 80),
        "sword": weapon("sword", "axe", 80),
    }))
}

fn question(json: Value) -> Question {
    serde_json::from_value(json).unwrap()
}

fn matched(scenario: &Scenario, fights: u32) -> MatchupsReport {
    Matchups::plan(scenario, &question(json!({ "fights": fights }))).unwrap().run().report()
}

fn equipped(scenario: &Scenario, weapons: [&str; 2]) -> Scenario {
    let equip = |unit: &str, weapon: &str| Edit::Equip(unit.into(), 0, Some(weapon.into()));
    Edit::apply_all(&[equip("1", weapons[0]), equip("2", weapons[1])], scenario).unwrap()
}

#[test]
fn a_planted_cycle_is_found_on_any_number_of_workers() {
    let report = matched(&triangle(), 500);
    let [cycle] = &report.cycles[..] else { panic!("{:?}", report.cycles) };
    let ids: Vec<_> = cycle.iter().map(|place| &*report.entrants[*place].id).collect();
    assert!(ids.len() == 3 && "axe lance sword axe lance".contains(&ids.join(" ")), "{ids:?}");
    assert!(report.verdict().unwrap().1.contains("There is a cycle"));
    let outclassed = report.entrants.iter().filter(|it| it.outclassed_by.is_some());
    assert_eq!(outclassed.map(|it| &it.id).collect::<Vec<_>>(), ["club"]);

    let plan = Matchups::plan(&triangle(), &question(json!({ "fights": 500 }))).unwrap();
    assert_eq!(on_workers(plan, 5).report(), report);
}

#[test]
fn a_roster_of_equals_has_one_tier_and_nothing_to_report() {
    let weapons = (0..8).map(|number| (format!("w{number}"), weapon("blade", "nothing", 70)));
    let report = matched(&game(Value::Object(weapons.collect())), 300);
    assert!(report.entrants.iter().all(|it| it.tier == Some(Tier::B) && it.flag.is_none()));
    assert!(report.cycles.is_empty() && report.findings().is_empty(), "{:?}", report.findings());
}

#[test]
fn the_averages_agree_with_the_exact_odds_of_both_seats() {
    let scenario = triangle();
    let first_seats_share = |weapons| {
        let fight = Rulebook::load(&Inputs::new(&equipped(&scenario, weapons)).unwrap()).unwrap();
        let wins = exact_fight(&fight, Budget::FULL).unwrap().wins;
        wins[0].1 / (wins[0].1 + wins[1].1)
    };
    let report = matched(&scenario, 4_000);
    for one in &report.entrants {
        let others = report.entrants.iter().filter(|other| other.id != one.id);
        let shares = others.map(|other| {
            let seated = [[&*one.id, &other.id], [&other.id, &one.id]].map(first_seats_share);
            seated[0].midpoint(1.0 - seated[1])
        });
        let exact = shares.sum::<f64>() / 3.0;
        let average = one.score.share.unwrap();
        assert!(average.margin() < 0.02, "{average:?}");
        assert!((average.value - exact).abs() < 1.5 * average.margin(), "{exact}, {average:?}");
    }
}

#[test]
fn against_opponents_that_all_beat_all_are_best_and_the_quickest_is_named() {
    let mut scenario = triangle();
    scenario.set("fighters.1.hp", 1_000).unwrap();
    let situations =
        json!({ "opponents": { "slot": 0, "items": ["axe", "sword"] }, "groups": [2] });
    let asked = question(json!({ "situations": situations, "fights": 200 }));
    let report = Matchups::plan(&scenario, &asked).unwrap().run().report();
    for (niche, expected) in report.niches.iter().zip(["sword", "lance"]) {
        let quickest: Vec<_> = niche.quickest.iter().map(|it| &report.entrants[*it].id).collect();
        assert_eq!(quickest, [expected]);
    }
    assert!((0..4).all(|entrant| report.times_best(entrant) == 2));
}

#[test]
fn a_word_that_the_rules_say_is_counted_compared_and_swept() {
    let mut scenario = equipped(&triangle(), ["sword", "axe"]);
    scenario.limit = 1;
    scenario.set("weapons.sword.hit", 50).unwrap();
    let said = Metric::said("Advantage");
    let asked = question(json!({ "fights": 1_000 }));
    let compared = || Odds::compared(&scenario, &asked).unwrap();
    let report = compared().run().report().unwrap().unwrap();
    assert!((report.tally().figure(&said).unwrap().value - 0.5).abs() < 0.05);
    assert!((report.difference(&said).unwrap().value + 0.3).abs() < 0.05);
    assert_eq!(on_workers(compared(), 3).report(), Ok(Some(report)));

    let sweep = |word| {
        let x = json!({ "path": "weapons.sword.hit", "from": 0, "to": 100, "points": 2 });
        Sweep::plan(&scenario, &question(json!({ "x": x, "metric": word, "fights": 20 })))
    };
    let readings = sweep("said.Advantage").unwrap().run().report().readings;
    assert_eq!(Vec::from_iter(readings.iter().map(|it| it.figure.unwrap().value)), [0.0, 1.0]);
    assert!(sweep("said.Advantge").err().unwrap().cause.contains("Did you mean “Advantage”?"));
}

#[test]
fn a_new_slot_in_the_rules_is_no_change_of_fit() {
    let before = triangle();
    let mut after = before.clone();
    let rules = format!("slot spare: weapons\n{}", RULES.join("\n"));
    hitsplat_rulebook::edit::set_rules(&mut after, &rules).unwrap();
    after.note_refit(&before, Some("1"));
    assert_eq!(after.baseline(), Ok(None));
}

#[test]
fn every_study_answers_for_every_template() {
    for scenario in hitsplat_rulebook::GAME.presets() {
        let name = &scenario.name;
        let roster = Roster::of(&scenario).unwrap();
        let asked = question(json!({ "fights": 4 }));
        let solved = Solve::plan(&scenario, &asked).unwrap().run().report();
        assert!(solved.answer.is_some(), "{name}");
        let x = Some(Axis { points: Some(3), ..Axis::along(solved.scale.path) });
        let swept =
            Sweep::plan(&scenario, &Question { x, ..asked.clone() }).unwrap().run().report();
        assert!(swept.verdict().is_some(), "{name}");
        let levers = Influence::plan(&scenario, &asked).unwrap().run().report().levers;
        assert!(levers.len() > 3, "{name}");
        assert!(
            Rank::plan(&scenario, &asked).unwrap().run().report().verdict().is_some(),
            "{name}"
        );
        assert!(Counter::plan(&scenario, &asked).unwrap().run().report().is_confirmed, "{name}");

        let mut asked = asked.with_entrants(&scenario, &roster);
        let fitting = Matchups::fitting(&scenario, &roster, &asked).into_iter();
        asked.entrants = Some(fitting.take(3).map(|entry| entry.id).collect());
        asked.situations = Some(Situations::usual(&scenario, &roster));
        let report = Matchups::plan(&scenario, &asked).unwrap().run().report();
        assert!(report.niches.iter().all(|niche| !niche.best.is_empty()), "{name}");
        assert!(report.costs(&scenario, &asked).unwrap().line.is_some(), "{name}");
    }
}
