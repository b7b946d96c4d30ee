//! A patch as headed tables of figures, which the page, Markdown and HTML each lay out.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped, listed, some_of};
use hitsplat_engine::scenario::Scenario;

use super::effects::{Comparison, Effect};
use super::{Change, Patch};
use crate::{
    Balance, Edit, Entrant, Estimate, Finding, MatchupsReport, Measure, Metric, Niche, Plan,
    Replay, Rows, Tier, checks,
};

const ENTRANTS_MEASURE: &str = "Its win rate";

#[derive(Clone, Debug, PartialEq)]
pub struct PatchReport {
    /// The one that was studied, which the replays start from.
    pub(super) scenario: Scenario,
    /// A headline, and the sentences that follow it.
    pub verdict: (String, String),
    pub sections: Vec<PatchSection>,
    /// How the figures were come by.
    pub basis: String,
    pub has_changes: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PatchSection {
    pub title: &'static str,
    pub headings: Vec<&'static str>,
    /// The first figure of a row is its name.
    pub rows: Vec<Vec<Figure>>,
    /// Sentences to go under the table.
    pub notes: Vec<String>,
}

/// One cell of a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub text: String,
    pub verdict: Option<Verdict>,
    /// A typical fight of those that it counts.
    pub replay: Option<Replay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passes,
    Fails,
    Changed,
}

impl<T: Into<String>> From<T> for Figure {
    fn from(text: T) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl Figure {
    fn with(self, verdict: Option<Verdict>) -> Self {
        Self { verdict, ..self }
    }
}

impl Comparison {
    /// Before, after, and the difference with its interval.
    fn cells(self, metric: &Metric) -> [Figure; 3] {
        let [before, after] = self.replays;
        let figure = |figure: Option<Estimate>, replay| Figure {
            text: figure.map_or("–".into(), |it| metric.show(it.value)),
            verdict: None,
            replay,
        };
        let difference = self.difference.map_or("–".into(), |it| {
            if self.is_same {
                return "none seen".into();
            }
            let [value, low, high] = [it.value, it.low, it.high].map(|it| metric.show_change(it));
            let is_sampled = it.has_interval() && it.margin() > 0.0;
            let text = if is_sampled { format!("{value} ({low} to {high})") } else { value };
            Figure::from(text).with((!it.is_noise()).then_some(Verdict::Changed))
        });
        [figure(self.figures[0], before), figure(self.figures[1], after), difference]
    }
}

impl Plan<Patch> {
    /// `scenario` is the one that was studied, with the name and the checks that it has now.
    pub fn report(&self, scenario: &Scenario) -> Result<PatchReport> {
        let study = &self.study;
        self.cells.get(study.fight).problem.clone().map_or(Ok(()), Err)?;
        let scenario = Scenario { seed: self.scenario().seed.clone(), ..scenario.clone() };
        let roster = study.tournament.as_ref().map(|it| it.report(&self.cells));
        let findings = self.findings(&scenario);
        let sections = [
            study.has_baseline.then(|| self.changed_values(&scenario)),
            roster.as_ref().map(|roster| tiers(roster, self.is_done())),
            roster.as_ref().filter(|roster| roster.niches.len() > 1).map(niches),
            (!findings.is_empty()).then(|| self.checks(&scenario, &findings)),
            study.has_baseline.then(|| self.whole_fight(&scenario)),
        ];
        let baseline = match scenario.has_pinned_baseline() {
            true => "“Before” is the pinned baseline.",
            false => "“Before” has no tweaks.",
        };
        let basis = format!(
            "{} {}. {baseline} Both are played on the same seeds, with about {} a figure or more. \
            Differences of chances are in points, with 95% intervals.",
            scenario.game.name,
            format_args!("with the seed “{}”", scenario.seed),
            counted(study.fights, "fight", "fights"),
        );
        Ok(PatchReport {
            verdict: self.verdict(roster.as_ref(), &findings),
            sections: sections.into_iter().flatten().collect(),
            basis,
            has_changes: study.has_baseline,
            scenario,
        })
    }

    /// For each check, in the baseline if there is one, and now.
    fn findings(&self, scenario: &Scenario) -> Vec<(Option<Finding>, Finding)> {
        let cell = self.cells.get(self.study.fight);
        let judge = |tally| checks::judge_all(&scenario.expect, tally);
        let mut before = cell.baseline().map(judge).into_iter().flatten();
        cell.tally().map(judge).into_iter().flatten().map(|now| (before.next(), now)).collect()
    }

