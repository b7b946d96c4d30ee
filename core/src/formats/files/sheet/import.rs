//! From a sheet's rows to a preview of the tweaks and new items that they ask for.

use super::cells::Notation;
use super::{Mapping, Role, Row, Sheet, folded, letters};
use crate::formats::files::draft::{Cell, Draft, Entry, Place};
use crate::formats::files::{Preview, Problems};
use crate::prelude::*;
use crate::present::words::some_of;
use crate::problem::{ensure, nearest};
use crate::scenario::Scenario;
use crate::values::{Absent, Field, Item, Knob, Rows};

/// Rows that a spreadsheet adds under the data.
const FOOTERS: [&str; 6] = ["total", "totals", "grandtotal", "subtotal", "sum", "average"];

impl Sheet {
    pub fn import(&self, scenario: &Scenario, mapping: &Mapping) -> Result<Preview, Problems> {
        let mut import = Import::new(self, scenario, mapping);
        import.check_columns()?;
        let headings = mapping.header.map(|header| &self.rows[header].cells);
        for row in self.body(mapping).iter().filter(|row| Some(&row.cells) != headings) {
            let taken = import.take(row);
            import.draft.problems.extend(taken.err());
        }
        import.finish()
    }
}

struct Import<'a> {
    sheet: &'a Sheet,
    mapping: &'a Mapping,
    scenario: &'a Scenario,
    notation: Notation,
    /// By id and by name, in lower case.
    items: BTreeMap<String, Vec<Item>>,
    draft: Draft<'a>,
    /// A table of settings is one entry, with a row for each cell.
    settings: Vec<Cell>,
    skipped: Vec<String>,
    renamed: Vec<String>,
}

impl<'a> Import<'a> {
    fn new(sheet: &'a Sheet, scenario: &'a Scenario, mapping: &'a Mapping) -> Self {
        let mut items: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for item in scenario.items(mapping.table) {
            for word in BTreeSet::from([item.id.to_lowercase(), item.name.to_lowercase()]) {
                items.entry(word).or_default().push(item.clone());
            }
        }
        let values =
            sheet.body(mapping).iter().flat_map(|row| row.cells.iter().zip(&mapping.roles));
        let values = values.filter(|(_, role)| role.is_some_and(holds_values));
        Self {
            sheet,
            mapping,
            scenario,
            notation: Notation::of(values.map(|(cell, _)| cell.as_str())),
            items,
            draft: Draft::new(scenario),
            settings: Vec::new(),
            skipped: Vec::new(),
            renamed: Vec::new(),
        }
    }

    fn check_columns(&mut self) -> Result<(), Problems> {
        let Mapping { table, roles, .. } = self.mapping;
        let mut problems = Vec::new();
        if self.mapping.column(Role::Id).or(self.mapping.column(Role::Name)).is_none() {
            problems.push(Problem::new(format!("No column names the {} of each row.", table.noun)));
        }
        if !roles.iter().flatten().any(|role| holds_values(*role)) {
            let cause = format!("No column holds a known {} value. Say which does.", table.noun);
            problems.push(Problem::new(cause));
        }
        if self.sheet.body(self.mapping).is_empty() {
            problems.push(Problem::new("There are no rows under the headings."));
        }
        let unused = Role::all(table).into_iter().filter(|role| !roles.contains(&Some(*role)));
        let headings: Vec<_> = unused.map(|role| role.heading(table)).collect();
        for (column, role) in roles.iter().enumerate() {
            let name = self.column_name(column);
            match role.and_then(|role| self.mapping.column(role)) {
                Some(first) if first != column => problems.push(Problem::at(
                    format!("Column {name}"),
                    format!("Column {} holds the same value. Leave one out.", letters(first)),
                )),
                None if self
                    .sheet
                    .body(self.mapping)
                    .iter()
                    .any(|row| !row.cell(column).is_empty()) =>
                {
                    let near = nearest(self.sheet.heading(self.mapping, column), &headings);
                    let hint = near.map(|near| format!(" Is it “{near}”?")).unwrap_or_default();
                    self.draft.report.notes.push(format!("Column {name} is left out.{hint}"));
                }
                _ => {}
            }
        }
        if problems.is_empty() { Ok(()) } else { Err(problems) }
    }

