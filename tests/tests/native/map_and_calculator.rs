//! Units go from the map into each game's calculator, and back.

use hitsplat_core::{CALCULATORS, GAMES, calculate};
use hitsplat_engine::present::{Glyph, Unit};
use hitsplat_engine::report::{Action, Calculation, Role, wrong_kind};
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_tests::presets::preset;
use serde_json::{Value, json};

fn answer(scenario: &Scenario) -> Calculation {
    let place = GAMES.iter().position(|game| *game == scenario.game).unwrap();
    CALCULATORS[place].answer(scenario).unwrap()
}

fn after(scenario: &Scenario, action: Action, value: impl Into<Value>) -> Scenario {
    let mut edited = scenario.clone();
    answer(scenario).apply(&mut edited, &action, &value.into()).unwrap();
    edited.check().unwrap();
    edited
}

fn units(scenario: &Scenario) -> Vec<Unit> {
    Sandbox::new(scenario).unwrap().moment().scene().units
}

/// The units that can have a role, each with whether the question has it there.
fn cast(scenario: &Scenario, calculation: &Calculation, role: Role) -> Vec<(String, bool)> {
    let inputs = Inputs::new(scenario).unwrap();
    let casting = |unit: Unit| {
        let found =
            calculation.castings(&inputs, &unit.who.id).into_iter().find(|it| it.role == role)?;
        Some((unit.who.id.to_string(), found.is_same.unwrap()))
    };
    units(scenario).into_iter().filter_map(casting).collect()
}

fn has(scenario: &Scenario, role: Role, unit: &str) -> bool {
    cast(scenario, &answer(scenario), role).contains(&(unit.into(), true))
}

fn find(scenario: &Scenario, unit: &str) -> Unit {
    units(scenario).into_iter().find(|it| *it.who.id == *unit).unwrap()
}

#[test]
fn every_calculator_starts_from_the_map_and_takes_and_gives_both_roles() {
    let small = ["Beam against gun", "Sword against mace, in plate", "A first goblin"];
    for name in small.into_iter().chain([
        "Dual Launch against Assassin and Terrablitz",
        "A raid",
        "d20: into the crypt",
    ]) {
        let scenario = preset(name);
        let calculation = answer(&scenario);
        for role in [Role::Attacker, Role::Target] {
            let cast = cast(&scenario, &calculation, role);
            // RuneScape's opens with loadouts of its own.
            let is_there = |(_, is_same): &(String, bool)| *is_same || scenario.game.id == "osrs";
            assert!(cast.iter().any(is_there), "{name} has no {role:?}");
            let Some((other, _)) = cast.iter().find(|(_, is_same)| !is_same) else { continue };
            let after = |action| {
                let mut edited = scenario.clone();
                calculation.apply(&mut edited, &action, &json!(other)).map(|()| edited)
            };

            let taken = after(Action::Take(role)).unwrap();
            assert!(has(&taken, role, other), "{name} {role:?}");
            assert_eq!(taken.setup, scenario.setup);

            match after(Action::Give(role)) {
                Ok(given) => {
                    assert!(has(&given, role, other), "{name} {role:?}");
                    let [now, before] = [&given, &scenario].map(|it| find(it, other));
                    // A larger monster has its middle elsewhere on the same tile.
                    assert!(
                        (now.at - before.at).length() < 1.0 && now.who.side == before.who.side,
                        "{name} {role:?}"
                    );
                }
                Err(refusal) => assert_eq!((role, refusal), (Role::Target, wrong_kind()), "{name}"),
            }
        }
    }
}

