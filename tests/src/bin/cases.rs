//! `./run cases DIR [RULESET]`

use std::path::Path;
use std::process::ExitCode;

use hitsplat_tests::cases::Tally;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let tally = match arguments.as_slice() {
        [root] => Tally::of_directory(Path::new(root), None),
        [root, ruleset] => Tally::of_directory(Path::new(root), Some(ruleset)),
        _ => Err("usage: ./run cases DIR [RULESET]".into()),
    };
    match tally {
        Ok(Tally { passed, failures }) => {
            failures.iter().for_each(|failure| println!("{failure}"));
            println!("{passed} passed, {} failed", failures.len());
            if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}
