//! Which items the player may use, which of them are owned, and what is said of the rest.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, some_of};

use super::pool::{Offer, Pool};
use super::wishes::Wishes;
use crate::today::{Item, Loadout};

pub(super) struct Shop {
    /// Whose levels count, and whose gear stays in the locked slots.
    loadout: Loadout,
    pub wishes: Wishes,
    /// What the player could use if it were owned, the cheapest first.
    pub usable: Vec<Arc<Item>>,
}

impl Shop {
    pub fn new(loadout: Loadout, wishes: &Wishes) -> Self {
        let mut shop = Self { loadout, wishes: wishes.clone(), usable: Vec::new() };
        let usable = shop.all().filter(|item| shop.allows(item) && shop.has_levels_for(item));
        // Charges are free here, so nobody would get an item and leave it without them.
        let usable = usable.filter(|item| !item.is_spent() || shop.is_banked(item));
        let mut usable: Vec<_> = usable.cloned().collect();
        // Of two that are alike the first is chosen, and the plain item has the shorter id.
        tiny_sort::stable::sort_by_key(&mut usable, |item| (item.price, item.id.len()));
        shop.usable = usable;
        shop
    }

    fn all(&self) -> impl Iterator<Item = &Arc<Item>> {
        self.loadout.data.weapons.iter().chain(self.loadout.data.armour.iter())
    }

    fn allows(&self, item: &Item) -> bool {
        self.wishes.include_unusual || (item.only_in.is_none() && item.unmodelled.is_none())
    }

    fn has_levels_for(&self, item: &Item) -> bool {
        item.is_allowed_at(&self.loadout.base)
    }

    fn is_banked(&self, item: &Item) -> bool {
        self.wishes.uses_bank() && self.wishes.bank.contains(&item.id)
    }

    pub fn is_owned(&self, item: &Item) -> bool {
        let is_it = |kept: &Option<Arc<Item>>| kept.as_ref().is_some_and(|kept| kept.id == item.id);
        let is_locked = self.wishes.locked.contains(&item.slot)
            && (is_it(&self.loadout.gear[item.slot]) || is_it(&self.loadout.dart));
        let is_free = self.wishes.unpriced_are_owned && item.price.is_none();
        is_locked || self.is_banked(item) || (is_free && !self.wishes.is_unlimited())
    }

    /// What the best set-up is chosen from.
    pub fn pool(&self) -> Pool {
        let mut pool =
            Pool::new(&self.loadout, &self.wishes.locked, self.wishes.budget.unwrap_or(0));
        for item in &self.usable {
            let cost = match item.price {
                _ if self.wishes.is_unlimited() || self.is_owned(item) => 0,
                Some(price) if self.wishes.budget >= Some(price.into()) => price.into(),
                _ => continue,
            };
            pool.add(Offer::of(item, cost));
        }
        pool
    }

    /// What is owned once the set-up has been bought, with no limit on spending more.
    pub fn pool_with(&self, is_bought: impl Fn(&Item) -> bool) -> Pool {
        let mut pool = Pool::new(&self.loadout, &self.wishes.locked, u64::MAX);
        let owned = self.usable.iter().filter(|item| self.is_owned(item) || is_bought(item));
        owned.for_each(|item| pool.add(Offer::of(item, 0)));
        pool
    }

    /// What the search leaves out.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let mut note = |items: Vec<&Arc<Item>>, why: &str| {
            let titles: Vec<_> = items.iter().map(|item| item.title()).collect();
            if !titles.is_empty() {
                notes.push(format!("{why}: {}.", some_of(titles.iter().map(String::as_str))));
            }
        };
        let banked = || self.all().filter(|item| self.is_banked(item));
        let too_high = banked().filter(|item| self.allows(item) && !self.has_levels_for(item));
        note(too_high.collect(), "In your bank, but above your levels");
        let unusual = banked().filter(|item| !self.allows(item));
        note(unusual.collect(), "In your bank, but of a minigame, removed or not modelled");
        let pool = self.pool();
        let unloaded =
            banked().filter(|it| it.needs_loading() && pool.loads_for(it).next().is_none());
        note(unloaded.collect(), "In your bank, but with no ammunition or darts to fire");
        let spent = banked().filter(|item| item.is_spent());
        note(
            spent.collect(),
            "Rated without charges, unless you add the charged item to your bank",
        );

        let gone = self.wishes.bank.iter().filter(|id| self.loadout.data.item(id).is_none());
        let gone: Vec<_> = gone.map(|id| hitsplat_engine::scenario::names::cleaned(id)).collect();
        if self.wishes.uses_bank() && !gone.is_empty() {
            let ids = some_of(gone.iter().map(String::as_str));
            notes.push(format!("In your bank, but not in this catalogue: {ids}."));
        }
        let items = |count| counted(count, "item", "items");
        if self.wishes.budget.is_some() {
            let unpriced = self.usable.iter().filter(|item| item.price.is_none());
            let count = items(unpriced.filter(|item| !self.is_banked(item)).count());
            notes.push(match self.wishes.unpriced_are_owned {
                true => format!(
                    "Counted as owned: {count} with no price, though some are dear to make."
                ),
                false => format!(
                    "No budget buys what has no price ({count}, such as untradeables). Add those \
                     that you own to your bank."
                ),
            });
        }
        let unusual = self.all().filter(|item| !self.allows(item)).count();
        if unusual > 0 {
            let count = items(unusual);
            notes.push(format!(
                "Left out: {count} of minigames, removed from the game or not modelled."
            ));
        }
        notes
    }
}
