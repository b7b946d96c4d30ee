//! Step 4: the Champion Beacon changes hands.

use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::action::Action;
use crate::event::{Event, Reason, What};
use crate::state::Object;

impl<L: Log<Event>> Tick<'_, L> {
    /// SANDBOX: drops go before pickups.
    pub(super) fn pass_beacon(&mut self) {
        for actor in self.told_to(|it| matches!(it, Action::DropBeacon)) {
            if self.is_restricted_core(&actor) {
                self.fail(&actor, What::BeaconDropFailed, Reason::CoreMoving);
            } else if self.state.beacon.carrier != Some(actor.id) {
                self.fail(&actor, What::BeaconDropFailed, Reason::NotBeaconCarrier);
            } else {
                self.drop_beacon(&actor, What::BeaconDropped);
            }
        }
        for actor in self.told_to(|it| matches!(it, Action::PickupBeacon)) {
            if self.is_restricted_core(&actor) {
                self.fail(&actor, What::BeaconPickupFailed, Reason::CoreMoving);
            } else if self.state.beacon.carrier.is_some() {
                self.fail(&actor, What::BeaconPickupFailed, Reason::AlreadyCarried);
            } else if self.state.beacon.cell != actor.cell || self.beacon_just_fell {
                self.fail(&actor, What::BeaconPickupFailed, Reason::BeaconNotPresent);
            } else {
                self.state.beacon.carrier = Some(actor.id);
                self.report(&actor, What::BeaconPickedUp);
            }
        }
    }

    /// The shield that only the Beacon allowed goes with it.
    pub(super) fn drop_beacon(&mut self, carrier: &Object, how: What) {
        self.state.beacon.carrier = None;
        self.beacon_just_fell = true;
        if let Some(&core) = self.state.core_of(carrier.owner) {
            self.edit(&core).shield = core.shield.min(self.state.shield_cap(self.world, &core));
        }
        self.report(carrier, how);
    }
}
