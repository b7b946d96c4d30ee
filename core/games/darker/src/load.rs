//! From a scenario to a world and its first state, refusing whatever contradicts itself.

use hashbrown::HashMap;
use hitsplat_engine::append_list::AppendList;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::present::{Tone, UnitRef, sentence};
use hitsplat_engine::problem::{Within, at_most, both, each, ensure, limit};
use hitsplat_engine::schedule::{MAX_ORDERS, Schedule};
use hitsplat_engine::values::{Field, Inputs};

use super::catalogue::{AircraftType, Armoury, BuildingType, Role};
use super::combat::building::CellState;
use super::combat::firing::FireControl;
use super::combat::space::{Body, CELL, Position};
use super::combat::strength::BEACON_SPACING;
use super::editor::MIDDLE;
use super::range::steering::{self, from_bearing, from_degrees};
use super::setup::{self, Setup};
use super::state::{
    Aircraft, Hangar, MAX_ID, Piece, Player, Site, State, World, enemy_side, player_side,
};
use super::tables::{COLUMN, HEADING, HEIGHT, PITCH, ROW, SPEED, X, Y};

/// Reinforcements included.
pub const MAX_AIRCRAFT: usize = 1_000;
const MAX_BUILDINGS: usize = 4_000;
const MAX_WAYPOINTS: usize = 100;

/// What a permitted hangar launches when the scenario names nothing.
pub const USUAL_REINFORCEMENT: &str = "skimma_supa";

pub fn load(inputs: &Inputs) -> Result<(World, State)> {
    let setup: Setup = inputs.setup()?;
    ensure!(setup.players.len() <= 1, "players", "Darker has one player.");
    at_most(MAX_AIRCRAFT, "aircraft", setup.aircraft.len())?;
    at_most(MAX_BUILDINGS, "buildings", setup.buildings.len())?;
    at_most(MAX_ORDERS, "orders", setup.orders.len())?;

    let world = World {
        armoury: Armoury::read(inputs, setup.underground)?,
        sides: [player_side(), enemy_side()],
        sites: Vec::new(),
        by_cell: HashMap::new(),
        by_id: HashMap::new(),
        objectives: Vec::new(),
        extent: extent(&setup),
        has_player: !setup.players.is_empty(),
        own_aircraft: setup.aircraft.len(),
        schedule: Schedule::of(setup.orders.iter().map(|order| (order.step, 0))),
        orders: AppendList::default(),
        cuts: Vec::new(),
    };
    let mut loader = Loader { inputs, world, state: State::default() };
    let aircraft = each("aircraft", &setup.aircraft, |aircraft| {
        let is_alone = setup.aircraft.len() == 1
            || !setup.aircraft.iter().any(|other| other.kind == aircraft.kind && other != aircraft);
        loader.add_aircraft(aircraft, is_alone)
    });
    let mut building_types = BTreeMap::new();
    let buildings = each("buildings", &setup.buildings, |building| {
        loader.add_building(building, &mut building_types)
    });
    let player = each("players", &setup.players, |player| loader.add_player(player));
    both(aircraft, both(buildings, player))?;
    each("orders", setup.orders, |order| loader.world.list_order(order))?;
    Ok((loader.world, loader.state))
}

fn extent(setup: &Setup) -> Vec<Position> {
    const ROOFTOPS: i32 = 2_400;
    let flown = setup.aircraft.iter().flat_map(|it| it.route.iter().chain([&it.position]));
    let flown = flown.chain(setup.players.iter().map(|player| &player.position)).copied();
    let built = setup.buildings.iter().flat_map(|building| {
        let x = building.cell.x.saturating_mul(CELL);
        let y = building.cell.y.saturating_mul(CELL);
        [Position::new(x, y, 0), Position::new(x, y, ROOFTOPS).offset(CELL, CELL, 0)]
    });
    let mut extent: Vec<_> = flown.chain(built).collect();
    if extent.is_empty() {
        extent.extend([-1, 1].map(|way| MIDDLE.offset(5 * CELL * way, 3 * CELL * way, ROOFTOPS)));
    }
    extent
}

struct Loader<'a> {
    inputs: &'a Inputs,
    world: World,
    state: State,
}

