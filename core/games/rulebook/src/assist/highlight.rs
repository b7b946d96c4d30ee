//! What each stretch of the rules is, for colouring.

use hitsplat_engine::prelude::*;

use crate::compile::FUNCTIONS;
use crate::syntax::{BUILT_IN_NAMES, DECLARATIONS, Kind, STATEMENTS, Span, Token, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Highlight {
    pub span: Span,
    pub kind: HighlightKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum HighlightKind {
    Comment,
    Keyword,
    /// `me`, `target` and their like.
    Builtin,
    Function,
    Number,
    Dice,
    Word,
    /// Whatever follows a dot.
    Column,
    /// A local, a setting, a slot, a table or a block.
    Name,
    Operator,
}

/// In the order of the text. Brackets, commas and whatever makes no sense have none.
pub fn highlights(text: &str) -> Vec<Highlight> {
    let mut highlights = Vec::new();
    for line in tokens(text).split(|token| token.kind == Kind::LineEnd) {
        let mut statement = 0;
        for (index, token) in line.iter().enumerate() {
            let kind = match token.kind {
                Kind::Name => name_kind(text, line, statement, index),
                Kind::Number(_) | Kind::Percentage(_) => HighlightKind::Number,
                Kind::Dice(_) => HighlightKind::Dice,
                Kind::Word | Kind::UnclosedWord => HighlightKind::Word,
                Kind::Comment => HighlightKind::Comment,
                Kind::Equals | Kind::Comparison(_) | Kind::Operator(_) | Kind::Update(_) => {
                    HighlightKind::Operator
                }
                Kind::Mark(':') => {
                    statement = index + 1;
                    continue;
                }
                Kind::Mark(_) | Kind::LineEnd | Kind::Stray => continue,
            };
            highlights.push(Highlight { span: token.span, kind });
        }
    }
    highlights
}

pub(super) fn is_in_first_column(text: &str, start: usize) -> bool {
    let before = text[..start].trim_start_matches('\u{feff}');
    before.is_empty() || before.ends_with('\n')
}

/// Most keywords are known by their place, so that a slot can be called `move`.
/// `statement` is the place in the line at which this token's statement starts.
fn name_kind(text: &str, line: &[Token], statement: usize, index: usize) -> HighlightKind {
    let lowered = |index: usize| line[index].span.of(text).to_lowercase();
    let name = lowered(index);
    let is_in = |names: &[&str]| names.contains(&&*name);
    let next = line.get(index + 1).map(|token| token.kind);
    let is_value = matches!(next, Some(Kind::Equals | Kind::Update(_) | Kind::Mark('.' | '[')));
    let is_declaration = is_in_first_column(text, line[0].span.start);
    let starts_with =
        |index: usize, keyword: &str| line[index].span.of(text).eq_ignore_ascii_case(keyword);
    let is_keyword = match index {
        _ if index > 0 && line[index - 1].kind == Kind::Mark('.') => return HighlightKind::Column,
        0 if is_declaration => !is_value && is_in(&DECLARATIONS),
        _ if is_declaration && starts_with(0, "grid") => is_in(&["hex", "square", "none"]),
        _ if is_declaration && starts_with(0, "deaths") => is_in(&["together", "at", "once"]),
        1 if is_declaration && starts_with(0, "on") => is_in(&["turn", "attack", "death"]),
        _ if index == statement => {
            let is_in_block = !is_declaration || starts_with(0, "on") || starts_with(0, "to");
            is_in_block && !is_value && is_in(&STATEMENTS)
        }
        _ if starts_with(statement, "for") => {
            is_in(&["in", "enemies", "allies", "everyone", "within", "of"])
        }
        _ if starts_with(statement, "deal") || starts_with(statement, "heal") => name == "to",
        _ if starts_with(statement, "do") => index == statement + 2 && name == "back",
        _ => index == statement + 1 && starts_with(statement, "else") && name == "if",
    };
    if is_keyword || is_in(&["and", "or", "not"]) {
        HighlightKind::Keyword
    } else if is_in(&BUILT_IN_NAMES) {
        HighlightKind::Builtin
    } else if next == Some(Kind::Mark('(')) && FUNCTIONS.iter().any(|function| function.0 == name) {
        HighlightKind::Function
    } else {
        HighlightKind::Name
    }
}
