//! Numbers as people type them: `7,5`, `1 000`, `1,000`, `140%`, `−3`, `1e3`.
//!
//! Every number that arrives as text is read here. One that could mean two things is refused.

use crate::prelude::*;
use crate::present::words::grouped;

/// What is known of how a text writes its numbers, which settles what `1,500` and `1.500` mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Typed beside our own figures: `1,500` will do for a whole number, and `1.125` for a decimal.
    Own,
    DecimalPoint,
    DecimalComma,
    /// From anywhere. Only `1.125` for a decimal is trusted, as that is how programs write it.
    Unknown,
}

impl Notation {
    /// One `7,5` shows a decimal comma, unless there is also a `7.5`.
    pub fn shown_by<'a>(texts: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut shown = texts.filter_map(|text| match readings(without_percent(text).0) {
            [Some(_), None] => Some(Self::DecimalPoint),
            [None, Some(_)] => Some(Self::DecimalComma),
            _ => None,
        });
        let first = shown.next()?;
        Some(if shown.all(|other| other == first) { first } else { Self::Unknown })
    }

    /// Whether the text is a number that this notation leaves open.
    pub fn is_unsure_of(self, text: &str, is_whole: bool) -> bool {
        is_number(text) && self.number(without_percent(text).0, is_whole).is_err()
    }

    /// Reads a number that has no percent sign.
    pub fn number(self, text: &str, is_whole: bool) -> Result<f64> {
        let (by_point, by_comma) = match readings(text) {
            [Some(by_point), Some(by_comma)] if by_point != by_comma => (by_point, by_comma),
            [Some(number), _] | [_, Some(number)] => return Ok(number),
            [None, None] => return Err(Problem::new(format!("“{text}” is not a number."))),
        };
        match self {
            Self::DecimalPoint => Ok(by_point),
            Self::DecimalComma => Ok(by_comma),
            Self::Own if is_whole && text.contains(',') => Ok(by_point),
            Self::Own | Self::Unknown if !is_whole && text.contains('.') => Ok(by_point),
            Self::Own | Self::Unknown => Err(two_readings(text, by_point, by_comma)),
        }
    }
}

/// In any notation, with or without a percent sign.
pub fn is_number(text: &str) -> bool {
    readings(without_percent(text).0) != [None, None]
}

/// A count or a length of time that belongs to no field, such as a target of 20 steps.
pub fn parse_amount(text: &str) -> Result<f64> {
    match without_percent(text) {
        (digits, false) => Notation::Own.number(digits, false),
        (_, true) => Err(Problem::new(format!("This is not a percentage, as “{text}” is."))),
    }
}

/// A whole number that belongs to no field, such as how many fights to play.
pub fn parse_count(text: &str, most: u32) -> Result<u32> {
    let number = Notation::Own.number(text.trim(), true)?;
    let count = Some(number as u32).filter(|count| f64::from(*count) == number && *count <= most);
    count.ok_or_else(|| {
        Problem::new(format!("This must be a whole number from 0 to {}.", grouped(most)))
    })
}

/// A chance where chances are written from 0 to 1, as in the command: `0.5` or `50%`.
pub fn parse_share(text: &str) -> Result<f64> {
    let (digits, is_percent) = without_percent(text);
    let number = Notation::Own.number(digits, false)?;
    Ok(if is_percent { hundredths(number) } else { number })
}

/// A chance where chances are shown in percent, as in the page: `50` or `50%` gives 0.5.
pub fn parse_percentage(text: &str) -> Result<f64> {
    let (digits, is_percent) = without_percent(text);
    let number = Notation::Own.number(digits, false)?;
    if !is_percent && number > 0.0 && number <= 1.0 {
        let as_share = shifted(number, 2);
        return Err(two_readings(digits, format!("{number}%"), format!("{as_share}%")));
    }
    Ok(hundredths(number))
}

pub(super) fn two_readings(text: &str, one: impl ToString, other: impl ToString) -> Problem {
    let [one, other] = [one.to_string(), other.to_string()];
    Problem::new(format!("“{text}” could be {one} or {other}. Write one of those."))
}

/// The text before any percent sign, and whether there was one.
pub fn without_percent(text: &str) -> (&str, bool) {
    let text = text.trim();
    text.strip_suffix(['%', '％']).map_or((text, false), |digits| (digits.trim_end(), true))
}

