//! Orders, which choose a fighter's target in place of the rules.

use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::live::{Taken, TakesOrders};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::{Sentence, sentence};
use hitsplat_engine::problem::{Within, each, ensure, read};
use hitsplat_engine::schedule::Schedule;
use hitsplat_engine::values::Inputs;

use crate::load::Member;
use crate::machine::fighter_value;
use crate::machine::op::NOBODY;
use crate::{Rulebook, setup};

#[derive(Default)]
pub(crate) struct Orders {
    list: AppendList<Order>,
    schedule: Schedule,
}

/// Fighters are given by their place in the order of ids.
struct Order {
    step: u32,
    fighter: usize,
    target: Option<usize>,
}

impl Orders {
    pub fn read(members: &[Member], written: &[setup::Order]) -> Result<Self> {
        let list = AppendList::default();
        each("orders", written, |order| Ok(list.push(Order::read(members, order)?)))?;
        let schedule = Schedule::of(list.iter().map(|order| (order.step, order.fighter)));
        Ok(Self { list, schedule })
    }

    pub fn in_words(&self, members: &[Member]) -> Vec<(u32, Sentence)> {
        let word = |order: &Order| match (&members[order.fighter].who, order.target) {
            (who, Some(target)) => sentence![who, " goes for ", &members[target].who],
            (who, None) => sentence![who, " picks targets by the rules again"],
        };
        self.list.iter().map(|order| (order.step, word(order))).collect()
    }
}

impl Order {
    fn read(members: &[Member], written: &setup::Order) -> Result<Self> {
        let find = |id| {
            let place = members.binary_search_by_key(&id, |member| member.id);
            place.map_err(|_| Problem::new(format!("There is no fighter with the id {id}.")))
        };
        let fighter = find(written.fighter).within("fighter")?;
        let target = written.attack.map(find).transpose().within("attack")?;
        let is_enemy = target.is_none_or(|target| members[target].side != members[fighter].side);
        ensure!(is_enemy, "attack", "A fighter attacks only those of another side.");
        Ok(Self { step: written.step, fighter, target })
    }
}

impl Rulebook {
    #[inline]
    pub(crate) fn obey_orders(&mut self) {
        let Some(variable) = self.world.stage.program.ordered_target else { return };
        let Orders { list, schedule } = &self.world.orders;
        for order in schedule.at(self.step).map(|place| &list[place]) {
            self.state.set(order.fighter, variable, order.target.map_or(NOBODY, fighter_value));
        }
    }
}

impl TakesOrders for Rulebook {
    fn take_order(&mut self, _: &Inputs, order: &Value) -> Result<Taken> {
        let world = &self.world;
        let order = Order::read(&world.members, &read(order)?)?;
        if world.stage.program.ordered_target.is_none() {
            return Ok(Taken::NeedsReload);
        }
        world.orders.schedule.add(order.step, order.fighter);
        world.orders.list.push(order);
        Ok(Taken::Scheduled)
    }
}
