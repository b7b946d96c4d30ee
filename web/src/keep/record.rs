//! A document as JSON, which storage and the browser's history both hold.

use hitsplat_engine::problem::Result;
use hitsplat_engine::{Problem, Scenario};
use serde_json::{Value, json};

use crate::games;
use crate::state::{Document, Draft, Variant, View};

/// The keys of a save that hold the user's work. All but the first may be absent.
pub const WORK: [&str; 3] = ["scenario", "draft", "unapplied_rules"];

/// What a save holds.
pub fn of_work(document: &Document) -> Value {
    let mut record = json!({ "scenario": document.scenario.to_json() });
    if let Some(draft) = &document.draft {
        record["draft"] = json!({ "base": *draft.base, "text": *draft.text });
    }
    if let Some(text) = &document.unapplied_rules {
        record["unapplied_rules"] = json!(**text);
    }
    record
}

/// The work, and which document it is.
pub fn of(document: &Document) -> Value {
    let mut record = of_work(document);
    record["id"] = json!(*document.id);
    record["edited"] = json!(document.edited);
    if let Some(Variant { label, origin, view, step }) = document.variant.as_deref() {
        record["variant"] =
            json!({ "label": label, "origin": of(origin), "view": view.id(), "step": step });
    }
    record
}

pub fn has_same_work(one: &Value, other: &Value) -> bool {
    WORK.iter().all(|key| one[key] == other[key])
}

pub fn id(record: &Value) -> &str {
    record["id"].as_str().unwrap_or_default()
}

/// Does not load the fight, which whoever shows the document does.
pub fn read(record: &Value) -> Result<Document> {
    let scenario = match &record["scenario"] {
        Value::Null => return Err(Problem::new("It is cut off or damaged.")),
        json => Scenario::unchecked(&games::loaded(), json.clone())?,
    };
    let draft = &record["draft"];
    let base = || draft["base"].clone().into();
    Ok(Document {
        id: id(record).into(),
        scenario: scenario.into(),
        edited: record["edited"] == true,
        draft: draft["text"].as_str().map(|text| Draft { base: base(), text: text.into() }.into()),
        unapplied_rules: record["unapplied_rules"].as_str().map(Into::into),
        variant: read_variant(&record["variant"]).map(Into::into),
    })
}

fn read_variant(json: &Value) -> Option<Variant> {
    Some(Variant {
        label: json["label"].as_str()?.into(),
        origin: read(&json["origin"]).ok()?,
        view: View::named(json["view"].as_str()?),
        step: json["step"].as_u64()?.try_into().ok()?,
    })
}
