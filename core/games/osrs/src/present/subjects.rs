//! The items, units and settings that a fight uses, whose values are offered as sliders.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::UnitRef;
use hitsplat_engine::values::{Subject, Subjects, Table};

use crate::arithmetic::{Circumstances, Encounter, Figures, KitFigures, TodayPair};
use crate::catalogue::Slot;
use crate::fields;
use crate::loadout::Loadout;
use crate::setup::Player;
use crate::tables::{BOOSTS, MONSTERS, PLAYERS, PRAYERS, RULES, SPAWNS};
use crate::timing::TIMING;
use crate::today;
use crate::today::tables::{DRAINS, EFFECTS, FOODS, SPECIALS, SPELLS};
use crate::world::World;

/// Against how many monsters each player's gear is tried, to find the effects that are at work.
const MONSTERS_TRIED: usize = 8;

impl World {
    pub(super) fn subjects(&self) -> Vec<Subject> {
        let mut subjects = Subjects::default();
        for (who, loadout) in self.loadouts_in_use() {
            self.add_carried(&mut subjects, loadout, &self.players[who].who);
        }
        let players = self.table(&PLAYERS);
        for (unit, loadout) in self.players.iter().zip(self.loadouts.iter()) {
            subjects.unit(players, &unit.who).derived = self.unwritten_values(&loadout.player);
        }
        for spawn in &self.spawns {
            let who = &spawn.unit.who;
            subjects.carried(self.table(&MONSTERS), &spawn.species.id, &spawn.species.name, who);
            let spawns = self.table(&SPAWNS);
            let range = ("range".into(), json!(spawn.reach));
            subjects.unit(spawns, who).derived =
                zeros(spawns, fields::DRAINS).chain([range]).collect();
        }
        let mut subjects = subjects.with_settings(self.table(&RULES));
        if let Figures::Today(_) = self.figures {
            subjects.extend(Subjects::default().with_settings(&TIMING));
        }
        subjects
    }

    /// Each player's own, and those that its orders give it.
    pub(super) fn loadouts_in_use(&self) -> impl Iterator<Item = (usize, &Loadout)> {
        let own = (0..self.players.len()).map(|who| (who, who));
        let later = self.orders.iter().map(|order| (order.player, order.loadouts.get()[1]));
        let all: BTreeSet<_> = own.chain(later).collect();
        all.into_iter().map(|(who, loadout)| (who, &self.loadouts[loadout]))
    }

    fn add_carried(&self, subjects: &mut Subjects, loadout: &Loadout, who: &UnitRef) {
        let player = &loadout.player;
        let mut add = |table: &Table, item: &str| {
            subjects.carried(self.table(table), item, self.catalogue.name(table, item), who);
        };
        player.gear.iter().for_each(|(slot, item)| add(slot.table(), item));
        let special_weapon = player.special.as_ref().and_then(|plan| plan.weapon.as_ref());
        special_weapon.into_iter().chain(&player.dart).for_each(|it| add(Slot::Weapon.table(), it));
        if let KitFigures::Today(today) = &loadout.special_kit().figures {
            (today.data.code.special_rows)(today).iter().for_each(|(table, id)| add(table, id));
        }
        for spawn in self.spawns.iter().take(MONSTERS_TRIED) {
            let unhurt = Circumstances::unhurt(&spawn.species);
            if let Encounter::Today(pair) =
                Encounter::new(loadout.usual_kit(), &spawn.species, unhurt)
            {
                (pair.code().effect_rows)(&pair).iter().for_each(|(table, id)| add(table, id));
            }
        }
        player.spell.iter().for_each(|spell| add(&SPELLS, spell));
        player.food.iter().for_each(|food| add(&FOODS, &food.item));
        player.prayers.iter().for_each(|prayer| add(&PRAYERS, prayer));
        player.boosts.iter().for_each(|boost| add(&BOOSTS, boost));
    }

    /// What its fields come to where a saved player leaves them out.
    fn unwritten_values(&self, player: &Player) -> Vec<(Text, Value)> {
        let mut player = player.clone();
        let figures = player.figures().map(|(field, figure)| (field.key.clone(), json!(figure)));
        figures.chain(zeros(self.table(&PLAYERS), fields::OPTIONS)).collect()
    }
}

/// Those of a weapon's special attack, and of what that drains.
pub fn special_rows(loadout: &today::Loadout) -> Vec<(&'static Table, String)> {
    let Some(special) = loadout.special() else { return Vec::new() };
    let drain = special.drain.map(|drain| &*drain.field().key);
    let drain = drain.filter(|id| loadout.data.drains.get(id).is_some());
    let drain = drain.map(|id| (&*DRAINS, id.into()));
    [(&*SPECIALS, special.id.clone())].into_iter().chain(drain).collect()
}

/// Those of the effects that are at work.
pub fn effect_rows(pair: &TodayPair) -> Vec<(&'static Table, String)> {
    let (loadout, opponent) = pair.sides();
    let effects = loadout.effects_at_work(&opponent);
    effects.iter().map(|effect| (&*EFFECTS, effect.id.clone())).collect()
}

fn zeros(table: &Table, group: &'static str) -> impl Iterator<Item = (Text, Value)> {
    table.group(group).map(|field| (field.key.clone(), field.nearest(0.0)))
}
