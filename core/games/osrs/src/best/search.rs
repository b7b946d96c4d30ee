//! Branch and bound over one pool, in one class.
//!
//! First every way to attack gets a ceiling with every outfit: what it would deal with the outfit's
//! highest accuracy and its highest strength at once. Then the pairs are followed up from the
//! highest ceiling down, until the best that was found is above all that are left.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use hitsplat_engine::prelude::*;

use super::arms::{self, Arms};
use super::frontier::{Point, Sum, within};
use super::measure::Measure;
use super::pool::{FreeSlots, Offer, Pool};
use super::scene::Scene;
use super::sets::{Sets, Stock};
use super::wardrobe::{Outfit, Wardrobe};
use crate::today::Loadout;

#[derive(Clone)]
pub(super) struct Found {
    pub loadout: Loadout,
    pub dps: f64,
    pub cost: u64,
    /// The place of its way to attack, of which the earlier wins a tie.
    arms: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Hope {
    /// The bits of a positive number, which sort as it does.
    ceiling: u64,
    arms: Reverse<usize>,
    wardrobe: usize,
    outfit: Outfit,
}

pub(super) struct Search {
    scene: Rc<Scene>,
    pub pool: Pool,
    /// Only what deals more than this is wanted.
    floor: f64,
    stocks: BTreeMap<FreeSlots, Stock>,
    arms: Vec<Arms>,
    /// How many of them have their ceilings.
    bounded: usize,
    wardrobes: Vec<Wardrobe>,
    wardrobe_places: BTreeMap<(Measure, FreeSlots, Sets), usize>,
    hopes: BinaryHeap<Hope>,
    /// Changed in place for each trial.
    trial: Loadout,
    pub best: Option<Found>,
}

impl Search {
    pub fn new(scene: &Rc<Scene>, pool: Pool, floor: f64) -> Self {
        Self {
            scene: scene.clone(),
            floor,
            stocks: BTreeMap::new(),
            arms: arms::all(scene, &pool),
            bounded: 0,
            wardrobes: Vec::new(),
            wardrobe_places: BTreeMap::new(),
            hopes: BinaryHeap::new(),
            trial: scene.bare.clone(),
            best: None,
            pool,
        }
    }

    /// Does a little, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if !self.is_bounded() {
            self.bound_next();
            return true;
        }
        let hope = self.hopes.pop().filter(|hope| self.is_worth(f64::from_bits(hope.ceiling)));
        hope.map(|hope| self.follow_up(&hope)).is_some()
    }

    /// Whether every ceiling is known.
    pub fn is_bounded(&self) -> bool {
        self.bounded == self.arms.len()
    }

    /// The weapons whose ceilings pass the floor, and how they judge armour.
    pub fn shortlist(&self) -> (Vec<Offer>, BTreeSet<Measure>) {
        let hopeful: BTreeSet<_> = self.hopes.iter().map(|hope| hope.arms.0).collect();
        let mut weapons: Vec<Offer> = Vec::new();
        for Arms { weapon, .. } in hopeful.into_iter().map(|place| &self.arms[place]) {
            if weapons.iter().all(|known| known.id() != weapon.id()) {
                weapons.push(weapon.clone());
            }
        }
        (weapons, self.hopes.iter().map(|hope| self.wardrobes[hope.wardrobe].measure).collect())
    }

    /// A tie is worth a look, as it may be cheaper.
    fn is_worth(&self, ceiling: f64) -> bool {
        ceiling > self.floor && self.best.as_ref().is_none_or(|best| ceiling >= best.dps)
    }

    fn bound_next(&mut self) {
        let place = self.bounded;
        self.bounded += 1;
        let arms = &self.arms[place];
        let (free, left) = (arms.free_slots(), self.pool.budget - arms.cost());
        arms.wield(&mut self.trial);
        let words = self.trial.words(&self.scene.opponent);
        let stock = *self.stocks.entry(free).or_insert_with(|| self.pool.stock(free));
        let sets = Sets::new(&self.scene.effects, words, &stock);
        for measure in self.scene.measures(arms.measure, words, &stock) {
            let wardrobe = self.wardrobe((measure, free, sets.clone()));
            for outfit in self.wardrobes[wardrobe].outfits() {
                let mut hope = Hope { ceiling: 0, arms: Reverse(place), wardrobe, outfit };
                let best = self.wardrobes[wardrobe].best(outfit);
                let ceiling = if best.cost <= left { self.ceiling(&hope, best) } else { 0.0 };
                if self.is_worth(ceiling) {
                    hope.ceiling = ceiling.to_bits();
                    self.hopes.push(hope);
                }
            }
        }
    }

    fn wardrobe(&mut self, key: (Measure, FreeSlots, Sets)) -> usize {
        *self.wardrobe_places.entry(key).or_insert_with_key(|(measure, free, sets)| {
            self.wardrobes.push(Wardrobe::new(
                &self.pool,
                *free,
                sets,
                *measure,
                self.scene.strength,
            ));
            self.wardrobes.len() - 1
        })
    }

    /// What the outfit would deal if its armour added up to this.
    fn ceiling(&mut self, hope: &Hope, sum: Sum) -> f64 {
        let wardrobe = &self.wardrobes[hope.wardrobe];
        self.arms[hope.arms.0].wield(&mut self.trial);
        let worn = wardrobe.put_on_sample(hope.outfit, &mut self.trial.gear);
        self.trial.extra = wardrobe.measure.shortfall(worn, sum);
        self.scene.ceiling(&self.trial)
    }

    fn follow_up(&mut self, hope: &Hope) {
        let frontier = self.wardrobes[hope.wardrobe].frontier(hope.outfit);
        let left = self.pool.budget - self.arms[hope.arms.0].cost();
        self.bisect(hope, &within(&frontier, left));
    }

    fn bisect(&mut self, hope: &Hope, points: &[Point]) {
        let Some(best) = points.iter().map(|point| point.sum).reduce(Sum::best_of) else { return };
        if let [point] = points {
            return self.try_on(hope, point);
        }
        let ceiling = self.ceiling(hope, best);
        if self.is_worth(ceiling) {
            let (weaker, stronger) = points.split_at(points.len() / 2);
            self.bisect(hope, stronger);
            self.bisect(hope, weaker);
        }
    }

    fn try_on(&mut self, hope: &Hope, point: &Point) {
        let Reverse(arms) = hope.arms;
        self.arms[arms].wield(&mut self.trial);
        self.wardrobes[hope.wardrobe].put_on(point, &mut self.trial.gear);
        self.trial.extra = Default::default();
        let dps = self.scene.dps(&self.trial);
        let cost = self.arms[arms].cost() + point.sum.cost;
        let beats = |best: &Found| dps > best.dps || (cost, arms) < (best.cost, best.arms);
        if self.is_worth(dps) && self.best.as_ref().is_none_or(beats) {
            self.best = Some(Found { loadout: self.trial.clone(), dps, cost, arms });
        }
    }
}
