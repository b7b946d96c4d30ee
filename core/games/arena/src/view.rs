//! The state as JSON: what each player's bot would receive, and the whole world for `inspect`.

use hitsplat_engine::prelude::*;
use hitsplat_engine::sandbox::Moment;

use super::Arena;
use super::catalogue::Role;
use super::cell::{Cell, Direction};
use super::event::GameEvent;
use super::state::Object;

/// The game's own state message, as one player's bot receives it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct View<'a> {
    #[serde(flatten)]
    summary: Summary,
    /// Those of the last tick.
    events: Vec<GameEvent<'a>>,
    champion_beacon: Beacon,
    objects: Vec<Seen<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Snapshot<'a> {
    next_tick: u64,
    world_seed: String,
    champion_beacon: Beacon,
    resource_points: &'a BTreeSet<Cell>,
    piles: Vec<Pile>,
    players: Vec<Player<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Pile {
    position: Cell,
    amount: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Player<'a> {
    id: String,
    username: &'a str,
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    core: Option<Core>,
    units: Vec<Unit>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Summary {
    status: PlayerStatus,
    #[serde(skip_serializing_if = "Option::is_none")]
    respawn_at_tick: Option<u64>,
    resources: u32,
    population: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "UPPERCASE")]
enum PlayerStatus {
    Active,
    Respawning,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Beacon {
    position: Cell,
    /// A player who has no Core is not told.
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<BeaconStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    carrier_id: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "UPPERCASE")]
enum BeaconStatus {
    Carried,
    Ground,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Unit {
    id: String,
    position: Cell,
    hp: u32,
    unit_type: Role,
    /// A Worker's, which a bot is told only of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    cargo: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Core {
    id: String,
    position: Cell,
    hp: u32,
    shield: u32,
    state: CoreState,
    #[serde(flatten)]
    migration: Option<Migration>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "UPPERCASE")]
enum CoreState {
    Normal,
    Moving,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Migration {
    move_direction: Direction,
    move_progress: u32,
    move_required_ticks: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    destination: Option<Cell>,
}

/// `controlled` marks the viewer's own.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "UPPERCASE")]
enum Seen<'a> {
    Obstacle {
        positions: BTreeSet<Cell>,
    },
    Resource {
        positions: BTreeSet<Cell>,
    },
    Core {
        controlled: bool,
        owner_username: &'a str,
        #[serde(flatten)]
        core: Core,
    },
    Unit {
        controlled: bool,
        #[serde(flatten)]
        unit: Unit,
    },
}

/// A player's state after the moment's tick, with that tick's events, in the game's own form.
pub fn shown_to(moment: &Moment, username: &str) -> Result<Value> {
    let fight = moment.fight::<Arena>().ok_or_else(|| Problem::new("This is not Arena Hero."))?;
    let player = fight.world.player_named(username)?;
    let received = moment.events::<Arena>().filter(|(logged, event)| {
        logged.step == moment.step && event.player == player && event.id.is_some()
    });
    let beacon = fight.beacon_shown();
    // SANDBOX: there is no fog, so an active player sees everything.
    let (champion_beacon, objects) = match fight.state.core_of(player) {
        Some(_) => (beacon, fight.seen_by(player)),
        None => (Beacon { status: None, carrier_id: None, ..beacon }, Vec::new()),
    };
    let events = received.map(|(_, event)| event.as_received()).collect();
    Ok(json!(View { summary: fight.summary(player), events, champion_beacon, objects }))
}

impl Arena {
    /// The game's number for the next tick to be resolved.
    pub fn next_tick(&self) -> u64 {
        self.state.tick(&self.world)
    }

    pub(super) fn whole_world(&self) -> Value {
        let state = &self.state;
        let players = self.world.accounts.iter().enumerate().map(|(player, account)| Player {
            id: account.id.to_string(),
            username: &account.name,
            summary: self.summary(player),
            core: state.core_of(player).map(|core| self.core_shown(core)),
            units: state.units_of(player).map(|unit| unit_shown(unit, true)).collect(),
        });
        let piles = state.piles.iter().map(|(&position, &amount)| Pile { position, amount });
        json!(Snapshot {
            next_tick: self.next_tick(),
            world_seed: state.seed.to_string(),
            champion_beacon: self.beacon_shown(),
            resource_points: &state.points,
            piles: piles.collect(),
            players: players.collect(),
        })
    }

    fn summary(&self, player: usize) -> Summary {
        let is_waiting = self.state.core_of(player).is_none();
        Summary {
            status: if is_waiting { PlayerStatus::Respawning } else { PlayerStatus::Active },
            respawn_at_tick: is_waiting.then(|| self.next_tick()),
            resources: self.state.players[player].stock,
            population: self.state.population(player),
        }
    }

    fn beacon_shown(&self) -> Beacon {
        let beacon = self.state.beacon;
        Beacon {
            position: beacon.cell,
            status: Some(beacon.carrier.map_or(BeaconStatus::Ground, |_| BeaconStatus::Carried)),
            carrier_id: beacon.carrier.map(|id| id.to_string()),
        }
    }

    fn core_shown(&self, core: &Object) -> Core {
        Core {
            id: core.id.to_string(),
            position: core.cell,
            hp: core.hp,
            shield: core.shield,
            state: core.migration.map_or(CoreState::Normal, |_| CoreState::Moving),
            migration: core.migration.map(|migration| Migration {
                move_direction: migration.direction,
                move_progress: migration.progress,
                move_required_ticks: self.world.types[core.kind].migration_ticks,
                destination: core.cell.step(migration.direction),
            }),
        }
    }

    fn seen_by(&self, viewer: usize) -> Vec<Seen<'_>> {
        let obstacles = Some(self.world.obstacles.clone()).filter(|cells| !cells.is_empty());
        let resources = Some(BTreeSet::from_iter(self.state.resources()));
        let resources = resources.filter(|cells| !cells.is_empty());
        let mut seen = Vec::new();
        seen.extend(obstacles.map(|positions| Seen::Obstacle { positions }));
        seen.extend(resources.map(|positions| Seen::Resource { positions }));
        for controlled in [true, false] {
            let objects = self.state.objects.iter().filter(|it| (it.owner == viewer) == controlled);
            seen.extend(objects.clone().filter(|it| it.role == Role::Core).map(|core| {
                Seen::Core {
                    controlled,
                    owner_username: &self.world.accounts[core.owner].name,
                    core: self.core_shown(core),
                }
            }));
            let units = objects.filter(|it| it.role != Role::Core);
            seen.extend(
                units.map(|it| Seen::Unit { controlled, unit: unit_shown(it, controlled) }),
            );
        }
        seen
    }
}

fn unit_shown(unit: &Object, with_cargo: bool) -> Unit {
    Unit {
        id: unit.id.to_string(),
        position: unit.cell,
        hp: unit.hp,
        unit_type: unit.role,
        cargo: (with_cargo && unit.role == Role::Worker).then_some(unit.cargo),
    }
}
