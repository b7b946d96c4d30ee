//! What must hold for any accepted scenario, tried on presets with seeded tweaks and edits.
//! Overflow panics in a test build. `ROUNDS=500 cargo test properties` searches further.

use hitsplat_core::GAMES;
use hitsplat_engine::dice::{Dice, Generator, SeededDice};
use hitsplat_engine::{Sandbox, Scenario};
use hitsplat_tests::presets::{altered, check_splats};

fn rounds() -> u32 {
    std::env::var("ROUNDS").map_or(25, |rounds| rounds.parse().unwrap())
}

fn check(scenario: &Scenario) {
    let mut fight = Sandbox::new(scenario).unwrap();
    let last = (scenario.game.clock.pace * 8.0) as u32 + 10;
    for step in 1..=last {
        let moment = fight.watch(step);
        check_splats(&moment);
        for unit in moment.scene().units {
            assert!(unit.bars.iter().all(|bar| bar.value <= bar.max), "{unit:?}");
            assert!(step % 16 > 0 || unit.bars.is_empty() || moment.card(&unit.who.id).is_some());
        }
    }
    let saved = Scenario::parse(GAMES, &scenario.to_text()).unwrap();
    assert_eq!(&saved, scenario);
    let mut reloaded = Sandbox::new(&saved).unwrap();
    reloaded.seek(last);
    assert_eq!(reloaded.inspect(), fight.inspect());
}

#[test]
fn any_accepted_scenario_plays_within_bounds_adds_up_and_saves() {
    for game in GAMES {
        let presets: Vec<_> = game.presets().filter(|it| it.to_text().len() < 10_000).collect();
        for round in 0..rounds() {
            let dice = &mut SeededDice::new(Generator::SplitMix, &round.to_string());
            let scenario =
                altered(presets[dice.below(presets.len() as u32) as usize].clone(), dice);
            let result =
                std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&scenario)));
            assert!(result.is_ok(), "round {round}: {}", scenario.to_text());
        }
    }
}
