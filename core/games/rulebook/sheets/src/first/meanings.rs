//! What a column stands for, as far as its heading and its cells show.

use std::collections::BTreeMap;

use hitsplat_engine::values::folded;
use hitsplat_rulebook::{CellKind, Sheet};
use hitsplat_sheets::tables::mean;
use serde::{Deserialize, Serialize};

/// A part that a column can play in the first rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Damage,
    MinDamage,
    MaxDamage,
    DamagePerSecond,
    DamageBonus,
    Hit,
    Crit,
    CritFactor,
    Attacks,
    Cooldown,
    Rate,
    Range,
    MinRange,
    Pierce,
    Speed,
    Weight,
    Health,
    Strength,
    Skill,
    Armour,
    ArmourClass,
    Evasion,
    Move,
}

/// The user's own word on which column means what. `None` is no column.
pub type Chosen = BTreeMap<Meaning, Option<String>>;

impl Meaning {
    /// Those that the user is asked about, with what they are called.
    pub(super) const OFFERED: [(Self, &str); 8] = [
        (Self::Damage, "Damage"),
        (Self::Hit, "To hit"),
        (Self::Crit, "Critical chance"),
        (Self::Range, "Range"),
        (Self::Attacks, "Hits an attack"),
        (Self::Cooldown, "Time between attacks"),
        (Self::Pierce, "Armour piercing"),
        (Self::Speed, "Who goes first"),
    ];

    /// Folded and parted by spaces, the likeliest first.
    fn headings(self) -> &'static str {
        match self {
            Self::Damage => {
                "damage dmg dam damageshot damagepershot damageperhit damagedice damagedie \
                 damageroll attackdamage might mt power pow attackpower attack atk damagefirst d"
            }
            Self::MinDamage => "mindamage damagemin mindmg dmgmin minimumdamage minhit min",
            Self::MaxDamage => "maxdamage damagemax maxdmg dmgmax maximumdamage maxhit max",
            Self::DamagePerSecond => "damagesecond damagepersecond damagesec dps",
            Self::DamageBonus => "damagebonus bonusdamage dmgbonus damagemod damagemodifier",
            Self::Hit => "hit hitchance hitrate accuracy acc tohit attackbonus hitbonus aim bs ws",
            Self::Crit => "crit crt critchance critrate critical criticalchance criticalrate",
            Self::CritFactor => {
                "critmultiplier critmult critfactor critdamage critdmg critx criticalmultiplier \
                 criticaldamage"
            }
            Self::Attacks => "attacks shots hits strikes burstsize burst projectiles pellets a",
            Self::Cooldown => "cooldown cd delay attackdelay attacktime interval chargedown reload",
            Self::Rate => "attackspeed attackrate firerate rateoffire rof attackspersecond aps rpm",
            Self::Range => {
                "range rng reach rangemax rngmax reachmax maxrange attackrange rangefirst"
            }
            Self::MinRange => "rangemin rngmin reachmin minrange minimumrange",
            Self::Pierce => {
                "pierce piercing penetration pen armourpiercing armorpiercing armourpen armorpen \
                 armourpenetration armorpenetration"
            }
            Self::Speed => "initiative init speed spd agility agi",
            Self::Weight => "weight wt wgt",
            Self::Health => "hp health hitpoints maxhp maxhealth life wounds hull hitpts",
            Self::Strength => "strength str attack atk power might",
            Self::Skill => "skill skl tohit accuracy attackbonus dexterity dex",
            Self::Armour => "armour armor defence defense def protection damagereduction dr soak",
            Self::ArmourClass => "ac armourclass armorclass",
            Self::Evasion => "evasion evade eva dodge dodgechance avoid avo",
            Self::Move => "move mov movement",
        }
    }

    /// The place of the column of figures that has this meaning.
    pub(crate) fn column_in(self, table: &Sheet) -> Option<usize> {
        let headed = |wanted: &str| {
            figure_columns(table).find(|column| stem(&table.columns[*column]) == wanted)
        };
        let with_dice = || figure_columns(table).find(|column| is_mostly_dice(table, *column));
        let by_heading = self.headings().split(' ').find_map(headed);
        match self {
            // Beside dice, "Attack" is more likely a bonus to hit.
            Self::Damage => headed("damage").or_else(with_dice).or(by_heading),
            _ => by_heading,
        }
    }
}

