//! One tick, in order.

mod crowd;
mod fights;
mod harm;
mod idle;
mod players;
mod specials;
mod swing;
mod think;
mod training;
mod walking;

use hitsplat_engine::dice::Dice;
use hitsplat_engine::grid::Search;
use hitsplat_engine::ruleset::Log;

use super::TICKS_A_SECOND;
use super::event::Event;
use super::setup::{Action, Order};
use super::state::{Mobile, Mood, State};
use super::world::World;
use crowd::Crowd;

const TICKS_A_THINK: u32 = 5;
const TICKS_A_HIT_POINT: u32 = 11 * TICKS_A_SECOND;
const TICKS_A_STAMINA: u32 = 7 * TICKS_A_SECOND;

#[derive(Default)]
pub struct Buffers {
    search: Search,
    crowd: Crowd,
}

pub struct Tick<'a, D, L> {
    pub world: &'a World,
    pub state: &'a mut State,
    pub buffers: &'a mut Buffers,
    pub dice: &'a mut D,
    pub log: &'a mut L,
}

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    pub fn run(&mut self) {
        self.state.tick += 1;
        // A live order may have come since the busy tick was named.
        if self.state.tick >= self.state.busy_at || self.has_orders() {
            self.run_busy();
            self.state.find_next_busy_tick(self.world);
        }
        self.state.dry_blood();
    }

    /// Whatever is added here needs its condition in [`idle`].
    fn run_busy(&mut self) {
        self.buffers.crowd.forget();
        self.apply_orders();
        if self.state.tick >= self.state.players_act_at {
            (0..self.world.setup.players.len()).for_each(|who| self.play(who));
        }
        if self.world.settings.thinking && self.state.tick % TICKS_A_THINK == 1 {
            self.think_all();
        }
        self.take_turns();
        if self.world.settings.special_moves {
            (0..self.state.mobiles.len()).for_each(|who| self.run_effects(who));
        }
        if self.world.settings.regeneration {
            self.regenerate();
        }
    }

    fn mobile(&mut self, who: usize) -> &mut Mobile {
        &mut self.state.mobiles[who]
    }

    fn id(&self, who: usize) -> u32 {
        self.world.units[who].id
    }

    fn in_seconds(&self, seconds: u32) -> u32 {
        self.state.tick + seconds * TICKS_A_SECOND
    }

    fn tell(&mut self, event: Event) {
        self.log.record(|| event);
    }

    fn has_orders(&self) -> bool {
        self.world.schedule.at(self.state.tick - 1).next().is_some()
    }

    fn apply_orders(&mut self) {
        let world = self.world;
        for place in world.schedule.at(self.state.tick - 1) {
            let order = &world.orders[place];
            self.state.players_act_at = self.state.tick;
            if let Err(reason) = self.obey(order) {
                self.tell(Event::Refused { who: order.who, order: place, reason });
            }
        }
    }

    fn obey(&mut self, order: &Order) -> Result<(), &'static str> {
        let who = self.world.by_id[&order.who];
        let now = self.state.tick;
        let mobile = &mut self.state.mobiles[who];
        match order.action {
            Action::Attack(target) => {
                self.attack(who, self.world.by_id[&target])?;
                self.mobile(who).walking_to = None;
            }
            Action::Arm(number) => self.arm(who, number)?,
            Action::Walk(tile) => mobile.walking_to = Some(tile),
            Action::Jump(place) => {
                mobile.place = place.into();
                mobile.stepped_at = Some(now);
            }
            Action::War => mobile.at_war = true,
            Action::Peace => {
                mobile.at_war = false;
                mobile.fight = None;
                mobile.mood = Mood::default();
            }
            Action::Hide => mobile.is_hidden = true,
            Action::Leave => {
                mobile.has_left = true;
                mobile.fight = None;
                self.state.last_loss_at = now;
            }
        }
        Ok(())
    }

    fn regenerate(&mut self) {
        let now = self.state.tick;
        let [heals, rests] =
            [TICKS_A_HIT_POINT, TICKS_A_STAMINA].map(|period| now.is_multiple_of(period));
        if !heals && !rests {
            return;
        }
        for mobile in self.state.mobiles.iter_mut().filter(|mobile| mobile.is_alive()) {
            if heals && now >= mobile.effects.unhealable_until {
                mobile.hits = (mobile.hits + 1).min(mobile.fighter.max_hits());
            }
            mobile.stamina = (mobile.stamina + u32::from(rests)).min(mobile.fighter.dexterity);
        }
    }
}
