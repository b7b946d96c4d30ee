//! What a search for one number found, in words and as a table.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped};

use super::solve::{counts_only_short_fights, widest_margin};
use super::verdicts::undecided;
use super::{Answer, Measure, Metric, Reading, Rows, Scale};

#[derive(Clone, Debug, PartialEq)]
pub struct SolveReport {
    pub metric: Metric,
    pub label: String,
    pub target: f64,
    pub scale: Scale,
    /// Whether it is still looking for a number to solve for, which may not be this one.
    pub is_choosing: bool,
    pub tried: Vec<(f64, Reading)>,
    pub confirmed: Vec<(f64, Reading)>,
    /// If not, the metric clearly both rises and falls, and other values may do as well.
    pub is_monotonic: bool,
    /// `None` until the study is done.
    pub answer: Option<Answer>,
}

impl SolveReport {
    /// On fresh seeds, if it has been played on those.
    pub fn at(&self, value: f64) -> Option<&Reading> {
        self.confirmed
            .iter()
            .chain(&self.tried)
            .find(|point| point.0 == value)
            .map(|point| &point.1)
    }

    /// The value to apply, unless the scenario has it already.
    pub fn change(&self) -> Option<f64> {
        self.answer?.value().filter(|value| Some(*value) != self.scale.current)
    }

    /// The answer in words.
    pub fn verdict(&self) -> Option<String> {
        let answer = self.answer?;
        let relied_on = match answer.value() {
            Some(value) => Vec::from_iter(self.at(value)),
            None => self.tried.iter().map(|(_, reading)| reading).collect(),
        };
        let invalid = self.tried.iter().filter(|(_, reading)| reading.problem.is_some());
        let values: Vec<_> = invalid.clone().map(|(value, _)| *value).collect();
        let cause = invalid.filter_map(|(_, reading)| reading.problem.as_ref()).next();
        let caveats = [
            undecided(relied_on)
                .filter(|_| self.metric.measure != Measure::Undecided)
                .map(|share| share + "."),
            cause.map(|problem| {
                format!(
                    "Invalid, and left out: {}. {}",
                    self.scale.show_some(&values),
                    problem.cause
                )
            }),
            (!self.is_monotonic)
                .then(|| "The curve both rises and falls, so other values may do as well.".into()),
        ];
        let sentences = [self.finding(answer)].into_iter().chain(caveats.into_iter().flatten());
        Some(sentences.collect::<Vec<_>>().join(" "))
    }

    fn finding(&self, answer: Answer) -> String {
        let target = self.metric.show(self.target);
        let gives = |value| self.gives(value);
        let is_exact = |value| self.at(value).is_some_and(|reading| reading.exact);
        let is_vague = |value| {
            let figure = self.at(value).and_then(|reading| reading.figure);
            figure.is_none_or(|it| it.margin() > widest_margin(&self.metric, self.target))
        };
        match answer {
            Answer::Found(value) if is_exact(value) => format!("{}, exactly.", gives(value)),
            Answer::Found(value) => format!("{}, confirmed on fresh seeds.", gives(value)),
            Answer::Between { low, high, .. } if is_exact(low) && is_exact(high) => {
                format!("It jumps: {}, and {}.", gives(low), gives(high))
            }
            Answer::Between { low, high, .. } => {
                format!(
                    "It steps past {target}: on fresh seeds {}, and {}.",
                    gives(low),
                    gives(high)
                )
            }
            Answer::Unconfirmed(value)
                if self
                    .confirmed
                    .iter()
                    .any(|(_, it)| counts_only_short_fights(&self.metric, it)) =>
            {
                format!(
                    "Unconfirmed: {}, and the longer ones are left out. Raise the step limit.",
                    gives(value)
                )
            }
            Answer::Unconfirmed(value) if is_vague(value) => format!(
                "Unconfirmed: on fresh seeds {}, which is too few to tell. Try more fights.",
                gives(value)
            ),
            Answer::Unconfirmed(value) => format!(
                "Unconfirmed: the search led to {}, but on fresh seeds {}. Try more fights.",
                self.scale.show(value),
                gives(value)
            ),
            Answer::Unreached { nearest: Some(value) } => {
                let measured = self.tried.iter().filter(|(_, reading)| reading.figure.is_some());
                let values: Vec<_> = measured.map(|(value, _)| self.scale.show(*value)).collect();
                format!(
                    "No value tried from {} to {} gives {target}. At best, {}. \
                    Widen the range, or try another number.",
                    values[0],
                    values[values.len() - 1],
                    gives(value)
                )
            }
            Answer::Unreached { nearest: None } => {
                format!("No value that was tried gives a figure for “{}”.", self.label)
            }
        }
    }

    /// As in "14 gives 50.3% ±1.1 in 8,412 fights".
    fn gives(&self, value: f64) -> String {
        let reading = self.at(value).cloned().unwrap_or_default();
        let result = reading.figure.map_or("no figure".into(), |it| it.show(&self.metric));
        let played = counted(reading.fights, "fight", "fights");
        let evidence = match reading.figure {
            _ if reading.exact => String::new(),
            Some(figure) if figure.fights < reading.fights => {
                format!(", counting {} of {played}", grouped(figure.fights))
            }
            _ => format!(" in {played}"),
        };
        format!("{} gives {result}{evidence}", self.scale.show(value))
    }

    pub fn rows(&self) -> Rows {
        let headings = [json!(self.scale.label), json!("Seeds")];
        let mut rows = vec![headings.into_iter().chain(Reading::headings(&self.label)).collect()];
        for (seeds, points) in [("search", &self.tried), ("fresh", &self.confirmed)] {
            for (value, reading) in points {
                rows.push(
                    [self.scale.json(*value), json!(seeds)]
                        .into_iter()
                        .chain(reading.cells())
                        .collect(),
                );
            }
        }
        rows
    }
}
