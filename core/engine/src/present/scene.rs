//! What is on the map, in continuous coordinates.

use super::{Emblem, Tone, UnitRef};
use crate::grid::{Grid, Point};
use crate::prelude::*;

/// All that the map shows at one step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub grid: Grid,
    /// The ground, painted in this order.
    pub patches: Vec<Patch>,
    pub trails: Vec<Trail>,
    pub tokens: Vec<Token>,
    pub units: Vec<Unit>,
    pub intents: Vec<Intent>,
    /// What "fit to view" frames.
    pub focus: Vec<Point>,
}

/// A zone, an obstacle, a footprint, a box or a range.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    pub shape: Shape,
    pub tone: Tone,
    /// Whether it stands in the way, rather than marking ground that can be walked on.
    pub solid: bool,
    pub label: Option<Rc<str>>,
    /// Drawn in its middle.
    pub emblem: Option<Emblem>,
    /// The piece that a click on it selects.
    pub piece: Option<Rc<str>>,
}

impl Patch {
    /// A tinted area that units may stand in.
    pub fn zone(shape: Shape, tone: Tone) -> Self {
        Self { shape, tone, solid: false, label: None, emblem: None, piece: None }
    }

    /// A filled area, such as a building.
    pub fn solid(shape: Shape, tone: Tone) -> Self {
        Self { solid: true, ..Self::zone(shape, tone) }
    }

    /// A tile that nobody can enter, and the piece that a click on it selects.
    pub fn obstacle(centre: Point, piece: impl Into<Rc<str>>) -> Self {
        Self::solid(Shape::Tiles([centre].into()), Tone::Obstacle).of(piece)
    }

    /// With words on it.
    pub fn labelled(self, label: impl Into<Rc<str>>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    pub fn showing(self, emblem: Emblem) -> Self {
        Self { emblem: Some(emblem), ..self }
    }

    /// Makes a click on it select this piece.
    pub fn of(self, piece: impl Into<Rc<str>>) -> Self {
        Self { piece: Some(piece.into()), ..self }
    }
}

/// The outline of a [`Patch`].
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Tiles of the scene's grid, by their centres.
    Tiles(Rc<[Point]>),
    Polygon(Rc<[Point]>),
    Circle {
        centre: Point,
        radius: f64,
    },
}

impl Shape {
    pub fn rectangle(from: Point, to: Point) -> Self {
        Shape::Polygon([from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)].into())
    }

    /// The top left and bottom right corners of a box around it.
    pub fn bounds(&self) -> (Point, Point) {
        let (points, margin) = match self {
            Shape::Tiles(centres) => (&centres[..], 0.6),
            Shape::Polygon(corners) => (&corners[..], 0.0),
            Shape::Circle { centre, radius } => (core::slice::from_ref(centre), *radius),
        };
        let (low, high) = Point::bounds(points).unwrap_or_default();
        let margin = Point::new(margin, margin);
        (low - margin, high + margin)
    }

    pub fn contains(&self, point: Point, grid: Grid) -> bool {
        match self {
            Shape::Tiles(centres) => {
                let tile = grid.snap(point);
                centres.iter().any(|centre| (*centre - tile).length() < 0.5)
            }
            Shape::Circle { centre, radius } => (*centre - point).length() <= *radius,
            Shape::Polygon(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let level = edges.filter(|(a, b)| (a.y > point.y) != (b.y > point.y));
                level
                    .filter(|(a, b)| a.towards(**b, (point.y - a.y) / (b.y - a.y)).x > point.x)
                    .count()
                    % 2
                    == 1
            }
        }
    }
}

/// Somebody on the map, and a line of the roster.
#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    pub who: UnitRef,
    pub at: Point,
    /// Radians clockwise from the right.
    pub heading: f64,
    /// Across, where 1 fills a tile.
    pub size: f64,
    pub glyph: Glyph,
    pub bars: Vec<Bar>,
    /// A sign for each effect that it is under, and the effect's name.
    pub badges: Vec<(char, Text)>,
    /// Stands for a long name on the map.
    pub label: Option<Rc<str>>,
    /// The colour of its name, where that has a meaning in the game.
    pub name_tone: Option<Tone>,
    /// A building or a base, rather than something that goes out to fight.
    pub is_fixed: bool,
    /// Listed, but not on the map.
    pub hidden: bool,
    /// On the map, but neither listed nor named.
    pub is_projectile: bool,
}

impl Unit {
    pub fn new(who: UnitRef, at: Point, glyph: Glyph) -> Self {
        Self {
            who,
            at,
            heading: 0.0,
            size: 1.0,
            glyph,
            bars: Vec::new(),
            badges: Vec::new(),
            label: None,
            name_tone: None,
            is_fixed: false,
            hidden: false,
            is_projectile: false,
        }
    }
}

/// What a unit looks like. Most are drawn in or on a shape of their side's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Vehicle,
    Aircraft,
    Person,
    Creature,
    Turret,
    Structure,
    Projectile,
    /// A picture that stays upright.
    Emblem(Emblem),
    /// A letter in place of a picture.
    Initial(char),
    /// Its outline from above, pointing right. It turns with the unit.
    Outline(Emblem),
}

/// A number that is drawn over a unit, such as its health.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub label: Text,
    pub value: u32,
    pub max: u32,
    pub tone: Tone,
}

impl Bar {
    /// How full it is, from 0 to 1.
    pub fn share(&self) -> f64 {
        (f64::from(self.value) / f64::from(self.max.max(1))).min(1.0)
    }
}

/// Whom a unit will attack next.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent {
    pub unit: Rc<str>,
    pub from: Point,
    pub to: Point,
    pub tone: Tone,
}

/// A way already flown, or still to be driven.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub points: Vec<Point>,
    pub tone: Tone,
    pub planned: bool,
}

/// Something small on the ground: loot, a corpse, an arrow.
#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub at: Point,
    pub tone: Tone,
    pub piece: Option<Rc<str>>,
}

/// A passing sign of something that has just happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Shot {
        from: Point,
        to: Point,
        tone: Tone,
    },
    Blast {
        centre: Point,
        radius: f64,
        tone: Tone,
    },
    /// Words that rise beside a place.
    Note {
        at: Point,
        text: Rc<str>,
        tone: Tone,
    },
    /// It follows `unit` while that is in the scene. Many on one unit are added up by kind.
    Splat {
        unit: Rc<str>,
        at: Point,
        amount: u32,
        word: Option<Rc<str>>,
        kind: SplatKind,
    },
}

/// What a splat reports. Splats that are added up stand side by side in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SplatKind {
    /// A blow that a shield or a parry took.
    Shield,
    Heal,
    Hit,
    Miss,
    Drain,
    Kill,
    Effect,
    Loot,
}

impl SplatKind {
    /// Healing and loot, which are never added to damage.
    pub fn is_gain(self) -> bool {
        matches!(self, Self::Heal | Self::Loot)
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Shield => Tone::Shield,
            Self::Heal => Tone::Health,
            Self::Hit => Tone::Hit,
            Self::Miss => Tone::Miss,
            Self::Drain => Tone::Drain,
            Self::Kill => Tone::Kill,
            Self::Effect => Tone::Effect,
            Self::Loot => Tone::Loot,
        }
    }
}
