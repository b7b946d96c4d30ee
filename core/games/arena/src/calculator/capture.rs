//! Who gets a fallen Core's inventory.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::ruleset::MAX_SIDES;
use hitsplat_engine::values::Inputs;

use crate::arithmetic::{Capture, top_dealer};
use crate::catalogue::Rules;
use crate::present::capture_reasons;
use crate::present::wording::resources;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Claim {
    /// The victim's.
    pub inventory: u32,
    /// In UUID order.
    pub players: Vec<Claimant>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Claimant {
    /// To the Core, in its last tick.
    pub damage: u32,
    pub stock: u32,
    /// After that tick's losses.
    pub population: u32,
    /// Its own Core is destroyed in the same tick.
    pub falls: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub winner: Option<usize>,
    /// None if nobody gets the event.
    pub capture: Option<Capture>,
    pub destroyed: u32,
    /// Each player's.
    pub capacities: Vec<u32>,
    /// What follows the amount captured.
    pub sentence: String,
    pub reasons: Vec<String>,
}

impl Default for Claim {
    fn default() -> Self {
        let player =
            |damage, stock, population| Claimant { damage, stock, population, falls: false };
        Self { inventory: 8, players: vec![player(2, 7, 2), player(2, 0, 4)] }
    }
}

impl Claim {
    pub(crate) const MAX_PLAYERS: usize = MAX_SIDES - 1;

    pub fn name(player: usize) -> String {
        format!("Player {}", player + 1)
    }

    pub(crate) fn judge(&self, inputs: &Inputs) -> Result<Verdict> {
        let most = Self::MAX_PLAYERS;
        ensure!(self.players.len() <= most, "players", "There may be {most} attackers at most.");
        let rules = Rules::read(inputs)?;
        let inventory = resources(self.inventory);
        let mut verdict = Verdict {
            winner: top_dealer(self.players.iter().map(|player| player.damage)),
            capture: None,
            destroyed: self.inventory,
            capacities: self.players.iter().map(|it| rules.capacity(it.population)).collect(),
            sentence: format!("of {inventory}: all is destroyed."),
            reasons: Vec::new(),
        };
        let Some(winner) = verdict.winner else {
            let reason =
                "With no damage only a self-destruct ends the Core, and that credits nobody.";
            return Ok(Verdict { reasons: vec![reason.into()], ..verdict });
        };
        let name = Self::name(winner);
        let player = self.players[winner];
        let capacity = verdict.capacities[winner];
        if !player.falls {
            let capture = Capture::of(self.inventory, player.stock.min(capacity), capacity);
            let destroyed = grouped(capture.destroyed);
            verdict.sentence = format!("by {name}, of {inventory}, with {destroyed} destroyed.");
            verdict.capture = Some(capture);
            verdict.destroyed = capture.destroyed;
        }
        let level = (0..self.players.len()).filter(|&it| self.players[it].damage == player.damage);
        let level: Vec<String> = level.map(Self::name).collect();
        verdict.reasons.extend(capture_reasons(&level, verdict.capture.as_ref()));
        if player.stock > capacity && !player.falls {
            let excess = resources(player.stock - capacity);
            verdict.reasons.push(format!("{name} first loses {excess} above its own capacity."));
        }
        Ok(verdict)
    }
}
