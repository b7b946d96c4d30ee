//! Best gear as a program asks for it: a scenario's question, with any of its parts replaced.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, each, ensure, read};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::{Answer, Finder, Wishes};
use crate::calculator::today::Question;
use crate::catalogue::Slot;
use crate::import;
use crate::setup::Player;
use crate::today::{GameData, Target};

/// Whatever is absent is as the scenario's calculator has it.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    pub bank: Option<Bank>,
    pub budget: Option<u64>,
    pub monster: Option<String>,
    pub locked: Option<BTreeSet<Slot>>,
    pub unpriced_are_owned: Option<bool>,
    pub include_unusual: Option<bool>,
}

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "pasted text, or a list of item ids")]
pub enum Bank {
    /// In any format that [`import`] reads.
    Pasted(String),
    Ids(Vec<String>),
}

impl Request {
    pub fn answer(self, scenario: &Scenario) -> Result<Answer> {
        let game = scenario.game.name;
        ensure!(
            scenario.game.id == crate::GAME.id,
            "ruleset",
            "Best gear is RuneScape’s, and not {game}’s."
        );
        let data = GameData::of(&Inputs::new(scenario)?)?;
        let calculation = crate::CALCULATOR.answer(scenario)?;
        if let Some(problem) = calculation.left_out.into_iter().next() {
            return Err(problem.within("calculator"));
        }
        let question: Question = read(&calculation.question)?;
        let player = question.selected_loadout();
        let saved = Wishes::read(&question.best).within("calculator")?;
        let mut wishes = Wishes {
            budget: self.budget.or(saved.budget),
            locked: self.locked.unwrap_or(saved.locked),
            unpriced_are_owned: self.unpriced_are_owned.unwrap_or(saved.unpriced_are_owned),
            include_unusual: self.include_unusual.unwrap_or(saved.include_unusual),
            ..saved
        };
        let mut summary = Vec::new();
        if let Some(bank) = self.bank {
            (wishes.bank, summary) = bank.read(&data, player).within("bank")?;
            wishes.ignore_bank = false;
            // A bank with no gear in it is not the lack of a bank.
            wishes.budget = wishes.budget.or(wishes.bank.is_empty().then_some(0));
        }
        let target = match self.monster {
            Some(monster) => Target { monster, ..Target::default() },
            None => question.target(),
        };
        let mut answer = Finder::new(&data, player, &target, &wishes)?.run();
        answer.notes.splice(..0, summary);
        Ok(answer)
    }
}

impl Bank {
    /// Its gear, and what is to be said of the reading.
    fn read(
        self,
        data: &Arc<GameData>,
        player: &Player,
    ) -> Result<(BTreeSet<String>, Vec<String>)> {
        match self {
            Self::Pasted(text) => {
                let import =
                    import::Import { notes: Vec::new(), ..import::read(data, &text, player)? };
                let summary = import.summary();
                Ok((import.gear, summary))
            }
            Self::Ids(ids) => {
                let known = || data.weapons.iter().chain(data.armour.iter()).map(|item| &item.id);
                let check = |id: String| match data.item(&id) {
                    Some(_) => Ok(id),
                    None => Err(Problem::unknown("item", &id, known())),
                };
                Ok((each("", ids, check)?.into_iter().collect(), Vec::new()))
            }
        }
    }
}
