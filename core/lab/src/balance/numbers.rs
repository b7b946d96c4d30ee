//! The numbers that a pattern such as `weapons.*.hit` stands for, and the values that each may take.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Field, Kind, Knob, Path, Table};

use super::Vary;
use crate::axis::tidy;
use crate::duels::Duels;
use crate::{Number, Roster};

const MAX_VALUES: usize = 100_000;
/// A decimal's usual step is the largest power of ten that goes into its size this many times.
const LEAST_STEPS: f64 = 30.0;
/// The dice that can be rolled at a table.
const REAL_DICE: [f64; 9] = [2.0, 3.0, 4.0, 6.0, 8.0, 10.0, 12.0, 20.0, 100.0];

/// Looks numbers up, for a fight and for the roster that is matched in it.
#[derive(Clone, Copy)]
pub(super) struct Finder<'a> {
    pub scenario: &'a Scenario,
    pub roster: &'a Roster,
    pub duels: Option<&'a Duels>,
}

/// One field of some items, and the stretch in which it may move.
#[derive(Clone, PartialEq)]
pub struct Column {
    /// As a [`Vary`] names it.
    pub path: String,
    pub label: String,
    pub field: Field,
    pub from: f64,
    pub to: f64,
    pub step: f64,
    pub(super) numbers: Vec<Number>,
    /// What its values are a multiple of the step away from.
    origin: f64,
    /// Whether it is the sides of dice that are all real, and are to stay so.
    has_real_dice: bool,
    /// The size of a typical value.
    pub(super) unit: f64,
}

impl Finder<'_> {
    /// A path that stops short, as at `damage`, gives a column for each of its parts.
    pub fn columns(self, vary: &Vary) -> Result<Vec<Column>> {
        let (name, rest) = vary.path.split_once('.').unwrap_or((&vary.path, ""));
        let table = self.scenario.catalogue.table(name)?;
        let mut columns = Vec::new();
        for field in table.fields.iter().filter(|field| field.limits().is_some()) {
            let Some(item) = item_before(rest, &field.key) else { continue };
            let items = if item == "*" { self.items(table) } else { vec![item.into()] };
            let mut numbers = Vec::new();
            for item in &items {
                numbers.push(self.roster.number(self.scenario, &table.path(item, &field.key))?);
            }
            numbers.retain(|number| number.knob.value.is_number());
            let Some(first) = numbers.first() else { continue };
            let label = if item == "*" { field.label.to_string() } else { first.label() };
            let path = table.path(item, &field.key);
            columns.push(Column::new(path, label, numbers, vary)?);
        }
        if columns.is_empty() {
            let Path { field, .. } = Path::parse(&self.scenario.catalogue, &vary.path)?;
            ensure!(field.limits().is_some(), "", "{} is not a number.", field.label);
            let cause = format!("No {} that “{}” names has that number.", table.noun, vary.path);
            return Err(Problem::new(cause));
        }
        ensure!(
            self.duels.is_none() || !table.describes_units(),
            "",
            "“{}” belongs to a unit on the map, and a matchup is between copies. \
            Let an item’s number move, or use balance checks as the goal.",
            vary.path
        );
        Ok(columns)
    }

    /// Those that are in none of these columns, if the columns are the entrants'.
    pub fn entrants_without(self, columns: &[Column]) -> Vec<String> {
        let Some(table) = self.duels.and_then(|duels| duels.table.as_ref()) else {
            return Vec::new();
        };
        if columns.iter().any(|column| column.path != table.path("*", &column.field.key)) {
            return Vec::new();
        }
        let numbers = columns.iter().flat_map(|column| &column.numbers);
        let mut entrants = self.items(table);
        entrants.retain(|id| numbers.clone().all(|number| number.knob.item != *id));
        entrants
    }

    /// What `*` stands for: the entrants, or in another table the items that the fight uses.
    fn items(self, table: &Table) -> Vec<String> {
        match self.duels.filter(|duels| duels.table.as_ref() == Some(table)) {
            Some(duels) => duels.entrants.iter().map(|entrant| entrant.id.clone()).collect(),
            None => {
                let used = self.roster.subjects.iter().filter(|it| it.table == *table);
                used.map(|subject| subject.item.clone()).collect()
            }
        }
    }
}

/// What is left of `item.key` without a field's key, or without the first parts of that.
fn item_before<'a>(rest: &'a str, key: &str) -> Option<&'a str> {
    let ends = key.match_indices('.').map(|(end, _)| end).chain([key.len()]);
    ends.rev().find_map(|end| match rest.strip_suffix(&key[..end])? {
        "" => Some(""),
        item => item.strip_suffix('.'),
    })
}

