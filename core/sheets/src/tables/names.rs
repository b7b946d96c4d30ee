//! Names for rows and columns that the rules can tell apart.

use std::collections::{BTreeMap, BTreeSet};

use hitsplat_engine::present::words::some_of;
use hitsplat_engine::scenario::names::{shortened, without_controls};
use hitsplat_engine::values::folded;

use super::content::{Content, Figure};
use super::findings::{Finding, Findings, Reading, Topic};
use super::format::{Format, Part};
use super::shape::Shape;
use crate::letters;

/// This leaves room for a number or a part's name within the limit on names.
const LONGEST_NAME: usize = 80;

/// Hands out names, with a number after each that is taken.
struct Register {
    key: fn(&str) -> String,
    /// The names that the sheet has, which no numbered one may take.
    wanted: BTreeSet<String>,
    /// The last number that each name was given.
    taken: BTreeMap<String, usize>,
}

impl Register {
    fn new<'a>(key: fn(&str) -> String, wanted: impl Iterator<Item = &'a String>) -> Self {
        Self { key, wanted: wanted.map(|name| key(name)).collect(), taken: BTreeMap::new() }
    }

    fn take(&mut self, name: &str) -> String {
        let count = self.taken.entry((self.key)(name)).or_default();
        *count += 1;
        if *count == 1 {
            return name.into();
        }
        while !self.wanted.insert((self.key)(&format!("{name} {count}"))) {
            *count += 1;
        }
        format!("{name} {count}")
    }
}

fn tidy(text: &str) -> String {
    let text = without_controls(text);
    shortened(&text.split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_NAME)
}

pub fn quoted(text: &str) -> String {
    const LONGEST_QUOTE: usize = 30;
    format!("“{}”", shortened(&tidy(text), LONGEST_QUOTE))
}

/// The first few that differ, each in quotation marks.
pub fn some_quoted<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    let mut seen = BTreeSet::new();
    let quotes: Vec<_> = texts.filter(|text| seen.insert(*text)).map(quoted).collect();
    some_of(quotes.iter().map(String::as_str))
}

pub fn of_rows(shape: &Shape, findings: &mut Findings) -> Vec<String> {
    let given = |index: usize| shape.names.map_or("", |place| shape.items[index].row.cell(place));
    let wanted = |index: usize| match tidy(given(index)) {
        name if name.is_empty() => format!("Row {}", shape.items[index].row.number),
        name => name,
    };
    let wanted: Vec<_> = (0..shape.items.len()).map(wanted).collect();
    let mut register = Register::new(str::to_lowercase, wanted.iter());
    let names: Vec<_> = wanted.iter().map(|name| register.take(name)).collect();
    let is_new = |index: &usize| shape.names.is_some() && tidy(given(*index)) != names[*index];
    let mut new = (0..names.len()).filter(is_new).peekable();
    if let (Some(first), Some(place)) = (new.peek().copied(), shape.names) {
        let new = some_quoted(new.map(|index| &*names[index]));
        let text = format!("Rows whose names are missing or repeated are called {new}.");
        let place = Some(shape.position(first, place));
        findings.note(Finding { place, ..Finding::new(Topic::RowNames, text) });
    }
    names
}

pub fn of_name_column(shape: &Shape) -> String {
    let heading = shape.names.map(|place| tidy(shape.heading(place)));
    heading.filter(|heading| !heading.is_empty()).unwrap_or_else(|| "Name".into())
}

/// What each column but that of the names is called, by its place.
pub fn of_sheet_columns(shape: &Shape) -> BTreeMap<usize, String> {
    let places: Vec<_> = shape.places().filter(|place| Some(*place) != shape.names).collect();
    let has_dice = |place: &&usize| {
        let is_dice = |cell: &&str| matches!(Content::of(cell).figure(), Some(Figure::Dice(_)));
        shape.cells(**place).filter(is_dice).count() * 2 > shape.items.len()
    };
    let damage = shape.headings.is_none().then(|| places.iter().find(has_dice)).flatten();
    let wanted = |place: &usize| {
        let heading = tidy(shape.heading(*place));
        match heading.chars().find(|letter| letter.is_alphanumeric()) {
            _ if Some(*place) == shape.sections => "Section".into(),
            _ if Some(place) == damage => "Damage".into(),
            Some(letter) if letter.is_alphabetic() => heading,
            Some(_) => format!("Column {heading}"),
            None => format!("Column {}", letters(*place)),
        }
    };
    let wanted: Vec<_> = places.iter().map(wanted).collect();
    let mut register = Register::new(folded, wanted.iter());
    places.into_iter().zip(wanted.iter().map(|name| register.take(name))).collect()
}

/// The table's columns, each with its place in the sheet and the part of that which it holds.
pub fn of_columns(
    shape: &Shape,
    formats: &[(usize, Format)],
    findings: &mut Findings,
) -> Vec<(String, usize, Part)> {
    let wholes = of_sheet_columns(shape);
    let mut register = Register::new(folded, wholes.values());
    for name in wholes.values() {
        register.take(name);
    }
    let mut columns = Vec::new();
    for (place, format) in formats {
        let whole = &wholes[place];
        let is_range = format.ranges == Some(Reading::Both);
        for part in format.parts() {
            let suffix = match part {
                Part::Whole => None,
                Part::First => Some(if is_range { "min" } else { "first" }),
                Part::Second => Some(if is_range { "max" } else { "second" }),
                Part::Text => Some("text"),
            };
            let name = suffix.map(|suffix| register.take(&format!("{whole} {suffix}")));
            columns.push((name.unwrap_or_else(|| whole.clone()), *place, part));
        }
    }
    let is_new = |(place, name): &(&usize, &String)| {
        Some(**place) != shape.sections && tidy(shape.heading(**place)) != **name
    };
    let new = some_quoted(wholes.iter().filter(is_new).map(|(_, name)| name.as_str()));
    if !new.is_empty() {
        let text = format!(
            "Columns whose headings are missing, repeated or do not start with a letter are called {new}."
        );
        findings.note(Finding::new(Topic::ColumnNames, text));
    }
    columns
}
