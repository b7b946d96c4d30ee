//! What was found in a sheet, the ways to read it, and the user's answers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The id of a [`Choice`] by the id of its [`Finding`].
pub type Answers = BTreeMap<String, String>;

/// Something about a sheet that its reader should know, or may want read another way.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    /// The topic, and the column's heading if it is about one, as in `ranges:Reach`.
    pub id: String,
    /// What sort of thing was found.
    pub topic: Topic,
    /// The heading of the column that it is about.
    pub column: Option<String>,
    /// The row and column of the first example, from 1.
    pub place: Option<(usize, usize)>,
    /// What was found, in a sentence.
    pub text: String,
    /// The ways to read it. There are none where there is only something to know.
    pub choices: Vec<Choice>,
    /// The id of the choice that was taken.
    pub chosen: String,
    /// Whether the user made that choice.
    pub is_answered: bool,
    /// Whether the sheet does not show which choice is right, so that figures may be wrong.
    pub is_guess: bool,
    /// Whether the sheet is as most are, and the choices are there only to correct a misreading.
    pub is_usual: bool,
}

/// One way to read what was found.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    /// What an answer gives.
    pub id: String,
    /// What it does, in a few words.
    pub label: String,
}

/// What a [`Finding`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// Whether the items are rows or columns.
    Items,
    /// Which row has the headings.
    Headings,
    /// Which column has the names.
    Names,
    /// Rows with a title and nothing else.
    Sections,
    /// Rows such as "Total".
    Totals,
    /// A row of units under the headings.
    UnitsRow,
    /// Numbers such as `1.500`.
    DecimalMark,
    /// Cells such as `1-2`.
    Ranges,
    /// Cells such as `20/60` and `1/4`.
    Slashes,
    /// Dates, which a spreadsheet makes of `1-2`.
    Dates,
    /// Cells such as `2 lb.` and `1d8 slashing`.
    Units,
    /// Words and figures in one column.
    Mixed,
    /// `95%` beside `90`.
    Percent,
    /// Cells that start with `=`.
    Formulas,
    /// Dashes for none.
    Dashes,
    /// Rows that needed another name.
    RowNames,
    /// Columns that needed another name.
    ColumnNames,
}

/// Every choice that does not name a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Reading {
    Words,
    Figures,
    Separate,
    Convert,
    Both,
    Roll,
    First,
    Second,
    Fraction,
    Ranges,
    Shares,
    Percentages,
    Points,
    Point,
    Comma,
    Formulas,
    Rows,
    Columns,
    Column,
    Skip,
}

fn id_of(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().into()
}

impl Finding {
    pub(super) fn new(topic: Topic, text: String) -> Self {
        Self {
            id: id_of(topic),
            topic,
            column: None,
            place: None,
            text,
            choices: Vec::new(),
            chosen: String::new(),
            is_answered: false,
            is_guess: false,
            is_usual: false,
        }
    }

    pub(super) fn about(self, column: &str, place: (usize, usize)) -> Self {
        let id = format!("{}:{column}", self.id);
        Self { id, column: Some(column.into()), place: Some(place), ..self }
    }

    /// Whether it could mean two things, and nobody has said which.
    pub fn is_open(&self) -> bool {
        self.is_guess && !self.is_answered
    }

    /// The label of the choice that was taken.
    pub fn outcome(&self) -> Option<&str> {
        self.choices.iter().find(|choice| choice.id == self.chosen).map(|choice| &*choice.label)
    }
}

/// Collects findings while a sheet is read, and answers each.
pub(super) struct Findings<'a> {
    answers: &'a Answers,
    list: Vec<Finding>,
}

impl<'a> Findings<'a> {
    pub fn new(answers: &'a Answers) -> Self {
        Self { answers, list: Vec::new() }
    }

    pub fn note(&mut self, finding: Finding) {
        self.list.push(finding);
    }

    /// The user's reading if it is one of these, and otherwise the default.
    pub fn ask(
        &mut self,
        finding: Finding,
        default: Reading,
        readings: &[(Reading, &str)],
    ) -> Reading {
        let choice = |(reading, label): &(Reading, &str)| {
            (*reading, Choice { id: id_of(reading), label: (*label).into() })
        };
        self.choose(finding, default, readings.iter().map(choice).collect())
    }

    pub fn choose<T: Copy + PartialEq>(
        &mut self,
        mut finding: Finding,
        default: T,
        choices: Vec<(T, Choice)>,
    ) -> T {
        let answer = self.answers.iter().find(|(id, _)| id.eq_ignore_ascii_case(&finding.id));
        let answered = answer.and_then(|(_, id)| choices.iter().find(|(_, it)| it.id == *id));
        let taken = answered.or_else(|| choices.iter().find(|(value, _)| *value == default));
        let value = taken.map_or(default, |(value, _)| *value);
        finding.is_answered = answered.is_some();
        finding.chosen = taken.map(|(_, choice)| choice.id.clone()).unwrap_or_default();
        finding.choices = choices.into_iter().map(|(_, choice)| choice).collect();
        self.list.push(finding);
        value
    }

    /// What a changed sheet is read with. A column keeps its reading even if nobody chose it, as
    /// the rules have come to rely on it. A guess stays a guess.
    pub fn lasting_answers(&self) -> Answers {
        let lasts = |it: &&Finding| {
            it.is_answered || (it.column.is_some() && !it.choices.is_empty() && !it.is_guess)
        };
        self.list.iter().filter(lasts).map(|it| (it.id.clone(), it.chosen.clone())).collect()
    }

    pub fn into_list(self) -> Vec<Finding> {
        self.list
    }
}
