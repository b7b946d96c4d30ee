//! Sheets on their way in, and what would come of them.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::Gathered;
use hitsplat_engine::scenario::{Scenario, names};
use hitsplat_rulebook::setup::Setup;
use hitsplat_rulebook::{GAME, Sheet, UNITS, assist, edit, name_in_rules};
use hitsplat_sheets::tables::{self, Answers, Finding};

use crate::changes::{Change, Changes};
use crate::first::{self, Chosen, ColumnChoice};
use crate::naming::{self, WEAPONS};
use crate::{find, is_named, origin_of, to_sheet, update, was_imported};

/// Sheets that are brought in together, with what the user has said about them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Import {
    pub sources: Vec<Source>,
    /// The text of a `.rules` file, if one came with them.
    pub rules: Option<String>,
    /// Corrects which columns the first rules take.
    pub columns: Chosen,
    /// Whether the sheets also take the place of tweaks to cells that have not changed.
    #[serde(default)]
    pub drops_tweaks: bool,
}

/// One file, paste, or tab of a workbook.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// The name of the file or tab. A paste has none.
    pub title: String,
    pub cells: Arc<hitsplat_sheets::Sheet>,
    /// The table that it is to be, if the user has said.
    pub table: Option<String>,
    pub answers: Answers,
}

pub struct Review {
    /// One for each source.
    pub sheets: Vec<SheetReview>,
    pub outcome: Result<Outcome>,
}

pub struct SheetReview {
    /// The table that it becomes.
    pub name: String,
    /// The tables that it could be, that one included.
    pub names: Vec<String>,
    pub table: Result<Sheet>,
    pub findings: Vec<Finding>,
}

/// A game with the sheets in it. It has been checked.
pub struct Outcome {
    pub scenario: Scenario,
    pub rules: String,
    /// Empty unless the rules were written from the headings.
    pub choices: Vec<ColumnChoice>,
    /// None in a new game.
    pub changes: Option<Changes>,
    /// The cells in which a tweak overrules these sheets, unless the import drops it. Each has the
    /// sheet's value before, and the tweak's after.
    pub overruled: Vec<Change>,
    /// What was made up, kept or dropped.
    pub notes: Vec<String>,
}

impl Source {
    pub fn new(title: &str, cells: hitsplat_sheets::Sheet) -> Self {
        Self {
            title: names::without_controls(title),
            cells: cells.into(),
            table: None,
            answers: Answers::new(),
        }
    }

    /// What a message calls it.
    pub fn label(&self) -> &str {
        if self.title.is_empty() { "Pasted cells" } else { &self.title }
    }

    /// A later version of a sheet is read as the earlier one was, and gets its names.
    pub(crate) fn read(
        &self,
        name: &str,
        earlier: Option<&Sheet>,
    ) -> Result<(tables::Table, Vec<Finding>)> {
        let origin = earlier.map(origin_of).unwrap_or_default();
        let mut answers = origin.answers.clone();
        answers.retain(|id, _| !self.answers.keys().any(|own| own.eq_ignore_ascii_case(id)));
        answers.extend(self.answers.clone());
        let (mut table, findings) = tables::read(&self.cells, &answers)?;
        table.rename_as(&origin);
        if name_in_rules(name) == UNITS {
            naming::alias_health(&mut table);
        }
        Ok((table, findings))
    }

    /// Enough to tell which table it is.
    pub(crate) fn glance(&self) -> Sheet {
        self.read("", None).map(|(table, _)| to_sheet("", table)).unwrap_or_default()
    }
}

impl Review {
    /// How many findings could mean two things, and wait for the user to say which.
    pub fn open_questions(&self) -> usize {
        self.sheets.iter().flat_map(|sheet| &sheet.findings).filter(|it| it.is_open()).count()
    }
}

impl Import {
    /// A file that is brought a second time takes the place of the first, and keeps its answers.
    pub fn add(&mut self, source: Source) {
        let is_earlier = |it: &&mut Source| {
            it.title == source.title && (!source.title.is_empty() || it.cells == source.cells)
        };
        match self.sources.iter_mut().find(is_earlier) {
            Some(earlier) => earlier.cells = source.cells,
            None => self.sources.push(source),
        }
    }

    /// Whether these are more likely news for that game than the start of another.
    pub fn belongs_in(&self, scenario: &Scenario) -> bool {
        let Ok(Setup { tables, .. }) = scenario.read_setup() else { return false };
        let is_later =
            |it: &Source| naming::earlier_version(&it.title, &it.glance(), &tables).is_some();
        let is_addition = |name: &String| !find(&tables, name).is_some_and(was_imported);
        self.sources.is_empty()
            || self.sources.iter().any(is_later)
            || tables.iter().any(was_imported) && self.table_names(&tables).iter().all(is_addition)
    }

