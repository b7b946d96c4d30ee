//! Today's calculator as a player uses it: searching, dressing, and reading the answer.

use hitsplat_engine::Scenario;
use hitsplat_engine::prelude::*;
use hitsplat_engine::report::{Action, Block, Report, Role};
use hitsplat_engine::values::Inputs;

use crate::CALCULATOR;
use crate::calculator::today::Question;
use crate::catalogue::Slot;
use crate::fitting::Fitting;
use crate::outfit::Change;
use crate::search::{Listing, find};

fn asking(era: &str, question: Value) -> Scenario {
    Scenario::from_json(
        &[&crate::GAME],
        json!({ "ruleset": "osrs", "era": era, "calculator": question }),
    )
    .unwrap()
}

fn maxed(mut loadout: Value) -> Value {
    loadout["levels"] = json!(Question::default().loadouts[0].levels);
    loadout
}

fn against(monster: &str, loadout: Value) -> Scenario {
    asking("today", json!({ "monster": monster, "loadouts": [maxed(loadout)] }))
}

/// Without what it puts off.
fn report(scenario: &Scenario) -> Report {
    CALCULATOR.answer_whole(scenario).unwrap().report
}

fn finished(scenario: &Scenario) -> Report {
    let mut report = report(scenario);
    report.finish();
    report
}

fn after(scenario: &Scenario, action: &Action, value: Value) -> Scenario {
    let mut edited = scenario.clone();
    CALCULATOR.answer(scenario).unwrap().apply(&mut edited, action, &value).unwrap();
    edited
}

fn figure(report: &Report, table: &str, row: &str, column: &str) -> f64 {
    report.table(table).unwrap().cell(row, column).unwrap().figure.value.unwrap()
}

fn control(report: &Report, label: &str) -> Option<(Value, Action)> {
    report.blocks().into_iter().find_map(|block| match block {
        Block::Control(it) if it.field.label == label => {
            Some((it.value.clone(), it.action.clone()))
        }
        _ => None,
    })
}

#[test]
fn a_search_puts_first_what_a_player_means() {
    let scenario = asking("today", Value::Null);
    let gear = Listing::wearable(&scenario, None);
    let monsters = Listing::all(&scenario, scenario.catalogue.table("monsters").unwrap());
    let searches = [
        (&monsters, "Vorkath", "vorkath_post_quest"),
        (&monsters, "vorkath dragon slayer", "vorkath_dragon_slayer_ii"),
        (&monsters, "gargoyle", "gargoyle"),
        (&monsters, "KBD", "king_black_dragon"),
        (&monsters, "k’ril", "kril_tsutsaroth"),
        (&gear, "fang", "osmumtens_fang"),
        (&gear, "blowpipe", "toxic_blowpipe"),
        (&gear, "blazing blowpipe", "toxic_blowpipe"),
        (&gear, "slayer helm", "slayer_helmet_i"),
        (&gear, "slayer helmet", "slayer_helmet"),
        (&gear, "bowf", "bow_of_faerdhinen"),
        (&gear, "salve amulet (e)", "salve_amulet_e"),
        (&gear, "rune sword", "rune_sword"),
        (&gear, "crystal hal", "crystal_halberd"),
    ];
    for (listings, typed, id) in searches {
        assert_eq!(find(listings, typed)[0].id, id, "{typed}");
    }
    let lent: Vec<_> = find(&gear, "pickaxe").iter().map(|it| it.only_in.is_some()).collect();
    assert!(lent.is_sorted() && lent.contains(&true));
    assert!(find(&gear, "zzz").is_empty());
}

#[test]
fn every_nickname_finds_its_entry() {
    let scenario = asking("today", Value::Null);
    let text = include_str!("../../../data/nicknames.json");
    for (table, entries) in serde_json::from_str::<Value>(text).unwrap().as_object().unwrap() {
        let listings = Listing::all(&scenario, scenario.catalogue.table(table).unwrap());
        for (id, nicknames) in entries.as_object().unwrap() {
            let found = find(&listings, nicknames[0].as_str().unwrap());
            assert!(found.iter().take(4).any(|it| it.id == *id), "{id}");
        }
    }
}

