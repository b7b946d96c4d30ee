//! Looks at each column as a whole, and asks how its cells are to be read.

use hitsplat_engine::values::{Notation, folded, without_percent};

use super::content::{Content, Figure};
use super::findings::{Finding, Findings, Reading, Topic};
use super::format::Format;
use super::measures;
use super::names::{self, quoted, some_quoted};
use super::shape::Shape;

const WORDS: (Reading, &str) = (Reading::Words, "Words, as they are");
const SEPARATE: (Reading, &str) = (Reading::Separate, "Figures, and a column of text");
const FIGURES_ALONE: &str = "The figures alone";
/// Under a heading with one of these in it, `5-33` is rolled.
const ROLLED: [&str; 3] = ["damage", "dmg", "heal"];

struct Column<'a> {
    shape: &'a Shape,
    row_names: &'a [String],
    place: usize,
    name: String,
    contents: Vec<Content<'a>>,
}

/// The format of each column but that of the names, with its place.
pub fn formats(
    shape: &Shape,
    row_names: &[String],
    findings: &mut Findings,
) -> Vec<(usize, Format)> {
    let column = |(place, name)| {
        let mut contents: Vec<_> = shape.cells(place).map(Content::of).collect();
        // Among other words, "No" and "X" are words too.
        if contents.contains(&Content::Word) {
            let flags =
                contents.iter_mut().filter(|it| matches!(it.figure(), Some(Figure::Flag(_))));
            flags.for_each(|flag| *flag = Content::Word);
        }
        Column { shape, row_names, place, name, contents }
    };
    let columns: Vec<_> = names::of_sheet_columns(shape).into_iter().map(column).collect();
    let has_decimal_comma = has_decimal_comma(shape, &columns, findings);
    let words = Format { is_words: true, ..Format::default() };
    let format = |column: &Column| {
        let format = Format { has_decimal_comma, ..Format::default() };
        (column.place, column.format(format, findings).unwrap_or_else(|| words.clone()))
    };
    let formats: Vec<_> = columns.iter().map(format).collect();
    let of_figures = columns.iter().zip(&formats).filter(|(_, (_, format))| !format.is_words);
    note_dashes(of_figures.map(|(column, _)| column).collect(), findings);
    formats
}

fn note_dashes(mut columns: Vec<&Column>, findings: &mut Findings) {
    let first_dash = |column: &Column| column.items(|it| *it == Content::Dash).next();
    columns.retain(|column| first_dash(column).is_some());
    let Some((column, item)) = columns.first().and_then(|it| Some((it, first_dash(it)?))) else {
        return;
    };
    let (dash, row) = (quoted(column.text(item)), quoted(&column.row_names[item]));
    let names = some_quoted(columns.iter().map(|column| column.name.as_str()));
    let text = format!("{dash} counts as 0 in {names}, first for {row}.");
    let place = Some(column.shape.position(item, column.place));
    findings.note(Finding { place, ..Finding::new(Topic::Dashes, text) });
}

fn has_decimal_comma(shape: &Shape, columns: &[Column], findings: &mut Findings) -> bool {
    let numbers = || {
        let of_figures = columns.iter().filter(|column| column.is_mostly_figures());
        of_figures.flat_map(|column| column.numbers().map(move |(item, text)| (column, item, text)))
    };
    let shown = Notation::shown_by(numbers().map(|(.., text)| text));
    let is_open = |text| {
        let read = |notation: Notation| notation.number(without_percent(text).0, false).ok();
        read(Notation::DecimalPoint) != read(Notation::DecimalComma)
    };
    let open = numbers().find(|(.., text)| is_open(*text));
    let (Some((column, item, text)), None | Some(Notation::Unknown)) = (open, shown) else {
        return shown == Some(Notation::DecimalComma);
    };
    let label = |has_decimal_comma| {
        let format = Format { has_decimal_comma, has_points: true, ..Format::default() };
        format!("{text} is {}", format.number(text, false))
    };
    let text = format!("{} in {} can be read in two ways.", quoted(text), quoted(&column.name));
    let finding = Finding {
        place: Some(shape.position(item, column.place)),
        // Where the decimal mark is a comma, a spreadsheet parts its cells with something else.
        is_guess: shape.delimiter != b',',
        ..Finding::new(Topic::DecimalMark, text)
    };
    let default = if shape.delimiter == b';' { Reading::Comma } else { Reading::Point };
    let readings = [(Reading::Point, &*label(false)), (Reading::Comma, &*label(true))];
    findings.ask(finding, default, &readings) == Reading::Comma
}

