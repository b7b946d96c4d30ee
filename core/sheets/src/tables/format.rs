//! How one column of a sheet becomes cells, and how those are written again.

use hitsplat_engine::values::{Notation, hundredths, without_percent};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::content::{Content, FLAGS, Figure, is_code};
use super::findings::Reading;
use super::measures::convert;
use super::origin::is_default;
use crate::cells::{Dice, is_dash};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Format {
    #[serde(skip_serializing_if = "is_default")]
    pub is_words: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub has_decimal_comma: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub ranges: Option<Reading>,
    #[serde(skip_serializing_if = "is_default")]
    pub slashes: Option<Reading>,
    /// Whether words and units go to a column of their own.
    #[serde(skip_serializing_if = "is_default")]
    pub keeps_text: bool,
    /// The unit that the others are turned into, if they are.
    #[serde(skip_serializing_if = "is_default")]
    pub unit: String,
    /// Whether `95%` is 95.
    #[serde(skip_serializing_if = "is_default")]
    pub has_points: bool,
    /// Whether `95` is 95%.
    #[serde(skip_serializing_if = "is_default")]
    pub implies_percent: bool,
    /// A cell that shows how a new one is written, with its unit or its percent sign.
    #[serde(skip_serializing_if = "is_default")]
    pub example: String,
}

/// What one of a table's columns holds of the sheet's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    #[default]
    Whole,
    First,
    Second,
    Text,
}

impl Format {
    pub fn parts(&self) -> Vec<Part> {
        let figures: &[_] =
            if self.has_two() { &[Part::First, Part::Second] } else { &[Part::Whole] };
        figures.iter().copied().chain(self.keeps_text.then_some(Part::Text)).collect()
    }

    fn has_two(&self) -> bool {
        [self.ranges, self.slashes].contains(&Some(Reading::Both))
    }

    /// A cell for each part.
    pub fn read(&self, text: &str) -> Vec<Value> {
        if self.is_words {
            return vec![word(text)];
        }
        let content = Content::of(text);
        let both = content.figure().map(|figure| self.values(figure)).unwrap_or_default();
        let mut cells = Vec::from(both);
        cells.truncate(if self.has_two() { 2 } else { 1 });
        if let Some([_, unit]) = content.unit() {
            cells = converted(&cells, unit, &self.unit);
        }
        if self.keeps_text {
            cells.push(match content.unit() {
                Some(["", unit]) if unit.starts_with(char::is_alphabetic) => word(unit),
                None if content != Content::Word => Value::Null,
                _ => word(text),
            });
        }
        cells
    }

    /// A single figure is both ends.
    fn values(&self, figure: &Figure) -> [Value; 2] {
        let twice = |value: Value| [value.clone(), value];
        let ([first, second], reading) = match figure {
            Figure::Number(text) => return twice(number(self.number(text, false))),
            Figure::Flag(is_on) => return twice(json!(is_on)),
            Figure::Dice(text) | Figure::Formula(text) => return twice(json!(text)),
            Figure::Range(both) => (self.numbers(both), self.ranges),
            Figure::Slash(both) => (self.numbers(both), self.slashes),
            Figure::Date(both) => (both.map(f64::from), self.ranges),
        };
        match reading {
            Some(Reading::First) => twice(number(first)),
            Some(Reading::Second) => twice(number(second)),
            Some(Reading::Fraction) => twice(number(first / second)),
            Some(Reading::Roll) => twice(even_roll(first.min(second), first.max(second))),
            _ => [number(first), number(second)],
        }
    }

    /// In `10-20%` the sign is for both.
    fn numbers(&self, both: &[&str; 2]) -> [f64; 2] {
        both.map(|text| self.number(text, without_percent(both[1]).1))
    }

    pub fn number(&self, text: &str, is_percent: bool) -> f64 {
        let (digits, has_sign) = without_percent(text);
        let notation =
            if self.has_decimal_comma { Notation::DecimalComma } else { Notation::DecimalPoint };
        let number = notation.number(digits, false).unwrap_or_default();
        let is_percent = is_percent || has_sign || self.implies_percent;
        if is_percent && !self.has_points { hundredths(number) } else { number }
    }

    /// The text for a cell of each part: as it came if they have not changed, and otherwise in
    /// the same style.
    pub fn write(&self, cells: &[Value], as_it_came: Option<&str>) -> String {
        let means_them = |text: &str| {
            let read = self.read(text);
            read.len() == cells.len() && read.iter().zip(cells).all(|(a, b)| is_same(a, b))
        };
        if let Some(text) = as_it_came.filter(|text| means_them(text)) {
            return text.into();
        }
        let (figures, text) = match cells.split_last() {
            Some((text, figures)) if self.keeps_text => (figures, self.plain(text)),
            _ => (cells, String::new()),
        };
        let models = [as_it_came, Some(&text), Some(&self.example)].into_iter().flatten();
        let mut styled = models.filter_map(|model| self.in_style_of(model, figures));
        if let Some(styled) = styled.find(|text| means_them(text)) {
            return styled;
        }
        let mut plain: Vec<_> = figures.iter().map(|cell| self.plain(cell)).collect();
        plain.retain(|text| !text.is_empty());
        plain.dedup();
        let mark = if self.ranges == Some(Reading::Both) { "-" } else { "/" };
        format!("{} {text}", plain.join(mark)).trim().into()
    }

