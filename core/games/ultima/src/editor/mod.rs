//! Building an Ultima scenario by pointing at the map, and playing it by clicks.

mod tools;

use hitsplat_engine::Scenario;
use hitsplat_engine::edit::{Editor, Slot, missing};
use hitsplat_engine::grid::{Floor, Point, Square};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::capitalised;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::ruleset::Ruleset;
use hitsplat_engine::tools::{Picks, ToolBar};
use hitsplat_engine::values::{Inputs, Knob};

use super::Ultima;
use super::combat::Slot as GearSlot;
use super::setup::{Action, Order, Player, Setup, Spawn};
use super::tables::{CREATURES, PLAYERS, SPAWNS};

const USUAL_WALL_HEIGHT: i32 = 20;

pub(super) fn wall_id(index: usize) -> String {
    format!("wall {index}")
}

pub(super) fn wall_index(piece: &str) -> Option<usize> {
    piece.strip_prefix("wall ")?.parse().ok()
}

#[derive(Clone, PartialEq)]
pub(crate) enum Placement {
    Player(Box<Player>),
    Creature(Spawn),
    Wall { bottom: i32, top: i32 },
}

impl Placement {
    pub(crate) const WALL: Self = Self::Wall { bottom: 0, top: USUAL_WALL_HEIGHT };

    /// Returns the new piece's id.
    pub(crate) fn put(self, scenario: &mut Scenario, at: Point) -> Result<String> {
        let position = Square::under(at);
        scenario.edit_setup(|setup: &mut Setup| {
            let players = setup.players.iter().filter_map(|player| player.id);
            let id = hitsplat_engine::edit::free_id(
                players.chain(setup.spawns.iter().map(|spawn| spawn.id)),
            );
            match self {
                Placement::Player(player) => {
                    setup.players.push(Player {
                        id: Some(id),
                        name: None,
                        position: Some(position),
                        ..*player
                    });
                }
                Placement::Creature(spawn) => {
                    setup.spawns.push(Spawn { id, name: None, position, ..spawn })
                }
                Placement::Wall { bottom, top } => {
                    let wall = [position.x, position.y, bottom, top];
                    ensure!(!setup.walls.contains(&wall), "", "There is a wall here already.");
                    setup.walls.push(wall);
                    return Ok(wall_id(setup.walls.len() - 1));
                }
            }
            Ok(id.to_string())
        })
    }
}

impl Setup {
    pub fn player(&mut self, unit: &str) -> Result<&mut Player> {
        let id = unit.parse().ok();
        self.players.iter_mut().find(|player| player.id == id).ok_or_else(missing)
    }

    pub fn team(&mut self, unit: &str) -> Result<&mut Option<String>> {
        match self.spawn(unit).is_ok() {
            true => Ok(&mut self.spawn(unit)?.team),
            false => Ok(&mut self.player(unit)?.team),
        }
    }

    pub(crate) fn spawn(&mut self, unit: &str) -> Result<&mut Spawn> {
        self.spawns.iter_mut().find(|spawn| unit.parse() == Ok(spawn.id)).ok_or_else(missing)
    }
}

/// A piece at step 0, with its tweaks, as it could be placed again.
fn locate(scenario: &Scenario, piece: &str) -> Result<(Placement, Square)> {
    let mut setup: Setup = Inputs::new(scenario)?.setup()?;
    if let Some(&[x, y, bottom, top]) = wall_index(piece).and_then(|index| setup.walls.get(index)) {
        Ok((Placement::Wall { bottom, top }, Square::new(x, y)))
    } else if let Ok(spawn) = setup.spawn(piece) {
        Ok((Placement::Creature(spawn.clone()), spawn.position))
    } else {
        let player = setup.player(piece)?;
        Ok((Placement::Player(player.clone().into()), player.position.ok_or_else(missing)?))
    }
}

pub(crate) struct UltimaEditor;

impl Editor for UltimaEditor {
    fn tools(&self, scenario: &Scenario, picks: &Picks) -> ToolBar {
        tools::tool_bar(scenario, picks)
    }

    fn position(&self, inputs: &Inputs, piece: &str) -> Option<Point> {
        locate(&inputs.scenario, piece).ok().map(|(_, tile)| tile.centre())
    }

    fn shift(&self, scenario: &mut Scenario, piece: &str, to: Point) -> Result<()> {
        let tile = Square::under(to);
        for table in [&PLAYERS, &SPAWNS] {
            scenario.forget_tweaks(table, piece, &["position"]);
        }
        scenario.edit_setup(|setup: &mut Setup| {
            if let Some([x, y, ..]) = wall_index(piece).and_then(|index| setup.walls.get_mut(index))
            {
                *x = tile.x;
                *y = tile.y;
            } else if let Ok(spawn) = setup.spawn(piece) {
                spawn.position = tile;
            } else {
                setup.player(piece)?.position = Some(tile);
            }
            Ok(())
        })
    }

