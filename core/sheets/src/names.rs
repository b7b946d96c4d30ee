//! Finds the item that a cell names, as people type it.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::some_of;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Field, Item, Rows, Table, folded};

use super::headings::field_phrases;
use super::words::{is_slip, spelling, words};

pub struct Names {
    table: Table,
    /// By the spelling of each id and name.
    items: BTreeMap<String, Vec<Item>>,
}

impl Names {
    pub fn of(scenario: &Scenario, table: &Table) -> Self {
        let mut items: BTreeMap<_, Vec<_>> = BTreeMap::new();
        if table.rows != Rows::Settings {
            for item in scenario.items(table) {
                for key in BTreeSet::from([spelling(&item.id), spelling(&item.name)]) {
                    items.entry(key).or_default().push(item.clone());
                }
            }
        }
        Self { table: table.clone(), items }
    }

    pub fn knows(&self, text: &str) -> bool {
        match self.table.rows {
            Rows::Settings => self.setting_as_exported(text).is_some(),
            _ => !text.is_empty() && self.items.contains_key(&spelling(text)),
        }
    }

    /// Whatever the spaces, hyphens and apostrophes: `Warhammer` is the war hammer.
    pub fn find(&self, text: &str) -> Result<Option<Item>> {
        match self.find_exactly(text)? {
            Some(item) => Ok(Some(item)),
            None => only(text, self.spelt_like(text).collect()),
        }
    }

    /// Only the letters' case may differ.
    pub fn find_exactly(&self, text: &str) -> Result<Option<Item>> {
        if let Some(item) = self.spelt_like(text).find(|item| item.id == text) {
            return Ok(Some(item.clone()));
        }
        let lower = text.to_lowercase();
        let is_it =
            |item: &&Item| item.id.to_lowercase() == lower || item.name.to_lowercase() == lower;
        only(text, self.spelt_like(text).filter(is_it).collect())
    }

    /// One of the game's own items, for a new one to copy.
    pub fn base(&self, text: &str) -> Result<Item> {
        let games = self.items.values().flatten().filter(|item| !item.custom);
        let known = games.flat_map(|item| [&item.id, &item.name]);
        let base =
            self.find(text)?.ok_or_else(|| Problem::unknown(&self.table.noun, text, known))?;
        ensure!(
            !base.custom,
            "",
            "A new item is based on one of the game’s, and “{text}” is yours."
        );
        Ok(base)
    }

    /// The item that an unknown name may be a slip for.
    pub fn nearly(&self, text: &str) -> Option<&Item> {
        let typed = spelling(text);
        self.items.iter().find(|(known, _)| is_slip(&typed, known)).map(|(_, items)| &items[0])
    }

    pub fn setting(&self, text: &str) -> Result<&Field> {
        let fields = &self.table.fields;
        let loosely = || fields.iter().find(|field| field_phrases(field).contains(&words(text)));
        let known = fields.iter().flat_map(|field| [field.key.clone(), field.label.clone()]);
        let found = self.setting_as_exported(text).or_else(loosely);
        found.ok_or_else(|| Problem::unknown(&self.table.noun, text, known))
    }

    fn setting_as_exported(&self, text: &str) -> Option<&Field> {
        let text = folded(text);
        let by = |word: fn(&Field) -> &str| {
            self.table.fields.iter().find(|field| folded(word(field)) == text)
        };
        by(|field| &field.key).or_else(|| by(|field| &field.label))
    }

    fn spelt_like(&self, text: &str) -> impl Iterator<Item = &Item> {
        self.items.get(&spelling(text)).into_iter().flatten()
    }
}

fn only(text: &str, found: Vec<&Item>) -> Result<Option<Item>> {
    ensure!(
        found.len() < 2,
        "",
        "“{text}” fits {}. Give the id of the one that you mean.",
        some_of(found.iter().map(|item| &*item.id))
    );
    Ok(found.into_iter().next().cloned())
}
