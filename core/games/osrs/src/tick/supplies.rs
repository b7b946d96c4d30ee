//! What a player uses up: food, special energy and prayer points.
//!
//! SANDBOX: the game's calculator has no clock, so but for how long prayers last, all of this
//! timing is ours. [`Timing`](crate::timing::Timing) holds its figures.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::event::{Event, Meal};
use crate::state::FULL_ENERGY;

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    /// After the tick's hits have landed, so that one which kills cannot be eaten through.
    #[inline]
    pub(super) fn eat_if_hurt(&mut self, who: usize) {
        let unit = &self.world.players[who];
        let foods = &self.world.loadouts[self.state.players[who].loadout].foods;
        for (kind, food) in foods.iter().enumerate() {
            if self.state.players[who].body.hitpoints < food.eat_below.min(unit.hitpoints) {
                // With none left, or too soon after the last, there is nothing to be done.
                _ = self.eat(who, kind);
            }
        }
    }

    /// Its delay is added to the cooldown, so one who has stood idle for long enough loses nothing.
    pub(super) fn eat(&mut self, who: usize, kind: usize) -> Result<(), &'static str> {
        let tick = self.state.tick;
        let unit = &self.world.players[who];
        let player = &mut self.state.players[who];
        let food = &self.world.loadouts[player.loadout].foods[kind];
        let timing = self.world.timing;
        if player.food.left[kind] == 0 {
            return Err("there is none of that food left");
        }
        if tick < if food.is_combo { player.food.combo_ready_at } else { player.food.ready_at } {
            return Err("it is too soon to eat again");
        }
        player.food.left[kind] -= 1;
        player.food.ready_at = tick + timing.eat_ticks;
        if food.is_combo {
            player.food.combo_ready_at = player.food.ready_at;
        }
        let delay = if food.is_combo { timing.combo_ticks } else { timing.eat_ticks };
        let healed = food.heals.min(unit.hitpoints - player.body.hitpoints);
        player.body.ready_at += delay;
        player.body.hitpoints += healed;
        self.state.is_still = false;
        self.log.record(|| {
            Event::Ate(Meal {
                player: unit.id,
                food: food.name.clone(),
                heals: food.heals,
                healed,
                food_left: player.food.left[kind],
                delay,
            })
        });
        Ok(())
    }

    /// The wait starts when energy is first spent.
    #[inline]
    pub(super) fn restore_energy(&mut self, who: usize) {
        let player = &mut self.state.players[who];
        if player.energy.left == FULL_ENERGY {
            return;
        }
        let timing = self.world.timing;
        player.energy.waited += self.world.kit_of(player).energy_rate;
        if player.energy.waited >= timing.energy_ticks {
            player.energy.waited = 0;
            player.energy.left = (player.energy.left + timing.energy_restored).min(FULL_ENERGY);
        }
    }

    /// At the end of its turn, so that prayers hold for as many ticks as the calculator says.
    #[inline]
    pub(super) fn drain_prayer(&mut self, who: usize) {
        let player = &mut self.state.players[who];
        let usage = self.world.kit_of(player).prayer;
        if usage.drain == 0 {
            return;
        }
        let prayer = &mut player.prayer;
        prayer.drained += usage.drain;
        prayer.points = prayer.points.saturating_sub(prayer.drained / usage.resistance);
        prayer.drained %= usage.resistance;
        if prayer.points == 0 {
            self.log.record(|| Event::PrayerRanOut { player: self.world.players[who].id });
        }
    }
}
