//! Edits to the tables and the rules.

use hitsplat_engine::Scenario;
use hitsplat_rulebook::setup::Setup;
use hitsplat_rulebook::{GAME, edit, tweaked_tables, typed_cell};
use serde_json::{Value, json};

use crate::{after, scenario, scenario_with};

const RULES: &str = "slot weapon: weapons
on attack:
  if weapon = \"sword\" and weapon.kind = \"sword\": deal weapons.sword.might + weapons[\"club\"].edge + 9
  if me.element = \"fire\": deal chart[me.element][target.element] * me.Power + chart[\"ice\"].fire
  deal target.weapon.damage + target.guard";

fn setup(scenario: &Scenario) -> Setup {
    scenario.read_setup().unwrap()
}

fn tweak_paths(scenario: &Scenario) -> Vec<&str> {
    scenario.tweaks.keys().map(String::as_str).collect()
}

/// Each rename has to leave the fight as it was.
fn renamed(rename: impl Fn(&mut Scenario) -> hitsplat_engine::problem::Result<()>) -> Scenario {
    let before = scenario_with(
        RULES,
        json!({
            "tweaks": { "weapons.sword.damage.sides": 8, "chart.fire.ice": 3, "fighters.1.power": 4, "units.orc.power": 6 },
            "lab": { "path": "weapons.sword.might" },
            "calculator": { "slot": "weapon", "target": { "with": { "weapon": "club" } } },
            "fighters": [
                { "id": 1, "side": "red", "unit": "KNIGHT" },
                { "id": 2, "side": "blue", "unit": "orc", "with": { "Weapon": "sword", "power": 1 } },
            ],
        }),
    );
    let mut scenario = before.clone();
    rename(&mut scenario).unwrap();
    assert_eq!(after(&scenario, 3, "/hp"), after(&before, 3, "/hp"));
    assert_eq!(scenario.tweaks.len(), before.tweaks.len());
    scenario
}

#[test]
fn a_tables_new_name_follows_into_the_rules_the_tweaks_and_the_lab() {
    let scenario = renamed(|it| edit::rename_table(it, "weapons", "Hand arms"));
    assert_eq!(setup(&scenario).rules, RULES.replace("weapons", "hand_arms"));
    assert_eq!(scenario.lab["path"], "hand_arms.sword.might");
}

#[test]
fn a_columns_new_name_follows_into_formulas_slots_and_fighters() {
    let scenario = renamed(|it| edit::rename_column(it, "units", "power", "Raw strength"));
    assert_eq!(
        setup(&scenario).table("weapons").unwrap().cell("club", "edge"),
        "=me.raw_strength - target.raw_strength"
    );
    let scenario = renamed(|it| edit::rename_column(it, "units", "weapon", "Main hand"));
    assert!(
        setup(&scenario)
            .rules
            .starts_with("slot main_hand: weapons\non attack:\n  if main_hand = ")
    );
    let question = json!({ "slot": "main_hand", "target": { "with": { "main_hand": "club" } } });
    assert_eq!(scenario.calculator, question);
    renamed(|it| edit::rename_column(it, "weapons", "damage", "harm"));
}

#[test]
fn a_rows_new_name_follows_only_where_the_word_means_that_row() {
    let scenario = renamed(|it| edit::rename_row(it, "weapons", "sword", "Iron sword"));
    assert!(setup(&scenario).rules.contains(
        "weapon = \"Iron sword\" and weapon.kind = \"sword\": deal weapons.iron_sword.might"
    ));
    renamed(|it| edit::rename_row(it, "units", "knight", "paladin"));
    for scenario in [
        renamed(|it| edit::rename_row(it, "chart", "fire", "flame")),
        renamed(|it| edit::rename_column(it, "chart", "fire", "flame")),
    ] {
        assert!(!scenario.to_text().contains("fire"));
    }
}

#[test]
fn an_edit_that_cannot_be_made_says_why_and_changes_nothing() {
    type Edit = fn(&mut Scenario) -> hitsplat_engine::problem::Result<()>;
    let edits: [(Edit, &str); 8] = [
        (
            |it| edit::rename_row(it, "weapons", "sword", "CLUB"),
            "There already is a row called “CLUB”.",
        ),
        (
            |it| edit::rename_column(it, "units", "hp", "life"),
            "The column “hp” has to keep its name.",
        ),
        (|it| edit::rename_table(it, "chart", " "), "A table needs a name."),
        (
            |it| edit::add_table(it, "Settings"),
            "A table cannot be called “settings”, which other paths start with.",
        ),
        (
            |it| edit::add_column(it, "weapons", "crit_chance"),
            "There already is a column called “crit_chance”.",
        ),
        (
            |it| edit::delete_row(it, "weapons", "sword"),
            "“sword” is still in use by the unit “knight”.",
        ),
        (|it| edit::delete_row(it, "units", "orc"), "“orc” is still in use by fighter 2."),
        (
            |it| edit::set_cell(it, "weapons", "club", "mihgt", json!(1)),
            "There is no column “mihgt”. Did you mean “might”?",
        ),
    ];
    for (change, cause) in edits {
        let mut changed = scenario(RULES);
        assert_eq!(change(&mut changed).unwrap_err().cause, cause);
        assert_eq!(changed, scenario(RULES));
    }
}