#[test]
fn another_weapon_takes_a_sensible_style_and_a_spell_is_cast() {
    let inputs = Inputs::new(&asking("today", Value::Null)).unwrap();
    let question = Question::default();
    let dressed = |changes: &[Change]| {
        let mut fitting =
            Fitting { player: question.loadouts[0].clone(), target: Some(question.target()) };
        for change in changes {
            fitting.player = fitting.changed(&inputs, change.clone()).unwrap();
        }
        let tab = fitting.tab(&inputs).unwrap();
        let style = tab.styles.into_iter().find(|it| it.is_chosen).unwrap();
        (style.description, fitting.player.gear.contains_key(&Slot::Shield), tab.shortfall)
    };
    let wield = |weapon: &str| Change::Equip(Slot::Weapon, Some(weapon.into()));
    let surge = Change::Spell(Some("fire_surge".into()));
    assert_eq!(dressed(&[wield("osmumtens_fang")]), ("stab, aggressive".into(), true, None));
    assert_eq!(dressed(&[wield("twisted_bow")]), ("ranged, rapid".into(), false, None));
    assert_eq!(dressed(&[wield("kodai_wand"), surge.clone()]).0, "magic, autocast");
    assert_eq!(dressed(&[surge]).0, "magic, no stance");
}

#[test]
fn a_weapon_brings_its_ammunition_and_its_class_s_prayer_and_boost() {
    let scenario = asking("today", Value::Null);
    let inputs = Inputs::new(&scenario).unwrap();
    let question = Question::default();
    let fitting = |player| Fitting { player, target: Some(question.target()) };
    let changed = |player, change| fitting(player).changed(&inputs, change).unwrap();
    let wield = |weapon: &str| Change::Equip(Slot::Weapon, Some(weapon.into()));
    let lance = || question.loadouts[0].clone();

    let archer = changed(lance(), wield("twisted_bow"));
    assert_eq!(archer.gear[&Slot::Ammo], "seeking_dragon_arrow");
    assert_eq!([archer.prayers, archer.boosts].concat(), ["rigour", "ranging_potion"]);
    assert_eq!(changed(lance(), wield("toxic_blowpipe")).dart.unwrap(), "dragon_dart");
    let surge = Change::Spell(Some("fire_surge".into()));
    let mage = changed(changed(lance(), wield("kodai_wand")), surge);
    assert_eq!([mage.prayers, mage.boosts].concat(), ["augury", "saturated_heart"]);
    assert!(changed(lance(), Change::TogglePrayer("piety".into())).prayers.is_empty());
    assert!(fitting(lance()).gain(&inputs, &wield("twisted_bow")).is_some());
}

#[test]
fn the_rankings_load_a_weapon_and_pass_over_its_spent_forms() {
    let player = json!({ "gear": { "weapon": "bronze_dagger" }, "prayers": ["piety"] });
    let scenario = against("gargoyle", player);
    let shown = finished(&scenario);
    let rows = |table| &shown.table(table).unwrap().rows;
    let blowpipe = rows("ranking").iter().find(|row| row.id == "toxic_blowpipe").unwrap();
    assert_eq!(blowpipe.note.as_deref(), Some("with Dragon dart"));
    let worn = after(&scenario, blowpipe.action.as_ref().unwrap(), Value::Null);
    assert_eq!(worn.calculator["loadouts"][0]["prayers"], json!(["rigour"]));
    let dps = figure(&shown, "ranking", "toxic_blowpipe", "dps");
    assert_eq!(report(&worn).verdict.figure.value, Some(dps));
    assert!(rows("specials").iter().any(|row| row.id == "toxic_blowpipe"));
    for row in rows("ranking").iter().chain(rows("specials")) {
        assert!(!row.id.ends_with("_empty") && !row.id.ends_with("_uncharged"), "{}", row.id);
    }
}

