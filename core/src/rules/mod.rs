//! One folder a game. None imports another.

pub mod arena;
pub mod darker;
pub mod osrs;
pub mod taurion;
pub mod ultima;

use crate::game::Game;

/// In the order in which the page lists them.
pub static GAMES: &[&Game] = &[
    // One game to a line.
    &taurion::GAME,
    &darker::GAME,
    &osrs::GAME,
    &ultima::GAME,
    &arena::GAME,
];