    fn take(&mut self, row: &Row) -> Result<()> {
        let place = Place { path: format!("Row {}", row.number), line: None };
        let headings = self.mapping.header.map(|header| self.sheet.rows[header].cells.len());
        ensure!(
            row.cells.iter().skip(headings.unwrap_or(usize::MAX)).all(String::is_empty),
            place.path,
            "It has more cells than there are headings. Is a comma in a cell without quotes?"
        );
        let (id, name) = (self.text(row, Role::Id), self.text(row, Role::Name));
        let key = if id.is_empty() { name } else { id };
        let is_known = self.items.contains_key(&key.to_lowercase());
        if row.filled().count() == 1 || (!is_known && FOOTERS.contains(&&*folded(key))) {
            self.skipped.push(row.number.to_string());
            return Ok(());
        }
        ensure!(!key.is_empty(), place.path, "It has values, but no id or name.");
        ensure!(!key.contains('\n'), place.path, "A name cannot have a line break in it.");
        if self.mapping.table.rows == Rows::Settings {
            return self.take_setting(row, key, &place);
        }

        let item = self.identify(id, name).map_err(|problem| place.problem(problem.cause))?;
        let stated_base = self.base(self.text(row, Role::BasedOn), item.as_ref());
        let stated_base =
            stated_base.map_err(|problem| self.place(row, Role::BasedOn).problem(problem.cause))?;
        let cells = self.cells(row, item.as_ref(), stated_base.as_deref());
        // A copied row often keeps the name of its original.
        let has_own_name = !name.is_empty() && !self.items.contains_key(&name.to_lowercase());
        if item.is_some() && has_own_name {
            self.renamed.push(row.number.to_string());
        }
        self.draft.take(Entry {
            table: self.mapping.table,
            item: item.map_or_else(|| if has_own_name { name } else { key }.into(), |item| item.id),
            base: stated_base.or_else(|| self.mapping.base.clone()),
            place,
            cells,
        });
        Ok(())
    }

    fn take_setting(&mut self, row: &Row, key: &str, place: &Place) -> Result<()> {
        let table = self.mapping.table;
        let by = |word: fn(&Field) -> &str| {
            table.fields.iter().find(|field| folded(word(field)) == folded(key))
        };
        let field = by(|field| field.key).or_else(|| by(|field| field.label)).ok_or_else(|| {
            let known = table.fields.iter().map(|field| field.key);
            place.problem(Problem::unknown(table.noun, key, known).cause)
        })?;
        let is_first = self.settings.iter().all(|cell| cell.field.key != field.key);
        ensure!(is_first, &place.path, "An earlier row has “{key}” too. Keep one of the two.");
        let cell = self.cell(row, Role::Value, field, Some(usual(field)));
        self.settings.extend(cell);
        Ok(())
    }

    /// The item that a row is about, unless it is a new one.
    fn identify(&self, id: &str, name: &str) -> Result<Option<Item>> {
        match self.find(id)? {
            Some(item) => Ok(Some(item)),
            None if id.is_empty() => self.find(name),
            // A new item goes by its name from then on.
            None => Ok(self.find(name).unwrap_or_default().filter(|item| item.custom)),
        }
    }

    fn find(&self, word: &str) -> Result<Option<Item>> {
        let found = self.items.get(&word.to_lowercase()).map_or(&[][..], Vec::as_slice);
        let by_id = found.iter().find(|item| item.id == word);
        ensure!(
            by_id.is_some() || found.len() < 2,
            "",
            "“{word}” fits {}. Give the id of the one that you mean.",
            some_of(found.iter().map(|item| &*item.id))
        );
        Ok(by_id.or(found.first()).cloned())
    }

