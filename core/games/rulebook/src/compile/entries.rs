//! The code that the rules do not spell out: how a fight starts, and the order of a step.

use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;

use super::Compiler;
use super::emit::Label;
use super::statements::STOPPED;
use crate::machine::Status;
use crate::machine::op::{NOBODY, Op, Register, RoutineId, Variable, WorldOp};
use crate::machine::program::variable::{BUILT_IN, HP, MAX_HP, QUEUE, STATUS, WAIT};
use crate::machine::program::{Cell, DEALT, Entries};
use crate::syntax::{Comparison, Group, Operator, Policy, Trigger};

impl Compiler<'_> {
    pub(super) fn write_entries(&mut self) {
        self.program.entries = Entries {
            start: self.entry(Self::start),
            step: self.entry(Self::step),
            attack: self.entry(|it| {
                it.handle(Trigger::Attack, [it.scope.frame.me(), it.scope.frame.target()]);
                it.count_step();
            }),
            aim: self.entry(|it| {
                it.pick_target();
                it.copy(it.scope.frame.destination(), it.scope.frame.target());
            }),
            reach: self.entry(|it| {
                let reach = it.policy(Policy::Reach);
                it.copy(it.scope.frame.destination(), reach);
            }),
            order: self.entry(|it| {
                let figure = it.policy(Policy::Order);
                it.copy(it.scope.frame.destination(), figure);
            }),
        };
        self.program.order = self.policies.get(&Policy::Order).copied();
        for (name, routine) in self.stats.clone() {
            let entry = self.entry(|it| {
                let frame = it.scope.frame;
                it.emit(Op::Call {
                    routine,
                    to: frame.destination(),
                    me: frame.me(),
                    target: frame.target(),
                });
            });
            self.program.stats.push((name.into(), entry));
        }
    }

    fn entry(&mut self, write: impl FnOnce(&mut Self)) -> RoutineId {
        let routine = self.add_routine(String::new(), true);
        self.program.routines[routine as usize].is_entry = true;
        self.begin(routine);
        write(self);
        self.emit(WorldOp::End);
        routine
    }

    /// Writes a loop over those of a group who stand.
    fn each_in(&mut self, group: Group, write: impl FnOnce(&mut Self, Register)) {
        let cursor = self.temporary();
        let [round, next] = [self.label(), self.label()];
        self.set_to(cursor, 0.0);
        self.jump(next);
        self.place(round);
        write(self, cursor);
        self.place(next);
        self.emit(WorldOp::NextIn { group, me: self.scope.frame.me(), cursor, address: round });
    }

    fn call(&mut self, routine: RoutineId, [me, target]: [Register; 2]) -> Register {
        let to = self.temporary();
        self.emit(Op::Call { routine, to, me, target });
        to
    }

    fn load(&mut self, who: Register, variable: Variable) -> Register {
        let to = self.temporary();
        self.emit(WorldOp::Get { to, who, variable });
        to
    }

    fn store(&mut self, who: Register, variable: Variable, value: Register) {
        self.emit(WorldOp::Set { who, variable, value, is_told: false });
    }

    /// Runs one of the fight's blocks, if the rules have it, and gives what it came to.
    fn handle(&mut self, trigger: Trigger, pair: [Register; 2]) -> Option<Register> {
        let routine = *self.handlers.get(&trigger)?;
        self.forget_dealt();
        Some(self.call(routine, pair))
    }

    fn forget_dealt(&mut self) {
        if self.mentions_dealt {
            self.set_to(DEALT, 0.0);
        }
    }

    /// It is 1 unless the rules say otherwise.
    fn policy(&mut self, policy: Policy) -> Register {
        match self.policies.get(&policy) {
            Some(routine) => {
                self.call(*routine, [self.scope.frame.me(), self.scope.frame.target()])
            }
            None => self.constant(1.0),
        }
    }

    /// Plain cells are in the state already. Dice or a formula for `hp` are worked out once.
    fn start(&mut self) {
        self.program.routines[self.scope.routine as usize].is_for_start = true;
        let nobody = self.constant(NOBODY);
        let is_worked = |column: &usize| {
            self.program.cells_in(self.program.units, *column).any(|cell| cell.routine().is_some())
        };
        if let Some(column) = self.program.variables[HP as usize].column.filter(is_worked) {
            self.each_in(Group::Everyone, |it, who| {
                let to = it.temporary();
                it.emit(Op::OwnCell { to, who, column: column as u32, target: nobody });
                it.store(who, HP, to);
                it.store(who, MAX_HP, to);
            });
        }
        let variables = self.program.variables.iter().zip(0..);
        let bars: Vec<_> =
            variables.filter_map(|(it, variable)| Some((variable, it.when_full?))).collect();
        if !self.states.is_empty() || !bars.is_empty() {
            self.each_in(Group::Everyone, |it, who| {
                for (routine, variable) in
                    it.states.clone().into_iter().zip(BUILT_IN.len() as Variable..)
                {
                    let value = it.call(routine, [who, nobody]);
                    it.store(who, variable, value);
                }
                for (variable, when_full) in bars {
                    let value = it.load(who, variable);
                    it.store(who, when_full, value);
                }
            });
        }
        if self.program.grid != Grid::None {
            self.emit(WorldOp::TakeShelter);
        }
    }

    fn step(&mut self) {
        let nobody = self.constant(NOBODY);
        let order = self.policies.get(&Policy::Order).copied();
        if let Some(order) = order {
            self.each_in(Group::Everyone, |it, who| {
                let figure = it.call(order, [who, nobody]);
                it.store(who, QUEUE, figure);
            });
            self.emit(WorldOp::FixOrder);
        }
        let cursor = self.temporary();
        let [turn, next] = [self.label(), self.label()];
        self.set_to(cursor, 0.0);
        self.jump(next);
        self.place(turn);
        self.turn(next);
        self.place(next);
        let me = self.scope.frame.me();
        self.emit(WorldOp::NextTurn { me, cursor, is_by_id: order.is_none(), address: turn });
        if self.rules.deaths_together {
            self.settle_falls();
        }
        self.count_step();
    }

    /// Only rules that mention `step` count it, so that other rules' states can recur.
    fn count_step(&mut self) {
        if self.program.mentions_step {
            self.emit(WorldOp::CountStep);
        }
    }

    fn turn(&mut self, end: Label) {
        let frame = self.scope.frame;
        let nobody = self.constant(NOBODY);
        let falls_at_once = !self.rules.deaths_together;
        self.forget_dealt();
        let ending = self.handle(Trigger::Turn, [frame.me(), nobody]);
        if falls_at_once && (ending.is_some() || self.can_start_slain()) {
            self.settle_falls();
            let status = self.load(frame.me(), STATUS);
            self.jump_if(status, Comparison::Equal, Status::Fallen.value(), end);
        }
        if let Some(ending) = ending {
            self.jump_if(ending, Comparison::Equal, STOPPED, end);
        }
        self.pick_target();
        self.jump_if(frame.target(), Comparison::Equal, NOBODY, end);
        self.close_in(end);

        // With a delay of 1 that no rule looks at, nobody is ever kept waiting.
        let can_wait = self.mentions_wait || self.policies.contains_key(&Policy::Delay);
        if can_wait {
            let wait = self.load(frame.me(), WAIT);
            self.jump_if(wait, Comparison::Greater, 0.0, end);
        }
        self.handle(Trigger::Attack, [frame.me(), frame.target()]);
        if can_wait {
            self.add_delay();
        }
        if falls_at_once {
            self.settle_falls();
        }
    }

    /// Otherwise, without `on turn`, there are no falls to settle as a turn starts.
    fn can_start_slain(&self) -> bool {
        let Some(hp) = self.program.variables[HP as usize].column else { return true };
        self.program.own_cells.iter().any(|cells| !matches!(cells[hp], Cell::Plain(hp) if hp > 0.0))
    }

    fn pick_target(&mut self) {
        let Some(variable) = self.program.ordered_target else { return self.pick_by_the_rules() };
        let frame = self.scope.frame;
        let [unordered, picked] = [self.label(), self.label()];
        self.emit(WorldOp::Get { to: frame.target(), who: frame.me(), variable });
        self.jump_if(frame.target(), Comparison::Equal, NOBODY, unordered);
        let status = self.load(frame.target(), STATUS);
        self.jump_if(status, Comparison::Equal, Status::Standing.value(), picked);
        self.place(unordered);
        self.pick_by_the_rules();
        self.place(picked);
    }

    fn pick_by_the_rules(&mut self) {
        let frame = self.scope.frame;
        let Some(prefer) = self.policies.get(&Policy::Prefer).copied() else {
            return self.emit(WorldOp::NearestEnemy { to: frame.target(), me: frame.me() });
        };
        let best = self.temporary();
        self.set_to(best, f64::NEG_INFINITY);
        self.set_to(frame.target(), NOBODY);
        self.each_in(Group::Enemies, |it, enemy| {
            let address = it.label();
            let score = it.call(prefer, [frame.me(), enemy]);
            it.emit(Op::JumpIf { comparison: Comparison::AtMost, a: score, b: best, address });
            it.copy(best, score);
            it.copy(frame.target(), enemy);
            it.place(address);
        });
    }

    /// Jumps if the target is out of reach even after the move.
    fn close_in(&mut self, out_of_reach: Label) {
        let has_grid = self.program.grid != Grid::None;
        if !has_grid && !self.policies.contains_key(&Policy::Reach) {
            return;
        }
        let frame = self.scope.frame;
        let reach = self.policy(Policy::Reach);
        let distance = self.temporary();
        let measure = WorldOp::Distance { to: distance, a: frame.me(), b: frame.target() };
        let in_reach = self.label();
        self.emit(measure);
        if has_grid {
            self.emit(Op::JumpIf {
                comparison: Comparison::AtMost,
                a: distance,
                b: reach,
                address: in_reach,
            });
            let tiles = self.policy(Policy::Move);
            self.emit(WorldOp::Approach { frame, reach, tiles });
            self.emit(measure);
        }
        self.emit(Op::JumpIf {
            comparison: Comparison::Greater,
            a: distance,
            b: reach,
            address: out_of_reach,
        });
        self.place(in_reach);
    }

    fn add_delay(&mut self) {
        let me = self.scope.frame.me();
        let delay = self.policy(Policy::Delay);
        let least = self.constant(1.0);
        let to = self.temporary();
        self.emit(Op::Calculate { operator: Operator::Max, to, a: delay, b: least });
        let wait = self.load(me, WAIT);
        self.emit(Op::Calculate { operator: Operator::Add, to, a: wait, b: to });
        self.store(me, WAIT, to);
    }

    fn settle_falls(&mut self) {
        let fallen = self.temporary();
        let nobody = self.constant(NOBODY);
        let [fall, next] = [self.label(), self.label()];
        if self.handlers.contains_key(&Trigger::Death) {
            self.jump(next);
        }
        self.place(fall);
        self.handle(Trigger::Death, [fallen, nobody]);
        self.place(next);
        self.emit(WorldOp::NextFall { to: fallen, address: fall });
    }
}
