//! Where the dots of a scatter chart and their names go, so that none covers another.

use crate::charts::Frame;

/// All in pixels.
pub const DOT_RADIUS: f64 = 5.0;
const LETTER_WIDTH: f64 = 6.5;
const NAME_HEIGHT: f64 = 12.0;
const GAP: f64 = 3.0;

#[derive(Clone, Copy)]
struct Area {
    x: f64,
    y: f64,
    half_width: f64,
    half_height: f64,
}

impl Area {
    fn overlaps(self, other: Self) -> bool {
        (self.x - other.x).abs() < self.half_width + other.half_width
            && (self.y - other.y).abs() < self.half_height + other.half_height
    }
}

pub struct Room {
    left: f64,
    right: f64,
    bottom: f64,
    taken: Vec<Area>,
}

impl Room {
    pub fn within(frame: &Frame) -> Self {
        Self { left: frame.left, right: frame.right, bottom: frame.bottom, taken: Vec::new() }
    }

    /// A dot's centre: its own, or a little to one side if another is there.
    pub fn dot(&mut self, x: f64, y: f64) -> (f64, f64) {
        // Two that only touch can both be seen.
        let half = DOT_RADIUS - 1.0;
        let beside = |steps: f64| Area {
            x: x + steps * 2.0 * DOT_RADIUS,
            y,
            half_width: half,
            half_height: half,
        };
        let spots = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0].map(beside);
        let spot = spots.into_iter().find(|spot| self.is_free(*spot)).unwrap_or(spots[0]);
        self.taken.push(spot);
        (spot.x, y)
    }

    /// Where a dot's name is written and how it is anchored, if any side of the dot has room.
    pub fn name(&mut self, x: f64, y: f64, name: &str) -> Option<(f64, f64, &'static str)> {
        let half_width = LETTER_WIDTH * name.chars().count() as f64 / 2.0;
        let half_height = NAME_HEIGHT / 2.0;
        let (across, down) = (DOT_RADIUS + GAP + half_width, DOT_RADIUS + GAP + half_height);
        let sides = [
            (x + across, y, "start", -half_width),
            (x - across, y, "end", half_width),
            (x, y - down, "middle", 0.0),
            (x, y + down, "middle", 0.0),
        ];
        let (area, anchor, shift) = sides
            .map(|(x, y, anchor, shift)| (Area { x, y, half_width, half_height }, anchor, shift))
            .into_iter()
            .find(|(area, ..)| self.is_free(*area))?;
        self.taken.push(area);
        Some((area.x + shift, area.y + NAME_HEIGHT / 3.0, anchor))
    }

    fn is_free(&self, area: Area) -> bool {
        let is_across = area.x - area.half_width >= self.left - DOT_RADIUS
            && area.x + area.half_width <= self.right + DOT_RADIUS;
        is_across && area.y <= self.bottom && !self.taken.iter().any(|it| it.overlaps(area))
    }
}
