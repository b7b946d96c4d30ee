//! Cases computed by Moongate's formulas, asserted by its tests, or worked from its rules.

mod behaviour;

use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Problem, Scenario};
use hitsplat_ultima::GAME;
use hitsplat_ultima::catalogue::Settings;
use hitsplat_ultima::combat::sight::Walls;
use hitsplat_ultima::combat::{
    self, Boost, Durability, Fighter, Kind, Move, Piece, Quality, Rolls, Skill, Skills, Span,
    Weapon, Wear, Zone,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::compare::Comparison;
use crate::working::Worked;
use crate::{Checked, input_up_to, inputs, unknown_kind};

const KINDS: [&str; 15] = [
    "absorption",
    "behaviour",
    "blow",
    "damage_bonus",
    "flee",
    "hit_chance",
    "hit_zone",
    "line_of_sight",
    "parry",
    "resistance",
    "skill_gain",
    "special_move_mana",
    "status",
    "swing_delay",
    "wear",
];
/// For a skill, a stat or damage, which are multiplied by each other.
const MAX_FIGURE: u32 = 2_000;
/// For hits, a place or a tick.
const MAX_COUNT: u32 = 100_000;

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

pub fn check(kind: &str, case: &Value) -> Checked {
    let mobile = || input_up_to::<Mobile>(MAX_FIGURE, case);
    let worked = match kind {
        "absorption" => absorption(input_up_to(MAX_FIGURE, case)?),
        "behaviour" => behaviour::play(input_up_to(MAX_COUNT, case)?)?,
        "blow" => blow(input_up_to(MAX_FIGURE, case)?)?,
        "damage_bonus" => bonus(mobile()?)?,
        "flee" => flee(input_up_to(MAX_COUNT, case)?),
        "hit_chance" => hit_chance(input_up_to(MAX_FIGURE, case)?),
        "hit_zone" => hit_zone(input_up_to(100, case)?),
        "line_of_sight" => sight(input_up_to(MAX_COUNT, case)?),
        "parry" => parry(mobile()?.fighter()),
        "resistance" => resistance(input_up_to(MAX_COUNT, case)?)?,
        "skill_gain" => gain(input_up_to(MAX_FIGURE, case)?),
        "special_move_mana" => mana(input_up_to(MAX_FIGURE, case)?),
        "status" => status(mobile()?.fighter()),
        "swing_delay" => delay(input_up_to(MAX_COUNT, case)?),
        "wear" => wear(input_up_to(MAX_COUNT, case)?),
        _ => return Err(unknown_kind(kind, &KINDS)),
    };
    worked.check(case, Comparison { extra_keys: true, tolerance: 1e-9 })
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

fn flee(Flee { hits, hits_max, flee_at }: Flee) -> Worked {
    let may_flee = combat::is_under(flee_at, hits, hits_max);
    let working = format!("{hits} × 100 < {hits_max} × {flee_at} → {may_flee}");
    Worked::new(json!({ "may_flee": may_flee }), [working])
}

fn hit_chance(Chance { attacker_skill, defender_skill }: Chance) -> Worked {
    let chance = combat::hit_chance(attacker_skill, defender_skill);
    let formula = format!("({attacker_skill} + 50) ÷ (({defender_skill} + 50) × 2)");
    let working = format!("{formula}, with no skill under −49.9 → {chance}");
    Worked::new(json!({ "chance": chance }), [working])
}

fn hit_zone(Percentile { percentile }: Percentile) -> Worked {
    let shares = Zone::ALL.map(|zone| format!("{} {}", zone.slot().name(), zone.share()));
    let working = format!("The zones’ shares, from a draw of 0 up: {}", shares.join(", "));
    Worked::new(json!({ "zone": Zone::of_draw(percentile / 100.0) }), [working])
}

fn sight(Sight { from, to, walls }: Sight) -> Worked {
    let sees_past = |walls: &[[i32; 4]]| Walls::new(walls).let_see(from.into(), to.into());
    let walls = walls.unwrap_or_default();
    let open = format!("Visible with no walls → {}", sees_past(&[]));
    let each = walls.iter().map(|wall| format!("Past {wall:?} alone → {}", sees_past(&[*wall])));
    Worked::new(json!({ "visible": sees_past(&walls) }), [open].into_iter().chain(each))
}

fn gain(Gain { skill, total, chance, success }: Gain) -> Worked {
    let gain = combat::gain_chance(skill, total, 700.0, chance, success);
    let working = [
        "A sure try teaches nothing, and under 10 points any other does. Otherwise:".into(),
        format!("Room: ((700 − {total}) ÷ 700 + (100 − {skill}) ÷ 100) ÷ 2"),
        format!("(room + (1 − {chance}) × 0.5, or 0.2 for a failure) ÷ 2, at least 0.01 → {gain}"),
    ];
    Worked::new(json!({ "gain_chance": gain }), working)
}

fn mana(Mana { r#move, skill_sum, within_3_seconds }: Mana) -> Worked {
    let mana = r#move.mana(skill_sum, within_3_seconds);
    let working = [
        format!("Its listed cost → {}", r#move.mana(0.0, false)),
        format!("5 less from 200 in skills, and 10 from 300 → {}", r#move.mana(skill_sum, false)),
        format!("Doubled within 3 seconds of another → {mana}"),
    ];
    Worked::new(json!({ "mana": mana }), working)
}

fn delay(Delay { stamina, speed, global_attack_speed: rate }: Delay) -> Worked {
    let seconds = combat::swing_seconds(stamina, speed, rate);
    let ticks = combat::swing_ticks(stamina, speed, rate);
    let working = [
        format!("15,000 ÷ (({stamina} + 100) × {speed}) ÷ {rate} → {seconds}"),
        format!("In tenths of a second, rounded up → {ticks}"),
    ];
    Worked::new(json!({ "seconds": seconds, "ticks": ticks }), working)
}

fn absorption(Absorption { target, rating, armor, zone }: Absorption) -> Worked {
    let is_player = target == Type::Player;
    let zone = zone.unwrap_or_default();
    let mut fighter = Fighter { is_player, armor: armor.unwrap_or(0), ..Fighter::default() };
    fighter.put_on(zone, Piece { rating: rating.unwrap_or(0), ..Piece::default() });
    let absorbs = fighter.absorbs(zone);
    let working = [
        format!(
            "The piece’s rating, or the zone’s share of a creature’s → {}",
            fighter.rating(zone)
        ),
        format!("From half of that to all of it, less 1 for a player → {absorbs}"),
    ];
    Worked::new(json!(absorbs), working)
}

fn boost_lines(base: u32, boost: Boost) -> [String; 2] {
    let Boost { tactics, bonus, raised, condition, boosted } = boost;
    [
        format!("⌊{base} × ({tactics} + 50)% × (1 + other bonuses of {bonus})⌋ → {raised}"),
        format!("At the weapon’s condition, {condition}% → {boosted}"),
    ]
}

fn bonus(mobile: Mobile) -> Checked<Worked> {
    let base = mobile.base.ok_or("input: The key “base” is missing.")?;
    let mut fighter = mobile.fighter();
    fighter.weapon.kind = Kind::Axe;
    let boost = fighter.boost(base);
    Ok(Worked::new(json!({ "damage": boost.raised }), boost_lines(base, boost)))
}

fn blow(Blow { attacker, target, npc_damage_rate, rolls }: Blow) -> Checked<Worked> {
    let mut scenario = Scenario::blank(&GAME);
    if let Some(rate) = npc_damage_rate {
        scenario.set("settings.npc_damage_rate", json!(rate))?;
    }
    let settings = Settings::read(&Inputs::new(&scenario)?)?;
    let blow = attacker.fighter().blow(&target.fighter(), rolls, None, &settings);
    let stages = [
        format!("Halved, but for a player on a creature → {}", blow.halved),
        format!("For a creature on a player, ÷ {} → {}", settings.npc_damage_rate, blow.rated),
        format!("At least 1 → {}", blow.reduced),
        format!("The shield blocks → {}", blow.blocked),
        format!("The armour absorbs → {}", blow.stopped),
        format!("What is left, and at least 1 → {}", blow.damage),
    ];
    let working = boost_lines(rolls.base.max(1), blow.boost).into_iter().chain(stages);
    Ok(Worked::new(json!(blow), working))
}

fn parry(fighter: Fighter) -> Worked {
    let rating = json!(fighter.shield.map(Piece::effective_rating));
    let chance = json!(fighter.parry_chance());
    let skill = fighter.skills.points(Skill::Parry);
    let working = [
        format!("The shield’s rating, with its quality and condition → {rating}"),
        format!("({skill} − 2 × {rating}) ÷ 100, at least 0.01 → {chance}"),
        "It blocks its rating of an arrow, and half of that of a blow".into(),
    ];
    let result = json!({
        "rating": rating,
        "chance": chance,
        "blocks_melee": fighter.blocks(false),
        "blocks_arrow": fighter.blocks(true),
    });
    Worked::new(result, working)
}

fn status(fighter: Fighter) -> Worked {
    let Span { min, max } = fighter.damage_range();
    let rating = fighter.armor_rating();
    let bases = [fighter.weapon.damage.min, fighter.weapon.damage.max];
    let damage = bases.into_iter().flat_map(|base| boost_lines(base, fighter.boost(base)));
    let shares = Zone::ALL.map(|zone| format!("{} × {}", fighter.rating(zone), zone.share()));
    let armour = format!("Armour: {}, rounded → {rating}", shares.join(" + "));
    let result = json!({ "damage_min": min, "damage_max": max, "armor_rating": rating });
    Worked::new(result, damage.chain([armour]))
}

fn resistance(Resistance { damage, element, target, resistance }: Resistance) -> Checked<Worked> {
    let elements = ["physical", "fire", "cold", "poison", "energy"];
    let place = elements.iter().position(|known| *known == element);
    let element = place.ok_or_else(|| Problem::unknown("element", &element, elements))?;
    let mut resistances = [0; 5];
    resistances[element] = resistance;
    let mut fighter =
        Fighter { is_player: target == Type::Player, resistances, ..Fighter::default() };
    fighter.put_on(Zone::Chest, Piece { resistances, ..Piece::default() });
    let effective = fighter.effective_resistances()[element];
    let left = combat::resist(damage, effective);
    let working = [
        format!("The resistance, which is capped for a player → {effective}"),
        format!("⌊{damage} × (100 − {effective})%⌋, at least 1 → {left}"),
    ];
    Ok(Worked::new(json!({ "damage": left }), working))
}

fn wear(mut case: Wearing) -> Worked {
    let kind = case.attacker_kind.unwrap_or_default();
    let absorbed = case.absorbed.unwrap_or(0);
    let amount = match &*case.item {
        _ if !case.wears || case.item_wear_enabled == Some(false) => 0,
        "weapon" => 1,
        _ => kind.armor_wear(absorbed, || case.coin.unwrap_or(0)),
    };
    let wear = case.durability.wear(amount);
    let working = [
        format!(
            "1 for a weapon. For armour, half of what it absorbed of a mace, or the coin → {amount}"
        ),
        format!("That comes off its hits, and then off its maximum → {}", json!(case.durability)),
    ];
    let result = json!({
        "durability": case.durability,
        "warned": wear == Wear::Damaged,
        "destroyed": wear == Wear::Destroyed,
    });
    Worked::new(result, working)
}
