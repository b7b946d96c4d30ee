//! Follows the machine through every result of every roll.
//!
//! A state is the fight's numbers, either at rest between two runs of an entry, or together with a
//! machine that is paused at a roll. Each is expanded once, however often chance comes back to it.
//!
//! Most rolls lead through more rolls and sums before anything looks at the fight: a d20, a test,
//! the damage dice, and only then `deal`. That stretch is the same whatever the fighters' `hp`,
//! so it is followed once, and its few outcomes are kept.

use core::task::Poll;

use hitsplat_engine::prelude::*;

use super::dice::KnownPools;
pub(super) use super::graph::Share;
use super::graph::{Effort, Graph};
use super::keys::{Keys, pack, unpack};
use super::liveness::Liveness;
use super::openings::Openings;
use super::{Budget, TooLarge};
use crate::limits;
use crate::load::World;
use crate::machine::op::RoutineId;
use crate::machine::rolls::Paused;
use crate::machine::trace::Untraced;
use crate::machine::{Halt, Machine};
use crate::{Mishap, Rulebook};

/// In bytes.
const MOST_MEMORY: usize = 400_000_000;
/// What finding a state by its key counts as, beside the length of the key.
const WORK_OF_AN_EDGE: u64 = 20;
/// The first byte of a key of the fight. After a mishap the key is empty.
const AT_REST: u8 = 0;
const AT_ROLL: u8 = 1;
const UNKNOWN: u32 = u32::MAX;

pub(super) struct Explorer {
    graph: Graph,
    runner: Runner,
    entry: RoutineId,
    pair: [Option<usize>; 2],
    /// By state at rest, the state at which the entry first pauses or ends.
    onward: Vec<u32>,
}

struct Runner {
    world: Rc<World>,
    /// Holds the numbers of whichever state is being looked at.
    fight: Rulebook,
    machine: Machine,
    liveness: Liveness,
    budget: Budget,
    mishap: Option<Mishap>,
    pools: KnownPools,
    /// Paused machines, and by their numbers the stretch that follows each.
    pauses: Keys,
    stretches: Vec<Rc<Stretch>>,
    stretches_memory: usize,
    key: Vec<u8>,
    numbers: Vec<f64>,
}

/// Where a roll leads before anything looks at the fight.
struct Stretch {
    /// Each paused machine and its chance. It is empty after a mishap.
    outcomes: Vec<(Box<[u8]>, f64)>,
    effort: Effort,
}

impl Explorer {
    pub fn new(
        fight: &Rulebook,
        entry: RoutineId,
        pair: [Option<usize>; 2],
        mut budget: Budget,
    ) -> Result<Self, TooLarge> {
        let runner = Runner {
            world: fight.world.clone(),
            fight: fight.clone(),
            machine: Machine::default(),
            liveness: Liveness::of(&fight.world.stage.program, &mut budget)?,
            budget,
            mishap: None,
            pools: KnownPools::default(),
            pauses: Keys::default(),
            stretches: Vec::new(),
            stretches_memory: 0,
            key: Vec::new(),
            numbers: Vec::new(),
        };
        Ok(Self { graph: Graph::default(), runner, entry, pair, onward: Vec::new() })
    }

    pub fn size(&self) -> usize {
        self.graph.size()
    }

    /// The first mishap that was met.
    pub fn mishap(&self) -> Option<Mishap> {
        self.runner.mishap.clone()
    }

    pub fn budget(&mut self) -> &mut Budget {
        &mut self.runner.budget
    }

    /// The states in which the fight can start.
    pub fn openings(&mut self) -> Result<Vec<Share>, TooLarge> {
        let world = self.runner.world.clone();
        let state = self.enter(world.stage.program.entries.start, [None; 2])?;
        let mut shares = vec![Share { state, chance: 1.0 }];
        self.graph.flow(&mut shares, &mut self.runner.budget)?;
        let mut openings = Openings::new(&world.stage);
        for share in &mut shares {
            if self.fight_at(share.state).is_some() {
                let work = openings.simplify(&mut self.runner.fight.state);
                self.runner.budget.spend(work)?;
                share.state = self.runner.state_after(Halt::Ended, &mut self.graph);
            }
        }
        self.graph.flow(&mut shares, &mut self.runner.budget)?;
        Ok(shares)
    }

