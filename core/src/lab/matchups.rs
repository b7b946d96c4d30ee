//! All against all, in duels between two of the scenario's units.

use super::plan::Cells;
use super::player::Recipe;
use super::rank::{choices, item_name};
use super::{Edit, Figure, Measure, Member, Metric, Plan, Reading, Roster, Rows, Setup, Study};
use crate::prelude::*;
use crate::problem::{Within, ensure};
use crate::scenario::Scenario;

const MAX_ENTRANTS: usize = 24;
const MAX_LISTED: usize = 200;

pub struct Matchups {
    names: Vec<String>,
    /// The share of the row's seat and of the column's.
    shares: [Metric; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchupsReport {
    /// The row's wins, draws aside.
    pub metric: Metric,
    pub entrants: Vec<Entrant>,
    /// Row by row. Each pair meets twice, once in either seat.
    pub readings: Vec<Reading>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub name: String,
    /// Its share of the wins in both seats, averaged over the others.
    pub average: Option<f64>,
    pub flag: Option<Flag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    /// It clearly beats each of the others.
    Dominant,
    /// It clearly loses to each of the others.
    Useless,
}

impl Matchups {
    /// With a slot, both seats have the unit's fit but for the entrant's item. Without one,
    /// each entrant is a unit, whose whole fit takes the seat.
    pub fn plan(scenario: &Scenario, setup: &Setup) -> Result<Plan<Self>> {
        let (roster, fights) = (Roster::of(scenario)?, setup.fights()?);
        let seats = Self::seats(&roster, setup)?;
        let entrants = setup.entrants.as_deref().unwrap_or_default();
        let is_fair = (2..=MAX_ENTRANTS).contains(&entrants.len());
        ensure!(is_fair, "entrants", "Choose from 2 to {MAX_ENTRANTS} to match.");

        let slot = setup.slot.map(|index| seats[0].slot(scenario, index)).transpose()?;
        let name = |entrant: &String| match &slot {
            Some(slot) => Ok(item_name(scenario, slot, Some(entrant))),
            None => roster.member(Some(entrant)).map(|member| member.name.clone()),
        };
        let names = entrants.iter().map(name).collect::<Result<_>>().within("entrants")?;
        let seat = |seat: &Member, entrant: &String| match setup.slot {
            Some(index) => vec![
                Edit::Copy(seat.id.clone(), seats[0].id.clone()),
                Edit::Equip(seat.id.clone(), index, Some(entrant.clone())),
            ],
            None => vec![Edit::Copy(seat.id.clone(), entrant.clone())],
        };

        let mut cells = Cells::new(scenario);
        let duel = Self::clearing(scenario, &roster, seats)?;
        for (row, column) in
            entrants.iter().flat_map(|row| entrants.iter().map(move |column| (row, column)))
        {
            let edits = [duel.clone(), seat(seats[0], row), seat(seats[1], column)].concat();
            cells.add(Recipe { edits, ..Recipe::default() }, fights);
        }
        Ok(Plan {
            cells,
            study: Self { names, shares: seats.map(|seat| Measure::Share.of(&seat.side)) },
        })
    }

    /// Takes the others off the map, in a game where units can be without their bases.
    fn clearing(scenario: &Scenario, roster: &Roster, seats: [&Member; 2]) -> Result<Vec<Edit>> {
        let others = roster.units.iter().filter(|unit| !seats.contains(unit));
        let clearing = vec![Edit::Remove(others.map(|unit| unit.id.clone()).collect())];
        let alone = Edit::apply_all(&clearing, scenario)?;
        ensure!(
            seats.iter().all(|seat| !seat.slots(&alone).is_empty()),
            "unit",
            "In this game two units cannot be left alone on the map to duel. \
            To compare what one could be in the whole fight, use Rank."
        );
        Ok(clearing)
    }

    /// Each id and name that could enter: the slot's items, or without one the units of a kind.
    pub fn eligible(scenario: &Scenario, roster: &Roster, setup: &Setup) -> Vec<(String, String)> {
        let Ok(unit) = roster.member(setup.unit.as_deref()) else { return Vec::new() };
        if let Some(Ok(slot)) = setup.slot.map(|index| unit.slot(scenario, index)) {
            let named = |item: String| (item.clone(), item_name(scenario, &slot, Some(&item)));
            return choices(&slot).flatten().map(named).collect();
        }
        let alike = roster.units.iter().filter(|other| roster.are_alike(unit, other));
        alike.take(MAX_LISTED).map(|other| (other.id.clone(), other.name.clone())).collect()
    }

    /// The units of other sides that could change places with this one.
    pub fn rivals<'a>(roster: &'a Roster, unit: &Member) -> impl Iterator<Item = &'a Member> {
        roster.units.iter().filter(move |it| it.side != unit.side && roster.are_alike(unit, it))
    }

