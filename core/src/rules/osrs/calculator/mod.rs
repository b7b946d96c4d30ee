//! Loadouts against a monster, for a player who is in reach and swings whenever it can.

mod duel;

pub use duel::Duel;

use super::TICK_SECONDS;
use super::catalogue::{Monster, Rules, Slot};
use super::combat::{Experience, Levels};
use super::outfit::{Change, Kit, Outfit};
use super::setup::Player;
use super::tables::MAX_LEVEL;
use crate::prelude::*;
use crate::present::words::{decimal, grouped, percent};
use crate::problem::{Within, ensure};
use crate::spread::KillTime;
use crate::values::{Inputs, Item};

pub const MAX_LOADOUTS: usize = 6;
/// Past either of these a kill's distribution is left out. Its mean is exact all the same.
const MOST_SWINGS: usize = 20_000;
/// The tail of a kill runs to several times its mean.
pub const MOST_MEAN_SWINGS: usize = MOST_SWINGS / 4;
pub const MOST_SWINGS_TIMES_HITPOINTS: f64 = 1e7;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    pub loadouts: Vec<Player>,
    pub monster: String,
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
        Self { loadouts, monster: "fire_giant".into() }
    }
}

pub struct Answer {
    pub rules: Rules,
    pub monster: Monster,
    pub columns: Vec<Column>,
}

pub struct Column {
    pub outfit: Outfit,
    pub kit: Kit,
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
    let is_fair = (1..=MAX_LOADOUTS).contains(&question.loadouts.len());
    ensure!(is_fair, "loadouts", "There must be from 1 to {MAX_LOADOUTS} loadouts.");
    let rules = Rules::read(inputs)?;
    let monster = Monster::read(inputs, rules, &question.monster).within("monster")?;
    let mut answer = Answer { rules, monster, columns: Vec::new() };
    for (index, player) in question.loadouts.iter().enumerate() {
        let outfit =
            Outfit::read(inputs, rules, player).within(format_args!("loadouts[{index}]"))?;
        answer.columns.push(answer.column(outfit));
    }
    Ok(answer)
}

/// An item in its best style.
pub struct Ranked {
    pub item: Item,
    /// The loadout with it.
    pub player: Player,
    pub style: &'static str,
    pub duel: Duel,
    pub seconds: f64,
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

    fn column(&self, outfit: Outfit) -> Column {
        let (kit, hitpoints) = (outfit.kit(), self.monster.hitpoints);
        let attack = self.attack(&kit);
        let swings_to_kill = attack.and_then(|duel| duel.swings_to_kill(hitpoints));
        let is_too_long = |swings: f64| {
            swings > MOST_MEAN_SWINGS as f64
                || swings * f64::from(hitpoints) > MOST_SWINGS_TIMES_HITPOINTS
        };
        let kill = match attack {
            _ if swings_to_kill.is_some_and(is_too_long) => None,
            Some(duel) => Some(duel.kill_time(hitpoints, KillTime::NEGLIGIBLE, MOST_SWINGS)),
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
        let incoming = self.monster.swing();
        let incoming = incoming.map(|swing| Duel {
            swing,
            defence_roll: kit.defence_roll(swing.kind),
            least: 0,
        });
        Column { outfit, kit, attack, incoming, swings_to_kill, kill, experience_an_hour }
    }

    /// Every item of a slot that can kill, the quickest first. A weapon gets its best style.
    pub fn ranking(&self, inputs: &Inputs, loadout: &Player, slot: Slot) -> Vec<Ranked> {
        let rank = |id: &str| {
            let mut player = loadout.clone();
            player.change(inputs, Change::Equip(slot, Some(id.into()))).ok()?;
            let outfit = Outfit::read(inputs, self.rules, &player).ok()?;
            let styles = (0..outfit.styles().len())
                .filter(|style| slot == Slot::Weapon || *style == outfit.style);
            let timed = styles.filter_map(|style| {
                let duel = self.attack(&outfit.in_style(style).kit())?;
                Some((
                    duel.swings_to_kill(self.monster.hitpoints)? * duel.seconds_a_swing(),
                    style,
                    duel,
                ))
            });
            let (seconds, style, duel) = timed.min_by(|a, b| a.0.total_cmp(&b.0))?;
            let (item, player) =
                (inputs.scenario.item(slot.table(), id), Player { style: style + 1, ..player });
            Some(Ranked { item, player, style: outfit.styles()[style].name, duel, seconds })
        };
        let mut ranking: Vec<_> = slot.items(inputs.scenario).filter_map(rank).collect();
        tiny_sort::stable::sort_by(&mut ranking, |a, b| a.seconds.total_cmp(&b.seconds));
        ranking
    }

    /// The figure, and the rest of its sentence.
    pub fn verdict(&self, column: &Column) -> (String, String) {
        let (weapon, monster) = (&column.kit.weapon_name, &self.monster.name);
        match (column.attack, column.seconds_to_kill()) {
            (None, _) => {
                ("Refused:".into(), format!("{weapon} in this style is not a melee attack"))
            }
            (Some(_), None) => ("Never:".into(), format!("{weapon} cannot damage {monster}")),
            (Some(duel), Some(seconds)) => {
                let (max, accuracy, dps) =
                    (duel.swing.max_hit, percent(duel.accuracy()), decimal(duel.dps(), 3));
                let figures = format!("max hit {max}, {accuracy} accuracy, {dps} damage a second");
                (
                    format!("{} s", decimal(seconds, 1)),
                    format!("on average for {weapon} to kill {monster}: {figures}"),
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

    pub fn taken_in_a_kill(&self) -> Option<f64> {
        Some(self.incoming?.dps() * self.seconds_to_kill()?)
    }

    /// As the wiki's calculator counts it, with a whole period for the last swing.
    pub fn seconds_to_kill(&self) -> Option<f64> {
        Some(self.swings_to_kill? * self.attack?.seconds_a_swing())
    }

    /// What it takes to raise the max hit by one, as in "+3 strength bonus, or level 78".
    pub fn next_max_hit(&self) -> String {
        let (kit, now) = (&self.kit, self.kit.max_hit());
        let bonus = (1..).find(|more| kit.strength.max_hit(kit.bonuses.strength + more) > now);
        let mut stronger = self.outfit.clone();
        let level = (self.outfit.levels.strength + 1..=MAX_LEVEL).find(|&level| {
            stronger.levels.strength = level;
            stronger.kit().max_hit() > now
        });
        let level = level.map(|level| format!(", or level {level}")).unwrap_or_default();
        format!("+{} bonus{level}", grouped(bonus.unwrap_or(0)))
    }
}
