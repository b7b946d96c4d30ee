//! Building a firing range by pointing at the map.

mod orders;
mod tools;

pub use orders::Cockpit;

use hitsplat_engine::edit::{Editor, Slot, free_id};
use hitsplat_engine::grid::Point;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Picks, ToolBar};
use hitsplat_engine::values::{Inputs, Knob};

use super::catalogue::{BuildingType, Role, Weapon};
use super::combat::space::{CELL, MAP_CELLS, Position};
use super::combat::strength::{BEACON_SPACING, beacon_cell};
use super::present::Projection;
use super::setup::{Aircraft, Building, Player, Setup};
use super::state::Piece;
use super::tables::{AIRCRAFT, AIRCRAFT_TYPES, BUILDING_TYPES, BUILDINGS, PLAYERS, WEAPONS};

/// Level with a beacon's lamp, and above every roof.
const USUAL_HEIGHT: u16 = 2_400;

/// An empty range is centred here, which is a beacon's cell.
pub(crate) const MIDDLE: Position = Position::new(63 * CELL + CELL / 2, 63 * CELL + CELL / 2, 0);

pub(crate) fn position_under(point: Point, height: u16) -> Position {
    let units = |cells: f64| ((cells * f64::from(CELL)) as i32).clamp(0, MAP_CELLS * CELL - 1);
    Position::new(units(point.x), units(point.y), height.into())
}

#[derive(Clone, PartialEq)]
pub(crate) enum Placement {
    /// Moves the player, if there is one.
    Player,
    Aircraft(String),
    Building(String),
}

impl Placement {
    /// Returns the piece's id.
    pub(crate) fn put(self, scenario: &mut Scenario, at: Point) -> Result<String> {
        let piece = scenario.edit_setup(|setup: &mut Setup| {
            let id = setup.next_id();
            let position = position_under(at, USUAL_HEIGHT);
            match (self, setup.players.first()) {
                (Placement::Player, Some(player)) => return Ok(player.id),
                (Placement::Player, None) => {
                    let weapon = "pinner_direct".into();
                    setup.players.push(Player {
                        id,
                        weapon,
                        position,
                        heading: 90.0,
                        ..Player::default()
                    });
                }
                (Placement::Aircraft(kind), _) => {
                    setup.aircraft.push(Aircraft { id, kind, position, ..Aircraft::default() });
                }
                (Placement::Building(kind), _) => {
                    setup.buildings.push(Building {
                        id,
                        kind,
                        permitted: true,
                        ..Building::default()
                    });
                }
            }
            Ok(id)
        })?;
        DarkerEditor.shift(scenario, &piece.to_string(), at).map(|()| piece.to_string())
    }
}

/// Adds a waypoint to an aircraft's circuit, at its own height.
pub(crate) fn add_waypoint(scenario: &mut Scenario, unit: &str, at: Point) -> Result<()> {
    scenario.edit_setup(|setup: &mut Setup| {
        let Some(Piece::Aircraft(index)) = setup.find(unit) else {
            return Err(Problem::new("Select an aircraft first."));
        };
        let aircraft = &mut setup.aircraft[index];
        aircraft.route.push(position_under(at, aircraft.position.h));
        Ok(())
    })
}

impl Setup {
    fn next_id(&self) -> u32 {
        let craft = self.players.iter().map(|it| it.id).chain(self.aircraft.iter().map(|it| it.id));
        free_id(craft.chain(self.buildings.iter().map(|it| it.id)))
    }

    fn find(&self, piece: &str) -> Option<Piece> {
        let id: u32 = piece.parse().ok()?;
        let player = self.players.iter().any(|it| it.id == id).then_some(Piece::Player);
        let aircraft = || self.aircraft.iter().position(|it| it.id == id).map(Piece::Aircraft);
        player
            .or_else(aircraft)
            .or_else(|| self.buildings.iter().position(|it| it.id == id).map(Piece::Building))
    }

    fn own(&self, piece: &str) -> Result<Piece> {
        self.find(piece)
            .ok_or_else(|| Problem::new("That is not the scenario’s own, so it cannot be changed."))
    }
}

pub fn is_underground(scenario: &Scenario) -> bool {
    scenario.setup.get("underground").is_some_and(|on| *on == true)
}

/// The one switch of the range and the calculator.
pub fn set_underground(scenario: &mut Scenario, underground: bool) -> Result<()> {
    if let Some(question) = scenario.calculator.as_object_mut() {
        question.remove("underground");
    }
    scenario.edit_setup(|setup: &mut Setup| {
        setup.underground = underground;
        Ok(())
    })
}

pub(crate) struct DarkerEditor;

impl Editor for DarkerEditor {
    fn tools(&self, scenario: &Scenario, picks: &Picks) -> ToolBar {
        tools::tool_bar(scenario, picks)
    }

    fn position(&self, inputs: &Inputs, piece: &str) -> Option<Point> {
        let setup: Setup = inputs.setup().ok()?;
        Some(match setup.find(piece)? {
            Piece::Player => Projection::Above.point(setup.players[0].position),
            Piece::Aircraft(index) => Projection::Above.point(setup.aircraft[index].position),
            Piece::Building(index) => setup.buildings[index].cell.centre() + Point::new(0.5, 0.5),
        })
    }

    fn shift(&self, scenario: &mut Scenario, piece: &str, to: Point) -> Result<()> {
        for table in [&PLAYERS, &AIRCRAFT, &BUILDINGS] {
            scenario.forget_tweaks(table, piece, &["position.0", "position.1", "cell"]);
        }
        let on_lattice = is_beacon(scenario, piece)?;
        scenario.edit_setup(|setup: &mut Setup| {
            let mover = |position: &mut Position| *position = position_under(to, position.h);
            match setup.own(piece)? {
                Piece::Player => mover(&mut setup.players[0].position),
                Piece::Aircraft(index) => mover(&mut setup.aircraft[index].position),
                Piece::Building(index) => {
                    let ground = position_under(to, 0);
                    let lattice = beacon_cell(ground).filter(|_| on_lattice);
                    setup.buildings[index].cell = lattice.unwrap_or(ground.cell());
                }
            }
            Ok(())
        })
    }

