//! What the recorded cases do not cover: the calculator, the editor and bad input.

use hitsplat_core::GAMES;
use hitsplat_engine::grid::Hex;
use hitsplat_engine::spread::Basis;
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_lab::{Measure, Odds};
use hitsplat_taurion::calculator::{Column, Question, answer};
use hitsplat_taurion::catalogue::Faction;
use hitsplat_taurion::editor::{Alteration, Command, Placement, use_real_map};
use hitsplat_taurion::fit::{Fit, Loadout};
use hitsplat_taurion::present::figures::figures;
use hitsplat_taurion::tables::{FITMENTS, VEHICLES};
use hitsplat_taurion::{GAME, Taurion};
use hitsplat_tests::presets::{Played, preset};
use serde_json::{Value, json};

fn loadout(vehicle: &str, fitments: &[&str]) -> Loadout {
    Loadout { vehicle: vehicle.into(), fitments: fitments.iter().map(|&id| id.into()).collect() }
}

fn calculate(fit: &Loadout, target: &Loadout) -> Column {
    let question =
        Question { fits: vec![fit.clone()], target: target.clone(), ..Question::default() };
    answer(&Inputs::new(&preset("Beam against gun")).unwrap(), &question).unwrap().columns.remove(0)
}

#[test]
fn the_calculator_agrees_with_stepped_fights() {
    let duels = [
        (loadout("rv st", &["lf gun"]), loadout("bv st", &[]), true),
        (
            loadout("rv m", &["mf beam", "lf syphon", "lf laser", "lf hitext"]),
            loadout("bv s", &["lf dmgred"]),
            true,
        ),
        (
            loadout("rv m", &["mf gun", "mf beam"]),
            loadout("bv s", &["lf armourregen", "lf replenisher"]),
            true,
        ),
        (loadout("rv vla", &["vhf gun"; 4]), loadout("bv vla", &[]), false),
    ];
    for (fit, target, is_exact) in duels {
        let kill = calculate(&fit, &target).kill;
        assert_eq!(kill.basis == Basis::Exact, is_exact, "{fit:?}");
        let mut scenario = preset("Beam against gun");
        scenario.setup["characters"] = json!([
            { "id": 1, "owner": "red", "vehicle": fit.vehicle, "fitments": fit.fitments, "position": [0, 0] },
            { "id": 2, "owner": "blue", "vehicle": target.vehicle, "fitments": target.fitments, "position": [3, 0] },
        ]);
        scenario.setup.insert("allow_illegal_fits".into(), json!(true));
        let plan = Odds::plan(
            &scenario,
            &hitsplat_lab::Question { fights: Some(4_000), ..Default::default() },
            false,
        )
        .unwrap();
        let tally = plan.run().report().unwrap().unwrap().tally().clone();
        let stepped = tally.figure(&Measure::Steps.overall()).unwrap();
        assert!(
            (stepped.value - kill.mean().unwrap()).abs() < 2.0 * stepped.margin(),
            "{fit:?}: {stepped:?}"
        );
        let median = kill.needed_for(0.5).unwrap();
        assert!(
            (tally.histogram(1, median, 1)[0].share - kill.within(median)).abs() < 0.03,
            "{fit:?}"
        );
    }
}

#[test]
fn the_calculator_says_never_and_why() {
    let reason = |fit: &[&str], target| {
        calculate(&loadout("rv m", fit), &loadout(target, &[]))
            .verdict("target", &Question::default())
    };
    assert_eq!(reason(&["lf missile"], "bv l").0, "Never.");
    assert!(
        reason(&["lf missile"], "bv l").1.ends_with("heals faster than the best rolls hurt it")
    );
    assert!(reason(&["lf syphon"], "bv st").1.ends_with("it cannot hurt armour"));
    assert!(reason(&[], "bv st").1.ends_with("no weapon reaches"));
}

