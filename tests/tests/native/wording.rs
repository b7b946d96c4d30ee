//! Names, messages and sentences say what a player would.

use std::collections::BTreeSet;

use hitsplat_core::{GAMES, calculate};
use hitsplat_engine::ruleset::Side;
use hitsplat_engine::tools::Picks;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_tests::presets::preset;
use serde_json::{Value, json};

fn scenario(json: Value) -> Scenario {
    Scenario::from_json(GAMES, json).unwrap()
}

#[test]
fn a_verdict_has_the_right_articles_and_plurals() {
    let question = json!({ "fits": [{ "vehicle": "rv st" }], "target": { "vehicle": "gv l" }, "distance": 1, "within": 1 });
    let report = calculate(&scenario(json!({ "ruleset": "taurion", "calculator": question })))
        .unwrap()
        .report;
    let sentence = &report.verdict.sentence;
    assert!(
        sentence.contains("for an unarmed ") && sentence.contains("destroy an Ephrati"),
        "{sentence}"
    );
    assert!(sentence.contains("at 1 tile:"), "{sentence}");
    assert!(
        report
            .table("comparison")
            .unwrap()
            .rows
            .iter()
            .any(|row| row.label == "Kill within 1 block")
    );

    let wins = ["Boss", "Magus", "Orcs"].map(|name| Side::new("side", name, 0).wins());
    assert_eq!(wins, ["Boss wins", "Magus wins", "Orcs win"]);
}

#[test]
fn a_lone_player_has_no_number() {
    let lone =
        scenario(json!({ "ruleset": "ultima", "players": [{ "id": 2, "position": [1, 1] }] }));
    assert_eq!(&*Sandbox::new(&lone).unwrap().moment().scene().units[0].who.name, "Player");
}

#[test]
fn deleting_what_a_goal_needs_points_at_the_goal() {
    let mut duel = preset("Sword against mace, in plate");
    duel.goal =
        serde_json::from_value(json!({ "survive": { "side": "mace", "steps": 9 } })).unwrap();
    duel.remove_piece("2").unwrap();
    let cause = Sandbox::new(&duel).err().unwrap().cause;
    assert!(cause.starts_with("The goal needs “mace” to survive."), "{cause}");
}

#[test]
fn a_new_item_may_not_take_the_name_of_a_real_one() {
    let camp = preset("The orc camp");
    let creatures = camp.catalogue.table("creatures").unwrap();
    let cause = camp.check_new_name(creatures, " orc LORD").unwrap_err().cause;
    assert_eq!(cause, "There already is a creature called “Orc lord”.");
    assert_eq!(camp.check_new_name(creatures, "Orc lady"), Ok(()));
}

#[test]
fn changing_side_keeps_the_hull_that_was_picked() {
    let blank = scenario(json!({ "ruleset": "taurion" }));
    let options = |picks: &Picks| blank.game.editor.tools(&blank, picks).tools.remove(0).options;
    let medium = Picks::default().with(&options(&Picks::default())[1], "rv m".into());
    let blue = medium.with(&options(&medium)[0], "b".into());
    assert_eq!(options(&blue)[1].chosen, "bv m");
}

#[test]
fn darker_names_the_part_that_was_struck_and_how_far_apart_hits_may_be() {
    let mut fight = Sandbox::new(&preset("The office doorway")).unwrap();
    let mut parts = BTreeSet::new();
    while fight.outcome() == Outcome::Running {
        let moment = fight.watch(fight.now() + 1);
        let latest = moment.lines().find_map(|(event, _)| moment.explain(event));
        parts.extend(latest.map(|why| format!("{}, {}", why.rows[0].value, why.rows[1].value)));
    }
    assert!(
        parts.iter().eq(["a wall, protected (category 1)", "the doorway, weak spot (category 0)"]),
        "{parts:?}"
    );

    let report = calculate(&scenario(json!({ "ruleset": "darker" }))).unwrap().report;
    let widest =
        report.table("breakpoints").unwrap().rows.iter().find(|row| row.id == "widest").unwrap();
    assert_eq!([&widest.label, &widest.cells[0].figure.text], ["Still 4 hits up to", "9 s apart"]);
}
