//! Which table a sheet is, and what each of its columns holds.

use super::{OPENING_ROWS, Row, Sheet, folded, letters};
use crate::game::Game;
use crate::prelude::*;
use crate::present::words::capitalised;
use crate::rules::GAMES;
use crate::scenario::Scenario;
use crate::values::{Field, Rows, Table, parse_number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Which item a row is about, or in a table of settings which setting.
    Id,
    Name,
    BasedOn,
    Field(&'static Field),
    /// Of a setting.
    Value,
    Unit,
}

impl Role {
    /// The columns of a table, as they are exported.
    pub fn all(table: &'static Table) -> Vec<Role> {
        let fields = table.fields.iter().map(Role::Field);
        match table.rows {
            Rows::Settings => vec![Role::Id, Role::Name, Role::Value, Role::Unit],
            Rows::Items => {
                [Role::Id, Role::Name, Role::BasedOn].into_iter().chain(fields).collect()
            }
            _ => [Role::Id, Role::Name].into_iter().chain(fields).collect(),
        }
    }

    pub fn heading(self, table: &Table) -> String {
        let field = match self {
            Role::Id => return "Id".into(),
            Role::Name => return "Name".into(),
            Role::BasedOn => return "Based on".into(),
            Role::Value => return "Value".into(),
            Role::Unit => return "Unit".into(),
            Role::Field(field) => field,
        };
        let label = folded(field.label);
        let namesakes = table.fields.iter().filter(|other| folded(other.label) == label);
        match field.unit {
            _ if namesakes.count() > 1 => field.key.into(),
            "" => capitalised(field.label),
            unit => format!("{} ({unit})", capitalised(field.label)),
        }
    }

    /// By its heading, its label or its key.
    pub fn named(table: &'static Table, name: &str) -> Result<Role> {
        Vocabulary::of(table).role(name).ok_or_else(|| {
            let headings = Role::all(table).into_iter().map(|role| role.heading(table));
            Problem::unknown(&format!("{} column", table.noun), name, headings)
        })
    }
}

/// The headings that a table's columns go by, folded.
struct Vocabulary(BTreeMap<String, Role>);

impl Vocabulary {
    fn of(table: &'static Table) -> Self {
        let ids = ["code", "key", "item", table.noun, table.title];
        let mut words: BTreeMap<_, _> = ids.map(|word| (folded(word), Role::Id)).into();
        let roles = Role::all(table);
        for &role in &roles {
            if let Role::Field(field) = role {
                words.insert(folded(field.key), role);
            }
        }
        for role in roles {
            let heading = role.heading(table);
            words
                .extend([heading.as_str(), unbracketed(&heading)].map(|word| (folded(word), role)));
        }
        Self(words)
    }

    fn role(&self, heading: &str) -> Option<Role> {
        [heading, unbracketed(heading)].iter().find_map(|word| self.0.get(&folded(word))).copied()
    }

    fn roles(&self, row: &Row) -> Vec<Option<Role>> {
        row.cells.iter().map(|cell| self.role(cell)).collect()
    }
}

fn unbracketed(heading: &str) -> &str {
    heading.rsplit_once(['(', '[']).map_or(heading, |(before, _)| before)
}

#[derive(Clone, PartialEq)]
pub struct Mapping {
    pub table: &'static Table,
    /// By column. One without a role is left out.
    pub roles: Vec<Option<Role>>,
    /// What new items are made from where their row does not say. Without it, the most alike.
    pub base: Option<String>,
    /// Which of the sheet's rows has the headings, if any does.
    pub(super) header: Option<usize>,
}

/// A column as it is shown to somebody who must say what it holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub letter: String,
    pub heading: String,
    /// Its first few values.
    pub examples: Vec<String>,
}

impl Mapping {
    pub(super) fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|other| *other == Some(role))
    }

    /// Gives a column a role, taking that from any other column.
    pub fn assign(&mut self, column: usize, role: Option<Role>) {
        for (index, other) in self.roles.iter_mut().enumerate() {
            if index == column {
                *other = role;
            } else if *other == role {
                *other = None;
            }
        }
    }
}

