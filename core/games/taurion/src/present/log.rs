//! Events as plain sentences.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{grouped, signed};
use hitsplat_engine::present::{Line, Sentence, Tone, UnitRef, sentence};

use super::scene::splat_kind;
use super::wording;
use crate::Taurion;
use crate::catalogue::item_name;
use crate::event::{Event, HaltKind, StopReason, Strike, Weapon};

impl Taurion {
    pub(super) fn line(&self, event: &Event) -> Option<Line> {
        let unit = |id: u32| self.unit(id);
        Some(match *event {
            Event::Blast { attacker, weapon: Weapon::SelfDestruct(_), area, .. } => {
                Line::new(sentence![unit(attacker), " self-destructs"])
                    .with(format!("area {}", area.max(0)), Tone::Warning)
            }
            Event::Blast { .. } => return None,
            Event::Strike(strike) => self.strike_line(&strike),
            Event::Affected { attacker, victim, effects, .. } if effects.mentecon => {
                Line::new(sentence![unit(attacker), " turns ", unit(victim), " on friend and foe"])
                    .with("mentecon", Tone::Effect)
            }
            Event::Affected { attacker, victim, effects, .. } => {
                Line::new(sentence![unit(attacker), " affects ", unit(victim)])
                    .with(wording::effects(&effects), Tone::Effect)
            }
            Event::Drained { attacker, victim, gained, .. } => {
                Line::new(sentence![unit(attacker), " gains shield from ", unit(victim)])
                    .with(signed(gained), Tone::Health)
            }
            Event::DrainForfeited { attacker, victim, .. } => Line::new(sentence![
                unit(attacker),
                " gains nothing: several syphons emptied ",
                unit(victim),
                "’s shield"
            ]),
            Event::Fame { account, victim, change } => {
                let verb = if change > 0 { "gains" } else { "loses" };
                let text = sentence![
                    format!("Account {} {verb} fame for ", self.world.accounts[account].0),
                    unit(victim)
                ];
                Line::new(text).with(signed(change), Tone::Plain)
            }
            Event::Destroyed { victim, inside: Some(building), .. } => {
                Line::new(sentence![unit(victim), " is lost inside ", unit(building)])
            }
            Event::Destroyed { victim, .. } => Line::new(sentence![unit(victim), " is destroyed"]),
            Event::Loot { victim, ref item, count, .. } => {
                Line::new(sentence![unit(victim), format!(" drops {}", item_name(item))])
                    .with(format!("×{}", grouped(count)), Tone::Loot)
            }
            Event::Stopped { character, at, reason } => Line::new(sentence![
                unit(character),
                match reason {
                    StopReason::Arrived => format!(" arrives at {at}"),
                    StopReason::NotStraight =>
                        format!(" stops at {at}: its next waypoint is not in a straight line"),
                    StopReason::Blocked => format!(" gives up at {at}: the way is blocked"),
                }
            ]),
            Event::Entered { character, building } => {
                Line::new(sentence![unit(character), " enters ", unit(building)])
            }
            Event::Left { character, building, .. } => {
                Line::new(sentence![unit(character), " leaves ", unit(building)])
            }
            Event::OrderSkipped { character, reason } => {
                Line::new(sentence![unit(character), format!(" skips an order: {reason}")])
                    .with("skipped", Tone::Warning)
            }
            Event::ServerHalt { kind, fighter } => {
                Line::new(halt(kind, unit(fighter), "here")).with("halt", Tone::Warning)
            }
        })
    }

    fn strike_line(&self, strike: &Strike) -> Line {
        let attacker = self.unit(strike.attacker);
        let victim = self.unit(strike.victim);
        let Some(split) = strike.split else {
            let chance = format!("{}% to hit", strike.aim.chance.max(0));
            return Line::new(sentence![attacker, " misses ", victim]).with(chance, Tone::Muted);
        };
        let (verb, part) = match strike.weapon {
            _ if split.kills() => (" finishes ", ""),
            _ if split.total() == 0 => (" does no harm to ", ""),
            _ if strike.drain => (" drains ", ""),
            Weapon::SelfDestruct(_) => ("’s blast catches ", ""),
            _ if split.shield_lost > 0 && split.after().shield == 0 => (" breaks ", "’s shield"),
            _ if strike.in_area => (" catches ", " in a blast"),
            _ if split.armour_lost > 0 => (" hits ", "’s armour"),
            _ => (" hits ", "’s shield"),
        };
        Line::new(sentence![attacker, verb, victim, part])
            .with(grouped(split.total()), splat_kind(strike).tone())
    }
}

pub fn halt(kind: HaltKind, who: &UnitRef, when: &str) -> Sentence {
    let (cause, ruling) = match kind {
        HaltKind::ZeroDrain => ("’s syphon took nothing", "it gains 0"),
        HaltKind::FullPoolMilli => {
            (" has a full pool with a fraction of a point left over", "the fraction is dropped")
        }
        HaltKind::FriendlyFlagIndoors => {
            (" went indoors while supporting a friend", "the support ends")
        }
    };
    let rest =
        format!("{cause}, which fails an internal check. The sandbox plays on, and {ruling}.");
    sentence![format!("The real server stops {when}: "), who, rest]
}
