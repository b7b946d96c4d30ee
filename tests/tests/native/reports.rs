//! What every game's report promises: its controls work, its ids are unique, and it has a baseline.

use std::collections::BTreeSet;

use hitsplat_core::{CALCULATORS, GAMES, calculate};
use hitsplat_engine::Scenario;
use hitsplat_engine::report::{Action, Block, Calculator, Control, Report};
use serde_json::{Value, json};

fn asking(game: &str, question: Value) -> Scenario {
    Scenario::from_json(GAMES, json!({ "ruleset": game, "calculator": question })).unwrap()
}

fn calculator_of(scenario: &Scenario) -> &'static Calculator {
    CALCULATORS[GAMES.iter().position(|game| *game == scenario.game).unwrap()]
}

/// One for each screen of each calculator.
fn questions() -> Vec<Scenario> {
    let mut all: Vec<_> = GAMES.iter().map(|game| game.presets().next().unwrap()).collect();
    all.extend([
        Scenario::from_json(GAMES, json!({ "ruleset": "osrs", "era": "today" })).unwrap(),
        asking("taurion", json!({ "building": "b rt" })),
        asking("darker", json!({ "weapon": "chargeable" })),
        asking("darker", json!({ "topic": "sequence" })),
        asking("darker", json!({ "topic": "diffuser", "second_gas": 9 })),
        asking("ultima", json!({ "against_player": true, "taking": true })),
        asking("arena", json!({ "question": "capture" })),
    ]);
    all
}

fn after(scenario: &Scenario, action: &Action, value: &Value) -> Scenario {
    let mut edited = scenario.clone();
    let calculation = calculator_of(scenario).answer(scenario).unwrap();
    calculation.apply(&mut edited, action, value).unwrap();
    edited
}

fn report(scenario: &Scenario) -> Report {
    calculate(scenario).unwrap().report
}

fn control(report: &Report, wanted: &Action) -> Option<Value> {
    report.blocks().into_iter().find_map(|block| match block {
        Block::Control(control) if control.action == *wanted => Some(control.value.clone()),
        _ => None,
    })
}

#[test]
fn every_slider_and_switch_shows_what_it_was_set_to() {
    let mut tried = 0;
    for scenario in questions() {
        let before = calculator_of(&scenario).answer(&scenario).unwrap();
        let mut written = Vec::new();
        for block in before.report.blocks() {
            let Block::Control(Control { field, value, action, .. }) = block else { continue };
            let value = match value {
                Value::Bool(on) => json!(!on),
                value => field.nearest(value.as_f64().unwrap_or(0.0) + 1.0),
            };
            match action {
                Action::Write(place) => written.push((place.clone(), value)),
                // It may change what else is on show.
                command => assert_eq!(
                    control(&report(&after(&scenario, command, &value)), command),
                    Some(value)
                ),
            }
        }
        let report = report(&after(&scenario, &Action::Set(written.clone()), &Value::Null));
        for (place, value) in written {
            assert_eq!(control(&report, &Action::write(&place)), Some(value), "{place}");
            tried += 1;
        }
    }
    assert!(tried > 50, "{tried}");
}

#[test]
fn every_option_and_button_leads_to_a_whole_answer() {
    for scenario in questions() {
        let before = calculator_of(&scenario).answer(&scenario).unwrap();
        for block in before.report.blocks() {
            let actions: Vec<_> = match block {
                Block::Options(options) => {
                    options.options.last().map(|it| &it.1).into_iter().collect()
                }
                Block::Button(button) => button.action.iter().collect(),
                Block::Table(table) => {
                    let row = table.rows.last().unwrap();
                    row.action.iter().chain(&row.cells.last().unwrap().action).collect()
                }
                _ => continue,
            };
            for action in actions {
                let mut edited = scenario.clone();
                before.apply(&mut edited, action, &Value::Null).unwrap();
                assert_eq!(calculator_of(&edited).answer_whole(&edited).err(), None, "{action:?}");
            }
        }
    }
}

#[test]
fn ids_are_unique_and_tables_are_square() {
    fn are_unique<'a>(ids: impl Iterator<Item = &'a String>) -> bool {
        let mut seen = BTreeSet::new();
        ids.into_iter().all(|id| seen.insert(id))
    }
    for scenario in questions() {
        let report = report(&scenario);
        assert!(are_unique(report.sections().map(|it| &it.id)), "{:?}", scenario.game);
        for table in report.sections().filter_map(|section| section.table()) {
            assert!(are_unique(table.rows.iter().map(|it| &it.id)), "{}", table.label);
            assert!(are_unique(table.columns.iter().map(|it| &it.id)), "{}", table.label);
            assert!(table.rows.iter().all(|row| row.cells.len() == table.columns.len()));
        }
    }
}

#[test]
fn a_tweak_is_shown_beside_the_games_own_figure_in_every_calculator() {
    let tweaks = [
        ("taurion", "fitments.mf gun.attack.damage.max", 90),
        ("darker", "weapons.pinner_direct.strength", 200),
        ("osrs", "weapons.abyssal_whip.speed", 2),
        ("ultima", "creatures.ogre.hits.min", 300),
        ("arena", "types.VANGUARD.damage", 9),
    ];
    for (game, path, value) in tweaks {
        let mut scenario = asking(game, Value::Null);
        let plain = report(&scenario).verdict;
        assert_eq!(plain.baseline, None);
        scenario.set(path, value).unwrap();
        let tweaked = report(&scenario);
        assert_ne!(tweaked.verdict.figure, plain.figure, "{game}");
        assert_eq!(tweaked.verdict.baseline, Some(plain.figure));
        let rows = tweaked.sections().filter_map(|it| it.table()).flat_map(|it| &it.rows);
        assert!(
            rows.flat_map(|row| &row.cells).any(|cell| cell.changed_from().is_some()),
            "{game}"
        );
    }
}

