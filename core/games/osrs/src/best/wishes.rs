//! What Best gear may choose from, as the calculator's question saves it.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{decimal, grouped};
use hitsplat_engine::problem::{Within, ensure, read};
use hitsplat_engine::scenario::is_default;
use hitsplat_engine::values::parse_amount;

use crate::catalogue::Slot;

/// More than every item in the game would cost.
const MAX_COINS: u64 = 1_000_000_000_000;
const UNITS: [(char, f64); 3] = [('b', 1e9), ('m', 1e6), ('k', 1e3)];

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wishes {
    /// The ids of the gear that is owned. A link holds these, so no quantities and nothing but gear.
    #[serde(skip_serializing_if = "is_default")]
    pub bank: BTreeSet<String>,
    /// Whether the bank is kept but not used.
    #[serde(skip_serializing_if = "is_default")]
    pub ignore_bank: bool,
    /// In coins, for what the bank lacks.
    #[serde(skip_serializing_if = "is_default")]
    pub budget: Option<u64>,
    /// The slots that stay as the loadout has them.
    #[serde(skip_serializing_if = "is_default")]
    pub locked: BTreeSet<Slot>,
    /// Whether what has no price counts as owned. Otherwise no budget buys it.
    #[serde(skip_serializing_if = "is_default")]
    pub unpriced_are_owned: bool,
    /// Whether to try items of minigames, removed items and those that are not modelled.
    #[serde(skip_serializing_if = "is_default")]
    pub include_unusual: bool,
}

impl Wishes {
    /// From the question's `best`.
    pub fn read(saved: &Value) -> Result<Self> {
        if saved.is_null() { Ok(Self::default()) } else { read(saved).within("best") }
    }

    /// Adds to the bank, which is then used.
    pub fn own(&mut self, ids: impl IntoIterator<Item = String>) {
        self.bank.extend(ids);
        self.ignore_bank = false;
    }

    pub fn uses_bank(&self) -> bool {
        !self.ignore_bank && !self.bank.is_empty()
    }

    /// Whether anything in the catalogue may be chosen.
    pub fn is_unlimited(&self) -> bool {
        !self.uses_bank() && self.budget.is_none()
    }
}

/// As players write it: "850", "45k", "1.25m" or "2.1b".
pub fn coins(amount: u64) -> String {
    let unit = UNITS.into_iter().find(|(_, size)| amount >= 10_000 && amount as f64 >= *size);
    unit.map_or_else(
        || grouped(amount),
        |(letter, size)| {
            let count = amount as f64 / size;
            format!("{}{letter}", decimal(count, if count < 10.0 { 2 } else { 1 }))
        },
    )
}

/// Reads "2,500,000", "2.5m" or "2500k gp".
pub fn parse_coins(text: &str) -> Result<u64> {
    let lower = text.to_lowercase();
    let bare = lower.trim().trim_end_matches("coins").trim_end_matches("gp").trim_end();
    let unit =
        UNITS.into_iter().find_map(|(letter, size)| Some((bare.strip_suffix(letter)?, size)));
    let (digits, size) = unit.unwrap_or((bare, 1.0));
    let amount = match digits.replace(',', "").parse::<u64>() {
        Ok(whole) if digits.split(',').skip(1).all(|group| group.len() == 3) => whole as f64,
        _ => parse_amount(digits.trim()).map_err(|_| not_coins(text))?,
    } * size;
    ensure!(unit.is_some() || !digits.contains('.'), "", "{}", not_coins(text).cause);
    let is_in_range = (0.0..=MAX_COINS as f64).contains(&amount);
    ensure!(is_in_range, "", "This must be from 0 to {} coins.", coins(MAX_COINS));
    Ok((amount + 0.5) as u64)
}

fn not_coins(text: &str) -> Problem {
    Problem::new(format!("“{text}” is not a number of coins. Write it as 2,500,000 or 2.5m."))
}
