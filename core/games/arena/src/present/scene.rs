//! The map.

use hitsplat_engine::grid::{Grid, Point};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::signed;
use hitsplat_engine::present::{
    Bar, Glyph, Intent, Mark, Patch, Scene, Shape, SplatKind, Token, Tone, Trail, Unit, emblems,
};

use crate::Arena;
use crate::action::Action;
use crate::catalogue::Role;
use crate::cell::{Bounds, Cell};
use crate::editor::Piece;
use crate::event::{Event, What, Wound};
use crate::ids::Uuid;
use crate::stance::{Motive, Plan, plans};
use crate::state::{Object, Spoils};
use crate::tick::respawn::band;

/// A world no further than this from corner to corner is framed whole.
const SMALL_WORLD: u64 = 70;
/// For how many ticks a respawn's band stays on the map.
const BAND_TICKS: u64 = 4;
const WALL_THICKNESS: f64 = 0.3;

impl Arena {
    pub(super) fn draw(&self) -> Scene {
        let Self { world, state } = self;
        let mut scene = Scene { grid: Grid::Square, patches: self.bands(), ..Scene::default() };
        scene.patches.extend_from_slice(world.ground.get_or_init(|| self.ground()));
        let point = |&cell| {
            Patch::zone(tiles([cell]), Tone::Loot).showing(emblems::GEM).of(Piece::Point(cell).id())
        };
        scene.patches.extend(state.points.iter().map(point));

        let token = |cell: Cell, tone, piece: Piece| Token {
            at: cell.centre(),
            tone,
            piece: Some(piece.id().into()),
        };
        scene.tokens.extend(state.piles.keys().map(|&it| token(it, Tone::Loot, Piece::Pile(it))));
        if state.beacon.carrier.is_none() {
            let cell = state.beacon.cell;
            let zone = Patch::zone(tiles([cell]), Tone::Effect).showing(emblems::FLAG);
            scene.patches.push(zone.of(Piece::Beacon.id()));
        }

        for (object, plan) in state.objects.iter().zip(plans(world, state)) {
            let who = state.who(object.id);
            let from = object.cell.centre();
            let migrating = object.migration.and_then(|it| object.cell.step(it.direction));
            let aim = plan.action.aim(object.cell).or(migrating).map(Cell::centre);
            match (aim, &plan.action) {
                (Some(to), Action::Sweep(_) | Action::Shoot { .. }) => {
                    scene.intents.push(Intent { unit: who.id.clone(), from, to, tone: who.tone });
                }
                (Some(to), _) => {
                    scene.trails.push(Trail {
                        points: vec![from, to],
                        tone: who.tone,
                        planned: true,
                    });
                }
                (None, _) => {}
            }
            scene.units.push(self.figure(object, &plan));
            scene.focus.push(from);
        }
        let frame = world.bounds.filter(|it| it.min.distance(it.max) <= SMALL_WORLD);
        scene.focus.extend(frame.iter().flat_map(|it| [it.min.centre(), it.max.centre()]));
        scene
    }

    fn ground(&self) -> Vec<Patch> {
        let obstacle = |&cell| Patch::obstacle(Cell::centre(cell), Piece::Obstacle(cell).id());
        let walls = self.world.bounds.into_iter().flat_map(walls);
        let walls = walls.map(|wall| Patch::solid(wall, Tone::Obstacle));
        walls.chain(self.world.obstacles.iter().map(obstacle)).collect()
    }

    /// Where each recent respawn could have been, and where it was.
    fn bands(&self) -> Vec<Patch> {
        let mut patches = Vec::new();
        for (player, side) in self.state.players.iter().zip(self.world.sides.iter()) {
            let attempt = player.last_attempt.as_ref();
            let Some(attempt) = attempt.filter(|it| self.next_tick() <= it.tick + BAND_TICKS)
            else {
                continue;
            };
            let cells = band(&self.world, &attempt.cores);
            let tone = side.tone();
            let label = format!("Respawn band: {}", self.band_words(attempt));
            patches.extend(
                (!cells.is_empty()).then(|| Patch::zone(tiles(cells), tone).labelled(label)),
            );
            patches.extend(attempt.site.map(|site| {
                Patch::zone(Shape::Circle { centre: site.cell.centre(), radius: 1.1 }, tone)
            }));
        }
        patches
    }

    fn figure(&self, object: &Object, plan: &Plan) -> Unit {
        let (emblem, size) = match object.role {
            Role::Core => (emblems::KEEP, 1.15),
            Role::Worker => (emblems::PICK, 0.85),
            Role::Vanguard => (emblems::SWORD, 1.0),
            Role::Ranger => (emblems::BOW, 1.0),
        };
        let badges = [
            (self.state.beacon.carrier == Some(object.id)).then_some(('★', "Carries the Beacon")),
            (object.cargo > 0).then_some(('◆', "Carries cargo")),
            order_badge(&plan.action).filter(|_| plan.motive == Motive::Ordered),
        ];
        Unit {
            size,
            is_fixed: object.role == Role::Core,
            bars: self.bars(object),
            badges: badges.into_iter().flatten().map(|(sign, name)| (sign, name.into())).collect(),
            label: Some(self.world.types[object.kind].name.clone()),
            ..Unit::new(
                self.state.who(object.id).clone(),
                object.cell.centre(),
                Glyph::Emblem(emblem),
            )
        }
    }

