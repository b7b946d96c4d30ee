//! Today's three styles, as the tick asks for them.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::prelude::*;

use super::{
    Circumstances, Delivery, Kit, KitFigures, MonsterAttack, Odds, PrayerUse, Refusal, Special,
    Species, SpeciesFigures, Strike,
};
use crate::event::{Blow, Rolls, Swing};
use crate::setup::Player;
use crate::today::{self, Attack, Class, GameData, Hindrance, Hits, Loadout, Monster, Opponent};
use crate::todays_code::TodaysCode;

/// The tag of gear that brings special energy back twice as fast.
const LIGHTBEARER: &str = "lightbearer";
const THROWN_CATEGORIES: [&str; 2] = ["thrown", "chinchompa"];
const BURN_DAMAGE: u32 = 10;

pub fn kit(data: &Arc<GameData>, player: &Player) -> Result<Kit> {
    let loadout = Loadout::read(data, player)?;
    let weapon = loadout.weapon();
    let style = loadout.chosen_style();
    let delivery = match style.kind.map(|kind| kind.class()) {
        _ if loadout.manual_cast => Delivery::Spell,
        Some(Class::Ranged) if THROWN_CATEGORIES.contains(&&*weapon.category.id) => {
            Delivery::Thrown
        }
        class => Delivery::usual_for(class.unwrap_or(Class::Melee)),
    };
    let special = loadout.special().filter(|_| !loadout.manual_cast);
    let has_lightbearer =
        loadout.gear.iter().flat_map(|item| &item.effects).any(|it| it == LIGHTBEARER);
    Ok(Kit {
        weapon_name: weapon.name.as_str().into(),
        style: loadout.style,
        style_name: style.name.clone(),
        stance: style.stance,
        delivery,
        speed: loadout.speed(),
        reach: loadout.range(),
        prayer: PrayerUse {
            drain: loadout.prayers.drain,
            resistance: loadout.prayer_resistance(),
            protects: loadout.prayers.protects,
        },
        special: special.map(|special| Special { energy: weapon.energy, drain: special.drain }),
        energy_rate: if has_lightbearer { 2 } else { 1 },
        figures: KitFigures::Today(loadout.into()),
    })
}

/// SANDBOX: a monster whose size is not known covers one tile, and one whose type of attack or
/// speed is not known never attacks.
pub fn species(data: &GameData, id: &str) -> Result<Species> {
    let monster = data.monsters.find(id)?;
    let attack = monster.kind.zip(monster.speed);
    Ok(Species {
        id: id.into(),
        name: monster.name.clone(),
        combat_level: monster.combat_level,
        size: monster.size.unwrap_or(1) as i32,
        hitpoints: monster.hitpoints,
        attack: attack.map(|(kind, speed)| MonsterAttack {
            delivery: Delivery::usual_for(kind.class()),
            speed,
        }),
        aggression_cap: monster.aggression_cap,
        left_out: monster.left_out.iter().map(|attack| attack.replace('_', " ")).collect(),
        figures: SpeciesFigures::Today(monster.clone()),
    })
}

/// All that an attack's hits followed from, so that the same rule can go through them again in words.
#[derive(Default)]
pub struct Throw {
    pub circumstances: Circumstances,
    rolls: Vec<u32>,
}

impl Throw {
    /// Dice that fall as they did.
    pub fn dice(&self) -> impl Dice {
        Replayed(self.rolls.iter())
    }
}

struct Recorded<'a> {
    dice: &'a mut dyn Dice,
    rolls: Vec<u32>,
}

impl Dice for Recorded<'_> {
    fn below(&mut self, n: u32) -> u32 {
        let roll = self.dice.below(n);
        self.rolls.push(roll);
        roll
    }
}

struct Replayed<'a>(core::slice::Iter<'a, u32>);

impl Dice for Replayed<'_> {
    fn below(&mut self, _: u32) -> u32 {
        *self.0.next().expect("the same rule asks for the same rolls")
    }
}

pub struct TodayPair<'a> {
    pub loadout: &'a Loadout,
    pub monster: &'a Arc<Monster>,
    pub now: Circumstances,
}

