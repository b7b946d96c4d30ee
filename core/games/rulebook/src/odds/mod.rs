//! Odds of an attack and of a fight: exact, by following every branch and merging equal states,
//! or sampled where that would take too long.

mod dice;
mod explorer;
mod fight;
mod graph;
mod keys;
mod liveness;
mod openings;
mod sampled;

use hitsplat_engine::goal::{Referee, Ruling};
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ProblemKind;
use hitsplat_engine::ruleset::Ruleset;

use crate::machine::program::variable::HP;
use crate::{Mishap, Rulebook};
use explorer::{Explorer, Share};
pub use fight::{FightSolver, exact_fight};
pub use sampled::{sampled_attack, sampled_fight, sampled_kill};

/// Once what is still open could change no figure by more than this, it is left open.
const NEGLIGIBLE: f64 = 1e-15;

/// How much work may still be done. A unit is about one of the rules' instructions.
#[derive(Clone, Debug)]
pub struct Budget(u64);

impl Budget {
    /// Little enough to spend between two keystrokes.
    pub const QUICK: Self = Self(25_000_000);
    /// For somebody who has asked, and will wait for some seconds.
    pub const FULL: Self = Self(5_000_000_000);

    pub fn new(units: u64) -> Self {
        Self(units)
    }

    pub fn left(&self) -> u64 {
        self.0
    }

    #[inline]
    fn spend(&mut self, units: u64) -> Result<(), TooLarge> {
        let is_enough = units <= self.0;
        self.0 = self.0.saturating_sub(units);
        if is_enough { Ok(()) } else { Err(TooLarge) }
    }
}

struct TooLarge;

