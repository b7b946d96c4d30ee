//! Starting distance: how far the first side stands from its nearest enemy, in any game with tiles.

use hitsplat_engine::grid::{Grid, Hex, Point, Square};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::counted;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Field, Hints, Knob, Rows, Table};

use super::situations::MAX_UNITS;
use super::{Member, Number, Roster};

/// Stands for it wherever a number's path would.
pub const DISTANCE: &str = "distance";
pub(super) const MAX_DISTANCE: u32 = 200;

/// The two enemies that are nearest each other.
struct Gap<'a> {
    own: &'a Member,
    from: Point,
    to: Point,
    tiles: u32,
    is_to_building: bool,
}

impl Roster {
    /// In tiles, of which a diagonal step is one. `None` without tiles or two sides, and in a war.
    pub fn distance(&self) -> Option<u32> {
        self.gap().map(|gap| gap.tiles)
    }

    /// The distance as a number to sweep or to solve for.
    pub fn distance_number(&self) -> Option<Number> {
        let value = json!(self.distance()?);
        let field = Field::integer(DISTANCE, "Distance", 1, MAX_DISTANCE.into()).unit("tiles");
        let table = Table {
            name: DISTANCE.into(),
            noun: DISTANCE.into(),
            title: "Distance".into(),
            rows: Rows::Settings,
            fields: Arc::default(),
            hints: Hints::NONE,
        };
        let (path, item, game_value) = (DISTANCE.into(), String::new(), value.clone());
        let knob = Knob { path, table, item, field, value, game_value };
        Some(Number { owner: "At the start".into(), knob })
    }

    /// A building is the enemy only where there is no other.
    fn gap(&self) -> Option<Gap<'_>> {
        let side = &self.member(None).ok().filter(|_| self.units.len() <= MAX_UNITS)?.side;
        let placed = self.units.iter().filter_map(|unit| Some((unit, unit.at?)));
        let (own, enemies): (Vec<_>, Vec<_>) = placed.partition(|(unit, _)| unit.side == *side);
        let own = own.iter().filter(|(unit, _)| !unit.is_fixed);
        let pairs = own.flat_map(|own| enemies.iter().map(move |enemy| (own, enemy)));
        let gaps = pairs.filter_map(|(&(own, from), &(enemy, to))| {
            let tiles = tiles(self.grid, from, to)?;
            Some(Gap { own, from, to, tiles, is_to_building: enemy.is_fixed })
        });
        gaps.min_by_key(|gap| (gap.is_to_building, gap.tiles))
    }
}

fn tiles(grid: Grid, from: Point, to: Point) -> Option<u32> {
    match grid {
        Grid::None => None,
        Grid::Hex => Some(Hex::under(from).distance(Hex::under(to)).unsigned_abs()),
        Grid::Square => Some(Square::under(from).king_distance(Square::under(to))),
    }
}

/// Moves the first side's units as one, along the line to their nearest enemy. If something is in
/// their way, such as the edge of the map, the enemies move instead, or they go round them.
pub(super) fn set_distance(scenario: &mut Scenario, wanted: u32) -> Result<()> {
    let roster = Roster::of(scenario)?;
    let gap = roster.gap().ok_or_else(no_distance)?;
    if gap.tiles == wanted {
        return Ok(());
    }
    let [from, to] = [gap.from, gap.to].map(|point| roster.grid.snap(point));
    let step = match gap.tiles {
        0 => Point::new(-1.0, 0.0),
        tiles => (from - to) * (1.0 / f64::from(tiles)),
    };
    let grid = roster.grid;
    let moved = |is_own: bool, offset| {
        let movers = roster.units.iter().filter(|unit| (unit.side == gap.own.side) == is_own);
        shifted(scenario, movers, offset)
    };
    let offset_by = |step: Point| grid.snap(to + step * f64::from(wanted)) - from;
    let enemies_moved = || moved(false, offset_by(step) * -1.0).ok();
    let from_another_side = |step| {
        let moved = moved(true, offset_by(step)).ok()?;
        (Roster::of(&moved).ok()?.distance() == Some(wanted)).then_some(moved)
    };
    *scenario = moved(true, offset_by(step)).or_else(|problem| {
        let moved = (!gap.is_to_building).then(enemies_moved).flatten();
        moved.or_else(|| steps(grid).into_iter().find_map(from_another_side)).ok_or_else(|| {
            let apart = counted(wanted, "tile", "tiles");
            Problem::new(format!("There is no room to start {apart} apart. {}", problem.cause))
        })
    })?;
    Ok(())
}

/// From a tile to each of its neighbours.
fn steps(grid: Grid) -> Vec<Point> {
    match grid {
        Grid::Hex => Hex::DIRECTIONS.map(Hex::centre).into(),
        _ => Square::rings(1).map(|(x, y)| Square::new(x, y).centre()).collect(),
    }
}

fn shifted<'a>(
    scenario: &Scenario,
    units: impl Iterator<Item = &'a Member>,
    offset: Point,
) -> Result<Scenario> {
    let mobile = units.filter(|unit| !unit.is_fixed);
    let mut movers: Vec<_> = mobile.filter_map(|unit| Some((unit, unit.at?))).collect();
    // Those in front go first, so that nobody steps onto a friend.
    let lead = |at: Point| at.x * offset.x + at.y * offset.y;
    tiny_sort::stable::sort_by(&mut movers, |a, b| lead(b.1).total_cmp(&lead(a.1)));
    let mut shifted = scenario.clone();
    for (unit, at) in movers {
        scenario.game.editor.shift(&mut shifted, &unit.id, at + offset)?;
    }
    shifted.check().map(|()| shifted)
}

pub(super) fn no_distance() -> Problem {
    Problem::new(format!(
        "A starting distance needs a map with tiles, two sides, and {MAX_UNITS} units at most."
    ))
}
