//! Your game's templates, and rules that have been mangled.

use hitsplat_cases::rulebook::sampling_agrees;
use hitsplat_engine::dice::{Dice, Generator, SeededDice};
use hitsplat_engine::ruleset::Ruleset;
use hitsplat_engine::values::Inputs;
use hitsplat_rulebook::odds::{Budget, exact_fight};
use hitsplat_rulebook::setup::Setup;
use hitsplat_rulebook::{GAME, Rulebook, edit};
use hitsplat_tests::hostile::take_in_rules;

#[test]
fn exact_and_sampled_odds_agree_on_every_template() {
    for mut duel in GAME.presets() {
        // The first of each side, on the template's own map, in a fight that is soon over.
        duel.limit = 15;
        let keep_one_a_side = |setup: &mut Setup| {
            let mut sides = std::collections::BTreeSet::new();
            setup.fighters.retain(|fighter| sides.insert(fighter.side.clone()));
            setup.fighters.iter_mut().for_each(|fighter| {
                fighter.with.retain(|column, _| !column.eq_ignore_ascii_case("hp"));
                fighter.with.insert("hp".into(), 14.into());
            });
            Ok(())
        };
        edit::update(&mut duel, keep_one_a_side).unwrap();
        let fight = Rulebook::load(&Inputs::new(&duel).unwrap()).unwrap();
        let checked = exact_fight(&fight, Budget::FULL).map_err(Into::into).and_then(|odds| {
            assert!(odds.mishap.is_none() && odds.undecided < 0.5, "{}: {odds:?}", duel.name);
            sampling_agrees(&duel, &odds, 2_000)
        });
        checked.unwrap_or_else(|failure| panic!("{}: {failure}", duel.name));
    }
}

const PIECES: [&str; 24] = [
    "\n",
    "\n  ",
    "\t",
    ":",
    "(",
    ")",
    "[",
    "]",
    ".",
    ",",
    "\"",
    "=",
    "-",
    "#",
    "é",
    "“",
    "\r",
    "1e308",
    "d6!",
    "me",
    "target",
    " to ",
    "if ",
    "repeat 9:",
];

/// Each change puts a piece, a word or a line of the text, or nothing, in place of a word or a line.
fn mangled(text: &str, dice: &mut impl Dice) -> String {
    let mut text = text.to_owned();
    for _ in 0..dice.between(1, 3) {
        let by_line = dice.chance(30);
        let mut parts: Vec<&str> = text
            .split_inclusive(|it: char| it == '\n' || (!by_line && " .(".contains(it)))
            .collect();
        let [from, to] = [0; 2].map(|_| dice.below(parts.len() as u32) as usize);
        match dice.below(4) {
            0 => parts.insert(to, PIECES[dice.below(PIECES.len() as u32) as usize]),
            1 => parts[to] = "\n",
            _ => parts[to] = parts[from],
        }
        text = parts.concat();
    }
    text
}

/// `ROUNDS=10000 cargo test mangled` searches further.
#[test]
fn mangled_rules_are_refused_or_play() {
    let rounds = std::env::var("ROUNDS").map_or(30, |rounds| rounds.parse().unwrap());
    for template in GAME.presets() {
        let rules = template.read_setup::<Setup>().unwrap().rules;
        let mut played = 0;
        for round in 0..rounds {
            let text =
                mangled(&rules, &mut SeededDice::new(Generator::SplitMix, &round.to_string()));
            let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                take_in_rules(&template, &text)
            }));
            played += u32::from(
                result.unwrap_or_else(|_| panic!("{}, round {round}:\n{text}", template.name)),
            );
        }
        assert!(0 < played && played < rounds, "{}: {played}", template.name);
    }
}
