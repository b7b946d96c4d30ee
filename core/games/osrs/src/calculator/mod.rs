//! Loadouts against a monster, for a player who is in reach and swings whenever it can.

mod duel;
mod inputs;
mod levels;
mod ranking;
mod report;
pub mod today;
mod units;

pub use duel::Duel;
pub use ranking::Ranked;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{decimal, grouped, percent};
use hitsplat_engine::problem::Within;
use hitsplat_engine::report::loadouts::{check_count, in_loadout};
use hitsplat_engine::scenario::is_default;
use hitsplat_engine::spread::KillTime;
use hitsplat_engine::values::Inputs;

use super::TICK_SECONDS;
use super::catalogue::{Monster, Rules, Slot};
use super::combat::{Experience, Levels};
use super::outfit::{Kit, Outfit};
use super::setup::Player;
use super::tables::MAX_LEVEL;

/// Past this or the next, a kill's distribution is left out. Its mean is exact all the same.
const MOST_MEAN_SWINGS: usize = 5_000;
const MOST_SWINGS_TIMES_HITPOINTS: f64 = 1e7;
/// A kill's tail is followed to this many times those limits.
const TAIL: usize = 4;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    pub loadouts: Vec<Player>,
    pub monster: String,
    /// The place of the loadout that is on show.
    #[serde(skip_serializing_if = "is_default")]
    pub selected: usize,
    /// The slot whose items are ranked.
    pub ranked_slot: Slot,
}

impl Default for Question {
    fn default() -> Self {
        let wielding = |weapon: &str| Player {
            levels: Levels {
                attack: 75,
                strength: 75,
                defence: 70,
                hitpoints: 75,
                ..Levels::default()
            },
            gear: [
                (Slot::Weapon, weapon),
                (Slot::Body, "rune_platebody"),
                (Slot::Neck, "amulet_of_glory"),
            ]
            .map(|(slot, item)| (slot, item.into()))
            .into(),
            ..Player::default()
        };
        let loadouts = ["abyssal_whip", "dragon_2h_sword"].map(wielding).into();
        Self { loadouts, monster: "fire_giant".into(), selected: 0, ranked_slot: Slot::Weapon }
    }
}

pub struct Answer {
    pub rules: Rules,
    pub monster: Monster,
    pub columns: Vec<Column>,
}

pub struct Column {
    pub outfit: Outfit,
    pub(crate) kit: Kit,
    /// `None` in a style that refuses to swing.
    pub attack: Option<Duel>,
    /// `None` from a monster that has no numbers.
    pub incoming: Option<Duel>,
    pub swings_to_kill: Option<f64>,
    /// `None` past the limits.
    pub kill: Option<KillTime>,
    /// In all skills, hitpoints included, with no time between kills.
    pub experience_an_hour: Option<f64>,
}

pub fn answer(inputs: &Inputs, question: &Question) -> Result<Answer> {
    check_count("loadouts", question.loadouts.len())?;
    let rules = Rules::read(inputs)?;
    let monster = Monster::read(inputs, rules, &question.monster).within("monster")?;
    let mut answer = Answer { rules, monster, columns: Vec::new() };
    for (index, player) in question.loadouts.iter().enumerate() {
        let outfit = Outfit::read(inputs, rules, player).map_err(|it| in_loadout(index, it))?;
        answer.columns.push(answer.column(outfit));
    }
    Ok(answer)
}

impl Answer {
    fn attack(&self, kit: &Kit) -> Option<Duel> {
        let least = self.rules.switches().least_damage();
        kit.swing().map(|swing| Duel {
            swing,
            defence_roll: self.monster.defence_roll(swing.kind),
            least,
        })
    }

    fn incoming(&self, kit: &Kit) -> Option<Duel> {
        let swing = self.monster.swing()?;
        Some(Duel { swing, defence_roll: kit.defence_roll(swing.kind), least: 0 })
    }

