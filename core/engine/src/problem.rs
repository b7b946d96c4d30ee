//! What is wrong with an input, and where.

use core::fmt::{self, Display};

use serde::de::DeserializeOwned;

use crate::prelude::*;
use crate::scenario::names::{is_control, shortened};

pub type Result<T, E = Problem> = core::result::Result<T, E>;

/// Why an input was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// The place, such as `characters[2].vehicle`. Empty when the whole input is at fault.
    pub path: String,
    /// A sentence that makes sense without the path.
    pub cause: String,
    /// The line of the text, where there was one.
    pub line: Option<usize>,
}

impl Problem {
    pub fn new(cause: impl Into<String>) -> Self {
        Self::at("", cause)
    }

    pub fn at(path: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { path: quotable(&path.into()), cause: escaped(&cause.into()), line: None }
    }

    /// A name that is not among the known ones, with the nearest that is.
    pub fn unknown<S: AsRef<str>>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        let hint = nearest(name, known).map(|near| format!(" Did you mean “{}”?", near.as_ref()));
        let name = quotable(name);
        Self::new(format!("There is no {what} “{name}”.{}", hint.unwrap_or_default()))
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The same problem, seen from one level further out.
    pub fn within(mut self, parent: impl Display) -> Self {
        let parent = quotable(&parent.to_string());
        let joined = parent.is_empty() || self.path.is_empty() || self.path.starts_with('[');
        self.path = format!("{parent}{}{}", if joined { "" } else { "." }, self.path);
        self
    }
}

/// A message quotes its input, so what would act on a terminal or a page is spelled out.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match is_control(character) {
            true => escaped.extend(character.escape_default()),
            false => escaped.push(character),
        }
    }
    escaped
}

fn quotable(input: &str) -> String {
    const LONGEST_QUOTE: usize = 200;
    escaped(&shortened(input, LONGEST_QUOTE))
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.path.as_str()) {
            (None, "") => Ok(()),
            (None, path) => write!(f, "{path}: "),
            (Some(line), "") => write!(f, "Line {line}: "),
            (Some(line), path) => write!(f, "Line {line}, {path}: "),
        }?;
        f.write_str(&self.cause)
    }
}

impl core::error::Error for Problem {}

/// Adds the enclosing place to a failed result.
pub trait Within<T> {
    fn within(self, parent: impl Display) -> Result<T>;
}

impl<T> Within<T> for Result<T> {
    fn within(self, parent: impl Display) -> Result<T> {
        self.map_err(|problem| problem.within(parent))
    }
}

/// Refuses with `cause` at `path` unless `condition` holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $path:expr, $($cause:tt)+) => {
        if !$condition {
            return Err($crate::Problem::at($path, $crate::prelude::format!($($cause)+)));
        }
    };
}
pub use ensure;

/// Refuses a scenario's list that is longer than its limit.
pub fn at_most(limit: usize, list: &str, count: usize) -> Result<()> {
    let most = crate::present::words::grouped(limit);
    ensure!(count <= limit, list, "“{list}” may have {most} entries at most.");
    Ok(())
}

/// Reads JSON into a type, and says in plain words where it does not fit.
pub fn read<T: DeserializeOwned>(json: &Value) -> Result<T> {
    serde_path_to_error::deserialize(json)
        .map_err(|error| reword(&error.inner().to_string(), &error.path().to_string()))
}

fn reword(message: &str, path: &str) -> Problem {
    const TYPE_NAMES: [(&str, &str); 10] = [
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected u16", "expected a whole number from 0 to 65,535"),
        ("expected u32", "expected a whole number from 0 to 4,294,967,295"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("expected i32", "expected a whole number between ±2,147,483,647"),
        ("expected i64", "expected a whole number"),
        ("expected f64", "expected a number"),
        ("sequence", "list"),
        ("invalid type:", "Found"),
        ("invalid value:", "Found"),
    ];
    let mut quoted = message.split('`').skip(1).step_by(2);
    let problem = if message.starts_with("unknown field") {
        Problem::unknown("key", quoted.next().unwrap_or_default(), quoted)
    } else if message.starts_with("unknown variant") {
        let name = quotable(quoted.next().unwrap_or_default());
        let choices = quoted.collect::<Vec<_>>().join(", ");
        Problem::new(format!("“{name}” is not one of: {choices}."))
    } else if message.starts_with("missing field") {
        Problem::new(format!("The key “{}” is missing.", quoted.next().unwrap_or_default()))
    } else {
        let message = match message.split_once("expected struct") {
            Some((found, _)) => format!("{found}expected an object in braces"),
            None => message.to_owned(),
        };
        let plain = TYPE_NAMES.iter().fold(message, |text, (code, word)| text.replace(code, word));
        Problem::new(format!("{}.", quotable(&plain.replace('`', ""))))
    };
    problem.within(path.trim_start_matches('.'))
}

/// The known name closest to `name`, if any is close enough to be a slip.
pub fn nearest<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    const LONGEST_SLIP: usize = 120;
    let name: Vec<char> = name.to_lowercase().chars().take(LONGEST_SLIP).collect();
    known
        .into_iter()
        .map(|candidate| (edit_distance(&name, &candidate.as_ref().to_lowercase()), candidate))
        .min_by_key(|(distance, _)| *distance)
        .filter(|(distance, _)| *distance <= (name.len() / 2).max(2))
        .map(|(_, candidate)| candidate)
}

fn edit_distance(from: &[char], to: &str) -> usize {
    let mut row: Vec<usize> = (0..=from.len()).collect();
    for letter in to.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (i, &other) in from.iter().enumerate() {
            let replaced = diagonal + usize::from(letter != other);
            diagonal = row[i + 1];
            row[i + 1] = replaced.min(row[i] + 1).min(diagonal + 1);
        }
    }
    row[from.len()]
}
