//! What can be wrong with a map, or with the size of the tables.

use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, at_most, each, ensure, limit};

use super::Setup;
use crate::limits;
use crate::map::Tile;

impl Setup {
    pub(crate) fn check_size(&self) -> Result<()> {
        let cells: usize =
            self.tables.iter().map(|sheet| sheet.rows.len() * sheet.columns.len()).sum();
        limit!(
            cells <= limits::CELLS,
            "tables",
            "The tables may have {} cells at most.",
            grouped(limits::CELLS)
        );
        Ok(())
    }

    pub(crate) fn check_map(&self, grid: Grid) -> Result<()> {
        at_most(limits::OBSTACLES, "obstacles", self.obstacles.len())?;
        at_most(limits::SAFE_ZONES, "safe_zones", self.safe_zones.len())?;
        if let Some(bounds) = self.bounds {
            check_tile(bounds.min).within("bounds.min")?;
            check_tile(bounds.max).within("bounds.max")?;
            ensure!(bounds.contains(bounds.min), "bounds", "“min” cannot lie beyond “max”.");
        }
        each("obstacles", &self.obstacles, |tile| check_tile(*tile))?;
        each("safe_zones", &self.safe_zones, |zone| {
            let most = limits::ZONE_RADIUS;
            limit!(zone.radius <= most, "radius", "A safe zone’s radius may be {most} at most.");
            check_tile(zone.centre).within("centre")
        })?;
        let obstacles: BTreeSet<&Tile> = self.obstacles.iter().collect();
        let mut taken = BTreeSet::new();
        let checked = each("fighters", &self.fighters, |fighter| {
            let Some(tile) = fighter.position else {
                ensure!(
                    grid == Grid::None,
                    "",
                    "The rules have a grid, so this needs a “position”."
                );
                return Ok(());
            };
            check_tile(tile).within("position")?;
            ensure!(taken.insert(tile), "position", "Another fighter stands at {tile}.");
            if grid != Grid::None {
                ensure!(!obstacles.contains(&tile), "position", "There is an obstacle at {tile}.");
                let is_inside = self.bounds.is_none_or(|bounds| bounds.contains(tile));
                ensure!(is_inside, "position", "{tile} is outside the map.");
            }
            Ok(())
        });
        checked.map(drop)
    }
}

fn check_tile(tile: Tile) -> Result<()> {
    let most = limits::COORDINATE;
    limit!(tile.is_on_map(), "", "A tile may be {most} from the middle of the map at most.");
    Ok(())
}
