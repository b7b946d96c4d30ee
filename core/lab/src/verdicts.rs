//! Each study's finding in words: the figure that leads it, and the rest.
//!
//! The rest says what the figure counts and what it leaves out.

use hitsplat_engine::game::Clock;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{
    capitalised, counted, decimal, grouped, minutes, percent, some_of,
};

use super::{
    Estimate, InfluenceReport, LeftOut, Measure, OddsReport, Ranking, Reading, SweepReport, Tally,
};

pub(super) const UNFINISHED: &str = "The study is not finished";

pub(super) fn with_caveats(
    claim: String,
    caveats: impl IntoIterator<Item = Option<String>>,
) -> String {
    caveats.into_iter().flatten().fold(claim, |text, caveat| format!("{text}. {caveat}")) + "."
}

/// As in ", counting 10,000 fights each", or nothing where no roll matters.
fn evidence<'a>(readings: impl IntoIterator<Item = &'a Reading>) -> String {
    let sampled = readings.into_iter().filter(|reading| !reading.exact);
    let counts: BTreeSet<_> = sampled.filter_map(|it| Some(it.figure?.fights)).collect();
    match counts.first().zip(counts.last()) {
        None => String::new(),
        Some((fewest, most)) if fewest == most => {
            format!(", counting {} each", counted(most, "fight", "fights"))
        }
        Some((fewest, most)) => {
            format!(", counting {} to {} fights each", grouped(fewest), grouped(most))
        }
    }
}

/// As in "99% of the fights were undecided", unless that is too few to mention.
pub(super) fn undecided<'a>(readings: impl IntoIterator<Item = &'a Reading>) -> Option<String> {
    let played = readings.into_iter().filter(|reading| reading.fights > 0);
    often_undecided(played.map(|it| f64::from(it.undecided) / f64::from(it.fights)))
}

/// The same from the share that was undecided in each of several cells.
pub(super) fn often_undecided(shares: impl Iterator<Item = f64>) -> Option<String> {
    const WORTH_MENTIONING: f64 = 0.01;
    let shares: Vec<_> = shares.collect();
    let share = shares.iter().sum::<f64>() / shares.len().max(1) as f64;
    (share > WORTH_MENTIONING).then(|| format!("{} of the fights were undecided", percent(share)))
}

impl Tally {
    /// What its figures rest on, in a few words.
    pub fn basis(&self) -> String {
        match (self.was_fought(), self.exact) {
            (false, _) => "not played: it cannot be decided".into(),
            (true, true) => "exact: no roll matters".into(),
            (true, false) => counted(self.fights, "fight", "fights") + ", sampled",
        }
    }

    /// What the length of a fight means, and which fights have one.
    pub fn length_note(&self, clock: &Clock) -> String {
        let meaning = format!(
            "“{} to finish” counts the whole fight, from {step} 0 to the {step} that decides it",
            capitalised(clock.steps),
            step = clock.step
        );
        match (self.finished(), self.undecided()) {
            (0, _) => "No fight was decided, so none has a length.".into(),
            (_, 0) => meaning + ".",
            (_, undecided) => format!(
                "{meaning}. It leaves out the {} of {} that {} undecided.",
                grouped(undecided),
                grouped(self.fights),
                if undecided == 1 { "was" } else { "were" }
            ),
        }
    }
}

impl OddsReport {
    pub fn verdict(&self, clock: &Clock) -> (String, String) {
        let tally = self.tally();
        let winner = tally.typical().and_then(|fight| fight.winner).map(|side| &tally.sides[side]);
        let (metric, outcome) = match (winner, tally.commonest_reason()) {
            (Some(side), _) => (Measure::Wins.of(side), side.wins()),
            (None, Some(reason)) if tally.exact => return ("Undecided.".into(), reason.into()),
            (None, Some(reason)) if tally.typical() == tally.typical_undecided() => {
                let share = percent(f64::from(tally.undecided()) / f64::from(tally.fights));
                let fights = counted(tally.fights, "fight", "fights");
                return (format!("{share} undecided,"), format!("of {fights}. {reason}"));
            }
            (None, _) => (Measure::Draws.overall(), "A draw".into()),
        };
        let steps = tally.figure(&Measure::Steps.overall()).unwrap_or_default().value;
        let unit = if steps == 1.0 { clock.step } else { clock.steps };
        let length = format!("{} {unit} ({})", decimal(steps, 1), minutes(steps * clock.seconds));
        if tally.exact {
            return (outcome, format!("after {length}, every time"));
        }
        let figure = tally.figure(&metric).unwrap_or_default().show(&metric);
        let which = match tally.undecided() {
            0 => ", which last",
            _ => ". Those that end in time last",
        };
        (outcome, format!("in {figure} of fights{which} {length} on average, start to finish"))
    }
}