#[test]
fn a_click_behind_an_obstacle_becomes_straight_legs_round_it() {
    let mut scenario = preset("Beam against gun");
    for y in -2..=2 {
        Placement::Obstacle.put(&mut scenario, Hex::new(-2, y)).unwrap();
    }
    let moment = Sandbox::new(&scenario).unwrap().watch(1);
    moment
        .fight::<Taurion>()
        .unwrap()
        .command(&mut scenario, "1", Command::Drive(Hex::new(-7, 1)))
        .unwrap();
    let mut fight = Sandbox::new(&scenario).unwrap();
    fight.seek(1);
    assert_eq!(fight.inspect()["fighters"][0]["position"], json!([0, 0]));
    fight.seek(6);
    assert_eq!(fight.inspect()["fighters"][0]["position"], json!([-7, 1]));
}

#[test]
fn a_minimum_pushes_its_maximum_and_an_item_in_use_is_kept() {
    let mut scenario = preset("Beam against gun");
    scenario.set("fitments.lf beam.attack.damage.min", 40).unwrap();
    assert_eq!(scenario.knob("fitments.lf beam.attack.damage.max").unwrap().value, 40);

    scenario.clone_item(&FITMENTS, "lf beam", "Mk. II").unwrap();
    scenario.game.editor.swap(&mut scenario, "1", "fitments", "lf beam", "Mk. II").unwrap();
    assert_eq!(scenario.knob("fitments.Mk. II.attack.damage.min").unwrap().value, 40);
    let refusal = scenario.delete_item(&FITMENTS, "Mk. II").unwrap_err();
    assert_eq!(refusal.cause, "“Mk. II” is still in use by Raider.");
}

#[test]
fn a_designer_is_told_where_the_real_server_would_stop() {
    let scenario = preset("Syphons");
    let end = Played::of(&scenario).state["step"].as_u64().unwrap() as u32;
    let warning = Sandbox::new(&scenario).unwrap().watch(end).warnings()[0].to_string();
    assert!(warning.starts_with("The real server stops in block"), "{warning}");
}

#[test]
fn a_bad_scenario_is_refused_with_its_line_path_and_cause() {
    let check = |pointer: &str, value: Value, expected: &str| {
        let mut json = preset("Beam against gun").to_json();
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        json.pointer_mut(parent).unwrap()[key] = value;
        let problem =
            Scenario::parse(GAMES, &serde_json::to_string_pretty(&json).unwrap()).unwrap_err();
        assert!(problem.line.is_some() && problem.to_string().contains(expected), "{problem}");
    };
    check(
        "/ruleset",
        json!("tauron"),
        "ruleset: There is no ruleset “tauron”. Did you mean “taurion”?",
    );
    check("/version", json!(99), "version: This is format version 99");
    check("/blocks", json!(-1), "blocks: Found integer -1, expected a whole number");
    check("/seeed", json!("x"), "Did you mean “seed”?");
    check(
        "/characters/1/vehicle",
        json!("bv stt"),
        "characters[1].vehicle: There is no vehicle “bv stt”.",
    );
    check("/characters/1/id", json!(1), "characters[1].id: ");
    check("/characters/0/owner", json!("rad"), "Did you mean “red”?");
    check(
        "/characters/0/fitments",
        json!(["lf gun", "lf gun"]),
        "It needs 2 high slots and has 1.",
    );
    check("/characters/0/hp", json!({ "armour": 999, "shield": 0 }), "characters[0].hp");
    check(
        "/tweaks",
        json!({ "fitments.lf beam.attack.damage.min": 99 }),
        "is more than the greatest",
    );
    check("/goal", json!({ "destroy": 9 }), "goal.destroy: ");
}

/// Red's and Blue's accounts, and these keys.
fn try_fight(mut keys: Value) -> Result<Scenario, hitsplat_engine::Problem> {
    keys["ruleset"] = json!("taurion");
    keys["accounts"] = json!([{ "name": "r", "faction": "r" }, { "name": "b", "faction": "b" }]);
    Scenario::from_json(GAMES, keys)
}

/// Of Red and Blue by turns.
fn army(count: i32, fitment: &str, position: impl Fn(i32) -> [i32; 2]) -> Value {
    let vehicle = |index: i32| {
        let owner = if index % 2 == 0 { "r" } else { "b" };
        json!({ "id": index + 1, "owner": owner, "vehicle": "rv st", "fitments": [fitment], "position": position(index) })
    };
    (0..count).map(vehicle).collect()
}