#[test]
fn a_watched_fight_has_a_full_inventory_and_the_calculator_says_if_that_will_not_do() {
    let said = |scenario: &Scenario| {
        let report = report(scenario);
        let notes = report.sections().flat_map(|section| section.notes());
        notes.map(|(_, note)| note.to_string()).find(|note| note.contains("an average kill"))
    };
    let lance = asking("today", Value::Null);
    let fight = after(&lance, &Action::Watch(String::new()), Value::Null);
    assert_eq!(fight.setup["players"][0]["food"][0]["count"], 28);
    assert!(said(&lance).unwrap().ends_with("so it has to eat. Protect from Melee is off."));
    let whip = |prayers| json!({ "gear": { "weapon": "abyssal_whip" }, "prayers": prayers });
    let doomed = said(&against("vorkath_post_quest", whip(json!([])))).unwrap();
    assert!(doomed.contains("would die even with a full inventory (28 × Shark)"), "{doomed}");
    let praying = against("vorkath_post_quest", whip(json!(["protect_from_melee"])));
    let spent = said(&praying).unwrap();
    assert!(spent.starts_with("A’s prayer runs out after"), "{spent}");
    assert_eq!(said(&against("goblin", whip(json!(["protect_from_melee"])))), None);
}

#[test]
fn a_task_that_adds_nothing_says_so() {
    let is_idle = |gear| {
        let loadout = json!({ "gear": gear, "options": { "on_task": true } });
        let report = report(&against("gargoyle", loadout));
        let mut notes = report.sections().flat_map(|section| section.notes());
        notes.any(|(_, note)| note.starts_with("The task adds nothing"))
    };
    assert!(is_idle(json!({ "weapon": "abyssal_whip" })));
    assert!(!is_idle(json!({ "weapon": "abyssal_whip", "head": "slayer_helmet" })));
}

#[test]
fn a_far_slower_loadout_is_left_off_the_charts_of_kills() {
    let loadouts = [json!(Question::default().loadouts[0]), json!({ "levels": { "attack": 30 } })];
    let shown = finished(&asking("today", json!({ "monster": "gargoyle", "loadouts": loadouts })));
    let section = shown.sections().find(|it| it.id == "dead_by").unwrap();
    assert_eq!(section.chart().unwrap().series.len(), 1);
    assert!(section.notes().any(|(_, note)| note.ends_with("the fastest: B.")));
}

#[test]
fn magic_s_steps_are_in_a_player_s_terms() {
    let mage =
        json!({ "gear": { "weapon": "kodai_wand" }, "spell": "wind_surge", "manual_cast": true });
    let shown = report(&against("goblin", mage));
    let cause = |step: usize| shown.table("why_max_hit").unwrap().rows[step].note.clone().unwrap();
    assert_eq!(cause(0), "Wind Surge hits as Fire Surge does at your Magic level");
    assert_eq!(cause(1), "Kodai wand +15%");
}

#[test]
fn the_verdict_says_what_is_lacking_or_not_modelled() {
    let verdict = |monster, gear| report(&against(monster, json!({ "gear": gear }))).verdict;
    let wrong = verdict("gargoyle", json!({ "weapon": "twisted_bow", "ammo": "runite_bolts" }));
    assert_eq!(wrong.to_string(), "No damage: Twisted bow cannot fire Runite bolts (exact)");
    let empty = verdict("gargoyle", json!({ "weapon": "toxic_blowpipe" }));
    assert!(empty.sentence.ends_with("Toxic blowpipe has no darts loaded"));
    let whip = json!({ "weapon": "abyssal_whip" });
    assert_eq!(verdict("gargoyle", whip.clone()).basis, "exact");
    let raid = verdict("tekton_normal", whip).basis;
    assert!(raid.starts_with("approximate") && raid.contains("raid scaling"), "{raid}");
}

