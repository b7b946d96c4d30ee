//! Rules with mistakes are kept beside the scenario, which goes on with the last that worked.

use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_engine::problem::Result;
use hitsplat_rulebook::edit::set_rules;
use hitsplat_rulebook::setup::Setup;

use crate::state::{Action, Store};

/// With line ends as the editor has them.
pub fn rules_of(scenario: &Scenario) -> String {
    let rules = scenario.read_setup().map(|setup: Setup| setup.rules).unwrap_or_default();
    rules.replace("\r\n", "\n").replace('\r', "\n")
}

/// The scenario with these rules, if it can be played.
pub fn with_rules(scenario: &Scenario, text: &str) -> Result<Scenario> {
    let mut changed = scenario.clone();
    set_rules(&mut changed, text)?;
    changed.check().map(|()| changed)
}

impl Store {
    /// Whether or not the text is right, it is saved, and is a step for Undo unless it `continues` one.
    pub(super) fn write_rules(&self, text: &str, continues: bool) {
        let scenario = self.state().scenario().clone();
        self.dispatch(written(scenario, text, continues));
    }

    /// A rename follows into unapplied rules too, and they apply if the change has made them right.
    pub(super) fn edit_tables(&self, change: impl Fn(&mut Scenario) -> Result<()>) -> Result<()> {
        let state = self.state();
        let Some(text) = &state.workspace.document.unapplied_rules else {
            return self.try_edit(change);
        };
        let mut as_typed = Scenario::clone(state.scenario());
        let followed = set_rules(&mut as_typed, text).and_then(|()| change(&mut as_typed));
        let text = followed.map_or_else(|_| text.to_string(), |()| rules_of(&as_typed));
        let mut changed = Scenario::clone(state.scenario());
        change(&mut changed)?;
        self.try_dispatch(written(changed.into(), &text, false))
    }
}

fn written(scenario: Rc<Scenario>, text: &str, continues: bool) -> Action {
    match with_rules(&scenario, text) {
        Ok(changed) => Action::Write { scenario: changed.into(), unapplied_rules: None, continues },
        Err(_) => Action::Write { scenario, unapplied_rules: Some(text.into()), continues },
    }
}
