//! `odds`, `sweep` and `solve`. They ask as the JavaScript package does, and print its JSON.

use anyhow::{Context, Result};
use clap::Args;
use hitsplat_core::lab::requests::{self, OddsOptions, SolveOptions, SweepOptions};
use hitsplat_core::lab::{Answer, Axis, Metric, Rows};
use hitsplat_core::present::words::grouped;
use hitsplat_core::values::parse_number;
use serde_json::{Value, json};

use crate::input::Source;
use crate::output::{Output, table};
use crate::threads::Threads;

#[derive(Args)]
struct Effort {
    /// Fights for each variant [default: the scenario's, or 10000]
    #[arg(long)]
    fights: Option<u32>,
    #[command(flatten)]
    threads: Threads,
}

fn metric(text: &str) -> Result<Metric> {
    Ok(hitsplat_core::problem::read(&json!(text))?)
}

/// A chance may be written 0.5 or 50%.
fn target(text: &str) -> Result<f64> {
    Ok(parse_number(text, false)? / if text.ends_with('%') { 100.0 } else { 1.0 })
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
        let (report, clock) =
            (plan.report()?.context("No fight was played.")?, &scenario.game.clock);
        let tally = report.tally();
        let mut shown =
            vec![["Metric", "Value", "Low (95%)", "High (95%)"].map(Value::from).to_vec()];
        shown.extend(report.metrics().iter().filter_map(|metric| {
            let figure = tally.figure(metric)?;
            let figures = [figure.value, figure.low, figure.high].map(|it| metric.show(it));
            Some(
                [metric.label(&tally.sides, clock)]
                    .into_iter()
                    .chain(figures)
                    .map(Value::from)
                    .collect(),
            )
        }));
        let basis = match tally.exact {
            true => "Exact: nothing here depends on chance.".into(),
            false => format!("Sampled from {} fights.", grouped(tally.fights)),
        };
        Ok(Output { rows: report.rows(clock), ..concluded(shown, &basis, plan.to_json()?) })
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Sweep {
    #[command(flatten)]
    source: Source,
    /// The number to sweep, as in "fitments.lf gun.attack.damage.max"
    #[arg(help_heading = None)]
    path: String,
    #[command(flatten)]
    range: Range,
    /// How many values to try
    #[arg(long)]
    points: Option<u32>,
    /// A second number, for a grid
    #[arg(long, value_name = "PATH")]
    y: Option<String>,
    #[arg(long, requires = "y")]
    y_from: Option<f64>,
    #[arg(long, requires = "y")]
    y_to: Option<f64>,
    #[arg(long, requires = "y")]
    y_points: Option<u32>,
    #[command(flatten)]
    effort: Effort,
}

#[derive(Args)]
#[command(next_help_heading = "Study")]
struct Range {
    /// The least value [default: 0, or the number's limit]
    #[arg(long)]
    from: Option<f64>,
    /// The greatest value [default: three times the present one]
    #[arg(long)]
    to: Option<f64>,
    /// What to measure: steps, draws or undecided, or for a side (as in wins.red) its wins, share,
    /// health, survivors or damage
    #[arg(long, value_parser = metric)]
    metric: Option<Metric>,
}

impl Sweep {
    pub fn run(self) -> Result<Output> {
        let Range { from, to, metric } = self.range;
        let x = Axis { path: self.path, from, to, points: self.points };
        let y = self.y.map(|path| Axis {
            path,
            from: self.y_from,
            to: self.y_to,
            points: self.y_points,
        });
        let options = SweepOptions { x, y, metric, fights: self.effort.fights };
        let plan = self.effort.threads.play(requests::sweep(&self.source.load()?, options)?);
        let report = plan.report();
        let verdict = report.verdict().map(|(span, rest)| format!("{span} {rest}."));
        let output = concluded(
            report.rows(),
            verdict.as_deref().unwrap_or("No value could be played."),
            plan.to_json(),
        );
        Ok(Output { failed: verdict.is_none(), ..output })
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Solve {
    #[command(flatten)]
    source: Source,
    /// The number to solve for
    #[arg(help_heading = None)]
    path: String,
    #[command(flatten)]
    range: Range,
    /// What the metric should come to [default: 50% for a chance]
    #[arg(long, value_parser = target)]
    target: Option<f64>,
    #[command(flatten)]
    effort: Effort,
}

impl Solve {
    pub fn run(self) -> Result<Output> {
        let Self { source, path, range: Range { from, to, metric }, target, effort } = self;
        let options = SolveOptions { path, from, to, metric, target, fights: effort.fights };
        let plan = effort.threads.play(requests::solve(&source.load()?, options)?);
        let (report, json) = (plan.report(), plan.to_json());
        let verdict = json["text"].as_str().unwrap_or_default().to_owned();
        let is_solved = matches!(report.answer, Some(Answer::Found(_) | Answer::Between { .. }));
        Ok(Output { failed: !is_solved, ..concluded(report.rows(), &verdict, json) })
    }
}
