//! Cases computed by Moongate's formulas, asserted by its tests, or worked from its rules.

mod behaviour;

use hitsplat_engine::Scenario;
use hitsplat_engine::values::Inputs;
use hitsplat_ultima::GAME;
use hitsplat_ultima::catalogue::Settings;
use hitsplat_ultima::combat::sight::Walls;
use hitsplat_ultima::combat::{
    self, Durability, Fighter, Kind, Move, Piece, Quality, Rolls, Skill, Skills, Span, Weapon,
    Wear, Zone,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::compare::Comparison;
use super::{Checked, input, inputs};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Type {
    Player,
    Npc,
}

inputs! {
    Delay { stamina: u32, speed: i32, global_attack_speed: f64 }
    Chance { attacker_skill: f64, defender_skill: f64 }
    Percentile { percentile: f64 }
    Absorption { target: Type, rating: Option<u32>, armor: Option<u32>, zone: Option<Zone> }
    Mobile {
        r#type: Option<Type>, tactics: Option<f64>, strength: Option<u32>, anatomy: Option<f64>,
        lumberjacking: Option<f64>, parry: Option<f64>, base: Option<u32>, quality: Option<Quality>,
        weapon: Option<Arms>, armor: Option<u32>, pieces: Option<Vec<Worn>>, shield: Option<Piece>,
    }
    Arms { kind: Option<Kind>, damage: Option<[u32; 2]>, quality: Option<Quality>, durability: Option<Durability> }
    Worn { zone: Zone, rating: u32, quality: Option<Quality>, durability: Option<Durability> }
    Blow { attacker: Mobile, target: Mobile, npc_damage_rate: Option<f64>, rolls: Rolls }
    Wearing {
        item: String, durability: Durability, wears: bool, attacker_kind: Option<Kind>,
        absorbed: Option<u32>, coin: Option<u32>, item_wear_enabled: Option<bool>,
    }
    Gain { skill: f64, total: f64, chance: f64, success: bool }
    Sight { from: [i32; 3], to: [i32; 3], walls: Option<Vec<[i32; 4]>> }
    Flee { hits: u32, hits_max: u32, flee_at: i32 }
    Resistance { damage: u32, element: String, target: Type, resistance: u32 }
    Mana { r#move: Move, skill_sum: f64, within_3_seconds: bool }
}

pub fn check(file: &str, case: &Value) -> Checked {
    let got = match file {
        "absorption" => absorption(input(case)?),
        "behaviour" => behaviour::play(input(case)?)?,
        "blow" => blow(input(case)?)?,
        "damage_bonus" => bonus(input(case)?),
        "flee" => input(case).map(|it: Flee| json!({ "may_flee": combat::is_under(it.flee_at, it.hits, it.hits_max) }))?,
        "hit_chance" => input(case).map(|it: Chance| json!({ "chance": combat::hit_chance(it.attacker_skill, it.defender_skill) }))?,
        "hit_zone" => json!({ "zone": Zone::of_draw(input::<Percentile>(case)?.percentile / 100.0) }),
        "line_of_sight" => input(case).map(|Sight { from, to, walls }| {
            json!({ "visible": Walls::new(&walls.unwrap_or_default()).let_see(from.into(), to.into()) })
        })?,
        "parry" => parry(input::<Mobile>(case)?.fighter()),
        "resistance" => resistance(input(case)?)?,
        "skill_gain" => input(case).map(|Gain { skill, total, chance, success }| {
            json!({ "gain_chance": combat::gain_chance(skill, total, 700.0, chance, success) })
        })?,
        "special_move_mana" => input(case).map(|it: Mana| json!({ "mana": it.r#move.mana(it.skill_sum, it.within_3_seconds) }))?,
        "status" => status(input::<Mobile>(case)?.fighter()),
        "swing_delay" => input(case).map(|Delay { stamina, speed, global_attack_speed: rate }| {
            json!({ "seconds": combat::swing_seconds(stamina, speed, rate), "ticks": combat::swing_ticks(stamina, speed, rate) })
        })?,
        "wear" => wear(input(case)?),
        _ => return Err("unknown kind of file".into()),
    };
    Comparison { extra_keys: true, tolerance: 1e-9 }.check("expected", &case["expected"], &got)
}

impl Mobile {
    fn fighter(&self) -> Fighter {
        let skills = [
            (Skill::Tactics, self.tactics),
            (Skill::Anatomy, self.anatomy),
            (Skill::Lumberjacking, self.lumberjacking),
            (Skill::Parry, self.parry),
        ];
        let arms = self.weapon.as_ref();
        let [min, max] = arms.and_then(|it| it.damage).unwrap_or([1, 8]);
        let mut fighter = Fighter {
            is_player: self.r#type != Some(Type::Npc),
            strength: self.strength.unwrap_or(0),
            skills: Skills::from_points(
                skills.map(|(skill, points)| (skill, points.unwrap_or(0.0))),
            ),
            weapon: Weapon {
                kind: arms.and_then(|it| it.kind).unwrap_or_default(),
                damage: Span { min, max },
                quality: arms.and_then(|it| it.quality).or(self.quality).unwrap_or_default(),
                durability: arms.and_then(|it| it.durability).unwrap_or_default(),
                ..Weapon::default()
            },
            armor: self.armor.unwrap_or(0),
            shield: self.shield,
            ..Fighter::default()
        };
        for &Worn { zone, rating, quality, durability } in self.pieces.iter().flatten() {
            let quality = quality.unwrap_or_default();
            let durability = durability.unwrap_or_default();
            fighter.put_on(zone, Piece { rating, quality, durability, ..Piece::default() });
        }
        fighter
    }
}

fn absorption(Absorption { target, rating, armor, zone }: Absorption) -> Value {
    let is_player = target == Type::Player;
    let zone = zone.unwrap_or_default();
    let mut fighter = Fighter { is_player, armor: armor.unwrap_or(0), ..Fighter::default() };
    fighter.put_on(zone, Piece { rating: rating.unwrap_or(0), ..Piece::default() });
    json!(fighter.absorbs(zone))
}

fn bonus(mobile: Mobile) -> Value {
    let mut fighter = mobile.fighter();
    fighter.weapon.kind = Kind::Axe;
    json!({ "damage": mobile.base.map(|base| fighter.boost(base).raised) })
}

fn blow(Blow { attacker, target, npc_damage_rate, rolls }: Blow) -> Checked<Value> {
    let mut settings = Settings::read(&Inputs::new(&Scenario::blank(&GAME))?)?;
    settings.npc_damage_rate = npc_damage_rate.unwrap_or(settings.npc_damage_rate);
    Ok(json!(attacker.fighter().blow(&target.fighter(), rolls, None, &settings)))
}

fn parry(fighter: Fighter) -> Value {
    json!({
        "rating": fighter.shield.map(Piece::effective_rating),
        "chance": fighter.parry_chance(),
        "blocks_melee": fighter.blocks(false),
        "blocks_arrow": fighter.blocks(true),
    })
}

fn status(fighter: Fighter) -> Value {
    let Span { min, max } = fighter.damage_range();
    json!({ "damage_min": min, "damage_max": max, "armor_rating": fighter.armor_rating() })
}

fn resistance(Resistance { damage, element, target, resistance }: Resistance) -> Checked<Value> {
    let elements = ["physical", "fire", "cold", "poison", "energy"];
    let element = elements.iter().position(|known| *known == element).ok_or("unknown element")?;
    let mut resistances = [0; 5];
    resistances[element] = resistance;
    let mut fighter =
        Fighter { is_player: target == Type::Player, resistances, ..Fighter::default() };
    fighter.put_on(Zone::Chest, Piece { resistances, ..Piece::default() });
    Ok(json!({ "damage": combat::resist(damage, fighter.effective_resistances()[element]) }))
}

fn wear(mut case: Wearing) -> Value {
    let kind = case.attacker_kind.unwrap_or_default();
    let absorbed = case.absorbed.unwrap_or(0);
    let amount = match &*case.item {
        _ if !case.wears || case.item_wear_enabled == Some(false) => 0,
        "weapon" => 1,
        _ => kind.armor_wear(absorbed, || case.coin.unwrap_or(0)),
    };
    let wear = case.durability.wear(amount);
    json!({ "durability": case.durability, "warned": wear == Wear::Damaged, "destroyed": wear == Wear::Destroyed })
}
