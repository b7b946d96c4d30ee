//! `cases`: holds somebody's own combat code to ours, by the results that it has recorded.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Args;
use hitsplat_cases::{Failure, Tally};
use hitsplat_engine::scenario::names::without_controls;
use serde_json::{Value, json};

use crate::output::Output;

#[derive(Args)]
pub struct Cases {
    /// A folder that holds <ruleset>/cases/<kind>.jsonl
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Run only this one's cases, as in "taurion"
    ruleset: Option<String>,
}

impl Cases {
    pub fn run(self) -> Result<Output> {
        let Tally { passed, failures } = Tally::of_directory(&self.folder, self.ruleset.as_deref())
            .map_err(|error| anyhow!("{error}"))?;
        let mut text = String::new();
        for failure in &failures {
            text.extend(failure.to_string().lines().map(|line| without_controls(line) + "\n"));
            text.push('\n');
        }
        text += &format!("{passed} passed, {} failed\n", failures.len());
        let headings = ["File", "Line", "Name", "Field", "Expected", "Hitsplat", "Problem"];
        let mut rows = vec![headings.map(Value::from).to_vec()];
        rows.extend(failures.iter().map(row));
        let json = json!({ "passed": passed, "failed": failures.len(), "failures": failures });
        Ok(Output { text, json, rows, failed: !failures.is_empty() })
    }
}

fn row(failure: &Failure) -> Vec<Value> {
    let cell = |value: &Option<Value>| match value {
        Some(number @ Value::Number(_)) => number.clone(),
        other => json!(other.as_ref().map(Value::to_string)),
    };
    let mut row = vec![json!(failure.file), json!(failure.line), json!(failure.name)];
    row.extend(match failure.differences.first() {
        Some(first) => [json!(first.field), cell(&first.expected), cell(&first.got), Value::Null],
        None => [Value::Null, Value::Null, Value::Null, json!(failure.cause)],
    });
    row
}
