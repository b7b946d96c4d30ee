//! How an entrant did, now and in the baseline: in one bout, or on average over several.

use hitsplat_engine::prelude::*;

use super::duels::Bout;
use super::plan::Cell;
use super::{Confidence, Estimate, Measure, Metric};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score {
    /// Of the wins, draws aside. Against a fixed opponent, of all the fights.
    pub share: Option<Estimate>,
    /// The same in the baseline, and the difference on paired seeds.
    pub before: Option<Estimate>,
    pub change: Option<Estimate>,
    /// All that were played, of which the share may count only some.
    pub fights: u64,
    pub undecided: u64,
    /// Why it could not be played.
    pub problem: Option<String>,
    /// The share with an interval that holds for all pairs at once, from which claims are made.
    pub(super) strict: Option<Estimate>,
    /// A typical fight.
    pub(super) example: Option<(Bout, u32)>,
}

/// Whether some estimates come from the same fights' seeds, so that their luck need not cancel.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seeds {
    Shared,
    Separate,
}

impl Score {
    /// `shares` has the entrant's own metric first, and then its opponent's.
    pub(super) fn of(cell: &Cell, bout: Bout, shares: [&Metric; 2], strict: Confidence) -> Self {
        let Some(tally) = cell.tally() else {
            let problem = cell.problem.as_ref().map(|problem| problem.cause.clone());
            return Self { problem, ..Self::default() };
        };
        let share = tally.figure(shares[0]);
        let before = cell.baseline().and_then(|baseline| baseline.figure(shares[0]));
        let change = share.zip(before).and_then(|(share, before)| {
            let margin = margin_of_change(cell, share, shares)?;
            Some(Estimate::around(share.value - before.value, margin, tally.fights))
        });
        let example = tally.typical_finished().or_else(|| tally.typical());
        Self {
            share,
            before,
            change,
            fights: tally.fights.into(),
            undecided: tally.undecided().into(),
            problem: None,
            strict: share.map(|it| if tally.exact { it } else { it.with_confidence(strict) }),
            example: example.map(|example| (bout, example.fight)),
        }
    }

    pub(super) fn unplayable(reason: &str) -> Self {
        Self { problem: Some(reason.into()), ..Self::default() }
    }

    /// Each part that has a figure weighs the same, however many fights it had.
    pub(super) fn average(parts: &[Self], seeds: Seeds) -> Self {
        let mean = |figure: fn(&Self) -> Option<Estimate>| {
            average(&parts.iter().filter_map(figure).collect::<Vec<_>>(), seeds)
        };
        let share = mean(|it| it.share);
        let before = mean(|it| it.before);
        // A part with nothing to be paired with brings all of its own doubt.
        let doubt = mean(|it| it.change.or(it.share));
        let change = share.zip(before).zip(doubt).map(|((share, before), doubt)| {
            Estimate::around(share.value - before.value, doubt.margin(), doubt.fights)
        });
        let fights = parts.iter().map(|it| it.fights).sum();
        let has_example = parts.iter().filter(|it| it.example.is_some());
        let miss = |it: &Self| {
            let misses = it.share.zip(share).map(|(own, all)| (own.value - all.value).abs());
            misses.unwrap_or(f64::INFINITY)
        };
        let most_typical = has_example.min_by(|a, b| miss(a).total_cmp(&miss(b)));
        Self {
            share,
            before,
            change,
            fights,
            undecided: parts.iter().map(|it| it.undecided).sum(),
            problem: parts.iter().find_map(|it| it.problem.clone()).filter(|_| fights == 0),
            strict: mean(|it| it.strict),
            example: most_typical.and_then(|it| it.example),
        }
    }

    /// Whether it wins more than half beyond doubt.
    pub(super) fn is_clear_win(&self) -> bool {
        self.strict.is_some_and(|share| share.low > 0.5)
    }

    /// The share without its interval, or why there is none.
    pub fn in_words(&self) -> String {
        match self.share {
            Some(share) => hitsplat_engine::present::words::percent(share.value),
            None if self.problem.is_some() => "left out".into(),
            None if self.fights == 0 => "…".into(),
            None if self.undecided > 0 => "undecided".into(),
            None => "draws".into(),
        }
    }

    /// The headings that go with [`cells`](Self::cells).
    pub(super) fn headings(label: &str, has_baseline: bool) -> Vec<Value> {
        let compared = ["Before", "Change", "Change low", "Change high"];
        let own = [label, "Low (95%)", "High (95%)", "Fights", "Counted"].into_iter();
        own.chain(compared.into_iter().filter(|_| has_baseline)).map(Value::from).collect()
    }

    pub(super) fn cells(&self, has_baseline: bool) -> Vec<Value> {
        let mut cells = Vec::from(Estimate::cells(self.share));
        cells.extend([json!(self.fights), json!(Estimate::counted(self.share))]);
        if has_baseline {
            cells.push(Estimate::cell(self.before));
            cells.extend(Estimate::cells(self.change));
        }
        cells
    }
}

/// A share has no value in one fight, but each side's wins have, and their paired margins bound
/// that of the share by the delta method.
fn margin_of_change(cell: &Cell, share: Estimate, shares: [&Metric; 2]) -> Option<f64> {
    let [own, theirs] = shares.map(|metric| {
        let wins = Metric { measure: Measure::Wins, ..metric.clone() };
        cell.difference(&wins, Confidence::USUAL).map(Estimate::margin)
    });
    if shares[0].measure == Measure::Wins {
        return own;
    }
    let decided = f64::from(share.fights) / f64::from(cell.tally()?.fights);
    Some(((1.0 - share.value) * own? + share.value * theirs?) / decided)
}

/// On separate seeds the margins add in squares, as in Newcombe's method.
fn average(figures: &[Estimate], seeds: Seeds) -> Option<Estimate> {
    let count = figures.len() as f64;
    let value = figures.iter().map(|it| it.value).sum::<f64>() / count;
    let margin = |side: fn(&Estimate) -> f64| {
        let margins = figures.iter().map(side);
        match seeds {
            Seeds::Shared => margins.sum::<f64>() / count,
            Seeds::Separate => libm::sqrt(margins.map(|it| it * it).sum()) / count,
        }
    };
    (!figures.is_empty()).then(|| Estimate {
        value,
        low: value - margin(|it| it.value - it.low),
        high: value + margin(|it| it.high - it.value),
        fights: figures.iter().fold(0, |fights, it| fights.saturating_add(it.fights)),
    })
}