#[test]
fn the_steps_name_their_causes_and_end_at_the_max_hit() {
    let report = report(&asking("today", Value::Null));
    let steps = &report.table("why_max_hit").unwrap().rows;
    let by = |cause: &str| {
        steps.iter().rfind(|it| it.note.as_ref().is_some_and(|it| it.contains(cause)))
    };
    for cause in ["Salve amulet(ei)", "Dragon hunter lance"] {
        assert_eq!(by(cause).unwrap().cells[0].figure.text, "×6/5");
    }
    assert!(by("Piety").is_some() && by("Super combat").is_some());
    let fang = self::report(&against("goblin", json!({ "gear": { "weapon": "osmumtens_fang" } })));
    assert_eq!(fang.table("why_max_hit").unwrap().rows.last().unwrap().cells[0].figure.text, "−4");
    let last = steps.last().unwrap().cells[1].figure.value;
    assert_eq!(last, Some(figure(&report, "comparison", "max_hit", "A")));
}

#[test]
fn a_change_of_gear_shows_the_former_figures_of_that_loadout_alone() {
    let scenario = asking("today", Value::Null);
    let changed = after(&scenario, &Action::write("loadouts.0.gear.weapon"), json!("abyssal_whip"));
    let shown = CALCULATOR.calculate(&changed).unwrap().report;
    assert_eq!(shown.verdict.baseline, Some(report(&scenario).verdict.figure));
    let series = shown.sections().filter_map(|it| it.chart()).flat_map(|chart| &chart.series);
    let dashed: Vec<_> = series.filter(|it| it.is_baseline).map(|it| &*it.name).collect();
    assert_eq!(dashed, ["A, baseline"; 3]);
    assert_eq!(shown.table("ranking").unwrap().rows[0].cells[0].baseline, None);
}

#[test]
fn an_option_is_offered_once_it_matters() {
    let crossbow = |ammo| json!({ "gear": { "weapon": "rune_crossbow", "ammo": ammo } });
    let diary = |ammo| control(&report(&against("goblin", crossbow(ammo))), "Hard Kandarin diary");
    assert!(diary("runite_bolts").is_none());
    assert!(diary("diamond_bolts_e").is_some());
}

#[test]
fn levels_are_shared_until_they_are_set_apart() {
    for era in ["2017", "today"] {
        let strength = |scenario: &Scenario, level: i32| {
            after(scenario, &Action::write("loadouts.0.levels.strength"), json!(level))
        };
        let apart = |scenario: &Scenario, is_apart: bool| {
            let (_, action) =
                control(&report(scenario), "Set this loadout’s levels apart").unwrap();
            after(scenario, &action, json!(is_apart))
        };
        let levels = |it: &Scenario| {
            [0, 1].map(|place| it.calculator["loadouts"][place]["levels"]["strength"].clone())
        };
        let shared = strength(&asking(era, Value::Null), 60);
        assert_eq!(levels(&shared), [60, 60]);
        assert!(report(&shared).table("comparison").unwrap().cell("levels", "A").is_none());

        let own = strength(&apart(&shared, true), 70);
        assert_eq!(levels(&own), [70, 60]);
        assert_eq!(
            report(&own).table("comparison").unwrap().cell("levels", "B").unwrap().figure.text,
            "Strength 60"
        );
        assert_eq!(levels(&apart(&own, false)), [60, 60]);

        // Loadouts that differ in a link stay apart, even when a slider passes through the other's level.
        let linked = asking(
            era,
            json!({ "loadouts": [{ "levels": { "strength": 50 } }, { "levels": { "strength": 51 } }] }),
        );
        assert_eq!(levels(&strength(&strength(&linked, 51), 52)), [52, 51]);
    }
}

#[test]
fn a_click_in_the_ranking_gives_the_figure_that_it_showed() {
    let scenario = against(
        "gargoyle",
        json!({ "gear": { "weapon": "abyssal_whip", "shield": "dragon_defender" } }),
    );
    let ranking = finished(&scenario).table("ranking").unwrap().clone();
    assert!(
        ranking
            .rows
            .iter()
            .any(|row| row.note.as_ref().is_some_and(|it| it.contains("without Dragon defender")))
    );
    for row in ranking.rows.iter().step_by(5) {
        let worn = after(&scenario, row.action.as_ref().unwrap(), Value::Null);
        assert_eq!(
            report(&worn).verdict.figure.value,
            ranking.cell(&row.id, "dps").unwrap().figure.value,
            "{}",
            row.id
        );
    }
}

