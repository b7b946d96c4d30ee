//! Worked timelines with known dice, the presets, and the calculator against stepped fights.

use hitsplat_core::GAMES;
use hitsplat_engine::grid::Point;
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_lab::{Measure, Odds};
use hitsplat_osrs::calculator::{Answer, Duel, Question, answer};
use hitsplat_osrs::catalogue::{Rules, Slot};
use hitsplat_osrs::editor::Placement;
use hitsplat_osrs::setup::Player;
use hitsplat_osrs::{GAME, Osrs};
use hitsplat_tests::dice::story;
use hitsplat_tests::presets::{Played, preset};
use serde_json::{Value, json};

/// A player with 20 hitpoints and a max hit over 26, and a monster that is `apart` tiles east.
fn duel(speed: u32, apart: i32, monster: Value, attacks: bool) -> Scenario {
    let levels = json!({ "strength": 99, "hitpoints": 20 });
    let mut changes =
        json!({ "max_hit": 5, "levels.attack": 50, "attack_bonus": 0, "defence.crush": 0 });
    changes.as_object_mut().unwrap().extend(monster.as_object().unwrap().clone());
    Scenario::from_json(GAMES, json!({
        "ruleset": "osrs",
        "custom": [{ "name": "Foe", "from": "monsters.goblin", "changes": changes }],
        "players": [{ "id": 1, "position": [0, 0], "levels": levels, "speed": speed, "style": 2, "extra_bonuses": { "strength": 100 } }],
        "spawns": [{ "id": 2, "monster": "Foe", "position": [apart, 0] }],
        "orders": if attacks { json!([{ "step": 0, "player": 1, "attack": 2 }]) } else { json!([]) },
    }))
    .unwrap()
}

/// Each swing succeeds and rolls the next damage. The first tick is numbered 0 here.
fn timeline(scenario: &Scenario, ticks: u32, damage: &[u32]) -> (Vec<String>, Value) {
    let (events, state) =
        story::<Osrs>(scenario, ticks, damage.iter().flat_map(|damage| [1, 0, *damage]));
    let line = |event: &Value| {
        let [tick, ready] = ["step", "ready_at"].map(|key| event[key].as_i64().unwrap_or(0) - 1);
        Some(match event["type"].as_str()? {
            "swing" => format!("{tick}: {} swings, ready {ready}", event["attacker"]),
            "hit" => format!("{tick}: {} takes {}", event["victim"], event["blow"]["damage"]),
            "flinch" => format!("{tick}: flinch, ready {ready}"),
            "death" => format!("{tick}: {} dies", event["victim"]),
            _ => return None,
        })
    };
    (events.iter().filter_map(line).collect(), state)
}

#[test]
fn a_monster_retaliates_a_full_period_out_and_the_last_hit_is_capped() {
    let (lines, state) =
        timeline(&duel(4, 1, json!({ "hitpoints": 12 }), true), 10, &[5, 0, 1, 26]);
    let expected = [
        "0: 1 swings, ready 4",
        "1: 2 takes 5",
        "4: 1 swings, ready 8",
        "5: 2 takes 0",
        "5: 2 swings, ready 9",
        "6: 1 takes 1",
        "8: 1 swings, ready 12",
        "9: 2 takes 7",
        "9: 2 dies",
    ];
    assert_eq!(lines, expected);
    let experience = json!({ "attack": 0, "strength": 480, "defence": 0, "hitpoints": 159 });
    assert_eq!(state["players"][0]["experience_tenths"], experience);
    assert_eq!(state["monsters"][0]["damage_by"], json!({ "1": 12 }));
}

#[test]
fn a_faster_attacker_flinches_a_slow_weapon_only_once() {
    let scenario = duel(7, 3, json!({ "hitpoints": 50, "speed": 3, "aggression_cap": 200 }), false);
    let expected = [
        "1: 2 swings, ready 4",
        "2: 1 takes 2",
        "2: flinch, ready 5",
        "4: 2 swings, ready 7",
        "5: 1 takes 0",
        "5: 1 swings, ready 12",
        "6: 2 takes 9",
        "7: 2 swings, ready 10",
        "8: 1 takes 1",
        "10: 2 swings, ready 13",
        "11: 1 takes 3",
        "12: 1 swings, ready 19",
    ];
    assert_eq!(timeline(&scenario, 13, &[2, 0, 9, 1, 3, 9]).0, expected);
}

#[test]
fn the_clock_of_two_lets_the_player_swing_before_the_first_hit_lands() {
    let scenario = duel(5, 1, json!({ "hitpoints": 10, "aggression_cap": 200 }), true);
    let expected = [
        "0: 2 swings, ready 4",
        "0: 1 swings, ready 5",
        "1: 2 takes 4",
        "1: 1 takes 3",
        "4: 2 swings, ready 8",
        "5: 1 takes 2",
        "5: 1 swings, ready 10",
        "6: 2 takes 6",
        "6: 2 dies",
    ];
    assert_eq!(timeline(&scenario, 7, &[4, 3, 2, 9]).0, expected);
}

