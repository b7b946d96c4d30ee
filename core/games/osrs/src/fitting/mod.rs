//! Dressing a player, in either era: what there is to choose, and what a choice would gain.

pub(crate) mod offers;
mod trial;

pub(crate) use offers::shortfall;
pub use offers::{Load, StyleButton, Tab, Toggle};
pub(crate) use trial::{Trial, Wearer, is_offered};

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::decimal;
use hitsplat_engine::report::Figure;
use hitsplat_engine::values::Inputs;

use crate::catalogue::{Era, Slot};
use crate::outfit::Change;
use crate::setup::Player;
use crate::today::{GameData, Item, Loadout, Opponent, Target};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Fitting {
    pub player: Player,
    /// What it is being dressed for, in today's calculator.
    pub target: Option<Target>,
}

impl Fitting {
    pub fn of(player: Player) -> Self {
        Self { player, target: None }
    }

    /// The player after a change. Another sort of weapon takes its best style against the target,
    /// and one with nothing to fire its best ammunition. Prayers and boosts follow the class.
    pub fn changed(&self, inputs: &Inputs, change: Change) -> Result<Player> {
        let is_weapon = matches!(change, Change::Equip(Slot::Weapon, _));
        let mut player = self.player.clone();
        player.change(inputs, change)?;
        let (Some(mut before), Some(after)) = (today(inputs, &self.player), today(inputs, &player))
        else {
            return Ok(player);
        };
        // A speed that was set by hand goes with the old weapon.
        let old = Player { speed: player.speed, ..self.player.clone() };
        before.speed = player.speed;
        let needs_trial = |weapon: &&Arc<Item>| {
            let is_unloaded = !after.is_casting() && shortfall(&after).is_some();
            is_weapon && (weapon.category.id != before.weapon().category.id || is_unloaded)
        };
        let wearer = Wearer::new(&old, &before);
        let weapon = after.gear[Slot::Weapon].as_ref().filter(needs_trial);
        if let Some(trial) = weapon.and_then(|it| wearer.trial(&self.opponent(inputs)?, it)) {
            return Ok(wearer.after(&trial));
        }
        let Player { prayers, boosts, .. } = wearer.player_in(offers::class_of(&after));
        let is_same_class = offers::class_of(&before) == offers::class_of(&after);
        Ok(if is_same_class { player } else { Player { prayers, boosts, ..player } })
    }

    /// What a change would add to the damage a second. `None` without a target, if it makes no
    /// difference, or if the loadout would still lack something to attack with.
    pub fn gain(&self, inputs: &Inputs, change: &Change) -> Option<Figure> {
        let data = self.target.as_ref().and_then(|_| GameData::of(inputs).ok())?;
        (data.code.gain)(self, inputs, change)
    }

    pub(crate) fn todays_gain(&self, inputs: &Inputs, change: &Change) -> Option<Figure> {
        let opponent = self.opponent(inputs)?;
        let dps = |loadout: Loadout| loadout.attack(&opponent).map_or(0.0, |attack| attack.dps());
        let before = today(inputs, &self.player)?;
        let after = today(inputs, &self.changed(inputs, change.clone()).ok()?);
        let after = after.filter(|loadout| shortfall(loadout).is_none())?;
        Some(gain(dps(before), dps(after))).filter(|it| it.value != Some(0.0))
    }

    /// The name of what a change would take off to leave a hand free.
    pub fn displaced_by(&self, inputs: &Inputs, change: &Change) -> Option<String> {
        let Change::Equip(slot, Some(item)) = change else { return None };
        self.player.displaced_by(inputs, *slot, item)
    }

    fn opponent(&self, inputs: &Inputs) -> Option<Opponent> {
        let target = self.target.as_ref()?;
        Opponent::read(&*GameData::of(inputs).ok()?, target).ok()
    }
}

/// `None` in 2017.
fn today(inputs: &Inputs, player: &Player) -> Option<Loadout> {
    let data = (Era::of(&inputs.scenario) == Era::Today).then(|| GameData::of(inputs))?.ok()?;
    (data.code.loadout)(&data, player).ok()
}

/// From one damage a second to another, as in "+0.42".
pub(crate) fn gain(before: f64, after: f64) -> Figure {
    let gain = after - before;
    let places = if gain.abs() < 0.01 { 3 } else { 2 };
    let sign = if gain > 0.0 { "+" } else { "" };
    Figure::new(format!("{sign}{}", decimal(gain, places)), gain)
}
