//! Building a RuneScape scenario by pointing at the map.

mod era;
mod orders;
mod slots;
mod special;
mod stage;
mod tools;

pub use orders::Command;
pub use slots::Place;
pub(crate) use slots::usual_food;
pub use special::SpecialUse;
pub use stage::stage_fight;

use hitsplat_engine::edit::{Editor, Slot, free_id, missing, no_room};
use hitsplat_engine::grid::{Floor, Point, Square};
use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Ruleset;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Picks, ToolBar};
use hitsplat_engine::values::{Inputs, Knob};

use super::Osrs;
use super::arithmetic::Figures;
use super::catalogue::Slot as GearSlot;
use super::map::Footprint;
use super::outfit::Change;
use super::setup::{Player, Setup, Spawn};
use super::tables::{MONSTERS, PLAYERS, SPAWNS, SPEED, STYLE};

/// Whatever can be selected on the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Piece {
    Actor(u32),
    Obstacle(usize),
    Wall(usize),
}

impl Piece {
    pub fn parse(id: &str) -> Option<Self> {
        match id.split_once(' ') {
            Some(("obstacle", index)) => index.parse().ok().map(Piece::Obstacle),
            Some(("wall", index)) => index.parse().ok().map(Piece::Wall),
            Some(_) => None,
            None => id.parse().ok().map(Piece::Actor),
        }
    }

    pub fn id(self) -> String {
        match self {
            Piece::Actor(id) => id.to_string(),
            Piece::Obstacle(index) => format!("obstacle {index}"),
            Piece::Wall(index) => format!("wall {index}"),
        }
    }
}

fn no_player() -> Problem {
    Problem::new("Select a player first.")
}

impl Setup {
    pub fn player(&mut self, unit: &str) -> Result<&mut Player> {
        let id = unit.parse().ok();
        self.players.iter_mut().find(|player| player.id == id).ok_or_else(no_player)
    }

    pub fn spawn(&mut self, unit: &str) -> Option<&mut Spawn> {
        self.spawns.iter_mut().find(|spawn| unit.parse() == Ok(spawn.id))
    }

    /// A piece as it could be placed again, and its tile.
    fn piece(&mut self, piece: &str) -> Option<(Placement, &mut Square)> {
        match Piece::parse(piece)? {
            Piece::Obstacle(index) => Some((Placement::Obstacle, self.obstacles.get_mut(index)?)),
            Piece::Wall(index) => Some((Placement::Wall, self.walls.get_mut(index)?)),
            Piece::Actor(_) if self.spawn(piece).is_some() => {
                let spawn = self.spawn(piece)?;
                Some((Placement::Monster(spawn.clone().into()), &mut spawn.position))
            }
            Piece::Actor(_) => {
                let player = self.player(piece).ok()?;
                let copy = Player { team: player.team.clone(), ..player.loadout() };
                Some((Placement::Player(copy.into()), player.position.as_mut()?))
            }
        }
    }

    fn is_blocked(&self, tile: Square) -> bool {
        self.obstacles.contains(&tile) || self.walls.contains(&tile)
    }

    fn free_id(&self) -> u32 {
        let players = self.players.iter().filter_map(|player| player.id);
        free_id(players.chain(self.spawns.iter().map(|spawn| spawn.id)))
    }
}

#[derive(Clone, PartialEq)]
pub enum Placement {
    Player(Box<Player>),
    /// Its id, name and position are not used.
    Monster(Box<Spawn>),
    Obstacle,
    Wall,
}

impl Placement {
    pub fn monster(kind: &str) -> Self {
        Self::Monster(Spawn::new(0, kind.into(), Square::default()).into())
    }

    /// Returns the new piece's id.
    pub fn put(self, scenario: &mut Scenario, at: Point) -> Result<String> {
        let position = Footprint::under(at, self.size(scenario)?).tile;
        scenario.edit_setup(|setup: &mut Setup| {
            let id = setup.free_id();
            match self {
                Placement::Player(player) => {
                    setup.players.push(Player {
                        id: Some(id),
                        position: Some(position),
                        ..*player
                    });
                }
                Placement::Monster(spawn) => {
                    setup.spawns.push(Spawn { id, name: None, position, ..*spawn });
                }
                Placement::Obstacle | Placement::Wall if setup.is_blocked(position) => {
                    return Err(Problem::new("That tile is blocked already."));
                }
                Placement::Obstacle => {
                    setup.obstacles.push(position);
                    return Ok(Piece::Obstacle(setup.obstacles.len() - 1).id());
                }
                Placement::Wall => {
                    setup.walls.push(position);
                    return Ok(Piece::Wall(setup.walls.len() - 1).id());
                }
            }
            Ok(Piece::Actor(id).id())
        })
    }

    fn size(&self, scenario: &Scenario) -> Result<i32> {
        let Placement::Monster(spawn) = self else { return Ok(1) };
        let inputs = Inputs::new(scenario)?;
        Ok(Figures::read(&inputs)?.species(&inputs, &spawn.monster)?.size)
    }
}

/// A piece at step 0, with its tweaks.
fn locate(scenario: &Scenario, piece: &str) -> Result<(Placement, Footprint)> {
    let mut setup: Setup = Inputs::new(scenario)?.setup()?;
    let (placement, &mut tile) = setup.piece(piece).ok_or_else(missing)?;
    let size = placement.size(scenario)?;
    Ok((placement, Footprint { tile, size }))
}

