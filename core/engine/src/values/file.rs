//! A catalogue that is a file of its own, being large or under a licence of its own.

use serde_json::Map;
use spin::RwLock;

use super::Catalogue;
use crate::prelude::*;
use crate::problem::ProblemKind;

/// The core reads no file, so whoever runs it [supplies](Self::supply) this one's text. That serves
/// every scenario that is read afterwards.
pub struct CatalogueFile {
    /// Such as `osrs_today.json`.
    pub name: &'static str,
    /// What a message calls it, at the start of a sentence.
    pub title: &'static str,
    /// The key and the value by which a set-up asks for it.
    chosen_by: (&'static str, &'static str),
    parse: fn(&str) -> Result<Catalogue>,
    compiled_in: Option<&'static str>,
    supplied: RwLock<Option<Arc<Catalogue>>>,
}

impl CatalogueFile {
    /// `compiled_in` is the text to use until another is supplied.
    pub const fn new(
        name: &'static str,
        title: &'static str,
        chosen_by: (&'static str, &'static str),
        parse: fn(&str) -> Result<Catalogue>,
        compiled_in: Option<&'static str>,
    ) -> Self {
        Self { name, title, chosen_by, parse, compiled_in, supplied: RwLock::new(None) }
    }

    /// Scenarios that have been read already keep the figures that they have.
    pub fn supply(&self, text: &str) -> Result<()> {
        let catalogue = (self.parse)(text.trim_start_matches('\u{feff}'))?;
        *self.supplied.write() = Some(catalogue.into());
        Ok(())
    }

    /// Whether [`get`](Self::get) has what it needs.
    pub fn is_here(&self) -> bool {
        self.compiled_in.is_some() || self.supplied.read().is_some()
    }

    /// The catalogue, or a problem of the kind [`ProblemKind::MissingCatalogue`].
    pub fn get(&self) -> Result<Arc<Catalogue>> {
        let mut supplied = self.supplied.write();
        if let (None, Some(text)) = (&*supplied, self.compiled_in) {
            *supplied = Some((self.parse)(text)?.into());
        }
        supplied.clone().ok_or_else(|| {
            let cause = format!("{} ({}) has not been loaded.", self.title, self.name);
            Problem::at(self.chosen_by.0, cause).of_kind(ProblemKind::MissingCatalogue)
        })
    }

    /// Whether a scenario's keys ask for it.
    pub fn is_chosen_by(&self, setup: &Map<String, Value>) -> bool {
        let (key, value) = self.chosen_by;
        setup.get(key).is_some_and(|written| written == value)
    }

    /// Whether any scenario within this does, such as a pinned baseline or one in a save.
    pub fn is_chosen_within(&self, json: &Value) -> bool {
        match json {
            Value::Object(keys) => {
                self.is_chosen_by(keys) || keys.values().any(|it| self.is_chosen_within(it))
            }
            Value::Array(list) => list.iter().any(|it| self.is_chosen_within(it)),
            _ => false,
        }
    }

    /// The least set-up that asks for it.
    pub(crate) fn choice(&self) -> Map<String, Value> {
        let (key, value) = self.chosen_by;
        Map::from_iter([(key.into(), value.into())])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(compiled_in: Option<&'static str>) -> CatalogueFile {
        let parse = |text: &str| Catalogue::parse("", Vec::new(), text);
        CatalogueFile::new("new.json", "The catalogue", ("era", "new"), parse, compiled_in)
    }

    #[test]
    fn it_is_missing_until_it_is_supplied() {
        let file = file(None);
        assert_eq!(file.get().unwrap_err().kind, ProblemKind::MissingCatalogue);
        file.supply("\u{feff}[1]").unwrap();
        assert_eq!(file.get().unwrap().json(), &json!([1]));
    }

    #[test]
    fn a_newer_file_replaces_it_and_a_bad_one_does_not() {
        let file = file(Some("[1]"));
        let old = file.get().unwrap();
        file.supply("[2]").unwrap();
        assert!(file.supply("[3").is_err());
        assert_eq!((old.json(), file.get().unwrap().json()), (&json!([1]), &json!([2])));
    }

    #[test]
    fn a_scenario_inside_another_can_ask_for_it() {
        let file = file(None);
        assert!(file.is_chosen_within(&json!({ "lab": { "saved": [{ "era": "new" }] } })));
        assert!(!file.is_chosen_within(&json!({ "era": "old", "name": "new" })));
    }
}
