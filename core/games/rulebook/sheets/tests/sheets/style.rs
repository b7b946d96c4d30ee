//! Figures are shown and typed as their sheet had them.

use serde_json::json;

use super::*;

const WEAPONS: &str = "Name,Damage,Accuracy,Crit,Price,Weight,Block,Heal\n\
    Sword,1d8,57%,0,120g,3 lb.,0.5,=2*me.hp\nAxe,2d6,100%,0%,90g,5 lb.,0,1\n";

#[test]
fn a_cell_is_shown_and_typed_in_the_style_of_its_column() {
    let tables = setup(&new_game(&[("", WEAPONS)]).scenario).tables;
    let sheet = tables.iter().find(|table| table.name == "weapons").unwrap();
    let shown = sheet.rows[0].1.iter().enumerate().map(|(column, cell)| sheet.shown(column, cell));
    assert_eq!(shown.collect::<Vec<_>>(), ["1d8", "57%", "0%", "120", "3", "0.5", "=2*me.hp"]);
    for (column, text, cell) in [
        ("Accuracy", "80", json!(0.8)),
        ("Accuracy", "80%", json!(0.8)),
        ("Accuracy", "", json!(null)),
        ("Accuracy", "=1 - 0.2", json!("=1 - 0.2")),
        ("Crit", "-5", json!(-0.05)),
        ("Price", "145g", json!(145)),
        ("Price", "145", json!(145)),
        ("Price", "145kg", json!("145kg")),
        ("Weight", "2.5 lb", json!(2.5)),
        ("Damage", "1d6", json!("1d6")),
        ("Heal", "=3*me.hp", json!("=3*me.hp")),
        ("Block", "0.8", json!(0.8)),
    ] {
        assert_eq!(sheet.typed(sheet.column(column).unwrap(), text), cell, "{column} {text}");
    }
}

#[test]
fn sliders_know_shares_and_percentages() {
    let scenario = new_game(&[("", WEAPONS)]).scenario;
    let field = |key| scenario.knob(&format!("weapons.Sword.{key}")).unwrap().field;
    let shares = ["accuracy", "crit", "block", "price"].map(|key| field(key).is_share);
    assert_eq!(shares, [true, true, true, false]);
    assert_eq!(field("accuracy").show(&json!(0.57)), "57%");
    assert_eq!(field("accuracy").parse_as_shown("80").unwrap(), 0.8);
    assert_eq!(field("block").parse_as_shown("0.8").unwrap(), 0.8);
}
