//! The log's lines, and orders in words.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, decimal, grouped, percent};
use hitsplat_engine::present::{Line, Sentence, Tone, sentence};

use crate::Ultima;
use crate::combat::{Durability, Slot, Wear};
use crate::event::{Cause, Event, Hit};
use crate::setup::{Action, Order};

impl Ultima {
    pub(super) fn line(&self, event: &Event) -> Option<Line> {
        let who = |id| self.who(id);
        let text = match *event {
            Event::Hit(hit) => return Some(self.hit_line(&hit)),
            Event::Miss(it) => {
                let text = sentence![who(it.attacker), " misses ", who(it.victim)];
                return Some(Line::new(text).with(percent(it.chance.min(1.0)), Tone::Miss));
            }
            Event::Wound { attacker, victim, cause, damage, .. } => {
                let text =
                    sentence![who(attacker), format!("’s {} wounds ", cause.name()), who(victim)];
                return Some(Line::new(text).with(grouped(damage), Tone::Effect));
            }
            Event::Death { victim, killer, looter } => {
                let mut text = sentence![who(killer), " kills ", who(victim)];
                text.0.extend(
                    looter.into_iter().flat_map(|it| sentence![". ", who(it), " may loot it"].0),
                );
                return Some(Line::new(text).with("dead", Tone::Kill));
            }
            Event::Crime { criminal, victim } => {
                let text = sentence![who(criminal), " attacks ", who(victim), ", an innocent"];
                return Some(Line::new(text).with("crime", Tone::Warning));
            }
            Event::Refused { who: id, reason, .. } => {
                sentence![who(id), format!("’s order is refused: {reason}")]
            }
            Event::Engaged { attacker, target, cause } => {
                let verb = match cause {
                    Cause::Ordered => " goes for ",
                    Cause::Provoked => " answers ",
                    Cause::CloserAttacker => " turns on a closer attacker, ",
                };
                sentence![who(attacker), verb, who(target)]
            }
            Event::NoAmmo { who: id } => {
                sentence![who(id), " has nothing to shoot, and loses the swing"]
            }
            Event::Special { attacker, special, mana } => {
                sentence![who(attacker), format!(" pays {mana} mana for {}", special.name())]
            }
            Event::Worn { who: id, slot, durability, wear } => {
                sentence![who(id), worn(slot, durability, wear)]
            }
            Event::HealthLow { who: id } => sentence![who(id), " is low on health"],
            Event::ManaLow { who: id } => sentence![who(id), " is low on mana"],
            Event::MurderReported { victim, murderer, kills } => {
                sentence![
                    who(victim),
                    " reports ",
                    who(murderer),
                    format!(": {}", counted(kills, "murder", "murders"))
                ]
            }
            Event::Fled { who: id, from } => sentence![who(id), " flees from ", who(from)],
            Event::GaveUp { who: id, prey } => sentence![who(id), " gives up on ", who(prey)],
            Event::PickedUp { who: id, count } => {
                sentence![who(id), format!(" picks up {count} of its ammunition")]
            }
            Event::SkillGained { who: id, skill, points } => {
                sentence![who(id), format!("’s {} rises to {}", skill.name(), decimal(points, 1))]
            }
            Event::StatGained { who: id, stat, value } => {
                sentence![who(id), format!("’s {stat} rises to {value}")]
            }
            Event::Shot { .. } | Event::Blood { .. } => return None,
        };
        Some(Line::new(text))
    }

    fn hit_line(&self, Hit { attacker, victim, blow, .. }: &Hit) -> Line {
        let place = format!(
            " on the {}{}",
            blow.rolls.zone.slot().name(),
            if blow.rolls.parried { ", parried" } else { "" }
        );
        Line::new(sentence![self.who(*attacker), " hits ", self.who(*victim), place])
            .with(grouped(blow.damage), Tone::Hit)
    }

    pub(super) fn word_order(&self, order: &Order) -> Sentence {
        let who = self.who(order.who);
        match order.action {
            Action::Attack(target) => sentence![who, " attacks ", self.who(target)],
            Action::Walk(tile) => sentence![who, format!(" goes to {tile}")],
            Action::Jump([x, y, z]) => {
                sentence![who, format!(" jumps to {}, height {z}", Square::new(x, y))]
            }
            Action::War => sentence![who, " goes into war mode"],
            Action::Peace => sentence![who, " goes to peace"],
            Action::Arm(number) => sentence![who, format!(" arms move {number}")],
            Action::Hide => sentence![who, " hides"],
            Action::Leave => sentence![who, " leaves the world"],
        }
    }
}

fn worn(slot: Slot, Durability(hits, maximum): Durability, wear: Wear) -> String {
    let item = format!("’s {}{}", slot.name(), if slot == Slot::Weapon { "" } else { " piece" });
    match wear {
        Wear::Worn => format!("{item} wears to {hits} of {maximum}"),
        Wear::Damaged => format!("{item} is severely damaged: {hits} of {maximum}"),
        Wear::Destroyed => format!("{item} is destroyed"),
    }
}
