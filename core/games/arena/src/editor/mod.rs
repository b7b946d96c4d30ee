//! Building an Arena Hero scenario by pointing at the map.

mod orders;
mod placing;
mod tools;

pub use orders::Choice;
pub use placing::{Placement, fence};

use hitsplat_engine::edit::{Editor, Slot};
use hitsplat_engine::goal::Goal;
use hitsplat_engine::grid::Point;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::tools::{Picks, ToolBar};
use hitsplat_engine::values::{Inputs, Knob};

use super::action::Action;
use super::catalogue::{Role, Type};
use super::cell::Cell;
use super::ids::Uuid;
use super::setup::{Beacon, Object, Setup};
use super::tables::{OBJECTS, PLAYERS, TYPES};

/// Whatever a scenario puts on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Object(Uuid),
    Obstacle(Cell),
    Point(Cell),
    Pile(Cell),
    Beacon,
}

impl Piece {
    pub fn parse(id: &str) -> Option<Self> {
        let cell = |x: &str, y: &str| Some(Cell::new(x.parse().ok()?, y.parse().ok()?));
        match *id.split(' ').collect::<Vec<_>>() {
            ["beacon"] => Some(Self::Beacon),
            ["obstacle", x, y] => cell(x, y).map(Self::Obstacle),
            ["point", x, y] => cell(x, y).map(Self::Point),
            ["pile", x, y] => cell(x, y).map(Self::Pile),
            _ => Uuid::parse(id).map(Self::Object),
        }
    }

    pub fn id(self) -> String {
        match self {
            Self::Object(id) => id.short(),
            Self::Obstacle(Cell { x, y }) => format!("obstacle {x} {y}"),
            Self::Point(Cell { x, y }) => format!("point {x} {y}"),
            Self::Pile(Cell { x, y }) => format!("pile {x} {y}"),
            Self::Beacon => "beacon".into(),
        }
    }
}

fn fixed() -> Problem {
    Problem::new("That came about during the fight, so it cannot be changed.")
}

fn role_of(scenario: &Scenario, kind: &str) -> Result<Role> {
    Ok(Type::read(&Inputs::new(scenario)?, kind)?.role)
}

impl Setup {
    pub(crate) fn object(&mut self, piece: &str) -> Result<&mut Object> {
        let id = Uuid::parse(piece);
        self.objects.iter_mut().find(|object| Some(object.id) == id).ok_or_else(fixed)
    }

    fn spot(&mut self, piece: &str) -> Option<&mut Cell> {
        match Piece::parse(piece)? {
            Piece::Object(_) => Some(&mut self.object(piece).ok()?.position),
            Piece::Obstacle(cell) => self.obstacles.iter_mut().find(|it| **it == cell),
            Piece::Point(cell) => self.resource_points.iter_mut().find(|it| **it == cell),
            Piece::Pile(cell) => {
                self.piles.iter_mut().map(|pile| &mut pile.position).find(|it| **it == cell)
            }
            Piece::Beacon => match self.beacon.get_or_insert(Beacon::Position(Cell::default())) {
                Beacon::Position(cell) => Some(cell),
                Beacon::Carrier(_) => None,
            },
        }
    }

    fn remove_object(&mut self, Object { id, position, .. }: &Object) {
        self.objects.retain(|other| other.id != *id);
        self.orders.retain(|order| {
            let is_named =
                matches!(order.action, Some(Action::Shoot { target, .. }) if target == Some(*id));
            !is_named && Uuid::parse(&order.object) != Some(*id)
        });
        if self.beacon == Some(Beacon::Carrier(*id)) {
            self.beacon = Some(Beacon::Position(*position));
        }
    }
}

pub(crate) struct ArenaEditor;

impl Editor for ArenaEditor {
    fn tools(&self, scenario: &Scenario, picks: &Picks) -> ToolBar {
        tools::tool_bar(scenario, picks)
    }

    fn position(&self, inputs: &Inputs, piece: &str) -> Option<Point> {
        inputs.setup::<Setup>().ok()?.spot(piece).map(|cell| cell.centre())
    }

    fn shift(&self, scenario: &mut Scenario, piece: &str, to: Point) -> Result<()> {
        // The new place would otherwise be overruled by a tweak of the old one.
        scenario.forget_tweaks(&OBJECTS, piece, &["position"]);
        let cell = Cell::under(to);
        if Inputs::new(scenario)?.setup::<Setup>()?.spot(piece).is_some_and(|it| *it == cell) {
            return Ok(());
        }
        scenario.edit_setup(|setup: &mut Setup| {
            setup.spot(piece).map(|spot| *spot = cell).ok_or_else(fixed)
        })?;
        placing::check_footing(scenario, cell)
    }