    fn base(&self, word: &str, item: Option<&Item>) -> Result<Option<String>> {
        if word.is_empty() {
            return Ok(None);
        }
        let table = self.mapping.table;
        let known = self.draft.game.item_ids(table);
        let base = self.find(word)?.ok_or_else(|| Problem::unknown(table.noun, word, known))?;
        ensure!(
            !base.custom,
            "",
            "A new item is based on one of the game’s, and “{word}” is yours."
        );
        if let Some(Item { id, name, .. }) = item {
            let custom = self.scenario.custom.iter().find(|custom| custom.is(table, id));
            let source = custom.map_or(id.as_str(), |custom| custom.source().1);
            ensure!(source == base.id, "", "“{name}” already exists. Give a new item a new id.");
        }
        Ok(Some(base.id))
    }

    fn cells(&mut self, row: &Row, item: Option<&Item>, base: Option<&str>) -> Vec<Cell> {
        let table = self.mapping.table;
        let knobs = |scenario: &Scenario, item| scenario.knobs(table, item).unwrap_or_default();
        let inherited = base.map(|base| knobs(&self.draft.game, base)).unwrap_or_default();
        let present = item.map(|item| knobs(self.scenario, &item.id)).unwrap_or_default();
        let is_the_games = item.is_some_and(|item| !item.custom);

        let cell = |(index, field): (usize, &'static Field)| {
            let if_empty = match (inherited.get(index), field.absent) {
                (Some(knob), _) => Some(knob.value.clone()),
                (_, Absent::Optional(_)) => Some(Value::Null),
                (_, Absent::Means(_)) if item.is_none() => Some(usual(field)),
                _ if !present.get(index).is_some_and(Knob::is_present) => None,
                (_, Absent::Means(_)) => Some(usual(field)),
                (_, Absent::Never) => is_the_games.then_some(Value::Null),
            };
            self.cell(row, Role::Field(field), field, if_empty)
        };
        table.fields.iter().enumerate().filter_map(cell).collect()
    }

    /// Nothing if the sheet has no such column, or the cell is wrong.
    fn cell(
        &mut self,
        row: &Row,
        role: Role,
        field: &'static Field,
        if_empty: Option<Value>,
    ) -> Option<Cell> {
        let text = row.cell(self.mapping.column(role)?);
        let value = if text.is_empty() { Ok(if_empty?) } else { self.notation.read(field, text) };
        let place = self.place(row, role);
        let value = value.map_err(|problem| self.draft.problems.push(place.problem(problem.cause)));
        Some(Cell { field, value: value.ok()?, place })
    }

    fn finish(mut self) -> Result<Preview, Problems> {
        let table = self.mapping.table;
        if table.rows == Rows::Settings {
            let (item, place, cells) = (String::new(), Place::default(), self.settings);
            self.draft.take(Entry { table, item, base: None, place, cells });
        }
        let notes = [
            (self.skipped, "is not an item, and is left out"),
            (self.renamed, "has another name, but an item keeps its own"),
        ];
        for (rows, remark) in notes.iter().filter(|(rows, _)| !rows.is_empty()) {
            let which = if rows.len() == 1 { "Row" } else { "Each of rows" };
            let rows = some_of(rows.iter().map(String::as_str));
            self.draft.report.notes.push(format!("{which} {rows} {remark}."));
        }
        self.draft.finish()
    }

    fn text<'r>(&self, row: &'r Row, role: Role) -> &'r str {
        self.mapping.column(role).map_or("", |column| row.cell(column))
    }

    fn place(&self, row: &Row, role: Role) -> Place {
        let column = self.column_name(self.mapping.column(role).unwrap_or_default());
        Place { path: format!("Row {}, column {column}", row.number), line: None }
    }

    fn column_name(&self, column: usize) -> String {
        match self.sheet.heading(self.mapping, column) {
            "" => letters(column),
            heading => format!("{} “{heading}”", letters(column)),
        }
    }
}

fn holds_values(role: Role) -> bool {
    matches!(role, Role::Field(_) | Role::Value)
}

/// What not having a field comes to.
fn usual(field: &Field) -> Value {
    match field.absent {
        Absent::Means(value) => field.nearest(value as f64),
        Absent::Never | Absent::Optional(_) => Value::Null,
    }
}
