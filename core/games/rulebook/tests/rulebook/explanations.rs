//! What the page is given to show.

use hitsplat_engine::present::{Mark, Row};
use hitsplat_engine::ruleset::Observation;
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Sandbox, Scenario};
use serde_json::json;

use crate::{log, scenario, scenario_with};

/// The explanation of each of the knight's splats in the first step, a row to a line.
fn explained(scenario: &Scenario) -> Vec<Vec<String>> {
    let moment = Sandbox::new(scenario).unwrap().watch(1);
    let row = |row: &Row| {
        format!("{} | {} | {} | {}", row.line.unwrap_or(0), row.label, row.value, row.detail)
            .trim()
            .into()
    };
    let splats = moment
        .marks_since(1)
        .into_iter()
        .filter(|(_, mark)| matches!(mark, Mark::Splat { unit, .. } if &**unit == "2"));
    let explanations = splats.map(|(event, _)| moment.explain(event).unwrap());
    explanations
        .map(|it| [it.question].into_iter().chain(it.rows.iter().map(row)).collect())
        .collect()
}

#[test]
fn a_hit_shows_its_lines_with_their_dice_and_values() {
    let rules = "on attack:\n  roll = 3d1kh2 # two count\n  if roll > 5: miss\n  damage = roll + me.power\n  deal damage * 1.5";
    let weak = json!({ "tweaks": { "fighters.2.hp": 4 } });
    assert_eq!(
        explained(&scenario_with(rules, weak)),
        [[
            "Why 4?",
            "2 | roll = 3d1kh2 | 2 | 3d1kh2 rolled 1 + 1 = 2, dropping 1",
            "3 | if roll > 5 | skipped | roll is 2",
            "4 | damage = roll + me.power | 5 | roll is 2; me.power is 3",
            "5 | deal damage * 1.5 | 7.5 | damage is 5",
            "0 | Rounded down | 7 |",
            "0 | No more hp to take | −3 |",
        ]]
    );
}

#[test]
fn a_round_with_a_splat_of_its_own_is_left_out_of_the_next() {
    let rules = "on attack:\n  repeat 2: total += 1\n  repeat 2: deal total";
    let expected = [
        "Why 2?",
        "2 | repeat 2 | 2 |",
        "2 | total += 1 | 1 |",
        "2 | total += 1 | 2 |",
        "3 | repeat 2 | 2 |",
        "3 | deal total | 2 | total is 2",
    ];
    assert_eq!(explained(&scenario(rules)), [expected, expected]);
}

#[test]
fn a_word_rides_on_the_next_splat_and_the_lab_counts_it() {
    let fight = scenario("on attack:\n  say \"Critical\"\n  deal 60\n  deal 0\n  say \"Ha\"");
    let mut sandbox = Sandbox::new(&fight).unwrap();
    let words = sandbox.watch(1).marks_since(1).into_iter().filter_map(|(_, mark)| match mark {
        Mark::Splat { amount, word, .. } => Some(format!("{amount} {}", word.unwrap_or_default())),
        Mark::Note { text, .. } => Some(text.to_string()),
        _ => None,
    });
    assert_eq!(words.take(3).collect::<Vec<_>>(), ["60 Critical", "0 ", "Ha"]);
    let mut criticals = 0;
    let mut totals = [0, 0];
    sandbox.trial(
        "1",
        Some(&mut |observation| match observation {
            Observation::Count(word) => criticals += i32::from(word == "Critical"),
            Observation::Harm(harm) => totals = [totals[0] + harm.dealt, totals[1] + harm.overkill],
        }),
    );
    assert_eq!((criticals, totals), (3, [160, 20]));
}

#[test]
fn each_number_that_deal_takes_from_has_a_bar() {
    let fight = scenario("state shield = me.power * 2\non attack: deal 4 to target.shield");
    let scene = Sandbox::new(&fight).unwrap().watch(1).scene();
    let bars: Vec<_> =
        scene.units[1].bars.iter().map(|bar| (&*bar.label, bar.value, bar.max)).collect();
    assert_eq!(bars, [("Shield", 6, 10), ("HP", 100, 100)]);
    assert_eq!(scene.intents[0].to, scene.units[1].at);
}

#[test]
fn every_number_in_play_has_a_slider_and_a_fighters_follows_its_unit() {
    let rules =
        "slot weapon: weapons\nshare = 5%\non attack: deal chart[me.element][target.element]";
    let fight = scenario_with(rules, json!({ "tweaks": { "units.knight.hp": 70 } }));
    let subjects = Sandbox::new(&fight).unwrap().moment().subjects();
    let knobs = subjects.iter().flat_map(|subject| subject.knobs(&fight));
    let values: serde_json::Value =
        knobs.filter(|knob| knob.is_present()).map(|knob| (knob.path, knob.value)).collect();
    let expected = [
        ("fighters.1.hp", 70.0),
        ("settings.share", 0.05),
        ("weapons.sword.damage.sides", 6.0),
        ("chart.ice.fire", 0.5),
        ("units.knight.guard", 0.0),
    ];
    for (path, value) in expected {
        assert_eq!(values[path].as_f64(), Some(value), "{path}");
    }
    assert!(
        ["weapons.sword.damage", "units.orc.guard", "fighters.2.guard"]
            .iter()
            .all(|path| values[path].is_null())
    );
    assert_eq!(fight.catalogue.table("weapons").unwrap().hints.cost, Some("cost"));
}

#[test]
fn a_hit_or_a_miss_names_the_item_that_the_rules_read() {
    let first_line = |attack: &str| {
        log(&scenario(&format!("slot weapon: weapons\non attack:\n  {attack}")), 1).remove(0)
    };
    assert_eq!(first_line("deal weapon.might"), "Knight hits Orc with Sword 4");
    assert_eq!(first_line("if me.weapon.might > 0: miss"), "Knight misses Orc with Sword miss");
    assert_eq!(first_line("deal me.power"), "Knight hits Orc 3");
}

#[test]
fn a_units_gear_is_only_its_default() {
    let fight = scenario("slot weapon: weapons\non attack: deal 1");
    let units = fight.catalogue.table("units").unwrap();
    let detail = hitsplat_rulebook::detail(&Inputs::new(&fight).unwrap(), units, "knight").unwrap();
    assert!(
        detail.contains("Default weapon: Sword") && detail.contains("Element fire"),
        "{detail}"
    );
}
