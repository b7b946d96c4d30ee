//! The parts of the events' JSON Schema that cannot be derived, as they are serialised by hand.

use hitsplat_engine::prelude::*;
use schemars::{JsonSchema, Schema, SchemaGenerator};

use super::event::{Event, GameEvent};

impl JsonSchema for Event {
    fn schema_name() -> Text {
        "Event".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = GameEvent::json_schema(generator);
        for kind in kinds(&mut schema) {
            kind["properties"]["type"] = kind["properties"]["event_type"].clone();
            kind["properties"]["player"] = json!({ "type": "string", "description": "Who is told. The sandbox’s notes may have nobody." });
            if let Value::Array(required) = &mut kind["required"] {
                required.push(json!("type"));
            }
        }
        schema
    }
}

/// Makes `values` optional in the kinds of event in which it can be empty.
pub fn allow_no_values(schema: &mut Schema) {
    for kind in kinds(schema) {
        let values = &kind["properties"]["values"];
        if values["type"] == "object" && values["required"].is_null() {
            kind["required"] = json!(["event_type"]);
        }
    }
}

fn kinds(schema: &mut Schema) -> impl Iterator<Item = &mut Value> {
    schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten()
}
