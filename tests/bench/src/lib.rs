//! What `./run bench` times. Reading a workload is apart from running it, which alone is timed.

mod digests;

use std::hint::black_box;

use hitsplat_cases::osrs::Attack;
use hitsplat_cases::osrs_today;
use hitsplat_core::GAMES;
use hitsplat_engine::dice::HashChain;
use hitsplat_engine::ruleset::Ruleset;
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_lab::requests::{OddsOptions, odds};
use hitsplat_osrs::best;
use hitsplat_rulebook::Rulebook;
use hitsplat_rulebook::odds::{Budget, exact_fight};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

// As in the package.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[derive(Deserialize)]
#[serde(untagged)]
enum Request {
    Digests { digests_of: Value, steps: u32, fights: u32 },
    Steps { scenario: Value, steps: u32 },
    Odds { scenario: Value, fights: u32 },
    Exact { exactly: Value },
    KillTime { attack: Box<Attack>, repeats: u32 },
    Dps { case: Value, repeats: u32 },
    BestGear { best_gear: best::Request, scenario: Value },
    Hashes { hashes: u32 },
}

#[wasm_bindgen]
pub struct Workload(Box<dyn FnMut() -> f64>);

#[wasm_bindgen]
impl Workload {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Workload {
        let scenario = |json| Scenario::from_json(GAMES, json).expect("the scenario is valid");
        Self(match serde_json::from_str(request).expect("the request is valid") {
            Request::Digests { digests_of, steps, fights } => {
                let scenario = scenario(digests_of);
                Box::new(move || digests::per_block(&scenario, steps, fights))
            }
            Request::Steps { scenario: json, steps } => {
                let mut fight = Sandbox::new(&scenario(json)).expect("it has been checked");
                Box::new(move || {
                    fight.seek(steps);
                    fight.now().into()
                })
            }
            Request::Odds { scenario: json, fights } => {
                let scenario = scenario(json);
                Box::new(move || {
                    let study = odds(&scenario, OddsOptions { fights: Some(fights) });
                    black_box(study.expect("it has been checked").run());
                    fights.into()
                })
            }
            Request::Exact { exactly } => {
                let scenario = scenario(exactly);
                // Compiling the rules is part of it.
                Box::new(move || {
                    let fight = Inputs::new(&scenario).and_then(|inputs| Rulebook::load(&inputs));
                    let odds = fight.and_then(|fight| exact_fight(&fight, Budget::FULL));
                    odds.expect("it is within the budget").wins[0].1
                })
            }
            Request::KillTime { attack, repeats } => {
                let (duel, hitpoints) = attack.duel();
                // The wiki's calculator stops at the same tail.
                let chance =
                    move |_| black_box(duel).kill_time(hitpoints, 1e-4, 1_000).within(1_000);
                Box::new(move || (0..repeats).map(chance).sum::<f64>() / f64::from(repeats))
            }
            Request::Dps { case, repeats } => {
                let (loadout, opponent, _) = osrs_today::set_up(&case).expect("the case is valid");
                // Each call sums the gear's bonuses and runs down every table of effects anew.
                let dps = move |_| {
                    let attack = black_box(&loadout).attack(black_box(&opponent));
                    attack.expect("it can attack").dps()
                };
                Box::new(move || (0..repeats).map(&dps).sum::<f64>() / f64::from(repeats))
            }
            Request::BestGear { best_gear, scenario: json } => {
                let scenario = scenario(json);
                Box::new(move || {
                    let answer = best_gear.clone().answer(&scenario).expect("the request is valid");
                    answer.styles.iter().map(best::StyleAnswer::dps).sum()
                })
            }
            Request::Hashes { hashes } => Box::new(move || {
                let mut chain = HashChain::from_text("floor");
                (0..hashes * 4).fold(0, |sum, _| sum ^ chain.next_word()) as f64
            }),
        })
    }

    /// Returns a figure that depends on the work, by which the caller can check it.
    pub fn run(&mut self) -> f64 {
        (self.0)()
    }
}
