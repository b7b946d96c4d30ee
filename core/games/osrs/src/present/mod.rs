//! RuneScape in pictures and words.

mod card;
pub(crate) mod explain;
mod log;
mod scene;
pub(crate) mod shapes;
pub mod strip;
pub(crate) mod subjects;
mod warnings;
pub mod wording;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{Card, Explanation, Line, Mark, Present, Scene, Sentence, UnitRef};
use hitsplat_engine::values::Subject;

use super::Osrs;
use super::arithmetic::Kit;
use super::event::Event;
use super::loadout::KitId;
use super::setup::Player;
use super::state::Activity;
use super::world::{Actor, Order};

impl Present for Osrs {
    fn scene(&self) -> Scene {
        self.draw()
    }

    fn marks(&self, event: &Event) -> Vec<Mark> {
        self.mark(event).into_iter().collect()
    }

    fn tell(&self, event: &Event) -> Option<Line> {
        self.line(event)
    }

    fn explain(&self, event: &Event) -> Option<Explanation> {
        self.explain_event(event)
    }

    fn card(&self, piece: &str) -> Option<Card> {
        self.card_of(piece)
    }

    fn orders(&self) -> Vec<(u32, Sentence)> {
        self.world.orders.iter().map(|order| (order.step, self.word_order(order))).collect()
    }

    fn subjects(&self) -> Vec<Subject> {
        self.world.subjects()
    }

    fn warnings(&self) -> Vec<Sentence> {
        self.world.warnings()
    }
}

/// A player's combat tab, with the changes that it has asked for in this tick.
pub struct CombatTab<'a> {
    pub player: &'a Player,
    pub weapon: &'a str,
    pub combat_level: i32,
    /// None if its weapon has no special attack that is modelled.
    pub special: Option<SpecialButton>,
    pub food: Vec<FoodButton<'a>>,
}

pub struct SpecialButton {
    /// In percent.
    pub cost: u32,
    pub is_on: bool,
}

pub struct FoodButton<'a> {
    pub id: &'a str,
    pub name: &'a str,
    pub left: u32,
}

impl Osrs {
    fn who(&self, id: u32) -> &UnitRef {
        &self.world.unit(self.world.actor(id)).who
    }

    fn orders_due(&self, who: usize) -> impl Iterator<Item = &Order> {
        self.world.schedule.given_to(who, self.state.tick).map(|at| &self.world.orders[at])
    }

    /// What a player will be doing in the next tick, and with which loadout.
    pub(super) fn plan(&self, who: usize) -> (&Activity, usize) {
        let player = &self.state.players[who];
        self.orders_due(who).fold((&player.activity, player.loadout), |(doing, _), order| {
            (order.activity.as_ref().unwrap_or(doing), order.loadouts.get()[1])
        })
    }

    fn is_special_planned(&self, who: usize) -> bool {
        let (activity, loadout) = self.plan(who);
        self.world.loadouts[loadout].plans_special(&self.state, who, activity)
    }

    fn is_special_ordered(&self, who: usize) -> bool {
        let ordered = self.orders_due(who).filter_map(|order| order.written.special).last();
        ordered.unwrap_or(self.state.players[who].energy.is_ordered)
    }

    fn will_use_special(&self, who: usize) -> bool {
        let energy = self.state.players[who].energy.left;
        (self.is_special_planned(who) || self.is_special_ordered(who))
            && self.planned_kit(who).special.is_some_and(|special| special.energy <= energy)
    }

    /// What a player will be fighting with in the next tick.
    fn planned_kit(&self, who: usize) -> &Kit {
        let (loadout, is_special) = (self.plan(who).1, self.is_special_planned(who));
        self.world.kit(KitId { loadout, is_special, ..self.state.players[who].kit() })
    }

    pub fn combat_tab(&self, unit: &str) -> Option<CombatTab<'_>> {
        let Actor::Player(who) = self.world.find(unit)? else { return None };
        let loadout = &self.world.loadouts[self.plan(who).1];
        let kit = loadout.usual_kit();
        let is_on = self.is_special_ordered(who);
        let foods = loadout.player.food.iter().zip(&loadout.foods);
        let food = foods.zip(self.state.players[who].food.left).map(|((carried, food), left)| {
            FoodButton { id: &carried.item, name: &food.name, left }
        });
        Some(CombatTab {
            player: &loadout.player,
            weapon: &kit.weapon_name,
            combat_level: self.world.players[who].combat_level,
            special: kit.special.map(|special| SpecialButton { cost: special.energy, is_on }),
            food: food.collect(),
        })
    }

    /// The id of a unit's kind, if it is a monster.
    pub fn kind_of_monster(&self, unit: &str) -> Option<&str> {
        let Actor::Monster(who) = self.world.find(unit)? else { return None };
        Some(&self.world.spawns[who].species.id)
    }
}
