//! This game's part of a scenario.

mod checks;
mod seats;
mod written;

use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::is_default;

use crate::map::Tile;
use crate::names::name_in_rules;
use crate::sheet::{Sheet, UNITS};
use crate::syntax::parse_rules;
pub(crate) use written::Written;

/// The rules, the tables, and who stands where.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Setup {
    pub rules: String,
    pub tables: Vec<Sheet>,
    pub fighters: Vec<Fighter>,
    pub obstacles: Vec<Tile>,
    pub safe_zones: Vec<SafeZone>,
    /// Without bounds there is room to walk round all that is on the map.
    pub bounds: Option<Bounds>,
    pub orders: Vec<Order>,
}

/// Takes the choice of a fighter's target away from the rules, or gives it back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "RulebookOrder"))]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub step: u32,
    pub fighter: u32,
    /// An enemy to go for as long as it stands. With null, the rules choose again.
    #[serde(deserialize_with = "Option::deserialize")]
    pub attack: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "RulebookFighter"))]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    pub id: u32,
    pub side: String,
    /// A row of `units`.
    pub unit: String,
    /// Without a grid, this only says where it is drawn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub position: Option<Tile>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    /// Cells that replace its row's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub with: BTreeMap<String, Value>,
}

/// Nobody walks into it, and whoever starts in it takes no part.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "RulebookSafeZone"))]
#[serde(deny_unknown_fields)]
pub struct SafeZone {
    pub centre: Tile,
    pub radius: u32,
}

/// The corners of the map, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "RulebookBounds"))]
#[serde(deny_unknown_fields)]
pub struct Bounds {
    pub min: Tile,
    pub max: Tile,
}

impl Bounds {
    pub(crate) fn contains(self, Tile(x, y): Tile) -> bool {
        (self.min.0..=self.max.0).contains(&x) && (self.min.1..=self.max.1).contains(&y)
    }
}

impl Fighter {
    pub fn new(id: u32, side: impl Into<String>, unit: impl Into<String>) -> Self {
        let with = BTreeMap::new();
        Self { id, side: side.into(), unit: unit.into(), position: None, name: None, with }
    }

    /// Its cell in a column, from `with` or else from its row.
    pub fn cell<'a>(&'a self, units: &'a Sheet, column: &str) -> &'a Value {
        let wanted = name_in_rules(column);
        let own = self.with.iter().find(|(name, _)| name_in_rules(name) == wanted);
        own.map_or_else(|| units.cell(&self.unit, column), |(_, cell)| cell)
    }

    /// Takes a column out of `with`, however it is spelled there.
    pub(crate) fn take_cell(&mut self, column: &str) -> Option<Value> {
        let wanted = name_in_rules(column);
        let name = self.with.keys().find(|name| name_in_rules(name) == wanted)?.clone();
        self.with.remove(&name)
    }

    pub(crate) fn set_cell(&mut self, column: &str, cell: Value) {
        self.take_cell(column);
        self.with.insert(column.into(), cell);
    }
}

impl Setup {
    /// A table, by its own name or as the rules spell it.
    pub fn table(&self, name: &str) -> Option<&Sheet> {
        self.table_index(name).ok().map(|index| &self.tables[index])
    }

    pub(crate) fn table_index(&self, name: &str) -> Result<usize> {
        let names = self.tables.iter().map(|sheet| &sheet.name);
        crate::names::position_in(names.clone(), name)
            .ok_or_else(|| Problem::unknown("table", name, names))
    }

    /// Empty if there is no such table.
    pub(crate) fn units(&self) -> &Sheet {
        static NONE: Sheet = Sheet::EMPTY;
        self.table(UNITS).unwrap_or(&NONE)
    }

    /// By an id as the map and the lab write it.
    pub(crate) fn fighter_index(&self, id: &str) -> Option<usize> {
        let id: u32 = id.parse().ok()?;
        self.fighters.iter().position(|fighter| fighter.id == id)
    }

    pub(crate) fn grid(&self) -> Grid {
        parse_rules(&self.rules).0.grid
    }

    /// Each slot that the rules declare: its column of `units`, and the table that fills it.
    pub fn slots(&self) -> Vec<(String, String)> {
        let slots = parse_rules(&self.rules).0.slots;
        slots.into_iter().map(|slot| (slot.name.text, slot.table.text)).collect()
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Setup {
    fn schema_name() -> Text {
        "Rulebook".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Written::json_schema(generator)
    }
}
