//! The calculator's siege as a fight, to be watched.
//!
//! It holds the question and nothing of the answer, so that it stays true after a tweak.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;

use super::{Force, Model};
use crate::GAME;
use crate::action::Stance;
use crate::catalogue::Role;
use crate::cell::Cell;
use crate::editor::fence;
use crate::ids::Uuid;
use crate::setup::{Beacon, Object, Player, Setup};
use crate::tables::{MAX_OBJECTS, MAX_POINTS};

const ATTACKER: &str = "rook";
const DEFENDER: &str = "heron";
const WORKERS_IN_A_COLUMN: i64 = 9;
/// A Core that falls at all loses a point of its HP, shield or stock in every tick.
const LONGEST_SIEGE: u32 = 3 * MAX_POINTS;

impl Model {
    /// A new scenario, with the game's figures and the question as `source` has them.
    pub fn stage(&self, source: &Scenario) -> Result<Scenario> {
        let force = self.seat(self.siege.force());
        let mut setup = self.cores();
        self.post_attackers(force, &mut setup);
        self.add_workers(&mut setup)?;

        let mut scenario = Scenario::blank(&GAME);
        scenario.name = "A siege".into();
        scenario.about = format!("A siege of {}, by {}.", self.defender(), self.name(force));
        scenario.limit = LONGEST_SIEGE;
        scenario.setup = hitsplat_engine::scenario::Setup::of(&setup);
        scenario.calculator = source.calculator.clone();
        scenario.custom = source.custom.clone();
        scenario.tweaks = source.tweaks.clone();
        scenario.tweaks.retain(|path| !path.table.describes_units());
        fence(&mut scenario)?;
        Ok(scenario)
    }

    /// How far from the besieged Core whatever takes no part is put.
    fn aside(&self) -> i64 {
        i64::from(self.ranger.max_range) + 3
    }

    fn cores(&self) -> Setup {
        let attacker = Player {
            id: Uuid::numbered(1),
            name: ATTACKER.into(),
            stance: Stance::Raid,
            ..Player::default()
        };
        let defender = Player {
            id: Uuid::numbered(2),
            name: DEFENDER.into(),
            resources: self.siege.stock,
            defence: self.siege.defence,
            ..Player::default()
        };
        let core = Object {
            id: Uuid::numbered(3),
            owner: DEFENDER.into(),
            kind: self.core.id.to_string(),
            hp: self.siege.hp,
            shield: self.siege.shield,
            full_shield: self.siege.beacon,
            ..Object::default()
        };
        let on_ground = Beacon::Position(Cell::new(0, self.aside()));
        let mut setup = Setup {
            beacon: Some(if self.siege.beacon { Beacon::Carrier(core.id) } else { on_ground }),
            players: vec![attacker, defender],
            objects: vec![core],
            ..Setup::default()
        };
        setup.add(ATTACKER.into(), Role::Core.id().into(), Cell::new(-self.aside(), 0));
        setup
    }

    fn post_attackers(&self, force: Force, setup: &mut Setup) {
        let mut ranger_posts = self.ranger_posts.clone();
        for &post in &self.vanguard_posts[..force.vanguards as usize] {
            setup.add(ATTACKER.into(), self.vanguard.id.to_string(), post);
            if let Some(place) = ranger_posts.iter().position(|other| *other == post) {
                ranger_posts.remove(place);
            }
        }
        for &post in ranger_posts.iter().rev().take(force.rangers as usize) {
            setup.add(ATTACKER.into(), self.ranger.id.to_string(), post);
        }
    }

    /// Stock needs capacity, and capacity needs Units.
    fn add_workers(&self, setup: &mut Setup) -> Result<()> {
        let mut populations = 0..MAX_OBJECTS - setup.objects.len() as u32;
        let workers = populations.find(|&it| self.rules.capacity(it) >= self.siege.stock);
        ensure!(workers.is_some(), "calculator.siege.stock", "No map has room for such a stock.");
        for n in 0..i64::from(workers.unwrap_or(0)) {
            let x = self.aside() + n / WORKERS_IN_A_COLUMN;
            let y = n % WORKERS_IN_A_COLUMN - WORKERS_IN_A_COLUMN / 2;
            setup.add(DEFENDER.into(), Role::Worker.id().into(), Cell::new(x, y));
        }
        Ok(())
    }
}
