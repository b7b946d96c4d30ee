//! A game as plain files, as its own repository keeps it.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Gathered, Within, read};
use hitsplat_engine::scenario::{self, Scenario, json};
use hitsplat_rulebook::setup::Setup;
use hitsplat_rulebook::{GAME, Mistake, Place, Sheet, UNITS, assist, edit, name_in_rules};
use hitsplat_sheets::tables::{Answers, Finding, Table, Topic};
use serde_json::Map;

use crate::import::{Source, placed};
use crate::{find, first, naming, to_sheet};

/// The scenario that stands for a folder which has several.
pub const SCENARIO_FILE: &str = "scenario.json";
/// A folder's scenario may say under this key how each table's sheet is read.
pub(crate) const READINGS: &str = "readings";

/// A file's name, as a message should give it, and its contents.
#[derive(Clone, Debug, PartialEq)]
pub struct TextFile {
    pub name: String,
    pub text: String,
}

/// The rules, a sheet for each table, and perhaps a scenario with all the other keys.
pub struct Folder {
    pub rules: TextFile,
    /// Each table is named after its sheet's title.
    pub sources: Vec<Source>,
    pub scenario: Option<TextFile>,
}

/// A table, and where it is in its file.
struct Read<'a> {
    name: String,
    file: &'a str,
    table: Table,
    remarks: Vec<String>,
}

impl Folder {
    /// Whether JSON is a scenario that leaves its rules and tables to the folder.
    pub fn takes(text: &str) -> bool {
        let Ok(Value::Object(keys)) = json::parse(text) else { return true };
        let has = |key: &&str| keys.contains_key(*key);
        let is_for_it = match keys.get("ruleset") {
            Some(game) => game == GAME.id,
            None => ["fighters", "expect", "tweaks", "turns", READINGS].iter().any(has),
        };
        is_for_it && !["rulebook", "tables"].iter().any(has)
    }

    /// Also gives a remark for each column that mixes words and figures. Like each problem, it
    /// starts with its file, and its line and column where it has them.
    pub fn load(&self) -> Result<(Scenario, Vec<String>)> {
        let mut keys = self.keys().map_err(|it| self.in_scenario_file(it))?;
        let readings =
            keys.remove(READINGS).map_or(Ok(BTreeMap::new()), |it| read(&it)).within(READINGS);
        let tables = self.tables(&readings.map_err(|it| self.in_scenario_file(it))?)?;
        let sheets: Vec<_> = tables.iter().map(|it| to_sheet(&it.name, it.table.clone())).collect();
        let Some(units) = find(&sheets, UNITS) else {
            let cause = "Its folder needs a units.csv, with a row for each kind of fighter and a column HP.";
            return Err(Problem::at(&self.rules.name, cause));
        };
        let fighters = match keys.remove("fighters") {
            Some(fighters) => {
                read(&fighters).within("fighters").map_err(|it| self.in_scenario_file(it))?
            }
            None => first::duel(units, None),
        };
        let rules = crate::rules_text(&self.rules.text);
        let setup = Setup { rules, tables: sheets, fighters, ..Setup::default() };
        let mut problems = Gathered::default();
        let mistakes = assist::mistakes(&setup, &setup.rules);
        problems.extend(mistakes.into_iter().map(|it| self.locate(it, &tables, &setup.tables)));
        problems.finish()?;

        let mut base = Scenario::blank(&GAME);
        base.name = naming::stem(&self.rules.name).into();
        edit::update(&mut base, |target| {
            *target = setup;
            Ok(())
        })?;
        let mut json = base.to_json();
        keys.into_iter().for_each(|(key, value)| json[key] = value);
        let scenario =
            Scenario::from_json(&[&GAME], json).map_err(|it| self.in_scenario_file(it))?;
        Ok((scenario, tables.into_iter().flat_map(|table| table.remarks).collect()))
    }

    fn keys(&self) -> Result<Map<String, Value>> {
        let Some(file) = &self.scenario else { return Ok(Map::new()) };
        read(&json::parse(&file.text)?)
    }

    fn in_scenario_file(&self, problem: Problem) -> Problem {
        let Some(file) = &self.scenario else { return placed(&self.rules.name, problem) };
        problem.map_each(|problem| {
            let mut problem = scenario::locate_in(&file.text, problem);
            let line = problem.line.take().map(|line| format!(":{line}"));
            let column = problem.column.take().map(|column| format!(":{column}"));
            placed(
                &[file.name.clone(), line.unwrap_or_default(), column.unwrap_or_default()].concat(),
                problem,
            )
        })
    }

