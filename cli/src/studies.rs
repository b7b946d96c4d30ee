//! `odds`, `sweep` and `solve`. They ask as the JavaScript package does, and print its JSON.

use anyhow::{Context, Result};
use clap::Args;
use hitsplat_engine::Scenario;
use hitsplat_engine::present::words::counted;
use hitsplat_engine::scenario::names::without_controls;
use hitsplat_engine::values::{parse_amount, parse_count, parse_share};
use hitsplat_lab::requests::{self, OddsOptions, SolveOptions, SweepOptions};
use hitsplat_lab::{Answer, Axis, Metric, Roster, Rows};
use serde_json::{Value, json};

use crate::input::Source;
use crate::output::{Output, table};
use crate::threads::Threads;

#[derive(Args)]
pub struct Effort {
    /// Fights for each variant [default: the scenario's, or 10000]
    #[arg(long, value_parser = count)]
    pub fights: Option<u32>,
    #[command(flatten)]
    pub threads: Threads,
}

/// The study checks its own limits.
pub fn count(text: &str) -> Result<u32> {
    Ok(parse_count(text, u32::MAX)?)
}

pub fn metric(text: &str) -> Result<Metric> {
    Ok(hitsplat_engine::problem::read(&json!(text))?)
}

/// Read as `--set` would read a value for that path.
fn number(
    scenario: &Scenario,
    path: &str,
    option: &str,
    text: Option<String>,
) -> Result<Option<f64>> {
    let Some(text) = text else { return Ok(None) };
    let field = Roster::of(scenario)?.number(scenario, path)?.knob.field;
    let value = field.parse(&text).context(option.to_owned())?;
    let number = value.as_f64().with_context(|| format!("{option}: “{text}” is not a number."))?;
    Ok(Some(number))
}

/// A study's verdict, its table, and how many it left out. The first and the last are in its JSON.
pub fn study_text(
    headings: &[&str],
    rows: impl Iterator<Item = Vec<Value>>,
    json: &Value,
) -> String {
    let verdict = without_controls(json["text"].as_str().unwrap_or_default());
    let rows = [headings.iter().map(|it| json!(it)).collect()].into_iter().chain(rows).collect();
    let left_out = match json["leftOut"].as_array().map_or(0, Vec::len) {
        0 => String::new(),
        count => {
            format!("\n{} left out. --json says why.\n", counted(count, "other is", "others are"))
        }
    };
    format!("{verdict}\n\n{}{left_out}", table(&rows))
}

fn concluded(rows: Rows, verdict: &str, json: Value) -> Output {
    Output { text: format!("{}\n{verdict}\n", table(&rows)), json, rows, failed: false }
}

#[derive(Args)]
pub struct Odds {
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    source: Source,
}

impl Odds {
    pub fn run(self) -> Result<Output> {
        let scenario = self.source.load()?;
        let plan = self
            .effort
            .threads
            .play(requests::odds(&scenario, OddsOptions { fights: self.effort.fights })?);
        let report = plan.report()?.context("No fight was played.")?;
        let clock = &scenario.game.clock;
        let tally = report.tally();
        let headings = ["Metric", "Value", "Low (95%)", "High (95%)", "Fights"];
        let mut shown = vec![headings.map(Value::from).to_vec()];
        for metric in report.metrics() {
            let Some(figure) = tally.figure(&metric) else { continue };
            let numbers = [figure.value, figure.low, figure.high];
            let mut row = vec![json!(metric.label(&tally.sides, clock))];
            row.extend(numbers.map(|it| json!(it.is_finite().then(|| metric.show(it)))));
            row.push(json!(figure.fights));
            shown.push(row);
        }
        let mut notes = vec![match (tally.was_fought(), tally.exact) {
            (false, _) => "Not played: it cannot be decided.".into(),
            (true, true) => "Exact: nothing here depends on chance.".into(),
            (true, false) => format!("Sampled from {}.", counted(tally.fights, "fight", "fights")),
        }];
        for (reason, count) in &tally.reasons {
            notes.push(format!("{} undecided: {reason}", counted(count, "fight", "fights")));
        }
        notes.push(tally.length_note(clock));
        let basis = notes.join("\n");
        Ok(Output { rows: report.rows(clock), ..concluded(shown, &basis, plan.to_json()?) })
    }
}