impl From<TooLarge> for Problem {
    fn from(_: TooLarge) -> Self {
        let cause = "This is too large to work out exactly: it can go too many ways. Sample its odds instead.";
        Problem::new(cause).of_kind(ProblemKind::Limit)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FightOdds {
    /// Each side's id and its chance, in the order of the fight's sides.
    pub wins: Vec<(String, f64)>,
    pub draws: f64,
    pub undecided: f64,
    /// The mean length. An undecided fight counts the whole limit.
    pub steps: f64,
    /// By step from 0, the chance of being won or drawn at it.
    pub ends: Vec<f64>,
    /// One of the mishaps that leave some fights undecided, if there are any.
    pub mishap: Option<Mishap>,
    /// How many different states were followed, or 0 if it was sampled.
    pub states: usize,
    /// How many fights were sampled, or 0 if it is exact.
    pub trials: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttackOdds {
    /// Each amount of `hp` that the target can lose, from the least, and its chance.
    pub lost: Vec<(f64, f64)>,
    /// The chance of a mishap.
    pub failed: f64,
    pub mishap: Option<Mishap>,
    /// How many attacks were sampled, or 0 if it is exact.
    pub trials: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KillOdds {
    /// By number from 0, the chance that exactly so many attacks leave the target no `hp`.
    pub attacks: Vec<f64>,
    /// The chance that it outlasts all the attacks that were followed.
    pub survives: f64,
    /// The chance of a mishap.
    pub failed: f64,
    pub mishap: Option<Mishap>,
    /// How many targets were sampled, or 0 if it is exact.
    pub trials: u32,
}

impl FightOdds {
    fn of(fight: &Rulebook) -> Self {
        Self {
            wins: fight.sides().iter().map(|side| (side.id.clone(), 0.0)).collect(),
            ..Self::default()
        }
    }

    fn add(&mut self, verdict: Verdict, step: u32, limit: u32, chance: f64) {
        match verdict {
            Verdict::Won(side) => self.wins[usize::from(side)].1 += chance,
            Verdict::Drawn => self.draws += chance,
            Verdict::Open | Verdict::Undecided => {
                self.undecided += chance;
                self.steps += chance * f64::from(limit);
                return;
            }
        }
        self.steps += chance * f64::from(step);
        add_at(&mut self.ends, step, chance);
    }
}

fn add_at(chances: &mut Vec<f64>, index: u32, chance: f64) {
    let index = index as usize;
    if chances.len() <= index {
        chances.resize(index + 1, 0.0);
    }
    chances[index] += chance;
}

/// Sorts amounts with their chances, and joins equal ones.
fn merged(mut amounts: Vec<(f64, f64)>) -> Vec<(f64, f64)> {
    tiny_sort::stable::sort_by(&mut amounts, |a, b| a.0.total_cmp(&b.0));
    amounts.dedup_by(|next, kept| {
        let is_same = next.0 == kept.0;
        kept.1 += if is_same { next.1 } else { 0.0 };
        is_same
    });
    amounts
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Open,
    Won(u8),
    Drawn,
    Undecided,
}

fn referee(fight: &Rulebook) -> Result<Referee> {
    let scenario = &fight.world.scenario;
    Referee::new(scenario.goal.as_ref(), scenario.limit, fight)
}

fn judge(referee: &Referee, fight: &Rulebook, step: u32) -> Verdict {
    match referee.judge(fight, &fight.standings(), step).map(|ending| ending.ruling) {
        None => Verdict::Open,
        Some(Ruling::Won(side)) => Verdict::Won(side as u8),
        Some(Ruling::Drawn) => Verdict::Drawn,
        Some(Ruling::Undecided(_)) => Verdict::Undecided,
    }
}

/// The places of an attacker and its target in the order of ids.
fn pair(fight: &Rulebook, attacker: u32, target: u32) -> Result<[usize; 2]> {
    let find = |id| {
        fight
            .world
            .index_of(id)
            .ok_or_else(|| Problem::new(format!("There is no fighter with the id {id}.")))
    };
    Ok([find(attacker)?, find(target)?])
}

/// What the target loses when, after the states are set, `on attack` runs once and nothing else does.
pub fn exact_attack(
    fight: &Rulebook,
    attacker: u32,
    target: u32,
    budget: Budget,
) -> Result<AttackOdds> {
    let [attacker, target] = pair(fight, attacker, target)?;
    let entry = fight.world.stage.program.entries.attack;
    let mut explorer = Explorer::new(fight, entry, [Some(attacker), Some(target)], budget)?;
    let hp = |explorer: &mut Explorer, share: Share| {
        explorer.fight_at(share.state).map(|it| it.state.get(target, HP))
    };
    let mut odds = AttackOdds::default();
    for opening in explorer.openings()? {
        let Some(before) = hp(&mut explorer, opening) else {
            odds.failed += opening.chance;
            continue;
        };
        let mut shares = vec![opening];
        explorer.advance(&mut shares)?;
        for share in shares {
            match hp(&mut explorer, share) {
                Some(after) => odds.lost.push((before - after, share.chance)),
                None => odds.failed += share.chance,
            }
        }
    }
    Ok(AttackOdds { lost: merged(odds.lost), mishap: explorer.mishap(), ..odds })
}

/// How often `on attack` has to run, up to `most` times, until the target has no `hp`. States are
/// carried from each attack to the next, and `step` counts the attacks.
pub fn exact_kill(
    fight: &Rulebook,
    attacker: u32,
    target: u32,
    most: u32,
    budget: Budget,
) -> Result<KillOdds> {
    let [attacker, target] = pair(fight, attacker, target)?;
    let entry = fight.world.stage.program.entries.attack;
    let mut explorer = Explorer::new(fight, entry, [Some(attacker), Some(target)], budget)?;
    let mut shares = explorer.openings()?;
    let mut odds = KillOdds::default();
    for attacks in 0..=most {
        shares.retain(|share| {
            let hp = explorer.fight_at(share.state).map(|fight| fight.state.get(target, HP));
            match hp {
                None => odds.failed += share.chance,
                Some(..=0.0) => add_at(&mut odds.attacks, attacks, share.chance),
                Some(_) => return true,
            }
            false
        });
        odds.survives = shares.iter().fold(0.0, |sum, share| sum + share.chance);
        if attacks == most || odds.survives * f64::from(most) < NEGLIGIBLE {
            break;
        }
        explorer.advance(&mut shares)?;
    }
    Ok(KillOdds { mishap: explorer.mishap(), ..odds })
}
