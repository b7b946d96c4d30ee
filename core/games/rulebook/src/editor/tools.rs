//! Placing fighters, obstacles and safe zones.

use hitsplat_engine::edit::free_id;
use hitsplat_engine::grid::{Grid, Point};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::SplatKind;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::ruleset::MAX_SIDES;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Picks, Tool, ToolBar};

use crate::catalogue::label;
use crate::edit::update;
use crate::map::Tile;
use crate::names::folded;
use crate::present::Piece;
use crate::setup::{Fighter, SafeZone, Setup};
use crate::sheet::{HP, Sheet, UNITS};

const USUAL_SIDES: [&str; MAX_SIDES] =
    ["red", "blue", "green", "fourth", "fifth", "sixth", "seventh", "eighth"];
const ZONE_RADII: [u32; 4] = [2, 0, 1, 4];
/// What an empty scenario's first fighter brings with it.
const FIRST_UNIT: &str = "fighter";
const FIRST_RULES: &str = "on attack:\n  deal me.damage";

pub(super) fn tool_bar(setup: &Setup, picks: &Picks) -> ToolBar {
    let labelled =
        |names: Vec<String>| names.into_iter().map(|name| (name.clone(), label(&name))).collect();
    let mut units: Vec<String> = setup.units().rows.iter().map(|row| row.0.clone()).collect();
    units.extend(units.is_empty().then(|| FIRST_UNIT.into()));
    let side = picks.list("side", "Side", labelled(sides(setup)));
    let unit = picks.list("unit", "Unit", labelled(units));
    let fighter = Fighter::new(0, &side.chosen, &unit.chosen);
    let place = move |scenario: &mut Scenario, at| {
        put(scenario, at, |setup, tile| add_fighter(setup, &fighter, tile))
    };
    let mut tools = vec![Tool::placing("fighter", "Fighter", place).option(side).option(unit)];
    if setup.grid() != Grid::None {
        let radii = ZONE_RADII.map(|radius| (radius.to_string(), format!("Radius {radius}")));
        let size = picks.list("radius", "Size", radii.into());
        let radius = ZONE_RADII[size.position()];
        let zone = move |setup: &mut Setup, centre| {
            setup.safe_zones.push(SafeZone { centre, radius });
            Ok(Piece::SafeZone(setup.safe_zones.len() - 1))
        };
        tools.push(Tool::placing("obstacle", "Obstacle", |scenario, at| {
            put(scenario, at, add_obstacle)
        }));
        tools.push(
            Tool::placing("zone", "Safe zone", move |scenario, at| put(scenario, at, zone))
                .option(size),
        );
    }
    let splats = &[
        (SplatKind::Hit, "damage"),
        (SplatKind::Shield, "non-HP damage"),
        (SplatKind::Heal, "healing"),
        (SplatKind::Miss, "miss"),
    ];
    ToolBar { tools, arrow: "target", splats }
}

/// The sides that there are, and a new one if there is room. There are always two to pick from.
fn sides(setup: &Setup) -> Vec<String> {
    let mut sides: Vec<String> = Vec::new();
    let add = |sides: &mut Vec<String>, name: &str, most: usize| {
        if sides.len() < most && sides.iter().all(|side| folded(side) != folded(name)) {
            sides.push(name.into());
        }
    };
    setup.fighters.iter().for_each(|fighter| add(&mut sides, &fighter.side, MAX_SIDES));
    let most = (sides.len() + 1).clamp(2, MAX_SIDES);
    USUAL_SIDES.iter().for_each(|name| add(&mut sides, name, most));
    sides
}

fn put(
    scenario: &mut Scenario,
    at: Point,
    add: impl FnOnce(&mut Setup, Tile) -> Result<Piece>,
) -> Result<String> {
    update(scenario, |setup| add(setup, Tile::under(at, setup.grid())))
        .map(|piece| piece.to_string())
}

fn add_fighter(setup: &mut Setup, model: &Fighter, tile: Tile) -> Result<Piece> {
    if setup.tables.is_empty() && setup.rules.trim().is_empty() {
        setup.rules = FIRST_RULES.into();
        setup.tables.push(Sheet {
            name: UNITS.into(),
            columns: vec![HP.into(), "damage".into()],
            rows: vec![(FIRST_UNIT.into(), vec![json!(20), json!("1d6")])],
            ..Sheet::EMPTY
        });
    }
    setup.seat_everyone(setup.grid());
    let id = free_id(setup.fighters.iter().map(|fighter| fighter.id));
    setup.fighters.push(Fighter { id, position: Some(tile), ..model.clone() });
    Ok(Piece::Fighter(id))
}

fn add_obstacle(setup: &mut Setup, tile: Tile) -> Result<Piece> {
    ensure!(!setup.obstacles.contains(&tile), "", "There is an obstacle at {tile} already.");
    setup.obstacles.push(tile);
    Ok(Piece::Obstacle(setup.obstacles.len() - 1))
}
