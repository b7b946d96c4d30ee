//! The arithmetic, with no clock and no map. Fractions are worked in the server's own order,
//! because a result that lands a hair under a whole number loses a point there too.

mod blow;
pub(crate) mod cues;
mod gear;
mod moves;
pub mod sight;
mod skills;

pub use blow::{Blow, Boost, Rolls, resist};
pub use gear::{Durability, Kind, Piece, Quality, Resistances, Slot, Span, Weapon, Wear, Zone};
pub use moves::Move;
pub use skills::{Skill, Skills, gain_chance};

/// A player's resistances stop here.
pub(crate) const RESISTANCE_CAP: u32 = 70;
/// Even the heaviest shield parries this often.
pub(crate) const LEAST_PARRY_CHANCE: f64 = 0.01;

/// All that a blow needs to know of the one who deals it or takes it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Fighter {
    pub is_player: bool,
    pub strength: u32,
    pub dexterity: u32,
    pub intelligence: u32,
    /// Where its hits are not its strength.
    pub own_hits: Option<u32>,
    pub skills: Skills,
    /// A creature's has its dice for damage.
    pub weapon: Weapon,
    pub shield: Option<Piece>,
    /// By zone.
    pub pieces: [Option<Piece>; 6],
    /// A creature's own.
    pub armor: u32,
    pub resistances: Resistances,
}

impl Fighter {
    pub(crate) fn max_hits(&self) -> u32 {
        self.own_hits.unwrap_or(self.strength)
    }

    /// The skill with which it attacks, and defends.
    pub(crate) fn weapon_skill(&self) -> f64 {
        self.skills.points(self.weapon.kind.skill())
    }

    pub fn hit_chance(&self, target: &Self) -> f64 {
        hit_chance(self.weapon_skill(), target.weapon_skill())
    }

    /// `None` without a shield.
    pub fn parry_chance(&self) -> Option<f64> {
        let rating = f64::from(self.shield?.effective_rating());
        Some(((self.skills.points(Skill::Parry) - 2.0 * rating) / 100.0).max(LEAST_PARRY_CHANCE))
    }

    /// As a share of the hits taken. The game’s own chance, which also trains the skill, may pass 1.
    pub(crate) fn share_parried(&self) -> f64 {
        self.parry_chance().unwrap_or(0.0).min(1.0)
    }

    pub fn blocks(&self, is_shot: bool) -> u32 {
        self.shield.map_or(0, |shield| shield.effective_rating()) / if is_shot { 1 } else { 2 }
    }

    /// Pieces on a zone do not add up: the best counts, and of equals the first.
    pub fn put_on(&mut self, zone: Zone, piece: Piece) {
        let worn = &mut self.pieces[zone as usize];
        if worn.is_none_or(|worn| worn.effective_rating() < piece.effective_rating()) {
            *worn = Some(piece);
        }
    }

    /// A player's piece on the zone, or the zone's share of a creature's armour.
    pub fn rating(&self, zone: Zone) -> u32 {
        match self.is_player {
            true => self.pieces[zone as usize].map_or(0, |piece| piece.effective_rating()),
            false => (f64::from(self.armor) * zone.share()) as u32,
        }
    }

    /// A player's piece never absorbs its whole rating, but a creature's share can.
    pub fn absorbs(&self, zone: Zone) -> Span {
        let rating = self.rating(zone);
        Span { min: rating / 2, max: rating.saturating_sub(self.is_player.into()) }
    }

    /// As the status window has it, which leaves out the shield.
    pub fn armor_rating(&self) -> u32 {
        let shares = Zone::ALL.map(|zone| f64::from(self.rating(zone)) * zone.share());
        (shares.iter().fold(0.0, |sum, share| sum + share) + 0.5) as u32
    }

    /// As the status window has it, which does not halve.
    pub fn damage_range(&self) -> Span {
        let Span { min, max } = self.weapon.damage;
        let [min, max] = [min, max].map(|base| self.boost(base).boosted.max(1));
        Span { min, max }
    }

    pub fn effective_resistances(&self) -> Resistances {
        if !self.is_player {
            return self.resistances;
        }
        let worn = self.pieces.iter().chain([&self.shield]).flatten();
        core::array::from_fn(|element| {
            let sum: u32 = worn.clone().map(|piece| piece.resistances[element]).sum();
            sum.min(RESISTANCE_CAP)
        })
    }
}

pub fn hit_chance(attacker_skill: f64, defender_skill: f64) -> f64 {
    (attacker_skill.max(-49.9) + 50.0) / ((defender_skill.max(-49.9) + 50.0) * 2.0)
}

pub fn swing_seconds(stamina: u32, speed: i32, global_attack_speed: f64) -> f64 {
    if speed <= 0 {
        return 3600.0;
    }
    (15_000.0 / (f64::from(stamina + 100) * f64::from(speed))) / global_attack_speed
}

/// The server keeps time in units of 100 ns, and looks at it ten times a second.
pub fn ticks(seconds: f64) -> u32 {
    ((seconds * 1e7) as u64).div_ceil(1_000_000) as u32
}

pub fn swing_ticks(stamina: u32, speed: i32, global_attack_speed: f64) -> u32 {
    ticks(swing_seconds(stamina, speed, global_attack_speed)).max(1)
}

/// Whether hits or mana are strictly under a percentage, such as the one at which a creature flees.
pub fn is_under(percent: i32, value: u32, max: u32) -> bool {
    i64::from(value) * 100 < i64::from(max) * i64::from(percent)
}
