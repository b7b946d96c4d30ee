//! The description of one value: what it is called and what it may be.

use crate::prelude::*;
use crate::present::words::{decimal, grouped};

/// One value that a table's items may have. Its slider, messages, column and sweep follow.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its place in the item's JSON, with dots between keys and list positions.
    pub key: Text,
    pub label: Text,
    /// Which of a table's fields are shown together, such as a player's levels. Often empty.
    pub group: &'static str,
    pub unit: &'static str,
    pub kind: Kind,
    pub absent: Absent,
    /// The key of the field that this one may not exceed.
    pub ceiling: Option<&'static str>,
    /// Whether it has no bearing on who wins, so that it can be tucked away.
    pub minor: bool,
    /// What a decimal's slider moves by, where not every value makes a difference.
    pub step: Option<f64>,
    /// Whether it multiplies or divides something, so that `50%` means 0.5.
    pub is_ratio: bool,
    /// Whether its usual values are from 0 to 1, however far its limits are.
    pub is_share: bool,
    /// Whether it is a ratio that is shown as a percentage.
    pub is_percentage: bool,
    /// Other headings that people give its column. The importer knows usual abbreviations itself.
    pub aliases: &'static [&'static str],
}

/// What a field holds, and its limits.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Integer { min: i64, max: i64 },
    Decimal { min: f64, max: f64 },
    Switch,
    Choice(Choices),
}

impl Kind {
    /// Each choice as it is saved and as it is shown.
    pub const fn choice(choices: &'static [(&'static str, &'static str)]) -> Self {
        Self::Choice(Choices::Labelled(choices))
    }
}

/// The words that a field may hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Choices {
    /// Each as it is saved and as it is shown.
    Labelled(&'static [(&'static str, &'static str)]),
    /// Each is shown as it is saved, as a user's own words are.
    Words(Arc<[String]>),
}

impl Choices {
    /// Each one's id and label.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let (labelled, words): (&[_], &[_]) = match self {
            Self::Labelled(labelled) => (labelled, &[]),
            Self::Words(words) => (&[], words),
        };
        labelled.iter().copied().chain(words.iter().map(|word| (&**word, &**word)))
    }
}

/// What it means for an item not to have the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absent {
    /// The field does not apply to that item, and cannot be taken from one that has it.
    Never,
    /// It can be added, with this value to start from, and taken away again.
    Optional(i64),
    /// This value, provided that the item has the object which would hold it.
    Means(i64),
}

impl Field {
    pub const fn new(key: &'static str, label: &'static str, kind: Kind) -> Self {
        Self::named(Cow::Borrowed(key), Cow::Borrowed(label), kind)
    }

    /// As [`new`](Self::new), with words that are made at run time.
    pub const fn named(key: Text, label: Text, kind: Kind) -> Self {
        Self {
            key,
            label,
            group: "",
            unit: "",
            kind,
            absent: Absent::Never,
            ceiling: None,
            minor: false,
            step: None,
            is_ratio: false,
            is_share: false,
            is_percentage: false,
            aliases: &[],
        }
    }

    /// A whole number from `min` to `max`.
    pub const fn integer(key: &'static str, label: &'static str, min: i64, max: i64) -> Self {
        Self::new(key, label, Kind::Integer { min, max })
    }

    /// Any number from `min` to `max`.
    pub const fn decimal(key: &'static str, label: &'static str, min: f64, max: f64) -> Self {
        Self::new(key, label, Kind::Decimal { min, max })
    }

