//! Modifiers, effects and fitments in a few words.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, decimal, grouped, signed};
use hitsplat_engine::values::{Inputs, Table};

use crate::catalogue::{BuildingType, Fitment, SlotKind, Stat, Vehicle};
use crate::stats::{Attack, Damage, Effects, Modifier};
use crate::tables::{BUILDING_TYPES, FITMENTS, VEHICLES};

/// As in "+10%", "−6" or "+10% +2".
pub(crate) fn modifier(modifier: Modifier) -> String {
    match (modifier.percent, modifier.absolute) {
        (percent, 0) => format!("{}%", signed(percent)),
        (0, absolute) => signed(absolute),
        (percent, absolute) => format!("{}% {}", signed(percent), signed(absolute)),
    }
}

/// Each effect's sign on the map, its name and its size.
pub(crate) fn each_effect(
    effects: &Effects,
) -> impl Iterator<Item = (char, &'static str, Option<Modifier>)> {
    let modifiers = [
        ('▼', "speed", effects.speed),
        ('↔', "range", effects.range),
        ('×', "hit chance", effects.hit_chance),
        ('+', "shield regen", effects.shield_regen),
    ];
    let in_force = modifiers.into_iter().filter(|(.., size)| !size.is_none());
    in_force
        .map(|(sign, name, size)| (sign, name, Some(size)))
        .chain(effects.mentecon.then_some(('?', "mentecon", None)))
}

pub fn effects(effects: &Effects) -> String {
    let each = each_effect(effects).map(|(_, name, size)| {
        size.map_or(name.into(), |size| format!("{name} {}", modifier(size)))
    });
    each.collect::<Vec<_>>().join(", ")
}

pub fn spread(damage: &Damage) -> String {
    between(damage.min.into(), damage.max.into())
}

pub(crate) fn between(least: i64, most: i64) -> String {
    if least == most { grouped(least) } else { format!("{} to {}", grouped(least), grouped(most)) }
}

/// A rate that the game keeps in thousandths.
pub(crate) fn thousandths(rate: impl Into<f64>) -> String {
    decimal(rate.into() / 1000.0, 3)
}

/// Any catalogue item's figures in a line.
pub fn detail(inputs: &Inputs, table: &Table, item: &str) -> Option<String> {
    if *table == *FITMENTS {
        let it = Fitment::read(inputs, item).ok()?;
        Some(format!("{} · {} slot · complexity {}", summary(&it), it.slot.name(), it.complexity))
    } else if *table == *VEHICLES {
        Vehicle::read(inputs, item).ok().as_ref().map(hull)
    } else if *table == *BUILDING_TYPES {
        let Some(built) = BuildingType::read(inputs, item).ok()?.full_building else {
            return Some("Ancient: it cannot be harmed".into());
        };
        let hp = built.regen_data.max_hp;
        let pools = format!("{} shield, {} armour", grouped(hp.shield), grouped(hp.armour));
        let parts = built.combat_data.attacks.iter().flat_map(attack).chain([pools]);
        Some(parts.collect::<Vec<_>>().join(" · "))
    } else {
        None
    }
}

pub fn hull(vehicle: &Vehicle) -> String {
    let hp = vehicle.regen_data.max_hp;
    let [high, mid, low] = SlotKind::ALL.map(|it| vehicle.slot_count(it));
    let kind = format!("{} {}", vehicle.faction.colour(), vehicle.size.name());
    let pools = format!("{} shield, {} armour", grouped(hp.shield), grouped(hp.armour));
    format!("{kind} · {pools} · slots {high}/{mid}/{low} · complexity {}", vehicle.complexity)
}

/// What a fitment does, for lists.
pub fn summary(fitment: &Fitment) -> String {
    let mut parts: Vec<String> = fitment.attack.iter().flat_map(attack).collect();
    if let Some(blast) = &fitment.self_destruct {
        parts.push(format!("on death {} damage, area {}", spread(&blast.damage), blast.area));
    }
    if let Some(boost) = &fitment.low_hp_boost {
        let damage = modifier(boost.damage);
        let range = modifier(boost.range);
        parts.push(format!(
            "at {}% armour or less: damage {damage}, range {range}",
            boost.max_hp_percent
        ));
    }
    parts.extend(fitment.modifiers.iter().map(|(stat, size)| match stat {
        Stat::ArmourRegen => format!("repairs {} armour a block", thousandths(size.absolute)),
        _ => format!("{} {}", stat_name(*stat), modifier(*size)),
    }));
    if parts.is_empty() { "No effect in a fight".into() } else { capitalised(&parts.join(" · ")) }
}

fn attack(attack: &Attack) -> Vec<String> {
    let mut parts = Vec::new();
    if let Some(damage) = &attack.damage {
        parts.push(format!(
            "{} {}",
            spread(damage),
            if attack.gain_hp { "shield drained" } else { "damage" }
        ));
        if !attack.gain_hp && (damage.against_shield(), damage.against_armour()) != (100, 100) {
            parts.push(format!(
                "{}% vs shield, {}% vs armour",
                damage.against_shield(),
                damage.against_armour()
            ));
        }
    }
    if let Some(left) = attack.effects.as_ref().map(effects).filter(|left| !left.is_empty()) {
        parts.push(format!("{}: {left}", if attack.friendlies { "friends" } else { "enemies" }));
    }
    parts.extend(attack.range.map(|range| format!("range {range}")));
    parts.extend(attack.area.map(|area| format!("area {area}")));
    parts
}

fn stat_name(stat: Stat) -> &'static str {
    match stat {
        Stat::Speed => "speed",
        Stat::CargoSpace => "cargo space",
        Stat::MaxArmour => "armour",
        Stat::MaxShield => "shield",
        Stat::ArmourRegen => "armour regen",
        Stat::ShieldRegen => "shield regen",
        Stat::Range => "range",
        Stat::Damage => "damage",
        Stat::ReceivedDamage => "damage taken",
        Stat::HitChance => "hit chance",
        Stat::Complexity => "complexity",
        Stat::MiningRate => "mining",
        Stat::ProspectingBlocks => "prospecting time",
    }
}
