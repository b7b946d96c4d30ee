//! From a player as it is saved to one that can fight.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::values::{Inputs, Table};

use super::catalogue::{FISTS, PieceRow, WeaponRow};
use super::combat::{Durability, Fighter, Quality, Skill, Skills, Slot};
use super::setup::Player;
use super::tables::{ARMOR, PLAYERS, SHIELDS, WEAPONS};

/// Each suit's name, and what the ids of its pieces begin with.
pub const SUITS: [(&str, &str); 7] = [
    ("No armour", ""),
    ("Leather", "leather"),
    ("Studded leather", "studded"),
    ("Ringmail", "ringmail"),
    ("Chainmail", "chainmail"),
    ("Bone", "bone"),
    ("Plate", "plate"),
];

impl Slot {
    pub fn table(self) -> &'static Table {
        match self {
            Slot::Weapon => &WEAPONS,
            Slot::Shield => &SHIELDS,
            _ => &ARMOR,
        }
    }

    pub fn items(self, inputs: &Inputs) -> Vec<String> {
        let fits = |id: &&str| match self.zone() {
            Some(zone) => inputs.item(&ARMOR, id).is_ok_and(|row: PieceRow| row.zone == Some(zone)),
            None => true,
        };
        inputs.scenario.item_ids(self.table()).filter(fits).map(String::from).collect()
    }
}

impl Player {
    /// A newly placed player: able with any weapon, so that changing one is a fair test.
    pub(crate) fn warrior(weapon: &str) -> Self {
        let skills =
            Skill::ALL[..=Skill::Parry as usize].iter().map(|skill| (*skill, 80.0)).collect();
        Self { skills, gear: [(Slot::Weapon, weapon.into())].into(), ..Self::default() }
    }

    pub(crate) fn weapon_id(&self) -> &str {
        self.gear.get(&Slot::Weapon).map_or(FISTS, String::as_str)
    }

    /// A two-handed weapon and a shield put each other away.
    pub fn equip(&mut self, inputs: &Inputs, slot: Slot, item: Option<&str>) -> Result<()> {
        self.durability.remove(&slot);
        match item {
            Some(item) => self.gear.insert(slot, item.into()),
            None => self.gear.remove(&slot),
        };
        if item.is_some() && WeaponRow::read(inputs, self.weapon_id())?.weapon().two_handed {
            match slot {
                Slot::Weapon => self.gear.remove(&Slot::Shield),
                Slot::Shield => self.gear.remove(&Slot::Weapon),
                _ => None,
            };
        }
        Ok(())
    }

    /// Puts on every piece of one of the [`SUITS`], and takes off the rest of its armour.
    pub fn wear_suit(&mut self, inputs: &Inputs, prefix: &str) -> Result<()> {
        for slot in Slot::ALL.into_iter().filter(|slot| slot.zone().is_some()) {
            let is_part =
                |id: &String| id.split_once('_').is_some_and(|(first, _)| first == prefix);
            let piece = slot.items(inputs).into_iter().find(is_part);
            self.equip(inputs, slot, piece.as_deref())?;
        }
        Ok(())
    }

    /// The name of what would come off to leave a hand for this item.
    pub fn displaced_by(&self, inputs: &Inputs, slot: Slot, item: &str) -> Option<String> {
        let mut after = self.clone();
        after.equip(inputs, slot, Some(item)).ok()?;
        let (place, lost) = self.gear.iter().find(|(place, _)| !after.gear.contains_key(place))?;
        Some(inputs.scenario.item(place.table(), lost).name)
    }

    pub fn fighter(&self, inputs: &Inputs) -> Result<Fighter> {
        PLAYERS.check(&json!(self))?;
        let mut fighter = Fighter {
            is_player: true,
            strength: self.strength,
            dexterity: self.dexterity,
            intelligence: self.intelligence,
            own_hits: self.hits,
            skills: Skills::from_points(self.skills.clone()),
            weapon: WeaponRow::read(inputs, FISTS)?.weapon(),
            ..Fighter::default()
        };
        ensure!(
            fighter.max_hits() > 0,
            "strength",
            "A player’s hits are its strength, so that must be 1 or more."
        );
        for (&slot, item) in &self.gear {
            self.put_on(inputs, &mut fighter, slot, item)
                .within(format_args!("gear.{}", slot.name()))?;
        }
        Ok(fighter)
    }

    fn put_on(&self, inputs: &Inputs, fighter: &mut Fighter, slot: Slot, item: &str) -> Result<()> {
        let age = |quality: &mut Quality, Durability(hits, _): &mut Durability| {
            *quality = self.quality.get(&slot).copied().unwrap_or_default();
            *hits = self.durability.get(&slot).map_or(*hits, |left| *left.min(hits));
        };
        if slot == Slot::Weapon {
            fighter.weapon = WeaponRow::read(inputs, item)?.weapon();
            age(&mut fighter.weapon.quality, &mut fighter.weapon.durability);
            return Ok(());
        }
        let row: PieceRow = inputs.item(slot.table(), item)?;
        ensure!(row.zone == slot.zone(), "", "“{}” is not worn on the {}.", row.name, slot.name());
        let mut piece = row.piece();
        age(&mut piece.quality, &mut piece.durability);
        match row.zone {
            Some(zone) => fighter.put_on(zone, piece),
            None if fighter.weapon.two_handed => {
                return Err(Problem::new("A two-handed weapon leaves no hand for a shield."));
            }
            None => fighter.shield = Some(piece),
        }
        Ok(())
    }
}
