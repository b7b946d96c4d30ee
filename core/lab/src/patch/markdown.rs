//! Patch notes as GitHub's Markdown.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::names::without_controls;

use super::{Figure, PatchNotes, Verdict};

impl PatchNotes<'_> {
    /// The addresses are long, so they stand together at the end.
    pub fn markdown(&self) -> String {
        let mut linker = self.linker();
        let mut addresses = Vec::new();
        let mut blocks = Vec::new();
        for report in self.reports {
            let (headline, detail) = &report.verdict;
            blocks.push(format!("# {}", escaped(&report.title())));
            blocks.push(format!("**{}** {}", escaped(headline), escaped(detail)).trim_end().into());
            for section in &report.sections {
                let mut cell = |figure: &Figure| {
                    let mut text = escaped(&figure.text);
                    if let Some(address) = linker.address(report, figure) {
                        let label = label(&address);
                        text = format!("[{text}][{label}]");
                        addresses.push(format!("[{label}]: {address}"));
                    }
                    match figure.verdict {
                        Some(Verdict::Fails | Verdict::Changed) if !text.is_empty() => {
                            format!("**{text}**")
                        }
                        _ => text,
                    }
                };
                let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
                let mut lines = vec![
                    line(section.headings.iter().map(|heading| escaped(heading)).collect()),
                    "|---".repeat(section.headings.len()) + "|",
                ];
                lines
                    .extend(section.rows.iter().map(|it| line(it.iter().map(&mut cell).collect())));
                blocks.push(format!("## {}", section.title));
                blocks.extend((!section.rows.is_empty()).then(|| lines.join("\n")));
                blocks.extend(section.notes.iter().map(|note| escaped(note)));
            }
            blocks.push(escaped(&report.basis));
        }
        tiny_sort::stable::sort(&mut addresses);
        addresses.dedup();
        blocks.extend([linker.remark().into(), addresses.join("\n")]);
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }
}

/// From the address itself, so that notes can be added to a file that has some already.
fn label(address: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:010x}", address.bytes().fold(0xcbf2_9ce4_8422_2325, mix) >> 24)
}

/// Text that makes no markup, link, mention or emoji, wherever on a line it stands.
fn escaped(text: &str) -> String {
    let text = without_controls(text);
    let text = text.trim();
    let mut result = String::new();
    for (place, letter) in text.char_indices() {
        let (before, after) = (&text[..place], &text[place + letter.len_utf8()..]);
        let ends_a_word = after.is_empty() || after.starts_with(' ');
        let could_open_a_list = ends_a_word && before.bytes().all(|it| it.is_ascii_digit());
        let is_special = match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '|' | '~' | '&' | '$' | '!' => {
                true
            }
            '-' | '=' => before.is_empty(),
            '+' | ')' => could_open_a_list,
            '.' => could_open_a_list || before.to_ascii_lowercase().ends_with("www"),
            ':' => !ends_a_word,
            _ => false,
        };
        result.extend(is_special.then_some('\\').into_iter().chain([letter]));
        // GitHub finds these after it has read the escapes, so a word joiner must part them.
        if matches!(letter, '@' | '#' | ':') && !ends_a_word {
            result.push('\u{2060}');
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::escaped;

    #[test]
    fn ordinary_words_and_figures_are_left_readable() {
        for text in ["Light gun: Max damage", "+14.2 (+13.1 to +15.3)", "2d6+1 → 1d8-1", "45.5%."]
        {
            assert_eq!(escaped(text), text);
        }
    }
}
