//! Every unit against every other, and A with every item of a slot.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::report::{
    Action, Block, Cell, Column, Figure, Layout, Options, OptionsStyle, Row, Section, Table,
};

use super::duel::{attacks_or_over, kill_time, marked, mean_damage, sampling_note, too_much_work};
use super::effort::Effort;
use super::lineup::{A, B, Entrant, Lineup};
use super::{Duellist, Measure, Odds};
use crate::catalogue::label;
use crate::{Duels, Rulebook};

/// Shares of the work that can be done between two keystrokes.
const FOR_THE_MATRIX: f64 = 1.0;
const FOR_THE_RANKING: f64 = 1.0;

/// Each one's id and heading.
const MEASURES: [(Measure, &str, &str); 3] = [
    (Measure::Wins, "wins", "Wins the duel"),
    (Measure::Attacks, "attacks_to_kill", "Attacks to kill"),
    (Measure::Damage, "mean_damage", "Mean damage"),
];

/// Takes one measure of many duels, within one budget.
struct Survey {
    measure: Measure,
    effort: Effort,
    /// Of each figure so far.
    trials: Vec<u32>,
}

impl Survey {
    fn new(measure: Measure, share: f64, duels: usize) -> Self {
        Self { measure, effort: Effort::new(share, duels), trials: Vec::new() }
    }

    fn figure(&mut self, duel: &Rulebook) -> Figure {
        let effort = &mut self.effort;
        let measured = match self.measure {
            Measure::Wins => {
                effort.fight(duel).map(|it| (Figure::chance(Odds::from(&it).wins[A].1), it.trials))
            }
            Measure::Attacks => effort.kill(duel).map(|it| match it.mishap {
                Some(_) => (Figure::dash(), it.trials),
                None => (attacks_or_over(kill_time(&it).mean()), it.trials),
            }),
            Measure::Damage => effort.attack(duel).map(|it| (mean_damage(&it), it.trials)),
        };
        let Ok((figure, trials)) = measured else { return too_much_work() };
        self.trials.push(trials);
        marked(figure, trials)
    }
}

pub fn matrix(lineup: &Lineup, duels: &Duels, measure: Measure) -> Section {
    let Lineup { attackers, targets, pair, .. } = lineup;
    let mut survey = Survey::new(measure, FOR_THE_MATRIX, attackers.len() * targets.len());
    let seat = |place: &str, it: &Entrant| (place.into(), json!(Duellist::of_unit(&it.row)));
    let row = |attacker: &Entrant| {
        let cell = |target: &Entrant| {
            let ask = Action::Set(vec![seat("attacker", attacker), seat("target", target)]);
            Cell::link(survey.figure(&duels.between(attacker.place, target.place)), ask)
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
        let (attackers, targets) = (attackers.len(), targets.len());
        Block::hint(format!(
            "Of {} units, these are the {attackers} nearest to A in their table and the {targets} nearest to B.",
            grouped(units)
        ))
    });
    let measures = MEASURES.map(|(measure, _, heading)| (heading, measure));
    Section::new("matrix", "Every attacker, every target")
        .wide()
        .note(Options::new("Measure", "measure", &measure, measures).styled(OptionsStyle::List))
        .with(table)
        .with(Block::hint(
            "Each unit is as its table has it. Click a figure to make those two A and B.",
        ))
        .with_all(sampling_note(survey.trials.into_iter()))
        .with_all(cut)
}

/// Nothing if the rules have no slot.
pub fn ranking(lineup: &Lineup, duels: &Duels) -> Option<Section> {
    let slot = &lineup.slots[lineup.ranked?];
    let sheet = &lineup.setup.tables[slot.table];
    let items = &lineup.items;
    // A duel can go many more ways than a kill, and a kill than one attack.
    let mut surveys = [(Measure::Wins, 0.6), (Measure::Attacks, 0.3), (Measure::Damage, 0.1)]
        .map(|(measure, share)| Survey::new(measure, share * FOR_THE_RANKING, items.len()));
    let row = |item: &Entrant| {
        let duel = duels.between(item.place, B);
        Row::new(&item.row, label(&item.row), surveys.each_mut().map(|it| it.figure(&duel)))
            .current_if(lineup.held(A, slot) == Some(&item.row))
            .does(Action::set(format!("attacker.with.{}", slot.column), &item.row))
    };
    let mut rows: Vec<_> = items.iter().map(row).collect();
    tiny_sort::stable::sort_by(&mut rows, |a, b| {
        let [wins, attacks] = [(0, -1.0), (1, f64::MAX)].map(|(column, unknown)| {
            let [a, b] = [a, b].map(|row: &Row| row.cells[column].figure.value.unwrap_or(unknown));
            a.total_cmp(&b)
        });
        wins.reverse().then(attacks)
    });

    let cut = (items.len() < sheet.rows.len()).then(|| {
        let (shown, all) = (items.len(), grouped(sheet.rows.len()));
        Block::hint(format!(
            "Of {all}, these are the {shown} nearest in their table to the one that A has."
        ))
    });
    let columns = MEASURES.map(|(_, id, heading)| (id, heading));
    let title = format!("Every {} for A, against B", label(&slot.column).to_lowercase());
    let mut section = Section::new("ranking", title)
        .with(Table::new("Items", &label(&slot.column), &columns).with_rows(rows))
        .with_all(sampling_note(surveys.into_iter().flat_map(|it| it.trials)))
        .with_all(cut);
    if lineup.slots.len() > 1 {
        let slots = lineup.slots.iter().map(|it| (label(&it.column), &it.column));
        section = section.note(
            Options::new("Slot to rank", "slot", &&slot.column, slots).styled(OptionsStyle::List),
        );
    }
    Some(section)
}
