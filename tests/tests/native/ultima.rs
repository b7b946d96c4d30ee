//! What no recorded case covers, played with loaded dice, and the calculator against fights.

use hitsplat_core::GAMES;
use hitsplat_engine::dice::Dice;
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Outcome, Scenario};
use hitsplat_lab::{Measure, Odds};
use hitsplat_tests::dice::story_with;
use hitsplat_tests::presets::{Played, preset};
use hitsplat_ultima::calculator::{Question, answer};
use hitsplat_ultima::combat::{Skill, Zone};
use hitsplat_ultima::present::wording::{capped_chance, parry_chance};
use hitsplat_ultima::{GAME, Ultima};
use serde_json::{Value, json};

/// Every roll falls at this share of its range. At 0 all swings hit and all chances come up.
struct Loaded(f64);

impl Dice for Loaded {
    fn below(&mut self, n: u32) -> u32 {
        (f64::from(n) * self.0) as u32
    }
}

fn merged(mut json: Value, changes: Value) -> Value {
    json.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    json
}

/// Its sword rolls 20, and its bonuses change nothing.
fn player(id: u32, x: i32, changes: Value) -> Value {
    let skills = json!({ "tactics": 50, "swordsmanship": 100, "stealth": 80 });
    let plain = json!({
        "id": id, "position": [x, 5], "team": format!("team {id}"), "conduct": "manual", "skills": skills,
        "strength": 0, "hits": 100, "intelligence": 100, "gear": { "weapon": "Blade" },
    });
    merged(plain, changes)
}

fn spawn(id: u32, x: i32, creature: &str) -> Value {
    json!({ "id": id, "position": [x, 5], "creature": creature })
}

fn order(step: u32, who: u32, action: Value) -> Value {
    json!({ "step": step, "who": who, "do": action })
}

fn play(setup: Value, tweaks: Value, ticks: u32, dice: f64) -> Played {
    let blade = json!({ "damage.min": 20, "damage.max": 20, "speed": 30 });
    let still = json!({ "settings.skill_gain": false, "settings.item_wear_enabled": false, "settings.regeneration": false });
    let common = json!({
        "ruleset": "ultima", "map": [60, 11], "tweaks": merged(still, tweaks),
        "custom": [{ "name": "Blade", "from": "weapons.longsword", "changes": blade }],
    });
    let scenario = Scenario::from_json(GAMES, merged(common, setup)).unwrap();
    let (events, state) = story_with::<Ultima>(&scenario, ticks, &mut Loaded(dice));
    Played { events, state, outcome: Outcome::Running }
}

/// Player 1 arms the move and attacks 2, who stands there in a plate chest.
fn special(name: &str, ticks: u32, later: &[Value], tweaks: Value) -> Played {
    let orders =
        [&[order(0, 1, json!({ "arm": 1 })), order(0, 1, json!({ "attack": 2 }))], later].concat();
    let armoured = json!({ "gear": { "weapon": "Blade", "neck": "leather_gorget" } });
    let players = [player(1, 5, json!({})), player(2, 6, armoured), player(3, 4, json!({}))];
    let switches = json!({ "settings.special_moves": true, "weapons.Blade.first_move": name });
    play(json!({ "players": players, "orders": orders }), merged(switches, tweaks), ticks, 0.0)
}

fn plain(name: &str, ticks: u32) -> Played {
    special(name, ticks, &[], json!({}))
}

#[test]
fn moves_scale_the_blow_between_halving_and_armour() {
    // Halved to 10, of which the gorget absorbs 6. The next swing is an ordinary one.
    for (name, damage, mana) in
        [("crushing_blow", 9, 25), ("armor_ignore", 9, 30), ("shadow_strike", 6, 20)]
    {
        let played = plain(name, 1);
        assert_eq!(
            [played.each("hit", "/damage"), played.each("special", "/mana")],
            [json!([damage]), json!([mana])]
        );
    }
    assert_eq!(plain("crushing_blow", 30).each("hit", "/damage"), json!([9, 4]));
    assert_eq!(plain("double_strike", 1).each("hit", "/damage"), json!([3, 3]));
    let shadow = plain("shadow_strike", 30);
    assert_eq!(
        (shadow.each("hit", "/step"), &shadow.state["mobiles"][0]["hidden"]),
        (json!([1]), &json!(true))
    );
}

