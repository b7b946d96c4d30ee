//! Every option for one of a unit's slots, from the best to the worst.

use core::cmp::Ordering;

use hitsplat_engine::edit::Slot;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::Scenario;

use super::plan::{Cell, Cells};
use super::runner::Recipe;
use super::{
    Confidence, Edit, Estimate, LeftOut, Measure, Member, Metric, Plan, Prices, Question, Reading,
    Roster, Rows, Study,
};

pub struct Rank {
    member: Member,
    options: Vec<RankedOption>,
    fights: u32,
    misfits: Vec<LeftOut>,
}

struct RankedOption {
    name: String,
    is_current: bool,
    cost: Option<f64>,
    cell: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// The id of the unit that is fitted.
    pub unit: String,
    /// The wins of the unit's side.
    pub metric: Metric,
    pub label: String,
    /// The best first: by wins, then by the lead in health left, then by speed.
    pub candidates: Vec<Candidate>,
    pub left_out: Vec<LeftOut>,
    /// How many were played in all.
    pub tried: usize,
    /// Whether the figures come from seeds that had no part in choosing the candidates.
    pub is_confirmed: bool,
    pub is_done: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub name: String,
    pub is_current: bool,
    /// What gives the unit this.
    pub edits: Vec<Edit>,
    pub wins: Reading,
    pub health: Option<Estimate>,
    /// Of the fights that finished.
    pub steps: Option<Estimate>,
    /// The wins that it is paired with, and its own less those. In Rank they are its own in the
    /// baseline, and in Counter those of the present fit.
    pub before: Option<Estimate>,
    pub gain: Option<Estimate>,
    pub cost: Option<f64>,
    /// The present fit is shown for comparison even if the search would not allow it.
    pub is_allowed: bool,
}

impl Rank {
    pub fn plan(scenario: &Scenario, setup: &Question) -> Result<Plan<Self>> {
        let roster = Roster::of(scenario)?;
        let fights = setup.fights()?;
        let setup = setup.aimed_at_custom_items(scenario, &roster);
        let member = roster.member(setup.unit.as_deref()).within("unit")?.clone();
        let index = setup.slot.unwrap_or_else(|| member.first_slot_with_a_choice(scenario));
        let slot = member.slot(scenario, index)?;
        let mut cells = Cells::new(scenario);
        let prices = Prices::of(scenario, &setup, scenario.catalogue.table(&slot.table)?)?;
        let equip = |item| Edit::Equip(member.id.clone(), index, item);
        // A change to the very slot that is varied leaves every option as it was.
        let present = [Edit::Baseline, equip(slot.item.clone())];
        let is_compared = matches!(scenario.baseline(), Ok(Some(_)))
            && !Edit::give_same_fight(&present, &present[1..], scenario);
        let mut options = Vec::new();
        for item in choices(&slot) {
            let baseline = is_compared.then(|| vec![Edit::Baseline, equip(item.clone())]);
            let recipe = Recipe { edits: vec![equip(item.clone())], baseline, ..Recipe::default() };
            options.push(RankedOption {
                name: item_name(scenario, &slot, item.as_deref()),
                is_current: item == slot.item,
                cost: item.and_then(|item| prices.price(&item)),
                cell: cells.add(recipe, fights),
            });
        }
        let misfits: Vec<_> =
            member.misfits(scenario, index, &slot).into_iter().map(|(_, it)| it).collect();
        let missed = misfits.iter().find(|it| it.is_custom);
        let missed = missed.map(|it| format!(" {}: {}", it.name, it.reason)).unwrap_or_default();
        let advice = "Choose another slot or unit.";
        ensure!(options.len() > 1, "slot", "Nothing else fits there. {advice}{missed}");
        Ok(Plan { cells, study: Self { member, options, fights, misfits } })
    }
}

impl Study for Rank {
    fn question(question: Question) -> Question {
        let compared = question.comparison();
        let Question { unit, slot, costs, .. } = question;
        Question { unit, slot, costs, ..compared }
    }

    /// An option that the baseline lacks is played without it.
    fn next_round(&mut self, cells: &mut Cells) {
        for option in &mut self.options {
            option.cell = cells.retry_alone(option.cell, self.fights);
        }
    }
}

impl Plan<Rank> {
    pub fn report(&self) -> Ranking {
        let Rank { member, options, misfits, .. } = &self.study;
        let by_cell: BTreeMap<_, _> = options.iter().map(|option| (option.cell, option)).collect();
        let mut order: Vec<_> = options.iter().map(|option| option.cell).collect();
        member.sort(&mut order, &self.cells);
        let mut candidates = Vec::new();
        let mut left_out = misfits.clone();
        for cell in order {
            let RankedOption { name, is_current, cost, .. } = by_cell[&cell];
            let candidate = member.candidate(self.cells.get(cell), name.clone());
            let candidate = Candidate { is_current: *is_current, cost: *cost, ..candidate };
            match candidate.wins.problem {
                None => candidates.push(candidate),
                Some(problem) => {
                    let name = candidate.name;
                    let is_custom = self.scenario().custom.iter().any(|it| it.name == name);
                    left_out.push(LeftOut { name, reason: problem.cause, is_custom });
                }
            }
        }
        member.ranking(&self.cells, candidates, left_out)
    }
}

