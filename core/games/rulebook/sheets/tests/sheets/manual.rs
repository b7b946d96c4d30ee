//! The manual's examples.

use hitsplat_rulebook::{edit, limits};
use hitsplat_rulebook_sheets::unused_columns;

use super::folder::folder;
use super::*;

const TUTORIAL: &str = include_str!("../../../../../../docs/your-game.md");
const REFERENCE: &str = include_str!("../../../../../../docs/rules.md");

/// The text of each fenced block that opens with these words.
fn blocks<'a>(page: &'a str, label: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    let found: Vec<_> =
        fenced.filter_map(|it| it.strip_prefix(label)?.strip_prefix('\n')).collect();
    assert!(!found.is_empty(), "no block of {label}");
    found
}

/// The cells of each row of the table that has this first heading.
fn rows(heading: &str) -> Vec<Vec<&'static str>> {
    let lines = REFERENCE.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |")));
    let rows = lines.skip(2).take_while(|line| line.starts_with('|'));
    let rows: Vec<_> = rows.map(|line| line.split('|').skip(1).map(str::trim).collect()).collect();
    assert!(!rows.is_empty(), "no table of {heading}");
    rows
}

/// The pieces of code in the first column.
fn examples(heading: &str) -> impl Iterator<Item = &'static str> {
    rows(heading).into_iter().flat_map(|row| row[0].split('`').skip(1).step_by(2))
}

fn with_reference_tables(rules: &str) -> Scenario {
    let names = ["units.csv", "weapons.csv", "chart.csv"];
    let files: Vec<_> =
        names.into_iter().zip(blocks(REFERENCE, "csv")).chain([("a.rules", rules)]).collect();
    folder(&files).load().unwrap_or_else(|problem| panic!("{problem}\n{rules}")).0
}

#[test]
fn the_references_rules_each_end_in_a_win() {
    for rules in blocks(REFERENCE, "rules") {
        play(&with_reference_tables(rules));
    }
}

#[test]
fn each_declaration_statement_name_and_roll_can_be_played() {
    let slot = "slot weapon: weapons\n";
    for line in examples("Line") {
        let slot = if line.starts_with("slot") { "" } else { slot };
        play(&with_reference_tables(&format!("{slot}{line}\non attack: deal d6")));
    }
    let values = examples("Name").chain(examples("Roll")).map(|it| format!("value = {it}"));
    for line in examples("Statement").map(String::from).chain(values) {
        play(&with_reference_tables(&format!("{slot}on attack:\n  deal 9\n  {line}")));
    }
}

#[test]
fn each_formula_has_the_value_that_is_given() {
    for row in rows("Formula") {
        let (formula, value) = (row[0].trim_matches('`'), row[1]);
        let rules =
            format!("on attack:\n  if ({formula}) = {value}: deal 99\n  else: deal 99 to me");
        assert_eq!(play(&with_reference_tables(&rules)).0, "red", "{formula}");
    }
}

#[test]
fn the_reference_gives_the_limits_that_hold() {
    use hitsplat_engine::present::words::grouped;
    let stated: String = rows("What").iter().map(|row| format!(" {} ", row[1])).collect();
    for (limit, noun) in [
        (grouped(limits::TEXT), "characters"),
        (grouped(limits::NESTING), "deep"),
        (grouped(limits::SETTINGS), "each"),
        (grouped(limits::DECLARATIONS), "each"),
        (grouped(limits::ROWS), "rows"),
        (grouped(limits::COLUMNS), "columns"),
        (grouped(limits::CELLS), "cells"),
        (grouped(limits::WORD), "characters"),
        (grouped(limits::OBSTACLES), "obstacles"),
        (grouped(limits::COORDINATE), "tiles"),
        (grouped(limits::DICE), "dice"),
        (grouped(limits::WORK_IN_A_STEP), "operations"),
        (grouped(limits::STATEMENTS_IN_A_TURN), "statements"),
    ] {
        assert!(stated.contains(&format!(" {limit} {noun}")), "{limit} {noun}");
    }
}

#[test]
fn the_tutorial_goes_as_it_says() {
    let block = |label| blocks(TUTORIAL, label)[0];
    let first = new_game(&[("", block("csv weapons"))]);
    assert_eq!(first.rules, block("rules first").trim_end());
    assert_eq!(first.notes, ["A plain fighter with 30 HP carries them, until you bring units."]);
    assert_eq!(unused_columns(&first.scenario), [("weapons".into(), vec!["Price".into()])]);

    let units = import(&[("", block("csv units"))]);
    assert!(units.belongs_in(&first.scenario));
    let mut second = units.review(Some(&first.scenario)).outcome.unwrap();
    assert!(second.rules.contains("me.strength") && second.rules.contains("target.armour"));
    edit::set_rules(&mut second.scenario, block("rules own")).unwrap();
    for path in
        ["weapons.Axe.hit", "fighters.2.hp", "settings.slowness", "weapons.Axe.damage.bonus"]
    {
        assert!(TUTORIAL.contains(path));
        second.scenario.set(path, 1).unwrap();
    }
    play(&second.scenario);
}
