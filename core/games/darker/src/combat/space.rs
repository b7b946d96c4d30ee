//! Positions, angles and motion, in the game's wrapping fixed point.

use core::f64::consts::TAU;

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;

pub(crate) const CELL: i32 = 256;
pub(crate) const MAP_CELLS: i32 = 128;
/// Heights are this many times finer than `x` and `y`.
pub(crate) const HEIGHT_PER_UNIT: i32 = 8;

/// Angles have 65,536 to the turn. Heading 0 is towards smaller `y`, a quarter turn towards
/// smaller `x`. Positive pitch climbs.
pub(crate) const QUARTER_TURN: i32 = 16_384;
pub(crate) const HALF_TURN: i32 = 32_768;

/// Written `[x, y, height]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(from = "[u16; 3]", into = "[u16; 3]")]
pub struct Position {
    pub x: u16,
    pub y: u16,
    pub h: u16,
}

impl Position {
    /// Each coordinate wraps.
    pub const fn new(x: i32, y: i32, h: i32) -> Self {
        Self { x: x as u16, y: y as u16, h: h as u16 }
    }

    pub fn offset(self, dx: i32, dy: i32, dh: i32) -> Self {
        Self::new(i32::from(self.x) + dx, i32::from(self.y) + dy, i32::from(self.h) + dh)
    }

    /// The shortest way to `other` on each axis.
    pub fn to(self, other: Self) -> [i32; 3] {
        [(self.x, other.x), (self.y, other.y), (self.h, other.h)]
            .map(|(from, to)| s16(i32::from(to) - i32::from(from)))
    }

    pub fn cell(self) -> Square {
        Square::new(i32::from(self.x) / CELL, i32::from(self.y) / CELL)
    }

    /// Negative below the ground.
    pub fn height(self) -> i32 {
        s16(self.h.into())
    }

    /// With the height on the same scale as `x` and `y`.
    pub fn units(self) -> [i32; 3] {
        [self.x.into(), self.y.into(), self.height() >> 3]
    }
}

impl From<[u16; 3]> for Position {
    fn from([x, y, h]: [u16; 3]) -> Self {
        Self { x, y, h }
    }
}

impl From<Position> for [u16; 3] {
    fn from(position: Position) -> Self {
        [position.x, position.y, position.h]
    }
}

/// Anything that flies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Body {
    pub position: Position,
    /// Eight more bits of each coordinate.
    pub fraction: [u8; 3],
    pub heading: u16,
    pub pitch: u16,
    pub roll: u16,
    /// In 1,024ths of a unit a tick.
    pub speed: u16,
}

impl Body {
    /// Speed gained or lost in a tick.
    pub(crate) const ACCELERATION: i32 = 4;

    /// Moves along the nose for a frame, while the speed closes on `wanted_speed`.
    pub(crate) fn advance(&mut self, wanted_speed: i32, ticks: u32) {
        let old = i32::from(self.speed);
        let ticks = ticks as i32;
        let change = Self::ACCELERATION * ticks;
        let new = wanted_speed.clamp(old - change, old + change);
        self.speed = new as u16;

        let distance = ((old + ((new - old) >> 1)) * ticks) >> 6;
        let flat = (cos(self.pitch) * distance) >> 15;
        let moves = [
            -((sin(self.heading) * flat) >> 11),
            -((cos(self.heading) * flat) >> 11),
            (sin(self.pitch) * distance) >> 8,
        ];
        let fine = [0, 1, 2].map(|axis| i32::from(self.fraction[axis]) + moves[axis]);
        self.fraction = fine.map(|fine| fine as u8);
        self.position = self.position.offset(fine[0] >> 8, fine[1] >> 8, fine[2] >> 8);
    }
}

/// The low 16 bits, read as signed.
pub(crate) const fn s16(value: i32) -> i32 {
    value as i16 as i32
}

pub(crate) fn turned(angle: u16, by: i32) -> u16 {
    angle.wrapping_add(by as u16)
}

/// The game's table of 1,024 sines, scaled by 32,767.
pub(crate) fn sin(angle: u16) -> i32 {
    match angle >> 6 {
        // Oddity: the table's peak is one short.
        256 => 32_766,
        index => (32_767.0 * libm::sin(TAU * f64::from(index) / 1024.0)) as i32,
    }
}

pub(crate) fn cos(angle: u16) -> i32 {
    sin(turned(angle, QUARTER_TURN))
}

/// The angle whose sine goes with `a` and whose cosine goes with `b`, as the game looks it up.
pub(crate) fn angle(a: i32, b: i32) -> i32 {
    let arctangent = |less: i32, more: i32| i32::from(ARCTANGENT[(256 * less / more) as usize]);
    let in_quadrant = match (a.abs(), b.abs()) {
        (0, 0) => 512,
        (a, b) if a < b => arctangent(a, b),
        (a, b) if a > b => 512 - arctangent(b, a),
        _ => 256,
    };
    32 * match (a >= 0, b) {
        (true, 0..) => in_quadrant,
        (true, _) => 1024 - in_quadrant,
        (false, 1..) => -in_quadrant,
        (false, _) => 1024 + in_quadrant,
    }
}

const ARCTANGENT: [u8; 256] = [
    0, 0, 2, 4, 4, 6, 8, 8, 10, 12, 12, 14, 14, 16, 18, 18, 20, 22, 22, 24, 24, 26, 28, 28, 30, 32,
    32, 34, 36, 36, 38, 38, 40, 42, 42, 44, 46, 46, 48, 48, 50, 52, 52, 54, 56, 56, 58, 58, 60, 62,
    62, 64, 64, 66, 68, 68, 70, 70, 72, 74, 74, 76, 76, 78, 80, 80, 82, 82, 84, 86, 86, 88, 88, 90,
    92, 92, 94, 94, 96, 98, 98, 100, 100, 102, 102, 104, 106, 106, 108, 108, 110, 110, 112, 114,
    114, 116, 116, 118, 118, 120, 120, 122, 124, 124, 126, 126, 128, 128, 130, 130, 132, 132, 134,
    134, 136, 138, 138, 140, 140, 142, 142, 144, 144, 146, 146, 148, 148, 150, 150, 152, 152, 154,
    154, 156, 156, 158, 158, 160, 160, 162, 162, 164, 164, 166, 166, 168, 168, 170, 170, 172, 172,
    174, 174, 176, 176, 176, 178, 178, 180, 180, 182, 182, 184, 184, 186, 186, 186, 188, 188, 190,
    190, 192, 192, 194, 194, 194, 196, 196, 198, 198, 200, 200, 200, 202, 202, 204, 204, 206, 206,
    206, 208, 208, 210, 210, 210, 212, 212, 214, 214, 214, 216, 216, 218, 218, 218, 220, 220, 220,
    222, 222, 224, 224, 224, 226, 226, 228, 228, 228, 230, 230, 230, 232, 232, 232, 234, 234, 236,
    236, 236, 238, 238, 238, 240, 240, 240, 242, 242, 242, 244, 244, 244, 246, 246, 246, 248, 248,
    248, 250, 250, 250, 252, 252, 252, 254, 254, 254,
];
