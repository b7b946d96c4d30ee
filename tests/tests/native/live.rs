//! Orders given while a fight is played. `ROUNDS=50 cargo test live` searches further.

use hitsplat_core::{GAMES, live};
use hitsplat_engine::dice::{Dice, Generator, SeededDice};
use hitsplat_engine::link::MAX_LENGTH;
use hitsplat_engine::live::LiveSandbox;
use hitsplat_engine::problem::ProblemKind;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_tests::orders::any_order;
use hitsplat_tests::presets::{Played, preset, small_presets};
use serde_json::{Value, json};

fn started(json: Value) -> LiveSandbox {
    live(Scenario::from_json(GAMES, json).unwrap()).unwrap()
}

/// Takes the orders out of a scenario.
fn take_orders(scenario: &mut Scenario) -> Vec<Value> {
    scenario.setup.remove("orders").map_or(Vec::new(), |list| serde_json::from_value(list).unwrap())
}

/// The fight must be what a reader of its saved scenario gets, now and at another step.
fn check_replay(fight: &mut LiveSandbox, other_step: u32) {
    let text = fight.scenario().to_text();
    let mut replay = Sandbox::new(&Scenario::parse(GAMES, &text).unwrap()).unwrap();
    let now = fight.now();
    for step in [now, other_step, now] {
        fight.seek(step);
        replay.seek(step);
        assert_eq!(fight.inspect(), replay.inspect(), "{text}");
    }
    assert_eq!(fight.step(), replay.step(), "{text}");
    assert_eq!(fight.moment().orders(), replay.moment().orders(), "{text}");
}

/// Orders, steps and seeks by the throw of a die. Returns how many orders were taken and refused.
fn play_at_random(scenario: Scenario, dice: &mut impl Dice) -> [u32; 2] {
    let game = scenario.game.id;
    let mut fight = live(scenario).unwrap();
    let mut counts = [0; 2];
    for _ in 0..60 {
        match dice.below(12) {
            0 => fight.seek(dice.below(fight.now() + 1)),
            1 => fight.seek(fight.now() + dice.below(40)),
            2 => {
                let other_step = dice.below(fight.now() + 20);
                check_replay(&mut fight, other_step);
            }
            3..6 => _ = fight.step(),
            _ => {
                let before = (fight.scenario(), fight.inspect());
                let order = any_order(game, &mut fight, dice);
                let is_refused = fight.order(order).is_err();
                assert!(!is_refused || before == (fight.scenario(), fight.inspect()));
                counts[usize::from(is_refused)] += 1;
            }
        }
    }
    check_replay(&mut fight, 0);
    counts
}

#[test]
fn any_orders_at_any_steps_replay_exactly() {
    let rounds = std::env::var("ROUNDS").map_or(2, |rounds| rounds.parse().unwrap());
    for game in GAMES {
        let [mut taken, mut refused] = [0; 2];
        for mut scenario in small_presets().filter(|preset| preset.game == *game) {
            for round in 0..rounds {
                let seed = format!("{} {round}", scenario.name);
                let dice = &mut SeededDice::new(Generator::SplitMix, &seed);
                let counts = play_at_random(scenario.clone(), dice);
                taken += counts[0];
                refused += counts[1];
                take_orders(&mut scenario);
            }
        }
        assert!(taken > 50 && refused > 5, "{game:?} took {taken} and refused {refused}");
    }
}

#[test]
fn a_presets_orders_given_live_make_the_same_fight() {
    for mut scenario in small_presets() {
        let expected = Played::of(&scenario);
        let orders = take_orders(&mut scenario);
        let mut fight = live(scenario).unwrap();
        let mut events = Vec::new();
        loop {
            let now = fight.now();
            for order in orders.iter().filter(|order| order["step"] == now) {
                fight.order(order.clone()).unwrap();
            }
            if expected.state["step"] == now {
                break;
            }
            events.extend(fight.step());
        }
        assert_eq!(events, expected.events, "{}", fight.scenario().name);
        assert_eq!(fight.inspect(), expected.state, "{}", fight.scenario().name);
    }
}

#[test]
fn an_order_takes_up_a_fight_that_had_come_to_a_standstill() {
    let mut fight = started(json!({
        "ruleset": "arena",
        "players": [{ "id": 1, "name": "rook" }, { "id": 2, "name": "heron" }],
        "objects": [
            { "id": 10, "owner": "rook", "type": "CORE", "position": [0, 0] },
            { "id": 20, "owner": "heron", "type": "CORE", "position": [9, 0] },
        ],
    }));
    fight.seek(40);
    assert!(matches!(fight.outcome(), Outcome::Undecided { step: 0, .. }) && !fight.is_over());
    fight.order(json!({ "object": 10, "action": { "type": "HEAL" } })).unwrap();
    assert_eq!(fight.outcome(), Outcome::Running);
    fight.seek(20);
    assert_eq!(fight.outcome(), Outcome::Running);
    fight.seek(300);
    assert!(matches!(fight.outcome(), Outcome::Undecided { step: 41, .. }) && fight.is_over());
}

#[test]
fn a_refusal_names_the_key_and_the_cause() {
    let mut fight = live(preset("A raid")).unwrap();
    fight.seek(3);
    let wait = json!({ "type": "WAIT" });
    fight.order(json!({ "object": 12, "action": wait })).unwrap();
    for (order, refusal) in [
        (json!([12]), "An order is an object, in braces."),
        (json!({ "step": 4 }), "step: An order is for the present step, which is 3."),
        (json!({ "objet": 12 }), "objet: There is no key “objet”. Did you mean “object”?"),
        (json!({ "object": 1, "action": wait }), "object: There is no object with the id 1."),
        (json!({ "object": 12, "action": wait }), "Object 12 already has an order at step 3."),
        (
            json!({ "object": 13, "action": { "type": "HARVEST" } }),
            "action: rook’s Vanguard 2 has no such action.",
        ),
    ] {
        assert_eq!(fight.order(order).unwrap_err().to_string(), refusal);
    }
}

