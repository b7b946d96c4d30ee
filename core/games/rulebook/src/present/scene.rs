//! The map.

use core::fmt;

use hitsplat_engine::grid::{Grid, Point};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{
    Bar, Intent, Mark, Patch, Scene, Shape, SplatKind, Token, Tone, Unit,
};

use super::glyph::glyph;
use super::{figure, in_words};
use crate::catalogue::label;
use crate::fight::whole;
use crate::machine::program::variable::{HP, MAX_HP};
use crate::machine::{Machine, State, Status};
use crate::map::Tile;
use crate::setup::Bounds;
use crate::{Event, EventKind, Rulebook};

/// Something on the map that can be selected.
#[derive(Clone, Copy)]
pub(crate) enum Piece {
    Fighter(u32),
    /// By its place in the set-up's list.
    Obstacle(usize),
    SafeZone(usize),
}

impl Piece {
    pub fn parse(id: &str) -> Option<Self> {
        match id.split_once(' ') {
            None => id.parse().ok().map(Self::Fighter),
            Some(("obstacle", index)) => index.parse().ok().map(Self::Obstacle),
            Some(("zone", index)) => index.parse().ok().map(Self::SafeZone),
            Some(_) => None,
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fighter(id) => write!(f, "{id}"),
            Self::Obstacle(index) => write!(f, "obstacle {index}"),
            Self::SafeZone(index) => write!(f, "zone {index}"),
        }
    }
}

/// Works out what the rules say of the present state, without touching the fight.
pub(super) struct Onlooker<'a> {
    fight: &'a Rulebook,
    machine: Machine,
    state: State,
}

impl<'a> Onlooker<'a> {
    pub fn of(fight: &'a Rulebook) -> Self {
        Self { fight, machine: Machine::default(), state: fight.state.clone() }
    }

    /// `None` if it depends on dice, or goes wrong.
    pub fn evaluate(&mut self, entry: u32, me: usize, target: Option<usize>) -> Option<f64> {
        self.machine.evaluate(&self.fight.world.stage, &mut self.state, entry, [Some(me), target])
    }

    pub fn aim(&mut self, me: usize) -> Option<usize> {
        let aim = self.evaluate(self.fight.world.stage.program.entries.aim, me, None)?;
        (aim as usize).checked_sub(1).filter(|_| self.state.is(me, Status::Standing))
    }
}

impl Rulebook {
    pub(super) fn grid(&self) -> Grid {
        self.world.stage.program.grid
    }

    pub(super) fn draw(&self) -> Scene {
        let grid = self.grid();
        let mut scene = Scene { grid, ..Scene::default() };
        if grid != Grid::None {
            self.draw_ground(&mut scene);
        }
        let mut onlooker = Onlooker::of(self);
        for (fighter, member) in self.world.members.iter().enumerate() {
            let who = &member.who;
            let at = self.tile(fighter).centre(grid);
            scene.focus.extend([member.seat.centre(grid), at]);
            if self.state.is(fighter, Status::Fallen) {
                scene.tokens.push(Token { at, tone: Tone::Muted, piece: Some(who.id.clone()) });
                continue;
            }
            let aim = onlooker.aim(fighter).map(|target| self.tile(target).centre(grid));
            scene.intents.extend(aim.map(|to| Intent {
                unit: who.id.clone(),
                from: at,
                to,
                tone: who.tone,
            }));
            scene.units.push(Unit {
                bars: self.bars(fighter),
                badges: self.badges(fighter),
                ..Unit::new(who.clone(), at, glyph(&member.unit, &member.weapon))
            });
        }
        scene
    }

    fn draw_ground(&self, scene: &mut Scene) {
        let setup = &self.world.setup;
        let grid = scene.grid;
        if let Some(bounds) = setup.bounds {
            let corners = outline(bounds, grid);
            scene.focus.extend(corners);
            scene.patches.push(Patch::zone(Shape::Polygon(corners.into()), Tone::Muted));
        }
        for (index, zone) in setup.safe_zones.iter().enumerate() {
            let patch = Patch::zone(zone.centre.area(zone.radius, grid), Tone::Safe);
            scene.patches.push(patch.labelled("Safe zone").of(Piece::SafeZone(index).to_string()));
        }
        for (index, tile) in setup.obstacles.iter().enumerate() {
            scene
                .patches
                .push(Patch::obstacle(tile.centre(grid), Piece::Obstacle(index).to_string()));
            scene.focus.push(tile.centre(grid));
        }
    }

