//! What the recorded cases cannot show: tweaks, refusals, and that every reading of a rule agrees.

mod properties;
mod stories;

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::read;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::*;
use crate::GAME;
use crate::setup::Player;

/// Today's data in a scenario that also has these keys.
fn data_with(mut keys: Value) -> Arc<GameData> {
    keys["ruleset"] = json!("osrs");
    keys["era"] = json!("today");
    let scenario = Scenario::unchecked(&[&GAME], keys).unwrap();
    GameData::of(&Inputs::new(&scenario).unwrap()).unwrap()
}

fn data() -> Arc<GameData> {
    data_with(json!({}))
}

/// A player at level 99 in everything, with these other keys.
fn player(data: &GameData, gear: &[&str], mut keys: Value) -> Player {
    let skills = ["attack", "strength", "defence", "hitpoints", "prayer", "ranged", "magic"];
    keys["levels"] = skills.into_iter().map(|skill| (skill, 99)).collect();
    let gear = gear.iter().map(|id| (data.item(id).expect(id).slot, id.to_string()));
    Player { gear: gear.collect(), ..read(&keys).unwrap() }
}

fn loadout(data: &Arc<GameData>, gear: &[&str], keys: Value) -> Loadout {
    Loadout::read(data, &player(data, gear, keys)).unwrap()
}

fn opponent(data: &GameData, id: &str) -> Opponent {
    Opponent::read(data, &Target { monster: id.into(), ..Target::default() }).unwrap()
}

#[track_caller]
fn assert_close(got: f64, expected: f64, tolerance: f64) {
    assert!((got - expected).abs() <= tolerance * expected.abs().max(1.0), "{got} ≠ {expected}");
}
