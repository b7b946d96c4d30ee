//! Events and orders as sentences.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{grouped, listed, signed};
use hitsplat_engine::present::{Line, Sentence, Tone, sentence};

use super::wording::experience;
use crate::Osrs;
use crate::arithmetic::{Figures, SpeciesFigures};
use crate::catalogue::Slot;
use crate::event::{Credit, Event};
use crate::state::Activity;
use crate::today::tables::{FOODS, SPELLS};
use crate::today::{Class, Drains, Opponent};
use crate::world::{Actor, Order};

impl Osrs {
    pub(super) fn line(&self, event: &Event) -> Option<Line> {
        let who = |id: &u32| self.who(*id);
        Some(Line::new(match event {
            Event::Swing { .. } => return None,
            Event::Hit(hit) => {
                let attacker = who(&hit.attacker);
                let victim = who(&hit.victim);
                let blow = &hit.blow;
                let is_prayed_against = matches!(self.world.actor(hit.victim), Actor::Player(_))
                    && self.world.kit(hit.kit).prayer.protects == Some(blow.swing.kind.class());
                let verb = match blow.swing.kind.class() {
                    Class::Melee => " hits ",
                    Class::Ranged => " shoots ",
                    Class::Magic => " blasts ",
                };
                let text = match blow.damage {
                    0 if is_prayed_against => sentence![victim, "’s prayer stops ", attacker],
                    0 if blow.has_landed() => sentence![attacker, verb, victim, " for nothing"],
                    0 => sentence![victim, " blocks ", attacker],
                    _ => sentence![attacker, verb, victim],
                };
                let tone = if blow.damage == 0 { Tone::Shield } else { Tone::Hit };
                return Some(Line::new(text).with(grouped(blow.damage), tone));
            }
            Event::Burn { victim, .. } => {
                return Some(Line::new(sentence![who(victim), " burns"]).with("1", Tone::Effect));
            }
            Event::Drained { monster, before, after, .. } => {
                let losses = self.losses(*monster, *before, *after);
                let losses = losses.iter().map(|(what, old, new)| format!("{what} {old} → {new}"));
                match listed(losses) {
                    losses if losses.is_empty() => {
                        sentence![who(monster), " cannot be drained further"]
                    }
                    losses => sentence![who(monster), " is drained: ", losses],
                }
            }
            Event::Special { player, weapon, energy_left } => sentence![
                who(player),
                format!(" uses the special attack of the {weapon}, leaving {energy_left}% energy")
            ],
            Event::Switched { player, weapon } => {
                sentence![who(player), " switches to ", &**weapon]
            }
            Event::Ate(meal) => {
                let text = format!(" eats {} ({} left)", meal.food, grouped(meal.food_left));
                let line = Line::new(sentence![who(&meal.player), text]);
                return Some(line.with(signed(meal.healed), Tone::Health));
            }
            Event::PrayerRanOut { player } => sentence![who(player), " runs out of prayer points"],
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
            Event::Refused { player, reason: Some(reason) } => {
                sentence![who(player), " cannot attack. ", &**reason]
            }
            Event::Refused { player, reason: None } => {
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

    /// Each figure of a monster that some drains have lowered, with what it was and what it is.
    pub(super) fn losses(
        &self,
        id: u32,
        before: Drains,
        after: Drains,
    ) -> Vec<(&'static str, i32, i32)> {
        let (Actor::Monster(who), Figures::Today(data)) =
            (self.world.actor(id), &self.world.figures)
        else {
            return Vec::new();
        };
        let SpeciesFigures::Today(monster) = &self.world.spawns[who].species.figures else {
            return Vec::new();
        };
        let [before, after] = [before, after].map(|drains| {
            let Opponent { levels, magic_defence, .. } =
                (data.code.opponent)(data, monster.clone(), monster.hitpoints, drains);
            [
                levels.defence,
                levels.attack,
                levels.strength,
                levels.ranged,
                levels.magic,
                magic_defence,
            ]
        });
        let names = ["Defence", "Attack", "Strength", "Ranged", "Magic", "Magic defence"];
        let figures = names.into_iter().zip(before).zip(after);
        figures
            .map(|((name, old), new)| (name, old, new))
            .filter(|(_, old, new)| old != new)
            .collect()
    }

    pub(super) fn word_order(&self, order: &Order) -> Sentence {
        let world = &self.world;
        let loadouts = order.loadouts.get().map(|loadout| &world.loadouts[loadout]);
        let [old, new] = loadouts.map(|loadout| &loadout.player);
        let kit = loadouts[1].usual_kit();
        let name = |table, item| world.catalogue.name(table, item);
        let swapped = Slot::ALL.into_iter().filter(|slot| old.gear.get(slot) != new.gear.get(slot));
        let swaps = swapped.map(|slot| match new.gear.get(&slot) {
            Some(item) => format!("equips {}", name(slot.table(), item)),
            None => format!("empties the {} slot", slot.name()),
        });
        let switched = |what: &str, old: bool, new: bool| {
            (old != new).then(|| format!("turns {what} {}", if new { "on" } else { "off" }))
        };
        let others = [
            (old.style != new.style).then(|| format!("changes to {}", kit.style_name)),
            (new.spell.as_ref().filter(|_| old.spell != new.spell))
                .map(|spell| format!("chooses {}", name(&SPELLS, spell))),
            switched("casting by hand", old.manual_cast, new.manual_cast),
            (new.dart.as_ref().filter(|_| old.dart != new.dart))
                .map(|dart| format!("loads {}", name(Slot::Weapon.table(), dart))),
            order.written.special.map(|is_on| {
                if is_on { "readies a special attack" } else { "calls off the special attack" }
                    .into()
            }),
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
        let meals = order.written.eat.iter().map(|food| format!("eats {}", name(&FOODS, food)));
        let deeds = swaps.chain(meals).chain(others.into_iter().flatten());
        let deeds = Some(listed(deeds)).filter(|it| !it.is_empty());
        sentence![&world.players[order.player].who, " ", deeds.unwrap_or("changes nothing".into())]
    }
}

pub fn why_credited(credit: Credit, damage: u32) -> String {
    match credit {
        Credit::MostDamage => format!(", who dealt the most: {}", grouped(damage)),
        Credit::LastHit => ", who hit last, as no living player dealt the most".into(),
    }
}
