//! The game's figures.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{grouped, with_article};
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::values::Inputs;

use super::cell::Cell;
use super::tables::{RULES, TYPES};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "UPPERCASE")]
pub enum Role {
    #[default]
    Core,
    Worker,
    Vanguard,
    Ranger,
}

impl Role {
    pub(crate) const UNITS: [Self; 3] = [Self::Worker, Self::Vanguard, Self::Ranger];

    /// The id of the game's own type for this role.
    pub fn id(self) -> &'static str {
        ["CORE", "WORKER", "VANGUARD", "RANGER"][self as usize]
    }
}

/// A kind of Core or Unit. A figure that its role has no use for is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Type {
    #[serde(skip)]
    pub id: Arc<str>,
    pub name: Rc<str>,
    pub role: Role,
    pub hp: u32,
    pub shield: u32,
    pub beacon_shield: u32,
    pub migration_ticks: u32,
    pub price: u32,
    pub harvest: u32,
    pub beacon_harvest: u32,
    pub damage: u32,
    pub min_range: u32,
    pub max_range: u32,
}

impl Type {
    pub fn read(inputs: &Inputs, id: &str) -> Result<Self> {
        let kind = Self { id: id.into(), ..inputs.item(&TYPES, id)? };
        let name = &kind.name;
        ensure!(kind.min_range <= kind.max_range, "", "{name} has a min range above its max.");
        Ok(kind)
    }

    pub fn all(inputs: &Inputs) -> Result<Vec<Self>> {
        let read = |id| Self::read(inputs, id).within(format_args!("{}.{id}", TYPES.name));
        inputs.scenario.item_ids(&TYPES).map(read).collect()
    }

    pub(crate) fn shield_cap(&self, has_beacon: bool) -> u32 {
        if has_beacon { self.beacon_shield.max(self.shield) } else { self.shield }
    }

    /// Says so, if the cap with the Beacon is not used because it is below the shield.
    pub(crate) fn overruled_beacon_cap(&self) -> Option<String> {
        (self.beacon_shield < self.shield).then(|| {
            let [shield, cap] = [self.shield, self.beacon_shield].map(grouped);
            format!(
                "With the Beacon {}’s shield cap stays {shield}, and does not fall to {cap}.",
                with_article(&self.name)
            )
        })
    }

    /// Whether its attack from one cell lands on another.
    pub(crate) fn reaches(&self, from: Cell, to: Cell, is_passable: &dyn Fn(Cell) -> bool) -> bool {
        let dx = from.x.abs_diff(to.x);
        let dy = from.y.abs_diff(to.y);
        let length = dx.max(dy);
        match self.role {
            Role::Core | Role::Worker => false,
            Role::Vanguard => from.distance(to) == 1,
            Role::Ranger => {
                let x = to.x.cmp(&from.x) as i64;
                let y = to.y.cmp(&from.y) as i64;
                (dx == 0 || dy == 0 || dx == dy)
                    && (self.min_range.into()..=self.max_range.into()).contains(&length)
                    && (1..length as i64)
                        .all(|n| is_passable(Cell::new(from.x + n * x, from.y + n * y)))
            }
        }
    }

    /// The cells that it can hit from one, which are also those from which it can hit that one.
    pub(crate) fn reach(&self, from: Cell, is_passable: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
        let near = from.rays(self.max_range.max(1));
        near.filter(|&to| is_passable(to) && self.reaches(from, to, is_passable)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Rules {
    pub least_capacity: u32,
    pub capacity_per_unit: u32,
    pub prices_rise_from: u32,
    pub prices_rise_every: u32,
    pub prices_rise_percent: u32,
    pub heal_cost: u32,
    pub repair_cost: u32,
    pub repair_shield: u32,
    pub regrow_every: u32,
    pub respawn_resources: u32,
    pub respawn_min_distance: u32,
    pub respawn_max_distance: u32,
}

impl Rules {
    pub fn read(inputs: &Inputs) -> Result<Self> {
        let rules: Self = inputs.item(&RULES, "")?;
        ensure!(
            rules.respawn_min_distance <= rules.respawn_max_distance,
            "tweaks.rules.respawn_min_distance",
            "The nearest respawn may not be further off than the furthest."
        );
        Ok(rules)
    }
}
