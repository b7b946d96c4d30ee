//! The inspector: what an object will do next, and why.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, counted, grouped, with_article};
use hitsplat_engine::present::{Card, Patch, Row, Sentence, Tone, sentence};

use super::scene::tiles;
use super::wording::{self, cells, resources};
use crate::Arena;
use crate::action::Action;
use crate::catalogue::Role;
use crate::cell::Cell;
use crate::editor::Piece;
use crate::ids::Uuid;
use crate::stance::plans;
use crate::state::Object;

impl Arena {
    pub(super) fn card_of(&self, piece: &str) -> Option<Card> {
        let Self { world, state } = self;
        let plain = |title: &str, cell: Cell, note: &str| Card {
            title: title.into(),
            whereabouts: cell.to_string(),
            plans: vec![sentence![note]],
            ..Card::default()
        };
        Some(match Piece::parse(piece) {
            Some(Piece::Obstacle(cell)) if world.obstacles.contains(&cell) => {
                plain("Obstacle", cell, "Stops moves, and shots that would pass through it.")
            }
            Some(Piece::Point(cell)) if state.points.contains(&cell) => {
                plain("Resource point", cell, "One harvest uses it up. A Core cannot enter it.")
            }
            Some(Piece::Pile(cell)) => {
                let note = format!("Holds {}.", resources(*state.piles.get(&cell)?));
                plain("Cargo pile", cell, &note)
            }
            Some(Piece::Beacon) => {
                let note = "Raises its carrier’s shield cap, and all that player’s harvests.";
                plain("Champion Beacon", state.beacon.cell, note)
            }
            _ => self.object_card(state.id_of(piece)?)?,
        })
    }

    fn object_card(&self, id: Uuid) -> Option<Card> {
        let Self { world, state } = self;
        let who = &state.roster.get(&id)?.who;
        let card = Card { title: who.name.to_string(), tone: who.tone, ..Card::default() };
        let Some(index) = state.find(id) else {
            return Some(Card { plans: self.obituary(id), ..card });
        };
        let object = &state.objects[index];
        let plan = &plans(world, state)[index];
        let deed = capitalised(&self.deed(&plan.action));
        let mut plans =
            vec![sentence![format!("{deed} next tick{}.", wording::motive(plan.motive))]];
        if let Action::Spawn(kind) = &plan.action
            && let Some(kind) = world.type_named(kind)
            && let (stock, price) =
                (state.players[object.owner].stock, state.price(world, object.owner, kind))
            && price > stock.into()
        {
            let price = wording::price(price);
            plans.push(sentence![format!(
                "It may fail: that costs {price}, and the stock is {stock}."
            )]);
        }
        plans.extend(object.migration.map(|migration| {
            let way = migration.direction.word();
            let done = migration.progress;
            let ticks = world.types[object.kind].migration_ticks;
            sentence![format!(
                "Migrating {way}: {done} of {} done.",
                counted(ticks, "tick", "ticks")
            )]
        }));
        let reach = world.reach(object.kind, object.cell);
        let reach =
            (!reach.is_empty()).then(|| Patch::zone(tiles(reach.iter().copied()), Tone::Plain));
        Some(Card {
            whereabouts: object.cell.to_string(),
            bars: self.bars(object),
            plans,
            facts: self.facts(object),
            reach: reach.into_iter().collect(),
            ..card
        })
    }

    fn obituary(&self, id: Uuid) -> Vec<Sentence> {
        let fall = self.state.destructions.iter().find(|(fall, _)| fall.core == id);
        let reasons = fall.into_iter().flat_map(|(fall, _)| self.reasons(fall));
        let lines = ["Destroyed. Its UUID never comes back.".into()].into_iter().chain(reasons);
        lines.map(|line: String| sentence![line]).collect()
    }

    fn facts(&self, object: &Object) -> Vec<Row> {
        let Self { world, state } = self;
        let kind = &world.types[object.kind];
        let owner = object.owner;
        let mut facts = Vec::new();
        let mut fact = |label: &str, value: String| facts.push(Row::new(label, value));
        match object.role {
            Role::Core => {
                let stock = state.players[owner].stock;
                let capacity = state.capacity(world, owner);
                fact("Resources", format!("{} of {}", grouped(stock), grouped(capacity)));
                fact("Population", grouped(state.population(owner)));
                for kind in Role::UNITS.map(|role| world.standard(role)) {
                    let label = format!("Price of {}", with_article(&world.types[kind].name));
                    fact(&label, wording::price(state.price(world, owner, kind)));
                }
            }
            Role::Worker => fact("Cargo", grouped(object.cargo)),
            Role::Vanguard => fact("Damage to each hostile in a cell", grouped(kind.damage)),
            Role::Ranger => {
                fact("Damage to one hostile", grouped(kind.damage));
                fact("Range", format!("{} to {}", kind.min_range, cells(kind.max_range)));
            }
        }
        if state.beacon.carrier == Some(object.id) {
            fact("Carries", "the Champion Beacon".into());
        }
        fact("Id", object.id.short());
        facts
    }
}
