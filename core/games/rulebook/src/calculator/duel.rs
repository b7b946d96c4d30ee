//! A against B: their duel, and what each does to the other when left to attack.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, decimal};
use hitsplat_engine::report::loadouts::{comparison, letter};
use hitsplat_engine::report::{
    Action, Block, Button, ButtonStyle, Figure, Row, Section, Table, Verdict, cut_short_notes,
    kill_curves, named_histogram,
};
use hitsplat_engine::spread::{Basis, KillTime};

use super::Odds;
use super::effort::Effort;
use super::figures::{
    self, cell, chance_to_harm, kill_time, mean_damage, running_total, sampling_note, too_much_work,
};
use super::lineup::{A, B, Lineup};
use crate::odds::{AttackOdds, FightOdds, KillOdds};
use crate::{Duels, Mishap};

/// Shares of the work that can be done between two keystrokes.
const FOR_THE_DUEL: f64 = 1.0;
const FOR_AN_ATTACK: f64 = 0.05;
const FOR_A_KILL: f64 = 0.15;

const START: &str = "A goes first unless the rules say otherwise.";

pub fn describe(lineup: &Lineup, duels: &Duels) -> Result<(Verdict, Vec<Section>)> {
    let fight = Effort::new(FOR_THE_DUEL).fight(&duels.between(A, B))?;
    let odds = Odds::from(&fight);
    let ways = [duels.between(A, B), duels.between(B, A)];
    let attacks = ways.each_ref().map(|way| Effort::new(FOR_AN_ATTACK).attack(way).ok());
    let kills = ways.each_ref().map(|way| Effort::new(FOR_A_KILL).kill(way).ok());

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
    Ok((verdict(&names, &odds, fight.trials), sections))
}

fn verdict([first, second]: &[String; 2], odds: &Odds, trials: u32) -> Verdict {
    let [wins, losses] = [A, B].map(|seat| cell(Figure::chance(odds.wins[seat].1), trials).figure);
    let sentence = format!(
        "for {first} to beat {second}, who wins {}, when they start side by side and alone: \
         a duel of {} on average",
        losses.text,
        counted(decimal(odds.steps, 1), "turn", "turns"),
    );
    let verdict = Verdict::exact("wins", wins.text, wins.value, sentence);
    Verdict { basis: odds.basis.to_string(), ..verdict }
}

fn outcomes(names: &[String; 2], fight: &FightOdds, odds: &Odds) -> Section {
    let row = |id: &str, label: &str, figure| Row::new(id, label, [cell(figure, fight.trials)]);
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
        .with(Block::hint(format!("{START} {method}")))
        .with_all(odds.mishap.as_ref().map(caution))
}

fn side_by_side(
    names: &[String; 2],
    attacks: &[Option<AttackOdds>; 2],
    kills: &[Option<KillOdds>; 2],
) -> Section {
    let of_attack = |id: &str, label: &str, figure: fn(&AttackOdds) -> Figure| {
        let cell = |it: &Option<AttackOdds>| {
            it.as_ref().map_or_else(too_much_work, |it| cell(figure(it), it.trials))
        };
        Row::new(id, label, attacks.iter().map(cell))
    };
    let of_kill = |id: &str, label: &str, figure: &dyn Fn(&KillOdds) -> Figure| {
        let cell = |it: &Option<KillOdds>| {
            it.as_ref().map_or_else(too_much_work, |it| cell(figure(it), it.trials))
        };
        Row::new(id, label, kills.iter().map(cell))
    };
    let needed_for =
        |kill: &KillOdds, chance| figures::attacks(kill, |it| it.needed_for(chance).map(f64::from));
    let table = comparison(names.iter().cloned()).with_rows([
        of_attack("harms", "Chance to do damage", chance_to_harm),
        of_attack("min_damage", "Min damage", |it| {
            Figure::optional(it.lost.iter().map(|it| it.0).find(|it| *it > 0.0), 2)
        }),
        of_attack("max_damage", "Max damage", |it| {
            Figure::optional(it.lost.last().map(|it| it.0), 2)
        }),
        of_attack("mean_damage", "Mean damage, misses counted", mean_damage),
        of_kill("one_attack", "Kill in one attack", &|kill| {
            Figure::chance(kill_time(kill).within(1))
        }),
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

fn caution(mishap: &Mishap) -> Block {
    Block::caution(mishap.to_string())
}
