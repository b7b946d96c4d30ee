//! The state of a fight, and the instructions that read or change it.

use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;

use super::arithmetic::calculate;
use super::op::{Address, Frame, NOBODY, Register, Variable, WorldOp};
use super::program::DEALT;
use super::program::variable::{HP, MAX_HP, QUEUE, STATUS, TILE, WAIT};
use super::trace::{Happening, Trace};
use super::{Halt, Machine, Stage, fighter_value};
use crate::limits;
use crate::map::{Ground, Tile, Walk};
use crate::syntax::{Group, Operator};

/// All that changes in a fight.
#[derive(Clone, Debug)]
pub(crate) struct State {
    /// Each fighter's variables in the order of ids, and last the number of the step.
    pub numbers: Box<[f64]>,
    /// How many variables a fighter has.
    width: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Fallen,
    Standing,
    /// In a safe zone, where it takes no part.
    Sheltered,
}

impl Status {
    pub const fn value(self) -> f64 {
        self as u8 as f64
    }
}

impl State {
    pub fn new(fighters: usize, width: usize) -> Self {
        let mut numbers = vec![0.0; fighters * width];
        numbers.push(1.0);
        Self { numbers: numbers.into(), width }
    }

    #[inline(always)]
    pub fn get(&self, fighter: usize, variable: Variable) -> f64 {
        self.numbers[fighter * self.width + variable as usize]
    }

    #[inline(always)]
    pub fn set(&mut self, fighter: usize, variable: Variable, value: f64) {
        self.numbers[fighter * self.width + variable as usize] = value;
    }

    #[inline(always)]
    pub fn is(&self, fighter: usize, status: Status) -> bool {
        self.get(fighter, STATUS) == status.value()
    }

    pub fn tile(&self, fighter: usize) -> Tile {
        Tile::from_value(self.get(fighter, TILE))
    }

    /// No later step can mention a fallen fighter, so states that differ only in one are equal.
    pub fn forget_the_fallen(&mut self) {
        let fighters = self.numbers.chunks_exact_mut(self.width);
        let fallen = fighters.filter(|numbers| numbers[STATUS as usize] == Status::Fallen.value());
        fallen.for_each(|numbers| numbers.fill(0.0));
    }

    #[inline(always)]
    fn step(&mut self) -> &mut f64 {
        let last = self.numbers.len() - 1;
        &mut self.numbers[last]
    }
}

impl Stage {
    #[inline(always)]
    pub fn distance(&self, state: &State, a: usize, b: usize) -> u32 {
        match self.program.grid {
            Grid::None => u32::from(a != b),
            _ => self.map.distance(state.tile(a), state.tile(b)),
        }
    }

    #[inline(always)]
    fn is_in(&self, group: Group, state: &State, me: usize, other: usize) -> bool {
        state.is(other, Status::Standing)
            && match group {
                Group::Enemies => self.sides[other] != self.sides[me],
                Group::Allies => self.sides[other] == self.sides[me],
                Group::Everyone => true,
            }
    }
}

