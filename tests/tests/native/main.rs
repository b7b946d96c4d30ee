//! What spans the games and the layers. It is one program, as each would be linked by itself.
#![cfg(not(target_family = "wasm"))]

mod arena;
mod balance;
mod calculators;
mod cases;
mod darker;
mod editing;
mod every_game;
mod fuzzed;
mod game_files;
mod lab;
mod lab_claims;
mod lab_roster;
mod lab_your_game;
mod limits;
mod live;
mod loading;
mod map_and_calculator;
mod names;
mod osrs;
mod osrs_fight;
mod patch;
mod properties;
mod released;
mod reports;
mod rulebook;
mod rulebook_calculator;
mod sheets;
mod taurion;
mod ultima;
mod wording;
