//! Every unit against every other, and A with every item of a slot.
//!
//! A cell's budget depends only on the size of its table, so one that a tweak does not touch keeps
//! its figure, even if that is sampled.

use core::cell::RefCell;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::report::{
    Action, Block, Cell, Column, Layout, Options, OptionsStyle, Row, Section, Table,
};
use hitsplat_engine::spread::KillTime;

use super::effort::{Effort, SlowOdds};
use super::figures::{attacks, cell, chance_cell, mean_damage, sampling_note, too_much_work};
use super::lineup::{A, B, Entrant, Lineup};
use super::{Duellist, Measure, Odds};
use crate::catalogue::label;
use crate::odds::FightOdds;
use crate::{Duels, Rulebook};

/// For a whole table, in shares of the work that can be done between two keystrokes: before it is
/// shown, and then in jobs for the cells that needed more.
const AT_ONCE: f64 = 0.2;
const LATER: f64 = 30.0;
const MOST_FOR_A_CELL: f64 = 4.0;

/// Each one's id and heading.
const MEASURES: [(Measure, &str, &str); 3] = [
    (Measure::Wins, "wins", "Wins the duel"),
    (Measure::Attacks, "attacks_to_kill", "Attacks to kill"),
    (Measure::Damage, "mean_damage", "Mean damage"),
];

impl Measure {
    fn of(self, duel: &Rulebook, effort: Effort) -> Result<Cell> {
        match self {
            Self::Wins => effort.fight(duel).map(|it| wins(&it)),
            Self::Attacks => {
                effort.kill(duel).map(|it| cell(attacks(&it, KillTime::mean), it.trials))
            }
            Self::Damage => effort.attack(duel).map(|it| cell(mean_damage(&it), it.trials)),
        }
    }
}

fn wins(duel: &FightOdds) -> Cell {
    chance_cell(Odds::from(duel).wins[A].1, duel.trials)
}

/// What a cell shows, and of which two fighters.
type Wanted = (Measure, usize, usize);

/// Fills the section's table, whose cells are all pending, row by row. `arrange` is given it full.
fn fill(
    mut section: Section,
    duels: &Rc<Duels>,
    wanted: Vec<Vec<Wanted>>,
    arrange: fn(&mut Table),
) -> Section {
    let count = wanted.iter().flatten().count() as f64;
    // The other measures take next to nothing beside these.
    let duel_count = wanted.iter().flatten().filter(|it| it.0 == Measure::Wins).count() as f64;
    let put = |section: &mut Section, row: usize, column: usize, cell: Cell| {
        if let Some(table) = section.table_mut() {
            let place = &mut table.rows[row].cells[column];
            *place = Cell { action: place.action.take(), ..cell };
        }
    };
    for (row, cells) in wanted.into_iter().enumerate() {
        for (column, (measure, first, second)) in cells.into_iter().enumerate() {
            let duel = duels.between(first, second);
            if let Ok(cell) = measure.of(&duel, Effort::exact_only(AT_ONCE / count)) {
                put(&mut section, row, column, cell);
                continue;
            }
            let duels = duels.clone();
            let share = (LATER / count).min(1.0);
            let answer = move |effort| {
                let cell = measure.of(&duels.between(first, second), effort);
                cell.unwrap_or_else(|_| too_much_work())
            };
            if measure != Measure::Wins {
                section.defer(move |section| put(section, row, column, answer(Effort::new(share))));
                continue;
            }
            let slow = RefCell::new(SlowOdds::new(duel, (LATER / duel_count).min(MOST_FOR_A_CELL)));
            section.defer_in_slices(move |report, place| {
                slow.borrow_mut().work().map(|exact| {
                    let sampled = |_| answer(Effort::sampled_only(share / 4.0));
                    let cell = exact.map_or_else(sampled, |exact| wins(&exact));
                    put(&mut report.results[place], row, column, cell);
                })
            });
        }
    }
    let conclude = move |section: &mut Section| {
        section.table_mut().into_iter().for_each(arrange);
        section.blocks.extend(section.table().and_then(sampling_note));
    };
    if section.jobs.is_empty() {
        conclude(&mut section)
    } else {
        section.defer(conclude)
    }
    section
}

