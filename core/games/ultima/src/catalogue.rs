//! The catalogue's rows and the shard's settings, as the rules read them.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::values::Inputs;

use super::combat::{
    Durability, Fighter, Kind, Move, Piece, Quality, Resistances, Skill, Skills, Span, Weapon, Zone,
};
use super::tables::{CREATURES, SETTINGS, WEAPONS};

pub(crate) const FISTS: &str = "fists";
/// The percentage of hits, or of mana, under which scripts are told that they are low.
pub(crate) const USUALLY_LOW_AT: i32 = 25;

#[derive(Clone, Copy, Deserialize)]
pub struct Settings {
    pub global_attack_speed: f64,
    pub attack_stamina: u32,
    pub npc_damage_rate: f64,
    pub max_range: u32,
    pub combatant_seconds: u32,
    pub archery_stand_still_seconds: f64,
    pub display_damage_numbers: bool,
    pub blood_enabled: bool,
    pub blood_pieces: u32,
    pub blood_seconds: u32,
    pub item_wear_enabled: bool,
    pub resistances: bool,
    pub special_moves: bool,
    pub view_range: u32,
    pub criminal_seconds: u32,
    pub aggressor_seconds: u32,
    pub skill_gain: bool,
    pub skill_total: u32,
    /// SANDBOX: this switch and the next two hold parts of the world still, for an experiment.
    pub thinking: bool,
    pub regeneration: bool,
    pub random_creatures: bool,
}

impl Settings {
    pub fn read(inputs: &Inputs) -> Result<Self> {
        inputs.item(&SETTINGS, "")
    }
}

#[derive(Deserialize)]
pub(crate) struct WeaponRow {
    pub name: String,
    pub kind: Kind,
    pub two_handed: bool,
    pub damage: Span,
    pub speed: i32,
    pub durability: u32,
    first_move: Option<Move>,
    second_move: Option<Move>,
}

impl WeaponRow {
    pub fn read(inputs: &Inputs, id: &str) -> Result<Self> {
        let row: Self = inputs.item(&WEAPONS, id)?;
        check_order(&row.name, [row.damage])?;
        Ok(row)
    }

    pub fn weapon(&self) -> Weapon {
        Weapon {
            kind: self.kind,
            two_handed: self.two_handed || self.kind.shoots(),
            damage: self.damage,
            speed: self.speed,
            quality: Quality::Regular,
            durability: Durability(self.durability, self.durability),
            moves: [self.first_move, self.second_move],
        }
    }
}

/// Armour, or a shield if it has no zone.
#[derive(Deserialize)]
pub(crate) struct PieceRow {
    pub name: String,
    pub zone: Option<Zone>,
    pub rating: u32,
    pub durability: u32,
    pub strength_required: u32,
    resistances: ByElement<u32>,
}

impl PieceRow {
    pub fn piece(&self) -> Piece {
        Piece {
            rating: self.rating,
            quality: Quality::Regular,
            durability: Durability(self.durability, self.durability),
            resistances: self.resistances.all(),
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
struct ByElement<T> {
    physical: T,
    fire: T,
    cold: T,
    poison: T,
    energy: T,
}

impl<T> ByElement<T> {
    fn all(self) -> [T; 5] {
        [self.physical, self.fire, self.cold, self.poison, self.energy]
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Behaviour {
    Monster,
    Animal,
    ScaredAnimal,
    Guard,
    /// Stands, and answers a blow.
    None,
    /// Stands, and never answers.
    Passive,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Notoriety {
    #[default]
    Innocent,
    Attackable,
    Criminal,
    Murderer,
    Invulnerable,
}

#[derive(Deserialize)]
pub(crate) struct Creature {
    pub name: String,
    pub behaviour: Behaviour,
    pub notoriety: Notoriety,
    pub strength: Span,
    dexterity: Span,
    intelligence: Span,
    pub hits: Option<Span>,
    skills: BTreeMap<Skill, Span>,
    pub damage: Span,
    pub armor: Span,
    /// In percent of its hits. Negative is never.
    pub flee_at: i32,
    pub low_health_at: i32,
    pub bleeds: bool,
    pub bow: Option<String>,
    resistances: ByElement<Span>,
}

impl Creature {
    pub fn read(inputs: &Inputs, id: &str) -> Result<Self> {
        let it: Self = inputs.item(&CREATURES, id)?;
        let stats = [it.strength, it.dexterity, it.intelligence, it.damage, it.armor].into_iter();
        let others = it.skills.values().copied().chain(it.hits).chain(it.resistances.all());
        check_order(&it.name, stats.chain(others))?;
        ensure!(
            it.hits.unwrap_or(it.strength).min > 0,
            "",
            "With no strength, “{}” needs hits.",
            it.name
        );
        Ok(it)
    }

    /// Of whatever it holds, only a bow counts, and only for its speed, reach and skill.
    pub fn weapon(&self, inputs: &Inputs, held: Option<&str>) -> Result<Weapon> {
        let held =
            held.or(self.bow.as_deref()).map(|id| WeaponRow::read(inputs, id)).transpose()?;
        Ok(match held.filter(|held| held.kind.shoots()) {
            Some(WeaponRow { kind, speed, .. }) => Weapon { kind, speed, ..self.bare_hands() },
            None => self.bare_hands(),
        })
    }

    pub(crate) fn bare_hands(&self) -> Weapon {
        Weapon { damage: self.damage, speed: 30, ..Weapon::default() }
    }

    /// One of its kind, with each figure picked from its range.
    pub fn fighter(&self, weapon: Weapon, mut pick: impl FnMut(Span) -> u32) -> Fighter {
        let resistances: Resistances = self.resistances.all().map(&mut pick);
        Fighter {
            strength: pick(self.strength),
            dexterity: pick(self.dexterity),
            intelligence: pick(self.intelligence),
            own_hits: self.hits.map(&mut pick),
            armor: pick(self.armor),
            skills: Skills::from_points(
                self.skills.iter().map(|(skill, span)| (*skill, pick(*span).into())),
            ),
            weapon,
            resistances,
            ..Fighter::default()
        }
    }

    pub(crate) fn average(&self, weapon: Weapon) -> Fighter {
        self.fighter(weapon, |span| span.min.midpoint(span.max))
    }
}

fn check_order(name: &str, spans: impl IntoIterator<Item = Span>) -> Result<()> {
    for Span { min, max } in spans {
        ensure!(min <= max, "", "“{name}” has a range from {min} to {max}, which runs backwards.");
    }
    Ok(())
}
