//! Tells JSON, even broken JSON, from a sheet whose title only starts like it.

/// The text has been trimmed.
pub fn looks_like_json(text: &str) -> bool {
    let text = after_comments(text);
    text.starts_with(['{', '[']) && !starts_with_a_title(text)
}

fn after_comments(mut text: &str) -> &str {
    loop {
        let end = match text {
            _ if text.starts_with("/*") => "*/",
            _ if text.starts_with("//") || text.starts_with('#') => "\n",
            _ => return text,
        };
        text = text.split_once(end).map_or("", |(_, rest)| rest.trim_start());
    }
}

/// As in "[Draft] Weapons": brackets that hold plain words, close on their line, and are not all.
fn starts_with_a_title(text: &str) -> bool {
    let Some((inside, rest)) = text[1..].split_once([']', '}']) else { return false };
    let has_a_key = text.starts_with('{') && inside.contains(':');
    let is_all = rest.trim_start_matches([']', '}']).trim().is_empty();
    !inside.contains(['"', '{', '\n', '\r']) && !has_a_key && !is_all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_in_brackets_is_not_json() {
        for json in ["{}", "[1, 2]", "[{\"a\": 1},]", "{a: 1}\nx", "// a\n/* b */ {", "[[[["] {
            assert!(looks_like_json(json), "{json}");
        }
        for sheet in ["[v2: final] guns\na,b", "[2024]\na,b", "{Draft}\na,b", "// guns\na,b"] {
            assert!(!looks_like_json(sheet), "{sheet}");
        }
    }
}
