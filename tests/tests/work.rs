//! Work, counted in the memory that is asked for. It is a program by itself for the sake of its allocator.
#![cfg(not(target_family = "wasm"))]

use hitsplat_core::live;
use hitsplat_engine::live::LiveSandbox;
use hitsplat_engine::{Outcome, Scenario};
use serde_json::Value;

/// For each game, a fight that stays as it is and two orders to give by turns.
const FIGHTS: &str = include_str!("../bench/live.json");

/// Bytes allocated by a hundred steps with an order each. The median leaves out a list's doubling.
fn work(fight: &mut LiveSandbox, orders: &Value) -> u64 {
    let mut hundred_steps = || {
        for _ in 0..100 {
            fight.order(orders[fight.now() as usize % 2].clone()).unwrap();
            assert_eq!(fight.outcome(), Outcome::Running);
            fight.step();
        }
    };
    let mut bytes = [(); 5].map(|()| allocation_counter::measure(&mut hundred_steps).bytes_total);
    bytes.sort_unstable();
    bytes[2]
}

#[test]
fn an_order_and_a_step_cost_the_same_however_many_orders_came_before() {
    let fights: Value = serde_json::from_str(FIGHTS).unwrap();
    for game in hitsplat_core::GAMES {
        let scenario = fights[game.id]["scenario"].clone();
        let mut fight = live(Scenario::from_json(&[game], scenario).unwrap()).unwrap();
        let [first, .., last] = [(); 10].map(|()| work(&mut fight, &fights[game.id]["orders"]));
        assert!(first > 0 && last < first * 5 / 4, "{game:?}: {first} bytes, and then {last}");
    }
}
