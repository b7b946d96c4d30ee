//! Tables as CSV that a spreadsheet opens without running any of it.

use crate::prelude::*;

/// Excel reads a file as UTF-8 only if it starts with this. Programs are better off without it.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Spreadsheets for East Asian languages take the full-width signs too.
const FORMULA_STARTS: [char; 11] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r', '\n'];

/// Text that would be taken for a formula gets an apostrophe in front. Numbers stay numbers.
pub fn write(rows: &[Vec<String>]) -> String {
    write_with(rows, ',')
}

/// The same with a semicolon or a tab between the cells.
pub fn write_with(rows: &[Vec<String>], delimiter: char) -> String {
    let line = |row: &Vec<String>| {
        let cells: Vec<_> = row.iter().map(|text| cell(text, delimiter)).collect();
        cells.join(&delimiter.to_string())
    };
    rows.iter().map(|row| line(row) + "\n").collect()
}

/// The same for cells of text, numbers and nulls.
pub fn of_json(rows: &[Vec<Value>]) -> String {
    let text = |cell: &Value| match cell {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    write(&rows.iter().map(|row| row.iter().map(text).collect()).collect::<Vec<_>>())
}

/// Takes off the apostrophe that [`write`] put on.
pub fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}

fn cell(text: &str, delimiter: char) -> String {
    let guard = if needs_guard(text) { "'" } else { "" };
    // Where the decimal mark is a comma, a spreadsheet splits at semicolons.
    if text.contains([delimiter, ';', '"', '\t', '\n', '\r']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

fn needs_guard(text: &str) -> bool {
    let is_number = text.trim_end_matches('%').parse().is_ok_and(f64::is_finite);
    !is_number
        && text.trim_start_matches(['\'', ' ', '\u{a0}', '\u{3000}']).starts_with(FORMULA_STARTS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_become_text_and_numbers_stay() {
        let row = ["=1+1", "@x", "-15", "+2.5%", "-inf", "a,\"b\"", "x;=1"].map(String::from);
        assert_eq!(write(&[row.into()]), "'=1+1,'@x,-15,+2.5%,'-inf,\"a,\"\"b\"\"\",\"x;=1\"\n");
    }

    #[test]
    fn line_feeds_and_full_width_signs_are_guarded() {
        let row = ["\n=1", "＝1+1", "＋x", "－x", "\u{3000}＠x"].map(String::from);
        assert_eq!(write(&[row.into()]), "\"'\n=1\",'＝1+1,'＋x,'－x,'\u{3000}＠x\n");
    }

    #[test]
    fn the_guard_comes_off_again() {
        for text in ["=SUM(A1)", "'=already", "'tis", "-3"] {
            assert_eq!(unguarded(&cell(text, ',')), text);
        }
    }
}
