//! A game's tables and their rows.

use core::any::Any;

use serde_json::Map;

use super::{CatalogueFile, Table};
use crate::lazy::Lazy;
use crate::prelude::*;
use crate::scenario::json;

/// Every value that a scenario can tweak, with the figures that it has untweaked.
#[derive(Default)]
pub struct Catalogue {
    revision: String,
    tables: Vec<Table>,
    rows: Value,
    respell: Option<Respell>,
    typed: Option<Box<dyn Any + Send + Sync>>,
}

/// Gives a path as the catalogue spells it.
type Respell = fn(&Catalogue, &str) -> Option<String>;

/// Where a game's scenarios get their catalogue.
pub enum Source {
    /// All have this one, until they are given another.
    Embedded(&'static Lazy<Arc<Catalogue>>),
    /// All have the embedded one, but for those whose set-up asks for the file.
    EmbeddedOrFile(&'static Lazy<Arc<Catalogue>>, &'static CatalogueFile),
    /// Each has its own, which is made anew from its set-up whenever that is edited.
    Setup(fn(&Map<String, Value>) -> Result<Catalogue>),
}

impl Source {
    /// The catalogue file that some of its scenarios need.
    pub fn file(&self) -> Option<&'static CatalogueFile> {
        match self {
            Self::EmbeddedOrFile(_, file) => Some(file),
            Self::Embedded(_) | Self::Setup(_) => None,
        }
    }

    /// Whether each scenario brings its own tables.
    pub fn is_setup(&self) -> bool {
        matches!(self, Self::Setup(_))
    }

    pub(crate) fn catalogue(&self, setup: &Map<String, Value>) -> Result<Arc<Catalogue>> {
        match self {
            Self::EmbeddedOrFile(_, file) if file.is_chosen_by(setup) => file.get(),
            Self::Embedded(catalogue) | Self::EmbeddedOrFile(catalogue, _) => {
                Ok(Arc::clone(catalogue))
            }
            Self::Setup(make) => make(setup).map(Arc::new),
        }
    }
}

impl Catalogue {
    /// `rows` is an object with an entry for each table, in the form that its [`Rows`](super::Rows)
    /// says. The revision changes whenever a figure does, so that a save can say which it had.
    pub fn new(revision: &str, tables: Vec<Table>, rows: Value) -> Self {
        Self { revision: revision.into(), tables, rows, respell: None, typed: None }
    }

    /// For a game in which a path can be spelled in several ways, such as in any letter case.
    pub fn respelling(self, respell: Respell) -> Self {
        Self { respell: Some(respell), ..self }
    }

    /// With the game's own reading of the rows, for one that is too large to read at each edit.
    pub fn with_typed(self, typed: impl Any + Send + Sync) -> Self {
        Self { typed: Some(Box::new(typed)), ..self }
    }

    /// What [`with_typed`](Self::with_typed) was given, if that is a `T`.
    pub fn typed<T: Any>(&self) -> Option<&T> {
        self.typed.as_ref()?.downcast_ref()
    }

    pub(super) fn respelled(&self, path: &str) -> Option<String> {
        self.respell?(self, path)
    }

    /// As [`new`](Self::new), from the text of a file.
    pub fn parse(revision: &str, tables: Vec<Table>, text: &str) -> Result<Self> {
        Ok(Self::new(revision, tables, json::parse(text)?))
    }

    /// From text that is compiled into a game.
    ///
    /// # Panics
    /// If the text is not JSON, which any test of that game would show.
    pub fn embedded(revision: &str, tables: &[&Table], text: &str) -> Arc<Self> {
        let tables = tables.iter().copied().cloned().collect();
        Arc::new(Self::parse(revision, tables, text).expect("an embedded catalogue is JSON"))
    }

    /// Which edition of the figures this is.
    pub fn revision(&self) -> &str {
        &self.revision
    }

    /// All of them, those of units included.
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// The tables of items and settings. Units belong to a scenario.
    pub fn item_tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter().filter(|table| !table.describes_units())
    }

    /// The table of this name, or the nearest name that there is.
    pub fn table(&self, name: &str) -> Result<&Table> {
        let known = self.tables.iter().map(|table| &table.name);
        let found = self.tables.iter().find(|table| table.name == name);
        found.ok_or_else(|| Problem::unknown("table", name, known))
    }

    /// A table's entry in the rows, or null.
    pub fn rows(&self, table: &Table) -> &Value {
        &self.rows[&*table.name]
    }

    /// What an item is called. A custom item's id is its name.
    pub fn name<'a>(&'a self, table: &Table, item: &'a str) -> &'a str {
        self.rows(table)[item]["name"].as_str().unwrap_or(item)
    }

    /// All the rows, with whatever else the game keeps beside them.
    pub fn json(&self) -> &Value {
        &self.rows
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other) || (self.revision == other.revision && self.rows == other.rows)
    }
}

impl core::fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "Catalogue {}", self.revision)
    }
}
