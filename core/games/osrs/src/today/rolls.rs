//! The player's attack roll and max hit, from the levels through each table of effects.
//!
//! Every step drops its fraction before the next, so their order matters.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::capitalised;

use super::damage::MAX_HIT;
use super::effects::{Change, Effect, How, Stage, scaled};
use super::explain::{Figure, Note, Operation, as_percent};
use super::items::{Bonuses, Spell};
use super::loadout::Loadout;
use super::monster::Opponent;
use super::prayers::{Skill, Use};
use super::situation::{Groups, Situation};
use super::styles::{Class, DamageType};
use super::tags::Word;
use crate::combat;
use crate::styles::Stance;

const DEFAULT_DISTANCE: u32 = 4;
/// The twisted bow gains nothing from more Magic than this.
const MOST_MAGIC: i32 = 250;

/// One of the two figures that each table of effects works on.
pub(super) struct Column<'a> {
    pub figure: Figure<'a>,
    /// Before the style's effects.
    base: i32,
    /// Thousandths that wait to be added together.
    pool: i32,
    /// The lowest that a landed hit draws. Only the max hit has one.
    pub least: i32,
}

impl<'a> Column<'a> {
    pub fn new(figure: Figure<'a>) -> Self {
        Self { figure, base: 0, pool: 0, least: 0 }
    }

