//! Items and experience in a few words.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, decimal, signed};
use hitsplat_engine::values::{Inputs, Table};

use crate::catalogue::{Boost, ByType, Era, Gear, Monster, Rules};
use crate::tables::{ARMOUR, BOOSTS, MONSTERS, WEAPONS};
use crate::today::{DamageType, GameData, Item};

pub fn experience(tenths: u64) -> String {
    decimal(tenths as f64 / 10.0, 1)
}

/// Stab, slash and crush.
pub(crate) fn by_type(ByType { stab, slash, crush }: ByType) -> String {
    [stab, slash, crush].map(signed).join(" / ")
}

/// Any catalogue item's figures in a line.
pub fn detail(inputs: &Inputs, table: &Table, item: &str) -> Option<String> {
    if Era::of(&inputs.scenario) == Era::Today {
        let data = GameData::of(inputs).ok()?;
        return (data.code.detail)(&data, table, item);
    }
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

pub(crate) fn today_detail(data: &GameData, table: &Table, id: &str) -> Option<String> {
    let parts = match &*table.name {
        "weapons" | "armour" => gear_parts(data.item(id)?),
        "monsters" => {
            let monster = data.monsters.get(id)?;
            vec![
                Some(format!("{} hitpoints", monster.hitpoints)),
                (monster.combat_level > 0).then(|| format!("level {}", monster.combat_level)),
                Some(monster.kind.map_or("no known attack", |kind| kind.name()).into()),
                (monster.aggression_cap > 0).then(|| "aggressive".into()),
                monster.unmodelled.as_ref().map(|_| "not fully modelled".into()),
            ]
        }
        "spells" => {
            let spell = data.spells.get(id)?;
            let max_hit = spell.max_hit.map(|max_hit| format!("max hit {max_hit}"));
            vec![Some(format!("level {}", spell.magic_level)), max_hit]
        }
        "foods" => {
            let food = data.foods.get(id)?;
            let combo = food.combo.then(|| "can follow other food at once".into());
            vec![Some(format!("heals {}", food.heals)), combo]
        }
        _ => return None,
    };
    Some(capitalised(&parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")))
}

fn gear_parts(item: &Item) -> Vec<Option<String>> {
    let bonus = |name, bonus: i32| (bonus != 0).then(|| format!("{name} {}", signed(bonus)));
    let attack = item.bonuses.attack;
    let best = DamageType::ALL.into_iter().max_by_key(|kind| attack[*kind]);
    vec![
        (item.speed > 0).then(|| format!("speed {}", item.speed)),
        best.filter(|kind| attack[*kind] > 0).and_then(|kind| bonus(kind.name(), attack[kind])),
        bonus("strength", item.bonuses.strength),
        bonus("ranged strength", item.bonuses.ranged_strength),
        (item.bonuses.magic_damage != 0).then(|| {
            format!("magic damage {}%", signed(f64::from(item.bonuses.magic_damage) / 10.0))
        }),
        item.special.as_ref().map(|_| format!("special attack {}%", item.energy)),
        item.two_handed.then(|| "two-handed".into()),
        item.unmodelled.as_ref().map(|_| "not fully modelled".into()),
    ]
}
