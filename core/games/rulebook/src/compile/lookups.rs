//! Names, and what follows them in dots and square brackets.

use hitsplat_engine::prelude::*;

use super::circles::Node;
use super::mentions::{Domain, Named};
use super::{Compiler, Operand};
use crate::machine::op::{NOBODY, Op, Register, Variable, WorldOp};
use crate::machine::program::{DEALT, Type, variable};
use crate::mistake::{Fault, quoted};
use crate::names::name_in_rules;
use crate::syntax::{BUILT_IN_NAMES, Form, Formula, Key, Name, Span};

const ADD_A_COLUMN: &str = "To add it, open that table under Tables and press “Add column”.";

impl Compiler<'_> {
    pub(super) fn name(&mut self, name: &Name, to: Register) -> Operand {
        let me = self.scope.frame.me();
        match &*name.text {
            "me" => Operand::new(me, Type::Fighter),
            "target" => Operand::new(self.target(name.span), Type::Fighter),
            "distance" => {
                let b = self.target(name.span);
                self.emit(WorldOp::Distance { to, a: me, b });
                Operand::number(to)
            }
            "step" => {
                self.program.mentions_step = true;
                self.emit(WorldOp::Step { to });
                Operand::number(to)
            }
            "dealt" => {
                self.mentions_dealt = true;
                Operand::number(DEALT)
            }
            "true" => Operand::number(self.constant(1.0)),
            "false" => Operand::number(self.constant(0.0)),
            text if self.settings.contains_key(text) => Operand::number(self.settings[text]),
            text if self.is_slot(text) && self.units().column(text).is_none() => self.anything(),
            text if self.is_slot(text) => self.of_fighter(me, name, to),
            text => match self.local_named(text) {
                Some(local) => self.read_local(local),
                None => self.unknown_name(name),
            },
        }
    }

    /// The register of the target, for something at this span that needs one.
    pub(super) fn target(&mut self, span: Span) -> Register {
        let routine = &mut self.declared[self.scope.routine as usize];
        routine.mentions_target = true;
        if !routine.may_have_target {
            let name = routine.name.clone();
            let message = match self.quote(span) {
                text if text.to_lowercase() == "“target”" => {
                    format!("There is no “target” in {name}.")
                }
                text => format!("{text} needs a target, and there is none in {name}."),
            };
            self.refuse(span, format!("{message} Only an attack has one."));
        }
        self.scope.frame.target()
    }

    fn unknown_name(&mut self, Name { text, span }: &Name) -> Operand {
        let name = quoted(text);
        let unknown = Fault::new(*span, format!("Nothing is called {name}."));
        let fault = if self.is_of_fighter(text) {
            Fault::new(*span, format!("{name} belongs to a fighter, so say whose."))
                .meaning(&format!("me.{text}"))
        } else if self.table_named(text).is_some() {
            Fault::new(
                *span,
                format!("{name} is a table. Pick a cell of it, as in {text}[\"row\"].column."),
            )
        } else {
            self.with_nearest(unknown, text, |it| {
                let locals = it.scope.locals.iter().map(|local| &*local.name);
                let slots = it.rules.slots.iter().map(|slot| &*slot.name.text);
                let tables = it.program.tables.iter().map(|table| &*table.key);
                let names = locals.chain(it.settings.keys().copied()).chain(slots).chain(tables);
                names.chain(BUILT_IN_NAMES).map(String::from).collect()
            })
        };
        self.fault(fault);
        self.anything()
    }

    pub(super) fn is_of_fighter(&self, key: &str) -> bool {
        self.units().column(key).is_some()
            || self.variable_named(key).is_some()
            || self.stats.contains_key(key)
    }

    /// All that can follow `me.`
    fn fighters_names(&self) -> Vec<String> {
        let columns = self.units().columns.iter().map(|column| &*column.key);
        let variables =
            self.program.variables.iter().map(|it| &*it.name).filter(|it| !it.is_empty());
        columns.chain(variables).chain(self.stats.keys().copied()).map(String::from).collect()
    }

    pub(super) fn lookup(&mut self, base: &Formula, keys: &[Key], to: Register) -> Operand {
        let on_the_way = self.temporary();
        let register_for = |rest: &[Key]| if rest.is_empty() { to } else { on_the_way };
        let (mut operand, mut known_row, mut rest) = match (self.table_at(base, keys), keys) {
            (Some(table), [key, rest @ ..]) => {
                self.mention(base.span, Named::Table(table));
                self.program.looked_up.insert(table);
                let (operand, row) = self.row(table, key, register_for(rest));
                (operand, row, rest)
            }
            _ => match &base.form {
                Form::Name(name) => (self.name(name, register_for(keys)), None, keys),
                _ => (self.value_in(base, register_for(keys)), None, keys),
            },
        };
        let mut span = keys[..keys.len() - rest.len()]
            .last()
            .map_or(base.span, |key| base.span.through(key.span()));
        while let [key, after @ ..] = rest {
            let to = register_for(after);
            operand = match (operand.holds, key) {
                (Type::Fighter, Key::Dot(name)) => self.of_fighter(operand.register, name, to),
                (Type::Row(table), _) => {
                    self.of_row(table, operand.register, known_row.take(), key, to)
                }
                (Type::Any, _) => self.anything(),
                (Type::Fighter, _) => self
                    .refuse(key.span(), "A fighter’s column is written with a dot, as in me.hp."),
                (holds, _) => {
                    let found = self.quote(span);
                    self.refuse(span, format!("{found} is {}, so it has no columns. Only a fighter, a slot or a table’s row has.", holds.noun()))
                }
            };
            span = span.through(key.span());
            rest = after;
        }
        operand
    }

    /// A slot or a local may have its table's name. Then a row and a column mean the table.
    fn table_at(&self, base: &Formula, keys: &[Key]) -> Option<usize> {
        let Form::Name(Name { text, .. }) = &base.form else { return None };
        let is_shared = ["me", "target"].contains(&&**text)
            || self.is_slot(text)
            || self.local_named(text).is_some();
        self.table_named(text).filter(|_| !is_shared || matches!(keys, [Key::Bracket(..), _, ..]))
    }

    /// With the row's place, if the text alone says which it is.
    fn row(&mut self, table: usize, key: &Key, to: Register) -> (Operand, Option<usize>) {
        let found = match key {
            Key::Dot(Name { text, span }) => {
                let row = self.row_keys(table).get(text).copied();
                row.inspect(|row| self.mention(*span, Named::Row { table, row: *row }))
                    .ok_or((text, *span))
            }
            Key::Bracket(formula, _) => {
                let (key, is_number) = self.key(formula, Domain::RowNames(table));
                let Form::Word(text) = &formula.form else {
                    self.emit(Op::FindRow { to, table: table as u8, key, is_number });
                    let domain = Some(Domain::RowNames(table));
                    return (Operand { register: to, holds: Type::Row(table), domain }, None);
                };
                let word = self.program.registers[key as usize];
                self.program.tables[table].row(word).ok_or((text, formula.span))
            }
        };
        match found {
            Ok(row) => {
                let register = self.constant(f64::from(self.program.tables[table].rows[row]));
                let domain = Some(Domain::RowNames(table));
                (Operand { register, holds: Type::Row(table), domain }, Some(row))
            }
            Err((name, span)) => {
                let fault = self.no_row(table, name, span);
                self.fault(in_quotes_if(matches!(key, Key::Bracket(..)), fault));
                (self.anything(), None)
            }
        }
    }

    /// What is between square brackets, and whether it is a number.
    fn key(&mut self, formula: &Formula, names: Domain) -> (Register, bool) {
        let operand = self.value(formula);
        if operand.holds == Type::Fighter {
            self.expect(Type::Word, &operand, formula.span);
        }
        self.link_words(&operand, Some(names));
        (operand.register, operand.holds == Type::Number)
    }

    fn of_row(
        &mut self,
        table: usize,
        row: Register,
        known_row: Option<usize>,
        key: &Key,
        to: Register,
    ) -> Operand {
        let in_use = self.scope.in_use;
        let (name, span) = match key {
            Key::Dot(name) => (name.text.clone(), name.span),
            Key::Bracket(formula, _) => {
                let (key, is_number) = self.key(formula, Domain::ColumnNames(table));
                let Form::Word(text) = &formula.form else {
                    let operand = self.any_column(table, row, (key, is_number), formula.span, to);
                    self.scope.in_use = in_use;
                    return operand;
                };
                (name_in_rules(text), formula.span)
            }
        };
        self.scope.in_use = in_use;
        let Some(column) = self.program.tables[table].column(&name) else {
            let fault = self.no_column(table, &name, span);
            self.fault(in_quotes_if(matches!(key, Key::Bracket(..)), fault));
            return self.anything();
        };
        self.mention(span, Named::Column { table, column });
        match known_row.map(|row| self.program.tables[table].cell(row, column).routine()) {
            Some(routine) => {
                routine.into_iter().for_each(|it| self.depend(Node::Routine(it), span))
            }
            None => self.depend(Node::Column { table, column }, span),
        }
        let place = self.constant(column as f64);
        self.emit(Op::Cell { to, table: table as u8, row, column: place, frame: self.scope.frame });
        self.cell_operand(table, column, to)
    }

    /// A cell whose column is picked in play.
    fn any_column(
        &mut self,
        table: usize,
        row: Register,
        (key, is_number): (Register, bool),
        span: Span,
        to: Register,
    ) -> Operand {
        let columns = &self.program.tables[table].columns;
        let has = |holds| columns.iter().any(|column| column.holds == holds);
        let wants_words = has(Type::Word) && !has(Type::Number);
        if !self.mentions.picked_in_play.contains(&table) && wants_words {
            let link = |column| [Domain::Cells(table), Domain::Column { table, column }];
            self.mentions.links.extend((0..columns.len()).map(link));
        }
        self.mentions.picked_in_play.insert(table);
        self.depend(Node::Table(table), span);
        let column = self.temporary();
        self.emit(Op::FindColumn { to: column, table: table as u8, key, is_number, wants_words });
        self.emit(Op::Cell { to, table: table as u8, row, column, frame: self.scope.frame });
        match wants_words {
            true => Operand { register: to, holds: Type::Word, domain: Some(Domain::Cells(table)) },
            false => Operand::number(to),
        }
    }

    fn cell_operand(&self, table: usize, column: usize, register: Register) -> Operand {
        let holds = self.program.tables[table].columns[column].holds;
        let domain = (holds != Type::Number).then_some(Domain::Column { table, column });
        Operand { register, holds, domain }
    }

    fn of_fighter(&mut self, who: Register, name: &Name, to: Register) -> Operand {
        let table = self.program.units;
        if let Some(variable) = self.variable(name) {
            self.emit(WorldOp::Get { to, who, variable });
            Operand::number(to)
        } else if let Some(routine) = self.stats.get(&*name.text).copied() {
            self.depend(Node::Routine(routine), name.span);
            let target = self.constant(NOBODY);
            self.emit(Op::Call { routine, to, me: who, target });
            Operand::number(to)
        } else if let Some(column) = self.units().column(&name.text) {
            self.mention(name.span, Named::Column { table, column });
            self.depend(Node::Column { table, column }, name.span);
            self.emit(Op::OwnCell {
                to,
                who,
                column: column as u32,
                target: self.scope.frame.target(),
            });
            self.cell_operand(table, column, to)
        } else {
            self.unknown_of_fighter(name)
        }
    }

    /// One of the numbers that a fighter keeps.
    pub(super) fn variable(&mut self, name: &Name) -> Option<Variable> {
        let variable = self.variable_named(&name.text)?;
        let table = self.program.units;
        self.mentions_wait |= variable == variable::WAIT;
        if let Some(column) = self.program.variables[variable as usize].column {
            self.mention(name.span, Named::Column { table, column });
        }
        let hp = self.program.variables[variable::HP as usize].column;
        if let Some(column) = hp.filter(|_| [variable::HP, variable::MAX_HP].contains(&variable)) {
            self.depend(Node::Column { table, column }, name.span);
        }
        Some(variable)
    }

    pub(super) fn unknown_of_fighter(&mut self, Name { text, span }: &Name) -> Operand {
        let message = format!(
            "A fighter has no {}: it is not a column of “units”, a state or a stat.",
            quoted(text)
        );
        let fault = self.with_nearest(Fault::new(*span, message), text, Self::fighters_names);
        let advice = format!(
            "If it changes in a fight, add the line “state {text} = 0” at the top. \
             Otherwise open “units” under Tables and press “Add column”."
        );
        self.fault(fault.or_advising(&advice));
        self.anything()
    }

    pub(super) fn no_row(&mut self, table: usize, name: &str, span: Span) -> Fault {
        let message =
            format!("{} has no row {}.", quoted(&self.program.tables[table].name), quoted(name));
        self.with_nearest(Fault::new(span, message), name, |it| {
            let rows = it.program.tables[table].rows.iter();
            rows.map(|word| it.program.words.spelling(f64::from(*word)).to_string()).collect()
        })
    }

    pub(super) fn no_column(&mut self, table: usize, name: &str, span: Span) -> Fault {
        let message =
            format!("{} has no column {}.", quoted(&self.program.tables[table].name), quoted(name));
        let fault = self.with_nearest(Fault::new(span, message), name, |it| {
            it.program.tables[table].columns.iter().map(|column| column.key.clone()).collect()
        });
        fault.or_advising(ADD_A_COLUMN)
    }
}

/// The nearest name has to fit where the unknown one stands.
fn in_quotes_if(is_word: bool, fault: Fault) -> Fault {
    let written = |name: String| if is_word { format!("\"{name}\"") } else { name_in_rules(&name) };
    Fault { nearest: fault.nearest.map(written), ..fault }
}
