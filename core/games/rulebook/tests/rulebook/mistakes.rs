//! What is refused on load, and what ends a fight in play.

use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_rulebook::GAME;
use serde_json::{Value, json};

use crate::{scenario, written};

fn refusal(rules: &str, more: Value) -> Vec<String> {
    let problem = Scenario::from_json(&[&GAME], written(rules, more)).expect_err(rules);
    let shown = |it: &hitsplat_engine::Problem| match it.line.zip(it.column) {
        Some((line, column)) => format!("{line}:{column} {}", it.cause),
        None => format!("{} {}", it.path, it.cause),
    };
    problem.all().map(shown).collect()
}

#[test]
fn all_mistakes_are_listed_with_their_places_and_the_nearest_names() {
    let rules = "slot weapon: weapons\ngird: hex\non attack:\n  x = (1 +\n  deal weapon.mihgt + flor(x)\n  heal power";
    assert_eq!(
        refusal(rules, Value::Null),
        [
            "2:1 A line in the first column cannot start with “gird”. Did you mean “grid”?",
            "4:10 The line ends too soon. It needs a number, dice or a name.",
            "5:15 “weapons” has no column “mihgt”. Did you mean “might”?",
            "5:23 There is no function “flor”. Did you mean “floor”?",
            "6:8 “power” belongs to a fighter, so say whose. Did you mean “me.power”?",
        ]
    );
}

#[test]
fn a_name_that_is_like_no_other_gets_no_suggestion() {
    assert!(!refusal("on attack: deal me.s", Value::Null)[0].contains("Did you mean"));
}

#[test]
fn a_column_that_is_missing_comes_with_the_way_to_add_it() {
    for formula in ["target.armour", "weapon.reach"] {
        let rules = format!("slot weapon: weapons\non attack: deal {formula}");
        assert!(refusal(&rules, Value::Null)[0].ends_with("press “Add column”."), "{formula}");
    }
}

#[test]
fn each_mistake_is_reported_once() {
    let wrong = [
        ("on turn: deal 1", "1:10 “deal 1” needs a target, and there is none in “on turn”."),
        ("on death: heal distance", "1:16 “distance” needs a target"),
        ("on turn: do a\nto a: do b\nto b: deal 1", "1:13 “a” needs a target"),
        ("on turn: do a back\nto a: heal 1", "1:10 “do a back” needs a target"),
        ("stat s = target.hp", "1:10 There is no “target” in the stat “s”."),
        ("state s = weapons[\"club\"].edge", "1:27 “edge” needs a target"),
        ("order: target.hp", "1:8 There is no “target” in “order”."),
        ("to a: do a", "1:10 Here “a” leads back to itself, so"),
        ("to a: do b\nto b: do a back", "1:10 Here “a” leads back to itself, by way of “b”"),
        (
            "on attack: deal chart[\"fier\"].ice",
            "1:23 “chart” has no row “fier”. Did you mean “fire”?",
        ),
        ("on attack: if me.element = 1: miss", "1:15 “me.element” is a word and “1” is a number."),
        (
            "on attack: if me.element < \"a\" or 1: miss",
            "1:15 “me.element” is a word, and a number",
        ),
        ("on attack: deal target", "1:17 “target” is a fighter, and a number is needed here."),
        ("on attack: deal 1 to 2", "1:22 “2” is a number, and a fighter is needed here."),
        ("on attack: say 5", "1:16 “5” is a number, and a word is needed here."),
        ("on attack:\n  x = 1\n  x = \"a\"", "3:3 “x” holds a number elsewhere"),
        ("on attack: me.element = 1", "1:12 “me.element” cannot be changed"),
        ("on attack: me.guard += 1", "1:12 “me.guard” cannot be changed"),
        (
            "slot weapon: weapons\non attack: weapon.might += 1",
            "2:12 “weapon.might” cannot be changed",
        ),
        ("n = 1\non attack: n += 1", "2:12 “n” is a setting"),
        ("n = 1 + 1", "1:5 The setting “n” has to be a plain number"),
        ("state power = 1", "1:7 A fighter already has “power”."),
        (
            "slot wepon: weapons\non attack: deal wepon.might",
            "1:6 “units” has no column “wepon”. Did you mean “weapon”?",
        ),
        ("on attack: deal 1\non attack: deal 2", "2:1 The rules already have “on attack:”."),
        ("on attack: deal d0", "1:17 A die needs at least one side."),
    ];
    for (rules, start) in wrong {
        let found = refusal(rules, Value::Null);
        let is_alone = found.len() == 1 || rules.contains(" < ");
        assert!(is_alone && found[0].starts_with(start), "{rules}\n{found:#?}");
    }
}

