//! Playing presets through.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::present::Mark;
use hitsplat_engine::sandbox::Moment;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use serde_json::Value;

pub fn preset(name: &str) -> Scenario {
    let found = hitsplat_core::all_presets().into_iter().find(|preset| preset.name == name);
    found.unwrap_or_else(|| panic!("there is no preset {name}"))
}

/// A fight from its start to its end.
pub struct Played {
    pub events: Vec<Value>,
    pub state: Value,
    pub outcome: Outcome,
}

impl Played {
    pub fn of(scenario: &Scenario) -> Self {
        let mut fight = Sandbox::new(scenario).unwrap();
        let mut events = Vec::new();
        while fight.outcome() == Outcome::Running {
            events.extend(fight.step());
        }
        Self { events, state: fight.inspect(), outcome: fight.outcome() }
    }

    /// One field, by its JSON pointer, of each event of a type.
    pub fn each(&self, kind: &str, pointer: &str) -> Value {
        let events = self.events.iter().filter(|event| event["type"] == kind);
        events.map(|event| event.pointer(pointer).cloned().unwrap_or_default()).collect()
    }

    pub fn winner(&self) -> Option<&str> {
        if let Outcome::Won { side, .. } = &self.outcome { Some(side) } else { None }
    }
}

pub(crate) fn any<T>(mut all: Vec<T>, dice: &mut impl Dice) -> Option<T> {
    (!all.is_empty()).then(|| all.swap_remove(dice.below(all.len() as u32) as usize))
}

/// After a dozen tries at an edit or a tweak, of which those that are accepted are kept.
pub fn altered(mut scenario: Scenario, dice: &mut impl Dice) -> Scenario {
    for _ in 0..12 {
        let mut changed = scenario.clone();
        if alter(&mut changed, dice).is_some() && changed.check().is_ok() {
            scenario = changed;
        }
    }
    scenario
}

fn alter(scenario: &mut Scenario, dice: &mut impl Dice) -> Option<()> {
    let moment = Sandbox::new(scenario).ok()?.moment();
    let editor = scenario.game.editor;
    let unit = any(moment.scene().units, dice)?.who.id;
    match dice.below(6) {
        0 => editor.duplicate(scenario, &unit).ok().map(drop),
        1 => {
            let (index, slot) =
                any(editor.slots(scenario, &unit).into_iter().enumerate().collect(), dice)?;
            editor.equip(scenario, &unit, index, Some(&any(slot.options, dice)?)).ok()
        }
        _ => {
            let knob = any(any(moment.subjects(), dice)?.knobs(scenario), dice)?;
            let (min, max) = knob.field.limits().unwrap_or((0.0, 15.0));
            let near = knob.value.as_f64().unwrap_or(1.0) * 3.0 * dice.unit();
            let number = any(vec![min, max, min + (max - min) * dice.unit(), near], dice)?;
            scenario.set(&knob.path, knob.field.nearest(number)).ok()
        }
    }
}

/// Far enough to see a fight at work, however short the game's steps are.
pub fn a_while(scenario: &Scenario) -> u32 {
    (scenario.game.clock.pace * 20.0) as u32
}

pub fn small_presets() -> impl Iterator<Item = Scenario> {
    hitsplat_core::all_presets().into_iter().filter(|scenario| scenario.to_text().len() < 10_000)
}

/// Panics unless each splat of this step has an explanation whose parts add up to it. Counts them.
pub fn check_splats(moment: &Moment) -> usize {
    let mut splats = 0;
    for (event, mark) in moment.marks_since(moment.step) {
        let Mark::Splat { amount, .. } = mark else { continue };
        let why = moment.explain(event).unwrap_or_else(|| panic!("{mark:?} is not explained"));
        let parts: i64 = why.rows.iter().filter_map(|row| row.part).sum();
        assert_eq!([parts, amount.into()], [why.total.unwrap_or(0); 2], "{why:?}");
        splats += 1;
    }
    splats
}
