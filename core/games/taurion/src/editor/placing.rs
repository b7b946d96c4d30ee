//! Putting new pieces on the map.

use hitsplat_engine::edit::no_room;
use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::footing::check_footing;
use super::{Piece, fixed};
use crate::catalogue::{BuildingType, Faction};
use crate::fit::Fit;
use crate::load::real_map;
use crate::setup::{Account, Building, Character, SafeZone, Setup};

#[derive(Clone, Debug, PartialEq)]
pub enum Placement {
    Vehicle {
        faction: Faction,
        vehicle: String,
        fitments: Vec<String>,
    },
    /// A type that no player can build is placed as an ancient one.
    Building {
        faction: Faction,
        kind: String,
    },
    Zone {
        faction: Option<Faction>,
        radius: u32,
    },
    Obstacle,
}

impl Placement {
    /// With the gun that the game gives a new pilot, if the hull can take it.
    pub fn vehicle(scenario: &Scenario, faction: Faction, vehicle: String) -> Self {
        let mut fitments = vec!["lf gun".into()];
        let armed =
            Inputs::new(scenario).and_then(|inputs| Fit::read(&inputs, &vehicle, &fitments));
        if !armed.is_ok_and(|fit| fit.faults().is_empty()) {
            fitments.clear();
        }
        Placement::Vehicle { faction, vehicle, fitments }
    }

    /// Returns the new piece's id.
    pub fn put(self, scenario: &mut Scenario, tile: Hex) -> Result<String> {
        let is_ownable = matches!(&self, Placement::Building { kind, .. }
            if BuildingType::read(&Inputs::new(scenario)?, kind)?.full_building.is_some());
        let piece = scenario.edit_setup(|setup: &mut Setup| {
            let id = setup.next_id()?;
            setup.targets = None;
            Ok(match self {
                Placement::Vehicle { faction, vehicle, fitments } => {
                    let owner = setup.account_for(faction);
                    setup.characters.push(Character {
                        id,
                        owner,
                        vehicle,
                        fitments,
                        position: Some(tile),
                        ..Character::default()
                    });
                    Piece::Fighter(id)
                }
                Placement::Building { faction, kind } => {
                    let owner = is_ownable.then(|| setup.account_for(faction));
                    setup.buildings.push(Building {
                        id,
                        owner,
                        kind,
                        centre: tile,
                        ..Building::default()
                    });
                    Piece::Fighter(id)
                }
                Placement::Zone { faction, radius } => {
                    setup.safe_zones.push(SafeZone { centre: tile, radius, faction });
                    Piece::Zone(setup.safe_zones.len() - 1)
                }
                Placement::Obstacle => {
                    setup.obstacles.push(tile);
                    Piece::Obstacle(setup.obstacles.len() - 1)
                }
            })
        })?;
        check_footing(scenario, &piece.id()).map(|()| piece.id().to_string())
    }
}

impl Setup {
    fn next_id(&self) -> Result<u32> {
        let reserved = if self.real_map { real_map()?.buildings } else { Vec::new() };
        let buildings = self.buildings.iter().chain(&reserved).map(|building| building.id);
        let highest = self.characters.iter().map(|character| character.id).chain(buildings).max();
        Ok(highest.unwrap_or(0).saturating_add(1))
    }

    /// The faction's first account, which is opened if it has none.
    pub(crate) fn account_for(&mut self, faction: Faction) -> String {
        if let Some(account) = self.accounts.iter().find(|account| account.faction == Some(faction))
        {
            return account.name.clone();
        }
        let mut name = faction.colour().to_lowercase();
        while self.accounts.iter().any(|account| account.name == name) {
            name.push('2');
        }
        self.accounts.push(Account {
            name: name.clone(),
            faction: Some(faction),
            fame: None,
            kills: 0,
            balance: 0,
        });
        name
    }
}

pub fn duplicate(scenario: &mut Scenario, piece: &str) -> Result<String> {
    const TRIES: usize = 60;
    let original = Piece::parse(piece).ok_or_else(fixed)?;
    let mut setup: Setup = Inputs::new(scenario)?.setup()?;
    let origin = *setup.spot(piece).ok_or_else(fixed)?;
    let building = setup.buildings.iter().find(|building| original == Piece::Fighter(building.id));
    let radius = match (original, building) {
        (Piece::Zone(index), _) => setup.safe_zones[index].radius as i32,
        (_, Some(building)) => {
            let kind = BuildingType::read(&Inputs::new(scenario)?, &building.kind)?;
            let shape = setup.shape_of(&building.kind, &kind);
            shape.iter().map(|tile| tile.distance(Hex::default())).max().unwrap_or_default()
        }
        _ => 0,
    };
    let is_vacant =
        |tile: &Hex| setup.characters.iter().all(|character| character.position != Some(*tile));
    for tile in
        (2 * radius + 1..).flat_map(|distance| origin.ring(distance)).filter(is_vacant).take(TRIES)
    {
        let mut attempt = scenario.clone();
        let copy =
            attempt.edit_setup(|into: &mut Setup| copy_to(into, &setup, original, tile))?.id();
        if check_footing(&attempt, &copy).is_ok() {
            *scenario = attempt;
            return Ok(copy.to_string());
        }
    }
    Err(no_room())
}

fn copy_to(setup: &mut Setup, tweaked: &Setup, original: Piece, tile: Hex) -> Result<Piece> {
    let id = setup.next_id()?;
    setup.targets = None;
    Ok(match original {
        Piece::Fighter(old) => {
            let character =
                tweaked.characters.iter().find(|character| character.id == old).cloned();
            let building = setup.buildings.iter().find(|building| building.id == old).cloned();
            setup.characters.extend(character.map(|model| Character {
                id,
                name: None,
                position: Some(tile),
                attackers: Vec::new(),
                ..model
            }));
            setup.buildings.extend(building.map(|model| Building {
                id,
                name: None,
                centre: tile,
                ..model
            }));
            setup.keep_destinations(|character| character == id);
            Piece::Fighter(id)
        }
        Piece::Zone(index) => {
            setup.safe_zones.push(SafeZone { centre: tile, ..setup.safe_zones[index] });
            Piece::Zone(setup.safe_zones.len() - 1)
        }
        Piece::Obstacle(_) => {
            setup.obstacles.push(tile);
            Piece::Obstacle(setup.obstacles.len() - 1)
        }
        Piece::Loot(_) => return Err(fixed()),
    })
}
