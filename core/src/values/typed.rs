//! Numbers as people type them: `7,5`, `1 000`, `1,000`, `140%`, `−3`, `1e3`.

use crate::prelude::*;

/// `whole` says that a whole number is wanted, which settles what `1,500` means.
pub fn parse_number(text: &str, whole: bool) -> Result<f64> {
    let bare: String = text
        .trim()
        .trim_end_matches('%')
        .chars()
        .filter(|letter| !letter.is_whitespace() && !matches!(letter, '\'' | '’' | '_'))
        .map(|letter| if matches!(letter, '−' | '–') { '-' } else { letter })
        .collect();
    let plain = match bare.rfind([',', '.']).map(|at| bare.split_at(at)) {
        None => bare,
        Some((before, last)) => {
            let mark = if last.starts_with(',') { ',' } else { '.' };
            let other = if mark == ',' { '.' } else { ',' };
            let groups_thousands = is_grouped(&bare, mark);
            if groups_thousands && (whole || before.contains(mark)) {
                bare.replace(mark, "")
            } else if groups_thousands && mark == ',' {
                let (thousands, fraction) = (bare.replace(',', ""), bare.replace(',', "."));
                return Err(Problem::new(format!(
                    "“{text}” could be {thousands} or {fraction}. Type one of those."
                )));
            } else if is_grouped(before, other) {
                format!("{}.{}", before.replace(other, ""), &last[1..])
            } else {
                format!("{before}.{}", &last[1..])
            }
        }
    };
    let number = plain.parse().ok().filter(|number: &f64| number.is_finite());
    number.ok_or_else(|| Problem::new(format!("“{}” is not a number.", text.trim())))
}

/// Whether the text is digits in groups of three with `mark` between them.
fn is_grouped(text: &str, mark: char) -> bool {
    let Some((first, rest)) = text.trim_start_matches(['-', '+']).split_once(mark) else {
        return false;
    };
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first.len())
        && digits(first)
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == 3 && digits(group))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn obvious_readings() {
        let whole = [
            ("1 000", 1e3),
            ("1,000", 1e3),
            ("1.000", 1e3),
            ("1e9", 1e9),
            ("−3", -3.0),
            ("140 %", 140.0),
        ];
        for (text, number) in whole {
            assert_eq!(parse_number(text, true), Ok(number), "{text}");
        }
        let decimal = [
            ("7,5", 7.5),
            ("0,125", 0.125),
            ("1.125", 1.125),
            ("1.234,5", 1234.5),
            ("1,234,567", 1_234_567.0),
        ];
        for (text, number) in decimal {
            assert_eq!(parse_number(text, false), Ok(number), "{text}");
        }
    }

    #[test]
    fn nonsense_and_ambiguity_are_refused() {
        for text in ["-", "", "abc", "1,2,3", "inf", "NaN", "1e999"] {
            assert!(
                parse_number(text, true).unwrap_err().cause.ends_with("is not a number."),
                "{text}"
            );
        }
        assert_eq!(
            parse_number("1,500", false).unwrap_err().cause,
            "“1,500” could be 1500 or 1.500. Type one of those."
        );
    }
}
