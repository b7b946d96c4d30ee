//! Keeps names plain text, so that a page, a terminal and an exported chart can show them as they are.
//!
//! A scenario that arrives with a bad name opens with that name cleaned. One that is given a bad
//! name by an edit or an import is refused.

use hashbrown::HashSet;
use serde_json::Map;

use super::Scenario;
use crate::prelude::*;
use crate::problem::{Within, limit};
use crate::values::Catalogue;

/// In characters.
pub const MAX_LENGTH: usize = 100;

/// In every game these keys give a name. Other keys only refer to one.
const NAMING_KEYS: [&str; 3] = ["name", "team", "catalogue"];

/// Whether a character would act on the text around it, or is not allowed in XML.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{61c}'
                | '\u{200e}'..='\u{200f}'
                | '\u{2028}'..='\u{202e}'
                | '\u{2066}'..='\u{2069}'
                | '\u{fffe}'..='\u{ffff}'
        )
}

/// Refuses what cannot be a name.
pub fn check(name: &str) -> Result<()> {
    limit!(
        name.chars().nth(MAX_LENGTH).is_none(),
        "",
        "A name may have {MAX_LENGTH} characters at most."
    );
    name.chars().find(|character| is_control(*character)).map_or(Ok(()), |control| {
        Err(Problem::new(format!(
            "A name cannot hold a line break, or a control or direction character. This has U+{:04X}.",
            u32::from(control)
        )))
    })
}

/// The nearest name that passes [`check`].
pub fn cleaned(name: &str) -> String {
    shortened(without_controls(name).trim(), MAX_LENGTH)
}

/// Line breaks and tabs become spaces, so that words stay apart.
pub fn without_controls(text: &str) -> String {
    let plain = |character: char| match is_control(character) {
        true => character.is_whitespace().then_some(' '),
        false => Some(character),
    };
    text.chars().filter_map(plain).collect()
}

/// At most `length` characters, of which the last is an ellipsis if any were cut.
pub fn shortened(text: &str, length: usize) -> String {
    match text.chars().nth(length) {
        None => text.into(),
        Some(_) => text.chars().take(length - 1).chain(['…']).collect(),
    }
}

pub(super) fn check_all(scenario: &Scenario) -> Result<()> {
    check(&scenario.name).within("name")?;
    for (index, custom) in scenario.custom.iter().enumerate() {
        check(&custom.name).within(format_args!("custom[{index}].name"))?;
    }
    for (list, entries) in scenario.setup.iter() {
        for (index, entry) in entries.as_array().into_iter().flatten().enumerate() {
            for (key, name) in entry.as_object().into_iter().flat_map(names_of) {
                check(name).within(format_args!("{list}[{index}].{key}"))?;
            }
        }
    }
    Ok(())
}

/// Cleans each bad name, and whatever refers to it. Names that differed still do.
pub(super) fn clean_all(catalogue: Option<&Catalogue>, scenario: &mut Map<String, Value>) {
    let mut names = BTreeSet::new();
    collect_names(scenario, &mut names);
    let (good, bad): (BTreeSet<_>, _) = names.into_iter().partition(|name| check(name).is_ok());
    if bad.is_empty() {
        return;
    }
    let mut taken: HashSet<String> = good.into_iter().map(String::from).collect();
    // A clone may not take the id of an item in the catalogue.
    let tables = catalogue.into_iter().flat_map(|it| it.item_tables().map(|table| it.rows(table)));
    taken.extend(tables.filter_map(Value::as_object).flat_map(Map::keys).cloned());
    let mut renames = Renames::default();
    for (number, name) in (2..).zip(bad) {
        let mut new = cleaned(name);
        while new.is_empty() || !taken.insert(new.clone()) {
            new = cleaned(&format!("{number} {new}"));
        }
        renames.0.insert(name.into(), new);
    }
    // The seed is no name, and the fight depends on every character of it.
    for (_, value) in scenario.iter_mut().filter(|(key, _)| *key != "seed") {
        renames.apply(value);
    }
}

fn names_of(object: &Map<String, Value>) -> impl Iterator<Item = (&str, &str)> {
    NAMING_KEYS.into_iter().filter_map(|key| Some((key, object.get(key)?.as_str()?)))
}

fn collect_names<'a>(object: &'a Map<String, Value>, names: &mut BTreeSet<&'a str>) {
    names.extend(names_of(object).map(|(_, name)| name));
    let parts = object.values().flat_map(|value| match value {
        Value::Array(list) => list.as_slice(),
        other => core::slice::from_ref(other),
    });
    parts.filter_map(Value::as_object).for_each(|part| collect_names(part, names));
}

#[derive(Default)]
struct Renames(BTreeMap<String, String>);

impl Renames {
    fn apply(&self, json: &mut Value) {
        match json {
            Value::String(text) => self.rename(text),
            Value::Array(list) => list.iter_mut().for_each(|part| self.apply(part)),
            Value::Object(object) => {
                for (mut key, mut part) in core::mem::take(object) {
                    self.rename(&mut key);
                    self.apply(&mut part);
                    object.insert(key, part);
                }
            }
            _ => {}
        }
    }

    fn rename(&self, text: &mut String) {
        if let Some(new) = self.0.get(text).cloned().or_else(|| self.renamed_path(text)) {
            *text = new;
        }
    }

    /// A name stands second in a metric, `wins.<name>`, and in a path, `<table>.<name>.<key>`.
    fn renamed_path(&self, path: &str) -> Option<String> {
        const MOST_DOTS_IN_A_KEY: usize = 8;
        let (table, rest) = path.split_once('.')?;
        let dots = rest.rmatch_indices('.').map(|(at, _)| at).take(MOST_DOTS_IN_A_KEY);
        let mut splits = [rest.len()].into_iter().chain(dots).map(|at| rest.split_at(at));
        splits.find_map(|(name, key)| Some(format!("{table}.{}{key}", self.0.get(name)?)))
    }
}
