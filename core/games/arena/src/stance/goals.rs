//! Where a walker is bound. The same few errands recur in every fight, so each is worked out once.

use hitsplat_engine::prelude::*;

use super::floor::Distances;
use super::{HOME_FURTHEST, HOME_NEAREST};
use crate::cell::Cell;
use crate::world::World;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Errand {
    /// To where an object of this type can hit the cell.
    Hit(usize, Cell),
    Enter(Cell),
    /// To the ring round the Core on this cell.
    Home(Cell),
}

/// The cells at which a walk is over.
pub struct Goals {
    pub cells: Vec<Cell>,
    pub distances: Option<Distances>,
}

impl World {
    pub(super) fn goals(&self, errand: Errand) -> Rc<Goals> {
        self.errands.get(errand, || {
            let cells: Vec<_> = match errand {
                Errand::Hit(kind, cell) => self.reach(kind, cell).to_vec(),
                Errand::Enter(cell) => vec![cell],
                Errand::Home(core) => {
                    let near = core.within(HOME_FURTHEST);
                    near.filter(|cell| cell.distance(core) >= HOME_NEAREST).collect()
                }
            };
            let distances = self.floor.as_ref().and_then(|floor| floor.distances(&cells));
            Rc::new(Goals { cells, distances })
        })
    }
}
