//! SANDBOX: the limit on a block's work.
//!
//! In a crowd, every area attack rolls against everybody. No shortcut gives the same dice, so such
//! a block is counted before it is played.

use super::Block;
use crate::index::Search;
use crate::state::Place;
use crate::world::World;

pub const MAX_HITS: usize = 100_000;

/// Whether the limit could be passed if everyone stood on one tile.
pub fn could_overload(world: &World) -> bool {
    let everyone = world.fighters.len() as u64;
    let most = world.fighters.iter().map(|spec| {
        let combat = &spec.stats.combat;
        let attacks = combat.attacks.iter().map(|it| if it.area.is_some() { everyone } else { 1 });
        attacks.sum::<u64>() + combat.self_destructs.len() as u64 * everyone
    });
    most.sum::<u64>() > MAX_HITS as u64
}

impl<D, L> Block<'_, D, L> {
    /// Once everyone has aimed, nothing more can change whom the next block's fire reaches.
    #[inline]
    pub(super) fn note_overload(&mut self) {
        if !self.world.could_overload {
            return;
        }
        let mut hits = 0;
        self.state.is_overloaded = (0..self.world.fighters.len()).any(|who| {
            hits += self.most_hits_by(who);
            hits > MAX_HITS
        });
    }

    /// Misses count, and so do its self-destructs, as it may die.
    fn most_hits_by(&self, who: usize) -> usize {
        let fighter = &self.state.fighters[who];
        if fighter.place != Place::Map || fighter.in_safe_zone {
            return 0;
        }
        let stats = &self.world.fighters[who].stats;
        let caught = |centre, area, friends| {
            let search = Search::by(self.world, self.state, who, friends);
            self.buffers.index.count(search, centre, area)
        };
        let mut hits = 0;
        if fighter.is_shooter() {
            let live = stats.live(fighter.hp.armour, &fighter.effects);
            for attack in &stats.combat.attacks {
                let Some(aimed_at) = self.aimed_at(who, attack, &live) else { continue };
                let centre = self.state.fighters[aimed_at].tile;
                hits += attack.area.map_or(1, |area| {
                    caught(centre, live.range.apply_to_reach(area), attack.friendlies)
                });
            }
        }
        for blast in &stats.combat.self_destructs {
            let range = stats.live(0, &fighter.effects).range;
            hits += caught(fighter.tile, range.apply_to_reach(blast.area), false);
        }
        hits
    }
}
