//! Today's RuneScape on the map: stories with known dice, and stepped fights against exact figures.

use hitsplat_core::GAMES;
use hitsplat_engine::grid::Point;
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_lab::{Measure, Odds};
use hitsplat_osrs::catalogue::Era;
use hitsplat_osrs::editor::{Placement, stage_fight};
use hitsplat_osrs::setup::{Player, Setup};
use hitsplat_osrs::today::{GameData, Loadout, Opponent, Target};
use hitsplat_osrs::{GAME, Osrs};
use hitsplat_tests::dice::story;
use hitsplat_tests::presets::{Played, check_splats, preset};
use serde_json::{Value, json};

/// The rolls for accuracy that always hit and always miss. A hit's damage is the next roll.
const HIT: u32 = 0;
const MISS: u32 = (1 << 31) - 1;

fn merged(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

fn maxed(more: Value) -> Value {
    let skills = ["attack", "strength", "defence", "hitpoints", "prayer", "ranged", "magic"];
    let levels: Value = skills.into_iter().map(|skill| (skill, 99)).collect();
    merged(json!({ "id": 1, "position": [0, 0], "levels": levels }), more)
}

/// The player attacks from the first tick. The monster is `apart` tiles east, and never hits back
/// unless it is given a speed.
fn duel(player: Value, monster: Value, apart: i32, more: Value) -> Value {
    let dummy = json!({ "hitpoints": 500, "speed": null, "levels.defence": 100 });
    let usual = json!({
        "ruleset": "osrs",
        "era": "today",
        "custom": [{ "name": "Foe", "from": "monsters.goblin", "changes": merged(dummy, monster) }],
        "players": [maxed(player)],
        "spawns": [{ "id": 2, "monster": "Foe", "position": [apart, 0] }],
        "orders": [{ "step": 0, "player": 1, "attack": 2 }],
    });
    merged(usual, more)
}

fn tell(scenario: Value, ticks: u32, rolls: &[u32]) -> (Vec<String>, Value) {
    let scenario = Scenario::from_json(GAMES, scenario).unwrap();
    let (events, state) = story::<Osrs>(&scenario, ticks, rolls.iter().copied());
    let line = |event: &Value| {
        let text = |key: &str| event[key].as_str().unwrap().to_owned();
        let what = match event["type"].as_str()? {
            "swing" => format!("{} attacks", event["attacker"]),
            "hit" => format!("{} takes {}", event["victim"], event["blow"]["damage"]),
            "special" => format!("special, {}% left", event["energy_left"]),
            "switched" => format!("holds {}", text("weapon")),
            "drained" => format!("drained by {}", text("drain")),
            "ate" => format!("{} heals {}", text("food"), event["healed"]),
            "refused" | "order_skipped" => text("reason"),
            "prayer_ran_out" => "out of prayer".into(),
            "burn" => "burn".into(),
            _ => return None,
        };
        Some(format!("{}: {what}", event["step"]))
    };
    (events.iter().filter_map(line).collect(), state)
}

fn archer() -> Value {
    json!({ "gear": { "weapon": "magic_shortbow", "ammo": "rune_arrow" }, "style": 1 })
}

/// An aggressive monster that attacks every four ticks, and a player who only stands there.
fn beset(player: Value, kind: &str, apart: i32, more: Value) -> Value {
    let monster = json!({
        "speed": 4, "type": kind, "aggression_cap": 999, "levels.strength": 400, "max_hit": 40,
    });
    let player = merged(json!({ "auto_retaliate": false }), player);
    duel(player, monster, apart, merged(json!({ "orders": [] }), more))
}

#[test]
fn an_archer_walks_into_range_and_the_arrow_takes_its_time() {
    let (lines, state) = tell(duel(archer(), json!({}), 9, json!({})), 5, &[HIT, 7]);
    assert_eq!(lines, ["2: 1 attacks", "5: 2 takes 7"]);
    assert_eq!(state["players"][0]["position"], json!([2, 0]));

    let longrange = merged(archer(), json!({ "style": 3 }));
    let (lines, state) = tell(duel(longrange, json!({}), 9, json!({})), 5, &[HIT, 7, MISS]);
    assert_eq!(lines, ["1: 1 attacks", "5: 2 takes 7", "5: 1 attacks"]);
    assert_eq!(state["players"][0]["experience_tenths"]["ranged"], 140);
}

#[test]
fn an_arrow_passes_over_an_obstacle_but_the_archer_must_step_round_a_wall() {
    let behind = |key: &str| duel(archer(), json!({}), 4, json!({ key: [[1, 0], [1, 1]] }));
    assert_eq!(tell(behind("obstacles"), 1, &[MISS]).0, ["1: 1 attacks"]);
    let (lines, state) = tell(behind("walls"), 3, &[MISS]);
    assert_eq!(lines, ["3: 1 attacks"]);
    assert_eq!(state["players"][0]["position"], json!([1, 2]));
}

#[test]
fn a_monster_casts_from_afar_unless_a_wall_hides_the_player() {
    let (lines, state) = tell(beset(json!({}), "magic", 5, json!({})), 5, &[HIT, 12]);
    assert_eq!(lines, ["1: 2 attacks", "5: 2 attacks", "5: 1 takes 12"]);
    assert_eq!(state["monsters"][0]["position"], json!([5, 0]));
    let wall = json!({ "walls": [[2, 0], [2, 1]] });
    assert_eq!(tell(beset(json!({}), "magic", 5, wall), 20, &[]).0, [""; 0]);
}

#[test]
fn a_bow_without_arrows_makes_no_attack() {
    let player = json!({ "gear": { "weapon": "magic_shortbow" } });
    let (lines, _) = tell(duel(player, json!({}), 3, json!({})), 9, &[]);
    assert_eq!(lines, ["1: No ammunition that this weapon fires is worn."]);
}

#[test]
fn two_drains_last_and_the_player_switches_back() {
    let player = json!({
        "gear": { "weapon": "abyssal_whip" },
        "special": { "weapon": "dragon_warhammer", "times": 2 },
    });
    let (lines, state) = tell(duel(player, json!({}), 1, json!({})), 13, &[HIT, 9, HIT, 5, MISS]);
    let expected = [
        "1: holds Dragon warhammer",
        "1: 1 attacks",
        "1: special, 50% left",
        "2: 2 takes 9",
        "2: drained by dragon_warhammer",
        "7: 1 attacks",
        "7: special, 0% left",
        "8: 2 takes 5",
        "8: drained by dragon_warhammer",
        "8: holds Abyssal whip",
        "13: 1 attacks",
    ];
    assert_eq!(lines, expected);
    assert_eq!(state["monsters"][0]["drains"], json!({ "dragon_warhammer": 2 }));
}

#[test]
fn a_plan_that_waits_for_a_hit_tries_again_after_a_miss_and_then_no_more() {
    let player = json!({ "gear": { "weapon": "dragon_dagger" }, "special": { "until_hit": true } });
    let (lines, state) =
        tell(duel(player, json!({}), 1, json!({})), 9, &[MISS, MISS, MISS, HIT, 4, MISS]);
    let expected = [
        "1: 1 attacks",
        "1: special, 75% left",
        "2: 2 takes 0",
        "2: 2 takes 0",
        "5: 1 attacks",
        "5: special, 50% left",
        "6: 2 takes 0",
        "6: 2 takes 4",
        "9: 1 attacks",
    ];
    assert_eq!(lines, expected);
    assert_eq!(state["players"][0]["supplies"]["special_energy"], 50);
}

#[test]
fn energy_returns_a_tenth_in_fifty_ticks_and_twice_as_fast_with_a_lightbearer() {
    let energy = |gear: Value, ticks| {
        let orders = json!([
            { "step": 0, "player": 1, "attack": 2, "special": true },
            { "step": 1, "player": 1, "stop": true },
        ]);
        let scenario = duel(json!({ "gear": gear }), json!({}), 1, json!({ "orders": orders }));
        tell(scenario, ticks, &[MISS]).1["players"][0]["supplies"]["special_energy"].clone()
    };
    let hammer = json!({ "weapon": "dragon_warhammer" });
    assert_eq!([50, 51, 101, 400].map(|ticks| energy(hammer.clone(), ticks)), [50, 60, 70, 100]);
    assert_eq!(energy(merged(hammer, json!({ "ring": "lightbearer" })), 51), 70);
}

#[test]
fn a_special_attack_that_cannot_be_paid_for_is_an_ordinary_one() {
    let orders = json!([
        { "step": 0, "player": 1, "attack": 2, "special": true },
        { "step": 2, "player": 1, "special": true },
    ]);
    let player = json!({ "gear": { "weapon": "zaryte_crossbow", "ammo": "runite_bolts" } });
    let (lines, _) =
        tell(duel(player, json!({}), 1, json!({ "orders": orders })), 7, &[MISS, MISS]);
    assert_eq!(lines[3..], ["7: there is not enough special energy", "7: 1 attacks"]);
}

#[test]
fn burning_claws_burn_a_point_every_four_ticks() {
    let orders = json!([
        { "step": 0, "player": 1, "attack": 2, "special": true },
        { "step": 1, "player": 1, "stop": true },
    ]);
    let player = json!({ "gear": { "weapon": "burning_claws" } });
    let scenario = duel(player, json!({}), 1, json!({ "orders": orders }));
    let (lines, _) = tell(scenario, 60, &[HIT, 0, MISS, MISS, HIT]);
    let burns: Vec<_> = lines.into_iter().filter(|line| line.ends_with("burn")).collect();
    assert_eq!(burns, (6..=42).step_by(4).map(|tick| format!("{tick}: burn")).collect::<Vec<_>>());
}

#[test]
fn a_prayer_protects_for_as_long_as_the_calculator_says() {
    let player =
        json!({ "levels": { "hitpoints": 99, "prayer": 1 }, "prayers": ["protect_from_melee"] });
    let scenario = beset(player, "crush", 1, json!({}));
    let (loadout, _) = calculator_s_sides(&Scenario::from_json(GAMES, scenario.clone()).unwrap());
    assert_eq!(loadout.prayer_ticks(), Some(5));
    let (lines, _) = tell(scenario, 6, &[HIT, 20, HIT, 20]);
    assert_eq!(
        lines,
        ["1: 2 attacks", "2: 1 takes 0", "5: 2 attacks", "5: out of prayer", "6: 1 takes 20"]
    );

    let wrong = beset(json!({ "prayers": ["protect_from_magic"] }), "crush", 1, json!({}));
    assert_eq!(tell(wrong, 2, &[HIT, 20]).0, ["1: 2 attacks", "2: 1 takes 20"]);
}

#[test]
fn eating_heals_and_delays_the_next_attack() {
    let food = json!([{ "item": "shark", "count": 2, "eat_below": 90 }]);
    let player = json!({ "hitpoints": 65, "food": food });
    let (lines, state) = tell(duel(player, json!({}), 1, json!({})), 10, &[MISS, MISS]);
    let expected =
        ["1: Shark heals 20", "3: 1 attacks", "4: 2 takes 0", "4: Shark heals 14", "10: 1 attacks"];
    assert_eq!(lines, expected);
    assert_eq!(state["players"][0]["supplies"]["food"], json!({ "shark": 0 }));
}

#[test]
fn a_combo_food_follows_at_once_and_no_other_does() {
    let eaten = |second: &str| {
        let food = json!([{ "item": "shark", "count": 1 }, { "item": second, "count": 1 }]);
        let orders = json!([{ "step": 0, "player": 1, "eat": ["shark", second] }]);
        let player = json!({ "hitpoints": 10, "food": food });
        tell(duel(player, json!({}), 1, json!({ "orders": orders })), 1, &[]).0
    };
    assert_eq!(eaten("cooked_karambwan"), ["1: Shark heals 20", "1: Cooked karambwan heals 18"]);
    assert_eq!(eaten("lobster"), ["1: Shark heals 20", "1: it is too soon to eat again"]);
}

#[test]
fn a_hit_that_kills_cannot_be_eaten_through() {
    let player =
        json!({ "hitpoints": 30, "food": [{ "item": "shark", "count": 5, "eat_below": 30 }] });
    let (lines, state) = tell(beset(player, "crush", 1, json!({})), 3, &[HIT, 30]);
    assert_eq!(lines, ["1: 2 attacks", "2: 1 takes 30"]);
    assert_eq!(state["players"][0]["hitpoints"], 0);
}

fn calculator_s_sides(scenario: &Scenario) -> (Loadout, Opponent) {
    let inputs = Inputs::new(scenario).unwrap();
    let (data, setup) = (GameData::of(&inputs).unwrap(), inputs.setup::<Setup>().unwrap());
    let opponent = Opponent::read(&data, &setup.spawns[0].target()).unwrap();
    (Loadout::read(&data, &setup.players[0]).unwrap(), opponent)
}

fn empty_map() -> Scenario {
    Era::Today.convert(&Scenario::blank(&GAME)).unwrap()
}

#[test]
fn exact_figures_agree_with_stepped_fights_in_each_style() {
    let crossbow = json!({ "weapon": "rune_crossbow", "ammo": "ruby_bolts_e" });
    let staff = json!({ "weapon": "staff_of_air" });
    // Each with the ticks that its attack takes to land from four tiles away, or from beside it.
    let loadouts = [
        (json!({ "gear": { "weapon": "scythe_of_vitur" }, "style": 2 }), 1),
        (json!({ "gear": crossbow, "style": 2 }), 3),
        (json!({ "gear": staff, "style": 5, "spell": "water_wave" }), 3),
    ];
    for (player, flight) in loadouts {
        let player: Player = serde_json::from_value(maxed(player)).unwrap();
        let mut scenario = empty_map();
        let target = Target { monster: "blue_dragon".into(), ..Target::default() };
        stage_fight(&mut scenario, &player, &target).unwrap();
        // It stays where it is, so every attack is in flight for as long.
        scenario.set("monsters.blue_dragon.speed", Value::Null).unwrap();
        let (loadout, opponent) = calculator_s_sides(&scenario);
        let attacks = loadout.kill(&opponent).unwrap().mean_attacks().unwrap();
        let exact = 1.0 + (attacks - 1.0) * f64::from(loadout.speed()) + f64::from(flight);

        let question = hitsplat_lab::Question { fights: Some(2_000), ..Default::default() };
        let report =
            Odds::plan(&scenario, &question, false).unwrap().run().report().unwrap().unwrap();
        let stepped = report.tally().figure(&Measure::Steps.overall()).unwrap();
        assert!(stepped.margin() < 0.02 * exact, "{stepped:?}");
        assert!((stepped.value - exact).abs() < 2.0 * stepped.margin(), "{stepped:?} for {exact}");
    }
}

#[test]
fn each_of_today_s_presets_shows_its_point() {
    let count = |played: &Played, kind| played.each(kind, "").as_array().unwrap().len();
    let [safe, task, drain] =
        ["A ranged safe spot", "A slayer task, with food", "A defence drain, then the kill"]
            .map(|name| Played::of(&preset(name)));
    assert_eq!([&safe, &task, &drain].map(Played::winner), [Some("players"); 3]);
    assert_eq!(safe.state["players"][0]["hitpoints"], 65);
    assert_ne!(safe.state["players"][0]["position"], json!([2, 7]));
    assert!(count(&task, "prayer_ran_out") == 1 && count(&task, "ate") > 0);
    assert_eq!((count(&drain, "special"), count(&drain, "drained")), (2, 2));
}

#[test]
fn the_parts_of_every_kind_of_splat_add_up() {
    let plans = [
        json!({ "gear": { "weapon": "dragon_claws" } }),
        json!({ "gear": { "weapon": "burning_claws" } }),
        json!({ "gear": { "weapon": "dark_bow", "ammo": "dragon_arrow" } }),
        json!({ "gear": { "weapon": "zaryte_crossbow", "ammo": "ruby_bolts_e" } }),
        json!({ "gear": { "weapon": "twinflame_staff", "shield": "elysian_spirit_shield" }, "style": 5, "spell": "fire_wave" }),
    ];
    for plan in plans {
        let supplies =
            json!({ "special": {}, "food": [{ "item": "shark", "count": 9, "eat_below": 90 }] });
        let monster =
            json!({ "speed": 4, "levels.attack": 300, "levels.strength": 150, "hitpoints": 150 });
        let scenario = duel(merged(plan, supplies), monster, 1, json!({ "seed": "splats" }));
        let mut fight = Sandbox::new(&Scenario::from_json(GAMES, scenario).unwrap()).unwrap();
        let splats: usize = (0..40)
            .map(|_| {
                fight.step();
                check_splats(&fight.moment())
            })
            .sum();
        assert!(splats > 3);
    }
}

#[test]
fn what_is_not_modelled_is_said() {
    let mut scenario = empty_map();
    let player: Player = serde_json::from_value(maxed(json!({}))).unwrap();
    let target = Target { monster: "vorkath_post_quest".into(), ..Target::default() };
    stage_fight(&mut scenario, &player, &target).unwrap();
    let warnings = Sandbox::new(&scenario).unwrap().moment().warnings();
    let said = "Vorkath: its other attacks are left out (magic, ranged and dragonfire)";
    assert!(warnings[0].to_string().contains(said), "{}", warnings[0]);
    assert!(Sandbox::new(&preset("A ranged safe spot")).unwrap().moment().warnings().is_empty());
}

#[test]
fn a_bow_that_the_lab_tries_is_given_something_to_fire() {
    let mut scenario = empty_map();
    Placement::Player(Player::default().into()).put(&mut scenario, Point::new(1.0, -1.0)).unwrap();
    for weapon in ["rune_crossbow", "magic_shortbow", "toxic_blowpipe"] {
        GAME.editor.equip(&mut scenario, "1", 0, Some(weapon)).unwrap();
        let inputs = Inputs::new(&scenario).unwrap();
        let player = &inputs.setup::<Setup>().unwrap().players[0];
        let loadout = Loadout::read(&GameData::of(&inputs).unwrap(), player).unwrap();
        assert!(loadout.ammunition().or(loadout.loaded_dart()).is_some(), "{weapon}");
    }
    assert_eq!(Sandbox::new(&scenario).unwrap().inspect()["players"][0]["name"], "Player");
}

#[test]
fn a_map_goes_from_one_era_to_the_other_and_2017_refuses_what_it_lacks() {
    let mut old = preset("An aggressive pack");
    old.set("weapons.rune_scimitar.strength", 50).unwrap();
    old.set("rules.modern_figures", true).unwrap();
    let today = Era::Today.convert(&old).unwrap();
    assert!(today.tweaks.keys().eq(["weapons.rune_scimitar.strength"]));
    let back = Era::Classic.convert(&today).unwrap();
    assert!(back.read_setup::<Setup>().unwrap() == old.read_setup().unwrap());

    for (key, value) in [
        ("food", json!([{ "item": "shark", "count": 1 }])),
        ("special", json!({})),
        ("spell", json!("fire_bolt")),
    ] {
        let mut json = old.to_json();
        json["players"][0][key] = value;
        let refusal = Scenario::from_json(GAMES, json).unwrap_err().to_string();
        assert!(refusal.contains(key) && refusal.contains("It needs “era”: “today”"), "{refusal}");
    }
}
