//! Formulas, with one function for each level of operators, the loosest first.

use hitsplat_engine::prelude::*;

use super::parser::{Parsed, Parser};
use super::{Comparison, Form, Formula, Key, Kind, Operator, Span};
use crate::mistake::Fault;

/// Reads a cell that starts with `=`.
pub(crate) fn parse_formula(cell: &str) -> Result<Formula, Fault> {
    let mut parser = Parser::new(cell);
    // `=` and the sign after it may have been cut as one token, which no formula can start with.
    parser.expect(Kind::Equals, "a single “=” at its start")?;
    let formula = parser.formula()?;
    parser.end_line()?;
    match parser.indentation() {
        None => Ok(formula),
        Some(_) => Err(Fault::new(parser.peek().span, "A formula has to fit on one line.")),
    }
}

impl Parser<'_> {
    pub(super) fn formula(&mut self) -> Parsed<Formula> {
        self.nested(|parser| parser.joined("or", Self::conjunction, Form::Or))
    }

    /// A formula that ends its line. A mistake in it spoils nothing else.
    pub(super) fn last_formula(&mut self) -> Formula {
        let span = self.peek().span;
        let parsed = self.formula().and_then(|formula| self.end_line().map(|()| formula));
        parsed.unwrap_or_else(|fault| {
            self.report(fault);
            self.skip_line();
            Formula { form: Form::Unreadable, span }
        })
    }

    fn finish(&self, start: Span, form: Form) -> Parsed<Formula> {
        Ok(Formula { form, span: self.since(start) })
    }

    fn joined(
        &mut self,
        keyword: &str,
        part: fn(&mut Self) -> Parsed<Formula>,
        join: fn(Vec<Formula>) -> Form,
    ) -> Parsed<Formula> {
        let first = part(self)?;
        if !self.is_at(keyword) {
            return Ok(first);
        }
        let start = first.span;
        let mut parts = vec![first];
        while self.take_keyword(keyword) {
            parts.push(part(self)?);
        }
        self.finish(start, join(parts))
    }

    fn conjunction(&mut self) -> Parsed<Formula> {
        self.joined("and", Self::negation, Form::And)
    }

    fn negation(&mut self) -> Parsed<Formula> {
        let start = self.peek().span;
        if self.take_keyword("not") {
            let inner = self.nested(Self::negation)?;
            return self.finish(start, Form::Not(Box::new(inner)));
        }
        let left = self.sum()?;
        self.comparisons(left, None)
    }

    fn comparisons(&mut self, left: Formula, last: Option<Comparison>) -> Parsed<Formula> {
        let comparison = match self.peek().kind {
            Kind::Equals => Comparison::Equal,
            Kind::Comparison(comparison) => comparison,
            _ => return Ok(left),
        };
        if comparison.is_ordering() && last.is_some_and(Comparison::is_ordering) {
            let message = "Compare two things at a time, as in: 1 < roll and roll < 5.";
            return Err(Fault::new(self.peek().span, message));
        }
        self.advance();
        let start = left.span;
        let form = Form::Compare(Box::new(left), comparison, Box::new(self.sum()?));
        let compared = self.finish(start, form)?;
        self.nested(|parser| parser.comparisons(compared, Some(comparison)))
    }

    fn arithmetic(
        &mut self,
        operators: [Operator; 2],
        part: fn(&mut Self) -> Parsed<Formula>,
    ) -> Parsed<Formula> {
        let first = part(self)?;
        let mut rest = Vec::new();
        while let Some(operator) = operators.into_iter().find(|it| self.take(Kind::Operator(*it))) {
            rest.push((operator, part(self)?));
        }
        if rest.is_empty() {
            return Ok(first);
        }
        self.finish(first.span, Form::Arithmetic(Box::new(first), rest))
    }

    fn sum(&mut self) -> Parsed<Formula> {
        self.arithmetic([Operator::Add, Operator::Subtract], Self::product)
    }

    fn product(&mut self) -> Parsed<Formula> {
        self.arithmetic([Operator::Multiply, Operator::Divide], Self::signed)
    }

    fn signed(&mut self) -> Parsed<Formula> {
        let start = self.peek().span;
        if self.take(Kind::Operator(Operator::Add)) {
            return self.nested(Self::signed);
        }
        if self.take(Kind::Operator(Operator::Subtract)) {
            let inner = self.nested(Self::signed)?;
            return self.finish(start, Form::Negative(Box::new(inner)));
        }
        let base = self.lookup()?;
        if !self.take(Kind::Operator(Operator::Power)) {
            return Ok(base);
        }
        let exponent = self.nested(Self::signed)?;
        self.finish(start, Form::Arithmetic(Box::new(base), vec![(Operator::Power, exponent)]))
    }

    pub(super) fn lookup(&mut self) -> Parsed<Formula> {
        let base = self.atom()?;
        let mut keys = Vec::new();
        loop {
            let start = self.peek().span;
            if self.take(Kind::Mark('.')) {
                keys.push(Key::Dot(self.name("the name of a column")?));
            } else if self.take(Kind::Mark('[')) {
                let key = self.formula()?;
                self.expect(Kind::Mark(']'), "a closing “]”")?;
                keys.push(Key::Bracket(key, self.since(start)));
            } else if keys.is_empty() {
                return Ok(base);
            } else {
                return self.finish(base.span, Form::Lookup(Box::new(base), keys));
            }
        }
    }

    fn atom(&mut self) -> Parsed<Formula> {
        let span = self.peek().span;
        let form = match self.peek().kind {
            Kind::Number(number) | Kind::Percentage(number) if number.is_finite() => {
                Form::Number(number)
            }
            Kind::Number(_) | Kind::Percentage(_) => {
                return Err(Fault::new(span, "This number is too large."));
            }
            Kind::Dice(pool) => match pool.flaw() {
                Some(flaw) => return Err(Fault::new(span, flaw)),
                None => Form::Dice(pool),
            },
            Kind::Word => {
                let mut letters = span.of(self.text).chars();
                letters.next();
                letters.next_back();
                Form::Word(letters.as_str().into())
            }
            Kind::Mark('(') => {
                self.advance();
                let inner = self.formula()?;
                self.expect(Kind::Mark(')'), "a closing “)”")?;
                return self.finish(span, inner.form);
            }
            Kind::Name if !["and", "or", "not", "else"].iter().any(|word| self.is_at(word)) => {
                return self.name_or_call();
            }
            _ => return Err(self.unexpected("a number, dice or a name")),
        };
        self.advance();
        Ok(Formula { form, span })
    }

    fn name_or_call(&mut self) -> Parsed<Formula> {
        let name = self.name("a name")?;
        if !self.take(Kind::Mark('(')) {
            return self.finish(name.span, Form::Name(name));
        }
        let mut arguments = Vec::new();
        while !self.take(Kind::Mark(')')) {
            if !arguments.is_empty() {
                self.expect(Kind::Mark(','), "a comma or a closing “)”")?;
            }
            arguments.push(self.formula()?);
        }
        self.finish(name.span, Form::Call(name, arguments))
    }
}
