//! The range's player and aircraft in the question, and the question's on the range.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::report::Role;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Inputs;

use super::{MAX_HITS, MAX_SECONDS, Question, TimedHit, Topic, tenths};
use crate::catalogue::{Action, Armoury, Weapon};
use crate::combat::clock::{FRAME_TICKS, seconds_in};
use crate::setup::{Player, Pull, Setup};
use crate::tables::WEAPONS;

/// A pull of the trigger that the scenario orders.
struct Shot<'a> {
    /// Since the first.
    seconds: f64,
    weapon: &'a Weapon,
    target: Option<u32>,
}

/// The player's weapon against the aircraft that it aims at first, with its shots as the sequence.
pub fn about(inputs: &Inputs) -> Option<Question> {
    let setup: Setup = inputs.setup().ok()?;
    let armoury = Armoury::read(inputs, false).ok()?;
    let mut question = Question::default();
    let shots =
        setup.players.first().map(|player| shots(&setup, player, &armoury)).unwrap_or_default();
    let target =
        shots.first().and_then(|shot| shot.target).or_else(|| setup.players.first()?.target);
    let aircraft =
        setup.aircraft.iter().find(|it| Some(it.id) == target).or(setup.aircraft.first());
    if let Some(aircraft) = aircraft {
        question.aircraft.clone_from(&aircraft.kind);
    }
    if let Some(building) = setup.buildings.iter().find(|it| Some(it.id) == target) {
        question.permitted = building.permitted;
    }
    if let Some(weapon) = first_weapon(&setup, &armoury) {
        question.arm(weapon, &armoury);
    }

    if let (Topic::Diffuser, [gas, .., trigger]) = (question.topic, &shots[..]) {
        question.gas = gas.seconds;
        question.trigger = trigger.seconds;
    }
    let on_target =
        shots.iter().filter(|shot| shot.target == target && !shot.weapon.is_for_buildings());
    let hit = |shot: &Shot| TimedHit {
        at: shot.seconds,
        weapon: striking(shot.weapon, &armoury).id.to_string(),
    };
    let sequence: Vec<_> = on_target.take(MAX_HITS).map(hit).collect();
    if !sequence.is_empty() {
        question.sequence = sequence;
    }
    Some(question)
}

pub fn take(question: &mut Question, role: Role, inputs: &Inputs, unit: &str) -> Result<bool> {
    let setup: Setup = inputs.setup()?;
    let armoury = Armoury::read(inputs, false)?;
    let is_player = setup.players.iter().any(|it| unit.parse() == Ok(it.id));
    let aircraft = setup.aircraft.iter().find(|it| unit.parse() == Ok(it.id));
    match (role, first_weapon(&setup, &armoury).filter(|_| is_player), aircraft) {
        (Role::Attacker, Some(weapon), _) => question.arm(weapon, &armoury),
        (Role::Target, _, Some(aircraft)) => {
            question.aircraft.clone_from(&aircraft.kind);
            if question.topic == Topic::Diffuser {
                question.topic = Topic::Identical;
            }
        }
        _ => return Ok(false),
    }
    Ok(true)
}

pub fn give(question: &Question, role: Role, scenario: &mut Scenario, unit: &str) -> Result<()> {
    let editor = scenario.game.editor;
    if role == Role::Target {
        return editor.equip(scenario, unit, 0, Some(&question.aircraft));
    }
    ensure!(
        question.topic != Topic::Sequence,
        "",
        "The player starts with one weapon. Choose it under Same hit."
    );
    let inputs = Inputs::new(scenario)?;
    let armoury = Armoury::read(&inputs, false)?;
    let asked = &armoury.weapons[armoury.find(&question.weapon)?];
    let selected = match (question.topic, asked.action) {
        (Topic::Diffuser, _) => usual_for(Action::Gas, &armoury),
        (_, Action::FollowUp) => usual_for(Action::Capsule, &armoury),
        _ => None,
    };
    let new = &selected.unwrap_or(asked).id;
    if let Some(old) = first_weapon(&inputs.setup()?, &armoury) {
        editor.swap(scenario, unit, &WEAPONS.name, &old.id, new)?;
    }
    editor.equip(scenario, unit, 0, Some(new))
}

impl Question {
    fn arm(&mut self, weapon: &Weapon, armoury: &Armoury) {
        if matches!(weapon.action, Action::Gas | Action::Trigger) {
            self.topic = Topic::Diffuser;
        } else {
            self.topic = Topic::Identical;
            self.weapon = striking(weapon, armoury).id.to_string();
        }
    }
}

/// Dual Launch is selected by its capsule, and does its harm by its follow-up.
fn striking<'a>(weapon: &'a Weapon, armoury: &'a Armoury) -> &'a Weapon {
    let follow_up = usual_for(Action::FollowUp, armoury);
    follow_up.filter(|_| weapon.action == Action::Capsule).unwrap_or(weapon)
}

/// The game's own come after any clones of them.
fn usual_for(action: Action, armoury: &Armoury) -> Option<&Weapon> {
    armoury.weapons.iter().rfind(|weapon| weapon.action == action)
}

/// What the player has in the first frame.
fn first_weapon<'a>(setup: &Setup, armoury: &'a Armoury) -> Option<&'a Weapon> {
    let picked = setup
        .orders
        .iter()
        .filter(|order| order.step == 0)
        .filter_map(|order| order.weapon.as_ref());
    let id = [&setup.players.first()?.weapon].into_iter().chain(picked).last()?;
    Some(&armoury.weapons[armoury.find(id).ok()?])
}

fn shots<'a>(setup: &Setup, player: &Player, armoury: &'a Armoury) -> Vec<Shot<'a>> {
    let mut orders: Vec<_> = setup.orders.iter().collect();
    tiny_sort::stable::sort_by_key(&mut orders, |order| order.step);
    let mut weapon = &player.weapon;
    let mut target = player.target;
    let mut first_step = None;
    let mut shots = Vec::new();
    for order in orders {
        weapon = order.weapon.as_ref().unwrap_or(weapon);
        target = order.target.or(target);
        if let (Some(Pull::Click | Pull::Hold), Ok(index)) = (order.trigger, armoury.find(weapon)) {
            let frames = order.step - *first_step.get_or_insert(order.step);
            let seconds = f64::from(tenths(seconds_in(frames * FRAME_TICKS))) / 10.0;
            shots.push(Shot { seconds, weapon: &armoury.weapons[index], target });
        }
    }
    shots.retain(|shot| shot.seconds <= MAX_SECONDS);
    shots
}
