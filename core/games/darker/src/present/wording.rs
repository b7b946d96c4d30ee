//! Darker's rules and figures in a few words.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, decimal, grouped};
use hitsplat_engine::values::{Inputs, Table};

use crate::catalogue::{Action, AircraftType, BuildingType, LockKind, Weapon};
use crate::combat::building::{BuildingRule, Category, Verdict};
use crate::combat::clock::seconds_in;
use crate::combat::firing::Misfire;
use crate::tables::{AIRCRAFT_TYPES, BUILDING_TYPES, WEAPONS};

pub fn seconds(ticks: u32) -> String {
    format!("{} s", decimal(seconds_in(ticks), 1))
}

pub fn category(category: Category) -> String {
    let name = ["weak spot", "protected", "fragile", "open to gas"][category as usize];
    format!("{name} (category {})", category as u8)
}

pub(crate) fn breaks(rule: BuildingRule, redux: bool) -> &'static str {
    match rule {
        BuildingRule::None => "nothing",
        BuildingRule::Light => "what is fragile",
        BuildingRule::Permitted if redux => "weak spots, and what is fragile",
        BuildingRule::Permitted => "what is fragile, and weak spots if permitted",
        BuildingRule::Heavy => "all that is not protected",
        BuildingRule::Diffuser if redux => "all that is not protected, with gas",
        BuildingRule::Diffuser => "what is open to gas, if permitted",
    }
}

/// For a splat, and for a sentence.
pub fn verdict(verdict: Verdict) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Destroyed => ("ruin", "it is destroyed"),
        Verdict::Gassed => ("gas", "the gas takes hold"),
        Verdict::AlreadyGassed => ("0", "it is gassed already, and keeps its old deadline"),
        Verdict::Harmless => ("0", "this weapon harms no building"),
        Verdict::NoLink => ("0", "it has no damaged model to move on to"),
        Verdict::WrongCategory => ("0", "this weapon does nothing to that part of it"),
        Verdict::NotPermitted => ("0", "it is not a permitted target"),
        Verdict::NoGas => ("0", "there is no gas on it"),
        Verdict::TooEarly => ("early", "the gas is still spreading"),
        Verdict::TooLate => ("late", "the gas has cleared"),
    }
}

pub(crate) fn misfire(reason: Misfire, reserve: u32, cost: u32) -> String {
    match reason {
        Misfire::NoSlot => "every projectile slot is taken".into(),
        Misfire::NoEnergy => {
            format!("it needs {} energy and has {}", grouped(cost), grouped(reserve))
        }
        Misfire::NoRounds => "it is out of rounds".into(),
        Misfire::NoLock => "it has no lock".into(),
        Misfire::Loading => "it is still loading".into(),
        Misfire::ChargeWasted => "with no aircraft locked, the charge is lost".into(),
        Misfire::NoCapsule => "the oldest projectile is not a capsule".into(),
    }
}

/// Any catalogue item's figures in a line.
pub fn detail(inputs: &Inputs, table: &Table, item: &str) -> Option<String> {
    if *table == *WEAPONS {
        inputs.item(table, item).ok().as_ref().map(weapon)
    } else if *table == *AIRCRAFT_TYPES {
        let kind = AircraftType::read(inputs, item).ok()?;
        Some(format!("Resistance {} · recovery shift {}", kind.resistance, kind.recovery_shift))
    } else if *table == *BUILDING_TYPES {
        let kind = BuildingType::read(inputs, item).ok()?;
        let volumes = counted(kind.volumes(Default::default()).len(), "part", "parts");
        let known = kind.published.as_deref().unwrap_or("categories not published");
        Some(format!(
            "{volumes}, {known}{}",
            if kind.damage_link { "" } else { " · cannot be damaged" }
        ))
    } else {
        None
    }
}

fn weapon(weapon: &Weapon) -> String {
    let strength = match weapon.action {
        Action::Charge => "Strength by charge".into(),
        _ if weapon.beacon_powered => format!("Strength {} plus beacon power", weapon.strength),
        Action::FollowUp => format!("Strength {}, or a blast", weapon.strength),
        _ => format!("Strength {}", weapon.strength),
    };
    let parts = [
        Some(strength),
        weapon.energy_cost.map(|cost| format!("{} energy", grouped(cost))),
        weapon.rounds().map(|rounds| counted(rounds, "round", "rounds")),
        weapon.lock.map(|lock| match lock {
            LockKind::Aircraft => "locks on aircraft".into(),
            LockKind::Building => "locks on buildings".into(),
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
