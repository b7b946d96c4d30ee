//! The lines that start in the first column.

use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;

use super::parser::{Parsed, Parser};
use super::{
    Block, DECLARATIONS, Definition, Kind, Name, Operator, Policy, Rules, STATEMENTS, Setting,
    Slot, Span, Trigger,
};
use crate::limits;
use crate::mistake::{Fault, quoted};

/// All that can be read of the rules, and what is wrong with the rest.
pub(crate) fn parse_rules(text: &str) -> (Rules, Vec<Fault>) {
    let mut rules = Rules::default();
    if text.chars().nth(limits::TEXT).is_some() {
        let message = format!("The rules may have {} characters at most.", grouped(limits::TEXT));
        return (rules, vec![Fault::new(Span::default(), message)]);
    }
    let mut parser = Parser::new(text);
    let mut given = BTreeSet::new();
    while parser.indentation().is_some() {
        if let Err(fault) = parser.declaration(&mut rules, &mut given) {
            parser.remains(fault, 0);
        }
    }
    (rules, parser.faults)
}

impl Parser<'_> {
    /// `given` holds the declarations so far of which there can be only one.
    fn declaration(&mut self, rules: &mut Rules, given: &mut BTreeSet<String>) -> Parsed<()> {
        if self.indentation() != Some(0) {
            let message = "This line is indented, but is in no block. \
                Put a line such as “on attack:” above it, or start it in the first column.";
            return Err(Fault::new(self.peek().span, message));
        }
        let first = self.name("a setting or a block, such as “on attack:”")?;
        if self.take(Kind::Equals) {
            let setting = self.setting(first);
            rules.settings.push(setting);
            return Ok(());
        }
        let mut once = |key: String, span: Span| match given.insert(key.clone()) {
            true => Ok(()),
            false => Err(Fault::new(span, format!("The rules already have {}.", quoted(&key)))),
        };
        let policy = match first.text.as_str() {
            "slot" => {
                let name =
                    self.name("the name of a column of units, as in: slot weapon: weapons")?;
                self.expect(Kind::Mark(':'), "a “:” and the name of a table")?;
                rules.slots.push(Slot { name, table: self.name("the name of a table")? });
                return self.end_line();
            }
            "state" => return self.definition().map(|state| rules.states.push(state)),
            "stat" => return self.definition().map(|stat| rules.stats.push(stat)),
            "grid" => {
                once("grid:".into(), first.span)?;
                self.expect(Kind::Mark(':'), "a “:”")?;
                let grids = [("hex", Grid::Hex), ("square", Grid::Square), ("none", Grid::None)];
                rules.grid = self.choice(&grids)?;
                return self.end_line();
            }
            "deaths" => {
                once("deaths:".into(), first.span)?;
                self.expect(Kind::Mark(':'), "a “:”")?;
                if self.take_keyword("at") {
                    self.expect_keyword("once")?;
                } else {
                    rules.deaths_together =
                        self.choice(&[("together", true), ("at once", false)])?;
                }
                return self.end_line();
            }
            "on" => {
                let span = self.peek().span;
                let trigger = self.choice(&[
                    ("turn", Trigger::Turn),
                    ("attack", Trigger::Attack),
                    ("death", Trigger::Death),
                ])?;
                let text = format!("on {}", span.of(self.text).to_lowercase());
                once(format!("{text}:"), first.span.through(span))?;
                rules.handlers.insert(trigger, self.block(Name { text, span }));
                return Ok(());
            }
            "to" => {
                let name = self.name("a name for the block, as in “to strike:”")?;
                once(format!("to {}:", name.text), name.span)?;
                rules.blocks.push(self.block(name));
                return Ok(());
            }
            "order" => Policy::Order,
            "prefer" => Policy::Prefer,
            "reach" => Policy::Reach,
            "move" => Policy::Move,
            "delay" => Policy::Delay,
            _ => return Err(self.unknown_declaration(&first)),
        };
        once(format!("{}:", first.text), first.span)?;
        self.expect(Kind::Mark(':'), "a “:” and a formula")?;
        rules.policies.insert(policy, self.last_formula());
        Ok(())
    }

    fn unknown_declaration(&self, first: &Name) -> Fault {
        let name = quoted(&first.text);
        let is_statement = STATEMENTS.contains(&first.text.as_str())
            || matches!(self.peek().kind, Kind::Update(_) | Kind::Mark('.'));
        if is_statement {
            let message = format!("{name} belongs in a block: indent it below “on attack:”.");
            return Fault::new(first.span, message);
        }
        let message = format!("A line in the first column cannot start with {name}.");
        Fault::new(first.span, message).suggesting(&first.text, DECLARATIONS)
    }

    fn block(&mut self, name: Name) -> Block {
        Block { name, body: self.body(0).unwrap_or_else(|fault| self.remains(fault, 0)) }
    }

    fn definition(&mut self) -> Parsed<Definition> {
        let name = self.name("a name")?;
        self.expect(Kind::Equals, "“=” and a formula")?;
        Ok(Definition { name, formula: self.last_formula() })
    }

    fn setting(&mut self, name: Name) -> Setting {
        let start = self.peek().span;
        let is_negative = self.take(Kind::Operator(Operator::Subtract));
        let kind = self.peek().kind;
        let size = match kind {
            Kind::Number(size) | Kind::Percentage(size) => Some(size),
            _ if self.is_at("true") => Some(1.0),
            _ if self.is_at("false") => Some(0.0),
            _ => None,
        };
        let size = size.filter(|size| size.is_finite() && self.peek_past(1).kind == Kind::LineEnd);
        if size.is_none() {
            let message = format!(
                "The setting {} has to be a plain number or percentage. \
                For a formula, put “stat” before it, or indent it in a block.",
                quoted(&name.text)
            );
            let span = if kind == Kind::LineEnd { name.span } else { start };
            self.report(Fault::new(span, message));
        }
        let span = start.through(self.peek().span);
        self.skip_line();
        let size = size.unwrap_or_default();
        let value = if is_negative { -size } else { size };
        Setting { name, value, span, is_percentage: matches!(kind, Kind::Percentage(_)) }
    }
}
