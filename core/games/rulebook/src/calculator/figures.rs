//! From odds to a table's figures, with a sign on those that were sampled.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped, percent};
use hitsplat_engine::report::{Block, Cell, Figure, Table};
use hitsplat_engine::spread::KillTime;

use super::effort::{MOST_ATTACKS, basis};
use crate::odds::{AttackOdds, KillOdds};

pub fn chance_to_harm(attack: &AttackOdds) -> Cell {
    let total = |is_harm| {
        attack.lost.iter().filter(move |it| (it.0 > 0.0) == is_harm).fold(0.0, |sum, it| sum + it.1)
    };
    chance_cell(total(true) / (total(true) + total(false) + attack.failed), attack.trials)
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
        figure.text.insert(0, '≈');
    }
    Cell { trials: (trials > 0).then_some(trials), ..figure.into() }
}

/// As [`cell`]. What a sample has never or hardly seen may still happen, so that is shown as a bound.
pub fn chance_cell(chance: f64, trials: u32) -> Cell {
    // With none in `n` trials, the chance is under 3/n at 95% confidence.
    let bound = libm::ceil(3_000.0 / f64::from(trials.max(1))).min(500.0) / 1_000.0;
    let text = match trials {
        1.. if chance < bound => format!("<{}", percent(bound)),
        1.. if chance > 1.0 - bound => format!(">{}", percent(1.0 - bound)),
        _ => return cell(Figure::chance(chance), trials),
    };
    Cell { trials: Some(trials), ..Figure::new(text, chance).into() }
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
    fn a_sampled_chance_is_never_shown_as_certain() {
        let shown = |trials| [0.0, 0.0002, 0.25, 1.0].map(|it| chance_cell(it, trials).figure.text);
        assert_eq!(shown(5_000), ["<0.1%", "<0.1%", "≈25%", ">99.9%"]);
        assert_eq!(shown(100), ["<3%", "<3%", "≈25%", ">97%"]);
        assert_eq!(shown(0), ["0%", "<0.1%", "25%", "100%"]);
    }
}
