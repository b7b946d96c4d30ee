//! JSON Schemas, generated from the types that read a scenario and that write states and events.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};

use crate::Outcome;
use crate::game::Game;
use crate::prelude::*;
use crate::scenario::{Common, FORMAT_VERSION, MAX_STEPS};

type Describe = fn(&mut SchemaGenerator) -> Schema;

/// What a game's crate exports as `SCHEMA`.
pub struct Types {
    setup: Describe,
    state: Describe,
    event: Describe,
    view: Option<Describe>,
}

impl Types {
    /// Takes the game's own part of a scenario, what its `inspect` serialises, and its event.
    pub const fn of<Setup: JsonSchema, Snapshot: JsonSchema, Event: JsonSchema>() -> Self {
        Self {
            setup: Setup::json_schema,
            state: State::<Snapshot>::json_schema,
            event: Logged::<Event>::json_schema,
            view: None,
        }
    }

    /// For a game that shows each player something other than the whole state.
    pub const fn with_view<View: JsonSchema>(self) -> Self {
        Self { view: Some(View::json_schema), ..self }
    }
}

/// The state of a fight at one step.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it describes what `Sandbox::inspect` adds")]
struct State<Snapshot> {
    step: u32,
    outcome: Outcome,
    #[serde(flatten)]
    own: Snapshot,
}

/// Something that happened in a step.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it describes what `Sandbox::events` adds")]
struct Logged<Event> {
    step: u32,
    /// Its line in the log, if it has one.
    #[serde(skip_serializing_if = "String::is_empty")]
    text: String,
    /// What the log shows beside the text, such as the damage.
    #[serde(skip_serializing_if = "String::is_empty")]
    figure: String,
    #[serde(flatten)]
    own: Event,
}

/// A scenario of any game: the keys that all share, and for each `ruleset` the keys of its own.
pub fn scenario(games: &[(&Game, &Types)]) -> Value {
    let mut generator = SchemaGenerator::default();
    let mut schema = common_keys(&mut generator);
    schema["properties"]["ruleset"] =
        json!({ "enum": games.iter().map(|(game, _)| game.id).collect::<Value>() });

    let by_game = games.iter().map(|(game, types)| {
        let mut own = own_keys(game, types, &mut generator);
        for key in schema["properties"].as_object().into_iter().flat_map(|keys| keys.keys()) {
            own["properties"][key] = json!(true);
        }
        json!({ "if": { "properties": { "ruleset": { "const": game.id } } }, "then": own })
    });
    schema["allOf"] = by_game.collect();
    schema["required"] = json!(["ruleset"]);
    schema["title"] = json!("Hitsplat scenario");
    schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    schema["$defs"] = generator.take_definitions(true).into();
    schema
}

/// Two schemas for one game: `scenario`, and `fight` for its `state`, an `event` and any `view`.
/// They are in draft 7, which is what generators of code read.
pub fn of_game(game: &Game, types: &Types) -> Value {
    let mut reader = SchemaSettings::draft07().into_generator();
    let mut scenario = own_keys(game, types, &mut reader);
    let common = common_keys(&mut reader);
    for (key, schema) in common["properties"].as_object().into_iter().flatten() {
        scenario["properties"][key] = schema.clone();
    }
    scenario["properties"]["ruleset"] = json!({ "const": game.id });
    let required = scenario["required"].as_array().into_iter().flatten().cloned();
    scenario["required"] = required.chain([json!("ruleset")]).collect();

    let mut writer = SchemaSettings::draft07().for_serialize().into_generator();
    let mut fight = json!({ "type": "object", "properties": {
        "state": (types.state)(&mut writer),
        "event": (types.event)(&mut writer),
    } });
    if let Some(view) = types.view {
        fight["properties"]["view"] = view(&mut writer).into();
    }
    json!({ "scenario": standalone(scenario, reader), "fight": standalone(fight, writer) })
}

fn common_keys(generator: &mut SchemaGenerator) -> Value {
    let mut schema = Common::json_schema(generator).to_value();
    schema["properties"]["$schema"] = json!({ "type": "string" });
    schema["properties"]["version"] = json!({ "enum": (1..=FORMAT_VERSION).collect::<Value>() });
    schema
}

fn own_keys(game: &Game, types: &Types, generator: &mut SchemaGenerator) -> Value {
    let mut schema = (types.setup)(generator).to_value();
    schema["properties"][game.clock.steps] = json!({
        "description": "The longest that the fight may last.",
        "type": "integer", "minimum": 0, "maximum": MAX_STEPS,
        "default": game.clock.default_limit,
    });
    schema
}

/// With the definitions that it refers to, and in the generator's draft.
fn standalone(mut json: Value, mut generator: SchemaGenerator) -> Schema {
    json["definitions"] = generator.take_definitions(false).into();
    json["$schema"] = json!(generator.settings().meta_schema);
    let mut schema = Schema::try_from(json).expect("it is an object");
    generator.transforms_mut().for_each(|transform| transform.transform(&mut schema));
    schema
}

/// Stands for a seed or an id, which people write with or without quotes.
#[derive(JsonSchema)]
#[serde(untagged)]
pub enum TextOrNumber {
    Text(String),
    Number(f64),
}