    /// One for each number that `deal` takes from, with `hp` last.
    pub(super) fn bars(&self, fighter: usize) -> Vec<Bar> {
        let bar = |variable: u32, when_full, tone| {
            let value = whole(self.state.get(fighter, variable));
            let label = label(&self.world.stage.program.variables[variable as usize].name).into();
            Bar { label, value, max: whole(self.state.get(fighter, when_full)).max(value), tone }
        };
        let variables = self.world.stage.program.variables.iter().zip(0..);
        let others = variables.filter_map(|(info, variable)| Some((variable, info.when_full?)));
        let tones = [Tone::Shield, Tone::Armour, Tone::Effect].into_iter().cycle();
        let others =
            others.zip(tones).map(|((variable, when_full), tone)| bar(variable, when_full, tone));
        others.filter(|bar| bar.max > 0).chain([bar(HP, MAX_HP, Tone::Health)]).collect()
    }

    /// The states that the rules change and that are not 0, such as a poison.
    fn badges(&self, fighter: usize) -> Vec<(char, Text)> {
        let variables = self.world.stage.program.variables.iter().zip(0..);
        let conditions = variables
            .filter(|(info, _)| info.is_state && info.is_changed && info.when_full.is_none());
        let badges = conditions.filter_map(|(info, variable)| {
            let value = Some(self.state.get(fighter, variable)).filter(|value| *value != 0.0)?;
            let sign = label(&info.name).chars().next()?;
            Some((sign, format!("{} {}", in_words(&info.name), figure(value)).into()))
        });
        badges.collect()
    }

    pub(super) fn marks_of(&self, Event { kind, shown }: &Event) -> Vec<Mark> {
        let Some(shown) = shown else { return Vec::new() };
        let [from, at] = [shown.from, shown.at].map(|tile| tile.centre(self.grid()));
        let said = (!shown.words.is_empty()).then(|| shown.words.join(", ").into());
        let (by, to, amount, word, kind) = match *kind {
            EventKind::Deal { by, to, ref from, dealt, .. } => {
                let kind =
                    if **from == *crate::sheet::HP { SplatKind::Hit } else { SplatKind::Shield };
                (by, to, dealt, said, kind)
            }
            EventKind::Heal { healed: 0.0, .. } if said.is_none() => return Vec::new(),
            EventKind::Heal { by, to, healed, .. } => (by, to, healed, said, SplatKind::Heal),
            EventKind::Miss { by, target } => (
                by,
                target.unwrap_or(by),
                0.0,
                said.or_else(|| Some("miss".into())),
                SplatKind::Miss,
            ),
            EventKind::Say { ref word, .. } if !shown.is_on_splat => {
                return vec![Mark::Note { at, text: word.clone(), tone: Tone::Effect }];
            }
            _ => return Vec::new(),
        };
        let Some((actor, touched)) = self.who(by).zip(self.who(to)) else { return Vec::new() };
        let tone = if kind == SplatKind::Heal { Tone::Health } else { actor.tone };
        let shot = (by != to).then_some(Mark::Shot { from, to: at, tone });
        let splat = Mark::Splat { unit: touched.id.clone(), at, amount: whole(amount), word, kind };
        shot.into_iter().chain([splat]).collect()
    }
}

/// The corners of a map, half a tile beyond its outermost tiles' centres.
fn outline(Bounds { min, max }: Bounds, grid: Grid) -> [Point; 4] {
    let across = Tile(1, 0).centre(grid) * 0.5;
    let down = Tile(0, 1).centre(grid) * 0.5;
    [
        min.centre(grid) - across - down,
        Tile(max.0, min.1).centre(grid) + across - down,
        max.centre(grid) + across + down,
        Tile(min.0, max.1).centre(grid) - across + down,
    ]
}
