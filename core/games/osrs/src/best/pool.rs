//! What a search may choose from, and what each piece would cost.

use core::ops::{Index, IndexMut};

use hitsplat_engine::prelude::*;

use super::sets::Stock;
use crate::catalogue::Slot;
use crate::today::{Item, Loadout, Tags};

/// An item, or an empty slot.
#[derive(Clone, Default)]
pub(super) struct Offer {
    pub item: Option<Arc<Item>>,
    pub cost: u64,
}

impl Offer {
    pub fn of(item: &Arc<Item>, cost: u64) -> Self {
        Self { item: Some(item.clone()), cost }
    }

    pub fn tags(&self) -> Tags {
        self.item.as_ref().map_or(Tags::NONE, |item| item.tags)
    }

    pub fn id(&self) -> Option<&str> {
        self.item.as_ref().map(|item| &*item.id)
    }
}

/// The slots that a weapon leaves for armour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct FreeSlots {
    pub shield: bool,
    pub ammo: bool,
}

impl FreeSlots {
    pub fn iter(self) -> impl Iterator<Item = Slot> {
        Slot::ALL.into_iter().filter(move |slot| match slot {
            Slot::Weapon => false,
            Slot::Shield => self.shield,
            Slot::Ammo => self.ammo,
            _ => true,
        })
    }
}

/// A locked slot has one offer. Any other may also be left empty.
#[derive(Clone)]
pub(super) struct Pool {
    slots: [Vec<Offer>; Slot::ALL.len()],
    /// What a blowpipe may be loaded with.
    pub darts: Vec<Offer>,
    pub locked: BTreeSet<Slot>,
    pub budget: u64,
}

impl Pool {
    /// With nothing but what the loadout wears in the locked slots.
    pub fn new(loadout: &Loadout, locked: &BTreeSet<Slot>, budget: u64) -> Self {
        let kept = |slot| loadout.gear[slot].clone().filter(|_| locked.contains(&slot));
        let dart = loadout.dart.iter().filter(|_| locked.contains(&Slot::Weapon));
        Self {
            slots: Slot::ALL.map(|slot| vec![Offer { item: kept(slot), cost: 0 }]),
            darts: dart.map(|dart| Offer::of(dart, 0)).collect(),
            locked: locked.clone(),
            budget,
        }
    }

    pub fn add(&mut self, offer: Offer) {
        let Some(item) = &offer.item else { return };
        let slot = item.slot;
        self.darts.extend(item.dart_tier.map(|_| offer.clone()));
        if !self.locked.contains(&slot) {
            self[slot].push(offer);
        }
    }

    /// The tags that its armour can bring.
    pub fn stock(&self, free: FreeSlots) -> Stock {
        let tags = |slot| self[slot].iter().fold(Tags::NONE, |tags, offer| tags | offer.tags());
        free.iter().map(tags).fold(Stock::default(), Stock::with)
    }

    /// Whether a two-handed weapon can be held.
    pub fn can_free_a_hand(&self) -> bool {
        self[Slot::Shield].iter().any(|offer| offer.item.is_none())
    }

    /// What a weapon could be loaded with, if it needs loading.
    pub fn loads_for<'a>(&'a self, weapon: &'a Item) -> impl Iterator<Item = &'a Offer> {
        let fits = move |load: &Item| weapon.can_fire(load) || weapon.can_load(load);
        let loads = if weapon.loads_darts.is_some() { &self.darts } else { &self[Slot::Ammo] };
        loads.iter().filter(move |offer| offer.item.as_deref().is_some_and(fits))
    }
}

impl Index<Slot> for Pool {
    type Output = Vec<Offer>;

    fn index(&self, slot: Slot) -> &Vec<Offer> {
        &self.slots[slot as usize]
    }
}

impl IndexMut<Slot> for Pool {
    fn index_mut(&mut self, slot: Slot) -> &mut Vec<Offer> {
        &mut self.slots[slot as usize]
    }
}