    fn in_style_of(&self, model: &str, cells: &[Value]) -> Option<String> {
        let Content::Figure { before, figure, after } = Content::of(model) else { return None };
        let cells = converted(cells, &self.unit, after);
        let (first, last) = (cells.first()?, cells.last()?);
        let like = |model: &str, cell: &Value| match cell.as_f64() {
            Some(share) if without_percent(model).1 => {
                let points = format!("{share}e{}", if self.has_points { 0 } else { 2 });
                self.plain(&number(points.parse().unwrap_or(share))) + "%"
            }
            Some(0.0..) if model.starts_with('+') => format!("+{}", self.plain(cell)),
            _ => self.plain(cell),
        };
        let pair = |[one, other]: [&str; 2], reading, mark| match reading {
            Some(Reading::First) => format!("{}{mark}{other}", like(one, first)),
            Some(Reading::Second) => format!("{one}{mark}{}", like(other, last)),
            Some(Reading::Roll) => match first.as_str().and_then(Dice::read).map(|it| it.ends()) {
                Some([low, high]) => format!("{low}{mark}{high}"),
                None => like(other, first),
            },
            _ if is_same(first, last) => like(other, first),
            _ => format!("{}{mark}{}", like(one, first), like(other, last)),
        };
        let text = match figure {
            Figure::Flag(_) => flag_like(model, as_number(first)? != 0.0)?,
            Figure::Range(both) => pair(both, self.ranges, "-"),
            Figure::Slash(both) => pair(both, self.slashes, "/"),
            Figure::Number(model) if self.ranges.is_some() => {
                pair([model; 2], self.ranges.filter(|it| *it == Reading::Both), "-")
            }
            Figure::Number(model) => pair([model; 2], None, "/"),
            Figure::Dice(_) if model.contains('D') => self.plain(first).replace('d', "D"),
            _ => self.plain(first),
        };
        Some(format!("{before}{text}{after}")).filter(|_| !first.is_null())
    }

    fn plain(&self, cell: &Value) -> String {
        match cell {
            Value::Null => String::new(),
            Value::String(text) => {
                text.strip_prefix('\'').filter(|rest| is_code(rest)).unwrap_or(text).into()
            }
            Value::Bool(is_on) => is_on.to_string().to_uppercase(),
            _ => {
                let text = cell.as_f64().unwrap_or_default().to_string();
                if self.has_decimal_comma { text.replace('.', ",") } else { text }
            }
        }
    }
}

/// Cells stay as they are where there is no way from the one unit to the other.
fn converted(cells: &[Value], from: &str, to: &str) -> Vec<Value> {
    let amount = |cell: &Value| Some(number(convert(cell.as_f64()?, from, to)?));
    cells.iter().map(|cell| amount(cell).unwrap_or_else(|| cell.clone())).collect()
}

/// As in a spreadsheet, an apostrophe keeps a word from being dice or a formula.
fn word(text: &str) -> Value {
    if text.is_empty() || is_dash(text) {
        Value::Null
    } else if is_code(text) {
        json!(format!("'{text}"))
    } else {
        json!(text)
    }
}

fn number(number: f64) -> Value {
    let whole = number as i64;
    if whole as f64 == number { json!(whole) } else { json!(number) }
}

/// One die with a face for each number, so that both ends have sliders.
fn even_roll(low: f64, high: f64) -> Value {
    match (high - low + 1.0, low - 1.0) {
        (1.0, _) => number(low),
        (sides, 0.0) => json!(format!("1d{sides}")),
        (sides, bonus) => json!(format!("1d{sides}{bonus:+}")),
    }
}

fn flag_like(model: &str, is_on: bool) -> Option<String> {
    let pair = FLAGS.iter().find(|pair| pair.iter().any(|it| it.eq_ignore_ascii_case(model)))?;
    let flag = pair[usize::from(is_on)];
    Some(if model == model.to_uppercase() {
        flag.to_uppercase()
    } else if model.starts_with(char::is_uppercase) {
        hitsplat_engine::present::words::capitalised(flag)
    } else {
        flag.into()
    })
}

fn as_number(cell: &Value) -> Option<f64> {
    cell.as_f64().or(cell.as_bool().map(f64::from))
}

/// A number, or what plain dice come to on average.
pub fn mean(cell: &Value) -> Option<f64> {
    let ends = || Some(Dice::read(cell.as_str()?)?.ends());
    as_number(cell).or_else(|| ends().map(|[low, high]| (low + high) as f64 / 2.0))
}

/// Whether two cells mean the same, as `1`, `1.0` and `true` do.
pub fn is_same(one: &Value, other: &Value) -> bool {
    one == other || as_number(one).is_some_and(|number| Some(number) == as_number(other))
}
