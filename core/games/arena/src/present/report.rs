//! The account of a Core's end, and of how each player stands.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped, listed, signed};
use hitsplat_engine::present::{Explanation, Line, Row, Sentence, Tone, sentence};

use super::wording::{cells, resources};
use crate::Arena;
use crate::action::Stance;
use crate::arithmetic::Capture;
use crate::stance::next_stance;
use crate::state::{Attempt, Destruction, Spoils};

/// Who dealt what, who got the inventory, what was destroyed and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub tick: u64,
    pub headline: Sentence,
    pub figures: Vec<Row>,
    pub reasons: Vec<String>,
    pub respawn: Option<String>,
}

/// One player at one tick.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerSummary {
    /// As a tweak's path has it.
    pub id: String,
    pub name: Rc<str>,
    pub tone: Tone,
    pub stance: Stance,
    pub summary: String,
}

impl Arena {
    /// The latest first.
    pub fn reports(&self) -> Vec<Report> {
        let report = |(fall, attempt): &(Rc<Destruction>, Option<Rc<Attempt>>)| {
            let end = if fall.spoils.winner().is_some() { " fell" } else { " self-destructed" };
            Report {
                tick: fall.tick,
                headline: sentence![self.state.who(fall.core), end],
                figures: self.figures(fall),
                reasons: self.reasons(fall),
                respawn: attempt.as_ref().map(|attempt| self.respawn_words(fall.victim, attempt)),
            }
        };
        self.state.destructions.iter().rev().map(report).collect()
    }

    /// In UUID order, which settles ties.
    pub fn players(&self) -> Vec<PlayerSummary> {
        let Self { world, state } = self;
        let roll = |player: usize| PlayerSummary {
            id: world.accounts[player].id.short(),
            name: world.accounts[player].name.clone(),
            tone: world.sides[player].tone(),
            stance: next_stance(world, state, player),
            summary: match state.core_of(player) {
                None => "waiting to respawn".into(),
                Some(_) => format!(
                    "{} · {} of {}",
                    counted(state.population(player), "Unit", "Units"),
                    grouped(state.players[player].stock),
                    resources(state.capacity(world, player)),
                ),
            },
        };
        (0..world.accounts.len()).map(roll).collect()
    }

    pub(super) fn spoils_line(&self, fall: &Destruction) -> Line {
        let victim = self.username(fall.victim);
        let inventory = resources(fall.inventory);
        let Spoils::Captured { winner, capture, .. } = fall.spoils else {
            let line = Line::new(sentence![format!("Nobody gets {victim}’s {inventory}")]);
            return line.with("lost", Tone::Warning);
        };
        let winner = self.username(winner);
        let amount = grouped(capture.amount);
        Line::new(sentence![format!("{winner} captures {amount} of {victim}’s {inventory}")])
            .with(signed(capture.amount), Tone::Loot)
    }

    pub(super) fn explain_spoils(&self, fall: &Destruction) -> Explanation {
        let mut rows = self.damage_rows(fall);
        rows.push(Row::part("Inventory", fall.inventory, Tone::Loot));
        let taken = fall.captured();
        let why = match fall.spoils {
            Spoils::Captured { capture, .. } => format!("No room: {}", room(&capture)),
            Spoils::WinnerFell { winner } => format!("{}’s Core fell too", self.username(winner)),
            Spoils::SelfDestructed => "Destroyed by the self-destruct".into(),
        };
        let lost = i64::from(fall.inventory - taken);
        rows.extend((lost > 0).then(|| Row::part(why, -lost, Tone::Warning)));
        Explanation {
            question: format!("Why {} captured?", grouped(taken)),
            about: sentence![self.state.who(fall.core)],
            rows,
            total: Some(taken.into()),
        }
    }

    fn damage_rows(&self, fall: &Destruction) -> Vec<Row> {
        let dealers = self.world.sides.iter().zip(&fall.damage).filter(|(_, damage)| **damage > 0);
        let rows = dealers.map(|(side, damage)| Row {
            tone: side.tone(),
            ..Row::new(format!("Damage by {} in that tick", side.name), grouped(damage))
        });
        rows.collect()
    }

    fn figures(&self, fall: &Destruction) -> Vec<Row> {
        let mut rows = self.damage_rows(fall);
        rows.push(Row::new("Inventory", grouped(fall.inventory)));
        if let Spoils::Captured { winner, capture, .. } = fall.spoils {
            let label = format!("Captured by {}", self.username(winner));
            rows.push(Row { tone: Tone::Loot, ..Row::new(label, grouped(capture.amount)) });
        }
        rows.push(Row::new("Destroyed", grouped(fall.inventory - fall.captured())));
        rows.push(Row::new("Units lost with the Core", grouped(fall.units_lost)));
        rows
    }

    pub(super) fn reasons(&self, fall: &Destruction) -> Vec<String> {
        let Some(winner) = fall.spoils.winner() else {
            return vec!["A self-destruct destroys the inventory and credits nobody.".into()];
        };
        let level = (0..fall.damage.len()).filter(|&it| fall.damage[it] == fall.damage[winner]);
        let level: Vec<String> = level.map(|player| self.username(player).into()).collect();
        let late = "Its self-destruct came too late: combat is resolved first.";
        let late = fall.forestalled.then(|| late.into());
        late.into_iter().chain(capture_reasons(&level, fall.spoils.capture().as_ref())).collect()
    }

    fn respawn_words(&self, player: usize, attempt: &Attempt) -> String {
        let name = self.username(player);
        let tick = attempt.tick;
        let Some(site) = attempt.site else {
            let band = self.band_words(attempt);
            return format!("{name} is waiting: in tick {tick} no cell {band} was legal.");
        };
        let place = match site.distance {
            Some(distance) => format!("{} from the nearest Core", cells(distance)),
            None => "with no other Core alive".into(),
        };
        let cell = site.cell;
        let legal = counted(attempt.legal_cells, "legal cell", "legal cells");
        format!(
            "{name} respawned in tick {tick} at {cell}, {place}: the sandbox’s pick of {legal}."
        )
    }
}

/// Why the first of those who dealt most damage got what it did. It has no capture if it fell.
pub fn capture_reasons(top_dealers: &[String], capture: Option<&Capture>) -> [String; 2] {
    let winner = &top_dealers[0];
    let claim = match top_dealers {
        [_] => format!("{winner} dealt the most damage in the Core’s last tick."),
        _ => format!("{} tied on damage, and {winner} has the lower UUID.", listed(top_dealers)),
    };
    let fate = match capture {
        None => format!("{winner}’s own Core fell too, so all is lost. A runner-up gets nothing."),
        Some(capture) if capture.destroyed == 0 => format!("It all fitted: {}.", room(capture)),
        Some(capture) => format!("What did not fit was destroyed: {}.", room(capture)),
    };
    [claim, fate]
}

fn room(capture: &Capture) -> String {
    format!("{} of {} already stored", grouped(capture.stock), grouped(capture.capacity))
}
