//! What the tests share: the runner of recorded cases, and dice that can be scripted.

pub mod cases;
pub mod dice;
pub mod fingerprints;
pub mod hostile;
pub mod presets;
