//! Figures that have a licence of their own. `README.md` gives it, with the credit.

#![no_std]

/// RuneScape's items, spells and monsters of today.
pub const OSRS_TODAY: &str = include_str!("osrs_today.json");
