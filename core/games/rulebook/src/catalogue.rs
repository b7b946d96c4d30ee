//! Describes the designer's cells and settings as values, which gives each a path and a slider.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::capitalised;
use hitsplat_engine::problem::read_all;
use hitsplat_engine::values::{Catalogue, Choices, Field, Hints, Kind, Rows, Table};
use serde_json::Map;

use crate::limits;
use crate::names::{folded, name_in_rules};
use crate::setup::{Setup, Written};
use crate::sheet::{Content, Sheet, UNITS};
use crate::syntax::{DiceCell, Rules, Setting, parse_rules};

pub(crate) const SETTINGS: &str = "settings";
pub(crate) const FIGHTERS: &str = "fighters";
/// The group of the units' columns that name a row of another table.
pub(crate) const SLOTS: &str = "slots";
/// The columns that the lab takes for an item's cost, the likeliest first.
const COSTS: [&str; 4] = ["cost", "price", "points", "gold"];
/// How far a slider's number may go, unless a cell goes further.
const LARGEST: f64 = 1e9;

/// One of the three numbers of a cell in dice notation.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DicePart {
    Count,
    Sides,
    Bonus,
}

impl DicePart {
    pub const ALL: [Self; 3] = [Self::Count, Self::Sides, Self::Bonus];

    pub fn key(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Sides => "sides",
            Self::Bonus => "bonus",
        }
    }

    fn of(self, dice: DiceCell) -> Value {
        match self {
            Self::Count => json!(dice.pool.count),
            Self::Sides => json!(dice.pool.sides),
            Self::Bonus => json!(dice.bonus),
        }
    }

    /// A field's key as its column's, and the part of the dice if it names one.
    pub fn split(key: &str) -> (&str, Option<Self>) {
        let split =
            |part: Self| Some((key.strip_suffix(part.key())?.strip_suffix('.')?, Some(part)));
        Self::ALL.into_iter().find_map(split).unwrap_or((key, None))
    }
}

/// It works on rules with mistakes too: those are for loading to report.
pub(crate) fn make(keys: &Map<String, Value>) -> Result<Catalogue> {
    let bears = |key: &&String| ["rulebook", "tables", "layout", FIGHTERS].contains(&key.as_str());
    let keys =
        keys.iter().filter(|(key, _)| bears(key)).map(|(key, value)| (key.clone(), value.clone()));
    let setup = Setup::try_from(read_all::<Written>(&keys.collect())?)?;
    let rules = parse_rules(&setup.rules).0;
    let mut tables = Vec::new();
    let mut rows = Map::new();
    let mut fighters = (table(FIGHTERS, "fighter", "Fighters", Rows::Units, Vec::new()), json!({}));
    for sheet in &setup.tables {
        let key = name_in_rules(&sheet.name);
        let columns = columns(sheet, &setup, &rules);
        if key == UNITS {
            fighters = fighters_table(&setup, &columns);
        }
        if [SETTINGS, FIGHTERS].contains(&&*key) || rows.contains_key(&key) {
            continue;
        }
        let fields = columns.iter().flat_map(Column::fields).collect();
        let mut described = table(&key, &sheet.noun(), &label(&sheet.name), Rows::Items, fields);
        let is_number = |key: &&str| described.field(key).is_some_and(|it| it.limits().is_some());
        described.hints.cost = COSTS.into_iter().find(is_number);
        tables.push(described);
        let row =
            |(name, cells): &(String, Vec<Value>)| (name.clone(), row(columns.iter().zip(cells)));
        rows.insert(key, sheet.rows.iter().map(row).collect());
    }
    let settings = &rules.settings[..rules.settings.len().min(limits::SETTINGS)];
    tables.push(table(
        SETTINGS,
        "setting",
        "Settings",
        Rows::Settings,
        settings.iter().map(setting).collect(),
    ));
    rows.insert(SETTINGS.into(), settings.iter().map(|it| (&it.name.text, it.value)).collect());
    tables.push(fighters.0);
    rows.insert(FIGHTERS.into(), fighters.1);
    Ok(Catalogue::new("", tables, rows.into()).respelling(respelled))
}

