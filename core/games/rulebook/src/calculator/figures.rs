//! From odds to a table's figures, with a sign on those that were sampled.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped, percent};
use hitsplat_engine::report::{Block, Cell, Figure, Table};
use hitsplat_engine::spread::KillTime;

use super::effort::{MOST_ATTACKS, basis};
use crate::odds::{AttackOdds, KillOdds};

pub fn chance_to_harm(attack: &AttackOdds) -> Figure {
    let total = |is_harm| {
        attack.lost.iter().filter(move |it| (it.0 > 0.0) == is_harm).fold(0.0, |sum, it| sum + it.1)
    };
    Figure::chance(total(true) / (total(true) + total(false) + attack.failed))
}

/// Of the attacks that come to an end.
pub fn mean_damage(attack: &AttackOdds) -> Figure {
    let total: f64 = attack.lost.iter().map(|(amount, chance)| amount * chance).sum();
    Figure::optional((!attack.lost.is_empty()).then(|| total / (1.0 - attack.failed)), 2)
}

/// The chance so far at each count from 1, of chances that are given from 0.
pub fn running_total(chances: &[f64]) -> Vec<f64> {
    let mut total = 0.0;
    let totals = chances.iter().map(|chance| {
        total += chance;
        total
    });
    totals.skip(usize::from(chances.len() > 1)).collect()
}

pub fn kill_time(kill: &KillOdds) -> KillTime {
    let mut by = running_total(&kill.attacks);
    let total = by.last().unwrap_or(&0.0) + kill.survives + kill.failed;
    by.iter_mut().for_each(|chance| *chance /= total);
    KillTime { by, basis: basis(kill.trials) }
}

/// A count of attacks, or why there is none.
pub fn attacks(kill: &KillOdds, count: impl Fn(&KillTime) -> Option<f64>) -> Figure {
    match count(&kill_time(kill)) {
        Some(attacks) => Figure::decimal(attacks, 2),
        None if kill.mishap.is_some() => Figure::dash(),
        None => Figure::text(format!("over {}", grouped(MOST_ATTACKS))),
    }
}

pub fn too_much_work() -> Cell {
    Figure::text("too much work").into()
}

/// `trials` is 0 for what is exact.
pub fn cell(mut figure: Figure, trials: u32) -> Cell {
    if trials > 0 && figure.value.is_some() {
        // A bound such as "<0.1%" gives way to the figure that it rounds to.
        figure.text = match figure.value {
            Some(chance) if figure.text.starts_with(['<', '>']) => {
                format!("≈{}", percent(libm::round(chance)))
            }
            _ => format!("≈{}", figure.text),
        };
    }
    Cell { trials: (trials > 0).then_some(trials), ..figure.into() }
}

/// Explains that sign, if the table has it.
pub fn sampling_note(table: &Table) -> Option<Block> {
    let fewest =
        table.rows.iter().flat_map(|row| &row.cells).filter_map(|cell| cell.trials).min()?;
    let trials = counted(fewest, "trial", "trials");
    Some(Block::hint(format!(
        "≈ marks what was too much work to follow exactly, and is sampled from at least {trials}."
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sampled_chance_has_one_sign() {
        let shown = [0.0002, 0.25, 0.9998].map(|it| cell(Figure::chance(it), 5_000).figure.text);
        assert_eq!(shown, ["≈0%", "≈25%", "≈100%"]);
    }
}
