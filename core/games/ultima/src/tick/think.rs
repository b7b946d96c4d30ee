//! What creatures do twice a second: wander, hunt, chase, give up and flee.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::grid::NEIGHBOURS;
use hitsplat_engine::ruleset::Log;

use super::TICKS_A_THINK;
use super::Tick;
use crate::catalogue::{Behaviour, Notoriety};
use crate::combat::is_under;
use crate::event::Event;
use crate::state::{Mood, State};
use crate::world::World;

const MOBILES_CONSIDERED: usize = 6;
const LONGEST_CHASE: u32 = 32;
const THINKS_STUCK: u32 = 40;
const THINKS_ON_WATCH: u32 = 20;
const PERCENT_THAT_FLEE: u32 = 10;
const SAFE_DISTANCE: u32 = 12;
/// SANDBOX: how often "occasionally" is.
const PERCENT_THAT_REST: u32 = 10;

impl State {
    #[inline(always)]
    pub(super) fn thinks(&self, world: &World, creature: usize) -> bool {
        let behaviour = world.units[creature].behaviour();
        !matches!(behaviour, Some(Behaviour::None | Behaviour::Passive))
            && self.mobiles[creature].is_alive()
    }
}

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    pub(super) fn think_all(&mut self) {
        for who in self.world.setup.players.len()..self.state.mobiles.len() {
            if self.state.thinks(self.world, who) {
                self.think(who);
            }
        }
    }

    fn think(&mut self, who: usize) {
        let count = self.state.tick / TICKS_A_THINK;
        let mobile = self.mobile(who);
        if let Some(prey) = mobile.target().filter(|target| mobile.prey() != Some(*target)) {
            mobile.mood = Mood::Chasing { prey, stuck: 0, is_closing: false };
        }
        match mobile.mood {
            Mood::Wandering { rest } => {
                mobile.mood = Mood::Wandering { rest: rest.saturating_sub(1) };
                if count.is_multiple_of(4) && !self.hunt(who) && rest == 0 {
                    self.wander(who);
                }
            }
            Mood::Chasing { prey, stuck, is_closing } => self.chase(who, prey, stuck, is_closing),
            Mood::Watching { left } => {
                mobile.mood =
                    if left > 1 { Mood::Watching { left: left - 1 } } else { Mood::default() };
                if left.is_multiple_of(2) {
                    self.hunt(who);
                }
            }
            Mood::Fleeing { enemy, left, is_scared } => {
                self.run_from(who, enemy);
                let is_safe = is_scared && self.state.distance(who, enemy) >= SAFE_DISTANCE;
                self.mobile(who).mood = match is_safe || left <= 1 {
                    true => Mood::default(),
                    false => Mood::Fleeing { enemy, left: left - 1, is_scared },
                };
            }
        }
    }

    fn wander(&mut self, who: usize) {
        if self.dice.chance(PERCENT_THAT_REST) {
            self.mobile(who).mood = Mood::Wandering { rest: self.dice.between(30, 50) };
        } else {
            let way = NEIGHBOURS[self.dice.below(8) as usize];
            self.step(who, [way]);
        }
    }

    /// A monster goes for players and innocents, and a guard for criminals.
    fn hunt(&mut self, who: usize) -> bool {
        let world = self.world;
        let state = &*self.state;
        let hunter = &self.world.units[who];
        if !hunter.hunts() {
            return false;
        }
        let is_prey = |other: &usize| {
            let notoriety = state.notoriety(world, *other);
            let mobile = &state.mobiles[*other];
            let is_wanted = match hunter.behaviour() {
                _ if notoriety == Notoriety::Invulnerable => false,
                Some(Behaviour::Guard) => {
                    notoriety == Notoriety::Criminal || state.is_criminal(*other)
                }
                _ => mobile.fighter.is_player || notoriety == Notoriety::Innocent,
            };
            // SANDBOX: a creature that is put on a team spares that team.
            let is_ally = hunter.team == world.units[*other].team;
            is_wanted && !is_ally && state.mobiles[who].ignores != Some((*other, mobile.place.tile))
        };
        let near = self.buffers.crowd.look_around(&state.mobiles, who);
        let seen = near.filter(|other| state.sees(world, who, *other));
        let Some(prey) = seen.take(MOBILES_CONSIDERED).find(is_prey) else { return false };
        self.mobile(who).mood = Mood::Chasing { prey, stuck: 0, is_closing: false };
        true
    }

    fn chase(&mut self, who: usize, prey: usize, stuck: u32, was_closing: bool) {
        let mobile = &self.state.mobiles[who];
        let quarry = &self.state.mobiles[prey];
        let distance = self.state.distance(who, prey);
        let goal = quarry.place.tile;
        if !quarry.is_visible() || distance > LONGEST_CHASE || stuck >= THINKS_STUCK {
            if quarry.is_alive() {
                self.tell(Event::GaveUp { who: self.id(who), prey: self.id(prey) });
            }
            let mobile = self.mobile(who);
            mobile.fight = None;
            mobile.mood = Mood::Watching { left: THINKS_ON_WATCH };
            mobile.ignores = (stuck >= THINKS_STUCK).then_some((prey, goal));
            return;
        }
        let flee_at =
            self.world.units[who].creature.as_ref().map_or(-1, |creature| creature.flee_at);
        let is_hurt =
            mobile.fight.is_some() && is_under(flee_at, mobile.hits, mobile.fighter.max_hits());
        if is_hurt && self.dice.chance(PERCENT_THAT_FLEE) {
            let thinks = self.dice.between(20, 60);
            return self.flee(who, prey, thinks, false);
        }

        let range = mobile.fighter.weapon.kind.range();
        let is_closing = range.is_some_and(|range| distance > range - u32::from(was_closing));
        let is_getting_on = match !is_closing && self.state.is_in_position(self.world, who, prey) {
            true => self.attack(who, prey).is_ok(),
            false => self.approach(who, goal),
        };
        let stuck = if is_getting_on { 0 } else { stuck + 1 };
        self.mobile(who).mood = Mood::Chasing { prey, stuck, is_closing };
    }

    pub(super) fn flee(&mut self, who: usize, enemy: usize, thinks: u32, is_scared: bool) {
        let mobile = self.mobile(who);
        mobile.fight = None;
        mobile.mood = Mood::Fleeing { enemy, left: thinks, is_scared };
        self.tell(Event::Fled { who: self.id(who), from: self.id(enemy) });
    }

    /// Away on both axes, or on one if that is blocked. Level with its enemy, either way is away.
    fn run_from(&mut self, who: usize, enemy: usize) {
        let (dx, dy) = self.mobile(enemy).place.tile.way_to(self.mobile(who).place.tile);
        let sideways = if dx == 0 || dy == 0 { [(dy, dx), (-dy, -dx)] } else { [(dx, 0), (0, dy)] };
        self.step(who, [(dx, dy)].into_iter().chain(sideways));
    }
}
