//! All against all, in duels between two of the scenario's units.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::Scenario;

use super::plan::Cells;
use super::rank::{choices, item_name};
use super::runner::Recipe;
use super::{
    Edit, Estimate, LeftOut, Measure, Member, Metric, Plan, Question, Reading, Roster, Rows, Study,
};

const USUAL_ENTRANTS: usize = 5;
const MAX_ENTRANTS: usize = 50;
/// The map is cleared one unit at a time, and each removal reads all the others.
const MAX_UNITS: usize = 400;

pub struct Matchups {
    names: Vec<String>,
    /// The share of the row's seat and of the column's.
    shares: [Metric; 2],
    left_out: Vec<LeftOut>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MatchupsReport {
    /// The row's wins, draws aside.
    pub metric: Metric,
    pub entrants: Vec<Entrant>,
    /// Row by row. Each pair meets twice, once in either seat.
    pub readings: Vec<Reading>,
    pub left_out: Vec<LeftOut>,
    pub is_done: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub name: String,
    /// Its share of the wins in both seats, averaged over the others.
    pub average: Option<Estimate>,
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
    pub fn plan(scenario: &Scenario, setup: &Question) -> Result<Plan<Self>> {
        let roster = Roster::of(scenario)?;
        let fights = setup.fights()?;
        ensure!(
            roster.units.len() <= MAX_UNITS,
            "unit",
            "A matchup clears the map for each duel, which it can do for {MAX_UNITS} units at most. \
            To compare what one could be in the whole fight, use Rank."
        );
        let setup = &setup.with_entrants(scenario, &roster);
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
        let shares = seats.map(|seat| Measure::Share.of(&seat.side));
        let left_out = Self::left_out(scenario, &roster, setup, seats[0]);
        Ok(Plan { cells, study: Self { names, shares, left_out } })
    }

    /// All of the user's own items that fit, what the unit has
    /// now, and enough others to make five.
    pub fn usual_entrants(scenario: &Scenario, roster: &Roster, setup: &Question) -> Vec<String> {
        // A slot lists what it holds, then the user's own items, then the catalogue's.
        let eligible = Self::eligible(scenario, roster, setup);
        let last_custom = eligible.iter().rposition(|(id, _)| is_custom(scenario, id));
        let count = last_custom.map_or(0, |place| place + 1).clamp(USUAL_ENTRANTS, MAX_ENTRANTS);
        eligible.into_iter().take(count).map(|(id, _)| id).collect()
    }

    fn left_out(
        scenario: &Scenario,
        roster: &Roster,
        setup: &Question,
        unit: &Member,
    ) -> Vec<LeftOut> {
        let entrants = setup.entrants.as_deref().unwrap_or_default();
        let reason = match entrants.len() {
            MAX_ENTRANTS => format!("A matchup takes {MAX_ENTRANTS} entrants at most."),
            _ => "It has not been added to the entrants.".into(),
        };
        let mut left_out: Vec<_> = Self::eligible(scenario, roster, setup)
            .into_iter()
            .filter(|(id, _)| !entrants.contains(id))
            .map(|(id, name)| LeftOut {
                is_custom: is_custom(scenario, &id),
                ..LeftOut::new(name, &reason)
            })
            .collect();
        if let Some(index) = setup.slot
            && let Ok(slot) = unit.slot(scenario, index)
        {
            left_out.extend(unit.misfits(scenario, index, &slot).into_iter().map(|(_, it)| it));
            return left_out;
        }
        let unlike = roster.units.iter().filter(|other| !roster.are_alike(unit, other));
        let reason = format!("It is not the same kind of unit as {}.", unit.name);
        left_out.extend(unlike.map(|other| LeftOut::new(&other.name, &reason)));
        let unused = scenario.custom.iter().filter(|custom| !roster.uses(custom));
        left_out.extend(unused.map(|custom| LeftOut {
            is_custom: true,
            ..LeftOut::new(&custom.name, "Whole fits are matched, and nobody on the map has it.")
        }));
        left_out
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
    pub fn eligible(
        scenario: &Scenario,
        roster: &Roster,
        setup: &Question,
    ) -> Vec<(String, String)> {
        let Ok(unit) = roster.member(setup.unit.as_deref()) else { return Vec::new() };
        if let Some(Ok(slot)) = setup.slot.map(|index| unit.slot(scenario, index)) {
            let named = |item: String| (item.clone(), item_name(scenario, &slot, Some(&item)));
            return choices(&slot).flatten().map(named).collect();
        }
        let alike = roster.units.iter().filter(|other| roster.are_alike(unit, other));
        alike.take(MAX_UNITS).map(|other| (other.id.clone(), other.name.clone())).collect()
    }

    /// The units of other sides that could change places with this one.
    pub fn rivals<'a>(roster: &'a Roster, unit: &Member) -> impl Iterator<Item = &'a Member> {
        roster.units.iter().filter(move |it| it.side != unit.side && roster.are_alike(unit, it))
    }

