//! A roster in its situations: every fight that there is to play, before any is.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::Table;

use super::entrants::{Entry, enter};
use super::situations::Situation;
use super::{Edit, LeftOut, Question, Roster};

/// Each takes a few kilobytes. This many hold the largest roster in one situation.
const MAX_BOUTS: usize = 40_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Duels {
    pub entrants: Vec<Entry>,
    /// The entrants' table, unless they are whole fits.
    pub table: Option<Table>,
    /// Never empty.
    pub situations: Vec<Situation>,
    pub left_out: Vec<LeftOut>,
    slot: Option<usize>,
    /// By situation and entrant: why it cannot take part there.
    misfits: Vec<Vec<Option<String>>>,
}

/// One entrant in the first seat and another in the second, by their places in [`Duels`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Bout {
    pub situation: usize,
    pub row: usize,
    /// `None` against a fixed opponent.
    pub column: Option<usize>,
}

impl Duels {
    pub fn of(scenario: &Scenario, question: &Question) -> Result<Self> {
        let roster = Roster::of(scenario)?;
        let question = &question.with_entrants(scenario, &roster);
        let situations = Situation::all(scenario, &roster, question)?;
        let (entrants, left_out) = enter(scenario, &roster, question)?;

        let count = entrants.len();
        let bouts_in = |it: &Situation| if it.is_duel { count * (count - 1) } else { count };
        let bouts: usize = situations.iter().map(bouts_in).sum();
        ensure!(
            bouts <= MAX_BOUTS,
            "entrants",
            "{count} entrants in {} situations make {} pairings, and a study takes {} at most. \
            Choose fewer of either.",
            situations.len(),
            grouped(bouts),
            grouped(MAX_BOUTS)
        );

        let slot = question.slot;
        let unit = roster.member(question.unit.as_deref())?;
        let table = slot.map(|index| unit.slot(scenario, index)).transpose()?;
        let table = table.map(|it| scenario.catalogue.table(&it.table).cloned()).transpose()?;
        let misfits_in = |situation| {
            let found = misfits(scenario, situation, slot, &entrants);
            found.unwrap_or_else(|problem| vec![Some(problem.cause); count])
        };
        let misfits = situations.iter().map(misfits_in).collect();
        Ok(Self { entrants, table, situations, left_out, slot, misfits })
    }

    pub fn misfit(&self, situation: usize, entrant: usize) -> Option<&str> {
        self.misfits[situation][entrant].as_deref()
    }

    /// Each pair that fits meets twice, once in either seat.
    pub fn bouts(&self) -> impl Iterator<Item = Bout> {
        (0..self.situations.len()).flat_map(move |situation| {
            self.fitting(situation).flat_map(move |row| self.bouts_of(situation, row))
        })
    }

    /// Those in which an entrant has the first seat.
    pub fn bouts_of(&self, situation: usize, row: usize) -> impl Iterator<Item = Bout> {
        let is_duel = self.situations[situation].is_duel;
        let others = self.fitting(situation).filter(move |other| is_duel && *other != row);
        let columns = others.map(Some).chain((!is_duel).then_some(None));
        let fits = self.misfit(situation, row).is_none();
        columns.filter(move |_| fits).map(move |column| Bout { situation, row, column })
    }

    fn fitting(&self, situation: usize) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(move |entrant| self.misfit(situation, *entrant).is_none())
    }

    pub fn edits(&self, Bout { situation, row, column }: Bout) -> Vec<Edit> {
        let Situation { seats, moved_slot, opening, closing, .. } = &self.situations[situation];
        let seated = [row].into_iter().chain(column).zip(seats).map(|(entrant, seat)| {
            let id = self.entrants[entrant].id.clone();
            match moved_slot.or(self.slot) {
                Some(slot) => Edit::Equip(seat.id.clone(), slot, Some(id)),
                None => Edit::Copy(seat.id.clone(), id),
            }
        });
        opening.iter().cloned().chain(seated).chain(closing.iter().cloned()).collect()
    }

    /// As in "Axe against Bow, 3 tiles".
    pub fn caption(&self, Bout { situation, row, column }: Bout) -> String {
        let mut caption = self.entrants[row].name.clone();
        if let Some(column) = column {
            caption = format!("{caption} against {}", self.entrants[column].name);
        }
        match &*self.situations[situation].label {
            "" => caption,
            label => format!("{caption}, {label}"),
        }
    }
}

impl Bout {
    /// The same two in each other's seats.
    pub fn swapped(self) -> Option<Self> {
        Some(Self { row: self.column?, column: Some(self.row), ..self })
    }
}

/// Fails if the situation itself cannot be set up.
fn misfits(
    scenario: &Scenario,
    situation: &Situation,
    slot: Option<usize>,
    entrants: &[Entry],
) -> Result<Vec<Option<String>>> {
    let staged = Edit::apply_all(&situation.opening, scenario)?;
    let Some(index) = situation.moved_slot.or(slot) else { return Ok(vec![None; entrants.len()]) };
    let unit = &situation.seats[0];
    let options = unit.slot(&staged, index)?.options;
    if entrants.iter().all(|entrant| options.contains(&entrant.id)) {
        return Ok(vec![None; entrants.len()]);
    }
    let mut reasons = staged.game.editor.misfits(&staged, &unit.id, index);
    let reason = |Entry { id, .. }: &Entry| {
        let reason = || reasons.remove(id).unwrap_or_else(|| "It does not fit there.".into());
        (!options.contains(id)).then(reason)
    };
    Ok(entrants.iter().map(reason).collect())
}
