//! Characters drive along their waypoints, and go in and out of buildings.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::grid::Hex;
use hitsplat_engine::ruleset::Log;

use super::Block;
use crate::event::{Event, StopReason};
use crate::state::Place;
use crate::stats::MAX_SPEED;

/// Wider than any building. A character that finds no free tile this near stays inside.
const FURTHEST_EXIT: i32 = 200;

impl<D: Dice, L: Log<Event>> Block<'_, D, L> {
    /// One after another, each seeing where the others have got to.
    pub(super) fn move_characters(&mut self) {
        if !self.state.fighters.iter().any(|fighter| fighter.is_underway()) {
            return;
        }
        self.count_vehicles();
        for who in 0..self.state.fighters.len() {
            if self.state.fighters[who].is_underway()
                && let Some(reason) = self.drive(who)
            {
                let fighter = &mut self.state.fighters[who];
                fighter.stop();
                self.log.record(|| Event::Stopped {
                    character: self.world.fighters[who].id,
                    at: fighter.tile,
                    reason,
                });
            }
        }
    }

    fn count_vehicles(&mut self) {
        self.buffers.vehicles_on.clear();
        for (spec, fighter) in self.world.fighters.iter().zip(&self.state.fighters) {
            if spec.is_character() && fighter.place == Place::Map {
                *self.buffers.vehicles_on.entry(fighter.tile).or_default() += 1;
            }
        }
    }

    /// Returns why the character stops, if it does. There is no pathfinding.
    fn drive(&mut self, who: usize) -> Option<StopReason> {
        let world = self.world;
        let spec = &self.world.fighters[who];
        let fighter = &mut self.state.fighters[who];
        let speed = fighter
            .effects
            .speed
            .apply_unsigned(spec.stats.speed)
            .min(fighter.chosen_speed.unwrap_or(MAX_SPEED));
        if speed == 0 {
            return None;
        }
        fighter.points += speed;
        loop {
            let tile = self.state.fighters[who].tile;
            let legs = self.state.legs(world, who);
            let reached = legs.iter().take_while(|waypoint| **waypoint == tile).count();
            let waypoint = legs.get(reached).copied();
            self.state.fighters[who].route.next += reached as u32;
            let Some(waypoint) = waypoint else {
                return Some(StopReason::Arrived);
            };
            let Some(direction) = tile.straight_towards(waypoint) else {
                return Some(StopReason::NotStraight);
            };
            let next = tile + direction;

            let cost = world.step_cost(self.state, spec.faction, next);
            let fighter = &mut self.state.fighters[who];
            let Some(cost) = cost else {
                fighter.points = 0;
                fighter.blocked += 1;
                return (fighter.blocked > world.params.blocked_step_retries)
                    .then_some(StopReason::Blocked);
            };
            fighter.blocked = 0;
            let is_occupied = self.buffers.vehicles_on.contains_key(&next);
            let cost = if is_occupied { cost * world.params.occupied_tile_factor } else { cost };
            if fighter.points < cost {
                return None;
            }
            fighter.points -= cost;
            fighter.heading = Some(direction);
            self.vacate(tile);
            self.put(who, next);
        }
    }

    fn vacate(&mut self, tile: Hex) {
        if let hashbrown::hash_map::Entry::Occupied(mut vehicles) =
            self.buffers.vehicles_on.entry(tile)
        {
            *vehicles.get_mut() -= 1;
            if *vehicles.get() == 0 {
                vehicles.remove();
            }
        }
    }

    fn put(&mut self, who: usize, tile: Hex) {
        let fighter = &mut self.state.fighters[who];
        fighter.place = Place::Map;
        fighter.tile = tile;
        fighter.in_safe_zone = self.world.zone_at(tile).is_some();
        *self.buffers.vehicles_on.entry(tile).or_default() += 1;
        self.buffers.index.invalidate();
    }

    /// This comes before targeting, so whoever gets in is safe in the same block.
    pub(super) fn enter_and_leave_buildings(&mut self) {
        if self.state.fighters.iter().any(|fighter| fighter.leaving) {
            self.count_vehicles();
            self.buffers.exit_radii.clear();
        }
        for who in 0..self.state.fighters.len() {
            let fighter = &self.state.fighters[who];
            match (fighter.place, fighter.entering, fighter.leaving) {
                (Place::Map, Some(building), _) => self.try_to_enter(who, building),
                (Place::Inside(building), _, true) => self.leave(who, building),
                _ => {}
            }
        }
    }

    fn try_to_enter(&mut self, who: usize, building: usize) {
        let spec = &self.world.fighters[building];
        let site = self.state.fighters[building];
        let fighter = &mut self.state.fighters[who];
        if !site.is_alive() {
            fighter.entering = None;
        } else if spec
            .premises()
            .is_some_and(|premises| fighter.tile.distance(site.tile) <= premises.enter_radius)
        {
            let left = fighter.tile;
            fighter.stop();
            fighter.entered_supporting = core::mem::take(&mut fighter.friends_in_reach);
            fighter.place = Place::Inside(building);
            fighter.tile = site.tile;
            fighter.target = None;
            fighter.entering = None;
            self.vacate(left);
            self.buffers.exit_radii.clear();
            self.buffers.index.invalidate();
            self.log.record(|| Event::Entered {
                character: self.world.fighters[who].id,
                building: spec.id,
            });
        }
    }

    /// SANDBOX: it comes out on the free tile nearest to the building's centre.
    fn leave(&mut self, who: usize, building: usize) {
        self.state.fighters[who].leaving = false;
        let spec = &self.world.fighters[who];
        let centre = self.state.fighters[building].tile;
        let first = self.buffers.exit_radii.entry((building, spec.faction)).or_insert(1);
        let exit = (*first..=FURTHEST_EXIT).flat_map(|radius| centre.ring(radius)).find(|tile| {
            self.world.step_cost(self.state, spec.faction, *tile).is_some()
                && !self.buffers.vehicles_on.contains_key(tile)
        });
        *first = exit.map_or(FURTHEST_EXIT + 1, |tile| tile.distance(centre));
        let Some(at) = exit else {
            return self.log.record(|| Event::OrderSkipped {
                character: spec.id,
                reason: "there is no free tile outside",
            });
        };
        self.put(who, at);
        self.log.record(|| Event::Left {
            character: spec.id,
            building: self.world.fighters[building].id,
            at,
        });
    }
}
