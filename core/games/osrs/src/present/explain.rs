//! Every roll behind a splat.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{grouped, percent};
use hitsplat_engine::present::{Explanation, Row, Tone, sentence};

use crate::Osrs;
use crate::combat::{Effective, NO_PRAYER, Skill, hit_chance};
use crate::event::Hit;
use crate::world::Actor;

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

impl Osrs {
    pub(super) fn explain_hit(&self, hit: &Hit) -> Explanation {
        let blow = hit.blow;
        let kind = hit.blow.swing.kind;
        let kit = &self.world.kits[hit.kit];
        let stats = |id, skill| match self.world.actor(id) {
            Actor::Player(_) => match skill {
                Skill::Attack => (kit.attack, kit.bonuses.attack[kind]),
                Skill::Strength => (kit.strength, kit.bonuses.strength),
                Skill::Defence => (kit.defence, kit.bonuses.defence[kind]),
            },
            Actor::Monster(who) => {
                let monster = &self.world.spawns[who].monster;
                let bonuses = [monster.attack_bonus, monster.strength_bonus, monster.defence[kind]];
                (monster.effective(skill), bonuses[skill as usize])
            }
        };
        let [attack, strength] =
            [Skill::Attack, Skill::Strength].map(|skill| stats(hit.attacker, skill));
        let defence = stats(hit.victim, Skill::Defence);
        let draws = format!("{} against {}", grouped(blow.attack_draw), grouped(blow.defence_draw));
        let mut rows = vec![
            Row::new(
                format!("Attack: {}", product(attack.0, attack.1)),
                grouped(blow.swing.attack_roll),
            ),
            Row::new(
                format!("Defence: {}", product(defence.0, defence.1)),
                grouped(blow.defence_roll),
            ),
            Row::new(
                "Chance that the attack’s draw is higher",
                percent(hit_chance(blow.swing.attack_roll, blow.defence_roll)),
            ),
            Row::new(
                format!("Draws: {draws}"),
                if blow.damage_roll.is_some() { "hit" } else { "blocked" },
            ),
        ];
        if let Some(roll) = blow.damage_roll {
            let max = blow.swing.max_hit;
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
            let capped = i64::from(blow.uncapped - blow.damage);
            rows.extend(
                (raised > 0).then(|| Row::part("Today, a rolled 0 deals 1", raised, Tone::Hit)),
            );
            rows.extend(
                (capped > 0)
                    .then(|| Row::part("Capped at the hitpoints left", -capped, Tone::Muted)),
            );
        }
        Explanation {
            question: format!("Why {}?", grouped(blow.damage)),
            about: sentence![
                self.who(hit.attacker),
                " → ",
                self.who(hit.victim),
                ", ",
                kind.name()
            ],
            rows,
            total: Some(blow.damage.into()),
        }
    }
}
