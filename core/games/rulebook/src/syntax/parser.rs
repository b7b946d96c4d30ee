//! The parser's place in the text, and its ways of taking a token.

use hitsplat_engine::prelude::*;

use super::{Kind, Name, Span, Token, tokens};
use crate::limits;
use crate::mistake::{Fault, quoted, report};

pub(super) type Parsed<T> = Result<T, Fault>;

const TAB_WIDTH: usize = 4;

pub(super) struct Parser<'a> {
    pub text: &'a str,
    /// Without comments and empty lines. The last is a line's end.
    tokens: Vec<Token>,
    next: usize,
    depth: usize,
    pub faults: Vec<Fault>,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        let end = Token { kind: Kind::LineEnd, span: Span { start: text.len(), end: text.len() } };
        let mut tokens = tokens(text);
        tokens.retain(|token| token.kind != Kind::Comment);
        tokens.push(end);
        tokens.dedup_by(|next, last| next.kind == Kind::LineEnd && last.kind == Kind::LineEnd);
        let next = usize::from(tokens[0].kind == Kind::LineEnd);
        Self { text, tokens, next, depth: 0, faults: Vec::new() }
    }

    pub fn report(&mut self, fault: Fault) {
        report(&mut self.faults, || fault);
    }

    pub fn peek(&self) -> Token {
        self.peek_past(0)
    }

    pub fn peek_past(&self, count: usize) -> Token {
        self.tokens[(self.next + count).min(self.tokens.len() - 1)]
    }

    pub fn advance(&mut self) -> Token {
        let token = self.peek();
        self.next += 1;
        token
    }

    /// From the start of a span to the end of the last token taken.
    pub fn since(&self, start: Span) -> Span {
        let last = self.tokens[self.next.clamp(1, self.tokens.len()) - 1];
        Span { start: start.start, end: last.span.end.max(start.end) }
    }

    /// How deep the line that starts here is indented, or `None` at the end of the text.
    pub fn indentation(&self) -> Option<usize> {
        let before = &self.text[..self.tokens.get(self.next)?.span.start];
        let margin = before.rsplit('\n').next().unwrap_or_default();
        Some(margin.chars().fold(0, |width, letter| match letter {
            '\t' => (width / TAB_WIDTH + 1) * TAB_WIDTH,
            '\u{feff}' | '\r' => width,
            _ => width + 1,
        }))
    }

    pub fn take(&mut self, kind: Kind) -> bool {
        let is_next = self.peek().kind == kind;
        self.next += usize::from(is_next);
        is_next
    }

    pub fn is_at(&self, keyword: &str) -> bool {
        let token = self.peek();
        token.kind == Kind::Name && token.span.of(self.text).eq_ignore_ascii_case(keyword)
    }

    pub fn take_keyword(&mut self, keyword: &str) -> bool {
        let is_next = self.is_at(keyword);
        self.next += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, kind: Kind, wanted: &str) -> Parsed<()> {
        if self.take(kind) { Ok(()) } else { Err(self.unexpected(wanted)) }
    }

    pub fn expect_keyword(&mut self, keyword: &str) -> Parsed<()> {
        if self.take_keyword(keyword) { Ok(()) } else { Err(self.unexpected(&quoted(keyword))) }
    }

    pub fn end_line(&mut self) -> Parsed<()> {
        self.expect(Kind::LineEnd, "the end of the line")
    }

    pub fn name(&mut self, wanted: &str) -> Parsed<Name> {
        let span = self.peek().span;
        self.expect(Kind::Name, wanted)?;
        Ok(Name { text: span.of(self.text).to_lowercase(), span })
    }

    /// One of a few keywords, each with what it stands for.
    pub fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Parsed<T> {
        if let Some(choice) = choices.iter().find(|choice| self.is_at(choice.0)) {
            self.next += 1;
            return Ok(choice.1);
        }
        let names: Vec<_> = choices.iter().map(|choice| quoted(choice.0)).collect();
        let fault = self.unexpected(&format!("one of {}", names.join(", ")));
        Err(match self.peek() {
            Token { kind: Kind::Name, span } => {
                fault.suggesting(span.of(self.text), choices.iter().map(|choice| choice.0))
            }
            _ => fault,
        })
    }

    pub fn unexpected(&self, wanted: &str) -> Fault {
        let Token { kind, span } = self.peek();
        let found = span.of(self.text);
        let message = match (kind, found) {
            (Kind::LineEnd, _) => {
                let last = self.tokens[self.next.clamp(1, self.tokens.len()) - 1];
                return Fault::new(
                    last.span,
                    format!("The line ends too soon. It needs {wanted}."),
                );
            }
            (Kind::UnclosedWord, _) => "This word needs a quotation mark at its end.".into(),
            (Kind::Stray, "%") => {
                "“%” goes right after a number, as in 25%. For a remainder, write mod(a, b).".into()
            }
            (Kind::Stray, "&") => "Write “and” in place of “&”.".into(),
            (Kind::Stray, "|") => "Write “or” in place of “|”.".into(),
            (Kind::Stray, "!") => "Write “not” in place of “!”.".into(),
            (Kind::Stray, "'") => "A word goes between double quotation marks: \"fire\".".into(),
            _ => format!("{} does not fit here. The line needs {wanted}.", quoted(found)),
        };
        Fault::new(span, message)
    }

    /// Goes to the start of the next line.
    pub fn skip_line(&mut self) {
        while self.advance().kind != Kind::LineEnd {}
    }

    /// Parses something that lies one level deeper.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= limits::NESTING {
            let message = format!(
                "This lies within {} brackets, signs or bodies, which is too deep. Split it up.",
                limits::NESTING
            );
            return Err(Fault::new(self.peek().span, message));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }
}
