//! The lines that pass between the command and a program.

use std::io::{self, BufRead, Read};

use hitsplat_engine::Problem;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::scenario::json;
use serde_json::Value;

/// A plan for some ten thousand Units.
const MAX_LINE_BYTES: u64 = 1_000_000;

pub enum Line {
    Text(String),
    /// The rest of it is still to be read.
    TooLong,
    End,
}

/// The next line that is not blank.
pub fn read(input: &mut impl BufRead) -> io::Result<Line> {
    let mut input = input.take(MAX_LINE_BYTES);
    let mut bytes = Vec::new();
    while bytes.trim_ascii().is_empty() {
        bytes.clear();
        if input.read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
    }
    Ok(match String::from_utf8_lossy(bytes.trim_ascii()) {
        _ if input.limit() == 0 => Line::TooLong,
        text if text.is_empty() => Line::End,
        text => Line::Text(text.into()),
    })
}

pub fn too_long() -> String {
    format!("A line must have less than {} bytes.", grouped(MAX_LINE_BYTES))
}

pub fn parse(text: &str) -> Result<Value, Problem> {
    json::parse(text).map_err(|problem| Problem::new(problem.cause))
}

/// In Arena Hero's own envelope, with its line break.
pub fn message(kind: &str, data: &Value) -> String {
    format!("{{\"type\":\"{kind}\",\"data\":{data}}}\n")
}