/// One unarmed vehicle at (0, 0), with the id 1.
fn lone_vehicle() -> Scenario {
    let mut scenario = Scenario::blank(&GAME);
    let scout = Placement::vehicle(&scenario, Faction::Red, "rv sc".into());
    scout.put(&mut scenario, Hex::default()).unwrap();
    scenario
}

fn order(scenario: &mut Scenario, step: u32, command: Command) {
    let moment = Sandbox::new(scenario).unwrap().watch(step);
    moment.fight::<Taurion>().unwrap().command(scenario, "1", command).unwrap();
}

fn drag(scenario: &mut Scenario, piece: &str, to: [i32; 2]) {
    GAME.editor.shift(scenario, piece, Hex::from(to).centre()).unwrap();
}

fn vehicle_at(scenario: &Scenario, step: u32) -> Value {
    let mut fight = Sandbox::new(scenario).unwrap();
    fight.seek(step);
    let fighters = fight.inspect()["fighters"].as_array().unwrap().clone();
    fighters.into_iter().find(|it| it["kind"] == "character").unwrap()
}

/// Whether the vehicle drives over these tiles in turn, and ends on the last.
fn passes(scenario: &Scenario, tiles: &[[i32; 2]]) -> bool {
    let mut slow = scenario.clone();
    slow.set("characters.1.speed", 1_000).unwrap();
    let mut fight = Sandbox::new(&slow).unwrap();
    let mut track = (0..90).map(|step| {
        fight.seek(step);
        fight.inspect()["fighters"][0]["position"].clone()
    });
    tiles.iter().all(|tile| track.any(|at| at == json!(tile)))
        && track.all(|at| at == json!(tiles.last()))
}

#[test]
fn a_dragged_vehicle_keeps_its_destinations_and_timed_orders() {
    let mut clicked = lone_vehicle();
    order(&mut clicked, 0, Command::Drive(Hex::new(4, 0)));
    order(&mut clicked, 0, Command::DriveOn(Hex::new(4, 5)));
    order(&mut clicked, 30, Command::Drive(Hex::new(9, 5)));
    let mut written = lone_vehicle();
    written.setup["characters"][0]["waypoints"] = json!([[4, 0], [4, 5]]);
    let orders = json!([{ "step": 30, "character": 1, "waypoints": [[9, 5]] }]);
    written.setup.insert("orders".into(), orders);

    let tour = [[4, 0], [4, 5], [9, 5]];
    for scenario in [clicked, written] {
        let mut dragged = scenario.clone();
        for over in [[4, 0], [4, 5], [-3, 7]] {
            drag(&mut dragged, "1", over);
        }
        assert!(passes(&dragged, &tour), "{}", dragged.to_text());

        let mut typed = scenario.clone();
        GAME.editor.set(&mut typed, "characters.1.position.1", json!(-2)).unwrap();
        assert!(passes(&typed, &tour), "{}", typed.to_text());

        let mut diverted = scenario.clone();
        order(&mut diverted, 12, Command::Drive(Hex::new(1, 7)));
        assert!(passes(&diverted, &[[4, 5], [1, 7], [9, 5]]), "{}", diverted.to_text());
    }
}

#[test]
fn waypoints_stay_the_games_and_the_card_says_where_they_fail() {
    let mut scenario = lone_vehicle();
    scenario.setup["characters"][0]["waypoints"] = json!([[2, 0], [5, 1]]);
    assert_eq!(vehicle_at(&scenario, 9)["position"], json!([2, 0]));
    let plan = |scenario: &Scenario| {
        let card = Sandbox::new(scenario).unwrap().moment().card("1").unwrap();
        card.plans[1].to_string()
    };
    assert_eq!(plan(&scenario), "Stops at (2, 0): (5, 1) is not in a straight line.");

    drag(&mut scenario, "1", [0, 1]);
    Placement::Obstacle.put(&mut scenario, Hex::new(2, 0)).unwrap();
    assert_eq!(plan(&scenario), "Finds no way to (2, 0).");
    assert_eq!(vehicle_at(&scenario, 9)["position"], json!([5, 1]));
}

