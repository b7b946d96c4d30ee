//! Putting new pieces on the map.

use hitsplat_engine::edit::no_room;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::ruleset::MAX_SIDES;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::{Piece, fixed, role_of};
use crate::catalogue::Role;
use crate::cell::{Bounds, Cell};
use crate::ids::Uuid;
use crate::load::load;
use crate::setup::{Beacon, Object, Pile, Player, Setup};
use crate::stance::MAX_FLOOR;

const NAMES: [&str; MAX_SIDES] = ["rook", "heron", "wren", "kite", "tern", "lark", "swift", "owl"];
/// What a new player starts with, as after a respawn.
const FIRST_RESOURCES: u32 = 5;
/// Bounds leave this much room around the pieces, if they can, so that any respawn fits.
const MARGIN: u64 = 30;
/// How far from its neighbour a new piece may be put.
const SEARCH_RADIUS: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Placement {
    /// By the id of its type. It founds a new player.
    Core(String),
    Unit {
        owner: String,
        kind: String,
    },
    Obstacle,
    Point,
    Pile(u32),
    /// On an object's cell, that object carries it.
    Beacon,
}

impl Placement {
    /// Returns the new piece's id.
    pub(crate) fn put(self, scenario: &mut Scenario, cell: Cell) -> Result<String> {
        let tweaked: Setup = Inputs::new(scenario)?.setup()?;
        let piece = scenario.edit_setup(|setup: &mut Setup| {
            Ok(match self {
                Self::Core(kind) => {
                    let owner = setup.found_player()?;
                    setup.add(owner, kind, cell)
                }
                Self::Unit { owner, kind } => {
                    ensure!(!setup.players.is_empty(), "", "Place a Core first: Units need one.");
                    setup.add(owner, kind, cell)
                }
                Self::Obstacle => {
                    setup.obstacles.push(cell);
                    Piece::Obstacle(cell)
                }
                Self::Point => {
                    setup.resource_points.push(cell);
                    Piece::Point(cell)
                }
                Self::Pile(amount) => {
                    match setup.piles.iter_mut().find(|pile| pile.position == cell) {
                        Some(pile) => pile.amount = pile.amount.saturating_add(amount),
                        None => setup.piles.push(Pile { position: cell, amount }),
                    }
                    Piece::Pile(cell)
                }
                Self::Beacon => {
                    let carrier = tweaked.objects.iter().find(|object| object.position == cell);
                    let carried = carrier.map(|carrier| Beacon::Carrier(carrier.id));
                    setup.beacon = carried.or(Some(Beacon::Position(cell)));
                    Piece::Beacon
                }
            })
        })?;
        check_footing(scenario, cell).map(|()| piece.id())
    }

    /// As [`put`](Self::put), on the nearest vacant cell.
    pub(crate) fn put_near(self, scenario: &mut Scenario, origin: Cell) -> Result<String> {
        let (world, state) = load(&Inputs::new(scenario)?)?;
        let is_vacant = |cell: &Cell| {
            world.is_passable(*cell)
                && !state.is_resource(*cell)
                && state.at(*cell).next().is_none()
        };
        let vacant = origin.within(SEARCH_RADIUS).filter(is_vacant);
        self.put(scenario, vacant.min_by_key(|cell| cell.distance(origin)).ok_or_else(no_room)?)
    }
}

impl Setup {
    pub(crate) fn player(&mut self, name: &str) -> Result<&mut Player> {
        let place = self.players.iter().position(|player| player.name == name);
        let known = self.players.iter().map(|player| &player.name);
        let place = place.ok_or_else(|| Problem::unknown("player", name, known))?;
        Ok(&mut self.players[place])
    }

    pub(crate) fn free_id(&self) -> Uuid {
        let players = self.players.iter().map(|player| player.id);
        let used: BTreeSet<Uuid> = self.objects.iter().map(|it| it.id).chain(players).collect();
        (1..).map(Uuid::numbered).find(|id| !used.contains(id)).expect("a scenario is finite")
    }

