//! Who enters a matchup, in which seats, and who is left out.

use hitsplat_engine::edit::Slot;
use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::Scenario;

use super::rank::{choices, item_name};
use super::situations::MAX_UNITS;
use super::{Edit, LeftOut, Matchups, Member, Question, Roster};

pub const MAX_ENTRANTS: usize = 200;

/// An item for the slot, or a unit with its whole fit.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: String,
    pub name: String,
}

impl Matchups {
    /// All that could be chosen: those that fit, and then those that fit only one of the hulls.
    pub fn eligible(scenario: &Scenario, roster: &Roster, question: &Question) -> Vec<Entry> {
        let mut eligible = Self::fitting(scenario, roster, question);
        let hulls = question.situations.as_ref().and_then(|situations| situations.hulls.as_ref());
        let (Some(hulls), Ok(unit)) = (hulls, roster.member(question.unit.as_deref())) else {
            return eligible;
        };
        for hull in &hulls.items {
            let mut edits = unit.making_way(scenario, hulls.slot, hull);
            edits.push(Edit::Equip(unit.id.clone(), hulls.slot, Some(hull.clone())));
            let Ok(carried) = Edit::apply_all(&edits, scenario) else { continue };
            let slot = question.slot.map(|slot| unit.slot_or_last(&carried, slot));
            let mut more = Self::fitting(&carried, roster, &Question { slot, ..question.clone() });
            more.retain(|entry| !eligible.contains(entry));
            eligible.extend(more);
        }
        eligible
    }

    /// The slot's items, or without one the units of a kind. A slot lists what it holds, then the
    /// user's own items, then the catalogue's.
    pub fn fitting(scenario: &Scenario, roster: &Roster, question: &Question) -> Vec<Entry> {
        let Ok(unit) = roster.member(question.unit.as_deref()) else { return Vec::new() };
        if let Some(Ok(slot)) = question.slot.map(|index| unit.slot(scenario, index)) {
            let entry = |id: String| Entry { name: item_name(scenario, &slot, Some(&id)), id };
            return choices(&slot).flatten().map(entry).collect();
        }
        let alike = roster.units.iter().filter(|other| roster.are_alike(unit, other));
        let entry = |other: &Member| Entry { id: other.id.clone(), name: other.name.clone() };
        alike.take(MAX_UNITS).map(entry).collect()
    }

    /// The units of other sides that could change places with this one.
    pub(super) fn rivals<'a>(
        roster: &'a Roster,
        unit: &Member,
    ) -> impl Iterator<Item = &'a Member> {
        roster.units.iter().filter(move |it| it.side != unit.side && roster.are_alike(unit, it))
    }

    /// The unit and its rival, which unless named is the first that it could have.
    pub fn seats<'a>(roster: &'a Roster, question: &Question) -> Result<[&'a Member; 2]> {
        let unit = roster.member(question.unit.as_deref()).within("unit")?;
        let is_named = |rival: &&Member| question.rival.as_ref().is_none_or(|id| rival.id == *id);
        let rival = Self::rivals(roster, unit).find(is_named).ok_or_else(|| {
            let cause = format!(
                "A matchup needs two units of one kind on different sides, and {} has no such \
                rival. To try its options against these enemies, see Niches or use Rank.",
                unit.name
            );
            Problem::at("rival", cause)
        })?;
        Ok([unit, rival])
    }

    /// The same where the rival keeps its own fit, and so may be of any kind.
    pub fn opponents<'a>(roster: &'a Roster, question: &Question) -> Result<[&'a Member; 2]> {
        let unit = roster.member(question.unit.as_deref()).within("unit")?;
        let enemies = roster.units.iter().filter(|other| other.side != unit.side);
        let is_named = |rival: &Member| question.rival.as_ref() == Some(&rival.id);
        let rival =
            enemies.min_by_key(|it| (!is_named(it), !roster.are_alike(unit, it), it.is_fixed));
        let alone = || Problem::at("rival", format!("{} has nobody to fight.", unit.name));
        Ok([unit, rival.ok_or_else(alone)?])
    }
}

impl Question {
    /// Goes to another slot, or without one to whole fits. Chosen entrants stay if they fit there.
    pub fn vary(&mut self, scenario: &Scenario, roster: &Roster, slot: Option<usize>) {
        self.slot = slot;
        if let Some(situations) = &mut self.situations {
            situations.hulls.take_if(|hulls| slot.is_none_or(|slot| slot == hulls.slot));
        }
        let eligible = Matchups::eligible(scenario, roster, self).into_iter().map(|entry| entry.id);
        self.entrants = match slot {
            // With neither a slot nor entrants, it would look as if nothing had been chosen.
            None => Some(eligible.take(MAX_ENTRANTS).collect()),
            Some(_) => {
                let chosen = self.entrants.take().unwrap_or_default();
                let kept: Vec<_> = eligible.filter(|id| chosen.contains(id)).collect();
                (kept.len() > 1).then_some(kept)
            }
        };
    }

    /// With the unit and the slot filled in, unless it names units to match as whole fits.
    pub fn with_entrants(&self, scenario: &Scenario, roster: &Roster) -> Self {
        if self.slot.is_some() || self.entrants.is_some() {
            return self.clone();
        }
        let aimed = self.aimed_at_custom_items(scenario, roster);
        let usual = || roster.member(aimed.unit.as_deref()).ok()?.roster_slot(scenario);
        Self { slot: aimed.slot.or_else(usual), ..aimed }
    }
}

