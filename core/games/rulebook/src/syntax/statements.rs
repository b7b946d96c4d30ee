//! Statements and bodies. After a mistake the next line is read as usual.

use hitsplat_engine::prelude::*;

use super::parser::{Parsed, Parser};
use super::{Action, Arm, Form, Formula, Group, Kind, STATEMENTS, Span, Statement, Within};
use crate::mistake::{Fault, quoted};

impl Parser<'_> {
    /// From the colon on: the rest of this line, or the lines that are deeper than `margin`.
    pub(super) fn body(&mut self, margin: usize) -> Parsed<Vec<Statement>> {
        let colon = self.peek().span;
        self.expect(Kind::Mark(':'), "a “:”")?;
        self.nested(|parser| {
            if !parser.take(Kind::LineEnd) {
                return Ok(parser.statement_or_remains(margin, false));
            }
            if parser.indentation().is_none_or(|depth| depth <= margin) {
                let message =
                    "Something has to follow this “:”, on the same line or indented below.";
                parser.report(Fault::new(colon, message));
            }
            Ok(parser.lines(margin))
        })
    }

    fn lines(&mut self, margin: usize) -> Vec<Statement> {
        let mut statements = Vec::new();
        let usual = self.indentation();
        let mut last = usual;
        while let Some(depth) = self.indentation().filter(|depth| *depth > margin) {
            if Some(depth) != usual && Some(depth) != last {
                let message = "This line is not indented like those above it. \
                    Only a line that ends in “:” can have deeper lines below it.";
                self.report(Fault::new(self.peek().span, message));
            }
            last = Some(depth);
            statements.extend(self.statement_or_remains(depth, true));
        }
        statements
    }

    /// Gives up on a line, but still reads its body, which has names and mistakes of its own.
    pub(super) fn remains(&mut self, fault: Fault, margin: usize) -> Vec<Statement> {
        self.report(fault);
        self.skip_line();
        self.nested(|parser| Ok(parser.lines(margin))).unwrap_or_else(|_| {
            while self.indentation().is_some_and(|depth| depth > margin) {
                self.skip_line();
            }
            Vec::new()
        })
    }

    fn statement_or_remains(&mut self, margin: usize, starts_line: bool) -> Vec<Statement> {
        match self.statement(margin, starts_line) {
            Ok(statement) => vec![statement],
            Err(fault) => self.remains(fault, margin),
        }
    }

    fn statement(&mut self, margin: usize, starts_line: bool) -> Parsed<Statement> {
        let start = self.peek().span;
        let is_set = matches!(
            self.peek_past(1).kind,
            Kind::Equals | Kind::Update(_) | Kind::Mark('.' | '[')
        );
        if is_set {
            return self.set();
        }
        let action = match self.name("a statement, such as: deal d6")?.text.as_str() {
            "if" => return Ok(self.conditional(start, margin, starts_line)),
            "repeat" => {
                let rounds = self.formula()?;
                let span = self.since(start);
                return Ok(Statement {
                    action: Action::Repeat { rounds, body: self.body(margin)? },
                    span,
                });
            }
            "for" => return self.for_each(start, margin),
            "deal" => Action::Deal { amount: self.formula()?, to: self.recipient()? },
            "heal" => Action::Heal { amount: self.formula()?, to: self.recipient()? },
            "miss" => Action::Miss,
            "say" => Action::Say(self.formula()?),
            "stop" => Action::Stop,
            "do" => Action::Do {
                block: self.name("the name of one of your blocks")?,
                back: self.take_keyword("back"),
            },
            "else" => {
                let message = "This “else” has no “if” above it that is indented as far as it is.";
                return Err(Fault::new(start, message));
            }
            "elif" | "elseif" => {
                return Err(Fault::new(start, "This is written as two words.").meaning("else if"));
            }
            other => {
                let message = format!(
                    "{} is not a statement, and no “=” follows that would give it a value.",
                    quoted(other)
                );
                return Err(Fault::new(start, message).suggesting(other, STATEMENTS));
            }
        };
        let span = self.since(start);
        self.end_line()?;
        Ok(Statement { action, span })
    }

    fn set(&mut self) -> Parsed<Statement> {
        let place = self.lookup()?;
        let operator = match self.peek().kind {
            Kind::Equals => None,
            Kind::Update(operator) => Some(operator),
            _ => return Err(self.unexpected("“=”, “+=”, “-=”, “*=” or “/=”")),
        };
        self.advance();
        let value = self.last_formula();
        let span = place.span.through(value.span);
        Ok(Statement { action: Action::Set { place, operator, value }, span })
    }

    fn recipient(&mut self) -> Parsed<Option<Formula>> {
        self.take_keyword("to").then(|| self.formula()).transpose()
    }

    /// An `else` belongs to the `if` that starts a line at its own depth.
    fn conditional(&mut self, start: Span, margin: usize, starts_line: bool) -> Statement {
        let mut arms = vec![self.arm(start, margin)];
        let mut otherwise = Vec::new();
        while starts_line && self.indentation() == Some(margin) && self.is_at("else") {
            let start = self.advance().span;
            if !self.take_keyword("if") {
                otherwise = self.body(margin).unwrap_or_else(|fault| self.remains(fault, margin));
                break;
            }
            arms.push(self.arm(start, margin));
        }
        Statement { span: arms[0].span, action: Action::If { arms, otherwise } }
    }

    fn arm(&mut self, start: Span, margin: usize) -> Arm {
        let arm = self
            .formula()
            .and_then(|test| Ok(Arm { test, span: self.since(start), body: self.body(margin)? }));
        arm.unwrap_or_else(|fault| Arm {
            test: Formula { form: Form::Unreadable, span: start },
            span: start,
            body: self.remains(fault, margin),
        })
    }

    fn for_each(&mut self, start: Span, margin: usize) -> Parsed<Statement> {
        let name = self.name("a name for each fighter, as in: for other in enemies")?;
        let mut span = start;
        let rest = self.group().and_then(|(group, within)| {
            span = self.since(start);
            Ok((group, within, self.body(margin)?))
        });
        let (group, within, body) =
            rest.unwrap_or_else(|fault| (Group::Everyone, None, self.remains(fault, margin)));
        Ok(Statement { action: Action::For { name, group, within, body }, span })
    }

    fn group(&mut self) -> Parsed<(Group, Option<Within>)> {
        self.expect_keyword("in")?;
        let group = self.choice(&[
            ("enemies", Group::Enemies),
            ("allies", Group::Allies),
            ("everyone", Group::Everyone),
        ])?;
        if !self.take_keyword("within") {
            return Ok((group, None));
        }
        let radius = self.formula()?;
        self.expect_keyword("of")?;
        Ok((group, Some(Within { radius, centre: self.formula()? })))
    }
}
