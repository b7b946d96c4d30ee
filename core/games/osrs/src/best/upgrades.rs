//! What to get next. Each candidate is a search of its own over what is owned and that purchase,
//! so its gain counts whatever else it would change: another weapon, a shield, a set.

use hitsplat_engine::prelude::*;

use super::answer::{Upgrade, pieces};
use super::frontier::unbeaten;
use super::measure::Measure;
use super::pool::{Offer, Pool};
use super::scene::Scene;
use super::search::Search;
use super::shop::Shop;
use super::tidy::tidied;
use crate::catalogue::Slot;
use crate::setup::Player;
use crate::today::{Effect, Item, Loadout, Tags};

/// What an item with no price costs in a search, so that it is dearer than any other.
const UNPRICED: u64 = 1 << 32;

enum Task {
    /// Finds which weapons could gain from anything that is for sale in a slot.
    Shortlist(Slot),
    /// With these weapons, this piece.
    Piece(Rc<[Offer]>, Offer),
    /// With the best ammunition or darts that are for sale, or only with those that are owned.
    Weapon { weapon: Offer, buys_load: bool },
    /// Any of the pieces that have these tags.
    Set(Tags),
}

pub(super) struct Upgrades {
    scene: Rc<Scene>,
    best: Option<Loadout>,
    owned: Pool,
    for_sale: Vec<Offer>,
    /// The last is done first.
    tasks: Vec<Task>,
    first_tasks: usize,
    /// The least that `tasks` has held, which only falls.
    fewest_tasks: usize,
    current: Option<(Task, Search)>,
    found: Vec<Loadout>,
}

impl Upgrades {
    /// `None` if nothing is left to buy.
    pub fn new(scene: &Rc<Scene>, shop: &Shop, best: Option<&Loadout>) -> Option<Self> {
        if shop.wishes.is_unlimited() {
            return None;
        }
        let is_bought = |item: &Item| best.into_iter().flat_map(pieces).any(|it| it.id == item.id);
        let for_sale = shop.usable.iter().filter(|item| !shop.is_owned(item) && !is_bought(item));
        let offer = |item: &Arc<Item>| Offer::of(item, item.price.map_or(UNPRICED, u64::from));
        let for_sale: Vec<_> = for_sale.map(offer).collect();
        let worn = shop.usable.iter().fold(Tags::NONE, |tags, item| tags | item.tags);
        let sets = scene.effects.iter().filter_map(|effect| set_of(effect, worn));
        let mut tasks: Vec<_> = sets.collect::<BTreeSet<_>>().into_iter().map(Task::Set).collect();
        let is_open = |slot: &Slot| *slot == Slot::Weapon || !shop.wishes.locked.contains(slot);
        tasks.extend(Slot::ALL.into_iter().filter(is_open).map(Task::Shortlist));
        Some(Self {
            scene: scene.clone(),
            best: best.cloned(),
            owned: shop.pool_with(is_bought),
            for_sale,
            first_tasks: tasks.len(),
            fewest_tasks: tasks.len(),
            tasks,
            current: None,
            found: Vec::new(),
        })
    }

    pub fn progress(&self) -> f64 {
        1.0 - self.fewest_tasks as f64 / self.first_tasks as f64
    }

