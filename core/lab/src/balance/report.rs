//! The best patch so far, and how it stands against each goal.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{decimal, percent};
use hitsplat_engine::scenario::Scenario;

use super::Balance;
use super::search::{Centre, Figures, Goal, Measurement, Requirement, Stage, differences};
use crate::standings;
use crate::{Change, Confidence, Estimate, LeftOut, Measure, Metric, Plan, Question, Rows};

#[derive(Clone, Debug, PartialEq)]
pub struct BalanceReport {
    pub outcome: Outcome,
    pub changes: Vec<Proposed>,
    pub goals: Vec<GoalReport>,
    /// Sets of goals that the search found no way to meet together, by their labels.
    pub conflicts: Vec<Vec<String>>,
    /// Each one's average share of the wins.
    pub entrants: Vec<Shift>,
    pub checks: Vec<Shift>,
    pub left_out: Vec<LeftOut>,
    has_sifted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The figures are from the seeds of the search, which flatter its best patch.
    Searching,
    Confirming,
    /// Every goal holds on fresh seeds.
    Found,
    Closest,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proposed {
    pub change: Change,
    /// It could go no further that way.
    pub is_at_bound: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GoalReport {
    pub label: String,
    pub is_a_check: bool,
    pub is_met: bool,
    /// The estimate meets it, but rests on too few fights.
    pub is_unsure: bool,
    /// By more than luck would explain.
    pub(super) is_clearly_missed: bool,
    /// The names of the entrants that miss it.
    pub missed_by: Vec<String>,
}

/// A figure without the patch and with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    /// An entrant's id. Empty for a check.
    pub id: String,
    pub name: String,
    pub metric: Metric,
    pub before: Option<Estimate>,
    pub after: Option<Estimate>,
    pub is_met: bool,
    /// The situations in which it is the best, or as good. Empty if there is only one.
    pub best_in: Vec<String>,
}

impl Plan<Balance> {
    /// `None` until the numbers as they stand have been played.
    pub fn report(&self) -> Result<Option<BalanceReport>> {
        self.study.problem.clone().map_or(Ok(self.study.report(self.scenario())), Err)
    }
}

impl Balance {
    pub(super) fn report(&self, scenario: &Scenario) -> Option<BalanceReport> {
        let search = &self.search;
        let (first, best) = search.first.as_ref().zip(search.best())?;
        let requirements = best.standing(&search.task).requirements();
        // With no change there is one figure, and the later is the more precise.
        let first = if best.point == search.task.start() { &best.figures } else { first };
        let outcome = match search.stage {
            Stage::Done if requirements.iter().all(Requirement::holds) => Outcome::Found,
            Stage::Done => Outcome::Closest,
            Stage::Confirming(_) => Outcome::Confirming,
            Stage::Measuring | Stage::Probing | Stage::Trying => Outcome::Searching,
        };
        let labels = |goals: &Vec<Goal>| goals.iter().map(|goal| self.label(*goal)).collect();
        Some(BalanceReport {
            outcome,
            changes: self.changes(scenario, best),
            goals: search.task.goals.iter().map(|it| self.goal(*it, &requirements)).collect(),
            conflicts: search.conflicts.iter().map(labels).collect(),
            entrants: self.entrants([first, &best.figures], &requirements),
            checks: self.checks([first, &best.figures], &requirements),
            left_out: self.brief.duels.iter().flat_map(|it| it.left_out.clone()).collect(),
            has_sifted: self.has_sifted,
        })
    }

    fn changes(&self, scenario: &Scenario, best: &Centre) -> Vec<Proposed> {
        let task = &self.search.task;
        let proposed = |place: usize| {
            let number = &self.brief.numbers[place];
            let level = best.point[place];
            let after = number.knob.field.nearest(task.value(&best.point, place));
            Proposed {
                change: Change::of(scenario, number, number.knob.value.clone(), after),
                is_at_bound: level == 0 || level + 1 == task.variables[place].values.len(),
            }
        };
        let mut changes: Vec<_> = differences(&best.point, &task.start()).map(proposed).collect();
        tiny_sort::stable::sort_by(&mut changes, |a, b| a.change.owner.cmp(&b.change.owner));
        changes
    }

    fn label(&self, goal: Goal) -> String {
        match goal {
            Goal::Band([min, max]) => format!("Each wins {} to {}", percent(min), percent(max)),
            Goal::BestSomewhere => "Each is best somewhere".into(),
            Goal::InLineWithCost(tolerance) => {
                format!(
                    "Each is within {} points of its cost’s worth",
                    decimal(100.0 * tolerance, 1)
                )
            }
            Goal::Check(place) => {
                let all = &self.brief.judged;
                let judged = &all[all.partition_point(|it| it.first_check <= place) - 1];
                let Scenario { name, game, .. } = &judged.scenario;
                let check = self.search.task.checks[place].describe(&judged.sides, &game.clock);
                let is_alone = all.len() == 1 && judged.edits.is_empty();
                if is_alone { check } else { format!("{check}, in {name}") }
            }
        }
    }

    fn goal(&self, goal: Goal, requirements: &[Requirement]) -> GoalReport {
        let own = requirements.iter().filter(|it| it.goal == goal);
        let name = |it: &Requirement| Some(&self.brief.duels.as_ref()?.entrants[it.entrant?].name);
        let is_met = own.clone().all(Requirement::holds);
        GoalReport {
            label: self.label(goal),
            is_a_check: matches!(goal, Goal::Check(_)),
            is_met,
            is_unsure: !is_met && own.clone().all(Requirement::is_met),
            is_clearly_missed: own.clone().any(Requirement::is_clearly_missed),
            missed_by: own.filter(|it| !it.is_met()).filter_map(name).cloned().collect(),
        }
    }

