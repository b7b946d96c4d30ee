//! The edits that the map and the lab make.

mod tools;

use hitsplat_engine::edit::{Editor, Slot, free_id, missing, no_room};
use hitsplat_engine::grid::{Grid, Point};
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Picks, ToolBar};
use hitsplat_engine::values::Inputs;

use crate::catalogue::{FIGHTERS, label};
use crate::edit::update;
use crate::map::Tile;
use crate::names::{folded, name_in_rules};
use crate::present::Piece;
use crate::setup::{Fighter, Setup};
use crate::sheet::{UNITS, cell_text};

pub(crate) struct RulebookEditor;

impl Editor for RulebookEditor {
    fn tools(&self, scenario: &Scenario, picks: &Picks) -> ToolBar {
        tools::tool_bar(&scenario.read_setup().unwrap_or_default(), picks)
    }

    fn position(&self, inputs: &Inputs, piece: &str) -> Option<Point> {
        let mut setup: Setup = inputs.setup().ok()?;
        let grid = setup.grid();
        Some(tile_of(&mut setup, piece, grid).ok()?.centre(grid))
    }

    fn shift(&self, scenario: &mut Scenario, piece: &str, to: Point) -> Result<()> {
        update(scenario, |setup| {
            let grid = setup.grid();
            *tile_of(setup, piece, grid)? = Tile::under(to, grid);
            Ok(())
        })
    }

    fn duplicate(&self, scenario: &mut Scenario, piece: &str) -> Result<String> {
        let copy = update(scenario, |setup| duplicate(setup, piece))?.to_string();
        copy_tweaks(scenario, &copy, &scenario.clone(), piece)?;
        Ok(copy)
    }

    fn remove(&self, scenario: &mut Scenario, piece: &str) -> Result<()> {
        update(scenario, |setup| {
            match Piece::parse(piece) {
                Some(Piece::Obstacle(index)) if index < setup.obstacles.len() => {
                    setup.obstacles.remove(index);
                }
                Some(Piece::SafeZone(index)) if index < setup.safe_zones.len() => {
                    setup.safe_zones.remove(index);
                }
                _ => {
                    let id =
                        setup.fighters.remove(setup.fighter_index(piece).ok_or_else(missing)?).id;
                    setup.orders.retain(|order| order.fighter != id && order.attack != Some(id));
                }
            }
            Ok(())
        })
    }

    /// The rules' slots in their order, and last the fighter's row of `units`.
    fn slots(&self, scenario: &Scenario, unit: &str) -> Vec<Slot> {
        let setup: Setup = scenario.read_setup().unwrap_or_default();
        let Some(fighter) = setup.fighter_index(unit).map(|index| &setup.fighters[index]) else {
            return Vec::new();
        };
        let slot = |name: &str, table: &str, held: &str, may_be_empty| {
            let described = scenario.catalogue.table(table).ok()?;
            let clones =
                scenario.custom.iter().filter(|it| it.source().0 == table).map(|it| &it.name);
            let options: Vec<_> =
                setup.table(table)?.rows.iter().map(|row| &row.0).chain(clones).cloned().collect();
            let item = options.iter().find(|option| folded(option) == folded(held)).cloned();
            Some(Slot {
                label: label(name),
                table: described.name.clone(),
                item,
                options,
                may_be_empty,
            })
        };
        let row = slot("unit", UNITS, &fighter.unit, false);
        let units = crate::tweaked_tables(scenario).unwrap_or_default();
        let units =
            units.iter().find(|sheet| name_in_rules(&sheet.name) == UNITS).unwrap_or(setup.units());
        let declared = setup.slots().into_iter();
        let declared = declared.filter_map(|(column, table)| {
            slot(&column, &table, &cell_text(fighter.cell(units, &column)), true)
        });
        declared.chain(row).collect()
    }