    /// Reads the sheets into that game, or into a new one.
    pub fn review(&self, into: Option<&Scenario>) -> Review {
        let present = into.and_then(|it| it.read_setup::<Setup>().ok()).unwrap_or_default().tables;
        let review = |(source, name): (&Source, String)| {
            let (table, findings) = match source.read(&name, find(&present, &name)) {
                Ok((table, findings)) => (Ok(to_sheet(&name, table)), findings),
                Err(problem) => (Err(problem), Vec::new()),
            };
            SheetReview { names: possible_names(source, &name, &present), name, table, findings }
        };
        let sheets: Vec<_> =
            self.sources.iter().zip(self.table_names(&present)).map(review).collect();
        let outcome = self.tables(&sheets).and_then(|tables| {
            let idle = tables.iter().filter(|table| could_be_units(table)).map(|table| {
                let name = &table.name;
                format!("“{name}” has hit points too, but only the rows of “{UNITS}” fight.")
            });
            let idle: Vec<_> = idle.collect();
            let mut outcome = match into {
                Some(scenario) => update::game(scenario, tables, self)?,
                None => self.new_game(tables)?,
            };
            outcome.notes.extend(idle);
            outcome.scenario.check().map(|()| outcome)
        });
        Review { sheets, outcome }
    }

    fn table_names(&self, present: &[Sheet]) -> Vec<String> {
        let mut taken: Vec<_> = self.sources.iter().filter_map(|it| it.table.clone()).collect();
        let name = |source: &Source| {
            if let Some(name) = &source.table {
                return name.clone();
            }
            let table = source.glance();
            let is_alone =
                self.sources.len() == 1 && (present.is_empty() || naming::has_damage(&table));
            let replaced =
                naming::replaced(&source.title, &table, present).map(|it| it.name.clone());
            let name = replaced.filter(|name| !taken.contains(name));
            let name =
                name.unwrap_or_else(|| naming::new_name(&source.title, &table, is_alone, &taken));
            taken.push(name.clone());
            name
        };
        self.sources.iter().map(name).collect()
    }

    fn tables(&self, sheets: &[SheetReview]) -> Result<Vec<Sheet>> {
        let mut problems = Gathered::default();
        let mut tables = Vec::new();
        for (source, sheet) in self.sources.iter().zip(sheets) {
            let table = match find(&tables, &sheet.name) {
                Some(_) => {
                    Err(Problem::new(format!("Another sheet is the table “{}”.", sheet.name)))
                }
                None => sheet.table.clone(),
            };
            tables.extend(problems.note(table.map_err(|it| placed(source.label(), it))));
        }
        problems.finish().map(|()| tables)
    }

    fn new_game(&self, tables: Vec<Sheet>) -> Result<Outcome> {
        if tables.is_empty() {
            return Err(Problem::new(
                "A new game needs a table, such as its weapons or its units.",
            ));
        }
        let mut game = first::game(tables, &self.columns);
        if let Some(rules) = &self.rules {
            game.setup.rules = crate::rules_text(rules);
            game.choices.clear();
        }
        let rules = game.setup.rules.clone();
        let mut scenario = Scenario::blank(&GAME);
        scenario.name = "My game".into();
        scenario.about = "A first duel from your tables. The Lab shows what is too strong.".into();
        scenario.lab = json!({ "study": "matchups" });
        scenario.limit = game.turns;
        edit::update(&mut scenario, |setup| {
            *setup = game.setup;
            Ok(())
        })?;
        let (choices, notes) = (game.choices, game.notes);
        Ok(Outcome { scenario, rules, choices, changes: None, overruled: Vec::new(), notes })
    }
}

/// The same problem, in this file or at this place in it.
pub(crate) fn placed(place: &str, problem: Problem) -> Problem {
    problem.map_each(|mut problem| {
        problem.path = match problem.path.as_str() {
            "" => place.into(),
            path => format!("{place}, {path}"),
        };
        problem
    })
}

fn could_be_units(table: &Sheet) -> bool {
    !is_named(table, UNITS) && !is_named(table, WEAPONS) && naming::has_health(table)
}

fn possible_names(source: &Source, name: &str, present: &[Sheet]) -> Vec<String> {
    let mut names = vec![name.to_owned()];
    let usual = [UNITS, WEAPONS].map(String::from);
    let mut others: Vec<_> = present.iter().map(|table| table.name.clone()).chain(usual).collect();
    others.push(naming::new_name(&source.title, &Sheet::default(), false, &others));
    for other in others {
        if !names.contains(&other) {
            names.push(other);
        }
    }
    names
}

/// Each table from a sheet that has columns which the rules never mention, with those columns.
pub fn unused_columns(scenario: &Scenario) -> Vec<(String, Vec<String>)> {
    let Ok(setup) = scenario.read_setup::<Setup>() else { return Vec::new() };
    let unused = assist::unused_columns(&setup);
    let of_table = |table: &Sheet| {
        let own = unused.iter().filter(|(name, _)| is_named(table, name));
        let columns: Vec<_> = own.map(|(_, column)| column.clone()).collect();
        (!columns.is_empty()).then(|| (table.name.clone(), columns))
    };
    setup.tables.iter().filter(|table| was_imported(table)).filter_map(of_table).collect()
}
