//! Changing what a piece is, together with all that has to change with it.

use hashbrown::HashSet;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::footing::making_room;
use super::{Piece, fixed};
use crate::catalogue::{BuildingType, Faction};
use crate::fit::{Fit, Loadout};
use crate::load::{REAL_MAP_ALIAS, real_map};
use crate::setup::{Building, Character, Setup};

#[derive(Clone, Debug, PartialEq)]
pub enum Alteration {
    /// Of a building. A type that no player can build makes it ancient.
    Type(String),
    Rotation(u8),
    /// Of a zone.
    Radius(u32),
    /// Without one a building is ancient, and a zone neutral.
    Side(Option<Faction>),
}

impl Alteration {
    pub fn apply(self, scenario: &mut Scenario, piece: &str) -> Result<()> {
        let piece = Piece::parse(piece).ok_or_else(fixed)?;
        let is_ancient = matches!(&self, Alteration::Type(kind)
            if BuildingType::read(&Inputs::new(scenario)?, kind)?.full_building.is_none());
        making_room(scenario, |setup| {
            match (self, piece) {
                (Alteration::Type(kind), Piece::Fighter(id)) => {
                    let building = setup.building(id)?;
                    building.kind = kind;
                    building.hp = None;
                    building.owner.take_if(|_| is_ancient && building.regen_data.is_none());
                }
                (Alteration::Rotation(turns), Piece::Fighter(id)) => {
                    setup.building(id)?.rotation = turns;
                }
                (Alteration::Radius(radius), Piece::Zone(index)) => {
                    setup.safe_zones.get_mut(index).ok_or_else(fixed)?.radius = radius;
                }
                (Alteration::Side(faction), Piece::Zone(index)) => {
                    setup.safe_zones.get_mut(index).ok_or_else(fixed)?.faction = faction;
                }
                (Alteration::Side(faction), Piece::Fighter(id)) => {
                    setup.change_side(id, faction)?
                }
                _ => return Err(fixed()),
            }
            Ok(())
        })
    }
}

/// Adds or removes the real map's zones and ancient buildings.
pub fn use_real_map(scenario: &mut Scenario, on: bool) -> Result<()> {
    let real = real_map()?;
    making_room(scenario, |setup| {
        if on {
            // An imported file may have brought a part of it already.
            setup.safe_zones.retain(|zone| !real.safe_zones.contains(zone));
            setup.buildings.retain(|building| !real.buildings.contains(building));
        } else if setup.real_map {
            let own: HashSet<_> = setup.buildings.iter().map(|building| building.id).collect();
            for building in &real.buildings {
                let ids = [building.id, building.id + REAL_MAP_ALIAS];
                for id in ids.into_iter().filter(|id| !own.contains(id)) {
                    setup.shut_out(&Building { id, ..building.clone() }, |_| true);
                }
            }
        }
        setup.real_map = on;
        Ok(())
    })
}

/// Gives a vehicle another fit. One that starts damaged keeps what health the new fit can hold.
pub fn refit(scenario: &mut Scenario, unit: &str, loadout: Loadout) -> Result<()> {
    let derived = Fit::of(&Inputs::new(scenario)?, &loadout)?.stats().regen;
    scenario.edit_setup(|setup: &mut Setup| {
        let character = setup.character(unit)?;
        character.vehicle = loadout.vehicle;
        character.fitments = loadout.fitments;
        if let Some(hp) = &mut character.hp {
            let most = character.regen_data.unwrap_or(derived).max_hp;
            hp.armour = hp.armour.min(most.armour);
            hp.shield = hp.shield.min(most.shield);
        }
        Ok(())
    })
}

impl Setup {
    fn building(&mut self, id: u32) -> Result<&mut Building> {
        self.buildings.iter_mut().find(|building| building.id == id).ok_or_else(fixed)
    }

    fn change_side(&mut self, id: u32, faction: Option<Faction>) -> Result<()> {
        let owner = faction.map(|faction| self.account_for(faction));
        match self.characters.iter_mut().find(|character| character.id == id) {
            Some(character) => {
                character.owner = owner.ok_or_else(|| Problem::new("A vehicle needs a side."))?;
            }
            None => self.building(id)?.owner = owner,
        }
        let factions: BTreeMap<_, _> =
            self.accounts.iter().map(|account| (account.name.clone(), account.faction)).collect();
        for building in self.buildings.clone() {
            if let Some(owner) = &building.owner {
                self.shut_out(&building, |character| {
                    [building.id, character.id].contains(&id)
                        && factions.get(&character.owner) != factions.get(owner)
                });
            }
        }
        Ok(())
    }

    /// Those barred no longer mean to enter the building, and any inside are put at its centre.
    pub(super) fn shut_out(&mut self, building: &Building, is_barred: impl Fn(&Character) -> bool) {
        let is_this = |id: &mut u32| *id == building.id;
        let mut barred = BTreeSet::new();
        for character in self.characters.iter_mut().filter(|character| is_barred(character)) {
            barred.insert(character.id);
            character.enter_building.take_if(is_this);
            if character.in_building.take_if(is_this).is_some() {
                character.position = Some(building.centre);
            }
        }
        self.orders.retain(|order| {
            order.enter_building != Some(building.id) || !barred.contains(&order.character)
        });
    }
}