    fn duplicate(&self, scenario: &mut Scenario, piece: &str) -> Result<String> {
        let tweaked = Inputs::new(scenario)?.setup::<Setup>()?;
        let on_lattice = is_beacon(scenario, piece)?;
        scenario.edit_setup(|setup: &mut Setup| {
            let id = setup.next_id();
            match setup.own(piece)? {
                Piece::Player => return Err(Problem::new("Darker has one player.")),
                Piece::Aircraft(index) => {
                    let mut copy = Aircraft { id, name: None, ..tweaked.aircraft[index].clone() };
                    while tweaked.aircraft.iter().any(|other| other.position == copy.position) {
                        for position in copy.route.iter_mut().chain([&mut copy.position]) {
                            *position = position.offset(0, CELL / 2, 0);
                        }
                    }
                    setup.aircraft.push(copy);
                }
                Piece::Building(index) => {
                    let mut copy = Building { id, name: None, ..tweaked.buildings[index].clone() };
                    while tweaked.buildings.iter().any(|other| other.cell == copy.cell) {
                        copy.cell.y += if on_lattice { BEACON_SPACING } else { 1 };
                    }
                    setup.buildings.push(copy);
                }
            }
            Ok(id.to_string())
        })
    }

    fn remove(&self, scenario: &mut Scenario, piece: &str) -> Result<()> {
        scenario.edit_setup(|setup: &mut Setup| {
            let id = match setup.own(piece)? {
                Piece::Player => {
                    setup.orders.clear();
                    setup.players.remove(0).id
                }
                Piece::Aircraft(index) => setup.aircraft.remove(index).id,
                Piece::Building(index) => setup.buildings.remove(index).id,
            };
            setup.orders.retain(|order| order.target != Some(id));
            setup
                .players
                .iter_mut()
                .for_each(|player| _ = player.target.take_if(|target| *target == id));
            Ok(())
        })
    }

    fn slots(&self, scenario: &Scenario, unit: &str) -> Vec<Slot> {
        let setup: Setup = scenario.read_setup().unwrap_or_default();
        let slot = setup.find(unit).map(|piece| match piece {
            Piece::Player => Slot::any(scenario, "Weapon", &WEAPONS, &setup.players[0].weapon),
            Piece::Aircraft(index) => {
                Slot::any(scenario, "Type", &AIRCRAFT_TYPES, &setup.aircraft[index].kind)
            }
            Piece::Building(index) => {
                Slot::any(scenario, "Type", &BUILDING_TYPES, &setup.buildings[index].kind)
            }
        });
        slot.into_iter().collect()
    }

    fn equip(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        _: usize,
        item: Option<&str>,
    ) -> Result<()> {
        let item = item.ok_or_else(|| Problem::new("That cannot be left empty."))?;
        let role =
            BuildingType::read(&Inputs::new(scenario)?, item).ok().and_then(|kind| kind.role);
        if role != Some(Role::Beacon) {
            scenario.forget_tweaks(&BUILDINGS, unit, &["output"]);
        }
        scenario.edit_setup(|setup: &mut Setup| {
            match setup.own(unit)? {
                Piece::Player => setup.players[0].weapon = item.into(),
                Piece::Aircraft(index) => setup.aircraft[index].kind = item.into(),
                // It keeps whatever its new type has a use for.
                Piece::Building(index) => {
                    let building = &mut setup.buildings[index];
                    building.kind = item.into();
                    building.output.take_if(|_| role != Some(Role::Beacon));
                    building.launches.take_if(|_| role != Some(Role::Hangar));
                }
            }
            Ok(())
        })
    }

    fn why_unused(&self, inputs: &Inputs, knob: &Knob) -> Option<&'static str> {
        let has_second_strength = || {
            let weapon = inputs.item::<Weapon>(&WEAPONS, &knob.item);
            weapon.is_ok_and(|weapon| weapon.strength_underground.is_some())
        };
        match (&*knob.field.key, is_underground(&inputs.scenario)) {
            ("strength_underground" | "underground_energy_cost", false) => {
                Some("the range is above ground")
            }
            ("strength", true) if has_second_strength() => {
                Some("it has its own strength underground")
            }
            ("energy_cost", true) => Some("every weapon costs the same underground"),
            _ => None,
        }
    }

    /// A weapon may also be named in orders, and an aircraft by a hangar.
    fn swap(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        table: &str,
        old: &str,
        new: &str,
    ) -> Result<()> {
        scenario.edit_setup(|setup: &mut Setup| {
            let named: Vec<_> = match setup.own(unit)? {
                Piece::Player => setup.orders.iter_mut().map(|order| &mut order.weapon).collect(),
                Piece::Building(index) => vec![&mut setup.buildings[index].launches],
                Piece::Aircraft(_) => Vec::new(),
            };
            named
                .into_iter()
                .flatten()
                .filter(|item| *item == old)
                .for_each(|item| *item = new.into());
            Ok(())
        })?;
        self.swap_in_slots(scenario, unit, table, old, new)
    }
}

fn is_beacon(scenario: &Scenario, piece: &str) -> Result<bool> {
    let setup: Setup = scenario.read_setup()?;
    let Piece::Building(index) = setup.own(piece)? else { return Ok(false) };
    Ok(BuildingType::read(&Inputs::new(scenario)?, &setup.buildings[index].kind)?.is_beacon())
}
