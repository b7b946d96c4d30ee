//! A field's value from text, whether that was typed in the page, given to the command or saved in
//! a spreadsheet.

use super::typed::{hundredths, two_readings, without_percent};
use super::{Field, Kind, Notation};
use crate::prelude::*;

/// Says outright that an item does not have a value.
pub const NONE: &str = "none";
/// With the words that spreadsheets in some other languages save a tick as.
const YES: [&str; 9] = ["yes", "y", "true", "on", "1", "x", "wahr", "vrai", "verdadero"];
const NO: [&str; 8] = ["no", "n", "false", "off", "0", "falsch", "faux", "falso"];

impl Field {
    /// Reads what somebody typed.
    pub fn parse(&self, text: &str) -> Result<Value> {
        self.accept(&self.read(text, Notation::Own)?)
    }

    /// Reads what was typed over a value as it is [shown](Self::show), where `80` may mean 80%.
    pub fn parse_as_shown(&self, text: &str) -> Result<Value> {
        match without_percent(text) {
            (digits, false) if self.is_percentage => self.parse(&(String::from(digits) + "%")),
            _ => self.parse(text),
        }
    }

    /// As [`parse`](Self::parse), but `none` gives null even where the field cannot be left out.
    pub fn read(&self, text: &str, notation: Notation) -> Result<Value> {
        let text = text.trim();
        let word = text.to_lowercase();
        let value = match (&self.kind, self.choice(text)) {
            _ if text.is_empty() => {
                return Err(Problem::new(format!("Type {}.", self.expectation())));
            }
            (_, Some(id)) => json!(id),
            _ if word == NONE => return Ok(Value::Null),
            (Kind::Switch, _) if YES.contains(&&*word) => json!(true),
            (Kind::Switch, _) if NO.contains(&&*word) => json!(false),
            (Kind::Switch, _) => {
                return Err(Problem::new(format!("{} is yes or no, not “{text}”.", self.label)));
            }
            (Kind::Choice(_), _) => json!(text),
            (Kind::Integer { .. } | Kind::Decimal { .. }, _) => json!(self.number(text, notation)?),
        };
        self.accept(&value)
    }

    /// The id of the choice that goes by this id or label.
    pub fn choice(&self, text: &str) -> Option<&str> {
        let Kind::Choice(choices) = &self.kind else { return None };
        let exact = choices.iter().find(|(id, label)| *id == text || *label == text);
        let text = folded(text);
        let loose =
            || choices.iter().find(|(id, label)| folded(id) == text || folded(label) == text);
        exact.or_else(loose).map(|(id, _)| id)
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.kind, Kind::Integer { .. })
    }

    fn number(&self, text: &str, notation: Notation) -> Result<f64> {
        let (digits, is_percent) = without_percent(text);
        let number = notation.number(self.without_unit(digits), self.is_whole())?;
        if !is_percent || self.unit == "%" {
            Ok(number)
        } else if self.is_ratio {
            Ok(hundredths(number))
        } else if self.is_whole() {
            Err(Problem::new(format!("{} is not a percentage, as “{text}” is.", self.label)))
        } else {
            let readings = two_readings(text, number, hundredths(number)).cause;
            Err(Problem::new(format!("{} is not a percentage. {readings}", self.label)))
        }
    }

    fn without_unit<'a>(&self, text: &'a str) -> &'a str {
        let other_spelling = match self.unit {
            "×" => "x",
            "%" => return text,
            plural => plural.trim_end_matches('s'),
        };
        let bare = text.strip_suffix(self.unit).or_else(|| text.strip_suffix(other_spelling));
        bare.map(str::trim_end).filter(|bare| !bare.is_empty()).unwrap_or(text)
    }
}

/// Letters and digits in lower case, so that `POLE_ARM` is `Pole arm`.
pub fn folded(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
