//! How long the page may play a fight before it must draw and listen again.

/// Milliseconds since any fixed time.
pub type Clock = fn() -> u64;

/// Short enough not to be felt. Every step that the page plays is played within such a slice.
pub const SLICE_MS: u64 = 30;
/// What is left over for looking ahead, which nobody is waiting for.
pub const SPARE_SLICE_MS: u64 = 8;

pub struct Slice {
    clock: Clock,
    began: u64,
    length_ms: u64,
    is_fresh: bool,
}

impl Slice {
    pub fn new(clock: Clock, length_ms: u64) -> Self {
        Self { clock, began: clock(), length_ms, is_fresh: true }
    }

    pub fn spent_ms(&self) -> u64 {
        (self.clock)().abs_diff(self.began)
    }

    /// Asked before each step. The first is always allowed, so that work never stalls.
    pub fn allows_a_step(&mut self) -> bool {
        std::mem::take(&mut self.is_fresh) || self.spent_ms() < self.length_ms
    }

    /// Whatever follows must fit in a shorter time, counted from the same start.
    pub fn shorten_to(&mut self, length_ms: u64) {
        self.length_ms = self.length_ms.min(length_ms);
    }
}