impl Member {
    /// The slot that says what the unit is, such as its hull, or failing that another with a choice.
    pub fn hull_slot(&self, scenario: &Scenario, taken: Option<usize>) -> Option<(usize, Slot)> {
        let slots = self.slots_beside(scenario, taken).into_iter().enumerate();
        let free = slots.filter(|(index, slot)| Some(*index) != taken && slot.options.len() > 1);
        free.min_by_key(|(_, slot)| (slot.may_be_empty, slot.item.is_none()))
    }

    /// Its slots. If one is `taken` by entrants, any hull may carry them, whatever it carries now.
    pub fn slots_beside(&self, scenario: &Scenario, taken: Option<usize>) -> Vec<Slot> {
        let mut slots = self.slots(scenario);
        let bare = taken.and_then(|_| Edit::apply_all(&self.stripping(&slots), scenario).ok());
        let when_bare = bare.map(|bare| self.slots(&bare)).unwrap_or_default();
        for (slot, bare) in slots.iter_mut().zip(when_bare).filter(|(it, _)| !it.may_be_empty) {
            slot.options = bare.options;
        }
        slots
    }

    /// Takes off all that it carries, if that is more than the hull can.
    pub(super) fn making_way(&self, scenario: &Scenario, slot: usize, hull: &String) -> Vec<Edit> {
        let slots = self.slots(scenario);
        let is_in_the_way = |slot: &Slot| !slot.may_be_empty && !slot.options.contains(hull);
        if slots.get(slot).is_some_and(is_in_the_way) { self.stripping(&slots) } else { Vec::new() }
    }

    /// From the last, since the later slots may move up as one is emptied.
    fn stripping(&self, slots: &[Slot]) -> Vec<Edit> {
        let filled =
            slots.iter().enumerate().filter(|(_, it)| it.may_be_empty && it.item.is_some());
        filled.rev().map(|(index, _)| Edit::Equip(self.id.clone(), index, None)).collect()
    }

    /// Where a slot is found once the unit has been stripped.
    pub(super) fn slot_or_last(&self, scenario: &Scenario, slot: usize) -> usize {
        slot.min(self.slots(scenario).len().saturating_sub(1))
    }

    /// The first slot with a choice, and by preference something carried, such as a weapon.
    fn roster_slot(&self, scenario: &Scenario) -> Option<usize> {
        let slots = self.slots(scenario).into_iter().enumerate();
        let with_choice = slots.filter(|(_, slot)| choices(slot).flatten().count() > 1);
        let usual = with_choice.min_by_key(|(_, slot)| (slot.item.is_none(), !slot.may_be_empty));
        usual.map(|(index, _)| index)
    }
}

/// Those that the question names and that fit, or else all that fit, and then the rest.
pub(super) fn enter(
    scenario: &Scenario,
    roster: &Roster,
    question: &Question,
) -> Result<(Vec<Entry>, Vec<LeftOut>)> {
    let unit = roster.member(question.unit.as_deref()).within("unit")?;
    let fitting = Matchups::fitting(scenario, roster, question);
    let (entered, reason): (Vec<_>, _) = match &question.entrants {
        Some(chosen) => {
            let eligible = Matchups::eligible(scenario, roster, question).into_iter();
            let entered = eligible.filter(|entry| chosen.contains(&entry.id)).collect();
            (entered, "It is not among the entrants that were chosen.".into())
        }
        None => {
            let entered = fitting.iter().take(MAX_ENTRANTS).cloned().collect();
            (entered, format!("A matchup takes {MAX_ENTRANTS} entrants at most."))
        }
    };
    let is_custom = |id: &str| scenario.custom.iter().any(|custom| custom.name == id);
    let others = fitting.into_iter().filter(|entry| !entered.contains(entry));
    let leave_out =
        |it: Entry| LeftOut { is_custom: is_custom(&it.id), ..LeftOut::new(it.name, &reason) };
    let mut left_out: Vec<_> = others.map(leave_out).collect();
    left_out.extend(ineligible(scenario, roster, unit, question.slot, &entered)?);
    ensure!(
        (2..=MAX_ENTRANTS).contains(&entered.len()),
        "entrants",
        "Choose from 2 to {MAX_ENTRANTS} that fit. There {}.",
        match entered.len() {
            1 => "is 1".into(),
            count => format!("are {count}"),
        }
    );
    Ok((entered, left_out))
}

fn ineligible(
    scenario: &Scenario,
    roster: &Roster,
    unit: &Member,
    slot: Option<usize>,
    entered: &[Entry],
) -> Result<Vec<LeftOut>> {
    if let Some(index) = slot {
        let misfits = unit.misfits(scenario, index, &unit.slot(scenario, index)?);
        let is_out = |id: &str| entered.iter().all(|entry| entry.id != id);
        let misfits = misfits.into_iter().filter(|((_, id), _)| is_out(id));
        return Ok(misfits.map(|(_, misfit)| misfit).collect());
    }
    let reason = format!("It is not the same kind of unit as {}.", unit.name);
    let unlike = roster.units.iter().filter(|other| !roster.are_alike(unit, other));
    let unused = scenario.custom.iter().filter(|custom| !roster.uses(custom));
    let unused = unused.map(|custom| LeftOut {
        is_custom: true,
        ..LeftOut::new(&custom.name, "Whole fits are matched, and nobody on the map has it.")
    });
    Ok(unlike.map(|other| LeftOut::new(&other.name, &reason)).chain(unused).collect())
}