#[test]
fn a_mistake_in_a_table_or_a_fighter_names_its_place() {
    let fighter = |keys: Value| {
        let mut fighter = json!({ "id": 1, "side": "red", "unit": "knight" });
        keys.as_object().unwrap().iter().for_each(|(key, value)| fighter[key] = value.clone());
        json!({ "fighters": [fighter] })
    };
    let units =
        |units: Value| json!({ "tables": { "units": units, "weapons": {} }, "fighters": [] });
    let wrong = [
        (
            fighter(json!({ "unit": "knigt" })),
            "fighters[0].unit There is no unit “knigt”. Did you mean “knight”?",
        ),
        (
            fighter(json!({ "with": { "powr": 1 } })),
            "fighters[0].with.powr “units” has no column “powr”. Did you mean “Power”?",
        ),
        (
            fighter(json!({ "with": { "weapon": "clb" } })),
            "fighters[0].with.weapon “weapons” has no row “clb”. Did you mean “club”?",
        ),
        (
            fighter(json!({ "with": { "power": "high" } })),
            "fighters[0].with.power The column “Power” has both a word, “high”, and a figure",
        ),
        (
            fighter(json!({ "with": { "power": "1d8+" } })),
            "fighters[0].with.power “1d8+” is not a number, dice such as 2d6+1, or a formula",
        ),
        (
            units(json!({ "a": { "hp": "=me.hp", "weapon": "" } })),
            "tables.units.a.hp Here the formula “=me.hp” leads back to itself",
        ),
        (
            units(json!({ "a": { "hp": [1], "weapon": "" } })),
            "tables.units.a.hp A cell holds a number",
        ),
        (
            units(json!({ "a": { "hp": 1, "weapon": "" }, "A": {} })),
            "tables.units Two rows are called “a”.",
        ),
        (
            units(json!({ "a": { "hp": 1, "HP": 2 } })),
            "tables.units.a.hp This row has the column “HP” twice.",
        ),
        (
            json!({ "tweaks": { "weapons.club.damage.sides": 4 } }),
            "tweaks.weapons.club.damage.sides This cell does not hold dice.",
        ),
    ];
    for (more, start) in wrong {
        let found = refusal("slot weapon: weapons", more);
        assert!(found.len() == 1 && found[0].starts_with(start), "{start}\n{found:#?}");
    }
}

#[test]
fn a_mishap_ends_the_fight_and_names_the_line_that_led_to_it() {
    let wrong = [
        ("on attack:\n  deal 10 ^ 400", "line 2. A result is too large"),
        ("on attack:\n  deal dice(1, me.power - 3)", "line 2. It rolls a die with no sides."),
        ("on attack:\n  deal mod(1, 0)", "line 2. It divides by 0."),
        ("on attack:\n  deal chart[me.tags].fire", "line 2. “chart” has no row “holy, Mounted”."),
        ("on attack:\n  deal chart[me.element][me.power]", "line 2. “chart” has no column “3”."),
        (
            "on attack:\n  if 0: other = me\n  deal other.hp",
            "line 3. It names a fighter who is not there",
        ),
        ("on attack:\n  deal me.s\nstat s = ln(0)", "line 3. “ln” needs"),
        ("\nstate s = 1 / 0", "line 2. It divides by 0."),
        (
            "on turn:\n  x = \"club\"\n  heal weapons[x].edge",
            "line 3. It names a fighter who is not there",
        ),
        (
            "on attack:\n  repeat 99999: x = 1\n  x = 2",
            "line 3. One turn has run 100,000 statements.",
        ),
    ];
    for (rules, expected) in wrong {
        let mut fight = Sandbox::new(&scenario(rules)).unwrap();
        fight.watch(3);
        let outcome = fight.outcome();
        assert!(
            matches!(&outcome, Outcome::Undecided { reason, step: 0 | 1 } if reason.contains(expected)),
            "{rules}\n{outcome:?}"
        );
    }
}
