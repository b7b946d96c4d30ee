//! What holds after every tick under the game's own figures, worked out from the JSON alone.

use std::collections::{BTreeMap, BTreeSet};

use hitsplat_engine::Scenario;
use serde_json::Value;

use super::list;
use crate::Checked;

type Cell = [i64; 2];

macro_rules! require {
    ($condition:expr) => {
        if !$condition {
            return Err(
                concat!("This world breaks a rule of the game: ", stringify!($condition)).into()
            );
        }
    };
}

pub struct Invariants {
    obstacles: BTreeSet<Cell>,
    bounds: Option<[Cell; 2]>,
    living: BTreeSet<String>,
    ever_used: BTreeSet<String>,
}

fn cell(json: &Value) -> Cell {
    [0, 1].map(|axis| json[axis].as_i64().expect("a cell is two numbers"))
}

fn distance(one: Cell, other: Cell) -> u64 {
    one[0].abs_diff(other[0]).saturating_add(one[1].abs_diff(other[1]))
}

/// Each with its player.
fn objects(state: &Value) -> impl Iterator<Item = (&Value, &Value)> {
    list(&state["players"]).iter().flat_map(|player| {
        player
            .get("core")
            .into_iter()
            .chain(list(&player["units"]))
            .map(move |object| (player, object))
    })
}

fn of_type<'a>(events: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    events.iter().filter(move |event| event["type"] == kind)
}

impl Invariants {
    pub fn new(scenario: &Scenario, state: &Value) -> Self {
        let setup = scenario.to_json();
        let living = objects(state).map(|(_, it)| it["id"].to_string());
        let living: BTreeSet<_> = living.collect();
        Self {
            obstacles: list(&setup["obstacles"]).iter().map(cell).collect(),
            bounds: setup["bounds"].as_object().map(|it| [cell(&it["min"]), cell(&it["max"])]),
            ever_used: living.clone(),
            living,
        }
    }

    pub fn check(&mut self, state: &Value, events: &[Value]) -> Checked {
        self.ids_are_never_reused(state, events)?;
        self.respawns_are_legal(state, events)?;
        self.cells_are_not_overfull(state)?;
        figures_are_in_bounds(state)?;
        let beacon = &state["champion_beacon"];
        let is_carrier =
            |it: &Value| it["id"] == beacon["carrier_id"] && it["position"] == beacon["position"];
        require!(beacon["status"] == "GROUND" || objects(state).any(|(_, it)| is_carrier(it)));
        captures_add_up(events)
    }

    fn ids_are_never_reused(&mut self, state: &Value, events: &[Value]) -> Checked {
        let ids: Vec<_> = objects(state).map(|(_, it)| it["id"].to_string()).collect();
        let sent = events.iter().filter_map(|event| Some(event.get("event_id")?.to_string()));
        for new in ids.iter().filter(|id| !self.living.contains(*id)).cloned().chain(sent) {
            require!(self.ever_used.insert(new));
        }
        self.living = ids.iter().cloned().collect();
        require!(self.living.len() == ids.len());
        Ok(())
    }

    fn is_passable(&self, [x, y]: Cell) -> bool {
        let is_inside = |[min, max]: [Cell; 2]| {
            (min[0]..=max[0]).contains(&x) && (min[1]..=max[1]).contains(&y)
        };
        self.bounds.is_none_or(is_inside) && !self.obstacles.contains(&[x, y])
    }

    /// `cores` are the others, and `resources` the cells that have a point or a pile.
    fn is_site(&self, [x, y]: Cell, cores: &[Cell], resources: &[Cell]) -> bool {
        let neighbours = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
        let nearest = cores.iter().map(|core| distance(*core, [x, y])).min();
        self.is_passable([x, y])
            && !resources.contains(&[x, y])
            && neighbours.into_iter().filter(|it| self.is_passable(*it)).count() >= 2
            && nearest.is_none_or(|nearest| (20..=30).contains(&nearest))
    }

    fn respawns_are_legal(&self, state: &Value, events: &[Value]) -> Checked {
        let piles = list(&state["piles"]).iter().map(|pile| &pile["position"]);
        let resources: Vec<_> =
            list(&state["resource_points"]).iter().chain(piles).map(cell).collect();
        let cores = || {
            list(&state["players"]).iter().filter_map(|it| Some(cell(&it.get("core")?["position"])))
        };
        for site in of_type(events, "CORE_RESPAWNED").map(|event| cell(&event["position"])) {
            let others: Vec<_> = cores().filter(|core| *core != site).collect();
            require!(self.is_site(site, &others, &resources));
        }
        for player in list(&state["players"]) {
            let was_delayed =
                of_type(events, "RESPAWN_DELAYED").any(|it| it["player"] == player["username"]);
            require!(was_delayed == (player["status"] == "RESPAWNING"));
        }
        if of_type(events, "RESPAWN_DELAYED").next().is_some() {
            let cores: Vec<_> = cores().collect();
            let is_taken = |at: Cell| objects(state).any(|(_, it)| cell(&it["position"]) == at);
            for [x, y] in if cores.is_empty() { vec![[0, 0]] } else { cores.clone() } {
                let near = (-30..=30).flat_map(|dx| (-30..=30).map(move |dy| [x + dx, y + dy]));
                let mut near = near.filter(|at| distance(*at, [x, y]) <= 30);
                require!(!near.any(|at| self.is_site(at, &cores, &resources) && !is_taken(at)));
            }
        }
        Ok(())
    }

    fn cells_are_not_overfull(&self, state: &Value) -> Checked {
        let mut owners = BTreeMap::<_, Vec<_>>::new();
        for (player, object) in objects(state) {
            owners.entry(cell(&object["position"])).or_default().push(&player["id"]);
        }
        for (at, owners) in owners {
            require!(self.is_passable(at) && owners.len() <= 2 && owners.first() == owners.last());
        }
        Ok(())
    }
}

fn figures_are_in_bounds(state: &Value) -> Checked {
    let figure = |json: &Value| json.as_u64().unwrap_or(0);
    let carrier = objects(state).find(|(_, it)| it["id"] == state["champion_beacon"]["carrier_id"]);
    for (player, object) in objects(state) {
        let max_hp = match object["unit_type"].as_str() {
            None => 5,
            Some("VANGUARD") => 4,
            Some(_) => 2,
        };
        let has_beacon = carrier.is_some_and(|(owner, _)| owner["id"] == player["id"]);
        require!((1..=max_hp).contains(&figure(&object["hp"])));
        require!(figure(&object["shield"]) <= if has_beacon { 10 } else { 5 });
        require!(figure(&player["resources"]) <= 10.max(5 * list(&player["units"]).len() as u64));
    }
    Ok(())
}

fn captures_add_up(events: &[Value]) -> Checked {
    let mut victims = BTreeSet::new();
    for capture in of_type(events, "CORE_RESOURCES_CAPTURED") {
        let [amount, destroyed, available] =
            ["amount", "destroyed", "available"].map(|key| capture["values"][key].as_u64());
        require!(amount.zip(destroyed).map(|(amount, destroyed)| amount + destroyed) == available);
        require!(victims.insert(capture["target_id"].to_string()));
    }
    Ok(())
}
