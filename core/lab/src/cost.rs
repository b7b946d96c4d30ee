//! Strength against cost: the going rate, the bargains, the overpriced, and fair prices.

use hitsplat_engine::edit::Slot;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{decimal, some_of};
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Field, Table};

use super::verdicts::with_caveats;
use super::{Estimate, MatchupsReport, Question, Rows};

/// A share within this of the going rate is fairly priced.
pub(super) const COST_TOLERANCE: f64 = 0.05;
/// Strength follows cost if the dearer of two is the stronger at least this often.
const FOLLOWING: f64 = 2.0 / 3.0;

/// What a table's items cost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a column's key, or a price for each item")]
pub enum CostColumn {
    /// The key of one of its fields.
    Field(String),
    /// The user's own prices, by item.
    Own(BTreeMap<String, f64>),
}

/// A table's cost column, with its figures.
#[derive(Clone, Debug, PartialEq)]
pub struct Prices {
    pub table: Table,
    /// `None` for the user's own prices.
    pub field: Option<Field>,
    prices: BTreeMap<String, f64>,
}

impl Prices {
    /// By the column that was chosen, or else the game's. Without either, no item has a price.
    pub fn of(scenario: &Scenario, question: &Question, table: &Table) -> Result<Self> {
        let field = match question.costs.as_ref().and_then(|costs| costs.get(&*table.name)) {
            Some(CostColumn::Own(prices)) => {
                let are_prices = prices.values().all(|price| *price >= 0.0);
                ensure!(are_prices, "costs", "A price must be 0 or more.");
                return Ok(Self { table: table.clone(), field: None, prices: prices.clone() });
            }
            Some(CostColumn::Field(key)) => {
                let known = Self::columns(table).map(|field| &field.key);
                let field = Self::columns(table).find(|field| field.key == *key);
                Some(field.ok_or_else(|| Problem::unknown("column", key, known)).within("costs")?)
            }
            None => table.hints.cost.and_then(|key| table.field(key)),
        };
        let price = |item: &str| {
            let knob = scenario.knob(&table.path(item, &field?.key)).ok()?;
            Some((item.into(), knob.value.as_f64()?))
        };
        let prices = scenario.item_ids(table).filter_map(price).collect();
        Ok(Self { table: table.clone(), field: field.cloned(), prices })
    }

    /// One for each table that these slots take from.
    pub fn of_slots(scenario: &Scenario, question: &Question, slots: &[Slot]) -> Result<Vec<Self>> {
        let tables = scenario.catalogue.item_tables();
        let used = tables.filter(|table| slots.iter().any(|slot| slot.table == table.name));
        used.map(|table| Self::of(scenario, question, table)).collect()
    }

    /// The fields that could be a cost.
    pub fn columns(table: &Table) -> impl Iterator<Item = &Field> {
        table.fields.iter().filter(|field| field.limits().is_some())
    }

    pub fn price(&self, item: &str) -> Option<f64> {
        self.prices.get(item).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.prices.is_empty()
    }

    /// Where an item's price is tweaked, unless it is the user's own.
    pub fn path(&self, item: &str) -> Option<String> {
        Some(self.table.path(item, &self.field.as_ref()?.key))
    }

    /// The same prices as the user's own, to be changed without touching the game's.
    pub fn as_own(&self) -> CostColumn {
        CostColumn::Own(self.prices.clone())
    }

    pub fn label(&self) -> &str {
        self.field.as_ref().map_or("Price", |field| &field.label)
    }

    /// Changes a price where it is kept: as a tweak, or in the scenario's question.
    pub fn set(&self, scenario: &mut Scenario, item: &str, price: f64) -> Result<()> {
        if let Some(path) = self.path(item) {
            return scenario.set(&path, price);
        }
        ensure!(price >= 0.0, "", "A price must be 0 or more.");
        let mut question = Question::of(scenario)?;
        let mut prices = Self::of(scenario, &question, &self.table)?;
        prices.prices.insert(item.into(), price);
        question.costs.get_or_insert_default().insert(self.table.name.to_string(), prices.as_own());
        question.store(scenario);
        Ok(())
    }

