//! `cases`, on a folder of somebody's own.

mod common;

use std::fs;

use common::{Ran, json, printed, run_in};
use serde_json::json;
use tempfile::{TempDir, tempdir};

const MANUAL: &str = include_str!("../../docs/cases.md");

fn block(label: &str) -> &'static str {
    let mut fenced = MANUAL.split("```").skip(1).step_by(2);
    fenced.find_map(|it| it.strip_prefix(label)?.strip_prefix('\n')).unwrap()
}

fn folder_with(file: &str, lines: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let path = folder.path().join("recorded").join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, lines).unwrap();
    folder
}

fn run(file: &str, lines: &str) -> Ran {
    run_in(&folder_with(file, lines), &["cases", "recorded"])
}

#[test]
fn the_manuals_example_prints_what_the_manual_says() {
    let Ran { status, out, .. } = run("taurion/cases/damage.jsonl", block("json cases"));
    assert_eq!((status, &*out), (1, block("text printed")));
}

#[test]
fn a_failure_is_printed_for_programs() {
    let folder = folder_with("taurion/cases/damage.jsonl", block("json cases"));
    let out = |format| run_in(&folder, &["cases", "recorded", "taurion", format]).out;
    let report: serde_json::Value = serde_json::from_str(&out("--json")).unwrap();
    let first = json!({ "field": "expected.shield_lost", "expected": 5, "got": 4 });
    assert_eq!([&report["passed"], &report["failures"][0]["differences"][0]], [&json!(1), &first]);
    assert!(out("--csv").contains("damage.jsonl,2,rounding,expected.shield_lost,5,4,"));
}

#[test]
fn a_file_as_windows_saves_it_passes() {
    let case = block("json cases").lines().next().unwrap();
    let folder =
        folder_with("taurion/cases/damage.JSONL", &format!("\u{feff}{case}\r\n\r\n{case}\r\n"));
    let root = folder.path().join("recorded");
    assert_eq!(printed(&["cases", root.to_str().unwrap()]), "2 passed, 0 failed\n");
    assert_eq!(json(&["cases", root.to_str().unwrap()])["failures"], json!([]));
}

#[test]
fn what_is_not_understood_never_passes() {
    let case =
        |input: &str, expected: &str| format!(r#"{{"input":{input},"expected":{expected}}}"#);
    let level = r#"{"level":1,"flat":5,"percent":15}"#;
    let good = case(level, r#"{"boost":5}"#);
    for (file, line, status, said) in [
        ("osrs/cases/boosts.jsonl", &*case(level, "{}"), 1, "expects nothing"),
        (
            "osrs/cases/boosts.jsonl",
            &case(level, r#"{"boost":5,"x":1}"#),
            1,
            "expected.x: the case has 1, and Hitsplat has no such field",
        ),
        (
            "osrs/cases/boosts.jsonl",
            &case(r#"{"levle":1}"#, r#"{"boost":5}"#),
            1,
            "Did you mean “level”",
        ),
        (
            "osrs/cases/boosts.jsonl",
            &good.replace("15", "1e9"),
            1,
            "input.percent: A number here may be 3,000 at most",
        ),
        ("osrs/cases/boosts.jsonl", "{\"name\":", 1, "a case must be on one line"),
        ("osrs/cases/boots.jsonl", &good, 1, "Did you mean “boosts”"),
        ("orsr/cases/boosts.jsonl", &good, 1, "no ruleset “orsr”"),
        ("osrs/cases/boosts.json", &good, 2, "Cases go in a .jsonl file"),
        ("osrs/boosts.jsonl", &good, 2, "recorded/<ruleset>/cases/<kind>.jsonl"),
    ] {
        let ran = run(file, line);
        assert!(
            ran.status == status && (ran.out.clone() + &ran.error).contains(said),
            "{said}: {}{}",
            ran.out,
            ran.error
        );
    }
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let out =
        run("osrs/cases/boosts.jsonl", r#"{"name":"a\u001b[2Jb","expected":{"boost":1}}"#).out;
    assert!(out.contains("[2Jb") && !out.contains('\u{1b}'), "{out:?}");
}