/// A percentage as a share.
pub fn hundredths(number: f64) -> f64 {
    shifted(number, -2)
}

/// Moves the decimal point. Dividing would make 1.1% into 0.011000000000000001.
fn shifted(number: f64, places: i32) -> f64 {
    format!("{number}e{places}").parse().unwrap_or(number)
}

/// What the text means with a decimal point, and with a decimal comma.
fn readings(text: &str) -> [Option<f64>; 2] {
    let text: String = text.chars().map(half_width).collect();
    [reading(&text, '.', ','), reading(&text, ',', '.')]
}

/// Keyboards for East Asian languages type `１．５` for `1.5`.
fn half_width(letter: char) -> char {
    match letter {
        '＋'..='９' => char::from((u32::from(letter) - u32::from('＋')) as u8 + b'+'),
        _ => letter,
    }
}

fn reading(text: &str, decimal_mark: char, group_mark: char) -> Option<f64> {
    let (sign, unsigned) = match text.strip_prefix(['-', '−', '–']) {
        Some(rest) => ("-", rest),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    let (digits, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) =
        digits.trim_start().split_once(decimal_mark).unwrap_or((digits.trim_start(), ""));
    let parts_groups =
        |mark: char| mark == group_mark || mark.is_whitespace() || matches!(mark, '\'' | '’' | '_');
    let groups: Vec<&str> = whole.split(parts_groups).collect();
    let (first, rest) = groups.split_first()?;
    let is_in_threes = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.iter().all(|group| group.len() == 3);
    let whole = groups.concat();
    let is_digits = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    if !is_digits || !(rest.is_empty() || is_in_threes) {
        return None;
    }
    let number: f64 = format!("{sign}{whole}.{fraction}e{exponent}").parse().ok()?;
    number.is_finite().then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_has_one_reading_is_read_in_any_notation() {
        for (text, number) in [
            ("1 000", 1e3),
            ("1'000.5", 1000.5),
            ("1e9", 1e9),
            ("1,5E+03", 1500.0),
            ("−3", -3.0),
            ("+.5", 0.5),
            ("7,5", 7.5),
            ("0,125", 0.125),
            ("1.234,5", 1234.5),
            ("1,234,567", 1_234_567.0),
            ("1234.000", 1234.0),
        ] {
            assert_eq!(Notation::Unknown.number(text, true), Ok(number), "{text}");
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["-", "", ".", "e", "abc", "1,2,3", "5 33", "1'5", "--1", "inf", "NaN", "1e999"]
        {
            let cause = Notation::Own.number(text, true).unwrap_err().cause;
            assert_eq!(cause, format!("“{text}” is not a number."));
        }
    }

    #[test]
    fn three_digits_after_a_mark_need_a_notation() {
        let read = |notation: Notation, text, is_whole| notation.number(text, is_whole).ok();
        assert_eq!(read(Notation::Own, "12,000", true), Some(12_000.0));
        assert_eq!(read(Notation::Own, "1.125", false), Some(1.125));
        assert_eq!(read(Notation::Own, "1,125", false), None);
        assert_eq!(read(Notation::Unknown, "12,000", true), None);
        assert_eq!(read(Notation::DecimalPoint, "12.000", true), Some(12.0));
        assert_eq!(read(Notation::DecimalComma, "12.000", true), Some(12_000.0));
        assert_eq!(
            Notation::Own.number("12.000", true).unwrap_err().cause,
            "“12.000” could be 12 or 12000. Write one of those."
        );
    }

    #[test]
    fn a_count_is_read_as_a_whole_field_is() {
        assert_eq!(
            ["1,000", "1 000", "1e3"].map(|text| parse_count(text, 1_000)),
            [1_000; 3].map(Ok)
        );
        for text in ["1.000", "2.5", "-1", "1001", "50%"] {
            assert!(parse_count(text, 1_000).is_err(), "{text}");
        }
    }

    #[test]
    fn a_chance_is_never_a_hundred_times_off() {
        assert_eq!(["0.5", "50 %", "1.1%"].map(parse_share), [0.5, 0.5, 0.011].map(Ok));
        assert_eq!(["50", "0.5%", "0"].map(parse_percentage), [0.5, 0.005, 0.0].map(Ok));
        assert_eq!(
            parse_percentage("0.55").unwrap_err().cause,
            "“0.55” could be 0.55% or 55%. Write one of those."
        );
        assert!(parse_amount("50%").is_err());
    }
}
