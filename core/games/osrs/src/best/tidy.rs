//! Settles ties as a player would: nothing is paid for that adds no damage, and a slot that adds
//! none holds whatever best helps prayer or defence.

use core::cmp::Reverse;

use super::pool::{Offer, Pool};
use super::scene::Scene;
use super::shop::Shop;
use crate::catalogue::Slot;
use crate::today::{Bonuses, Item, Loadout};

pub(super) fn tidied(scene: &Scene, shop: &Shop, pool: &Pool, mut loadout: Loadout) -> Loadout {
    let dps = scene.dps(&loadout);
    let is_praying = loadout.prayers.drain > 0;
    let rank = |item: Option<&Item>| {
        let price = item.filter(|item| !shop.is_owned(item)).and_then(|item| item.price);
        let Bonuses { prayer, defence: it, .. } = item.map(|it| it.bonuses).unwrap_or_default();
        let defence = it.stab + it.slash + it.crush + it.ranged + it.magic;
        let help = if is_praying { (prayer, defence) } else { (defence, prayer) };
        (price.unwrap_or(0), Reverse(help))
    };
    // Each change betters one slot's rank, so this ends.
    let mut has_changed = true;
    while core::mem::take(&mut has_changed) {
        for slot in Slot::ALL {
            for offer in &pool[slot] {
                if rank(offer.item.as_deref()) < rank(loadout.gear[slot].as_deref())
                    && fits(&loadout, slot, offer)
                {
                    let former = core::mem::replace(&mut loadout.gear[slot], offer.item.clone());
                    match scene.dps(&loadout) >= dps {
                        true => has_changed = true,
                        false => loadout.gear[slot] = former,
                    }
                }
            }
        }
    }
    loadout
}

/// Whether it can take the slot with no other change.
fn fits(loadout: &Loadout, slot: Slot, offer: &Offer) -> bool {
    let weapon = loadout.weapon();
    match slot {
        Slot::Shield => !weapon.two_handed,
        Slot::Weapon => {
            let other = offer.item.as_ref().unwrap_or(&loadout.data.unarmed);
            let is_used_alike =
                other.category.id == weapon.category.id && other.loads_darts == weapon.loads_darts;
            (loadout.manual_cast || is_used_alike)
                && !(other.two_handed && loadout.gear[Slot::Shield].is_some())
        }
        _ => true,
    }
}
