//! A variant of a scenario is a short list of edits, which is all that a batch need carry.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Knob;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// A path and its value.
    Set(String, Value),
    /// A unit, one of its slots, and the item.
    Equip(String, usize, Option<String>),
    /// The first unit gets what the second has in the scenario as it was before any edit.
    Copy(String, String),
    /// Takes these units off the map, but for any that the game has fixed there.
    Remove(Vec<String>),
    /// Back to the game's own values, in clones too.
    Untweak,
    /// Another scenario altogether, on the same dice.
    Replace(Value),
}

impl Edit {
    pub fn apply_all(edits: &[Self], original: &Scenario) -> Result<Scenario> {
        Self::check_order(edits, original)?;
        let mut scenario = original.clone();
        let editor = original.game.editor;
        for edit in edits {
            match edit {
                Self::Set(path, value) => scenario.set(path, value.clone())?,
                Self::Equip(unit, slot, item) => {
                    editor.equip(&mut scenario, unit, *slot, item.as_deref())?;
                }
                Self::Copy(unit, model) => {
                    editor.copy_loadout(&mut scenario, unit, original, model)?
                }
                Self::Remove(units) => {
                    units.iter().rev().for_each(|unit| _ = scenario.remove_piece(unit))
                }
                Self::Untweak => {
                    scenario.tweaks.clear();
                    scenario.custom.iter_mut().for_each(|custom| custom.changes.clear());
                }
                Self::Replace(json) => {
                    let seed = scenario.seed;
                    let dice = scenario.dice;
                    let other = Scenario::unchecked(&[original.game], json.clone())?;
                    scenario = Scenario { seed, dice, ..other };
                }
            }
        }
        Ok(scenario)
    }

    /// A slider pushes a minimum's maximum along. A study must play the very values that it names.
    fn check_order(edits: &[Self], original: &Scenario) -> Result<()> {
        let edited = |knob: &Knob| {
            let set = edits.iter().rev().find_map(|edit| match edit {
                Self::Set(path, value) if *path == knob.path => Some(value),
                _ => None,
            });
            set.unwrap_or(&knob.value).as_f64()
        };
        for edit in edits {
            let Self::Set(path, _) = edit else { continue };
            for [min, max] in bounded_pairs(original, &original.knob(path)?) {
                let is_in_order =
                    edited(&min).zip(edited(&max)).is_none_or(|(min, max)| min <= max);
                ensure!(is_in_order, path, "{} is above {}.", min.field.label, max.field.label);
            }
        }
        Ok(())
    }
}

/// Each minimum and its maximum, of which this value is one.
pub(super) fn bounded_pairs(scenario: &Scenario, knob: &Knob) -> Vec<[Knob; 2]> {
    let siblings = scenario.knobs(&knob.table, &knob.item).unwrap_or_default();
    let pair_with = |other: Knob| {
        if knob.field.ceiling == Some(&other.field.key) {
            Some([knob.clone(), other])
        } else {
            (other.field.ceiling == Some(&knob.field.key)).then(|| [other, knob.clone()])
        }
    };
    siblings.into_iter().filter_map(pair_with).collect()
}

/// One of the fights that a study played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub edits: Vec<Edit>,
    pub fight: u32,
    /// Which it is, in a few words, as in "Max damage 12".
    pub label: String,
}

impl Replay {
    /// A fight of the scenario as it stands.
    pub fn of(fight: u32) -> Self {
        Self { edits: Vec::new(), fight, label: format!("fight {fight}") }
    }

    /// The fight, ready to watch. `studied` is the plan's scenario, whose seed the result keeps
    /// in its lab set-up, so that opening a fight does not change the figures that led to it.
    pub fn scenario(&self, studied: &Scenario) -> Result<Scenario> {
        let mut scenario = Edit::apply_all(&self.edits, studied)?;
        scenario.seed = format!("{}-{}", studied.seed, self.fight);
        let setup = super::Question::of(&scenario).unwrap_or_default();
        super::Question { seed: Some(studied.seed.clone()), ..setup }.store(&mut scenario);
        Ok(scenario)
    }
}
