//! Where a sheet has its headings, its names and its items.

use std::collections::BTreeSet;

use hitsplat_engine::present::words::counted;
use hitsplat_engine::problem::{Problem, Result};
use hitsplat_engine::values::folded;

use super::content::Content;
use super::findings::{Choice, Finding, Findings, Reading, Topic};
use super::names::{quoted, some_quoted};
use super::origin::Asides;
use super::{MAX_ROWS, too_many_rows};
use crate::{FOOTERS, OPENING_ROWS, Row, Sheet, letters};

/// Down the first column, these show that the items run across the sheet.
const STATS: [&str; 16] = [
    "hp",
    "health",
    "hitpoints",
    "damage",
    "dmg",
    "attack",
    "atk",
    "defence",
    "defense",
    "def",
    "armour",
    "armor",
    "speed",
    "range",
    "accuracy",
    "cost",
];
/// These head a column of names even if its cells are numbers.
const KEYS: [&str; 7] = ["", "id", "key", "no", "level", "lv", "tier"];
/// A longer run of empty rows is not kept whole.
const LONGEST_GAP: usize = 20;

pub struct Shape {
    pub delimiter: u8,
    pub is_turned: bool,
    pub headings: Option<Row>,
    /// The place of the rows' names.
    pub names: Option<usize>,
    /// The place of a column that is made of the section titles.
    pub sections: Option<usize>,
    pub items: Vec<Item>,
    pub above: Asides,
    pub below: Asides,
    width: usize,
}

pub struct Item {
    pub row: Row,
    pub above: Asides,
}

impl Shape {
    pub fn of(sheet: &Sheet, findings: &mut Findings) -> Result<Self> {
        if sheet.rows.len() > MAX_ROWS + OPENING_ROWS {
            return Err(too_many_rows());
        }
        let is_turned = is_turned(&sheet.rows, findings);
        let rows = if is_turned { turned(sheet) } else { sheet.rows.clone() };
        let headings = heading_row(&rows, findings);
        let mut shape = Self {
            delimiter: sheet.delimiter,
            is_turned,
            headings: headings.map(|index| rows[index].clone()),
            names: None,
            sections: None,
            items: Vec::new(),
            above: Vec::new(),
            below: Vec::new(),
            width: rows[headings.unwrap_or(0)..].iter().map(|it| it.cells.len()).max().unwrap_or(0),
        };
        shape.sort_rows(rows, headings, findings);
        match shape.items.len() {
            0 => return Err(Problem::new("There are no rows under the headings.")),
            count if count > MAX_ROWS => return Err(too_many_rows()),
            _ => shape.names = shape.name_column(findings),
        }
        Ok(shape)
    }

    pub fn heading(&self, place: usize) -> &str {
        self.headings.as_ref().map_or("", |row| row.cell(place))
    }

    /// The row and column of an item's cell in the sheet, from 1.
    pub fn position(&self, item: usize, place: usize) -> (usize, usize) {
        let row = self.items[item].row.number;
        if self.is_turned { (place + 1, row) } else { (row, place + 1) }
    }

    pub fn cells(&self, place: usize) -> impl Iterator<Item = &str> {
        self.items.iter().map(move |item| item.row.cell(place))
    }

    fn is_spacer(&self, place: usize) -> bool {
        self.heading(place).is_empty() && self.cells(place).all(str::is_empty)
    }

    pub fn spacers(&self) -> impl Iterator<Item = usize> {
        (0..self.width).filter(|place| self.is_spacer(*place))
    }

