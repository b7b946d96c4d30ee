//! What items cost, and the strength that a cost usually buys.

use hitsplat_engine::edit::Slot;
use hitsplat_engine::prelude::*;

use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Field, Table};

use super::Question;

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

    /// A price that the column can hold, as round as those that it has. The going rate says little
    /// of what lies far below the cheapest, so none is under half of that.
    pub(super) fn rounded(&self, price: f64) -> f64 {
        let are_whole = self.prices.values().all(|price| libm::round(*price) == *price);
        let scale = if are_whole { 1.0 } else { 100.0 };
        let cheapest = self.prices.values().copied().reduce(f64::min).unwrap_or(0.0);
        let price = libm::round(price.max(cheapest / 2.0) * scale) / scale;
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
        // By medians too, so that one very dear item does not make bargains of all the rest.
        let middle = |part: fn(&(f64, f64)) -> f64| {
            let values: Vec<_> = points.iter().map(part).filter(|value| *value > 0.0).collect();
            (!values.is_empty()).then(|| median(values))
        };
        let slope = middle(|point| point.1)? / middle(|point| point.0)?;
        (points.len() > 1).then_some(Self { at_zero: 0.0, slope, is_fitted: false })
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
    fn one_very_dear_item_does_not_move_the_rate_among_equals() {
        let line = CostLine::fit(&[20.0, 60.0, 100.0, 200.0, 1_200.0].map(|it| (it, 0.5))).unwrap();
        assert!((line.price_of(0.5) - 100.0).abs() < 1e-9, "{line:?}");
    }

    #[test]
    fn where_all_cost_the_same_the_total_is_shared_out_by_strength() {
        let line = CostLine::fit(&[(10.0, 0.25), (10.0, 0.5), (10.0, 0.75)]).unwrap();
        assert_eq!([0.25, 0.5, 0.75].map(|strength| line.price_of(strength)), [5.0, 10.0, 15.0]);
    }
}