impl Machine {
    /// Gives the address to go on at, which is `next` unless the instruction jumps.
    #[inline(always)]
    pub(super) fn act(
        &mut self,
        op: &WorldOp,
        next: Address,
        stage: &Stage,
        state: &mut State,
        trace: &mut impl Trace,
    ) -> Result<Address, Halt> {
        let count = stage.sides.len();
        match *op {
            WorldOp::Get { to, who, variable } => {
                self.set(to, state.get(self.fighter(who)?, variable));
            }
            WorldOp::Set { who, variable, value, is_told } => {
                let who = self.fighter(who)?;
                let from = state.get(who, variable);
                let to = self.get(value);
                state.set(who, variable, to);
                if is_told && from != to {
                    self.charge_event()?;
                    trace.happened(Happening::Changed { who, variable, from, to });
                }
            }
            WorldOp::Step { to } => self.set(to, *state.step()),
            WorldOp::Distance { to, a, b } => {
                self.set(to, f64::from(stage.distance(state, self.fighter(a)?, self.fighter(b)?)));
            }
            WorldOp::Deal { frame, who, variable, amount } => {
                self.charge_event()?;
                let by = self.fighter(frame.me())?;
                let to = self.fighter(who)?;
                let asked = self.get(amount);
                let had = state.get(to, variable);
                let taken = within(libm::floor(asked), had);
                let left = had - taken;
                state.set(to, variable, left);
                self.set(DEALT, taken);
                trace.happened(Happening::Dealt { by, to, variable, asked, taken, left });
            }
            WorldOp::Heal { frame, who, amount } => {
                self.charge_event()?;
                let by = self.fighter(frame.me())?;
                let to = self.fighter(who)?;
                let asked = self.get(amount);
                let had = state.get(to, HP);
                let raised = calculate(Operator::Add, had, libm::floor(asked).max(0.0))?;
                let now = raised.min(state.get(to, MAX_HP)).max(had);
                state.set(to, HP, now);
                trace.happened(Happening::Healed { by, to, asked, given: now - had });
            }
            WorldOp::NextIn { group, me, cursor, address } => {
                let me = self.fighter(me).unwrap_or_default();
                let first = self.get(cursor) as u32 as usize;
                let found = (first..count).find(|other| stage.is_in(group, state, me, *other));
                self.charge((found.unwrap_or(count) - first) as u64)?;
                if let Some(other) = found {
                    self.set(cursor, fighter_value(other));
                    return Ok(address);
                }
            }

            WorldOp::TakeShelter => {
                for who in 0..count {
                    if stage.map.ground(state.tile(who)) == Some(Ground::Safe) {
                        state.set(who, STATUS, Status::Sheltered.value());
                    }
                }
            }
            WorldOp::FixOrder => self.fix_order(count, state),
            WorldOp::NextTurn { me, cursor, is_by_id, address } => {
                self.last_statement = self.statements + limits::STATEMENTS_IN_A_TURN;
                if self.next_turn(me, cursor, is_by_id, count, state) {
                    return Ok(address);
                }
            }
            WorldOp::NextFall { to, address } => {
                let is_slain =
                    |who: &usize| state.get(*who, HP) <= 0.0 && state.is(*who, Status::Standing);
                self.work += count as u64;
                if let Some(who) = (0..count).find(is_slain) {
                    state.set(who, STATUS, Status::Fallen.value());
                    self.set(to, fighter_value(who));
                    trace.happened(Happening::Fell { who });
                    return Ok(address);
                }
            }
            WorldOp::NearestEnemy { to, me } => {
                let me = self.fighter(me)?;
                self.work += count as u64;
                let enemies =
                    (0..count).filter(|other| stage.is_in(Group::Enemies, state, me, *other));
                let nearest = enemies.min_by_key(|other| stage.distance(state, me, *other));
                self.set(to, nearest.map_or(NOBODY, fighter_value));
            }
            WorldOp::Approach { frame, reach, tiles } => {
                self.approach(frame, [reach, tiles], stage, state, trace)?;
            }
            WorldOp::CountStep => *state.step() += 1.0,
            WorldOp::End => return Err(Halt::Ended),
        }
        Ok(next)
    }

    #[inline]
    fn fix_order(&mut self, count: usize, state: &mut State) {
        self.queue.clear();
        for fighter in (0..count).filter(|fighter| state.is(*fighter, Status::Standing)) {
            // Behind all that are at least as high, which have lower ids.
            let figure = state.get(fighter, QUEUE);
            let mut place = self.queue.len();
            self.queue.push((figure, fighter));
            while place > 0 && self.queue[place - 1].0 < figure {
                self.queue.swap(place - 1, place);
                place -= 1;
            }
            self.work += (self.queue.len() - place) as u64;
        }
        for place in 0..count {
            let fighter = self.queue.get(place).map_or(NOBODY, |entry| fighter_value(entry.1));
            state.set(place, QUEUE, fighter);
        }
    }

    #[inline(always)]
    fn next_turn(
        &mut self,
        me: Register,
        cursor: Register,
        is_by_id: bool,
        count: usize,
        state: &mut State,
    ) -> bool {
        for place in self.get(cursor) as u32 as usize..count {
            let queued = (state.get(place, QUEUE) as u32 as usize).checked_sub(1);
            state.set(place, QUEUE, NOBODY);
            let fighter = if is_by_id { Some(place) } else { queued };
            if let Some(fighter) = fighter.filter(|fighter| state.is(*fighter, Status::Standing)) {
                let wait = state.get(fighter, WAIT);
                if wait > 0.0 {
                    state.set(fighter, WAIT, wait - 1.0);
                }
                self.set(cursor, fighter_value(place));
                self.set(me, fighter_value(fighter));
                return true;
            }
        }
        false
    }

    #[inline(never)]
    fn approach(
        &mut self,
        frame: Frame,
        [reach, tiles]: [Register; 2],
        stage: &Stage,
        state: &mut State,
        trace: &mut impl Trace,
    ) -> Result<(), Halt> {
        let who = self.fighter(frame.me())?;
        let towards = self.fighter(frame.target())?;
        let from = state.tile(who);
        let walk = Walk {
            from,
            target: state.tile(towards),
            reach: self.get(reach) as u32,
            tiles: self.get(tiles) as u32,
        };
        let others = (0..stage.sides.len()).filter(|other| !state.is(*other, Status::Fallen));
        let to = self.search.walk(&stage.map, walk, others.map(|other| state.tile(other)));
        let work = self.search.take_work();
        self.charge(work)?;
        if to != from {
            state.set(who, TILE, to.value());
            trace.happened(Happening::Moved { who, from, to, towards });
        }
        Ok(())
    }
}

/// An amount that is neither below 0 nor above what there is.
#[inline(always)]
fn within(amount: f64, most: f64) -> f64 {
    let limited = if amount < most { amount } else { most };
    if limited > 0.0 { limited } else { 0.0 }
}
