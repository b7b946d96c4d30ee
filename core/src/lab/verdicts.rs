//! Each study's finding as a sentence: the figure that leads it, and the rest.

use super::{Flag, InfluenceReport, MatchupsReport, Measure, OddsReport, Ranking, SweepReport};
use crate::game::Clock;
use crate::prelude::*;
use crate::present::words::percent;

impl OddsReport {
    pub fn verdict(&self, clock: &Clock) -> (String, String) {
        let tally = self.tally();
        let length = tally.figure(&Measure::Steps.overall()).unwrap_or_default().value;
        let length = clock.span(libm::round(length) as u32);
        let winner = tally.typical().and_then(|fight| fight.winner).map(|side| &tally.sides[side]);
        let (metric, outcome) = match (winner, tally.reasons.iter().max_by_key(|reason| reason.1)) {
            (Some(side), _) => (Measure::Wins.of(side), side.wins()),
            (None, Some((reason, _))) if tally.typical() == tally.typical_undecided() => {
                let share = tally.figure(&Measure::Undecided.overall()).unwrap_or_default().value;
                return (format!("{} undecided.", percent(share)), reason.clone());
            }
            (None, _) => (Measure::Draws.overall(), "A draw".into()),
        };
        if tally.exact {
            return (outcome, format!("after {length}, every time"));
        }
        let figure = metric.show_figure(tally.figure(&metric).unwrap_or_default());
        (outcome, format!("in {figure} of fights, which last {length} on average"))
    }
}

impl SweepReport {
    /// `None` until some cell has a figure. The same goes for the other studies.
    pub fn verdict(&self) -> Option<(String, String)> {
        let values = self.readings.iter().filter_map(|reading| reading.figure).map(|it| it.value);
        let [low, high] = [values.clone().reduce(f64::min)?, values.reduce(f64::max)?]
            .map(|it| self.metric.show(it));
        let ranges = [&self.x].into_iter().chain(&self.y).map(|scale| {
            let [from, to] =
                [0, scale.values.len() - 1].map(|index| scale.show(scale.values[index]));
            format!("{} goes from {from} to {to}", scale.label)
        });
        let span = if low == high { format!("Always {low}") } else { format!("{low} to {high}") };
        Some((
            span,
            format!("for “{}”, as {}", self.label, ranges.collect::<Vec<_>>().join(" and ")),
        ))
    }
}

impl InfluenceReport {
    pub fn verdict(&self, is_done: bool) -> Option<(String, String)> {
        let lever = self.levers.first()?;
        Some(match lever.effect? {
            effect if effect.is_noise() && !is_done => return None,
            effect if effect.is_noise() => {
                ("No nudge".into(), format!("clearly changes “{}”", self.label))
            }
            effect => {
                let change = self.metric.show_difference(effect);
                (lever.label.clone(), format!("matters most: {change} for “{}”", self.label))
            }
        })
    }
}

impl Ranking {
    pub fn verdict(&self) -> Option<(String, String)> {
        let best = self.candidates.first()?;
        let figure = best.wins.figure?;
        let seeds = if self.is_confirmed { ", confirmed on fresh seeds" } else { "" };
        Some((
            self.metric.show(figure.value),
            format!("for “{}” with {}{seeds}", self.label, best.name),
        ))
    }
}

impl MatchupsReport {
    pub fn verdict(&self) -> Option<(String, String)> {
        let rated = self.entrants.iter().filter_map(|entrant| Some((entrant, entrant.average?)));
        let (best, average) = rated.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let standing =
            if best.flag == Some(Flag::Dominant) { "beats all the others" } else { "does best" };
        Some((
            best.name.clone(),
            format!("{standing}, and wins {} of decided duels", percent(average)),
        ))
    }
}
