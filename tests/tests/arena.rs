//! Invariants over long random games, the sandbox's own choices, and the calculator against fights.
#![cfg(not(target_family = "wasm"))]

use std::collections::BTreeMap;

use hitsplat_core::dice::{Dice, Generator, SeededDice};
use hitsplat_core::rules::arena::calculator::{Defence, Force, Siege};
use hitsplat_core::rules::arena::catalogue::Rules;
use hitsplat_core::rules::arena::ids::{Purpose, Uuid, hash};
use hitsplat_core::rules::arena::{Arena, GAME, view};
use hitsplat_core::values::Inputs;
use hitsplat_core::{Outcome, Sandbox, Scenario};
use hitsplat_tests::cases::arena::invariants::Invariants;
use hitsplat_tests::presets::{Played, preset};
use serde_json::{Value, json};

const TICKS: u32 = 300;

/// Four players close together, in a world that may be too small to respawn in.
fn random_world(dice: &mut SeededDice) -> Scenario {
    let half = dice.between(6, 20) as i64;
    let mut cells: Vec<_> =
        (-half..=half).flat_map(|x| (-half..=half).map(move |y| [x, y])).collect();
    let mut take =
        |dice: &mut SeededDice| cells.swap_remove(dice.below(cells.len() as u32) as usize);
    let (mut players, mut objects) = (Vec::new(), Vec::new());
    for (place, name) in ["a", "b", "c", "d"].into_iter().enumerate() {
        let stance = ["raid", "raid", "defend", "hold"][dice.below(4) as usize];
        players.push(
            json!({ "id": place + 1, "name": name, "resources": dice.below(30), "stance": stance }),
        );
        for kind in ["CORE", "WORKER", "WORKER", "VANGUARD", "VANGUARD", "RANGER", "RANGER"] {
            objects.push(json!({ "id": 10 + objects.len(), "owner": name, "type": kind, "position": take(dice) }));
        }
    }
    let mut several = |count| (0..count).map(|_| take(dice)).collect::<Vec<_>>();
    Scenario::from_json(json!({
        "ruleset": "arena", "regrow": true, "bounds": { "min": [-half, -half], "max": [half, half] },
        "obstacles": several(half * half / 3), "resource_points": several(2 * half),
        "beacon": { "carrier": 11 }, "players": players, "objects": objects,
    }))
    .unwrap()
}

/// Every few ticks, gives a living object any order that the page would offer.
fn meddled_with(mut scenario: Scenario, dice: &mut SeededDice) -> Scenario {
    for step in (0..TICKS).step_by(7) {
        let moment = Sandbox::new(&scenario).unwrap().watch(step);
        let (fight, units) = (moment.fight::<Arena>().unwrap(), moment.scene().units);
        for _ in 0..units.len().min(4) {
            let piece = &units[dice.below(units.len() as u32) as usize].who.id;
            let mut choices = fight.choices(piece);
            let choice = choices.swap_remove(dice.below(choices.len() as u32) as usize);
            fight.command(&mut scenario, piece, Some(choice.action)).unwrap();
        }
    }
    scenario
}

#[test]
fn the_invariants_hold_over_long_random_games() {
    let mut seen = BTreeMap::<String, u32>::new();
    for seed in 0..8 {
        let dice = &mut SeededDice::new(Generator::SplitMix, &seed.to_string());
        let scenario = meddled_with(random_world(dice), dice);
        let mut relisted = scenario.clone();
        for list in ["players", "objects", "orders", "obstacles", "resource_points"] {
            relisted.setup[list].as_array_mut().unwrap().reverse();
        }
        let mut twin = Sandbox::new(&Scenario::parse(&relisted.to_text()).unwrap()).unwrap();
        let mut fight = Sandbox::new(&scenario).unwrap();
        let mut invariants = Invariants::new(&scenario, &fight.inspect());
        for tick in 1..=TICKS {
            let (events, state) = (fight.step(), fight.inspect());
            assert_eq!(
                (&events, &state),
                (&twin.step(), &twin.inspect()),
                "seed {seed}, tick {tick}"
            );
            invariants
                .check(&state, &events)
                .unwrap_or_else(|why| panic!("seed {seed}, tick {tick}: {why}"));
            events
                .iter()
                .for_each(|it| *seen.entry(it["type"].as_str().unwrap().into()).or_default() += 1);
        }
    }
    for kind in [
        "CORE_RESPAWNED",
        "RESPAWN_DELAYED",
        "CORE_RESOURCES_CAPTURED",
        "BEACON_DROPPED_ON_DEATH",
        "CORE_MOVE_STARTED",
    ] {
        assert!(seen.contains_key(kind), "no game had a {kind}: {seen:?}");
    }
}