/// "Base damage (m)" is "damage".
fn stem(heading: &str) -> String {
    let heading = folded(heading.split(['(', '[']).next().unwrap_or_default());
    let bare = ["base", "weapon"].iter().find_map(|prefix| heading.strip_prefix(prefix));
    bare.unwrap_or(&heading).into()
}

fn kinds(table: &Sheet, column: usize) -> impl Iterator<Item = CellKind> {
    table.rows.iter().map(move |(_, cells)| CellKind::of(&cells[column]))
}

fn is_mostly_dice(table: &Sheet, column: usize) -> bool {
    kinds(table, column).filter(|kind| *kind == CellKind::Dice).count() * 2 > table.rows.len()
}

pub(super) fn holds_words(table: &Sheet, column: usize) -> bool {
    kinds(table, column).any(|kind| kind == CellKind::Word)
}

/// Those with a number, dice or a formula in them. Yes and no are not figures.
pub(super) fn figure_columns(table: &Sheet) -> impl Iterator<Item = usize> {
    (0..table.columns.len()).filter(|column| {
        let mut cells = table.rows.iter().map(|(_, cells)| &cells[*column]);
        !holds_words(table, *column) && cells.any(|cell| cell.is_number() || cell.is_string())
    })
}

/// A column as the rules reach it.
#[derive(Clone)]
pub(super) struct Stat {
    /// The slot whose table has it, or none for a column of the units.
    slot: Option<String>,
    name: String,
    /// By row. Dice count as their mean, and what is not known as 0.
    pub values: Vec<f64>,
    /// Whether a plain number of it is not whole.
    pub has_fractions: bool,
    /// A cell as it was written, if that was with a sign or a unit.
    example: String,
}

impl Stat {
    pub fn of(slot: Option<&str>, table: &Sheet, column: usize) -> Self {
        let heading = &table.columns[column];
        let value = |(_, cells): &(_, Vec<_>)| mean(&cells[column]).unwrap_or_default();
        Self {
            slot: slot.map(String::from),
            name: hitsplat_rulebook::name_in_rules(heading),
            values: table.rows.iter().map(value).collect(),
            has_fractions: table
                .rows
                .iter()
                .filter_map(|(_, cells)| cells[column].as_f64())
                .any(|it| it.fract() != 0.0),
            example: crate::origin_of(table).example(heading).into(),
        }
    }

    pub fn mine(&self) -> String {
        format!("{}.{}", self.slot.as_deref().unwrap_or("me"), self.name)
    }

    pub fn targets(&self) -> String {
        match &self.slot {
            Some(slot) => format!("target.{slot}.{}", self.name),
            None => format!("target.{}", self.name),
        }
    }

    pub fn greatest(&self) -> f64 {
        self.values.iter().copied().fold(0.0, f64::max)
    }

    /// Of those above 0.
    pub fn least(&self) -> f64 {
        self.values.iter().copied().filter(|value| *value > 0.0).reduce(f64::min).unwrap_or(1.0)
    }

    pub fn median(&self) -> f64 {
        median(&self.values)
    }

    /// As in `3+`.
    pub fn is_roll_to_beat(&self) -> bool {
        self.example.ends_with('+')
    }

    /// Whether 1 stands for 100%.
    pub fn is_share(&self) -> bool {
        self.greatest() <= 2.0 && (self.has_fractions || self.example.ends_with('%'))
    }

    /// A mention of this column, as a chance.
    pub fn as_chance(&self, mention: String) -> String {
        if self.is_share() { mention } else { format!("{mention} / 100") }
    }
}

/// Of those above 0, or else 0.
pub(super) fn median(values: &[f64]) -> f64 {
    let mut values: Vec<_> = values.iter().copied().filter(|value| *value > 0.0).collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}

/// A whole number that a person might have picked, at or a little above this one.
pub(super) fn round_number(number: f64) -> f64 {
    let step = 10_f64.powf(number.max(1.0).log10().floor()) / 2.0;
    ((number / step).ceil() * step).ceil().max(1.0)
}
