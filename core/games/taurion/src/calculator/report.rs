//! The answer as tables and charts.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::Tone;
use hitsplat_engine::present::words::{capitalised, counted, grouped, listed};
use hitsplat_engine::report::loadouts::{comparison, letter};
use hitsplat_engine::report::{
    Action, Axis, Block, Chart, Colour, Figure, Query, Report, Role, Row, Section, Series, Table,
    Verdict, histogram, kill_curves,
};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::inputs::Command;
use super::{Column, HORIZON, Question, answer, units};
use crate::stats::MAX_REACH;

/// How far the chart of damage goes past the longest reach, in tiles.
const MARGIN: u32 = 2;

impl Query for Question {
    type Command = Command;
    const VIEW_KEYS: &[&str] = &["selected", "within"];
    const GEAR: &[&str] = &["fits.*", "target"];

    fn report(&self, inputs: &Inputs) -> Result<Report> {
        let answer = answer(inputs, self)?;
        let columns = &answer.columns;
        let chosen = self.chosen();
        let column = &columns[chosen];
        let (figure, sentence) = column.verdict(&answer.target_name, self);
        let id = format!("blocks_to_kill.{}", letter(chosen));
        let verdict = Verdict::exact(&id, figure, column.kill.mean(), sentence);

        let bars = |label, unit, of: fn(&Column) -> Vec<(u32, f64)>| {
            histogram(label, unit, &columns.iter().map(of).collect::<Vec<_>>())
        };
        let kills: Vec<_> = columns.iter().map(|column| Some(&column.kill)).collect();
        let curves = kill_curves("blocks", &kills, &|_, blocks| blocks.into())
            .map(|chart| Block::from(chart.on_click(Action::command(Command::Within))));
        let results = vec![
            Section::new("blocks", "Blocks to kill").note("regeneration counted").with(bars(
                "Blocks to kill",
                "blocks",
                |it| it.kill.chances().collect(),
            )),
            Section::new("dead_by", "Dead by then")
                .note("click to ask about a block")
                .with_all(curves),
            Section { wide: columns.len() > 2, ..Section::new("comparison", "Side by side") }
                .with(self.side_by_side(columns)),
            Section::new("by_distance", "Damage by distance")
                .note(&*format!("fit {}", letter(chosen)))
                .with(self.by_distance(column)),
            Section::new("to_shield", "A block’s damage to shield").with(bars(
                "Damage to shield",
                "damage",
                |it| it.to_shield.outcomes().to_vec(),
            )),
            Section::new("to_armour", "A block’s damage to armour").with(bars(
                "Damage to armour",
                "damage",
                |it| it.to_armour.outcomes().to_vec(),
            )),
        ];
        Ok(Report {
            verdict: Verdict { basis: column.footing(), ..verdict },
            beside: Vec::new(),
            inputs: self.controls(inputs, chosen),
            results,
        })
    }

    fn run(&mut self, command: Command, value: &Value, scenario: &mut Scenario) -> Result<()> {
        self.carry_out(command, value, scenario)
    }

    fn about(inputs: &Inputs) -> Option<Self> {
        units::about(inputs)
    }

    fn role_name(&self, role: Role) -> String {
        units::role_name(self, role)
    }

    fn take(&mut self, role: Role, inputs: &Inputs, unit: &str) -> Result<bool> {
        units::take(self, role, inputs, unit)
    }

    fn give(&self, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
        units::give(self, role, scenario, unit)
    }
}

impl Question {
    fn side_by_side(&self, columns: &[Column]) -> Table {
        let row = |id: &str, label: &str, figure: &dyn Fn(&Column) -> Figure| {
            Row::new(id, label, columns.iter().map(figure))
        };
        let blocks = |id, label, value: fn(&Column) -> Option<f64>| {
            row(id, label, &|column| match value(column) {
                Some(blocks) => Figure::decimal(blocks, 2),
                None if column.kill.is_never() => Figure::text("never"),
                None => Figure::text(format!("over {}", grouped(HORIZON))),
            })
        };
        let within = format!("Kill within {}", counted(self.within, "block", "blocks"));
        comparison(columns.iter().map(|it| capitalised(&it.name()))).with_rows([
            row("hit_chance", "Hit chance", &hit_chances),
            row("to_shield", "Mean damage to shield", &|it| {
                Figure::decimal(it.to_shield.mean(), 1)
            }),
            row("to_armour", "Mean damage to armour", &|it| {
                Figure::decimal(it.to_armour.mean(), 1)
            }),
            blocks("blocks_to_kill", "Mean blocks to kill", |it| it.kill.mean()),
            blocks("median", "Half of kills by block", |it| it.kill.needed_for(0.5).map(f64::from)),
            blocks("p95", "95% of kills by block", |it| it.kill.needed_for(0.95).map(f64::from)),
            row("kill_within", &within, &|it| Figure::chance(it.kill.within(self.within))),
            row("basis", "Figures are", &|it| Figure::text(it.footing())),
        ])
    }

    fn by_distance(&self, column: &Column) -> Chart {
        let reach = column.shots.iter().map(|shot| shot.reach as u32).max().unwrap_or(0);
        let furthest = (reach.max(self.distance).saturating_add(MARGIN)).min(MAX_REACH);
        let pool = |name, tone, pool: usize| {
            let points = (0..=furthest).map(|tiles| (tiles.into(), column.damage_at(tiles)[pool]));
            Series::new(name, Colour::Tone(tone), points.collect())
        };
        let series = vec![pool("To shield", Tone::Shield, 0), pool("To armour", Tone::Armour, 1)];
        let x = Axis::bands("tiles", 0.0, furthest.into(), 1.0);
        let y = Axis::up_to("mean damage a block", Series::highest(&series));
        Chart::new("Damage by distance", x, y, series).on_click(Action::write("distance"))
    }
}

/// With a number only where all of its weapons have the same.
fn hit_chances(column: &Column) -> Figure {
    let chances: BTreeSet<_> = column.shots.iter().map(|shot| shot.hit_chance).collect();
    let only = chances.first().filter(|_| chances.len() == 1);
    Figure {
        text: listed(chances.iter().map(|chance| format!("{chance}%"))),
        value: only.map(|percent| *percent as f64 / 100.0),
    }
}