#[test]
fn bleeding_and_concussion_are_not_reduced() {
    let bled = special("bleed_attack", 120, &[order(1, 1, json!("peace"))], json!({}));
    assert_eq!(bled.each("wound", "/step"), json!([21, 41, 61, 81, 101]));
    assert_eq!(bled.each("wound", "/damage"), json!([5, 4, 3, 2, 1]));
    assert_eq!(plain("concussion_blow", 1).each("wound", "/damage"), json!([10]));
    let no_mana = special("concussion_blow", 1, &[], json!({ "players.2.intelligence": 0 }));
    assert_eq!(no_mana.each("wound", "/damage"), json!([30]));
}

#[test]
fn disarming_and_paralysis_hold_for_their_time() {
    let answer = [order(1, 1, json!("peace")), order(1, 2, json!({ "attack": 1 }))];
    assert_eq!(
        special("disarm", 60, &answer, json!({})).each("hit", "/rolls/base"),
        json!([20, 1, 1, 20])
    );
    assert_eq!(
        special("paralyzing_blow", 40, &answer, json!({})).each("hit", "/step"),
        json!([1, 31])
    );
    let broken =
        [answer[1].clone(), order(9, 1, json!("peace")), order(9, 1, json!({ "attack": 2 }))];
    assert_eq!(
        special("paralyzing_blow", 20, &broken, json!({})).each("hit", "/step"),
        json!([1, 10, 11])
    );
}

#[test]
fn a_mortal_strike_stops_healing() {
    let hits_at_111 = |armed_at: u32| {
        let orders = [
            order(0, 1, json!("peace")),
            order(armed_at, 1, json!({ "attack": 2 })),
            order(armed_at + 1, 1, json!("peace")),
        ];
        special("mortal_strike", 111, &orders, json!({ "settings.regeneration": true })).state["mobiles"][1]["hits"].take()
    };
    assert_eq!([hits_at_111(40), hits_at_111(60)], [97, 96]);
}

#[test]
fn a_whirlwind_catches_bystanders_and_a_moving_shot_needs_no_rest() {
    assert_eq!(plain("whirlwind_attack", 1).each("hit", "/victim"), json!([2, 3]));
    let bow = json!({ "weapons.Blade.kind": "bow", "players.1.skills.archery": 100, "players.2.skills.archery": 100 });
    let jump = [order(0, 1, json!({ "jump": [1, 5, 0] }))];
    let shot = special("moving_shot", 1, &jump, bow.clone());
    assert_eq!(shot.each("hit", "/attempt/chance"), json!([0.375]));
    assert_eq!(special("crushing_blow", 12, &jump, bow).each("hit", "/step"), json!([11]));
}

#[test]
fn a_move_needs_skill_and_mana_and_costs_double_soon_after_another() {
    let refusal =
        |name, tweaks| special(name, 1, &[], tweaks).each("refused", "/reason")[0].to_string();
    assert!(refusal("disarm", json!({ "players.1.skills.swordsmanship": 69.9 })).contains("70"));
    assert!(refusal("disarm", json!({ "players.1.intelligence": 19 })).contains("mana"));
    assert!(refusal("dismount", json!({})).contains("mounts"));
    assert!(refusal("infectious_strike", json!({})).contains("poison"));
    let again = special("armor_ignore", 30, &[order(5, 1, json!({ "arm": 1 }))], json!({}));
    assert_eq!(
        [again.each("special", "/mana"), again.each("mana_low", "/step")],
        [json!([30, 60]), json!([26])]
    );
}

#[test]
fn a_monster_hunts_what_it_sees_and_gives_up_on_what_hides() {
    let setup = |walls: Value| {
        json!({
            "players": [player(1, 5, json!({}))], "spawns": [spawn(2, 9, "orc")], "walls": walls,
            "orders": [order(30, 1, json!("hide"))],
        })
    };
    let hunt = play(setup(json!([])), json!({}), 60, 0.0);
    // It looks on tick 1, steps on ticks 6, 11 and 16, and gives the order on the next think.
    assert_eq!(
        [hunt.each("hit", "/step"), hunt.each("gave_up", "/step")],
        [json!([21]), json!([31])]
    );
    assert!(play(setup(json!([[7, 5, 0, 20]])), json!({}), 60, 0.0).events.is_empty());
}

