//! Line of sight, from eye to eye.

use hashbrown::HashMap;
use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;

pub(crate) const LONGEST: u32 = 25;
const EYE_HEIGHT: i32 = 14;
const HIGHEST_EYE: i32 = 127;
const GROUND: [i32; 2] = [0, 0];

/// Where somebody's feet are.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub tile: Square,
    pub z: i32,
}

impl From<[i32; 3]> for Place {
    fn from([x, y, z]: [i32; 3]) -> Self {
        Self { tile: Square::new(x, y), z }
    }
}

/// The bottom and top of each wall on a tile.
#[derive(Default)]
pub struct Walls(HashMap<Square, Vec<[i32; 2]>>);

impl Walls {
    /// From `[x, y, bottom, top]`.
    pub fn new(walls: &[[i32; 4]]) -> Self {
        let mut all = Self::default();
        for &[x, y, bottom, top] in walls {
            all.0.entry(Square::new(x, y)).or_default().push([bottom, top]);
        }
        all
    }

    pub fn let_see(&self, from: Place, to: Place) -> bool {
        if from.tile.king_distance(to.tile) > LONGEST {
            return false;
        }
        let eye = |at: Place| [at.tile.x, at.tile.y, (at.z + EYE_HEIGHT).min(HIGHEST_EYE)];
        let start = eye(from).min(eye(to));
        let end = eye(from).max(eye(to));
        let delta: [i32; 3] = core::array::from_fn(|axis| end[axis] - start[axis]);
        let length = delta.map(i32::abs).into_iter().max().unwrap_or(0);
        let spans = |[bottom, top]: [i32; 2], z: i32| bottom <= z + 1 && top >= z;
        let is_blocked = |point: i32| {
            let moved = |by: i32| by.signum() * ((2 * point * by.abs() + length) / (2 * length));
            let [x, y, z] = core::array::from_fn(|axis| start[axis] + moved(delta[axis]));
            let tile = Square::new(x, y);
            let holds_target = |wall| tile == to.tile && spans(wall, eye(to)[2]);
            let mut walls = self.0.get(&tile).into_iter().flatten().chain([&GROUND]);
            walls.any(|&wall| spans(wall, z) && !holds_target(wall))
        };
        length == 0 || !(0..=length).any(is_blocked)
    }
}
