//! The last few ticks, unit by unit: swings, queued hits, hits, flinches and meals.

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
    Special(u32),
    Flinch(u32),
    /// A swing at this unit, with the tick on which it lands.
    Queued(u32),
    /// All the hits of one tick together.
    Hit(u32),
    Ate,
}

pub struct Lane {
    pub who: UnitRef,
    /// Each with the events that it stands for, of which there is at least one.
    pub beats: Vec<(Vec<EventId>, Beat)>,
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
        let mut note = |unit, beat| add_beat(beats.entry(unit).or_default(), id, beat);
        match *event {
            Event::Swing { attacker, target, swing, ready_at, lands_at } => {
                note(
                    attacker,
                    if swing.special { Beat::Special(ready_at) } else { Beat::Swing(ready_at) },
                );
                note(target, Beat::Queued(lands_at.unwrap_or(id.step + 1)));
                let pair = [attacker, target];
                opponents.extend(
                    pair.into_iter().filter(|_| pair.iter().any(|it| selected.parse() == Ok(*it))),
                );
            }
            Event::Hit(ref hit) => note(hit.victim, Beat::Hit(hit.blow.damage)),
            Event::Burn { victim, .. } => note(victim, Beat::Hit(1)),
            Event::Ate(ref meal) => note(meal.player, Beat::Ate),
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

fn add_beat(beats: &mut Vec<(Vec<EventId>, Beat)>, event: EventId, beat: Beat) {
    if let Beat::Hit(damage) = beat {
        for (events, earlier) in beats.iter_mut().rev().take_while(|it| it.0[0].step == event.step)
        {
            if let Beat::Hit(total) = earlier {
                *total += damage;
                return events.push(event);
            }
        }
    }
    beats.push((vec![event], beat));
}
