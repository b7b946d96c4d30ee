//! All that holds in one attack, and so which effects apply to it.

use hitsplat_engine::prelude::*;

use super::bits::Bits;
use super::effects::{Bonus, Effect, How, Special, Stage};
use super::explain::{Note, Notes};
use super::items::{Bonuses, Spell};
use super::loadout::Loadout;
use super::monster::{Monster, Opponent};
use super::styles::DamageType;
use super::tags::{Facts, Tags, Word};
use crate::setup::Options;
use crate::styles::Stance;

/// Ruby bolts cost their user hitpoints, and do not work with fewer than this.
const NEAR_DEATH: u32 = 10;

/// The options that are words by themselves.
fn switches(options: &Options) -> [(bool, Word, &'static str); 6] {
    [
        (options.wilderness, Word::Wilderness, "In the Wilderness"),
        (options.forinthry_surge, Word::ForinthrySurge, "Forinthry Surge"),
        (options.kandarin_diary, Word::KandarinDiary, "Kandarin hard diary"),
        (options.charge, Word::Charge, "Charge"),
        (options.mark_of_darkness, Word::MarkOfDarkness, "Mark of Darkness"),
        (options.sunfire_runes, Word::SunfireRunes, "Sunfire runes"),
    ]
}

pub(super) struct Situation<'a> {
    pub loadout: &'a Loadout,
    pub special: Option<&'a Special>,
    /// None while it blocks.
    pub kind: Option<DamageType>,
    /// None in a manual cast.
    pub stance: Option<Stance>,
    /// Only if it is being cast.
    pub spell: Option<&'a Spell>,
    monster: Option<&'a Monster>,
    facts: Facts,
    /// The effects whose conditions may hold.
    candidates: Bits,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pace {
    pub speed: u32,
    /// Ticks to the next attack. A special attack may make that more than the speed.
    pub wait: u32,
    /// The chance, for each hit that lands, that the next attack comes a tick early.
    pub haste: f64,
}

impl<'a> Situation<'a> {
    pub fn of(loadout: &'a Loadout, special: Option<&'a Special>) -> Self {
        let style = loadout.chosen_style();
        let is_manual = loadout.manual_cast && special.is_none();
        let (kind, stance, is_casting) = match special {
            Some(special) if special.is_magic => {
                (Some(DamageType::Magic), Some(Stance::Accurate), false)
            }
            _ if is_manual => (Some(DamageType::Magic), None, true),
            _ => (style.kind, Some(style.stance), style.is_autocast()),
        };
        let spell = loadout.spell.as_deref().filter(|_| is_casting);

        let mut words = spell.map_or(Tags::NONE, |spell| spell.tags);
        words |= special.map_or(Tags::NONE, |special| special.tags);
        words |= kind.map_or(Tags::NONE, words_of);
        words.add_if(is_casting, Word::Casting);
        words.add_if(is_manual, Word::Manual);
        words.add_if(stance == Some(Stance::Block), Word::Blocking);
        words.add_if(loadout.ammunition().is_some(), Word::Fired);
        words.add_if(loadout.hitpoints < NEAR_DEATH, Word::NearDeath);
        for (is_on, word, _) in switches(&loadout.options) {
            words.add_if(is_on, word);
        }
        let mut facts = Facts::default();
        loadout.gear.iter().for_each(|item| facts.add_item(item.tags));
        // Bare hands have a category too.
        facts.add(words | loadout.weapon().tags);
        let index = &loadout.data.index;
        let candidates = index.unconditional | index.prompted_by(facts.words());
        Self { loadout, special, kind, stance, spell, monster: None, facts, candidates }
    }

    pub fn face(&mut self, monster: &'a Monster) {
        let mut words = monster.tags;
        words.add_if(self.loadout.options.on_task && monster.tags.has(Word::Slayer), Word::Task);
        let against = monster.kind.map(DamageType::class);
        words
            .add_if(against.is_some() && self.loadout.prayers.protects == against, Word::Protected);
        self.facts.add(words);
        self.candidates |= self.loadout.data.index.prompted_by(words);
        self.monster = Some(monster);
    }

    pub fn has(&self, word: Word) -> bool {
        self.facts.words().has(word)
    }

    /// The effects of a stage whose conditions hold, whatever their groups.
    pub fn matching(&self, stage: Stage) -> impl Iterator<Item = &'a Effect> {
        let data = &self.loadout.data;
        let effects = data.effects.iter().as_slice();
        let places = (self.candidates & data.index.of_stage(stage)).places();
        places.map(|place| &*effects[place]).filter(|effect| effect.when.holds(&self.facts))
    }

    /// As [`matching`](Self::matching), with only the first of each group.
    pub fn applying(&self, stage: Stage) -> impl Iterator<Item = &'a Effect> {
        let mut groups = Groups::default();
        self.matching(stage).filter(move |effect| groups.admit(effect))
    }

    /// An effect's name, with what brought it about.
    pub fn note(&self, effect: &Effect) -> Note {
        let wanted = effect.when.wanted();
        let items = self.loadout.gear.iter().filter(|item| item.tags.intersects(wanted));
        let spell = self.spell.filter(|spell| spell.tags.intersects(wanted));
        let special = self.special.filter(|special| special.tags.intersects(wanted));
        let monster = self.monster.filter(|monster| monster.tags.intersects(wanted));
        let options = switches(&self.loadout.options).into_iter();
        let options = options.chain([(self.has(Word::Task), Word::Task, "On a slayer task")]);
        let options = options.filter(|(is_on, word, _)| *is_on && wanted.has(*word));
        let is_prayer = wanted.has(Word::Protected);
        let causes = (items.map(|item| item.title()))
            .chain(spell.map(|spell| spell.name.clone()))
            .chain(special.map(|_| "Special attack".into()))
            .chain(options.map(|(_, _, name)| name.into()))
            .chain(self.loadout.prayers.names(|prayer| is_prayer && prayer.protects.is_some()))
            .chain(monster.map(Monster::title));
        Note::new(&*effect.name, causes.collect())
    }

    /// What the worn pieces of an effect's set count for.
    pub fn pieces(&self, effect: &Effect) -> i32 {
        let is_worn = |slot| {
            let item: &Option<_> = &self.loadout.gear[slot];
            item.as_ref().is_some_and(|item| item.tags.intersects(effect.pieces()))
        };
        let worn = effect.pieces.by_slot().into_iter().filter(|(slot, _)| is_worn(*slot));
        worn.map(|(_, count)| count).sum()
    }

    pub fn bonuses(&self, notes: &mut Notes) -> Bonuses {
        let mut bonuses = self.loadout.summed_bonuses();
        for effect in self.applying(Stage::Bonuses) {
            let Some(change) = effect.change else { continue };
            let defence = bonuses.defence;
            let bonus = bonus_in(&mut bonuses, effect.bonus);
            let before = *bonus;
            *bonus = match change.how {
                How::Add => before.saturating_add(change.amount),
                How::AddPerPiece => before.saturating_add(change.amount * self.pieces(effect)),
                How::FromDefence => {
                    let sum = defence.stab + defence.slash + defence.crush + defence.ranged;
                    let more = (sum - change.least) / change.over - change.amount;
                    before.saturating_add(more.max(0))
                }
                _ => change.share_of(before).min(change.limit),
            };
            let after = *bonus;
            notes.add(&|| {
                let note = self.note(effect);
                Note::new(format!("{} ({before} to {after})", note.label), note.causes)
            });
        }
        bonuses
    }

    pub fn pace(&self, notes: &mut Notes) -> Pace {
        let usual = self.loadout.speed.unwrap_or(self.loadout.weapon().speed);
        let is_rapid = self.stance == Some(Stance::Rapid);
        let speed = usual.saturating_sub(is_rapid.into()).max(1);
        let mut pace = Pace { speed, wait: speed, haste: 0.0 };
        for effect in self.applying(Stage::Speed) {
            let Some(change) = effect.change else { continue };
            let ticks = change.amount.max(1).unsigned_abs();
            match change.how {
                How::Set => pace = Pace { speed: ticks, wait: ticks, ..pace },
                How::Wait => pace.wait = ticks,
                _ => pace.haste = effect.probability(),
            }
            if change.how != How::Set {
                notes.add(&|| self.note(effect));
            }
        }
        Pace { haste: if pace.wait > 1 { pace.haste } else { 0.0 }, ..pace }
    }
}

