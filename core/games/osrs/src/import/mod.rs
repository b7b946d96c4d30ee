//! Reads what players paste: a bank or a tab from RuneLite, a set-up from its Inventory Setups, or
//! the saved state of the wiki's calculator. All of them name items by the game's own ids.

mod bank_memory;
mod bank_tag;
mod inventory_setup;
mod items;
mod wiki_state;

#[cfg(test)]
mod tests;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped, listed, some_of};
use hitsplat_engine::problem::{ProblemKind, ensure, limit};
use hitsplat_engine::report::loadouts::MAX_LOADOUTS;
use hitsplat_engine::scenario::{json, names};

use crate::calculator::today::Question;
use crate::setup::Player;
use crate::today::{GameData, Target};
use items::Items;

/// Far more than any bank, or any list of set-ups.
const MAX_BYTES: usize = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    BankMemory,
    BankTag,
    InventorySetups,
    WikiCalculator,
}

impl Format {
    /// At a glance, and only where the text could hardly be anything else, such as a scenario.
    pub fn plainly_of(text: &str) -> Option<Self> {
        let start = text.trim_start_matches('\u{feff}').trim_start();
        let has_keys = |keys: [&str; 2]| {
            start.starts_with(['{', '[']) && keys.iter().all(|key| text.contains(key))
        };
        [
            (start.starts_with("Item id\tItem name\t"), Self::BankMemory),
            (start.starts_with("banktags,"), Self::BankTag),
            (has_keys(["\"setup\"", "\"eq\""]), Self::InventorySetups),
            (has_keys(["\"loadouts\"", "\"equipment\""]), Self::WikiCalculator),
        ]
        .into_iter()
        .find_map(|(is_it, format)| is_it.then_some(format))
    }

    pub fn is_bank(self) -> bool {
        matches!(self, Self::BankMemory | Self::BankTag)
    }

    fn title(self) -> &'static str {
        match self {
            Self::BankMemory => "Bank Memory",
            Self::BankTag => "a bank tag",
            Self::InventorySetups => "Inventory Setups",
            Self::WikiCalculator => "the wiki's calculator",
        }
    }
}

/// What a paste held. Quantities are not kept.
#[derive(Clone, PartialEq)]
pub struct Import {
    pub format: Format,
    /// The ids of its weapons and armour, worn or not.
    pub gear: BTreeSet<String>,
    /// How many of its items are food, or wearable with no bonuses.
    pub not_gear: usize,
    /// What the catalogue lacks, by name where the format gives one.
    pub unknown: Vec<String>,
    /// The one that was selected comes first.
    pub loadouts: Vec<Player>,
    pub target: Option<Target>,
    /// What could not be carried into the loadouts or the target.
    pub notes: Vec<String>,
}

impl Import {
    /// The question with as many of its loadouts as fit, and its monster if it has one.
    pub fn put_in(&self, question: &Question) -> Question {
        let target = self.target.clone().unwrap_or_else(|| question.target());
        Question {
            loadouts: self.loadouts.iter().take(MAX_LOADOUTS).cloned().collect(),
            selected: 0,
            monster: target.monster,
            monster_hitpoints: target.hitpoints,
            drains: target.drains,
            ..question.clone()
        }
    }

    /// What was recognised and what was not, a sentence for each.
    pub fn summary(&self) -> Vec<String> {
        let gear = counted(self.gear.len(), "piece of gear", "pieces of gear");
        let loadouts = Some(self.loadouts.len()).filter(|count| *count > 0);
        let found = [gear].into_iter().chain(loadouts.map(|it| counted(it, "set-up", "set-ups")));
        let mut sentences = vec![format!("Read {} from {}.", listed(found), self.format.title())];
        if self.not_gear > 0 {
            let count =
                counted(self.not_gear, "item that is food or has", "items that are food or have");
            sentences.push(format!("Passed over {count} no bonuses."));
        }
        if !self.unknown.is_empty() {
            let names = some_of(self.unknown.iter().map(String::as_str));
            sentences.push(format!("Not gear, or newer than the catalogue: {names}."));
        }
        sentences.extend(self.notes.iter().cloned());
        sentences
    }
}

/// Tells the format by the text. A set-up that has no levels takes those of `player`.
pub fn read(data: &Arc<GameData>, text: &str, player: &Player) -> Result<Import> {
    check_size(text.len() as u64)?;
    let text = &plain_lines(text);
    let start = text.trim_start();
    ensure!(!start.is_empty(), "", "This is empty. Copy a bank or a set-up first.");
    ensure!(
        !start.starts_with("http"),
        "",
        "A link holds no gear, only the address of it. Paste a bank or a set-up itself."
    );
    let items = Items::new(data);
    if let Some(bank) = bank_memory::read(text) {
        Ok(items.of_list(Format::BankMemory, bank?))
    } else if start.starts_with(['{', '[']) {
        let json = json::parse(text)?;
        match wiki_state::within(&json) {
            Some((path, state)) => wiki_state::read(items, state).map_err(|it| it.within(path)),
            None => inventory_setup::read(items, &json, player).ok_or_else(unknown_format)?,
        }
    } else {
        Ok(items.of_list(Format::BankTag, bank_tag::read(text).ok_or_else(unknown_format)??))
    }
}

/// With one kind of line end, and without the fence that a chat puts round a set-up.
fn plain_lines(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines =
        text.split(['\n', '\r']).map(|line| line.trim_start_matches("```json").trim_matches('`'));
    lines.collect::<Vec<_>>().join("\n")
}

/// So that a file can be refused before it is read.
pub fn check_size(bytes: u64) -> Result<()> {
    limit!(bytes <= MAX_BYTES as u64, "", "A bank may have {} bytes at most.", grouped(MAX_BYTES));
    Ok(())
}

fn unknown_format() -> Problem {
    Problem::new(
        "This is not a bank or a set-up. Copy one from RuneLite's Bank Memory, Bank Tags or \
         Inventory Setups, or paste the saved state of the wiki's calculator.",
    )
    .of_kind(ProblemKind::Syntax)
}

/// An item as a paste gives it.
struct Listed {
    id: u32,
    name: Option<String>,
}

impl From<u32> for Listed {
    fn from(id: u32) -> Self {
        Self { id, name: None }
    }
}

fn game_id(text: &str) -> Result<u32> {
    text.parse().map_err(|_| {
        let found = names::shortened(text, 40);
        Problem::new(format!("An item's id is a whole number, such as 4151, and not “{found}”."))
            .of_kind(ProblemKind::WrongType)
    })
}

/// The values of a line, without the quotes that a spreadsheet puts round them.
fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_cell = move |letter| {
        is_quoted ^= letter == '"';
        letter == delimiter && (!is_quoted || delimiter == '\t')
    };
    line.split(ends_cell).map(|cell| cell.trim().trim_matches('"'))
}

/// A set-up's name as a loadout may have it.
fn loadout_name(written: Option<&str>) -> Option<String> {
    written.map(names::cleaned).filter(|name| !name.is_empty())
}
