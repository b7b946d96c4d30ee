//! A fight that a program gives orders to while it is played.
//!
//! At every moment it is just what its scenario, with the orders given so far, replays to. The
//! page has no use for any of this, so a game exports it apart from its `Game`.

mod journal;

use journal::Journal;

use crate::link::{Link, Shared};
use crate::prelude::*;
use crate::present::Present;
use crate::problem::ensure;
use crate::ruleset::Side;
use crate::sandbox::Moment;
use crate::values::Inputs;
use crate::{Outcome, Sandbox, Scenario};

/// A game whose fights take orders as they go.
///
/// Its steps may not look at the orders of later steps, as those may not have been given yet. Its
/// ending may: an order can put an ending off, but never bring one forward.
pub trait TakesOrders: Present {
    /// Checks an order for the present step as loading would, and adds it to the list that all
    /// copies of the fight share. A refusal changes nothing.
    fn take_order(&mut self, inputs: &Inputs, order: &Value) -> Result<Taken>;

    /// What one player is shown, in a game that does not show everything to everyone.
    fn view(_moment: &Moment, _player: &str) -> Result<Value> {
        Err(Problem::new("This game gives no player a view of their own. Inspect its whole state."))
    }
}

/// What has become of an order.
pub enum Taken {
    Scheduled,
    /// It changes something that loading works out, so the fight must be played again from its
    /// start. That is slow, and may happen only a few times in a fight.
    NeedsReload,
}

/// What a game's crate exports as `LIVE`.
pub struct Live {
    take_order: fn(&mut Sandbox, &Value) -> Result<Taken>,
    is_over: fn(&Sandbox) -> bool,
    view: fn(&Moment, &str) -> Result<Value>,
}

impl Live {
    pub const fn of<R: TakesOrders>() -> Self {
        Self { take_order: Sandbox::take_order::<R>, is_over: Sandbox::is_over::<R>, view: R::view }
    }

    /// Loads a scenario of this game, and stands at step 0.
    pub fn start(&'static self, scenario: Scenario) -> Result<LiveSandbox> {
        let sandbox = Sandbox::shared(Rc::new(scenario))?;
        let journal = Journal::of(sandbox.inputs().scenario.clone());
        Ok(LiveSandbox { game: self, sandbox, journal })
    }
}

/// A [`Sandbox`] that takes orders.
pub struct LiveSandbox {
    game: &'static Live,
    sandbox: Sandbox,
    journal: Journal,
}

impl LiveSandbox {
    /// Gives an order, as a scenario has it, for the present step. Those of later steps stay.
    /// A refused order says why, and changes nothing.
    pub fn order(&mut self, mut order: Value) -> Result<()> {
        let now = self.now();
        let keys = order.as_object_mut();
        let keys = keys.ok_or_else(|| Problem::new("An order is an object, in braces."))?;
        let step = keys.entry("step").or_insert(now.into());
        ensure!(*step == now, "step", "An order is for the present step, which is {now}.");
        let size = self.journal.size_with(&order)?;
        if let Taken::NeedsReload = (self.game.take_order)(&mut self.sandbox, &order)? {
            self.reload_with(&order)?;
        }
        self.journal.add(order, size);
        Ok(())
    }

    fn reload_with(&mut self, order: &Value) -> Result<()> {
        let mut sandbox = Sandbox::shared(Rc::new(self.journal.scenario(Some(order))))?;
        match self.events().is_empty() {
            true => sandbox.seek(self.now()),
            false => _ = sandbox.approach(self.now(), || true),
        }
        self.sandbox = sandbox;
        Ok(())
    }

    /// Refuses orders that would take the scenario past its limits, for a caller who must give
    /// all of them or none.
    pub fn check_room(&self, orders: &[Value]) -> Result<()> {
        self.journal.check_room(orders)
    }

    /// The scenario with the orders given so far.
    pub fn scenario(&self) -> Scenario {
        self.journal.scenario(None)
    }

    /// A link's fragment that opens [`scenario`](Self::scenario) at its start, however long that is.
    pub fn link(&self) -> String {
        let scenario = self.scenario();
        let game = scenario.game;
        Link { game, view: "fight".into(), shared: Some(Shared { scenario, step: 0 }) }
            .long_fragment()
    }

    /// What a player is shown at the present step.
    pub fn view(&mut self, player: &str) -> Result<Value> {
        (self.game.view)(&self.moment(), player)
    }

    /// The present step, with at least its own events.
    pub fn moment(&mut self) -> Moment {
        let now = self.now();
        let moment = self.sandbox.moment();
        if now == 0 || moment.logged_after < now {
            return moment;
        }
        self.sandbox.recall(now, || true).expect("nothing stops it on the way")
    }

    /// Whether the fight has ended for good. One that has only come to a standstill has an
    /// [`outcome`](Self::outcome) too, but the next order takes it up again.
    pub fn is_over(&self) -> bool {
        (self.game.is_over)(&self.sandbox)
    }

    /// As [`Sandbox::now`].
    pub fn now(&self) -> u32 {
        self.sandbox.now()
    }

    /// As [`Sandbox::step`].
    pub fn step(&mut self) -> Vec<Value> {
        self.sandbox.step()
    }

    /// As [`step`](Self::step), without putting the events into words.
    pub fn advance(&mut self) {
        self.sandbox.approach(self.now() + 1, || true);
    }

    /// As [`Sandbox::events`].
    pub fn events(&self) -> Vec<Value> {
        self.sandbox.events()
    }

    /// As [`Sandbox::seek`].
    pub fn seek(&mut self, step: u32) {
        self.sandbox.seek(step);
    }

    /// As [`Sandbox::outcome`].
    pub fn outcome(&self) -> Outcome {
        self.sandbox.outcome()
    }

    /// As [`Sandbox::inspect`].
    pub fn inspect(&self) -> Value {
        self.sandbox.inspect()
    }

    /// As [`Sandbox::sides`].
    pub fn sides(&self) -> &[Side] {
        self.sandbox.sides()
    }
}
