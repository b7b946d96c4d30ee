//! A whole roster: its tiers and cycles, its niches, its prices, and what a change did to it.

use hitsplat_engine::Scenario;
use hitsplat_lab::*;
use hitsplat_tests::presets::preset;
use serde_json::{Value, json};

use crate::lab::on_workers;

const GUN_MAX: &str = "fitments.lf gun.attack.damage.max";

fn duel() -> Scenario {
    preset("Beam against gun")
}

fn question(json: Value) -> Question {
    serde_json::from_value(json).unwrap()
}

fn matched(scenario: &Scenario, asked: Value) -> MatchupsReport {
    Matchups::plan(scenario, &question(asked)).unwrap().run().report()
}

fn names(report: &MatchupsReport, places: &[usize]) -> Vec<String> {
    places.iter().map(|place| report.entrants[*place].id.clone()).collect()
}

fn place(report: &MatchupsReport, id: &str) -> usize {
    report.entrants.iter().position(|entrant| entrant.id == id).unwrap()
}

/// Rail guns of one's own, each with a name, its greatest damage and its range.
fn with_guns(guns: &[(&str, u32, u32)]) -> (Scenario, Value) {
    let mut scenario = duel();
    for (name, damage, range) in guns {
        let changes = json!({ "attack.damage.max": damage, "attack.range": range });
        let custom = json!({ "name": name, "from": "fitments.lf gun", "changes": changes });
        scenario.custom.push(serde_json::from_value(custom).unwrap());
    }
    scenario.pin_baseline();
    (scenario, guns.iter().map(|gun| gun.0).collect())
}

#[test]
fn all_that_fit_enter_unasked_and_the_best_comes_first() {
    let report = matched(&duel(), json!({ "fights": 60 }));
    let slot = &Roster::of(&duel()).unwrap().units[0].slots(&duel())[1];
    assert_eq!(report.entrants.len(), slot.options.len());
    let averages: Vec<_> = report.entrants.iter().filter_map(|it| it.score.share).collect();
    assert!(averages.len() > 4 && averages.is_sorted_by(|a, b| a.value >= b.value));
    assert!(report.left_out.iter().any(|it| it.reason.contains("complexity")));
}

#[test]
fn past_two_hundred_entrants_the_rest_are_named() {
    let names: Vec<_> = (0..205).map(|number| format!("Gun {number}")).collect();
    let (mut scenario, _) = with_guns(&Vec::from_iter(names.iter().map(|it| (&**it, 15, 5))));
    scenario.custom.iter_mut().for_each(|custom| custom.changes.clear());
    scenario.unpin_baseline();
    let report = Matchups::plan(&scenario, &Question::default()).unwrap().report();
    assert_eq!(report.entrants.len(), MAX_ENTRANTS);
    let last = report.left_out.iter().find(|it| it.name == "Gun 204").unwrap();
    assert_eq!(last.reason, "A matchup takes 200 entrants at most.");
}

#[test]
fn two_that_beat_the_rest_and_tie_are_both_flagged() {
    let guns =
        [("Twin", 40, 5), ("Other twin", 40, 5), ("Fair", 20, 5), ("Poor", 12, 5), ("Dud", 6, 5)];
    let (scenario, entrants) = with_guns(&guns);
    let report = matched(&scenario, json!({ "slot": 1, "entrants": entrants, "fights": 400 }));
    let flags: Vec<_> = report.entrants.iter().map(|it| it.flag.map(Flag::name)).collect();
    assert_eq!(flags, [Some("dominant"), Some("dominant"), None, None, Some("weakest")]);
    assert_eq!([0, 1].map(|place| report.entrants[place].tier), [Some(Tier::S); 2]);
    assert!(report.verdict().unwrap().1.starts_with("beat all the rest"));
    let outclassed: Vec<_> = report.entrants.iter().map(|it| it.outclassed_by.is_some()).collect();
    assert_eq!(outclassed, [false, false, true, true, true]);

    let [close, lopsided] = [1, 4].map(|other| report.pair(0, other).fights);
    assert!(close == 800 && lopsided < close / 4, "{close} and {lopsided}");
}

