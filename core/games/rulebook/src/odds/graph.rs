//! The ways from one state to the next, with their chances. No way leads in a circle.

use hitsplat_engine::prelude::*;

use super::keys::Keys;
use super::{Budget, TooLarge};

const UNEXPLORED: u32 = u32::MAX;

/// A state, and the chance of being in it.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub state: u32,
    pub chance: f64,
}

/// What the machine counts towards its limits.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    pub statements: u32,
    pub work: u32,
}

impl Effort {
    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self { statements: self.statements.max(other.statements), work: self.work.max(other.work) }
    }

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self {
            statements: self.statements.saturating_add(other.statements),
            work: self.work.saturating_add(other.work),
        }
    }
}

#[derive(Clone, Copy)]
struct Node {
    first_edge: u32,
    edges: u32,
    /// The most effort on any way from here to an end.
    effort: Effort,
}

#[derive(Default)]
pub(super) struct Graph {
    keys: Keys,
    nodes: Vec<Node>,
    /// By state, the most edges on any way from it to an end. Chance flows from high levels to low.
    levels: Vec<u32>,
    targets: Vec<u32>,
    chances: Vec<f64>,
    /// By state, the chance that has flowed into it and not yet on.
    held: Vec<f64>,
    /// By level, the states that hold some.
    waiting: Vec<Vec<u32>>,
}

impl Graph {
    /// The state with this key, which is added if it is new.
    #[inline]
    pub fn state(&mut self, key: &[u8], is_end: bool) -> u32 {
        let state = self.keys.number(key);
        if state as usize == self.nodes.len() {
            self.nodes.push(Node { first_edge: 0, edges: 0, effort: Effort::default() });
            self.levels.push(if is_end { 0 } else { UNEXPLORED });
            self.held.push(0.0);
        }
        state
    }

    #[inline]
    pub fn key(&self, state: u32) -> &[u8] {
        self.keys.get(state)
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn effort(&self, state: u32) -> Effort {
        self.nodes[state as usize].effort
    }

    pub fn memory(&self) -> usize {
        self.keys.memory() + 36 * self.nodes.len() + 12 * self.targets.len()
    }

    /// Adds a way from the state that is being expanded.
    #[inline]
    pub fn add_edge(&mut self, from: u32, to: u32, chance: f64) {
        let node = &mut self.nodes[from as usize];
        match self.chances.last_mut() {
            Some(last) if node.edges > 0 && self.targets.last() == Some(&to) => *last += chance,
            _ => {
                self.targets.push(to);
                self.chances.push(chance);
                node.edges += 1;
            }
        }
    }

    /// Finds all that a state leads to. `expand` adds one state's edges, and gives the most effort
    /// that any of them takes.
    pub fn explore(
        &mut self,
        root: u32,
        mut expand: impl FnMut(&mut Self, u32) -> Result<Effort, TooLarge>,
    ) -> Result<(), TooLarge> {
        let mut pending = vec![root];
        while let Some(&state) = pending.last() {
            let index = state as usize;
            if self.levels[index] != UNEXPLORED {
                pending.pop();
            } else if self.nodes[index].edges == 0 {
                self.nodes[index].first_edge = self.targets.len() as u32;
                self.nodes[index].effort = expand(self, state)?;
                let targets = &self.targets[self.edges(state)];
                pending
                    .extend(targets.iter().filter(|to| self.levels[**to as usize] == UNEXPLORED));
            } else {
                self.finish(state);
            }
        }
        Ok(())
    }

    #[inline]
    fn edges(&self, state: u32) -> core::ops::Range<usize> {
        let node = self.nodes[state as usize];
        node.first_edge as usize..(node.first_edge + node.edges) as usize
    }

    /// For a state all of whose targets have been explored.
    fn finish(&mut self, state: u32) {
        let mut level = 0;
        let mut effort = Effort::default();
        for to in &self.targets[self.edges(state)] {
            level = level.max(self.levels[*to as usize]);
            effort = effort.max(self.nodes[*to as usize].effort);
        }
        self.levels[state as usize] = level + 1;
        let node = &mut self.nodes[state as usize];
        node.effort = node.effort.plus(effort);
    }

    /// Lets chance flow from explored states to the ends, which then take their place in the list.
    pub fn flow(&mut self, shares: &mut Vec<Share>, budget: &mut Budget) -> Result<(), TooLarge> {
        let top = shares
            .iter()
            .map(|share| self.levels[share.state as usize] as usize)
            .max()
            .unwrap_or(0);
        if self.waiting.len() <= top {
            self.waiting.resize_with(top + 1, Vec::new);
        }
        shares.drain(..).for_each(|share| self.hold(share.state, share.chance));
        for level in (1..=top).rev() {
            let mut states = core::mem::take(&mut self.waiting[level]);
            let mut work = 1;
            for state in states.drain(..) {
                let held = core::mem::take(&mut self.held[state as usize]);
                let edges = self.edges(state);
                work += 2 + edges.len() as u64;
                edges.for_each(|edge| self.hold(self.targets[edge], held * self.chances[edge]));
            }
            self.waiting[level] = states;
            budget.spend(work)?;
        }
        let ends = self.waiting[0]
            .drain(..)
            .map(|state| Share { state, chance: core::mem::take(&mut self.held[state as usize]) });
        shares.extend(ends.filter(|share| share.chance > 0.0));
        Ok(())
    }

    #[inline(always)]
    fn hold(&mut self, state: u32, chance: f64) {
        let held = &mut self.held[state as usize];
        if *held == 0.0 {
            self.waiting[self.levels[state as usize] as usize].push(state);
        }
        *held += chance;
    }
}
