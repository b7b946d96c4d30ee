//! A fight under the designer's rules.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::UnitRef;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::ruleset::{Fate, Harm, Log, Ruleset, Side, Standings};
use hitsplat_engine::values::Inputs;

use crate::event::{Event, EventKind};
use crate::limits;
use crate::load::{World, load};
use crate::machine::op::RoutineId;
use crate::machine::program::variable::HP;
use crate::machine::rolls::Sampled;
use crate::machine::trace::{Trace, Untraced};
use crate::machine::{Halt, Machine, Mishap, State, Status};
use crate::map::Tile;
use crate::record::{Recorder, Relay};

pub struct Rulebook {
    pub(crate) world: Rc<World>,
    pub(crate) state: State,
    pub(crate) mishap: Option<Rc<Mishap>>,
    /// Instructions, dice and tiles searched so far.
    pub(crate) work: u64,
    /// How many turns have been played.
    pub(crate) step: u32,
    /// Working memory.
    machine: Machine,
}

impl Clone for Rulebook {
    fn clone(&self) -> Self {
        Self {
            mishap: self.mishap.clone(),
            work: self.work,
            step: self.step,
            ..Self::new(self.state.clone(), self.world.clone())
        }
    }

    /// The lab starts each fight this way, and it allocates nothing.
    fn clone_from(&mut self, source: &Self) {
        if Rc::ptr_eq(&self.world, &source.world) {
            self.state.numbers.copy_from_slice(&source.state.numbers);
            self.mishap.clone_from(&source.mishap);
            self.work = source.work;
            self.step = source.step;
        } else {
            *self = source.clone();
        }
    }
}

impl Rulebook {
    pub(crate) fn new(state: State, world: Rc<World>) -> Self {
        Self { world, state, mishap: None, work: 0, step: 0, machine: Machine::default() }
    }

    /// Each fighter's id and name, in the order of ids.
    pub fn fighters(&self) -> impl Iterator<Item = (u32, &UnitRef)> {
        self.world.members.iter().map(|member| (member.id, &member.who))
    }

    /// Runs one of the program's entries to its end, or to a mishap.
    #[inline]
    pub(crate) fn play<T: Trace>(
        &mut self,
        entry: RoutineId,
        pair: [Option<usize>; 2],
        dice: &mut impl Dice,
        trace: &mut T,
    ) {
        let stage = &self.world.stage;
        self.machine.enter::<T>(&stage.program, entry, pair);
        let halt = self.machine.run(stage, &mut self.state, &mut Sampled(dice), trace);
        self.work += self.machine.work;
        if let Halt::Failed(cause) = halt {
            self.mishap = Some(self.machine.mishap::<T>(&stage.program, cause).into());
        }
    }

    /// Where a fighter is, or where it is drawn if there is no grid.
    pub(crate) fn tile(&self, fighter: usize) -> Tile {
        match self.world.stage.program.grid {
            Grid::None => self.world.members[fighter].seat,
            Grid::Hex | Grid::Square => self.state.tile(fighter),
        }
    }
}

impl Ruleset for Rulebook {
    type Event = Event;

    fn load(inputs: &Inputs) -> Result<Self> {
        load(inputs)
    }

    fn begin(&mut self, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        self.play(self.world.stage.program.entries.start, [None; 2], dice, &mut Untraced);
        if let Some(mishap) = &self.mishap {
            log.record(|| EventKind::Mishap(Mishap::clone(mishap)).into());
        }
    }

    fn step(&mut self, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        self.obey_orders();
        self.step += 1;
        if self.mishap.is_some() || self.work > limits::WORK_IN_A_FIGHT {
            return;
        }
        let world = self.world.clone();
        let entry = world.stage.program.entries.step;
        if log.is_shown() {
            let tiles = (0..world.members.len()).map(|fighter| self.tile(fighter));
            let mut recorder = Recorder::new(&world, tiles.collect());
            self.play(entry, [None; 2], dice, &mut recorder);
            recorder.finish(self.mishap.as_deref()).for_each(|event| log.record(|| event));
        } else {
            self.play(entry, [None; 2], dice, &mut Relay { world: &world, log });
        }
    }

    fn sides(&self) -> &[Side] {
        &self.world.sides
    }

    fn standings(&self) -> Standings {
        let mut standings = Standings::default();
        for (fighter, side) in self.world.stage.sides.iter().enumerate() {
            let health = whole(self.state.get(fighter, HP)).into();
            let is_alive = !self.state.is(fighter, Status::Fallen);
            standings[usize::from(*side)]
                .count(is_alive.then_some(health), self.state.is(fighter, Status::Standing));
        }
        standings
    }

    fn fate(&self, unit: &str) -> Option<Fate> {
        let fighter = self.world.find(unit)?;
        Some(Fate {
            side: self.world.members[fighter].side,
            alive: !self.state.is(fighter, Status::Fallen),
        })
    }

    /// Rules can change anything at any step, so none is ever certain.
    fn stalemate(&self) -> Option<Text> {
        None
    }

    fn limit_reached(&self) -> Option<Text> {
        let most = limits::WORK_IN_A_FIGHT;
        (self.work > most).then(|| {
            format!(
                "The fight has taken {} calculations and dice, which is the limit.",
                grouped(most)
            )
            .into()
        })
    }

    fn mishap(&self) -> Option<Text> {
        self.mishap.as_ref().map(|mishap| mishap.to_string().into())
    }

    fn harm(&self, event: &Event) -> Option<Harm<'_>> {
        let EventKind::Deal { by, to, asked, dealt, left, ref from } = event.kind else {
            return None;
        };
        let member = &self.world.members[self.world.index_of(by)?];
        // What a shield cannot take is the rules' to pass on.
        let overkill = if left <= 0.0 && **from == *crate::sheet::HP {
            libm::floor(asked) - dealt
        } else {
            0.0
        };
        (by != to).then(|| Harm {
            unit: &member.who.id,
            weapon: &member.weapon,
            dealt: whole(dealt),
            overkill: overkill as u32,
        })
    }

    fn counted(&self, event: &Event) -> Option<&str> {
        let EventKind::Say { number, .. } = event.kind else { return None };
        Some(self.world.stage.program.words.spelling(number))
    }

    fn counted_words(&self) -> Vec<String> {
        let program = &self.world.stage.program;
        program
            .said
            .iter()
            .map(|word| program.words.spelling(f64::from(*word)).to_string())
            .collect()
    }

    fn inspect(&self) -> Value {
        crate::inspect::state(self)
    }
}

/// An amount as bars, splats and the lab's totals hold it. What is above 0 stays so.
#[inline]
pub(crate) fn whole(amount: f64) -> u32 {
    let rounded_down = amount as u32;
    rounded_down.saturating_add(u32::from(amount > f64::from(rounded_down)))
}
