//! What happens to a hit after it is drawn: procs, bolts, caps and immunities.

use hitsplat_engine::prelude::*;

use super::damage::{Damage, Hit, MAX_HIT};
use super::effects::{Change, Effect, How, Stage, scaled};
use super::explain::{Figure, Notes, Operation};
use super::luck::Luck;
use super::monster::Opponent;
use super::situation::Situation;

/// An effect's change, with all that it depends on worked in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum HitChange {
    /// A hit that dealt something keeps at least `least`.
    Scale {
        times: i32,
        over: i32,
        least: i32,
    },
    Add(i32),
    /// Adds `percent` of the hit, as far as `reach` percent of that gets through.
    Bane {
        percent: i32,
        reach: i32,
    },
    /// Takes off a share, and at least `least`.
    Absorb {
        times: i32,
        over: i32,
        least: i32,
    },
    AtLeast(i32),
    Hold {
        least: i32,
        most: i32,
    },
    /// A second hit, of a share of this one.
    Echo {
        times: i32,
        over: i32,
    },
    /// Lands, and is drawn afresh whatever it was.
    Redraw {
        low: u32,
        high: u32,
    },
    /// Is drawn afresh if it is over `high`.
    RedrawOver {
        low: u32,
        high: u32,
    },
    Miss,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct HitStep {
    pub name: Arc<str>,
    pub change: HitChange,
    on_landed: f64,
    on_miss: f64,
}

impl HitStep {
    pub fn chance(&self, has_landed: bool) -> f64 {
        if has_landed { self.on_landed } else { self.on_miss }
    }

    /// What it makes the least of a landed hit, if that is all that it does.
    pub fn floor(&self) -> Option<i32> {
        match self.change {
            HitChange::AtLeast(least) if self.on_landed >= 1.0 && self.on_miss == 0.0 => {
                Some(least)
            }
            _ => None,
        }
    }
}

impl HitChange {
    /// The same change to a figure, if it is that simple.
    pub fn operation(self) -> Option<Operation> {
        match self {
            Self::Scale { times, over, .. } => Some(Operation::Scale(times, over)),
            Self::Add(more) => Some(Operation::Add(more)),
            _ => None,
        }
    }

    /// For an echo, the second hit.
    #[inline(always)]
    pub fn on(self, hit: Hit, luck: &mut impl Luck) -> Hit {
        let damage = hit.damage as i32;
        let damage = match self {
            Self::Scale { times, over, least } => {
                scaled(damage, times, over).max(least.min(damage))
            }
            Self::Add(more) => damage.saturating_add(more),
            Self::Bane { percent, reach } => damage + scaled(damage * percent / 100, reach, 100),
            Self::Absorb { times, over, least } => damage - scaled(damage, times, over).max(least),
            Self::AtLeast(least) => damage.max(least),
            Self::Hold { least, most } => damage.max(least).min(most),
            Self::Echo { times, over } => scaled(damage, times, over),
            Self::Redraw { low, high } => return Hit::landed(luck.between(low, high)),
            Self::RedrawOver { low, high } if hit.damage > high => luck.between(low, high) as i32,
            Self::RedrawOver { .. } => damage,
            Self::Miss => return Hit::MISS,
        };
        Hit { damage: bounded(damage), ..hit }
    }
}

pub(super) fn bounded(damage: i32) -> u32 {
    damage.clamp(0, MAX_HIT).unsigned_abs()
}

/// What the effects on a hit may depend on.
pub(super) struct HitContext<'a> {
    pub situation: &'a Situation<'a>,
    pub opponent: &'a Opponent,
    /// The player's, against the monster's attack.
    pub defence_bonus: i32,
}

impl HitContext<'_> {
    pub fn add_steps(
        &self,
        stage: Stage,
        damage: &mut Damage,
        max_hit: &mut Figure,
        notes: &mut Notes,
    ) {
        let mut bolt_odds = 1.0;
        let mut bolts_are_sure = false;
        for effect in self.situation.applying(stage) {
            let Some(change) = &effect.change else { continue };
            let why = || self.situation.note(effect);
            match change.how {
                How::BoltChance => bolt_odds *= change.ratio(),
                How::Certain => bolts_are_sure = true,
                How::FlatArmour if self.opponent.monster.flat_armour == 0 => {}
                _ => {
                    let mut step = self.step(effect, change, damage);
                    if effect.bolt {
                        step.on_miss = (step.on_miss * bolt_odds).min(1.0);
                        let usual = (step.on_landed * bolt_odds).min(1.0);
                        step.on_landed = if bolts_are_sure { 1.0 } else { usual };
                    }
                    damage.add_step(step, change.how == How::FromHitpoints);
                    damage.explain_max(max_hit, notes, &why);
                }
            }
        }
    }

    fn step(&self, effect: &Effect, change: &Change, damage: &Damage) -> HitStep {
        let chance = effect.probability();
        HitStep {
            name: effect.name.clone(),
            change: self.change(change, damage),
            on_landed: chance,
            on_miss: if effect.on_miss { chance } else { 0.0 },
        }
    }

    fn change(&self, change: &Change, damage: &Damage) -> HitChange {
        let loadout = self.situation.loadout;
        let monster = &self.opponent.monster;
        let Change { times, over, amount, least, limit, .. } = *change;
        let scale = |times, over| HitChange::Scale { times, over, least };
        let redraw = |low, high| {
            let high = bounded(high);
            HitChange::Redraw { low: bounded(low).min(high), high }
        };
        match change.how {
            How::Add => HitChange::Add(amount),
            How::AtLeast => HitChange::AtLeast(amount),
            How::Bane => HitChange::Bane { percent: amount, reach: monster.demonbane(100) },
            How::Vampyrebane => {
                scale(loadout.weapon().vampyrebane.map_or(100, |bane| bane.damage), 100)
            }
            How::FromLevel => HitChange::Add(change.share_of(loadout.levels.ranged)),
            How::FromWounds => {
                let full = loadout.base.hitpoints;
                let missing = full.unsigned_abs().saturating_sub(loadout.hitpoints) as i32;
                scale(over + missing * full, over)
            }
            How::FromDefence => scale((over - self.defence_bonus).max(0), over),
            How::FromHitpoints => {
                let dealt = change.share_of(self.opponent.hitpoints as i32).min(limit);
                redraw(dealt, dealt)
            }
            How::Redraw => redraw(least, change.share_of(damage.max_draw as i32) + amount),
            How::RedrawOver => {
                HitChange::RedrawOver { low: bounded(least.min(limit)), high: bounded(limit) }
            }
            How::Hold => HitChange::Hold { least: damage.min_draw as i32, most: limit },
            How::Echo => HitChange::Echo { times, over },
            How::Absorb => HitChange::Absorb { times, over, least },
            How::FlatArmour => HitChange::Add(-monster.flat_armour),
            How::Immune => HitChange::Miss,
            _ => scale(times, over),
        }
    }
}
