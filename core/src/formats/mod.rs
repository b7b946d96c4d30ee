//! Scenarios in forms other than their own JSON.

pub mod link;
