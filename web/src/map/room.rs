//! What is where on the screen, so that names and splats can keep clear of units and of each other.

use hitsplat_engine::grid::Point;

use super::layout::{Presence, Sprite};

/// The side of a cell, in pixels.
const CELL: f64 = 4.0;

/// The ways out from a unit: up first, and down last.
pub const AROUND: [Point; 8] = [
    Point::new(0.0, -1.0),
    Point::new(0.78, -0.78),
    Point::new(-0.78, -0.78),
    Point::new(1.0, 0.0),
    Point::new(-1.0, 0.0),
    Point::new(0.78, 0.78),
    Point::new(-0.78, 0.78),
    Point::new(0.0, 1.0),
];

/// Each with the cost of covering a cell of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Filling {
    Nothing = 0,
    /// A unit's rim and bars.
    Body = 3,
    Name = 4,
    Splat = 10,
    /// The middle of a unit, by which it is known.
    Face = 12,
}

pub struct Room {
    columns: i32,
    rows: i32,
    cells: Vec<Filling>,
}

impl Room {
    pub fn around(sprites: &[Sprite], size: Point) -> Self {
        let columns = (size.x / CELL).ceil() as i32;
        let rows = (size.y / CELL).ceil() as i32;
        let mut room =
            Self { columns, rows, cells: vec![Filling::Nothing; (columns * rows) as usize] };
        let stays =
            |it: &&Sprite| !it.unit.is_projectile && !matches!(it.presence, Presence::Fading(_));
        for sprite in sprites.iter().filter(stays) {
            let radius = sprite.pose.radius;
            let middle = sprite.rest + Point::new(0.0, (sprite.foot() - radius) / 2.0);
            room.fill(middle, Point::new(radius, (sprite.foot() + radius) / 2.0), Filling::Body);
            room.fill(sprite.rest, Point::new(radius, radius) * 0.6, Filling::Face);
        }
        room
    }

    /// Takes a box, given by its middle and half its size.
    pub fn fill(&mut self, middle: Point, half: Point, filling: Filling) {
        for index in self.cells_of(middle, half).flatten() {
            self.cells[index] = self.cells[index].max(filling);
        }
    }

    /// How much such a box would hide. Leaving the screen is as bad as hiding a face.
    pub fn cost(&self, middle: Point, half: Point) -> u32 {
        let filling = |index: Option<usize>| index.map_or(Filling::Face, |it| self.cells[it]);
        self.cells_of(middle, half).map(|index| filling(index) as u32).sum()
    }

    /// Those whose middles are in the box, with `None` for each that is off the screen.
    fn cells_of(&self, middle: Point, half: Point) -> impl Iterator<Item = Option<usize>> + use<> {
        let Self { columns, rows, .. } = *self;
        // A unit may be far larger than the screen.
        let line = |pixel: f64, count: i32| ((pixel / CELL).round() as i32).clamp(-20, count + 20);
        let across = line(middle.x - half.x, columns)..line(middle.x + half.x, columns);
        (line(middle.y - half.y, rows)..line(middle.y + half.y, rows)).flat_map(move |row| {
            across.clone().map(move |column| {
                let is_inside = (0..columns).contains(&column) && (0..rows).contains(&row);
                is_inside.then(|| (row * columns + column) as usize)
            })
        })
    }
}
