//! Orders by the throw of a die, for any game. Some are ones that the game refuses.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::live::LiveSandbox;
use serde_json::{Value, json};

fn any(all: Vec<Value>, dice: &mut impl Dice) -> Value {
    crate::presets::any(all, dice).unwrap_or_default()
}

/// An order for a unit that is on the map now, which may be one that the fight has made.
pub fn any_order(game: &str, fight: &mut LiveSandbox, dice: &mut impl Dice) -> Value {
    let units = fight.moment().scene().units;
    let id = |text: &str| text.parse::<u32>().map_or(json!(text), Value::from);
    let ids: Vec<_> = units.iter().map(|unit| id(&unit.who.id)).collect();
    let [who, whom] = [(); 2].map(|()| any(ids.clone(), dice));
    let [tile, other_tile] = [(); 2].map(|()| json!([dice.below(12), dice.below(12)]));
    let orders = match game {
        "taurion" => vec![
            json!({ "character": who, "destinations": [tile, other_tile] }),
            json!({ "character": who, "waypoints": [tile] }),
            json!({ "character": who, "waypoints": [] }),
            json!({ "character": who, "destinations": [], "enter_building": whom }),
            json!({ "character": who, "leave_building": true }),
        ],
        "darker" => vec![
            json!({ "target": whom, "trigger": "click" }),
            json!({ "heading": dice.unit() * 360.0, "speed": dice.below(100) }),
            json!({ "trigger": any(vec![json!("hold"), json!("release")], dice) }),
        ],
        "osrs" => vec![
            json!({ "player": who, "attack": whom }),
            json!({ "player": who, "walk": tile }),
            json!({ "player": who, "stop": true, "run": dice.below(2) == 0 }),
            json!({ "player": who, "style": dice.below(5) }),
            json!({ "player": who, "equip": { "weapon": null } }),
            json!({ "player": who, "special": true }),
            json!({ "player": who, "eat": ["shark"] }),
            json!({ "player": who, "spell": "fire_bolt", "manual_cast": dice.below(2) == 0 }),
            json!({ "player": who, "prayers": [] }),
        ],
        "ultima" => {
            let bare = ["war", "peace", "hide"].map(Value::from);
            let deeds = [json!({ "attack": whom }), json!({ "walk": tile }), json!({ "arm": 1 })];
            deeds.into_iter().chain(bare).map(|deed| json!({ "who": who, "do": deed })).collect()
        }
        "arena" => {
            let way = any(["UP", "DOWN", "LEFT", "RIGHT"].map(Value::from).into(), dice);
            let player = any(fight.sides().iter().map(|side| json!(side.id)).collect(), dice);
            let stance = any(["none", "hold", "raid", "defend"].map(Value::from).into(), dice);
            vec![
                json!({ "object": who, "action": { "type": "MOVE", "direction": way } }),
                json!({ "object": who, "action": { "type": "SWEEP", "direction": way } }),
                json!({ "object": who, "action": { "type": "SPAWN", "unit_type": "WORKER" } }),
                json!({ "player": player, "stance": stance }),
            ]
        }
        "rulebook" => {
            vec![
                json!({ "fighter": who, "attack": whom }),
                json!({ "fighter": who, "attack": null }),
            ]
        }
        other => panic!("add some of the orders of {other} here"),
    };
    any(orders, dice)
}
