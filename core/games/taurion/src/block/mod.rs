//! One block of the game, about five seconds of live play.

mod damage;
mod deaths;
mod movement;
mod orders;
mod targeting;
mod workload;

pub use workload::{MAX_HITS, could_overload};

use hashbrown::HashMap;
use hitsplat_engine::dice::Dice;
use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Log;

use super::catalogue::Faction;
use super::event::{Event, HaltKind};
use super::index::Index;
use super::state::{Halt, State};
use super::stats::Effects;
use super::strike::{Live, can_regenerate, regenerate};
use super::world::World;

/// Every loop over fighters in here is in fighter order, because the order of rolls depends on it.
pub struct Block<'a, D, L> {
    pub world: &'a World,
    pub state: &'a mut State,
    pub buffers: &'a mut Buffers,
    pub dice: &'a mut D,
    pub log: &'a mut L,
}

/// Kept from block to block so that none of them allocates.
#[derive(Default)]
pub struct Buffers {
    pub index: Index,
    /// Until somebody dies, nobody will move and everybody will pick the same target again.
    pub is_standoff: bool,
    /// The last block was such a one.
    pub was_standoff: bool,
    found: Vec<usize>,
    shooters: Vec<(usize, Live)>,
    anyone_drains: bool,
    drains: Vec<damage::Drain>,
    collected: Vec<Effects>,
    dead: Vec<usize>,
    fame_changes: Vec<(usize, i64)>,
    pool: Vec<(Rc<str>, u64)>,
    vehicles_on: HashMap<Hex, u32>,
    /// For those who leave a building in this block: how far out the last of a faction had to go.
    exit_radii: BTreeMap<(usize, Option<Faction>), i32>,
}

impl<D: Dice, L: Log<Event>> Block<'_, D, L> {
    pub fn run(&mut self) {
        if self.state.is_overloaded {
            return;
        }
        self.take_orders();
        self.state.block += 1;
        self.deal_damage();
        if !self.buffers.dead.is_empty() {
            self.transfer_fame();
            self.remove_the_dead();
        }
        self.regenerate();
        self.buffers.was_standoff = self.buffers.is_standoff && self.buffers.dead.is_empty();
        if self.buffers.was_standoff {
            return self.keep_targets();
        }
        self.move_characters();
        self.enter_and_leave_buildings();
        self.find_targets();
        self.note_overload();
    }

    fn regenerate(&mut self) {
        for (who, spec) in self.world.fighters.iter().enumerate() {
            let fighter = &mut self.state.fighters[who];
            let regen = &spec.stats.regen;
            if !fighter.is_alive() || !can_regenerate(fighter.hp, regen) {
                continue;
            }
            let overfull = (fighter.hp.shield == regen.max_hp.shield
                && fighter.milli_hp.shield > 0)
                || (fighter.hp.armour == regen.max_hp.armour && fighter.milli_hp.armour > 0);
            regenerate(&mut fighter.hp, &mut fighter.milli_hp, regen, fighter.effects.shield_regen);
            if overfull {
                self.note_halt(HaltKind::FullPoolMilli, who);
            }
        }
    }

    /// SERVER HALTS here. The sandbox plays on, and remembers the first time.
    fn note_halt(&mut self, kind: HaltKind, who: usize) {
        if self.state.halts.iter().all(|halt| halt.kind != kind) {
            self.state.halts.push(Halt { kind, block: self.state.block, who });
            self.log.record(|| Event::ServerHalt { kind, fighter: self.world.fighters[who].id });
        }
    }
}
