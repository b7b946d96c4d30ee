//! A player's attack, ordinary or special. It is rolled and capped as it is made.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use super::monsters::{BURN_TICKS, MAX_BURNS};
use crate::arithmetic::{Delivery, Encounter, Kit, Special, Strike};
use crate::combat::Experience;
use crate::event::Event;
use crate::state::{Burn, Flight, QueuedBlow};
use crate::styles::Stance;
use crate::today::Class;

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    pub(super) fn attack(&mut self, who: usize, target: usize) {
        let world = self.world;
        let kit_id = self.state.players[who].kit();
        let kit = world.kit(kit_id);
        let spawn = &world.spawns[target];
        let id = world.players[who].id;
        let special = self.special_to_use(who, kit);
        let circumstances = self.state.circumstances(who, target);
        let encounter = Encounter::new(kit, &spawn.species, circumstances);
        let Strike { swing, cooldown, burns } =
            match encounter.strike(special.is_some(), self.dice, &mut self.buffers.blows) {
                Ok(strike) => strike,
                Err(reason) => {
                    self.log.record(|| Event::Refused { player: id, reason });
                    return self.become_idle(who);
                }
            };

        let tick = self.state.tick;
        let body = &mut self.state.players[who].body;
        // A staff's special attack may be a spell, whatever the style.
        let class = swing.kind.class();
        let delivery =
            if class == kit.delivery.class() { kit.delivery } else { Delivery::usual_for(class) };
        let flight = Flight::new(delivery, body.footprint, circumstances.distance, tick);
        body.ready_at = tick + cooldown;
        self.log.record(|| Event::Swing {
            attacker: id,
            target: spawn.unit.id,
            swing,
            ready_at: body.ready_at,
            lands_at: flight.projectile_lands_at(),
        });

        let monster = &mut self.state.monsters[target];
        let drain = special.and_then(|special| special.drain);
        let mut damage = 0;
        for blow in self.buffers.blows.drain(..) {
            let blow = blow.capped_at(monster.hitpoints_to_come());
            damage += blow.damage;
            monster.pending += blow.damage;
            monster.queue.push(QueuedBlow { flight, attacker: who, kit: kit_id, blow, drain });
        }
        let next_at = flight.lands_at + BURN_TICKS;
        for damage_left in burns.into_iter().take(MAX_BURNS - monster.burns.len()) {
            monster.burns.push(Burn { attacker: who, damage_left, next_at });
        }
        if let Some(special) = special {
            self.pay_for_special(who, target, special, damage > 0);
        }
        if damage > 0 {
            self.train(who, class, kit.stance, damage);
        }
    }

    /// An order for a special attack holds for one attack, whether or not it can be obeyed.
    fn special_to_use(&mut self, who: usize, kit: &Kit) -> Option<Special> {
        let energy = &mut self.state.players[who].energy;
        let is_ordered = core::mem::take(&mut energy.is_ordered);
        if !is_ordered && !energy.is_planned {
            return None;
        }
        let reason = match kit.special {
            Some(special) if special.energy <= energy.left => return Some(special),
            Some(_) => "there is not enough special energy",
            None => "its weapon has no special attack to use",
        };
        self.skip_order(who, reason);
        None
    }

    fn pay_for_special(&mut self, who: usize, target: usize, special: Special, has_hit: bool) {
        let player = &mut self.state.players[who];
        player.energy.left -= special.energy;
        let uses = player.energy.uses.entry(target).or_default();
        uses.count += 1;
        uses.has_hit |= has_hit;
        self.log.record(|| Event::Special {
            player: self.world.players[who].id,
            weapon: self.world.kit_of(player).weapon_name.clone(),
            energy_left: player.energy.left,
        });
    }

    /// SANDBOX: a switch takes no time and leaves the cooldown alone, as a practised player's does.
    #[inline]
    pub(super) fn follow_special_plan(&mut self, who: usize) {
        let player = &self.state.players[who];
        let loadout = &self.world.loadouts[player.loadout];
        let Some(plan) = &loadout.player.special else { return };
        let is_planned = loadout.plans_special(self.state, who, &player.activity);
        let player = &mut self.state.players[who];
        let was_planned = core::mem::replace(&mut player.energy.is_planned, is_planned);
        if was_planned != is_planned && plan.weapon.is_some() {
            self.state.is_still = false;
            self.log.record(|| Event::Switched {
                player: self.world.players[who].id,
                weapon: self.world.kit_of(player).weapon_name.clone(),
            });
        }
    }

    fn train(&mut self, who: usize, class: Class, stance: Stance, damage: u32) {
        let tenths = match class {
            Class::Melee => Experience::of_hit(damage, stance),
            Class::Ranged => Experience::of_ranged_hit(damage, stance),
            Class::Magic => Experience::of_magic_hit(damage, stance),
        };
        self.state.players[who].experience += tenths;
        self.log.record(|| Event::Experience { player: self.world.players[who].id, tenths });
    }
}