#[test]
fn a_change_of_gear_shows_the_figure_before_it_without_a_pin() {
    let changes = [
        ("taurion", "fits.0.fitments", json!(["mf gun"])),
        ("darker", "weapon", json!("pinner_mimic")),
        ("osrs", "loadouts.0.gear.weapon", json!("rune_sword")),
        ("ultima", "loadouts.0.gear.weapon", json!("dagger")),
    ];
    for (game, place, value) in changes {
        let scenario = asking(game, Value::Null);
        let changed = report(&after(&scenario, &Action::write(place), &value));
        assert_eq!(changed.verdict.baseline, Some(report(&scenario).verdict.figure), "{game}");
    }
}

#[test]
fn former_gear_meets_the_present_monster_and_goes_with_its_loadout() {
    let wield = |scenario: &Scenario, weapon: &str| {
        after(scenario, &Action::write("loadouts.0.gear.weapon"), &json!(weapon))
    };
    let at_goblin = |it: &Scenario| after(it, &Action::write("monster"), &json!("goblin"));
    let sword = wield(&asking("osrs", Value::Null), "rune_sword");
    let mace = at_goblin(&wield(&sword, "rune_mace"));
    let shown = report(&mace);
    assert_eq!(shown.verdict.baseline, Some(report(&at_goblin(&sword)).verdict.figure));

    let chart = shown.sections().find(|it| it.id == "swings").unwrap().chart().unwrap();
    let outlines: Vec<_> = chart.series.iter().filter(|it| it.is_baseline).collect();
    assert_eq!(outlines.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["A, baseline"]);
    assert!((outlines[0].points.iter().map(|bar| bar.1).sum::<f64>() - 1.0).abs() < 1e-3);

    let only_b = json!([mace.calculator["loadouts"][1]]);
    assert_eq!(report(&after(&mace, &Action::write("loadouts"), &only_b)).verdict.baseline, None);
}

#[test]
fn a_change_of_gear_counts_against_a_pinned_baseline() {
    let mut scenario = asking("osrs", Value::Null);
    let before = report(&scenario);
    scenario.pin_baseline();
    let mut scenario =
        after(&scenario, &Action::write("loadouts.0.gear.weapon"), &json!("rune_sword"));
    let changed = report(&scenario);
    assert_eq!(changed.verdict.baseline.as_ref(), Some(&before.verdict.figure));
    let max_hit = |report: &Report, column| {
        report.table("comparison").unwrap().cell("max_hit", column).cloned()
    };
    assert_eq!(
        max_hit(&changed, "A").unwrap().changed_from(),
        Some(&max_hit(&before, "A").unwrap().figure)
    );
    assert_eq!(max_hit(&changed, "B").unwrap().changed_from(), None);
    let headings = changed.table("comparison").unwrap().to_rows().remove(0);
    assert!(headings[2].as_str().unwrap().ends_with("(baseline)"));

    // A loadout that the baseline lacks is not compared with another.
    scenario.calculator["loadouts"].as_array_mut().unwrap().push(json!({}));
    scenario.calculator["selected"] = json!(2);
    let added = report(&scenario);
    assert_eq!(added.verdict.baseline, None);
    assert_eq!(added.table("ranking").unwrap().rows[0].cells[0].baseline, None);
    assert!(max_hit(&added, "A").unwrap().changed_from().is_some());
}

#[test]
fn a_baseline_that_cannot_answer_says_so_and_gives_no_figure() {
    let gear = json!({ "weapon": "rune_2h_sword", "shield": "rune_kiteshield" });
    let mut scenario = asking("osrs", json!({ "loadouts": [{ "gear": gear }] }));
    scenario.set("weapons.rune_2h_sword.two_handed", false).unwrap();
    let report = report(&scenario);
    assert_eq!(report.verdict.baseline, None);
    assert!(report.notes().any(|(_, note)| note.contains("takes both hands")));
}

#[test]
fn ultimas_verdict_follows_the_direction() {
    for taking in [false, true] {
        let report = report(&asking("ultima", json!({ "taking": taking })));
        let cell = report.table("comparison").unwrap().cell("seconds_to_kill", "A").unwrap();
        assert_eq!(report.verdict.figure.value, cell.figure.value);
        assert_eq!(report.verdict.sentence.contains("to kill you"), taking);
    }
    let guard = report(&asking("ultima", json!({ "creature": "guard" }))).verdict;
    assert!(guard.figure.value.is_none() && guard.sentence.contains("invulnerable"));
}

#[test]
fn a_click_on_darkers_map_gives_the_count_that_it_showed() {
    for weapon in ["pinner_direct", "chargeable"] {
        let scenario = asking("darker", json!({ "weapon": weapon }));
        let shown = report(&scenario);
        let Some(Block::Heatmap(map)) =
            shown.blocks().into_iter().find(|it| matches!(it, Block::Heatmap(_)))
        else {
            panic!("there is a map");
        };
        for tile in map.tiles.iter().filter(|tile| tile.value.is_some()).step_by(150) {
            let tried = after(&scenario, map.action.as_ref().unwrap(), &json!([tile.x, tile.y]));
            assert_eq!(report(&tried).verdict.figure.value, tile.value);
        }
    }
}
