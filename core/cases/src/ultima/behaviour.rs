//! Timelines, played as scenarios. A case's tick 0 is the scenario's first step.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::present::Present;
use hitsplat_engine::ruleset::{Ruleset, Unread};
use hitsplat_engine::values::Inputs;
use hitsplat_engine::{Problem, Scenario};
use hitsplat_ultima::{GAME, Ultima};
use serde_json::{Map, Value, json};

use super::Type;
use crate::working::{self, Worked};
use crate::{Checked, inputs};

/// Cases have no map, so their origin goes in the middle of the largest one.
const ORIGIN: i32 = 64;

inputs! {
    Case {
        mobiles: Vec<Mobile>, orders: Vec<Order>, last_tick: u32, settings: Option<Map<String, Value>>,
        walls: Option<Vec<[i32; 4]>>, views: Option<Vec<[String; 2]>>,
    }
    Mobile {
        id: String, r#type: Type, at: [i32; 3], hits: Option<u32>, stamina: Option<u32>,
        notoriety: Option<String>, hidden: Option<bool>, passive: Option<bool>, tamed: Option<bool>,
        weapon: Option<Arms>, ammo: Option<u32>, base: Option<u32>,
    }
    Arms { kind: String, speed: i32 }
    Order { tick: u32, who: String, r#do: String, target: Option<String>, to: Option<[i32; 3]> }
}

/// A mobile with a `base` always hits, and any other always misses.
struct Rigged<'a>(&'a [Mobile]);

impl Dice for Rigged<'_> {
    fn below(&mut self, _: u32) -> u32 {
        0
    }

    fn unit_of(&mut self, fighter: u32) -> f64 {
        if self.0[fighter as usize].base.is_some() { 0.0 } else { 1.0 }
    }
}

pub fn play(case: Case) -> Checked<Worked> {
    let mut fight = Ultima::load(&Inputs::new(&case.scenario()?)?)?;
    let mut dice = Rigged(&case.mobiles);
    let mut events = Vec::new();
    let mut working = Vec::new();
    fight.begin(&mut dice, &mut Unread);
    for tick in 0..=case.last_tick {
        let mut log = Vec::new();
        fight.step(&mut dice, &mut log);
        for event in log {
            if let Some(line) = fight.tell(&event) {
                let lines = working::of_event(&line, fight.explain(&event));
                working.extend(lines.map(|line| format!("Tick {tick}: {line}")));
            }
            let mut json = json!(event);
            json["tick"] = json!(tick);
            events.push(json);
        }
    }

    let name = |id: &Value| id.as_u64().map(|id| &case.mobiles[id as usize].id);
    let swings = events.iter().filter(|it| it["type"] == "hit" || it["type"] == "miss");
    let swings = swings
        .map(|it| json!([it["tick"], name(&it["attacker"]), name(&it["victim"]), it["damage"]]));
    let mut by_tick: Vec<_> = (0..case.orders.len()).collect();
    by_tick.sort_by_key(|index| case.orders[*index].tick);
    let mut refused: Vec<_> =
        events.iter().filter_map(|it| Some(by_tick[it["order"].as_u64()? as usize])).collect();
    refused.sort();

    let mut end = json!({});
    for mobile in fight.inspect()["mobiles"].as_array().ok_or("no mobiles")? {
        let entry = &mut end[name(&mobile["id"]).ok_or("no id")?];
        *entry = mobile.clone();
        entry["target"] = json!(name(&mobile["target"]));
    }
    let view = |[viewer, subject]: &[String; 2]| {
        Ok(json!(fight.notoriety(&case.id(viewer)?.to_string(), &case.id(subject)?.to_string())))
    };
    let views = case.views.iter().flatten().map(view).collect::<Checked<Value>>()?;
    let swings = swings.collect::<Value>();
    let result = json!({ "swings": swings, "refused": refused, "end": end, "views": views });
    Ok(Worked { result, working })
}

impl Case {
    fn id(&self, name: &str) -> Checked<usize> {
        let ids = || self.mobiles.iter().map(|mobile| &mobile.id);
        Ok(ids()
            .position(|id| id == name)
            .ok_or_else(|| Problem::unknown("mobile", name, ids()))?)
    }

