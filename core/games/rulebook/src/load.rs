//! From a scenario to a fight at its start.

use hitsplat_engine::grid::Grid;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::UnitRef;
use hitsplat_engine::present::words::Namesakes;
use hitsplat_engine::problem::{Within, both, each};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::sides::{Sides, UnitIds};
use hitsplat_engine::values::Inputs;

use crate::Rulebook;
use crate::catalogue::label;
use crate::compile::{Compilation, compile};
use crate::machine::program::variable::{HP, MAX_HP, STATUS, TILE};
use crate::machine::program::{Cell, Program};
use crate::machine::{Stage, State, Status};
use crate::map::{Map, Tile};
use crate::mistake::Mistake;
use crate::names::folded;
use crate::orders::Orders;
use crate::setup::{Fighter, Setup};
use crate::tweaks::Tweaked;

/// All of a fight that no turn changes.
pub(crate) struct World {
    pub stage: Stage,
    pub scenario: Rc<Scenario>,
    /// With the tweaks worked in.
    pub setup: Rc<Setup>,
    pub sides: Sides,
    /// In the order of ids.
    pub members: Vec<Member>,
    pub orders: Orders,
}

pub(crate) struct Member {
    pub id: u32,
    pub who: UnitRef,
    pub side: usize,
    /// Its place among the set-up's fighters.
    pub listed: usize,
    /// Its row of `units`.
    pub unit: String,
    /// Where it starts, or where it is drawn.
    pub seat: Tile,
    /// What the lab puts its damage down to: the row in its first slot, or else its unit.
    pub weapon: Rc<str>,
}

impl World {
    pub fn index_of(&self, id: u32) -> Option<usize> {
        self.members.binary_search_by_key(&id, |member| member.id).ok()
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.index_of(id.parse().ok()?)
    }

    /// A fighter's cell in a column of `units`.
    pub fn cell(&self, fighter: usize, column: usize) -> Cell {
        let program = &self.stage.program;
        program.own_cells[self.members[fighter].listed][column]
    }

    fn first_state(&self) -> State {
        let program = &self.stage.program;
        let mut state = State::new(self.members.len(), program.variables.len());
        for (fighter, member) in self.members.iter().enumerate() {
            for (info, variable) in program.variables.iter().zip(0..) {
                if let Some(Cell::Plain(value)) =
                    info.column.map(|column| self.cell(fighter, column))
                {
                    state.set(fighter, variable, value);
                }
            }
            state.set(fighter, MAX_HP, state.get(fighter, HP));
            state.set(fighter, STATUS, Status::Standing.value());
            if program.grid != Grid::None {
                state.set(fighter, TILE, member.seat.value());
            }
        }
        state
    }
}

pub(crate) fn load(inputs: &Inputs) -> Result<Rulebook> {
    let Tweaked { setup, settings } = Tweaked::of(&inputs.scenario, inputs.setup()?)?;
    let Compilation { program, mistakes, .. } = compile(&setup, &setup.rules, &settings);
    let checked = both(refuse(mistakes), setup.check_map(program.grid));
    let ((), (sides, mut members)) = both(checked.map(drop), enrol(&setup, &program))?;
    tiny_sort::stable::sort_by_key(&mut members, |member| member.id);
    let map = Map::new(program.grid, &setup);
    let stage = stage(program.into(), map, &members);
    let orders = Orders::read(&members, &setup.orders)?;
    Ok(start(World {
        stage,
        scenario: inputs.scenario.clone(),
        setup: setup.into(),
        sides,
        members,
        orders,
    }))
}

fn refuse(mistakes: Vec<Mistake>) -> Result<()> {
    let mut problems = mistakes.into_iter().map(Problem::from);
    problems.next().map_or(Ok(()), |first| Err(first.and(problems)))
}

fn stage(program: Rc<Program>, map: Map, members: &[Member]) -> Stage {
    let own_cells =
        members.iter().flat_map(|member| &program.own_cells[member.listed]).copied().collect();
    Stage {
        sides: members.iter().map(|member| member.side as u8).collect(),
        own_cells,
        program,
        map,
    }
}

fn start(world: World) -> Rulebook {
    Rulebook::new(world.first_state(), world.into())
}

