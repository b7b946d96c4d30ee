//! The game's words for things.

use crate::prelude::*;
use crate::present::Tone;
use crate::rules::ultima::catalogue::{Creature, Notoriety, PieceRow, WeaponRow};
use crate::rules::ultima::combat::{Move, Skill};
use crate::rules::ultima::tables::{CREATURES, SKILLS, WEAPONS};
use crate::values::{Inputs, Rows, Table};

impl Skill {
    pub fn name(self) -> &'static str {
        SKILLS[self as usize].label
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
    pub fn tone(self) -> Tone {
        match self {
            Notoriety::Innocent => Tone::Side(2),
            Notoriety::Attackable | Notoriety::Criminal => Tone::Muted,
            Notoriety::Murderer => Tone::Side(0),
            Notoriety::Invulnerable => Tone::Loot,
        }
    }
}

/// An item's figures in a line.
pub fn detail(inputs: &Inputs, table: &Table, item: &str) -> Option<String> {
    if table.rows != Rows::Items {
        None
    } else if *table == WEAPONS {
        let weapon = WeaponRow::read(inputs, item).ok()?.weapon();
        let (skill, hands) =
            (weapon.kind.skill().name(), if weapon.two_handed { " · two hands" } else { "" });
        Some(format!("{} · speed {} · {skill}{hands}", weapon.damage, weapon.speed))
    } else if *table == CREATURES {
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