    /// On or off.
    pub const fn switch(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Kind::Switch)
    }

    /// What it is counted in, such as "ticks".
    pub const fn unit(mut self, unit: &'static str) -> Self {
        self.unit = unit;
        self
    }

    /// Sets its [`group`](Self::group).
    pub const fn in_group(mut self, group: &'static str) -> Self {
        self.group = group;
        self
    }

    /// An item may lack it: see [`Absent::Optional`].
    pub const fn optional(mut self, starting_at: i64) -> Self {
        self.absent = Absent::Optional(starting_at);
        self
    }

    /// An item that lacks it has this value: see [`Absent::Means`].
    pub const fn absent_means(mut self, value: i64) -> Self {
        self.absent = Absent::Means(value);
        self
    }

    /// Makes it a minimum, with the key of its maximum.
    pub const fn at_most(mut self, key: &'static str) -> Self {
        self.ceiling = Some(key);
        self
    }

    /// Sets its [`step`](Self::step).
    pub const fn in_steps_of(mut self, step: f64) -> Self {
        self.step = Some(step);
        self
    }

    /// Sets [`is_ratio`](Self::is_ratio).
    pub const fn ratio(mut self) -> Self {
        self.is_ratio = true;
        self
    }

    /// Sets its [`aliases`](Self::aliases).
    pub const fn also(mut self, aliases: &'static [&'static str]) -> Self {
        self.aliases = aliases;
        self
    }

    /// Marks it as having no bearing on who wins.
    pub const fn minor(mut self) -> Self {
        self.minor = true;
        self
    }

    /// The least and greatest value of a number.
    pub fn limits(&self) -> Option<(f64, f64)> {
        match self.kind {
            Kind::Integer { min, max } => Some((min as f64, max as f64)),
            Kind::Decimal { min, max } => Some((min, max)),
            Kind::Switch | Kind::Choice(_) => None,
        }
    }

    /// The value of this field's kind that a number stands for, such as a slider's position.
    pub fn nearest(&self, number: f64) -> Value {
        match self.kind {
            Kind::Integer { min, max } => json!((libm::round(number) as i64).clamp(min, max)),
            Kind::Decimal { min, max } => json!(number.clamp(min, max)),
            Kind::Switch => json!(number != 0.0),
            Kind::Choice(ref choices) => {
                let up_to = choices.iter().take((number as usize).saturating_add(1));
                json!(up_to.last().map(|(id, _)| id))
            }
        }
    }

    /// The value as it is stored, or why this field cannot take it.
    pub fn accept(&self, value: &Value) -> Result<Value> {
        let number = value.as_f64();
        let accepted = match self.kind {
            _ if value.is_null() => {
                matches!(self.absent, Absent::Optional(_)).then_some(Value::Null)
            }
            Kind::Integer { .. } | Kind::Decimal { .. } => number
                .map(|number| self.nearest(number))
                .filter(|nearest| nearest.as_f64() == number),
            Kind::Switch => value.is_boolean().then(|| value.clone()),
            Kind::Choice(ref choices) => {
                choices.iter().any(|(id, _)| value == id).then(|| value.clone())
            }
        };
        accepted.ok_or_else(|| {
            Problem::new(format!(
                "{} must be {}, not {}.",
                self.label,
                self.expectation(),
                self.show(value)
            ))
        })
    }

    /// A value as the user reads it.
    pub fn show(&self, value: &Value) -> String {
        match (value, &self.kind) {
            (Value::Null, _) => "none".into(),
            (Value::Bool(on), _) => if *on { "on" } else { "off" }.into(),
            (Value::Number(number), _) if self.is_percentage => {
                decimal(number.as_f64().unwrap_or_default() * 100.0, 4) + "%"
            }
            (Value::Number(number), _) => decimal(number.as_f64().unwrap_or_default(), 6),
            (Value::String(id), Kind::Choice(choices)) => choices
                .iter()
                .find(|choice| choice.0 == id)
                .map_or_else(|| value.to_string(), |choice| choice.1.into()),
            _ => value.to_string(),
        }
    }

    pub(super) fn expectation(&self) -> String {
        match self.kind {
            Kind::Integer { min, max } => {
                format!("a whole number from {} to {}", grouped(min), grouped(max))
            }
            Kind::Decimal { min, max } => {
                format!("a number from {} to {}", decimal(min, 6), decimal(max, 6))
            }
            Kind::Switch => "true or false".into(),
            Kind::Choice(ref choices) => {
                format!(
                    "one of {}",
                    choices.iter().map(|choice| choice.0).collect::<Vec<_>>().join(", ")
                )
            }
        }
    }
}
