//! The game's own rules, as pure functions and small state machines. The range and the calculator
//! both call them, and nothing here is the sandbox's invention unless it says so.

pub mod building;
pub mod clock;
pub mod damage;
pub mod diffuser;
pub mod firing;
pub mod flight;
pub mod space;
pub mod strength;
pub mod sweep;