    fn found_player(&mut self) -> Result<String> {
        let is_free = |name: &&str| self.players.iter().all(|player| player.name != *name);
        let name = NAMES.into_iter().find(is_free).filter(|_| self.players.len() < MAX_SIDES);
        let name = name.ok_or_else(|| {
            Problem::new(format!("A scenario may have {MAX_SIDES} players at most."))
        })?;
        let id = self.free_id();
        let resources = FIRST_RESOURCES;
        self.players.push(Player { id, name: name.into(), resources, ..Player::default() });
        Ok(name.into())
    }

    pub(crate) fn add(&mut self, owner: String, kind: String, cell: Cell) -> Piece {
        let id = self.free_id();
        self.objects.push(Object { id, owner, kind, position: cell, ..Object::default() });
        Piece::Object(id)
    }
}

/// Refuses what play could not have brought about on a cell, though a file may hold it.
pub(super) fn check_footing(scenario: &Scenario, cell: Cell) -> Result<()> {
    let inputs = Inputs::new(scenario)?;
    let (world, state) = load(&inputs).map_err(|problem| Problem::new(problem.cause))?;
    let setup: Setup = inputs.setup()?;
    let terrain = setup.obstacles.iter().chain(&setup.resource_points);
    ensure!(terrain.filter(|it| **it == cell).count() < 2, "", "{cell} already has that.");
    let is_inside = world.bounds.is_none_or(|bounds| bounds.contains(cell));
    ensure!(is_inside, "", "{cell} is outside the world’s bounds.");
    let has_core = state.at(cell).any(|object| object.role == Role::Core);
    ensure!(!(has_core && state.points.contains(&cell)), "", "A Core needs empty terrain.");
    Ok(())
}

pub(super) fn duplicate(scenario: &mut Scenario, piece: &str) -> Result<String> {
    let mut setup: Setup = Inputs::new(scenario)?.setup()?;
    let origin = *setup.spot(piece).ok_or_else(fixed)?;
    let model = setup.object(piece).ok().cloned();
    let placement = match (Piece::parse(piece), model.clone()) {
        (_, Some(Object { kind, .. })) if role_of(scenario, &kind)? == Role::Core => {
            Placement::Core(kind)
        }
        (_, Some(Object { owner, kind, .. })) => Placement::Unit { owner, kind },
        (Some(Piece::Obstacle(_)), _) => Placement::Obstacle,
        (Some(Piece::Point(_)), _) => Placement::Point,
        (Some(Piece::Pile(_)), _) => Placement::Pile(
            setup.piles.iter().find(|pile| pile.position == origin).map_or(1, |pile| pile.amount),
        ),
        _ => return Err(Problem::new("There is only one Beacon.")),
    };
    let copy = placement.put_near(scenario, origin)?;
    scenario.edit_setup(|setup: &mut Setup| {
        if let (Ok(object), Some(model)) = (setup.object(&copy), model) {
            object.hp = model.hp;
            object.shield = model.shield;
            object.cargo = model.cargo;
        }
        Ok(())
    })?;
    Ok(copy)
}

/// Gives a world without bounds roomy ones, around its objects and resources.
pub fn fence(scenario: &mut Scenario) -> Result<()> {
    let setup: Setup = Inputs::new(scenario)?.setup()?;
    let objects = setup.objects.iter().map(|object| object.position);
    let piles = setup.piles.iter().map(|pile| pile.position);
    let cells: Vec<Cell> = objects.chain(piles).chain(setup.resource_points.clone()).collect();
    let span = |along: fn(&Cell) -> i64| {
        let low = cells.iter().map(along).min().unwrap_or(0);
        let high = cells.iter().map(along).max().unwrap_or(0);
        let margin = MARGIN.min((MAX_FLOOR - 1).saturating_sub(low.abs_diff(high)) / 2);
        (low.saturating_sub_unsigned(margin), high.saturating_add_unsigned(margin))
    };
    let (left, right) = span(|cell| cell.x);
    let (top, bottom) = span(|cell| cell.y);
    let roomy = Bounds { min: Cell::new(left, top), max: Cell::new(right, bottom) };
    scenario.edit_setup(|setup: &mut Setup| {
        setup.bounds.get_or_insert(roomy);
        Ok(())
    })
}
