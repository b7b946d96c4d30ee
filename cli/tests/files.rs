//! The command with the user's spreadsheets and data files.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::{TempDir, tempdir};

const DUEL: &str = "Beam against gun";
const GUNS: &str = include_str!("../../tests/fixtures/guns.pb.text");
const RIFLE: &str = "Name,Max damage\nPea rifle,9\n";

fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

fn command(folder: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitsplat"));
    command.args(arguments).current_dir(folder);
    command
}

/// Standard error, given that the command exits with this status.
fn said(status: i32, output: Output) -> String {
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{said}");
    said
}

#[test]
fn a_new_row_needs_a_base_in_import_and_after_with() {
    let folder = folder_with("rifle.csv", RIFLE);
    for arguments in
        [["import", "rifle.csv", "--game", "taurion"], ["link", DUEL, "--with", "rifle.csv"]]
    {
        let asked = said(2, command(&folder, &arguments).output().unwrap());
        assert!(asked.contains("--base \"lf gun\"") && asked.contains("Complexity 2"), "{asked}");
        let told =
            said(0, command(&folder, &arguments).args(["--base", "lf beam"]).output().unwrap());
        assert!(told.contains("Pea rifle takes from Light Tachyon Beam: Family beam"), "{told}");
    }
}

#[test]
fn set_reads_a_value_as_a_sheet_does() {
    let folder = folder_with("empty.json", r#"{ "ruleset": "ultima" }"#);
    let export = |table, set| {
        command(&folder, &["export", "empty.json", table, "--set", set]).output().unwrap()
    };
    let printed = |table, set| String::from_utf8(export(table, set).stdout).unwrap();
    assert!(printed("settings", "settings.global_attack_speed=50%").contains("Attack speed,0.5,"));
    let creatures = printed("creatures", "creatures.orc.behaviour=none");
    assert!(creatures.lines().any(|row| row.starts_with("orc,") && row.contains(",None,")));
    assert!(
        said(2, export("weapons", "weapons.mace.damage.max=150%")).contains("not a percentage")
    );
}

#[test]
fn an_import_finishes_though_nobody_reads_standard_error() {
    let folder = folder_with("rifle.csv", RIFLE);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut import = command(&folder, &["import", "rifle.csv", "--base", "lf gun"]);
    let output = import.stderr(writer).output().unwrap();
    let scenario: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success() && scenario["custom"][0]["name"] == "Pea rifle");
}

#[test]
fn a_read_only_file_is_left_alone() {
    let folder = folder_with("guns.pb.text", GUNS);
    let path = folder.path().join("guns.pb.text");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let arguments = ["write-back", DUEL, "guns.pb.text", "--set", "fitments.lf gun.attack.range=9"];
    for output in [&[][..], &["--output", "guns.pb.text"]] {
        let refusal = said(2, command(&folder, &arguments).args(output).output().unwrap());
        assert!(refusal.contains("guns.pb.text was not written"), "{refusal}");
        assert_eq!(fs::read_to_string(&path).unwrap(), GUNS);
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_output_whole() {
    let folder = folder_with("guns.pb.text", GUNS);
    fs::write(folder.path().join("out.pb.text"), "precious").unwrap();
    // A limit of no bytes on every file stands in for a full disk.
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_hitsplat"),
    ]);
    limited.args(["write-back", DUEL, "guns.pb.text", "--output", "out.pb.text"]);
    let refusal = said(2, limited.current_dir(&folder).output().unwrap());
    assert!(refusal.contains("out.pb.text was not written"), "{refusal}");
    assert_eq!(fs::read_to_string(folder.path().join("out.pb.text")).unwrap(), "precious");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "no temporary file is left");
}