pub fn matrix(lineup: &Lineup, duels: &Rc<Duels>, measure: Measure) -> Section {
    let Lineup { attackers, targets, pair, .. } = lineup;
    let seat = |place: &str, it: &Entrant| (place.into(), json!(Duellist::of_unit(&it.row)));
    let row = |attacker: &Entrant| {
        let cell = |target| Cell {
            action: Some(Action::Set(vec![seat("attacker", attacker), seat("target", target)])),
            ..Cell::pending()
        };
        Row::new(&attacker.row, label(&attacker.row), targets.iter().map(cell))
            .current_if(attacker.row == pair[A].unit)
    };
    let table = Table {
        layout: Layout::Compact,
        columns: targets.iter().map(|it| Column::new(&it.row, label(&it.row))).collect(),
        rows: attackers.iter().map(row).collect(),
        ..Table::new("Every attacker against every target", "Attacker ↓ Target →", &[])
    };
    let units = lineup.setup.units().rows.len();
    let cut = (targets.len() < units).then(|| {
        Block::hint(format!(
            "Of {} units, these are the {} nearest to A in their table and the {} nearest to B.",
            grouped(units),
            attackers.len(),
            targets.len(),
        ))
    });
    let measures = MEASURES.map(|(measure, _, heading)| (heading, measure));
    let section = Section::new("matrix", "Every attacker, every target")
        .wide()
        .note(Options::new("Measure", "measure", &measure, measures).styled(OptionsStyle::List))
        .with(table)
        .with(Block::hint(
            "Each unit is as its table has it. Click a figure to make those two A and B.",
        ))
        .with_all(cut);
    let wanted =
        |attacker: &Entrant| targets.iter().map(|it| (measure, attacker.place, it.place)).collect();
    fill(section, duels, attackers.iter().map(wanted).collect(), |_| {})
}

/// Nothing if the rules have no slot, or nothing to put in it.
pub fn ranking(lineup: &Lineup, duels: &Rc<Duels>) -> Option<Section> {
    let items = &lineup.items;
    let slot = &lineup.slots[lineup.ranked.filter(|_| !items.is_empty())?];
    let row = |item: &Entrant| {
        Row::new(&item.row, label(&item.row), MEASURES.map(|_| Cell::pending()))
            .current_if(lineup.held(A, slot) == Some(&item.row))
            .does(Action::set(format!("attacker.with.{}", slot.column), &item.row))
    };
    let all = lineup.setup.tables[slot.table].rows.len();
    let cut = (items.len() < all).then(|| {
        Block::hint(format!(
            "Of {}, these are the {} nearest in their table to the one that A has.",
            grouped(all),
            items.len()
        ))
    });
    let columns = MEASURES.map(|(_, id, heading)| (id, heading));
    let title = format!("Every {} for A, against B", label(&slot.column).to_lowercase());
    let mut section = Section::new("ranking", title)
        .with(Table::new("Items", &label(&slot.column), &columns).with_rows(items.iter().map(row)))
        .with_all(cut);
    if lineup.slots.len() > 1 {
        let slots = lineup.slots.iter().map(|it| (label(&it.column), &it.column));
        section = section.note(
            Options::new("Slot to rank", "slot", &&slot.column, slots).styled(OptionsStyle::List),
        );
    }
    let wanted = |item: &Entrant| MEASURES.map(|(measure, ..)| (measure, item.place, B)).into();
    Some(fill(section, duels, items.iter().map(wanted).collect(), best_first))
}

/// The most wins, and of equals the quickest kill.
fn best_first(table: &mut Table) {
    let wins = |row: &Row| row.cells[Measure::Wins as usize].figure.value.unwrap_or(-1.0);
    let attacks = |row: &Row| row.cells[Measure::Attacks as usize].figure.value.unwrap_or(f64::MAX);
    tiny_sort::stable::sort_by(&mut table.rows, |a, b| {
        wins(b).total_cmp(&wins(a)).then(attacks(a).total_cmp(&attacks(b)))
    });
}
