//! Finding an item, a monster or a spell by what players call it.

use hitsplat_engine::lazy::Lazy;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::read;
use hitsplat_engine::scenario::{Scenario, json};
use hitsplat_engine::search::{Closeness, Search};
use hitsplat_engine::values::Table;

use crate::catalogue::Slot;

/// By table and id. To have one also marks an entry as the one that most people want.
static NICKNAMES: Lazy<Value> = Lazy::new(|| {
    json::parse(include_str!("../data/nicknames.json")).expect("the nicknames are tested")
});

/// An entry of the catalogue, ready to be searched.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub table: Text,
    pub id: String,
    pub name: String,
    pub version: Option<String>,
    /// The only minigame or mode that has it, or "removed", in words.
    pub only_in: Option<String>,
    pub is_custom: bool,
    /// Where it is worn, if it is gear.
    pub slot: Option<Slot>,
    /// These are all [`plain`].
    plain_name: String,
    with_version: String,
    nicknames: Vec<String>,
    /// The names of items and versions that count as this one.
    look_alikes: Vec<String>,
    /// All of the above, to rule most entries out quickly.
    everything: String,
}

/// In lower case and without punctuation, as nobody types the marks in "Salve amulet(ei)" or "K'ril".
fn plain(text: &str) -> String {
    let unmarked = text.to_lowercase().replace(['\'', '’'], "");
    let words = unmarked.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

impl Listing {
    pub fn new(scenario: &Scenario, table: &Table, id: &str) -> Self {
        let row = &scenario.catalogue.rows(table)[id];
        let custom = scenario.custom.iter().find(|custom| custom.is(table, id));
        let original = custom.map_or(row, |it| &scenario.catalogue.rows(table)[it.source().1]);
        let is_weapon = table.name == Slot::Weapon.table().name;
        let slot = original.get("slot").and_then(|slot| read(slot).ok());
        let name = row["plain_name"].as_str().unwrap_or(scenario.catalogue.name(table, id));
        let version = row["version"].as_str();
        let nicknames = NICKNAMES[&*table.name][id].as_array().into_iter().flatten();
        let nicknames: Vec<_> = nicknames.filter_map(Value::as_str).map(plain).collect();
        let plain_name = plain(name);
        let aliases = row["aliases"].as_object().into_iter().flatten();
        let look_alikes: Vec<_> = aliases.map(|(alias, _)| plain(alias)).collect();
        let with_version = plain(&format!("{name} {}", version.unwrap_or_default()));
        Self {
            table: table.name.clone(),
            version: version.map(String::from),
            only_in: row["only_in"].as_str().map(|place| place.replace('_', " ")),
            everything: [with_version.clone(), nicknames.join(" "), look_alikes.join(" ")]
                .join(" "),
            id: id.into(),
            name: name.into(),
            is_custom: custom.is_some(),
            slot: if is_weapon { Some(Slot::Weapon) } else { slot },
            plain_name,
            with_version,
            nicknames,
            look_alikes,
        }
    }

    /// A whole table, the user's own entries included.
    pub fn all(scenario: &Scenario, table: &Table) -> Vec<Self> {
        scenario.item_ids(table).map(|id| Self::new(scenario, table, id)).collect()
    }

    /// What can be worn in a slot, or in any.
    pub fn wearable(scenario: &Scenario, slot: Option<Slot>) -> Vec<Self> {
        let mut all = Vec::new();
        if slot.is_none_or(|slot| slot == Slot::Weapon) {
            all.extend(Self::all(scenario, Slot::Weapon.table()));
        }
        if slot != Some(Slot::Weapon) {
            all.extend(Self::all(scenario, Slot::Body.table()));
        }
        all.retain(|listing| slot.is_none() || listing.slot == slot);
        all
    }

    /// The lower, the sooner it is listed. `None` if it does not match.
    fn rank(&self, typed: &str, search: &Search) -> Option<impl Ord + use<>> {
        if !typed.split(' ').all(|word| self.everything.contains(word)) {
            return None;
        }
        let is_named = self.plain_name == typed || self.with_version == typed;
        let is_nicknamed = self.nicknames.iter().any(|nickname| nickname == typed);
        let is_look_alike = self.look_alikes.iter().any(|name| name == typed);
        let names = self.nicknames.iter().chain([&self.with_version]);
        let closeness = names.filter_map(|name| search.closeness(name, "", "")).min();
        let closeness = closeness.unwrap_or(Closeness::Elsewhere);
        Some((
            (!is_named, !is_nicknamed, self.only_in.is_some(), !is_look_alike),
            // While a word is half typed, a whole word elsewhere is no better a guess.
            closeness.max(Closeness::WordBeginnings),
            (!self.is_custom, self.nicknames.is_empty()),
            closeness,
            if typed.is_empty() { 0 } else { self.with_version.len() },
        ))
    }
}

/// Those that match: the exact name, then a nickname, then what can be had anywhere before what a
/// minigame lends. With nothing typed, all of them, the well-known ones first.
pub fn find<'a>(listings: &'a [Listing], typed: &str) -> Vec<&'a Listing> {
    let typed = plain(typed);
    let search = Search::new(&typed);
    let ranked = |listing: &'a Listing| Some((listing.rank(&typed, &search)?, listing));
    let mut found: Vec<_> = listings.iter().filter_map(ranked).collect();
    tiny_sort::stable::sort_by(&mut found, |a, b| a.0.cmp(&b.0));
    found.into_iter().map(|(_, listing)| listing).collect()
}
