//! Which item a row is about, and for one of the user's own, which of the game's it copies.
//!
//! A base is never guessed. It is the row's “Based on”, or the one that the user chose, or the
//! plainest item of the row's kind, or a suggestion that the user has been shown.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::{Scenario, names};
use hitsplat_engine::values::{Item, is_number};

use super::bases::{Bases, ItemKind};
use super::names::Names;
use super::{Mapping, Role, Row, cells};

pub struct Subject {
    /// The item's id, or the name of a new one.
    pub id: String,
    /// Unless it is new.
    pub item: Option<Item>,
    /// The game's item that the row was copied from, and whose name it still has.
    original: Option<String>,
}

pub struct Subjects<'a> {
    scenario: &'a Scenario,
    mapping: &'a Mapping,
    pub names: Names,
    pub bases: Bases,
    /// By a cell's text, the kind and its plainest item. Each costs a pass over the table.
    kinds: BTreeMap<String, Result<(ItemKind, Option<String>)>>,
}

impl<'a> Subjects<'a> {
    pub fn new(scenario: &'a Scenario, mapping: &'a Mapping) -> Self {
        Self {
            scenario,
            mapping,
            names: Names::of(scenario, &mapping.table),
            bases: Bases::of(scenario, &mapping.table),
            kinds: BTreeMap::new(),
        }
    }

    pub fn identify(&self, row: &Row) -> Result<Subject> {
        let [id, name] = [Role::Id, Role::Name].map(|role| self.mapping.text(row, &role));
        if !self.mapping.text(row, &Role::BasedOn).is_empty() {
            // An export may be older than the rule on names, and opens as an old save does.
            return self.identify_own(&names::cleaned(id), &names::cleaned(name));
        }
        if let Some(item) = self.names.find(id)? {
            return Ok(Subject::known(item));
        }
        let is_copied_row =
            !id.is_empty() && !is_number(id) && self.mapping.column(&Role::BasedOn).is_some();
        match self.names.find(name)? {
            Some(item) if is_copied_row && !item.custom => {
                Ok(Subject { original: Some(item.id), ..Subject::new(id) })
            }
            // Other tables have other ids, such as the real game's numbers.
            Some(item) => Ok(Subject::known(item)),
            None if name.is_empty() => {
                let noun = &self.mapping.table.noun;
                ensure!(!is_number(id), "", "No {noun} has the id {id}. Give its name.");
                Ok(Subject::new(id))
            }
            None => Ok(Subject::new(name)),
        }
    }

    /// A row with a base is meant as the user's own, however like a known name its name is.
    fn identify_own(&self, id: &str, name: &str) -> Result<Subject> {
        if let Some(item) = self.names.find_exactly(id)? {
            return Ok(Subject::known(item));
        }
        Ok(match self.names.find_exactly(name)? {
            Some(item) if item.custom || id.is_empty() => Subject::known(item),
            None if !name.is_empty() => Subject::new(name),
            _ => Subject::new(id),
        })
    }

    /// The row's “Based on”.
    pub fn stated_base(&self, row: &Row, subject: &Subject) -> Result<Option<String>> {
        let text = self.mapping.text(row, &Role::BasedOn);
        if text.is_empty() {
            return Ok(None);
        }
        let base = self.names.base(text)?.id;
        if let Some(Item { id, name, custom: false, .. }) = &subject.item {
            ensure!(*id == base, "", "“{name}” already exists. Give a new item a new id.");
        }
        Ok(Some(base))
    }

    /// What the row's kind column says, with the plainest item of that kind.
    pub fn kind(&mut self, row: &Row) -> Result<Option<(ItemKind, Option<String>)>> {
        let text =
            Role::of_kind(&self.mapping.table).map_or("", |role| self.mapping.text(row, &role));
        if text.is_empty() || cells::is_dash(text) {
            return Ok(None);
        }
        let read = || {
            let kind = self.bases.kind(text)?;
            let plainest = self.bases.plainest(&kind);
            Ok((kind, plainest))
        };
        self.kinds.entry(text.into()).or_insert_with(read).clone().map(Some)
    }

    /// Nothing for an item that stays what it is, or for a new one whose base is still to be chosen.
    pub fn base(
        &mut self,
        row: &Row,
        subject: &Subject,
        stated: Option<&str>,
        chosen: Option<&str>,
    ) -> Result<Option<String>> {
        let table = &self.mapping.table;
        let (kind, plainest) = self.kind(row)?.unzip();
        // A kind that is a field is set like any other value. Otherwise only a base can give it.
        let fixed_kind =
            kind.filter(|_| Role::of_kind(table) == Some(Role::Kind)).map(|kind| kind.id);
        let agrees = |item: &&str| {
            fixed_kind.is_none() || self.scenario.kind_of(table, item) == fixed_kind.as_deref()
        };
        let settled =
            subject.item.as_ref().filter(|item| !item.custom).map(|item| &*item.id).or(stated);
        if let Some(item) = settled {
            ensure!(
                agrees(&item),
                "",
                "The {} of {} is {}, and cannot be changed.",
                table.hints.kind.unwrap_or_default(),
                self.scenario.item(table, item).name,
                self.scenario.kind_of(table, item).unwrap_or_default()
            );
            return Ok(stated.map(String::from));
        }
        if let Some(base) = chosen.into_iter().chain(subject.original.as_deref()).find(agrees) {
            return Ok(Some(base.into()));
        }
        Ok(match &subject.item {
            Some(own) if agrees(&&*own.id) => None,
            _ => plainest.flatten().or_else(|| self.mapping.suggested_base.clone()),
        })
    }
}

impl Subject {
    fn known(item: Item) -> Self {
        Self { id: item.id.clone(), item: Some(item), original: None }
    }

    fn new(name: &str) -> Self {
        Self { id: name.into(), item: None, original: None }
    }

    pub fn is_the_games(&self) -> bool {
        self.item.as_ref().is_some_and(|item| !item.custom)
    }
}
