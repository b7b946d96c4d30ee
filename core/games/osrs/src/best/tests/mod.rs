mod brute_force;
mod stories;

use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::*;
use crate::combat::Levels;

fn data_with(more: Value) -> Arc<GameData> {
    let mut json = json!({ "ruleset": "osrs", "era": "today" });
    json.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let scenario = Scenario::from_json(&[&crate::GAME], json).unwrap();
    GameData::of(&Inputs::new(&scenario).unwrap()).unwrap()
}

fn at_level(level: i32) -> Player {
    let [attack, strength, defence, hitpoints, prayer, ranged, magic] = [level; 7];
    let levels = Levels { attack, strength, defence, hitpoints, prayer, ranged, magic };
    Player { levels, ..Player::default() }
}

fn target(monster: &str) -> Target {
    Target { monster: monster.into(), ..Target::default() }
}