#[test]
fn a_unit_that_the_fight_has_made_obeys_by_the_id_in_its_view() {
    let mut fight = live(preset("A raid")).unwrap();
    let is_spawn = |event: &Value| event["type"] == "CORE_SPAWN_SUCCEEDED";
    let spawn = std::iter::repeat_with(|| fight.step()).flatten().find(is_spawn).unwrap();
    let id = &spawn["target_id"];
    let sees_it = |fight: &mut LiveSandbox| {
        fight.view("heron").unwrap()["objects"].as_array().unwrap().iter().any(|it| it["id"] == *id)
    };
    assert!(sees_it(&mut fight));
    fight.order(json!({ "object": id, "action": { "type": "SELF_DESTRUCT" } })).unwrap();
    fight.step();
    assert!(!sees_it(&mut fight));
    check_replay(&mut fight, 1);
}

#[test]
fn a_view_is_the_same_however_its_step_was_reached_and_hides_the_others_affairs() {
    let [mut stepped, mut sought] = [(); 2].map(|()| live(preset("A raid")).unwrap());
    (0..12).for_each(|_| stepped.advance());
    sought.seek(12);
    let view = stepped.view("rook").unwrap();
    assert_eq!(view, sought.view("rook").unwrap());
    assert!(!view["events"].as_array().unwrap().is_empty());

    let mut poorer = preset("A raid");
    poorer.set("players.2.resources", 1).unwrap();
    poorer.seed = "another".into();
    let mut other = live(poorer).unwrap();
    other.order(json!({ "object": 23, "action": { "type": "SELF_DESTRUCT" } })).unwrap();
    stepped.seek(0);
    assert_eq!(other.view("rook"), stepped.view("rook"));
    assert!(other.view("rok").unwrap_err().cause.ends_with("Did you mean “rook”?"));
}

#[test]
fn a_change_of_kit_carries_into_later_orders() {
    let mut fight = started(json!({
        "ruleset": "osrs",
        "players": [{ "id": 1, "position": [1, 1], "gear": { "weapon": "rune_scimitar" } }],
        "orders": [{ "step": 5, "player": 1, "run": true }],
    }));
    fight.order(json!({ "player": 1, "equip": { "weapon": "bronze_scimitar" } })).unwrap();
    fight.seek(9);
    assert!(fight.inspect().to_string().contains("bronze_scimitar"));
    check_replay(&mut fight, 3);
}

#[test]
fn in_your_game_an_order_picks_the_target_until_that_falls() {
    let fighter = |id, side| json!({ "id": id, "side": side, "unit": "imp" });
    let mut fight = started(json!({
        "ruleset": "rulebook",
        "rulebook": ["on attack:", "  deal me.blow"],
        "tables": { "units": { "imp": { "hp": 2, "blow": 0 } } },
        "fighters": [
            { "id": 1, "side": "red", "unit": "imp", "with": { "blow": 1 } },
            fighter(2, "blue"), fighter(3, "blue"), fighter(4, "blue"),
        ],
    }));
    let mut health_after = |order: Option<Value>| {
        order.into_iter().for_each(|attack| {
            fight.order(json!({ "fighter": 1, "attack": attack })).unwrap();
        });
        fight.step();
        [1, 2, 3].map(|place| fight.inspect()["fighters"][place]["hp"].as_u64().unwrap())
    };
    assert_eq!(health_after(Some(json!(4))), [2, 2, 1]);
    assert_eq!(health_after(Some(Value::Null)), [1, 2, 1]);
    assert_eq!(health_after(Some(json!(3))), [1, 1, 1]);
    assert_eq!(health_after(None), [1, 0, 1]);
    assert_eq!(health_after(None), [0, 0, 1]);

    let mut scenario = fight.scenario();
    assert_eq!(hitsplat_core::exact_odds(&scenario).err().unwrap().path, "orders");
    scenario.game.editor.remove(&mut scenario, "3").unwrap();
    assert_eq!(scenario.setup["orders"].as_array().unwrap().len(), 2);
    scenario.check().unwrap();
}

#[test]
fn a_long_fight_has_a_link() {
    let dice = &mut SeededDice::new(Generator::SplitMix, "long");
    let mut fight = live(preset("A raid")).unwrap();
    while fight.now() < 400 {
        for _ in 0..12 {
            let order = any_order("arena", &mut fight, dice);
            _ = fight.order(order);
        }
        fight.advance();
    }
    let link = fight.link();
    assert!(link.len() > MAX_LENGTH);
    let mut replay = Sandbox::new(&Scenario::open(GAMES, &link).unwrap()).unwrap();
    replay.seek(400);
    assert_eq!(replay.inspect(), fight.inspect());
}

#[test]
fn an_order_is_refused_if_its_scenario_could_not_be_read_again() {
    let mut fight =
        started(json!({ "ruleset": "osrs", "players": [{ "id": 1, "position": [1, 1] }] }));
    let order = json!({ "player": 1, "open": "x".repeat(5_400_000) });
    fight.order(order.clone()).unwrap();
    fight.order(order.clone()).unwrap();
    assert_eq!(fight.order(order).unwrap_err().kind, ProblemKind::Limit);
}
