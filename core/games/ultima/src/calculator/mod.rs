//! Loadouts against one opponent, in both directions.

mod damage;
mod duel;
mod inputs;
mod report;
mod units;

pub use duel::{Duel, MeanKill};

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::Within;
use hitsplat_engine::report::loadouts::{check_count, in_loadout};
use hitsplat_engine::scenario::is_default;
use hitsplat_engine::spread::KillTime;
use hitsplat_engine::values::{Inputs, Item};

use super::catalogue::{Behaviour, Creature, Notoriety, Settings, WeaponRow};
use super::combat::{Fighter, Slot};
use super::setup::Player;
use duel::Budget;

/// The [`Budget`]s for one kill's mean, for its chart, and for a ranking of all weapons.
const WORK_FOR_A_MEAN: usize = 60_000_000;
const WORK_FOR_A_CHART: usize = 30_000_000;
const WORK_FOR_A_RANKING: usize = 200_000_000;
/// A longer kill is not charted, and a chart's tail is followed four times as far.
const MOST_MEAN_SWINGS: usize = 5_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    pub loadouts: Vec<Player>,
    /// The opponent is one or the other. Both are kept, so that switching loses nothing.
    pub against_player: bool,
    pub creature: String,
    /// A weapon in place of the creature's own, unless it is empty.
    #[serde(skip_serializing_if = "is_default")]
    pub holds: String,
    pub player: Player,
    /// The place of the loadout that is on show.
    #[serde(skip_serializing_if = "is_default")]
    pub selected: usize,
    /// Whether the figures on show are of the opponent's blows.
    #[serde(skip_serializing_if = "is_default")]
    pub taking: bool,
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
            holds: String::new(),
            player: in_chain("war_mace"),
            selected: 0,
            taking: false,
        }
    }
}

impl Question {
    /// The place of the loadout that is on show.
    fn chosen(&self) -> usize {
        self.selected.min(self.loadouts.len().saturating_sub(1))
    }

    fn held(&self) -> Option<&str> {
        Some(&*self.holds).filter(|weapon| !weapon.is_empty())
    }
}

/// A fighter, and what the rules let it do and suffer.
#[derive(Clone, Copy)]
struct Duellist {
    fighter: Fighter,
    is_invulnerable: bool,
    /// Why it never swings, if so.
    holds_back: Option<&'static str>,
}

impl Duellist {
    fn of_player(inputs: &Inputs, player: &Player) -> Result<Self> {
        let fighter = player.fighter(inputs)?;
        let is_out_of_ammo = fighter.weapon.kind.shoots() && player.ammo == 0;
        Ok(Self {
            fighter,
            is_invulnerable: player.notoriety == Notoriety::Invulnerable,
            holds_back: is_out_of_ammo.then_some("the archer has no ammunition"),
        })
    }

    fn of_creature(inputs: &Inputs, creature: &Creature, holds: Option<&str>) -> Result<Self> {
        Ok(Self {
            fighter: creature.average(creature.weapon(inputs, holds)?),
            is_invulnerable: creature.notoriety == Notoriety::Invulnerable,
            holds_back: match creature.behaviour {
                Behaviour::Passive => Some("this creature never answers a blow"),
                Behaviour::ScaredAnimal => Some("this creature runs from a blow"),
                _ => None,
            },
        })
    }

    /// Fails with why no swing is ever made.
    fn against(self, target: Self, settings: Settings) -> Result<Duel, &'static str> {
        match self.holds_back {
            _ if target.is_invulnerable => Err("the target is invulnerable"),
            Some(reason) => Err(reason),
            None => Ok(Duel::new(self.fighter, target.fighter, settings)),
        }
    }
}

pub struct Answer {
    settings: Settings,
    opponent: Duellist,
    /// As in "an average ogre".
    opponent_name: String,
    pub columns: Vec<Column>,
}

/// Each direction fails with why no swing is ever made in it.
pub struct Column {
    pub weapon_name: String,
    pub dealing: Result<Direction, &'static str>,
    pub taking: Result<Direction, &'static str>,
}

pub struct Direction {
    pub duel: Duel,
    /// This and the next are `None` where they would take too long to work out.
    pub mean: Option<MeanKill>,
    pub kill: Option<KillTime>,
}

impl From<Duel> for Direction {
    fn from(duel: Duel) -> Self {
        let mean = duel.mean_kill(&mut Budget(WORK_FOR_A_MEAN));
        let kill = mean
            .filter(|mean| mean.swings < MOST_MEAN_SWINGS as f64)
            .and_then(|_| duel.kill_time(4 * MOST_MEAN_SWINGS, &mut Budget(WORK_FOR_A_CHART)));
        Self { duel, mean, kill }
    }
}

pub fn answer(inputs: &Inputs, question: &Question) -> Result<Answer> {
    check_count("loadouts", question.loadouts.len())?;
    let settings = Settings::read(inputs)?;
    let (opponent, opponent_name) = if question.against_player {
        let player = Duellist::of_player(inputs, &question.player).within("player")?;
        (player, "the other player".into())
    } else {
        let creature = Creature::read(inputs, &question.creature).within("creature")?;
        let holds = question.held();
        let place = if holds.is_some() { "holds" } else { "creature" };
        let name = format!("an average {}", creature.name.to_lowercase());
        (Duellist::of_creature(inputs, &creature, holds).within(place)?, name)
    };
    // All are read before any is worked out, so that a refusal is quick.
    let mut duellists = Vec::new();
    for (index, player) in question.loadouts.iter().enumerate() {
        duellists.push(Duellist::of_player(inputs, player).map_err(|it| in_loadout(index, it))?);
    }
    let mut columns = Vec::new();
    for (player, own) in question.loadouts.iter().zip(duellists) {
        columns.push(Column {
            weapon_name: WeaponRow::read(inputs, player.weapon_id())?.name,
            dealing: own.against(opponent, settings).map(Direction::from),
            taking: opponent.against(own, settings).map(Direction::from),
        });
    }
    Ok(Answer { settings, opponent, opponent_name, columns })
}

pub struct Ranked {
    pub item: Item,
    /// The loadout with it.
    pub player: Player,
    /// The name of the shield that had to come off.
    pub displaced: Option<String>,
    pub duel: Duel,
    pub seconds: f64,
}

impl Answer {
    /// Every weapon that can kill, the quickest first, each with the skill that the loadout has for
    /// it. `None` past the limit on work.
    pub fn ranking(&self, inputs: &Inputs, loadout: &Player) -> Option<Vec<Ranked>> {
        let armed_with = |item: Item| {
            let mut player = loadout.clone();
            player.equip(inputs, Slot::Weapon, Some(&item.id)).ok()?;
            let own = Duellist::of_player(inputs, &player).ok()?;
            Some((item, player, own.against(self.opponent, self.settings).ok()?))
        };
        let mut budget = Budget(WORK_FOR_A_RANKING);
        let mut ranking = Vec::new();
        let weapons = inputs.scenario.items(Slot::Weapon.table());
        for (item, player, duel) in weapons.into_iter().filter_map(armed_with) {
            budget.spend(duel.damage.work)?;
            let seconds = duel.mean_kill(&mut budget)?.seconds;
            let displaced = loadout.displaced_by(inputs, Slot::Weapon, &item.id);
            ranking.push(Ranked { item, player, displaced, duel, seconds });
        }
        tiny_sort::stable::sort_by(&mut ranking, |a, b| a.seconds.total_cmp(&b.seconds));
        Some(ranking)
    }
}
