//! Runs the command, as a shell would.

use std::process::Command;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub error: String,
}

pub fn run_in(folder: &TempDir, arguments: &[&str]) -> Ran {
    let ran = Command::new(env!("CARGO_BIN_EXE_hitsplat"))
        .args(arguments)
        .current_dir(folder)
        .output()
        .unwrap();
    let [out, error] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: ran.status.code().unwrap(), out, error }
}

pub fn printed(arguments: &[&str]) -> String {
    let Ran { status, out, error } = run_in(&tempdir().unwrap(), arguments);
    assert_eq!((status, &*error), (0, ""));
    out
}

pub fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&printed(&[arguments, &["--json"]].concat())).unwrap()
}
