//! Building a Taurion scenario by pointing at the map.

mod orders;
mod placing;
mod route;

pub use orders::Command;
pub use placing::Placement;

use super::catalogue::{Faction, Fitment, SlotKind, Vehicle};
use super::fit::Fit;
use super::setup::{Character, Setup};
use super::tables::{BUILDING_TYPES, BUILDINGS, CHARACTERS, FITMENTS, VEHICLES};
use crate::edit::{Editor, Slot};
use crate::grid::{Hex, Point};
use crate::prelude::*;
use crate::scenario::Scenario;
use crate::values::Inputs;

/// Whatever can be selected on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Fighter(u32),
    Zone(usize),
    Obstacle(usize),
    Loot(Hex),
}

impl Piece {
    pub fn parse(id: &str) -> Option<Self> {
        Some(match *id.split(' ').collect::<Vec<_>>() {
            [id] => Piece::Fighter(id.parse().ok()?),
            ["zone", index] => Piece::Zone(index.parse().ok()?),
            ["obstacle", index] => Piece::Obstacle(index.parse().ok()?),
            ["loot", x, y] => Piece::Loot(Hex::new(x.parse().ok()?, y.parse().ok()?)),
            _ => return None,
        })
    }

    pub fn id(self) -> Rc<str> {
        Rc::from(match self {
            Piece::Fighter(id) => id.to_string(),
            Piece::Zone(index) => format!("zone {index}"),
            Piece::Obstacle(index) => format!("obstacle {index}"),
            Piece::Loot(tile) => format!("loot {} {}", tile.x, tile.y),
        })
    }
}

fn fixed() -> Problem {
    Problem::new("That is not the scenario’s own, so it cannot be changed.")
}

impl Setup {
    pub fn character(&mut self, unit: &str) -> Result<&mut Character> {
        let found = self
            .characters
            .iter_mut()
            .find(|character| Piece::parse(unit) == Some(Piece::Fighter(character.id)));
        found.ok_or_else(|| Problem::new("Select a vehicle first."))
    }

    /// Where a piece is put. A character indoors has no such place.
    fn spot(&mut self, piece: &str) -> Option<&mut Hex> {
        match Piece::parse(piece)? {
            Piece::Fighter(id) => {
                match self.buildings.iter_mut().find(|building| building.id == id) {
                    Some(building) => Some(&mut building.centre),
                    None => self
                        .characters
                        .iter_mut()
                        .find(|character| character.id == id)?
                        .position
                        .as_mut(),
                }
            }
            Piece::Zone(index) => self.safe_zones.get_mut(index).map(|zone| &mut zone.centre),
            Piece::Obstacle(index) => self.obstacles.get_mut(index),
            Piece::Loot(_) => None,
        }
    }

    pub fn faction_of(&self, account: &str) -> Option<Faction> {
        self.accounts.iter().find(|known| known.name == account).map(|known| known.faction)
    }
}

pub struct TaurionEditor;

impl Editor for TaurionEditor {
    fn position(&self, scenario: &Scenario, piece: &str) -> Option<Point> {
        Inputs { scenario }.setup::<Setup>().ok()?.spot(piece).map(|tile| tile.centre())
    }

    fn shift(&self, scenario: &mut Scenario, piece: &str, to: Point) -> Result<()> {
        // The new place would otherwise be overruled by a tweak of the old one.
        for (table, key) in [(&CHARACTERS, "position"), (&BUILDINGS, "centre")] {
            scenario.forget_tweaks(table, piece, &[key]);
        }
        scenario.edit_setup(|setup: &mut Setup| {
            setup.spot(piece).map(|spot| *spot = Hex::under(to)).ok_or_else(fixed)
        })?;
        placing::check_footing(scenario, piece)?;
        orders::reroute(scenario, piece)
    }

    fn duplicate(&self, scenario: &mut Scenario, piece: &str) -> Result<String> {
        placing::duplicate(scenario, piece)
    }

    fn remove(&self, scenario: &mut Scenario, piece: &str) -> Result<()> {
        scenario.edit_setup(|setup: &mut Setup| {
            match Piece::parse(piece) {
                Some(Piece::Zone(index)) if index < setup.safe_zones.len() => {
                    setup.safe_zones.remove(index);
                }
                Some(Piece::Obstacle(index)) if index < setup.obstacles.len() => {
                    setup.obstacles.remove(index);
                }
                Some(Piece::Fighter(id)) => return remove_fighter(setup, id),
                _ => return Err(fixed()),
            }
            Ok(())
        })
    }

