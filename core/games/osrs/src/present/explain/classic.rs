//! The rolls behind a hit in 2017.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{grouped, percent};
use hitsplat_engine::present::{Row, Tone};

use crate::arithmetic::ClassicPair;
use crate::combat::{Effective, NO_PRAYER, Skill, hit_chance};
use crate::event::{Blow, Rolls};
use crate::styles::AttackType;

/// As in "⌊80 × 115%⌋ + 3 + 8".
fn working(level: Effective) -> String {
    let prayed = match level.prayer {
        NO_PRAYER => level.boosted.to_string(),
        prayer if level.prayed == level.boosted * prayer / 100 => {
            format!("⌊{} × {prayer}%⌋", level.boosted)
        }
        _ => format!("{} + 1", level.boosted),
    };
    let stance = if level.stance == 0 { String::new() } else { format!(" + {}", level.stance) };
    format!("{prayed}{stance} + {}", level.level - level.prayed - level.stance)
}

fn product(level: Effective, bonus: i32) -> String {
    format!("({}) × ({} + 64)", working(level), grouped(bonus))
}

/// The attacker's levels and bonuses for attack and strength, and the defender's for defence.
fn stats(pair: &ClassicPair, is_by_player: bool, kind: AttackType) -> [(Effective, i32); 3] {
    let ClassicPair { kit, monster, .. } = pair;
    let player = [
        (kit.attack, kit.bonuses.attack[kind]),
        (kit.strength, kit.bonuses.strength),
        (kit.defence, kit.bonuses.defence[kind]),
    ];
    let monster = [
        (monster.effective(Skill::Attack), monster.attack_bonus),
        (monster.effective(Skill::Strength), monster.strength_bonus),
        (monster.effective(Skill::Defence), monster.defence[kind]),
    ];
    let [attacker, defender] = if is_by_player { [player, monster] } else { [monster, player] };
    [attacker[0], attacker[1], defender[2]]
}

/// Up to the damage before it is capped.
pub(super) fn rows(pair: &ClassicPair, is_by_player: bool, blow: &Blow) -> Option<Vec<Row>> {
    let Rolls::Classic { attack_draw, defence_draw, damage_roll } = blow.rolls else { return None };
    let swing = if is_by_player { pair.kit.swing() } else { pair.monster.swing() }?;
    let [attack, strength, defence] = stats(pair, is_by_player, swing.kind);
    let draws = format!("{} against {}", grouped(attack_draw), grouped(defence_draw));
    let mut rows = vec![
        Row::new(format!("Attack: {}", product(attack.0, attack.1)), grouped(swing.attack_roll)),
        Row::new(format!("Defence: {}", product(defence.0, defence.1)), grouped(blow.defence_roll)),
        Row::new(
            "Chance that the attack’s draw is higher",
            percent(hit_chance(swing.attack_roll, blow.defence_roll)),
        ),
        Row::new(format!("Draws: {draws}"), if damage_roll.is_some() { "hit" } else { "blocked" }),
    ];
    if let Some(roll) = damage_roll {
        let max = swing.max_hit;
        let label = match strength.0.max_hit(strength.1) == max {
            true if strength.0.roll(strength.1) < -320 => {
                format!("Max hit: {} is negative, so", product(strength.0, strength.1))
            }
            true => format!("Max hit: ⌊({} + 320) ÷ 640⌋", product(strength.0, strength.1)),
            false => "Max hit, as given".into(),
        };
        rows.extend([
            Row::new(label, grouped(max)),
            Row::part(format!("Roll, 0 to {max}"), roll, Tone::Hit),
        ]);
        let raised = blow.uncapped - roll;
        rows.extend(
            (raised > 0).then(|| Row::part("Today, a rolled 0 deals 1", raised, Tone::Hit)),
        );
    }
    Some(rows)
}
