//! Invariants over long random games, the sandbox's own choices, and the calculator against fights.

use std::collections::{BTreeMap, BTreeSet};

use hitsplat_arena::action::Defence;
use hitsplat_arena::calculator::{Force, Model, Siege};
use hitsplat_arena::catalogue::Rules;
use hitsplat_arena::ids::{Purpose, Uuid, hash};
use hitsplat_arena::{Arena, GAME, view};
use hitsplat_cases::arena::invariants::Invariants;
use hitsplat_core::GAMES;
use hitsplat_core::files::{Opened, open};
use hitsplat_engine::dice::{Dice, Generator, SeededDice};
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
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
    let mut players = Vec::new();
    let mut objects = Vec::new();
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
    Scenario::from_json(GAMES, json!({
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
        let fight = moment.fight::<Arena>().unwrap();
        let units = moment.scene().units;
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
        let mut twin = Sandbox::new(&Scenario::parse(GAMES, &relisted.to_text()).unwrap()).unwrap();
        let mut fight = Sandbox::new(&scenario).unwrap();
        let mut invariants = Invariants::new(&scenario, &fight.inspect());
        for tick in 1..=TICKS {
            let events = fight.step();
            let state = fight.inspect();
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

fn model(siege: &Siege, scenario: &Scenario) -> Model {
    siege.model(&Inputs::new(scenario).unwrap()).unwrap()
}

fn falls(scenario: &Scenario) -> Value {
    Played::of(scenario).each("CORE_DESTROYED", "/step")
}

fn warnings(scenario: &Scenario) -> Vec<String> {
    Sandbox::new(scenario).unwrap().moment().warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn a_siege_falls_in_the_fight_when_the_calculator_says() {
    let blank = Scenario::blank(&GAME);
    for defence in [Defence::Wait, Defence::Heal, Defence::Repair, Defence::Both] {
        let siege = Siege { defence, stock: 23, ..Siege::default() };
        for (vanguards, rangers) in [(1, 0), (0, 2), (2, 1), (9, 3)] {
            let siege = Siege { vanguards, rangers, ..siege.clone() };
            let model = model(&siege, &blank);
            let ticks = model.ticks(siege.force());
            assert_eq!(falls(&model.stage(&blank).unwrap()), json!([ticks]), "{siege:?}");
        }
        let model = model(&siege, &blank);
        let least = model.least_within(3).unwrap();
        let fewer = Force { vanguards: least.vanguards - 1, ..least };
        assert!(model.ticks(least) <= Some(3) && model.ticks(fewer) > Some(3));
    }
}

#[test]
fn a_staged_siege_follows_later_tweaks_as_the_calculator_does() {
    let blank = Scenario::blank(&GAME);
    let tweaks = [
        ("types.CORE.hp", 400),
        ("types.CORE.shield", 30),
        ("types.CORE.beacon_shield", 25),
        ("types.VANGUARD.damage", 2),
        ("types.RANGER.max_range", 20),
        ("rules.heal_cost", 4),
        ("rules.repair_shield", 3),
    ];
    for beacon in [false, true] {
        let siege = Siege { vanguards: 1, beacon, ..Siege::default() };
        let staged = model(&siege, &blank).stage(&blank).unwrap();
        assert_eq!(
            staged.about,
            "A siege of a Core that heals and repairs, by 1 Vanguard and 1 Ranger."
        );
        for (path, value) in tweaks {
            let mut tweaked = staged.clone();
            tweaked.set(path, value).unwrap();
            let ticks = model(&siege, &tweaked).ticks(siege.force());
            assert_eq!(falls(&tweaked), json!([ticks]), "{path}, Beacon {beacon}");
        }
    }
}

#[test]
fn a_staged_siege_takes_the_games_figures_and_nothing_of_the_old_map() {
    let mut own = preset("A raid");
    own.set("types.CORE.hp", 9).unwrap();
    own.set("players.2.resources", 1).unwrap();
    own.set("objects.10.hp", 2).unwrap();
    let staged = model(&Siege::default(), &own).stage(&own).unwrap();
    assert_eq!(json!(staged.tweaks), json!({ "types.CORE.hp": 9 }));
}

#[test]
fn a_siege_says_which_of_its_figures_it_cannot_use() {
    let blank = Scenario::blank(&GAME);
    let siege =
        Siege { vanguards: 20, rangers: 45, hp: Some(20), shield: Some(6), ..Siege::default() };
    let (_, sentence) = model(&siege, &blank).verdict();
    let cautions = "Only 8 of the 20 Vanguards have room to strike. \
        Only 40 of the 45 Rangers have room to strike. \
        The Core starts with 5 HP, its limit, instead of 20. \
        The Core starts with 5 shield, its limit, instead of 6.";
    assert!(sentence.ends_with(cautions), "{sentence}");

    let within_limits = Siege { vanguards: 8, hp: Some(5), ..Siege::default() };
    assert!(model(&within_limits, &blank).verdict().1.ends_with("8 Vanguards and 1 Ranger."));
}

#[test]
fn a_fight_says_which_of_its_figures_a_limit_overrules() {
    let mut scenario = preset("A raid");
    assert_eq!(warnings(&scenario), [""; 0]);
    scenario.set("players.1.resources", 500).unwrap();
    scenario.set("rules.respawn_resources", 40).unwrap();
    scenario.set("types.CORE.beacon_shield", 2).unwrap();
    let expected = [
        "rook starts with 30 resources, its limit, instead of 500.",
        "A Core respawns with 10 resources, its limit, instead of 40.",
        "With the Beacon a Core’s shield cap stays 5, and does not fall to 2.",
    ];
    assert_eq!(warnings(&scenario), expected);
}

/// Three Vanguards raid a Core that has a Worker on each side.
fn ring() -> Value {
    serde_json::from_str(include_str!("../../fixtures/faults/ring.json")).unwrap()
}

fn played(json: Value) -> Played {
    Played::of(&Scenario::from_json(GAMES, json).unwrap())
}

#[test]
fn raiders_break_into_a_ring_and_through_a_wall_of_hostiles() {
    assert_eq!(played(ring()).winner(), Some("raider"));

    // The wall is far from the Core, and its owner's Workers keep the world from coming to rest.
    let mut wall = ring();
    wall["players"][1]["stance"] = json!("defend");
    wall["regrow"] = json!(true);
    wall["resource_points"] = json!([[19, 1]]);
    wall["obstacles"] = (0..=10).filter(|y| *y != 5).map(|y| json!([7, y])).collect();
    wall["tweaks"] = json!({ "types.VANGUARD.price": 1000, "rules.repair_cost": 1000 });
    let guard = json!({ "id": 30, "owner": "turtle", "type": "WORKER", "position": [7, 5] });
    wall["objects"].as_array_mut().unwrap().push(guard);
    let wait = |step| json!({ "step": step, "object": 30, "action": { "type": "WAIT" } });
    wall["orders"] = (0..100).map(wait).collect();
    let wall = played(wall);
    assert_eq!(wall.winner(), Some("raider"));
    assert!(wall.state["step"].as_u64() < Some(100));
}

#[test]
fn raiders_do_not_attack_where_that_would_open_no_way() {
    let mut walled_in = ring();
    walled_in["obstacles"] = (0..=10).map(|y| json!([7, y])).collect();
    assert!(matches!(played(walled_in).outcome, Outcome::Undecided { step: 1, .. }));
}

#[test]
fn raiders_do_not_foresee_that_a_hostile_will_leave() {
    let mut opening = ring();
    let up = json!({ "type": "MOVE", "direction": "UP" });
    opening["orders"] = json!([{ "step": 4, "object": 23, "action": up }]);
    let [ordered, unordered] = [opening, ring()].map(|json| {
        played(json).events.into_iter().take_while(|event| event["step"] != 5).collect::<Vec<_>>()
    });
    assert!(!ordered.is_empty() && ordered == unordered);
}

#[test]
fn a_long_game_forgets_its_dead_and_can_still_tell_its_log() {
    let mut fight = Sandbox::new(&preset("A raid")).unwrap();
    for step in (500..=2_000).step_by(500) {
        let moment = fight.watch(step);
        let arena = moment.fight::<Arena>().unwrap();
        let state = arena.state();
        assert!(state.roster.len() < state.objects.len() + 80, "{} at {step}", state.roster.len());
        assert!(moment.lines().count() > 0 && !arena.reports().is_empty());
    }
    let respawns = fight.moment().fight::<Arena>().unwrap().state().players.clone();
    assert!(respawns.iter().map(|player| player.respawn_count).sum::<u32>() > 60);
}

#[test]
fn the_damage_of_spawned_units_counts_for_their_side_after_they_are_forgotten() {
    let mut fight = Sandbox::new(&preset("A raid")).unwrap();
    let mut dealers = BTreeSet::new();
    for seed in 0..10 {
        fight.trial(
            &seed.to_string(),
            Some(&mut |seen| {
                if let hitsplat_engine::ruleset::Observation::Harm(harm) = seen {
                    dealers.insert(harm.unit.to_owned());
                }
            }),
        );
    }
    assert!(dealers.contains("spawned by heron"), "{dealers:?}");
    assert_eq!(fight.fate_in_trial("spawned by heron").unwrap().side, 1);
}

fn opened(json: &Value) -> Result<Scenario, String> {
    match open(&json.to_string()).map_err(|problem| problem.to_string())? {
        Opened::Scenario(scenario) => Ok(scenario),
        other => panic!("{other:?}"),
    }
}

fn message() -> Value {
    serde_json::from_str(include_str!("../../fixtures/faults/arena-envelope.json")).unwrap()
}

#[test]
fn the_message_that_a_bot_receives_opens_as_its_state_does() {
    let scenario = opened(&message()).unwrap();
    assert_eq!(scenario, opened(&message()["data"]).unwrap());
    assert_eq!(scenario.setup["objects"][2]["owner"], "bob");
    assert!(!scenario.about.contains("Left out"), "{}", scenario.about);

    let mut faulty = message();
    faulty["data"]["objects"][1]["hp"] = json!(0);
    assert!(opened(&faulty).unwrap_err().contains("data.objects[1]"));
    assert!(opened(&json!({ "type": "tick", "data": 7 })).unwrap_err().contains("only “state”"));
}

#[test]
fn an_import_names_what_it_leaves_out() {
    let mut message = message();
    let state = &mut message["data"];
    state["events"] = json!([{ "tick": 40 }, { "tick": 40 }]);
    state["population"] = json!(3);
    state["weather"] = json!("fog");
    state["objects"][0]["move_required_ticks"] = json!(6);
    state["champion_beacon"]["carrier_id"] = json!("00000000-0000-4000-8000-000000000099");
    let about = opened(&message).unwrap().about;
    for part in
        ["2 past events", "2 Units", "(weather)", "other than 4 ticks", "carrier is out of sight"]
    {
        assert!(about.contains(part), "{part}: {about}");
    }
}
