//! Opens the state that the game sends to a player's bot as a scenario.
//!
//! SANDBOX: that state does not say who owns a hostile Unit, what others have in stock, or any
//! player's UUID. The scenario's `about` says what was assumed, and what was left out.

mod omissions;

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure, limit, read};
use hitsplat_engine::ruleset::MAX_SIDES;
use hitsplat_engine::scenario::Scenario;

use super::GAME;
use super::catalogue::Role;
use super::cell::{Cell, Direction};
use super::ids::Uuid;
use super::setup::{Beacon, Migration, Object, Player, Setup};

const ASSUMED: &str = "The state leaves some things out, so the sandbox chose: hostile Units \
    belong to the nearest hostile Core, hostile players have no resources, and you win ties.";
/// How far from the first hostile Unit its Core is put when none is in sight.
const UNSEEN_CORE_DISTANCE: i64 = 20;

/// Keys that it does not know are let through and named, since the game may add some.
#[derive(Deserialize)]
struct PlayerState {
    resources: u32,
    respawn_at_tick: Option<u32>,
    champion_beacon: SeenBeacon,
    objects: Vec<Value>,
    #[serde(default)]
    events: Vec<Value>,
}

#[derive(Deserialize)]
struct SeenBeacon {
    position: Cell,
    carrier_id: Option<Uuid>,
}

#[derive(Deserialize)]
struct Seen {
    id: Uuid,
    controlled: bool,
    position: Cell,
    hp: u32,
    owner_username: Option<String>,
    shield: Option<u32>,
    move_direction: Option<Direction>,
    move_progress: Option<u32>,
    unit_type: Option<Role>,
    cargo: Option<u32>,
}

/// Whether the JSON is meant as such a state, or as a message around one, and not as a scenario.
pub fn is_player_state(json: &Value) -> bool {
    (is_message(json) || json.get("champion_beacon").is_some()) && json.get("ruleset").is_none()
}

fn is_message(json: &Value) -> bool {
    json["type"].is_string() && json.get("data").is_some()
}

pub fn from_player_state(json: &Value) -> Result<Scenario> {
    if !is_message(json) {
        return scenario_of(json);
    }
    let kind = json["type"].as_str().unwrap_or_default();
    ensure!(
        kind == "state",
        "type",
        "Of the messages that an Arena Hero bot receives, only “state” has a board. This is “{kind}”."
    );
    scenario_of(&json["data"]).within("data")
}

fn scenario_of(json: &Value) -> Result<Scenario> {
    let state: PlayerState = read(json)?;
    let resolved = state.events.iter().filter_map(|event| event["tick"].as_u64()).max();
    let next = resolved.and_then(|tick| u32::try_from(tick).ok()?.checked_add(1));
    let mut setup = Setup { first_tick: state.respawn_at_tick.or(next), ..Setup::default() };
    let mut places = Vec::new();
    let mut seen = Vec::new();
    for (place, object) in state.objects.iter().enumerate() {
        if let Some(object) =
            classify(object, &mut setup).within(format_args!("objects[{place}]"))?
        {
            places.push(place);
            seen.push(object);
        }
    }
    let has_unseen_core = settle(&seen, state.resources, &mut setup)?;
    let carrier = state.champion_beacon.carrier_id.filter(|id| seen.iter().any(|it| it.id == *id));
    let on_ground = Beacon::Position(state.champion_beacon.position);
    setup.beacon = Some(carrier.map_or(on_ground, Beacon::Carrier));

    let mut scenario = Scenario::blank(&GAME);
    scenario.name = format!("{}’s state", setup.players[0].name);
    let mut notes = vec![ASSUMED.to_owned()];
    if has_unseen_core {
        notes.push("No hostile Core was in sight, so one was put out of the way.".into());
    }
    if state.champion_beacon.carrier_id.is_some() && carrier.is_none() {
        notes.push("The Beacon’s carrier is out of sight, so it lies on the ground.".into());
    }
    if !setup.resource_points.is_empty() {
        notes.push("Each resource cell is taken as a point, though it may be a pile.".into());
    }
    notes.extend(omissions::of(json));
    scenario.about = notes.join(" ");
    scenario.setup = hitsplat_engine::scenario::Setup::of(&setup);
    scenario.check().map_err(|problem| relocate(problem, &places))?;
    Ok(scenario)
}

