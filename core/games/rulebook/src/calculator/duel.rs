//! A against B: their duel, and what each does to the other when left to attack.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, decimal, grouped, percent};
use hitsplat_engine::report::loadouts::{comparison, letter};
use hitsplat_engine::report::{
    Action, Block, Button, ButtonStyle, Figure, Row, Section, Table, Verdict, cut_short_notes,
    kill_curves, named_histogram,
};
use hitsplat_engine::spread::{Basis, KillTime};

use super::Odds;
use super::effort::{Effort, MOST_ATTACKS, basis};
use super::lineup::{A, B, Lineup};
use crate::odds::{AttackOdds, FightOdds, KillOdds};
use crate::{Duels, Mishap};

/// Shares of the work that can be done between two keystrokes.
const FOR_THE_DUEL: f64 = 1.0;
const FOR_THE_ATTACKS: f64 = 0.4;

pub fn describe(lineup: &Lineup, duels: &Duels) -> Result<(Verdict, Vec<Section>)> {
    let fight = Effort::new(FOR_THE_DUEL, 1).fight(&duels.between(A, B))?;
    let odds = Odds::from(&fight);
    let ways = [duels.between(A, B), duels.between(B, A)];
    let mut effort = Effort::new(FOR_THE_ATTACKS, 2 * ways.len());
    let attacks = ways.each_ref().map(|way| effort.attack(way).ok());
    let kills = ways.each_ref().map(|way| effort.kill(way).ok());

    let names = [A, B].map(|seat| lineup.name(seat));
    let ends = (0..).zip(&fight.ends).map(|(turn, chance)| (f64::from(turn), *chance));
    let lost =
        |seat: usize| (letter(seat), attacks[seat].iter().flat_map(|it| it.lost.clone()).collect());
    let times = kills.each_ref().map(|kill| kill.as_ref().map(kill_time));
    let curves = times.each_ref().map(Option::as_ref);
    let sections = vec![
        outcomes(&names, &fight, &odds),
        Section::new("length", "How long it lasts").note("duels that are won or drawn").with(
            named_histogram("Length of the duel", "turns", &[("Ends".into(), ends.collect())]),
        ),
        side_by_side(&names, &attacks, &kills),
        Section::new("damage", "One attack")
            .note("on an enemy that is unhurt")
            .with(named_histogram("Damage of an attack", "damage", &[lost(A), lost(B)])),
        Section::new("dead_by", "Dead by then")
            .note("attack after attack, and nothing else")
            .with_all(
                kill_curves("attacks", &curves, &|_, attacks| attacks.into()).map(Block::from),
            )
            .with_all(cut_short_notes(&curves)),
    ];
    Ok((verdict(&names, &odds), sections))
}

fn verdict([first, second]: &[String; 2], odds: &Odds) -> Verdict {
    let chance = odds.wins[A].1;
    let sentence = format!(
        "for {first} to beat {second}, who wins {}, in a duel of {} on average",
        percent(odds.wins[B].1),
        counted(decimal(odds.steps, 1), "turn", "turns"),
    );
    let verdict = Verdict::exact("wins", percent(chance), Some(chance), sentence);
    Verdict { basis: odds.basis.to_string(), ..verdict }
}

fn outcomes(names: &[String; 2], fight: &FightOdds, odds: &Odds) -> Section {
    let row = |id: &str, label: &str, figure| Row::new(id, label, [marked(figure, fight.trials)]);
    let wins = |seat: usize| {
        let label = format!("{} wins", names[seat]);
        row(&format!("wins.{}", letter(seat)), &label, Figure::chance(odds.wins[seat].1))
    };
    let ends = KillTime { by: running_total(&fight.ends), basis: odds.basis };
    let decided = |chance| ends.needed_for(chance).map_or_else(Figure::dash, Figure::whole);
    let rows = [
        wins(A),
        wins(B),
        row("draws", "Both fall", Figure::chance(odds.draws)),
        row("undecided", "Undecided", Figure::chance(odds.undecided)),
        row("turns", "Turns, on average", Figure::decimal(odds.steps, 2)),
        row("median", "Half are over by turn", decided(0.5)),
        row("p95", "95% are over by turn", decided(0.95)),
    ];
    let method = match odds.basis {
        Basis::Exact => format!(
            "Every roll was followed, through {}.",
            counted(fight.states, "state", "states")
        ),
        sampled => {
            format!("It can go too many ways to follow them all at once, so it is {sampled}.")
        }
    };
    let watch = Action::Watch("The duel is a scenario of its own. Undo returns to yours.".into());
    Section::new("duel", "The duel")
        .note(Button::new("Watch this fight", ButtonStyle::Link, watch))
        .with(Table::pairs("The duel").with_rows(rows))
        .with(Block::hint(method))
        .with_all(odds.mishap.as_ref().map(caution))
}

