//! The rows of `data/effects.json`: what gear, spells, traits and special attacks do.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure};

use super::data::{Row, Shared};
use super::drains::Drain;
use super::styles::{Class, DamageType};
use super::tags::{Condition, Tags};
use crate::catalogue::Slot;

/// Where in the arithmetic an effect comes in. Within a stage, rows apply in the order written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Changes one of the gear's summed bonuses.
    #[default]
    Bonuses,
    Speed,
    /// Changes the effective levels.
    Levels,
    /// Changes a spell's base max hit.
    Spell,
    /// These three change the attack roll and the max hit.
    Melee,
    Ranged,
    Magic,
    /// As those, after a special attack's own multipliers.
    Last,
    Accuracy,
    /// Makes an attack several hits.
    Hits,
    /// Changes each hit.
    Damage,
    /// Changes each hit that the player takes.
    Defence,
}

impl Stage {
    pub(super) const COUNT: usize = Self::Defence as usize + 1;

    pub(super) fn of(class: Class) -> Self {
        [Self::Melee, Self::Ranged, Self::Magic][class as usize]
    }

    /// Whether the player's attack goes through it.
    pub(super) fn bears_on(self, class: Class) -> bool {
        match self {
            Self::Melee | Self::Ranged | Self::Magic => self == Self::of(class),
            Self::Spell => class == Class::Magic,
            _ => self != Self::Defence,
        }
    }

    fn allows(self, how: How) -> bool {
        use How::*;
        match self {
            Self::Bonuses => matches!(how, Scale | Add | AddPerPiece | FromDefence),
            Self::Speed => matches!(how, Set | Wait | Hasten),
            Self::Accuracy => matches!(how, DoubleRoll | RerollAfterMiss | Scale | Certain),
            Self::Hits => false,
            Self::Damage | Self::Defence => matches!(
                how,
                Scale
                    | Add
                    | AtLeast
                    | Bane
                    | Vampyrebane
                    | FromLevel
                    | Certain
                    | BoltChance
                    | Echo
                    | Redraw
                    | RedrawOver
                    | FromHitpoints
                    | FromWounds
                    | FromDefence
                    | Hold
                    | FlatArmour
                    | Absorb
                    | Immune
            ),
            Self::Levels | Self::Spell | Self::Melee | Self::Ranged | Self::Magic | Self::Last => {
                matches!(
                    how,
                    Scale
                        | Add
                        | AtLeast
                        | Bane
                        | Vampyrebane
                        | FromLevel
                        | AddBase
                        | ByPieces
                        | Pool
                        | Spend
                        | Weakness
                        | BySize
                        | ByMagic
                        | ByDistance
                        | BySoulStacks
                        | FromArrow
                        | Least
                        | Narrow
                        | Widen
                )
            }
        }
    }
}

/// The kinds of change. `docs/osrs-effects.md` says what each does with its figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum How {
    #[default]
    Scale,
    Add,
    Set,
    AtLeast,
    AddBase,
    AddPerPiece,
    ByPieces,
    Bane,
    Vampyrebane,
    Pool,
    Spend,
    Weakness,
    BySize,
    ByMagic,
    ByDistance,
    BySoulStacks,
    FromLevel,
    FromArrow,
    FromDefence,
    FromHitpoints,
    FromWounds,
    Least,
    Narrow,
    Widen,
    Wait,
    Hasten,
    DoubleRoll,
    RerollAfterMiss,
    Certain,
    BoltChance,
    Echo,
    Redraw,
    RedrawOver,
    Hold,
    FlatArmour,
    Absorb,
    Immune,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Change {
    pub how: How,
    pub times: i32,
    pub over: i32,
    pub amount: i32,
    pub least: i32,
    pub limit: i32,
}

impl Default for Change {
    fn default() -> Self {
        Self { how: How::Scale, times: 1, over: 1, amount: 0, least: 0, limit: i32::MAX }
    }
}

impl Change {
    pub fn share_of(&self, value: i32) -> i32 {
        scaled(value, self.times, self.over)
    }

    pub fn ratio(&self) -> f64 {
        f64::from(self.times) / f64::from(self.over)
    }
}