/// Paths ignore letter case as the rules do, so `Weapons.Sword.Crit chance` will do.
fn respelled(catalogue: &Catalogue, path: &str) -> Option<String> {
    let (table, rest) = path.split_once('.')?;
    let table = catalogue.table(&name_in_rules(table)).ok()?;
    if table.rows == Rows::Settings {
        return Some(table.path("", &name_in_rules(rest)));
    }
    // A row's name may have dots in it, and a column may be called `bonus`.
    let rows = catalogue.rows(table).as_object()?;
    let mut splits = rest.rmatch_indices('.').take(3).filter_map(|(dot, _)| {
        let key = rest[dot + 1..].to_lowercase();
        let (column, part) = key.split_at(DicePart::split(&key).0.len());
        let field = table.field(&(name_in_rules(column) + part))?;
        Some((&rest[..dot], &field.key))
    });
    splits.find_map(|(item, key)| {
        let wanted = folded(item);
        let exact = rows.get_key_value(item).map(|(name, _)| name);
        let row = exact.or_else(|| rows.keys().find(|name| folded(name) == wanted))?;
        Some(table.path(row, key))
    })
}

fn table(name: &str, noun: &str, title: &str, rows: Rows, fields: Vec<Field>) -> Table {
    let [name, noun, title] = [name, noun, title].map(|text| Text::Owned(text.into()));
    Table { name, noun, title, rows, fields: fields.into(), hints: Hints::NONE }
}

/// A name as a heading shows it.
pub(crate) fn label(name: &str) -> String {
    match name {
        "hp" => "HP".into(),
        _ => capitalised(&name.replace('_', " ")),
    }
}

/// A fighter's row has only its `with`. The rest follows its unit, tweaks and all.
fn fighters_table(setup: &Setup, columns: &[Column]) -> (Table, Value) {
    let numeric: BTreeMap<_, _> =
        columns.iter().filter(|it| it.words.is_empty()).map(|it| (&it.key, it)).collect();
    let own_row = |with: &BTreeMap<String, Value>| {
        row(with
            .iter()
            .filter_map(|(name, cell)| Some((*numeric.get(&name_in_rules(name))?, cell))))
    };
    let rows =
        setup.fighters.iter().map(|fighter| (fighter.id.to_string(), own_row(&fighter.with)));
    let fields = columns.iter().filter(|it| it.words.is_empty()).flat_map(Column::fields);
    (table(FIGHTERS, "fighter", "Fighters", Rows::Units, fields.collect()), rows.collect())
}

fn row<'a>(cells: impl Iterator<Item = (&'a Column, &'a Value)>) -> Value {
    cells.filter_map(|(column, cell)| Some((&column.key, column.value(cell)?))).collect()
}

/// What a column's cells are.
#[derive(Default)]
struct Column {
    key: String,
    label: String,
    group: &'static str,
    /// What a column of words or a slot can hold.
    words: Vec<String>,
    numbers: Vec<f64>,
    bonuses: Vec<f64>,
    has_gaps: bool,
    is_switch: bool,
    has_percentages: bool,
}

fn columns(sheet: &Sheet, setup: &Setup, rules: &Rules) -> Vec<Column> {
    let is_units = name_in_rules(&sheet.name) == UNITS;
    let mut own_cells = BTreeMap::<String, Vec<&Value>>::new();
    for (name, cell) in setup.fighters.iter().flat_map(|fighter| &fighter.with).filter(|_| is_units)
    {
        own_cells.entry(name_in_rules(name)).or_default().push(cell);
    }
    let mut columns = Vec::new();
    for (index, name) in sheet.columns.iter().enumerate() {
        let key = name_in_rules(name);
        let own = own_cells.remove(&key).unwrap_or_default();
        let slot = rules.slots.iter().find(|slot| is_units && slot.name.text == key);
        let mut column = Column::of(name, sheet.rows.iter().map(|row| &row.1[index]).chain(own));
        column.has_percentages = sheet.has_percentages(index);
        if let Some(filler) = slot.and_then(|slot| setup.table(&slot.table.text)) {
            let words = filler.rows.iter().map(|row| row.0.clone()).collect();
            column = Column { key, label: column.label, group: SLOTS, words, ..Column::default() };
        }
        columns.push(column);
    }
    let only_fighters = own_cells.into_iter().take(limits::COLUMNS);
    columns.extend(only_fighters.map(|(key, cells)| Column::of(&key, cells.into_iter())));
    columns
}

