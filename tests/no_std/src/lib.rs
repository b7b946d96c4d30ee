//! Compiles only if nothing under the core links `std`, whose panic handler would clash with this.

#![no_std]

use hitsplat_core::{Problem, Sandbox, Scenario};

pub fn play(json: &str, steps: u32) -> Result<Sandbox, Problem> {
    let mut fight = Sandbox::new(&Scenario::parse(json)?)?;
    fight.seek(steps);
    Ok(fight)
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