#[test]
fn a_roster_gives_the_same_on_any_number_of_workers() {
    let mut scenario = duel();
    scenario.set(GUN_MAX, 18).unwrap();
    let entrants = ["lf beam", "lf gun", "lf bomb"];
    let situations = json!({ "distances": [2, 30] });
    let asked = json!({ "slot": 1, "entrants": entrants, "situations": situations, "fights": 150 });
    let plan = || Matchups::plan(&scenario, &question(asked.clone())).unwrap();
    let alone = plan().run();
    assert!(alone.progress().round > 1);
    for workers in [2, 7] {
        assert_eq!(on_workers(plan(), workers).report(), alone.report());
    }
}

#[test]
fn each_range_has_its_niche_and_who_cannot_reach_is_told_from_who_cannot_hurt() {
    let (scenario, _) = with_guns(&[("Short", 40, 2), ("Long", 15, 9), ("Middling", 15, 5)]);
    let entrants = ["Short", "Long", "Middling", "lf pick"];
    let situations = json!({ "distances": [2, 8] });
    let asked = json!({ "slot": 1, "entrants": entrants, "situations": situations, "fights": 100 });
    let report = matched(&scenario, asked);
    let [near, far] = &report.niches[..] else { panic!() };
    assert_eq!([names(&report, &near.best), names(&report, &far.best)], [["Short"], ["Long"]]);
    assert!(report.niche_verdict().unwrap().1.contains("Middling and Light Mining Pick never are"));
    let handicaps = entrants.map(|id| far.handicaps[place(&report, id)]);
    let (out, harmless) = (Some(Handicap::OutOfRange), Some(Handicap::Harmless));
    assert_eq!(handicaps, [out, None, out, harmless]);
    assert_eq!(report.entrants[place(&report, "Short")].outclassed_by, None);
}

#[test]
fn a_situation_is_the_fight_that_its_label_says() {
    let hulls = json!({ "slot": 0, "items": ["rv sa", "rv sc"] });
    let situations = json!({ "hulls": hulls, "distances": [3], "groups": [3] });
    let entrants = ["lf beam", "lf gun"];
    let asked = json!({ "slot": 1, "entrants": entrants, "situations": situations, "fights": 5 });
    let report = matched(&duel(), asked);
    assert_eq!(report.niches[0].title(), "Jodon Light Assault, 3 tiles, 3 against 3");
    let fight = report.replay(&report.niches[0].scores[0]).unwrap().scenario(&duel()).unwrap();
    let characters = fight.setup["characters"].as_array().unwrap();
    assert!(characters.len() == 6 && characters.iter().all(|it| it["vehicle"] == "rv sa"));
    assert_eq!(
        [&characters[0]["position"], &characters[1]["position"]],
        [&json!([1, 0]), &json!([4, 0])]
    );
    // A scout has no slot for a weapon.
    assert!(
        report.niches[1].problem().unwrap().contains("high"),
        "{:?}",
        report.niches[1].problem()
    );
}

#[test]
fn a_hull_that_cannot_take_the_whole_fit_carries_the_entrant_alone() {
    let raid = preset("Raid on a turret");
    let roster = Roster::of(&raid).unwrap();
    for slot in [1, 2] {
        let (index, hulls) = roster.member(None).unwrap().hull_slot(&raid, Some(slot)).unwrap();
        let items = ["rv st", "bv st", "gv st"];
        assert!(index == 0 && items.iter().all(|id| hulls.options.contains(&id.to_string())));
        let situations = json!({ "hulls": { "slot": 0, "items": items }, "distances": [2] });
        let entrants = ["lf beam", "lf gun"];
        let asked =
            json!({ "slot": slot, "entrants": entrants, "situations": situations, "fights": 5 });
        let report = matched(&raid, asked);
        assert_eq!(report.niches[0].title(), "Raider, nothing else fitted, 2 tiles");
        for niche in &report.niches {
            assert_eq!(niche.problem(), None);
            let fight = report.replay(&niche.scores[0]).unwrap().scenario(&raid).unwrap();
            let seats = fight.setup["characters"].as_array().unwrap();
            let mut fits: Vec<_> = seats.iter().map(|it| it["fitments"].to_string()).collect();
            fits.sort();
            assert_eq!(fits, entrants.map(|id| json!([id]).to_string()), "{}", niche.title());
        }
    }
}

#[test]
fn chosen_entrants_stay_for_another_slot_that_takes_them() {
    let raid = preset("Raid on a turret");
    let roster = Roster::of(&raid).unwrap();
    let mut asked = question(json!({ "slot": 1, "entrants": ["lf beam", "lf gun"] }));
    asked.vary(&raid, &roster, Some(2));
    assert_eq!(asked.entrants.as_ref().map(Vec::len), Some(2));
    asked.vary(&raid, &roster, Some(0));
    assert_eq!(asked.entrants, None);
}

