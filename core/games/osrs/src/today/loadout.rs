//! A player with its items, spell, prayers and boosts looked up.

use core::ops::{Index, IndexMut};

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure};

use super::data::GameData;
use super::effects::Special;
use super::explain::{Figure, Note, Notes, Operation};
use super::items::{Bonuses, Item, Spell};
use super::prayers::{Boost, Prayer, Prayers, Skill, Use};
use super::situation::Situation;
use super::styles::Style;
use super::tables::PLAYERS;
use crate::catalogue::Slot;
use crate::combat::{Levels, WEAK_PRAYER};
use crate::setup::{Options, Player};
use crate::styles::Stance;
use crate::tables::MAX_LEVEL;

/// In tiles. No weapon reaches further.
const SPELL_RANGE: u32 = 10;
const LONGRANGE_TILES: u32 = 2;

/// What is in each slot.
#[derive(Clone, Default, PartialEq)]
pub struct Worn([Option<Arc<Item>>; Slot::ALL.len()]);

impl Worn {
    pub fn iter(&self) -> impl Iterator<Item = &Arc<Item>> {
        self.0.iter().flatten()
    }
}

impl Index<Slot> for Worn {
    type Output = Option<Arc<Item>>;

    fn index(&self, slot: Slot) -> &Self::Output {
        &self.0[slot as usize]
    }
}

impl IndexMut<Slot> for Worn {
    fn index_mut(&mut self, slot: Slot) -> &mut Self::Output {
        &mut self.0[slot as usize]
    }
}

/// Nothing here is derived from the gear, so a search can change a slot and ask again.
#[derive(Clone)]
pub struct Loadout {
    pub data: Arc<GameData>,
    pub gear: Worn,
    /// The button, from 0. One that the weapon lacks means its last.
    pub style: usize,
    pub manual_cast: bool,
    pub spell: Option<Arc<Spell>>,
    pub dart: Option<Arc<Item>>,
    pub base: Levels,
    /// With boosts and drains.
    pub levels: Levels,
    /// What it has left.
    pub hitpoints: u32,
    pub prayers: Prayers,
    pub options: Options,
    /// Added to the bonuses of its gear.
    pub extra: Bonuses,
    /// Replaces that of its weapon.
    pub speed: Option<u32>,
    boosts: Arc<[Arc<Boost>]>,
}

impl Loadout {
    pub fn read(data: &Arc<GameData>, player: &Player) -> Result<Self> {
        PLAYERS.check(&json!(player))?;
        let boosts = player.boosts.iter().map(|id| data.boosts.find(id).cloned());
        let spell = player.spell.as_ref().map(|id| data.spells.find(id).cloned());
        let dart = player.dart.as_ref().map(|id| read_dart(data, id));
        let mut loadout = Self {
            data: data.clone(),
            gear: read_gear(data, &player.gear).within("gear")?,
            style: player.style - 1,
            manual_cast: player.manual_cast,
            spell: spell.transpose().within("spell")?,
            dart: dart.transpose().within("dart")?,
            base: player.levels,
            levels: player.levels,
            hitpoints: player.hitpoints.unwrap_or(player.levels.hitpoints.unsigned_abs()),
            prayers: read_prayers(data, &player.prayers).within("prayers")?,
            options: player.options,
            extra: player.extra_bonuses.into(),
            speed: player.speed,
            boosts: boosts.collect::<Result<_>>().within("boosts")?,
        };
        let level = |skill: Skill, drained: i32| {
            let boost = loadout.best_boost(skill).map_or(0, |(_, amount)| amount);
            (skill.of(&player.levels) + boost - drained).max(0)
        };
        loadout.levels = Levels {
            attack: level(Skill::Attack, player.drained.attack),
            strength: level(Skill::Strength, player.drained.strength),
            defence: level(Skill::Defence, player.drained.defence),
            ranged: level(Skill::Ranged, 0),
            magic: level(Skill::Magic, 0),
            ..player.levels
        };
        loadout.style = loadout.style.min(loadout.styles().len() - 1);
        Ok(loadout)
    }

