//! What the trigger does. No weapon has a cooldown: energy, rounds and free slots are the limits.

use hitsplat_engine::prelude::*;

use crate::catalogue::{Action, Armoury, Guidance, LockKind, Weapon};

const FIRST_CHARGE: u32 = 6_399;
pub(crate) const FULL_CHARGE: u32 = 65_535;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Pressed,
    Held,
    Released,
    Idle,
}

/// All that a frame's firing depends on, besides the craft's own stores.
#[derive(Clone, Copy)]
pub struct Situation {
    pub trigger: Trigger,
    pub lock: Option<LockKind>,
    /// Spent projectiles count while they hold their slots.
    pub slots_taken: usize,
    pub oldest_is_capsule: bool,
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    pub weapon: usize,
    pub lifetime: u32,
}

/// Why no shot left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Misfire {
    NoSlot,
    NoEnergy,
    NoRounds,
    NoLock,
    /// It cannot lock until a reload, or a change of missile, is over.
    Loading,
    /// A charge was released with no aircraft locked.
    ChargeWasted,
    /// The oldest projectile is not a Dual Launch capsule.
    NoCapsule,
}

type Firing = Result<Option<Launch>, Misfire>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FireControl {
    pub reserve: u32,
    pub charge: u32,
    /// By its place in the armoury.
    pub selected: usize,
    /// The other half of a two-part weapon.
    partner: usize,
    rounds_fired: Vec<u32>,
    /// Ticks until a Skimma can lock again, after a reload or a change of missile.
    pub blind_for: u32,
}

impl FireControl {
    pub fn new(armoury: &Armoury, selected: usize) -> Self {
        Self {
            reserve: armoury.rules.reserve_capacity,
            charge: 0,
            selected,
            partner: armoury.partner(selected),
            rounds_fired: vec![0; armoury.weapons.len()],
            blind_for: 0,
        }
    }

    pub fn select(&mut self, armoury: &Armoury, weapon: usize) {
        if weapon != self.selected {
            self.blind_for = armoury.weapons[weapon].reload_ticks;
            self.selected = weapon;
            self.partner = armoury.partner(weapon);
            self.charge = 0;
        }
    }

    /// Changes to the half of the selected weapon that has this action, if there is one.
    pub(crate) fn turn_to(&mut self, armoury: &Armoury, action: Action) {
        if armoury.weapons[self.partner].action == action {
            core::mem::swap(&mut self.selected, &mut self.partner);
        }
    }

    pub fn refill(&mut self, armoury: &Armoury, energy: u32) {
        self.reserve = (self.reserve + energy).min(armoury.rules.reserve_capacity);
    }

    /// Of the selected weapon, spare loads included. `None` if it does not use rounds.
    pub(crate) fn rounds_left(&self, armoury: &Armoury) -> Option<u32> {
        Some(armoury.weapons[self.selected].rounds()? - self.rounds_fired[self.selected])
    }

    /// Runs one frame.
    pub fn act(&mut self, armoury: &Armoury, now: Situation) -> Firing {
        let was_loading = self.blind_for > 0;
        self.blind_for = self.blind_for.saturating_sub(now.ticks);
        let is_pressed = now.trigger == Trigger::Pressed;
        if now.slots_taken >= armoury.rules.projectile_slots {
            return if is_pressed { Err(Misfire::NoSlot) } else { Ok(None) };
        }
        let action = armoury.weapons[self.selected].action;
        let firing = match action {
            Action::Charge => return self.charge_up(armoury, now),
            Action::FollowUp => return self.follow_up(armoury, now),
            _ if is_pressed => self.press(armoury, now.lock, was_loading),
            _ => return Ok(None),
        };
        match action {
            Action::Capsule if firing.is_ok() => self.turn_to(armoury, Action::FollowUp),
            // In Redux the Diffuser's selection follows what its shots achieve.
            _ if armoury.rules.redux => {}
            Action::Gas if firing.is_ok() => self.turn_to(armoury, Action::Trigger),
            Action::Trigger => self.turn_to(armoury, Action::Gas),
            _ => {}
        }
        firing
    }

    fn press(&mut self, armoury: &Armoury, lock: Option<LockKind>, is_loading: bool) -> Firing {
        let weapon = &armoury.weapons[self.selected];
        let may_go_unguided = armoury.rules.redux && weapon.guidance == Guidance::Ground;
        if self.rounds_left(armoury) == Some(0) {
            return Err(Misfire::NoRounds);
        }
        if weapon.lock.is_some() && weapon.lock != lock && !may_go_unguided {
            return Err(if is_loading { Misfire::Loading } else { Misfire::NoLock });
        }
        self.pay(armoury.cost(weapon))?;
        self.use_round(weapon);
        Ok(Some(Launch { weapon: self.selected, lifetime: weapon.lifetime }))
    }

    fn use_round(&mut self, weapon: &Weapon) {
        let Some(magazine) = weapon.magazine else { return };
        let fired = &mut self.rounds_fired[self.selected];
        *fired += 1;
        if fired.is_multiple_of(magazine) && Some(*fired) < weapon.rounds() {
            self.blind_for = weapon.reload_ticks;
        }
    }

    fn charge_up(&mut self, armoury: &Armoury, now: Situation) -> Firing {
        match now.trigger {
            Trigger::Pressed => {
                self.pay(armoury.cost(&armoury.weapons[self.selected]))?;
                self.charge = if armoury.underground { FULL_CHARGE } else { FIRST_CHARGE };
            }
            Trigger::Held if self.charge == 0 => {}
            Trigger::Held => {
                let rate = if self.charge == FULL_CHARGE { 2 } else { 64 };
                let moved = self.reserve.min(rate * now.ticks);
                self.reserve -= moved;
                self.charge = (self.charge + moved).min(FULL_CHARGE);
            }
            Trigger::Released | Trigger::Idle => {
                return match core::mem::take(&mut self.charge) >> 4 {
                    0 => Ok(None),
                    _ if now.lock != Some(LockKind::Aircraft) => Err(Misfire::ChargeWasted),
                    lifetime => Ok(Some(Launch { weapon: self.selected, lifetime })),
                };
            }
        }
        Ok(None)
    }

    /// It leaves when the trigger comes up, and a release that came too early is forgotten.
    fn follow_up(&mut self, armoury: &Armoury, now: Situation) -> Firing {
        let weapon = &armoury.weapons[self.selected];
        let cost = armoury.cost(weapon);
        let is_released = now.trigger == Trigger::Released;
        if self.reserve >= cost && !now.oldest_is_capsule {
            self.turn_to(armoury, Action::Capsule);
            return Err(Misfire::NoCapsule);
        }
        if !is_released {
            return Ok(None);
        }
        self.pay(cost)?;
        let launch = Launch { weapon: self.selected, lifetime: weapon.lifetime };
        self.turn_to(armoury, Action::Capsule);
        Ok(Some(launch))
    }

    fn pay(&mut self, cost: u32) -> Result<(), Misfire> {
        self.reserve = self.reserve.checked_sub(cost).ok_or(Misfire::NoEnergy)?;
        Ok(())
    }
}
