//! A block of cells as spreadsheets put it on the clipboard: tabs between cells, and quotation
//! marks round one that holds a tab or a line break.

use hitsplat_engine::csv::{unguarded, write_with};

pub fn write(block: &[Vec<String>]) -> String {
    let mut text = write_with(block, '\t');
    text.pop();
    text
}

/// Empty cells and rows are kept, as each has its place.
pub fn read(text: &str) -> Vec<Vec<String>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut rest = text.strip_suffix('\n').unwrap_or(&text);
    let mut block = Vec::new();
    let mut row = Vec::new();
    loop {
        let (cell, after) = quoted(rest).unwrap_or_else(|| bare(rest));
        row.push(unguarded(&cell).to_owned());
        if !after.starts_with('\t') {
            block.push(std::mem::take(&mut row));
        }
        let Some(next) = after.get(1..) else { return block };
        rest = next;
    }
}

fn bare(text: &str) -> (String, &str) {
    let (cell, after) = text.split_at(text.find(['\t', '\n']).unwrap_or(text.len()));
    (cell.into(), after)
}

/// `None` unless the closing mark ends the cell: `"Old" sword` is text like any other.
fn quoted(text: &str) -> Option<(String, &str)> {
    let mut rest = text.strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        match after.chars().next() {
            Some('"') => cell.push('"'),
            Some('\t' | '\n') | None => return Some((cell, after)),
            Some(_) => return None,
        }
        rest = &after[1..];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_keep_their_places() {
        assert_eq!(read("1\t\t3\r\n\r\n\t5\r\n"), [vec!["1", "", "3"], vec![""], vec!["", "5"]]);
        assert_eq!(read(""), [[""]]);
    }

    #[test]
    fn quotation_marks_are_text_unless_they_enclose_a_cell() {
        let block = read("\"a\tb\"\t\"Old\" sword\t\"6\"\" blade\"\t\"open");
        assert_eq!(block, [["a\tb", "\"Old\" sword", "6\" blade", "\"open"]]);
    }

    #[test]
    fn a_formula_leaves_as_text_and_comes_back_as_it_was() {
        let block = [vec!["=me.hp".to_owned(), "-3".into()], vec!["a;b".into(), String::new()]];
        assert_eq!(write(&block), "'=me.hp\t-3\n\"a;b\"\t");
        assert_eq!(read(&write(&block)), block);
    }
}
