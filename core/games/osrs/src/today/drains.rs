//! What special attacks and spells take from a monster's levels.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::Within;
use hitsplat_engine::scenario::is_default;
use hitsplat_engine::values::Field;

use super::data::{GameData, Row};
use super::monster::{Monster, MonsterLevels};
use super::tags::Word;

/// In the order in which they are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Drain {
    AccursedSceptre,
    Vulnerability,
    ElderMaul,
    DragonWarhammer,
    Arclight,
    Emberlight,
    Tonalztics,
    Seercull,
    BandosGodsword,
    EyeOfAyak,
}

const MAX_HITS: u32 = 100;
const MAX_POINTS: u32 = 25_000;

const fn hits(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, MAX_HITS as i64).unit("hits").absent_means(0)
}

const fn points(key: &'static str, label: &'static str) -> Field {
    Field::integer(key, label, 0, MAX_POINTS as i64).unit("damage").absent_means(0)
}

static FIELDS: [Field; 10] = [
    Field::switch("accursed_sceptre", "Accursed sceptre").absent_means(0),
    Field::switch("vulnerability", "Vulnerability").absent_means(0),
    hits("elder_maul", "Elder maul"),
    hits("dragon_warhammer", "Dragon warhammer"),
    hits("arclight", "Arclight"),
    hits("emberlight", "Emberlight"),
    hits("tonalztics", "Tonalztics of Ralos"),
    points("seercull", "Seercull"),
    points("bandos_godsword", "Bandos godsword"),
    points("eye_of_ayak", "Eye of Ayak"),
];

impl Drain {
    pub const ALL: [Self; 10] = [
        Self::AccursedSceptre,
        Self::Vulnerability,
        Self::ElderMaul,
        Self::DragonWarhammer,
        Self::Arclight,
        Self::Emberlight,
        Self::Tonalztics,
        Self::Seercull,
        Self::BandosGodsword,
        Self::EyeOfAyak,
    ];

    /// Its key, label and limits.
    pub fn field(self) -> &'static Field {
        &FIELDS[self as usize]
    }

    /// Whether it takes as much as the hit dealt, and not a share for each hit.
    pub(crate) fn goes_by_damage(self) -> bool {
        matches!(self, Self::Seercull | Self::BandosGodsword | Self::EyeOfAyak)
    }
}

/// All that has been done to one monster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Drains {
    #[serde(skip_serializing_if = "is_default")]
    pub accursed_sceptre: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub vulnerability: bool,
    /// This and the next four count hits.
    #[serde(skip_serializing_if = "is_default")]
    pub elder_maul: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub dragon_warhammer: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub arclight: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub emberlight: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub tonalztics: u32,
    /// This and the next two count damage.
    #[serde(skip_serializing_if = "is_default")]
    pub seercull: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub bandos_godsword: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub eye_of_ayak: u32,
}

/// The share of a level that a drain takes.
#[derive(Clone, PartialEq, Deserialize)]
pub(crate) struct DrainShare {
    times: i32,
    over: i32,
    times_for_demons: Option<i32>,
}

impl Row for DrainShare {}

impl Drains {
    /// A switch counts as 0 or 1.
    pub fn get(&self, drain: Drain) -> u32 {
        match drain {
            Drain::AccursedSceptre => self.accursed_sceptre.into(),
            Drain::Vulnerability => self.vulnerability.into(),
            Drain::ElderMaul => self.elder_maul,
            Drain::DragonWarhammer => self.dragon_warhammer,
            Drain::Arclight => self.arclight,
            Drain::Emberlight => self.emberlight,
            Drain::Tonalztics => self.tonalztics,
            Drain::Seercull => self.seercull,
            Drain::BandosGodsword => self.bandos_godsword,
            Drain::EyeOfAyak => self.eye_of_ayak,
        }
    }

    /// To no more than its field allows.
    pub fn set(&mut self, drain: Drain, amount: u32) {
        let amount = amount.min(if drain.goes_by_damage() { MAX_POINTS } else { MAX_HITS });
        match drain {
            Drain::AccursedSceptre => self.accursed_sceptre = amount > 0,
            Drain::Vulnerability => self.vulnerability = amount > 0,
            Drain::ElderMaul => self.elder_maul = amount,
            Drain::DragonWarhammer => self.dragon_warhammer = amount,
            Drain::Arclight => self.arclight = amount,
            Drain::Emberlight => self.emberlight = amount,
            Drain::Tonalztics => self.tonalztics = amount,
            Drain::Seercull => self.seercull = amount,
            Drain::BandosGodsword => self.bandos_godsword = amount,
            Drain::EyeOfAyak => self.eye_of_ayak = amount,
        }
    }