fn side_by_side(
    names: &[String; 2],
    attacks: &[Option<AttackOdds>; 2],
    kills: &[Option<KillOdds>; 2],
) -> Section {
    let of_attack = |id: &str, label: &str, figure: fn(&AttackOdds) -> Figure| {
        let cell = |it: &Option<AttackOdds>| {
            it.as_ref().map_or_else(too_much_work, |it| marked(figure(it), it.trials))
        };
        Row::new(id, label, attacks.iter().map(cell))
    };
    let of_kill = |id: &str, label: &str, figure: fn(&KillTime) -> Figure| {
        let cell = |it: &Option<KillOdds>| {
            it.as_ref().map_or_else(too_much_work, |it| marked(figure(&kill_time(it)), it.trials))
        };
        Row::new(id, label, kills.iter().map(cell))
    };
    let rows = [
        of_attack("harms", "Chance to do damage", chance_to_harm),
        of_attack("min_damage", "Min damage", |it| {
            Figure::optional(it.lost.iter().map(|it| it.0).find(|it| *it > 0.0), 2)
        }),
        of_attack("max_damage", "Max damage", |it| {
            Figure::optional(it.lost.last().map(|it| it.0), 2)
        }),
        of_attack("mean_damage", "Mean damage, misses counted", mean_damage),
        of_kill("one_attack", "Kill in one attack", |kill| Figure::chance(kill.within(1))),
        of_kill("attacks_to_kill", "Mean attacks to kill", |kill| attacks_or_over(kill.mean())),
        of_kill("median", "Half of kills by attack", |kill| {
            attacks_or_over(kill.needed_for(0.5).map(f64::from))
        }),
        of_kill("p95", "95% of kills by attack", |kill| {
            attacks_or_over(kill.needed_for(0.95).map(f64::from))
        }),
    ];
    let trials = attacks
        .iter()
        .flatten()
        .map(|it| it.trials)
        .chain(kills.iter().flatten().map(|it| it.trials));
    let mishaps = attacks
        .iter()
        .flatten()
        .map(|it| &it.mishap)
        .chain(kills.iter().flatten().map(|it| &it.mishap));
    Section::new("comparison", "Each attacking the other")
        .with(comparison(names.iter().cloned()).with_rows(rows))
        .with(Block::hint(
            "Only “on attack” runs, and states carry over. Damage stops at the HP that is left.",
        ))
        .with_all(sampling_note(trials))
        .with_all(mishaps.flatten().next().map(caution))
}

fn caution(mishap: &Mishap) -> Block {
    Block::caution(mishap.to_string())
}

fn chance_to_harm(attack: &AttackOdds) -> Figure {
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
fn running_total(chances: &[f64]) -> Vec<f64> {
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

pub fn attacks_or_over(attacks: Option<f64>) -> Figure {
    match attacks {
        Some(attacks) => Figure::decimal(attacks, 2),
        None => Figure::text(format!("over {}", grouped(MOST_ATTACKS))),
    }
}

pub fn too_much_work() -> Figure {
    Figure::text("too much work")
}

/// With a sign in front if it was sampled.
pub fn marked(figure: Figure, trials: u32) -> Figure {
    match figure.value {
        Some(value) if trials > 0 => Figure::new(format!("≈{}", figure.text), value),
        _ => figure,
    }
}

/// Explains that sign, if any of these counts of trials calls for it.
pub fn sampling_note(trials: impl Iterator<Item = u32>) -> Option<Block> {
    let fewest = trials.filter(|count| *count > 0).min()?;
    let trials = counted(fewest, "trial", "trials");
    Some(Block::hint(format!(
        "≈ marks what was too much work to follow exactly, and is sampled from at least {trials}."
    )))
}