    /// A price that the column can hold, as round as those that it has.
    fn rounded(&self, price: f64) -> f64 {
        let are_whole = self.prices.values().all(|price| libm::round(*price) == *price);
        let scale = if are_whole { 1.0 } else { 100.0 };
        let price = libm::round(price.max(0.0) * scale) / scale;
        self.field.as_ref().and_then(|field| field.nearest(price).as_f64()).unwrap_or(price)
    }
}

/// The going rate: the strength that a cost buys in a roster. It always rises.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CostLine {
    at_zero: f64,
    slope: f64,
    /// If not, strength does not follow cost, and the line makes the two proportional.
    is_fitted: bool,
}

impl CostLine {
    /// Theil and Sen's line through pairs of cost and strength, which an outlier does not drag.
    pub(super) fn fit(points: &[(f64, f64)]) -> Option<Self> {
        let pairs = (0..points.len()).flat_map(|a| points[..a].iter().map(move |b| (points[a], b)));
        let apart = pairs.filter(|(a, b)| a.0 != b.0);
        let slopes: Vec<_> = apart.map(|(a, b)| (a.1 - b.1) / (a.0 - b.0)).collect();
        let rising = slopes.iter().filter(|slope| **slope > 0.0).count();
        // Any two points lie on a line, which would call every pair of prices fair.
        if points.len() > 2 && rising > 0 && rising as f64 >= FOLLOWING * slopes.len() as f64 {
            let slope = median(slopes);
            let at_zero = median(points.iter().map(|(cost, share)| share - slope * cost).collect());
            return Some(Self { at_zero, slope, is_fitted: true });
        }
        let cost: f64 = points.iter().map(|point| point.0).sum();
        let strength: f64 = points.iter().map(|point| point.1).sum();
        let is_priced = points.len() > 1 && cost > 0.0 && strength > 0.0;
        is_priced.then(|| Self { at_zero: 0.0, slope: strength / cost, is_fitted: false })
    }

