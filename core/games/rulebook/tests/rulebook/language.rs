//! What each part of the language means.

use hitsplat_engine::{Outcome, Sandbox};
use serde_json::{Value, json};

use crate::{after, log, scenario, scenario_with};

/// What the knight's attack leaves in `result`.
fn result_of(lines: &str) -> f64 {
    let body = lines.replace('\n', "\n  ");
    let rules = format!(
        "slot weapon: weapons\nshare = 25%\nstate out = 0\nstat might = me.power + weapon.might\n\
        on attack:\n  if me.element = \"ice\": stop\n  {body}\n  me.out = result\nto hurt: deal 7"
    );
    after(&scenario(&rules), 1, "/numbers/out")[0].as_f64().unwrap()
}

#[test]
fn formulas_come_to_what_a_spreadsheet_would_say() {
    let formulas = [
        ("1 + 2 * 3 - 4 / 8", 6.5),
        ("10 - 3 - 2", 5.0),
        ("-2 ^ 2", -4.0),
        ("2 ^ 3 ^ 2", 512.0),
        ("2 ^ -1", 0.5),
        ("share * 8 + 50%", 2.5),
        ("not 1 = 2", 1.0),
        ("1 or 0 and 0", 1.0),
        ("(5 and 7) + (0 or 9) + (not 3)", 2.0),
        ("(1 <> 2) + (1 != 1) + (2 == 2) + (2 <= 2) + (3 >= 4)", 3.0),
        ("0 and 1 / 0", 0.0),
        ("1 or 1 / 0", 1.0),
        ("if(true, 4, 1 / 0)", 4.0),
        ("round(2.5) * 10 + round(-2.5)", 27.0),
        ("floor(-1.5) * 10 + ceil(1.2)", -18.0),
        ("mod(-1, 3) * 10 + mod(1, -3)", 18.0),
        ("min(4, 2, 3) + max(1, 9, 5) + clamp(15, 0, 10) + abs(-1) + sqrt(9) + ln(1)", 25.0),
        ("dice(0.9, 6) + dice(-1, 0) + dice(3.7, 1.9) + between(2.9, 2.1)", 5.0),
        ("chance(7) + chance(-1) + 3d1kh2 + d1!", 13.0),
        ("ME.POWER + Weapon.Crit_Chance", 3.25),
        ("me.might * 10 + target.might", 75.0),
        ("target.weapon.might + me.guard + target.potions", 0.0),
        ("target.guard", 6.0),
        ("weapons[\"club\"].edge", -2.0),
        ("weapons.club.might", 2.0),
        ("chart[me.element][target.element] * 10 + chart[\"ICE\"].fire", 20.5),
        (
            "(weapon = \"SWORD\") + (target.weapon = \"\") + (target.tags = \"\") + (me != target)",
            4.0,
        ),
        ("has(me.tags, \"mounted\") * 10 + has(me.tags, \"mount\") + has(target.tags, \"\")", 10.0),
        ("if(me.power > 9, me, target).power", 5.0),
        ("step * 100 + distance * 10 + dealt + me.wait", 110.0),
    ];
    for (formula, expected) in formulas {
        assert_eq!(result_of(&format!("result = {formula}")), expected, "{formula}");
    }
}

#[test]
fn statements_run_as_they_are_written() {
    let bodies = [
        ("result += 2\nresult *= 5\nresult -= 1\nresult /= 2", 4.5),
        ("result = 3\nresult = if(result > 2, result + 1, 0) * result", 12.0),
        ("result = 2\nresult = max(1, 5, result) - result", 3.0),
        (
            "if 0: result = 1\nelse if 0: result = 2\nelse if 1:\n\t\tresult = 3\nelse: result = 4",
            3.0,
        ),
        ("n = 2.9\nrepeat n:\n  n += 5\n  result += 1", 2.0),
        ("result = 1\nrepeat -3: result = 2", 1.0),
        (
            "repeat 2:\n  repeat 3:\n    result += 1\n    miss\n    result += 100\n  result += 10",
            26.0,
        ),
        ("repeat 2:\n  if last: result = last.power\n  last = target", 5.0),
        ("held = weapon\nresult = held.might", 4.0),
        ("kind = if(1, \"ice\", \"fire\")\nresult = chart[kind].fire", 0.5),
        ("deal 2.9\nresult = dealt", 2.0),
        ("deal -4\nresult = dealt + target.hp", 100.0),
        ("target.hp = 2.5\ndeal 9\nresult = dealt", 2.5),
        ("target.hp = -3\ndeal 9\nresult = dealt + target.hp", -3.0),
        ("deal 9 to me.potions\nresult = dealt * 10 + me.potions", 20.0),
        ("do hurt back\nresult = me.hp + dealt / 10", 93.7),
        ("me.hp = 90\nheal 3.9\nheal -5\nresult = me.hp", 93.0),
        ("me.hp = 90\nheal 50\nresult = me.hp", 100.0),
        ("me.hp = 150\nheal 5\nresult = me.hp", 150.0),
        ("for other in allies: result += other.power", 3.0),
        ("for other in everyone within 0 of target: result += other.power", 5.0),
        ("me.power += 0.5\nresult = me.might", 7.5),
    ];
    for (body, expected) in bodies {
        assert_eq!(result_of(body), expected, "{body}");
    }
}

#[test]
fn a_local_belongs_to_one_run_of_its_block() {
    let rules = "on attack:\n  n = 50\n  do count\n  do count\nto count:\n  n += 1\n  deal n\n  stop\n  deal 9";
    assert_eq!(after(&scenario(rules), 3, "/hp"), json!([94, 94]));
}

