//! The calculator's siege as a fight, to be watched.

use super::{Force, Model};
use crate::prelude::*;
use crate::problem::{ensure, read};
use crate::rules::arena::action::{Action, Stance};
use crate::rules::arena::catalogue::Role;
use crate::rules::arena::cell::Cell;
use crate::rules::arena::ids::Uuid;
use crate::rules::arena::setup::{Beacon, Object, Order, Player, Setup};
use crate::rules::arena::tables::{MAX_OBJECTS, OBJECTS, PLAYERS};
use crate::scenario::Scenario;

const ATTACKER: &str = "rook";
const DEFENDER: &str = "heron";
const WORKERS_IN_A_COLUMN: i64 = 9;

impl Model {
    /// Replaces the scenario's map, and keeps its figures.
    pub fn stage(&self, force: Force, scenario: &mut Scenario) -> Result<()> {
        let limit = self.ticks(force).unwrap_or(0).max(scenario.game.clock.default_limit);
        let player = |id, name: &str, resources, stance| Player {
            id: Uuid::numbered(id),
            name: name.into(),
            resources,
            stance,
        };
        let core = Object {
            id: Uuid::numbered(3),
            owner: DEFENDER.into(),
            kind: self.core.id.to_string(),
            hp: Some(self.start.hp),
            shield: Some(self.start.shield),
            ..Object::default()
        };
        let out_of_reach = 2 * i64::from(self.ranger.max_range) + 1;
        let on_ground = Beacon::Position(Cell::new(0, out_of_reach));
        let mut setup = Setup {
            beacon: Some(if self.siege.beacon { Beacon::Carrier(core.id) } else { on_ground }),
            players: vec![
                player(1, ATTACKER, 0, Stance::Hold),
                player(2, DEFENDER, self.start.stock, Stance::None),
            ],
            orders: self.orders(force, core.id, limit),
            objects: vec![core],
            ..Setup::default()
        };
        setup.add(ATTACKER.into(), Role::Core.id().into(), Cell::new(-out_of_reach, 0));

        let Force { vanguards, rangers } = self.seat(force);
        let mut ranger_posts = self.ranger_posts.clone();
        for &post in &self.vanguard_posts[..vanguards as usize] {
            setup.add(ATTACKER.into(), self.vanguard.id.to_string(), post);
            if let Some(place) = ranger_posts.iter().position(|other| *other == post) {
                ranger_posts.remove(place);
            }
        }
        for &post in ranger_posts.iter().rev().take(rangers as usize) {
            setup.add(ATTACKER.into(), self.ranger.id.to_string(), post);
        }
        // Stock needs capacity, and capacity needs Units.
        let mut populations = 0..MAX_OBJECTS - setup.objects.len() as u32;
        let workers = populations.find(|&it| self.rules.capacity(it) >= self.start.stock);
        ensure!(workers.is_some(), "calculator.siege.stock", "No map has room for such a stock.");
        for n in 0..i64::from(workers.unwrap_or(0)) {
            let (column, row) = (n / WORKERS_IN_A_COLUMN, n % WORKERS_IN_A_COLUMN);
            let cell = Cell::new(out_of_reach + column, row - WORKERS_IN_A_COLUMN / 2);
            setup.add(DEFENDER.into(), Role::Worker.id().into(), cell);
        }

        scenario.setup = read(&json!(setup))?;
        let is_of_old_map =
            |path: &str| path.starts_with(OBJECTS.name) || path.starts_with(PLAYERS.name);
        scenario.tweaks.retain(|path, _| !is_of_old_map(path));
        let (figure, sentence) = self.verdict(force);
        (scenario.name, scenario.about) = ("A siege".into(), format!("{figure} {sentence}"));
        scenario.goal = None;
        scenario.limit = limit;
        Ok(())
    }

    fn orders(&self, force: Force, core: Uuid, ticks: u32) -> Vec<Order> {
        let turns = self.every_turn(force).zip(0..ticks);
        let orders = turns.filter(|(turn, _)| turn.action != Action::Wait).map(|(turn, step)| {
            Order { step, object: core.short(), action: Some(turn.action), ..Order::default() }
        });
        orders.collect()
    }
}
