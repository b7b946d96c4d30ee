//! Ticks of the PC's timer, and the 16-bit deadlines that the game keeps in them.

const TIMER_HERTZ: u64 = 1_193_180;
const TIMER_DIVISOR: u64 = 2_386;

pub(crate) const TICKS_PER_SECOND: f64 = TIMER_HERTZ as f64 / TIMER_DIVISOR as f64;

/// The game's frames last 8 or 9 ticks at full speed. The sandbox always takes 8.
pub(crate) const FRAME_TICKS: u32 = 8;

/// After this many the game's clock is back at 0.
pub(crate) const WRAP_TICKS: u32 = 1 << 16;

/// Rounds down, so one second is 500 ticks and twenty are 10,001.
pub fn ticks_in(tenths: u32) -> u32 {
    (u64::from(tenths) * (TIMER_HERTZ / 10) / TIMER_DIVISOR) as u32
}

pub(crate) fn seconds_in(ticks: u32) -> f64 {
    f64::from(ticks) / TICKS_PER_SECOND
}

/// A reading of the game's clock, which wraps every 131 seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline(pub u16);

impl Deadline {
    pub fn after(now: u32, ticks: u32) -> Self {
        Self(now.wrapping_add(ticks) as u16)
    }

    /// Negative once it has passed.
    pub fn left(self, now: u32) -> i32 {
        i32::from(self.0.wrapping_sub(now as u16) as i16)
    }

    /// Not on the deadline's own tick.
    pub(crate) fn has_passed(self, now: u32) -> bool {
        self.left(now) < 0
    }
}
