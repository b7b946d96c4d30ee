//! Bringing outside files into a scenario, with a preview of what they would change.

pub mod draft;
pub mod likeness;
mod preview;

pub use preview::{Change, Difference, Inheritance, Inherited, Preview, Problems, Report};

use crate::game::Game;
use crate::prelude::*;
use crate::scenario::Scenario;
use crate::values::CatalogueReader;

/// The readers of a game's own files. They are apart from its [`Game`], as a fight needs none.
pub struct Formats {
    pub state: Option<ReadState>,
    pub data_file: Option<DataFormat>,
    /// Of its [`CatalogueFile`](crate::values::CatalogueFile), if it has one.
    pub catalogue: Option<CatalogueReader>,
}

impl Formats {
    /// For a game that reads no files of its own.
    pub const NONE: Self = Self { state: None, data_file: None, catalogue: None };
}

/// Makes a scenario of the real game's report of its state. `None` if the JSON is something else.
pub type ReadState = fn(&Value) -> Option<Result<Scenario>>;

/// The form in which the real game keeps its figures.
pub struct DataFormat {
    pub game: &'static Game,
    pub looks_like: fn(&str) -> bool,
    pub read: fn(&[u8]) -> Result<Rc<dyn DataFile>>,
}

/// A file of the real game's figures that has been read.
pub trait DataFile: core::fmt::Debug {
    fn game(&self) -> &'static Game;

    /// Turns the file's differences from the catalogue into tweaks and custom items.
    fn import(&self, scenario: &Scenario) -> Result<Preview, Problems>;

    /// The same file with the scenario's tweaks written in, and every other byte as it was.
    fn write_back(&self, scenario: &Scenario) -> Result<Written, Problems>;
}

/// A data file with tweaks written in.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub report: Report,
}
