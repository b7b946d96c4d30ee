//! Make it fair as programs ask for it and read it.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{ensure, read};
use hitsplat_engine::scenario::Scenario;

use super::{
    Balance, BalanceReport, Fairness, GoalReport, Outcome, Proposed, Shift, USUAL_BAND, Vary,
};
use crate::requests::{Id, MatchupsOptions};
use crate::{Change, CostColumn, LeftOut, Plan, Question, Roster, Situations};

const NO_SLOT: &str = "Name the slot whose items are to be matched. Without one, the goals are the scenario’s own checks.";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct BalanceOptions {
    /// Left out, the numbers that the page would tick.
    pub vary: Option<Vec<VaryOption>>,
    pub keep: Vec<String>,
    pub slot: Option<usize>,
    pub unit: Option<Id>,
    pub rival: Option<Id>,
    pub entrants: Option<Vec<Id>>,
    pub situations: Option<Situations>,
    pub cost: Option<CostColumn>,
    pub band: Option<[f64; 2]>,
    pub best_somewhere: bool,
    pub in_line_with_cost: bool,
    /// Left out, true unless there is a roster.
    pub checks: Option<bool>,
    pub scenarios: Vec<Value>,
    pub fights: Option<u32>,
}

/// A [`Vary`], or only its path.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub struct VaryOption(pub Vary);

impl TryFrom<Value> for VaryOption {
    type Error = String;

    /// Whoever reads the JSON ends the sentence.
    fn try_from(json: Value) -> Result<Self, String> {
        let vary = json.as_str().map_or_else(|| read(&json), |path| Ok(Vary::along(path)));
        vary.map(Self).map_err(|problem| problem.to_string().trim_end_matches('.').into())
    }
}

impl BalanceOptions {
    pub fn question(mut self, scenario: &Scenario) -> Result<Question> {
        let roster = MatchupsOptions {
            unit: self.unit.take(),
            rival: self.rival.take(),
            slot: self.slot,
            entrants: self.entrants.take(),
            situations: self.situations.take(),
            cost: self.cost.take(),
            fights: self.fights,
        };
        let has_roster = roster.slot.is_some() || roster.entrants.is_some();
        ensure!(has_roster || roster.situations.is_none(), "slot", "{NO_SLOT}");
        self.about(has_roster.then(|| roster.question(scenario)).transpose()?, scenario)
    }

    /// With a roster, or none, in place of the one that the options name.
    pub fn about(self, roster: Option<Question>, scenario: &Scenario) -> Result<Question> {
        let has_other_goals = self.best_somewhere || self.in_line_with_cost;
        let fairness = Fairness {
            vary: self.vary.map(|all| all.into_iter().map(|vary| vary.0).collect()),
            keep: self.keep,
            band: self.band.or((roster.is_some() && !has_other_goals).then_some(USUAL_BAND)),
            best_somewhere: self.best_somewhere,
            in_line_with_cost: self.in_line_with_cost,
            checks: self.checks.unwrap_or(roster.is_none()),
            scenarios: self.scenarios,
            ..Fairness::default()
        };
        ensure!(roster.is_some() || !fairness.has_roster(), "slot", "{NO_SLOT}");
        let is_chosen = fairness.vary.is_some();
        let mut question = roster.unwrap_or_default();
        question.fights = self.fights.or(Question::of(scenario)?.fights);
        question.fair = Some(fairness);
        if !is_chosen {
            question.fair = question.with_fairness(scenario, &Roster::of(scenario)?).fair;
        }
        Ok(question)
    }
}

impl Plan<Balance> {
    pub fn finished_report(&self) -> Result<BalanceReport> {
        self.report()?.ok_or_else(|| Problem::new("No fight has been played."))
    }

    /// `scenario` is the one that was studied.
    pub fn to_json(&self, scenario: &Scenario) -> Result<Value> {
        let report = self.finished_report()?;
        let (headline, detail) = report.verdict();
        let mut patched = scenario.clone();
        Change::apply_all(report.changes.iter().map(|it| &it.change), &mut patched)?;
        let change = |Proposed { change, is_at_bound }: &Proposed| {
            json!({
                "path": change.path,
                "label": change.label(),
                "before": change.before,
                "after": change.after,
                "isAtBound": is_at_bound,
            })
        };
        let goal = |goal: &GoalReport| json!({ "label": goal.label, "isMet": goal.is_met, "missedBy": goal.missed_by });
        let entrant = |Shift { id, name, before, after, best_in, .. }: &Shift| json!({ "id": id, "name": name, "before": before, "after": after, "bestIn": best_in });
        let check = |Shift { name, metric, before, after, .. }: &Shift| json!({ "label": name, "metric": metric, "before": before, "after": after });
        let left_out = |it: &LeftOut| json!({ "name": it.name, "reason": it.reason });
        Ok(json!({
            "status": if report.outcome == Outcome::Found { "found" } else { "closest" },
            "tweaks": report.tweaks(),
            "text": format!("{headline} {detail}"),
            "scenario": patched.to_json(),
            "changes": Value::from_iter(report.changes.iter().map(change)),
            "goals": Value::from_iter(report.goals.iter().map(goal)),
            "conflicts": report.conflicts,
            "entrants": Value::from_iter(report.entrants.iter().map(entrant)),
            "checks": Value::from_iter(report.checks.iter().map(check)),
            "leftOut": Value::from_iter(report.left_out.iter().map(left_out)),
            "fights": self.progress().fights,
        }))
    }
}
