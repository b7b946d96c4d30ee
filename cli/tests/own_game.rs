//! The command with a designer's own game.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

const TUTORIAL: &str = include_str!("../../docs/your-game.md");
const WORKBOOK: &[u8] = include_bytes!("../../core/sheets/fixtures/skirmish.xlsx");

fn block(label: &str) -> &'static str {
    let mut fenced = TUTORIAL.split("```").skip(1).step_by(2);
    fenced.find_map(|it| it.strip_prefix(label)?.strip_prefix('\n')).unwrap()
}

/// The tutorial's game, in the folder `duels`.
fn repository() -> TempDir {
    let root = tempdir().unwrap();
    fs::create_dir(root.path().join("duels")).unwrap();
    for (name, label) in [
        ("game.rules", "rules own"),
        ("weapons.csv", "csv weapons"),
        ("units.csv", "csv units"),
        ("scenario.json", "json scenario"),
    ] {
        write(&root, &format!("duels/{name}"), block(label));
    }
    root
}

fn write(root: &TempDir, name: &str, contents: impl AsRef<[u8]>) {
    fs::write(root.path().join(name), contents).unwrap();
}

/// Standard output and standard error, given that the command exits with this status.
fn run(root: &TempDir, status: i32, arguments: &[&str]) -> (String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_hitsplat"))
        .args(arguments)
        .current_dir(root)
        .output()
        .unwrap();
    let [printed, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_eq!(output.status.code(), Some(status), "{arguments:?}: {printed}{said}");
    (printed, said)
}

#[test]
fn the_tutorials_commands_work_and_its_check_can_fail() {
    let root = repository();
    for line in block("sh").lines() {
        run(&root, 0, &line.split(' ').skip(1).map(|it| it.trim_matches('"')).collect::<Vec<_>>());
    }
    write(&root, "duels/units.csv", block("csv units").replace("Knight,36", "Knight,12"));
    assert!(run(&root, 1, &["check", "duels"]).0.contains("FAIL"));
}

#[test]
fn a_scenario_takes_the_rules_of_its_folder_or_of_the_one_above() {
    let root = repository();
    fs::create_dir(root.path().join("duels/checks")).unwrap();
    write(
        &root,
        "duels/checks/first.json",
        r#"{ "expect": [{ "metric": "wins.red", "min": 0.1 }] }"#,
    );
    assert!(run(&root, 0, &["check", "duels"]).0.ends_with("0 of 2 checks failed.\n"));
}

#[test]
fn a_mistake_names_its_file_line_and_column() {
    let root = repository();
    write(&root, "duels/game.rules", block("rules own").replace("weapon.damage", "weapon.damag"));
    let (_, said) = run(&root, 2, &["odds", "duels"]);
    assert!(
        said.starts_with("hitsplat: duels/game.rules:14:19: ") && said.contains("“damage”"),
        "{said}"
    );
}

#[test]
fn sheets_come_in_come_again_and_leave_with_the_tweaks() {
    let root = repository();
    let (game, said) =
        run(&root, 0, &["import", "duels/weapons.csv", "duels/units.csv", "--game", "rulebook"]);
    assert!(
        said.contains("--read \"units:Weight=convert|separate|words\"")
            && said.contains("yet: Price."),
        "{said}"
    );
    write(&root, "game.json", game);
    let (sheet, _) =
        run(&root, 0, &["export", "game.json", "weapons", "--set", "weapons.Axe.weight=7"]);
    assert_eq!(sheet, block("csv weapons").replace("5 lb.", "7 lb."));

    write(&root, "later.csv", sheet);
    let (preview, _) =
        run(&root, 0, &["import", "later.csv", "--into", "game.json", "--preview", "--json"]);
    assert_eq!(
        serde_json::from_str::<Value>(&preview).unwrap()["changes"]["cells"][0]["after"],
        "7"
    );
    let (_, said) = run(&root, 0, &["link", "game.json", "--with", "later.csv"]);
    assert!(said.contains("1 changed cell."), "{said}");

    let mut tweaked: Value =
        serde_json::from_slice(&fs::read(root.path().join("game.json")).unwrap()).unwrap();
    tweaked["tweaks"] = serde_json::json!({ "weapons.Axe.price": 99 });
    write(&root, "tweaked.json", tweaked.to_string());
    let (_, said) = run(&root, 0, &["import", "later.csv", "--into", "tweaked.json"]);
    let (_, kept) = said.split_once("These tweaks stay").unwrap();
    assert!(kept.contains("Axe") && kept.contains("99"), "{said}");

    run(&root, 0, &["export", "game.json", "--folder", "copy"]);
    assert_eq!(run(&root, 0, &["run", "copy"]).0, run(&root, 0, &["run", "game.json"]).0);
    assert!(
        run(&root, 2, &["export", "game.json", "--folder", "copy"]).1.contains("is there already")
    );
}

#[test]
fn a_workbook_is_refused_until_its_open_question_is_answered() {
    let root = tempdir().unwrap();
    write(&root, "book.xlsx", WORKBOOK);
    let (_, said) = run(&root, 2, &["import", "book.xlsx"]);
    assert!(
        said.contains("book.xlsx/Weapons:3:4: ") && said.contains("--read \"dates:Range=ranges\""),
        "{said}"
    );
    let (game, _) = run(&root, 0, &["import", "book.xlsx", "--read", "dates:Range=ranges"]);
    assert_eq!(
        serde_json::from_str::<Value>(&game).unwrap()["tables"]["weapons"]["Sling"]["Range max"],
        3
    );
}

#[test]
fn a_folders_tweaks_are_listed() {
    let root = repository();
    write(&root, "duels/scenario.json", r#"{ "tweaks": { "weapons.Axe.weight": 7 } }"#);
    let (_, said) = run(&root, 0, &["run", "duels", "--quiet"]);
    assert!(said.contains("overrules the files: weapons.Axe.weight is 7."), "{said}");
}
