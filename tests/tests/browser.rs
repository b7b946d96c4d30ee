//! The core as wasm inside a browser. The page is tested in `e2e`, as it is released.

use hitsplat_cases::Tally;
use hitsplat_tests::fingerprints::fingerprint;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn recorded_battles_replay() {
    let mut tally = Tally::default();
    tally.run("taurion", "named", include_str!("../cases/taurion/cases/named.jsonl"));
    tally.run("taurion", "battles", include_str!("../cases/taurion/cases/battles.jsonl"));
    tally.run("darker", "flight", include_str!("../cases/darker/cases/flight.jsonl"));
    assert_eq!(tally.failures, []);
    assert!(tally.passed > 150);
}

#[wasm_bindgen_test]
fn every_preset_plays_as_it_does_natively() {
    let recorded = include_str!("../fixtures/fingerprints.txt");
    // An army would take minutes in this unoptimised build.
    for preset in hitsplat_core::all_presets().iter().filter(|it| it.to_text().len() < 10_000) {
        assert!(recorded.contains(&fingerprint(preset)), "{}", preset.name);
    }
}
