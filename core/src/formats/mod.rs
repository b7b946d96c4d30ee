//! Everything that comes in or goes out as text, apart from the scenario itself.

pub mod csv;
#[cfg(feature = "files")]
pub mod files;
pub mod link;
#[cfg(feature = "schema")]
pub mod schema;
