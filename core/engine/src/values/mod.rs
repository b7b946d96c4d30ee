//! Every number has a path, such as `fitments.lf beam.attack.damage.min`: a table, an item of it
//! and a field. A game describes its tables once, and sliders, messages and sweeps follow.

mod catalogue;
mod custom;
mod field;
mod file;
mod inputs;
mod items;
mod knob;
pub(crate) mod pointer;
mod reading;
mod sets;
mod subjects;
mod table;
mod tweaks;
mod typed;

pub use catalogue::{Catalogue, Source};
pub use custom::Custom;
pub use field::{Absent, Choices, Field, Kind};
pub use file::{CatalogueFile, CatalogueReader};
pub use inputs::Inputs;
pub use items::Item;
pub use knob::{Knob, Subject};
pub use reading::{NONE, folded};
pub use subjects::Subjects;
pub use table::{Hints, Rows, Table};
pub use tweaks::{Path, Tweaks};
pub use typed::{
    Notation, hundredths, is_number, parse_amount, parse_count, parse_percentage, parse_share,
    without_percent,
};