impl Column {
    fn new(path: String, label: String, numbers: Vec<Number>, vary: &Vary) -> Result<Self> {
        let field = numbers[0].knob.field.clone();
        let values: Vec<_> = numbers.iter().filter_map(|it| it.knob.value.as_f64()).collect();
        let mean = values.iter().map(|it| it.abs()).sum::<f64>() / values.len() as f64;
        let step = vary.step.unwrap_or_else(|| usual_step(&field, mean));
        ensure!(step >= 1e-6 && step.is_finite(), "step", "A step must be more than 0.");
        let is_whole = matches!(field.kind, Kind::Integer { .. });
        ensure!(
            !is_whole || step == libm::round(step),
            "step",
            "{} is a whole number, so its step must be one too.",
            field.label
        );
        for (key, end) in [("from", vary.from), ("to", vary.to)] {
            end.map(|end| field.accept(&json!(end))).transpose().within(key)?;
        }
        let (from, to) = usual_range(&field, &values, step);
        let from = vary.from.unwrap_or(from.min(vary.to.unwrap_or(from)));
        let to = vary.to.unwrap_or(to.max(from));
        let [low, high] = [from, to].map(|end| field.show(&json!(end)));
        ensure!(from <= to, "from", "The range must run upwards, not from {low} to {high}.");
        ensure!(
            (to - from) / step < MAX_VALUES as f64,
            "step",
            "From {low} to {high} is over {} steps. Take a larger step, or a shorter range.",
            grouped(MAX_VALUES)
        );
        let unit = if mean > 0.0 { mean.max(3.0 * step) } else { 10.0 * step };
        let origin = vary.from.unwrap_or(0.0);
        let has_real_dice = vary.step.is_none()
            && field.key.ends_with(".sides")
            && values.iter().all(|sides| REAL_DICE.contains(sides));
        Ok(Self { path, label, field, from, to, step, numbers, origin, has_real_dice, unit })
    }

    /// A bound or a step as it is typed. Nothing stands for the usual one.
    pub fn parse(&self, text: &str) -> Result<Option<f64>> {
        let text = Some(text.trim()).filter(|text| !text.is_empty());
        let value = text.map(|text| self.field.parse_as_shown(text)).transpose()?;
        Ok(value.and_then(|value| value.as_f64()))
    }

    /// Whether it can have this range and step.
    pub fn check(&self, vary: &Vary) -> Result<()> {
        Self::new(String::new(), String::new(), self.numbers.clone(), vary).map(drop)
    }

    /// Ascending, within `limits` too, and with the number's own value wherever that lies.
    pub(super) fn values(&self, knob: &Knob, limits: (f64, f64)) -> Vec<f64> {
        let steps_to = |end: f64| tidy((end - self.origin) / self.step);
        let first = libm::ceil(steps_to(self.from.max(limits.0))) as i64;
        let last = libm::floor(steps_to(self.to.min(limits.1))) as i64;
        let steps = (first..=last).map(|steps| tidy(self.origin + steps as f64 * self.step));
        let is_allowed = |value: &f64| !self.has_real_dice || REAL_DICE.contains(value);
        let mut values: Vec<_> = steps.filter(is_allowed).collect();
        if let Some(own) = knob.value.as_f64()
            && let Err(place) = values.binary_search_by(|it| it.total_cmp(&own))
        {
            values.insert(place, own);
        }
        values
    }
}

/// The field's own step, but coarser for a number so large that single steps would not show.
fn usual_step(field: &Field, size: f64) -> f64 {
    let size = if size > 0.0 { size } else { 1.0 };
    let power = |steps: f64| tidy(libm::pow(10.0, libm::floor(libm::log10(size / steps))));
    let whole = matches!(field.kind, Kind::Integer { .. }).then_some(1.0);
    match field.step.or(whole) {
        Some(step) => tidy(step * libm::floor(power(10.0 * LEAST_STEPS) / step).max(1.0)),
        None => power(LEAST_STEPS).max(1e-6),
    }
}

/// Up to three times the greatest. What is positive stays so, but for the bonus of some dice.
fn usual_range(field: &Field, values: &[f64], step: f64) -> (f64, f64) {
    let least = values.iter().copied().fold(f64::INFINITY, f64::min);
    let greatest = values.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let from = match least {
        _ if least < 0.0 || field.key.ends_with(".bonus") => (3.0 * least).min(-5.0 * step),
        _ => least.min(step),
    };
    let to = (3.0 * greatest).max(greatest + 10.0 * step);
    // A chance gains nothing past 100%.
    let to = if field.is_share && greatest <= 1.0 { to.min(1.0) } else { to };
    let (min, max) = field.limits().unwrap_or_default();
    (tidy(from).max(min), tidy(to).min(max))
}
