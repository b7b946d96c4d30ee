//! The styles, spells, darts, prayers and boosts that a player is offered.

use hitsplat_engine::prelude::*;
use hitsplat_engine::values::{Inputs, Table};

use super::{Fitting, today};
use crate::catalogue::{Rules, Slot};
use crate::outfit::{Change, Outfit};
use crate::tables::{BOOSTS, PRAYERS};
use crate::today::tables::{SPELLS, WEAPONS};
use crate::today::{Boost, Class, Loadout, Prayer, Skill};

/// How many of the prayers and of the boosts for its style a player is shown at first.
const LIKELY_PRAYERS: usize = 3;
const LIKELY_BOOSTS: usize = 4;

/// The combat tab.
pub struct Tab {
    pub styles: Vec<StyleButton>,
    pub spells: Option<Load>,
    /// For a blowpipe.
    pub darts: Option<Load>,
    /// What the weapon lacks, in a sentence.
    pub shortfall: Option<String>,
}

pub struct StyleButton {
    pub name: String,
    pub description: String,
    pub is_chosen: bool,
    pub change: Change,
}

/// A choice of what to cast or to load.
pub struct Load {
    pub table: &'static Table,
    pub ids: Vec<String>,
    pub chosen: Option<String>,
}

/// A prayer or a boost.
#[derive(Clone, PartialEq)]
pub struct Toggle {
    pub id: String,
    pub name: String,
    pub is_on: bool,
    /// Whether it is among the first that a player of this style would look for.
    pub is_likely: bool,
}

impl Fitting {
    pub fn tab(&self, inputs: &Inputs) -> Result<Tab> {
        if let Some(loadout) = today(inputs, &self.player) {
            return Ok((loadout.data.code.tab)(&loadout));
        }
        let outfit = Outfit::read(inputs, Rules::read(inputs)?, &self.player)?;
        let styles = outfit.styles().iter().map(|it| (it.name.into(), it.describe()));
        let styles = buttons(styles, Some(outfit.style));
        Ok(Tab { styles, spells: None, darts: None, shortfall: None })
    }

    pub fn prayers(&self, inputs: &Inputs) -> Vec<Toggle> {
        let on = &self.player.prayers;
        match today(inputs, &self.player) {
            Some(loadout) => (loadout.data.code.prayers)(&loadout, on),
            None => all_of(inputs, &PRAYERS, on),
        }
    }

    pub fn boosts(&self, inputs: &Inputs) -> Vec<Toggle> {
        let on = &self.player.boosts;
        match today(inputs, &self.player) {
            Some(loadout) => (loadout.data.code.boosts)(&loadout, on),
            None => all_of(inputs, &BOOSTS, on),
        }
    }
}

pub fn todays_prayers(loadout: &Loadout, on: &[String]) -> Vec<Toggle> {
    let mut prayers: Vec<&Prayer> = loadout.data.prayers.iter().map(|it| &**it).collect();
    tiny_sort::stable::sort_by_key(&mut prayers, |it| (it.protects.is_some(), -it.prayer_level));
    let class = class_of(loadout);
    let suits = |it: &&&Prayer| it.class() == Some(class) && it.prayer_level <= loadout.base.prayer;
    let best: Vec<_> = prayers.iter().filter(suits).take(LIKELY_PRAYERS).collect();
    let is_likely = |it: &Prayer| it.protects.is_some() || best.contains(&&it);
    prayers.iter().map(|it| Toggle::new(&it.id, &it.name, on, is_likely(it))).collect()
}

pub fn todays_boosts(loadout: &Loadout, on: &[String]) -> Vec<Toggle> {
    let skill = match class_of(loadout) {
        Class::Melee => Skill::Strength,
        Class::Ranged => Skill::Ranged,
        Class::Magic => Skill::Magic,
    };
    let boosts = || loadout.data.boosts.iter();
    let best: Vec<_> =
        boosts().filter(|it| it.skills.contains(&skill)).take(LIKELY_BOOSTS).collect();
    let toggle = |it: &Arc<Boost>| Toggle::new(&it.id, &it.name, on, best.contains(&it));
    boosts().map(toggle).collect()
}

impl Toggle {
    fn new(id: &str, name: &str, on: &[String], is_likely: bool) -> Self {
        Self { id: id.into(), name: name.into(), is_on: on.iter().any(|it| it == id), is_likely }
    }
}

/// In 2017 they are few, and all for melee.
fn all_of(inputs: &Inputs, table: &Table, on: &[String]) -> Vec<Toggle> {
    inputs.scenario.items(table).iter().map(|it| Toggle::new(&it.id, &it.name, on, true)).collect()
}

pub(super) fn class_of(loadout: &Loadout) -> Class {
    match loadout.chosen_style().kind {
        _ if loadout.manual_cast => Class::Magic,
        kind => kind.map_or(Class::Melee, |kind| kind.class()),
    }
}

/// From each style's name and description.
fn buttons(
    styles: impl Iterator<Item = (String, String)>,
    chosen: Option<usize>,
) -> Vec<StyleButton> {
    let button = |(place, (name, description))| {
        let change = Change::Style(place + 1);
        StyleButton { name, description, is_chosen: chosen == Some(place), change }
    };
    styles.enumerate().map(button).collect()
}

pub fn todays_tab(loadout: &Loadout) -> Tab {
    let weapon = loadout.weapon();
    let styles = loadout.styles().iter().map(|it| (it.name.clone(), it.describe()));
    let mut styles = buttons(styles, Some(loadout.style).filter(|_| !loadout.manual_cast));
    if loadout.spell.is_some() || loadout.manual_cast {
        styles.push(StyleButton {
            name: "Cast by hand".into(),
            description: "magic, no stance".into(),
            is_chosen: loadout.manual_cast,
            change: Change::ManualCast(true),
        });
    }
    let spells = loadout.data.spells.iter().filter(|spell| weapon.can_cast(spell));
    let spells = Load {
        table: &SPELLS,
        ids: spells.rev().map(|spell| spell.id.clone()).collect(),
        chosen: loadout.spell.as_ref().map(|spell| spell.id.clone()),
    };
    let darts = weapon.loads_darts.map(|_| {
        let mut darts: Vec<_> =
            loadout.data.weapons.iter().filter(|it| weapon.can_load(it)).collect();
        tiny_sort::stable::sort_by_key(&mut darts, |dart| -dart.bonuses.ranged_strength);
        Load {
            table: &WEAPONS,
            ids: darts.iter().map(|dart| dart.id.clone()).collect(),
            chosen: loadout.dart.as_ref().map(|dart| dart.id.clone()),
        }
    });
    Tab { styles, spells: Some(spells), darts, shortfall: shortfall(loadout) }
}

/// Says what a loadout lacks to attack as its style asks.
pub fn shortfall(loadout: &Loadout) -> Option<String> {
    let weapon = loadout.weapon();
    let name = &weapon.name;
    if loadout.is_casting() {
        return loadout.spell.is_none().then(|| "No spell is chosen.".into());
    }
    if weapon.loads_darts.is_some() && loadout.loaded_dart().is_none() {
        return Some(format!("{name} has no darts loaded."));
    }
    match &loadout.gear[Slot::Ammo] {
        _ if weapon.fires.is_empty() => None,
        Some(ammo) if weapon.can_fire(ammo) => None,
        Some(other) => Some(format!("{name} cannot fire {}.", other.name)),
        None => Some(format!("{name} has no ammunition.")),
    }
}