    /// The hull, each fitment in order, and one empty slot while there is room for another.
    fn slots(&self, scenario: &Scenario, unit: &str) -> Vec<Slot> {
        slots(scenario, unit).unwrap_or_default()
    }

    fn equip(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        slot: usize,
        item: Option<&str>,
    ) -> Result<()> {
        scenario.edit_setup(|setup: &mut Setup| {
            let building =
                setup.buildings.iter_mut().find(|building| building.id.to_string() == unit);
            if let (Some(building), Some(kind)) = (building, item) {
                building.kind = kind.into();
                return Ok(());
            }
            let character = setup.character(unit)?;
            match (slot.checked_sub(1), item) {
                (None, Some(vehicle)) => character.vehicle = vehicle.into(),
                (None, None) => return Err(Problem::new("A character needs a vehicle.")),
                (Some(index), _) => {
                    let count = character.fitments.len();
                    character
                        .fitments
                        .splice(index.min(count)..(index + 1).min(count), item.map(String::from));
                }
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
        let model = Inputs { scenario: source }.setup::<Setup>()?.character(model)?.clone();
        scenario.forget_tweaks(&CHARACTERS, unit, &["speed"]);
        scenario.edit_setup(|setup: &mut Setup| {
            let character = setup.character(unit)?;
            let Character { vehicle, fitments, speed, combat_data, regen_data, hp, .. } = model;
            *character = Character {
                vehicle,
                fitments,
                speed,
                combat_data,
                regen_data,
                hp,
                ..character.clone()
            };
            Ok(())
        })
    }
}

fn remove_fighter(setup: &mut Setup, id: u32) -> Result<()> {
    if let Some(occupant) =
        setup.characters.iter().find(|character| character.in_building == Some(id))
    {
        let name = occupant.name.clone().unwrap_or_else(|| format!("Vehicle {}", occupant.id));
        return Err(Problem::new(format!(
            "{name} starts inside this building. Delete that first."
        )));
    }
    let count = setup.buildings.len() + setup.characters.len();
    setup.buildings.retain(|building| building.id != id);
    setup.characters.retain(|character| character.id != id);
    setup.orders.retain(|order| order.character != id && order.enter_building != Some(id));
    for character in &mut setup.characters {
        character.enter_building.take_if(|building| *building == id);
    }
    (setup.buildings.len() + setup.characters.len() < count).then_some(()).ok_or_else(fixed)
}

fn slots(scenario: &Scenario, unit: &str) -> Result<Vec<Slot>> {
    let (inputs, mut setup) = (Inputs { scenario }, scenario.read_setup::<Setup>()?);
    if let Some(building) = setup.buildings.iter().find(|building| building.id.to_string() == unit)
    {
        let item = Some(building.kind.clone());
        return Ok(vec![Slot {
            label: "Building".into(),
            table: BUILDING_TYPES.name,
            item,
            options: Vec::new(),
            may_be_empty: false,
        }]);
    }
    let character = setup.character(unit)?;
    let fit = Fit::read(&inputs, &character.vehicle, &character.fitments)?;
    let is_legal = |fit: Fit| fit.faults().is_empty();

    let hulls = scenario.item_ids(&VEHICLES).filter_map(|id| Vehicle::read(&inputs, id).ok());
    let hulls = hulls.filter(|vehicle| is_legal(Fit { vehicle: vehicle.clone(), ..fit.clone() }));
    let options = hulls.map(|vehicle| vehicle.id).collect();
    let item = Some(fit.vehicle.id.clone());
    let mut slots = vec![Slot {
        label: "Vehicle".into(),
        table: VEHICLES.name,
        item,
        options,
        may_be_empty: false,
    }];

    let catalogue: Vec<_> =
        scenario.item_ids(&FITMENTS).filter_map(|id| Fitment::read(&inputs, id).ok()).collect();
    let has_room =
        SlotKind::ALL.iter().any(|kind| fit.slots_used(*kind) < fit.vehicle.slot_count(*kind));
    for index in 0..fit.fitments.len() + usize::from(has_room) {
        let fitted = fit.fitments.get(index);
        let place = fitted.map(|_| index);
        let options = catalogue.iter().filter(|&it| is_legal(fit.with(place, Some(it.clone()))));
        slots.push(Slot {
            label: fitted.map_or("Free slot".into(), |fitment| {
                format!("Fitment {} ({})", index + 1, fitment.slot.name())
            }),
            table: FITMENTS.name,
            item: fitted.map(|fitment| fitment.id.clone()),
            options: options.map(|fitment| fitment.id.clone()).collect(),
            may_be_empty: true,
        });
    }
    Ok(slots)
}
