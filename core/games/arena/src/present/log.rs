//! Events as plain sentences. Moves go unsaid, and blows are told once for each target.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{grouped, signed};
use hitsplat_engine::present::{Line, Span, Tone, sentence};

use super::scene::splat_kind;
use super::wording::{hindrance, resources};
use crate::Arena;
use crate::event::{Event, What, Wound};

impl Arena {
    pub(super) fn line(&self, event: &Event) -> Option<Line> {
        let who = |id| Some(self.state.who(id?));
        let does = |deed: &str| Some(Line::new(sentence![who(event.actor)?, format!(" {deed}")]));
        let gains = |deed, amount, tone| Some(does(deed)?.with(signed(amount), tone));
        let cannot = |deed: &str| {
            let line = does(&format!("cannot {deed}: {}", hindrance(event.reason?)))?;
            Some(line.with("fails", Tone::Muted))
        };
        match &event.what {
            What::UnitMoveSucceeded
            | What::CoreMoveProgress { .. }
            | What::BeaconHarvestBonus { .. }
            | What::SweepResolved { targets_hit: 1.., .. }
            | What::ShotHit { .. }
            | What::DestructionParticipation
            | What::CoreResourcesCaptured(_) => None,

            What::UnitMoveFailed | What::CoreMoveFailed => cannot("move"),
            What::CoreMoveStartFailed => cannot("migrate"),
            What::CoreActionFailed => cannot("do as ordered"),
            What::BeaconPickupFailed => cannot("pick up the Beacon"),
            What::BeaconDropFailed => cannot("drop the Beacon"),
            What::HarvestFailed => cannot("harvest"),
            What::DepositFailed { .. } => cannot("deposit"),
            What::UnitHealFailed | What::CoreHealFailed => cannot("heal"),
            What::CoreRepairFailed => cannot("repair"),
            What::CoreSpawnFailed { .. } => cannot("spawn"),

            What::UnitSelfDestructed => does("self-destructs"),
            What::CoreMoveStarted { destination, .. } => {
                does(&format!("starts migrating to {destination}"))
            }
            What::CoreMoveSucceeded => does(&format!("arrives at {}", event.position?)),
            What::CoreMoveCancelled => does("cancels its migration"),
            What::BeaconPickedUp => does("picks up the Beacon"),
            What::BeaconDropped => does("drops the Beacon"),
            What::BeaconDroppedOnDeath => does("lets the Beacon fall"),
            &What::WorkerCargoDropped { amount } => does(&format!("spills {}", resources(amount))),
            &What::CoreResourceOverflowDestroyed { amount, capacity } => {
                let line = does(&format!("now holds only {}", resources(capacity)))?;
                Some(line.with(grouped(-i64::from(amount)), Tone::Warning))
            }
            &What::HarvestSucceeded { amount, .. } => gains("harvests", amount, Tone::Muted),
            &What::DepositSucceeded { amount, .. } => gains("deposits", amount, Tone::Loot),
            &What::UnitHealSucceeded { amount, .. } | &What::CoreHealSucceeded { amount, .. } => {
                gains("heals", amount, Tone::Health)
            }
            &What::CoreRepairSucceeded { amount, .. } => {
                gains("repairs its shield", amount, Tone::Shield)
            }
            &What::CoreSpawnSucceeded { cost, .. } => {
                let text = sentence![who(event.actor)?, " spawns ", who(event.target)?];
                Some(Line::new(text).with(grouped(-i64::from(cost)), Tone::Loot))
            }

            What::SweepResolved { .. } => does("sweeps a cell with no hostile in it"),
            What::ShotMissed { .. } => {
                Some(does(&format!("shoots at {}", event.position?))?.with("miss", Tone::Muted))
            }
            What::UnitDamaged { wound, .. } | What::CoreDamaged { wound, .. } => {
                Some(self.wound_line(wound, who(event.target)?.into()))
            }
            What::CoreDestroyed { destroyed_by } => {
                let end = if destroyed_by.is_some() { " falls" } else { " self-destructs" };
                Some(Line::new(sentence![who(event.target)?, end]))
            }
            What::DestructionSettled { destruction } => Some(self.spoils_line(destruction)),
            What::CoreRespawned { .. } => {
                let text = format!(" respawns at {}", event.position?);
                Some(Line::new(sentence![self.username(event.player), text]))
            }
            What::RespawnDelayed { .. } => {
                let text = format!(" cannot respawn: {}", hindrance(event.reason?));
                let line = Line::new(sentence![self.username(event.player), text]);
                Some(line.with("waits", Tone::Warning))
            }
            What::OrderSkipped { object } => {
                let text =
                    sentence![self.piece_name(object), " is not there, or cannot do as ordered"];
                Some(Line::new(text).with("skipped", Tone::Warning))
            }
        }
    }

    fn wound_line(&self, wound: &Wound, target: Span) -> Line {
        let verb = if wound.is_fatal() { "destroy" } else { "hit" };
        let deed = match wound.hits.len() {
            1 => format!(" {verb}s "),
            count => format!(" and {} more {verb} ", count - 1),
        };
        let text = sentence![self.state.who(wound.hits[0].0), deed, target];
        Line::new(text).with(grouped(wound.lost()), splat_kind(wound).tone())
    }
}