    fn tables(&self, readings: &BTreeMap<String, Answers>) -> Result<Vec<Read<'_>>> {
        let mut names: Vec<_> = self.sources.iter().map(table_name).collect();
        // Heroes.csv will do for the units.
        if !names.iter().any(|name| name == UNITS) {
            let has_health = |source: &Source| naming::has_health(&source.glance());
            let units = self.sources.iter().position(has_health);
            units.into_iter().for_each(|place| names[place] = UNITS.into());
        }
        let mut problems = Gathered::default();
        let unknown = readings.keys().filter(|table| !names.contains(&name_in_rules(table)));
        let unknown = unknown
            .map(|it| Problem::unknown("table", it, &names).within(format!("{READINGS}.{it}")));
        problems.extend(unknown.map(|problem| self.in_scenario_file(problem)));
        let mut tables: Vec<Read> = Vec::new();
        for (source, name) in self.sources.iter().zip(names) {
            let file = source.title.as_str();
            if let Some(other) = tables.iter().find(|other| other.name == name) {
                problems.extend([Problem::at(
                    file,
                    format!("{} is the table “{name}” too.", other.file),
                )]);
            }
            let mut source = source.clone();
            let answers = readings.iter().filter(|(table, _)| name_in_rules(table) == name);
            source.answers.extend(answers.flat_map(|(_, answers)| answers.clone()));
            let read = source.read(&name, None).map_err(|problem| placed(file, problem));
            let Some((table, findings)) = problems.note(read) else { continue };
            let advice = |id: &str, choice: &str| {
                format!("\"{READINGS}\": {{ \"{name}\": {{ \"{id}\": \"{choice}\" }} }}")
            };
            let open = findings.iter().filter_map(|it| refusal(file, it, &source.answers, &advice));
            problems.extend(open);
            let has_strays = |it: &&Finding| it.topic == Topic::Mixed && !it.is_answered;
            let remark = |it: &Finding| {
                let taken = it.outcome().unwrap_or_default();
                format!("{}: {} Read as: {taken}.", place_of(file, it), it.text)
            };
            let remarks = findings.iter().filter(has_strays).map(remark).collect();
            tables.push(Read { name, file, table, remarks });
        }
        problems.finish().map(|()| tables)
    }

    fn locate(&self, mistake: Mistake, tables: &[Read], sheets: &[Sheet]) -> Problem {
        let place = |name: &str| sheets.iter().position(|sheet| crate::is_named(sheet, name));
        let cell = |table: &str, row: &str, column: &str| {
            let place = place(table)?;
            let Read { file, table, .. } = &tables[place];
            let position = table.position(sheets[place].row(row)?, sheets[place].column(column)?);
            Some(
                position
                    .map_or(file.to_string(), |(line, column)| format!("{file}:{line}:{column}")),
            )
        };
        let file = |table: &str| place(table).map(|place| tables[place].file.to_owned());
        let place = match &mistake.place {
            Place::Rules { line, column, .. } => {
                Some(format!("{}:{line}:{column}", self.rules.name))
            }
            Place::Cell { table, row, column } => cell(table, row, column).or_else(|| file(table)),
            Place::Table { table } => file(table),
            Place::Fighter { .. } => {
                return self.in_scenario_file(Problem::at(mistake.place.path(), mistake.message));
            }
        };
        Problem::at(place.unwrap_or_else(|| mistake.place.path()), mistake.message)
    }
}

fn table_name(source: &Source) -> String {
    name_in_rules(naming::stem(&source.title))
}

/// Where nobody looks at a review, a guess is refused, and so is an answer that is not a choice.
/// `advice` says how to give an answer, from the ids of a finding and of a choice.
pub fn refusal(
    file: &str,
    finding: &Finding,
    answers: &Answers,
    advice: &dyn Fn(&str, &str) -> String,
) -> Option<Problem> {
    let was_answered = answers.keys().any(|id| id.eq_ignore_ascii_case(&finding.id));
    if finding.is_answered || !(finding.is_guess || was_answered) {
        return None;
    }
    let choices: Vec<_> =
        finding.choices.iter().map(|it| format!("{} ({})", it.id, it.label)).collect();
    let (text, choices) = (&finding.text, choices.join(", "));
    let example = advice(&finding.id, &finding.chosen);
    Some(Problem::at(
        place_of(file, finding),
        format!("{text} Choose from {choices}, as in {example}."),
    ))
}

fn place_of(file: &str, finding: &Finding) -> String {
    finding.place.map_or(file.into(), |(line, column)| format!("{file}:{line}:{column}"))
}
