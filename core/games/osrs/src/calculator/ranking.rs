//! Best in slot: every item of a slot tried in one loadout.

use core::cmp::Ordering;

use hitsplat_engine::prelude::*;
use hitsplat_engine::values::{Inputs, Item};

use super::{Answer, Duel};
use crate::catalogue::{ByType, Slot};
use crate::outfit::{Change, Outfit};
use crate::setup::Player;

/// The hitpoints that one ranking may work through, over all its items and styles.
const MOST_WORK: u64 = 50_000_000;

/// An item in one of its styles.
pub struct Ranked {
    pub item: Item,
    /// The loadout with it.
    pub player: Player,
    /// The name of what had to come off to leave a hand for it.
    pub displaced: Option<String>,
    pub style: &'static str,
    pub duel: Duel,
    pub seconds: f64,
    /// In a kill. `None` from a monster that has no numbers.
    pub taken: Option<f64>,
    /// Against stab, slash and crush together.
    defence: i32,
}

impl Ranked {
    /// The quicker kill, then the less damage taken, then the better defence all round.
    fn compare(&self, other: &Self) -> Ordering {
        let taken = |it: &Self| it.taken.unwrap_or(0.0);
        (self.seconds.total_cmp(&other.seconds))
            .then(taken(self).total_cmp(&taken(other)))
            .then(other.defence.cmp(&self.defence))
    }
}

impl Answer {
    /// Every item of a slot that can kill, the best first. A weapon gets its best style.
    /// `None` past the limit on work.
    pub fn ranking(&self, inputs: &Inputs, loadout: &Player, slot: Slot) -> Option<Vec<Ranked>> {
        let mut ranking = Vec::new();
        let mut work = 0;
        for id in slot.items(&inputs.scenario) {
            let styles = self.try_item(inputs, loadout, slot, id).unwrap_or_default();
            for tried in &styles {
                work += u64::from(tried.duel.unsettled(self.monster.hitpoints));
            }
            if work > MOST_WORK {
                return None;
            }
            ranking.extend(styles.into_iter().min_by(Ranked::compare));
        }
        tiny_sort::stable::sort_by(&mut ranking, Ranked::compare);
        Some(ranking)
    }

    /// A weapon in each style that can kill, or another item in the loadout's own style.
    fn try_item(
        &self,
        inputs: &Inputs,
        loadout: &Player,
        slot: Slot,
        id: &str,
    ) -> Result<Vec<Ranked>> {
        let mut player = loadout.clone();
        player.change(inputs, Change::Equip(slot, Some(id.into())))?;
        let outfit = Outfit::read(inputs, self.rules, &player)?;
        let displaced = loadout.displaced_by(inputs, slot, id);
        let in_style = |style: usize| {
            let kit = outfit.in_style(style).kit();
            let duel = self.attack(&kit)?;
            let seconds = duel.swings_to_kill(self.monster.hitpoints)? * duel.seconds_a_swing();
            let ByType { stab, slash, crush } = kit.bonuses.defence;
            Some(Ranked {
                item: inputs.scenario.item(slot.table(), id),
                player: Player { style: style + 1, ..player.clone() },
                displaced: displaced.clone(),
                style: kit.style.name,
                duel,
                seconds,
                taken: self.incoming(&kit).map(|incoming| incoming.dps() * seconds),
                defence: stab + slash + crush,
            })
        };
        let is_tried = |style: &usize| slot == Slot::Weapon || *style == outfit.style;
        Ok((0..outfit.styles().len()).filter(is_tried).filter_map(in_style).collect())
    }
}
