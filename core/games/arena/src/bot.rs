//! A bot's seat in a fight, and the plan with which it answers each state.

use hitsplat_engine::Scenario;
use hitsplat_engine::live::LiveSandbox;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure, read};

use super::Arena;
use super::action::{Action, Defence, Stance};
use super::catalogue::Role;
use super::ids::Uuid;
use super::setup::{Order, Setup};
use super::state::Object;

/// As the game takes it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Plan {
    unit_actions: BTreeMap<Uuid, Action>,
    core_action: Option<Action>,
}

/// Leaves a player to a stance alone, or with [`Stance::None`] to a bot. Its defence and its orders
/// go, and so do the orders for objects yet to be made, as those may turn out to be its own.
pub fn clear_seat(scenario: &mut Scenario, name: &str, stance: Stance) -> Result<()> {
    let id = scenario.edit_setup(|Setup { players, objects, orders, .. }| {
        let names = players.iter().map(|player| &player.name);
        let place = names.clone().position(|known| known == name);
        let place = place.ok_or_else(|| Problem::unknown("player", name, names))?;
        let player = &mut players[place];
        player.stance = stance;
        player.defence = Defence::Wait;
        let others: BTreeSet<_> =
            objects.iter().filter(|object| object.owner != name).map(|object| object.id).collect();
        orders.retain(|order| match &order.player {
            Some(adopter) => adopter != name,
            None => Uuid::parse(&order.object).is_some_and(|id| others.contains(&id)),
        });
        Ok(player.id.short())
    })?;
    // In place of any tweaks, which would outrank the set-up.
    scenario.set(&format!("players.{id}.stance"), json!(stance))?;
    scenario.set(&format!("players.{id}.defence"), json!(Defence::Wait))
}

/// Gives the orders of a plan for a [cleared seat](clear_seat). As in the game, one bad action
/// refuses them all.
pub fn give_plan(fight: &mut LiveSandbox, name: &str, plan: &Value) -> Result<()> {
    ensure!(plan.is_object(), "", "A plan is an object, with “unit_actions” and “core_action”.");
    let moment = fight.moment();
    let arena = moment.fight::<Arena>().ok_or_else(|| Problem::new("This is not Arena Hero."))?;
    let orders = arena.orders_of(arena.world.player_named(name)?, read(plan)?)?;
    fight.check_room(&orders)?;
    orders.into_iter().try_for_each(|order| fight.order(order))
}

impl Arena {
    fn orders_of(&self, player: usize, plan: Plan) -> Result<Vec<Value>> {
        let state = &self.state;
        let mut orders = Vec::new();
        for (id, action) in plan.unit_actions {
            let unit = state.find(id).map(|index| &state.objects[index]);
            let unit = unit.filter(|unit| unit.owner == player && unit.role != Role::Core);
            let unit = unit.ok_or_else(|| Problem::new("This is not one of your living Units."));
            let order = unit.and_then(|unit| self.order_for(unit, action));
            orders.extend(order.within(format_args!("unit_actions.{id}"))?);
        }
        if let Some(action) = plan.core_action {
            let core = state.core_of(player).ok_or_else(|| Problem::new("You have no Core."));
            let order = core.and_then(|core| self.order_for(core, action));
            orders.extend(order.within("core_action")?);
        }
        Ok(orders)
    }

    /// Waiting needs none.
    fn order_for(&self, object: &Object, action: Action) -> Result<Option<Value>> {
        let who = self.state.who(object.id);
        ensure!(action.suits(object.role), "", "{} has no such action.", who.name);
        if let Action::Spawn(kind) = &action {
            self.world.check_spawn(kind).within("unit_type")?;
        }
        let action = Some(action).filter(|action| *action != Action::Wait);
        let order = |action| Order {
            step: self.state.step,
            object: who.id.to_string(),
            action: Some(action),
            ..Order::default()
        };
        Ok(action.map(|action| json!(order(action))))
    }
}
