//! The game's words for things.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::Tone;
use hitsplat_engine::present::words::percent;
use hitsplat_engine::values::{Inputs, Rows, Table};

use crate::catalogue::{Creature, Notoriety, PieceRow, WeaponRow};
use crate::combat::{LEAST_PARRY_CHANCE, Move, Skill};
use crate::tables::{CREATURES, PLAYERS, SKILLS, WEAPONS};

impl Skill {
    pub fn name(self) -> &'static str {
        PLAYERS.group(SKILLS).nth(self as usize).map_or("", |field| &field.label)
    }
}

impl Move {
    pub fn name(self) -> String {
        json!(self).as_str().unwrap_or_default().replace('_', " ")
    }
}

impl Notoriety {
    pub fn name(self) -> &'static str {
        ["innocent", "attackable", "criminal", "murderer", "invulnerable"][self as usize]
    }

    /// Blue, grey, red or yellow.
    pub(crate) fn tone(self) -> Tone {
        match self {
            Notoriety::Innocent => Tone::Side(2),
            Notoriety::Attackable | Notoriety::Criminal => Tone::Muted,
            Notoriety::Murderer => Tone::Side(0),
            Notoriety::Invulnerable => Tone::Loot,
        }
    }
}

/// What one of the game's formulas gives, which may be more than certainty.
pub fn capped_chance(chance: f64) -> String {
    if chance > 1.0 { "100% (capped)".into() } else { percent(chance) }
}

/// `None` is for a fighter with no shield.
pub fn parry_chance(chance: Option<f64>) -> String {
    match chance.unwrap_or(0.0) {
        LEAST_PARRY_CHANCE => format!("{} (the minimum)", percent(LEAST_PARRY_CHANCE)),
        chance => capped_chance(chance),
    }
}

/// An item's figures in a line.
pub fn detail(inputs: &Inputs, table: &Table, item: &str) -> Option<String> {
    if table.rows != Rows::Items {
        None
    } else if *table == *WEAPONS {
        let weapon = WeaponRow::read(inputs, item).ok()?.weapon();
        let skill = weapon.kind.skill().name();
        let hands = if weapon.two_handed { " · two hands" } else { "" };
        Some(format!("{} · speed {} · {skill}{hands}", weapon.damage, weapon.speed))
    } else if *table == *CREATURES {
        let Creature { hits, strength, damage, armor, .. } = Creature::read(inputs, item).ok()?;
        Some(format!("{} hits · damage {damage} · armour {armor}", hits.unwrap_or(strength)))
    } else {
        let PieceRow { rating, durability, strength_required, .. } =
            inputs.item(table, item).ok()?;
        Some(format!(
            "rating {rating} · durability {durability} · asks {strength_required} strength"
        ))
    }
}