    /// Boosts do not stack: the largest counts.
    fn best_boost(&self, skill: Skill) -> Option<(&Boost, i32)> {
        let herblore = self.options.herblore.unwrap_or(MAX_LEVEL);
        let amount = |boost: &Boost| boost.amount(skill, skill.of(&self.base), herblore);
        let amounts = self.boosts.iter().map(|boost| (&**boost, amount(boost)));
        amounts.filter(|(_, amount)| *amount > 0).max_by_key(|(_, amount)| *amount)
    }

    /// Bare hands, if it wields none.
    pub fn weapon(&self) -> &Item {
        self.gear[Slot::Weapon].as_ref().unwrap_or(&self.data.unarmed)
    }

    pub fn styles(&self) -> &[Style] {
        &self.weapon().category.styles
    }

    pub fn chosen_style(&self) -> &Style {
        let styles = self.styles();
        &styles[self.style.min(styles.len() - 1)]
    }

    pub fn is_casting(&self) -> bool {
        self.manual_cast || self.chosen_style().is_autocast()
    }

    /// The worn ammunition, if the weapon fires it.
    pub fn ammunition(&self) -> Option<&Item> {
        self.gear[Slot::Ammo].as_deref().filter(|ammo| self.weapon().can_fire(ammo))
    }

    /// The dart, if the weapon loads it.
    pub fn loaded_dart(&self) -> Option<&Item> {
        self.dart.as_deref().filter(|dart| self.weapon().can_load(dart))
    }

    /// The gear's, with what its effects add.
    pub fn bonuses(&self) -> Bonuses {
        Situation::of(self, None).bonuses(&mut Notes::default())
    }

    /// Ticks from one ordinary attack to the next.
    pub fn speed(&self) -> u32 {
        Situation::of(self, None).pace(&mut Notes::default()).speed
    }

    /// In tiles.
    pub fn range(&self) -> u32 {
        let weapon = self.weapon();
        let range = weapon.range.unwrap_or(weapon.category.range).max(1);
        if self.is_casting() {
            SPELL_RANGE
        } else if self.chosen_style().stance == Stance::Longrange {
            range.saturating_add(LONGRANGE_TILES).min(SPELL_RANGE).max(range)
        } else {
            range
        }
    }

    /// Its weapon's special attack, unless that is not modelled.
    pub fn special(&self) -> Option<&Special> {
        let weapon = self.weapon();
        let id = weapon.special.as_ref().filter(|_| weapon.unmodelled_special.is_none())?;
        self.data.specials.get(id).map(|special| &**special)
    }

    /// How much drain one prayer point withstands.
    pub fn prayer_resistance(&self) -> u32 {
        (2 * self.bonuses().prayer + 60).max(1).unsigned_abs()
    }

    /// How long its prayer points last, or None if nothing drains them.
    pub fn prayer_ticks(&self) -> Option<u32> {
        let reserve = self.base.prayer.unsigned_abs() * self.prayer_resistance();
        (self.prayers.drain > 0).then(|| reserve.div_ceil(self.prayers.drain))
    }

    pub fn prayer_per_tick(&self) -> f64 {
        f64::from(self.prayers.drain) / f64::from(self.prayer_resistance())
    }

    /// Starts a figure from a level, with its boost and its prayer.
    pub(super) fn start_from_level(&self, figure: &mut Figure, skill: Skill, usage: Use) {
        let base = skill.of(&self.base);
        let level = skill.of(&self.levels);
        figure.apply(Operation::Is(base), &|| Note::plain(format!("{} level", skill.name())));
        figure.apply(Operation::Add(level - base), &|| {
            let boost = self.best_boost(skill).map(|(boost, _)| boost.name.clone());
            Note::new(if level > base { "Boost" } else { "Drained" }, boost.into_iter().collect())
        });
        let Some(percent) = self.prayers.percent(usage) else { return };
        let why = || Note::new("Prayer", self.prayers.names_for(usage));
        figure.apply(Operation::Scale(percent, 100), &why);
        if percent == WEAK_PRAYER && matches!(usage, Use::Strength | Use::RangedStrength) {
            figure.apply(Operation::AtLeast(level + 1), &why);
        }
    }

