//! From a sheet's rows to a preview of the tweaks and new items that they ask for.

use hitsplat_engine::import::draft::{Cell, Draft, Entry, Place, check_new_items};
use hitsplat_engine::import::{Preview, Problems};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{grouped, some_of};
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::{Scenario, names};
use hitsplat_engine::values::{Absent, Field, Inputs, Item, Knob, Notation, Rows, folded};

use super::subject::{Subject, Subjects};
use super::{FOOTERS, Mapping, Role, Row, Sheet, cells};

/// What a sheet leaves for the user to say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Questions {
    /// Whether it has rows of the user's own without a “Based on”, which a choice of base would change.
    pub takes_a_base: bool,
    /// A base for the new rows that have none at all, if there are such rows.
    pub suggested_base: Option<Item>,
    /// Whether it has a number such as `12.000`, and nothing to show which mark is the decimal one.
    pub needs_a_decimal_mark: bool,
}

impl Sheet {
    pub fn import(&self, scenario: &Scenario, mapping: &Mapping) -> Result<Preview, Problems> {
        self.check(scenario, mapping)?;
        Import::of(self, scenario, mapping).finish()
    }

    /// A question stays once it has been answered, so that the answer can be changed.
    pub fn questions(&self, scenario: &Scenario, mapping: &Mapping) -> Questions {
        if self.check(scenario, mapping).is_err() {
            return Questions::default();
        }
        let unanswered = Mapping { base: None, suggested_base: None, ..mapping.clone() };
        let Import { mut questions, baseless, subjects, .. } =
            Import::of(self, scenario, &unanswered);
        let rows: Vec<_> = baseless.into_iter().map(|entry| entry.cells).collect();
        questions.needs_a_decimal_mark |= mapping.notation.is_some();
        if !rows.is_empty() {
            let suggestion = subjects.bases.suggestion(&rows);
            questions.suggested_base = suggestion.map(|id| scenario.item(&mapping.table, &id));
        }
        questions
    }

    /// What is wrong with the sheet as a whole, and would otherwise be said of every row.
    fn check(&self, scenario: &Scenario, mapping: &Mapping) -> Result<(), Problems> {
        self.check_columns(mapping)?;
        let subjects = Subjects::new(scenario, mapping);
        let rows = self.body(mapping).iter().filter(|row| row.filled().count() > 1);
        let new = rows.flat_map(|row| subjects.identify(row)).filter(|it| it.item.is_none());
        let new = new.filter(|it| !FOOTERS.contains(&&*folded(&it.id)));
        check_new_items(new.count()).map_err(|problem| vec![problem])
    }
}

struct Import<'a> {
    sheet: &'a Sheet,
    mapping: &'a Mapping,
    scenario: &'a Scenario,
    notation: Notation,
    subjects: Subjects<'a>,
    /// A base that names no item is at fault only if a row needs it.
    chosen_base: Result<Option<String>>,
    draft: Draft<'a>,
    questions: Questions,
    has_read_a_value: bool,
    /// New rows of which nothing says what they are.
    baseless: Vec<Entry>,
    /// A table of settings is one entry, with a row for each cell.
    settings: Vec<Cell>,
    skipped: Vec<String>,
    renamed: Vec<String>,
}

impl<'a> Import<'a> {
    fn of(sheet: &'a Sheet, scenario: &'a Scenario, mapping: &'a Mapping) -> Self {
        let subjects = Subjects::new(scenario, mapping);
        let chosen_base = mapping.base.as_ref().map(|text| Ok(subjects.names.base(text)?.id));
        let mut import = Self {
            sheet,
            mapping,
            scenario,
            notation: sheet.notation(mapping),
            chosen_base: chosen_base.transpose(),
            subjects,
            draft: Draft::new(scenario),
            questions: Questions::default(),
            has_read_a_value: false,
            baseless: Vec::new(),
            settings: Vec::new(),
            skipped: Vec::new(),
            renamed: Vec::new(),
        };
        import.draft.report.notes = sheet.notes_on_columns(mapping);
        let headings = mapping.header.map(|header| &sheet.rows[header].cells);
        for row in sheet.body(mapping).iter().filter(|row| Some(&row.cells) != headings) {
            let taken = import.take(row);
            import.draft.problems.extend(taken.err());
        }
        import
    }

