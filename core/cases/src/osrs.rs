//! Cases recorded from the OSRS Wiki's calculator.

use std::num::NonZeroU32;

use hitsplat_osrs::calculator::Duel;
use hitsplat_osrs::catalogue::{BySkill, ByType, Monster};
use hitsplat_osrs::combat::{self, Effective, Levels, Skill, Swing, Switches};
use hitsplat_osrs::styles::{AttackType, Stance};
use serde_json::{Value, json};

use crate::compare::Comparison;
use crate::working::Worked;
use crate::{Checked, input_up_to, inputs, unknown_kind};

const KINDS: [&str; 7] = [
    "boosts",
    "combat_level",
    "hit_chance",
    "monster_vs_player",
    "player_vs_monster_2017",
    "player_vs_monster_modern",
    "ttk_distribution",
];
/// For a level, a bonus or hitpoints. The rolls that they give stay below the other.
const MAX_FIGURE: u32 = 3_000;
const MAX_ROLL: u32 = 1_000_000_000;

inputs! {
    Boost { level: i32, flat: i32, percent: i32 }
    Rolls { attack_roll: i32, defence_roll: i32 }
    Attack { switches: Switches, player: Attacker, monster: Target }
    Attacker {
        levels: BySkill, boosts: BySkill, prayer: BySkill, stance: Stance,
        r#type: AttackType, attack: ByType, strength_bonus: i32, speed: u32,
    }
    Target { levels: BySkill, defence: ByType, hitpoints: NonZeroU32 }
    Defence { monster: Monster, player: Defender }
    Defender { levels: BySkill, boosts: BySkill, prayer: BySkill, stance: Stance, defence: ByType }
}

pub(crate) fn check(kind: &str, case: &Value) -> Checked {
    let worked = match kind {
        "boosts" => boost(input_up_to(MAX_FIGURE, case)?),
        "combat_level" => combat_level(input_up_to(MAX_FIGURE, case)?),
        "hit_chance" => hit_chance(input_up_to(MAX_ROLL, case)?),
        "monster_vs_player" => defence(input_up_to(MAX_FIGURE, case)?)?,
        "player_vs_monster_2017" | "player_vs_monster_modern" => {
            attack(input_up_to(MAX_FIGURE, case)?, None)
        }
        "ttk_distribution" => {
            let listed = case["expected"]["kill_probability"].as_array().map_or(0, Vec::len);
            attack(input_up_to(MAX_FIGURE, case)?, Some(listed))
        }
        _ => return Err(unknown_kind(kind, &KINDS)),
    };
    worked.check(case, Comparison { extra_keys: true, tolerance: 1e-9 })
}

fn boost(Boost { level, flat, percent }: Boost) -> Worked {
    let boost = combat::boost(level, flat, percent);
    Worked::new(json!({ "boost": boost }), [format!("{flat} + ⌊{level} × {percent}%⌋ → {boost}")])
}

fn combat_level(levels: Levels) -> Worked {
    let Levels { attack, strength, defence, hitpoints, prayer, ranged, magic } = levels;
    let level = levels.combat_level();
    let base = format!("{defence} + {hitpoints} + ⌊{prayer} ÷ 2⌋");
    let best = format!("max({attack} + {strength}, ⌊3 × max({ranged}, {magic}) ÷ 2⌋)");
    let working = format!("⌊(10 × ({base}) + 13 × {best}) ÷ 40⌋ → {level}");
    Worked::new(json!({ "combat_level": level }), [working])
}

fn hit_chance(Rolls { attack_roll, defence_roll }: Rolls) -> Worked {
    let accuracy = combat::hit_chance(attack_roll, defence_roll);
    Worked::new(json!({ "accuracy": accuracy }), [accuracy_line(attack_roll, defence_roll)])
}

fn accuracy_line(attack: i32, defence: i32) -> String {
    let formula = if attack < 0 || defence < 0 {
        "the chance that the attack’s draw is higher, where a negative roll draws from min(roll + 2, 0) to 0".into()
    } else if attack > defence {
        format!("1 − ({defence} + 2) ÷ (2 × ({attack} + 1))")
    } else {
        format!("{attack} ÷ (2 × ({defence} + 1))")
    };
    format!("Accuracy: {formula} → {}", combat::hit_chance(attack, defence))
}

