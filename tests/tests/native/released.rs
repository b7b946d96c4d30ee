//! What earlier releases wrote, which every later one must open with the same result.
//! Add to `fixtures/`, and change nothing there but the fingerprint of a preset that has changed.

use hitsplat_cases::compare::Comparison;
use hitsplat_core::GAMES;
use hitsplat_engine::Scenario;
use hitsplat_tests::fingerprints::fingerprint;
use hitsplat_tests::presets::Played;
use serde_json::Value;

#[test]
fn a_link_and_a_save_of_version_1_play_as_they_did() {
    let save: Value = serde_json::from_str(include_str!("../../fixtures/v1-save.json")).unwrap();
    let saved = Scenario::from_json(GAMES, save["scenario"].clone()).unwrap();
    let linked = Scenario::open(GAMES, include_str!("../../fixtures/v1-link.txt")).unwrap();
    assert_eq!(linked, saved);
    let expected = serde_json::from_str(include_str!("../../fixtures/v1-result.json")).unwrap();
    let comparison = Comparison { extra_keys: true, tolerance: 0.0 };
    comparison.check("state", &expected, &Played::of(&linked).state).unwrap();
}

#[test]
fn every_preset_has_its_fingerprint() {
    let now: String =
        hitsplat_core::all_presets().iter().map(|it| fingerprint(it) + "\n").collect();
    assert!(now == include_str!("../../fixtures/fingerprints.txt"), "They are now:\n{now}");
}
