//! The catalogue in typed form. It is read once, and a scenario's tweaks replace single rows.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, read};
use hitsplat_engine::values::{Inputs, Table};
use serde::de::DeserializeOwned;

use super::drains::DrainShare;
use super::effects::{Effect, Special};
use super::index::EffectIndex;
use super::items::{Food, Item, Spell};
use super::monster::Monster;
use super::prayers::{Boost, Prayer};
use super::styles::{Category, Class};
use super::tags::{Condition, Tags, Vocabulary};
use crate::todays_code::TodaysCode;

/// What rows refer to, and no tweak can change.
pub(super) struct Shared {
    pub vocabulary: Vocabulary,
    /// By effect.
    pub conditions: BTreeMap<String, Condition>,
    pub categories: Vec<Arc<Category>>,
}

impl Shared {
    pub fn category(&self, id: &str) -> Result<Arc<Category>> {
        let found = self.categories.iter().find(|category| category.id == id).cloned();
        let known = self.categories.iter().map(|category| &category.id);
        found.ok_or_else(|| Problem::unknown("category", id, known).within("category"))
    }
}

pub(super) trait Row: DeserializeOwned {
    /// Checks what serde cannot, and compiles words to tags.
    fn finish(&mut self, _row: &Value, _shared: &Shared) -> Result<()> {
        Ok(())
    }

    fn read(row: &Value, shared: &Shared) -> Result<Arc<Self>> {
        let mut typed: Self = read(row)?;
        typed.finish(row, shared)?;
        Ok(Arc::new(typed))
    }
}

pub(super) fn titled(name: &str, version: Option<&str>) -> String {
    version.map_or_else(|| name.into(), |version| format!("{name} ({version})"))
}

/// A table's rows in the order of the file, and then the user's own. A copy shares them.
pub struct List<T> {
    noun: Text,
    rows: Arc<Vec<Arc<T>>>,
    places: Arc<BTreeMap<String, usize>>,
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        Self { noun: self.noun.clone(), rows: self.rows.clone(), places: self.places.clone() }
    }
}

impl<T> List<T> {
    pub(super) fn new(table: &Table) -> Self {
        Self { noun: table.noun.clone(), rows: Arc::default(), places: Arc::default() }
    }

    pub fn iter(&self) -> core::slice::Iter<'_, Arc<T>> {
        self.rows.iter()
    }

    pub fn get(&self, id: &str) -> Option<&Arc<T>> {
        self.places.get(id).map(|place| &self.rows[*place])
    }

    /// As [`get`](Self::get), with a refusal that names the nearest id.
    pub fn find(&self, id: &str) -> Result<&Arc<T>> {
        self.get(id).ok_or_else(|| Problem::unknown(&self.noun, id, self.places.keys()))
    }

    /// Replaces the row with this id, or adds one.
    pub(super) fn put(&mut self, id: &str, row: Arc<T>) {
        let rows = Arc::make_mut(&mut self.rows);
        match self.places.get(id) {
            Some(place) => rows[*place] = row,
            None => {
                Arc::make_mut(&mut self.places).insert(id.into(), rows.len());
                rows.push(row);
            }
        }
    }
}

#[derive(Clone)]
pub struct GameData {
    /// The date of the figures and prices, as in `2026-07-22`.
    pub as_of: String,
    /// Whose the figures are, and under what licence.
    pub credit: String,
    pub weapons: List<Item>,
    pub armour: List<Item>,
    pub spells: List<Spell>,
    pub prayers: List<Prayer>,
    pub boosts: List<Boost>,
    pub foods: List<Food>,
    pub monsters: List<Monster>,
    pub specials: List<Special>,
    pub effects: List<Effect>,
    pub(crate) drains: List<DrainShare>,
    /// The game's ids of broken items and of wearables with no bonuses, which an import drops.
    pub ignored_ids: Arc<[u32]>,
    pub unarmed: Arc<Item>,
    pub(super) index: Arc<EffectIndex>,
    pub(super) shared: Arc<Shared>,
    pub(crate) code: &'static TodaysCode,
}

impl GameData {
    /// With the scenario's custom items and tweaks.
    pub fn of(inputs: &Inputs) -> Result<Arc<Self>> {
        let data = inputs.scenario.catalogue.typed::<Arc<Self>>().ok_or_else(|| {
            Problem::at("era", "This needs today’s RuneScape, and the scenario is set in 2017.")
        })?;
        (data.code.with_changes)(data.clone(), inputs)
    }

    pub(crate) fn with_changes(mut self: Arc<Self>, inputs: &Inputs) -> Result<Arc<Self>> {
        let scenario = &inputs.scenario;
        let custom = scenario.custom.iter().map(|custom| (custom.source().0, &custom.name));
        let tweaked = scenario.tweaks.iter().map(|(path, _)| (&*path.table.name, &path.item));
        let changed: BTreeSet<_> = custom.chain(tweaked).collect();
        for (table, id) in changed {
            let table = scenario.catalogue.table(table)?;
            if table.describes_units() {
                continue;
            }
            let mut row = inputs.row(table, id)?;
            if scenario.custom.iter().any(|custom| custom.is(table, id)) {
                make_own(row.to_mut(), id);
            }
            let put = Arc::make_mut(&mut self).put(&table.name, id, &row);
            put.within(format_args!("{}.{id}", table.name))?;
        }
        Ok(self)
    }

    /// Rows of other tables, such as the rules, are read where they are used.
    pub(super) fn put(&mut self, table: &str, id: &str, row: &Value) -> Result<()> {
        let shared = &self.shared;
        match table {
            "weapons" => self.weapons.put(id, Row::read(row, shared)?),
            "armour" => self.armour.put(id, Row::read(row, shared)?),
            "spells" => self.spells.put(id, Row::read(row, shared)?),
            "prayers" => self.prayers.put(id, Row::read(row, shared)?),
            "boosts" => self.boosts.put(id, Row::read(row, shared)?),
            "foods" => self.foods.put(id, Row::read(row, shared)?),
            "monsters" => self.monsters.put(id, Row::read(row, shared)?),
            "specials" => self.specials.put(id, Row::read(row, shared)?),
            "effects" => self.effects.put(id, Row::read(row, shared)?),
            "drains" => self.drains.put(id, Row::read(row, shared)?),
            _ => {}
        }
        Ok(())
    }

    /// A weapon or a piece of armour.
    pub fn item(&self, id: &str) -> Option<&Arc<Item>> {
        self.weapons.get(id).or_else(|| self.armour.get(id))
    }

    /// Empty if no rule names the word.
    pub fn tag(&self, word: &str) -> Tags {
        self.shared.vocabulary.tag(word)
    }

    /// The effects that may bear on the player's attack in this class.
    pub fn effects_on(&self, class: Class) -> impl Iterator<Item = &Arc<Effect>> {
        self.effects.iter().filter(move |effect| effect.stage.bears_on(class))
    }
}

/// A copy is not the game's item, so an import must never mistake it for that.
fn make_own(row: &mut Value, id: &str) {
    if let Some(row) = row.as_object_mut() {
        row.retain(|key, _| !["version", "game_id", "aliases"].contains(&key.as_str()));
        row.extend(["id", "plain_name"].map(|key| (key.into(), id.into())));
        row.insert("is_own".into(), true.into());
    }
}
