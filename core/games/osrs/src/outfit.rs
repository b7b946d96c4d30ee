//! From what a player has and wears to the numbers that it fights with.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::is_default;
use hitsplat_engine::values::Inputs;

use super::catalogue::{Bonuses, Boost, BySkill, Era, Gear, Prayer, Rules, Slot};
use super::combat::{self, Effective, Levels, NO_PRAYER, Skill, Swing, Switches};
use super::setup::{NEEDS_TODAY, Player};
use super::styles::{AttackType, Style};
use super::tables::{BOOSTS, PLAYERS, PRAYERS};
use super::today::{self, GameData};

/// A player with its items looked up.
#[derive(Clone, PartialEq)]
pub struct Outfit {
    pub levels: Levels,
    pub weapon: Gear,
    /// Summed over everything worn.
    pub(crate) bonuses: Bonuses,
    pub speed: u32,
    /// From 0, and one that the weapon has.
    pub style: usize,
    prayers: Vec<Prayer>,
    boosts: Vec<Boost>,
    drained: BySkill,
    switches: Switches,
}

/// All that a fight needs to know of an outfit.
#[derive(Clone, PartialEq)]
pub(crate) struct Kit {
    pub attack: Effective,
    pub strength: Effective,
    pub defence: Effective,
    pub bonuses: Bonuses,
    pub style: Style,
    pub speed: u32,
    /// In tiles.
    pub reach: u32,
    pub weapon_name: Rc<str>,
}

impl Outfit {
    pub fn read(inputs: &Inputs, rules: Rules, player: &Player) -> Result<Self> {
        ensure!(player.spell.is_none() && !player.manual_cast, "spell", "{NEEDS_TODAY}");
        ensure!(player.dart.is_none(), "dart", "{NEEDS_TODAY}");
        ensure!(is_default(&player.options), "options", "{NEEDS_TODAY}");
        PLAYERS.check(&json!(player))?;
        let mut weapon = Gear::default();
        let mut bonuses = player.extra_bonuses;
        for (&slot, id) in &player.gear {
            let gear = Gear::read(inputs, rules, slot, id).within(slot.name()).within("gear")?;
            bonuses = bonuses + gear.bonuses();
            if slot == Slot::Weapon {
                weapon = gear;
            }
        }
        ensure!(
            !(weapon.two_handed && player.gear.contains_key(&Slot::Shield)),
            "gear.shield",
            "{} takes both hands, so no shield can be worn with it.",
            weapon.name
        );
        let boosts = player.boosts.iter().map(|id| inputs.item(&BOOSTS, id));
        Ok(Self {
            levels: player.levels,
            bonuses,
            speed: player.speed.unwrap_or(weapon.speed),
            style: player.style.min(weapon.category.styles().len()) - 1,
            weapon,
            prayers: read_prayers(inputs, &player.prayers).within("prayers")?,
            boosts: boosts.collect::<Result<_>>().within("boosts")?,
            drained: player.drained,
            switches: rules.switches(),
        })
    }

    pub fn styles(&self) -> &'static [Style] {
        self.weapon.category.styles()
    }

    pub(crate) fn in_style(&self, style: usize) -> Self {
        Self { style, ..self.clone() }
    }

    pub(crate) fn kit(&self) -> Kit {
        Kit {
            attack: self.effective(Skill::Attack),
            strength: self.effective(Skill::Strength),
            defence: self.effective(Skill::Defence),
            bonuses: self.bonuses,
            style: self.styles()[self.style],
            speed: self.speed,
            reach: self.weapon.category.reach(),
            weapon_name: self.weapon.name.clone(),
        }
    }

    fn effective(&self, skill: Skill) -> Effective {
        let base = self.levels.of(skill);
        // Boosts do not stack: the largest counts.
        let boosts = self.boosts.iter().filter(|boost| boost.skills.contains(&skill));
        let boost = boosts.map(|boost| combat::boost(base, boost.flat, boost.percent)).max();
        let mut percents = self.prayers.iter().map(|prayer| prayer.percent[skill]);
        Effective::of_player(
            skill,
            base,
            boost.unwrap_or(0) - self.drained[skill],
            percents.find(|percent| *percent > 0).unwrap_or(NO_PRAYER),
            self.styles()[self.style].stance,
            self.switches,
        )
    }
}

fn read_prayers(inputs: &Inputs, ids: &[String]) -> Result<Vec<Prayer>> {
    let mut prayers: Vec<Prayer> = Vec::new();
    for id in ids {
        let prayer: Prayer = inputs.item(&PRAYERS, id)?;
        if let Some(other) = prayers.iter().find(|other| other.conflicts_with(&prayer)) {
            return Err(Problem::new(format!(
                "{} and {} raise the same skill, so they cannot be on together.",
                other.name, prayer.name
            )));
        }
        prayers.push(prayer);
    }
    Ok(prayers)
}

