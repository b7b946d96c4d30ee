//! From sheets to fights, and back.

mod again;
mod first;
mod folder;
mod manual;
mod style;
mod templates;

use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_rulebook::setup::Setup;
use hitsplat_rulebook_sheets::{Import, Source};
use hitsplat_sheets::Sheet;

/// Each sheet is a title and its text.
fn import(sheets: &[(&str, &str)]) -> Import {
    let source = |(title, text): &(&str, &str)| Source::new(title, Sheet::read(text).unwrap());
    Import { sources: sheets.iter().map(source).collect(), ..Import::default() }
}

fn new_game(sheets: &[(&str, &str)]) -> hitsplat_rulebook_sheets::Outcome {
    import(sheets).review(None).outcome.unwrap_or_else(|problem| panic!("{problem}"))
}

fn setup(scenario: &Scenario) -> Setup {
    scenario.read_setup().unwrap()
}

/// The side that wins, and after how many turns.
fn play(scenario: &Scenario) -> (String, u32) {
    let mut fight = Sandbox::new(scenario).unwrap();
    let mut turns = 0;
    loop {
        match fight.outcome() {
            Outcome::Running => drop(fight.step()),
            Outcome::Won { side, .. } => return (side, turns),
            other => panic!("{other:?} after {turns} turns of\n{}", setup(scenario).rules),
        }
        turns += 1;
    }
}
