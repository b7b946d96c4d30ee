//! Keeping vehicles out of walls. A scenario that is written by hand may have them there, as the
//! server's state can, so an edit answers only for what it has done itself.

use hashbrown::HashSet;
use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::{Piece, fixed};
use crate::load::{MAX_ZONE_RADIUS, load};
use crate::setup::Setup;
use crate::state::Place;
use crate::tables::CHARACTERS;

/// Further than any one zone or building reaches.
const FURTHEST_NUDGE: i32 = 3 * MAX_ZONE_RADIUS as i32;

/// Refuses a piece that stands where play could not have brought it.
pub fn check_footing(scenario: &Scenario, piece: &str) -> Result<()> {
    let (world, state) = load(&Inputs::new(scenario)?)?;
    let piece = Piece::parse(piece).ok_or_else(fixed)?;
    let placed = if let Piece::Fighter(id) = piece { world.by_id.get(&id).copied() } else { None };

    for (index, tile) in world.obstacles.iter().enumerate() {
        let building = world.building_tiles.get(tile).copied();
        let is_placed = piece == Piece::Obstacle(index);
        ensure!(
            building.is_none() || !(is_placed || building == placed),
            "",
            "A building and an obstacle would share {tile}."
        );
        ensure!(
            !is_placed || world.obstacles.iter().filter(|other| *other == tile).count() == 1,
            "",
            "There already is an obstacle at {tile}."
        );
    }
    for who in world.walled_in(&state) {
        let name = &world.fighters[who].who.name;
        let tile = state.fighters[who].tile;
        let (hindrance, what) = match (
            world.building_tiles.get(&tile),
            world.obstacles.iter().position(|other| *other == tile),
        ) {
            (Some(&building), _) => {
                (Piece::Fighter(world.fighters[building].id), &*world.fighters[building].who.name)
            }
            (None, Some(index)) => (Piece::Obstacle(index), "an obstacle"),
            (None, None) => {
                let zone = world.safe_zones.iter().position(|zone| zone.covers(tile));
                (Piece::Zone(zone.unwrap_or_default()), "another faction’s starter zone")
            }
        };
        ensure!(
            placed != Some(who) && piece != hindrance,
            "",
            "{name} cannot share {tile} with {what}."
        );
    }
    Ok(())
}

/// Makes a change, and moves each vehicle that it would wall in straight out to a free tile.
pub fn making_room(
    scenario: &mut Scenario,
    change: impl FnOnce(&mut Setup) -> Result<()>,
) -> Result<()> {
    let (world, state) = load(&Inputs::new(scenario)?)?;
    let excused: HashSet<_> = world.walled_in(&state).map(|who| world.fighters[who].id).collect();
    scenario.edit_setup(|setup: &mut Setup| {
        setup.targets = None;
        change(setup)
    })?;

    let (world, state) = load(&Inputs::new(scenario)?)?;
    let on_map = state.fighters.iter().filter(|fighter| fighter.place == Place::Map);
    let mut taken: HashSet<_> = on_map.map(|fighter| fighter.tile).collect();
    let mut moves = BTreeMap::new();
    for who in world.walled_in(&state).filter(|&who| !excused.contains(&world.fighters[who].id)) {
        let spec = &world.fighters[who];
        let from = state.fighters[who].tile;
        let free = (1..=FURTHEST_NUDGE)
            .flat_map(|distance| Hex::DIRECTIONS.map(|direction| from + direction * distance))
            .find(|&tile| {
                world.step_cost(&state, spec.faction, tile).is_some() && taken.insert(tile)
            });
        let no_room = || Problem::new(format!("That would leave no room for {}.", spec.who.name));
        moves.insert(spec.id, free.ok_or_else(no_room)?);
        scenario.forget_tweaks(&CHARACTERS, &spec.who.id, &["position"]);
    }
    scenario.edit_setup(|setup: &mut Setup| {
        for character in &mut setup.characters {
            character.position = moves.get(&character.id).copied().or(character.position);
        }
        setup.keep_destinations(|id| moves.contains_key(&id));
        Ok(())
    })
}
