//! Arena Hero in pictures and words.

mod card;
mod explain;
mod log;
mod report;
mod scene;
pub mod wording;

pub(super) use report::capture_reasons;
pub use report::{PlayerSummary, Report};

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{
    Card, Explanation, Line, Mark, Present, Scene, Sentence, Span, sentence,
};
use hitsplat_engine::values::{Subject, Table};

use super::Arena;
use super::catalogue::Role;
use super::event::Event;
use super::tables::{OBJECTS, PLAYERS, RULES, TYPES};
use super::world::Order;

impl Present for Arena {
    fn scene(&self) -> Scene {
        self.draw()
    }

    fn marks(&self, event: &Event) -> Vec<Mark> {
        self.mark(event).unwrap_or_default()
    }

    fn tell(&self, event: &Event) -> Option<Line> {
        self.line(event)
    }

    fn explain(&self, event: &Event) -> Option<Explanation> {
        self.explanation(event)
    }

    fn card(&self, piece: &str) -> Option<Card> {
        self.card_of(piece)
    }

    fn orders(&self) -> Vec<(u32, Sentence)> {
        let word = |order: &Order| match order {
            Order::Act { piece, action } => {
                sentence![self.piece_name(piece), format!(" {}", self.deed(action))]
            }
            Order::Adopt { player, stance } => {
                sentence![format!("{} {}", self.username(*player), wording::adopting(*stance))]
            }
        };
        self.world.orders.iter().map(|(step, order)| (*step, word(order))).collect()
    }

    fn subjects(&self) -> Vec<Subject> {
        let Self { world, state } = self;
        let subject = |table: &Table, item: &str, name: &str, carriers| Subject {
            table: table.clone(),
            item: item.into(),
            name: name.into(),
            carriers,
            derived: Vec::new(),
        };
        let mut subjects = Vec::new();
        // Fighters first, since theirs are the numbers that designers reach for.
        for role in [Role::Vanguard, Role::Ranger, Role::Core, Role::Worker] {
            for (index, kind) in world.types.iter().enumerate().filter(|(_, it)| it.role == role) {
                let made = state.roster.values().filter(|identity| identity.kind == index);
                let carriers: Vec<_> = made.map(|identity| identity.who.clone()).collect();
                let may_be_spawned = world.floor.is_some() && index == world.standard(role);
                if may_be_spawned || !carriers.is_empty() {
                    subjects.push(subject(&TYPES, &kind.id, &kind.name, carriers));
                }
            }
        }
        subjects.push(subject(&RULES, "", &RULES.title, Vec::new()));
        for (player, account) in world.accounts.iter().enumerate() {
            let core = state.core_of(player).map(|core| state.who(core.id).clone());
            let carriers = core.into_iter().collect();
            subjects.push(subject(&PLAYERS, &account.id.short(), &account.name, carriers));
        }
        for (&id, identity) in state.roster.iter().filter(|(id, _)| world.given_ids.contains(id)) {
            let who = &identity.who;
            let kind = &world.types[identity.kind];
            let mut derived = vec![("hp".into(), json!(kind.hp))];
            match kind.role {
                Role::Core => {
                    let is_raised =
                        world.full_shields.contains(&id) && state.has_beacon(identity.owner);
                    derived.push(("shield".into(), json!(kind.shield_cap(is_raised))));
                }
                Role::Worker => derived.push(("cargo".into(), json!(0))),
                Role::Vanguard | Role::Ranger => {}
            }
            let own = subject(&OBJECTS, &who.id, &who.name, vec![who.clone()]);
            subjects.push(Subject { derived, ..own });
        }
        subjects
    }

    fn warnings(&self) -> Vec<Sentence> {
        self.world.cuts.clone()
    }
}

impl Arena {
    fn username(&self, player: usize) -> &str {
        &self.world.accounts[player].name
    }

    /// An order may name an object that the fight has yet to make.
    fn piece_name(&self, piece: &str) -> Span {
        let known = self.state.id_of(piece).and_then(|id| self.state.roster.get(&id));
        known.map_or_else(|| format!("Object “{piece}”").into(), |known| (&known.who).into())
    }
}
