//! The range from above and from the side, with a cell as the unit of length.

use core::f64::consts::{FRAC_PI_2, TAU};

use hitsplat_engine::grid::Point;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{
    Bar, Glyph, Intent, Mark, Patch, Scene, Shape, SplatKind, Tone, Trail, Unit, UnitRef,
};

use super::{outlines, wording};
use crate::Darker;
use crate::catalogue::BuildingType;
use crate::combat::building::{Category, CellState, Verdict};
use crate::combat::damage::{OVERFLOW, Region};
use crate::combat::diffuser::Phase;
use crate::combat::firing::FULL_CHARGE;
use crate::combat::space::{Body, CELL, Position};
use crate::combat::strength::Blast;
use crate::combat::sweep::Units;
use crate::event::Event;
use crate::range::steering::ahead;
use crate::state::{Aircraft, Piece, Player, player_side};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Projection {
    Above,
    FromSouth,
    FromWest,
}

impl Projection {
    fn of(self, [x, y, height]: Units) -> Point {
        let (across, down) = match self {
            Projection::Above => (x, y),
            Projection::FromSouth => (x, -height),
            Projection::FromWest => (y, -height),
        };
        Point::new(across.into(), down.into()) * f64::from(CELL).recip()
    }

    pub(crate) fn point(self, position: Position) -> Point {
        self.of(position.units())
    }

    fn unit(self, who: UnitRef, body: &Body, glyph: Glyph, across: i32) -> Unit {
        let at = self.point(body.position);
        let heading = match self {
            Projection::Above => -FRAC_PI_2 - f64::from(body.heading) / 65_536.0 * TAU,
            _ => (self.point(ahead(body, 256.0)) - at).angle(),
        };
        Unit { heading, size: f64::from(across) / f64::from(CELL), ..Unit::new(who, at, glyph) }
    }

    /// The weak volumes come last, so that walls do not hide them.
    fn volumes(self, kind: &BuildingType, anchor: Position, state: CellState) -> Vec<Patch> {
        let mut volumes = kind.volumes(state).to_vec();
        tiny_sort::stable::sort_by_key(&mut volumes, |volume| {
            volume.category != Category::Protected
        });
        let patches = volumes.into_iter().map(|volume| {
            let (min, max) = volume.corners(anchor, 0);
            Patch::solid(
                Shape::rectangle(self.of(min), self.of(max)),
                category_tone(volume.category),
            )
        });
        patches.collect()
    }
}

pub fn category_tone(category: Category) -> Tone {
    [Tone::Hit, Tone::Obstacle, Tone::Loot, Tone::Effect][category as usize]
}

/// One building on its own, close up.
pub fn building_scene(kind: &BuildingType, state: CellState, projection: Projection) -> Scene {
    let patches = projection.volumes(kind, kind.anchor(Default::default()), state);
    let focus = patches.iter().flat_map(|patch| <[Point; 2]>::from(patch.shape.bounds())).collect();
    Scene { patches, focus, ..Scene::default() }
}

impl Darker {
    /// From whichever side shows the range at its widest, with the ground.
    pub fn elevation(&self) -> (Projection, Scene) {
        let (low, high) = Point::bounds(&self.focus(Projection::Above)).unwrap_or_default();
        let is_wide = high.x - low.x >= high.y - low.y;
        let projection = if is_wide { Projection::FromSouth } else { Projection::FromWest };
        let mut scene = self.draw(projection);
        let ground = Shape::rectangle(Point::new(-500.0, 0.0), Point::new(500.0, 500.0));
        scene.patches.insert(0, Patch::zone(ground, Tone::Plain));
        scene.patches.iter_mut().for_each(|patch| patch.label = None);
        scene.units.iter_mut().for_each(|unit| unit.bars.clear());
        scene.focus.extend(scene.focus.first().map(|first| Point::new(first.x, 0.0)));
        (projection, scene)
    }

    /// It is the same in every frame, so that a view of it holds still.
    fn focus(&self, view: Projection) -> Vec<Point> {
        self.world.extent.iter().map(|position| view.point(*position)).collect()
    }

    pub(super) fn draw(&self, view: Projection) -> Scene {
        let world = &*self.world;
        let state = &self.state;
        let mut scene = Scene { focus: self.focus(view), ..Scene::default() };
        if let Some(player) = state.player.as_ref().filter(|player| !player.removed) {
            let figure =
                view.unit(player.who.clone(), &player.body, Glyph::Outline(outlines::PLAYER), 48);
            scene.intents.extend(player.lock.and_then(|piece| world.aim_point(state, piece)).map(
                |at| Intent {
                    unit: player.who.id.clone(),
                    from: figure.at,
                    to: view.point(at),
                    tone: player.who.tone,
                },
            ));
            scene.units.push(Unit { bars: self.player_bars(player), ..figure });
        }
        for aircraft in state.aircraft.iter().filter(|aircraft| !aircraft.removed) {
            let across = 2 * aircraft.kind.half_size;
            let glyph = Glyph::Outline(outlines::of_aircraft(&aircraft.kind.base));
            scene.units.push(Unit {
                bars: aircraft_bars(aircraft),
                badges: aircraft
                    .hull
                    .is_falling()
                    .then_some(('▼', "falling".into()))
                    .into_iter()
                    .collect(),
                ..view.unit(aircraft.who.clone(), &aircraft.body, glyph, across)
            });
        }
        (0..world.sites.len()).for_each(|site| self.draw_site(site, view, &mut scene));

        let trail = |points: &mut dyn Iterator<Item = &Position>, tone| Trail {
            points: points.map(|position| view.point(*position)).collect(),
            tone,
            planned: false,
        };
        scene
            .trails
            .extend(state.old_trails.iter().map(|old| trail(&mut old.iter(), Tone::Obstacle)));
        for shot in &state.shots {
            let body = &shot.projectile.body;
            let tone = player_side().tone();
            scene.trails.push(trail(&mut shot.trail.iter().chain([&body.position]), tone));
            let id = format!("shot {}", shot.number);
            let who = UnitRef::neutral(id, &world.weapon(shot).name, Tone::Plain);
            if !shot.spent {
                let unit = view.unit(who, body, Glyph::Projectile, 24);
                scene.units.push(Unit { is_projectile: true, ..unit });
            }
        }
        scene
    }

