//! The map.

use hitsplat_engine::grid::{Point, Square};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{
    Bar, Glyph, Intent, Mark, Patch, Scene, Shape, SplatKind, Token, Tone, Unit,
};

use super::emblems;
use crate::Ultima;
use crate::editor::wall_id;
use crate::event::Event;
use crate::setup::Action;
use crate::state::{Blood, CORPSE_TICKS, Mood};

impl Ultima {
    pub(super) fn draw(&self) -> Scene {
        let world = &self.world;
        let state = &self.state;
        let mut scene = world.floor.scene(Square::centre);
        scene.patches.extend(state.blood.iter().map(stain));
        for (index, &[x, y, ..]) in world.setup.walls.iter().enumerate() {
            scene.patches.push(Patch::obstacle(Square::new(x, y).centre(), wall_id(index)));
        }
        let arrows = state.dropped.keys().map(|(tile, _)| Token {
            at: tile.centre() + Point::new(0.3, -0.3),
            tone: Tone::Loot,
            piece: None,
        });
        scene.tokens.extend(arrows);
        for who in (0..state.mobiles.len()).filter(|who| !state.mobiles[*who].has_left) {
            self.draw_mobile(who, &mut scene);
        }
        scene
    }

    fn draw_mobile(&self, who: usize, scene: &mut Scene) {
        let unit = &self.world.units[who].who;
        let mobile = &self.state.mobiles[who];
        let at = mobile.place.tile.centre();
        if let Some(died_at) = mobile.died_at {
            let corpse = Token { at, tone: Tone::Muted, piece: Some(unit.id.clone()) };
            let lingers = mobile.fighter.is_player || self.state.tick < died_at + CORPSE_TICKS;
            return scene.tokens.extend(lingers.then_some(corpse));
        }
        scene.intents.extend(self.aim(who).map(|target| Intent {
            unit: unit.id.clone(),
            from: at,
            to: self.state.mobiles[target].place.tile.centre(),
            tone: unit.tone,
        }));
        let own = self.world.units[who].emblem;
        let glyph =
            Glyph::Emblem(own.unwrap_or_else(|| emblems::of_weapon(&mobile.fighter.weapon)));
        let timer = mobile.fight.map(|fight| {
            let value = fight.delay.saturating_sub(fight.swing_at.saturating_sub(self.state.tick));
            Bar { label: "Swing".into(), value, max: fight.delay, tone: Tone::Armour }
        });
        scene.units.push(Unit {
            bars: [self.hits(who)].into_iter().chain(timer).collect(),
            badges: self.badges(who),
            // The first player is the one who looks.
            name_tone: Some(self.state.notoriety_to(&self.world, 0, who).tone()),
            ..Unit::new(unit.clone(), at, glyph)
        });
    }

    pub(super) fn badges(&self, who: usize) -> Vec<(char, Text)> {
        let now = self.state.tick;
        let mobile = &self.state.mobiles[who];
        let all = [
            (self.state.is_criminal(who), ('!', "criminal")),
            (mobile.is_hidden, ('H', "hidden")),
            (matches!(mobile.mood, Mood::Fleeing { .. }), ('F', "fleeing")),
            (mobile.effects.bleeding.is_some(), ('B', "bleeding")),
            (mobile.effects.disarmed.is_some(), ('D', "disarmed")),
            (now < mobile.effects.unhealable_until, ('M', "mortally wounded")),
            (now < mobile.effects.paralysed_until, ('P', "paralysed")),
        ];
        all.into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, (sign, name))| (sign, name.into()))
            .collect()
    }

    /// Whom it fights or chases, or has just been told to.
    pub(super) fn aim(&self, who: usize) -> Option<usize> {
        let mobile = &self.state.mobiles[who];
        let aim =
            self.pending(who).fold(mobile.target().or(mobile.prey()), |aim, action| match action {
                Action::Attack(target) => Some(self.world.by_id[&target]),
                Action::Peace => None,
                _ => aim,
            });
        aim.filter(|target| self.state.mobiles[*target].is_alive())
    }

    pub(super) fn hits(&self, who: usize) -> Bar {
        let mobile = &self.state.mobiles[who];
        Bar {
            label: "Hits".into(),
            value: mobile.hits,
            max: mobile.fighter.max_hits(),
            tone: Tone::Health,
        }
    }

    pub(super) fn around(&self, tile: Square, tiles: u32) -> Shape {
        self.world.floor.around(tile, tile, tiles, Square::centre)
    }

    pub(super) fn mark(&self, event: &Event) -> Option<Mark> {
        let place = |id: u32| self.state.mobiles[self.world.by_id[&id]].place.tile.centre();
        let splat = |victim, amount, word: Option<&str>, kind| {
            let unit = self.who(victim).id.clone();
            let word = word.map(Rc::from);
            let is_shown = self.world.settings.display_damage_numbers;
            is_shown.then(|| Mark::Splat { unit, at: place(victim), amount, word, kind })
        };
        let note =
            |who, text: &str, tone| Some(Mark::Note { at: place(who), text: text.into(), tone });
        match *event {
            Event::Hit(hit) if hit.hits_left == 0 => {
                splat(hit.victim, hit.blow.damage, None, SplatKind::Kill)
            }
            Event::Hit(hit) if hit.blow.rolls.parried => {
                splat(hit.victim, hit.blow.damage, None, SplatKind::Shield)
            }
            Event::Hit(hit) => splat(hit.victim, hit.blow.damage, None, SplatKind::Hit),
            Event::Miss(attempt) => splat(attempt.victim, 0, Some("miss"), SplatKind::Miss),
            Event::Wound { victim, damage, .. } => splat(victim, damage, None, SplatKind::Effect),
            Event::Shot { attacker, from, to, .. } => Some(Mark::Shot {
                from: from.centre(),
                to: to.centre(),
                tone: self.who(attacker).tone,
            }),
            Event::Special { attacker, special, .. } => {
                note(attacker, &special.name(), Tone::Effect)
            }
            Event::Crime { criminal, .. } => note(criminal, "crime", Tone::Warning),
            Event::NoAmmo { who } => note(who, "no ammunition", Tone::Warning),
            _ => None,
        }
    }
}

/// Each of the seven looks has its own size and its own part of the tile.
fn stain(blood: &Blood) -> Patch {
    let look = blood.look as f64;
    let centre = blood.tile.centre() + Point::polar(0.25, look * 2.4);
    Patch::solid(Shape::Circle { centre, radius: 0.05 + 0.012 * look }, Tone::Hit)
}