    fn duplicate(&self, scenario: &mut Scenario, piece: &str) -> Result<String> {
        placing::duplicate(scenario, piece)
    }

    /// A Core takes its player and all that player's Units with it.
    fn remove(&self, scenario: &mut Scenario, piece: &str) -> Result<()> {
        let mut setup: Setup = Inputs::new(scenario)?.setup()?;
        setup.spot(piece).ok_or_else(fixed)?;
        if let Ok(object) = setup.object(piece)
            && role_of(scenario, &object.kind)? == Role::Core
        {
            return remove_player(scenario, &object.owner);
        }
        scenario.edit_setup(|setup: &mut Setup| {
            match Piece::parse(piece).ok_or_else(fixed)? {
                Piece::Object(_) => {
                    let object = setup.object(piece)?.clone();
                    setup.remove_object(&object);
                }
                Piece::Obstacle(cell) => setup.obstacles.retain(|it| *it != cell),
                Piece::Point(cell) => setup.resource_points.retain(|it| *it != cell),
                Piece::Pile(cell) => setup.piles.retain(|pile| pile.position != cell),
                Piece::Beacon => return Err(Problem::new("Every world has the Beacon.")),
            }
            Ok(())
        })
    }

    /// Only its type. A Core stays a Core, and a Unit a Unit.
    fn slots(&self, scenario: &Scenario, unit: &str) -> Vec<Slot> {
        let slot = || {
            let item = scenario.read_setup::<Setup>().ok()?.object(unit).ok()?.kind.clone();
            let is_core = |kind: &str| role_of(scenario, kind) == Ok(Role::Core);
            let options = scenario.item_ids(&TYPES).filter(|id| is_core(id) == is_core(&item));
            Some(Slot {
                label: "Type".into(),
                table: TYPES.name.clone(),
                options: options.map(String::from).collect(),
                item: Some(item),
                may_be_empty: false,
            })
        };
        slot().into_iter().collect()
    }

    /// What the new type cannot carry or do is dropped.
    fn equip(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        _: usize,
        item: Option<&str>,
    ) -> Result<()> {
        let kind = item.ok_or_else(|| Problem::new("An object needs a type."))?;
        let role = role_of(scenario, kind)?;
        if role != Role::Worker {
            scenario.forget_tweaks(&OBJECTS, unit, &["cargo"]);
        }
        scenario.edit_setup(|setup: &mut Setup| {
            let object = setup.object(unit)?;
            object.kind = kind.into();
            if role != Role::Worker {
                object.cargo = 0;
            }
            let id = Some(object.id);
            setup.orders.retain(|order| {
                Uuid::parse(&order.object) != id || order.action.iter().all(|it| it.suits(role))
            });
            Ok(())
        })
    }

    fn why_unused(&self, inputs: &Inputs, knob: &Knob) -> Option<&'static str> {
        let regrows = inputs.scenario.setup.get("regrow").is_some_and(|on| *on == true);
        (knob.field.key == "regrow_every" && !regrows).then_some("resource points do not regrow")
    }

    fn copy_loadout(
        &self,
        scenario: &mut Scenario,
        unit: &str,
        source: &Scenario,
        model: &str,
    ) -> Result<()> {
        let model = Inputs::new(source)?.setup::<Setup>()?.object(model)?.clone();
        scenario.forget_tweaks(&OBJECTS, unit, &["hp", "shield", "cargo"]);
        self.equip(scenario, unit, 0, Some(&model.kind))?;
        scenario.edit_setup(|setup: &mut Setup| {
            let object = setup.object(unit)?;
            object.hp = model.hp;
            object.shield = model.shield;
            object.cargo = model.cargo;
            Ok(())
        })
    }
}

/// Removes a player with its objects, and every order, tweak and goal that names them.
fn remove_player(scenario: &mut Scenario, name: &str) -> Result<()> {
    let (player, objects) = scenario.edit_setup(|setup: &mut Setup| {
        let player = setup.player(name)?.id;
        let mut objects = setup.objects.clone();
        objects.retain(|object| object.owner == name);
        objects.iter().for_each(|object| setup.remove_object(object));
        setup.players.retain(|other| other.id != player);
        setup.orders.retain(|order| order.player.as_deref() != Some(name));
        Ok((player, objects))
    })?;
    scenario.forget_tweaks(&PLAYERS, &player.short(), &[""]);
    for object in &objects {
        scenario.forget_tweaks(&OBJECTS, &object.id.short(), &[""]);
    }
    scenario.goal.take_if(|goal| match goal {
        Goal::Survive { side, .. } => side == name,
        Goal::Destroy(unit) => objects.iter().any(|object| Uuid::parse(unit) == Some(object.id)),
        Goal::LastSideStanding | Goal::FirstDeath => false,
    });
    Ok(())
}
