//! What the calculators share: questions that tweaks have broken, pickers, and values with no effect.

use hitsplat_core::GAMES;
use hitsplat_engine::Scenario;
use hitsplat_engine::report::{Action, Calculation};
use hitsplat_engine::search::Search;
use hitsplat_engine::values::Inputs;
use hitsplat_engine::values::Item;
use hitsplat_osrs::catalogue::Rules;
use serde_json::{Value, json};

fn whip_and_shield() -> Scenario {
    let mut scenario = Scenario::blank(&hitsplat_osrs::GAME);
    let gear = json!({ "weapon": "abyssal_whip", "shield": "rune_kiteshield" });
    scenario.calculator = json!({ "loadouts": [{}, { "gear": gear }] });
    scenario
}

fn answered(scenario: &Scenario) -> Calculation {
    hitsplat_osrs::CALCULATOR.answer(scenario).unwrap()
}

#[test]
fn an_edit_that_breaks_a_loadout_is_refused() {
    let mut scenario = whip_and_shield();
    let before = answered(&scenario);
    scenario.set("weapons.abyssal_whip.speed", 3).unwrap();
    assert_eq!(before.allows(&answered(&scenario)), Ok(()));
    scenario.set("weapons.abyssal_whip.two_handed", true).unwrap();
    let refusal = before.allows(&answered(&scenario)).unwrap_err();
    assert!(refusal.cause.starts_with("Loadout B: Abyssal whip takes both hands"), "{refusal}");

    let mut scenario = Scenario::blank(&hitsplat_ultima::GAME);
    let before = hitsplat_ultima::CALCULATOR.answer(&scenario).unwrap();
    before.apply(&mut scenario, &Action::write("loadouts.0.strength"), &json!(0)).unwrap();
    let after = hitsplat_ultima::CALCULATOR.answer(&scenario).unwrap();
    assert_eq!(before.allows(&after).unwrap_err().path, "loadouts[0].strength");
}

#[test]
fn a_broken_save_is_answered_without_the_part_at_fault_and_keeps_it() {
    let mut scenario = whip_and_shield();
    scenario.set("weapons.abyssal_whip.two_handed", true).unwrap();
    let broken = answered(&scenario);
    assert_eq!(broken.left_out[0].path, "loadouts[1].gear.shield");
    assert_eq!(broken.question["loadouts"][1]["gear"], json!({ "weapon": "abyssal_whip" }));

    for (place, value) in
        [("selected", json!(1)), ("loadouts.1.gear.body", json!("rune_platebody"))]
    {
        broken.apply(&mut scenario, &Action::write(place), &value).unwrap();
    }
    assert_eq!(broken.allows(&answered(&scenario)), Ok(()));
    scenario.tweaks.clear();
    let mended = answered(&Scenario::parse(GAMES, &scenario.to_text()).unwrap());
    assert_eq!(mended.left_out, []);
    assert_eq!(mended.question["selected"], 1);
    assert_eq!(mended.question["loadouts"][1]["gear"].as_object().unwrap().len(), 3);
}

#[test]
fn whatever_is_saved_as_a_question_gets_an_answer() {
    let left_out = |saved: Value| {
        let mut scenario = Scenario::blank(&hitsplat_osrs::GAME);
        scenario.calculator = saved;
        answered(&scenario).left_out.into_iter().map(|problem| problem.path).collect::<Vec<_>>()
    };
    assert_eq!(left_out(json!("text")), [""]);
    assert_eq!(left_out(json!({ "monster": "zulrah", "colour": 1 })), ["colour", "monster"]);
    assert_eq!(left_out(json!({ "loadouts": [] })), ["loadouts"]);
    assert_eq!(
        left_out(json!({ "loadouts": [{ "style": 0 }, 7] })),
        ["loadouts[1]", "loadouts[0].style"]
    );
    assert_eq!(left_out(json!({ "loadouts": vec![7; 1_000] })).last().unwrap(), "");
}