    /// The columns that have a heading or a cell.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        (0..self.width).filter(|place| !self.is_spacer(*place))
    }

    /// Tells the items from the rows that are only kept for the way back.
    fn sort_rows(&mut self, rows: Vec<Row>, headings: Option<usize>, findings: &mut Findings) {
        let body = &rows[headings.map_or(0, |index| index + 1)..];
        let units_row = headings.filter(|_| has_units_row(body, findings)).map(|index| index + 1);
        let body = &body[usize::from(units_row.is_some())..];
        let (sections, totals) = ask_about_rows(body, findings);
        let is_wide = is_wide(body);
        if sections == Reading::Column {
            self.sections = Some(self.width);
            self.width += 1;
        }
        let mut section = String::new();
        let mut asides = Asides::new();
        let mut last_number = 0;
        for (index, mut row) in rows.into_iter().enumerate() {
            let gap = row.number.saturating_sub(last_number + 1).min(LONGEST_GAP);
            asides.extend(vec![Vec::new(); gap]);
            last_number = row.number;
            if Some(index) == headings {
                self.above = std::mem::take(&mut asides);
            } else if headings.is_some_and(|headings| index < headings)
                || self.headings.as_ref().is_some_and(|headings| headings.cells == row.cells)
                || Some(index) == units_row
                || row.filled().all(|cell| Content::of(cell) == Content::Dash)
                || (totals == Reading::Skip && is_total(&row))
            {
                asides.push(row.cells);
            } else if sections != Reading::Rows && is_wide && is_section(&row) {
                section = row.filled().collect();
                asides.push(row.cells);
            } else {
                if let Some(place) = self.sections {
                    row.cells.resize(place, String::new());
                    row.cells.push(section.clone());
                }
                self.items.push(Item { row, above: std::mem::take(&mut asides) });
            }
        }
        self.below = asides;
    }

    fn name_column(&self, findings: &mut Findings) -> Option<usize> {
        let places: Vec<_> = self.places().filter(|place| Some(*place) != self.sections).collect();
        let count = self.items.len();
        let is_word = |cell: &&str| !cell.is_empty() && !Content::of(cell).is_value();
        let words = |place: usize| self.cells(place).filter(is_word);
        let has_names =
            |place: &usize| words(*place).collect::<BTreeSet<_>>().len() * 4 > count * 3;
        let is_headed = |place: &usize| {
            folded(self.heading(*place)).ends_with("name") && words(*place).count() * 2 > count
        };
        let first = places.first().copied();
        let is_key = |place: &usize| {
            KEYS.contains(&&*folded(self.heading(*place))) || words(*place).count() * 2 > count
        };
        let default = (places.iter().copied().find(is_headed))
            .or_else(|| places.iter().copied().take(3).find(has_names))
            .or_else(|| first.filter(is_key));

        let label = |place: usize| match self.heading(place) {
            "" => format!("Column {}", letters(place)),
            heading => format!("Column {}, {}", letters(place), quoted(heading)),
        };
        let candidates = places
            .iter()
            .copied()
            .filter(|it| Some(*it) == first || Some(*it) == default || has_names(it));
        let mut choices: Vec<_> = candidates
            .map(|place| (Some(place), Choice { id: letters(place), label: label(place) }))
            .collect();
        choices.push((None, Choice { id: "none".into(), label: "None: number the rows".into() }));
        let text = match default {
            Some(place) => format!("Column {} names the rows.", letters(place)),
            None => "No column seems to name the rows.".into(),
        };
        let finding = Finding { is_usual: default.is_some(), ..Finding::new(Topic::Names, text) };
        findings.choose(finding, default, choices)
    }
}

fn is_turned(rows: &[Row], findings: &mut Findings) -> bool {
    let is_stat = |cell: &&str| STATS.contains(&&*folded(cell));
    let down = rows.iter().map(|row| row.cell(0)).filter(is_stat).count();
    let opening = rows.iter().take(OPENING_ROWS);
    let across = opening.flat_map(|row| row.filled().skip(1)).filter(is_stat).count();
    let (default, text) = if down >= 2 && across == 0 {
        (Reading::Columns, "The headings run down the first column.")
    } else {
        (Reading::Rows, "The headings run across the sheet.")
    };
    let finding =
        Finding { is_usual: default == Reading::Rows, ..Finding::new(Topic::Items, text.into()) };
    let readings =
        [(Reading::Rows, "Each row is an item"), (Reading::Columns, "Each column is an item")];
    findings.ask(finding, default, &readings) == Reading::Columns
}

fn turned(sheet: &Sheet) -> Vec<Row> {
    let row = |place| Row {
        number: place + 1,
        cells: sheet.rows.iter().map(|row| row.cell(place).into()).collect(),
    };
    (0..sheet.width()).map(row).filter(|row| row.filled().next().is_some()).collect()
}

