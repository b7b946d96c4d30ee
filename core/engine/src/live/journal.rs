//! The orders given so far. It takes none that would make a scenario too big to be read again.

use core::cell::OnceCell;

use crate::Scenario;
use crate::prelude::*;
use crate::present::words::grouped;
use crate::problem::limit;
use crate::scenario::json::{MAX_BYTES, MAX_OBJECTS, count_objects};
use crate::scenario::listed_text;
use crate::schedule::MAX_ORDERS;

const KEY: &str = "orders";
/// Room for the list's key and brackets, and for a step in an order that has none yet.
const LIST_BYTES: usize = 32;
const STEP_BYTES: usize = r#""step": 1000000, "#.len();

pub struct Journal {
    /// As it was before any order was given.
    start: Rc<Scenario>,
    orders: Vec<Value>,
    /// Of the scenario with its orders. It is measured only if an order comes.
    size: OnceCell<Size>,
}

/// What a scenario has limits on.
#[derive(Clone, Copy)]
pub struct Size {
    orders: usize,
    bytes: usize,
    objects: usize,
}

impl Size {
    fn of(scenario: &Scenario) -> Self {
        let text = scenario.to_text();
        let orders = scenario.setup.get(KEY).and_then(Value::as_array).map_or(0, Vec::len);
        Self { orders, bytes: text.len() + LIST_BYTES, objects: count_objects(&text) }
    }

    fn with(self, order: &Value) -> Result<Self> {
        let text = listed_text(order);
        let step = if order.get("step").is_some() { 0 } else { STEP_BYTES };
        let size = Self {
            orders: self.orders + 1,
            bytes: self.bytes + text.len() + step,
            objects: self.objects + count_objects(&text),
        };
        for (amount, most, what) in [
            (size.orders, MAX_ORDERS, "orders"),
            (size.bytes, MAX_BYTES, "bytes"),
            (size.objects, MAX_OBJECTS, "objects in braces"),
        ] {
            limit!(amount <= most, "", "A scenario may have {} {what} at most.", grouped(most));
        }
        Ok(size)
    }
}

impl Journal {
    pub fn of(start: Rc<Scenario>) -> Self {
        Self { start, orders: Vec::new(), size: OnceCell::new() }
    }

    fn size(&self) -> Size {
        *self.size.get_or_init(|| Size::of(&self.start))
    }

    pub fn size_with(&self, order: &Value) -> Result<Size> {
        self.size().with(order)
    }

    pub fn check_room(&self, orders: &[Value]) -> Result<()> {
        orders.iter().try_fold(self.size(), Size::with).map(drop)
    }

    /// Takes what [`size_with`](Self::size_with) gave for this order.
    pub fn add(&mut self, order: Value, size: Size) {
        self.orders.push(order);
        self.size = size.into();
    }

    /// With the orders so far, and perhaps one more.
    pub fn scenario(&self, more: Option<&Value>) -> Scenario {
        let mut scenario = Scenario::clone(&self.start);
        for order in self.orders.iter().chain(more) {
            let list = scenario.setup.entry(KEY).or_insert_with(|| json!([]));
            list.as_array_mut().expect("the scenario has loaded").push(order.clone());
        }
        scenario
    }
}