fn three(units: [(&str, &str, Value); 3]) -> Value {
    let fighter = |(id, (name, side, with))| json!({ "id": id, "name": name, "side": side, "unit": "knight", "with": with });
    // Listed backwards, as only ids count.
    let fighters: Value = [1, 2, 3].into_iter().zip(units).map(fighter).rev().collect();
    json!({ "fighters": fighters })
}

#[test]
fn the_highest_goes_first_and_is_preferred_and_ties_go_to_the_lower_id() {
    let fighters = three([
        ("A", "red", json!({ "power": 1 })),
        ("B", "blue", json!({})),
        ("C", "blue", json!({})),
    ]);
    let fight = scenario_with("order: me.power\nprefer: target.hp\non attack: deal 1", fighters);
    assert_eq!(
        log(&fight, 2),
        ["B hits A 1", "C hits A 1", "A hits B 1", "B hits A 1", "C hits A 1", "A hits C 1"]
    );
}

#[test]
fn states_are_worked_out_once_fighter_by_fighter_in_the_order_written() {
    let fight =
        scenario("state a = me.b + me.max_hp\nstate b = me.a + me.power\non turn: me.power += 1");
    assert_eq!(after(&fight, 3, "/numbers/b"), json!([103, 105]));
}

#[test]
fn a_delay_is_added_after_the_attack_and_keeps_its_fractions() {
    let hits = |delay: &str| {
        after(&scenario(&format!("delay: {delay}\non attack: deal 1")), 12, "/hp")[0].clone()
    };
    assert_eq!(["0", "1.5", "3", "dealt * 4"].map(hits), [88, 92, 96, 97].map(Value::from));
    let stunning =
        scenario("on attack:\n  deal 1\n  if me.power = 3 and step = 1: target.wait += 3");
    assert_eq!(after(&stunning, 4, "/hp"), json!([98, 96]));
}

#[test]
fn only_stop_in_on_turn_itself_ends_the_turn() {
    let hp = |turn: &str| {
        after(&scenario(&format!("on turn: {turn}\nto rest: stop\non attack: deal 1")), 1, "/hp")[0]
            .clone()
    };
    assert_eq!(["stop", "miss", "do rest"].map(hp), [100, 99, 99].map(Value::from));
    assert_eq!(after(&scenario("reach: 0\non attack: deal 1"), 5, "/hp"), json!([100, 100]));
}

fn outcome(rules: &str) -> Outcome {
    let mut fight = Sandbox::new(&scenario(rules)).unwrap();
    fight.seek(20);
    fight.outcome()
}

#[test]
fn the_slain_strike_back_only_when_deaths_come_together() {
    assert_eq!(outcome("on attack: deal 100"), Outcome::Won { side: "red".into(), step: 1 });
    assert_eq!(outcome("deaths: together\non attack: deal 100"), Outcome::Drawn { step: 1 });
    assert_eq!(outcome("on turn: deal 100 to me\non attack: deal 100"), Outcome::Drawn { step: 1 });
}

#[test]
fn one_who_starts_without_hit_points_falls_in_the_first_turn() {
    let fight = scenario_with("on attack: deal 1", json!({ "tweaks": { "fighters.1.hp": 0 } }));
    assert_eq!(log(&fight, 1), ["Knight falls"]);
}

#[test]
fn falls_are_settled_from_the_lowest_id_until_nobody_is_left_to_fall() {
    let fighters = three([
        ("A", "red", json!({ "hp": 5 })),
        ("B", "blue", json!({})),
        ("C", "blue", json!({ "hp": 1 })),
    ]);
    let rules =
        "prefer: -target.hp\non attack: deal 1\non death:\n  for other in enemies: deal 5 to other";
    let expected = ["A hits C 1", "C falls", "C hits A 5", "A falls", "A hits B 5"];
    assert_eq!(log(&scenario_with(rules, fighters), 1), expected);
}

#[test]
fn tweaks_reach_settings_cells_dice_and_single_fighters() {
    let tweaks = json!({ "tweaks": {
        "settings.extra": 0.5, "units.knight.power": 20, "fighters.2.hp": 999,
        "weapons.sword.damage.sides": 1, "weapons.sword.damage.count": 7, "weapons.sword.damage.bonus": -2,
    } });
    let rules =
        "slot weapon: weapons\nextra = 0\non attack: target.hp -= weapon.damage + me.power + extra";
    assert_eq!(after(&scenario_with(rules, tweaks), 1, "/hp"), json!([94.5, 973.5]));
}

#[test]
fn a_path_can_be_spelled_as_the_tables_are() {
    let tweaks = json!({ "tweaks": {
        "Settings.Extra": 1, "Weapons.SWORD.Crit chance": 1, "weapons.Sword.Damage.Bonus": 2, "fighters.2.HP": 9,
    } });
    let fight = scenario_with("extra = 0", tweaks);
    let paths = [
        "fighters.2.hp",
        "settings.extra",
        "weapons.sword.crit_chance",
        "weapons.sword.damage.bonus",
    ];
    assert!(fight.tweaks.keys().eq(paths));
}

#[test]
fn hit_points_in_dice_are_rolled_once() {
    let fighters = three([
        ("A", "red", json!({ "hp": "3d1+4" })),
        ("B", "blue", json!({ "hp": "=me.power * 2" })),
        ("C", "blue", json!({})),
    ]);
    assert_eq!(
        after(&scenario_with("on turn: me.power += 1", fighters), 2, "/numbers/max_hp"),
        json!([7, 6, 100])
    );
}
