//! Which table a sheet is, and what each of its columns holds.

use hitsplat_engine::game::{Game, Games};
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::{Scenario, names};
use hitsplat_engine::values::{Item, Notation, Rows, Table, is_number};

use super::bases::Bases;
use super::headings::{Role, Vocabulary};
use super::names::Names;
use super::{OPENING_ROWS, Row, Sheet, cells, letters};

#[derive(Clone, PartialEq)]
pub struct Mapping {
    pub table: Table,
    /// By column. One without a role is left out.
    pub roles: Vec<Option<Role>>,
    /// The item that the user chose for their own to copy, where a row does not say.
    pub base: Option<String>,
    /// What the user says of the decimal mark. Without it, the sheet must show it where it matters.
    pub notation: Option<Notation>,
    pub(super) suggested_base: Option<String>,
    /// Which of the sheet's rows has the headings, if any does.
    pub(super) header: Option<usize>,
    /// The columns of which the user has said what they hold, or that they are to be left out.
    pub(super) assigned: BTreeSet<usize>,
}

/// A column as it is shown to somebody who must say what it holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub letter: String,
    pub heading: String,
    /// Its first few values.
    pub examples: Vec<String>,
}

/// How well a sheet suits a table. Each counts for more than all below it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// There are names and values, and the table has one of the rows or can take new ones.
    is_possible: bool,
    /// A point for each known column, and a few for other signs. So a new gun called "Laser"
    /// does not make a sheet of guns into one of families.
    points: usize,
    known_columns: usize,
    /// Whether a row, or the base, is one of the table's items.
    has_known_item: bool,
}

impl Mapping {
    pub(super) fn column(&self, role: &Role) -> Option<usize> {
        self.roles.iter().position(|other| other.as_ref() == Some(role))
    }

    pub(super) fn has_key(&self) -> bool {
        self.column(&Role::Id).or(self.column(&Role::Name)).is_some()
    }

    pub(super) fn is_free(&self, role: &Role) -> bool {
        !self.roles.iter().flatten().any(|taken| taken.overlaps(role))
    }

    pub(super) fn text<'r>(&self, row: &'r Row, role: &Role) -> &'r str {
        self.column(role).map_or("", |column| row.cell(column))
    }

    /// Whether the user has said anything of the columns.
    pub fn is_corrected(&self) -> bool {
        !self.assigned.is_empty()
    }

    /// Gives a base to the new rows that have no other. The caller must show it to the user.
    pub fn with_suggestion(self, base: Option<Item>) -> Self {
        Self { suggested_base: base.map(|item| item.id), ..self }
    }

    /// Gives a column a role, taking that from any other column.
    pub fn assign(&mut self, column: usize, role: Option<Role>) {
        for other in &mut self.roles {
            other.take_if(|other| role.as_ref().is_some_and(|role| role.overlaps(other)));
        }
        self.roles[column] = role;
        self.assigned.insert(column);
    }
}

