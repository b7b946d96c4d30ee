//! What is wrong with an input, and where.

mod reader;

use core::fmt::{self, Display};

pub use reader::{read, read_all};

use crate::prelude::*;
use crate::scenario::names::{is_control, shortened};

/// Whatever may refuse its input.
pub type Result<T, E = Problem> = core::result::Result<T, E>;

/// More than this many are not listed: whoever mends these will see the rest.
pub const MAX_PROBLEMS: usize = 50;

/// Why an input was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// The place, such as `characters[2].vehicle`. Empty when the whole input is at fault.
    pub path: String,
    /// A sentence that makes sense without the path.
    pub cause: String,
    /// The line of the text, where there was one.
    pub line: Option<usize>,
    /// The place in that line, from 1, where it is known.
    pub column: Option<u32>,
    /// What sort of mistake it is, for a program that must tell.
    pub kind: ProblemKind,
    /// Whatever else is wrong with the same input. These have no others of their own.
    pub others: Vec<Problem>,
}

/// What sort of mistake a [`Problem`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The text cannot be read at all.
    Syntax,
    /// An object has a key that means nothing there.
    UnknownKey {
        /// Whether the cause names a key that may have been meant.
        has_suggestion: bool,
    },
    /// An object lacks a key that it needs.
    MissingKey,
    /// Such as text where a number should be.
    WrongType,
    /// It names an item, a unit or a choice that does not exist.
    UnknownName,
    /// It is well formed, but the game does not allow it.
    Invalid,
    /// It is past one of the sandbox's own limits on size or work.
    Limit,
    /// It needs a catalogue file that has not been supplied.
    MissingCatalogue,
}

impl Problem {
    /// One with the whole input, until [`within`](Self::within) gives it a place.
    pub fn new(cause: impl Into<String>) -> Self {
        Self::at("", cause)
    }

    /// One with the value at a path.
    pub fn at(path: impl Into<String>, cause: impl Into<String>) -> Self {
        Self {
            path: quotable(&path.into()),
            cause: escaped(&cause.into()),
            line: None,
            column: None,
            kind: ProblemKind::Invalid,
            others: Vec::new(),
        }
    }

    /// A name that is not among the known ones, with the nearest that is.
    pub fn unknown<S: AsRef<str>>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        let hint = nearest(name, known).map(|near| format!(" Did you mean “{}”?", near.as_ref()));
        let name = quotable(name);
        Self::new(format!("There is no {what} “{name}”.{}", hint.unwrap_or_default()))
            .of_kind(ProblemKind::UnknownName)
    }

    pub(crate) fn unknown_key<S: AsRef<str>>(
        key: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        let nearest = nearest(key, known);
        let kind = ProblemKind::UnknownKey { has_suggestion: nearest.is_some() };
        Self::unknown("key", key, nearest).of_kind(kind)
    }

    /// The same problem, as one of this kind.
    pub fn of_kind(self, kind: ProblemKind) -> Self {
        Self { kind, ..self }
    }

    /// This one, and then the others.
    pub fn all(&self) -> impl Iterator<Item = &Problem> {
        [self].into_iter().chain(&self.others)
    }

    /// With more problems after it. None is listed twice.
    pub fn and(mut self, more: impl IntoIterator<Item = Problem>) -> Self {
        for mut problem in more {
            let others = core::mem::take(&mut problem.others);
            for problem in [problem].into_iter().chain(others) {
                let is_new = self.all().all(|known| !known.repeats(&problem));
                if is_new && self.others.len() + 1 < MAX_PROBLEMS {
                    self.others.push(problem);
                }
            }
        }
        self
    }

    fn repeats(&self, other: &Self) -> bool {
        (&self.path, &self.cause, self.line, self.column)
            == (&other.path, &other.cause, other.line, other.column)
    }

    /// Changes this one and each of the others.
    pub fn map_each(mut self, change: impl Fn(Problem) -> Problem) -> Self {
        let others = core::mem::take(&mut self.others).into_iter().map(&change).collect();
        Self { others, ..change(self) }
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The same problem, seen from one level further out.
    pub fn within(self, parent: impl Display) -> Self {
        self.inside(&parent)
    }

    /// Apart from `within`, which is compiled anew for each caller.
    fn inside(self, parent: &dyn Display) -> Self {
        let parent = quotable(&parent.to_string());
        self.map_each(|problem| {
            let joined =
                parent.is_empty() || problem.path.is_empty() || problem.path.starts_with('[');
            let path = format!("{parent}{}{}", if joined { "" } else { "." }, problem.path);
            Self { path, ..problem }
        })
    }
}

/// The problems found so far by a reader that goes on after each.
#[derive(Default)]
pub struct Gathered(Option<Problem>);

