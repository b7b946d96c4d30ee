//! The player's attack on a monster: its rolls, its accuracy and its pace.

use core::fmt;

use hitsplat_engine::dice::Dice;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::capitalised;

use super::damage::{Damage, Hits};
use super::effects::{How, Pattern, Special, Stage, scaled};
use super::explain::{Explanation, Figure, Note, Notes, Operation, Recorders};
use super::hit_steps::HitContext;
use super::loadout::Loadout;
use super::luck::{Luck, Rolled};
use super::monster::Opponent;
use super::rolls::{Column, Rolls};
use super::situation::{Pace, Situation};
use super::styles::DamageType;
use super::tags::Word;
use crate::TICK_SECONDS;
use crate::combat::{Effective, hit_chance};

/// Each try that burning claws need adds this to the chance that a hit burns.
const BURN_CHANCE: f64 = 0.15;

/// Why no attack can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocking,
    NeedsWeapon,
    WrongTarget,
    NoSpecial,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Blocking => "The Block style makes no attack.",
            Self::NeedsWeapon => "This spell cannot be cast with this weapon.",
            Self::WrongTarget => "This spell cannot be cast on this kind of monster.",
            Self::NoSpecial => "This weapon has no special attack that is modelled.",
        })
    }
}

/// Why an attack that can be made deals nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    NoAmmunition,
    NoSpell,
    Immune,
}

impl fmt::Display for Hindrance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoAmmunition => "No ammunition that this weapon fires is worn.",
            Self::NoSpell => "No spell that deals damage is chosen.",
            Self::Immune => "The monster is immune to this attack.",
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub kind: DamageType,
    /// Of its first hit.
    pub attack_roll: i32,
    pub defence_roll: i32,
    pub accuracy: f64,
    /// In ticks.
    pub speed: u32,
    /// The mean ticks to the next attack, which a few effects make differ from the speed.
    pub period: f64,
    /// The mean damage that follows from burning.
    pub burn: f64,
    pub hindrance: Option<Hindrance>,
    pub damage: Damage,
    pace: Pace,
}

impl Attack {
    pub fn dps(&self) -> f64 {
        (self.damage.mean() + self.burn) / (self.period * TICK_SECONDS)
    }

    /// After an attack that came to these hits.
    pub fn ticks_to_next(&self, hits: &Hits, dice: &mut (impl Dice + ?Sized)) -> u32 {
        let mut landed = hits.iter().filter(|hit| hit.landed).take(2);
        self.pace.wait - u32::from(landed.any(|_| Rolled(dice).chance(self.pace.haste)))
    }

    /// The chance that each of these hits starts a burn.
    pub fn burn_chance(&self, hits: &Hits) -> f64 {
        if self.burn > 0.0 { BURN_CHANCE * f64::from(hits.successful_try) } else { 0.0 }
    }
}

impl Loadout {
    pub fn attack(&self, opponent: &Opponent) -> Result<Attack, Refusal> {
        self.resolve(opponent, None, Recorders::default())
    }

    pub fn special_attack(&self, opponent: &Opponent) -> Result<Attack, Refusal> {
        let special = self.special().ok_or(Refusal::NoSpecial)?;
        self.resolve(opponent, Some(special), Recorders::default())
    }

    pub fn explain(
        &self,
        opponent: &Opponent,
        is_special: bool,
    ) -> Result<(Attack, Explanation), Refusal> {
        let special = is_special.then(|| self.special().ok_or(Refusal::NoSpecial)).transpose()?;
        let mut explanation = Explanation::default();
        let attack = self.resolve(opponent, special, explanation.recorders())?;
        Ok((attack, explanation))
    }

    fn resolve(
        &self,
        opponent: &Opponent,
        special: Option<&Special>,
        recorders: Recorders,
    ) -> Result<Attack, Refusal> {
        let mut situation = Situation::of(self, special);
        situation.face(&opponent.monster);
        let situation = &situation;
        let kind = situation.kind.ok_or(Refusal::Blocking)?;
        check_spell(situation, opponent)?;

        let mut notes = recorders.notes;
        let mut rolls = Rolls {
            situation,
            opponent,
            kind,
            attack: Column::new(Figure::new(recorders.attack_roll)),
            max_hit: Column::new(Figure::new(recorders.max_hit)),
        };
        rolls.work_out(&situation.bonuses(&mut notes));
        let Rolls { attack: Column { figure: mut attack_roll, .. }, max_hit, .. } = rolls;
        let Column { figure: mut max_hit, least, .. } = max_hit;
        let is_empty = !self.weapon().fires.is_empty()
            && !situation.has(Word::Fired)
            && !situation.has(Word::Manual);
        if is_empty {
            for figure in [&mut attack_roll, &mut max_hit] {
                figure.apply(Operation::Is(0), &|| Note::plain("Nothing to fire"));
            }
        }

        let attack_roll = attack_roll.value();
        let against = special.and_then(|special| special.against).unwrap_or(kind);
        let defence_roll = self.defence_roll_of(opponent, against, recorders.defence_roll);
        let accuracy = accuracy(situation, attack_roll, defence_roll, &mut notes);
        let (pattern, pattern_note) = pattern(situation);
        let mut damage = Damage::new(accuracy, least, max_hit.value());
        let size = opponent.monster.size.unwrap_or(1);
        damage.split(pattern, size, || {
            let weaker = scaled(attack_roll, 3, 4);
            self::accuracy(situation, weaker, defence_roll, &mut Notes::default())
        });
        if damage.is_split() {
            damage.explain_max(&mut max_hit, &mut notes, &pattern_note);
        }
        if !damage.is_nothing() {
            let context = HitContext { situation, opponent, defence_bonus: 0 };
            context.add_steps(Stage::Damage, &mut damage, &mut max_hit, &mut notes);
        }

        let hindrance = match kind {
            _ if is_empty => Some(Hindrance::NoAmmunition),
            DamageType::Magic if damage.is_nothing() => Some(Hindrance::NoSpell),
            _ => damage.is_stopped().then_some(Hindrance::Immune),
        };
        let burns = pattern == Some(Pattern::BurningClaws) && !situation.has(Word::BurnImmune);
        let pace = situation.pace(&mut notes);
        Ok(Attack {
            kind,
            attack_roll,
            defence_roll,
            accuracy,
            speed: pace.speed,
            period: f64::from(pace.wait) - chance_of_haste(accuracy, pace.haste),
            burn: if burns { mean_burn(accuracy) } else { 0.0 },
            hindrance,
            damage,
            pace,
        })
    }

