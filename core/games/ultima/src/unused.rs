//! Which values the rules pass over, given the shard's settings and an item's other values.

use hitsplat_engine::values::{Inputs, Knob};

use super::catalogue::{Settings, WeaponRow};
use super::tables::{CREATURES, WEAPONS};

pub fn why(inputs: &Inputs, knob: &Knob) -> Option<&'static str> {
    let shard = || Settings::read(inputs).ok();
    let shoots = || WeaponRow::read(inputs, &knob.item).is_ok_and(|row| row.kind.shoots());
    match &*knob.field.key {
        "first_move" | "second_move" | "special" if !shard()?.special_moves => {
            Some("special moves are off")
        }
        key if key.starts_with("resistances.physical") => {
            (!shard()?.resistances).then_some("resistances are off")
        }
        key if key.starts_with("resistances.") => Some("all damage here is physical"),
        "armor.min" | "armor.max" if knob.table == *CREATURES && shard()?.resistances => {
            Some("resistances take the place of armour")
        }
        "two_handed" if knob.table == *WEAPONS && shoots() => Some("a bow always takes both hands"),
        "skill_total" if !shard()?.skill_gain => Some("skill gain is off"),
        "blood_pieces" | "blood_seconds" if !shard()?.blood_enabled => Some("blood is off"),
        _ => None,
    }
}
