//! The game's items as bases for new ones: their kinds, and which to suggest.

use hitsplat_engine::import::draft::Cell;
use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Absent, Knob, Table};

use super::words::words;

pub struct Bases {
    /// Without any tweak.
    game: Scenario,
    table: Table,
}

/// What a cell says that an item is.
#[derive(Clone)]
pub struct ItemKind {
    pub id: String,
    /// The game's items that the cell describes.
    members: Vec<String>,
}

impl Bases {
    pub fn of(scenario: &Scenario, table: &Table) -> Self {
        let game = Scenario { catalogue: scenario.catalogue.clone(), ..scenario.blank_like() };
        Self { game, table: table.clone() }
    }

    pub fn kind_of(&self, item: &str) -> Option<&str> {
        self.game.kind_of(&self.table, item)
    }

    /// By its own name, or by a word that only items of one kind have in theirs, such as "scimitar".
    pub fn kind(&self, text: &str) -> Result<ItemKind> {
        let key = self.table.hints.kind.unwrap_or_default();
        let ids = || self.game.item_ids(&self.table);
        let kinds: BTreeSet<_> = ids().filter_map(|item| self.kind_of(item)).collect();
        let said = words(text);
        let choice = self.table.field(key).and_then(|field| field.choice(text));
        if let Some(id) = choice.or_else(|| kinds.iter().copied().find(|kind| words(kind) == said))
        {
            let members = ids().filter(|item| self.kind_of(item) == Some(id));
            return Ok(ItemKind { id: id.into(), members: members.map(String::from).collect() });
        }
        let name = |item| self.game.catalogue.name(&self.table, item);
        let named = ids().filter(|item| !said.is_empty() && said.is_subset(&words(name(item))));
        let members: Vec<_> = named.map(String::from).collect();
        let theirs: BTreeSet<_> = members.iter().filter_map(|item| self.kind_of(item)).collect();
        match Vec::from_iter(theirs)[..] {
            [id] => Ok(ItemKind { id: id.into(), members }),
            _ => {
                let kinds = Vec::from_iter(kinds).join(", ");
                Err(Problem::new(format!("The {key} must be one of {kinds}, not “{text}”.")))
            }
        }
    }

    /// The item of a kind that has the least to hand down. A row's numbers have no say in it.
    pub fn plainest(&self, kind: &ItemKind) -> Option<String> {
        let members = kind.members.iter().map(String::as_str);
        let usual = self.table.hints.usual_bases.iter().copied();
        let mut usual = usual.filter(|item| kind.members.iter().any(|member| member == item));
        usual
            .next()
            .or_else(|| members.min_by_key(|item| magnitude(&self.knobs(item))))
            .map(String::from)
    }

    /// An ordinary item that has the values which these rows give, for the user to accept or change.
    pub fn suggestion(&self, rows: &[Vec<Cell>]) -> Option<String> {
        let usual = self.table.hints.usual_bases;
        let ids = || self.game.item_ids(&self.table);
        let suited = ids().min_by_key(|item| {
            let knobs = self.knobs(item);
            let lacking: Vec<_> = rows.iter().flat_map(|row| lacking(&knobs, row)).collect();
            let refused = lacking.iter().filter(|knob| knob.field.absent == Absent::Never).count();
            let place = usual.iter().position(|usual| usual == item);
            (refused, place.is_none(), lacking.len(), place, magnitude(&knobs))
        })?;
        // Its minimum may be above a row's maximum. That calls for a lesser item, never another kind.
        let knobs = self.knobs(suited);
        let is_lesser = |item: &&str| {
            self.kind_of(item) == self.kind_of(suited)
                && magnitude(&self.knobs(item)) < magnitude(&knobs)
        };
        let takes_all = |item: &&str| {
            let knobs = self.knobs(item);
            rows.iter().all(|row| can_take(&knobs, row))
        };
        let base = [suited].into_iter().chain(ids().filter(is_lesser)).find(takes_all);
        Some(base.unwrap_or(suited).into())
    }

    pub fn knobs(&self, item: &str) -> Vec<Knob> {
        self.game.knobs(&self.table, item).unwrap_or_default()
    }
}

fn magnitude(knobs: &[Knob]) -> u64 {
    knobs.iter().filter_map(|knob| knob.value.as_f64()).map(|number| number.abs() as u64).sum()
}

fn given<'a>(row: &'a [Cell], key: &str) -> Option<&'a Value> {
    row.iter().find(|cell| cell.field.key == key).map(|cell| &cell.value)
}

/// The values that a row gives and an item does not have.
fn lacking<'a>(knobs: &'a [Knob], row: &'a [Cell]) -> impl Iterator<Item = &'a Knob> {
    let counts = |value: &Value| !value.is_null() && *value != 0 && *value != false;
    let absent = knobs.iter().filter(|knob| !knob.is_present());
    absent.filter(move |knob| given(row, &knob.field.key).is_some_and(counts))
}

fn can_take(knobs: &[Knob], row: &[Cell]) -> bool {
    let number = |key: &str| {
        let own = || knobs.iter().find(|knob| knob.field.key == key).map(|knob| &knob.value);
        given(row, key).or_else(own)?.as_f64()
    };
    let is_in_order = |knob: &Knob| match knob.field.ceiling {
        Some(ceiling) => match [number(&knob.field.key), number(ceiling)] {
            [Some(least), Some(most)] => least <= most,
            [least, most] => least == most,
        },
        None => true,
    };
    knobs.iter().all(is_in_order)
        && lacking(knobs, row).all(|knob| knob.field.absent != Absent::Never)
}