    /// The unit and its rival, which unless named is the first that it could have.
    pub fn seats<'a>(roster: &'a Roster, setup: &Question) -> Result<[&'a Member; 2]> {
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

impl Question {
    /// With those of its entrants that can take part, or the usual ones if it names none.
    pub fn with_entrants(&self, scenario: &Scenario, roster: &Roster) -> Self {
        let Some(chosen) = &self.entrants else {
            let aimed = self.aimed_at_custom_items(scenario, roster);
            let entrants = Some(Matchups::usual_entrants(scenario, roster, &aimed));
            return Self { entrants, ..aimed };
        };
        let eligible = Matchups::eligible(scenario, roster, self).into_iter();
        let mut unseen: BTreeSet<_> = eligible.map(|(id, _)| id).collect();
        let entrants = chosen.iter().filter(|entrant| unseen.remove(*entrant)).cloned().collect();
        Self { entrants: Some(entrants), ..self.clone() }
    }
}

fn is_custom(scenario: &Scenario, item: &str) -> bool {
    scenario.custom.iter().any(|custom| custom.name == item)
}

impl Study for Matchups {
    fn question(Question { fights, unit, rival, slot, entrants, .. }: Question) -> Question {
        Question { fights, unit, rival, slot, entrants, ..Question::default() }
    }
}

impl Plan<Matchups> {
    pub fn report(&self) -> MatchupsReport {
        let names = &self.study.names;
        let metric = self.study.shares[0].clone();
        let entrant = |(index, name): (usize, &String)| {
            let others = (0..names.len()).filter(|other| *other != index);
            let shares: Vec<_> = others.map(|other| self.share(index, other)).collect();
            let all = |test: fn(Estimate) -> bool| {
                self.is_done() && shares.iter().all(|share| share.is_some_and(test))
            };
            Entrant {
                name: name.clone(),
                average: average(&shares.iter().flatten().copied().collect::<Vec<_>>()),
                flag: (all(|share| share.low > 0.5).then_some(Flag::Dominant))
                    .or(all(|share| share.high < 0.5).then_some(Flag::Useless)),
            }
        };
        let duels = names.iter().flat_map(|row| names.iter().map(move |column| (row, column)));
        let read = |(cell, (row, column))| {
            self.cells.get(cell).reading(&metric, format!("{row} against {column}"))
        };
        MatchupsReport {
            entrants: names.iter().enumerate().map(entrant).collect(),
            readings: duels.enumerate().map(read).collect(),
            left_out: self.study.left_out.clone(),
            is_done: self.is_done(),
            metric,
        }
    }

    /// One entrant's share against another, averaged over both seats so that neither helps it.
    fn share(&self, entrant: usize, other: usize) -> Option<Estimate> {
        let Matchups { names, shares, .. } = &self.study;
        let first = self.cells.get(entrant * names.len() + other).figure(&shares[0])?;
        let second = self.cells.get(other * names.len() + entrant).figure(&shares[1])?;
        average(&[first, second])
    }
}

/// All duels share their seeds, so their luck need not cancel and the interval is not narrowed.
fn average(figures: &[Estimate]) -> Option<Estimate> {
    let mean =
        |part: fn(&Estimate) -> f64| figures.iter().map(part).sum::<f64>() / figures.len() as f64;
    (!figures.is_empty()).then(|| Estimate {
        value: mean(|it| it.value),
        low: mean(|it| it.low),
        high: mean(|it| it.high),
        fights: figures.iter().fold(0, |fights, it| fights.saturating_add(it.fights)),
    })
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
    /// The grid of shares, and beside it how many duels each was played for and how many it counts.
    pub fn rows(&self) -> Rows {
        let against = |prefix: &'static str| {
            self.entrants.iter().map(move |entrant| json!(format!("{prefix}{}", entrant.name)))
        };
        let mut headings = vec![json!("Wins against, draws aside")];
        headings.extend(against("").chain(["Average", "Flag"].map(Value::from)));
        headings.extend(against("Fights against ").chain(against("Decided against ")));
        headings.push(json!("Problem"));
        let row = |(entrant, readings): (&Entrant, &[Reading])| {
            let shares = readings.iter().map(|reading| reading.figure).chain([entrant.average]);
            let problem = readings.iter().find_map(|reading| reading.problem.as_ref());
            let mut row = vec![json!(entrant.name)];
            row.extend(shares.map(|figure| Estimate::cells(figure)[0].take()));
            row.push(json!(entrant.flag.map(Flag::name)));
            row.extend(readings.iter().map(|reading| json!(reading.fights)));
            row.extend(readings.iter().map(|reading| json!(Estimate::counted(reading.figure))));
            row.push(json!(problem.map(|problem| &problem.cause)));
            row
        };
        let rows = self.entrants.iter().zip(self.readings.chunks(self.entrants.len())).map(row);
        let left_out = self.left_out.iter().map(|it| it.row(headings.len()));
        [headings.clone()].into_iter().chain(rows).chain(left_out).collect()
    }
}
