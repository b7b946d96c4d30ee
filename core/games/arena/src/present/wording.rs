//! The game's codes in plain words.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped, with_article};

use crate::Arena;
use crate::action::{Action, Stance};
use crate::event::Reason;
use crate::stance::Motive;

impl Arena {
    /// What follows the object's name, as in "moves up".
    pub(super) fn deed(&self, action: &Action) -> String {
        let (verb, rest) = self.phrase(action);
        format!("{verb}s{rest}")
    }

    /// A verb, and what comes after it.
    pub(crate) fn phrase(&self, action: &Action) -> (&'static str, String) {
        let (verb, rest) = match action {
            Action::Wait => ("wait", ""),
            Action::Heal => ("heal", ""),
            Action::SelfDestruct => ("self-destruct", ""),
            Action::PickupBeacon => ("pick", " up the Beacon"),
            Action::DropBeacon => ("drop", " the Beacon"),
            Action::Harvest => ("harvest", ""),
            Action::Deposit => ("deposit", ""),
            Action::RepairShield => ("repair", " the shield"),
            Action::CancelMove => ("cancel", " the migration"),
            Action::Move(way) => return ("move", format!(" {}", way.word())),
            Action::Sweep(way) => return ("sweep", format!(" {}", way.word())),
            Action::StartMove(way) => return ("migrate", format!(" {}", way.word())),
            Action::Spawn(id) => {
                let name = self.world.type_named(id).map_or(&**id, |it| &self.world.types[it].name);
                return ("spawn", format!(" {}", with_article(name)));
            }
            Action::Shoot { cell, target } => {
                let named = target.and_then(|id| self.state.roster.get(&id));
                let name = named.map(|named| format!("{} on ", named.who.name));
                return ("shoot", format!(" at {}{cell}", name.unwrap_or_default()));
            }
        };
        (verb, rest.into())
    }
}

pub fn resources(amount: u32) -> String {
    counted(amount, "resource", "resources")
}

/// A price that has outgrown its integer is not passed off as exact.
pub(super) fn price(price: u64) -> String {
    if price == u64::MAX { "over 10¹⁹".into() } else { grouped(price) }
}

pub fn cells(count: impl core::fmt::Display) -> String {
    counted(count, "cell", "cells")
}

pub(super) fn adopting(stance: Stance) -> &'static str {
    ["drops its stance", "starts to hold", "starts to raid", "starts to defend"][stance as usize]
}

/// What a stance makes a player's objects do.
pub fn stance(stance: Stance) -> &'static str {
    match stance {
        Stance::None => "Objects without an order wait, as in the game.",
        Stance::Hold => "Fighters attack what is in reach. Nothing moves or spends.",
        Stance::Raid => {
            "Fighters go for the nearest hostile Core, through any blockade. Workers gather."
        }
        Stance::Defend => "Fighters meet Units that come near the Core while Workers gather.",
    }
}

pub(super) fn motive(motive: Motive) -> &'static str {
    match motive {
        Motive::Ordered => ", as ordered",
        Motive::NoOrder => ": it has no order, and its player no stance",
        Motive::Stance => ", by its player’s stance",
        Motive::Defence => ", to outlast the attacks that can reach it",
        Motive::NothingToBuy => ": its defence can buy nothing that would help",
        Motive::ShutOut => ": hostiles block every way, and it will attack them if they stay",
        Motive::BreakingIn => ", to attack the hostile that blocks its way",
        Motive::InReach => ": the best target in reach is there",
        Motive::Hunting => ", to get its quarry in reach",
        Motive::Gathering => ", towards the nearest resources",
        Motive::Delivering => ", to bring its cargo to the Core",
        Motive::GoingHome => ", back to its Core",
        Motive::Pausing => ": near a hostile, a stance pauses now and then to end standoffs",
        Motive::NoWay => ": it has no way to where it is going",
    }
}

/// Why an action failed.
pub(super) fn hindrance(reason: Reason) -> &'static str {
    use Reason::*;
    match reason {
        MoveBlockedTerrain => "an obstacle is in the way",
        MoveOutOfBounds | CoreDestinationOutOfBounds => "the world ends there",
        MoveSwapBlocked => "hostiles cannot trade places",
        MoveContested => "a rival is heading for the same cell",
        MoveDestinationOccupied | CoreDestinationOccupied => "a hostile is there",
        MoveDependencyFailed => "the hostile there did not get away",
        CellUnitLimit => "the cell is full",
        CoreDestinationTerrainBlocked => "a Core needs empty terrain",
        CoreNotMoving => "it is not migrating",
        CoreAlreadyMoving | CoreMoving => "the Core is migrating",
        NotBeaconCarrier => "it is not the carrier",
        AlreadyCarried => "it is already carried",
        BeaconNotPresent => "it is elsewhere, or fell only in this tick",
        CargoFull => "it has cargo already",
        ResourceDepleted => "a Worker with a lower UUID came first",
        NotResourceCell => "there are no resources here",
        WorkerEmpty => "it has no cargo",
        CoreNotPresent | NotAtOwnCore => "it is not on its Core’s cell",
        CoreResourceFull => "the Core is full",
        HpFull => "it is unhurt",
        ShieldFull => "the shield is full",
        InsufficientResources => "too few resources",
        NoLegalSpawn => "no cell is legal",
        ShotMissed | Attack | SelfDestruct | Unit | Core => "",
    }
}
