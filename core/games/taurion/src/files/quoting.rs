//! Strings in the text format, which are bytes with C's escapes.

use hitsplat_engine::prelude::*;

/// What stood between the quotation marks, as the bytes that it means.
pub fn unescape(mut rest: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while let Some(&byte) = rest.split_off_first() {
        if byte != b'\\' {
            bytes.push(byte);
            continue;
        }
        let shown = String::from_utf8_lossy(&rest[..rest.len().min(1)]);
        let unknown = Problem::new(format!("“\\{shown}” does not start a valid escape here."));
        escape(&mut rest, &mut bytes).ok_or(unknown)?;
    }
    Ok(bytes)
}

/// Reads what follows a backslash.
fn escape(rest: &mut &[u8], bytes: &mut Vec<u8>) -> Option<()> {
    if let Some(code) = digits(rest, 8, 1, 3) {
        bytes.push(code.try_into().ok()?);
        return Some(());
    }
    match *rest.split_off_first()? {
        b'x' | b'X' => bytes.push(digits(rest, 16, 1, 2)? as u8),
        letter @ (b'u' | b'U') => {
            let character = character(rest, if letter == b'u' { 4 } else { 8 })?;
            bytes.extend(character.encode_utf8(&mut [0; 4]).bytes());
        }
        letter => {
            let place = br#"abfnrtv?\'""#.iter().position(|known| *known == letter)?;
            bytes.push(b"\x07\x08\x0c\n\r\t\x0b?\\'\""[place]);
        }
    }
    Some(())
}

/// A character may be written as the two halves that UTF-16 makes of it.
fn character(rest: &mut &[u8], length: usize) -> Option<char> {
    let code = digits(rest, 16, length, length)?;
    char::from_u32(code).or_else(|| {
        *rest = rest.strip_prefix(b"\\u")?;
        let halves = [code.try_into().ok()?, digits(rest, 16, 4, 4)? as u16];
        char::decode_utf16(halves).next()?.ok()
    })
}

fn digits(rest: &mut &[u8], radix: u32, fewest: usize, most: usize) -> Option<u32> {
    let digits = rest.iter().take(most).map_while(|&byte| char::from(byte).to_digit(radix));
    let count = digits.clone().count();
    let number = digits.fold(0, |number, digit| number * radix + digit);
    *rest = &rest[count..];
    (count >= fewest).then_some(number)
}

/// With its quotation marks. The server's build pastes the file into a C++ raw string, which `)"`
/// would end, so a last bracket is escaped too.
pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for (at, character) in text.char_indices() {
        let ends_raw_string = &text[at..] == ")";
        let is_plain = character.is_alphanumeric() || matches!(character, ' '..='~');
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            _ if is_plain && !ends_raw_string => quoted.push(character),
            _ => {
                for byte in character.encode_utf8(&mut [0; 4]).bytes() {
                    quoted += &format!("\\{byte:03o}");
                }
            }
        }
    }
    quoted + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_escape_is_read() {
        for (written, meant) in [
            (r"caf\303\251", "café"),
            (r"caf\xc3\xA9s\x9", "cafés\t"),
            (r"\u00e9\U0001F680\ud83d\ude80", "é🚀🚀"),
            (r#"\a\b\f\n\r\t\v\?\\\'\"\0\1018"#, "\x07\x08\x0c\n\r\t\x0b?\\'\"\0A8"),
        ] {
            assert_eq!(unescape(written.as_bytes()).unwrap(), meant.as_bytes(), "{written}");
        }
        for written in [r"\q", r"\x", r"\u12", r"\400", r"\ud83d!", r"\UFFFFFFFF"] {
            assert!(unescape(written.as_bytes()).is_err(), "{written}");
        }
    }

    #[test]
    fn what_is_quoted_is_read_back_and_ends_no_raw_string() {
        for text in ["gun (v2)", "a)\"b\\", "é\u{202e}\n\u{1b}7", ""] {
            let quoted = quoted(text);
            assert!(!quoted.contains(")\"") && !quoted.contains(char::is_control), "{quoted}");
            assert_eq!(unescape(&quoted.as_bytes()[1..quoted.len() - 1]).unwrap(), text.as_bytes());
        }
    }
}