    /// The fight in a state at rest, or `None` after a mishap.
    #[inline]
    pub fn fight_at(&mut self, state: u32) -> Option<&Rulebook> {
        let (_, mut key) = self.graph.key(state).split_first()?;
        self.runner.fight.state.numbers.iter_mut().for_each(|number| *number = unpack(&mut key));
        Some(&self.runner.fight)
    }

    /// Runs the entry once more from each of these states at rest.
    pub fn advance(&mut self, shares: &mut Vec<Share>) -> Result<(), TooLarge> {
        self.runner.budget.spend(WORK_OF_AN_EDGE + 5 * shares.len() as u64)?;
        for share in shares.iter_mut() {
            share.state = self.onward_from(share.state)?;
        }
        self.graph.flow(shares, &mut self.runner.budget)
    }

    /// Does the costly part of [`advance`](Self::advance) beforehand, until only so much work is left.
    pub fn explore_from(&mut self, shares: &[Share], pause_at: u64) -> Result<Poll<()>, TooLarge> {
        for share in shares {
            if self.runner.budget.left() < pause_at {
                return Ok(Poll::Pending);
            }
            self.onward_from(share.state)?;
        }
        Ok(Poll::Ready(()))
    }

    #[inline]
    fn onward_from(&mut self, at_rest: u32) -> Result<u32, TooLarge> {
        let index = at_rest as usize;
        if self.onward.len() <= index {
            self.onward.resize(self.graph.size(), UNKNOWN);
        }
        if self.onward[index] == UNKNOWN {
            self.fight_at(at_rest);
            self.onward[index] = self.enter(self.entry, self.pair)?;
        }
        Ok(self.onward[index])
    }

    /// Starts an entry on the numbers at hand, and explores all that follows.
    fn enter(&mut self, entry: RoutineId, pair: [Option<usize>; 2]) -> Result<u32, TooLarge> {
        let runner = &mut self.runner;
        runner.machine.enter::<Untraced>(&runner.world.stage.program, entry, pair);
        let (state, effort) = runner.run_to_state(&mut self.graph)?;
        self.graph.explore(state, |graph, state| runner.expand(graph, state))?;
        // Merged branches have not all run as many statements, so whether one passes a limit is lost.
        let onward = self.graph.effort(state);
        let most = effort.plus(onward);
        let is_past_limit = u64::from(most.statements) > limits::STATEMENTS_IN_A_TURN
            || u64::from(most.work) > limits::WORK_IN_A_STEP;
        if onward.work > 0 && is_past_limit { Err(TooLarge) } else { Ok(state) }
    }
}

impl Runner {
    #[inline]
    fn run<const PAUSES_AT_WORLD: bool>(&mut self) -> Result<(Halt, Effort), TooLarge> {
        let stage = &self.world.stage;
        self.machine.reset_counts();
        let halt = self.machine.run(
            stage,
            &mut self.fight.state,
            &mut Paused::<PAUSES_AT_WORLD>,
            &mut Untraced,
        );
        self.budget.spend(
            self.machine.work - self.machine.surcharge + WORK_OF_AN_EDGE + self.key.len() as u64,
        )?;
        let Halt::Failed(cause) = halt else {
            let [statements, work] = [self.machine.statements, self.machine.work]
                .map(|count| u32::try_from(count).unwrap_or(u32::MAX));
            return Ok((halt, Effort { statements, work }));
        };
        self.mishap.get_or_insert_with(|| self.machine.mishap::<Untraced>(&stage.program, cause));
        Ok((halt, Effort::default()))
    }

    #[inline]
    fn run_to_state(&mut self, graph: &mut Graph) -> Result<(u32, Effort), TooLarge> {
        let (halt, effort) = self.run::<false>()?;
        if graph.memory() + self.stretches_memory > MOST_MEMORY {
            return Err(TooLarge);
        }
        Ok((self.state_after(halt, graph), effort))
    }

