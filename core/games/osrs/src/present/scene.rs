//! The map, with north up.

use hitsplat_engine::grid::{Point, Square};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{
    Bar, Glyph, Intent, Mark, Patch, Scene, Shape, SplatKind, Token, Tone, Unit,
};

use super::wording::experience;
use crate::Osrs;
use crate::editor::Piece;
use crate::event::Event;
use crate::map::Footprint;
use crate::state::Activity;
use crate::world::Actor;

pub fn centre(tile: Square) -> Point {
    Footprint::single(tile).centre()
}

impl Osrs {
    pub(super) fn draw(&self) -> Scene {
        let world = &self.world;
        let mut scene = world.map.scene(centre);
        for (index, tile) in world.obstacles.iter().enumerate() {
            scene.patches.push(Patch::obstacle(centre(*tile), Piece::Obstacle(index).id()));
        }
        for actor in world.actors() {
            let who = &world.unit(actor).who;
            let footprint = self.body(actor).footprint;
            let at = footprint.centre();
            if !self.body(actor).is_alive() {
                let tone =
                    if matches!(actor, Actor::Monster(_)) { Tone::Loot } else { Tone::Muted };
                scene.tokens.push(Token { at, tone, piece: Some(who.id.clone()) });
                continue;
            }
            scene.intents.extend(self.target_of(actor).map(|target| Intent {
                unit: who.id.clone(),
                from: at,
                to: self.body(target).footprint.centre(),
                tone: who.tone,
            }));
            let glyph =
                if matches!(actor, Actor::Player(_)) { Glyph::Person } else { Glyph::Creature };
            let size = f64::from(footprint.size) - 0.15;
            scene.units.push(Unit {
                size,
                bars: self.bars(actor),
                ..Unit::new(who.clone(), at, glyph)
            });
        }
        scene
    }

    /// The tiles within so many of a footprint, as far as the map goes.
    pub(super) fn around(&self, Footprint { tile, size }: Footprint, tiles: u32) -> Shape {
        self.world.map.around(tile, tile.offset(size - 1, size - 1), tiles, centre)
    }

    pub(super) fn target_of(&self, actor: Actor) -> Option<Actor> {
        let target = match actor {
            Actor::Monster(who) => self.state.monsters[who].target.map(Actor::Player),
            Actor::Player(who) => match self.plan(who).0 {
                Activity::Attacking(monster) => Some(Actor::Monster(*monster)),
                _ => None,
            },
        };
        target.filter(|target| self.body(*target).is_alive())
    }

    pub(super) fn bars(&self, actor: Actor) -> Vec<Bar> {
        let value = self.body(actor).hitpoints;
        let max = self.world.unit(actor).hitpoints;
        vec![Bar { label: "Hitpoints".into(), value, max, tone: Tone::Health }]
    }

    pub(super) fn mark(&self, event: &Event) -> Option<Mark> {
        let place = |id| self.body(self.world.actor(id)).footprint.centre();
        match event {
            Event::Hit(hit) => Some(Mark::Splat {
                unit: self.who(hit.victim).id.clone(),
                at: place(hit.victim),
                amount: hit.blow.damage,
                word: None,
                kind: match (hit.blow.damage, hit.hitpoints_left) {
                    (0, _) => SplatKind::Shield,
                    (_, 0) => SplatKind::Kill,
                    _ => SplatKind::Hit,
                },
            }),
            Event::Experience { player, tenths } => {
                let text = format!("+{} xp", experience(tenths.total())).into();
                Some(Mark::Note { at: place(*player), text, tone: Tone::Loot })
            }
            _ => None,
        }
    }
}
