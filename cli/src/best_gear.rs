//! `best-gear`: RuneScape's best set-up in each style, and the next upgrades.

use anyhow::Result;
use clap::Args;
use hitsplat_core::GAMES;
use hitsplat_engine::present::words::{capitalised, decimal};
use hitsplat_engine::problem::read;
use hitsplat_engine::scenario::names::without_controls;
use hitsplat_engine::{Problem, Scenario};
use hitsplat_osrs::best::{Answer, Bank, Request, SetUp, Upgrade, coins, parse_coins};
use hitsplat_osrs::catalogue::Slot;
use serde_json::json;

use crate::input::{self, Changes};
use crate::output::{Output, table};

/// Of each style. JSON and CSV have them all.
const UPGRADES_SHOWN: usize = 10;

#[derive(Args)]
pub struct BestGear {
    /// A scenario of today's RuneScape, whose calculator gives the levels, prayers and boosts [default: all levels 99]
    file: Option<String>,
    /// What you own: an export of Bank Memory, Bank Tags or Inventory Setups, the wiki calculator's state, or - for standard input
    #[arg(long, value_name = "FILE")]
    bank: Option<String>,
    /// What may be spent, as in 25m
    #[arg(long, value_name = "COINS", value_parser = parse_coins)]
    budget: Option<u64>,
    /// In place of the calculator's, as in vorkath_post_quest
    #[arg(long, value_name = "ID")]
    monster: Option<String>,
    /// Keep these slots as the selected loadout has them
    #[arg(long, value_name = "SLOT", value_delimiter = ',', value_parser = slot)]
    lock: Option<Vec<Slot>>,
    /// Count items with no price, such as a fire cape, as owned
    #[arg(long)]
    unpriced_are_owned: bool,
    /// Also try minigame, removed and unmodelled items
    #[arg(long)]
    include_unusual: bool,
    #[command(flatten)]
    changes: Changes,
}

fn slot(name: &str) -> Result<Slot, Problem> {
    read(&json!(name))
}

impl BestGear {
    pub fn run(self) -> Result<Output> {
        let scenario = match &self.file {
            Some(file) => input::scenario(file)?,
            None => Scenario::from_json(GAMES, json!({ "ruleset": "osrs", "era": "today" }))?,
        };
        let request = Request {
            bank: self.bank.as_deref().map(input::text).transpose()?.map(Bank::Pasted),
            budget: self.budget,
            monster: self.monster,
            locked: self.lock.map(|slots| slots.into_iter().collect()),
            unpriced_are_owned: self.unpriced_are_owned.then_some(true),
            include_unusual: self.include_unusual.then_some(true),
        };
        let answer = request.answer(&self.changes.apply(scenario)?)?;
        Ok(Output {
            text: text(&answer),
            json: json!(answer),
            rows: answer.to_rows(),
            failed: false,
        })
    }
}

fn line(text: &str) -> String {
    without_controls(text) + "\n"
}

fn text(answer: &Answer) -> String {
    let mut text = line(&answer.verdict);
    for style in &answer.styles {
        let best = style
            .best
            .as_ref()
            .map_or("nothing that may be chosen harms this monster.\n".into(), set_up);
        text += &format!("\n{}: {best}", style.title());
        if !style.upgrades.is_empty() {
            text += &format!("\n{}", upgrades(&style.upgrades));
        }
    }
    let notes: String = answer.notes.iter().map(|note| line(note)).collect();
    format!("{text}\n{notes}Prices are those of {}", line(&format!("{}.", answer.as_of)))
}

fn set_up(best: &SetUp) -> String {
    let mut rows = vec![["Slot", "Item", "To buy"].map(|heading| json!(heading)).to_vec()];
    for piece in &best.pieces {
        let price = piece.price.map_or("no price".into(), |price| coins(price.into()));
        let slot = capitalised(piece.slot.name());
        rows.push(vec![json!(slot), json!(piece.name), json!((!piece.owned).then_some(price))]);
    }
    if best.cost > 0 {
        rows.push(vec![json!("In all"), json!(null), json!(best.bill())]);
    }
    let mut text = line(&format!("{} damage a second, {}", decimal(best.dps, 3), best.figures()));
    text += &line(&best.uses.join(" · "));
    text.extend(best.caveats.iter().map(|caveat| line(caveat)));
    if best.pieces.is_empty() { text } else { text + &table(&rows) }
}

fn upgrades(upgrades: &[Upgrade]) -> String {
    let headings = ["Next upgrade", "With your", "Price", "DPS gained", "Coins per +1 DPS"];
    let mut rows = vec![headings.map(|heading| json!(heading)).to_vec()];
    for upgrade in upgrades.iter().take(UPGRADES_SHOWN) {
        let price = upgrade.price.map_or("no price".into(), coins);
        let weapon = upgrade.switches_to.clone().unwrap_or_default();
        let cells =
            [upgrade.title(), weapon, price, decimal(upgrade.gain, 3), upgrade.coins_per_dps()];
        rows.push(cells.map(Into::into).to_vec());
    }
    table(&rows)
}
