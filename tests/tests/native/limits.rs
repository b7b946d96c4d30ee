//! Each number at the ends of its own range. Overflow panics in a test build, so this also shows
//! that the limits are low enough.

use std::collections::BTreeSet;

use hitsplat_engine::values::Knob;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_tests::presets::{a_while, small_presets};

/// The ends that contradict the rest of a preset: a game, a table, how the key starts, and why.
const REFUSALS: &[[&str; 4]] = &[
    ["taurion", "fitments", "complexity", "fit is illegal"],
    ["taurion", "families", "complexity", "fit is illegal"],
    ["taurion", "vehicles", "complexity", "fit is illegal"],
    ["taurion", "vehicles", "slots.", "fit is illegal"],
    ["osrs", "monsters", "size", "has no room"],
    ["osrs", "players", "position.", "is off the map"],
    ["osrs", "spawns", "position.", "is off the map"],
    ["ultima", "creatures", "strength.", "needs hits"],
    ["ultima", "players", "strength", "hits are its strength"],
    ["ultima", "players", "position.", "is off the map"],
    ["ultima", "spawns", "position.", "is off the map"],
    ["arena", "objects", "position.", "outside the world"],
];

fn numbers(scenario: &Scenario) -> Vec<Knob> {
    let subjects = Sandbox::new(scenario).unwrap().moment().subjects();
    let knobs = subjects.iter().flat_map(|subject| subject.knobs(scenario));
    knobs.filter(|knob| knob.is_present() && knob.field.limits().is_some()).collect()
}

#[test]
fn a_number_at_either_limit_plays_unless_it_is_known_to_contradict_another() {
    let mut tried = BTreeSet::new();
    let mut surprises = Vec::new();
    for scenario in small_presets() {
        for knob in numbers(&scenario) {
            let field = [scenario.game.id, &knob.table.name, &knob.field.key];
            if !tried.insert(field.join(".")) {
                continue;
            }
            for limit in <[f64; 2]>::from(knob.field.limits().unwrap()) {
                let mut tweaked = scenario.clone();
                tweaked.set(&knob.path, knob.field.nearest(limit)).unwrap();
                match Sandbox::new(&tweaked) {
                    Ok(mut sandbox) => {
                        let scene = sandbox.watch(a_while(&scenario)).scene();
                        let mut bars = scene.units.iter().flat_map(|unit| &unit.bars);
                        assert!(bars.all(|bar| bar.value <= bar.max), "{} = {limit}", knob.path);
                    }
                    Err(problem) => {
                        let mut known = REFUSALS.iter().filter(|known| {
                            known[..2] == field[..2] && field[2].starts_with(known[2])
                        });
                        if !known.any(|known| problem.cause.contains(known[3])) {
                            surprises.push(format!("{field:?} = {limit}: {}", problem.cause));
                        }
                    }
                }
            }
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}
