//! Best gear: the set-up that deals the most damage a second in each class, from a bank, a budget
//! or the whole catalogue, and the upgrades that would raise it. `docs/best-gear.md` has the method.

mod answer;
mod arms;
mod frontier;
mod measure;
mod pool;
mod preparation;
mod request;
mod scene;
mod search;
mod sets;
mod shop;
mod spells;
mod tidy;
mod upgrades;
mod wardrobe;
mod wishes;
mod wording;

#[cfg(test)]
mod tests;

pub use answer::{Answer, Piece, SetUp, StyleAnswer, Upgrade};
pub(crate) use preparation::prepared_for;
pub use request::{Bank, Request};
pub use wishes::{Wishes, coins, parse_coins};

use hitsplat_engine::prelude::*;

use crate::setup::Player;
use crate::today::{Class, GameData, Loadout, Opponent, Target};
use scene::Scene;
use search::Search;
use shop::Shop;
use upgrades::Upgrades;

/// One class on its way through the work.
struct Style {
    player: Player,
    scene: Rc<Scene>,
    stage: Stage,
}

enum Stage {
    Waiting,
    Searching(Box<Search>),
    Upgrading(Box<Upgrades>),
    Done,
}

/// Finds the answer a little at a time, so that a page can draw and be stopped in between.
pub struct Finder {
    shop: Shop,
    styles: Vec<Style>,
    answer: Answer,
}

impl Finder {
    /// `player` gives the levels, the prayers, the boosts, the circumstances and what is locked.
    pub fn new(
        data: &Arc<GameData>,
        player: &Player,
        target: &Target,
        wishes: &Wishes,
    ) -> Result<Self> {
        let opponent = Opponent::read(data, target)?;
        let shop = Shop::new(Loadout::read(data, player)?, wishes);
        let style = |class| {
            let player = prepared_for(data, preparation::undressed(player), class);
            let scene = Scene::new(class, Loadout::read(data, &player)?, opponent.clone());
            Ok(Style { player, scene: Rc::new(scene), stage: Stage::Waiting })
        };
        let styles = Class::ALL.into_iter().map(style).collect::<Result<_>>()?;
        Ok(Self { answer: Answer::new(data, &opponent, shop.notes()), shop, styles })
    }

    /// Does a little, and returns whether there is more. Every
    /// set-up is found before any upgrade.
    pub fn step(&mut self) -> bool {
        let searching = self.styles.iter().position(Style::is_searching);
        let upgrading = || self.styles.iter().position(|it| !matches!(it.stage, Stage::Done));
        let Some(place) = searching.or_else(upgrading) else { return false };
        let Style { player, scene, stage } = &mut self.styles[place];
        match stage {
            Stage::Waiting => {
                *stage = Stage::Searching(Search::new(scene, self.shop.pool(), 0.0).into())
            }
            Stage::Searching(search) => {
                if !search.step() {
                    let best = search.best.take();
                    let best =
                        best.map(|it| tidy::tidied(scene, &self.shop, &search.pool, it.loadout));
                    let set_up =
                        best.as_ref().and_then(|it| SetUp::new(scene, &self.shop, player, it));
                    self.answer.styles.push(StyleAnswer::new(scene, set_up));
                    self.answer.verdict = self.answer.verdict_for(&self.shop.wishes);
                    let upgrades = Upgrades::new(scene, &self.shop, best.as_ref());
                    *stage = upgrades.map(Box::new).map_or(Stage::Done, Stage::Upgrading);
                }
            }
            Stage::Upgrading(upgrades) => {
                if !upgrades.step() {
                    self.answer.styles[place].upgrades = upgrades.ranked(&self.shop, player);
                    *stage = Stage::Done;
                }
            }
            Stage::Done => {}
        }
        true
    }

    /// Roughly, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let share = |style: &Style| match &style.stage {
            Stage::Waiting | Stage::Searching(_) => 0.0,
            Stage::Upgrading(upgrades) => (1.0 + upgrades.progress()) / 2.0,
            Stage::Done => 1.0,
        };
        self.styles.iter().map(share).sum::<f64>() / self.styles.len() as f64
    }

    /// The classes that are known so far. A set-up is final once it is there.
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    pub fn run(mut self) -> Answer {
        while self.step() {}
        self.answer
    }
}

impl Style {
    fn is_searching(&self) -> bool {
        matches!(self.stage, Stage::Waiting | Stage::Searching(_))
    }
}