#[test]
fn a_creature_gives_up_after_forty_thinks_without_a_way() {
    let moat: Vec<_> = (0..11).map(|y| [7, y, 0, 2]).collect();
    let setup = json!({ "players": [player(1, 5, json!({}))], "spawns": [spawn(2, 9, "orc")], "walls": moat });
    assert_eq!(play(setup, json!({}), 900, 0.0).each("gave_up", "/step"), json!([206]));
}

#[test]
fn an_archer_walks_to_one_inside_its_range() {
    let setup =
        json!({ "players": [player(1, 5, json!({}))], "spawns": [spawn(2, 19, "ratman_archer")] });
    let played = play(setup, json!({}), 40, 0.0);
    assert_eq!(played.each("shot", "/from"), json!([[14, 5]]));
}

#[test]
fn the_hurt_flee_one_think_in_ten_and_the_scared_at_once() {
    let against = |creature, tweaks, dice| {
        let orders = [order(0, 1, json!({ "attack": 2 }))];
        play(
            json!({ "players": [player(1, 5, json!({}))], "spawns": [spawn(2, 6, creature)], "orders": orders }),
            tweaks,
            70,
            dice,
        )
    };
    let timid = json!({ "creatures.grey_wolf.flee_at": 90 });
    let fled = against("grey_wolf", timid.clone(), 0.09);
    assert_eq!(
        (fled.each("fled", "/step"), &fled.state["mobiles"][1]["position"]),
        (json!([6]), &json!([18, 5]))
    );
    assert_eq!(against("grey_wolf", timid, 0.1).each("fled", "/step"), json!([]));
    let hind = against("hind", json!({}), 0.0);
    assert_eq!(
        [hind.each("fled", "/step"), hind.each("health_low", "/who")],
        [json!([1]), json!([2])]
    );
    assert_eq!(hind.state["mobiles"][1]["position"], json!([17, 5]));
}

#[test]
fn a_guard_kills_a_criminal_and_nobody_else() {
    let mut scenario = preset("A crime in front of a guard");
    let played = Played::of(&scenario);
    assert_eq!(
        [played.each("crime", "/step"), played.each("death", "/killer")],
        [json!([11]), json!([3])]
    );
    scenario.remove_order(0);
    assert_eq!(Played::of(&scenario).each("hit", "/step"), json!([]));
}

#[test]
fn a_ghost_reports_a_murder_and_the_fifth_makes_a_murderer() {
    let players = [player(1, 5, json!({ "kills": 4 })), player(2, 6, json!({ "hits": 5 }))];
    let played = play(
        json!({ "players": players, "orders": [order(0, 1, json!({ "attack": 2 }))] }),
        json!({}),
        50,
        0.0,
    );
    assert_eq!(played.each("murder_reported", "/step"), json!([41]));
    assert_eq!(played.state["mobiles"][0]["notoriety"], "murderer");
}

#[test]
fn blood_lies_for_its_seconds_and_the_top_damager_loots() {
    let fight = |creature, ticks| {
        let orders = [
            order(0, 1, json!({ "attack": 2 })),
            order(1, 1, json!("peace")),
            order(60, 3, json!({ "attack": 2 })),
        ];
        let players = [player(1, 5, json!({})), player(3, 7, json!({}))];
        let frail = json!({ "settings.thinking": false, "creatures.orc.strength.min": 30, "creatures.orc.strength.max": 30 });
        play(
            json!({ "players": players, "spawns": [spawn(2, 6, creature)], "orders": orders }),
            frail,
            ticks,
            0.0,
        )
    };
    let under_the_orc =
        |ticks| fight("orc", ticks).state["blood"].as_array().unwrap().contains(&json!([6, 5]));
    assert_eq!([50, 51].map(under_the_orc), [true, false]);
    assert_eq!(fight("skeleton", 1).state["blood"], json!([]));
    let death = fight("orc", 61);
    assert_eq!(
        [death.each("death", "/killer"), death.each("death", "/looter")],
        [json!([3]), json!([1])]
    );
}

