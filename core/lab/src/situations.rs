//! The circumstances in which a roster is tried.

use hitsplat_engine::edit::Slot;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::counted;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::{Scenario, is_default};

use super::distance::{MAX_DISTANCE, no_distance};
use super::rank::item_name;
use super::{Edit, Matchups, Measure, Member, Metric, Question, Roster};

const MAX_SITUATIONS: usize = 60;
const MAX_GROUP: u32 = 20;
/// With more units than this, a usual distance is offered without a look at whether it has room.
const MOST_TRIED_FOR_ROOM: usize = 20;
/// Units are removed and moved one at a time, and each such edit reads all the others.
pub(super) const MAX_UNITS: usize = 400;

/// As they are asked for. Every combination is played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Situations {
    /// What the entrants are carried on: items for another of the unit's slots.
    #[serde(skip_serializing_if = "is_default")]
    pub hulls: Option<SlotItems>,
    /// Items for one of the rival's slots. Each entrant then fights these, and not the others.
    #[serde(skip_serializing_if = "is_default")]
    pub opponents: Option<SlotItems>,
    /// In tiles.
    #[serde(skip_serializing_if = "is_default")]
    pub distances: Vec<u32>,
    /// How many a side, or how many of an opponent.
    #[serde(skip_serializing_if = "is_default")]
    pub groups: Vec<u32>,
    /// Other fights, in which each entrant takes part with this scenario's figures.
    #[serde(skip_serializing_if = "is_default")]
    pub scenarios: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SlotItems {
    pub slot: usize,
    pub items: Vec<String>,
}

/// One combination, ready for its entrants.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Situation {
    /// Empty for the scenario as it stands.
    pub label: String,
    /// What counts for the entrant in the first seat, and for the one in the second.
    pub shares: [Metric; 2],
    /// If not, the second seat holds a fixed opponent.
    pub is_duel: bool,
    pub seats: [Member; 2],
    /// The entrants' slot, where a change of hull has moved it.
    pub moved_slot: Option<usize>,
    /// What is done before the entrants take their seats, and after.
    pub opening: Vec<Edit>,
    pub closing: Vec<Edit>,
}

impl Situations {
    /// What Niches opens on: near, middling and far, or without a map, few and many.
    pub fn usual(scenario: &Scenario, roster: &Roster) -> Self {
        let Some(now) = roster.distance() else {
            return Self { groups: vec![1, 2, 4], ..Self::default() };
        };
        let middle = now.clamp(3, MAX_DISTANCE / 2);
        let mut distances = vec![1, middle, 2 * middle];
        if roster.units.len() <= MOST_TRIED_FOR_ROOM {
            distances.retain(|tiles| Edit::apply_all(&[Edit::Distance(*tiles)], scenario).is_ok());
        }
        Self { distances, ..Self::default() }
    }

    pub fn check(&self) -> Result<()> {
        let are_near = self.distances.iter().all(|tiles| (1..=MAX_DISTANCE).contains(tiles));
        ensure!(are_near, "distances", "A distance must be from 1 to {MAX_DISTANCE} tiles.");
        let are_small = self.groups.iter().all(|size| (1..=MAX_GROUP).contains(size));
        ensure!(are_small, "groups", "A group must have from 1 to {MAX_GROUP} units.");
        let length = |it: &Option<SlotItems>| it.as_ref().map_or(0, |it| it.items.len());
        let fights = length(&self.opponents).max(1) + self.scenarios.len();
        let others = [length(&self.hulls), self.distances.len(), self.groups.len()];
        let count = others.iter().fold(fights, |count, more| count.saturating_mul(*more.max(&1)));
        ensure!(
            count <= MAX_SITUATIONS,
            "",
            "That makes {count} situations, and a study takes {MAX_SITUATIONS} at most."
        );
        Ok(())
    }
}

impl Situation {
    /// Without `situations` in the question there is one, which must be a duel.
    pub fn all(scenario: &Scenario, roster: &Roster, question: &Question) -> Result<Vec<Self>> {
        let Some(asked) = &question.situations else {
            return Ok(vec![Self::duel(scenario, roster, question)?]);
        };
        asked.check().within("situations")?;
        let has_slot = question.slot.is_some();
        ensure!(
            has_slot || (asked.hulls.is_none() && asked.scenarios.is_empty()),
            "slot",
            "Hulls and saved scenarios need a slot to vary, and not whole units."
        );
        if !asked.distances.is_empty() && roster.distance().is_none() {
            return Err(no_distance().within("situations.distances"));
        }

        let mut all = Self::fights(scenario, roster, question, asked)?;
        if let Some(SlotItems { slot: index, items }) = &asked.hulls {
            let is_other = Some(*index) != question.slot;
            ensure!(is_other, "situations.hulls", "That slot is the one for the entrants.");
            let unit = roster.member(question.unit.as_deref())?;
            let slot = unit.slot(scenario, *index).within("situations.hulls")?;
            let hulls = named(scenario, &slot, items).within("situations.hulls")?;
            all = crossed(all, &hulls, |it, hull| it.on_hull(scenario, question, *index, hull));
        }
        all = crossed(all, &asked.distances, |it, tiles| it.at_distance(*tiles));
        Ok(crossed(all, &asked.groups, |it, size| it.in_groups_of(*size)))
    }

