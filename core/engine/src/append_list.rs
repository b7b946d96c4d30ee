//! A list that can grow while it is shared.

use core::cell::{Cell, OnceCell};
use core::ops::Index;

use crate::prelude::*;

/// Every copy of a fight shares one world, to which a live order adds. Nothing here moves or
/// changes once it is in, so adding needs no `&mut` and copies nothing.
pub struct AppendList<T> {
    /// Block `n` has room for 2ⁿ items, and is made when the first of them comes.
    blocks: [OnceCell<Box<[OnceCell<T>]>>; u32::BITS as usize],
    len: Cell<usize>,
}

impl<T> AppendList<T> {
    /// Adds an item at the end, and returns its index.
    pub fn push(&self, item: T) -> usize {
        let index = self.len.replace(self.len.get() + 1);
        let (block, place) = locate(index);
        let empty = || (0..1usize << block).map(|_| OnceCell::new()).collect();
        self.blocks[block].get_or_init(empty)[place].get_or_init(|| item);
        index
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        (0..self.len.get()).map(|index| &self[index])
    }
}

#[inline]
fn locate(index: usize) -> (usize, usize) {
    let block = (index + 1).ilog2() as usize;
    (block, index + 1 - (1 << block))
}

impl<T> Default for AppendList<T> {
    fn default() -> Self {
        Self { blocks: Default::default(), len: Cell::new(0) }
    }
}

impl<T> Index<usize> for AppendList<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        let (block, place) = locate(index);
        self.blocks[block].get().and_then(|block| block[place].get()).expect("it has been pushed")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_stays_borrowed_while_the_list_grows() {
        let list = AppendList::default();
        let first = &list[list.push(0)];
        assert!((1..100).all(|item| list.push(item) == item));
        assert_eq!(*first, 0);
        assert!(list.iter().copied().eq(0..100));
    }
}