impl Loadout {
    /// Every word that holds in its ordinary attack.
    pub fn words(&self, opponent: &Opponent) -> Tags {
        let mut situation = Situation::of(self, None);
        situation.face(&opponent.monster);
        situation.facts.words()
    }

    /// The effects whose conditions hold between the two, in its ordinary attack, its special one
    /// or the monster's. Their figures are the ones worth a slider.
    pub fn effects_at_work(&self, opponent: &Opponent) -> Vec<&Effect> {
        let situations = [None, self.special()].map(|special| {
            let mut situation = Situation::of(self, special);
            situation.face(&opponent.monster);
            situation
        });
        let is_at_work = |effect: &&Effect| {
            situations.iter().any(|situation| {
                let class = situation.kind.map(DamageType::class);
                let is_reached = effect.stage == Stage::Defence
                    || class.is_some_and(|class| effect.stage.bears_on(class));
                is_reached && effect.when.holds(&situation.facts)
            })
        };
        let effects = self.data.effects.iter().map(|effect| &**effect);
        // A row that asks for nothing is a rule of the game, and no effect of anybody's gear.
        effects.filter(|effect| !effect.when.wanted().is_empty()).filter(is_at_work).collect()
    }
}

/// The letters of the rows that have applied so far.
#[derive(Default)]
pub(super) struct Groups(u32);

impl Groups {
    pub fn admit(&mut self, effect: &Effect) -> bool {
        let is_free = self.0 & effect.group_bits == 0;
        if is_free {
            self.0 |= effect.group_bits;
        }
        is_free
    }
}

fn words_of(kind: DamageType) -> Tags {
    let both = match kind {
        DamageType::Stab => [Word::Melee, Word::Stab],
        DamageType::Slash => [Word::Melee, Word::Slash],
        DamageType::Crush => [Word::Melee, Word::Crush],
        DamageType::Ranged => [Word::Ranged; 2],
        DamageType::Magic => [Word::Magic; 2],
    };
    let mut words = Tags::NONE;
    both.into_iter().for_each(|word| words.add_if(true, word));
    words
}

fn bonus_in(bonuses: &mut Bonuses, bonus: Bonus) -> &mut i32 {
    match bonus {
        Bonus::StabAttack => &mut bonuses.attack.stab,
        Bonus::SlashAttack => &mut bonuses.attack.slash,
        Bonus::CrushAttack => &mut bonuses.attack.crush,
        Bonus::RangedAttack => &mut bonuses.attack.ranged,
        Bonus::MagicAttack => &mut bonuses.attack.magic,
        Bonus::Strength => &mut bonuses.strength,
        Bonus::RangedStrength => &mut bonuses.ranged_strength,
        Bonus::MagicDamage => &mut bonuses.magic_damage,
    }
}