#[test]
fn a_dropped_arrow_can_be_picked_up_and_a_gain_counts_for_its_own_blow() {
    let archer = player(1, 2, json!({ "gear": { "weapon": "bow" }, "ammo": 1 }));
    let orders = [
        order(0, 1, json!({ "attack": 2 })),
        order(1, 2, json!("leave")),
        order(1, 1, json!({ "walk": [6, 5] })),
    ];
    let setup =
        json!({ "players": [archer], "spawns": [spawn(2, 6, "practice_dummy")], "orders": orders });
    let played = play(setup, json!({ "settings.skill_gain": true }), 20, 0.0);
    assert_eq!(
        [played.each("picked_up", "/step"), played.each("hit", "/tactics")],
        [json!([8]), json!([50.1])]
    );
    assert_eq!(played.each("skill_gained", "/skill"), json!(["archery", "tactics", "anatomy"]));
    assert_eq!(played.each("stat_gained", "/stat"), json!(["strength"]));
}

/// The calculator's first loadout, placed beside its opponent, who does nothing.
fn staged(question: &Question, tweaks: Value) -> Scenario {
    let place = |player, id: u32| {
        merged(
            json!(player),
            json!({ "id": id, "position": [id, 0], "team": id.to_string(), "conduct": "manual" }),
        )
    };
    let still = json!({ "settings.skill_gain": false, "settings.regeneration": false });
    Scenario::from_json(
        GAMES,
        json!({
            "ruleset": "ultima", "ticks": 100_000, "tweaks": merged(still, tweaks),
            "players": [place(&question.loadouts[0], 1), place(&question.player, 2)],
            "orders": [order(0, 1, json!({ "attack": 2 }))],
        }),
    )
    .unwrap()
}

#[test]
fn the_calculator_agrees_with_stepped_fights() {
    let mut question = Question { against_player: true, ..Question::default() };
    question
        .player
        .gear
        .insert(serde_json::from_value(json!("shield")).unwrap(), "heater_shield".into());
    for tweaks in [json!({ "settings.attack_stamina": 3 }), json!({ "settings.resistances": true })]
    {
        let scenario =
            staged(&question, merged(json!({ "settings.item_wear_enabled": false }), tweaks));
        let exact = answer(&Inputs::new(&scenario).unwrap(), &question)
            .unwrap()
            .columns
            .remove(0)
            .dealing
            .unwrap();
        let plan = Odds::plan(
            &scenario,
            &hitsplat_lab::Question { fights: Some(1_500), ..Default::default() },
            false,
        )
        .unwrap();
        let ticks = plan
            .run()
            .report()
            .unwrap()
            .unwrap()
            .tally()
            .figure(&Measure::Steps.overall())
            .unwrap();
        assert!(
            (ticks.value - 1.0 - exact.mean.unwrap().seconds * 10.0).abs() < 2.0 * ticks.margin()
        );
        let charted: f64 = exact
            .kill
            .unwrap()
            .chances()
            .map(|(swing, chance)| exact.duel.time_of(swing) * chance)
            .sum();
        assert!((charted - exact.mean.unwrap().seconds).abs() < 1e-3);
    }
}

#[test]
fn a_mace_breaks_a_piece_when_the_calculator_says() {
    let mut question = Question { against_player: true, ..Question::default() };
    question.loadouts[0] = question.player.clone();
    question.player.hits = Some(2_000);
    let mut scenario = staged(
        &question,
        json!({ "armor.chainmail_tunic.durability": 20, "weapons.war_mace.durability": 0 }),
    );
    let duel = answer(&Inputs::new(&scenario).unwrap(), &question)
        .unwrap()
        .columns
        .remove(0)
        .dealing
        .unwrap()
        .duel;
    let swings = |seed: u32| {
        scenario.seed = seed.to_string();
        let events = Played::of(&scenario).events;
        let before =
            events.iter().take_while(|it| it["wear"] != "destroyed" || it["slot"] != "chest");
        before.filter(|it| it["type"] == "hit" || it["type"] == "miss").count() as f64
    };
    let mean = (0..100).map(swings).sum::<f64>() / 100.0;
    assert!((mean / duel.swings_to_break(Zone::Chest).unwrap() - 1.0).abs() < 0.15, "{mean}");
}