    pub fn meaning(self) -> &'static str {
        match self.is_fitted {
            true => "the going rate, or the strength that a cost usually buys in this roster.",
            false => "strength in proportion to cost, as the dearer are not the stronger here.",
        }
    }

    pub fn strength_at(self, cost: f64) -> f64 {
        (self.at_zero + self.slope * cost).clamp(0.0, 1.0)
    }

    pub fn price_of(self, strength: f64) -> f64 {
        (strength - self.at_zero) / self.slope
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    tiny_sort::stable::sort_by(&mut values, f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    Bargain,
    Fair,
    Overpriced,
}

impl Deal {
    pub fn name(self) -> &'static str {
        ["bargain", "fair", "overpriced"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CostReport {
    pub prices: Prices,
    /// `None` until two entrants have both a price and a figure.
    pub line: Option<CostLine>,
    /// One for each entrant, in the same order.
    pub items: Vec<PricedItem>,
    caveats: [Option<String>; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct PricedItem {
    pub id: String,
    pub name: String,
    pub price: Option<f64>,
    pub strength: Option<Estimate>,
    pub deal: Option<Deal>,
    /// What its strength costs at the going rate. One that is fairly priced keeps its price.
    pub fair_price: Option<f64>,
}

impl MatchupsReport {
    /// Prices have no bearing on the fights, so they can change without any being played again.
    pub fn costs(&self, scenario: &Scenario, question: &Question) -> Result<CostReport> {
        let table = self.duels.table.as_ref().ok_or_else(|| {
            Problem::at("slot", "Costs belong to items. Choose a slot to vary, not the whole fit.")
        })?;
        let prices = Prices::of(scenario, question, table)?;
        // What deals no damage is not bought for that, and says nothing of the going rate.
        let fighters = self.entrants.iter().filter(|entrant| entrant.handicap.is_none());
        let points =
            fighters.filter_map(|it| prices.price(&it.id).zip(Some(it.score.share?.value)));
        let line = CostLine::fit(&points.collect::<Vec<_>>());
        let items = self.entrants.iter().map(|entrant| {
            let price = prices.price(&entrant.id);
            let strength = entrant.score.share;
            let rated = line.zip(strength).filter(|_| entrant.handicap.is_none());
            let deal =
                rated.zip(price).map(|((line, strength), price)| deal(line, strength, price));
            let fair_price = match deal {
                Some(Deal::Fair) => price,
                _ => rated.map(|(line, strength)| prices.rounded(line.price_of(strength.value))),
            };
            let (id, name) = (entrant.id.clone(), entrant.name.clone());
            PricedItem { id, name, price, strength, deal, fair_price }
        });
        Ok(CostReport { items: items.collect(), line, caveats: self.caveats(), prices })
    }
}

fn deal(line: CostLine, strength: Estimate, price: f64) -> Deal {
    let expected = line.strength_at(price);
    match strength.value - expected {
        _ if strength.covers(expected) => Deal::Fair,
        gap if gap > COST_TOLERANCE => Deal::Bargain,
        gap if gap < -COST_TOLERANCE => Deal::Overpriced,
        _ => Deal::Fair,
    }
}

impl PricedItem {
    /// Its fair price, unless it has that now.
    pub fn new_price(&self) -> Option<f64> {
        self.fair_price.filter(|fair| Some(*fair) != self.price)
    }
}

impl CostReport {
    pub fn verdict(&self) -> Option<(String, String)> {
        if self.items.iter().filter(|it| it.price.is_some_and(|price| price > 0.0)).count() < 2 {
            let advice = "Choose a cost column, or type a price for each entrant below.";
            return Some(("No prices yet.".into(), advice.into()));
        }
        let line = self.line?;
        let gap = |it: &PricedItem| {
            let point = it.strength.zip(it.price);
            point.map_or(0.0, |(strength, price)| (strength.value - line.strength_at(price)).abs())
        };
        let mut unfair: Vec<_> =
            self.items.iter().filter(|it| it.deal.is_some_and(|deal| deal != Deal::Fair)).collect();
        tiny_sort::stable::sort_by(&mut unfair, |a, b| gap(b).total_cmp(&gap(a)));
        let Some((worst, others)) = unfair.split_first() else {
            let claim = "Each is about as strong as it costs".into();
            return Some(("Fair prices.".into(), with_caveats(claim, self.caveats.clone())));
        };
        let is = if worst.deal == Some(Deal::Bargain) { "a bargain" } else { "overpriced" };
        let [price, fair] = [worst.price, worst.fair_price].map(|it| decimal(it.unwrap_or(0.0), 2));
        let claim = match worst.new_price() {
            Some(_) => format!("is {is} at {price}: a fair price is {fair}"),
            None => format!("is {is} at {price}, and no price would be fairer"),
        };
        let also = |deal: Deal, heading: &str| {
            let names: Vec<_> =
                others.iter().filter(|it| it.deal == Some(deal)).map(|it| &*it.name).collect();
            let heading = if worst.deal == Some(deal) { "So too" } else { heading };
            (!names.is_empty()).then(|| format!("{heading}: {}", some_of(names.into_iter())))
        };
        let mut others = [also(Deal::Bargain, "Underpriced"), also(Deal::Overpriced, "Overpriced")];
        if worst.deal == Some(Deal::Overpriced) {
            others.reverse();
        }
        Some((
            worst.name.clone(),
            with_caveats(claim, others.into_iter().chain(self.caveats.clone())),
        ))
    }

    pub fn rows(&self) -> Rows {
        let label = self.prices.label();
        let headings =
            ["Entrant", label, "Average", "Low (95%)", "High (95%)", "Deal", "Fair price"];
        let row = |item: &PricedItem| {
            let mut row = vec![json!(item.name), json!(item.price)];
            row.extend(Estimate::cells(item.strength));
            row.extend([json!(item.deal.map(Deal::name)), json!(item.fair_price)]);
            row
        };
        [headings.map(Value::from).into()].into_iter().chain(self.items.iter().map(row)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_bargain_does_not_move_the_going_rate() {
        let points =
            [(10.0, 0.2), (20.0, 0.3), (30.0, 0.4), (40.0, 0.5), (50.0, 0.6), (15.0, 0.55)];
        let line = CostLine::fit(&points).unwrap();
        assert!(line.is_fitted && (line.price_of(0.55) - 45.0).abs() < 1e-9, "{line:?}");
    }

    #[test]
    fn where_all_cost_the_same_the_total_is_shared_out_by_strength() {
        let line = CostLine::fit(&[(10.0, 0.25), (10.0, 0.5), (10.0, 0.75)]).unwrap();
        assert_eq!([0.25, 0.5, 0.75].map(|strength| line.price_of(strength)), [5.0, 10.0, 15.0]);
    }
}