impl Column {
    fn of<'a>(name: &str, cells: impl Iterator<Item = &'a Value>) -> Self {
        let mut column = Self { key: name_in_rules(name), label: label(name), ..Self::default() };
        let mut words = BTreeSet::new();
        let mut switches = 0;
        for cell in cells {
            switches += usize::from(cell.is_boolean());
            match Content::of(cell) {
                Content::Missing => column.has_gaps = true,
                Content::Number(number) => column.numbers.push(number),
                Content::Dice(dice) => column.bonuses.push(dice.bonus),
                Content::Word(word) => drop(words.insert(word)),
                Content::Formula(_) | Content::Unusable => {}
            }
        }
        column.is_switch = switches > 0 && switches == column.numbers.len();
        column.words = words.into_iter().map(String::from).collect();
        column
    }

    fn fields(&self) -> Vec<Field> {
        let field = |kind| Field::named(self.key.clone().into(), self.label.clone().into(), kind);
        if !self.words.is_empty() {
            let choice = field(Kind::Choice(Choices::Words(self.words.as_slice().into())));
            return vec![Field { group: self.group, ..choice }];
        }
        let mut fields = Vec::new();
        if self.is_switch {
            fields.push(field(Kind::Switch));
        } else if self.has_gaps || !self.numbers.is_empty() {
            // Where nothing is 0 or less, such as hit points, less would make no sense.
            let is_positive = !self.has_gaps && self.numbers.iter().all(|number| *number > 0.0);
            fields.push(match self.has_percentages {
                true => percentage(field(Kind::Switch), &self.numbers, is_positive),
                false => number(field(Kind::Switch), &self.numbers, is_positive),
            });
        }
        for part in DicePart::ALL.into_iter().filter(|_| !self.bonuses.is_empty()) {
            let key = format!("{}.{}", self.key, part.key()).into();
            let named = |what: &str, kind| {
                Field::named(key, format!("{}: {what}", self.label).into(), kind)
            };
            fields.push(match part {
                DicePart::Count => {
                    named("dice", Kind::Integer { min: 0, max: limits::DICE.into() })
                }
                DicePart::Sides => {
                    named("sides", Kind::Integer { min: 1, max: limits::SIDES.into() })
                }
                DicePart::Bonus => number(named("bonus", Kind::Switch), &self.bonuses, false),
            });
        }
        fields
    }

    fn value(&self, cell: &Value) -> Option<Value> {
        match Content::of(cell) {
            Content::Missing if !self.words.is_empty() => None,
            _ if !self.words.is_empty() => Some(json!(crate::sheet::cell_text(cell))),
            Content::Dice(dice) => {
                Some(DicePart::ALL.map(|part| (part.key(), part.of(dice))).into_iter().collect())
            }
            _ => plain_value(cell, self.is_switch),
        }
    }
}

fn plain_value(cell: &Value, is_switch: bool) -> Option<Value> {
    let number = match Content::of(cell) {
        Content::Missing => 0.0,
        Content::Number(number) => number,
        _ => return None,
    };
    Some(if is_switch { json!(number != 0.0) } else { json!(number) })
}

/// What one of its column's fields comes to in a cell, if it applies to it.
pub(crate) fn value_of(field: &Field, cell: &Value) -> Option<Value> {
    match (DicePart::split(&field.key).1, Content::of(cell)) {
        (Some(part), Content::Dice(dice)) => Some(part.of(dice)),
        (Some(_), _) => None,
        (None, _) => plain_value(cell, field.kind == Kind::Switch),
    }
}

/// The rules take any number. The step is as fine as the designer's own figures are.
fn number(field: Field, examples: &[f64], is_positive: bool) -> Field {
    let max = examples.iter().fold(LARGEST, |largest, number| largest.max(number.abs()));
    let fits =
        |parts: &f64| examples.iter().all(|it| (it * parts - libm::round(it * parts)).abs() < 1e-9);
    let is_small = examples.iter().all(|number| number.abs() <= 1.0);
    let parts = [1.0, 10.0, 100.0, 1e3, 1e4].into_iter().find(fits);
    let parts = parts.map(|parts| if parts == 10.0 && is_small { 100.0 } else { parts });
    let kind = Kind::Decimal { min: if is_positive { 0.0 } else { -max }, max };
    let is_share = is_small && parts != Some(1.0) && examples.iter().all(|number| *number >= 0.0);
    Field { kind, step: parts.map(|parts| 1.0 / parts), is_ratio: true, is_share, ..field }
}

/// It moves by 1% or less, however round the designer's own figures are.
fn percentage(field: Field, examples: &[f64], is_positive: bool) -> Field {
    Field { is_percentage: true, ..number(field, &[examples, &[0.01]].concat(), is_positive) }
}

fn setting(setting: &Setting) -> Field {
    let name = &setting.name.text;
    let field = Field::named(name.clone().into(), label(name).into(), Kind::Switch);
    match setting.is_percentage {
        true => percentage(field, &[setting.value], setting.value >= 0.0),
        false => number(field, &[setting.value], false),
    }
}