    fn take(&mut self, row: &Row) -> Result<()> {
        let place = Place { path: format!("Row {}", row.number), line: None };
        let headings = self.mapping.header.map(|header| self.sheet.rows[header].cells.len());
        ensure!(
            row.cells.iter().skip(headings.unwrap_or(usize::MAX)).all(String::is_empty),
            place.path,
            "It has more cells than there are headings. Is a comma in a cell without quotes?"
        );
        let keys = [Role::Id, Role::Name].map(|role| self.mapping.text(row, &role));
        let key = keys.into_iter().find(|key| !key.is_empty()).unwrap_or_default();
        let is_footer = FOOTERS.contains(&&*folded(key))
            && !self.subjects.names.knows(key)
            && self.mapping.text(row, &Role::BasedOn).is_empty();
        if row.filled().count() == 1 || is_footer {
            self.skipped.push(row.number.to_string());
            return Ok(());
        }
        ensure!(!key.is_empty(), place.path, "It has values, but no id or name.");
        match self.mapping.table.rows {
            Rows::Settings => self.take_setting(row, key, &place),
            _ => self.take_item(row, place),
        }
    }

    fn take_setting(&mut self, row: &Row, key: &str, place: &Place) -> Result<()> {
        let field = self
            .subjects
            .names
            .setting(key)
            .map_err(|problem| place.problem(problem.cause))?
            .clone();
        if self.settings.iter().any(|cell| cell.field.key == field.key) {
            return Err(
                place.problem(format!("An earlier row has “{key}” too. Keep one of the two."))
            );
        }
        let cell = self.cell(row, &Role::Value, &field, Some(usual(&field)));
        self.settings.extend(cell);
        Ok(())
    }

    fn take_item(&mut self, row: &Row, place: Place) -> Result<()> {
        let table = &self.mapping.table;
        let subject =
            self.subjects.identify(row).map_err(|problem| place.problem(problem.cause))?;
        let stated = self.subjects.stated_base(row, &subject);
        let stated =
            stated.map_err(|problem| self.place(row, &Role::BasedOn).problem(problem.cause))?;
        let is_open = table.rows == Rows::Items && stated.is_none() && !subject.is_the_games();
        self.questions.takes_a_base |= is_open;
        let chosen = self.chosen_base.clone().unwrap_or_default();
        let base = self.subjects.base(row, &subject, stated.as_deref(), chosen.as_deref());
        let base = base.map_err(|problem| {
            self.place(row, &Role::of_kind(table).unwrap_or(Role::Kind)).problem(problem.cause)
        })?;

        let problems_before = self.draft.problems.len();
        let cells = self.cells(row, &subject, stated.as_deref());
        let is_new = subject.item.is_none();
        let name = self.mapping.text(row, &Role::Name);
        if !is_new && !name.is_empty() && !self.subjects.names.knows(name) {
            self.renamed.push(row.number.to_string());
        }
        let entry = Entry { table: table.clone(), item: subject.id, base, place, cells };
        if is_open && is_new {
            self.take_new(entry, problems_before)
        } else {
            self.draft.take(entry);
            Ok(())
        }
    }

    /// A new row that does not say what it is based on may be a slip, or may not add up to an item.
    fn take_new(&mut self, entry: Entry, problems_before: usize) -> Result<()> {
        let place = entry.place.clone();
        let name = entry.item.clone();
        names::check(&name).map_err(|problem| place.problem(problem.cause))?;
        let near = self.subjects.names.nearly(&name);
        let doubt = near
            .map(|near| place.problem(format!("“{name}” is new. Did you mean “{}”?", near.name)));
        if entry.base.is_none() {
            self.baseless.push(entry);
            return doubt.map_or(Ok(()), Err);
        }
        self.draft.report.notes.extend(doubt.map(|doubt| doubt.to_string()));
        self.draft.take(entry);
        match self.mapping.table.hints.check {
            Some(check) if self.draft.problems.len() == problems_before => {
                let inputs = Inputs::new(&self.draft.after)?;
                check(&inputs, &name).map_err(|problem| place.problem(problem.cause))
            }
            _ => Ok(()),
        }
    }

    fn cells(&mut self, row: &Row, subject: &Subject, stated_base: Option<&str>) -> Vec<Cell> {
        let table = &self.mapping.table;
        let inherited = stated_base.map(|base| self.subjects.bases.knobs(base)).unwrap_or_default();
        let present =
            subject.item.as_ref().and_then(|item| self.scenario.knobs(table, &item.id).ok());
        let present = present.unwrap_or_default();
        let if_empty = |field: &Field| {
            let of_field = |knob: &&Knob| knob.field.key == field.key;
            match (inherited.iter().find(of_field), field.absent) {
                (Some(knob), _) => Some(knob.value.clone()),
                (_, Absent::Optional(_)) => Some(Value::Null),
                (_, Absent::Means(_)) if subject.item.is_none() => Some(usual(field)),
                _ if !present.iter().find(of_field).is_some_and(Knob::is_present) => None,
                (_, Absent::Means(_)) => Some(usual(field)),
                (_, Absent::Never) => subject.is_the_games().then_some(Value::Null),
            }
        };
        let mut cells = Vec::new();
        for role in self.mapping.roles.iter().flatten() {
            match role {
                Role::Field(field) => cells.extend(self.cell(row, role, field, if_empty(field))),
                Role::Span(low, high) if self.mapping.text(row, role).is_empty() => {
                    cells.extend(
                        [low, high]
                            .into_iter()
                            .filter_map(|end| self.cell(row, role, end, if_empty(end))),
                    );
                }
                Role::Span(low, high) => {
                    cells.extend(self.span(row, role, [low, high]).into_iter().flatten())
                }
                _ => {}
            }
        }
        cells
    }

