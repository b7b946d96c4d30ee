//! The state as JSON: what each player's bot would receive, and the whole world for `inspect`.

use hitsplat_engine::prelude::*;
use hitsplat_engine::sandbox::Moment;

use super::Arena;
use super::catalogue::Role;
use super::event::without_nulls;
use super::state::Object;

/// A player's state after the moment's tick, with that tick's events, in the game's own form.
pub fn shown_to(moment: &Moment, username: &str) -> Result<Value> {
    let fight = moment.fight::<Arena>().ok_or_else(|| Problem::new("This is not Arena Hero."))?;
    let player = fight.world.player_named(username)?;
    let received = moment.events::<Arena>().filter(|(logged, event)| {
        logged.step == moment.step && event.player == player && event.id.is_some()
    });
    let mut state = fight.summary(player);
    state["events"] = received.map(|(_, event)| event.json()).collect();
    // SANDBOX: there is no fog, so an active player sees everything.
    (state["champion_beacon"], state["objects"]) = match fight.state.core_of(player) {
        Some(_) => (fight.beacon_json(), fight.seen_by(player).into()),
        None => (json!({ "position": fight.state.beacon.cell }), json!([])),
    };
    Ok(state)
}

impl Arena {
    /// The game's number for the next tick to be resolved.
    pub fn next_tick(&self) -> u64 {
        self.state.tick(&self.world)
    }

    pub(super) fn whole_world(&self) -> Value {
        let state = &self.state;
        let players = self.world.accounts.iter().enumerate().map(|(player, account)| {
            let mut json = self.summary(player);
            json["id"] = json!(account.id.to_string());
            json["username"] = json!(account.name);
            json["core"] = json!(state.core_of(player).map(|core| self.object_json(core)));
            json["units"] = state.units_of(player).map(|unit| self.object_json(unit)).collect();
            without_nulls(json)
        });
        let piles = state.piles.iter();
        let piles = piles.map(|(cell, amount)| json!({ "position": cell, "amount": amount }));
        json!({
            "next_tick": self.next_tick(),
            "world_seed": state.seed.to_string(),
            "champion_beacon": self.beacon_json(),
            "resource_points": state.points,
            "piles": piles.collect::<Value>(),
            "players": players.collect::<Value>(),
        })
    }

    fn summary(&self, player: usize) -> Value {
        let is_waiting = self.state.core_of(player).is_none();
        without_nulls(json!({
            "status": if is_waiting { "RESPAWNING" } else { "ACTIVE" },
            "respawn_at_tick": is_waiting.then(|| self.next_tick()),
            "resources": self.state.players[player].stock,
            "population": self.state.population(player),
        }))
    }

    fn beacon_json(&self) -> Value {
        let beacon = self.state.beacon;
        without_nulls(json!({
            "position": beacon.cell,
            "status": if beacon.carrier.is_some() { "CARRIED" } else { "GROUND" },
            "carrier_id": beacon.carrier.map(|id| id.to_string()),
        }))
    }

    fn object_json(&self, object: &Object) -> Value {
        let mut json = json!({ "id": object.id.to_string(), "position": object.cell });
        json["hp"] = json!(object.hp);
        if object.role != Role::Core {
            json["unit_type"] = json!(object.role);
            json["cargo"] = json!((object.role == Role::Worker).then_some(object.cargo));
            return without_nulls(json);
        }
        json["shield"] = json!(object.shield);
        json["state"] = json!(if object.migration.is_some() { "MOVING" } else { "NORMAL" });
        if let Some(migration) = object.migration {
            json["move_direction"] = json!(migration.direction);
            json["move_progress"] = json!(migration.progress);
            json["move_required_ticks"] = json!(self.world.types[object.kind].migration_ticks);
            json["destination"] = json!(object.cell.step(migration.direction));
        }
        without_nulls(json)
    }

    fn seen_by(&self, viewer: usize) -> Vec<Value> {
        let state = &self.state;
        let resources: BTreeSet<_> = state.resources().collect();
        let terrain = [("OBSTACLE", &self.world.obstacles), ("RESOURCE", &resources)].into_iter();
        let terrain = terrain.filter(|(_, cells)| !cells.is_empty());
        let mut seen: Vec<Value> =
            terrain.map(|(kind, cells)| json!({ "kind": kind, "positions": cells })).collect();
        for group @ (is_own, is_core) in
            [(true, true), (true, false), (false, true), (false, false)]
        {
            let objects = state.objects.iter();
            for object in objects.filter(|it| (it.owner == viewer, it.role == Role::Core) == group)
            {
                let mut json = self.object_json(object);
                json["kind"] = json!(if is_core { "CORE" } else { "UNIT" });
                json["controlled"] = json!(is_own);
                if is_core {
                    json["owner_username"] = json!(self.world.accounts[object.owner].name);
                } else if !is_own {
                    json["cargo"] = Value::Null;
                }
                seen.push(without_nulls(json));
            }
        }
        seen
    }
}
