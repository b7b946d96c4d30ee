//! What the tests share: presets, hostile input, and dice that can be scripted.

pub mod dice;
pub mod fingerprints;
#[cfg(not(target_family = "wasm"))]
pub mod hostile;
pub mod orders;
pub mod presets;
