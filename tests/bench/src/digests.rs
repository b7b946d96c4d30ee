//! How much hashing a Taurion fight cannot do without.

use hitsplat_engine::Scenario;
use hitsplat_engine::dice::{Dice, Generator, SeededDice};
use hitsplat_engine::ruleset::{Ruleset, Unread};
use hitsplat_engine::values::Inputs;
use hitsplat_taurion::Taurion;

const ROLLS_A_DIGEST: u32 = 4;

struct Counting<'a> {
    dice: &'a mut SeededDice,
    rolls: u32,
    /// Up to the last roll that had more than one possible result.
    needed: u32,
}

impl Dice for Counting<'_> {
    fn below(&mut self, n: u32) -> u32 {
        self.rolls += 1;
        if n > 1 {
            self.needed = self.rolls;
        }
        self.dice.below(n)
    }
}

/// The mean over fights that each last until one side is left, or for `steps` blocks.
pub fn per_block(scenario: &Scenario, steps: u32, fights: u32) -> f64 {
    let loaded = Inputs::new(scenario).and_then(|it| Taurion::load(&it)).expect("it was checked");
    let mut digests = 0;
    let mut blocks = 0;
    for index in 0..fights {
        let mut dice = SeededDice::new(Generator::HashChain, &format!("{}-{index}", scenario.seed));
        let mut fight = loaded.clone();
        fight.begin(&mut dice, &mut Unread);
        for step in 1..=steps {
            dice.start_step(step);
            let mut counting = Counting { dice: &mut dice, rolls: 0, needed: 0 };
            fight.step(&mut counting, &mut Unread);
            digests += counting.needed.div_ceil(ROLLS_A_DIGEST);
            blocks += 1;
            if fight.standings().iter().filter(|side| side.alive > 0).count() < 2 {
                break;
            }
        }
    }
    f64::from(digests) / f64::from(blocks)
}