#[test]
fn hashes_ids_and_prices_are_the_documented_ones() {
    assert_eq!(hash(7, Purpose::SpawnCell, &[100, -3i64 as u64, 4]), 0x53c4_a172_b59a_b3d4);
    assert_eq!(
        Uuid::made(1, Purpose::ObjectId, 2).to_string(),
        "d7cc9674-ff5f-4a39-8000-000000000002"
    );
    let rules = Rules::read(&Inputs::new(&Scenario::blank(&GAME)).unwrap()).unwrap();
    let prices = [19, 20, 25, 34, 100]
        .map(|population| [5, 10, 12].map(|base| rules.price(base, population)));
    assert_eq!(prices, [[5, 10, 12], [7, 13, 16], [8, 17, 20], [11, 22, 26], [433, 865, 1038]]);
}

#[test]
fn each_preset_shows_what_it_is_named_for() {
    let played = |name| Played::of(&preset(name));
    let captures = |played: &Played| played.each("CORE_RESOURCES_CAPTURED", "/player");
    assert_eq!(captures(&played("Tied damage")), json!(["rook"]));
    let both = played("Both Cores fall");
    assert!(matches!(both.outcome, Outcome::Drawn { .. }) && captures(&both) == json!([]));
    assert_eq!(
        played("Two victims, one full winner").each("CORE_RESOURCES_CAPTURED", "/values/amount")[1],
        0
    );
    assert_eq!(
        played("Self-destruct too late").each("CORE_DESTROYED", "/reason_code"),
        json!(["ATTACK"])
    );
    assert_ne!(
        played("A Beacon carrier’s death").each("BEACON_DROPPED_ON_DEATH", "/player"),
        json!([])
    );
    assert_ne!(played("Nowhere to respawn").each("RESPAWN_DELAYED", "/player"), json!([]));
}

#[test]
fn a_bot_sees_its_own_events_and_nothing_while_it_waits() {
    let scenario = preset("Nowhere to respawn");
    let mut fight = Sandbox::new(&scenario).unwrap();
    let Outcome::Won { step, side } = Played::of(&scenario).outcome else { panic!("a Core falls") };
    let [winner, loser] =
        [&*side, "heron"].map(|name| view::shown_to(&fight.watch(step), name).unwrap());
    assert_eq!((&loser["status"], &loser["objects"]), (&json!("RESPAWNING"), &json!([])));
    let types = |state: &Value| {
        state["events"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["event_type"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(types(&loser), ["CORE_DAMAGED", "CORE_DESTROYED", "RESPAWN_DELAYED"]);
    assert!(types(&winner).contains(&json!("CORE_RESOURCES_CAPTURED")));
}

#[test]
fn a_siege_falls_in_the_fight_when_the_calculator_says() {
    let blank = Scenario::blank(&GAME);
    for defence in [Defence::Wait, Defence::Heal, Defence::Repair, Defence::Both] {
        let model = Siege { defence, stock: 23, ..Siege::default() }
            .model(&Inputs::new(&blank).unwrap())
            .unwrap();
        for (vanguards, rangers) in [(1, 0), (0, 2), (2, 1), (9, 3)] {
            let (force, mut scenario) = (Force { vanguards, rangers }, blank.clone());
            model.stage(force, &mut scenario).unwrap();
            let falls = Played::of(&scenario).each("CORE_DESTROYED", "/step");
            assert_eq!(falls, json!([model.ticks(force)]), "{defence:?} against {force:?}");
        }
        let least = model.least_within(3).unwrap();
        let fewer = Force { vanguards: least.vanguards - 1, ..least };
        assert!(model.ticks(least) <= Some(3) && model.ticks(fewer) > Some(3));
    }
}
