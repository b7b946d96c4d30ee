//! Numbers and lists as they are written in a sentence.

use core::fmt::Display;

use crate::prelude::*;

/// With commas between thousands and a real minus sign.
pub fn grouped(number: impl Display) -> String {
    let text = number.to_string();
    let (sign, digits) = text.strip_prefix('-').map_or(("", &*text), |digits| ("−", digits));
    let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    let mut result = String::from(sign);
    for (place, digit) in whole.chars().enumerate() {
        if place > 0 && (whole.len() - place) % 3 == 0 {
            result.push(',');
        }
        result.push(digit);
    }
    result + fraction
}

/// With at most `places` decimals, and no zeros trailing.
pub fn decimal(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    let text =
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    grouped(if text == "-0" { "0" } else { text })
}

/// With a plus sign where it is not negative.
pub fn signed(number: impl Display) -> String {
    let text = grouped(number);
    if text.starts_with('−') { text } else { format!("+{text}") }
}

/// A chance from 0 to 1. Only the impossible is 0%, and only the certain 100%.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        percent if percent > 0.0 && percent < 0.1 => "<0.1%".into(),
        percent if percent > 99.9 && chance < 1.0 => ">99.9%".into(),
        percent => format!("{}%", decimal(percent, 1)),
    }
}

/// As in "1:05", "2:01:05", or "0:02.4" where tenths matter.
pub fn minutes(seconds: f64) -> String {
    let tenths = libm::round(seconds * 10.0) as u64;
    let whole = match (tenths / 36_000, tenths / 600 % 60, tenths / 10 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    match tenths % 10 {
        0 => whole,
        tenth => format!("{whole}.{tenth}"),
    }
}

/// As in "1 block" and "2 blocks".
pub fn counted(count: impl Display, one: &str, many: &str) -> String {
    let count = grouped(count);
    format!("{count} {}", if count == "1" { one } else { many })
}

/// As [`counted`], for an amount with at most one decimal.
pub fn measured(amount: f64, one: &str, many: &str) -> String {
    counted(libm::round(amount * 10.0) / 10.0, one, many)
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// As in "a Ranger" and "an Ephrati hull". It goes by the spelling, and knows the commonest exceptions.
pub fn with_article(noun: &str) -> String {
    let lower = noun.to_lowercase();
    let sounds_like_a_consonant =
        ["uni", "use", "eu", "one"].iter().any(|it| lower.starts_with(it));
    let takes_an = lower.starts_with(['a', 'e', 'i', 'o', 'u']) && !sounds_like_a_consonant;
    format!("{} {noun}", if takes_an { "an" } else { "a" })
}

/// As in "a, b and c".
pub fn listed<S: AsRef<str>>(items: impl IntoIterator<Item = S>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.as_ref().into()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// As in "a, b, c and 12 more".
pub fn some_of<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> String {
    const SHOWN: usize = 3;
    match names.len() {
        count if count <= SHOWN + 1 => listed(names),
        count => listed(
            names.take(SHOWN).map(String::from).chain([format!("{} more", grouped(count - SHOWN))]),
        ),
    }
}

/// Tells several of a kind apart by a number, and leaves one of a kind its plain name.
pub struct Namesakes<'a>(BTreeMap<&'a str, (usize, usize)>);

impl<'a> Namesakes<'a> {
    pub fn among(kinds: impl Iterator<Item = &'a str>) -> Self {
        let mut counts = BTreeMap::<_, (usize, usize)>::new();
        kinds.for_each(|kind| counts.entry(kind).or_default().0 += 1);
        Self(counts)
    }

    /// The name of the next unit of a kind, numbered if there are several.
    pub fn next(&mut self, kind: &str, name: &str) -> String {
        match self.0.get_mut(kind) {
            Some((2.., named)) => {
                *named += 1;
                format!("{name} {named}")
            }
            _ => name.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_never_rounded_to_certainty() {
        let shown = [0.0, 1e-9, 0.001, 0.638, 0.999_99, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<0.1%", "0.1%", "63.8%", ">99.9%", "100%"]);
    }

    #[test]
    fn the_article_suits_the_noun() {
        let written = ["Ephrati hull", "unarmed hull", "Unit", "Core"].map(with_article);
        assert_eq!(written, ["an Ephrati hull", "an unarmed hull", "a Unit", "a Core"]);
    }

    #[test]
    fn numbers_read_as_in_print() {
        assert_eq!(grouped(-1_234_567), "−1,234,567");
        assert_eq!(
            [decimal(1200.5, 2), decimal(-0.001, 1), decimal(100.0, 0)],
            ["1,200.5", "0", "100"]
        );
        assert_eq!([70.0, 2.4, 7_265.0].map(minutes), ["1:10", "0:02.4", "2:01:05"]);
    }
}
