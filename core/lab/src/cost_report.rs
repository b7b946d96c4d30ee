//! A roster's strength against its cost: the bargains, the overpriced, and fair prices.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{decimal, some_of};
use hitsplat_engine::scenario::Scenario;

use super::cost::COST_TOLERANCE;
use super::verdicts::with_caveats;
use super::{CostLine, Entrant, Estimate, MatchupsReport, Prices, Question, Rows};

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
            Problem::at("slot", "Costs belong to items. Choose a slot to vary, not whole units.")
        })?;
        let prices = Prices::of(scenario, question, table)?;
        // What never wins is bought for something else, and says nothing of the going rate.
        let fighters = self.entrants.iter().filter(|entrant| entrant.ever_wins());
        let points =
            fighters.filter_map(|it| prices.price(&it.id).zip(Some(it.score.share?.value)));
        let line = CostLine::fit(&points.collect::<Vec<_>>());
        let item = |entrant: &Entrant| {
            let price = prices.price(&entrant.id);
            let strength = entrant.score.share;
            let rated = line.zip(strength).filter(|_| entrant.ever_wins());
            let worth = rated.map(|(line, strength)| prices.rounded(line.price_of(strength.value)));
            let deal =
                rated.zip(price).map(|((line, strength), price)| match worth == Some(price) {
                    true => Deal::Fair,
                    false => deal(line, strength, price),
                });
            PricedItem {
                id: entrant.id.clone(),
                name: entrant.name.clone(),
                price,
                strength,
                deal,
                fair_price: if deal == Some(Deal::Fair) { price } else { worth },
            }
        };
        let items = self.entrants.iter().map(item);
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
        let claim = format!("is {is} at {price}: a fair price is {fair}");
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
