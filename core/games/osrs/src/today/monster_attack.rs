//! The monster's attack on the player.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::capitalised;

use super::attack::add_monster_stance;
use super::damage::{Damage, MAX_HIT};
use super::effects::Stage;
use super::explain::{Explanation, Figure, Note, Notes, Operation, Recorders};
use super::hit_steps::HitContext;
use super::loadout::Loadout;
use super::monster::Opponent;
use super::prayers::{Skill, Use};
use super::situation::Situation;
use super::styles::{Class, DamageType};
use super::tags::Word;
use crate::TICK_SECONDS;
use crate::combat::{self, hit_chance};
use crate::styles::Stance;

/// Of a monster with the trait `fixed_max_hit`.
const FIXED_MAX_HIT: i32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct MonsterAttack {
    pub kind: DamageType,
    pub attack_roll: i32,
    /// The player's.
    pub defence_roll: i32,
    pub accuracy: f64,
    /// In ticks, where it is known.
    pub speed: Option<u32>,
    /// The first max hit that the wiki lists, where the formula gives another.
    pub listed_max_hit: Option<u32>,
    pub damage: Damage,
}

impl MonsterAttack {
    pub fn dps(&self) -> Option<f64> {
        self.speed.map(|speed| self.damage.mean() / (f64::from(speed) * TICK_SECONDS))
    }
}

impl Loadout {
    /// None if the monster has no attack that is known.
    pub fn attacked_by(&self, opponent: &Opponent) -> Option<MonsterAttack> {
        self.defend(opponent, Recorders::default())
    }

    pub fn explain_attacked_by(&self, opponent: &Opponent) -> Option<(MonsterAttack, Explanation)> {
        let mut explanation = Explanation::default();
        let attack = self.defend(opponent, explanation.recorders())?;
        Some((attack, explanation))
    }

    fn defend(&self, opponent: &Opponent, recorders: Recorders) -> Option<MonsterAttack> {
        let monster = &opponent.monster;
        let kind = monster.kind?;
        let mut situation = Situation::of(self, None);
        situation.face(monster);
        let defence_bonus = situation.bonuses(&mut Notes::default()).defence[kind];

        let attack_roll = attack_roll(opponent, kind, Figure::new(recorders.attack_roll));
        let mut defence = Figure::new(recorders.defence_roll);
        self.defence_level(&mut defence, kind, situation.stance);
        defence.apply(Operation::Roll(defence_bonus), &|| {
            let label = format!("{} defence bonus", capitalised(kind.name()));
            Note::new(label, self.sources_of(|bonuses| bonuses.defence[kind]))
        });
        let never_misses = monster.tags.has(Word::NeverMisses);
        let accuracy = if never_misses { 1.0 } else { hit_chance(attack_roll, defence.value()) };

        let mut max_hit = Figure::new(recorders.max_hit);
        usual_max_hit(opponent, kind, &mut max_hit);
        let is_overridden = self.override_max_hit(opponent, &mut max_hit);
        let mut damage = Damage::new(accuracy, 0, max_hit.value());
        let context = HitContext { situation: &situation, opponent, defence_bonus };
        context.add_steps(Stage::Defence, &mut damage, &mut max_hit, &mut { recorders.notes });
        let differs = |listed: &u32| !is_overridden && *listed != damage.max_draw;
        Some(MonsterAttack {
            kind,
            attack_roll,
            defence_roll: defence.value(),
            accuracy,
            speed: monster.speed,
            listed_max_hit: monster.max_hit.filter(differs),
            damage,
        })
    }

    fn defence_level(&self, level: &mut Figure, against: DamageType, stance: Option<Stance>) {
        if against == DamageType::Magic {
            let mut defence = Figure::new(None);
            self.start_from_level(&mut defence, Skill::Defence, Use::Defence);
            self.start_from_level(level, Skill::Magic, Use::MagicDefence);
            level.apply(Operation::Scale(7, 10), &|| Note::plain("Magic counts for 70%"));
            level.apply(Operation::Add(defence.value() * 3 / 10), &|| {
                Note::new("Defence counts for 30%", self.prayers.names_for(Use::Defence))
            });
        } else {
            self.start_from_level(level, Skill::Defence, Use::Defence);
        }
        if let Some(stance) = stance {
            level.apply(Operation::Add(stance.bonus(combat::Skill::Defence)), &|| {
                Note::plain(format!("{} stance", capitalised(stance.name())))
            });
        }
        level.apply(Operation::Add(8), &|| Note::plain("Everyone gets this"));
    }

    /// Says whether a trait or the right protection decides the max hit.
    fn override_max_hit(&self, opponent: &Opponent, max_hit: &mut Figure) -> bool {
        let monster = &opponent.monster;
        let is_fixed = monster.tags.has(Word::FixedMaxHit);
        if is_fixed {
            max_hit.apply(Operation::Is(FIXED_MAX_HIT), &|| Note::plain("Its max hit is fixed"));
        }
        let Some(guarded) = &monster.guarded else { return is_fixed };
        let guard =
            self.gear.iter().find(|it| it.effects.iter().any(|tag| guarded.by.contains(tag)));
        if let Some(item) = guard {
            let why = || Note::new("Protective gear", vec![item.title()]);
            max_hit.apply(Operation::Is(guarded.max_hit), &why);
        }
        is_fixed || guard.is_some()
    }
}

fn attack_roll(opponent: &Opponent, kind: DamageType, mut roll: Figure) -> i32 {
    let Opponent { monster, levels, .. } = opponent;
    let (label, level, bonus) = match kind.class() {
        Class::Melee => ("Attack level", levels.attack, monster.attack_bonus),
        Class::Ranged => ("Ranged level", levels.ranged, monster.ranged_attack_bonus),
        Class::Magic => ("Magic level", levels.magic, monster.magic_attack_bonus),
    };
    roll.apply(Operation::Is(level), &|| Note::new(label, vec![monster.title()]));
    add_monster_stance(&mut roll);
    roll.apply(Operation::Roll(bonus), &|| Note::plain("Attack bonus"));
    roll.value()
}

fn usual_max_hit(opponent: &Opponent, kind: DamageType, max_hit: &mut Figure) {
    let Opponent { monster, levels, .. } = opponent;
    let (label, level, bonus) = match kind.class() {
        Class::Melee => ("Strength level", levels.strength, monster.strength_bonus),
        Class::Ranged => ("Ranged level", levels.ranged, monster.ranged_strength_bonus),
        Class::Magic => {
            let listed = monster.max_hit.unwrap_or(0) as i32;
            let why = || Note::new("Listed max hit", vec![monster.title()]);
            return max_hit.apply(Operation::Is(listed), &why);
        }
    };
    max_hit.apply(Operation::Is(level), &|| Note::new(label, vec![monster.title()]));
    add_monster_stance(max_hit);
    max_hit.apply(Operation::MaxHit(bonus), &|| Note::plain("Strength bonus"));
    max_hit.apply(Operation::AtLeast(0), &|| Note::plain("A hit never heals"));
    max_hit.apply(Operation::AtMost(MAX_HIT), &|| Note::plain("The sandbox’s limit"));
}
