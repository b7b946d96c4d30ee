//! Every unit against every other, and A with every item of a slot.
//!
//! A cell's budget depends only on the size of its table, so one that a tweak does not touch keeps
//! its figure, even if that is sampled.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::report::{
    Action, Block, Cell, Column, Figure, Layout, Options, OptionsStyle, Row, Section, Table,
};
use hitsplat_engine::spread::KillTime;

use super::effort::Effort;
use super::figures::{attacks, cell, mean_damage, sampling_note, too_much_work};
use super::lineup::{A, B, Entrant, Lineup};
use super::{Duellist, Measure, Odds};
use crate::catalogue::label;
use crate::{Duels, Rulebook};

/// For a whole table, in shares of the work that can be done between two keystrokes: before it is
/// shown, and then in jobs for the cells that needed more.
const AT_ONCE: f64 = 0.2;
const LATER: f64 = 30.0;

/// Each one's id and heading.
const MEASURES: [(Measure, &str, &str); 3] = [
    (Measure::Wins, "wins", "Wins the duel"),
    (Measure::Attacks, "attacks_to_kill", "Attacks to kill"),
    (Measure::Damage, "mean_damage", "Mean damage"),
];

impl Measure {
    fn of(self, duel: &Rulebook, effort: Effort) -> Result<Cell> {
        match self {
            Self::Wins => effort
                .fight(duel)
                .map(|it| cell(Figure::chance(Odds::from(&it).wins[A].1), it.trials)),
            Self::Attacks => {
                effort.kill(duel).map(|it| cell(attacks(&it, KillTime::mean), it.trials))
            }
            Self::Damage => effort.attack(duel).map(|it| cell(mean_damage(&it), it.trials)),
        }
    }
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
    let put = |section: &mut Section, row: usize, column: usize, cell: Cell| {
        if let Some(table) = section.table_mut() {
            let place = &mut table.rows[row].cells[column];
            *place = Cell { action: place.action.take(), ..cell };
        }
    };
    for (row, cells) in wanted.into_iter().enumerate() {
        for (column, (measure, first, second)) in cells.into_iter().enumerate() {
            if let Ok(cell) =
                measure.of(&duels.between(first, second), Effort::exact_only(AT_ONCE / count))
            {
                put(&mut section, row, column, cell);
                continue;
            }
            let duels = duels.clone();
            section.defer(move |section| {
                let cell = measure
                    .of(&duels.between(first, second), Effort::new((LATER / count).min(1.0)));
                put(section, row, column, cell.unwrap_or_else(|_| too_much_work()));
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