impl Kit {
    /// None in a ranged or magic style.
    pub fn swing(&self) -> Option<Swing> {
        self.style.kind.map(|kind| Swing {
            attack_roll: self.attack.roll(self.bonuses.attack[kind]),
            max_hit: self.max_hit(),
            kind,
            speed: self.speed,
        })
    }

    pub fn max_hit(&self) -> u32 {
        self.strength.max_hit(self.bonuses.strength)
    }

    pub fn defence_roll(&self, against: AttackType) -> i32 {
        self.defence.roll(self.bonuses.defence[against])
    }
}

/// A change to a player, made as the game's own interface would make it.
#[derive(Clone, PartialEq)]
pub enum Change {
    /// By its button, from 1.
    Style(usize),
    /// A two-handed weapon and a shield displace each other.
    Equip(Slot, Option<String>),
    /// Switching one on switches off those that raise the same skill.
    TogglePrayer(String),
    ToggleBoost(String),
    /// A spell that is chosen is cast: by autocast if the weapon can, and otherwise by hand.
    Spell(Option<String>),
    ManualCast(bool),
    Dart(Option<String>),
    AutoRetaliate(bool),
    Run(bool),
}

impl Player {
    pub fn change(&mut self, inputs: &Inputs, change: Change) -> Result<()> {
        match change {
            Change::Style(style) => {
                self.style = style;
                self.manual_cast = false;
            }
            Change::TogglePrayer(id) if Era::of(&inputs.scenario) == Era::Today => {
                let data = GameData::of(inputs)?;
                (data.code.toggle_prayer)(&data, self, &id)?;
            }
            Change::Spell(spell) => self.choose_spell(&*GameData::of(inputs)?, spell),
            Change::ManualCast(on) => self.manual_cast = on,
            Change::Dart(dart) => self.dart = dart,
            Change::Equip(slot, item) => self.equip(inputs, slot, item)?,
            Change::TogglePrayer(id) if self.prayers.contains(&id) => {
                self.prayers.retain(|other| *other != id);
            }
            Change::TogglePrayer(id) => {
                let prayer: Prayer = inputs.item(&PRAYERS, &id)?;
                let fits = |other: Prayer| !other.conflicts_with(&prayer);
                self.prayers.retain(|other| inputs.item(&PRAYERS, other).is_ok_and(fits));
                self.prayers.push(id);
            }
            Change::ToggleBoost(id) => self.toggle_boost(&id),
            Change::AutoRetaliate(on) => self.auto_retaliate = on,
            Change::Run(on) => self.run = on,
        }
        Ok(())
    }

    fn choose_spell(&mut self, data: &GameData, spell: Option<String>) {
        let weapon = self.gear.get(&Slot::Weapon).and_then(|id| data.weapons.get(id));
        let styles = &weapon.unwrap_or(&data.unarmed).category.styles;
        let is_autocast = styles.get(self.style - 1).is_some_and(today::Style::is_autocast);
        if spell.is_none() {
            self.manual_cast = false;
        } else if !is_autocast && !self.manual_cast {
            match styles.iter().rposition(today::Style::is_autocast) {
                Some(place) => self.style = place + 1,
                None => self.manual_cast = true,
            }
        }
        self.spell = spell;
    }

    pub fn toggle_boost(&mut self, boost: &str) {
        match self.boosts.iter().position(|other| other == boost) {
            Some(place) => _ = self.boosts.remove(place),
            None => self.boosts.push(boost.into()),
        }
    }

    /// The name of what would come off to leave a hand for this item.
    pub fn displaced_by(&self, inputs: &Inputs, slot: Slot, item: &str) -> Option<String> {
        let mut after = self.clone();
        after.equip(inputs, slot, Some(item.into())).ok()?;
        let (place, lost) = self.gear.iter().find(|(place, _)| !after.gear.contains_key(place))?;
        Some(inputs.scenario.item(place.table(), lost).name)
    }

    fn equip(&mut self, inputs: &Inputs, slot: Slot, item: Option<String>) -> Result<()> {
        if Era::of(&inputs.scenario) == Era::Today {
            let data = GameData::of(inputs)?;
            return (data.code.equip)(&data, self, slot, item.as_deref());
        }
        match item {
            Some(item) => self.gear.insert(slot, item),
            None => self.gear.remove(&slot),
        };
        let weapon: Gear = match self.gear.get(&Slot::Weapon) {
            Some(id) => inputs.item(Slot::Weapon.table(), id)?,
            None => Gear::default(),
        };
        if weapon.two_handed && self.gear.contains_key(&Slot::Shield) {
            self.gear.remove(if slot == Slot::Shield { &Slot::Weapon } else { &Slot::Shield });
        }
        if slot == Slot::Weapon {
            self.style = self.style.min(weapon.category.styles().len());
            self.speed = None;
        }
        Ok(())
    }
}