#[test]
fn a_stop_added_on_the_way_follows_those_still_ahead() {
    let mut scenario = lone_vehicle();
    order(&mut scenario, 0, Command::Drive(Hex::new(2, 1)));
    order(&mut scenario, 0, Command::DriveOn(Hex::new(30, 4)));
    order(&mut scenario, 2, Command::DriveOn(Hex::new(0, 9)));
    assert_eq!(scenario.setup["orders"][0]["destinations"], json!([[30, 4], [0, 9]]));
}

#[test]
fn the_real_map_can_be_switched_on_and_off_in_any_fight() {
    for preset in GAME.presets().filter(|it| it.to_text().len() < 10_000) {
        let mut scenario = preset.clone();
        use_real_map(&mut scenario, true).unwrap();
        assert_eq!(Played::of(&scenario).outcome, Played::of(&preset).outcome, "{}", preset.name);
        use_real_map(&mut scenario, false).unwrap();
    }

    // The vehicle has the obelisk's id, and stands where that will be.
    let mut scenario = lone_vehicle();
    drag(&mut scenario, "1", [-125, 810]);
    use_real_map(&mut scenario, true).unwrap();
    assert_eq!(Sandbox::new(&scenario).unwrap().moment().warnings(), []);
    order(&mut scenario, 0, Command::Drive(Hex::new(-125, 810)));
    assert_eq!(vehicle_at(&scenario, 9)["in_building"], 1_000_001);
    let copy = GAME.editor.duplicate(&mut scenario, "1").unwrap();
    scenario.remove_piece("1").unwrap();
    assert_eq!(vehicle_at(&scenario, 9)["id"].to_string(), copy);
    assert_eq!(vehicle_at(&scenario, 9)["in_building"], 1);
    use_real_map(&mut scenario, false).unwrap();
    assert_eq!(vehicle_at(&scenario, 9)["in_building"], Value::Null);
}

#[test]
fn every_hull_can_be_placed_and_is_armed_if_it_can_be() {
    let blank = Scenario::blank(&GAME);
    let unarmed = blank.item_ids(&VEHICLES).filter(|&hull| {
        let mut scenario = blank.clone();
        let placement = Placement::vehicle(&blank, Faction::Blue, hull.into());
        placement.put(&mut scenario, Hex::default()).unwrap();
        scenario.setup["characters"][0]["fitments"].is_null()
    });
    assert_eq!(unarmed.collect::<Vec<_>>(), ["bv sc", "gv lt", "gv mt", "gv sc", "rv sc"]);
}

#[test]
fn no_edit_leaves_a_vehicle_inside_a_wall() {
    let mut start = lone_vehicle();
    let turret = Placement::Building { faction: Faction::Red, kind: "r rt".into() };
    turret.put(&mut start, Hex::new(1, 0)).unwrap();
    Placement::Zone { faction: None, radius: 2 }.put(&mut start, Hex::new(-1, 0)).unwrap();
    order(&mut start, 3, Command::Enter(2));
    let is_clear =
        |scenario: &Scenario| Sandbox::new(scenario).unwrap().moment().warnings().is_empty();

    for (piece, alteration, is_moved) in [
        ("2", Alteration::Type("r cc".into()), true),
        ("2", Alteration::Type("obelisk1".into()), true),
        ("zone 0", Alteration::Side(Some(Faction::Blue)), true),
        ("2", Alteration::Side(Some(Faction::Blue)), false),
        ("1", Alteration::Side(Some(Faction::Green)), false),
    ] {
        let mut scenario = start.clone();
        alteration.clone().apply(&mut scenario, piece).unwrap();
        assert!(is_clear(&scenario), "{alteration:?}");
        assert_eq!(
            vehicle_at(&scenario, 0)["position"] != json!([0, 0]),
            is_moved,
            "{alteration:?}"
        );
    }
    for (path, x) in [("characters.1.position.0", 1), ("buildings.2.centre.0", 0)] {
        let refusal = GAME.editor.set(&mut start.clone(), path, json!(x)).unwrap_err();
        assert!(refusal.cause.starts_with("Scout 1 cannot share"), "{refusal}");
        let mut swept = start.clone();
        swept.set(path, x).unwrap();
        assert!(!is_clear(&swept));
    }
}

