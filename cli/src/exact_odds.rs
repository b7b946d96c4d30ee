//! `exact-odds`: a rulebook's fight, by following every roll.

use anyhow::Result;
use clap::Args;
use hitsplat_engine::Sandbox;
use hitsplat_engine::report::Figure;
use hitsplat_engine::scenario::names::without_controls;
use serde_json::json;

use crate::input::Source;
use crate::output::{Output, table};

#[derive(Args)]
pub struct ExactOdds {
    #[command(flatten)]
    source: Source,
}

impl ExactOdds {
    pub fn run(self) -> Result<Output> {
        let scenario = self.source.load()?;
        let odds = hitsplat_core::exact_odds(&scenario)?;
        let fight = Sandbox::new(&scenario)?;
        let wins = fight.sides().iter().zip(&odds.wins);
        let figures =
            wins.map(|(side, (_, chance))| (side.wins(), Figure::chance(*chance))).chain([
                ("Draws".into(), Figure::chance(odds.draws)),
                ("Undecided".into(), Figure::chance(odds.undecided)),
                ("Turns, on average".into(), Figure::decimal(odds.steps, 2)),
            ]);
        let mut rows = vec![vec![json!("Metric"), json!("Value")]];
        let mut shown = rows.clone();
        for (label, Figure { text, value }) in figures {
            shown.push(vec![json!(label), json!(text)]);
            rows.push(vec![json!(label), json!(value)]);
        }
        let mishap = odds.mishap.as_ref().map(|it| without_controls(&it.to_string()) + "\n");
        let text = format!(
            "{}\nExact: every roll was followed.\n{}",
            table(&shown),
            mishap.unwrap_or_default()
        );
        Ok(Output { text, json: odds.to_json(), rows, ..Output::default() })
    }
}
