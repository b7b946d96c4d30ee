//! What a column can hold, and the headings that it goes by.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::capitalised;
use hitsplat_engine::values::{Field, Rows, Table, folded};

use super::words::words;

const KIND_HEADINGS: [&str; 5] = ["kind", "type", "class", "category", "slot"];

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// Which item a row is about, or in a table of settings which setting.
    Id,
    Name,
    BasedOn,
    /// What sort of item it is, where no field says so: the slot of a piece of armour.
    Kind,
    Field(Field),
    /// A minimum and its maximum in one cell, as in `5-33`.
    Span(Field, Field),
    /// Of a setting.
    Value,
    Unit,
}

impl Role {
    /// The columns of a table, as they are exported.
    pub fn exported(table: &Table) -> Vec<Role> {
        if table.rows == Rows::Settings {
            return vec![Role::Id, Role::Name, Role::Value, Role::Unit];
        }
        let mut roles = vec![Role::Id, Role::Name];
        roles.extend((table.rows == Rows::Items).then_some(Role::BasedOn));
        roles.extend(table.fields.iter().cloned().map(Role::Field));
        roles.extend(Role::of_kind(table).filter(|role| *role == Role::Kind));
        roles
    }

    /// All that a column of a table may hold.
    pub fn all(table: &Table) -> Vec<Role> {
        let span = |low: &Field| Some(Role::Span(low.clone(), table.field(low.ceiling?)?.clone()));
        let spans = table.fields.iter().filter(|_| table.rows != Rows::Settings).filter_map(span);
        Role::exported(table).into_iter().chain(spans).collect()
    }

    /// The column that says what sort of item a row is.
    pub(super) fn of_kind(table: &Table) -> Option<Role> {
        table.hints.kind.map(|key| table.field(key).cloned().map_or(Role::Kind, Role::Field))
    }

    /// By any heading that it goes by.
    pub fn named(table: &Table, name: &str) -> Result<Role> {
        let vocabulary = Vocabulary::of(table);
        vocabulary.exact(name).or(vocabulary.loose(name).into_iter().next()).ok_or_else(|| {
            let headings = Role::all(table).into_iter().map(|role| role.heading(table));
            Problem::unknown(&format!("{} column", table.noun), name, headings)
        })
    }

    pub fn heading(&self, table: &Table) -> String {
        match self {
            Role::Id => "Id".into(),
            Role::Name => "Name".into(),
            Role::BasedOn => "Based on".into(),
            Role::Kind => capitalised(table.hints.kind.unwrap_or_default()),
            Role::Value => "Value".into(),
            Role::Unit => "Unit".into(),
            Role::Span(low, high) => format!("{} to {}", low.label, high.label.to_lowercase()),
            Role::Field(field) if field.unit.is_empty() => capitalised(&field.label),
            Role::Field(field) => format!("{} ({})", capitalised(&field.label), field.unit),
        }
    }

    pub(super) fn holds_values(&self) -> bool {
        matches!(self, Role::Field(_) | Role::Span(..) | Role::Value)
    }

    /// Whether the heading's brackets, if it has any, name the unit that this is counted in.
    /// "Speed (seconds)" is no heading for a speed in ticks.
    fn has_unit_of(&self, heading: &str) -> bool {
        let (Role::Field(field) | Role::Span(field, _)) = self else { return true };
        let unit = |text: &str| words(&text.replace('×', "x").replace('°', "degrees"));
        let given = unit(&heading[unbracketed(heading).len()..]);
        given.is_empty()
            || given == unit(field.unit)
            || (field.unit.is_empty() && given == words("hp"))
    }

    /// Whether two columns would say the same thing.
    pub(super) fn overlaps(&self, other: &Role) -> bool {
        match (self, other) {
            (Role::Span(low, high), Role::Field(field))
            | (Role::Field(field), Role::Span(low, high)) => field == low || field == high,
            _ => self == other,
        }
    }
}