    fn column(&self, outfit: Outfit) -> Column {
        let kit = outfit.kit();
        let hitpoints = self.monster.hitpoints;
        let attack = self.attack(&kit);
        let swings_to_kill = attack.and_then(|duel| duel.swings_to_kill(hitpoints));
        let longest =
            MOST_MEAN_SWINGS.min(MOST_SWINGS_TIMES_HITPOINTS as usize / hitpoints as usize);
        let kill = match attack {
            _ if swings_to_kill.is_some_and(|swings| swings > longest as f64) => None,
            Some(duel) => Some(duel.kill_time(hitpoints, KillTime::NEGLIGIBLE, TAIL * longest)),
            None => Some(KillTime::default()),
        };
        let experience_an_hour = attack.zip(swings_to_kill).and_then(|(duel, swings)| {
            let points =
                |damage| Experience::of_hit(damage, kit.style.stance).total() as f64 / 10.0;
            Some(
                duel.earned_in_a_kill(hitpoints, points)? * 3_600.0
                    / (swings * duel.seconds_a_swing()),
            )
        });
        let incoming = self.incoming(&kit);
        Column { outfit, kit, attack, incoming, swings_to_kill, kill, experience_an_hour }
    }

    /// The figure, and the rest of its sentence.
    pub fn verdict(&self, column: &Column) -> (String, String) {
        let weapon = &column.kit.weapon_name;
        let monster = &self.monster.name;
        match (column.attack, column.seconds_to_kill()) {
            (None, _) => {
                ("Refused:".into(), format!("{weapon} in this style is not a melee attack"))
            }
            (Some(_), None) => ("Never:".into(), format!("{weapon} cannot damage {monster}")),
            (Some(duel), Some(seconds)) => {
                let max = duel.swing.max_hit;
                let accuracy = percent(duel.accuracy());
                let dps = decimal(duel.dps(), 3);
                let figures = format!("max hit {max}, {accuracy} accuracy, {dps} damage a second");
                let period = decimal(duel.seconds_a_swing(), 1);
                let count = format!("counting {period} s for every swing as the wiki does");
                (
                    format!("{} s", decimal(seconds, 1)),
                    format!("on average for {weapon} to kill {monster}, {count}: {figures}"),
                )
            }
        }
    }
}

impl Column {
    /// In seconds. The first swing is on tick 0, and each lands a tick after it is made.
    pub fn landing_time(&self, swing: u32) -> f64 {
        f64::from((swing - 1) * self.kit.speed + 1) * TICK_SECONDS
    }

    pub(crate) fn taken_in_a_kill(&self) -> Option<f64> {
        Some(self.incoming?.dps() * self.seconds_to_kill()?)
    }

    /// As the wiki's calculator counts it, with a whole period for the last swing.
    pub(crate) fn seconds_to_kill(&self) -> Option<f64> {
        Some(self.swings_to_kill? * self.attack?.seconds_a_swing())
    }

    /// The mean of [`landing_time`](Self::landing_time): from the first swing to the death.
    pub fn seconds_to_death(&self) -> Option<f64> {
        Some(self.seconds_to_kill()? - f64::from(self.kit.speed - 1) * TICK_SECONDS)
    }

    /// As a fight's clock and the lab count it: from an order given in reach, a tick before the
    /// first swing.
    pub fn seconds_from_order(&self) -> Option<f64> {
        Some(self.seconds_to_death()? + TICK_SECONDS)
    }

    /// What it takes to raise the max hit by one, as in "+3 Strength bonus, or Strength level 78".
    pub(crate) fn next_max_hit(&self) -> String {
        let kit = &self.kit;
        let now = self.kit.max_hit();
        let bonus = (1..).find(|more| kit.strength.max_hit(kit.bonuses.strength + more) > now);
        let mut stronger = self.outfit.clone();
        let level = (self.outfit.levels.strength + 1..=MAX_LEVEL).find(|&level| {
            stronger.levels.strength = level;
            stronger.kit().max_hit() > now
        });
        let level = level.map(|level| format!(", or Strength level {level}")).unwrap_or_default();
        format!("+{} Strength bonus{level}", grouped(bonus.unwrap_or(0)))
    }
}