impl TodayPair<'_> {
    pub(crate) fn code(&self) -> &'static TodaysCode {
        self.loadout.data.code
    }

    /// The player and the monster as they stand.
    pub fn sides(&self) -> (Loadout, Opponent) {
        let Circumstances { player_hitpoints, monster_hitpoints, drains, distance } = self.now;
        let mut loadout = self.loadout.clone();
        loadout.hitpoints = player_hitpoints;
        loadout.options.distance = Some(distance);
        let opponent =
            Opponent::new(&loadout.data, self.monster.clone(), monster_hitpoints, drains);
        (loadout, opponent)
    }

    /// With nothing to fire or cast there is no attack, as in the game. One on a monster that is
    /// immune to it goes ahead.
    fn attack(&self, is_special: bool) -> Result<Attack, Refusal> {
        let (loadout, opponent) = self.sides();
        let attack =
            if is_special { loadout.special_attack(&opponent) } else { loadout.attack(&opponent) };
        let attack = attack.map_err(|refusal| refusal.to_string())?;
        match attack.hindrance {
            Some(lack @ (Hindrance::NoAmmunition | Hindrance::NoSpell)) => {
                Err(Some(lack.to_string()))
            }
            Some(Hindrance::Immune) | None => Ok(attack),
        }
    }

    fn monster_attack(&self) -> Option<today::MonsterAttack> {
        let (loadout, opponent) = self.sides();
        loadout.attacked_by(&opponent)
    }

    fn roll(&self, damage: &today::Damage, dice: &mut dyn Dice) -> (Hits, Rc<Throw>) {
        let mut dice = Recorded { dice, rolls: Vec::new() };
        let hits = damage.roll(&mut dice);
        (hits, Rc::new(Throw { circumstances: self.now, rolls: dice.rolls }))
    }

    pub fn strike(
        &self,
        is_special: bool,
        dice: &mut dyn Dice,
        blows: &mut Vec<Blow>,
    ) -> Result<Strike, Refusal> {
        let attack = self.attack(is_special)?;
        let Attack { attack_roll, kind, speed, .. } = attack;
        let swing = Swing {
            attack_roll,
            max_hit: attack.damage.max_draw,
            kind,
            speed,
            special: is_special,
        };
        let (hits, throw) = self.roll(&attack.damage, dice);
        blows.extend(as_blows(&hits, swing, attack.defence_roll, throw));
        let cooldown = attack.ticks_to_next(&hits, dice).max(1);
        Ok(Strike { swing, cooldown, burns: roll_burns(attack.burn_chance(&hits), dice) })
    }

    pub fn monster_blow(&self, dice: &mut dyn Dice) -> Option<Blow> {
        let attack = self.monster_attack()?;
        let (hits, throw) = self.roll(&attack.damage, dice);
        as_blows(&hits, monster_swing(&attack)?, attack.defence_roll, throw).next()
    }

    pub fn monster_swing(&self) -> Option<Swing> {
        monster_swing(&self.monster_attack()?)
    }

    pub fn player_odds(&self, is_special: bool) -> Result<Odds, Refusal> {
        let attack = self.attack(is_special)?;
        Ok(Odds { accuracy: attack.accuracy, max_hit: attack.damage.max_hit() })
    }

    pub fn monster_odds(&self) -> Option<Odds> {
        let attack = self.monster_attack()?;
        Some(Odds { accuracy: attack.accuracy, max_hit: attack.damage.max_hit() })
    }
}

fn monster_swing(attack: &today::MonsterAttack) -> Option<Swing> {
    let today::MonsterAttack { attack_roll, kind, speed, .. } = *attack;
    Some(Swing {
        attack_roll,
        max_hit: attack.damage.max_draw,
        kind,
        speed: speed?,
        special: false,
    })
}

fn as_blows(
    hits: &Hits,
    swing: Swing,
    defence_roll: i32,
    throw: Rc<Throw>,
) -> impl Iterator<Item = Blow> {
    hits.iter().enumerate().map(move |(place, hit)| Blow {
        swing,
        defence_roll,
        rolls: Rolls::Today { landed: hit.landed, hit: place, throw: throw.clone() },
        uncapped: hit.damage,
        damage: hit.damage,
    })
}

/// Each of three hits may start one. If the first two both do, they lose a point between them.
fn roll_burns(chance: f64, dice: &mut dyn Dice) -> Vec<u32> {
    if chance == 0.0 {
        return Vec::new();
    }
    let [first, second, third] = [(); 3].map(|()| dice.unit() < chance);
    let burns =
        [(first, BURN_DAMAGE), (second, BURN_DAMAGE - u32::from(first)), (third, BURN_DAMAGE)];
    burns.into_iter().filter_map(|(starts, damage)| starts.then_some(damage)).collect()
}
