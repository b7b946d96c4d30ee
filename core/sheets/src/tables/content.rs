//! What a cell's text holds, before anything is known of its column.

use hitsplat_engine::values::is_number;

use crate::cells::{Dice, ends, is_dash};

/// No and yes, as people and spreadsheets write them.
pub const FLAGS: [[&str; 2]; 9] = [
    ["false", "true"],
    ["no", "yes"],
    ["n", "y"],
    ["", "x"],
    ["✗", "✓"],
    ["✘", "✔"],
    ["falsch", "wahr"],
    ["faux", "vrai"],
    ["falso", "verdadero"],
];
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/// What may stand before a figure.
const PREFIXES: &str = "$€£¥~≈<>≤≥([xX×+ ";
const LONGEST_FIGURE: usize = 40;
/// With more after it, a number is the start of a sentence.
const LONGEST_UNIT: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Content<'a> {
    Empty,
    /// A dash, or a word for nothing.
    Dash,
    Word,
    /// With what stands around it, as in `$5`, `2 lb.` and `(4)`.
    Figure {
        before: &'a str,
        figure: Figure<'a>,
        after: &'a str,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure<'a> {
    /// With its percent sign, if it has one.
    Number(&'a str),
    Flag(bool),
    /// As the rules write them.
    Dice(String),
    /// With its `=`.
    Formula(String),
    Range([&'a str; 2]),
    Slash([&'a str; 2]),
    /// The two numbers that were typed, the lower first.
    Date([u32; 2]),
}

impl<'a> Content<'a> {
    pub fn of(text: &'a str) -> Self {
        let alone = |figure| Self::Figure { before: "", figure, after: "" };
        if text.is_empty() {
            Self::Empty
        } else if is_dash(text) || text.eq_ignore_ascii_case("none") || is_rule(text) {
            Self::Dash
        } else if text.starts_with('=') {
            if names_cells(text) { Self::Word } else { alone(Figure::Formula(text.into())) }
        } else if let Some(figure) = flag(text).or_else(|| date(text)) {
            alone(figure)
        } else {
            let bare = text.trim_start_matches(|letter| PREFIXES.contains(letter));
            let with_sign = text.strip_prefix('+') == Some(bare);
            let found = if with_sign { Self::at(text, 0) } else { None };
            found.or_else(|| Self::at(text, text.len() - bare.len())).unwrap_or(Self::Word)
        }
    }

    /// The longest figure that starts here.
    fn at(text: &'a str, start: usize) -> Option<Self> {
        let (before, rest) = text.split_at(start);
        let may_end = |letter: char| matches!(letter, '0'..='9' | '０'..='９' | '%' | '％' | '!');
        let letters: Vec<_> = rest.char_indices().take(LONGEST_FIGURE).collect();
        let mut ends = letters.iter().rev().filter(|(_, letter)| may_end(*letter));
        let (figure, after) = ends.find_map(|(at, letter)| {
            let (figure, after) = rest.split_at(at + letter.len_utf8());
            Some((Figure::of(figure)?, after))
        })?;
        figure.may_precede(after).then_some(Self::Figure { before, figure, after })
    }

    pub fn figure(&self) -> Option<&Figure<'a>> {
        match self {
            Self::Figure { figure, .. } => Some(figure),
            _ => None,
        }
    }

    /// What stands before and after the figure, if anything does.
    pub fn unit(&self) -> Option<[&'a str; 2]> {
        match self {
            Self::Figure { before, after, .. } if !(before.is_empty() && after.is_empty()) => {
                Some([before.trim(), after.trim()])
            }
            _ => None,
        }
    }

    /// Whether it is a value that nobody would head a column with.
    pub fn is_value(&self) -> bool {
        self.figure().is_some_and(|figure| !matches!(figure, Figure::Flag(_)))
            && self.unit().is_none()
    }
}

impl<'a> Figure<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let slash = || {
            let (first, second) = text.split_once('/')?;
            Some([first.trim(), second.trim()]).filter(|both| both.iter().all(|it| is_number(it)))
        };
        if is_number(text) {
            Some(Self::Number(text))
        } else {
            dice(text).or_else(|| ends(text).map(Self::Range)).or_else(|| slash().map(Self::Slash))
        }
    }

    /// Not in "1H Axe", "2x1d6", "1.2.3" or "3 shots that each pierce armour".
    fn may_precede(&self, after: &str) -> bool {
        let is_dice = matches!(self, Self::Dice(_) | Self::Formula(_));
        let is_joined = after.starts_with(char::is_alphabetic);
        let goes_on = after
            .trim_start_matches(|letter| " .,:/-+*x×dD".contains(letter))
            .starts_with(|letter: char| letter.is_ascii_digit());
        let is_phrase = is_joined && (is_dice || after.contains(' '));
        !goes_on && !is_phrase && (is_dice || after.chars().count() <= LONGEST_UNIT)
    }

    /// The numbers in it, as they are written.
    pub fn numbers(&self) -> Vec<&'a str> {
        match self {
            Self::Number(number) => vec![number],
            Self::Range(both) | Self::Slash(both) => both.to_vec(),
            _ => Vec::new(),
        }
    }
}

/// Whether the rules would take this text for dice or a formula, were it left as it is.
pub fn is_code(text: &str) -> bool {
    text.starts_with('=') || dice(&text.replace('.', "")).is_some()
}

/// As under the headings of a Markdown table.
fn is_rule(text: &str) -> bool {
    text.contains("--") && text.chars().all(|letter| matches!(letter, '-' | ':'))
}

fn flag(text: &str) -> Option<Figure<'static>> {
    let place = FLAGS.as_flattened().iter().position(|flag| flag.eq_ignore_ascii_case(text))?;
    Some(Figure::Flag(place % 2 == 1))
}