/// In the order of the set-up.
fn enrol(setup: &Setup, program: &Program) -> Result<(Sides, Vec<Member>)> {
    let units = setup.units();
    let mut sides = Sides::expecting(setup.fighters.iter().map(|fighter| &*fighter.side));
    let mut ids = UnitIds::default();
    let kinds: Vec<String> = setup.fighters.iter().map(|fighter| folded(&fighter.unit)).collect();
    let unnamed = kinds.iter().zip(&setup.fighters).filter(|(_, fighter)| fighter.name.is_none());
    let mut namesakes = Namesakes::among(unnamed.map(|(kind, _)| &**kind));
    let seated = setup.fighters.iter().zip(setup.seats(program.grid)).enumerate();
    let members = each("fighters", seated, |(listed, (fighter, seat))| {
        ids.claim(fighter.id, ())?;
        let side = enrol_side(&mut sides, &fighter.side).within("side")?;
        let unit = units.rows[units.row_index(&fighter.unit).within("unit")?].0.clone();
        let name =
            fighter.name.clone().unwrap_or_else(|| namesakes.next(&kinds[listed], &label(&unit)));
        let weapon = match program.slots.first().map(|slot| program.own_cells[listed][slot.0]) {
            Some(Cell::Plain(word)) => label(program.words.spelling(word)),
            _ => label(&unit),
        };
        let who = sides[side].member(fighter.id, &name);
        Ok(Member { id: fighter.id, who, side, listed, unit, seat, weapon: weapon.into() })
    })?;
    Ok((sides, members))
}

/// A side's id is its name as the first of its fighters writes it.
fn enrol_side(sides: &mut Sides, name: &str) -> Result<usize> {
    hitsplat_engine::scenario::names::check(name)?;
    let key = folded(name);
    hitsplat_engine::problem::ensure!(!key.is_empty(), "", "A side needs a name.");
    match sides.iter().position(|side| folded(&side.id) == key) {
        Some(side) => Ok(side),
        None => sides.enrol(name, &label(name), &[]),
    }
}

/// Fighters that are compiled once, and can then meet in any pair.
pub struct Duels {
    program: Rc<Program>,
    scenario: Rc<Scenario>,
    setup: Rc<Setup>,
    members: Vec<Member>,
}

impl Duels {
    /// With the scenario's rules and tables. Its own fighters, map and goal play no part, and
    /// neither do these fighters' ids, sides and positions.
    pub fn new(inputs: &Inputs, fighters: impl IntoIterator<Item = Fighter>) -> Result<Self> {
        let Tweaked { setup, settings } = Tweaked::of(&inputs.scenario, inputs.setup()?)?;
        let listed = |(fighter, id)| Fighter {
            id,
            side: "red".into(),
            position: Some(Tile(0, 0)),
            ..fighter
        };
        let fighters = fighters.into_iter().zip(0..).map(listed).collect();
        let setup =
            Setup { rules: setup.rules, tables: setup.tables, fighters, ..Setup::default() };
        let Compilation { program, mistakes, .. } = compile(&setup, &setup.rules, &settings);
        let ((), (_, members)) = both(refuse(mistakes), enrol(&setup, &program))?;
        let scenario = Scenario { goal: None, ..Scenario::clone(&inputs.scenario) };
        Ok(Self {
            program: program.into(),
            scenario: scenario.into(),
            setup: setup.into(),
            members,
        })
    }

    /// Two of the fighters, by their places in the list, side by side: the first has the id 1
    /// and is red, the second has the id 2 and is blue. One may meet itself.
    ///
    /// # Panics
    /// If there is no fighter at one of the places.
    pub fn between(&self, first: usize, second: usize) -> Rulebook {
        let mut sides = Sides::default();
        let mut members = Vec::new();
        let mut ground = Setup::default();
        for (listed, id, side) in [(first, 1, "red"), (second, 2, "blue")] {
            let seat = Tile(id as i32, 0);
            let model = &self.members[listed];
            ground.fighters.push(Fighter { position: Some(seat), ..Fighter::new(id, side, "") });
            let side = enrol_side(&mut sides, side).expect("there is room for two sides");
            let who = sides[side].member(id, &model.who.name);
            members.push(Member {
                id,
                who,
                side,
                listed,
                unit: model.unit.clone(),
                seat,
                weapon: model.weapon.clone(),
            });
        }
        let stage = stage(self.program.clone(), Map::new(self.program.grid, &ground), &members);
        start(World {
            stage,
            scenario: self.scenario.clone(),
            setup: self.setup.clone(),
            sides,
            members,
            orders: Orders::default(),
        })
    }
}