impl SweepReport {
    /// `None` until some cell has a figure. The same goes for the other studies.
    pub fn verdict(&self) -> Option<(String, String)> {
        let measured: Vec<_> = self
            .points()
            .zip(&self.readings)
            .filter_map(|((x, y), reading)| Some([reading.figure?.value, x, y.unwrap_or_default()]))
            .collect();
        let extremes = |column: usize| {
            let values = measured.iter().map(|point| point[column]);
            Some([values.clone().reduce(f64::min)?, values.reduce(f64::max)?])
        };
        let [low, high] = extremes(0)?.map(|value| self.metric.show(value));
        let span = if low == high { format!("Always {low}") } else { format!("{low} to {high}") };
        let mut ranges = Vec::new();
        for (scale, column) in [&self.x].into_iter().chain(&self.y).zip(1..) {
            ranges.push(match extremes(column)?.map(|value| scale.show(value)) {
                [from, to] if from == to => format!("{} is {from}", scale.label),
                [from, to] => format!("{} goes from {from} to {to}", scale.label),
            });
        }
        let claim = format!(
            "for “{}”, as {}{}",
            self.label,
            ranges.join(" and "),
            evidence(&self.readings)
        );
        let invalid = self.cells_where(|it| it.problem.is_some());
        let empty = self.cells_where(|it| it.figure.is_none() && it.fights > 0);
        let caveats = [
            invalid.map(|cells| format!("Invalid, and left out: {cells}")),
            empty.map(|cells| format!("Nothing to measure at {cells}")),
            undecided(&self.readings).filter(|_| self.metric.measure != Measure::Undecided),
            (!self.is_done).then(|| UNFINISHED.into()),
        ];
        Some((span, with_caveats(claim, caveats)))
    }

    /// Their values on a curve, and their number in a grid.
    fn cells_where(&self, test: fn(&Reading) -> bool) -> Option<String> {
        let points = self.points().zip(&self.readings).filter(|(_, reading)| test(reading));
        let values: Vec<_> = points.map(|((x, _), _)| x).collect();
        Some(match (values.len(), &self.y) {
            (0, _) => return None,
            (count, Some(_)) => {
                format!("{} of {} cells", grouped(count), grouped(self.readings.len()))
            }
            (_, None) => self.x.show_some(&values),
        })
    }
}

impl InfluenceReport {
    pub fn verdict(&self) -> Option<(String, String)> {
        let lever = self.levers.first()?;
        let effect = lever.effect?;
        let fights = evidence([&lever.up]);
        if effect.is_noise() {
            let rest = format!("clearly changes “{}”{fights}", self.label);
            return self.is_done.then(|| ("No nudge".into(), rest));
        }
        let rivals = self.levers[1..].iter().filter(|other| {
            let is_near = |it: Estimate| effect.covers(libm::copysign(it.value, effect.value));
            other.effect.is_some_and(is_near)
        });
        let change = effect.show_difference(&self.metric);
        let caveats = [
            as_good(rivals.map(|lever| &*lever.label), "matter as much"),
            (!self.is_done).then(|| UNFINISHED.into()),
        ];
        let claim = format!("matters most: {change} for “{}”{fights}", self.label);
        Some((lever.label.clone(), with_caveats(claim, caveats)))
    }
}

/// Names those that the fights played cannot tell from the leader.
pub(super) fn as_good<'a>(names: impl Iterator<Item = &'a str>, equality: &str) -> Option<String> {
    let names: Vec<_> = names.collect();
    (!names.is_empty()).then(|| format!("{} may {equality}", some_of(names.into_iter())))
}

impl Ranking {
    pub fn verdict(&self) -> Option<(String, String)> {
        let best = self.candidates.first().filter(|best| best.is_allowed)?;
        let figure = best.wins.figure?;
        let rivals = self.candidates[1..].iter().filter(|other| {
            other.is_allowed && other.wins.figure.is_some_and(|it| figure.covers(it.value))
        });
        let seeds = if self.is_confirmed { ", on fresh seeds" } else { "" };
        let cost =
            best.cost.map(|cost| format!(" at a cost of {}", decimal(cost, 2))).unwrap_or_default();
        let claim = format!(
            "for “{}” with {}{cost}{seeds}{}",
            self.label,
            best.name,
            evidence([&best.wins])
        );
        let caveats = [
            as_good(rivals.map(|candidate| &*candidate.name), "win as often"),
            undecided([&best.wins]),
            LeftOut::of_custom(&self.left_out),
            (!self.is_done).then(|| UNFINISHED.into()),
        ];
        Some((figure.show(&self.metric), with_caveats(claim, caveats)))
    }
}
