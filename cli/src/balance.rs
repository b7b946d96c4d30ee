//! `balance`. It asks as the JavaScript package does, and prints its JSON.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use hitsplat_engine::Scenario;
use hitsplat_engine::scenario::names::without_controls;
use hitsplat_engine::values::{parse_amount, parse_share};
use hitsplat_lab::requests::RosterStudy;
use hitsplat_lab::{BalanceOptions, BalanceReport, Change, Outcome, Rows, Shift, Vary, VaryOption};
use serde_json::{Value, json};

use crate::exchange::save::save;
use crate::input::{self, Source};
use crate::matchups::RosterArguments;
use crate::output::{Output, table};
use crate::patch::Notes;
use crate::studies::Effort;

#[derive(Args)]
pub struct Balance {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    goals: Goals,
    #[command(flatten)]
    roster: RosterArguments,
    /// Save the scenario with the patch
    #[arg(long, short, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    #[command(flatten)]
    notes: Notes,
    #[command(flatten)]
    effort: Effort,
}

#[derive(Args)]
#[command(next_help_heading = "Fairness")]
struct Goals {
    /// A number that may move, with * for each entrant, as in "weapons.*.hit". Bounds and a step
    /// follow as in "weapons.*.hit=50..95:5" [default: the entrants' numbers]
    #[arg(long, value_name = "PATH[=FROM..TO:STEP]", value_parser = vary)]
    vary: Vec<Vary>,
    /// A number that stays as it is, though --vary names it
    #[arg(long, value_name = "PATH")]
    keep: Vec<String>,
    /// Each entrant's least and greatest average share of the wins [default with --slot: 45%..55%]
    #[arg(long, value_name = "MIN..MAX", value_parser = band)]
    band: Option<[f64; 2]>,
    /// Each entrant must be the best in some situation
    #[arg(long)]
    best_somewhere: bool,
    /// Each entrant must be about as strong as it costs
    #[arg(long)]
    in_line_with_cost: bool,
    /// The scenario's balance checks must pass [default without --slot]
    #[arg(long)]
    checks: bool,
    /// So must those of this scenario, or of each in this folder
    #[arg(long, value_name = "DIR")]
    checks_of: Vec<String>,
}

fn vary(text: &str) -> Result<Vary> {
    let Some((path, range)) = text.rsplit_once('=') else { return Ok(Vary::along(text)) };
    let (range, step) = range.split_once(':').unwrap_or((range, ""));
    let Some((from, to)) = range.split_once("..").or(range.is_empty().then_some(("", ""))) else {
        bail!("write the bounds as in 50..95, or with a step as in 50..95:5");
    };
    let number = |text: &str| -> Result<Option<f64>> {
        let (sign, digits) =
            text.trim().strip_prefix('-').map_or((1.0, text.trim()), |it| (-1.0, it));
        Ok((!digits.is_empty()).then(|| parse_amount(digits)).transpose()?.map(|it| sign * it))
    };
    Ok(Vary { path: path.trim().into(), from: number(from)?, to: number(to)?, step: number(step)? })
}

fn band(text: &str) -> Result<[f64; 2]> {
    let ends = text.split_once("..").or(text.split_once(','));
    let (min, max) = ends.context("write it as in 45%..55%")?;
    Ok([parse_share(min)?, parse_share(max)?])
}

impl Goals {
    /// Those of a folder that have no check, or are another game's, are passed over.
    fn other_scenarios(&self, scenario: &Scenario) -> Result<Vec<Value>> {
        let mut others = Vec::new();
        for file in crate::check::files(&self.checks_of)? {
            let other = input::scenario(&file)?;
            let is_named = self.checks_of.contains(&file);
            if is_named || (other.game == scenario.game && !other.expect.is_empty()) {
                others.push(other.to_json());
            }
        }
        Ok(others)
    }
}

impl Balance {
    pub fn run(self) -> Result<Output> {
        let Self { source, goals, roster, output, notes, effort } = self;
        let scenario = source.load()?;
        let roster = roster
            .is_given()
            .then(|| roster.question(RosterStudy::Matchups, &scenario, None))
            .transpose()?;
        let options = BalanceOptions {
            scenarios: goals.other_scenarios(&scenario)?,
            vary: (!goals.vary.is_empty())
                .then(|| goals.vary.into_iter().map(VaryOption).collect()),
            keep: goals.keep,
            band: goals.band,
            best_somewhere: goals.best_somewhere,
            in_line_with_cost: goals.in_line_with_cost,
            checks: goals.checks.then_some(true),
            fights: effort.fights,
            ..BalanceOptions::default()
        };
        let question = options.about(roster, &scenario)?;
        let plan = effort.threads.play(hitsplat_lab::Balance::plan(&scenario, &question)?);
        let report = plan.finished_report()?;

        let mut patched = scenario.clone();
        Change::apply_all(report.changes.iter().map(|it| &it.change), &mut patched)?;
        if let Some(path) = &output {
            save(path, patched.to_text().as_bytes()).context(path.display().to_string())?;
        }
        if notes.are_wanted() {
            patched.pin_as_baseline(&scenario);
            let question = report.narrowing(&question);
            notes.save(&[crate::patch::report(&patched, &question, &effort.threads)?])?;
        }
        Ok(Output {
            text: text(&report),
            json: plan.to_json(&scenario)?,
            rows: report.change_rows(),
            failed: report.outcome != Outcome::Found,
        })
    }
}

fn text(report: &BalanceReport) -> String {
    let changes = report.changes.iter().map(|it| {
        let [before, after] = it.change.shown();
        vec![json!(it.change.label()), json!(before), json!(after), json!(it.change.path)]
    });
    let figures = report.entrants.iter().chain(&report.checks).map(|shift| {
        let Shift { name, metric, before, after, is_met, best_in, .. } = shift;
        let before = before.map(|before| metric.show(before.value));
        let after = after.map(|after| after.show(metric));
        let remark = (!is_met).then_some("MISSES");
        vec![json!(name), json!(before), json!(after), json!(remark), json!(best_in.join("; "))]
    });
    let changes = headed(&["Number", "Before", "After", "Path"], changes.collect());
    let figures = headed(&["Of", "Before", "After", "Goals", "Best in"], figures.collect());
    let (headline, detail) = report.verdict();
    let verdict = without_controls(&format!("{headline} {detail}"));
    format!("{changes}{figures}{verdict}\n")
}

fn headed(headings: &[&str], mut rows: Rows) -> String {
    if rows.is_empty() {
        return String::new();
    }
    rows.insert(0, headings.iter().map(|heading| json!(heading)).collect());
    table(&rows) + "\n"
}