fn change_player(scenario: &mut Scenario, unit: &str, change: Change) -> Result<()> {
    // A tweak would overrule what the change sets.
    match change {
        Change::Style(_) => scenario.forget_tweaks(&PLAYERS, unit, &[&STYLE.key]),
        Change::Equip(GearSlot::Weapon, _) => scenario.forget_tweaks(&PLAYERS, unit, &[&SPEED.key]),
        _ => {}
    }
    let mut player = scenario.read_setup::<Setup>()?.player(unit)?.clone();
    player.change(&Inputs::new(scenario)?, change)?;
    scenario.edit_setup(|setup: &mut Setup| setup.player(unit).map(|old| *old = player))
}

pub(crate) struct OsrsEditor;

impl Editor for OsrsEditor {
    fn tools(&self, scenario: &Scenario, picks: &Picks) -> ToolBar {
        tools::tool_bar(scenario, picks)
    }

    fn position(&self, inputs: &Inputs, piece: &str) -> Option<Point> {
        locate(&inputs.scenario, piece).ok().map(|(_, footprint)| footprint.centre())
    }

    fn shift(&self, scenario: &mut Scenario, piece: &str, to: Point) -> Result<()> {
        let tile = Footprint::under(to, locate(scenario, piece)?.1.size).tile;
        // The new place would otherwise be overruled by a tweak of the old one.
        for table in [&PLAYERS, &SPAWNS] {
            scenario.forget_tweaks(table, piece, &["position"]);
        }
        scenario.edit_setup(|setup: &mut Setup| {
            setup.piece(piece).map(|(_, spot)| *spot = tile).ok_or_else(missing)
        })
    }

    fn duplicate(&self, scenario: &mut Scenario, piece: &str) -> Result<String> {
        let (placement, Footprint { tile, size }) = locate(scenario, piece)?;
        let fight = Osrs::load(&Inputs::new(scenario)?)?;
        let is_vacant = |place: &Footprint| {
            let mut others = fight.world.actors().map(|actor| fight.body(actor).footprint);
            place.fits(&fight.world.map) && !others.any(|other| other.overlaps(*place))
        };
        let place = Square::rings(Floor::MAX_SIDE / size)
            .map(|(dx, dy)| Footprint { tile: tile.offset(dx * size, dy * size), size })
            .find(is_vacant)
            .ok_or_else(no_room)?;
        placement.put(scenario, place.centre())
    }

    fn remove(&self, scenario: &mut Scenario, piece: &str) -> Result<()> {
        scenario.edit_setup(|setup: &mut Setup| {
            match setup.piece(piece).and(Piece::parse(piece)).ok_or_else(missing)? {
                Piece::Obstacle(index) => drop(setup.obstacles.remove(index)),
                Piece::Wall(index) => drop(setup.walls.remove(index)),
                Piece::Actor(id) => {
                    setup.players.retain(|player| player.id != Some(id));
                    setup.spawns.retain(|spawn| spawn.id != id);
                    setup.orders.retain(|order| order.player != id && order.attack != Some(id));
                }
            }
            Ok(())
        })
    }

    /// What a player wears and carries, or what kind a monster is.
    fn slots(&self, scenario: &Scenario, unit: &str) -> Vec<Slot> {
        match locate(scenario, unit) {
            Ok((Placement::Player(player), _)) => slots::of_player(scenario, &player),
            Ok((Placement::Monster(spawn), _)) => {
                vec![Slot::any(scenario, "Monster", &MONSTERS, &spawn.monster)]
            }
            _ => Vec::new(),
        }
    }

    fn misfits(&self, scenario: &Scenario, unit: &str, slot: usize) -> BTreeMap<String, String> {
        match locate(scenario, unit) {
            Ok((Placement::Player(player), _)) => slots::misfits(scenario, &player, slot),
            _ => BTreeMap::new(),
        }
    }

    fn equip(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        slot: usize,
        item: Option<&str>,
    ) -> Result<()> {
        if let (Placement::Player(_), _) = locate(scenario, unit)? {
            return slots::fill(scenario, unit, slot, item.map(String::from));
        }
        let kind = item.ok_or_else(|| Problem::new("A spawn needs a monster."))?;
        scenario.edit_setup(|setup: &mut Setup| {
            let spawn = setup.spawn(unit).ok_or_else(missing)?;
            spawn.hitpoints.take_if(|_| spawn.monster != kind);
            spawn.monster = kind.into();
            Ok(())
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
            (Placement::Monster(_), Placement::Monster(model)) => {
                self.equip(scenario, unit, 0, Some(&model.monster))
            }
            (Placement::Player(_), Placement::Player(model)) => {
                let place = locate(scenario, unit)?.1.tile;
                scenario.forget_tweaks(&PLAYERS, unit, &[""]);
                scenario.edit_setup(|setup: &mut Setup| {
                    let player = setup.player(unit)?;
                    let Player { id, name, team, .. } = player.clone();
                    *player = Player { id, name, team, position: Some(place), ..*model };
                    Ok(())
                })
            }
            _ => Err(Problem::new("A player and a monster cannot take each other’s place.")),
        }
    }
}
