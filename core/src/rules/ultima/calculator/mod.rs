//! Loadouts against one opponent, in both directions.

mod duel;

pub use duel::Duel;

use super::catalogue::{Creature, Settings, WeaponRow};
use super::combat::{Fighter, Slot};
use super::setup::Player;
use crate::prelude::*;
use crate::present::words::{decimal, percent};
use crate::problem::{Within, ensure};
use crate::spread::KillTime;
use crate::values::{Inputs, Item};

pub const MAX_LOADOUTS: usize = 6;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    pub loadouts: Vec<Player>,
    /// The opponent is one or the other. Both are kept, so that switching loses nothing.
    pub against_player: bool,
    pub creature: String,
    pub player: Player,
}

impl Default for Question {
    fn default() -> Self {
        let in_chain = |weapon| {
            let mut player = Player::warrior(weapon);
            let suit = [
                (Slot::Head, "chainmail_coif"),
                (Slot::Legs, "chainmail_leggings"),
                (Slot::Chest, "chainmail_tunic"),
            ];
            player.gear.extend(suit.map(|(slot, item)| (slot, item.into())));
            player
        };
        Self {
            loadouts: ["katana", "war_hammer"].map(in_chain).into(),
            against_player: false,
            creature: "ogre".into(),
            player: in_chain("war_mace"),
        }
    }
}

pub struct Answer {
    settings: Settings,
    pub opponent: Fighter,
    /// As in "an average ogre".
    pub opponent_name: String,
    pub columns: Vec<Column>,
}

pub struct Column {
    pub weapon_name: String,
    pub dealing: Direction,
    pub taking: Direction,
}

pub struct Direction {
    pub duel: Duel,
    pub seconds_to_kill: f64,
    /// `None` where it would take too long to work out. The mean is exact all the same.
    pub kill: Option<KillTime>,
}

impl From<Duel> for Direction {
    fn from(duel: Duel) -> Self {
        Self { seconds_to_kill: duel.seconds_to_kill(), kill: duel.kill_time(), duel }
    }
}

pub fn answer(inputs: &Inputs, question: &Question) -> Result<Answer> {
    let is_fair = (1..=MAX_LOADOUTS).contains(&question.loadouts.len());
    ensure!(is_fair, "loadouts", "There must be from 1 to {MAX_LOADOUTS} loadouts.");
    let settings = Settings::read(inputs)?;
    let (opponent, opponent_name) = if question.against_player {
        (question.player.fighter(inputs).within("player")?, "the other player".into())
    } else {
        let creature = Creature::read(inputs, &question.creature).within("creature")?;
        let name = format!("an average {}", creature.name.to_lowercase());
        (creature.average(creature.weapon(inputs, None)?), name)
    };
    let mut columns = Vec::new();
    for (index, player) in question.loadouts.iter().enumerate() {
        let fighter = player.fighter(inputs).within(format_args!("loadouts[{index}]"))?;
        columns.push(Column {
            weapon_name: WeaponRow::read(inputs, player.weapon_id())?.name,
            dealing: Duel::new(fighter, opponent, settings).into(),
            taking: Duel::new(opponent, fighter, settings).into(),
        });
    }
    Ok(Answer { settings, opponent, opponent_name, columns })
}

pub struct Ranked {
    pub item: Item,
    /// The loadout with it.
    pub player: Player,
    pub duel: Duel,
    pub seconds: f64,
}

impl Answer {
    /// A figure, and the rest of its sentence.
    pub fn verdict(&self, Column { weapon_name, dealing, .. }: &Column) -> (String, String) {
        let (duel, weapon) = (&dealing.duel, weapon_name.to_lowercase());
        let sentence = format!(
            "on average to kill {} ({} hit points), {weapon} in hand: {} to hit, every {} seconds",
            self.opponent_name,
            self.opponent.max_hits(),
            percent(duel.hit_chance()),
            decimal(duel.delay_after(0), 1),
        );
        (format!("{} seconds", decimal(dealing.seconds_to_kill, 1)), sentence)
    }

    /// Every weapon, the quickest kill first, each with the skill that the loadout has for it.
    pub fn ranking(&self, inputs: &Inputs, loadout: &Player) -> Vec<Ranked> {
        let rank = |item: Item| {
            let mut player = loadout.clone();
            player.equip(inputs, Slot::Weapon, Some(&item.id)).ok()?;
            let duel = Duel::new(player.fighter(inputs).ok()?, self.opponent, self.settings);
            Some(Ranked { item, player, seconds: duel.seconds_to_kill(), duel })
        };
        let mut ranking: Vec<_> =
            inputs.scenario.items(Slot::Weapon.table()).into_iter().filter_map(rank).collect();
        tiny_sort::stable::sort_by(&mut ranking, |a, b| a.seconds.total_cmp(&b.seconds));
        ranking
    }
}
