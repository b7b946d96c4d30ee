//! A fit's derived stats, for comparing one fit with another.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::decimal;

use crate::catalogue::Stat;
use crate::fit::Fit;
use crate::profile::Source;
use crate::stats::{Damage, MAX_SPEED};

pub struct Figure {
    pub label: &'static str,
    pub value: f64,
    pub unit: &'static str,
    pub less_is_better: bool,
    /// The fit's arithmetic gives more than the sandbox holds, or less than 0.
    pub is_capped: bool,
}

impl Figure {
    pub fn show(&self) -> String {
        decimal(self.value, 2) + self.unit + if self.is_capped { " (capped)" } else { "" }
    }
}

/// Damage is the mean of a block in which every weapon hits.
pub fn figures(fit: &Fit) -> Vec<Figure> {
    let stats = fit.stats();
    let combat = &stats.combat;
    let hp = stats.regen.max_hp;
    let regen = stats.regen.regeneration_mhp;
    let mean = |damage: &Damage| f64::from(damage.min).midpoint(damage.max.into());
    let against = |percent: fn(&Damage) -> u32| {
        let weapons = combat.attacks.iter().filter(|it| !it.friendlies).filter_map(|it| it.damage);
        weapons.map(|damage| mean(&damage) * f64::from(percent(&damage)) / 100.0).sum::<f64>()
    };
    let figure = |label, value: f64, is_capped| Figure {
        label,
        value,
        unit: "",
        less_is_better: false,
        is_capped,
    };
    let hull = &fit.vehicle;
    let [hull_hp, hull_regen] = [hull.regen_data.max_hp, hull.regen_data.regeneration_mhp];
    let caps = |stat, base| fit.modifier(stat).overshoot(base).is_some();
    let caps_any = |sources: &[Source]| {
        let mut listed = sources.iter().filter_map(|source| source.listed);
        listed.any(|damage| caps(Stat::Damage, damage.min) || caps(Stat::Damage, damage.max))
    };
    let caps_damage = caps_any(&stats.attack_sources);
    let mut attacks = fit.fitments.iter().filter_map(|fitment| fitment.attack);
    let caps_reach = attacks.any(|attack| caps(Stat::Range, attack.reach()));
    let blast = combat.self_destructs.iter().map(|it| mean(&it.damage)).sum();
    let aim = combat.hit_chance_modifier.percent.into();
    let taken = f64::from(100 + combat.received_damage_modifier.percent);
    let speed = fit.modifier(Stat::Speed).apply(hull.speed);
    let rate = |thousandths: u32| f64::from(thousandths) / 1000.0;
    vec![
        figure("Damage to shield", against(Damage::against_shield), caps_damage),
        figure("Damage to armour", against(Damage::against_armour), caps_damage),
        figure("Reach", stats.enemy_reach.unwrap_or(0).into(), caps_reach),
        Figure { unit: "%", ..figure("Hit chance bonus", aim, false) },
        figure("Blast on death", blast, caps_any(&stats.blast_sources)),
        figure("Shield", hp.shield.into(), caps(Stat::MaxShield, hull_hp.shield)),
        figure("Armour", hp.armour.into(), caps(Stat::MaxArmour, hull_hp.armour)),
        figure("Shield regen", rate(regen.shield), caps(Stat::ShieldRegen, hull_regen.shield)),
        figure("Armour regen", rate(regen.armour), caps(Stat::ArmourRegen, hull_regen.armour)),
        Figure {
            unit: "%",
            less_is_better: true,
            ..figure("Damage taken", taken.max(0.0), taken < 0.0)
        },
        figure("Speed", rate(stats.speed), !(0..=MAX_SPEED.into()).contains(&speed)),
        figure(
            "Cargo",
            stats.cargo_space as f64,
            fit.modifier(Stat::CargoSpace).apply(hull.cargo_space) < 0,
        ),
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
