//! Cuts any text into tokens. What makes no sense becomes a token too.

use hitsplat_engine::prelude::*;

use super::{Comparison, Operator, Pool, Span};
use crate::names::is_in_name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Name,
    Number(f64),
    Percentage(f64),
    Dice(Pool),
    /// With its quotation marks.
    Word,
    UnclosedWord,
    /// A single `=`, which sets or compares.
    Equals,
    Comparison(Comparison),
    Operator(Operator),
    /// `+=` and its like.
    Update(Operator),
    /// One of `( ) [ ] , . :`
    Mark(char),
    Comment,
    LineEnd,
    Stray,
}

const SIGNS: [(&str, Kind); 24] = [
    ("==", Kind::Comparison(Comparison::Equal)),
    ("!=", Kind::Comparison(Comparison::Unequal)),
    ("<>", Kind::Comparison(Comparison::Unequal)),
    ("≠", Kind::Comparison(Comparison::Unequal)),
    ("<=", Kind::Comparison(Comparison::AtMost)),
    ("≤", Kind::Comparison(Comparison::AtMost)),
    (">=", Kind::Comparison(Comparison::AtLeast)),
    ("≥", Kind::Comparison(Comparison::AtLeast)),
    ("<", Kind::Comparison(Comparison::Less)),
    (">", Kind::Comparison(Comparison::Greater)),
    ("=", Kind::Equals),
    ("+=", Kind::Update(Operator::Add)),
    ("-=", Kind::Update(Operator::Subtract)),
    ("*=", Kind::Update(Operator::Multiply)),
    ("/=", Kind::Update(Operator::Divide)),
    ("+", Kind::Operator(Operator::Add)),
    ("-", Kind::Operator(Operator::Subtract)),
    ("−", Kind::Operator(Operator::Subtract)),
    ("*", Kind::Operator(Operator::Multiply)),
    ("×", Kind::Operator(Operator::Multiply)),
    ("/", Kind::Operator(Operator::Divide)),
    ("÷", Kind::Operator(Operator::Divide)),
    ("^", Kind::Operator(Operator::Power)),
    ("\n", Kind::LineEnd),
];

pub(crate) fn tokens(text: &str) -> Vec<Token> {
    let is_space =
        |letter: char| letter != '\n' && (letter.is_whitespace() || letter == '\u{feff}');
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = text.trim_start_matches(is_space);
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let previous = tokens.last().filter(|token| token.span.end == start);
        let (kind, after) = token(first, rest, previous.map(|token| token.kind));
        tokens.push(Token { kind, span: Span { start, end: text.len() - after.len() } });
        rest = after.trim_start_matches(is_space);
    }
    tokens
}

/// The token that a text starts with, and what follows it. `touching` is the one just before.
fn token(first: char, text: &str, touching: Option<Kind>) -> (Kind, &str) {
    let after_first = &text[first.len_utf8()..];
    let after_name = text.trim_start_matches(is_in_name);
    match first {
        '#' => (Kind::Comment, text.trim_start_matches(|letter| letter != '\n')),
        '"' | '“' | '”' => {
            let ends = |letter| matches!(letter, '"' | '“' | '”' | '\n');
            let rest = after_first.trim_start_matches(|letter| !ends(letter));
            match rest.strip_prefix(['"', '“', '”']) {
                Some(after) => (Kind::Word, after),
                None => (Kind::UnclosedWord, rest),
            }
        }
        '.' if !matches!(touching, Some(Kind::Name | Kind::Mark(']' | ')'))) => {
            number(text).unwrap_or((Kind::Mark('.'), after_first))
        }
        '(' | ')' | '[' | ']' | ',' | '.' | ':' => (Kind::Mark(first), after_first),
        // A column may be called `d20` or `2_handed`.
        _ if is_in_name(first) && touching == Some(Kind::Mark('.')) => (Kind::Name, after_name),
        _ if is_in_name(first) => {
            let dice = Pool::read(text).map(|(pool, rest)| (Kind::Dice(pool), rest));
            let whole =
                dice.or_else(|| number(text)).filter(|(_, rest)| !rest.starts_with(is_in_name));
            whole.unwrap_or((Kind::Name, after_name))
        }
        _ => {
            let mut signs = SIGNS.iter();
            let sign = signs.find_map(|(sign, kind)| Some((*kind, text.strip_prefix(sign)?)));
            sign.unwrap_or((Kind::Stray, after_first))
        }
    }
}

fn number(text: &str) -> Option<(Kind, &str)> {
    fn after_digits(text: &str) -> &str {
        text.trim_start_matches(|letter: char| letter.is_ascii_digit())
    }
    let mut rest = after_digits(text);
    if let Some(fraction) = rest.strip_prefix('.') {
        rest = after_digits(fraction);
    }
    if let Some(exponent) = rest.strip_prefix(['e', 'E']) {
        let digits = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
        if after_digits(digits).len() < digits.len() {
            rest = after_digits(digits);
        }
    }
    let value: f64 = text[..text.len() - rest.len()].parse().ok()?;
    Some(match rest.strip_prefix('%') {
        Some(after) => (Kind::Percentage(value / 100.0), after),
        None => (Kind::Number(value), rest),
    })
}