    /// Who is fought, and where.
    fn fights(
        scenario: &Scenario,
        roster: &Roster,
        question: &Question,
        asked: &Situations,
    ) -> Result<Vec<Self>> {
        let as_it_stands = || Ok(Self::against(Matchups::opponents(roster, question)?, Vec::new()));
        let mut fights = match asked.opponents.as_ref().filter(|it| !it.items.is_empty()) {
            Some(opponents) => Self::against_each(scenario, roster, question, opponents)?,
            None if asked.scenarios.is_empty() => {
                vec![Self::duel(scenario, roster, question).or_else(|_| as_it_stands())?]
            }
            None => vec![Self { label: scenario.name.clone(), ..as_it_stands()? }],
        };
        for (place, json) in asked.scenarios.iter().enumerate() {
            let saved = Self::saved(scenario, roster, question, json);
            fights.push(saved.within(format_args!("situations.scenarios[{place}]"))?);
        }
        Ok(fights)
    }

    /// With a slot, both seats have the unit's fit but for the entrant's item.
    fn duel(scenario: &Scenario, roster: &Roster, question: &Question) -> Result<Self> {
        let seats = Matchups::seats(roster, question)?;
        let mut opening = vec![clearing(scenario, roster, seats)?];
        if question.slot.is_some() {
            opening.push(Edit::Copy(seats[1].id.clone(), seats[0].id.clone()));
        }
        let shares = seats.map(|seat| Measure::Share.of(&seat.side));
        Ok(Self { shares, is_duel: true, ..Self::against(seats, opening) })
    }

    /// A fight that nobody can finish counts against the entrant here, so the measure is its wins.
    fn against(seats: [&Member; 2], opening: Vec<Edit>) -> Self {
        Self {
            label: String::new(),
            shares: seats.map(|seat| Measure::Wins.of(&seat.side)),
            is_duel: false,
            seats: seats.map(Member::clone),
            moved_slot: None,
            opening,
            closing: Vec::new(),
        }
    }

    /// Alone on the map, where the game allows that.
    fn against_each(
        scenario: &Scenario,
        roster: &Roster,
        question: &Question,
        SlotItems { slot: index, items }: &SlotItems,
    ) -> Result<Vec<Self>> {
        let seats = Matchups::opponents(roster, question)?;
        let slot = seats[1].slot(scenario, *index).within("situations.opponents")?;
        let clearing = clearing(scenario, roster, seats).ok();
        let against = |(id, name)| {
            let opponent = Edit::Equip(seats[1].id.clone(), *index, Some(id));
            let opening = clearing.iter().cloned().chain([opponent]).collect();
            Self { label: name, ..Self::against(seats, opening) }
        };
        let opponents = named(scenario, &slot, items).within("situations.opponents")?;
        Ok(opponents.into_iter().map(against).collect())
    }

    /// The entrant goes to the unit with the same id, or else to the first that has such a slot.
    fn saved(
        scenario: &Scenario,
        roster: &Roster,
        question: &Question,
        json: &Value,
    ) -> Result<Self> {
        let saved = with_figures_of(scenario, Scenario::unchecked(&[scenario.game], json.clone())?);
        let own = roster.member(question.unit.as_deref())?;
        let index = question.slot.unwrap_or_default();
        let table = own.slot(scenario, index)?.table;
        let theirs = Roster::of(&saved)?;
        let namesake = theirs.units.iter().filter(|unit| unit.id == own.id);
        let has_slot = |unit: &&Member| unit.slot(&saved, index).is_ok_and(|it| it.table == table);
        let unit = namesake.chain(theirs.units.iter().take(MAX_UNITS)).find(has_slot);
        let unit = unit.ok_or_else(|| {
            Problem::new(format!("Nobody in “{}” has a slot for the entrants.", saved.name))
        })?;
        let aimed = Question { unit: Some(unit.id.clone()), ..Question::default() };
        let seats = Matchups::opponents(&theirs, &aimed)?;
        let opening = vec![Edit::Replace(saved.to_json())];
        Ok(Self { label: saved.name, ..Self::against(seats, opening) })
    }

