//! SANDBOX: how long eating and special energy take in today's fights.

use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::prelude::*;
use hitsplat_engine::values::{Field, Hints, Rows, Table};

/// The row of [`TIMING`]. Without tweaks it is what players report of the game.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Timing {
    /// What eating adds to the cooldown, and how long it is until the next food.
    pub eat_ticks: u32,
    /// What a combo food adds to the cooldown.
    pub combo_ticks: u32,
    pub energy_ticks: u32,
    pub energy_restored: u32,
}

impl Timing {
    pub const USUAL: Self =
        Self { eat_ticks: 3, combo_ticks: 2, energy_ticks: 50, energy_restored: 10 };
}

pub static TIMING: Lazy<Table> = Lazy::new(|| Table {
    name: "timing".into(),
    noun: "timing".into(),
    title: "The sandbox’s timing".into(),
    rows: Rows::Settings,
    fields: [
        Field::integer("eat_ticks", "Eating takes", 1, 100).unit("ticks"),
        Field::integer("combo_ticks", "Combo food takes", 0, 100).unit("ticks"),
        Field::integer("energy_ticks", "Energy returns every", 1, 1_000).unit("ticks"),
        Field::integer("energy_restored", "Energy returned", 0, 100).unit("%"),
    ]
    .into(),
    hints: Hints::NONE,
});