    /// Counts one more special attack that landed for this much.
    pub fn add(&mut self, drain: Drain, damage: u32) {
        let more = if drain.goes_by_damage() { damage } else { 1 };
        self.set(drain, self.get(drain).saturating_add(more));
    }

    /// Refuses an amount beyond its field's limits.
    pub fn check(&self) -> Result<()> {
        let mut counted = Drain::ALL.into_iter().filter(|drain| self.get(*drain) > 1);
        counted.try_for_each(|drain| {
            let field = drain.field();
            field.accept(&json!(self.get(drain))).map(drop).within(&field.key)
        })
    }

    pub(super) fn names(&self) -> Vec<String> {
        let applied = Drain::ALL.into_iter().filter(|drain| self.get(*drain) > 0);
        applied.map(|drain| drain.field().label.to_string()).collect()
    }

    pub(super) fn lower_magic_defence(&self, bonus: i32) -> i32 {
        bonus - self.eye_of_ayak.min(bonus.max(0).unsigned_abs()) as i32
    }

    pub(super) fn lower_levels(
        &self,
        data: &GameData,
        monster: &Monster,
        full: MonsterLevels,
    ) -> MonsterLevels {
        let is_undrainable = monster.tags.has(Word::UndrainableDefence);
        let floor = if is_undrainable { full.defence } else { monster.defence_floor };
        let mut draining = Draining { full, floor: floor.min(full.defence), levels: full };
        for drain in Drain::ALL {
            let amount = self.get(drain).min(MAX_POINTS) as i32;
            let is_outdone = drain == Drain::Vulnerability && self.accursed_sceptre;
            if amount == 0 || is_outdone {
                continue;
            }
            let (times, over) = data.drains.get(&drain.field().key).map_or((0, 1), |share| {
                let for_demons = share.times_for_demons.filter(|_| monster.tags.has(Word::Demon));
                (for_demons.unwrap_or(share.times), share.over)
            });
            draining.apply(drain, amount, times.min(over), over);
        }
        draining.levels
    }
}

struct Draining {
    full: MonsterLevels,
    /// Of Defence.
    floor: i32,
    levels: MonsterLevels,
}

impl Draining {
    fn apply(&mut self, drain: Drain, amount: i32, times: i32, over: i32) {
        let share = |level: i32| level * times / over;
        // These two round what is left down, where the others round what they take.
        let share_rounded_up = |level: i32| level - level * (over - times) / over;
        match drain {
            Drain::AccursedSceptre => {
                self.lower_defence(share_rounded_up(self.levels.defence));
                self.levels.magic -= share_rounded_up(self.levels.magic);
            }
            Drain::Vulnerability => self.lower_defence(share_rounded_up(self.levels.defence)),
            Drain::ElderMaul | Drain::DragonWarhammer => {
                (0..amount).for_each(|_| self.lower_defence(share(self.levels.defence)));
            }
            Drain::Arclight | Drain::Emberlight => {
                let loss = |full| amount * (share(full) + 1);
                take(&mut self.levels.attack, loss(self.full.attack));
                take(&mut self.levels.strength, loss(self.full.strength));
                self.lower_defence(loss(self.full.defence));
            }
            Drain::Tonalztics => self.lower_defence(amount * share(self.levels.magic)),
            Drain::Seercull => _ = take(&mut self.levels.magic, amount),
            Drain::BandosGodsword => self.take_in_turn(amount),
            Drain::EyeOfAyak => {}
        }
    }

    fn lower_defence(&mut self, by: i32) {
        self.levels.defence = (self.levels.defence - by).max(self.floor);
    }

    /// Points pass on only from a level that has reached 0.
    fn take_in_turn(&mut self, points: i32) {
        let mut left = points - self.levels.defence;
        self.lower_defence(points);
        if self.levels.defence > 0 {
            return;
        }
        let MonsterLevels { strength, attack, magic, ranged, .. } = &mut self.levels;
        for level in [strength, attack, magic, ranged] {
            left -= take(level, left);
        }
    }
}

/// Gives what it could take.
fn take(level: &mut i32, points: i32) -> i32 {
    let taken = points.min(*level);
    *level -= taken;
    taken
}
