//! Answers that depend only on a fight's fixed world, kept for all the fights that share it.

use core::cell::RefCell;
use core::hash::Hash;

use hashbrown::HashMap;

/// Memory stays bounded: beyond this many answers, all are forgotten.
const MAX_ANSWERS: usize = 14_000;

/// Remembers a pure function's results.
///
/// ```
/// # use hitsplat_engine::memo::Memo;
/// let squares = Memo::default();
/// assert_eq!(squares.get(7, || 49), 49);
/// assert_eq!(squares.get(7, || unreachable!()), 49);
/// ```
pub struct Memo<K, V>(RefCell<HashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    pub fn get(&self, key: K, work_out: impl FnOnce() -> V) -> V {
        if let Some(known) = self.0.borrow().get(&key) {
            return known.clone();
        }
        let answer = work_out();
        let mut known = self.0.borrow_mut();
        if known.len() >= MAX_ANSWERS {
            known.clear();
        }
        known.insert(key, answer.clone());
        answer
    }
}