/// What the slot holds now, then all else that it could.
pub(super) fn choices(slot: &Slot) -> impl Iterator<Item = Option<String>> {
    let others = slot.options.iter().cloned().map(Some).chain(slot.may_be_empty.then_some(None));
    [slot.item.clone()].into_iter().chain(others.filter(|item| *item != slot.item))
}

pub(super) fn item_name(scenario: &Scenario, slot: &Slot, item: Option<&str>) -> String {
    match (item, scenario.catalogue.table(&slot.table)) {
        (Some(item), Ok(table)) => scenario.item(table, item).name,
        (item, _) => item.unwrap_or("Nothing").into(),
    }
}

impl Member {
    pub fn slots(&self, scenario: &Scenario) -> Vec<Slot> {
        scenario.game.editor.slots(scenario, &self.id)
    }

    pub fn first_slot_with_a_choice(&self, scenario: &Scenario) -> usize {
        self.slots(scenario).iter().position(|slot| choices(slot).count() > 1).unwrap_or(0)
    }

    pub(super) fn slot(&self, scenario: &Scenario, index: usize) -> Result<Slot> {
        let slot = self.slots(scenario).into_iter().nth(index);
        slot.ok_or_else(|| Problem::at("slot", format!("{} has no such slot.", self.name)))
    }

    /// Puts the cells in which its side did best first.
    pub(super) fn sort(&self, order: &mut [usize], cells: &Cells) {
        let mut scored: Vec<_> =
            order.iter().map(|&cell| (self.score(cells.get(cell)), cell)).collect();
        tiny_sort::stable::sort_by(&mut scored, |a, b| {
            b.0.partial_cmp(&a.0).unwrap_or(Ordering::Equal)
        });
        order.iter_mut().zip(scored).for_each(|(place, (_, cell))| *place = cell);
    }

    fn score(&self, cell: &Cell) -> Option<[f64; 3]> {
        let tally = cell.tally()?;
        let mean = |metric: Metric| tally.total(&metric) / f64::from(tally.fights);
        let all_health: f64 = tally.sides.iter().map(|side| mean(Measure::Health.of(side))).sum();
        let lead = 2.0 * mean(Measure::Health.of(&self.side)) - all_health;
        let steps = tally.figure(&Measure::Steps.overall()).map_or(f64::MAX, |it| it.value);
        Some([mean(Measure::Wins.of(&self.side)), lead, -steps])
    }

    pub(super) fn candidate(&self, cell: &Cell, name: String) -> Candidate {
        let wins = Measure::Wins.of(&self.side);
        Candidate {
            is_current: false,
            is_allowed: true,
            cost: None,
            before: cell.baseline().and_then(|tally| tally.figure(&wins)),
            edits: cell.recipe.edits.clone(),
            wins: cell.reading(&wins, name.clone()),
            name,
            health: cell.figure(&Measure::Health.of(&self.side)),
            steps: cell.figure(&Measure::Steps.overall()),
            gain: cell.difference(&wins, Confidence::USUAL),
        }
    }

    pub(super) fn ranking(
        &self,
        cells: &Cells,
        candidates: Vec<Candidate>,
        left_out: Vec<LeftOut>,
    ) -> Ranking {
        let metric = Measure::Wins.of(&self.side);
        let label = metric.label(core::slice::from_ref(&self.side), &cells.scenario.game.clock);
        Ranking {
            unit: self.id.clone(),
            metric,
            label,
            tried: candidates.len(),
            candidates,
            left_out,
            is_confirmed: false,
            is_done: cells.is_idle(),
        }
    }
}

impl Ranking {
    pub fn is_compared(&self) -> bool {
        self.candidates.iter().any(|candidate| candidate.before.is_some())
    }

    pub fn has_costs(&self) -> bool {
        self.candidates.iter().any(|candidate| candidate.cost.is_some())
    }

    pub fn rows(&self) -> Rows {
        let (has_costs, is_compared) = (self.has_costs(), self.is_compared());
        let mut headings =
            ["Option", "Health left", "Length, if decided"].map(Value::from).to_vec();
        headings.extend(has_costs.then(|| json!("Cost")));
        if is_compared {
            headings.extend(["Before", "Change", "Change low", "Change high"].map(Value::from));
        }
        headings.extend(Reading::headings(&self.label));
        let row = |candidate: &Candidate| {
            let mut row = vec![json!(candidate.name)];
            row.extend([candidate.health, candidate.steps].map(Estimate::cell));
            row.extend(has_costs.then(|| json!(candidate.cost)));
            if is_compared {
                row.push(Estimate::cell(candidate.before));
                row.extend(Estimate::cells(candidate.gain));
            }
            row.extend(candidate.wins.cells());
            row
        };
        let left_out = self.left_out.iter().map(|it| it.row(headings.len()));
        let rows = self.candidates.iter().map(row);
        [headings.clone()].into_iter().chain(rows).chain(left_out).collect()
    }
}
