//! "Why 10?": a strike, from the roll to the last rounding.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::present::{Explanation, Row, Tone, sentence};

use super::wording::{between, modifier, spread};
use crate::Taurion;
use crate::event::{Aim, Event, Strike};
use crate::stats::{CAP, Damage, Modifier};
use crate::strike::{Split, exact_percent_of};

impl Taurion {
    pub(super) fn explanation(&self, event: &Event) -> Option<Explanation> {
        match *event {
            Event::Strike(strike) => Some(self.explain_strike(&strike)),
            Event::Drained { attacker, victim, drained, gained, .. } => {
                let mut rows = vec![Row::part("Shield drained this block", drained, Tone::Drain)];
                rows.extend((gained < drained).then(|| {
                    Row::part(
                        "No room in its own shield",
                        i64::from(gained) - i64::from(drained),
                        Tone::Plain,
                    )
                }));
                let about = sentence![self.unit(victim), " → ", self.unit(attacker)];
                Some(Explanation {
                    question: format!("Why +{gained}?"),
                    about,
                    rows,
                    total: Some(gained.into()),
                })
            }
            _ => None,
        }
    }

    fn explain_strike(&self, strike: &Strike) -> Explanation {
        let mut rows = self.roll_rows(strike);
        rows.extend(aim_rows(&strike.aim, &strike.roll.damage));
        if let Some(split) = &strike.split {
            if !strike.hardening.is_none() {
                let label = format!(
                    "Damage taken: {} {}",
                    grouped(strike.roll.amount),
                    modifier(strike.hardening)
                );
                let exact = strike.hardening.apply(strike.roll.amount);
                rows.push(Row::new(label, grouped(exact)));
                rows.extend(cap_row(&[exact], grouped(split.amount)));
            }
            rows.extend(split_rows(split, &strike.roll.damage));
        }
        let total = strike.split.map(|split| i64::from(split.total()));
        Explanation {
            question: total
                .map_or("Why a miss?".into(), |total| format!("Why {}?", grouped(total))),
            about: sentence![self.unit(strike.attacker), " → ", self.unit(strike.victim)],
            rows,
            total,
        }
    }

    fn roll_rows(&self, strike: &Strike) -> Vec<Row> {
        let stats = &self.world.spec(strike.attacker).stats;
        let roll = &strike.roll;
        let source = stats.weapon(strike.weapon);
        let listed = source.listed.unwrap_or_default();
        let mut rows = vec![Row::new(&*source.name, spread(&listed))];
        rows.extend(bonus_rows("Fitments", stats.damage_bonus, listed));
        rows.extend(bonus_rows("Low armour", roll.boost, listed.modified(stats.damage_bonus)));
        let label =
            if strike.in_area { "Damage roll, one for the whole area" } else { "Damage roll" };
        rows.push(Row::new(label, grouped(roll.amount)));
        rows
    }
}

fn bonus_rows(source: &str, bonus: Modifier, before: Damage) -> Vec<Row> {
    if bonus.is_none() {
        return Vec::new();
    }
    let label = format!("{source}: {}, rounded down", modifier(bonus));
    let exact = [before.min, before.max].map(|end| bonus.apply(end));
    let row = Row::new(label, between(exact[0], exact[1]));
    [row].into_iter().chain(cap_row(&exact, spread(&before.modified(bonus)))).collect()
}

/// Follows a row whose arithmetic has left the range that the sandbox can hold.
fn cap_row(exact: &[i64], kept: String) -> Option<Row> {
    let label = if exact.iter().any(|&figure| figure > CAP.into()) {
        format!("Capped at {}, the sandbox’s limit", grouped(CAP))
    } else if exact.iter().any(|&figure| figure < 0) {
        "Capped at 0, the sandbox’s rule".into()
    } else {
        return None;
    };
    Some(Row { tone: Tone::Warning, ..Row::new(label, kept) })
}

fn aim_rows(aim: &Aim, damage: &Damage) -> Vec<Row> {
    let sizes = match (aim.target_size, damage.weapon_size) {
        (Some(target), Some(weapon)) if target < weapon => {
            format!("Hit chance: ⌊size {target} ÷ weapon size {weapon}⌋")
        }
        (Some(target), Some(weapon)) => format!("Hit chance: size {target}, weapon size {weapon}"),
        (None, _) => "Hit chance: the target has no size".into(),
        (_, None) => "Hit chance: the weapon has no size".into(),
    };
    let mut rows = vec![Row::new(sizes, format!("{}%", aim.base))];
    if !aim.modifier.is_none() {
        rows.push(Row::new(
            format!("Aim: {} {}", aim.base, modifier(aim.modifier)),
            format!("{}%", grouped(aim.chance)),
        ));
        let sure = aim.chance.clamp(0, 100);
        rows.extend(
            (sure != aim.chance).then(|| Row::new("Capped, so not rolled", format!("{sure}%"))),
        );
    }
    rows.extend(aim.roll.map(|roll| {
        let verdict = if i64::from(roll) < aim.chance { "hit" } else { "miss" };
        Row::new(
            format!("Hit roll, 0 to 99, must be under {}", aim.chance),
            format!("{roll}: {verdict}"),
        )
    }));
    rows
}

/// Their parts add up to what the victim loses.
pub fn split_rows(split: &Split, damage: &Damage) -> Vec<Row> {
    let pool = |name: &str, amount: u32, percent: u32, left: u32| {
        let due = exact_percent_of(amount, percent);
        let sum = format!("{name}: ⌊{} × {percent}%⌋", grouped(amount));
        if due > left.into() {
            format!("{sum} = {}, only {} left", grouped(due), grouped(left))
        } else {
            sum
        }
    };
    let mut rows = Vec::new();
    if split.before.shield > 0 {
        let label = pool("Shield", split.amount, damage.against_shield(), split.before.shield);
        rows.push(Row::part(label, split.shield_lost, Tone::Shield));
    }
    if let Some(carried) = split.carried {
        if split.shield_lost > 0 {
            let amount = grouped(split.amount);
            let lost = grouped(split.shield_lost);
            rows.push(Row::new(
                format!("Carried over: {amount} − ⌊{lost} ÷ {}%⌋", damage.against_shield()),
                grouped(carried),
            ));
        }
        let label = pool("Armour", carried, damage.against_armour(), split.before.armour);
        rows.push(Row::part(label, split.armour_lost, Tone::Armour));
    }
    rows
}