impl Sheet {
    /// The game whose items the sheet lists, if it is any game's.
    pub fn game(&self) -> Option<&'static Game> {
        let fits = GAMES.iter().map(|game| (self.best_fit(&Scenario::blank(game)).0, *game));
        fits.rev().max_by_key(|(fit, _)| *fit).filter(|((items, _), _)| *items > 0).map(|fit| fit.1)
    }

    /// The likeliest of the game's tables, with the columns that can be told by their headings.
    pub fn guess(&self, scenario: &Scenario) -> Mapping {
        self.best_fit(scenario).1
    }

    pub fn mapping(&self, scenario: &Scenario, table: &'static Table) -> Mapping {
        let vocabulary = Vocabulary::of(table);
        let known = known_ids(scenario, table);
        let header = self.header(&vocabulary, &known);
        let mut roles = match header {
            Some(header) => vocabulary.roles(&self.rows[header]),
            // Whole rows, copied from an export without its headings.
            None if self.width() == Role::all(table).len() => {
                Role::all(table).into_iter().map(Some).collect()
            }
            None => Vec::new(),
        };
        roles.resize(self.width(), None);
        let mut mapping = Mapping { table, roles, base: None, header };
        if mapping.column(Role::Id).or(mapping.column(Role::Name)).is_none() {
            let is_text = |column: &usize| {
                let first = self.body(&mapping).first().map_or("", |row| row.cell(*column));
                mapping.roles[*column].is_none() && !first.is_empty() && !is_number(first)
            };
            if let Some(column) = (0..mapping.roles.len()).find(is_text) {
                mapping.assign(column, Some(Role::Id));
            }
        }
        mapping
    }

    pub fn columns(&self, mapping: &Mapping) -> Vec<Column> {
        let column = |column| {
            let values = self.body(mapping).iter().map(|row| row.cell(column));
            Column {
                letter: letters(column),
                heading: self.heading(mapping, column).into(),
                examples: values.filter(|cell| !cell.is_empty()).take(3).map(Into::into).collect(),
            }
        };
        (0..mapping.roles.len()).map(column).collect()
    }

    pub(super) fn heading(&self, mapping: &Mapping, column: usize) -> &str {
        mapping.header.map_or("", |header| self.rows[header].cell(column))
    }

    pub(super) fn body(&self, mapping: &Mapping) -> &[Row] {
        &self.rows[mapping.header.map_or(0, |header| header + 1)..]
    }

    /// The fit is how many rows name an item of the table, and then how many columns it knows.
    fn best_fit(&self, scenario: &Scenario) -> ((usize, usize), Mapping) {
        let fits = scenario.game.catalogue_tables().map(|table| {
            let (mapping, known) = (self.mapping(scenario, table), known_ids(scenario, table));
            let key = mapping.column(Role::Id).or(mapping.column(Role::Name));
            let names_item =
                |row: &&Row| key.is_some_and(|key| known.contains(&folded(row.cell(key))));
            let items = self.body(&mapping).iter().filter(names_item).count();
            ((items, mapping.roles.iter().flatten().count()), mapping)
        });
        let best = fits.reduce(|best, next| if next.0 > best.0 { next } else { best });
        best.expect("every game has a catalogue")
    }

    /// The row with the most known headings, or else the fullest row of words above the data.
    fn header(&self, vocabulary: &Vocabulary, known: &BTreeSet<String>) -> Option<usize> {
        let is_data = |row: &Row| {
            let names_item =
                row.filled().next().is_some_and(|first| known.contains(&folded(first)));
            row.filled().count() > 1 && (names_item || row.filled().any(is_number))
        };
        let recognised = |row: &Row| vocabulary.roles(row).iter().flatten().count();
        let opening = self.rows.iter().take(OPENING_ROWS).enumerate();
        let candidates = opening.filter(|(_, row)| !is_data(row) || recognised(row) > 1);
        let first_data = self.rows.iter().position(is_data).unwrap_or(usize::MAX);
        candidates
            .filter(|(index, row)| recognised(row) > 1 || *index < first_data)
            .filter(|(_, row)| row.filled().count() > 1)
            .rev()
            .max_by_key(|(_, row)| (recognised(row), row.filled().count()))
            .map(|(index, _)| index)
    }
}

fn is_number(text: &str) -> bool {
    parse_number(text, true).is_ok()
}

/// What a row of the table may be called, folded.
fn known_ids(scenario: &Scenario, table: &Table) -> BTreeSet<String> {
    if table.rows == Rows::Settings {
        return table
            .fields
            .iter()
            .flat_map(|field| [field.key, field.label])
            .map(folded)
            .collect();
    }
    scenario
        .items(table)
        .iter()
        .flat_map(|item| [&item.id, &item.name])
        .map(|id| folded(id))
        .collect()
}