    fn scenario(&self) -> Checked<Scenario> {
        let mut tweaks = json!({});
        for held_still in ["thinking", "regeneration", "skill_gain", "item_wear_enabled"] {
            tweaks[format!("settings.{held_still}")] = json!(false);
        }
        for (key, value) in self.settings.iter().flatten() {
            tweaks[format!("settings.{key}")] = value.clone();
        }
        let of_type = |wanted| {
            let mobiles =
                self.mobiles.iter().enumerate().filter(move |(_, it)| it.r#type == wanted);
            mobiles.map(|(id, mobile)| mobile.unit(id)).collect::<Value>()
        };
        let walls = self
            .walls
            .iter()
            .flatten()
            .map(|&[x, y, bottom, top]| json!([x + ORIGIN, y + ORIGIN, bottom, top]));
        Ok(Scenario::from_json(
            &[&GAME],
            json!({
                "ruleset": "ultima",
                "map": [2 * ORIGIN, 2 * ORIGIN],
                "tweaks": tweaks,
                "custom": self.mobiles.iter().flat_map(Mobile::items).collect::<Value>(),
                "players": of_type(Type::Player),
                "spawns": of_type(Type::Npc),
                "walls": walls.collect::<Value>(),
                "orders": self.orders.iter().map(|order| self.order(order)).collect::<Checked<Value>>()?,
            }),
        )?)
    }

    fn order(&self, order: &Order) -> Checked<Value> {
        let action = match (&*order.r#do, &order.target, order.to) {
            ("attack", Some(target), _) => json!({ "attack": self.id(target)? }),
            ("move", _, Some([x, y, z])) => json!({ "jump": [x + ORIGIN, y + ORIGIN, z] }),
            ("peace", ..) => json!("peace"),
            ("remove", ..) => json!("leave"),
            _ => return Err("input.orders: Each is “attack” with a target, “move” with “to”, “peace” or “remove”.".into()),
        };
        Ok(json!({ "step": order.tick, "who": self.id(&order.who)?, "do": action }))
    }
}

impl Mobile {
    fn own_name(&self) -> String {
        format!("case {}", self.id)
    }

    /// A weapon and a kind of creature of its own, which roll nothing but its base.
    fn items(&self) -> [Value; 2] {
        let (kind, speed) = self.weapon.as_ref().map_or(("fists", 30), |it| (&it.kind, it.speed));
        let base = self.base.unwrap_or(1);
        let weapon =
            json!({ "kind": kind, "speed": speed, "damage.min": base, "damage.max": base });
        let mut creature = json!({
            "behaviour": if self.passive == Some(true) { "passive" } else { "none" },
            "notoriety": self.notoriety.as_deref().unwrap_or("attackable"),
        });
        let hits = self.hits.unwrap_or(100);
        let stamina = self.stamina.unwrap_or(100);
        for (key, figure) in
            [("damage", base), ("hits", hits), ("dexterity", stamina), ("skills.tactics", 50)]
        {
            creature[format!("{key}.min")] = json!(figure);
            creature[format!("{key}.max")] = json!(figure);
        }
        [("weapons.fists", weapon), ("creatures.practice_dummy", creature)].map(
            |(from, changes)| json!({ "name": self.own_name(), "from": from, "changes": changes }),
        )
    }

    fn unit(&self, id: usize) -> Value {
        let [x, y, z] = self.at;
        let mut unit = match self.r#type {
            Type::Npc => {
                json!({ "creature": self.own_name(), "holds": self.own_name(), "tamed": self.tamed == Some(true) })
            }
            Type::Player => json!({
                "strength": 0,
                "dexterity": self.stamina.unwrap_or(100),
                "hits": self.hits.unwrap_or(100),
                "skills": { "tactics": 50 },
                "gear": { "weapon": self.own_name() },
                "ammo": self.ammo.unwrap_or(0),
                "conduct": "manual",
                "notoriety": self.notoriety.as_deref().unwrap_or("innocent"),
            }),
        };
        unit["id"] = json!(id);
        unit["position"] = json!([x + ORIGIN, y + ORIGIN]);
        unit["z"] = json!(z);
        unit["hidden"] = json!(self.hidden == Some(true));
        unit
    }
}