/// Adds terrain to the set-up, or gives back a Core or Unit.
fn classify(object: &Value, setup: &mut Setup) -> Result<Option<Seen>> {
    let cells = match read::<String>(&object["kind"]).within("kind")?.as_str() {
        "OBSTACLE" => &mut setup.obstacles,
        "RESOURCE" => &mut setup.resource_points,
        "CORE" => return Ok(Some(Seen { unit_type: Some(Role::Core), ..read(object)? })),
        "UNIT" => {
            let unit: Seen = read(object)?;
            let is_typed = unit.unit_type.is_some_and(|role| role != Role::Core);
            ensure!(is_typed, "unit_type", "A Unit is a WORKER, a VANGUARD or a RANGER.");
            return Ok(Some(unit));
        }
        other => {
            let kinds = ["OBSTACLE", "RESOURCE", "CORE", "UNIT"];
            return Err(Problem::unknown("kind", other, kinds).within("kind"));
        }
    };
    cells.extend(read::<Vec<Cell>>(&object["positions"]).within("positions")?);
    Ok(None)
}

/// Gives every object an owner, and says whether a Core had to be made up for that.
fn settle(seen: &[Seen], resources: u32, setup: &mut Setup) -> Result<bool> {
    let cores = |own| seen.iter().filter(move |it| it.is_core() && it.controlled == own);
    limit!(
        cores(false).count() < MAX_SIDES,
        "objects",
        "A scenario may have {MAX_SIDES} players at most."
    );
    let name = |core: Option<&Seen>, otherwise: &str| {
        core.and_then(|core| core.owner_username.clone()).unwrap_or_else(|| otherwise.into())
    };
    let viewer = name(cores(true).next(), "you");
    let mut names = vec![viewer.clone()];
    for object in seen {
        let nearest = cores(false).min_by_key(|core| core.position.distance(object.position));
        let owner = if object.controlled { viewer.clone() } else { name(nearest, "unseen") };
        names.extend((!names.contains(&owner)).then(|| owner.clone()));
        setup.objects.push(object.owned_by(owner));
    }
    for (place, name) in names.into_iter().enumerate() {
        let resources = if place == 0 { resources } else { 0 };
        setup.players.push(Player { id: setup.free_id(), name, resources, ..Player::default() });
    }
    let stray = seen.iter().find(|it| !it.controlled).filter(|_| cores(false).next().is_none());
    let Some(Seen { position, .. }) = stray else { return Ok(false) };
    let objects = seen.iter().map(|object| &object.position);
    let taken: BTreeSet<_> =
        objects.chain(&setup.obstacles).chain(&setup.resource_points).collect();
    let inwards = if position.x > 0 { -1 } else { 1 };
    let mut row = (UNSEEN_CORE_DISTANCE..).filter_map(|dx| position.offset(inwards * dx, 0));
    let cell = row.find(|cell| !taken.contains(cell)).expect("the row is endless");
    setup.add("unseen".into(), Role::Core.id().into(), cell);
    Ok(true)
}

impl Seen {
    fn is_core(&self) -> bool {
        self.unit_type == Some(Role::Core)
    }

    fn owned_by(&self, owner: String) -> Object {
        let migration = self.move_direction.zip(self.move_progress);
        Object {
            id: self.id,
            owner,
            kind: self.unit_type.unwrap_or_default().id().into(),
            position: self.position,
            hp: Some(self.hp),
            shield: self.shield,
            cargo: self.cargo.unwrap_or(0),
            migration: migration.map(|(direction, progress)| Migration { direction, progress }),
            ..Object::default()
        }
    }
}

/// Turns a place in the scenario into the one in the state that it came from.
fn relocate(problem: Problem, places: &[usize]) -> Problem {
    let index = problem.path.strip_prefix("objects[").and_then(|rest| rest.split_once(']'));
    let place = index.and_then(|(index, _)| places.get(index.parse::<usize>().ok()?));
    Problem::at(place.map(|place| format!("objects[{place}]")).unwrap_or_default(), problem.cause)
}
