//! Items and experience in a few words.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{decimal, signed};
use hitsplat_engine::values::{Inputs, Table};

use crate::catalogue::{Boost, ByType, Gear, Monster, Rules};
use crate::tables::{ARMOUR, BOOSTS, MONSTERS, WEAPONS};

pub fn experience(tenths: u64) -> String {
    decimal(tenths as f64 / 10.0, 1)
}

/// Stab, slash and crush.
pub(crate) fn by_type(ByType { stab, slash, crush }: ByType) -> String {
    [stab, slash, crush].map(signed).join(" / ")
}

/// Any catalogue item's figures in a line.
pub fn detail(inputs: &Inputs, table: &Table, item: &str) -> Option<String> {
    let rules = Rules::read(inputs).ok()?;
    if *table == *WEAPONS || *table == *ARMOUR {
        let gear = inputs.item::<Gear>(table, item).ok()?.in_era(rules);
        let bonuses = gear.bonuses();
        let hands = if gear.two_handed { " · two-handed" } else { "" };
        let reach = match gear.category.reach() {
            1 => String::new(),
            tiles => format!(" · reaches {tiles} tiles"),
        };
        let strength = signed(bonuses.strength);
        Some(match *table == *WEAPONS {
            true => format!(
                "Speed {} · strength {strength} · attack {}{hands}{reach}",
                gear.speed,
                by_type(bonuses.attack)
            ),
            false => format!(
                "Strength {strength} · attack {} · defence {}",
                by_type(bonuses.attack),
                by_type(bonuses.defence)
            ),
        })
    } else if *table == *MONSTERS {
        let monster = Monster::read(inputs, rules, item).ok()?;
        let attack = monster.swing().map_or("no combat numbers".into(), |swing| {
            format!(
                "level {} · max hit {} · speed {}",
                monster.combat_level, swing.max_hit, swing.speed
            )
        });
        let temper = if monster.is_aggressive() { " · aggressive" } else { "" };
        Some(format!("{} hitpoints · {attack}{temper}", monster.hitpoints))
    } else if *table == *BOOSTS {
        inputs
            .item(table, item)
            .ok()
            .map(|boost: Boost| format!("+{} and {}%", boost.flat, boost.percent))
    } else {
        None
    }
}
