//! Runs recorded cases: one JSON object a line, with an `input` and what is `expected` of it.

pub mod arena;
pub mod compare;
pub mod darker;
pub mod osrs;
pub mod rulebook;
pub mod taurion;
pub mod ultima;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::Value;

/// A failure says what differed, or what could not be understood.
pub type Checked<T = ()> = Result<T, Box<dyn Error>>;

/// Checks one case, given its file's name without the extension.
type Checker = fn(&str, &Value) -> Checked;

const CHECKERS: &[(&str, Checker)] = &[
    // One game to a line.
    ("taurion", taurion::check),
    ("darker", darker::check),
    ("osrs", osrs::check),
    ("ultima", ultima::check),
    ("arena", arena::check),
    ("rulebook", rulebook::check),
];

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub failures: Vec<String>,
}

impl Tally {
    /// Runs `<root>/<ruleset>/cases/*.jsonl`, for one ruleset or for all that are there.
    pub fn of_directory(root: &Path, only: Option<&str>) -> Checked<Self> {
        let folders = match only {
            Some(ruleset) => vec![root.join(ruleset)],
            None => {
                entries(root)?.into_iter().filter(|folder| folder.join("cases").is_dir()).collect()
            }
        };
        let mut tally = Self::default();
        for folder in folders {
            for file in entries(&folder.join("cases"))? {
                if file.extension().is_some_and(|extension| extension == "jsonl") {
                    tally.run(&stem(&folder), &stem(&file), &fs::read_to_string(&file)?);
                }
            }
        }
        if tally.passed == 0 && tally.failures.is_empty() {
            return Err(format!("{} has no <ruleset>/cases/*.jsonl", root.display()).into());
        }
        Ok(tally)
    }

    pub fn run(&mut self, ruleset: &str, file: &str, lines: &str) {
        for (index, line) in lines.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            match check(ruleset, file, line) {
                Ok(()) => self.passed += 1,
                Err(failure) => {
                    self.failures.push(format!("{ruleset}/{file}.jsonl:{}: {failure}", index + 1))
                }
            }
        }
    }
}

fn check(ruleset: &str, file: &str, line: &str) -> Checked {
    let (_, checker) =
        CHECKERS.iter().find(|(name, _)| *name == ruleset).ok_or("unknown ruleset")?;
    let case: Value = serde_json::from_str(line)?;
    if case["expected"].is_null() {
        return Err("the case expects nothing".into());
    }
    checker(file, &case).map_err(|failure| format!("{}: {failure}", case["name"]).into())
}

/// A case's input, through types that refuse keys they do not know.
pub fn input<T: DeserializeOwned>(case: &Value) -> Checked<T> {
    Ok(hitsplat_engine::problem::read(&case["input"]).map_err(|problem| problem.within("input"))?)
}

fn entries(folder: &Path) -> Checked<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Checked<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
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