    fn verdict(
        &self,
        roster: Option<&MatchupsReport>,
        findings: &[(Option<Finding>, Finding)],
    ) -> (String, String) {
        let headline = match self.study.changes.len() {
            0 if self.study.has_baseline => "The set-up has changed.".into(),
            0 => "Nothing has changed.".into(),
            count => format!("{} changed.", counted(count, "value", "values")),
        };
        if !self.is_done() {
            return (headline, "The figures are not all in.".into());
        }
        let tiers = roster.map(|roster| {
            let moved = roster.entrants.iter().filter(|entrant| has_changed_tier(entrant));
            let names: Vec<_> = moved.map(|entrant| &*entrant.name).collect();
            match names.len() {
                0 => "Nothing changes tier.".into(),
                1 => format!("{} changes tier.", names[0]),
                _ => format!("{} change tier.", some_of(names.into_iter())),
            }
        });
        let failures = findings.iter().filter(|(_, now)| !now.passes()).count();
        let checks = (!findings.is_empty()).then(|| match (failures, findings.len()) {
            (0, 1) => "The check passes.".into(),
            (1, 1) => "The check fails.".into(),
            (0, all) => format!("All {all} checks pass."),
            (1, all) => format!("1 of {all} checks fails."),
            (_, all) => format!("{failures} of {all} checks fail."),
        });
        let sentences: Vec<String> = tiers.into_iter().chain(self.goals()).chain(checks).collect();
        (headline, sentences.join(" "))
    }

    /// A sentence for each goal of Make it fair that this roster can be judged by.
    fn goals(&self) -> Vec<String> {
        let Patch { tournament, question, .. } = &self.study;
        let judge = |it| Balance::goals_of(self.scenario(), question, it, &self.cells).ok();
        tournament.iter().filter_map(judge).flatten().map(|it| it.standing()).collect()
    }

    fn changed_values(&self, scenario: &Scenario) -> PatchSection {
        let study = &self.study;
        let metric =
            study.sides.first().map_or(Measure::Draws.overall(), |it| Measure::Wins.of(it));
        let duels = study.tournament.as_ref().map(|tournament| &*tournament.duels);
        let row = |(place, change): (usize, &Change)| {
            let [before, after] = change.shown();
            let effect = study.effects.get(place);
            let measured = match effect {
                Some(effect) if effect.is_on_an_entrant() => ENTRANTS_MEASURE.into(),
                Some(_) => metric.label(&study.sides, &scenario.game.clock),
                None => "Not measured".into(),
            };
            let comparison = effect.map(|it| it.comparison(&metric, duels, &self.cells));
            let mut row = vec![change.label().into(), format!("{before} → {after}").into()];
            row.push(measured.into());
            row.extend(comparison.unwrap_or_default().cells(&metric));
            row
        };
        let mut notes = study.other_differences.clone();
        if study.effects.iter().any(Effect::is_on_an_entrant) {
            notes.push(format!(
                "“{ENTRANTS_MEASURE}” is the changed item’s own, on average over all its opponents."
            ));
        }
        if study.changes.len() > 1 {
            notes.push(
                "Each effect is that of one value, with the rest of the patch in place.".into(),
            );
        }
        if study.changes.len() > study.effects.len() {
            notes.push(format!("The first {} are measured.", grouped(study.effects.len())));
        }
        PatchSection {
            title: "Changes",
            headings: vec!["Value", "Change", "Measure", "Without", "With", "Effect"],
            rows: study.changes.iter().enumerate().map(row).collect(),
            notes,
        }
    }

    fn checks(&self, scenario: &Scenario, findings: &[(Option<Finding>, Finding)]) -> PatchSection {
        let judged = |figure: Figure, finding: &Finding| {
            let (word, verdict) = match finding.passes() {
                _ if !self.is_done() => return figure,
                true => ("passes", Verdict::Passes),
                false => ("fails", Verdict::Fails),
            };
            Figure { text: format!("{}, {word}", figure.text), verdict: Some(verdict), ..figure }
        };
        let mut section = PatchSection { title: "Checks", ..PatchSection::default() };
        section.headings = match self.study.has_baseline {
            true => vec!["Check", "Before", "After", "Difference"],
            false => vec!["Check", "Found"],
        };
        let tally = self.cells.get(self.study.fight).tally().filter(|_| self.is_done());
        for (check, (was, is)) in scenario.expect.iter().zip(findings) {
            let name = check.describe(&self.study.sides, &scenario.game.clock);
            let comparison = Comparison::of_cell(self.study.fight, &check.metric, &self.cells);
            let [before, after, difference] = comparison.cells(&check.metric);
            let reason = tally.and_then(|tally| is.explanation(tally));
            section.notes.extend(reason.map(|reason| format!("{name}. {reason}")));
            section.rows.push(match was {
                Some(was) => vec![name.into(), judged(before, was), judged(after, is), difference],
                None => vec![name.into(), judged(after, is)],
            });
        }
        section
    }