    /// A hull that cannot take the unit's fit carries the entrant alone, and the label says so.
    fn on_hull(
        &mut self,
        scenario: &Scenario,
        question: &Question,
        slot: usize,
        (hull, name): &(String, String),
    ) {
        let unit = &self.seats[0];
        let carriers = &self.seats[..if self.is_duel { 2 } else { 1 }];
        let staged = Edit::apply_all(&self.opening, scenario).ok();
        let strip = |seat: &Member| Some(seat.making_way(staged.as_ref()?, slot, hull));
        let stripping: Vec<_> = carriers.iter().filter_map(strip).flatten().collect();
        let is_entrants =
            |edit: &Edit| matches!(edit, Edit::Equip(_, slot, _) if Some(*slot) == question.slot);
        let keeps_the_rest = stripping.iter().all(is_entrants);
        let is_stripped = !stripping.is_empty();
        self.opening.extend(stripping);
        let equip = |seat: &Member| Edit::Equip(seat.id.clone(), slot, Some(hull.clone()));
        self.opening.extend(carriers.iter().map(equip));
        if is_stripped && let Ok(bare) = Edit::apply_all(&self.opening, scenario) {
            self.moved_slot = question.slot.map(|slot| unit.slot_or_last(&bare, slot));
        }
        self.add_to_label(name);
        if !keeps_the_rest {
            self.add_to_label("nothing else fitted");
        }
    }

    fn at_distance(&mut self, tiles: u32) {
        self.opening.push(Edit::Distance(tiles));
        self.add_to_label(&counted(tiles, "tile", "tiles"));
    }

    fn in_groups_of(&mut self, size: u32) {
        let copied = &self.seats[if self.is_duel { 0 } else { 1 }..];
        for _ in 1..size {
            self.closing.extend(copied.iter().map(|seat| Edit::Duplicate(seat.id.clone())));
        }
        let own = if self.is_duel { size } else { 1 };
        self.add_to_label(&format!("{own} against {size}"));
    }

    fn add_to_label(&mut self, part: &str) {
        if !self.label.is_empty() {
            self.label.push_str(", ");
        }
        self.label.push_str(part);
    }
}

/// Each situation with each value, or as it is if there are no values.
fn crossed<T>(
    all: Vec<Situation>,
    values: &[T],
    apply: impl Fn(&mut Situation, &T),
) -> Vec<Situation> {
    if values.is_empty() {
        return all;
    }
    let with = |situation: &Situation, value| {
        let mut situation = situation.clone();
        apply(&mut situation, value);
        situation
    };
    all.iter().flat_map(|it| values.iter().map(|value| with(it, value))).collect()
}

/// Each item's id and name, provided that the slot's table has it.
fn named(scenario: &Scenario, slot: &Slot, items: &[String]) -> Result<Vec<(String, String)>> {
    let table = scenario.catalogue.table(&slot.table)?;
    let name = |id: &String| match scenario.item_ids(table).any(|known| known == id) {
        true => Ok((id.clone(), item_name(scenario, slot, Some(id)))),
        false => Err(Problem::unknown(&table.noun, id, scenario.item_ids(table))),
    };
    items.iter().map(name).collect()
}

/// Takes the others off the map, in a game where units can be without their bases.
fn clearing(scenario: &Scenario, roster: &Roster, seats: [&Member; 2]) -> Result<Edit> {
    const ADVICE: &str = "To compare what one could be in the whole fight, use Rank.";
    ensure!(
        roster.units.len() <= MAX_UNITS,
        "unit",
        "A matchup clears the map for each duel, which it can do for {MAX_UNITS} units at most. \
        {ADVICE}"
    );
    let others = roster.units.iter().filter(|unit| !seats.contains(unit));
    let clearing = Edit::Remove(others.map(|unit| unit.id.clone()).collect());
    let alone = Edit::apply_all(core::slice::from_ref(&clearing), scenario)?;
    ensure!(
        seats.iter().all(|seat| !seat.slots(&alone).is_empty()),
        "unit",
        "In this game two units cannot be left alone on the map to duel. {ADVICE}"
    );
    Ok(clearing)
}

/// The saved fight with the items as they are in the scenario, so that one tweak reaches both.
fn with_figures_of(scenario: &Scenario, mut saved: Scenario) -> Scenario {
    saved.lab = Value::Null;
    saved.calculator = Value::Null;
    saved.tweaks.retain(|path| path.table.describes_units());
    saved.custom.retain(|theirs| scenario.custom.iter().all(|ours| ours.name != theirs.name));
    saved.custom.extend(scenario.custom.iter().cloned());

    let tweaked = scenario.tweaks.iter().filter(|(path, _)| !path.table.describes_units());
    let mut values: Vec<_> = tweaked.map(|(path, value)| (path.text(), value.clone())).collect();
    // A game whose tables are in the scenario may have had other figures when this was saved.
    for table in scenario.catalogue.item_tables() {
        if scenario.catalogue.rows(table) != saved.catalogue.rows(table) {
            let items = scenario.item_ids(table).chain([""]);
            let knobs = items.flat_map(|item| scenario.knobs(table, item).unwrap_or_default());
            values.extend(knobs.map(|knob| (knob.path, knob.value)));
        }
    }
    for (path, value) in values {
        // What the saved tables lack has no bearing on that fight.
        _ = saved.set(&path, value);
    }
    saved
}
