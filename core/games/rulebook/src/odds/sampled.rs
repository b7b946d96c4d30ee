//! The same odds by playing many times. Each stops early if its budget is spent.

use hitsplat_engine::dice::{Generator, SeededDice};
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ProblemKind;
use hitsplat_engine::ruleset::{Ruleset, Unread};

use super::{
    AttackOdds, Budget, FightOdds, KillOdds, TooLarge, Verdict, add_at, judge, merged, pair,
    referee,
};
use crate::machine::program::variable::HP;
use crate::machine::trace::Untraced;
use crate::{Mishap, Rulebook};

/// What starting a trial or judging a step counts as.
const WORK_OF_A_ROUND: u64 = 30;

struct Trial {
    fight: Rulebook,
    dice: SeededDice,
    budget: Budget,
    /// How much of the fight's work has been paid for.
    paid: u64,
}

impl Trial {
    fn pay(&mut self) -> Result<(), TooLarge> {
        let unpaid = self.fight.work - core::mem::replace(&mut self.paid, self.fight.work);
        self.budget.spend(unpaid + WORK_OF_A_ROUND)
    }

    fn attack(&mut self, [attacker, target]: [usize; 2]) -> Result<(), TooLarge> {
        let entry = self.fight.world.stage.program.entries.attack;
        self.fight.play(entry, [Some(attacker), Some(target)], &mut self.dice, &mut Untraced);
        self.pay()
    }

    /// `None` after a mishap.
    fn hp(&self, fighter: usize) -> Option<f64> {
        self.fight.mishap.is_none().then(|| self.fight.state.get(fighter, HP))
    }
}

/// Gives how many trials were played to their end, and the first mishap.
fn sample(
    loaded: &Rulebook,
    most: u32,
    budget: Budget,
    mut play: impl FnMut(&mut Trial) -> Result<(), TooLarge>,
) -> Result<(u32, Option<Mishap>)> {
    let seed = loaded.world.scenario.study_seed();
    let mut trial = Trial {
        fight: loaded.clone(),
        dice: SeededDice::new(Generator::SplitMix, seed),
        budget,
        paid: 0,
    };
    let mut played = 0;
    let mut mishap = None;
    while played < most {
        trial.fight.clone_from(loaded);
        trial.paid = loaded.work;
        trial.dice.reseed(&format!("{seed}-{played}"));
        trial.fight.begin(&mut trial.dice, &mut Unread);
        if trial.pay().and_then(|()| play(&mut trial)).is_err() {
            break;
        }
        mishap = mishap.or_else(|| trial.fight.mishap.as_deref().cloned());
        played += 1;
    }
    match played {
        0 => {
            Err(Problem::new("These rules take too long to sample here.")
                .of_kind(ProblemKind::Limit))
        }
        _ => Ok((played, mishap)),
    }
}

/// As [`exact_fight`](super::exact_fight), from up to `most_trials` fights.
pub fn sampled_fight(fight: &Rulebook, most_trials: u32, budget: Budget) -> Result<FightOdds> {
    let referee = referee(fight)?;
    let limit = fight.world.scenario.limit;
    let mut odds = FightOdds::of(fight);
    let (trials, mishap) = sample(fight, most_trials, budget, |trial| {
        for step in 0..=limit {
            let verdict = judge(&referee, &trial.fight, step);
            if verdict != Verdict::Open {
                odds.add(verdict, step, limit, 1.0);
                break;
            }
            trial.dice.start_step(step + 1);
            trial.fight.step(&mut trial.dice, &mut Unread);
            trial.pay()?;
        }
        Ok(())
    })?;
    let wins = odds.wins.iter_mut().map(|side| &mut side.1);
    share_out(
        wins.chain(&mut odds.ends).chain([&mut odds.draws, &mut odds.undecided, &mut odds.steps]),
        trials,
    );
    Ok(FightOdds { trials, mishap, ..odds })
}

/// As [`exact_attack`](super::exact_attack), from up to `most_trials` attacks.
pub fn sampled_attack(
    fight: &Rulebook,
    attacker: u32,
    target: u32,
    most_trials: u32,
    budget: Budget,
) -> Result<AttackOdds> {
    let pair = pair(fight, attacker, target)?;
    let mut lost = Vec::new();
    let (trials, mishap) = sample(fight, most_trials, budget, |trial| {
        let Some(before) = trial.hp(pair[1]) else { return Ok(()) };
        trial.attack(pair)?;
        lost.extend(trial.hp(pair[1]).map(|after| (before - after, 1.0)));
        Ok(())
    })?;
    let failed = 1.0 - lost.len() as f64 / f64::from(trials);
    let mut lost = merged(lost);
    share_out(lost.iter_mut().map(|amount| &mut amount.1), trials);
    Ok(AttackOdds { lost, failed, mishap, trials })
}

/// As [`exact_kill`](super::exact_kill), from up to `most_trials` targets.
pub fn sampled_kill(
    fight: &Rulebook,
    attacker: u32,
    target: u32,
    most: u32,
    most_trials: u32,
    budget: Budget,
) -> Result<KillOdds> {
    let pair = pair(fight, attacker, target)?;
    let mut odds = KillOdds::default();
    let (trials, mishap) = sample(fight, most_trials, budget, |trial| {
        let mut attacks = 0;
        while attacks < most && trial.hp(pair[1]).is_some_and(|hp| hp > 0.0) {
            trial.attack(pair)?;
            attacks += 1;
        }
        match trial.hp(pair[1]) {
            None => odds.failed += 1.0,
            Some(..=0.0) => add_at(&mut odds.attacks, attacks, 1.0),
            Some(_) => odds.survives += 1.0,
        }
        Ok(())
    })?;
    share_out(odds.attacks.iter_mut().chain([&mut odds.survives, &mut odds.failed]), trials);
    Ok(KillOdds { trials, mishap, ..odds })
}

fn share_out<'a>(counts: impl Iterator<Item = &'a mut f64>, trials: u32) {
    counts.for_each(|count| *count /= f64::from(trials));
}
