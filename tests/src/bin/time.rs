//! The native half of `./run bench`: times the workloads that it is given, one JSON object a line.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use hitsplat_core::lab::requests::{OddsOptions, odds};
use hitsplat_core::{Sandbox, Scenario};
use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let workload: Value = serde_json::from_str(&line?)?;
        let scenario = Scenario::from_json(workload["scenario"].clone())?;
        let count = |key: &str| workload[key].as_u64().map(|count| count as u32);
        let mut fight = Sandbox::new(&scenario)?;
        let start = Instant::now();
        match count("steps") {
            Some(steps) => fight.seek(steps),
            None => _ = black_box(odds(&scenario, OddsOptions { fights: count("fights") })?.run()),
        }
        println!("{}", start.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