    fn add_to_pool(&mut self, thousandths: i32, why: &dyn Fn() -> Note) {
        self.pool = self.pool.saturating_add(thousandths);
        self.figure.apply(Operation::Pool(thousandths), why);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Which {
    Attack,
    MaxHit,
}

pub(super) struct Rolls<'a, 'b> {
    pub situation: &'a Situation<'a>,
    pub opponent: &'a Opponent,
    pub kind: DamageType,
    pub attack: Column<'b>,
    pub max_hit: Column<'b>,
}

impl Rolls<'_, '_> {
    pub fn work_out(&mut self, bonuses: &Bonuses) {
        self.prayed_levels();
        self.run_down(Stage::Levels);
        self.add_bonuses(bonuses);
        self.attack.base = self.attack.figure.value();
        self.max_hit.base = self.max_hit.figure.value();
        self.run_down(Stage::of(self.kind.class()));
        self.special_multipliers();
        self.run_down(Stage::Last);
        let max_hit = &mut self.max_hit.figure;
        max_hit.apply(Operation::AtLeast(0), &|| Note::plain("A hit never heals"));
        max_hit.apply(Operation::AtMost(MAX_HIT), &|| Note::plain("The sandbox’s limit"));
    }

    fn prayed_levels(&mut self) {
        let Situation { loadout, stance, .. } = *self.situation;
        let attack = &mut self.attack.figure;
        let max_hit = &mut self.max_hit.figure;
        let bonus = |skill| stance.map_or(0, |stance| stance.bonus(skill));
        let add_stance = |figure: &mut Figure, always: i32, bonus: i32| {
            figure.apply(Operation::Add(bonus), &|| {
                Note::plain(format!("{} stance", capitalised(stance.map_or("", Stance::name))))
            });
            figure.apply(Operation::Add(always), &|| Note::plain("Everyone gets this"));
        };
        let is_accurate = i32::from(stance == Some(Stance::Accurate));
        match self.kind.class() {
            Class::Melee => {
                loadout.start_from_level(attack, Skill::Attack, Use::Attack);
                add_stance(attack, 8, bonus(combat::Skill::Attack));
                loadout.start_from_level(max_hit, Skill::Strength, Use::Strength);
                add_stance(max_hit, 8, bonus(combat::Skill::Strength));
            }
            Class::Ranged => {
                let uses_strength = self.situation.has(Word::UsesStrength);
                let skill = if uses_strength { Skill::Strength } else { Skill::Ranged };
                loadout.start_from_level(attack, Skill::Ranged, Use::RangedAttack);
                add_stance(attack, 8, 3 * is_accurate);
                loadout.start_from_level(max_hit, skill, Use::RangedStrength);
                add_stance(max_hit, 8, 3 * is_accurate);
            }
            Class::Magic => {
                loadout.start_from_level(attack, Skill::Magic, Use::MagicAttack);
                add_stance(attack, 9, 2 * is_accurate);
            }
        }
    }

    fn add_bonuses(&mut self, bonuses: &Bonuses) {
        let loadout = self.situation.loadout;
        let kind = self.kind;
        self.attack.figure.apply(Operation::Roll(bonuses.attack[kind]), &|| {
            let label = format!("{} attack bonus", capitalised(kind.name()));
            Note::new(label, loadout.sources_of(|bonuses| bonuses.attack[kind]))
        });
        let (label, strength): (_, fn(&Bonuses) -> i32) = match kind.class() {
            Class::Magic => return self.spell_damage(bonuses),
            Class::Ranged if !self.situation.has(Word::UsesStrength) => {
                ("Ranged strength bonus", |bonuses| bonuses.ranged_strength)
            }
            _ => ("Strength bonus", |bonuses| bonuses.strength),
        };
        let why = || Note::new(label, loadout.sources_of(strength));
        self.max_hit.figure.apply(Operation::MaxHit(strength(bonuses)), &why);
    }

    fn spell_damage(&mut self, bonuses: &Bonuses) {
        let Situation { loadout, spell: cast, .. } = *self.situation;
        let weapon = loadout.weapon();
        let spell = cast.map(|spell| strongest_of_tier(loadout, spell));
        let base = match (spell, weapon.built_in) {
            (Some(spell), _) => spell.max_hit.unwrap_or(0),
            (None, Some(built_in)) => built_in.max_hit(loadout.levels.magic),
            (None, None) => 0,
        };
        self.max_hit.figure.apply(Operation::Is(base), &|| match cast.zip(spell) {
            Some((cast, like)) => {
                let cause = match cast.id == like.id {
                    true => cast.name.clone(),
                    false => {
                        format!("{} hits as {} does at your Magic level", cast.name, like.name)
                    }
                };
                Note::new("The spell’s max hit", vec![cause])
            }
            None => Note::new("The weapon’s own spell", vec![weapon.title()]),
        });
        self.run_down(Stage::Spell);
        self.max_hit.add_to_pool(bonuses.magic_damage, &|| {
            Note::new("Magic damage bonus", loadout.shares_of(&|it| it.magic_damage, as_percent))
        });
        self.max_hit.add_to_pool(loadout.prayers.magic_damage, &|| {
            Note::new("Prayer", loadout.prayers.names(|prayer| prayer.magic_damage != 0))
        });
    }

    fn special_multipliers(&mut self) {
        let Some(special) = self.situation.special else { return };
        let why = || Note::new("Special attack", vec![special.name.clone()]);
        let scale = |change: Change| Operation::Scale(change.times, change.over);
        if let Some(change) = special.attack {
            self.attack.figure.apply(scale(change), &why);
        }
        for change in [special.max_hit, special.then].into_iter().flatten() {
            self.max_hit.figure.apply(scale(change), &why);
        }
    }

    fn run_down(&mut self, stage: Stage) {
        let [mut attack_groups, mut max_hit_groups] = [Groups::default(), Groups::default()];
        let situation = self.situation;
        for effect in situation.matching(stage) {
            if let Some(change) = effect.attack.as_ref().filter(|_| attack_groups.admit(effect)) {
                self.apply(Which::Attack, effect, change);
            }
            if let Some(change) = effect.max_hit.as_ref().filter(|_| max_hit_groups.admit(effect)) {
                self.apply(Which::MaxHit, effect, change);
            }
        }
    }

    fn apply(&mut self, which: Which, effect: &Effect, change: &Change) {
        let situation = self.situation;
        let why = || situation.note(effect);
        let from_outside = self.operation(which, effect, change);
        let weakness = if change.how == How::Weakness { self.weakness() } else { 0 };
        let column = if which == Which::Attack { &mut self.attack } else { &mut self.max_hit };
        let share = change.share_of(column.figure.value());
        let operation = match change.how {
            How::Pool => return column.add_to_pool(change.amount, &why),
            How::Spend => Operation::Spend(core::mem::take(&mut column.pool)),
            How::AddBase => Operation::Add(change.share_of(column.base)),
            How::Weakness => Operation::Add(scaled(column.base, weakness, 100)),
            How::AtLeast => {
                column.least = change.amount;
                Operation::AtLeast(change.amount)
            }
            How::Least | How::Narrow | How::Widen => {
                column.least = share;
                match change.how {
                    How::Narrow => Operation::Add(share.saturating_neg()),
                    How::Widen => Operation::Add(share),
                    _ => return,
                }
            }
            _ => from_outside,
        };
        column.figure.apply(operation, &why);
    }

    /// For the changes that depend only on the player and the monster.
    fn operation(&self, which: Which, effect: &Effect, change: &Change) -> Operation {
        let loadout = self.situation.loadout;
        let monster = &self.opponent.monster;
        let Change { over, amount, limit, .. } = *change;
        match change.how {
            How::Add => Operation::Add(amount),
            How::Bane => Operation::Scale(100 + monster.demonbane(amount), 100),
            How::ByPieces => Operation::Scale(over + self.situation.pieces(effect), over),
            How::BySize => Operation::Add((amount * monster.size.unwrap_or(0) as i32).min(limit)),
            How::ByMagic => {
                let magic = self.opponent.levels.magic.max(monster.magic_attack_bonus);
                Operation::Scale(twisted_bow(magic.min(MOST_MAGIC), limit, amount), 100)
            }
            How::ByDistance => {
                let distance = loadout.options.distance.unwrap_or(DEFAULT_DISTANCE);
                let band = (distance.saturating_sub(1) / 3).min(2) as i32;
                Operation::Scale((over - (band - loadout.style.min(2) as i32).abs()).max(0), over)
            }
            How::BySoulStacks => {
                let percent = amount * loadout.options.soul_stacks;
                Operation::Add(scaled(loadout.levels.strength, percent, 100))
            }
            How::Vampyrebane => {
                let bane = loadout.weapon().vampyrebane;
                let percent =
                    bane.map(|it| if which == Which::Attack { it.accuracy } else { it.damage });
                Operation::Scale(percent.unwrap_or(100), 100)
            }
            How::FromLevel => {
                Operation::Is((amount + change.share_of(loadout.levels.magic)).min(limit))
            }
            How::FromArrow => {
                let arrow = loadout.ammunition().map_or(0, |arrow| arrow.bonuses.ranged_strength);
                Operation::Is(combat::max_hit(loadout.levels.ranged + amount, arrow))
            }
            _ => Operation::Scale(change.times, over),
        }
    }

    /// In percent, to the spell that is being cast.
    fn weakness(&self) -> i32 {
        let element = self.situation.spell.and_then(|spell| spell.element.as_ref());
        let weakness = self.opponent.monster.weakness.as_ref();
        weakness.filter(|it| Some(&it.element) == element).map_or(0, |it| it.percent)
    }
}

/// The highest that the player has the level for, or else the lowest.
pub(crate) fn strongest_of_tier<'a>(loadout: &'a Loadout, spell: &'a Spell) -> &'a Spell {
    if spell.tier.is_none() || spell.is_own {
        return spell;
    }
    let spells = loadout.data.spells.iter().map(|other| &**other);
    let tier = spells.filter(|other| other.tier == spell.tier && !other.is_own);
    let merit = |other: &&Spell| match other.magic_level {
        level if level <= loadout.levels.magic => level,
        level => -level,
    };
    tier.max_by_key(merit).unwrap_or(spell)
}

/// In percent.
fn twisted_bow(magic: i32, top: i32, k: i32) -> i32 {
    let [magic, top, k] = [magic, top, k].map(i64::from);
    let percent = top + (3 * magic - k) / 100 - (3 * magic / 10 - 10 * k).pow(2) / 100;
    percent.clamp(0, top) as i32
}
