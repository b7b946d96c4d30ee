//! Events and orders as sentences.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{decimal, grouped, listed};
use hitsplat_engine::present::{Line, Sentence, Span, Tone, sentence};

use super::wording::{self, seconds};
use crate::Darker;
use crate::combat::building::Verdict;
use crate::combat::damage::Region;
use crate::event::{Event, Hit, Impact};
use crate::setup::{Order, Pull};
use crate::state::Piece;

impl Darker {
    pub(super) fn line(&self, event: &Event) -> Option<Line> {
        let player = || self.name_of(Piece::Player);
        let name = |weapon| self.weapon_name(weapon);
        Some(Line::new(match event {
            Event::Hit(hit) => return Some(self.hit_line(hit)),
            Event::Impact(impact) => return Some(self.impact_line(impact)),
            Event::Locked { target } => sentence![player(), " locks on to ", self.who(*target)],
            Event::LockLost { target } => {
                sentence![player(), " loses its lock on ", self.who(*target)]
            }
            Event::Fired { weapon, .. } | Event::GunFired { weapon, .. } => {
                sentence![player(), " fires the ", name(weapon)]
            }
            Event::Misfired { weapon, reason, reserve, cost } => {
                sentence![
                    "The ",
                    name(weapon),
                    " does not fire: ",
                    wording::misfire(*reason, *reserve, *cost)
                ]
            }
            Event::Fizzled { weapon, victim, .. } => {
                sentence![
                    "The ",
                    name(weapon),
                    " reaches ",
                    self.who(*victim),
                    " with its charge spent"
                ]
            }
            Event::HitGround { weapon, .. } => sentence!["The ", name(weapon), " hits the ground"],
            Event::Expired { weapon, .. } => sentence!["The ", name(weapon), " burns out"],
            Event::Detonated { .. } => {
                sentence!["The follow-up meets its capsule, and both go off"]
            }
            Event::GasReady { building } => {
                sentence!["The gas in ", self.who(*building), " can be set off"]
            }
            Event::GasCleared { building } => {
                sentence!["The gas in ", self.who(*building), " clears"]
            }
            Event::Launched { hangar, aircraft } => {
                sentence![self.who(*hangar), " launches ", self.who(*aircraft)]
            }
            Event::Crashed { craft, building, .. } => {
                let into = building.map_or("the ground".into(), |id| Span::from(self.who(id)));
                sentence![self.who(*craft), " crashes into ", into]
            }
            Event::Removed { craft } => sentence!["The wreck of ", self.who(*craft), " is gone"],
            Event::OrderSkipped { .. } => {
                sentence!["An order is skipped: the player or its target is gone"]
            }
        }))
    }

    fn hit_line(&self, hit: &Hit) -> Line {
        let cause = self.cause_name(hit);
        let victim = self.who(hit.victim);
        let (text, tone) = match (hit.blow.fall_ticks, hit.blow.region()) {
            (Some(ticks), _) if hit.blow.kills() => {
                let fall = format!(", which falls for up to {}", seconds(ticks));
                (sentence![cause, " brings down ", victim, fall], Tone::Hit)
            }
            (Some(_), _) => (sentence![cause, " hits the wreck of ", victim], Tone::Muted),
            (None, Region::Shrugged) => (sentence![victim, " shrugs off the ", cause], Tone::Miss),
            (None, _) => (sentence![cause, " hits ", victim], Tone::Hit),
        };
        Line::new(text).with(grouped(hit.blow.increment), tone)
    }

    fn impact_line(&self, impact: &Impact) -> Line {
        let cause = self.impact_cause(impact);
        let building = self.who(impact.building);
        match impact.verdict {
            Verdict::Destroyed => {
                Line::new(sentence![cause, " destroys ", building]).with("ruined", Tone::Hit)
            }
            Verdict::Gassed => {
                Line::new(sentence![cause, " fills ", building]).with("gassed", Tone::Effect)
            }
            verdict => Line::new(sentence![
                cause,
                " hits ",
                building,
                ", but ",
                wording::verdict(verdict).1
            ])
            .with("nothing", Tone::Miss),
        }
    }

    pub(super) fn impact_cause(&self, impact: &Impact) -> &str {
        impact.weapon.as_ref().map_or("The player’s craft", |weapon| self.weapon_name(weapon))
    }

    pub(super) fn word_order(&self, order: &Order) -> Sentence {
        let degrees =
            |verb: &str, angle: Option<f64>| angle.map(|it| format!("{verb} {}°", decimal(it, 1)));
        let target = |id| {
            self.world.find(&self.state, id).map_or("a reinforcement", |it| &self.name_of(it).name)
        };
        let parts = [
            order.weapon.as_ref().map(|weapon| format!("selects the {}", self.weapon_name(weapon))),
            order.target.map(|id| format!("aims at {}", target(id))),
            order.aim.map(|at| format!("aims at ({}, {})", at.x, at.y)),
            degrees("turns to", order.heading),
            degrees("pitches to", order.pitch),
            degrees("banks", order.roll),
            order.speed.map(|speed| format!("sets speed {}", grouped(speed))),
            order.trigger.map(|pull| match pull {
                Pull::Click => "fires".into(),
                Pull::Hold => "holds the trigger".into(),
                Pull::Release => "lets the trigger go".into(),
            }),
        ];
        sentence![self.name_of(Piece::Player), " ", listed(parts.into_iter().flatten())]
    }
}
