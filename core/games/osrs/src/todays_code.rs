//! The ways into today's code from the code that serves both eras.
//!
//! A page downloads whatever its code names. So the fight and the editor never name these functions:
//! they find them in the [`GameData`], where the catalogue's reader has put them. A visitor who
//! stays in 2017 then downloads none of them.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::Row;
use hitsplat_engine::report::Figure;
use hitsplat_engine::values::{Inputs, Table};

use crate::arithmetic::{self, Kit, Odds, Refusal, Species, Strike, TodayPair};
use crate::catalogue::Slot;
use crate::editor::Place;
use crate::event::{Blow, Swing};
use crate::fitting::{Fitting, Tab, Toggle, offers};
use crate::outfit::Change;
use crate::present::{explain, subjects, wording};
use crate::setup::Player;
use crate::today::{self, Drains, GameData, Loadout, Monster, Opponent};
use crate::world::World;

type Striking = fn(&TodayPair, bool, &mut dyn Dice, &mut Vec<Blow>) -> Result<Strike, Refusal>;

/// [`TODAYS_CODE`] says which function each is.
pub(crate) struct TodaysCode {
    // Reading a scenario.
    pub with_changes: fn(Arc<GameData>, &Inputs) -> Result<Arc<GameData>>,
    pub loadout: fn(&Arc<GameData>, &Player) -> Result<Loadout>,
    pub opponent: fn(&GameData, Arc<Monster>, u32, Drains) -> Opponent,
    pub kit: fn(&Arc<GameData>, &Player) -> Result<Kit>,
    pub species: fn(&GameData, &str) -> Result<Species>,

    // Fighting.
    pub strike: Striking,
    pub player_odds: fn(&TodayPair, bool) -> Result<Odds, Refusal>,
    pub monster_blow: fn(&TodayPair, &mut dyn Dice) -> Option<Blow>,
    pub monster_swing: fn(&TodayPair) -> Option<Swing>,
    pub monster_odds: fn(&TodayPair) -> Option<Odds>,

    // Telling of it.
    pub explain: fn(&TodayPair, bool, &Blow) -> Option<Vec<Row>>,
    pub omissions: fn(&World) -> Vec<String>,
    pub special_rows: fn(&Loadout) -> Vec<(&'static Table, String)>,
    pub effect_rows: fn(&TodayPair) -> Vec<(&'static Table, String)>,
    pub detail: fn(&GameData, &Table, &str) -> Option<String>,

    // Dressing a player.
    pub equip: fn(&GameData, &mut Player, Slot, Option<&str>) -> Result<()>,
    pub toggle_prayer: fn(&GameData, &mut Player, &str) -> Result<()>,
    pub tab: fn(&Loadout) -> Tab,
    pub prayers: fn(&Loadout, &[String]) -> Vec<Toggle>,
    pub boosts: fn(&Loadout, &[String]) -> Vec<Toggle>,
    pub gain: fn(&Fitting, &Inputs, &Change) -> Option<Figure>,
    pub options: fn(Place, &Player, &Loadout) -> Vec<String>,
    pub misfits: fn(Place, &Loadout) -> BTreeMap<String, String>,
}

/// Only the catalogue's reader names this.
pub(crate) static TODAYS_CODE: TodaysCode = TodaysCode {
    with_changes: GameData::with_changes,
    loadout: Loadout::read,
    opponent: Opponent::new,
    kit: arithmetic::today::kit,
    species: arithmetic::today::species,

    strike: |pair, is_special, dice, blows| pair.strike(is_special, dice, blows),
    player_odds: |pair, is_special| pair.player_odds(is_special),
    monster_blow: |pair, dice| pair.monster_blow(dice),
    monster_swing: |pair| pair.monster_swing(),
    monster_odds: |pair| pair.monster_odds(),

    explain: explain::today::rows,
    omissions: World::find_omissions,
    special_rows: subjects::special_rows,
    effect_rows: subjects::effect_rows,
    detail: wording::today_detail,

    equip: today::equip,
    toggle_prayer: today::toggle_prayer,
    tab: offers::todays_tab,
    prayers: offers::todays_prayers,
    boosts: offers::todays_boosts,
    gain: Fitting::todays_gain,
    options: Place::options,
    misfits: Place::misfits,
};