    fn entrants(&self, figures: [&Figures; 2], requirements: &[Requirement]) -> Vec<Shift> {
        let Some(duels) = &self.brief.duels else { return Vec::new() };
        let task = &self.search.task;
        let metric = Measure::Share.overall();
        let is_best = |situation: usize, entrant: usize| {
            let row = &figures[1].scores[task.entrant_score(situation, 0)..][..task.entrants];
            let shares: Vec<_> = row.iter().map(|it| estimate(*it, &metric)).collect();
            task.situations > 1 && standings::best(&shares).contains(&entrant)
        };
        let shift = |entrant: usize| {
            let [before, after] = figures.map(|it| estimate(it.overall(task, entrant), &metric));
            let best_in = (0..task.situations).filter(|situation| is_best(*situation, entrant));
            Shift {
                id: duels.entrants[entrant].id.clone(),
                name: duels.entrants[entrant].name.clone(),
                metric: metric.clone(),
                before,
                after,
                is_met: requirements.iter().all(|it| it.entrant != Some(entrant) || it.is_met()),
                best_in: best_in.map(|it| duels.situations[it].label.clone()).collect(),
            }
        };
        let mut entrants: Vec<_> = (0..task.entrants).map(shift).collect();
        let strength = |it: &Shift| it.before.map_or(-1.0, |before| before.value);
        tiny_sort::stable::sort_by(&mut entrants, |a, b| strength(b).total_cmp(&strength(a)));
        entrants
    }

    fn checks(&self, figures: [&Figures; 2], requirements: &[Requirement]) -> Vec<Shift> {
        let task = &self.search.task;
        let shift = |place: usize| {
            let metric = task.checks[place].metric.clone();
            let [before, after] =
                figures.map(|it| estimate(it.scores[task.check_score(place)], &metric));
            let is_met = requirements.iter().all(|it| it.goal != Goal::Check(place) || it.is_met());
            let name = self.label(Goal::Check(place));
            Shift { id: String::new(), name, metric, before, after, is_met, best_in: Vec::new() }
        };
        (0..task.checks.len()).map(shift).collect()
    }
}

fn estimate(figure: Option<Measurement>, metric: &Metric) -> Option<Estimate> {
    let Measurement { value, variance, fights, .. } = figure?;
    let margin = Confidence::USUAL.normal() * libm::sqrt(variance);
    let top = if metric.is_chance() { 1.0 } else { f64::INFINITY };
    Some(Estimate {
        value,
        low: (value - margin).max(0.0),
        high: (value + margin).min(top),
        fights,
    })
}

impl BalanceReport {
    /// The new values by path.
    pub fn tweaks(&self) -> BTreeMap<String, Value> {
        self.changes.iter().map(|it| (it.change.path.clone(), it.change.after.clone())).collect()
    }

    /// A part of a patch knows only its own figures. This gives it the whole's from before.
    pub fn starting_as(self, whole: &Self) -> Self {
        let after_in = |shifts: Vec<Shift>, whole: &[Shift]| {
            let same =
                |old: &Shift| shifts.iter().find(|it| it.id == old.id && it.name == old.name);
            let with_before =
                |old: &Shift| Some(Shift { before: old.before, ..same(old)?.clone() });
            whole.iter().filter_map(with_before).collect()
        };
        let entrants = after_in(self.entrants, &whole.entrants);
        Self { entrants, checks: after_in(self.checks, &whole.checks), ..self }
    }

    /// The question with the entrants that took part, where those are not all that fit.
    pub fn narrowing(&self, question: &Question) -> Question {
        let entrants = self.entrants.iter().map(|entrant| entrant.id.clone());
        let entrants = self.has_sifted.then(|| entrants.collect()).or(question.entrants.clone());
        Question { entrants, ..question.clone() }
    }

    pub fn change_rows(&self) -> Rows {
        let row = |Proposed { change, is_at_bound }: &Proposed| {
            let Change { owner, field, before, after, path, .. } = change;
            let note = is_at_bound.then_some("as far as it may go");
            vec![
                json!(owner),
                json!(field.label),
                before.clone(),
                after.clone(),
                json!(path),
                json!(note),
            ]
        };
        let headings = ["Item", "Number", "Before", "After", "Path", "Note"];
        [headings.map(Value::from).into()].into_iter().chain(self.changes.iter().map(row)).collect()
    }

    /// The entrants, then the checks.
    pub fn figure_rows(&self) -> Rows {
        let row = |shift: &Shift| {
            let mut row = vec![json!(shift.name), Estimate::cell(shift.before)];
            row.extend(Estimate::cells(shift.after));
            row.push(json!(Estimate::counted(shift.after)));
            row.push(json!(if shift.is_met { "met" } else { "missed" }));
            row.push(json!(shift.best_in.join("; ")));
            row
        };
        let headings =
            ["Of", "Before", "After", "Low (95%)", "High (95%)", "Fights", "Goals", "Best in"];
        let rows = self.entrants.iter().chain(&self.checks).map(row);
        [headings.map(Value::from).into()].into_iter().chain(rows).collect()
    }
}
