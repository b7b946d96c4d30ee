//! What can be measured over many fights, and how it is named and written.

use core::fmt;
use core::str::FromStr;

use crate::game::Clock;
use crate::prelude::*;
use crate::present::words::{capitalised, decimal, percent};
use crate::ruleset::Side;

/// Something that can be counted in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Wins,
    /// A side's wins, out of its own and its strongest rival's. An even fight has a half.
    Share,
    Health,
    Survivors,
    Damage,
    Draws,
    Undecided,
    Steps,
    /// How often in a fight the rules say a word.
    Said,
}

const MEASURES: [(Measure, &str); 9] = [
    (Measure::Wins, "wins"),
    (Measure::Share, "share"),
    (Measure::Health, "health"),
    (Measure::Survivors, "survivors"),
    (Measure::Damage, "damage"),
    (Measure::Draws, "draws"),
    (Measure::Undecided, "undecided"),
    (Measure::Steps, "steps"),
    (Measure::Said, "said"),
];

impl Measure {
    fn is_by_side(self) -> bool {
        !matches!(self, Self::Draws | Self::Undecided | Self::Steps | Self::Said)
    }

    /// This measure, for one side.
    pub fn of(self, side: &Side) -> Metric {
        Metric { measure: self, side: side.id.clone() }
    }

    /// This measure, for the fight as a whole.
    pub fn overall(self) -> Metric {
        Metric { measure: self, side: String::new() }
    }
}

/// Written as `steps`, or with a side as `wins.red`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String", into = "String")]
pub struct Metric {
    pub measure: Measure,
    /// A side's id, the word that is said, or empty for any other measure of the whole fight.
    pub side: String,
}

impl Metric {
    /// How often in a fight the rules say this word.
    pub fn said(word: &str) -> Self {
        Self { measure: Measure::Said, side: word.into() }
    }

    /// Whether it comes from what happens in a fight, and not from how that ends.
    pub fn needs_events(&self) -> bool {
        matches!(self.measure, Measure::Damage | Measure::Said)
    }

    /// Every metric of a fight between these sides, but for its words.
    pub fn all(sides: &[Side]) -> Vec<Self> {
        let metrics = |(measure, _): (Measure, _)| match measure.is_by_side() {
            true => sides.iter().map(|side| measure.of(side)).collect(),
            false if measure == Measure::Said => Vec::new(),
            false => vec![measure.overall()],
        };
        MEASURES.into_iter().flat_map(metrics).collect()
    }

    /// If so it runs from 0 to 1. The others are averages.
    pub fn is_chance(&self) -> bool {
        use Measure::*;
        matches!(self.measure, Wins | Share | Draws | Undecided)
    }

    /// Refuses a metric that names no side of this fight.
    pub fn check(&self, sides: &[Side]) -> Result<()> {
        if !self.measure.is_by_side() || sides.iter().any(|side| side.id == self.side) {
            return Ok(());
        }
        Err(Problem::unknown("side", &self.side, sides.iter().map(|side| &side.id)))
    }

    /// Refuses a bound or a target that the metric could never have.
    pub fn check_value(&self, value: f64) -> Result<()> {
        match self.is_chance() {
            true if !(0.0..=1.0).contains(&value) => {
                Err(Problem::new("A chance runs from 0% to 100%, which in a file is 0 to 1."))
            }
            false if !(0.0..f64::INFINITY).contains(&value) => {
                Err(Problem::new("This must be a number, 0 or more."))
            }
            _ => Ok(()),
        }
    }

    /// Its name in the game's words.
    pub fn label(&self, sides: &[Side], clock: &Clock) -> String {
        let side = sides.iter().find(|side| side.id == self.side);
        let wins = side.map_or(format!("{} wins", self.side), Side::wins);
        let side = side.map_or(&self.side, |side| &side.name);
        match self.measure {
            Measure::Wins => wins,
            Measure::Share => format!("{wins}, draws aside"),
            Measure::Health => format!("Health left, {side}"),
            Measure::Survivors => format!("Survivors, {side}"),
            Measure::Damage => format!("Damage dealt, {side}"),
            Measure::Said => format!("“{}”, times a fight", self.side),
            Measure::Draws => "Draws".into(),
            Measure::Undecided => "Undecided".into(),
            Measure::Steps => format!("{} to finish", capitalised(clock.steps)),
        }
    }

    /// A value in the units in which people read and type it: percent for a chance.
    pub fn scale(&self) -> f64 {
        if self.is_chance() { 100.0 } else { 1.0 }
    }

    /// A value of it, with its unit.
    pub fn show(&self, value: f64) -> String {
        if self.is_chance() { percent(value) } else { self.show_amount(value) }
    }

    /// As in "+14.2", which for a chance is in points.
    pub fn show_change(&self, change: f64) -> String {
        match self.show_amount(change) {
            text if text == "0" || text.starts_with('−') => text,
            text => format!("+{text}"),
        }
    }

    pub fn show_amount(&self, amount: f64) -> String {
        let amount = amount * self.scale();
        decimal(amount, if amount.abs() < 0.095 { 2 } else { 1 })
    }
}

impl FromStr for Metric {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        let (name, side) = text.split_once('.').unwrap_or((text, ""));
        let Some(&(measure, _)) = MEASURES.iter().find(|known| known.1 == name) else {
            return Err(Problem::unknown("metric", name, MEASURES.map(|known| known.1)));
        };
        match (measure.is_by_side(), side.is_empty()) {
            (true, true) => Err(Problem::new(format!("Name a side, as in “{name}.red”."))),
            (_, true) if measure == Measure::Said => {
                Err(Problem::new("Name a word, as in “said.Critical”."))
            }
            (false, false) if measure != Measure::Said => {
                Err(Problem::new(format!("“{name}” takes no side.")))
            }
            _ => Ok(Self { measure, side: side.into() }),
        }
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MEASURES[self.measure as usize].1)?;
        if self.side.is_empty() { Ok(()) } else { write!(f, ".{}", self.side) }
    }
}

impl TryFrom<String> for Metric {
    type Error = String;

    /// Whoever reads the JSON ends the sentence.
    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map_err(|problem: Problem| problem.cause.trim_end_matches('.').into())
    }
}

impl From<Metric> for String {
    fn from(metric: Metric) -> Self {
        metric.to_string()
    }
}
