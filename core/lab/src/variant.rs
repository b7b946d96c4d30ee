//! A variant of a scenario is a short list of edits, which is all that a batch need carry.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Knob;

use super::distance::set_distance;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// A path and its value.
    Set(String, Value),
    /// A unit, one of its slots, and the item.
    Equip(String, usize, Option<String>),
    /// The first unit gets what the second has in the scenario as it was before any other edit.
    Copy(String, String),
    /// Takes these units off the map, but for any that the game has fixed there.
    Remove(Vec<String>),
    /// Puts a copy of a unit beside it.
    Duplicate(String),
    /// Starts the first side this many tiles from its nearest enemy.
    Distance(u32),
    /// The scenario's [baseline](Scenario::baseline), on the same dice.
    Baseline,
    /// Another scenario altogether, on the same dice.
    Replace(Value),
}

impl Edit {
    pub fn apply_all(edits: &[Self], original: &Scenario) -> Result<Scenario> {
        let mut scenario = original.clone();
        let mut source = Cow::Borrowed(original);
        for edit in edits {
            edit.apply(&mut scenario, &source)?;
            if edit.starts_afresh() {
                source = Cow::Owned(scenario.clone());
            }
        }
        Self::check_order(edits, &source).map(|()| scenario)
    }

    pub(super) fn give_same_fight(one: &[Self], other: &[Self], original: &Scenario) -> bool {
        let [one, other] = [one, other].map(|edits| Self::apply_all(edits, original).ok());
        one.zip(other).is_some_and(|(one, other)| one.same_fight(&other))
    }

    /// Whether the edits after it take its result as the original.
    fn starts_afresh(&self) -> bool {
        matches!(self, Self::Baseline | Self::Replace(_))
    }

    fn apply(&self, scenario: &mut Scenario, source: &Scenario) -> Result<()> {
        let editor = source.game.editor;
        let on_same_dice =
            |other| Scenario { seed: source.seed.clone(), dice: source.dice, ..other };
        match self {
            Self::Set(path, value) => scenario.set(path, value.clone())?,
            Self::Equip(unit, slot, item) => {
                editor.equip(scenario, unit, *slot, item.as_deref())?
            }
            Self::Copy(unit, model) => editor.copy_loadout(scenario, unit, source, model)?,
            Self::Remove(units) => {
                units.iter().rev().for_each(|unit| _ = scenario.remove_piece(unit))
            }
            Self::Duplicate(unit) => _ = editor.duplicate(scenario, unit)?,
            Self::Distance(tiles) => set_distance(scenario, *tiles)?,
            Self::Baseline => {
                if let Some(baseline) = source.baseline()? {
                    *scenario = on_same_dice(baseline);
                }
            }
            Self::Replace(json) => {
                *scenario = on_same_dice(Scenario::unchecked(&[source.game], json.clone())?);
            }
        }
        Ok(())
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

/// Makes one variant after another. Neighbouring cells begin with the same edits, such as clearing
/// the map, and those are not made again.
#[derive(Default)]
pub(super) struct VariantCache {
    /// Each edit of the last variant, and the scenario after it.
    stages: Vec<(Edit, Scenario)>,
}

impl VariantCache {
    /// As [`Edit::apply_all`], always with the same `original`, but without the lab's question.
    pub fn build(&mut self, edits: &[Edit], original: &Scenario) -> Result<Scenario> {
        let known = self.stages.iter().zip(edits).take_while(|(stage, edit)| stage.0 == **edit);
        self.stages.truncate(known.count());
        for edit in &edits[self.stages.len()..] {
            let mut scenario = self.latest(|_| true, original).clone();
            edit.apply(&mut scenario, self.latest(Edit::starts_afresh, original))?;
            // It may hold whole scenarios, which each later stage would copy.
            scenario.lab = Value::Null;
            self.stages.push((edit.clone(), scenario));
        }
        Edit::check_order(edits, self.latest(Edit::starts_afresh, original))?;
        Ok(self.latest(|_| true, original).clone())
    }

    fn latest<'a>(&'a self, test: fn(&Edit) -> bool, original: &'a Scenario) -> &'a Scenario {
        self.stages.iter().rfind(|(edit, _)| test(edit)).map_or(original, |(_, after)| after)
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
