//! Gives the rules' declarations their meanings, and compiles each routine.

use hitsplat_engine::prelude::*;

use super::Compiler;
use super::emit::Scope;
use super::mentions::{Domain, Named};
use crate::limits;
use crate::machine::op::{Op, RoutineId, Variable};
use crate::machine::program::{Type, VariableInfo, variable};
use crate::mistake::{Fault, Place, quoted};
use crate::sheet::{HP, UNITS};
use crate::syntax::{Action, Formula, Name, Policy, RESERVED, Trigger, parse_formula, visit};

impl<'a> Compiler<'a> {
    /// The first of a list, up to a limit. One more is a mistake.
    fn at_most<T>(
        &mut self,
        most: usize,
        what: &str,
        list: &'a [T],
        name: fn(&T) -> &Name,
    ) -> &'a [T] {
        if let Some(extra) = list.get(most) {
            self.refuse(name(extra).span, format!("The rules may have {most} {what} at most."));
        }
        &list[..list.len().min(most)]
    }

    pub(super) fn declare_slots(&mut self) {
        let units = self.program.units;
        for slot in self.at_most(limits::DECLARATIONS, "slots", &self.rules.slots, |it| &it.name) {
            let table = self.table_named(&slot.table.text);
            match table {
                Some(table) => self.mention(slot.table.span, Named::Table(table)),
                None => {
                    let message = format!("There is no table {}.", quoted(&slot.table.text));
                    let keys =
                        |it: &Self| it.program.tables.iter().map(|it| it.key.clone()).collect();
                    let fault = self.with_nearest(
                        Fault::new(slot.table.span, message),
                        &slot.table.text,
                        keys,
                    );
                    self.fault(fault);
                }
            }
            let Some(column) = self.units().column(&slot.name.text) else {
                let fault = self.no_column(units, &slot.name.text, slot.name.span);
                self.fault(fault);
                continue;
            };
            self.mention(slot.name.span, Named::Column { table: units, column });
            if self.program.slots.iter().any(|known| known.0 == column) {
                self.refuse(
                    slot.name.span,
                    format!("{} is a slot already.", quoted(&slot.name.text)),
                );
            } else if let Some(table) = table.filter(|_| self.is_free_name(&slot.name)) {
                self.program.tables[units].columns[column].holds = Type::Row(table);
                self.program.slots.push((column, table));
                self.mentions
                    .links
                    .push([Domain::Column { table: units, column }, Domain::RowNames(table)]);
            }
        }
    }

    pub(super) fn is_slot(&self, name: &str) -> bool {
        self.rules.slots.iter().take(limits::DECLARATIONS).any(|slot| slot.name.text == name)
    }

    fn is_free_name(&mut self, name: &Name) -> bool {
        let is_reserved = RESERVED.contains(&&*name.text);
        if is_reserved {
            let message =
                format!("{} has a meaning already. Pick another name.", quoted(&name.text));
            self.refuse(name.span, message);
        }
        !is_reserved
    }

    pub(super) fn declare(&mut self, tweaked: &BTreeMap<String, f64>) {
        self.scope = Scope::default();
        let rules = self.rules;
        for setting in self.at_most(limits::SETTINGS, "settings", &rules.settings, |it| &it.name) {
            let Name { text, span } = &setting.name;
            if self.settings.contains_key(&**text) || self.is_slot(text) {
                self.refuse(*span, format!("The rules already have {}.", quoted(text)));
            } else if self.is_free_name(&setting.name) {
                let register = self.constant(tweaked.get(text).copied().unwrap_or(setting.value));
                self.settings.insert(text, register);
            }
        }
        self.declare_fighters_numbers();
        for (trigger, block) in &rules.handlers {
            let routine = self.add_routine(quoted(&block.name.text), *trigger == Trigger::Attack);
            self.handlers.insert(*trigger, routine);
        }
        for block in &rules.blocks {
            let routine = self.add_routine(quoted(&block.name.text), true);
            self.blocks.insert(&block.name.text, routine);
        }
        for policy in rules.policies.keys() {
            // Only the order is worked out before there is a target.
            let routine = self.add_routine("“order”".into(), *policy != Policy::Order);
            self.policies.insert(*policy, routine);
        }
    }

    fn declare_fighters_numbers(&mut self) {
        let rules = self.rules;
        for name in variable::BUILT_IN {
            self.add_variable(name, None);
        }
        let hp = self.units().column(HP);
        self.program.variables[variable::HP as usize].column = hp;
        if hp.is_some_and(|hp| !matches!(self.units().columns[hp].holds, Type::Number | Type::Any))
        {
            let fault = Fault::new(Default::default(), "The column “hp” has to hold numbers.");
            self.mistake_at(Place::Table { table: UNITS.into() }, fault);
        }
        for state in self.at_most(limits::DECLARATIONS, "states", &rules.states, |it| &it.name) {
            self.check_new_number(&state.name);
            let variable = self.add_variable(&state.name.text, None);
            self.program.variables[variable as usize].is_state = true;
            let routine =
                self.add_routine(format!("the state {}", quoted(&state.name.text)), false);
            self.program.routines[routine as usize].is_for_start = true;
            self.states.push(routine);
        }
        for stat in self.at_most(limits::DECLARATIONS, "stats", &rules.stats, |it| &it.name) {
            if self.check_new_number(&stat.name) {
                let routine =
                    self.add_routine(format!("the stat {}", quoted(&stat.name.text)), false);
                self.stats.insert(&stat.name.text, routine);
            }
        }
        for block in rules.handlers.values().chain(&rules.blocks) {
            visit(&block.body, &mut |action| match action {
                Action::Set { place, .. } => self.keep_changing(place, false),
                Action::Deal { to: Some(place), .. } => self.keep_changing(place, true),
                _ => {}
            });
        }
    }

    fn check_new_number(&mut self, name: &Name) -> bool {
        let key = &*name.text;
        let is_taken = self.is_of_fighter(key);
        if is_taken {
            self.refuse(
                name.span,
                format!("A fighter already has {}. Pick another name.", quoted(key)),
            );
        }
        !is_taken
    }

    pub(super) fn add_variable(&mut self, key: &str, column: Option<usize>) -> Variable {
        self.program.variables.push(VariableInfo {
            name: key.into(),
            column,
            is_state: false,
            is_changed: false,
            when_full: None,
        });
        self.program.variables.len() as Variable - 1
    }

    pub(super) fn variable_named(&self, key: &str) -> Option<Variable> {
        self.program.variables.iter().position(|it| *it.name == *key).map(|it| it as Variable)
    }

    /// Makes a column that the rules change part of each fighter's state.
    fn keep_changing(&mut self, place: &Formula, is_dealt_to: bool) {
        let Some((_, _, name)) = place.as_member() else { return };
        let variable = self.variable_named(&name.text).or_else(|| {
            let column = self.units().column(&name.text).filter(|it| self.is_plain(*it))?;
            Some(self.add_variable(&name.text, Some(column)))
        });
        let Some(variable) = variable else { return };
        let info = &mut self.program.variables[variable as usize];
        info.is_changed = true;
        if is_dealt_to && variable != variable::HP && info.when_full.is_none() {
            let when_full = self.add_variable("", None);
            self.program.variables[variable as usize].when_full = Some(when_full);
        }
    }

    fn is_plain(&self, column: usize) -> bool {
        let is_number = matches!(self.units().columns[column].holds, Type::Number | Type::Any);
        is_number
            && self
                .program
                .cells_in(self.program.units, column)
                .all(|cell| cell.routine().is_none())
    }

    pub(super) fn define(&mut self) {
        let rules = self.rules;
        for (trigger, block) in &rules.handlers {
            self.block(self.handlers[trigger], block, true);
        }
        for block in &rules.blocks {
            self.block(self.blocks[&*block.name.text], block, false);
        }
        for (policy, formula) in &rules.policies {
            self.formula_body(self.policies[policy], formula);
        }
        for (state, routine) in rules.states.iter().zip(self.states.clone()) {
            self.formula_body(routine, &state.formula);
        }
        for (name, routine) in self.stats.clone() {
            let mut stats = rules.stats.iter().filter(|stat| stat.name.text == name);
            stats.next().into_iter().for_each(|stat| self.formula_body(routine, &stat.formula));
        }
        for routine in 0..self.declared.len() as RoutineId {
            let Some((text, place)) = self.declared[routine as usize].cell.clone() else {
                continue;
            };
            match parse_formula(&text) {
                Ok(formula) => self.formula_body(routine, &formula),
                Err(fault) => self.mistake_at(place, fault),
            }
        }
    }

    fn formula_body(&mut self, routine: RoutineId, formula: &Formula) {
        self.begin(routine);
        self.locate(formula.span);
        let value = self.number(formula);
        self.emit(Op::Return { frame: self.scope.frame, value });
    }
}