#[test]
fn team_mates_who_are_ordered_to_fight_are_scored_as_two_sides() {
    let fight = |orders: Value| {
        let team_mate = |id| player(id, id as i32, json!({ "team": null, "gear": {}, "hits": 5 }));
        let players = [1, 2, 3].map(team_mate);
        let json = json!({ "ruleset": "ultima", "players": players, "orders": orders });
        Played::of(&Scenario::from_json(GAMES, json).unwrap())
    };
    let peace = fight(json!([]));
    assert!(
        matches!(peace.outcome, Outcome::Undecided { reason, .. } if reason.contains("one team"))
    );

    let murder = fight(json!([order(0, 1, json!({ "attack": 2 }))]));
    let step = murder.each("death", "/step")[0].as_u64().unwrap() as u32;
    assert_eq!(murder.outcome, Outcome::Won { side: "players".into(), step });
    let sides = [0, 1, 2].map(|who| murder.state["mobiles"][who]["side"].clone());
    assert_eq!(sides, ["players", "players defenders", "players onlookers"]);

    let turned = [
        order(0, 1, json!({ "attack": 2 })),
        order(1, 1, json!("peace")),
        order(2, 2, json!({ "attack": 1 })),
    ];
    assert_eq!(fight(json!(turned)).winner(), Some("players defenders"));
}

#[test]
fn a_feud_does_not_set_hunting_team_mates_on_each_other() {
    let hunter = |id| player(id, id as i32, json!({ "team": null, "conduct": "hunt" }));
    let orders = [order(0, 1, json!({ "attack": 2 }))];
    let played =
        play(json!({ "players": ([1, 2, 3].map(hunter)), "orders": orders }), json!({}), 30, 0.0);
    assert_eq!(played.each("engaged", "/attacker"), json!([1]));
}

#[test]
fn the_calculator_gives_no_time_for_a_blow_that_is_never_struck() {
    let scenario = Scenario::blank(&GAME);
    let inputs = Inputs::new(&scenario).unwrap();
    let against = |creature: &str| {
        answer(&inputs, &Question { creature: creature.into(), ..Question::default() }).unwrap()
    };
    let is_struck = |creature| {
        let column = against(creature).columns.remove(0);
        [column.dealing.is_ok(), column.taking.is_ok()]
    };
    assert_eq!(is_struck("ogre"), [true, true]);
    assert_eq!(is_struck("guard"), [false, true]);
    assert_eq!(is_struck("practice_dummy"), [true, false]);
    assert_eq!(is_struck("hind"), [true, false]);

    let guard = against("guard");
    assert!(guard.ranking(&inputs, &Question::default().loadouts[0]).unwrap().is_empty());
}

#[test]
fn a_kill_past_the_limit_on_work_gets_no_figure_and_a_long_one_its_mean() {
    let mut scenario = Scenario::blank(&GAME);
    scenario.set("creatures.ogre.hits.min", 10_000).unwrap();
    let mut question = Question::default();
    question.loadouts.truncate(1);
    let dealing = |scenario: &Scenario, question: &Question| {
        answer(&Inputs::new(scenario).unwrap(), question)
            .unwrap()
            .columns
            .remove(0)
            .dealing
            .unwrap()
    };
    let long = dealing(&scenario, &question);
    let without_overkill = 10_000.0 / (long.duel.damage.mean * long.duel.hit_chance());
    assert!((1.0..1.005).contains(&(long.mean.unwrap().swings / without_overkill)));

    scenario.set("settings.attack_stamina", 1).unwrap();
    scenario.set("weapons.katana.damage.max", 2_000).unwrap();
    question.loadouts[0].skills.insert(Skill::Swordsmanship, 0.0);
    assert_eq!(dealing(&scenario, &question).mean, None);
}

#[test]
fn a_chance_that_is_clamped_says_so() {
    assert_eq!([1.0, 1.7].map(capped_chance), ["100%", "100% (capped)"]);
    assert_eq!([None, Some(0.01)].map(parry_chance), ["0%", "1% (the minimum)"]);
}
