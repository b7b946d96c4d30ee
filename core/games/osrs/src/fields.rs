//! The values that a unit has only on today's map, each of which can be a slider.

use hitsplat_engine::prelude::*;
use hitsplat_engine::values::Field;

use super::today::Drain;

/// The groups of a player's fields. Each kind of food has its own.
pub const FOOD: [&str; super::setup::MAX_FOODS] = ["food", "second food"];
pub const SPECIAL: &str = "special";
pub const OPTIONS: &str = "options";
/// The group of a spawn's drains.
pub const DRAINS: &str = "drains";

/// What a backpack holds.
pub(crate) const MOST_FOOD: u32 = 28;

pub(crate) fn of_player() -> impl Iterator<Item = Field> {
    let count = |key, label| Field::integer(key, label, 0, MOST_FOOD.into());
    let below = |key, label| Field::integer(key, label, 0, 99).unit("hitpoints").absent_means(0);
    let option = |key, label| Field::switch(key, label).minor().in_group(OPTIONS);
    [
        count("food.0.count", "Food carried").in_group(FOOD[0]),
        below("food.0.eat_below", "Eats below").in_group(FOOD[0]),
        count("food.1.count", "Second food carried").in_group(FOOD[1]),
        below("food.1.eat_below", "Eats the second below").in_group(FOOD[1]),
        Field::integer("special.times", "Specials on each monster", 0, 20).in_group(SPECIAL),
        Field::integer("special.style", "Special weapon’s style button", 1, 5).minor(),
        option("options.on_task", "On a slayer task"),
        option("options.wilderness", "In the Wilderness"),
        option("options.forinthry_surge", "Forinthry Surge"),
        option("options.kandarin_diary", "Kandarin hard diary"),
        option("options.charge", "Charge"),
        option("options.mark_of_darkness", "Mark of Darkness"),
        option("options.sunfire_runes", "Sunfire runes"),
    ]
    .into_iter()
}

pub(crate) fn of_spawn() -> impl Iterator<Item = Field> {
    let own = [
        Field::integer("hitpoints", "Hitpoints left", 1, 100_000).optional(1).minor(),
        Field::integer("range", "Range (the sandbox’s)", 1, 20).unit("tiles"),
    ];
    let drains = Drain::ALL.map(Drain::field).map(|field| Field {
        key: format!("drains.{}", field.key).into(),
        label: format!("Drained by: {}", field.label).into(),
        ..field.clone().minor().in_group(DRAINS)
    });
    own.into_iter().chain(drains)
}
