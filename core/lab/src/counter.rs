//! The best legal fit against this opponent.
//!
//! There are far too many fits to play them all, so the search climbs: each round tries every
//! change of one slot in the best fits not yet built on. Among so many some are merely lucky, so
//! the best few play again on fresh seeds, and only those figures are given as the answer.

use hitsplat_engine::edit::Slot;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::Scenario;

use super::left_out::ItemKey;
use super::limits::Limits;
use super::plan::Cells;
use super::rank::{choices, item_name};
use super::runner::Recipe;
use super::{Candidate, Edit, LeftOut, Member, Plan, Question, Ranking, Roster, Study};

/// The search plays this fraction of the fights that the final does.
const SEARCH_SHARE: u32 = 25;
const FEWEST_FIGHTS: u32 = 20;
const BUILT_ON_EACH_ROUND: usize = 2;
/// The search ends after this many rounds without a new leader, or that many in all.
const PATIENCE: u32 = 2;
const MAX_ROUNDS: u32 = 24;
const FINALISTS: usize = 8;
/// A fit with more neighbours than this has them all tried only if it is the first. Later ones try
/// the items that have done best in each slot.
const MOST_NEIGHBOURS: usize = 500;
const SHORTLIST: usize = 12;

pub struct Counter {
    member: Member,
    fights: u32,
    limits: Limits,
    /// By cell.
    fits: Vec<Fit>,
    /// The items of each fit, sorted, since their order is no reason to play it again.
    seen: BTreeSet<Vec<String>>,
    /// The search's cells, the best first as of the last round.
    order: Vec<usize>,
    rounds: u32,
    rounds_led: u32,
    /// The search's cell of each finalist, whose own cells follow the search's.
    finalists: Vec<usize>,
    /// The items that no fit so far has had, and why the present fit cannot take each.
    untried: BTreeMap<ItemKey, LeftOut>,
}

struct Fit {
    names: Vec<String>,
    cost: Option<f64>,
    is_allowed: bool,
    is_built_on: bool,
}

impl Fit {
    fn new(scenario: &Scenario, slots: &[Slot], limits: &Limits) -> Self {
        let filled = slots.iter().filter(|slot| slot.item.is_some());
        Self {
            names: filled.map(|slot| item_name(scenario, slot, slot.item.as_deref())).collect(),
            cost: limits.cost(slots),
            is_allowed: limits.allow(slots),
            is_built_on: false,
        }
    }

    fn name(&self) -> String {
        if self.names.is_empty() { "Nothing".into() } else { self.names.join(", ") }
    }
}

impl Counter {
    pub fn plan(scenario: &Scenario, setup: &Question) -> Result<Plan<Self>> {
        let roster = Roster::of(scenario)?;
        let unit = setup.aimed_at_custom_items(scenario, &roster).unit;
        let member = roster.member(unit.as_deref()).within("unit")?.clone();
        let slots = member.slots(scenario);
        let has_choice = slots.iter().any(|slot| choices(slot).count() > 1);
        ensure!(has_choice, "unit", "{} has nothing that can be changed.", member.name);
        let mut study = Self {
            member,
            limits: Limits::of(scenario, setup, &slots)?,
            fights: setup.fights()?,
            fits: Vec::new(),
            seen: BTreeSet::new(),
            order: Vec::new(),
            rounds: 0,
            rounds_led: 0,
            finalists: Vec::new(),
            untried: BTreeMap::new(),
        };
        study.list_untried(scenario, &slots);
        let mut cells = Cells::new(scenario);
        study.try_fit(Vec::new(), &slots, &mut cells);
        if !study.fits[0].is_allowed {
            let (edits, slots) = study.limits.cut_back(scenario, &study.member)?;
            study.try_fit(edits, &slots, &mut cells);
        }
        Ok(Plan { cells, study })
    }

    /// Of the reasons that the slots give for an item, the first from a slot of its table is kept.
    fn list_untried(&mut self, scenario: &Scenario, slots: &[Slot]) {
        for (index, slot) in slots.iter().enumerate().rev() {
            for (key, misfit) in self.member.misfits(scenario, index, slot) {
                if key.0 == slot.table || !self.untried.contains_key(&key) {
                    self.untried.insert(key, misfit);
                }
            }
        }
        for slot in slots {
            let Ok(table) = scenario.catalogue.table(&slot.table) else { continue };
            for item in slot.options.iter().map(|id| scenario.item(table, id)) {
                let reason = self.limits.objection(slot, &item.id);
                let reason = reason.unwrap_or_else(|| "The search has not come to it.".into());
                let untried =
                    LeftOut { is_custom: item.custom, ..LeftOut::new(item.name, &reason) };
                self.untried.insert((slot.table.clone().into(), item.id), untried);
            }
        }
    }

    fn try_fit(&mut self, edits: Vec<Edit>, slots: &[Slot], cells: &mut Cells) {
        for slot in slots {
            if let Some(item) = &slot.item {
                self.untried.remove(&(slot.table.clone().into(), item.clone()));
            }
        }
        let mut items: Vec<_> = slots.iter().filter_map(|slot| slot.item.clone()).collect();
        tiny_sort::stable::sort(&mut items);
        if self.seen.insert(items) {
            let fights = (self.fights / SEARCH_SHARE).max(FEWEST_FIGHTS).min(self.fights);
            self.fits.push(Fit::new(&cells.scenario, slots, &self.limits));
            self.order.push(cells.add(Recipe { edits, ..Recipe::default() }, fights));
        }
    }