/// Headings are words, and fill nearly as many columns as any row. Titles above them fill fewer.
fn heading_row(rows: &[Row], findings: &mut Findings) -> Option<usize> {
    const OFFERED: usize = 5;
    let opening = &rows[..rows.len().min(OPENING_ROWS)];
    let filled = |index: &usize| opening[*index].filled().count();
    let values = |index: &usize| {
        let contents = opening[*index].filled().map(Content::of);
        contents.filter(|content| content.is_value() || *content == Content::Dash).count()
    };
    let widest = (0..opening.len()).map(|index| filled(&index)).max().unwrap_or_default();
    let first_wide = (0..opening.len()).find(|index| filled(index) * 3 > widest * 2).unwrap_or(0);
    let is_words = |index: &usize| filled(index) > 1 && values(index) == 0;
    // As in "Name, 1, 2, 3", or a chart whose corner is empty.
    let starts_as_headings = |index: &usize| {
        let corner = folded(opening[*index].cell(0));
        corner.ends_with("name")
            || corner == "level"
            || values(index) * 5 < filled(index).saturating_sub(1)
                && opening.get(index + 1).is_some_and(|_| values(&(index + 1)) > 2 * values(index))
    };
    let default = Some(first_wide)
        .filter(|index| is_words(index) || starts_as_headings(index))
        .or_else(|| (0..first_wide).rev().find(is_words))
        .filter(|index| index + 1 < rows.len() || values(index) == 0);

    let choice = |index: usize| {
        let row = &rows[index];
        let label = format!("Row {}: {}", row.number, some_quoted(row.filled()));
        (Some(index), Choice { id: row.number.to_string(), label })
    };
    let offered = (0..opening.len()).filter(|index| filled(index) > 1).take(OFFERED);
    let mut choices: Vec<_> =
        offered.chain(default).collect::<BTreeSet<_>>().into_iter().map(choice).collect();
    choices.push((None, Choice { id: "none".into(), label: "None: every row is an item".into() }));
    let text = match default {
        Some(0) => "The first row has the headings.".into(),
        Some(index) => {
            format!("The headings are under {}.", counted(index, "title row", "title rows"))
        }
        None => "There seem to be no headings: the first row has figures, as the others do.".into(),
    };
    let finding = Finding { is_usual: default == Some(0), ..Finding::new(Topic::Headings, text) };
    findings.choose(finding, default, choices)
}

/// What to do with section titles, and with totals.
fn ask_about_rows(body: &[Row], findings: &mut Findings) -> (Reading, Reading) {
    let skip = (Reading::Skip, "Not items: keep them only for the export");
    let keep = (Reading::Rows, "Items like the others");
    let mut ask = |topic, is_one: &dyn Fn(&Row) -> bool, what: &str, readings: &[_]| {
        let found: Vec<_> = body.iter().filter(|row| is_one(row)).collect();
        if found.is_empty() {
            return Reading::Rows;
        }
        let names = some_quoted(found.iter().flat_map(|row| row.filled().next()));
        let text = format!("{} {what}: {names}.", counted(found.len(), "row has", "rows have"));
        findings.ask(Finding::new(topic, text), Reading::Skip, readings)
    };
    let is_wide = is_wide(body);
    let readings = [skip, (Reading::Column, "Section titles: make a column of them"), keep];
    let sections =
        ask(Topic::Sections, &|row| is_wide && is_section(row), "one cell only", &readings);
    (sections, ask(Topic::Totals, &is_total, "what looks like totals", &[skip, keep]))
}

/// Right under the headings, a row with no name and no figure, above one that has both.
fn has_units_row(body: &[Row], findings: &mut Findings) -> bool {
    let [first, second, ..] = body else { return false };
    let has_figure = |row: &Row| row.filled().any(|cell| Content::of(cell).figure().is_some());
    let start = second.cells.iter().position(|cell| !cell.is_empty()).unwrap_or_default();
    if !first.cell(start).is_empty() || has_figure(first) || !has_figure(second) {
        return false;
    }
    let text =
        format!("The row under the headings has {}, and no name.", some_quoted(first.filled()));
    let readings = [
        (Reading::Skip, "Units: keep them only for the export"),
        (Reading::Rows, "An item like the others"),
    ];
    findings.ask(Finding::new(Topic::UnitsRow, text), Reading::Skip, &readings) == Reading::Skip
}

/// In a narrow table, a row with one cell is an item that lacks a value.
fn is_wide(body: &[Row]) -> bool {
    body.iter().any(|row| row.filled().count() > 2)
}

fn is_section(row: &Row) -> bool {
    let mut filled = row.filled();
    filled.next().is_some_and(|cell| !Content::of(cell).is_value()) && filled.next().is_none()
}

fn is_total(row: &Row) -> bool {
    !is_section(row) && row.filled().next().is_some_and(|cell| FOOTERS.contains(&&*folded(cell)))
}