#[test]
fn each_preset_shows_its_point() {
    let play = |name| Played::of(&preset(name));
    assert_eq!(play("A first goblin").winner(), Some("players"));
    let capped = play("A max hit capped");
    assert_eq!(capped.each("hit", "/blow/damage"), json!([3]));
    assert!(capped.each("hit", "/blow/uncapped")[0].as_u64() > Some(10));
    assert_eq!(play("A slow weapon against a fast monster").each("flinch", "/player"), json!([1]));
    assert_eq!(
        play("Two players racing for a drop").each("drop", "/credit"),
        json!(["most_damage"])
    );
    assert_eq!(
        play("An aggressive pack").each("aggression", "/monster").as_array().unwrap().len(),
        3
    );
    assert_eq!(play("Leashing").state["monsters"][0]["position"], json!([2, 3]));
    let safe = play("A safe spot");
    assert_eq!(safe.each("aggression", "/monster"), json!([2]));
    assert_eq!(safe.winner(), Some("players"));
    assert_eq!(safe.state["players"][0]["position"], json!([3, 3]));
    assert!(!safe.each("swing", "/attacker").as_array().unwrap().contains(&json!(2)));
    assert_eq!(play("Caught at the bank").each("interrupted", "/closed"), json!(["bank"]));
}

#[test]
fn a_bow_is_refused_and_a_creature_without_numbers_never_fights_back() {
    let mut scenario = preset("A first goblin");
    scenario.setup["spawns"][0]["monster"] = json!("unmeasured_creature");
    let attackers = Played::of(&scenario).each("swing", "/attacker");
    assert!(attackers[0] == 1 && !attackers.as_array().unwrap().contains(&json!(2)));
    scenario.setup["players"][0]["gear"]["weapon"] = json!("magic_shortbow");
    let played = Played::of(&scenario);
    assert_eq!(
        (played.each("refused", "/player"), played.each("swing", "")),
        (json!([1]), json!([]))
    );
}

fn ask(scenario: &Scenario, question: &Question) -> Answer {
    answer(&Inputs::new(scenario).unwrap(), question).unwrap()
}

#[test]
fn the_calculator_agrees_with_stepped_fights_with_and_without_the_later_changes() {
    for has_later_changes in [false, true] {
        let mut scenario = preset("A first goblin");
        let question = Question { monster: "guard".into(), ..Question::default() };
        Rules::set_later_changes(&mut scenario, has_later_changes).unwrap();
        let mut player = json!(question.loadouts[0]);
        player["id"] = json!(1);
        player["position"] = json!([6, 3]);
        scenario.setup["players"] = json!([player]);
        scenario.setup["spawns"][0]["monster"] = json!("guard");
        let column = ask(&scenario, &question).columns.remove(0);

        let plan = Odds::plan(
            &scenario,
            &hitsplat_lab::Question { fights: Some(20_000), ..Default::default() },
            false,
        )
        .unwrap();
        let tally = plan.run().report().unwrap().unwrap().tally().clone();
        let dies_on = |swings: f64| (swings - 1.0) * 4.0 + 2.0;
        let stepped = tally.figure(&Measure::Steps.overall()).unwrap();
        assert!(
            (stepped.value - dies_on(column.swings_to_kill.unwrap())).abs()
                < 2.0 * stepped.margin()
        );
        assert!(
            (tally.histogram(1, dies_on(3.0) as u32, 1)[0].share - column.kill.unwrap().within(3))
                .abs()
                < 0.015
        );

        let gained = |seed: u32| {
            scenario.seed = seed.to_string();
            let mut fight = Sandbox::new(&scenario).unwrap();
            fight.seek(200);
            let tenths = fight.inspect()["players"][0]["experience_tenths"].take();
            tenths.as_object().unwrap().values().filter_map(Value::as_f64).sum::<f64>() / 10.0
        };
        let a_kill =
            column.experience_an_hour.unwrap() * column.swings_to_kill.unwrap() * 2.4 / 3_600.0;
        assert!(((0..200).map(gained).sum::<f64>() / 200.0 - a_kill).abs() < 0.03);
    }
}

#[test]
fn a_hopeless_grind_gets_its_exact_mean_and_no_chart() {
    let mut scenario = preset("A first goblin");
    for (key, value) in [("hitpoints", 100_000), ("levels.defence", 5_000), ("defence.slash", 900)]
    {
        scenario.set(&format!("monsters.fire_giant.{key}"), value).unwrap();
    }
    let column = ask(&scenario, &Question::default()).columns.remove(0);
    let duel = column.attack.unwrap();
    assert!(duel.accuracy() < 0.002 && column.kill.is_none());
    let without_overkill = 100_000.0 / (duel.dps() * duel.seconds_a_swing());
    assert!((1.0..1.001).contains(&(column.swings_to_kill.unwrap() / without_overkill)));
}