#[test]
fn a_first_block_of_too_many_hits_is_refused() {
    let pile =
        |count, fitment| try_fight(json!({ "characters": army(count, fitment, |_| [0, 0]) }));
    // Each bomb catches the other half of the pile.
    assert!(pile(446, "lf bomb").is_ok());
    let refusal = pile(448, "lf bomb").unwrap_err();
    assert!(refusal.cause.starts_with("The first block could land more than 100,000 hits"));
    assert!(pile(2_000, "lf gun").is_ok());
    let spread = army(2_000, "lf bomb", |index| [3 * (index % 50), 3 * (index / 50)]);
    assert!(try_fight(json!({ "characters": spread })).is_ok());
}

#[test]
fn a_fight_that_drives_into_a_crowd_is_stopped_without_a_winner() {
    let mut characters = army(500, "lf bomb", |index| [if index % 2 == 0 { 0 } else { 9 }, 0]);
    for red in characters.as_array_mut().unwrap().iter_mut().step_by(2) {
        red["waypoints"] = json!([[6, 0]]);
    }
    let scenario = try_fight(json!({
        "characters": characters,
        "tweaks": { "params.occupied_tile_factor": 1 },
        "goal": { "survive": { "side": "red", "steps": 9 } },
    }));
    let mut fight = Sandbox::new(&scenario.unwrap()).unwrap();
    let moment = fight.watch(3);
    let reason = "The fight has grown too crowded to play on.".into();
    assert_eq!(fight.outcome(), Outcome::Undecided { reason, step: 2 });
    assert!(moment.warnings()[0].to_string().contains("Block 3 could land more than 100,000 hits"));
    assert_eq!(fight.step(), [Value::Null; 0]);
}

#[test]
fn too_much_driving_or_building_is_refused() {
    let mut characters = army(101, "lf gun", |index| [0, index]);
    for (y, vehicle) in characters.as_array_mut().unwrap().iter_mut().enumerate() {
        vehicle["waypoints"] = json!([[20_000, y]]);
    }
    let tweaks = json!({ "vehicles.rv st.speed": 1_000_000, "params.step_cost": 100 });
    let refusal = try_fight(json!({ "characters": characters, "tweaks": tweaks })).unwrap_err();
    assert!(refusal.cause.contains("more than 1,000,000 tiles in one block"), "{refusal}");

    let station = |id: i32| json!({ "id": id, "type": "b ss", "centre": [id * 900, 0] });
    let stations: Value = (1..=1_000).map(station).collect();
    let refusal = try_fight(json!({ "buildings": stations })).unwrap_err();
    assert_eq!(refusal.cause, "All buildings together may cover 1,000,000 tiles at most.");
}

#[test]
fn a_capped_figure_says_so() {
    let scenario =
        Scenario::parse(GAMES, include_str!("../../fixtures/faults/saturates.json")).unwrap();
    let moment = Sandbox::new(&scenario).unwrap().watch(1);
    let mut capped = 0;
    for why in moment.lines().filter_map(|(event, _)| moment.explain(event)) {
        let says_cap = |text: &str| text.contains("2,147,483,647");
        if let Some(first) =
            why.rows.iter().find(|row| says_cap(&row.value) || says_cap(&row.label))
        {
            assert!(first.label.starts_with("Capped at 2,147,483,647"), "{why:?}");
            capped += 1;
        }
    }
    assert!(capped > 0);

    let inputs = Inputs::new(&scenario).unwrap();
    let huge = loadout("rv m", &["mf beam"]);
    let shield = figures(&Fit::of(&inputs, &huge).unwrap()).remove(5);
    assert_eq!(shield.show(), "2,147,483,647 (capped)");
    let question = Question { fits: vec![huge], ..Question::default() };
    assert!(answer(&inputs, &question).unwrap().columns[0].footing().contains("capped"));
    assert_eq!(
        calculate(&loadout("rv st", &["lf gun"]), &loadout("bv st", &[])).footing(),
        "exact"
    );
}
