//! Events and orders as sentences.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{grouped, listed};
use hitsplat_engine::present::{Line, Sentence, Tone, sentence};

use super::wording::experience;
use crate::Osrs;
use crate::catalogue::Slot;
use crate::event::{Credit, Event};
use crate::state::Activity;
use crate::world::Order;

impl Osrs {
    pub(super) fn line(&self, event: &Event) -> Option<Line> {
        let who = |id: &u32| self.who(*id);
        Some(Line::new(match event {
            Event::Swing { .. } => return None,
            Event::Hit(hit) => {
                let attacker = who(&hit.attacker);
                let victim = who(&hit.victim);
                let blow = hit.blow;
                let (text, tone) = match blow.damage_roll {
                    None => (sentence![victim, " blocks ", attacker], Tone::Shield),
                    Some(_) if blow.damage == 0 => {
                        (sentence![attacker, " hits ", victim, " for nothing"], Tone::Shield)
                    }
                    Some(_) => (sentence![attacker, " hits ", victim], Tone::Hit),
                };
                return Some(Line::new(text).with(grouped(blow.damage), tone));
            }
            Event::Experience { player, tenths } => {
                let text = sentence![
                    who(player),
                    " trains ",
                    listed(tenths.by_skill().map(|skill| skill.0))
                ];
                return Some(
                    Line::new(text).with(format!("+{}", experience(tenths.total())), Tone::Loot),
                );
            }
            Event::Flinch { player, ready_at } => {
                sentence![who(player), format!(" flinches until tick {ready_at}")]
            }
            Event::Interrupted { player, closed } => {
                sentence!["The hit closes ", who(player), "’s ", &**closed]
            }
            Event::Retaliation { unit, target, ready_at } => {
                sentence![
                    who(unit),
                    " turns on ",
                    who(target),
                    format!(", ready on tick {ready_at}")
                ]
            }
            Event::Aggression { monster, target } => {
                sentence![who(monster), " goes for ", who(target)]
            }
            Event::Leashed { monster, target } => {
                sentence![who(monster), " lets ", who(target), " go: past its leash"]
            }
            Event::Refused { player } => {
                sentence![who(player), ": “You can’t attack with that yet.”"]
            }
            Event::NoRoute { player, to } => {
                sentence![who(player), format!(" finds no way to {to}")]
            }
            Event::Death { victim } => sentence![who(victim), " dies"],
            Event::Drop { monster, player, damage, credit } => {
                sentence![
                    who(monster),
                    "’s drop is for ",
                    who(player),
                    why_credited(*credit, *damage)
                ]
            }
            Event::OrderSkipped { player, reason } => {
                sentence![who(player), "’s order is skipped: ", *reason]
            }
        }))
    }

    pub(super) fn word_order(&self, order: &Order) -> Sentence {
        let world = &self.world;
        let [old, new] = order.kits.get().map(|kit| &world.loadouts[kit].player);
        let kit = &world.kits[order.kits.get()[1]];
        let swapped = Slot::ALL.into_iter().filter(|slot| old.gear.get(slot) != new.gear.get(slot));
        let swaps = swapped.map(|slot| match new.gear.get(&slot) {
            Some(item) => format!("equips {}", crate::CATALOGUE.name(slot.table(), item)),
            None => format!("empties the {} slot", slot.name()),
        });
        let switched = |what: &str, old: bool, new: bool| {
            (old != new).then(|| format!("turns {what} {}", if new { "on" } else { "off" }))
        };
        let others = [
            (old.style != new.style).then(|| format!("changes to {}", kit.style.name)),
            (old.prayers != new.prayers).then(|| "changes prayers".into()),
            switched("auto-retaliate", old.auto_retaliate, new.auto_retaliate),
            switched("running", old.run, new.run),
            order.activity.as_ref().map(|activity| match activity {
                Activity::Idle => "stops".into(),
                Activity::Attacking(target) => {
                    format!("attacks {}", world.spawns[*target].unit.who.name)
                }
                Activity::Walking(tile) => format!("walks to {tile}"),
                Activity::Using(interface) => format!("opens the {interface}"),
            }),
        ];
        let deeds =
            Some(listed(swaps.chain(others.into_iter().flatten()))).filter(|it| !it.is_empty());
        sentence![&world.players[order.player].who, " ", deeds.unwrap_or("changes nothing".into())]
    }
}

pub fn why_credited(credit: Credit, damage: u32) -> String {
    match credit {
        Credit::MostDamage => format!(", who dealt the most: {}", grouped(damage)),
        Credit::LastHit => ", who hit last, as no living player dealt the most".into(),
    }
}