#[test]
fn a_players_tweaks_go_to_the_calculator_and_give_way_to_what_comes_back() {
    let mut camp = preset("The orc camp");
    camp.set("players.2.strength", 97).unwrap();
    camp.set("players.2.position.0", 5).unwrap();
    let question = answer(&camp).question;
    assert_eq!(
        (&question["loadouts"][1]["strength"], &question["creature"]),
        (&json!(97), &json!("orc"))
    );
    let report = calculate(&camp).unwrap().report;
    let strength = report.table("comparison").unwrap().rows.iter().find(|row| row.id == "strength");
    assert!(strength.unwrap().cells.iter().map(|cell| &cell.figure.text).eq(["80", "97", "60"]));

    let given = after(&camp, Action::Give(Role::Attacker), "2");
    let macer = &given.setup["players"][1];
    assert_eq!([&macer["name"], &macer["position"]], [&json!("Macer"), &json!([5, 6])]);
    assert_eq!([&macer["strength"], &macer["gear"]["weapon"]], [&json!(80), &json!("longsword")]);
    assert_eq!(
        answer(&given).question,
        question,
        "the macer's old loadout is still there to send back"
    );
}

#[test]
fn a_creature_brings_what_it_holds() {
    let mut camp = preset("The orc camp");
    camp.setup["spawns"][1]["holds"] = json!("halberd");
    let taken = after(&camp, Action::Take(Role::Target), "5");
    assert_eq!(answer(&taken).question["holds"], "halberd");
    assert_eq!(
        after(&taken, Action::Give(Role::Target), "7").setup["spawns"][3]["holds"],
        "halberd"
    );
}

#[test]
fn darkers_calculator_asks_about_the_scenarios_weapons() {
    let asked = |name| answer(&preset(name)).question;
    let dual = asked("Dual Launch against Assassin and Terrablitz");
    assert_eq!([&dual["weapon"], &dual["aircraft"]], ["dual_follow_up", "assassin"]);
    assert_eq!(asked("The office doorway")["weapon"], "brent_ground");
    let gas = asked("The warehouse and the Diffuser");
    assert_eq!(
        [&gas["topic"], &gas["gas"], &gas["trigger"]],
        [&json!("diffuser"), &json!(0.0), &json!(14.0)]
    );
    let shots = asked("An Assassin shrugs off the Pinner")["sequence"].clone();
    assert!(shots.as_array().unwrap().iter().map(|hit| &hit["at"]).eq(&[0.0, 0.6, 1.3, 1.9]));

    let armed = after(
        &preset("An Assassin shrugs off the Pinner"),
        Action::write("weapon"),
        "dual_follow_up",
    );
    assert_eq!(
        after(&armed, Action::Give(Role::Attacker), "1").setup["players"][0]["weapon"],
        "dual_capsule"
    );
}

#[test]
fn a_siege_recruits_and_dismisses_on_the_map() {
    let raid = preset("A raid");
    let (fighter, _) = cast(&raid, &answer(&raid), Role::Attacker).remove(0);
    let force =
        Action::Set(vec![("siege.vanguards".into(), json!(6)), ("siege.rangers".into(), json!(0))]);
    let given = after(&after(&raid, force, ()), Action::Give(Role::Attacker), fighter);
    let count = |kind| units(&given).iter().filter(|unit| unit.who.name.starts_with(kind)).count();
    assert_eq!([count("rook’s Vanguard"), count("rook’s Ranger")], [6, 0]);
}

#[test]
fn a_baseline_that_is_pinned_before_any_question_is_about_the_map_as_it_was() {
    let mut scenario = preset("The orc camp");
    let before = calculate(&scenario).unwrap().report.verdict.figure;
    scenario.pin_baseline();
    scenario.game.editor.equip(&mut scenario, "1", 0, Some("dagger")).unwrap();
    assert_eq!(calculate(&scenario).unwrap().report.verdict.baseline, Some(before));
}

#[test]
fn kinds_of_unit_look_different() {
    for (name, kinds) in [
        ("The orc camp", 6),
        ("A raid", 4),
        ("An Assassin shrugs off the Pinner", 3),
        ("Tactics: the two bridges", 5),
    ] {
        let mut glyphs: Vec<Glyph> = Vec::new();
        for unit in units(&preset(name)).into_iter().filter(|unit| !unit.hidden) {
            glyphs.extend(Some(unit.glyph).filter(|glyph| !glyphs.contains(glyph)));
        }
        assert_eq!(glyphs.len(), kinds, "{name}");
    }
}
