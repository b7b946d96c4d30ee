//! The recorded cases that the repository keeps.

use std::path::Path;

use hitsplat_tests::cases::Tally;

#[test]
fn every_kept_case_passes() {
    let tally =
        Tally::of_directory(&Path::new(env!("CARGO_MANIFEST_DIR")).join("cases"), None).unwrap();
    assert_eq!(tally.failures, [""; 0]);
}

#[test]
fn the_runner_fails_what_differs_or_is_unknown() {
    let failure = |file, expected: &str| {
        let input = r#"{"kind":"modifier","base":10,"modifiers":[{"percent":40}]}"#;
        let mut tally = Tally::default();
        tally.run(
            "taurion",
            file,
            &format!(r#"{{"name":"x","input":{input},"expected":{expected}}}"#),
        );
        tally.failures.concat()
    };
    assert_eq!(failure("damage", r#"{"value":14}"#), "");
    assert!(failure("damage", r#"{"value":15}"#).ends_with("expected.value: expected 15, got 14"));
    assert!(failure("damage", r#"{"value":14,"other":1}"#).contains("expected.other"));
    assert!(failure("elsewhere", r#"{"value":14}"#).ends_with("unknown kind of file"));
}