    fn duplicate(&self, scenario: &mut Scenario, piece: &str) -> Result<String> {
        let (placement, tile) = locate(scenario, piece)?;
        let Ultima { world, state, .. } = Ultima::load(&Inputs::new(scenario)?)?;
        let is_vacant = |place: &Square| {
            world.floor.is_free(*place)
                && state.mobiles.iter().all(|other| other.place.tile != *place)
        };
        let vacant =
            Square::rings(Floor::MAX_SIDE).map(|(dx, dy)| tile.offset(dx, dy)).find(is_vacant);
        placement.put(scenario, vacant.ok_or_else(hitsplat_engine::edit::no_room)?.centre())
    }

    fn remove(&self, scenario: &mut Scenario, piece: &str) -> Result<()> {
        locate(scenario, piece)?;
        scenario.edit_setup(|setup: &mut Setup| {
            if let Some(index) = wall_index(piece) {
                setup.walls.remove(index);
            } else if let Ok(id) = piece.parse() {
                setup.players.retain(|player| player.id != Some(id));
                setup.spawns.retain(|spawn| spawn.id != id);
                setup.orders.retain(|order| order.who != id && order.action != Action::Attack(id));
            }
            Ok(())
        })
    }

    /// A player's eight slots, or what kind a creature is.
    fn slots(&self, scenario: &Scenario, unit: &str) -> Vec<Slot> {
        match locate(scenario, unit) {
            Ok((Placement::Player(player), _)) => {
                Inputs::new(scenario).map(|inputs| player.slots(&inputs).into()).unwrap_or_default()
            }
            Ok((Placement::Creature(spawn), _)) => {
                vec![Slot::any(scenario, "Creature", &CREATURES, &spawn.creature)]
            }
            _ => Vec::new(),
        }
    }

    fn equip(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        slot: usize,
        item: Option<&str>,
    ) -> Result<()> {
        let before = scenario.clone();
        scenario.edit_setup(|setup: &mut Setup| match (setup.spawn(unit), item) {
            (Ok(spawn), Some(kind)) => {
                spawn.creature = kind.into();
                Ok(())
            }
            _ => {
                let slot = *GearSlot::ALL.get(slot).ok_or_else(missing)?;
                setup.player(unit)?.equip(&Inputs::new(&before)?, slot, item)
            }
        })
    }

    fn why_unused(&self, inputs: &Inputs, knob: &Knob) -> Option<&'static str> {
        super::unused::why(inputs, knob)
    }

    fn copy_loadout(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        source: &Scenario,
        model: &str,
    ) -> Result<()> {
        match (locate(scenario, unit)?.0, locate(source, model)?.0) {
            (Placement::Creature(_), Placement::Creature(model)) => {
                self.equip(scenario, unit, 0, Some(&model.creature))
            }
            (Placement::Player(own), Placement::Player(model)) => {
                scenario.forget_tweaks(&PLAYERS, unit, &[""]);
                let Player { id, name, team, position, z, conduct, .. } = *own;
                let player = Player { id, name, team, position, z, conduct, ..*model };
                scenario.edit_setup(|setup: &mut Setup| setup.player(unit).map(|old| *old = player))
            }
            _ => Err(Problem::new("A player and a creature cannot take each other’s place.")),
        }
    }
}

impl Player {
    pub fn slots(&self, inputs: &Inputs) -> [Slot; 8] {
        GearSlot::ALL.map(|slot| Slot {
            label: capitalised(slot.name()),
            table: slot.table().name.clone(),
            item: self.gear.get(&slot).cloned(),
            options: slot.items(inputs),
            may_be_empty: true,
        })
    }
}

impl Ultima {
    /// Writes an order into the scenario, as given at this fight's present tick. It replaces one
    /// of the same kind that was given then.
    pub fn command(&self, scenario: &mut Scenario, unit: &str, action: Action) -> Result<()> {
        let who = self.world.find(unit).ok_or_else(missing)?;
        let refusal = match action {
            Action::Attack(target) => self.state.refusal(
                &self.world,
                who,
                *self.world.by_id.get(&target).ok_or_else(missing)?,
            ),
            Action::Walk(tile) if !self.world.floor.is_free(tile) => Some("nobody can stand there"),
            Action::Arm(number @ (1 | 2)) => {
                self.state.mobiles[who].fighter.special_move(number).err()
            }
            _ => None,
        };
        refusal.map_or(Ok(()), |reason| Err(Problem::new(format!("Refused: {reason}."))))?;
        let order = Order { step: self.state.tick, who: self.world.units[who].id, action };
        let kind = |action| {
            core::mem::discriminant(&if action == Action::Peace { Action::War } else { action })
        };
        scenario.edit_setup(|setup: &mut Setup| {
            setup.orders.retain(|old| {
                (old.step, old.who, kind(old.action)) != (order.step, order.who, kind(action))
            });
            setup.orders.push(order);
            Ok(())
        })
    }
}