/// `2d6+1` and `4d6kh3` are dice. `1d6+1d4` is more than a cell's dice can say, and so a formula.
fn dice(text: &str) -> Option<Figure<'static>> {
    let text = text.replace(' ', "").replace('−', "-").to_lowercase();
    let is_whole = |text: &str| text.parse::<u32>().is_ok();
    let is_roll = |term: &str| {
        let term = term.trim_end_matches('!');
        let (roll, kept) = term.split_once("kh").or(term.split_once("kl")).unwrap_or((term, "1"));
        Dice::read(roll).is_some() && is_whole(kept)
    };
    let terms: Vec<_> = text.split(['+', '-']).collect();
    let is_sum = terms.iter().all(|term| is_roll(term) || is_whole(term));
    match terms[..] {
        [roll] if is_roll(roll) => Some(Figure::Dice(text)),
        [roll, bonus] if is_roll(roll) && is_whole(bonus) => Some(Figure::Dice(text)),
        _ if is_sum && terms.iter().any(|term| is_roll(term)) => {
            Some(Figure::Formula(format!("={text}")))
        }
        _ => None,
    }
}

/// Whether a formula is a spreadsheet's, as `=B2*2` is. `=D6+1` is taken for a die.
fn names_cells(formula: &str) -> bool {
    let is_cell = |word: &str| {
        let digits = word.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
        let letters = &word[..word.len() - digits.len()];
        (1..=2).contains(&letters.len()) && letters != "D" && digits.parse::<u32>().is_ok()
    };
    let mut words =
        formula.split(|letter: char| !letter.is_alphanumeric() && !"._".contains(letter));
    formula.contains(['$', ':']) || words.any(is_cell)
}

/// Whether day or month came first, `1-2` gives a date with a 1 and a 2 in it.
fn date(text: &str) -> Option<Figure<'static>> {
    let parts: Vec<_> =
        text.split(['-', '/', '.', ' ']).filter(|it| !it.is_empty()).take(4).collect();
    let month = |part: &str| (1..).zip(MONTHS).find(|(_, it)| it.eq_ignore_ascii_case(part));
    let names_a_month = parts.iter().any(|part| month(part).is_some());
    let number = |part: &&str| month(part).map(|(number, _)| number).or(part.parse().ok());
    let numbers: Vec<u32> = parts.iter().map(number).collect::<Option<_>>()?;
    let is_year = |number: u32| (1900..2100).contains(&number);
    let [one, other] = match numbers[..] {
        [one, other] if names_a_month => [one, other % 100],
        // `5-33` becomes the first of May, 1933.
        [year, month, 1] if is_year(year) && year % 100 > 31 => [month, year % 100],
        [year, month, day] if is_year(year) => [month, day],
        [one, other, year] if is_year(year) || names_a_month => [one, other],
        _ => return None,
    };
    (one.min(other) <= 12 && one.max(other) < 100)
        .then_some(Figure::Date([one.min(other), one.max(other)]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_is_told_from_what_stands_around_it() {
        for (text, before, figure, after) in [
            ("1 200 gp", "", Figure::Number("1 200"), " gp"),
            ("$5", "$", Figure::Number("5"), ""),
            ("+2", "", Figure::Number("+2"), ""),
            ("3+", "", Figure::Number("3"), "+"),
            ("1/4 lb.", "", Figure::Slash(["1", "4"]), " lb."),
            ("1 – 2m", "", Figure::Range(["1", "2"]), "m"),
            ("1D8 + 2 slashing", "", Figure::Dice("1d8+2".into()), " slashing"),
            ("+1D6*", "+", Figure::Dice("1d6".into()), "*"),
            ("1d6 + 1d4", "", Figure::Formula("=1d6+1d4".into()), ""),
            ("=D6 + me.hp", "", Figure::Formula("=D6 + me.hp".into()), ""),
            ("2-Jan", "", Figure::Date([1, 2]), ""),
            ("02/01/2026", "", Figure::Date([1, 2]), ""),
            ("1933-05-01", "", Figure::Date([5, 33]), ""),
        ] {
            assert_eq!(Content::of(text), Content::Figure { before, figure, after }, "{text}");
        }
    }

    #[test]
    fn a_word_may_start_with_a_digit() {
        for text in ["1H Axe", "3x against fliers", "2x1d6", "1.2.3", "=B2*2", "=SUM(D2:D9)"] {
            assert_eq!(Content::of(text), Content::Word, "{text}");
        }
    }
}