#[test]
fn an_entrant_may_fit_only_one_of_the_hulls() {
    let situations = json!({ "hulls": { "slot": 0, "items": ["rv sa", "bv sa"] } });
    let entrants = ["lf beam", "lf gun", "lf laser"];
    let asked = json!({ "slot": 1, "entrants": entrants, "situations": situations, "fights": 5 });
    let report = matched(&duel(), asked);
    let [red, blue] = [0, 1].map(|niche| &report.niches[niche].scores[place(&report, "lf laser")]);
    assert!(
        blue.problem.as_ref().unwrap().contains("fits only") && red.fights > 0,
        "{red:?} {blue:?}"
    );
}

#[test]
fn a_saved_fight_is_played_with_the_present_figures() {
    let mut scenario = duel();
    let mut saved = Scenario { name: "Saved".into(), ..duel() };
    saved.set(GUN_MAX, 6).unwrap();
    scenario.set(GUN_MAX, 90).unwrap();
    let situations = json!({ "scenarios": [saved.to_json()] });
    let entrants = ["lf beam", "lf gun"];
    let asked = json!({ "slot": 1, "entrants": entrants, "situations": situations, "fights": 100 });
    let report = matched(&scenario, asked);
    assert_eq!(report.niches[1].title(), "Saved");
    assert_eq!(report.niches[1].scores[0].share, report.niches[0].scores[0].share);
    assert_eq!(names(&report, &report.niches[1].best_before), ["lf beam"]);
    assert_eq!(names(&report, &report.niches[1].best), ["lf gun"]);
}

#[test]
fn every_game_has_niches_for_its_first_scenario() {
    for game in hitsplat_core::GAMES {
        let scenario = game.presets().next().unwrap();
        let roster = Roster::of(&scenario).unwrap();
        let mut asked = question(json!({ "fights": 2 })).with_entrants(&scenario, &roster);
        let eligible = Matchups::eligible(&scenario, &roster, &asked).into_iter();
        asked.entrants = Some(eligible.take(2).map(|entry| entry.id).collect());
        asked.situations = Some(Situations::usual(&scenario, &roster));
        let report = Matchups::plan(&scenario, &asked).unwrap().run().report();
        let problems: Vec<_> = report.niches.iter().filter_map(Niche::problem).collect();
        assert!(problems.is_empty(), "{game:?}: {problems:?}");
    }
}

#[test]
fn starting_distance_is_an_axis_of_any_sweep() {
    let x = json!({ "path": DISTANCE, "from": 1, "to": 8 });
    let asked = question(json!({ "x": x, "metric": "undecided", "fights": 20 }));
    let report = Sweep::plan(&duel(), &asked).unwrap().run().report();
    let undecided: Vec<_> = report.readings.iter().map(|it| it.figure.unwrap().value).collect();
    assert_eq!(undecided, [0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0]);
    for (tiles, reading) in (1..).zip(&report.readings) {
        let fight = reading.replay.as_ref().unwrap().scenario(&duel()).unwrap();
        assert_eq!(Roster::of(&fight).unwrap().distance(), Some(tiles));
    }
}

#[test]
fn a_tweak_shows_before_and_after_and_leaves_the_other_pairs_alone() {
    let asked = json!({ "slot": 1, "entrants": ["lf beam", "lf gun", "lf bomb"], "fights": 200 });
    let mut scenario = duel();
    scenario.set(GUN_MAX, 60).unwrap();
    let report = matched(&scenario, asked.clone());
    let gun = &report.entrants[0];
    assert!(gun.id == "lf gun" && gun.tier == Some(Tier::S) && gun.tier_before > gun.tier);
    assert!(gun.score.change.unwrap().low > 0.2);
    assert_eq!(report.pair(1, 2).change.unwrap().value, 0.0);

    let rank = |scenario| Rank::plan(scenario, &question(asked.clone())).unwrap().run().report();
    let of_gun =
        |ranking: Ranking| ranking.candidates.into_iter().find(|it| it.name.contains("Rail"));
    assert_eq!(of_gun(rank(&scenario)).unwrap().before, of_gun(rank(&duel())).unwrap().wins.figure);
}

