//! The map.

use hitsplat_engine::grid::{Grid, Hex, Point};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{
    Bar, Glyph, Intent, Mark, Patch, Scene, Shape, SplatKind, Token, Tone, Trail, Unit,
};

use super::wording::each_effect;
use crate::Taurion;
use crate::editor::Piece;
use crate::event::{Event, Strike};
use crate::setup::SafeZone;
use crate::state::Place;
use crate::world::Body;

/// A zone up to this wide is part of what "fit to view" frames.
const SMALL_ZONE: u32 = 12;

impl Taurion {
    pub(super) fn draw(&self) -> Scene {
        let ground = self.world.ground.get_or_init(|| self.ground()).clone();
        let mut scene = Scene { grid: Grid::Hex, patches: ground, ..Scene::default() };
        for (who, (spec, fighter)) in
            self.world.fighters.iter().zip(&self.state.fighters).enumerate()
        {
            if !fighter.is_alive() {
                continue;
            }
            let from = fighter.tile.centre();
            if let Some(premises) = spec.premises() {
                scene.patches.push(premises.footprint.clone());
            }
            if !spec.premises().is_some_and(|premises| premises.of_real_map) {
                scene.focus.push(from);
                scene
                    .focus
                    .extend(self.state.legs(&self.world, who).iter().map(|tile| tile.centre()));
            }
            if let Some(target) = fighter.target {
                let to = self.state.fighters[target].tile.centre();
                scene.intents.push(Intent {
                    unit: spec.who.id.clone(),
                    from,
                    to,
                    tone: spec.who.tone,
                });
            }
            scene.units.push(self.figure(who));
        }
        let pile = |tile: Hex| Token {
            at: tile.centre(),
            tone: Tone::Loot,
            piece: Some(Piece::Loot(tile).id()),
        };
        scene.tokens = self.state.piles().into_keys().map(pile).collect();
        let small_zones = self.world.safe_zones.iter().filter(|zone| zone.radius <= SMALL_ZONE);
        scene.focus.extend(
            small_zones.flat_map(|zone| zone.centre.ring(zone.radius as i32)).map(Hex::centre),
        );
        scene.focus.extend(self.world.obstacles.iter().map(|tile| tile.centre()));
        scene
    }

    fn ground(&self) -> Vec<Patch> {
        let zones = self.world.safe_zones.iter().enumerate().map(|(index, zone)| {
            let tone = zone.faction.map_or(Tone::Safe, |faction| faction.tone());
            Patch::zone(disc(zone.centre, zone.radius as i32), tone)
                .labelled(zone_name(zone))
                .of(Piece::Zone(index).id())
        });
        let obstacles = self
            .world
            .obstacles
            .iter()
            .enumerate()
            .map(|(index, tile)| Patch::obstacle(tile.centre(), Piece::Obstacle(index).id()));
        zones.chain(obstacles).collect()
    }

    fn figure(&self, who: usize) -> Unit {
        let spec = &self.world.fighters[who];
        let fighter = &self.state.fighters[who];
        let (glyph, size) = match &spec.body {
            Body::Character(loadout) => {
                (Glyph::Vehicle, 0.7 + 0.08 * f64::from(loadout.fit.vehicle.size as u8))
            }
            Body::Building(_) if spec.stats.enemy_reach.is_some() => (Glyph::Turret, 0.9),
            Body::Building(_) => (Glyph::Structure, 0.9),
        };
        let ahead = self.bearing(who);
        let facing = fighter
            .target
            .map(|target| self.state.fighters[target].tile)
            .or(ahead)
            .map(|tile| tile - fighter.tile);
        // One that has neither aimed nor moved yet faces some enemy, if one is quickly found.
        let enemy = [0, self.world.fighters.len() - 1].into_iter().find_map(|other| {
            let is_enemy = self.world.fighters[other].faction != spec.faction;
            is_enemy.then(|| self.state.fighters[other].tile - fighter.tile)
        });
        Unit {
            heading: facing.or(fighter.heading).or(enemy).unwrap_or_default().centre().angle(),
            size,
            bars: self.bars(who),
            badges: each_effect(&fighter.effects)
                .map(|(sign, name, _)| (sign, name.into()))
                .collect(),
            is_fixed: matches!(spec.body, Body::Building(_)),
            hidden: fighter.place != Place::Map,
            ..Unit::new(spec.who.clone(), fighter.tile.centre(), glyph)
        }
    }

