//! A catalogue that is a file of its own, being large or under a licence of its own.

use serde_json::Map;
use spin::RwLock;

use super::Catalogue;
use crate::prelude::*;
use crate::problem::ProblemKind;

/// Makes a catalogue of a file's text.
pub type CatalogueReader = fn(&str) -> Result<Catalogue>;

/// The core reads no file, so whoever runs it [supplies](Self::supply) this one's text. That serves
/// every scenario that is read afterwards. Its reader is among the game's
/// [`Formats`](crate::import::Formats), so that a page need not download that before the file.
pub struct CatalogueFile {
    /// Such as `osrs_today.json`.
    pub name: &'static str,
    /// What a message calls it, at the start of a sentence.
    pub title: &'static str,
    /// The key and the value by which a set-up asks for it.
    chosen_by: (&'static str, &'static str),
    compiled_in: Option<(&'static str, CatalogueReader)>,
    supplied: RwLock<Option<Arc<Catalogue>>>,
}

impl CatalogueFile {
    /// `compiled_in` is the text to use until another is supplied.
    pub const fn new(
        name: &'static str,
        title: &'static str,
        chosen_by: (&'static str, &'static str),
        compiled_in: Option<(&'static str, CatalogueReader)>,
    ) -> Self {
        Self { name, title, chosen_by, compiled_in, supplied: RwLock::new(None) }
    }

    /// Scenarios that have been read already keep the figures that they have.
    pub fn supply(&self, text: &str, read: CatalogueReader) -> Result<()> {
        let catalogue = read(text.trim_start_matches('\u{feff}'))?;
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
        if let (None, Some((text, read))) = (&*supplied, self.compiled_in) {
            *supplied = Some(read(text)?.into());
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

    const READ: CatalogueReader = |text| Catalogue::parse("", Vec::new(), text);

    fn file(compiled_in: Option<&'static str>) -> CatalogueFile {
        let compiled_in = compiled_in.map(|text| (text, READ));
        CatalogueFile::new("new.json", "The catalogue", ("era", "new"), compiled_in)
    }

    #[test]
    fn it_is_missing_until_it_is_supplied() {
        let file = file(None);
        assert_eq!(file.get().unwrap_err().kind, ProblemKind::MissingCatalogue);
        file.supply("\u{feff}[1]", READ).unwrap();
        assert_eq!(file.get().unwrap().json(), &json!([1]));
    }

    #[test]
    fn a_newer_file_replaces_it_and_a_bad_one_does_not() {
        let file = file(Some("[1]"));
        let old = file.get().unwrap();
        file.supply("[2]", READ).unwrap();
        assert!(file.supply("[3", READ).is_err());
        assert_eq!((old.json(), file.get().unwrap().json()), (&json!([1]), &json!([2])));
    }

    #[test]
    fn a_scenario_inside_another_can_ask_for_it() {
        let file = file(None);
        assert!(file.is_chosen_within(&json!({ "lab": { "saved": [{ "era": "new" }] } })));
        assert!(!file.is_chosen_within(&json!({ "era": "old", "name": "new" })));
    }
}