#[test]
fn a_halberd_reaches_two_tiles_and_other_weapons_one() {
    let ends_at = |weapon: &str, monster: [i32; 2]| {
        let mut scenario =
            Scenario::parse(GAMES, include_str!("../../fixtures/faults/halberd-reach.json"))
                .unwrap();
        scenario.setup["map"] = json!([5, 3]);
        scenario.setup["players"][0]["gear"]["weapon"] = json!(weapon);
        scenario.setup["spawns"][0]["position"] = json!(monster);
        let played = Played::of(&scenario);
        assert_eq!(played.each("swing", "/step"), json!([1]));
        played.state["players"][0]["position"].clone()
    };
    assert_eq!(ends_at("rune_halberd", [2, 0]), json!([0, 0]));
    assert_eq!(ends_at("rune_halberd", [2, 2]), json!([0, 0]));
    assert_eq!(ends_at("rune_halberd", [3, 0]), json!([1, 0]));
    assert_eq!(ends_at("rune_spear", [2, 0]), json!([1, 0]));
}

#[test]
fn a_safe_spot_can_be_built_on_an_empty_map() {
    let mut scenario = Scenario::blank(&GAME);
    let mut put = |placement: Placement, x: f64, y: f64| {
        placement.put(&mut scenario, Point::new(x, -y)).unwrap();
    };
    put(Placement::Player(Player::default().into()), 4.0, 5.0);
    put(Placement::monster("goblin"), 6.0, 5.0);
    for y in [4.0, 5.0, 6.0] {
        put(Placement::Obstacle, 5.0, y);
    }
    GAME.editor.equip(&mut scenario, "1", 0, Some("rune_halberd")).unwrap();
    scenario.setup.insert("orders".into(), json!([{ "step": 0, "player": 1, "attack": 2 }]));
    scenario.set("monsters.goblin.hitpoints", 20).unwrap();
    let played = Played::of(&scenario);
    assert_eq!(played.winner(), Some("players"));
    assert_eq!(played.each("retaliation", "/unit"), json!([2]));
    assert!(!played.each("swing", "/attacker").as_array().unwrap().contains(&json!(2)));
}

#[test]
fn each_time_to_kill_is_what_its_name_says() {
    let scenario =
        Scenario::parse(GAMES, include_str!("../../fixtures/faults/three-kill-times.json"))
            .unwrap();
    let answer = ask(&scenario, &serde_json::from_value(scenario.calculator.clone()).unwrap());
    let column = &answer.columns[0];
    let (figure, sentence) = answer.verdict(column);
    assert_eq!(figure, "4.8 s");
    assert!(sentence.contains("counting 2.4 s for every swing as the wiki does"), "{sentence}");

    let swings = column.kill.as_ref().unwrap().chances();
    let charted: f64 = swings.map(|(swing, chance)| column.landing_time(swing) * chance).sum();
    assert!((charted - 3.0).abs() < 0.01);
    assert!((column.seconds_to_death().unwrap() - charted).abs() < 1e-4);

    let ticks = |seed: u32| {
        let mut seeded = scenario.clone();
        seeded.seed = seed.to_string();
        Played::of(&seeded).each("death", "/step")[0].as_f64().unwrap()
    };
    let played = (0..600).map(ticks).sum::<f64>() / 600.0 * 0.6;
    assert!((column.seconds_from_order().unwrap() - 3.6).abs() < 0.01);
    assert!((played - 3.6).abs() < 0.35, "{played}");
}

#[test]
fn best_in_slot_breaks_ties_by_damage_taken_and_says_what_comes_off() {
    let scenario = Scenario::blank(&GAME);
    let question = Question::default();
    let answer = ask(&scenario, &question);
    let rank = |loadout: usize, slot| {
        answer.ranking(&Inputs::new(&scenario).unwrap(), &question.loadouts[loadout], slot).unwrap()
    };
    let bodies = rank(0, Slot::Body);
    let place = |id: &str| bodies.iter().position(|it| it.item.id == id).unwrap();
    let [rune, adamant] = ["rune_platebody", "adamant_platebody"].map(place);
    assert_eq!(bodies[rune].seconds, bodies[adamant].seconds);
    assert!(rune < adamant && bodies[rune].taken < bodies[adamant].taken);
    assert!(bodies.is_sorted_by_key(|it| (it.seconds, it.taken)));

    assert_eq!(rank(0, Slot::Shield)[0].displaced, None);
    assert_eq!(rank(1, Slot::Shield)[0].displaced.as_deref(), Some("Dragon 2h sword"));
}

#[test]
fn a_long_kill_s_mean_agrees_with_its_distribution() {
    let mut scenario = Scenario::blank(&GAME);
    for has_later_changes in [false, true] {
        Rules::set_later_changes(&mut scenario, has_later_changes).unwrap();
        for max_hit in [1, 2, 7] {
            let mut duel: Duel = ask(&scenario, &Question::default()).columns[0].attack.unwrap();
            duel.swing.max_hit = max_hit;
            let charted = duel.kill_time(400, 1e-11, 20_000).mean().unwrap();
            assert!((duel.swings_to_kill(400).unwrap() / charted - 1.0).abs() < 1e-8);
        }
    }
}