impl Loader<'_> {
    fn claim_id(&mut self, id: u32, piece: Piece) -> Result<()> {
        ensure!(id <= MAX_ID, "id", "An id may be {} at most.", grouped(MAX_ID));
        let is_new = self.world.by_id.insert(id, piece).is_none();
        ensure!(is_new, "id", "Two things have the id {id}.");
        Ok(())
    }

    fn add_aircraft(&mut self, aircraft: &setup::Aircraft, is_alone: bool) -> Result<()> {
        let setup::Aircraft { id, position, .. } = *aircraft;
        self.claim_id(id, Piece::Aircraft(self.state.aircraft.len()))?;
        let kind = AircraftType::read(self.inputs, &aircraft.kind).within("type")?;
        check_position(position).within("position")?;
        check(&HEADING, aircraft.heading)?;
        check(&SPEED, aircraft.speed)?;
        limit!(
            aircraft.route.len() <= MAX_WAYPOINTS,
            "route",
            "A route may have {MAX_WAYPOINTS} waypoints at most."
        );
        each("route", &aircraft.route, |waypoint| check_position(*waypoint))?;

        let first = aircraft.route.first();
        let onward = first.map_or(0, |waypoint| steering::towards(position, *waypoint).0);
        let body = Body {
            position,
            heading: aircraft.heading.map_or(onward, from_bearing),
            speed: aircraft.speed.or(first.map(|_| kind.speed)).unwrap_or(0),
            ..Body::default()
        };
        let circuit = [&aircraft.route[..], first.map(|_| position).as_slice()].concat();
        let name = match &aircraft.name {
            Some(name) => name.clone(),
            None if is_alone => kind.name.to_string(),
            None => format!("{} {id}", kind.name),
        };
        self.state.aircraft.push(Aircraft::new(id, &name, Rc::new(kind), body, &circuit));
        Ok(())
    }

    fn add_building(
        &mut self,
        building: &setup::Building,
        types: &mut BTreeMap<String, Rc<BuildingType>>,
    ) -> Result<()> {
        let site = self.world.sites.len();
        let &setup::Building { id, cell, .. } = building;
        self.claim_id(id, Piece::Building(site))?;
        if !types.contains_key(&building.kind) {
            let kind = BuildingType::read(self.inputs, &building.kind).within("type")?;
            types.insert(building.kind.clone(), Rc::new(kind));
        }
        let kind = types[&building.kind].clone();
        let is_beacon = kind.is_beacon();
        let is_hangar = kind.role == Some(Role::Hangar);
        COLUMN.accept(&json!(cell.x)).and(ROW.accept(&json!(cell.y))).within("cell")?;
        let is_free = self.world.by_cell.insert(cell, site).is_none();
        ensure!(is_free, "cell", "Two buildings stand on cell {}, {}.", cell.x, cell.y);
        ensure!(
            !is_beacon || (cell.x % BEACON_SPACING == 0 && cell.y % BEACON_SPACING == 0),
            "cell",
            "A beacon’s column and row must both be multiples of {BEACON_SPACING}."
        );
        ensure!(is_beacon || building.output.is_none(), "output", "Only a beacon has an output.");
        ensure!(is_hangar || building.launches.is_none(), "launches", "Only a hangar launches.");

        let state =
            CellState::new(building.damaged, building.permitted, building.launches.is_some());
        if is_hangar && state.launches() {
            let launches = building.launches.as_deref().unwrap_or(USUAL_REINFORCEMENT);
            let launches = Rc::new(AircraftType::read(self.inputs, launches).within("launches")?);
            self.state.hangars.push(Hangar { site, launches, waited: 0 });
        }
        let is_objective = kind.is_linked(state) && (building.permitted || state.launches());
        self.world.objectives.extend(is_objective.then_some(site));
        let noun = kind.name.split(", ").next().unwrap_or_default();
        let name = building.name.clone().unwrap_or_else(|| format!("{noun} {id}"));
        let who = if is_objective {
            enemy_side().member(id, &name)
        } else {
            UnitRef::neutral(id, &name, Tone::Plain)
        };
        let output = building.output.unwrap_or(if is_beacon { u8::MAX } else { 0 });
        self.world.sites.push(Site { id, who, kind, cell, output });
        self.state.cells.push(state);
        Ok(())
    }

    fn add_player(&mut self, player: &setup::Player) -> Result<()> {
        let setup::Player { id, position, speed, .. } = *player;
        self.claim_id(id, Piece::Player)?;
        check_position(position).within("position")?;
        check(&HEADING, Some(player.heading))?;
        check(&PITCH, Some(player.pitch))?;
        check(&SPEED, Some(speed))?;
        let armoury = &self.world.armoury;
        let mut control = FireControl::new(armoury, armoury.find(&player.weapon).within("weapon")?);
        let who = player_side().member(id, player.name.as_deref().unwrap_or("Player"));
        match player.reserve.map(u32::from) {
            // A slider may pull the capacity below it, so this warns rather than refuses.
            Some(given) if given > control.reserve => {
                let [limit, given] = [control.reserve, given].map(grouped);
                let rest = format!(" starts with {limit} energy, its limit, instead of {given}.");
                self.world.cuts.push(sentence![&who, rest]);
            }
            Some(given) => control.reserve = given,
            None => {}
        }
        let heading = from_bearing(player.heading);
        let pitch = from_degrees(player.pitch);
        self.state.player = Some(Player {
            id,
            who,
            body: Body { position, heading, pitch, speed, ..Body::default() },
            from: position,
            throttle: speed,
            control,
            pull: None,
            target: player.target.map(|target| self.world.target(target)).transpose()?,
            lock: None,
            touching: None,
            crash: None,
            removed: false,
        });
        Ok(())
    }
}

pub fn check(field: &Field, value: Option<impl Into<Value>>) -> Result<()> {
    value.map_or(Ok(()), |value| field.accept(&value.into()).map(drop).within(field.key.clone()))
}

pub fn check_position(position: Position) -> Result<()> {
    let coordinates = [(X, "x", position.x), (Y, "y", position.y), (HEIGHT, "Height", position.h)];
    coordinates.into_iter().try_for_each(|(field, label, value)| {
        Field { label: label.into(), ..field }.accept(&json!(value)).map(drop)
    })
}