    pub(super) fn bars(&self, object: &Object) -> Vec<Bar> {
        let hp = self.world.types[object.kind].hp;
        let cap = self.state.shield_cap(&self.world, object);
        let bars = [
            Bar { label: "Shield".into(), value: object.shield, max: cap, tone: Tone::Shield },
            Bar { label: "HP".into(), value: object.hp, max: hp, tone: Tone::Health },
        ];
        bars.into_iter().filter(|bar| bar.max > 0).collect()
    }

    pub(super) fn mark(&self, event: &Event) -> Option<Vec<Mark>> {
        let at = event.position?.centre();
        let tone = self.world.sides[event.player].tone();
        let shot = |from: Cell, tone| Mark::Shot { from: from.centre(), to: at, tone };
        let blast = |radius, tone| Mark::Blast { centre: at, radius, tone };
        let splat = |id: Option<Uuid>, amount, word: Option<String>, kind| {
            let unit = self.state.who(id?).id.clone();
            Some(Mark::Splat { unit, at, amount, word: word.map(Rc::from), kind })
        };
        let heal = |id, amount: u32| splat(id, amount, Some(signed(amount)), SplatKind::Heal);
        Some(match &event.what {
            What::SweepResolved { toll, .. } => vec![shot(toll.from, tone), blast(0.5, tone)],
            What::ShotHit { toll, .. } => vec![shot(toll.from, tone)],
            &What::ShotMissed { from, .. } => {
                vec![
                    shot(from, Tone::Miss),
                    splat(event.actor, 0, Some("miss".into()), SplatKind::Miss)?,
                ]
            }
            What::UnitDamaged { wound, .. } | What::CoreDamaged { wound, .. } => {
                vec![splat(event.target, wound.lost(), None, splat_kind(wound))?]
            }
            &What::UnitHealSucceeded { amount, .. }
            | &What::CoreHealSucceeded { amount, .. }
            | &What::CoreRepairSucceeded { amount, .. } => {
                vec![heal(event.actor, amount)?]
            }
            What::UnitSelfDestructed => vec![blast(0.7, Tone::Warning)],
            What::CoreDestroyed { .. } => vec![blast(1.6, Tone::Hit)],
            What::CoreRespawned { .. } => vec![blast(1.6, tone)],
            What::DestructionSettled { destruction } => {
                let Spoils::Captured { capture, core, cell, .. } = destruction.spoils else {
                    return None;
                };
                let unit = self.state.who(core).id.clone();
                let to = cell.centre();
                let amount = capture.amount;
                let word = Some(signed(capture.amount).into());
                vec![
                    Mark::Shot { from: at, to, tone: Tone::Loot },
                    Mark::Splat { unit, at: to, amount, word, kind: SplatKind::Loot },
                ]
            }
            _ => return None,
        })
    }
}

/// For the orders that have no direction to draw.
fn order_badge(action: &Action) -> Option<(char, &'static str)> {
    Some(match action {
        Action::SelfDestruct => ('✕', "Will self-destruct"),
        Action::Heal | Action::RepairShield => ('+', "Will mend itself"),
        Action::Spawn(_) => ('○', "Will spawn"),
        Action::Harvest | Action::PickupBeacon => ('↑', "Will pick something up"),
        Action::Deposit | Action::DropBeacon => ('↓', "Will put something down"),
        Action::CancelMove => ('■', "Will stop migrating"),
        _ => return None,
    })
}

pub(super) fn splat_kind(wound: &Wound) -> SplatKind {
    match wound.split() {
        _ if wound.is_fatal() => SplatKind::Kill,
        (_, 0) => SplatKind::Shield,
        _ => SplatKind::Hit,
    }
}

pub(super) fn tiles(cells: impl IntoIterator<Item = Cell>) -> Shape {
    Shape::Tiles(cells.into_iter().map(Cell::centre).collect())
}

fn walls(bounds: Bounds) -> [Shape; 4] {
    let edges = |margin: f64| {
        let margin = Point::new(margin, margin);
        (bounds.min.centre() - margin, bounds.max.centre() + margin)
    };
    let (near, far) = edges(0.5);
    let (first, last) = edges(0.5 + WALL_THICKNESS);
    [
        Shape::rectangle(first, Point::new(last.x, near.y)),
        Shape::rectangle(Point::new(first.x, far.y), last),
        Shape::rectangle(Point::new(first.x, near.y), Point::new(near.x, far.y)),
        Shape::rectangle(Point::new(far.x, near.y), Point::new(last.x, far.y)),
    ]
}