impl Sheet {
    /// The game whose items the sheet lists, or which has the base, if any game does.
    pub fn game(&self, games: Games, base: Option<&str>) -> Option<&'static Game> {
        let fits = games.iter().map(|game| (self.best_fit(&Scenario::blank(game), base).0, *game));
        let (fit, game) = fits.rev().max_by_key(|(fit, _)| *fit)?;
        fit.has_known_item.then_some(game)
    }

    /// The likeliest of the game's tables, with the columns that can be told by their headings.
    pub fn guess(&self, scenario: &Scenario) -> Mapping {
        self.guess_with_base(scenario, None)
    }

    /// A base also shows which table is meant.
    pub fn guess_with_base(&self, scenario: &Scenario, base: Option<&str>) -> Mapping {
        Mapping { base: base.map(String::from), ..self.best_fit(scenario, base).1 }
    }

    pub fn mapping(&self, scenario: &Scenario, table: &Table) -> Mapping {
        self.fit(scenario, table, None).1
    }

    pub fn columns(&self, mapping: &Mapping) -> Vec<Column> {
        let column = |column| Column {
            letter: letters(column),
            heading: self.heading(mapping, column),
            examples: self.values(mapping, column).take(3).map(names::cleaned).collect(),
        };
        (0..mapping.roles.len()).map(column).collect()
    }

    pub(super) fn heading(&self, mapping: &Mapping, column: usize) -> String {
        names::cleaned(mapping.header.map_or("", |header| self.rows[header].cell(column)))
    }

    /// As in `B “Speed”`.
    pub(super) fn column_name(&self, mapping: &Mapping, column: usize) -> String {
        match self.heading(mapping, column).as_str() {
            "" => letters(column),
            heading => format!("{} “{heading}”", letters(column)),
        }
    }

    pub(super) fn body(&self, mapping: &Mapping) -> &[Row] {
        &self.rows[mapping.header.map_or(0, |header| header + 1)..]
    }

    /// A column's cells, but for the empty ones.
    pub(super) fn values<'a>(
        &'a self,
        mapping: &Mapping,
        column: usize,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        self.body(mapping).iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn best_fit(&self, scenario: &Scenario, base: Option<&str>) -> (Fit, Mapping) {
        let fits = scenario.catalogue.item_tables().map(|table| self.fit(scenario, table, base));
        let best = fits.reduce(|best, next| if next.0 > best.0 { next } else { best });
        best.expect("every game has a catalogue")
    }

    fn fit(&self, scenario: &Scenario, table: &Table, base: Option<&str>) -> (Fit, Mapping) {
        let vocabulary = Vocabulary::of(table);
        let names = Names::of(scenario, table);
        let mut mapping = Mapping {
            table: table.clone(),
            roles: vec![None; self.width()],
            base: None,
            suggested_base: None,
            notation: None,
            header: self.header(&vocabulary, &names),
            assigned: BTreeSet::new(),
        };
        let bases = Bases::of(scenario, table);
        let is_named = self.read_headings(&mut mapping, &vocabulary, &bases);
        if !mapping.has_key() {
            let is_key = |column: &usize| {
                mapping.roles[*column].is_none() && self.is_text(&mapping, *column)
            };
            if let Some(column) = (0..mapping.roles.len()).find(is_key) {
                mapping.roles[column] = Some(Role::Id);
            }
        }
        (self.rate(&mapping, &names, &bases, base, is_named), mapping)
    }

    fn rate(
        &self,
        mapping: &Mapping,
        names: &Names,
        bases: &Bases,
        base: Option<&str>,
        is_named: bool,
    ) -> Fit {
        let body = self.body(mapping);
        let is_known = |row: &&Row| {
            [Role::Id, Role::Name].iter().any(|key| names.knows(mapping.text(row, key)))
        };
        let known_rows = body.iter().filter(is_known).count();
        let is_filled = |column: &usize| self.values(mapping, *column).next().is_some();
        let known_columns = (0..mapping.roles.len())
            .filter(|column| mapping.roles[*column].is_some())
            .filter(is_filled)
            .count();
        let has_the_base = base.is_some_and(|base| names.knows(base));
        let has_known_kinds = Role::of_kind(&mapping.table).is_some_and(|kind| {
            let column = mapping.column(&kind).filter(is_filled);
            column.is_some_and(|column| self.suits(mapping, column, &kind, bases))
        });
        let signs = [
            (known_rows > 0, 1),
            (2 * known_rows > body.len(), 1),
            (has_the_base, 2),
            (is_named, 2),
            (has_known_kinds, 4),
        ];
        let signs: usize =
            signs.iter().filter(|(is_there, _)| *is_there).map(|(_, points)| points).sum();
        let has_values = mapping.roles.iter().flatten().any(|role| role.holds_values());
        Fit {
            is_possible: mapping.has_key()
                && has_values
                && (known_rows > 0 || mapping.table.rows == Rows::Items),
            points: known_columns + signs,
            known_columns,
            has_known_item: known_rows > 0 || has_the_base,
        }
    }

    /// Our own headings come first, and then what people write, where the cells bear it out.
    /// Says whether a heading names the table.
    fn read_headings(&self, mapping: &mut Mapping, vocabulary: &Vocabulary, bases: &Bases) -> bool {
        let Some(header) = mapping.header else {
            // Whole rows, copied from an export without its headings. The kind may be missing.
            let roles = Role::exported(&mapping.table);
            let rest = roles.get(mapping.roles.len()..);
            if matches!(rest, Some([] | [Role::Kind])) {
                mapping.roles = roles.into_iter().map(Some).take(self.width()).collect();
            }
            return false;
        };
        let headings = &self.rows[header].cells;
        for (column, heading) in headings.iter().enumerate() {
            mapping.roles[column] = vocabulary.exact(heading);
        }
        let mut is_named = false;
        for (column, heading) in headings.iter().enumerate() {
            if mapping.roles[column].is_some() {
                continue;
            }
            let mut roles = vocabulary.loose(heading);
            if self.values(mapping, column).take(OPENING_ROWS).any(cells::is_span) {
                roles.sort_by_key(|role| !matches!(role, Role::Span(..)));
            }
            let is_noun = vocabulary.is_noun(heading) && self.is_text(mapping, column);
            if is_noun && !mapping.has_key() {
                roles = vec![Role::Id];
                is_named = true;
            } else if is_noun {
                roles.extend([Role::Id, Role::Name]);
            }
            let suits =
                |role: &Role| mapping.is_free(role) && self.suits(mapping, column, role, bases);
            mapping.roles[column] = roles.into_iter().find(suits);
        }
        is_named
    }

    /// Whether at least half of a column's first cells look like what the role wants.
    fn suits(&self, mapping: &Mapping, column: usize, role: &Role, bases: &Bases) -> bool {
        let suits = |text: &&str| match role {
            _ if Some(role) == Role::of_kind(&mapping.table).as_ref() => bases.kind(text).is_ok(),
            Role::Field(field) if field.limits().is_none() => field.parse(text).is_ok(),
            Role::Field(_) | Role::Span(..) => {
                text.contains(|letter: char| letter.is_ascii_digit())
            }
            _ => true,
        };
        let given = self.values(mapping, column).filter(|text| !cells::is_dash(text));
        let (suited, others): (Vec<_>, Vec<_>) = given.take(OPENING_ROWS).partition(suits);
        suited.len() >= others.len()
    }

    fn is_text(&self, mapping: &Mapping, column: usize) -> bool {
        let first = self.body(mapping).iter().find(|row| row.filled().count() > 1);
        first.map(|row| row.cell(column)).is_some_and(|text| !text.is_empty() && !is_number(text))
    }

    /// The row with the most known headings, or else the fullest row of words above the data.
    fn header(&self, vocabulary: &Vocabulary, names: &Names) -> Option<usize> {
        let is_data = |row: &Row| {
            let names_item = row.filled().next().is_some_and(|first| names.knows(first));
            row.filled().count() > 1 && (names_item || row.filled().any(is_number))
        };
        let recognised = |row: &Row| {
            let is_loose =
                |text: &str| vocabulary.is_noun(text) || !vocabulary.loose(text).is_empty();
            // Data has words such as "High" and "Gun" too.
            let may_be_loose = !row.filled().any(is_number);
            let is_known =
                |text: &&str| vocabulary.exact(text).is_some() || (may_be_loose && is_loose(text));
            row.filled().filter(is_known).count()
        };
        let first_data = self.rows.iter().position(is_data).unwrap_or(usize::MAX);
        let opening = self.rows.iter().take(OPENING_ROWS).enumerate();
        opening
            .map(|(index, row)| (index, recognised(row), row.filled().count()))
            .filter(|&(index, recognised, filled)| {
                filled > 1 && (recognised > 1 || index < first_data)
            })
            .rev()
            .max_by_key(|&(_, recognised, filled)| (recognised, filled))
            .map(|(index, ..)| index)
    }
}