    fn defence_roll_of(
        &self,
        opponent: &Opponent,
        against: DamageType,
        steps: Option<&mut Vec<super::Step>>,
    ) -> i32 {
        let monster = &opponent.monster;
        let undrained = monster.levels_at(opponent.hitpoints);
        let uses_magic =
            against == DamageType::Magic && !monster.tags.has(Word::MagicDefenceFromDefence);
        let (label, full, level) = match uses_magic {
            true => ("Magic level", undrained.magic, opponent.levels.magic),
            false => ("Defence level", undrained.defence, opponent.levels.defence),
        };
        let bonus = opponent.defence_bonus(against, self.weapon().category.ranged_kind);
        let mut roll = Figure::new(steps);
        roll.apply(Operation::Is(full), &|| Note::new(label, vec![monster.title()]));
        roll.apply(Operation::Add(level - full), &|| Note::new("Drains", opponent.drains.names()));
        add_monster_stance(&mut roll);
        roll.apply(Operation::Roll(bonus), &|| {
            Note::plain(format!("{} defence bonus", capitalised(against.name())))
        });
        roll.value()
    }
}

pub(super) fn add_monster_stance(figure: &mut Figure) {
    let added = Effective::of_monster(0).level;
    figure.apply(Operation::Add(added), &|| Note::plain("Every monster gets this"));
}

fn check_spell(situation: &Situation, opponent: &Opponent) -> Result<(), Refusal> {
    let Some(spell) = situation.spell else { return Ok(()) };
    if !situation.loadout.weapon().can_cast(spell) {
        return Err(Refusal::NeedsWeapon);
    }
    let suits = spell.only_against.as_ref().is_none_or(|it| opponent.monster.traits.contains(it));
    if suits { Ok(()) } else { Err(Refusal::WrongTarget) }
}

/// How the attack is split, and by what.
fn pattern<'a>(situation: &'a Situation) -> (Option<Pattern>, impl Fn() -> Note + 'a) {
    let special = situation.special.filter(|special| special.hits.is_some());
    let effect = situation.applying(Stage::Hits).next();
    let pattern = special.and_then(|it| it.hits).or(effect.and_then(|effect| effect.hits));
    let why = move || match (special, effect) {
        (None, Some(effect)) => situation.note(effect),
        _ => Note::new("All its hits together", special.iter().map(|it| it.name.clone()).collect()),
    };
    (pattern, why)
}

fn accuracy(situation: &Situation, attack: i32, defence: i32, notes: &mut Notes) -> f64 {
    let mut curve: fn(i32, i32) -> f64 = hit_chance;
    let mut cut = None;
    for effect in situation.applying(Stage::Accuracy) {
        let Some(change) = effect.change else { continue };
        notes.add(&|| situation.note(effect));
        match change.how {
            How::DoubleRoll => curve = double_roll,
            How::RerollAfterMiss => curve = reroll_after_miss,
            How::Certain => curve = |_, _| 1.0,
            _ => cut = Some((effect.probability(), change.share_of(defence))),
        }
    }
    let usual = curve(attack, defence);
    cut.map_or(usual, |(chance, cut)| (1.0 - chance) * usual + chance * curve(attack, cut))
}

/// The chance that either of two attack draws beats one defence draw.
fn double_roll(attack_roll: i32, defence_roll: i32) -> f64 {
    let [attack, defence] = [attack_roll, defence_roll].map(f64::from);
    if attack < 0.0 || defence < 0.0 {
        hit_chance(attack_roll, defence_roll)
    } else if attack > defence {
        1.0 - (defence + 2.0) * (2.0 * defence + 3.0) / (6.0 * (attack + 1.0) * (attack + 1.0))
    } else {
        attack * (4.0 * attack + 5.0) / (6.0 * (attack + 1.0) * (defence + 1.0))
    }
}

/// In the long run, when each miss makes the next roll a double one.
fn reroll_after_miss(attack_roll: i32, defence_roll: i32) -> f64 {
    let double = double_roll(attack_roll, defence_roll);
    let single = hit_chance(attack_roll, defence_roll);
    double / (1.0 + double - single)
}

/// Either of two hits may bring it, and the second lands only if the first does.
fn chance_of_haste(accuracy: f64, haste: f64) -> f64 {
    accuracy * haste + accuracy * accuracy * (1.0 - haste) * haste
}

/// Three hits may each burn for 10. Two burns that start on one tick lose 1 between them.
fn mean_burn(accuracy: f64) -> f64 {
    let mut untried = 1.0;
    let mut mean = 0.0;
    for attempt in 1..=3 {
        let chance = BURN_CHANCE * f64::from(attempt);
        mean += untried * accuracy * (30.0 * chance - chance * chance);
        untried *= 1.0 - accuracy;
    }
    mean
}