    /// Nothing if the cell is wrong.
    fn cell(
        &mut self,
        row: &Row,
        role: &Role,
        field: &Field,
        if_empty: Option<Value>,
    ) -> Option<Cell> {
        let text = self.mapping.text(row, role);
        let place = self.place(row, role);
        if text.is_empty() {
            return Some(Cell { field: field.clone(), value: if_empty?, place });
        }
        let is_kind = Some(role) == Role::of_kind(&self.mapping.table).as_ref();
        let value = match is_kind.then(|| self.subjects.kind(row)) {
            Some(Ok(Some((kind, _)))) => Ok(json!(kind.id)),
            _ => cells::read(field, text, self.notation),
        };
        Some(Cell { field: field.clone(), value: self.record(value, text, field, &place)?, place })
    }

    fn span(&mut self, row: &Row, role: &Role, [low, high]: [&Field; 2]) -> Option<[Cell; 2]> {
        let text = self.mapping.text(row, role);
        let place = self.place(row, role);
        let ends = cells::read_span([low, high], text, self.notation);
        let [least, most] = self.record(ends, text, low, &place)?;
        Some([
            Cell { field: low.clone(), value: least, place: place.clone() },
            Cell { field: high.clone(), value: most, place },
        ])
    }

    /// Keeps track of what came of reading a cell.
    fn record<T>(
        &mut self,
        read: Result<T>,
        text: &str,
        field: &Field,
        place: &Place,
    ) -> Option<T> {
        self.has_read_a_value = true;
        if let Err(problem) = &read {
            let is_unsure = |number| self.notation.is_unsure_of(number, field.is_whole());
            self.questions.needs_a_decimal_mark |= cells::numbers(text).any(is_unsure);
            self.draft.problems.push(place.problem(&problem.cause));
        }
        read.ok()
    }

    fn finish(mut self) -> Result<Preview, Problems> {
        let table = &self.mapping.table;
        match &self.chosen_base {
            Err(problem) if self.questions.takes_a_base => return Err(vec![problem.clone()]),
            _ => self.draft.problems.extend(self.ask_for_a_base()),
        }
        if !self.has_read_a_value && self.draft.problems.is_empty() {
            return Err(vec![Problem::new("No value was read: the known columns are empty.")]);
        }
        if table.rows == Rows::Settings {
            let cells = self.settings;
            self.draft.take(Entry {
                table: table.clone(),
                item: String::new(),
                base: None,
                place: Place::default(),
                cells,
            });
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
        let preview = self.draft.finish()?;
        if preview.report.changes.is_empty() {
            self.sheet
                .check_all_figures_were_read(self.mapping)
                .map_err(|problem| vec![problem])?;
        }
        Ok(preview)
    }

    /// Once, however many rows it concerns.
    fn ask_for_a_base(&self) -> Option<Problem> {
        let table = &self.mapping.table;
        let Entry { item, place, .. } = self.baseless.first()?;
        let which = match self.baseless.len() {
            1 => format!("“{item}” is new, and nothing says what it is"),
            count => format!(
                "“{item}” and {} more are new, and nothing says what they are",
                grouped(count - 1)
            ),
        };
        let kind = Role::of_kind(table).map(|role| format!("“{}” or ", role.heading(table)));
        Some(place.problem(format!(
            "{which}. Choose which {} to copy, or add a column {}“Based on”.",
            table.noun,
            kind.unwrap_or_default()
        )))
    }

    fn place(&self, row: &Row, role: &Role) -> Place {
        let column =
            self.sheet.column_name(self.mapping, self.mapping.column(role).unwrap_or_default());
        Place { path: format!("Row {}, column {column}", row.number), line: None }
    }
}

/// What not having a field comes to.
fn usual(field: &Field) -> Value {
    match field.absent {
        Absent::Means(value) => field.nearest(value as f64),
        Absent::Never | Absent::Optional(_) => Value::Null,
    }
}
