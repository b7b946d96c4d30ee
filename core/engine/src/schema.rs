//! The JSON Schema of a scenario, generated from the types that read one.

use schemars::{JsonSchema, Schema, SchemaGenerator};

use crate::game::Game;
use crate::prelude::*;
use crate::scenario::{Common, FORMAT_VERSION, MAX_STEPS};

/// Gives the schema of a game's own part of a scenario.
pub type Describe = fn(&mut SchemaGenerator) -> Schema;

/// The keys that all games share, and for each `ruleset` the keys of its own.
pub fn scenario(games: &[(&Game, Describe)]) -> Value {
    let mut generator = SchemaGenerator::default();
    let mut schema = Common::json_schema(&mut generator).to_value();
    schema["properties"]["$schema"] = json!({ "type": "string" });
    schema["properties"]["version"] = json!({ "enum": (1..=FORMAT_VERSION).collect::<Value>() });
    schema["properties"]["ruleset"] =
        json!({ "enum": games.iter().map(|(game, _)| game.id).collect::<Value>() });

    let by_game = games.iter().map(|(game, describe)| {
        let mut own = describe(&mut generator).to_value();
        for key in schema["properties"].as_object().into_iter().flat_map(|keys| keys.keys()) {
            own["properties"][key] = json!(true);
        }
        own["properties"][game.clock.steps] = json!({
            "description": "The longest that the fight may last.",
            "type": "integer", "minimum": 0, "maximum": MAX_STEPS,
            "default": game.clock.default_limit,
        });
        json!({ "if": { "properties": { "ruleset": { "const": game.id } } }, "then": own })
    });
    schema["allOf"] = by_game.collect();
    schema["required"] = json!(["ruleset"]);
    schema["title"] = json!("Hitsplat scenario");
    schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    schema["$defs"] = generator.take_definitions(true).into();
    schema
}

/// Stands for a seed or an id, which people write with or without quotes.
#[derive(JsonSchema)]
#[serde(untagged)]
pub enum TextOrNumber {
    Text(String),
    Number(f64),
}
