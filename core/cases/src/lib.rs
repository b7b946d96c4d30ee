//! Runs recorded cases: one JSON object a line, with an `input` and what is `expected` of it.
//! `docs/cases.md` has their format.

#![forbid(unsafe_code)]

pub mod arena;
pub mod compare;
mod darker;
mod failure;
mod folder;
pub mod osrs;
pub mod osrs_today;
pub mod rulebook;
mod taurion;
mod ultima;
mod working;

use std::error::Error;

use hitsplat_engine::Problem;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, read};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use failure::Failure;
use working::Explained;

/// A failure says what differed, or what could not be understood.
pub type Checked<T = ()> = Result<T, Box<dyn Error>>;

/// Checks one case, given its kind: its file's name without the extension.
type Checker = fn(&str, &Value) -> Checked;

const CHECKERS: &[(&str, Checker)] = &[
    // One game to a line.
    ("taurion", taurion::check),
    ("darker", darker::check),
    ("osrs", osrs::check),
    ("osrs_today", osrs_today::check),
    ("ultima", ultima::check),
    ("arena", arena::check),
    ("rulebook", rulebook::check),
];

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub failures: Vec<Failure>,
}

impl Tally {
    /// Runs the lines of one file.
    pub fn run(&mut self, ruleset: &str, kind: &str, lines: &str) {
        let lines = (1..).zip(lines.trim_start_matches('\u{feff}').lines());
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            match check(ruleset, kind, line) {
                Ok(()) => self.passed += 1,
                Err(error) => {
                    let file = format!("{ruleset}/cases/{kind}.jsonl");
                    self.failures.push(Failure::new(file, number, line, error));
                }
            }
        }
    }
}

fn checker(ruleset: &str) -> Result<Checker, Problem> {
    let found = CHECKERS.iter().find(|(name, _)| *name == ruleset).map(|(_, checker)| *checker);
    found.ok_or_else(|| Problem::unknown("ruleset", ruleset, CHECKERS.iter().map(|it| it.0)))
}

fn check(ruleset: &str, kind: &str, line: &str) -> Checked {
    let checker = checker(ruleset)?;
    let case = hitsplat_engine::scenario::json::parse(line).map_err(|problem| {
        format!("This line is not JSON, and a case must be on one line. {}", problem.cause)
    })?;
    match &case["expected"] {
        Value::Object(fields) if !fields.is_empty() => checker(kind, &case),
        Value::Array(steps) if !steps.is_empty() => checker(kind, &case),
        _ => {
            Err("The case expects nothing: it needs an “expected” with at least one field.".into())
        }
    }
}

fn unknown_kind(kind: &str, known: &[&str]) -> Box<dyn Error> {
    Problem::unknown("kind of case", kind, known).into()
}

/// A case's input, through types that refuse keys they do not know.
pub fn input<T: DeserializeOwned>(case: &Value) -> Checked<T> {
    Ok(read(&case["input"]).within("input")?)
}

/// As [`input`], for arithmetic that is sound only while no number is further than `most` from 0.
fn input_up_to<T: DeserializeOwned>(most: u32, case: &Value) -> Checked<T> {
    check_numbers(&case["input"], most).within("input")?;
    input(case)
}

fn check_numbers(json: &Value, most: u32) -> Result<(), Problem> {
    match json {
        Value::Array(list) => (0..)
            .zip(list)
            .try_for_each(|(index, it)| check_numbers(it, most).within(format_args!("[{index}]"))),
        Value::Object(fields) => {
            fields.iter().try_for_each(|(key, it)| check_numbers(it, most).within(key))
        }
        _ if json.as_f64().is_some_and(|number| number.abs() > most.into()) => Err(Problem::new(
            format!("A number here may be {} at most, not {json}.", grouped(most)),
        )),
        _ => Ok(()),
    }
}

/// Declares the inputs of cases, which refuse keys that they do not know.
macro_rules! inputs {
    ($($name:ident { $($field:ident: $kind:ty),* $(,)? })*) => {$(
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name { $($field: $kind),* }
    )*};
}
use inputs;
