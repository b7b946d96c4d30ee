use hitsplat_engine::Scenario;
use hitsplat_engine::problem::Result;
use serde_json::Value;
use yew::Callback;

/// A context through which a calculator refuses a tweak that the fight would accept. It is given the
/// scenario as the tweak would leave it.
#[derive(Clone, Default, PartialEq)]
pub struct EditCheck(pub Option<Callback<Scenario, Result<()>>>);

impl EditCheck {
    /// Makes the tweak, unless it is refused.
    pub fn set(&self, scenario: &mut Scenario, path: &str, value: Value) -> Result<()> {
        scenario.game.editor.set(scenario, path, value)?;
        self.0.as_ref().map_or(Ok(()), |check| check.emit(scenario.clone()))
    }
}