#[test]
fn a_change_of_fit_counts_as_a_change_until_it_is_taken_back() {
    let refit = |before: &Scenario, slot, item: &str| {
        let edit = Edit::Equip("1".into(), slot, Some(item.into()));
        let mut after = Edit::apply_all(&[edit], before).unwrap();
        after.note_refit(before, Some("1"));
        after
    };
    let armoured = refit(&refit(&duel(), 0, "rv sa"), 2, "lf dmgred");
    let slots = |scenario: &Scenario| scenario.game.editor.slots(scenario, "1");
    assert_eq!(slots(&armoured.baseline().unwrap().unwrap()), slots(&duel()));
    let asked = json!({ "unit": "2", "slot": 1, "fights": 50 });
    let best = &Rank::plan(&armoured, &question(asked)).unwrap().run().report().candidates[0];
    assert!(best.gain.unwrap().high < -0.2, "{best:?}");
    assert_eq!(refit(&refit(&duel(), 0, "rv sa"), 0, "rv st").baseline(), Ok(None));
}

#[test]
fn a_counter_keeps_to_its_budget_and_its_list() {
    let hull = [Edit::Equip("1".into(), 0, Some("rv s".into()))];
    let scenario = Edit::apply_all(&hull, &duel()).unwrap();
    let prices = json!({ "lf beam": 9, "lf gun": 3, "lf dmgred": 2, "lf shield": 2 });
    let allowed = ["lf beam", "lf gun", "lf dmgred", "lf shield"];
    let asked =
        json!({ "budget": 5, "allowed": allowed, "costs": { "fitments": prices }, "fights": 100 });
    let ranking = Counter::plan(&scenario, &question(asked)).unwrap().run().report();
    let (present, found) = ranking.candidates.split_last().unwrap();
    assert!(present.is_current && !present.is_allowed && present.cost == Some(9.0));
    assert!(found[0].name.contains("Rail Gun") && found[0].cost == Some(5.0), "{}", found[0].name);
    assert!(found.iter().all(|fit| fit.is_allowed && fit.cost <= Some(5.0)));
    let bomb = ranking.left_out.iter().find(|it| it.name == "Light Bomb").unwrap();
    assert_eq!(bomb.reason, "It is not on the list of what is allowed.");
}

#[test]
fn a_bargain_is_named_and_is_fair_at_its_fair_price() {
    let guns =
        [("A", 12, 5), ("B", 14, 5), ("C", 16, 5), ("D", 18, 5), ("E", 20, 5), ("Steal", 19, 5)];
    let (mut scenario, entrants) = with_guns(&guns);
    let prices = json!({ "A": 120, "B": 140, "C": 160, "D": 180, "E": 200, "Steal": 125 });
    let asked =
        json!({ "slot": 1, "entrants": entrants, "costs": { "fitments": prices }, "fights": 600 });
    let report = matched(&scenario, asked.clone());
    let costs = report.costs(&scenario, &question(asked.clone())).unwrap();
    let (name, claim) = costs.verdict().unwrap();
    assert!(name == "Steal" && claim.starts_with("is a bargain at 125"), "{name} {claim}");
    let steal = place(&report, "Steal");
    let fair = costs.items[steal].new_price().unwrap();
    assert!((175.0..=205.0).contains(&fair), "{fair}");

    question(asked).store(&mut scenario);
    costs.prices.set(&mut scenario, "Steal", fair).unwrap();
    let costs = report.costs(&scenario, &Question::of(&scenario).unwrap()).unwrap();
    assert_eq!(costs.items[steal].deal, Some(Deal::Fair));
}

#[test]
fn solve_opens_on_a_number_that_has_an_answer_and_then_has_nothing_to_apply() {
    let mut scenario = duel();
    let mut asked = question(json!({ "fights": 1000 }));
    let report = Solve::plan(&scenario, &asked).unwrap().run().report();
    assert!(matches!(report.answer, Some(Answer::Found(_))), "{:?}", report.verdict());

    scenario.set(&report.scale.path, report.scale.json(report.change().unwrap())).unwrap();
    asked.x = Some(Axis::along(report.scale.path));
    assert_eq!(Solve::plan(&scenario, &asked).unwrap().run().report().change(), None);
}

#[test]
fn solve_and_sweep_each_keep_their_own_measure() {
    let sweep = question(json!({ "study": "sweep", "metric": "steps", "x": { "path": GUN_MAX } }));
    let mut asked = sweep.clone();
    asked.open("solve");
    assert_eq!((&asked.metric, &asked.x), (&None, &None));
    asked.open("sweep");
    assert_eq!(asked, sweep);
}
