//! A case that has failed, as its author is told of it.

use std::error::Error;
use std::fmt;

use hitsplat_engine::present::words::some_of;
use indexmap::IndexMap;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::compare::{Difference, Mismatch};

#[derive(Debug, PartialEq, Serialize)]
pub struct Failure {
    /// Within the folder that was run.
    pub file: String,
    pub line: usize,
    pub name: Option<String>,
    /// The first difference in words, or why the case could not be run.
    pub cause: String,
    /// In the order in which the case has its fields.
    pub differences: Vec<Difference>,
    /// Hitsplat's arithmetic, a line for each step.
    pub working: Vec<String>,
}

impl Failure {
    pub(crate) fn new(file: String, line: usize, case: &str, error: Box<dyn Error>) -> Self {
        let json: Value = serde_json::from_str(case).unwrap_or_default();
        let name = json["name"].as_str().map(String::from);
        match error.downcast::<Mismatch>() {
            Ok(mismatch) => {
                let Mismatch { mut differences, working } = *mismatch;
                sort_as_written(&mut differences, case);
                Self { file, line, name, cause: differences[0].to_string(), differences, working }
            }
            Err(error) => {
                let cause = error.to_string();
                Self { file, line, name, cause, differences: Vec::new(), working: Vec::new() }
            }
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.name.as_ref().map(|name| format!(" “{name}”")).unwrap_or_default();
        writeln!(f, "{}:{}{name}", self.file, self.line)?;
        self.cause.lines().try_for_each(|line| writeln!(f, "  {line}"))?;
        if let [_, others @ ..] = &*self.differences
            && !others.is_empty()
        {
            writeln!(f, "  Also different: {}", some_of(others.iter().map(|it| &*it.field)))?;
        }
        if !self.working.is_empty() {
            writeln!(f, "  Hitsplat’s arithmetic:")?;
        }
        self.working.iter().try_for_each(|line| writeln!(f, "    {line}"))
    }
}

/// JSON's keys in the order of the text, which a [`Value`] forgets.
#[derive(Deserialize)]
#[serde(untagged)]
enum Outline {
    Object(IndexMap<String, Outline>),
    List(Vec<Outline>),
    Leaf(IgnoredAny),
}

impl Outline {
    fn list_fields(&self, path: String, fields: &mut Vec<String>) {
        match self {
            Self::Object(parts) => {
                parts.iter().for_each(|(key, it)| it.list_fields(format!("{path}.{key}"), fields))
            }
            Self::List(parts) => (0..)
                .zip(parts)
                .for_each(|(index, it)| it.list_fields(format!("{path}[{index}]"), fields)),
            Self::Leaf(_) => {}
        }
        fields.push(path);
    }
}

/// People record a result's fields in the order in which they are worked out, so the first to differ
/// is the likeliest cause. Those that the case lacks come last.
fn sort_as_written(differences: &mut [Difference], case: &str) {
    let mut fields = Vec::new();
    for (key, part) in serde_json::from_str::<IndexMap<String, Outline>>(case).unwrap_or_default() {
        part.list_fields(key, &mut fields);
    }
    let fields = indexmap::IndexSet::<String>::from_iter(fields);
    differences.sort_by_cached_key(|it| fields.get_index_of(&it.field).unwrap_or(usize::MAX));
}
