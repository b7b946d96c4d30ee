//! Reads JSON text that came from outside, within limits that keep its tree in memory.

use crate::prelude::*;
use crate::present::words::grouped;
use crate::problem::{ProblemKind, limit};

/// The longest text that is read.
pub const MAX_BYTES: usize = 16_000_000;
/// In memory an object costs some 600 bytes, however short its text.
pub(crate) const MAX_OBJECTS: usize = 500_000;
/// `serde_json` stops here.
pub const NESTING_LIMIT: usize = 128;

/// Reads JSON within the limits on size and nesting.
pub fn parse(text: &str) -> Result<Value> {
    limit!(
        text.len() <= MAX_BYTES,
        "",
        "A scenario may have {} bytes at most.",
        grouped(MAX_BYTES)
    );
    limit!(
        count_objects(text) <= MAX_OBJECTS,
        "",
        "A scenario may have {} objects in braces at most.",
        grouped(MAX_OBJECTS)
    );
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(text).map_err(|error| explain(&error, text).on_line(error.line()))
}

pub fn nested_too_deep() -> Problem {
    Problem::new(format!("Lists and objects must be nested less than {NESTING_LIMIT} deep."))
        .of_kind(ProblemKind::Limit)
}

fn explain(error: &serde_json::Error, text: &str) -> Problem {
    let message = error.to_string();
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or_default();
    if message.starts_with("recursion limit") {
        nested_too_deep()
    } else if rest.starts_with("//") || rest.starts_with("/*") {
        Problem::new("JSON has no comments. Delete this one, or move its text to \"about\".")
            .of_kind(ProblemKind::Syntax)
    } else {
        let cause = message.split(" at line ").next().unwrap_or_default().replace("EOF", "it ends");
        Problem::new(format!("This is not valid JSON: {cause}.")).of_kind(ProblemKind::Syntax)
    }
}

pub(crate) fn count_objects(text: &str) -> usize {
    let mut bytes = text.bytes();
    let mut is_in_string = false;
    let mut count = 0;
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_in_string = !is_in_string,
            b'{' if !is_in_string => count += 1,
            _ => {}
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> String {
        parse(text).unwrap_err().to_string()
    }

    #[test]
    fn a_comment_is_named_with_its_line() {
        assert!(refusal("// my duel\n{}").starts_with("Line 1: JSON has no comments."));
        assert!(refusal("{\n\"é\": 1, /* x */\n}").starts_with("Line 2: JSON has no comments."));
    }

    #[test]
    fn the_limit_of_nesting_is_named() {
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        assert!(parse(&nested(127)).is_ok());
        assert!(refusal(&nested(128)).ends_with("less than 128 deep."));
    }

    #[test]
    fn objects_are_counted_before_any_is_built() {
        assert!(refusal(&"{},".repeat(MAX_OBJECTS + 1)).contains("500,000 objects"));
        assert_eq!(count_objects(r#"{"a{\"{": {}, "\\": "{"}"#), 2);
    }
}