    pub(super) fn bars(&self, who: usize) -> Vec<Bar> {
        let hp = self.state.fighters[who].hp;
        let max = self.world.fighters[who].stats.regen.max_hp;
        let bars = [
            Bar { label: "Shield".into(), value: hp.shield, max: max.shield, tone: Tone::Shield },
            Bar { label: "Armour".into(), value: hp.armour, max: max.armour, tone: Tone::Armour },
        ];
        bars.into_iter().filter(|bar| bar.max > 0).collect()
    }

    pub(super) fn route(&self, who: usize, legs: &[Hex]) -> Option<Trail> {
        let points = [&self.state.fighters[who].tile]
            .into_iter()
            .chain(legs)
            .map(|tile| tile.centre())
            .collect();
        (!legs.is_empty()).then(|| Trail {
            points,
            tone: self.world.fighters[who].who.tone,
            planned: true,
        })
    }

    pub(super) fn mark(&self, event: &Event) -> Vec<Mark> {
        let shot =
            |from: Hex, to: Hex, tone| Mark::Shot { from: from.centre(), to: to.centre(), tone };
        let splat = |id: u32, at: Point, amount, word: Option<String>, kind| Mark::Splat {
            unit: self.unit(id).id.clone(),
            at,
            amount,
            word: word.map(Rc::from),
            kind,
        };
        match *event {
            Event::Blast { attacker, weapon, from, centre, area } if area >= 0 => {
                let does_damage = self.world.spec(attacker).stats.weapon(weapon).listed.is_some();
                let tone = if does_damage { Tone::Warning } else { Tone::Effect };
                let blast =
                    Mark::Blast { centre: centre.centre(), radius: f64::from(area) + 0.5, tone };
                (from != centre)
                    .then(|| shot(from, centre, self.unit(attacker).tone))
                    .into_iter()
                    .chain([blast])
                    .collect()
            }
            Event::Strike(strike @ Strike { attacker, victim, from, at, split, .. }) => {
                let word = split.is_none().then(|| "miss".into());
                let splat = splat(
                    victim,
                    at.centre(),
                    split.map_or(0, |split| split.total()),
                    word,
                    splat_kind(&strike),
                );
                let tone = if strike.drain { Tone::Drain } else { self.unit(attacker).tone };
                (!strike.in_area).then(|| shot(from, at, tone)).into_iter().chain([splat]).collect()
            }
            Event::Affected { from, at, in_area: false, .. } => vec![shot(from, at, Tone::Effect)],
            Event::Drained { attacker, at, gained, .. } if gained > 0 => {
                vec![splat(
                    attacker,
                    at.centre(),
                    gained,
                    Some(format!("+{gained}")),
                    SplatKind::Heal,
                )]
            }
            Event::Destroyed { at, inside: None, .. } => {
                vec![Mark::Blast { centre: at.centre(), radius: 0.9, tone: Tone::Hit }]
            }
            _ => Vec::new(),
        }
    }
}

pub fn splat_kind(strike: &Strike) -> SplatKind {
    match strike.split {
        Some(split) if split.kills() => SplatKind::Kill,
        Some(split) if split.armour_lost > 0 => SplatKind::Hit,
        Some(split) if split.shield_lost > 0 && strike.drain => SplatKind::Drain,
        Some(split) if split.shield_lost > 0 => SplatKind::Shield,
        _ => SplatKind::Miss,
    }
}

pub fn disc(centre: Hex, radius: i32) -> Shape {
    Shape::Polygon(centre.outline(radius).into())
}

pub fn zone_name(zone: &SafeZone) -> String {
    zone.faction.map_or("Safe zone".into(), |faction| format!("{} starter zone", faction.colour()))
}