    fn draw_site(&self, index: usize, view: Projection, scene: &mut Scene) {
        let site = &self.world.sites[index];
        let state = self.state.cells[index];
        let anchor = site.kind.anchor(site.cell);
        let ring =
            |radius, tone| Patch::zone(Shape::Circle { centre: view.point(anchor), radius }, tone);
        if view == Projection::Above {
            scene.patches.extend(state.is_permitted().then(|| ring(0.76, Tone::Warning)));
            let glow = [1.0, 2.0].into_iter().filter(|_| site.output > 0);
            scene.patches.extend(glow.map(|radius| ring(radius, Tone::Shield)));
            scene.patches.extend(match self.gas_on(index) {
                Some(Phase::Spreading { .. }) => {
                    Some(ring(1.1, Tone::Muted).labelled("gas spreading"))
                }
                Some(Phase::Ready { .. }) => Some(ring(1.3, Tone::Effect).labelled("gas ready")),
                Some(Phase::Cleared) | None => None,
            });
        }
        let mut volumes = view.volumes(&site.kind, anchor, state);
        let top = |patch: &Patch| {
            (patch.shape.bounds().0.y, patch.shape.bounds().0.x - patch.shape.bounds().1.x)
        };
        let topmost = volumes
            .iter_mut()
            .min_by(|a, b| top(a).0.total_cmp(&top(b).0).then(top(a).1.total_cmp(&top(b).1)));
        topmost.into_iter().for_each(|patch| patch.label = Some(site.who.name.clone()));
        scene.patches.extend(volumes.into_iter().map(|patch| patch.of(site.who.id.clone())));
        let listed = Unit::new(site.who.clone(), view.point(anchor), Glyph::Structure);
        let badges = state.is_damaged().then_some(('×', "ruined".into())).into_iter().collect();
        scene.units.push(Unit { hidden: true, is_fixed: true, badges, ..listed });
    }

    pub(super) fn gas_on(&self, site: usize) -> Option<Phase> {
        self.state.gas.phase(
            self.world.sites[site].cell,
            self.state.now(),
            &self.world.armoury.rules,
        )
    }

    pub(super) fn player_bars(&self, player: &Player) -> Vec<Bar> {
        let control = &player.control;
        let max = self.world.armoury.rules.reserve_capacity;
        let energy =
            Bar { label: "Energy".into(), value: control.reserve, max, tone: Tone::Shield };
        let charge = Bar {
            label: "Charge".into(),
            value: control.charge,
            max: FULL_CHARGE,
            tone: Tone::Effect,
        };
        [energy].into_iter().chain((control.charge > 0).then_some(charge)).collect()
    }

    pub(super) fn mark(&self, event: &Event) -> Vec<Mark> {
        let place = |position| Projection::Above.point(position);
        let splat = |unit: u32, at, amount, word: Option<&str>, kind| {
            let unit = self.who(unit).id.clone();
            let word = word.map(Rc::from);
            Mark::Splat { unit, at: place(at), amount, word, kind }
        };
        let flash = |at, radius, tone| Mark::Blast { centre: place(at), radius, tone };
        let mark = match *event {
            Event::Hit(ref hit) => {
                let kind = match hit.blow.region() {
                    _ if hit.blow.kills() => SplatKind::Kill,
                    Region::Shrugged => SplatKind::Miss,
                    _ => SplatKind::Hit,
                };
                splat(hit.victim, hit.at, hit.blow.increment, None, kind)
            }
            Event::Fizzled { victim, at, .. } => {
                splat(victim, at, 0, Some("spent"), SplatKind::Miss)
            }
            Event::Impact(ref impact) => {
                let kind = match impact.verdict {
                    Verdict::Destroyed => SplatKind::Kill,
                    Verdict::Gassed => SplatKind::Effect,
                    _ => SplatKind::Miss,
                };
                let word = Some(wording::verdict(impact.verdict).0);
                return vec![
                    flash(impact.at, 0.06, Tone::Warning),
                    splat(impact.building, impact.at, 0, word, kind),
                ];
            }
            Event::GunFired { from, to, .. } => {
                let from = place(from);
                let to = place(to);
                Mark::Shot { from, to, tone: self.name_of(Piece::Player).tone }
            }
            Event::Detonated { centre, .. } => {
                flash(centre, f64::from(Blast::ON_AIRCRAFT.reach / CELL), Tone::Warning)
            }
            Event::HitGround { at, .. } => flash(at, 0.08, Tone::Muted),
            Event::Crashed { at, .. } => flash(at, 0.3, Tone::Hit),
            _ => return Vec::new(),
        };
        vec![mark]
    }
}

pub fn aircraft_bars(aircraft: &Aircraft) -> Vec<Bar> {
    vec![Bar {
        label: "Damage".into(),
        value: aircraft.hull.damage.into(),
        max: OVERFLOW - 1,
        tone: Tone::Hit,
    }]
}
