//! An aircraft's accumulator: hits add to it, time drains it, and overflow is fatal.

use hitsplat_engine::prelude::*;

use super::clock::Deadline;

/// The least total that does not fit in the accumulator.
pub const OVERFLOW: u32 = 65_536;

/// How long a wreck lasts once it is hit again or touches something.
pub(crate) const LAST_TICKS: u32 = 256;

/// Which of the three regions of the damage curve a hit falls in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    /// No stronger than the resistance.
    Shrugged,
    /// In between. The accumulator gains 257 for each step, and one more.
    Scaled { steps: u32 },
    /// At least twice the resistance.
    Outright,
}

impl Region {
    pub(crate) const STEP: u32 = 257;

    pub fn of(strength: u8, resistance: u8) -> Self {
        let [r, outright] = Self::bounds(resistance);
        match u32::from(strength) {
            s if s <= r => Region::Shrugged,
            s if s < outright => Region::Scaled { steps: 256 * (s - r) / r + 1 },
            _ => Region::Outright,
        }
    }

    /// The greatest strength that is shrugged off, and the least that kills outright.
    pub(crate) fn bounds(resistance: u8) -> [u32; 2] {
        [resistance.into(), 2 * u32::from(resistance)]
    }

    pub fn increment(self) -> u32 {
        match self {
            Region::Shrugged => 1,
            Region::Scaled { steps } => Self::STEP * steps + 1,
            Region::Outright => OVERFLOW,
        }
    }
}

/// What drains in so many ticks, however they are cut into frames.
pub fn recovery(ticks: u32, shift: u8) -> u32 {
    ticks.saturating_mul(1 << shift)
}

/// How many identical hits kill a fresh aircraft that recovers `drained` between them, if any do.
pub(crate) fn hits_to_kill(increment: u32, drained: u32) -> Option<u32> {
    match increment.saturating_sub(drained) {
        _ if increment >= OVERFLOW => Some(1),
        0 => None,
        gain => Some(1 + (OVERFLOW - increment).div_ceil(gain)),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hull {
    pub damage: u16,
    /// When the wreck is removed. There is none until the first fatal hit.
    pub deadline: Option<Deadline>,
}

/// One hit, and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Blow {
    pub strength: u8,
    pub resistance: u8,
    pub increment: u32,
    pub before: u16,
    pub after: u16,
    pub already_falling: bool,
    /// How long the wreck has left, if the hit was fatal.
    pub fall_ticks: Option<u32>,
}

impl Blow {
    pub fn region(&self) -> Region {
        Region::of(self.strength, self.resistance)
    }

    /// Whether this is the hit that brought the aircraft down.
    pub fn kills(&self) -> bool {
        self.fall_ticks.is_some() && !self.already_falling
    }
}

impl Hull {
    pub(crate) fn is_falling(self) -> bool {
        self.deadline.is_some()
    }

    pub fn recover(&mut self, ticks: u32, shift: u8) {
        if !self.is_falling() {
            self.damage = u32::from(self.damage).saturating_sub(recovery(ticks, shift)) as u16;
        }
    }

    pub fn hit(&mut self, strength: u8, resistance: u8, now: u32) -> Blow {
        let increment = Region::of(strength, resistance).increment();
        let before = self.damage;
        let already_falling = self.is_falling();
        let total = u32::from(before) + increment;
        self.damage = total.min(OVERFLOW - 1) as u16;

        let overflow = total.checked_sub(OVERFLOW);
        match overflow {
            Some(_) if already_falling => self.finish(now),
            Some(over) => {
                // The heavier the blow, the shorter the fall.
                let weight = (increment - 1 + over) >> 1;
                self.deadline = Some(Deadline::after(now, 1_280 + ((65_535 - weight) >> 4)));
            }
            None => {}
        }
        let fall_ticks = overflow.and(self.deadline).map(|end| end.left(now).max(0) as u32);
        let after = self.damage;
        Blow { strength, resistance, increment, before, after, already_falling, fall_ticks }
    }

    /// Brings the removal forward to half a second from now, unless it was sooner.
    pub(crate) fn finish(&mut self, now: u32) {
        if self.deadline.is_none_or(|deadline| deadline.left(now.wrapping_add(LAST_TICKS)) > 0) {
            self.deadline = Some(Deadline::after(now, LAST_TICKS));
        }
    }
}
