//! A against B: their duel, and what each does to the other when left to attack.

use core::cell::RefCell;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, decimal};
use hitsplat_engine::report::loadouts::{comparison, letter};
use hitsplat_engine::report::{
    Action, Block, Button, ButtonStyle, Cell, Figure, Row, Section, Table, Verdict,
    cut_short_notes, kill_curves, named_histogram,
};
use hitsplat_engine::spread::{Basis, KillTime};

use super::Odds;
use super::effort::{Effort, SlowOdds};
use super::figures::{
    self, cell, chance_cell, chance_to_harm, kill_time, mean_damage, running_total, sampling_note,
    too_much_work,
};
use super::lineup::{A, B, Lineup};
use crate::odds::{AttackOdds, FightOdds, KillOdds};
use crate::{Duels, Mishap, Rulebook};

/// Shares of the work that can be done between two keystrokes.
const FOR_THE_DUEL: f64 = 1.0;
const FOR_THE_DUEL_LATER: f64 = 40.0;
const FOR_AN_ATTACK: f64 = 0.05;
const FOR_A_KILL: f64 = 0.15;

const START: &str = "A goes first unless the rules say otherwise.";

pub fn describe(lineup: &Lineup, duels: &Duels) -> Result<(Verdict, Vec<Section>)> {
    let fight = Effort::new(FOR_THE_DUEL).fight(&duels.between(A, B))?;
    let ways = [duels.between(A, B), duels.between(B, A)];
    let attacks = ways.each_ref().map(|way| Effort::new(FOR_AN_ATTACK).attack(way).ok());
    let kills = ways.each_ref().map(|way| Effort::new(FOR_A_KILL).kill(way).ok());

    let names = [A, B].map(|seat| lineup.name(seat));
    let lost =
        |seat: usize| (letter(seat), attacks[seat].iter().flat_map(|it| it.lost.clone()).collect());
    let times = kills.each_ref().map(|kill| kill.as_ref().map(kill_time));
    let curves = times.each_ref().map(Option::as_ref);
    let mut duel = outcomes(&names, &fight);
    if fight.trials > 0 {
        make_exact_later(&mut duel, names.clone(), duels.between(A, B));
    }
    let sections = vec![
        duel,
        length(&fight),
        side_by_side(&lineup.plain_names(), &attacks, &kills),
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
    Ok((verdict(&names, &fight), sections))
}

/// The sampled figures stay on show meanwhile, and for good if the duel is too large even so.
fn make_exact_later(duel: &mut Section, names: [String; 2], fight: Rulebook) {
    let slow = RefCell::new(SlowOdds::new(fight, FOR_THE_DUEL_LATER));
    duel.defer_in_slices(move |report, place| {
        slow.borrow_mut().work().map(|exact| {
            let Ok(exact) = exact else { return };
            report.verdict = verdict(&names, &exact);
            report.results[place] = outcomes(&names, &exact);
            report.results[place + 1] = length(&exact);
        })
    });
}

fn length(fight: &FightOdds) -> Section {
    let ends = (0..).zip(&fight.ends).map(|(turn, chance)| (f64::from(turn), *chance));
    Section::new("length", "How long it lasts")
        .note("duels that are won or drawn")
        .with(named_histogram("Length of the duel", "turns", &[("Ends".into(), ends.collect())]))
}

fn verdict([first, second]: &[String; 2], fight: &FightOdds) -> Verdict {
    let (odds, trials) = (Odds::from(fight), fight.trials);
    let [wins, losses] = [A, B].map(|seat| chance_cell(odds.wins[seat].1, trials).figure);
    let sentence = format!(
        "for {first} to beat {second}, who wins {}, when they start side by side and alone: \
         a duel of {} on average",
        losses.text,
        counted(decimal(odds.steps, 1), "turn", "turns"),
    );
    let verdict = Verdict::exact("wins", wins.text, wins.value, sentence);
    Verdict { basis: odds.basis.to_string(), ..verdict }
}

fn outcomes(names: &[String; 2], fight: &FightOdds) -> Section {
    let odds = Odds::from(fight);
    let row = |id: &str, label: &str, figure| Row::new(id, label, [cell(figure, fight.trials)]);
    let chance = |id: &str, label: &str, it| Row::new(id, label, [chance_cell(it, fight.trials)]);
    let wins = |seat: usize| {
        let label = format!("{} wins", names[seat]);
        chance(&format!("wins.{}", letter(seat)), &label, odds.wins[seat].1)
    };
    let ends = KillTime { by: running_total(&fight.ends), basis: odds.basis };
    let decided = |chance| ends.needed_for(chance).map_or_else(Figure::dash, Figure::whole);
    let rows = [
        wins(A),
        wins(B),
        chance("draws", "Both fall", odds.draws),
        chance("undecided", "Undecided", odds.undecided),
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
        .with(Block::hint(format!("{START} {method}")))
        .with_all(odds.mishap.as_ref().map(caution))
}

fn side_by_side(
    names: &[String; 2],
    attacks: &[Option<AttackOdds>; 2],
    kills: &[Option<KillOdds>; 2],
) -> Section {
    let of_attack = |id: &str, label: &str, figure: fn(&AttackOdds) -> Figure| {
        Row::new(id, label, cells(attacks, |it| cell(figure(it), it.trials)))
    };
    let of_kill = |id: &str, label: &str, figure: &dyn Fn(&KillOdds) -> Figure| {
        Row::new(id, label, cells(kills, |it| cell(figure(it), it.trials)))
    };
    let at_once = |kill: &KillOdds| chance_cell(kill_time(kill).within(1), kill.trials);
    let needed_for =
        |kill: &KillOdds, chance| figures::attacks(kill, |it| it.needed_for(chance).map(f64::from));
    let table = comparison(names.iter().cloned()).with_rows([
        Row::new("harms", "Chance to do damage", cells(attacks, chance_to_harm)),
        of_attack("min_damage", "Min damage", |it| {
            Figure::optional(it.lost.iter().map(|it| it.0).find(|it| *it > 0.0), 2)
        }),
        of_attack("max_damage", "Max damage", |it| {
            Figure::optional(it.lost.last().map(|it| it.0), 2)
        }),
        of_attack("mean_damage", "Mean damage, misses counted", mean_damage),
        Row::new("one_attack", "Kill in one attack", cells(kills, at_once)),
        of_kill("attacks_to_kill", "Mean attacks to kill", &|kill| {
            figures::attacks(kill, KillTime::mean)
        }),
        of_kill("median", "Half of kills by attack", &|kill| needed_for(kill, 0.5)),
        of_kill("p95", "95% of kills by attack", &|kill| needed_for(kill, 0.95)),
    ]);
    let note = sampling_note(&table);
    let mishaps = attacks
        .iter()
        .flatten()
        .map(|it| &it.mishap)
        .chain(kills.iter().flatten().map(|it| &it.mishap));
    Section::new("comparison", "Each attacking the other")
        .with(table)
        .with(Block::hint(
            "Only “on attack” runs, and states carry over. Damage stops at the HP that is left.",
        ))
        .with_all(note)
        .with_all(mishaps.flatten().next().map(caution))
}

fn cells<T>(both: &[Option<T>; 2], cell: impl Fn(&T) -> Cell) -> [Cell; 2] {
    both.each_ref().map(|it| it.as_ref().map_or_else(too_much_work, &cell))
}

fn caution(mishap: &Mishap) -> Block {
    Block::caution(mishap.to_string())
}
