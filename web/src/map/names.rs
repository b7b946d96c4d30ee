//! Where each unit's name goes: under it if there is room, or else nearby at the end of a line.

use hitsplat_engine::grid::Point;

use super::frame::Frame;
use super::layout::{Presence, Sprite};
use super::room::{AROUND, Filling, Room};

/// A figure with a smaller radius than this, in pixels, goes without.
pub const MIN_RADIUS_FOR_NAME: f64 = 7.0;
const MOST_LETTERS: usize = 22;
const LETTER_WIDTH: f64 = 6.3;
const LINE_HEIGHT: f64 = 12.0;
/// Where more names than this have no room under their units, lines would only be a thicket.
const MOST_LINES: usize = 16;
/// How far from its unit a name on a line may stand, in pixels.
const GAPS: [f64; 4] = [9.0, 22.0, 38.0, 56.0];

pub struct Name {
    /// Its unit's place among the sprites.
    pub sprite: usize,
    pub text: String,
    pub at: Point,
    /// From the unit to a name that is not right under it.
    pub line: Option<[Point; 2]>,
}

/// The selected unit chooses first, and always has its name.
pub fn arrange(frame: &Frame, sprites: &[Sprite], room: &mut Room) -> Vec<Name> {
    let is_selected = |index: &usize| frame.is_selected(&sprites[*index].unit.who.id);
    let is_named = |index: &usize| {
        let Sprite { unit, pose, presence, .. } = &sprites[*index];
        let is_large = pose.radius >= MIN_RADIUS_FOR_NAME && !unit.is_projectile;
        !matches!(presence, Presence::Fading(_)) && (is_large || is_selected(index))
    };
    let (selected, others): (Vec<_>, Vec<_>) =
        (0..sprites.len()).filter(is_named).partition(is_selected);

    let mut names = Vec::new();
    for index in selected {
        let label = Label::of(sprites, index);
        let offset = label.free_below(room).or_else(|| label.free_nearby(room));
        names.push(label.place(offset.unwrap_or(label.below()), room));
    }
    let mut crowded = Vec::new();
    for label in others.into_iter().map(|index| Label::of(sprites, index)) {
        match label.free_below(room) {
            Some(offset) => names.push(label.place(offset, room)),
            None => crowded.push(label),
        }
    }
    if crowded.len() <= MOST_LINES {
        for label in crowded {
            // One of a kind is name enough for its fellows, who look the same.
            if names.iter().all(|name| name.text != label.text) {
                names.extend(label.free_nearby(room).map(|offset| label.place(offset, room)));
            }
        }
    }
    names
}

/// A name that has no place yet. Offsets lead from the middle of its unit to its own.
struct Label<'a> {
    index: usize,
    sprite: &'a Sprite,
    text: String,
    half: Point,
}

impl<'a> Label<'a> {
    fn of(sprites: &'a [Sprite], index: usize) -> Self {
        let sprite = &sprites[index];
        let name = sprite.unit.label.as_ref().unwrap_or(&sprite.unit.who.name);
        let text = match name.chars().nth(MOST_LETTERS) {
            Some(_) => name.chars().take(MOST_LETTERS - 1).chain(['…']).collect(),
            None => name.to_string(),
        };
        let half = Point::new(LETTER_WIDTH * text.chars().count() as f64 + 4.0, LINE_HEIGHT) * 0.5;
        Self { index, sprite, text, half }
    }

    fn below(&self) -> Point {
        Point::new(0.0, self.sprite.foot() + self.half.y + 2.0)
    }

    fn is_free(&self, offset: Point, room: &Room) -> bool {
        room.cost(self.sprite.rest + offset, self.half) == 0
    }

    fn free_below(&self, room: &Room) -> Option<Point> {
        Some(self.below()).filter(|offset| self.is_free(*offset, room))
    }

    /// The nearest free place whose line crosses the least. Above the unit is left for splats.
    fn free_nearby(&self, room: &Room) -> Option<Point> {
        let offsets = GAPS.into_iter().flat_map(|gap| {
            let clear = self.sprite.pose.radius + gap;
            AROUND.into_iter().rev().map(move |way| {
                let side = if way.x == 0.0 { 0.0 } else { way.x.signum() };
                Point::new(way.x * clear + side * self.half.x, way.y * (clear + self.half.y))
            })
        });
        let cost = |(order, offset): &(usize, Point)| {
            let [from, to] = self.line(self.sprite.rest, *offset);
            let dot = Point::new(2.0, 2.0);
            let crossed = [0.3, 0.5, 0.7, 0.9].map(|share| room.cost(from.towards(to, share), dot));
            2 * crossed.iter().sum::<u32>() + *order as u32
        };
        let free = offsets.enumerate().filter(|(_, offset)| self.is_free(*offset, room));
        free.min_by_key(cost).map(|(_, offset)| offset)
    }

    /// From the rim of a unit at `middle` to the nearest edge of its name.
    fn line(&self, middle: Point, offset: Point) -> [Point; 2] {
        let (low, high) = (offset - self.half, offset + self.half);
        let edge = Point::new(0f64.clamp(low.x, high.x), 0f64.clamp(low.y, high.y));
        [middle + Point::polar(self.sprite.pose.radius * 0.9, edge.angle()), middle + edge]
    }

    fn place(&self, offset: Point, room: &mut Room) -> Name {
        room.fill(self.sprite.rest + offset, self.half, Filling::Name);
        let middle = self.sprite.pose.at;
        let line = (offset != self.below()).then(|| self.line(middle, offset));
        Name { sprite: self.index, text: self.text.clone(), at: middle + offset, line }
    }
}