/// The headings that a table's columns go by.
pub struct Vocabulary {
    /// Our own headings and the fields' keys.
    exact: BTreeMap<String, Role>,
    /// What people write, the likelier meaning first.
    loose: Vec<(BTreeSet<String>, Role)>,
    /// What a column of the items themselves is called, such as "Weapon".
    nouns: Vec<BTreeSet<String>>,
}

impl Vocabulary {
    pub fn of(table: &Table) -> Self {
        let nouns = [&*table.noun, &table.title, "item"].into_iter();
        let nouns: Vec<&str> = nouns.chain(table.hints.nouns.iter().copied()).collect();
        let roles = Role::all(table);
        let mut exact = BTreeMap::new();
        let mut loose = Vec::new();
        for role in &roles {
            if let Role::Field(field) = role {
                exact.insert(exact_key(&field.key), role.clone());
            }
        }
        for role in roles {
            let heading = role.heading(table);
            exact.extend(
                [&*heading, unbracketed(&heading)].map(|text| (exact_key(text), role.clone())),
            );
            loose.extend(phrases(&role, &nouns).into_iter().map(|phrase| (phrase, role.clone())));
        }
        if let Some(role) = Role::of_kind(table) {
            for heading in KIND_HEADINGS {
                let of_nouns = nouns.iter().map(|noun| format!("{noun} {heading}"));
                loose.extend(
                    of_nouns.chain([heading.into()]).map(|text| (words(&text), role.clone())),
                );
            }
        }
        Self { exact, loose, nouns: nouns.into_iter().map(words).collect() }
    }

    pub fn exact(&self, heading: &str) -> Option<Role> {
        let whole = self.exact.get(&exact_key(heading)).cloned();
        // In "Damage (max)" and "Shield (%)" the brackets hold more than a unit.
        let has_more = || heading.contains('%') || self.matching(heading).next().is_some();
        whole.or_else(|| {
            let bare = self.exact.get(&exact_key(unbracketed(heading))).cloned();
            bare.filter(|role| !has_more() && role.has_unit_of(heading))
        })
    }

    /// What the heading may mean. The column's cells decide.
    pub fn loose(&self, heading: &str) -> Vec<Role> {
        let whole: Vec<_> = self.matching(heading).collect();
        if whole.is_empty() && !heading.contains('%') {
            return self
                .matching(unbracketed(heading))
                .filter(|it| it.has_unit_of(heading))
                .collect();
        }
        whole
    }

    pub fn is_noun(&self, heading: &str) -> bool {
        self.nouns.contains(&words(heading))
    }

    fn matching(&self, heading: &str) -> impl Iterator<Item = Role> {
        let words = words(heading);
        let known =
            self.loose.iter().filter(move |(phrase, _)| !words.is_empty() && *phrase == words);
        known.map(|(_, role)| role.clone())
    }
}

fn phrases(role: &Role, nouns: &[&str]) -> Vec<BTreeSet<String>> {
    let of_nouns =
        |word: &str| nouns.iter().map(|noun| words(&format!("{noun} {word}"))).collect::<Vec<_>>();
    match role {
        Role::Id => [of_nouns("id"), ["code", "key"].map(words).into()].concat(),
        Role::Name => of_nouns("name"),
        Role::BasedOn => ["copy of", "base item", "template"].map(words).into(),
        Role::Field(field) => field_phrases(field),
        Role::Span(low, _) => {
            let without_min = |phrase: BTreeSet<String>| &phrase - &words("min");
            field_phrases(low).into_iter().map(without_min).collect()
        }
        Role::Kind | Role::Value | Role::Unit => Vec::new(),
    }
}

/// Each way to name a field, with and without its unit.
pub fn field_phrases(field: &Field) -> Vec<BTreeSet<String>> {
    let names = [&*field.label, &field.key].into_iter().chain(field.aliases.iter().copied());
    names.flat_map(|name| [words(name), words(&format!("{name} {}", field.unit))]).collect()
}

fn exact_key(heading: &str) -> String {
    folded(&heading.replace('%', "percent"))
}

fn unbracketed(heading: &str) -> &str {
    heading.rsplit_once(['(', '[']).map_or(heading, |(before, _)| before)
}