#[test]
fn an_exact_name_or_id_is_found_first_in_every_table() {
    let mut searches = 0;
    for game in GAMES {
        let scenario = Scenario::blank(game);
        for table in scenario.catalogue.item_tables() {
            let items = scenario.items(table);
            let first = |typed: &str| -> &Item {
                Search::new(typed).among(&items, |item| [&item.name, &item.id, ""])[0]
            };
            // Every fifth, as each search reads the whole table.
            for item in items.iter().step_by(5) {
                assert_eq!(first(&item.name.to_lowercase()).name, item.name);
                let by_id = first(&item.id);
                assert!(by_id == item || by_id.name.eq_ignore_ascii_case(&item.id), "{}", item.id);
                searches += 1;
            }
        }
    }
    assert!(searches > 100);
}

#[test]
fn a_name_outranks_a_longer_one_and_a_mention_in_the_figures() {
    let all = [
        ["Black staff", "black_staff", "Mace Fighting"],
        ["Rune 2h sword", "rune_2h_sword", ""],
        ["Heavy hull", "rv ma", ""],
        ["War mace", "war_mace", ""],
        ["Rune sword", "rune_sword", ""],
        ["Medium hull", "rv m", ""],
        ["Mace", "mace", ""],
    ];
    let found = |typed| -> Vec<_> {
        Search::new(typed).among(&all, |texts| *texts).into_iter().map(|texts| texts[0]).collect()
    };
    assert_eq!(found(" rune  SWORD"), ["Rune sword", "Rune 2h sword"]);
    assert_eq!(found("Mace"), ["Mace", "War mace", "Black staff"]);
    assert_eq!(found("rv m"), ["Medium hull", "Heavy hull"]);
    assert_eq!(found("").len(), all.len());
}

fn is_unused(scenario: &Scenario, path: &str) -> bool {
    scenario
        .game
        .editor
        .why_unused(&Inputs::new(scenario).unwrap(), &scenario.knob(path).unwrap())
        .is_some()
}

#[test]
fn a_value_is_called_unused_just_when_changing_it_changes_nothing() {
    let paths = [
        "weapons.rune_mace.speed",
        "weapons.rune_mace.modern.speed",
        "weapons.rune_mace.strength",
        "weapons.rune_warhammer.strength",
        "weapons.rune_warhammer.modern.strength",
        "monsters.green_dragon.defence.stab",
        "monsters.green_dragon.modern.stab_defence",
        "monsters.green_dragon.strength_bonus",
    ];
    let figures =
        |scenario: &Scenario| answered(scenario).report.table("comparison").unwrap().to_rows();
    for has_later_changes in [false, true] {
        let mut scenario = Scenario::blank(&hitsplat_osrs::GAME);
        Rules::set_later_changes(&mut scenario, has_later_changes).unwrap();
        scenario.set("monsters.green_dragon.max_hit", 9).unwrap();
        let loadouts = ["rune_mace", "rune_warhammer"].map(
            |id| json!({ "levels": { "strength": 99 }, "gear": { "weapon": id }, "style": 3 }),
        );
        scenario.calculator = json!({ "monster": "green_dragon", "loadouts": loadouts });
        for path in paths {
            let mut tweaked = scenario.clone();
            tweaked.set(path, 100).unwrap();
            let is_same = figures(&tweaked) == figures(&scenario);
            assert_eq!(is_unused(&scenario, path), is_same, "{path}, {has_later_changes}");
        }
    }
}

#[test]
fn a_shard_s_switch_brings_its_values_into_use() {
    let pairs = [
        ("settings.resistances", "armor.plate_chest.resistances.physical"),
        ("settings.special_moves", "weapons.katana.first_move"),
    ];
    for (switch, path) in pairs {
        let mut scenario = Scenario::blank(&hitsplat_ultima::GAME);
        assert!(is_unused(&scenario, path));
        scenario.set(switch, true).unwrap();
        assert!(!is_unused(&scenario, path));
    }
}