    /// The unit and its rival, which unless named is the first that it could have.
    pub fn seats<'a>(roster: &'a Roster, setup: &Setup) -> Result<[&'a Member; 2]> {
        let unit = roster.member(setup.unit.as_deref()).within("unit")?;
        let is_named = |rival: &&Member| setup.rival.as_ref().is_none_or(|id| rival.id == *id);
        let rival = Self::rivals(roster, unit).find(is_named).ok_or_else(|| {
            let cause = format!(
                "A matchup needs two units of one kind on different sides, and {} has no such \
                rival. To compare its options against these enemies, use Rank.",
                unit.name
            );
            Problem::at("rival", cause)
        })?;
        Ok([unit, rival])
    }
}

impl Study for Matchups {}

impl Plan<Matchups> {
    pub fn report(&self) -> MatchupsReport {
        let (names, metric) = (&self.study.names, self.study.shares[0].clone());
        let entrant = |(index, name): (usize, &String)| {
            let others = (0..names.len()).filter(|other| *other != index);
            let shares: Vec<_> = others.map(|other| self.share(index, other)).collect();
            let all = |test: fn(Figure) -> bool| {
                self.is_done() && shares.iter().all(|share| share.is_some_and(test))
            };
            let known: Vec<_> = shares.iter().flatten().map(|share| share.value).collect();
            Entrant {
                name: name.clone(),
                average: (!known.is_empty())
                    .then(|| known.iter().sum::<f64>() / known.len() as f64),
                flag: (all(|share| share.low > 0.5).then_some(Flag::Dominant))
                    .or(all(|share| share.high < 0.5).then_some(Flag::Useless)),
            }
        };
        MatchupsReport {
            entrants: names.iter().enumerate().map(entrant).collect(),
            readings: (0..names.len().pow(2))
                .map(|cell| self.cells.get(cell).reading(&metric))
                .collect(),
            metric,
        }
    }

    /// One entrant's share against another, averaged over both seats so that neither helps it.
    fn share(&self, entrant: usize, other: usize) -> Option<Figure> {
        let Matchups { names, shares } = &self.study;
        let first = self.cells.get(entrant * names.len() + other).figure(&shares[0])?;
        let second = self.cells.get(other * names.len() + entrant).figure(&shares[1])?;
        Some(Figure {
            value: first.value.midpoint(second.value),
            low: first.low.midpoint(second.low),
            high: first.high.midpoint(second.high),
        })
    }
}

impl Flag {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dominant => "dominant",
            Self::Useless => "useless",
        }
    }
}

impl MatchupsReport {
    pub fn rows(&self) -> Rows {
        let names = self.entrants.iter().map(|entrant| entrant.name.as_str());
        let headings =
            ["Wins against, draws aside"].into_iter().chain(names).chain(["Average", "Flag"]);
        let rows = self.entrants.iter().zip(self.readings.chunks(self.entrants.len())).map(
            |(entrant, readings)| {
                let shares = readings
                    .iter()
                    .map(|reading| reading.figure)
                    .chain([entrant.average.map(Figure::exact)]);
                let shares = shares.map(|figure| Figure::cells(figure)[0].take());
                [json!(entrant.name)]
                    .into_iter()
                    .chain(shares)
                    .chain([json!(entrant.flag.map(Flag::name))])
                    .collect()
            },
        );
        [headings.map(Value::from).collect()].into_iter().chain(rows).collect()
    }
}
