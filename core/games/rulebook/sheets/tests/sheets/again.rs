//! A changed sheet comes in again.

use hitsplat_rulebook::{GAME, edit};
use hitsplat_rulebook_sheets::export_table;
use serde_json::json;

use super::*;

const WEAPONS: &str =
    "Name,Mt,Hit,Reach,Cost\nSword,5,90,1,30\nPike,7,80,1-2,40\nBow,4,85,2-3,35\n";
const RULES: &str = "slot weapon: weapons\non attack:\n  if d100 <= weapon.hit: deal weapon.mt";

/// With rules and tweaks of the designer's own.
fn worked_on() -> Scenario {
    let mut import = import(&[("", WEAPONS)]);
    import.sources[0].answers.insert("ranges:Reach".into(), "second".into());
    let mut scenario = import.review(None).outcome.unwrap().scenario;
    edit::set_rules(&mut scenario, RULES).unwrap();
    scenario.set("weapons.Sword.mt", 6).unwrap();
    scenario.set("weapons.Pike.hit", 70).unwrap();
    scenario
}

fn again(scenario: &Scenario, text: &str) -> hitsplat_rulebook_sheets::Outcome {
    let import = import(&[("", text)]);
    assert!(import.belongs_in(scenario), "{text}");
    import.review(Some(scenario)).outcome.unwrap_or_else(|problem| panic!("{problem}"))
}

fn tweaks(scenario: &Scenario) -> Vec<&String> {
    scenario.tweaks.keys().collect()
}

#[test]
fn the_same_sheet_changes_nothing() {
    let before = worked_on();
    let after = again(&before, WEAPONS);
    assert_eq!(after.changes.unwrap().summary(), "No differences.");
    assert_eq!(after.scenario, before);
}

#[test]
fn a_percent_sign_that_was_left_off_changes_no_other_cell() {
    let sheet = "Name,Damage,Hit\nSword,5,90%\nPike,7,80%\n";
    let before = new_game(&[("", sheet)]).scenario;
    let after = again(&before, &format!("{sheet}Axe,9,75\n")).scenario;
    let hit = |row: &str| after.knob(&format!("weapons.{row}.hit")).unwrap().value;
    assert_eq!(["Sword", "Pike", "Axe"].map(hit), [0.9, 0.8, 0.75]);
}

#[test]
fn a_changed_cell_takes_the_place_of_its_tweak_alone() {
    let before = worked_on();
    let after = again(&before, &(WEAPONS.replace("Sword,5", "Sword,8") + "Axe,9,70,1,50\n"));
    let changes = after.changes.unwrap();
    assert_eq!(
        json!(changes),
        json!({
            "cells": [{ "table": "weapons", "row": "Sword", "column": "Mt", "before": "5", "after": "8" }],
            "others": ["“weapons” gains 1 row: “Axe”."],
        })
    );
    assert_eq!(after.notes, ["The sheet takes the place of your tweaks to Sword’s Mt."]);
    assert_eq!(tweaks(&after.scenario), ["weapons.Pike.hit"]);
    assert_eq!(after.rules, RULES);
    assert_eq!(setup(&after.scenario).fighters, setup(&before).fighters);
}

#[test]
fn the_tweaks_that_overrule_a_sheet_are_listed_and_can_be_dropped() {
    let mut before = worked_on();
    before.set("units.Fighter.hp", 50).unwrap();
    let later = WEAPONS.replace("Sword,5", "Sword,8");
    assert_eq!(
        json!(again(&before, &later).overruled),
        json!([{ "table": "weapons", "row": "Pike", "column": "Hit", "before": "80", "after": "70" }])
    );
    let dropping = Import { drops_tweaks: true, ..import(&[("", &later)]) };
    let after = dropping.review(Some(&before)).outcome.unwrap();
    assert_eq!(tweaks(&after.scenario), ["units.Fighter.hp"]);
    assert_eq!(after.changes.unwrap().others, ["1 tweaked cell goes back to what the sheet says."]);
}

#[test]
fn an_export_has_the_tweaks_and_comes_back_as_the_same_fight() {
    let before = worked_on();
    let exported = export_table(&before, "weapons").unwrap().text;
    assert_eq!(exported, WEAPONS.replace("Sword,5", "Sword,6").replace("7,80", "7,70"));
    let after = again(&before, &exported).scenario;
    assert!(after.tweaks.is_empty());
    assert_eq!(play(&after), play(&before));
}

#[test]
fn new_names_follow_into_the_rules_and_the_tweaks() {
    let after = again(&worked_on(), &WEAPONS.replace("Mt", "Might").replace("Pike", "Long pike"));
    assert_eq!(after.rules, RULES.replace("weapon.mt", "weapon.might"));
    assert_eq!(tweaks(&after.scenario), ["weapons.Long pike.hit", "weapons.Sword.might"]);
}

#[test]
fn what_has_gone_stays_only_if_the_rules_need_it() {
    let after = again(&worked_on(), "Name,Mt\nPike,7\nBow,4\n");
    assert_eq!(
        export_table(&after.scenario, "weapons").unwrap().text,
        "Name,Mt,Hit\nPike,7,70\nBow,4,85\n"
    );
    assert_eq!(
        after.notes[..2],
        [
            "“weapons” keeps “Hit”, which the sheet lacks and the rules use.",
            "“Sword” has gone, and gives way to “Pike”.",
        ]
    );
    play(&after.scenario);
}

#[test]
fn units_replace_the_plain_fighter_and_rewrite_only_untouched_rules() {
    let units = "Name,Health,Armour,Weapon\nKnight,40,2,Sword\nThief,25,0,Bow\n";
    let fresh = again(&new_game(&[("", WEAPONS)]).scenario, units);
    assert!(fresh.rules.contains("target.armour"), "{}", fresh.rules);
    let fighters = setup(&fresh.scenario).fighters;
    assert_eq!(fighters.iter().map(|it| &it.unit).collect::<Vec<_>>(), ["Knight", "Thief"]);

    let own = again(&worked_on(), units);
    assert_eq!((own.rules.as_str(), own.scenario.tweaks.len()), (RULES, 2));
    assert_eq!(export_table(&own.scenario, "units").unwrap().text, units);
    let fighters = setup(&own.scenario).fighters;
    assert_eq!(fighters.iter().map(|it| &it.unit).collect::<Vec<_>>(), ["Knight", "Thief"]);
}

#[test]
fn a_template_takes_back_its_own_tables_and_nobody_elses() {
    for template in GAME.presets() {
        assert!(!import(&[("weapons.csv", WEAPONS)]).belongs_in(&template), "{}", template.name);
        for table in setup(&template).tables {
            let after = again(&template, &export_table(&template, &table.name).unwrap().text);
            assert_eq!(after.changes.unwrap().summary(), "No differences.", "{}", table.name);
        }
    }
}
