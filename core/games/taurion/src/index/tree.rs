//! Fighters in nested boxes, each halved along its longest axis until one tile is left.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;

use super::Entry;

pub struct Tree {
    /// The box, along each of the map's three axes.
    least: [i32; 3],
    most: [i32; 3],
    content: Content,
}

enum Content {
    /// All who stand on one tile, in fighter order.
    Tile(Vec<usize>),
    Halves(Box<[Tree; 2]>),
}

/// The distance between two tiles is their greatest difference along any of these.
fn axes(tile: Hex) -> [i32; 3] {
    [tile.x, tile.y, tile.x + tile.y]
}

impl Tree {
    /// Takes entries in fighter order. Without any there is no tree.
    pub fn of(entries: Vec<Entry>) -> Option<Self> {
        let mut least = axes(entries.first()?.tile);
        let mut most = least;
        for entry in &entries {
            for (axis, at) in axes(entry.tile).into_iter().enumerate() {
                least[axis] = least[axis].min(at);
                most[axis] = most[axis].max(at);
            }
        }
        let content = if least == most {
            Content::Tile(entries.iter().map(|entry| entry.who as usize).collect())
        } else {
            let axis = (0..3).max_by_key(|&axis| most[axis] - least[axis])?;
            let middle = least[axis] + (most[axis] - least[axis]) / 2;
            let (low, high) = entries.iter().partition(|entry| axes(entry.tile)[axis] <= middle);
            Content::Halves(Box::new([Self::of(low)?, Self::of(high)?]))
        };
        Some(Self { least, most, content })
    }

    /// Shows the fighters of each tile within `radius`, with its distance. `found` answers with the
    /// radius that is still of interest, and nearer boxes come first so that it can shrink early.
    pub(crate) fn visit<'a>(
        &'a self,
        centre: Hex,
        radius: &mut i32,
        found: &mut impl FnMut(&'a [usize], i32) -> i32,
    ) {
        let gap = self.gap(centre);
        if gap > *radius {
            return;
        }
        match &self.content {
            Content::Tile(fighters) => *radius = found(fighters, gap),
            Content::Halves(halves) => {
                let nearer = usize::from(halves[1].gap(centre) < halves[0].gap(centre));
                halves[nearer].visit(centre, radius, found);
                halves[1 - nearer].visit(centre, radius, found);
            }
        }
    }

    /// Nothing in the box is nearer than this.
    fn gap(&self, tile: Hex) -> i32 {
        let at = axes(tile);
        let gap = |axis: usize| (self.least[axis] - at[axis]).max(at[axis] - self.most[axis]);
        (0..3).map(gap).fold(0, i32::max)
    }
}
