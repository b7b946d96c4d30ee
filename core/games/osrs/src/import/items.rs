//! Finds the catalogue's item for a game id, and keeps count of what a paste held.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::names;

use super::{Format, Import, Listed};
use crate::catalogue::Slot;
use crate::setup::Player;
use crate::today::{GameData, Item, Target};

pub(super) struct Items<'a> {
    pub data: &'a Arc<GameData>,
    by_id: BTreeMap<u32, &'a Arc<Item>>,
    gear: BTreeSet<String>,
    not_gear: BTreeSet<u32>,
    unknown: BTreeMap<u32, Option<String>>,
    pub notes: Vec<String>,
}

impl<'a> Items<'a> {
    pub fn new(data: &'a Arc<GameData>) -> Self {
        let all = || data.weapons.iter().chain(data.armour.iter());
        let own = all().map(|item| (item.game_id, item));
        let aliases =
            all().flat_map(|item| item.aliases.values().flatten().map(move |id| (*id, item)));
        // An item's own id outranks an alias, and the game's item a user's copy of it.
        let mut by_id = BTreeMap::new();
        for (id, item) in own.chain(aliases) {
            by_id.entry(id).or_insert(item);
        }
        let (gear, not_gear, unknown, notes) = Default::default();
        Self { data, by_id, gear, not_gear, unknown, notes }
    }

    /// Counts an item, and returns it if it is gear.
    pub fn take(&mut self, Listed { id, name }: Listed) -> Option<&'a Arc<Item>> {
        let item = self.by_id.get(&id).copied();
        if let Some(item) = item {
            self.gear.insert(item.id.clone());
        } else if self.is_not_gear(id) {
            self.not_gear.insert(id);
        } else {
            self.unknown.insert(id, name);
        }
        item
    }

    fn is_not_gear(&self, id: u32) -> bool {
        self.data.ignored_ids.contains(&id) || self.data.foods.iter().any(|it| it.game_id == id)
    }

    /// Counts an item and puts it on. Armour that has no bonuses is left off without a word.
    pub fn wear(&mut self, player: &mut Player, slot: Slot, id: u32) {
        let why = match self.take(id.into()) {
            Some(item) if item.slot == slot => {
                return drop(player.gear.insert(slot, item.id.clone()));
            }
            Some(item) => format!("{} is not worn there", item.title()),
            None if !self.is_not_gear(id) => format!("the catalogue has no item {id}"),
            None if slot == Slot::Weapon => format!("item {id} is broken or has no bonuses"),
            None => return,
        };
        self.note(player, format!("the {} slot is left empty, as {why}", slot.name()));
    }

    /// Says what a loadout has lost on the way in.
    pub fn note(&mut self, player: &Player, what: String) {
        self.notes.push(match &player.name {
            Some(name) => format!("In “{name}”, {what}."),
            None => format!("In a set-up, {what}."),
        });
    }

    pub fn of_list(mut self, format: Format, list: Vec<Listed>) -> Import {
        for item in list {
            self.take(item);
        }
        self.finish(format, Vec::new(), None)
    }

    pub fn finish(self, format: Format, loadouts: Vec<Player>, target: Option<Target>) -> Import {
        let name = |(id, name): (u32, Option<String>)| {
            name.map_or_else(|| format!("item {id}"), |name| names::cleaned(&name))
        };
        Import {
            format,
            gear: self.gear,
            not_gear: self.not_gear.len(),
            unknown: self.unknown.into_iter().map(name).collect(),
            loadouts,
            target,
            notes: self.notes,
        }
    }
}