    /// The worn items that add to one bonus, each with its share.
    pub(super) fn sources_of(&self, bonus: impl Fn(&Bonuses) -> i32) -> Vec<String> {
        self.shares_of(&bonus, |share| format!("{share:+}"))
    }

    /// As [`sources_of`](Self::sources_of), with each share written by `show`.
    pub(super) fn shares_of(
        &self,
        bonus: &dyn Fn(&Bonuses) -> i32,
        show: fn(i32) -> String,
    ) -> Vec<String> {
        let shares = self.gear.iter().map(|item| (item.title(), bonus(&self.bonuses_of(item))));
        let dart = self.loaded_dart().map(|dart| (dart.title(), bonus(&dart_bonuses(dart))));
        let shares = shares.chain(dart).chain([("Extra bonus".into(), bonus(&self.extra))]);
        let shares = shares.filter(|(_, share)| *share != 0);
        shares.map(|(name, share)| format!("{name} {}", show(share))).collect()
    }

    /// Before any effect.
    pub(super) fn summed_bonuses(&self) -> Bonuses {
        let mut sum = self.extra;
        for item in self.gear.iter() {
            match item.slot {
                Slot::Ammo => sum += &self.bonuses_of(item),
                _ => sum += &item.bonuses,
            }
        }
        self.loaded_dart().map_or(sum, |dart| sum + dart_bonuses(dart))
    }

    /// Ammunition that is not fired adds nothing to ranged attacks.
    fn bonuses_of(&self, item: &Item) -> Bonuses {
        let mut bonuses = item.bonuses;
        if item.slot == Slot::Ammo && !self.weapon().can_fire(item) {
            bonuses.attack.ranged = 0;
            bonuses.ranged_strength = 0;
        }
        bonuses
    }
}

fn dart_bonuses(dart: &Item) -> Bonuses {
    Bonuses { ranged_strength: dart.bonuses.ranged_strength, ..Bonuses::default() }
}

/// An item, provided that it goes in this slot.
pub(super) fn find_for<'a>(data: &'a GameData, slot: Slot, id: &str) -> Result<&'a Arc<Item>> {
    let list = if slot == Slot::Weapon { &data.weapons } else { &data.armour };
    let item = data.item(id).map_or_else(|| list.find(id), Ok)?;
    let [right, wrong] = [item.slot, slot].map(Slot::name);
    ensure!(item.slot == slot, "", "{} goes in the {right} slot, not {wrong}.", item.name);
    Ok(item)
}

fn read_gear(data: &GameData, gear: &BTreeMap<Slot, String>) -> Result<Worn> {
    let mut worn = Worn::default();
    for (&slot, id) in gear {
        worn[slot] = Some(find_for(data, slot, id).within(slot.name())?.clone());
    }
    if let (Some(weapon), Some(_)) = (&worn[Slot::Weapon], &worn[Slot::Shield]) {
        let name = &weapon.name;
        let cause = format!("{name} takes both hands, so no shield can be worn with it.");
        ensure!(!weapon.two_handed, "shield", "{cause}");
    }
    Ok(worn)
}

fn read_dart(data: &GameData, id: &str) -> Result<Arc<Item>> {
    let dart = data.weapons.find(id)?;
    ensure!(dart.dart_tier.is_some(), "", "{} is not a dart.", dart.name);
    Ok(dart.clone())
}

fn read_prayers(data: &GameData, ids: &[String]) -> Result<Prayers> {
    let mut prayers: Vec<Arc<Prayer>> = Vec::new();
    for id in ids {
        let prayer = data.prayers.find(id)?;
        if let Some(other) = prayers.iter().find(|other| other.conflicts_with(prayer)) {
            let cause = format!("{} and {} cannot be on together.", other.name, prayer.name);
            return Err(Problem::new(cause));
        }
        prayers.push(prayer.clone());
    }
    Ok(Prayers::of(&prayers))
}
