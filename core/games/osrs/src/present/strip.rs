//! The last few ticks, unit by unit: swings, queued hits, hits and flinches.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::UnitRef;
use hitsplat_engine::sandbox::{EventId, Moment};

use crate::Osrs;
use crate::event::Event;
use crate::world::Unit;

#[derive(Clone, Copy, PartialEq)]
pub enum Beat {
    /// With the tick on which it can next swing.
    Swing(u32),
    Flinch(u32),
    /// A swing at this unit, which lands in the next tick.
    Queued,
    Hit(u32),
}

pub struct Lane {
    pub who: UnitRef,
    pub beats: Vec<(EventId, Beat)>,
}

/// At most `most` units from tick `since` on: the selected one, its opponents, and then the others.
pub fn lanes(moment: &Moment, selected: &str, since: u32, most: usize) -> Vec<Lane> {
    let Some(fight) = moment.fight::<Osrs>() else { return Vec::new() };
    let mut beats = BTreeMap::<u32, Vec<_>>::new();
    let mut opponents = BTreeSet::new();
    // Earlier swings too, if their cooldowns reach into view.
    let is_in_view = |(id, event): &(EventId, &Event)| {
        id.step >= since || matches!(event, Event::Swing { ready_at, .. } if *ready_at > since)
    };
    for (id, event) in moment.events::<Osrs>().filter(is_in_view) {
        let mut note = |unit, beat| beats.entry(unit).or_default().push((id, beat));
        match *event {
            Event::Swing { attacker, target, ready_at, .. } => {
                note(attacker, Beat::Swing(ready_at));
                note(target, Beat::Queued);
                let pair = [attacker, target];
                opponents.extend(
                    pair.into_iter().filter(|_| pair.iter().any(|it| selected.parse() == Ok(*it))),
                );
            }
            Event::Hit(hit) => note(hit.victim, Beat::Hit(hit.blow.damage)),
            Event::Flinch { player, ready_at } => note(player, Beat::Flinch(ready_at)),
            _ => {}
        }
    }
    let mut units: Vec<_> =
        fight.world.actors().map(|actor| fight.world.unit(actor)).enumerate().collect();
    tiny_sort::stable::sort_by_key(&mut units, |(_, it)| {
        let is_dead = !fight.body(fight.world.actor(it.id)).is_alive();
        (*it.who.id != *selected, !beats.contains_key(&it.id), is_dead, !opponents.contains(&it.id))
    });
    units.truncate(most);
    tiny_sort::stable::sort_by_key(&mut units, |(place, _)| *place);
    let lane = |(_, unit): (_, &Unit)| Lane {
        who: unit.who.clone(),
        beats: beats.remove(&unit.id).unwrap_or_default(),
    };
    units.into_iter().map(lane).collect()
}