/// `value × times ÷ over`, with the fraction dropped towards zero.
pub(super) fn scaled(value: i32, times: i32, over: i32) -> i32 {
    let exact = i64::from(value) * i64::from(times) / i64::from(over);
    exact.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// The bonus that a row of [`Stage::Bonuses`] changes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Bonus {
    StabAttack,
    SlashAttack,
    CrushAttack,
    RangedAttack,
    MagicAttack,
    #[default]
    Strength,
    RangedStrength,
    MagicDamage,
}

/// How an attack is split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Pattern {
    Twice,
    Halves,
    /// The second misses whenever the first does.
    ChainedHalves,
    /// One for each tile of the target's size, each half as hard as the last.
    Scythe,
    /// A second, less accurate hit on a large target.
    Sweep,
    DragonClaws,
    BurningClaws,
}

/// What each worn piece of a set counts for.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Pieces {
    pub of: String,
    head: i32,
    body: i32,
    legs: i32,
    #[serde(skip)]
    pub tags: Tags,
}

impl Pieces {
    pub fn by_slot(&self) -> [(Slot, i32); 3] {
        [(Slot::Head, self.head), (Slot::Body, self.body), (Slot::Legs, self.legs)]
    }
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    pub id: String,
    #[serde(rename = "plain_name")]
    pub name: Arc<str>,
    /// Its name, with its class where other classes have an effect of that name.
    #[serde(rename = "name")]
    pub title: String,
    pub stage: Stage,
    #[serde(rename = "when")]
    written_condition: String,
    #[serde(skip)]
    pub when: Condition,
    /// Letters. Once a row has applied, later ones of its stage that share a letter are skipped.
    group: String,
    #[serde(skip)]
    pub(super) group_bits: u32,
    pub(super) attack: Option<Change>,
    pub(super) max_hit: Option<Change>,
    /// In the stages that work on one figure only.
    pub(super) change: Option<Change>,
    pub(super) bonus: Bonus,
    pub(super) pieces: Pieces,
    pub(super) hits: Option<Pattern>,
    /// Always, if absent.
    pub(super) chance: Option<Change>,
    /// Whether it also touches a hit that missed.
    pub(super) on_miss: bool,
    /// Whether it is an enchanted bolt's, whose chance other rows can raise.
    pub(super) bolt: bool,
}

impl Effect {
    /// The tags of which each worn piece counts.
    pub fn pieces(&self) -> Tags {
        self.pieces.tags
    }

    pub(super) fn probability(&self) -> f64 {
        self.chance.map_or(1.0, |chance| chance.ratio().min(1.0))
    }
}

impl Row for Effect {
    fn finish(&mut self, _: &Value, shared: &Shared) -> Result<()> {
        self.when = shared.conditions.get(&self.id).cloned().unwrap_or_default();
        self.pieces.tags = shared.vocabulary.tag(&self.pieces.of);
        for letter in self.group.bytes() {
            ensure!(letter.is_ascii_lowercase(), "group", "A group is a letter from a to z.");
            self.group_bits |= 1 << (letter - b'a');
        }
        let changes = [("attack", self.attack), ("max_hit", self.max_hit), ("change", self.change)];
        for (key, change) in changes {
            let is_allowed = change.is_none_or(|change| self.stage.allows(change.how));
            let refusal =
                || Problem::at("how", "This kind of change cannot be made in this stage.");
            is_allowed.then_some(()).ok_or_else(refusal).within(key)?;
        }
        Ok(())
    }
}

/// What a special attack changes. Effects that ask for the word `special:<id>` do the rest.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Special {
    pub id: String,
    pub name: String,
    pub(super) attack: Option<Change>,
    pub(super) max_hit: Option<Change>,
    /// A second multiplier of the max hit, which is rounded by itself.
    pub(super) then: Option<Change>,
    /// The defence that it meets, whatever the style.
    pub(super) against: Option<DamageType>,
    pub(super) hits: Option<Pattern>,
    /// Whether it is an accurate magic attack with no spell, whatever the style.
    pub(super) is_magic: bool,
    /// What it lowers when it lands.
    pub drain: Option<Drain>,
    #[serde(skip)]
    pub(super) tags: Tags,
}

impl Row for Special {
    fn finish(&mut self, _: &Value, shared: &Shared) -> Result<()> {
        self.tags = shared.vocabulary.tag(&format!("special:{}", self.id));
        Ok(())
    }
}