impl Gathered {
    /// The result's value, or `None` once its problem has been noted.
    pub fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|problem| self.extend([problem])).ok()
    }

    /// Whether it would be wasted work to look for more.
    pub fn is_full(&self) -> bool {
        self.0.as_ref().is_some_and(|first| first.all().count() >= MAX_PROBLEMS)
    }

    /// Fails with all that has been noted, if anything has.
    pub fn finish(self) -> Result<()> {
        self.0.map_or(Ok(()), Err)
    }
}

impl Extend<Problem> for Gathered {
    fn extend<I: IntoIterator<Item = Problem>>(&mut self, problems: I) {
        let mut problems = problems.into_iter();
        self.0 = self.0.take().or_else(|| problems.next()).map(|first| first.and(problems));
    }
}

/// Reads each entry of a scenario's list, and fails with the problems of all that do.
pub fn each<T, R>(
    list: &str,
    entries: impl IntoIterator<Item = T>,
    read: impl FnMut(T) -> Result<R>,
) -> Result<Vec<R>> {
    each_numbered(list, entries.into_iter().enumerate(), read)
}

/// As [`each`], for entries that are taken in another order. Each comes with its index in the list.
pub fn each_numbered<T, R>(
    list: &str,
    entries: impl IntoIterator<Item = (usize, T)>,
    mut read: impl FnMut(T) -> Result<R>,
) -> Result<Vec<R>> {
    let mut problems = Gathered::default();
    let mut results = Vec::new();
    for (index, entry) in entries {
        results.extend(problems.note(read(entry).within(format_args!("{list}[{index}]"))));
        if problems.is_full() {
            break;
        }
    }
    problems.finish().map(|()| results)
}

/// Both values, or the problems of both.
pub fn both<A, B>(first: Result<A>, second: Result<B>) -> Result<(A, B)> {
    match first {
        Ok(first) => Ok((first, second?)),
        Err(problem) => Err(problem.and(second.err())),
    }
}

/// A message quotes its input, so what would act on a terminal or a page is spelled out.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match is_control(character) {
            true => escaped.extend(character.escape_default()),
            false => escaped.push(character),
        }
    }
    escaped
}

fn quotable(input: &str) -> String {
    const LONGEST_QUOTE: usize = 200;
    escaped(&shortened(input, LONGEST_QUOTE))
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!("Line {line}"));
        let column = self.column.map(|column| format!("column {column}"));
        let path = Some(self.path.clone()).filter(|path| !path.is_empty());
        let place: Vec<_> = [line, column, path].into_iter().flatten().collect();
        if !place.is_empty() {
            write!(f, "{}: ", place.join(", "))?;
        }
        f.write_str(&self.cause)?;
        self.others.iter().try_for_each(|other| write!(f, "\n{other}"))
    }
}

impl core::error::Error for Problem {}

/// Adds the enclosing place to a failed result.
pub trait Within<T> {
    fn within(self, parent: impl Display) -> Result<T>;
}

impl<T> Within<T> for Result<T> {
    fn within(self, parent: impl Display) -> Result<T> {
        self.map_err(|problem| problem.within(parent))
    }
}

/// Refuses with `cause` at `path` unless `condition` holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $path:expr, $($cause:tt)+) => {
        if !$condition {
            return Err($crate::Problem::at($path, $crate::prelude::format!($($cause)+)));
        }
    };
}
pub use ensure;

/// As [`ensure`], for one of the sandbox's own limits.
#[macro_export]
macro_rules! limit {
    ($condition:expr, $path:expr, $($cause:tt)+) => {
        if !$condition {
            let problem = $crate::Problem::at($path, $crate::prelude::format!($($cause)+));
            return Err(problem.of_kind($crate::problem::ProblemKind::Limit));
        }
    };
}
pub use limit;

/// Refuses a scenario's list that is longer than its limit.
pub fn at_most(limit: usize, list: &str, count: usize) -> Result<()> {
    let most = crate::present::words::grouped(limit);
    limit!(count <= limit, list, "“{list}” may have {most} entries at most.");
    Ok(())
}

/// The known name closest to `name`, if any is close enough to be a slip.
pub fn nearest<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    const LONGEST_SLIP: usize = 120;
    let name: Vec<char> = name.to_lowercase().chars().take(LONGEST_SLIP).collect();
    known
        .into_iter()
        .map(|candidate| (edit_distance(&name, &candidate.as_ref().to_lowercase()), candidate))
        .min_by_key(|(distance, _)| *distance)
        .filter(|(distance, _)| *distance <= (name.len() / 2).max(2))
        .map(|(_, candidate)| candidate)
}

fn edit_distance(from: &[char], to: &str) -> usize {
    let mut row: Vec<usize> = (0..=from.len()).collect();
    for letter in to.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (i, &other) in from.iter().enumerate() {
            let replaced = diagonal + usize::from(letter != other);
            diagonal = row[i + 1];
            row[i + 1] = replaced.min(row[i] + 1).min(diagonal + 1);
        }
    }
    row[from.len()]
}