#[test]
fn a_special_attacks_saving_is_that_of_the_kills_which_follow_it() {
    let hammer = json!({ "gear": { "weapon": "dragon_warhammer" }, "style": 2 });
    let scenario = against("gargoyle", hammer);
    let shown = finished(&scenario);
    let seconds = |left: u32, hammers: u32| {
        let mut rest = scenario.clone();
        rest.calculator["monster_hitpoints"] = json!(left);
        rest.calculator["drains"] = json!({ "dragon_warhammer": hammers });
        figure(&report(&rest), "comparison", "seconds_to_kill", "A")
    };
    let accuracy = figure(&shown, "specials", "dragon_warhammer", "accuracy");
    // The gargoyle takes 2 more from every hit, and a roll of 0 deals 1 before that.
    let top_roll = figure(&shown, "specials", "dragon_warhammer", "max_hit") as u32 - 2;
    let landed: f64 = (0..=top_roll).map(|roll| seconds(105 - roll.max(1) - 2, 1)).sum();
    let with =
        3.6 + accuracy * landed / f64::from(top_roll + 1) + (1.0 - accuracy) * seconds(105, 0);
    let saved = figure(&shown, "specials", "dragon_warhammer", "seconds_saved");
    assert!((saved - (seconds(105, 0) - with)).abs() < 1e-6 && saved > 1.0, "{saved}");
    let mut notes = shown.sections().flat_map(|section| section.notes());
    assert!(notes.any(|(_, note)| note.contains("is worth its 50% energy")));
}

#[test]
fn a_loadout_goes_to_the_map_and_comes_back_the_same() {
    for era in ["2017", "today"] {
        let scenario = after(&asking(era, Value::Null), &Action::write("selected"), json!(1));
        let fight = after(&scenario, &Action::Watch(String::new()), Value::Null);
        fight.check().unwrap();
        let mut back = asking(era, json!({ "monster": "goblin", "loadouts": [{}] }));
        back.replace_setup(fight.setup.clone()).unwrap();
        for (role, list) in [(Role::Attacker, "players"), (Role::Target, "spawns")] {
            back = after(&back, &Action::Take(role), json!(fight.setup[list][0]["id"].to_string()));
        }
        assert_eq!(report(&back).verdict.figure, report(&scenario).verdict.figure);
    }
}

fn preset(name: &str) -> Scenario {
    crate::GAME.presets().find(|it| it.name == name).unwrap()
}

#[test]
fn today_asks_about_the_map_until_the_question_is_changed() {
    let map = preset("A slayer task, with food");
    let question = CALCULATOR.answer(&map).unwrap().question;
    assert_eq!(question["monster"], "gargoyle");
    assert_eq!(question["loadouts"].as_array().unwrap().len(), 1);
    assert_eq!(question["loadouts"][0]["gear"], map.setup["players"][0]["gear"]);

    let watched = after(&asking("today", Value::Null), &Action::Watch(String::new()), Value::Null);
    assert_eq!(CALCULATOR.answer(&watched).unwrap().question, json!(Question::default()));
}

#[test]
fn in_2017_the_example_stays_until_a_player_comes_in_with_its_opponent() {
    let map = crate::GAME.presets().next().unwrap();
    assert_eq!(CALCULATOR.answer(&map).unwrap().question["monster"], "fire_giant");
    let player = json!(map.setup["players"][0]["id"].to_string());
    let taken = after(&map, &Action::Take(Role::Attacker), player.clone());
    assert_eq!(taken.calculator["monster"], map.setup["spawns"][0]["monster"]);

    let chosen = after(&map, &Action::write("monster"), json!("hill_giant"));
    let taken = after(&chosen, &Action::Take(Role::Attacker), player);
    assert_eq!(taken.calculator["monster"], "hill_giant");
}
