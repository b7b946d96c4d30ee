//! Scenarios in forms other than their own JSON.

pub mod csv;
pub mod link;
