//! Building a Taurion scenario by pointing at the map.

mod altering;
mod footing;
mod orders;
mod placing;
mod tools;

pub use altering::{Alteration, refit, use_real_map};
pub use orders::Command;
pub use placing::Placement;

use hitsplat_engine::edit::{Editor, Slot};
use hitsplat_engine::grid::{Hex, Point};
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Picks, ToolBar};
use hitsplat_engine::values::Inputs;

use super::catalogue::{Faction, Fitment, SlotKind, Vehicle};
use super::fit::{Fit, Loadout};
use super::setup::{Character, Setup};
use super::tables::{BUILDING_TYPES, BUILDINGS, CHARACTERS, FITMENTS, VEHICLES};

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
        self.accounts.iter().find(|known| known.name == account)?.faction
    }
}

pub(crate) struct TaurionEditor;

impl Editor for TaurionEditor {
    fn tools(&self, scenario: &Scenario, picks: &Picks) -> ToolBar {
        tools::tool_bar(scenario, picks)
    }

    fn position(&self, inputs: &Inputs, piece: &str) -> Option<Point> {
        inputs.setup::<Setup>().ok()?.spot(piece).map(|tile| tile.centre())
    }

    fn shift(&self, scenario: &mut Scenario, piece: &str, to: Point) -> Result<()> {
        // The new place would otherwise be overruled by a tweak of the old one.
        for (table, key) in [(&CHARACTERS, "position"), (&BUILDINGS, "centre")] {
            scenario.forget_tweaks(table, piece, &[key]);
        }
        scenario.edit_setup(|setup: &mut Setup| {
            setup.spot(piece).map(|spot| *spot = Hex::under(to)).ok_or_else(fixed)
        })?;
        settle(scenario, piece)
    }

    fn set(&self, scenario: &mut Scenario, path: &str, value: Value) -> Result<()> {
        scenario.set(path, value)?;
        let knob = scenario.knob(path)?;
        let is_place = ["position.", "centre."].iter().any(|key| knob.field.key.starts_with(key));
        if is_place { settle(scenario, &knob.item) } else { Ok(()) }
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

    fn misfits(&self, scenario: &Scenario, unit: &str, slot: usize) -> BTreeMap<String, String> {
        misfits(scenario, unit, slot).unwrap_or_default()
    }

    fn equip(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        slot: usize,
        item: Option<&str>,
    ) -> Result<()> {
        let mut setup: Setup = scenario.read_setup()?;
        let is_building = setup.buildings.iter().any(|building| building.id.to_string() == unit);
        if let (true, Some(kind)) = (is_building, item) {
            return Alteration::Type(kind.into()).apply(scenario, unit);
        }
        let Character { mut vehicle, mut fitments, .. } = setup.character(unit)?.clone();
        match (slot.checked_sub(1), item) {
            (None, Some(hull)) => vehicle = hull.into(),
            (None, None) => return Err(Problem::new("A character needs a vehicle.")),
            (Some(index), _) => {
                let count = fitments.len();
                fitments.splice(index.min(count)..(index + 1).min(count), item.map(String::from));
            }
        }
        refit(scenario, unit, Loadout { vehicle, fitments })
    }

    fn copy_loadout(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        source: &Scenario,
        model: &str,
    ) -> Result<()> {
        let model = Inputs::new(source)?.setup::<Setup>()?.character(model)?.clone();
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

/// After a piece has been moved: those who now start, or head, somewhere else find a new way.
fn settle(scenario: &mut Scenario, piece: &str) -> Result<()> {
    scenario.edit_setup(|setup: &mut Setup| {
        setup.targets = None;
        if let Some(Piece::Fighter(id)) = Piece::parse(piece) {
            let visits = |it: &&Character| [it.enter_building, it.in_building].contains(&Some(id));
            let visitors = setup.characters.iter().filter(visits).map(|character| character.id);
            let later = setup.orders.iter().filter(|order| order.enter_building == Some(id));
            let affected: BTreeSet<_> =
                visitors.chain(later.map(|order| order.character)).chain([id]).collect();
            setup.keep_destinations(|character| affected.contains(&character));
        }
        Ok(())
    })?;
    footing::check_footing(scenario, piece)
}

fn remove_fighter(setup: &mut Setup, id: u32) -> Result<()> {
    setup.targets = None;
    if let Some(index) = setup.buildings.iter().position(|building| building.id == id) {
        let building = setup.buildings.remove(index);
        setup.shut_out(&building, |_| true);
        return Ok(());
    }
    let index = setup.characters.iter().position(|character| character.id == id);
    setup.characters.remove(index.ok_or_else(fixed)?);
    setup.orders.retain(|order| order.character != id);
    for character in &mut setup.characters {
        character.attackers.retain(|&attacker| attacker != id);
    }
    Ok(())
}

fn slots(scenario: &Scenario, unit: &str) -> Result<Vec<Slot>> {
    let inputs = Inputs::new(scenario)?;
    let mut setup = scenario.read_setup::<Setup>()?;
    if let Some(building) = setup.buildings.iter().find(|building| building.id.to_string() == unit)
    {
        let item = Some(building.kind.clone());
        return Ok(vec![Slot {
            label: "Building".into(),
            table: BUILDING_TYPES.name.clone(),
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
        table: VEHICLES.name.clone(),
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
            table: FITMENTS.name.clone(),
            item: fitted.map(|fitment| fitment.id.clone()),
            options: options.map(|fitment| fitment.id.clone()).collect(),
            may_be_empty: true,
        });
    }
    Ok(slots)
}

fn misfits(scenario: &Scenario, unit: &str, slot: usize) -> Result<BTreeMap<String, String>> {
    let inputs = Inputs::new(scenario)?;
    let mut setup = scenario.read_setup::<Setup>()?;
    let character = setup.character(unit)?;
    let fit = Fit::read(&inputs, &character.vehicle, &character.fitments)?;
    let fit_with = |id: &str| -> Result<Fit> {
        Ok(match slot.checked_sub(1) {
            None => Fit { vehicle: Vehicle::read(&inputs, id)?, ..fit.clone() },
            Some(index) => {
                let place = (index < fit.fitments.len()).then_some(index);
                fit.with(place, Some(Fitment::read(&inputs, id)?))
            }
        })
    };
    let misfit = |id: &str| {
        let reason =
            fit_with(id).map_or_else(|problem| problem.cause, |fit| fit.faults().join(" "));
        (!reason.is_empty()).then(|| (id.into(), reason))
    };
    let table = if slot == 0 { &VEHICLES } else { &FITMENTS };
    Ok(scenario.item_ids(table).filter_map(misfit).collect())
}
