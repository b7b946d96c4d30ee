//! What fair means to the user, and which numbers may move to get there.

use hitsplat_engine::check::Check;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::is_default;

pub const USUAL_BAND: [f64; 2] = [0.45, 0.55];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fairness {
    /// Where two name the same number, the later counts. `None` until the user has chosen.
    #[serde(skip_serializing_if = "is_default")]
    pub vary: Option<Vec<Vary>>,
    /// The paths of numbers that stay as they are, though `vary` names them.
    #[serde(skip_serializing_if = "is_default")]
    pub keep: Vec<String>,
    /// The paths of the proposed changes that the user has unticked. The search does not read it.
    #[serde(skip_serializing_if = "is_default")]
    pub unticked: BTreeSet<String>,
    /// The least and greatest average share of the wins that an entrant may have.
    #[serde(skip_serializing_if = "is_default")]
    pub band: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "is_default")]
    pub best_somewhere: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub in_line_with_cost: bool,
    /// Whether the scenario's own balance checks must pass.
    #[serde(skip_serializing_if = "is_default")]
    pub checks: bool,
    /// Other scenarios, whose balance checks must pass with the same numbers.
    #[serde(skip_serializing_if = "is_default")]
    pub scenarios: Vec<Value>,
    /// A copy of the scenario's, so that a question whose checks differ is another question.
    #[serde(skip)]
    pub own_checks: Vec<Check>,
    /// A patch by path, to judge in place of searching for one.
    #[serde(skip)]
    pub patch: Option<BTreeMap<String, Value>>,
}

/// A number that may move, or with `*` for the item, that number of every entrant.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vary {
    pub path: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: Option<f64>,
}

impl Fairness {
    /// Every entrant within the usual band, and nothing else.
    pub fn usual() -> Self {
        Self { band: Some(USUAL_BAND), ..Self::default() }
    }

    /// Strength in line with cost, and nothing else.
    pub fn by_cost() -> Self {
        Self { in_line_with_cost: true, ..Self::default() }
    }

    /// What the user chose earlier, if that has the same kind of goal, and otherwise this.
    pub fn after(self, earlier: Option<Self>) -> Self {
        let is_alike =
            |it: &Self| it.has_roster() && it.in_line_with_cost == self.in_line_with_cost;
        earlier.filter(is_alike).unwrap_or(self)
    }

    /// Only the goals that are about the entrants of a roster.
    pub(crate) fn of_roster(&self) -> Self {
        let Self { band, best_somewhere, in_line_with_cost, .. } = *self;
        Self { band, best_somewhere, in_line_with_cost, ..Self::default() }
    }

    /// Whether any goal is about the entrants of a roster.
    pub fn has_roster(&self) -> bool {
        self.band.is_some() || self.best_somewhere || self.in_line_with_cost
    }

    pub fn check_band([min, max]: [f64; 2]) -> Result<()> {
        let is_share = |bound| (0.0..=1.0).contains(&bound);
        ensure!(
            is_share(min) && is_share(max),
            "",
            "A share of the wins runs from 0% to 100%, which in a file is 0 to 1."
        );
        ensure!(min < max, "", "The band must run upwards, as from 45% to 55%.");
        Ok(())
    }
}

impl Vary {
    pub fn along(path: impl Into<String>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }
}