    /// Does a little, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        let Some((task, search)) = &mut self.current else {
            let Some(task) = self.tasks.pop() else { return false };
            self.fewest_tasks = self.fewest_tasks.min(self.tasks.len());
            let floor = self.best.as_ref().map_or(0.0, |best| self.scene.dps(best));
            let search = Search::new(&self.scene, self.pool_for(&task), floor);
            self.current = Some((task, search));
            return true;
        };
        if let (&mut Task::Shortlist(slot), true) = (task, search.is_bounded()) {
            let (weapons, measures) = search.shortlist();
            self.plan(slot, weapons, &measures);
            self.current = None;
        } else if !search.step() {
            self.found.extend(search.best.take().map(|found| found.loadout));
            self.current = None;
        }
        true
    }

    fn pool_for(&self, task: &Task) -> Pool {
        let mut pool = self.owned.clone();
        let mut open = |is_wanted: &dyn Fn(&Item) -> bool| {
            let wanted =
                self.for_sale.iter().filter(|it| it.item.as_deref().is_some_and(is_wanted));
            wanted.for_each(|offer| pool.add(offer.clone()));
        };
        match task {
            Task::Shortlist(Slot::Weapon) => {
                open(&|it| [Slot::Weapon, Slot::Ammo].contains(&it.slot))
            }
            Task::Shortlist(slot) => open(&|item| item.slot == *slot),
            Task::Set(tags) => open(&|item| item.tags.intersects(*tags)),
            Task::Weapon { weapon, buys_load } => {
                if let (Some(weapon), true) = (&weapon.item, buys_load) {
                    open(&|load| weapon.can_fire(load) || weapon.can_load(load));
                }
                pool[Slot::Weapon] = vec![weapon.clone()];
            }
            Task::Piece(weapons, piece) => {
                pool[Slot::Weapon] = weapons.to_vec();
                match piece.item.as_ref().map(|item| item.slot) {
                    Some(Slot::Weapon) | None => pool.darts = vec![piece.clone()],
                    Some(slot) => pool[slot] = vec![piece.clone()],
                }
            }
        }
        pool
    }

    fn plan(&mut self, slot: Slot, weapons: Vec<Offer>, measures: &BTreeSet<Measure>) {
        if slot != Slot::Weapon {
            let weapons: Rc<[Offer]> = weapons.into();
            let pieces = self.worth_trying(slot, &weapons, measures);
            return self
                .tasks
                .extend(pieces.into_iter().map(|it| Task::Piece(weapons.clone(), it)));
        }
        for weapon in weapons {
            let Some(item) = weapon.item.clone() else { continue };
            let is_owned = self.owned[slot].iter().any(|it| it.id() == weapon.id());
            if is_owned {
                let fits = |dart: &&Offer| dart.item.as_ref().is_some_and(|it| item.can_load(it));
                let with = |dart: &Offer| Task::Piece([weapon.clone()].into(), dart.clone());
                self.tasks.extend(self.for_sale.iter().filter(fits).map(with));
                continue;
            }
            if item.needs_loading() {
                self.tasks.push(Task::Weapon { weapon: weapon.clone(), buys_load: true });
            }
            self.tasks.push(Task::Weapon { weapon, buys_load: false });
        }
    }

    /// What is for sale in a slot, less whatever an owned or a cheaper piece beats by every measure.
    fn worth_trying(
        &self,
        slot: Slot,
        weapons: &[Offer],
        measures: &BTreeSet<Measure>,
    ) -> Vec<Offer> {
        let in_slot = |it: &&Offer| it.item.as_ref().is_some_and(|item| item.slot == slot);
        let for_sale = || self.for_sale.iter().filter(in_slot);
        let mut by_tags = BTreeMap::<_, Vec<_>>::new();
        for offer in self.owned[slot].iter().chain(for_sale()) {
            by_tags.entry(offer.tags() & self.scene.tags).or_default().push(offer);
        }
        let mut unbeaten_ids = BTreeSet::new();
        for (alike, measure) in
            by_tags.values().flat_map(|it| measures.iter().map(move |by| (it, by)))
        {
            let mut alike = alike.clone();
            unbeaten(&mut alike, self.scene.strength, |offer| measure.worn(offer));
            unbeaten_ids.extend(alike.into_iter().map(Offer::id));
        }
        let is_fired = |offer: &Offer| {
            let mut weapons = weapons.iter().filter_map(|weapon| weapon.item.as_ref());
            offer.item.as_ref().is_some_and(|ammo| weapons.any(|weapon| weapon.can_fire(ammo)))
        };
        for_sale().filter(|it| unbeaten_ids.contains(&it.id()) || is_fired(it)).cloned().collect()
    }

    /// The most gain for a coin first, then those with no price by their gain.
    pub fn ranked(&self, shop: &Shop, player: &Player) -> Vec<Upgrade> {
        let is_new = |item: &Item| self.for_sale.iter().any(|offer| offer.id() == Some(&item.id));
        let upgrade = |loadout: &Loadout| {
            Upgrade::new(&self.scene, player, loadout, self.best.as_ref(), is_new)
        };
        let mut all: Vec<_> =
            self.found.iter().map(|loadout| (upgrade(loadout), loadout)).collect();
        tiny_sort::stable::sort_by(&mut all, |(one, _), (other, _)| one.compare(other));
        let mut kept: Vec<(Upgrade, &Loadout)> = Vec::new();
        for (upgrade, loadout) in all {
            if !kept.iter().any(|(better, _)| better.makes_needless(&upgrade)) {
                kept.push((upgrade, loadout));
            }
        }
        let tidy = |(_, loadout): (_, &Loadout)| {
            upgrade(&tidied(&self.scene, shop, &self.owned, loadout.clone()))
        };
        kept.into_iter().map(tidy).collect()
    }
}

/// The tags of an effect that takes several items, if it does.
fn set_of(effect: &Effect, worn: Tags) -> Option<Tags> {
    let clauses = effect.when.clauses.iter().filter(|clause| clause.any.intersects(worn));
    let items: u8 = clauses.map(|clause| clause.count).sum();
    (items > 1 || !effect.pieces().is_empty()).then(|| effect.when.wanted() & worn)
}