    fn slots_in(&self, cell: usize, cells: &Cells) -> Vec<Slot> {
        let scenario = Edit::apply_all(&cells.get(cell).recipe.edits, &cells.scenario);
        scenario.map(|scenario| self.member.slots(&scenario)).unwrap_or_default()
    }

    fn build_on(&mut self, cell: usize, cells: &mut Cells) {
        self.fits[cell].is_built_on = true;
        let mut slots = self.slots_in(cell, cells);
        let neighbours: usize = slots.iter().map(|slot| slot.options.len()).sum();
        let is_narrowed = self.rounds > 1 && neighbours > MOST_NEIGHBOURS;
        for index in 0..slots.len() {
            let slot = slots[index].clone();
            if !self.limits.may_change(&slot) {
                continue;
            }
            let shortlist = is_narrowed.then(|| self.shortlist(index, cells));
            let is_wanted = |item: &_| shortlist.as_ref().is_none_or(|list| list.contains(item));
            for item in choices(&slot).skip(1).filter(is_wanted) {
                slots[index].item.clone_from(&item);
                if !self.limits.allow(&slots) {
                    continue;
                }
                let mut edits = cells.get(cell).recipe.edits.clone();
                edits.push(Edit::Equip(self.member.id.clone(), index, item));
                self.try_fit(edits, &slots, cells);
            }
            slots[index] = slot;
        }
    }

    /// The items whose coming into this slot gave the best fits.
    fn shortlist(&self, slot: usize, cells: &Cells) -> BTreeSet<Option<String>> {
        let mut items = BTreeSet::new();
        for &cell in &self.order {
            if let Some(Edit::Equip(_, index, item)) = cells.get(cell).recipe.edits.last()
                && *index == slot
                && items.len() < SHORTLIST
            {
                items.insert(item.clone());
            }
        }
        items
    }

    /// The present fit takes part too, and each finalist is paired with it.
    fn hold_final(&mut self, cells: &mut Cells) {
        let playable =
            self.order.iter().filter(|&&cell| cell > 0 && cells.get(cell).tally().is_some());
        self.finalists = [0].into_iter().chain(playable.copied().take(FINALISTS)).collect();
        for &cell in &self.finalists {
            // Equipping one item may have displaced another.
            self.fits[cell] = Fit::new(&cells.scenario, &self.slots_in(cell, cells), &self.limits);
            let baseline = (cell > 0).then(Vec::new);
            cells.add_fresh(Recipe { baseline, ..cells.get(cell).recipe.clone() }, self.fights);
        }
    }
}

impl Study for Counter {
    fn question(question: Question) -> Question {
        let Question { fights, unit, change_all, budget, allowed, costs, .. } = question;
        Question { fights, unit, change_all, budget, allowed, costs, ..Question::default() }
    }

    fn next_round(&mut self, cells: &mut Cells) {
        if !self.finalists.is_empty() {
            return;
        }
        let leader = self.order[0];
        self.member.sort(&mut self.order, cells);
        tiny_sort::stable::sort_by_key(&mut self.order, |cell| !self.fits[*cell].is_allowed);
        self.rounds_led = if self.order[0] == leader { self.rounds_led + 1 } else { 0 };
        self.rounds += 1;
        if self.rounds_led <= PATIENCE && self.rounds <= MAX_ROUNDS {
            let is_open = |fit: &Fit| fit.is_allowed && !fit.is_built_on;
            let open = self
                .order
                .iter()
                .filter(|&&cell| is_open(&self.fits[cell]) && cells.get(cell).tally().is_some());
            for cell in open.copied().take(BUILT_ON_EACH_ROUND).collect::<Vec<_>>() {
                self.build_on(cell, cells);
            }
        }
        if cells.is_idle() {
            self.hold_final(cells);
        }
    }
}

impl Plan<Counter> {
    /// The leaders while the search goes on, and then the finalists.
    pub fn report(&self) -> Ranking {
        let Counter { member, fits, order, finalists, untried, .. } = &self.study;
        let mut shown: Vec<_> = match finalists.len() {
            0 => order.iter().copied().take(FINALISTS).collect(),
            count => (fits.len()..fits.len() + count).collect(),
        };
        member.sort(&mut shown, &self.cells);
        let candidate = |cell: usize| {
            let fit = cell.checked_sub(fits.len()).map_or(cell, |place| finalists[place]);
            let Fit { cost, is_allowed, .. } = fits[fit];
            let candidate = member.candidate(self.cells.get(cell), fits[fit].name());
            Candidate { is_current: fit == 0, cost, is_allowed, ..candidate }
        };
        let unplayable = fits.iter().enumerate().filter_map(|(cell, fit)| {
            Some(LeftOut::new(fit.name(), &self.cells.get(cell).problem.as_ref()?.cause))
        });
        let left_out = untried.values().cloned().chain(unplayable).collect();
        let mut candidates: Vec<_> = shown.into_iter().map(candidate).collect();
        tiny_sort::stable::sort_by_key(&mut candidates, |candidate| !candidate.is_allowed);
        let ranking = member.ranking(&self.cells, candidates, left_out);
        Ranking { tried: fits.len(), is_confirmed: !finalists.is_empty(), ..ranking }
    }
}
