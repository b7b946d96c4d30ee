//! A fit's derived stats, for comparing one fit with another.

use crate::prelude::*;
use crate::present::words::decimal;
use crate::rules::taurion::fit::Fit;
use crate::rules::taurion::stats::Damage;

pub struct Figure {
    pub label: &'static str,
    pub value: f64,
    pub unit: &'static str,
    pub less_is_better: bool,
}

impl Figure {
    pub fn show(&self) -> String {
        decimal(self.value, 2) + self.unit
    }
}

/// Damage is the mean of a block in which every weapon hits.
pub fn figures(fit: &Fit) -> Vec<Figure> {
    let stats = fit.stats();
    let (combat, hp, regen) = (&stats.combat, stats.regen.max_hp, stats.regen.regeneration_mhp);
    let mean = |damage: &Damage| f64::from(damage.min).midpoint(damage.max.into());
    let against = |percent: fn(&Damage) -> u32| {
        let weapons = combat.attacks.iter().filter(|it| !it.friendlies).filter_map(|it| it.damage);
        weapons.map(|damage| mean(&damage) * f64::from(percent(&damage)) / 100.0).sum::<f64>()
    };
    let figure = |label, value: f64, unit| Figure { label, value, unit, less_is_better: false };
    let taken = f64::from(100 + combat.received_damage_modifier.percent);
    vec![
        figure("Damage to shield", against(Damage::against_shield), ""),
        figure("Damage to armour", against(Damage::against_armour), ""),
        figure("Reach", stats.enemy_reach.unwrap_or(0).into(), ""),
        figure("Hit chance bonus", combat.hit_chance_modifier.percent.into(), "%"),
        figure("Blast on death", combat.self_destructs.iter().map(|it| mean(&it.damage)).sum(), ""),
        figure("Shield", hp.shield.into(), ""),
        figure("Armour", hp.armour.into(), ""),
        figure("Shield regen", f64::from(regen.shield) / 1000.0, ""),
        figure("Armour regen", f64::from(regen.armour) / 1000.0, ""),
        Figure { less_is_better: true, ..figure("Damage taken", taken, "%") },
        figure("Speed", f64::from(stats.speed) / 1000.0, ""),
        figure("Cargo", stats.cargo_space as f64, ""),
    ]
}

/// Each figure that differs, as in "+14 damage to shield", and whether that is for the better.
pub fn changes(from: &Fit, to: &Fit) -> Vec<(String, bool)> {
    let pairs = figures(from).into_iter().zip(figures(to));
    let change = |(old, new): (Figure, Figure)| {
        let gain = Figure { value: new.value - old.value, ..new };
        let sign = if gain.value > 0.0 { "+" } else { "" };
        let text = format!("{sign}{} {}", gain.show(), gain.label.to_lowercase());
        (gain.value != 0.0).then_some((text, (gain.value > 0.0) != gain.less_is_better))
    };
    pairs.filter_map(change).collect()
}
