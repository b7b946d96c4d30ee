//! The state as programs receive it.

use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;

use crate::Rulebook;
use crate::load::World;
use crate::machine::Status;
use crate::machine::program::variable::HP;
use crate::map::Tile;
use crate::sheet::number_cell;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Snapshot<'a> {
    /// The fallen stay listed.
    fighters: Vec<Fighter<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Fighter<'a> {
    id: u32,
    name: &'a str,
    side: &'a str,
    /// Its row of `units`.
    unit: &'a str,
    alive: bool,
    /// Null in a game without a grid.
    position: Option<Tile>,
    #[cfg_attr(feature = "schema", schemars(with = "f64"))]
    hp: Value,
    /// Each of the numbers that the rules give it, by name.
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, f64>"))]
    numbers: Value,
}

pub fn state(fight: &Rulebook) -> Value {
    let World { stage, members, sides, .. } = &*fight.world;
    let fighters = members.iter().enumerate().map(|(fighter, member)| {
        let variables = stage.program.variables.iter().zip(0..);
        let named = variables.filter(|(info, _)| !info.name.is_empty());
        let number = |variable| number_cell(fight.state.get(fighter, variable));
        Fighter {
            id: member.id,
            name: &member.who.name,
            side: &sides[member.side].id,
            unit: &member.unit,
            alive: !fight.state.is(fighter, Status::Fallen),
            position: (stage.program.grid != Grid::None).then(|| fight.tile(fighter)),
            hp: number(HP),
            numbers: named.map(|(info, variable)| (&*info.name, number(variable))).collect(),
        }
    });
    json!(Snapshot { fighters: fighters.collect() })
}