/// An effective level, and the bonus that goes with it.
type Stat = (Effective, i32);

fn figures(duel: Duel, [attack, strength, defence]: [Stat; 3]) -> Worked {
    let Duel { swing: Swing { attack_roll, max_hit, speed, .. }, defence_roll, least } = duel;
    let product = |(level, bonus): Stat| {
        let Effective { boosted, prayer, prayed, level, .. } = level;
        let rest = level - prayed;
        format!("(level {boosted}, at {prayer}% {prayed}, + {rest}) × ({bonus} + 64)")
    };
    let result = json!({
        "attack_roll": attack_roll,
        "defence_roll": defence_roll,
        "max_hit": max_hit,
        "accuracy": duel.accuracy(),
        "dps": duel.dps(),
    });
    let hits = format!("a roll from 0 to {max_hit} that deals at least {least}");
    let working = [
        format!("Attack roll: {} → {attack_roll}", product(attack)),
        format!("Defence roll: {} → {defence_roll}", product(defence)),
        format!("Max hit: ⌊({} + 320) ÷ 640⌋ → {max_hit}", product(strength)),
        accuracy_line(attack_roll, defence_roll),
        format!("DPS: accuracy × the mean of {hits} ÷ ({speed} × 0.6 s) → {}", duel.dps()),
    ];
    Worked::new(result, working)
}

impl Attack {
    /// The player's attack and strength, and the monster's defence.
    fn stats(&self) -> [Stat; 3] {
        let Self { switches, player, monster } = self;
        let effective = |skill| {
            Effective::of_player(
                skill,
                player.levels[skill],
                player.boosts[skill],
                player.prayer[skill],
                player.stance,
                *switches,
            )
        };
        [
            (effective(Skill::Attack), player.attack[player.r#type]),
            (effective(Skill::Strength), player.strength_bonus),
            (Effective::of_monster(monster.levels.defence), monster.defence[player.r#type]),
        ]
    }

    /// With the monster's hitpoints.
    pub fn duel(&self) -> (Duel, u32) {
        let [attack, strength, defence] = self.stats();
        let swing = Swing {
            attack_roll: attack.0.roll(attack.1),
            max_hit: strength.0.max_hit(strength.1),
            kind: self.player.r#type,
            speed: self.player.speed,
        };
        let least = self.switches.least_damage();
        (
            Duel { swing, defence_roll: defence.0.roll(defence.1), least },
            self.monster.hitpoints.get(),
        )
    }
}

/// `listed` is how many of the kill's chances to give, as a case's list stops before the tail does.
fn attack(case: Attack, listed: Option<usize>) -> Worked {
    let (duel, hitpoints) = case.duel();
    let Worked { mut result, mut working } = figures(duel, case.stats());
    result["hits_to_kill"] = json!(duel.swings_to_kill(hitpoints));
    let swings = &result["hits_to_kill"];
    working.push(format!(
        "Swings to take {hitpoints} hitpoints, misses and overkill counted → {swings}"
    ));
    if let Some(listed) = listed {
        let first = hitpoints.div_ceil(duel.swing.max_hit.max(1));
        let kill = duel.kill_time(hitpoints, 1e-12, 1_000);
        result["first_kill_swing"] = json!(first);
        result["kill_probability"] =
            kill.chances().skip(first as usize - 1).take(listed).map(|it| it.1).collect();
    }
    Worked { result, working }
}

fn defence(Defence { monster, player }: Defence) -> Checked<Worked> {
    let swing = monster.swing().ok_or("input.monster: It needs levels of attack and strength.")?;
    let skill = Skill::Defence;
    let Defender { levels, boosts, prayer, stance, defence } = player;
    let level = Effective::of_player(
        skill,
        levels[skill],
        boosts[skill],
        prayer[skill],
        stance,
        Switches::default(),
    );
    let stats = [
        (monster.effective(Skill::Attack), monster.attack_bonus),
        (monster.effective(Skill::Strength), monster.strength_bonus),
        (level, defence[swing.kind]),
    ];
    Ok(figures(Duel { swing, defence_roll: level.roll(defence[swing.kind]), least: 0 }, stats))
}
