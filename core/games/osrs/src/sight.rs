//! Line of sight.
//!
//! SANDBOX: sight runs between the centres of two tiles, and is the same both ways. A wall stops
//! a line that passes through it. One that only grazes a corner gets by, unless there is a wall on
//! its other side too.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;

/// The tiles that cannot be seen through.
pub struct Walls {
    /// As the set-up lists them.
    pub tiles: Vec<Square>,
    set: BTreeSet<Square>,
}

impl Walls {
    pub fn new(tiles: &[Square]) -> Self {
        Self { tiles: tiles.into(), set: tiles.iter().copied().collect() }
    }

    #[inline]
    pub fn allow_sight(&self, from: Square, to: Square) -> bool {
        self.set.is_empty() || self.trace(from, to)
    }

    fn trace(&self, from: Square, to: Square) -> bool {
        let (dx, dy) = from.way_to(to);
        let (width, height) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let is_wall = |tile| self.set.contains(&tile);
        let mut here = from;
        while here != to {
            // How far along the line its next edges are, each scaled by twice width × height.
            let next_x = (2 * here.x.abs_diff(from.x) + 1) * height;
            let next_y = (2 * here.y.abs_diff(from.y) + 1) * width;
            if next_x == next_y && is_wall(here.offset(dx, 0)) && is_wall(here.offset(0, dy)) {
                return false;
            }
            here = here.offset(dx * i32::from(next_x <= next_y), dy * i32::from(next_y <= next_x));
            if is_wall(here) {
                return false;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sees(walls: &[[i32; 2]], to: [i32; 2]) -> bool {
        let walls: Vec<Square> = walls.iter().map(|&tile| tile.into()).collect();
        Walls::new(&walls).allow_sight(Square::new(0, 0), to.into())
    }

    #[test]
    fn a_wall_on_the_line_stops_it_and_one_beside_it_does_not() {
        assert!(!sees(&[[2, 0]], [4, 0]));
        assert!(sees(&[[2, 1], [2, -1], [5, 0]], [4, 0]));
        assert!(!sees(&[[2, 1]], [5, 2]));
        assert!(sees(&[[1, 2], [4, 0]], [5, 2]));
    }

    #[test]
    fn a_corner_can_be_grazed_but_two_leave_no_gap() {
        assert!(sees(&[[1, 0]], [2, 2]));
        assert!(!sees(&[[1, 0], [0, 1]], [2, 2]));
    }

    #[test]
    fn sight_is_the_same_both_ways() {
        let walls = Walls::new(&[(2, 2), (3, 1), (1, 4), (4, 4)].map(|(x, y)| Square::new(x, y)));
        let tiles = (0..36).map(|it| Square::new(it % 6, it / 6));
        let open = tiles.filter(|tile| !walls.set.contains(tile));
        for from in open.clone() {
            for to in open.clone() {
                assert_eq!(walls.allow_sight(from, to), walls.allow_sight(to, from), "{from} {to}");
            }
        }
    }
}