    fn whole_fight(&self, scenario: &Scenario) -> PatchSection {
        let sides = &self.study.sides;
        let overall = [Measure::Draws, Measure::Undecided, Measure::Steps].map(Measure::overall);
        let row = |metric: Metric| {
            let comparison = Comparison::of_cell(self.study.fight, &metric, &self.cells);
            let happens = comparison.figures.iter().flatten().any(|figure| figure.value > 0.0);
            let name = Figure::from(metric.label(sides, &scenario.game.clock));
            let row = [name].into_iter().chain(comparison.cells(&metric)).collect();
            (happens || metric.measure == Measure::Wins).then_some(row)
        };
        let metrics = sides.iter().map(|side| Measure::Wins.of(side)).chain(overall);
        PatchSection {
            title: "The fight",
            headings: vec!["Measure", "Before", "After", "Difference"],
            rows: metrics.filter_map(row).collect(),
            notes: Vec::new(),
        }
    }
}

/// An average that sits on the edge of a tier can cross it by luck, which is no change.
fn has_changed_tier(entrant: &Entrant) -> bool {
    entrant.tier != entrant.tier_before && entrant.score.change.is_some_and(|it| !it.is_noise())
}

fn tiers(roster: &MatchupsReport, is_done: bool) -> PatchSection {
    let row = |entrant: &Entrant| {
        let Entrant { name, score, tier, tier_before, .. } = entrant;
        let after = roster.replay(score);
        let before = after.clone().filter(|_| score.before.is_some()).map(|it| Replay {
            edits: [Edit::Baseline].into_iter().chain(it.edits).collect(),
            label: format!("{}, before", it.label),
            ..it
        });
        let [was, is] = [tier_before, tier].map(|tier| tier.map_or("–", Tier::name));
        let tier = match is_done && has_changed_tier(entrant) {
            true => Figure::from(format!("{was} → {is}")).with(Some(Verdict::Changed)),
            false => is.into(),
        };
        let comparison = Comparison {
            figures: [score.before, score.share],
            difference: score.change,
            is_same: false,
            replays: [before, after],
        };
        [name.into(), tier].into_iter().chain(comparison.cells(&roster.metric)).collect()
    };
    let key = [Tier::S, Tier::A, Tier::B, Tier::C, Tier::D];
    let key = listed(key.map(|tier| format!("{} {}", tier.name(), tier.meaning())));
    PatchSection {
        title: "Tiers",
        headings: vec!["Entrant", "Tier", "Before", "After", "Difference"],
        rows: roster.entrants.iter().map(row).collect(),
        notes: vec![format!("{}, on average: {key}.", roster.label())],
    }
}

fn niches(roster: &MatchupsReport) -> PatchSection {
    let names = |best: &[usize]| listed(best.iter().map(|it| &roster.entrants[*it].name));
    let row = |niche: &Niche| {
        let [before, after] = [&niche.best_before, &niche.best].map(|best| names(best));
        let verdict = (before != after).then_some(Verdict::Changed);
        let replay = niche.best.first().and_then(|best| roster.replay(&niche.scores[*best]));
        vec![(&niche.label).into(), before.into(), Figure { text: after, verdict, replay }]
    };
    PatchSection {
        title: "Best where",
        headings: vec!["Situation", "Before", "After"],
        rows: roster.niches.iter().map(row).collect(),
        notes: Vec::new(),
    }
}

impl PatchSection {
    pub fn to_rows(&self) -> Rows {
        let rows = self.rows.iter().map(|row| row.iter().map(|it| json!(it.text)).collect());
        [self.headings.iter().map(|it| json!(it)).collect()].into_iter().chain(rows).collect()
    }
}

impl PatchReport {
    /// The tables as they are shown.
    pub fn to_json(&self) -> Value {
        let section = |it: &PatchSection| json!({ "title": it.title, "rows": it.to_rows(), "notes": it.notes });
        json!({
            "text": format!("{} {}", self.verdict.0, self.verdict.1).trim_end(),
            "sections": Value::from_iter(self.sections.iter().map(section)),
        })
    }
}