impl<'a> Column<'a> {
    /// None if it holds words.
    fn format(&self, mut format: Format, findings: &mut Findings) -> Option<Format> {
        let has_stray_words = self.ask_about_words(findings)?;
        self.ask_about_formulas(findings)?;
        let has_dates = self.ask_about_dates(findings)?;
        format.ranges = self.ask_about_ranges(&format, has_dates, findings)?;
        format.slashes = self.ask_about_slashes(&format, findings)?;
        let reading = has_stray_words.or_else(|| self.ask_about_units(findings))?;
        format.keeps_text = reading == Reading::Separate;
        if reading == Reading::Convert {
            format.unit = self.common_unit()?.into();
        }
        let percent = self.ask_about_percent(&format, findings);
        format.has_points = percent == Reading::Points;
        format.implies_percent = percent == Reading::Percentages;
        let is_typical = |figure: &Figure| !format.implies_percent || is_percent(figure);
        let figures = self.items(|content| content.figure().is_some_and(is_typical));
        // People leave the sign or the unit off a zero.
        let example = figures.map(|item| self.text(item)).find(|it| *it != "0");
        let example = example.filter(|it| it.parse::<u64>().is_err());
        format.example = example.unwrap_or_default().into();
        Some(format)
    }

    fn text(&self, item: usize) -> &'a str {
        self.shape.items[item].row.cell(self.place)
    }

    fn items(&self, test: impl Fn(&Content) -> bool) -> impl Iterator<Item = usize> {
        (0..self.contents.len()).filter(move |item| test(&self.contents[*item]))
    }

    fn figures(&self) -> impl Iterator<Item = &Figure<'a>> {
        self.contents.iter().filter_map(Content::figure)
    }

    fn numbers(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let figures =
            self.contents.iter().enumerate().flat_map(|(item, it)| Some((item, it.figure()?)));
        figures.flat_map(|(item, figure)| figure.numbers().into_iter().map(move |it| (item, it)))
    }

    fn is_mostly_figures(&self) -> bool {
        self.figures().count() >= self.items(|content| *content == Content::Word).count()
    }

    /// A finding that quotes the cells which pass a test, if any does.
    fn found(&self, topic: Topic, test: impl Fn(&Content) -> bool, what: &str) -> Option<Finding> {
        let first = self.items(&test).next()?;
        let examples = some_quoted(self.items(&test).map(|item| self.text(item)));
        let (column, row) = (quoted(&self.name), quoted(&self.row_names[first]));
        let text = format!("{column} has {examples} {what}, first for {row}.").replace(" ,", ",");
        Some(Finding::new(topic, text).about(&self.name, self.shape.position(first, self.place)))
    }

    fn found_figures(&self, topic: Topic, test: fn(&Figure) -> bool) -> Option<Finding> {
        self.found(topic, |content| content.figure().is_some_and(test), "")
    }

    fn ask_about_words(&self, findings: &mut Findings) -> Option<Option<Reading>> {
        let is_word = |content: &Content| *content == Content::Word;
        let has_dashes_only = self.figures().next().is_none();
        if self.items(is_word).next().is_none() {
            return (!has_dashes_only || !self.contents.contains(&Content::Dash)).then_some(None);
        }
        let (finding, default) = if self.is_mostly_figures() {
            let is_guess = self.items(is_word).any(|item| is_failed_formula(self.text(item)));
            let finding = self.found(Topic::Mixed, is_word, "among figures")?;
            (Finding { is_guess, ..finding }, Reading::Separate)
        } else {
            (self.found(Topic::Mixed, |it| it.is_value(), "among words")?, Reading::Words)
        };
        let readings = [SEPARATE, (Reading::Figures, "Figures, and a word counts as 0"), WORDS];
        unless_words(findings.ask(finding, default, &readings)).map(Some)
    }

    fn ask_about_formulas(&self, findings: &mut Findings) -> Option<()> {
        let is_formula = |figure: &Figure| matches!(figure, Figure::Formula(_));
        if let Some(finding) = self.found_figures(Topic::Formulas, is_formula) {
            let readings = [(Reading::Formulas, "Formulas, worked out in the fight"), WORDS];
            unless_words(findings.ask(finding, Reading::Formulas, &readings))?;
        }
        Some(())
    }

    fn ask_about_dates(&self, findings: &mut Findings) -> Option<bool> {
        let is_date = |figure: &Figure| matches!(figure, Figure::Date(_));
        let Some(finding) = self.found_figures(Topic::Dates, is_date) else { return Some(false) };
        let heading = folded(&self.name);
        let is_mangled = !self.figures().all(is_date)
            || ROLLED.iter().chain(&["range", "reach"]).any(|word| heading.contains(word));
        let text = format!("{} A spreadsheet makes such a date of 1-2.", finding.text);
        let finding = Finding { text, is_guess: is_mangled, ..finding };
        let readings = [(Reading::Ranges, "Ranges, from the day and the month"), WORDS];
        let default = if is_mangled { Reading::Ranges } else { Reading::Words };
        unless_words(findings.ask(finding, default, &readings)).map(|_| true)
    }

    fn ask_about_ranges(
        &self,
        format: &Format,
        has_dates: bool,
        findings: &mut Findings,
    ) -> Option<Option<Reading>> {
        let is_range = |figure: &Figure| matches!(figure, Figure::Range(_));
        let finding = self.found_figures(Topic::Ranges, is_range).or_else(|| {
            let is_date = |figure: &Figure| matches!(figure, Figure::Date(_));
            self.found_figures(Topic::Ranges, is_date).filter(|_| has_dates)
        });
        let Some(finding) = finding else { return Some(None) };
        let mut ends = self.figures().filter(|it| is_range(it)).flat_map(Figure::numbers);
        let can_roll = ends.all(|end| format.number(end, false).fract() == 0.0);
        let is_rolled = ROLLED.iter().any(|word| folded(&self.name).contains(word))
            || self.figures().any(|figure| matches!(figure, Figure::Dice(_)));
        let mut readings = vec![
            (Reading::Both, "Two columns, min and max"),
            (Reading::Roll, "Dice that roll evenly from one to the other"),
            (Reading::Second, "The second number"),
            (Reading::First, "The first number"),
            WORDS,
        ];
        readings.retain(|(reading, _)| can_roll || *reading != Reading::Roll);
        let default = if can_roll && is_rolled { Reading::Roll } else { Reading::Both };
        unless_words(findings.ask(finding, default, &readings)).map(Some)
    }

    fn ask_about_slashes(
        &self,
        format: &Format,
        findings: &mut Findings,
    ) -> Option<Option<Reading>> {
        let is_slash = |figure: &Figure| matches!(figure, Figure::Slash(_));
        let Some(finding) = self.found_figures(Topic::Slashes, is_slash) else { return Some(None) };
        let pairs = || {
            let pairs = self.figures().filter(|it| is_slash(it)).map(Figure::numbers);
            pairs.map(|pair| [0, 1].map(|index| format.number(pair[index], false)))
        };
        let is_fraction = |[top, bottom]: [f64; 2]| {
            top < bottom && top <= 3.0 && [2.0, 3.0, 4.0, 8.0, 10.0, 16.0].contains(&bottom)
        };
        let mut readings = vec![
            (Reading::Both, "Two columns, first and second"),
            (Reading::Fraction, "Fractions"),
            (Reading::First, "The first number"),
            (Reading::Second, "The second number"),
            WORDS,
        ];
        let can_divide = pairs().all(|[_, bottom]| bottom != 0.0);
        readings.retain(|(reading, _)| can_divide || *reading != Reading::Fraction);
        let are_fractions = pairs().all(is_fraction) && !self.figures().all(is_slash);
        let default = if are_fractions { Reading::Fraction } else { Reading::Both };
        unless_words(findings.ask(finding, default, &readings)).map(Some)
    }

    /// The unit that most figures have, if each has one that can be turned into it.
    fn common_unit(&self) -> Option<&'a str> {
        let figures = self.contents.iter().filter(|it| it.figure().is_some());
        let units = figures.map(|it| it.unit().filter(|[before, _]| before.is_empty()));
        let units: Vec<_> = units.map(|unit| Some(unit?[1])).collect::<Option<_>>()?;
        measures::common(&units).filter(|_| self.figures().all(|it| !it.numbers().is_empty()))
    }

    /// One unit for all says nothing of any row, and so needs no column of its own.
    fn ask_about_units(&self, findings: &mut Findings) -> Option<Reading> {
        let Some(finding) = self.found(Topic::Units, |it| it.unit().is_some(), "") else {
            return Some(Reading::Figures);
        };
        let mut units = self.contents.iter().filter(|it| it.figure().is_some()).map(Content::unit);
        let first = units.next()?;
        let has_dice = self.figures().any(|figure| matches!(figure, Figure::Dice(_)));
        let is_one_unit = !has_dice && units.all(|unit| unit == first);
        let common = self.common_unit().map(|unit| format!("Figures, all in {unit}"));
        // A sheet that comes again may have a second unit, which must not be read as the first.
        let figures = match &common {
            Some(label) if is_one_unit => vec![(Reading::Convert, &**label)],
            Some(label) => vec![(Reading::Convert, &**label), (Reading::Figures, FIGURES_ALONE)],
            None => vec![(Reading::Figures, FIGURES_ALONE)],
        };
        let default =
            if is_one_unit || common.is_some() { figures[0].0 } else { Reading::Separate };
        let readings = [figures, vec![SEPARATE, WORDS]].concat();
        unless_words(findings.ask(finding, default, &readings))
    }

    /// What `95%` and `90` are. That is asked only where both sorts occur, other than 0.
    fn ask_about_percent(&self, format: &Format, findings: &mut Findings) -> Reading {
        let size = |figure: &Figure| {
            let numbers = figure.numbers().into_iter();
            numbers.map(|text| format.number(text, false).abs()).fold(0.0, f64::max)
        };
        let is_plain = |figure: &Figure| !is_percent(figure) && size(figure) > 0.0;
        let plain: Vec<_> = self.figures().filter(|it| is_plain(it)).map(size).collect();
        let is_mostly_signed = self.figures().filter(|it| is_percent(it)).count() > plain.len();
        // The rarer sort is the likelier slip, and so the one to point at.
        let finding = if is_mostly_signed {
            let test = |content: &Content| content.figure().is_some_and(is_plain);
            self.found(Topic::Percent, test, "among percentages")
        } else {
            let test = |content: &Content| content.figure().is_some_and(is_percent);
            self.found(Topic::Percent, test, "beside numbers without the sign")
        };
        let Some(finding) = finding.filter(|_| !plain.is_empty()) else { return Reading::Shares };
        let readings = [
            (Reading::Percentages, "All are percentages: 50 is 50%"),
            (Reading::Points, "All are plain numbers: 50% is 50"),
            (Reading::Shares, "Each as it is written: 0.5 is 50%"),
        ];
        let default = match plain.iter().any(|size| *size > 1.0) {
            false => Reading::Shares,
            true if is_mostly_signed => Reading::Percentages,
            true => Reading::Points,
        };
        findings.ask(Finding { is_guess: true, ..finding }, default, &readings)
    }
}

fn is_percent(figure: &Figure) -> bool {
    figure.numbers().iter().any(|number| without_percent(number).1)
}

/// What a spreadsheet or a program leaves in place of a figure that it could not work out.
fn is_failed_formula(text: &str) -> bool {
    text.starts_with('#')
        || text.starts_with("Err:")
        || text.parse().is_ok_and(|it: f64| !it.is_finite())
}

fn unless_words(reading: Reading) -> Option<Reading> {
    (reading != Reading::Words).then_some(reading)
}
