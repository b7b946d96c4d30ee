//! The arithmetic of RuneScape as it is played today: melee, ranged and magic.
//!
//! [`GameData`] is the catalogue in typed form. A [`Loadout`] against an [`Opponent`] gives an
//! [`Attack`], whose [`Damage`] can be rolled, averaged or followed exactly. What gear does is not
//! written here but in `data/effects.json`, as rows that each stage of the arithmetic runs down.

mod attack;
mod bits;
mod caveats;
mod change;
mod damage;
mod data;
mod drains;
mod effects;
mod explain;
mod file;
mod hit_steps;
mod index;
mod items;
mod kill;
mod loadout;
mod luck;
mod monster;
mod monster_attack;
mod prayers;
mod quirks;
mod rolls;
mod situation;
mod styles;
pub mod tables;
mod tags;

pub use attack::{Attack, Hindrance, Refusal};
pub use caveats::Caveat;
pub use change::{equip, toggle_prayer};
pub use damage::{Damage, Hit, Hits};
pub use data::{GameData, List};
pub use drains::{Drain, Drains};
pub use effects::{Effect, Special, Stage};
pub use explain::{Explanation, Note, Operation, Step};
pub use file::CATALOGUE_FILE;
pub(crate) use file::read_catalogue;
pub use items::{Ammo, Bonuses, ByType, Food, Item, Spell};
pub use kill::Kill;
pub use loadout::{Loadout, Worn};
pub use monster::{Monster, MonsterLevels, Opponent, Target};
pub use monster_attack::MonsterAttack;
pub use prayers::{Boost, Percents, Prayer, Prayers, Skill};
pub(crate) use quirks::Quirk;
pub(crate) use rolls::strongest_of_tier;
pub use styles::{Category, Class, DamageType, Style};
pub use tags::{Clause, Condition, Tags};

#[cfg(test)]
mod tests;
