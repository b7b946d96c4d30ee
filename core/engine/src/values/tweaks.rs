//! A scenario's tweaks, each with its path parsed and its value checked when it came in.

use super::{Catalogue, Field, Rows, Table};
use crate::prelude::*;
use crate::problem::{Gathered, Within};

/// What a path such as `fitments.lf beam.attack.damage.min` leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// The table that it starts with.
    pub table: Table,
    /// Empty in a table of settings.
    pub item: String,
    /// The field that it ends with.
    pub field: Field,
}

impl Path {
    /// An item's name may hold dots, so the field is matched from the end of the path.
    pub fn parse(catalogue: &Catalogue, path: &str) -> Result<Self> {
        let respelled = catalogue.respelled(path);
        let path = respelled.as_deref().unwrap_or(path);
        let (name, rest) = path.split_once('.').unwrap_or((path, ""));
        let table = catalogue.table(name)?;
        let item_before = |field: &Field| match table.rows {
            Rows::Settings => (rest == field.key).then_some(""),
            _ => rest.strip_suffix(&*field.key)?.strip_suffix('.'),
        };
        let matches = table.fields.iter().filter_map(|field| Some((item_before(field)?, field)));
        if let Some((item, field)) = matches.min_by_key(|(item, _)| item.len()) {
            return Ok(Self { table: table.clone(), item: item.into(), field: field.clone() });
        }
        Err(table.unknown_field(match table.rows {
            Rows::Settings => rest,
            _ => rest.split_once('.').map_or("", |(_, key)| key),
        }))
    }

    /// Whether it leads into this item.
    pub fn is_in(&self, table: &Table, item: &str) -> bool {
        self.table.name == table.name && self.item == item
    }

    /// As it is written in a scenario.
    pub fn text(&self) -> String {
        self.table.path(&self.item, &self.field.key)
    }
}

/// The values that differ from the game's, in the order of their paths' text.
#[derive(Clone, Debug, Default)]
pub struct Tweaks(BTreeMap<String, Arc<(Path, Value)>>);

impl Tweaks {
    /// Leaves out those that cannot be read, and notes why.
    pub(crate) fn parse<'a>(
        catalogue: &Catalogue,
        written: impl Iterator<Item = (&'a String, &'a Value)>,
        problems: &mut Gathered,
    ) -> Self {
        let mut tweaks = Self::default();
        for (text, value) in written {
            let added = Path::parse(catalogue, text).and_then(|path| tweaks.insert(path, value));
            problems.note(added.within(format_args!("tweaks.{text}")));
        }
        tweaks
    }

    /// Sets one value alone. [`Scenario::set`](crate::Scenario::set) also minds its neighbours.
    pub fn insert(&mut self, path: Path, value: &Value) -> Result<()> {
        let value = path.field.accept(value)?;
        self.0.insert(path.text(), Arc::new((path, value)));
        Ok(())
    }

    /// Adds all of another set, which win over these.
    pub fn merge(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }

    /// The tweak at a path, if there is one.
    pub fn get(&self, path: &str) -> Option<&Value> {
        self.0.get(path).map(|tweak| &tweak.1)
    }

    /// Each path with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&Path, &Value)> {
        self.0.values().map(|tweak| (&tweak.0, &tweak.1))
    }

    /// Those to one item.
    pub fn of(&self, table: &Table, item: &str) -> impl Iterator<Item = (&Field, &Value)> {
        let prefix = table.path(item, "");
        let from_prefix = self.0.range(prefix.clone()..);
        let near = from_prefix.take_while(move |(text, _)| text.starts_with(&prefix));
        // Another item's name may be this one's, a dot and more.
        let own = near.filter(move |(_, tweak)| tweak.0.item == item);
        own.map(|(_, tweak)| (&tweak.0.field, &tweak.1))
    }

    /// Each path's text, with its value.
    pub fn written(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.0.iter().map(|(text, tweak)| (text, &tweak.1))
    }

    /// The text of each path.
    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    /// Gives one value back to the game.
    pub fn remove(&mut self, path: &str) {
        self.0.remove(path);
    }

    /// Keeps only those whose paths pass the test.
    pub fn retain(&mut self, keep: impl Fn(&Path) -> bool) {
        self.0.retain(|_, tweak| keep(&tweak.0));
    }

    /// Gives every value back to the game.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// How many values are tweaked.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether no value is.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Null where there is no tweak, as in JSON.
impl core::ops::Index<&str> for Tweaks {
    type Output = Value;

    fn index(&self, path: &str) -> &Value {
        self.get(path).unwrap_or(&Value::Null)
    }
}

impl PartialEq for Tweaks {
    fn eq(&self, other: &Self) -> bool {
        self.written().eq(other.written())
    }
}

impl Serialize for Tweaks {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.written())
    }
}