#[derive(Args)]
pub struct Sweep {
    #[command(flatten)]
    source: Source,
    /// The number to sweep, as in "fitments.lf gun.attack.damage.max", or "distance"
    #[arg(help_heading = None)]
    path: String,
    #[command(flatten)]
    range: Range,
    /// How many values to try
    #[arg(long, value_parser = count)]
    points: Option<u32>,
    /// A second number, for a grid
    #[arg(long, value_name = "PATH")]
    y: Option<String>,
    #[arg(long, requires = "y", allow_hyphen_values = true)]
    y_from: Option<String>,
    #[arg(long, requires = "y", allow_hyphen_values = true)]
    y_to: Option<String>,
    #[arg(long, requires = "y", value_parser = count)]
    y_points: Option<u32>,
    #[command(flatten)]
    effort: Effort,
}

#[derive(Args)]
#[command(next_help_heading = "Study")]
struct Range {
    /// The least value [default: 0, or the number's limit]
    #[arg(long, allow_hyphen_values = true)]
    from: Option<String>,
    /// The greatest value [default: three times the present one, or the number's limit]
    #[arg(long, allow_hyphen_values = true)]
    to: Option<String>,
    /// What to measure: steps, draws or undecided, or for a side (as in wins.red) its wins, share,
    /// health, survivors or damage, or how often the rules say a word (as in said.Critical)
    #[arg(long, value_parser = metric)]
    metric: Option<Metric>,
}

impl Sweep {
    pub fn run(self) -> Result<Output> {
        let Range { from, to, metric } = self.range;
        let scenario = self.source.load()?;
        let x = Axis {
            from: number(&scenario, &self.path, "--from", from)?,
            to: number(&scenario, &self.path, "--to", to)?,
            points: self.points,
            path: self.path,
        };
        let y = match self.y {
            Some(path) => Some(Axis {
                from: number(&scenario, &path, "--y-from", self.y_from)?,
                to: number(&scenario, &path, "--y-to", self.y_to)?,
                points: self.y_points,
                path,
            }),
            None => None,
        };
        let options = SweepOptions { x, y, metric, fights: self.effort.fights };
        let plan = self.effort.threads.play(requests::sweep(&scenario, options)?);
        let report = plan.report();
        let verdict = report.verdict().map(|(span, rest)| format!("{span} {rest}"));
        let output = concluded(
            report.rows(),
            verdict.as_deref().unwrap_or("No value gives a figure."),
            plan.to_json(),
        );
        Ok(Output { failed: verdict.is_none(), ..output })
    }
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,
    /// The number to solve for
    #[arg(help_heading = None)]
    path: String,
    #[command(flatten)]
    range: Range,
    /// What the metric should come to [default: 50% for a chance, which may also be written 0.5]
    #[arg(long, allow_hyphen_values = true)]
    target: Option<String>,
    #[command(flatten)]
    effort: Effort,
}

impl Solve {
    pub fn run(self) -> Result<Output> {
        let Self { source, path, range: Range { from, to, metric }, target, effort } = self;
        let scenario = source.load()?;
        let from = number(&scenario, &path, "--from", from)?;
        let to = number(&scenario, &path, "--to", to)?;
        let is_chance = metric.as_ref().is_none_or(Metric::is_chance);
        let parse = if is_chance { parse_share } else { parse_amount };
        let target = target.as_deref().map(parse).transpose().context("--target")?;
        let options = SolveOptions { path, from, to, metric, target, fights: effort.fights };
        let plan = effort.threads.play(requests::solve(&scenario, options)?);
        let report = plan.report();
        let json = plan.to_json();
        let verdict = json["text"].as_str().unwrap_or_default().to_owned();
        let is_solved = report.answer.is_some_and(Answer::is_confirmed);
        Ok(Output { failed: !is_solved, ..concluded(report.rows(), &verdict, json) })
    }
}
