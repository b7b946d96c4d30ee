//! The map, with north up.

use hitsplat_engine::grid::{Point, Square};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{
    Bar, Glyph, Intent, Mark, Patch, Scene, Shape, SplatKind, Token, Tone, Unit, UnitRef,
};
use hitsplat_engine::scenario::is_default;

use super::shapes;
use super::wording::experience;
use crate::Osrs;
use crate::arithmetic::Delivery;
use crate::editor::Piece;
use crate::event::Event;
use crate::map::Footprint;
use crate::state::{Activity, FULL_ENERGY, Flight};
use crate::today::Class;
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
        for (index, tile) in world.walls.tiles.iter().enumerate() {
            let obstacle = Patch::obstacle(centre(*tile), Piece::Wall(index).id());
            scene.patches.push(Patch { tone: Tone::Armour, ..obstacle });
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
            let (glyph, badges) = match actor {
                Actor::Player(who) => {
                    (shapes::of_player(self.planned_kit(who)), self.player_badges(who))
                }
                Actor::Monster(who) => (world.spawns[who].glyph, self.monster_badges(who)),
            };
            let size = f64::from(footprint.size);
            scene.units.push(Unit {
                size,
                bars: self.bars(actor),
                badges,
                ..Unit::new(who.clone(), at, glyph)
            });
        }
        scene.units.extend(self.projectiles());
        scene
    }

    /// Each arrow and spell in the air. The hits of one attack fly as one.
    fn projectiles(&self) -> impl Iterator<Item = Unit> {
        let mut flights = BTreeMap::new();
        let mut add = |attacker, target, flight: Flight| {
            if flight.delivery != Delivery::Melee {
                let id = self.world.unit(attacker).id;
                flights.insert((id, flight.left_at), (attacker, target, flight));
            }
        };
        for (who, player) in self.state.players.iter().enumerate() {
            for swing in &player.queue {
                add(Actor::Monster(swing.attacker), Actor::Player(who), swing.flight);
            }
        }
        for (who, monster) in self.state.monsters.iter().enumerate() {
            for blow in &monster.queue {
                add(Actor::Player(blow.attacker), Actor::Monster(who), blow.flight);
            }
        }
        flights.into_values().map(|(attacker, target, flight)| {
            let attacker = &self.world.unit(attacker).who;
            let (from, to) = (flight.from.centre(), self.body(target).footprint.centre());
            let flown = f64::from(self.state.tick - flight.left_at + 1);
            let at = from.towards(to, flown / f64::from(flight.lands_at - flight.left_at + 1));
            let name = if flight.delivery == Delivery::Spell { "Spell" } else { "Missile" };
            let id = format!("shot {} {}", attacker.id, flight.left_at);
            Unit {
                heading: (to - from).angle(),
                size: 0.5,
                is_projectile: true,
                ..Unit::new(UnitRef::neutral(id, name, attacker.tone), at, Glyph::Projectile)
            }
        })
    }

    fn player_badges(&self, who: usize) -> Vec<(char, Text)> {
        let overhead = self.planned_kit(who).prayer.protects.map(|class| match class {
            Class::Melee => ('†', "protected from melee".into()),
            Class::Ranged => ('➶', "protected from missiles".into()),
            Class::Magic => ('✦', "protected from magic".into()),
        });
        overhead.into_iter().collect()
    }

    fn monster_badges(&self, who: usize) -> Vec<(char, Text)> {
        let monster = &self.state.monsters[who];
        let drained = (!is_default(&monster.drains)).then_some(('▼', "drained".into()));
        let burning = (!monster.burns.is_empty()).then_some(('♨', "burning".into()));
        drained.into_iter().chain(burning).collect()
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
        let mut bars = vec![Bar { label: "Hitpoints".into(), value, max, tone: Tone::Health }];
        let Actor::Player(who) = actor else { return bars };
        let player = &self.state.players[who];
        let loadout = &self.world.loadouts[self.plan(who).1];
        let max = loadout.player.levels.prayer.unsigned_abs();
        if loadout.usual_kit().prayer.drain > 0 || player.prayer.points < max {
            let value = player.prayer.points;
            bars.push(Bar { label: "Prayer".into(), value, max, tone: Tone::Shield });
        }
        if loadout.special_kit().special.is_some() || player.energy.left < FULL_ENERGY {
            let (value, max) = (player.energy.left, FULL_ENERGY);
            bars.push(Bar { label: "Special".into(), value, max, tone: Tone::Armour });
        }
        bars
    }

    pub(super) fn mark(&self, event: &Event) -> Option<Mark> {
        let place = |id| self.body(self.world.actor(id)).footprint.centre();
        let splat = |id, amount, kind| {
            Some(Mark::Splat {
                unit: self.who(id).id.clone(),
                at: place(id),
                amount,
                word: None,
                kind,
            })
        };
        match event {
            Event::Hit(hit) => {
                let kind = match (hit.blow.damage, hit.hitpoints_left) {
                    (0, _) => SplatKind::Shield,
                    (_, 0) => SplatKind::Kill,
                    _ => SplatKind::Hit,
                };
                splat(hit.victim, hit.blow.damage, kind)
            }
            Event::Burn { victim, hitpoints_left: 0, .. } => splat(*victim, 1, SplatKind::Kill),
            Event::Burn { victim, .. } => splat(*victim, 1, SplatKind::Effect),
            Event::Ate(meal) => splat(meal.player, meal.healed, SplatKind::Heal),
            Event::Experience { player, tenths } => {
                let text = format!("+{} xp", experience(tenths.total())).into();
                Some(Mark::Note { at: place(*player), text, tone: Tone::Loot })
            }
            _ => None,
        }
    }
}
