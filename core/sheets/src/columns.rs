//! Checks a sheet's columns as a whole, before any row is read.

use hitsplat_engine::import::Problems;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::some_of;
use hitsplat_engine::problem::nearest;
use hitsplat_engine::values::Notation;

use super::{Mapping, Role, Sheet, cells, letters};

impl Sheet {
    pub(super) fn check_columns(&self, mapping: &Mapping) -> Result<(), Problems> {
        let Mapping { table, roles, .. } = mapping;
        let mut problems = Vec::new();
        if !mapping.has_key() {
            problems.push(Problem::new(format!("No column names the {} of each row.", table.noun)));
        }
        if !roles.iter().flatten().any(|role| role.holds_values()) {
            let cause = format!("No column holds a known {} value. Say which does.", table.noun);
            problems.push(Problem::new(cause));
        }
        if self.body(mapping).is_empty() {
            problems.push(Problem::new("There are no rows under the headings."));
        }
        for (column, role) in roles.iter().enumerate() {
            let overlaps = |other: &Option<Role>| {
                role.as_ref().zip(other.as_ref()).is_some_and(|(a, b)| a.overlaps(b))
            };
            if let Some(first) = roles[..column].iter().position(overlaps) {
                problems.push(Problem::at(
                    format!("Column {}", self.column_name(mapping, column)),
                    format!("Column {} holds the same value. Leave one out.", letters(first)),
                ));
            }
        }
        if problems.is_empty() { Ok(()) } else { Err(problems) }
    }

    /// Whether a column is left out that the user has not asked to be.
    pub fn has_unread_columns(&self, mapping: &Mapping) -> bool {
        self.left_out(mapping).any(|column| !mapping.assigned.contains(&column))
    }

    pub(super) fn notes_on_columns(&self, mapping: &Mapping) -> Vec<String> {
        let unused = Role::all(&mapping.table).into_iter().filter(|role| mapping.is_free(role));
        let headings: Vec<_> = unused.map(|role| role.heading(&mapping.table)).collect();
        let note = |column| {
            let near = nearest(&self.heading(mapping, column), &headings);
            let hint = near.map(|near| format!(" Is it “{near}”?")).unwrap_or_default();
            format!("Column {} is left out.{hint}", self.column_name(mapping, column))
        };
        self.left_out(mapping).map(note).collect()
    }

    /// "No differences" would mislead while there are figures that nobody chose to leave out.
    pub(super) fn check_all_figures_were_read(&self, mapping: &Mapping) -> Result<()> {
        let has_figures = |column: &usize| {
            let is_figure = |text| cells::is_span(text) || cells::numbers(text).next().is_some();
            !mapping.assigned.contains(column) && self.values(mapping, *column).any(is_figure)
        };
        let unread = self.left_out(mapping).filter(has_figures);
        let unread: Vec<_> = unread.map(|column| self.column_name(mapping, column)).collect();
        let advice = match unread.len() {
            0 => return Ok(()),
            1 => "Say what it holds, or that it is to be left out",
            _ => "Say what they hold, or that they are to be left out",
        };
        let unread = some_of(unread.iter().map(String::as_str));
        Err(Problem::new(format!(
            "Nothing differs, but the figures in {unread} were not read. {advice}."
        )))
    }

    /// The values that are read have the first say, and then the columns that are left out.
    pub(super) fn notation(&self, mapping: &Mapping) -> Notation {
        let shown_by = |is_wanted: fn(&Option<Role>) -> bool| {
            let columns =
                (0..mapping.roles.len()).filter(|column| is_wanted(&mapping.roles[*column]));
            let texts = columns.flat_map(|column| self.values(mapping, column));
            Notation::shown_by(texts.flat_map(cells::numbers))
        };
        // Where the decimal mark is a comma, a spreadsheet parts its cells with something else.
        let usual = if self.delimiter == b',' { Notation::Own } else { Notation::Unknown };
        // A column that is left out may hold anything, such as a version "1.2".
        let suits_delimiter = |notation: &Notation| match self.delimiter {
            b',' => *notation == Notation::DecimalPoint,
            b';' => *notation == Notation::DecimalComma,
            _ => true,
        };
        let shown = || {
            shown_by(|role| role.as_ref().is_some_and(Role::holds_values))
                .or_else(|| shown_by(Option::is_none).filter(suits_delimiter))
        };
        mapping.notation.or_else(shown).unwrap_or(usual)
    }

    /// The columns that have cells and no role.
    fn left_out(&self, mapping: &Mapping) -> impl Iterator<Item = usize> {
        let without_role =
            (0..mapping.roles.len()).filter(|column| mapping.roles[*column].is_none());
        without_role.filter(|column| self.values(mapping, *column).next().is_some())
    }
}
