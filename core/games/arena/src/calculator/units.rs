//! A player's fighters and another's Core in the siege, and the siege's on the map.

use hitsplat_engine::edit::missing;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::report::Role;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::{Question, Siege, Topic};
use crate::action::Defence;
use crate::catalogue::{self, Type};
use crate::editor::Placement;
use crate::ids::Uuid;
use crate::setup::{Beacon, Object, Setup};
use crate::tables::{OBJECTS, PLAYERS};

const VANGUARD: catalogue::Role = catalogue::Role::Vanguard;
const RANGER: catalogue::Role = catalogue::Role::Ranger;
const CORE: catalogue::Role = catalogue::Role::Core;

/// The set-up with its tweaks, and the types of its objects at hand.
struct Map<'a> {
    inputs: &'a Inputs,
    setup: Setup,
}

impl<'a> Map<'a> {
    fn of(inputs: &'a Inputs) -> Result<Self> {
        Ok(Self { inputs, setup: inputs.setup()? })
    }

    fn find(&self, unit: &str) -> Option<&Object> {
        self.setup.objects.iter().find(|object| Some(object.id) == Uuid::parse(unit))
    }

    fn is(&self, object: &Object, role: catalogue::Role) -> bool {
        Type::read(self.inputs, &object.kind).is_ok_and(|kind| kind.role == role)
    }

    fn fights(&self, object: &Object) -> bool {
        self.is(object, VANGUARD) || self.is(object, RANGER)
    }

    fn owned(&self, owner: &str, role: catalogue::Role) -> Vec<&Object> {
        self.setup.objects.iter().filter(|it| it.owner == owner && self.is(it, role)).collect()
    }

    /// The one of a player's objects that carries the Beacon.
    fn carrier(&self, owner: &str) -> Option<&Object> {
        let carries = |it: &&Object| self.setup.beacon == Some(Beacon::Carrier(it.id));
        self.setup.objects.iter().find(carries).filter(|carrier| carrier.owner == owner)
    }
}

/// All the fighters of the first player that has any, against the first Core of another.
pub fn about(inputs: &Inputs) -> Option<Question> {
    let map = Map::of(inputs).ok()?;
    let mut siege = Siege::default();
    let attacker = &map.setup.objects.iter().find(|object| map.fights(object))?.owner;
    siege.take_force(&map, attacker).ok()?;
    let core = map.setup.objects.iter().find(|it| it.owner != *attacker && map.is(it, CORE));
    core.into_iter().try_for_each(|core| siege.take_core(&map, core)).ok()?;
    Some(Question { siege, ..Question::default() })
}

pub fn role_name(_: &Question, role: Role) -> String {
    match role {
        Role::Attacker => "the attackers".into(),
        Role::Target => "the Core".into(),
    }
}

/// A fighter stands for all of its player's.
pub fn take(question: &mut Question, role: Role, inputs: &Inputs, unit: &str) -> Result<bool> {
    let map = Map::of(inputs)?;
    match (role, map.find(unit)) {
        (Role::Attacker, Some(it)) if map.fights(it) => {
            question.siege.take_force(&map, &it.owner)?
        }
        (Role::Target, Some(it)) if map.is(it, CORE) => question.siege.take_core(&map, it)?,
        _ => return Ok(false),
    }
    question.topic = Topic::Siege;
    Ok(true)
}

pub fn give(question: &Question, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
    let inputs = Inputs::new(scenario)?;
    let map = Map::of(&inputs)?;
    let object = map.find(unit).ok_or_else(missing)?;
    match role {
        Role::Attacker => question.siege.give_force(&map, object, scenario),
        Role::Target => question.siege.give_core(&map, object, scenario),
    }
}

impl Siege {
    fn take_force(&mut self, map: &Map, owner: &str) -> Result<()> {
        let groups = [
            (VANGUARD, &mut self.vanguards, &mut self.vanguard),
            (RANGER, &mut self.rangers, &mut self.ranger),
        ];
        for (role, count, kind) in groups {
            let units = map.owned(owner, role);
            *count = units.len() as u32;
            units.first().inspect(|first| kind.clone_from(&first.kind));
            ensure!(
                units.iter().all(|unit| unit.kind == *kind),
                "",
                "A siege has one type of Vanguard and one of Ranger, and {owner} has more."
            );
        }
        Ok(())
    }

    fn take_core(&mut self, map: &Map, core: &Object) -> Result<()> {
        let player =
            map.setup.players.iter().find(|it| it.name == core.owner).ok_or_else(missing)?;
        self.core.clone_from(&core.kind);
        self.stock = player.resources;
        // A stance that walks runs the Core too, and mends it.
        let is_mended = player.defence == Defence::Wait && player.stance.walks();
        self.defence = if is_mended { Defence::Both } else { player.defence };
        self.beacon = map.carrier(&core.owner).is_some();
        self.hp = core.hp;
        // On the map the Beacon raises the cap, and leaves the shield to be repaired up to it.
        let unraised = Type::read(map.inputs, &core.kind)?.shield;
        self.shield = core.shield.or((self.beacon && !core.full_shield).then_some(unraised));
        Ok(())
    }

    /// Those that the player has stay where they are. New ones stand beside `leader`.
    fn give_force(&self, map: &Map, leader: &Object, scenario: &mut Scenario) -> Result<()> {
        let owner = &leader.owner;
        for (role, count, kind) in
            [(VANGUARD, self.vanguards, &self.vanguard), (RANGER, self.rangers, &self.ranger)]
        {
            let units = map.owned(owner, role);
            for (place, unit) in (0..).zip(&units) {
                match place < count {
                    true => {
                        scenario.game.editor.equip(scenario, &unit.id.short(), 0, Some(kind))?
                    }
                    false => scenario.remove_piece(&unit.id.short())?,
                }
            }
            for _ in units.len() as u32..count {
                let recruit = Placement::Unit { owner: owner.clone(), kind: kind.clone() };
                recruit.put_near(scenario, leader.position)?;
            }
        }
        Ok(())
    }

    fn give_core(&self, map: &Map, core: &Object, scenario: &mut Scenario) -> Result<()> {
        let unit = core.id.short();
        scenario.forget_tweaks(&OBJECTS, &unit, &["hp", "shield"]);
        let player = scenario.edit_setup(|setup: &mut Setup| {
            match (self.beacon, map.carrier(&core.owner)) {
                (true, None) => setup.beacon = Some(Beacon::Carrier(core.id)),
                (false, Some(carrier)) => setup.beacon = Some(Beacon::Position(carrier.position)),
                _ => {}
            }
            let object = setup.object(&unit)?;
            object.kind.clone_from(&self.core);
            object.hp = self.hp;
            object.shield = self.shield;
            object.full_shield = self.beacon && self.shield.is_none();
            let player = setup.player(&core.owner)?;
            player.resources = self.stock;
            player.defence = self.defence;
            Ok(player.id)
        })?;
        scenario.forget_tweaks(&PLAYERS, &player.short(), &["resources", "defence"]);
        Ok(())
    }
}