#[test]
fn rows_and_columns_keep_their_order_through_a_save() {
    let mut scenario = scenario(RULES);
    edit::add_table(&mut scenario, "Armour").unwrap();
    for name in ["weight", "bulk"] {
        edit::add_column(&mut scenario, "armour", name).unwrap();
    }
    edit::add_row(&mut scenario, "armour", "plate", None).unwrap();
    edit::set_cells(
        &mut scenario,
        "armour",
        vec![("chain".into(), "bulk".into(), typed_cell("12,5%"))],
    )
    .unwrap();
    edit::add_row(&mut scenario, "armour", "bronze", Some("plate")).unwrap();
    let saved = setup(&Scenario::parse(&[&GAME], &scenario.to_text()).unwrap());
    let armour = saved.tables.last().unwrap();
    assert_eq!(armour.columns, ["weight", "bulk"]);
    assert_eq!(
        json!(armour.rows),
        json!([["plate", [null, null]], ["bronze", [null, null]], ["chain", [null, 0.125]]])
    );
}

#[test]
fn what_is_written_anew_is_not_overruled_by_a_tweak() {
    let tweaks = json!({ "tweaks": { "settings.a": 5, "settings.b": 5, "settings.c": 5, "weapons.sword.damage.count": 3, "weapons.club.might": 9 } });
    let mut scenario = scenario_with("a = 1\nb = 1\nc = 1", tweaks);
    edit::set_rules(&mut scenario, "a = 1\nb = 2").unwrap();
    edit::set_cell(&mut scenario, "weapons", "sword", "damage", json!("2d8")).unwrap();
    assert_eq!(tweak_paths(&scenario), ["settings.a", "weapons.club.might"]);
    edit::delete_column(&mut scenario, "weapons", "might").unwrap();
    assert_eq!(tweak_paths(&scenario), ["settings.a"]);
}

#[test]
fn tweaks_and_clones_can_be_written_into_the_tables_and_the_rules() {
    let tweaks = json!({ "tweaks": { "settings.a": -2, "settings.b": 0.07, "weapons.sword.damage.bonus": 0, "fighters.2.hp": 7 } });
    let mut scenario = scenario_with("a = 1 # one\nb = 5%", tweaks);
    let weapons = scenario.catalogue.table("weapons").unwrap().clone();
    scenario.clone_item(&weapons, "club", "maul").unwrap();
    scenario.set("weapons.maul.might", 8).unwrap();
    let tables = tweaked_tables(&scenario).unwrap();
    edit::keep_tweaks(&mut scenario).unwrap();
    let kept = setup(&scenario);
    assert!(scenario.tweaks.is_empty() && scenario.custom.is_empty() && kept.tables == tables);
    assert_eq!(kept.rules, "a = -2 # one\nb = 7%");
    let weapons = kept.table("weapons").unwrap();
    let cells = [("sword", "damage"), ("maul", "might"), ("maul", "edge")]
        .map(|(row, column)| weapons.cell(row, column));
    assert_eq!(json!(cells), json!(["2d6", 8, "=me.power - target.power"]));
    assert_eq!(kept.fighters[1].with["hp"], 7);
}

#[test]
fn the_lab_fills_slots_and_the_last_is_the_unit() {
    let mut scenario = scenario("slot weapon: weapons\non attack: deal weapon.might + me.power");
    let held = |scenario: &Scenario| {
        GAME.editor.slots(scenario, "1").into_iter().map(|slot| json!(slot.item)).collect::<Value>()
    };
    assert_eq!(held(&scenario), json!(["sword", "knight"]));
    GAME.editor.equip(&mut scenario, "1", 0, Some("club")).unwrap();
    GAME.editor.equip(&mut scenario, "1", 1, Some("orc")).unwrap();
    assert_eq!(after(&scenario, 1, "/hp"), json!([95, 93]));
    GAME.editor.equip(&mut scenario, "1", 0, None).unwrap();
    assert_eq!(held(&scenario), json!([null, "orc"]));
    GAME.editor.equip(&mut scenario, "1", 1, Some("knight")).unwrap();
    assert_eq!(held(&scenario), json!(["sword", "knight"]), "a unit comes with its own weapon");
}
