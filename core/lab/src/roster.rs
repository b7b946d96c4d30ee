//! What a study can be asked about: a fight's sides, units and numbers.

use hitsplat_engine::Sandbox;
use hitsplat_engine::grid::{Grid, Point};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::Scene;
use hitsplat_engine::problem::Within;
use hitsplat_engine::ruleset::Side;
use hitsplat_engine::sandbox::Moment;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Custom, Knob, Subject};

use super::distance::no_distance;
use super::variant::bounded_pairs;
use super::{DISTANCE, Measure, Metric, Question};

#[derive(Clone, PartialEq)]
pub struct Roster {
    pub sides: Vec<Side>,
    pub units: Vec<Member>,
    /// What the rules say that can be counted.
    words: Vec<String>,
    pub(super) grid: Grid,
    pub(super) subjects: Vec<Subject>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub id: String,
    pub name: String,
    pub side: Side,
    /// A building or a base, rather than something that goes out to fight.
    pub is_fixed: bool,
    /// Where it starts, unless that is off the map.
    pub(super) at: Option<Point>,
}

/// A value that can be swept.
#[derive(Clone, PartialEq)]
pub struct Number {
    /// The item or unit that has it.
    pub owner: String,
    pub knob: Knob,
}

impl Number {
    pub fn label(&self) -> String {
        format!("{}: {}", self.owner, self.knob.field.label)
    }

    /// The least and greatest that it can be while its own minimum or maximum stays as it is.
    pub(super) fn limits(&self, scenario: &Scenario) -> (f64, f64) {
        let (mut least, mut greatest) = self.knob.field.limits().unwrap_or_default();
        for [min, max] in bounded_pairs(scenario, &self.knob) {
            if min.path == self.knob.path {
                greatest = max.value.as_f64().map_or(greatest, |max| max.min(greatest));
            } else {
                least = min.value.as_f64().map_or(least, |min| min.max(least));
            }
        }
        (least, greatest)
    }
}

impl Roster {
    pub fn of(scenario: &Scenario) -> Result<Self> {
        Ok(Self::at(&Sandbox::new(scenario)?.moment()))
    }

    pub fn at(start: &Moment) -> Self {
        let sides = start.sides().to_vec();
        let Scene { mut units, grid, .. } = start.scene();
        let subjects = start.subjects();
        // In the scenario's order, which is not always the map's.
        let listed = subjects.iter().filter(|subject| subject.table.describes_units());
        let places: hashbrown::HashMap<_, _> =
            listed.map(|subject| subject.item.clone()).zip(0..).collect();
        tiny_sort::stable::sort_by_key(&mut units, |unit| {
            places.get(&*unit.who.id).copied().unwrap_or(usize::MAX)
        });
        let units = units.into_iter().filter_map(|unit| {
            let side =
                sides.iter().find(|side| unit.who.side.as_deref() == Some(&side.id))?.clone();
            Some(Member {
                id: unit.who.id.to_string(),
                name: unit.who.name.to_string(),
                side,
                is_fixed: unit.is_fixed,
                at: (!unit.hidden).then_some(unit.at),
            })
        });
        Self { units: units.collect(), sides, words: start.counted_words(), grid, subjects }
    }

    /// Every number that the fight's items, units and rules have.
    pub fn numbers(&self, scenario: &Scenario) -> impl Iterator<Item = Number> {
        self.subjects.iter().flat_map(|subject| {
            let knobs = subject.knobs(scenario).into_iter();
            let numbers =
                knobs.filter(|knob| knob.value.is_number() && knob.field.limits().is_some());
            numbers.map(|knob| Number { owner: subject.name.clone(), knob })
        })
    }

    /// Any value at all, whether the fight uses it or not.
    pub fn number(&self, scenario: &Scenario, path: &str) -> Result<Number> {
        if path == DISTANCE {
            return self.distance_number().ok_or_else(no_distance);
        }
        let knob = scenario.knob(path)?;
        let subject =
            self.subjects.iter().find(|it| it.table == knob.table && it.item == knob.item);
        let derived =
            subject.and_then(|it| it.knobs(scenario).into_iter().find(|it| it.path == path));
        let owner = subject
            .map_or_else(|| scenario.item(&knob.table, &knob.item).name, |it| it.name.clone());
        Ok(Number { owner, knob: derived.unwrap_or(knob) })
    }

    pub(super) fn uses(&self, custom: &Custom) -> bool {
        self.subjects.iter().any(|subject| custom.is(&subject.table, &subject.item))
    }

    /// Whether one could take the other's place.
    pub(super) fn are_alike(&self, one: &Member, other: &Member) -> bool {
        one.is_fixed == other.is_fixed && self.table_of(&one.id) == self.table_of(&other.id)
    }

    fn table_of(&self, unit: &str) -> Option<&str> {
        let own = self.subjects.iter().find(|it| it.table.describes_units() && it.item == unit);
        own.map(|subject| &*subject.table.name)
    }

    /// The unit with this id, or without one the first that is not fixed, if any is not.
    pub fn member(&self, id: Option<&str>) -> Result<&Member> {
        let named = self.units.iter().filter(|unit| id.is_none_or(|id| unit.id == id));
        let found = named.min_by_key(|unit| unit.is_fixed);
        found.ok_or_else(|| match id {
            Some(id) => Problem::unknown("unit", id, self.units.iter().map(|unit| &unit.id)),
            None => Problem::new("There is no unit on the map."),
        })
    }

    /// All that can be measured in this fight.
    pub fn metrics(&self) -> Vec<Metric> {
        let words = self.words.iter().map(|word| Metric::said(word));
        Metric::all(&self.sides).into_iter().chain(words).collect()
    }

    pub fn counts_words(&self) -> bool {
        !self.words.is_empty()
    }

    /// The metric that was chosen, or else `usual` for the first side.
    pub fn metric(&self, chosen: Option<&Metric>, usual: Measure) -> Result<Metric> {
        match (chosen, self.sides.first()) {
            (Some(Metric { measure: Measure::Said, side: word }), _)
                if !self.words.contains(word) =>
            {
                Err(Problem::unknown("word", word, &self.words).within("metric"))
            }
            (Some(metric), _) => {
                metric.check(&self.sides).within("metric").map(|()| metric.clone())
            }
            (None, Some(side)) => Ok(usual.of(side)),
            (None, None) => Err(Problem::new("There is no unit on the map.")),
        }
    }
}

impl Question {
    /// Without the choices that name a unit or a side which has since been deleted.
    pub fn kept_to(mut self, roster: &Roster) -> Self {
        let is_gone = |id: &mut String| roster.member(Some(id)).is_err();
        if self.unit.take_if(is_gone).is_some() {
            self.slot = None;
            self.entrants = None;
            self.situations = None;
            self.allowed = None;
        }
        self.rival.take_if(is_gone);
        self.metric.take_if(|metric| roster.metric(Some(metric), metric.measure).is_err());
        self
    }
}
