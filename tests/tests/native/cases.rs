//! The recorded cases that the repository keeps, as they are and as a user might get them wrong.

use std::fs;
use std::path::{Path, PathBuf};

use hitsplat_cases::{Failure, Tally};
use serde_json::{Value, json};

const MANUAL: &str = include_str!("../../../docs/cases.md");

fn kept() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("cases")
}

/// Each file's ruleset and kind, and its shortest case.
fn samples() -> Vec<(String, String, Value)> {
    let paths = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let mut samples = Vec::new();
    for ruleset in paths(kept()) {
        for file in paths(ruleset.join("cases")) {
            let lines = fs::read_to_string(&file).unwrap();
            let shortest = lines.lines().min_by_key(|line| line.len()).unwrap();
            samples.push((stem(&ruleset), stem(&file), serde_json::from_str(shortest).unwrap()));
        }
    }
    samples
}

fn failure(ruleset: &str, kind: &str, case: &Value) -> Option<Failure> {
    let mut tally = Tally::default();
    tally.run(ruleset, kind, &case.to_string());
    tally.failures.pop()
}

/// The JSON pointer and the path of each value that has no parts, but for all after a list's second.
fn leaves(json: &Value, pointer: String, path: String) -> Vec<(String, String)> {
    match json {
        Value::Object(fields) => (fields.iter())
            .flat_map(|(key, it)| leaves(it, format!("{pointer}/{key}"), format!("{path}.{key}")))
            .collect(),
        Value::Array(list) => (list.iter().zip(0..2))
            .flat_map(|(it, n)| leaves(it, format!("{pointer}/{n}"), format!("{path}[{n}]")))
            .collect(),
        _ => vec![(pointer, path)],
    }
}

fn leaves_of(case: &Value, part: &str) -> Vec<(String, String)> {
    leaves(&case[part], format!("/{part}"), part.into())
}

#[test]
fn every_kept_case_passes() {
    let tally = Tally::of_directory(&kept(), None).unwrap();
    assert!(tally.failures.is_empty(), "{}", tally.failures[0]);
}

#[test]
fn a_wrong_field_is_named_with_the_arithmetic_in_every_kind() {
    // These expect a message, not figures.
    let has_figures = |kind: &str| !["mistakes", "mishaps"].contains(&kind);
    for (ruleset, kind, mut case) in samples().into_iter().filter(|it| has_figures(&it.1)) {
        let (pointer, path) = leaves_of(&case, "expected").pop().unwrap();
        *case.pointer_mut(&pointer).unwrap() = json!(987_654);
        let failure = failure(&ruleset, &kind, &case).unwrap();
        assert!(failure.cause.starts_with(&format!("{path}: the case has 987654")), "{failure}");
        assert!(!failure.working.is_empty(), "{failure}");
    }
}

#[test]
fn a_battle_that_differs_explains_the_strikes_on_that_fighter() {
    let (.., mut case) = samples().into_iter().find(|it| it.1 == "battles").unwrap();
    case["expected"][1]["fighters"]["15"] = json!({ "hp": [1, 0, 0, 0] });
    let failure = failure("taurion", "battles", &case).unwrap();
    assert_eq!(failure.differences[0].field, "expected[1].fighters.15");
    assert!(failure.working.iter().any(|line| line.contains("Shield: ⌊")), "{failure}");
}

/// A release has no overflow checks, so what would panic here would give a wrong figure there.
#[test]
fn no_number_in_a_formulas_input_can_crash_it() {
    let plays_fights = |ruleset: &str, kind: &str| {
        ["arena", "rulebook"].contains(&ruleset)
            || ["battles", "named", "odds", "behaviour"].contains(&kind)
    };
    for (ruleset, kind, case) in samples().into_iter().filter(|it| !plays_fights(&it.0, &it.1)) {
        let inputs = leaves_of(&case, "input").into_iter().map(|(pointer, _)| pointer);
        for pointer in inputs.filter(|it| case.pointer(it).unwrap().is_number()) {
            for number in [0, -1, 2_000, -3_000, 65_535, 100_000_000, i64::from(u32::MAX)] {
                let mut altered = case.clone();
                *altered.pointer_mut(&pointer).unwrap() = json!(number);
                let ran = std::panic::catch_unwind(|| failure(&ruleset, &kind, &altered));
                assert!(ran.is_ok(), "{ruleset}/{kind}: {pointer} = {number}");
            }
        }
    }
}

#[test]
fn the_manual_has_every_kind_with_its_keys() {
    for (ruleset, kind, case) in samples() {
        let heading = format!("(`{ruleset}`)");
        let mut sections = MANUAL.split("\n## ");
        let section = sections.find(|it| it.lines().next().unwrap().ends_with(&heading));
        let section = section.unwrap_or_else(|| panic!("no heading ends with {heading}"));
        let keys = case["expected"].as_object().into_iter().flat_map(|fields| fields.keys());
        for word in keys.chain((ruleset != "arena").then_some(&kind)) {
            assert!(section.contains(&format!("`{word}`")), "{ruleset}/{kind}: {word}");
        }
    }
}