    fn equip(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        slot: usize,
        item: Option<&str>,
    ) -> Result<()> {
        update(scenario, |setup| {
            let slots = setup.slots();
            let index = setup.fighter_index(unit).ok_or_else(missing)?;
            let has_own = |(column, _): &&(String, String)| {
                item.is_some_and(|row| !cell_text(setup.units().cell(row, column)).is_empty())
            };
            let filled_by_the_row: Vec<_> = slots.iter().filter(has_own).collect();
            let fighter = &mut setup.fighters[index];
            match (slots.get(slot), item) {
                (Some((column, _)), _) => fighter.set_cell(column, json!(item.unwrap_or_default())),
                (None, Some(row)) if slot == slots.len() => {
                    // A mage comes with its staff, and not with the last unit's sword.
                    filled_by_the_row.iter().for_each(|(column, _)| _ = fighter.take_cell(column));
                    fighter.unit = row.into();
                }
                (None, None) if slot == slots.len() => {
                    return Err(Problem::new("A fighter needs a unit."));
                }
                (None, _) => return Err(Problem::new("There is no such slot.")),
            }
            Ok(())
        })
    }

    fn copy_loadout(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        source: &Scenario,
        model: &str,
    ) -> Result<()> {
        let models: Setup = source.read_setup()?;
        let Fighter { unit: row, with, .. } =
            &models.fighters[models.fighter_index(model).ok_or_else(missing)?];
        update(scenario, |setup| {
            let index = setup.fighter_index(unit).ok_or_else(missing)?;
            setup.fighters[index].unit.clone_from(row);
            setup.fighters[index].with.clone_from(with);
            Ok(())
        })?;
        copy_tweaks(scenario, unit, source, model)
    }
}

/// Gives a fighter the tweaks that another has, in place of its own.
fn copy_tweaks(scenario: &mut Scenario, unit: &str, source: &Scenario, model: &str) -> Result<()> {
    let fighters = scenario.catalogue.table(FIGHTERS)?.clone();
    scenario.tweaks.retain(|path| !path.is_in(&fighters, unit));
    let mut tweaks = source.tweaks.of(&fighters, model);
    tweaks.try_for_each(|(field, value)| {
        scenario.set(&fighters.path(unit, &field.key), value.clone())
    })
}

/// Fighters that had no position keep the places at which they were drawn.
fn tile_of<'a>(setup: &'a mut Setup, piece: &str, grid: Grid) -> Result<&'a mut Tile> {
    setup.seat_everyone(grid);
    let tile = match Piece::parse(piece).ok_or_else(missing)? {
        Piece::Fighter(id) => {
            setup.fighters.iter_mut().find(|it| it.id == id).and_then(|it| it.position.as_mut())
        }
        Piece::Obstacle(index) => setup.obstacles.get_mut(index),
        Piece::SafeZone(index) => setup.safe_zones.get_mut(index).map(|zone| &mut zone.centre),
    };
    tile.ok_or_else(missing)
}

fn duplicate(setup: &mut Setup, piece: &str) -> Result<Piece> {
    let grid = setup.grid();
    let original = *tile_of(&mut setup.clone(), piece, grid)?;
    let beside = setup.free_tile_near(original, grid, &setup.taken_tiles(grid)).ok_or_else(no_room);
    Ok(match Piece::parse(piece).ok_or_else(missing)? {
        Piece::Fighter(_) => {
            let model = setup.fighters[setup.fighter_index(piece).ok_or_else(missing)?].clone();
            let id = free_id(setup.fighters.iter().map(|fighter| fighter.id));
            let position = model.position.map(|_| beside).transpose()?;
            setup.fighters.push(Fighter { id, position, name: None, ..model });
            Piece::Fighter(id)
        }
        Piece::Obstacle(_) => {
            setup.obstacles.push(beside?);
            Piece::Obstacle(setup.obstacles.len() - 1)
        }
        Piece::SafeZone(index) => {
            let mut zone = setup.safe_zones[index];
            zone.centre.0 += 2 * zone.radius as i32 + 1;
            setup.safe_zones.push(zone);
            Piece::SafeZone(setup.safe_zones.len() - 1)
        }
    })
}
