//! Cases recorded from the OSRS Wiki's calculator.

use hitsplat_osrs::calculator::Duel;
use hitsplat_osrs::catalogue::{BySkill, ByType, Monster};
use hitsplat_osrs::combat::{self, Effective, Levels, Skill, Swing, Switches};
use hitsplat_osrs::styles::{AttackType, Stance};
use serde_json::{Value, json};

use super::compare::Comparison;
use super::{Checked, input, inputs};

inputs! {
    Boost { level: i32, flat: i32, percent: i32 }
    Rolls { attack_roll: i32, defence_roll: i32 }
    Attack { switches: Switches, player: Attacker, monster: Target }
    Attacker {
        levels: BySkill, boosts: BySkill, prayer: BySkill, stance: Stance,
        r#type: AttackType, attack: ByType, strength_bonus: i32, speed: u32,
    }
    Target { levels: BySkill, defence: ByType, hitpoints: u32 }
    Defence { monster: Monster, player: Defender }
    Defender { levels: BySkill, boosts: BySkill, prayer: BySkill, stance: Stance, defence: ByType }
}

pub fn check(file: &str, case: &Value) -> Checked {
    let got = match file {
        "boosts" => input(case)
            .map(|it: Boost| json!({ "boost": combat::boost(it.level, it.flat, it.percent) }))?,
        "combat_level" => json!({ "combat_level": input::<Levels>(case)?.combat_level() }),
        "hit_chance" => input(case).map(
            |it: Rolls| json!({ "accuracy": combat::hit_chance(it.attack_roll, it.defence_roll) }),
        )?,
        "monster_vs_player" => defence(input(case)?)?,
        "player_vs_monster_2017" | "player_vs_monster_modern" => attack(input(case)?, None),
        "ttk_distribution" => {
            attack(input(case)?, case["expected"]["kill_probability"].as_array().map(Vec::len))
        }
        _ => return Err("unknown kind of file".into()),
    };
    Comparison { extra_keys: true, tolerance: 1e-9 }.check("expected", &case["expected"], &got)
}

fn figures(duel: Duel) -> Value {
    json!({
        "attack_roll": duel.swing.attack_roll,
        "defence_roll": duel.defence_roll,
        "max_hit": duel.swing.max_hit,
        "accuracy": duel.accuracy(),
        "dps": duel.dps(),
    })
}

impl Attack {
    /// With the monster's hitpoints.
    pub fn duel(&self) -> (Duel, u32) {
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
        let kind = player.r#type;
        let max_hit = effective(Skill::Strength).max_hit(player.strength_bonus);
        let swing = Swing {
            attack_roll: effective(Skill::Attack).roll(player.attack[kind]),
            max_hit,
            kind,
            speed: player.speed,
        };
        let defence_roll =
            Effective::of_monster(monster.levels.defence).roll(monster.defence[kind]);
        (Duel { swing, defence_roll, least: switches.least_damage() }, monster.hitpoints)
    }
}

/// `listed` is how many of the kill's chances to give, as a case's list stops before the tail does.
fn attack(case: Attack, listed: Option<usize>) -> Value {
    let (duel, hitpoints) = case.duel();
    let mut got = figures(duel);
    got["hits_to_kill"] = json!(duel.swings_to_kill(hitpoints));
    if let Some(listed) = listed {
        let first = hitpoints.div_ceil(duel.swing.max_hit.max(1));
        let kill = duel.kill_time(hitpoints, 1e-12, 1_000);
        assert_eq!(kill.within(first - 1), 0.0, "a kill came sooner than max hits allow");
        got["first_kill_swing"] = json!(first);
        got["kill_probability"] =
            kill.chances().skip(first as usize - 1).take(listed).map(|it| it.1).collect();
    }
    got
}

fn defence(Defence { monster, player }: Defence) -> Checked<Value> {
    let swing = monster.swing().ok_or("the monster has no levels")?;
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
    Ok(figures(Duel { swing, defence_roll: level.roll(defence[swing.kind]), least: 0 }))
}