    #[inline]
    fn state_after(&mut self, halt: Halt, graph: &mut Graph) -> u32 {
        self.key.clear();
        match halt {
            Halt::Failed(_) => return graph.state(&[], true),
            Halt::Ended => {
                self.key.push(AT_REST);
                self.fight.state.forget_the_fallen();
            }
            Halt::AtRoll { .. } | Halt::AtWorld => {
                self.key.push(AT_ROLL);
                self.liveness.pack(&self.world.stage.program, &mut self.machine, &mut self.key);
            }
        }
        self.fight.state.numbers.iter().for_each(|number| pack(*number, &mut self.key));
        graph.state(&self.key, halt == Halt::Ended)
    }

    /// Adds the edges of a state that is paused at a roll.
    fn expand(&mut self, graph: &mut Graph, state: u32) -> Result<Effort, TooLarge> {
        let whole = &graph.key(state)[1..];
        let mut rest = whole;
        self.liveness.unpack(&self.world.stage.program, &mut self.machine, &mut rest);
        let pause = self.pauses.number(&whole[..whole.len() - rest.len()]);
        self.numbers.clear();
        self.numbers.extend((0..self.fight.state.numbers.len()).map(|_| unpack(&mut rest)));
        if pause as usize == self.stretches.len() {
            let stretch = self.stretch_from(pause)?;
            self.stretches.push(stretch.into());
        }
        let stretch = self.stretches[pause as usize].clone();
        let mut most = Effort::default();
        for (machine, chance) in &stretch.outcomes {
            if machine.is_empty() {
                let failed = graph.state(&[], true);
                graph.add_edge(state, failed, *chance);
                continue;
            }
            self.liveness.unpack(&self.world.stage.program, &mut self.machine, &mut &machine[..]);
            self.fight.state.numbers.copy_from_slice(&self.numbers);
            let (next, effort) = self.run_to_state(graph)?;
            graph.add_edge(state, next, *chance);
            most = most.max(effort);
        }
        Ok(stretch.effort.plus(most))
    }

    fn stretch_from(&mut self, pause: u32) -> Result<Stretch, TooLarge> {
        let mut graph = Graph::default();
        let root = graph.state(self.pauses.get(pause), false);
        graph.explore(root, |graph, state| self.roll(graph, state))?;
        let mut shares = vec![Share { state: root, chance: 1.0 }];
        graph.flow(&mut shares, &mut self.budget)?;
        let outcomes: Vec<(Box<[u8]>, f64)> =
            shares.iter().map(|share| (graph.key(share.state).into(), share.chance)).collect();
        self.stretches_memory +=
            outcomes.iter().map(|outcome| 48 + outcome.0.len()).sum::<usize>() + 100;
        self.budget.spend(10 * WORK_OF_AN_EDGE)?;
        Ok(Stretch { outcomes, effort: graph.effort(root) })
    }

    /// Adds the edges of a paused machine within a stretch: one for each result of its roll.
    fn roll(&mut self, graph: &mut Graph, state: u32) -> Result<Effort, TooLarge> {
        let world = self.world.clone();
        let program = &world.stage.program;
        self.liveness.unpack(program, &mut self.machine, &mut graph.key(state));
        let (Halt::AtRoll { roll, to }, rolling) = self.run::<true>()? else {
            unreachable!("it was paused at this roll before")
        };
        let mut most = Effort::default();
        for (result, chance) in self.pools.results(roll, &mut self.budget)?.iter() {
            self.liveness.unpack(program, &mut self.machine, &mut graph.key(state));
            self.machine.supply(to, *result);
            let (halt, effort) = self.run::<true>()?;
            self.key.clear();
            if !matches!(halt, Halt::Failed(_)) {
                self.liveness.pack(program, &mut self.machine, &mut self.key);
            }
            let next = graph.state(&self.key, !matches!(halt, Halt::AtRoll { .. }));
            graph.add_edge(state, next, *chance);
            most = most.max(effort);
            if graph.memory() > MOST_MEMORY / 4 {
                return Err(TooLarge);
            }
        }
        Ok(rolling.plus(most))
    }
}
