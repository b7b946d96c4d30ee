//! Which rows of the effects are worth asking. Most attacks meet only a handful of them.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::at_most;

use super::bits::Bits;
use super::effects::{Effect, Stage};
use super::tags::Tags;

/// Each set holds places in the list of effects.
#[derive(Default)]
pub(super) struct EffectIndex {
    /// For each word, the rows whose first wanted clause has it.
    by_word: Vec<Bits>,
    /// The rows that ask for no word.
    pub unconditional: Bits,
    by_stage: [Bits; Stage::COUNT],
}

impl EffectIndex {
    pub fn new(effects: &[Arc<Effect>]) -> Result<Self> {
        at_most(Bits::CAPACITY, "effects", effects.len())?;
        let mut index = Self { by_word: vec![Bits::NONE; Bits::CAPACITY], ..Self::default() };
        for (place, effect) in effects.iter().enumerate() {
            let row = Bits::only(place);
            index.by_stage[effect.stage as usize] |= row;
            match effect.when.clauses.iter().find(|clause| clause.count > 0) {
                Some(clause) => clause.any.places().for_each(|word| index.by_word[word] |= row),
                None => index.unconditional |= row,
            }
        }
        Ok(index)
    }

    pub fn prompted_by(&self, words: Tags) -> Bits {
        words.places().fold(Bits::NONE, |rows, word| rows | self.by_word[word])
    }

    pub fn of_stage(&self, stage: Stage) -> Bits {
        self.by_stage[stage as usize]
    }
}
