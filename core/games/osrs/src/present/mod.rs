//! RuneScape in pictures and words.

mod card;
mod explain;
mod log;
mod scene;
pub mod strip;
pub mod wording;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{Card, Explanation, Line, Mark, Present, Scene, Sentence, UnitRef};
use hitsplat_engine::values::{Subject, Subjects};

use super::Osrs;
use super::event::Event;
use super::setup::Player;
use super::state::Activity;
use super::styles::Style;
use super::tables::{BOOSTS, MONSTERS, PLAYERS, PRAYERS, RULES, SPAWNS};
use super::world::Actor;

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
        let Event::Hit(hit) = event else { return None };
        Some(self.explain_hit(hit))
    }

    fn card(&self, piece: &str) -> Option<Card> {
        self.card_of(piece)
    }

    fn orders(&self) -> Vec<(u32, Sentence)> {
        self.world.orders.iter().map(|order| (order.step, self.word_order(order))).collect()
    }

    fn subjects(&self) -> Vec<Subject> {
        let world = &self.world;
        let mut subjects = Subjects::default();
        let later = world.orders.iter().map(|order| (order.player, order.kits.get()[1]));
        let kits: BTreeSet<_> =
            (0..world.players.len()).map(|who| (who, who)).chain(later).collect();
        for (who, kit) in kits {
            let player = &world.loadouts[kit].player;
            let gear = player.gear.iter().map(|(slot, item)| (slot.table(), item));
            let prayers = player.prayers.iter().map(|prayer| (&*PRAYERS, prayer));
            for (table, item) in
                gear.chain(prayers).chain(player.boosts.iter().map(|it| (&*BOOSTS, it)))
            {
                subjects.carried(
                    table,
                    item,
                    crate::CATALOGUE.name(table, item),
                    &world.players[who].who,
                );
            }
        }
        for (unit, loadout) in world.players.iter().zip(world.loadouts.iter()) {
            let mut player = loadout.player.clone();
            let figures =
                player.figures().map(|(field, figure)| (field.key.clone(), json!(figure)));
            subjects.unit(&PLAYERS, &unit.who).derived.extend(figures);
        }
        for spawn in &world.spawns {
            subjects.carried(&MONSTERS, &spawn.monster.id, &spawn.monster.name, &spawn.unit.who);
            subjects.unit(&SPAWNS, &spawn.unit.who);
        }
        subjects.with_settings(&RULES)
    }
}

/// A player's combat tab, with the changes that it has asked for in this tick.
pub struct CombatTab<'a> {
    pub player: &'a Player,
    pub weapon: &'a str,
    pub combat_level: i32,
    pub styles: &'static [Style],
}

impl Osrs {
    fn who(&self, id: u32) -> &UnitRef {
        &self.world.unit(self.world.actor(id)).who
    }

    /// What a player will be doing in the next tick, and with which kit.
    pub(super) fn plan(&self, who: usize) -> (&Activity, usize) {
        let player = &self.state.players[who];
        let due =
            self.world.schedule.given_to(who, self.state.tick).map(|at| &self.world.orders[at]);
        due.fold((&player.activity, player.kit), |(doing, _), order| {
            (order.activity.as_ref().unwrap_or(doing), order.kits.get()[1])
        })
    }

    pub fn combat_tab(&self, unit: &str) -> Option<CombatTab<'_>> {
        let Actor::Player(who) = self.world.find(unit)? else { return None };
        let world = &self.world;
        let kit = self.plan(who).1;
        Some(CombatTab {
            player: &world.loadouts[kit].player,
            weapon: &world.kits[kit].weapon_name,
            combat_level: world.players[who].combat_level,
            styles: world.loadouts[kit].styles,
        })
    }

    pub fn is_monster(&self, unit: &str) -> bool {
        matches!(self.world.find(unit), Some(Actor::Monster(_)))
    }
}
