//! The answer as tables and charts.

use core::cell::LazyCell;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, decimal, listed, minutes, percent, signed};
use hitsplat_engine::report::loadouts::{comparison, letter};
use hitsplat_engine::report::{
    Block, Figure, Options, OptionsStyle, Report, Row, Section, Table, cut_short_notes,
    fine_histogram, histogram, kill_curves,
};
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::spread::KillTime;

use super::answer::{Answer, Column};
use super::{Question, inputs, ranking, specials, survival, why};
use crate::TICK_SECONDS;
use crate::calculator::levels;
use crate::today::{Attack, Bonuses, DamageType, MonsterAttack};

/// Past this many hitpoints × attacks × max hit in all, the kills are charted after the verdict.
const MOST_PROMPT_WORK: f64 = 8e6;
/// A kill that takes this many times as long as the fastest would squeeze the others off a chart.
const FAR_SLOWER: u32 = 5;

pub fn report(scenario: &Scenario, question: &Question, answer: &Answer) -> Report {
    let chosen = question.chosen();
    let credit = format!("{} Figures and prices as of {}.", answer.data.credit, answer.data.as_of);
    let mut results = vec![side_by_side(question, answer), dead_by_then(answer)];
    results.extend(why::sections(answer, chosen));
    results.extend([
        ranking::section(question, answer),
        specials::section(answer, chosen),
        one_attack(answer),
        attacks_to_kill(answer),
        supplies(question, answer),
        bonuses(answer),
        Section::new("credit", "").wide().with(Block::hint(credit)),
    ]);
    Report {
        verdict: answer.verdict(chosen),
        beside: inputs::beside(),
        inputs: inputs::inputs(scenario, question, answer),
        results,
    }
}

impl Answer {
    fn table(&self, label: &str, rows: impl IntoIterator<Item = Row>) -> Table {
        let table = comparison(self.columns.iter().map(Column::name));
        Table { label: label.into(), ..table.with_rows(rows) }
    }

    fn row(&self, id: &str, label: &str, figure: impl Fn(&Column) -> Option<Figure>) -> Row {
        Row::new(id, label, self.columns.iter().map(|it| figure(it).unwrap_or_else(Figure::dash)))
    }

    fn numbers(&self, id: &str, label: &str, places: usize, of: fn(&Column) -> Option<f64>) -> Row {
        self.row(id, label, |column| Some(Figure::decimal(of(column)?, places)))
    }
}

fn side_by_side(question: &Question, answer: &Answer) -> Section {
    let attack = |id, label, figure: fn(&Attack) -> Figure| {
        answer.row(id, label, |column| column.attack.as_ref().ok().map(figure))
    };
    let rows = [
        attack("dps", "Damage a second", |it| Figure::decimal(it.dps(), 3)),
        attack("max_hit", "Max hit", |it| Figure::whole(it.damage.max_hit())),
        attack("accuracy", "Accuracy", |it| Figure::chance(it.accuracy)),
        attack("mean_damage", "Average attack", |it| Figure::decimal(it.damage.mean(), 2)),
        answer.numbers("seconds_an_attack", "Seconds an attack", 2, Column::seconds_an_attack),
        answer.numbers("attacks_to_kill", "Attacks to kill", 2, |it| it.attacks_to_kill),
        answer.numbers("seconds_to_kill", "Seconds to kill", 1, Column::seconds_to_kill),
    ];
    let rows = rows.into_iter().chain(levels::differences(&question.loadouts));
    let caution = |(place, column)| {
        let caveats = answer.caveats(column)?;
        Some(Block::caution(format!(
            "{} is approximate, as not all is modelled. {caveats}.",
            letter(place)
        )))
    };
    // The verdict has those of the loadout on show.
    let others = answer.columns.iter().enumerate().filter(|it| it.0 != question.chosen());
    Section::new("comparison", "Side by side")
        .with(answer.table("Comparison", rows))
        .with_all(survival::note(answer, question.chosen()))
        .with_all(others.filter_map(caution))
}

/// A section that is drawn from each loadout's kill: at once, unless that would hold up the verdict.
fn from_kills(
    answer: &Answer,
    mut section: Section,
    draw: impl Fn(&[Option<&KillTime>]) -> Vec<Block> + 'static,
) -> Section {
    let fastest = answer.columns.iter().filter_map(Column::seconds_to_kill).reduce(f64::min);
    let is_charted =
        |it: &&Column| it.seconds_to_kill() <= fastest.map(|time| time * f64::from(FAR_SLOWER));
    let charted = |column| Some(column).filter(is_charted).map(|it| it.kill_time.clone());
    let kills: Vec<_> = answer.columns.iter().map(charted).collect();
    let left_off = (0..kills.len()).filter(|place| kills[*place].is_none()).map(letter);
    let left_off = Some(listed(left_off)).filter(|it| !it.is_empty()).map(|letters| {
        format!("Left off, for taking over {FAR_SLOWER} times as long as the fastest: {letters}.")
    });
    let work = |column: &Column| {
        let max_hit = column.attack.as_ref().ok()?.damage.max_hit();
        Some(column.attacks_to_kill? * f64::from(max_hit) * f64::from(answer.opponent.hitpoints))
    };
    let is_prompt =
        answer.columns.iter().filter(is_charted).filter_map(work).sum::<f64>() <= MOST_PROMPT_WORK;
    if !is_prompt {
        for kill in kills.clone().into_iter().flatten() {
            section.defer(move |_| _ = LazyCell::force(&kill));
        }
    }
    let fill = move |section: &mut Section| {
        let times: Vec<_> =
            kills.iter().map(|kill| LazyCell::force(kill.as_ref()?).as_ref()).collect();
        section.blocks = draw(&times);
        section.blocks.extend(left_off.as_ref().map(Block::hint));
    };
    if is_prompt {
        fill(&mut section);
    } else {
        section.defer(fill);
    }
    section
}

fn dead_by_then(answer: &Answer) -> Section {
    let periods: Vec<_> = answer.columns.iter().map(Column::seconds_an_attack).collect();
    let section = Section::new("dead_by", "Dead by then").note("chance of a kill so far");
    from_kills(answer, section, move |kills| {
        let time = |place: usize, attacks| f64::from(attacks) * periods[place].unwrap_or(0.0);
        let curves = kill_curves("seconds", kills, &time).map(Block::from);
        curves.into_iter().chain(cut_short_notes(kills)).collect()
    })
}

fn attacks_to_kill(answer: &Answer) -> Section {
    from_kills(answer, Section::new("attacks", "Attacks to kill"), |kills| {
        let chances = |kill: &Option<&KillTime>| kill.iter().flat_map(|it| it.chances()).collect();
        vec![histogram(
            "Attacks to kill",
            "attacks",
            &kills.iter().map(chances).collect::<Vec<_>>(),
        )]
    })
}

/// Misses are said in words, as their bar would dwarf all the others.
fn one_attack(answer: &Answer) -> Section {
    let chances =
        |column: &Column| column.attack.as_ref().map_or(vec![1.0], |it| it.damage.distribution());
    let all: Vec<_> = answer.columns.iter().map(chances).collect();
    let hits: Vec<_> = all.iter().map(|it| (0..).zip(it.clone()).skip(1).collect()).collect();
    let miss = |(place, chances): (usize, &Vec<f64>)| {
        format!("{} for {}", percent(chances[0]), letter(place))
    };
    let misses = listed(all.iter().enumerate().map(miss));
    Section::new("damage", "One attack")
        .note("all of its hits together")
        .with(fine_histogram("Damage of an attack", "damage", &hits))
        .with(Block::hint(format!("The chance of no damage is {misses}.")))
}

fn supplies(question: &Question, answer: &Answer) -> Section {
    let incoming = |id, label, figure: fn(&MonsterAttack) -> Figure| {
        answer.row(id, label, |column| column.incoming.as_ref().map(figure))
    };
    let heals = f64::from(answer.food.heals);
    let rows = [
        incoming("its_max_hit", "Its max hit", |it| Figure::whole(it.damage.max_hit())),
        incoming("its_accuracy", "Its accuracy", |it| Figure::chance(it.accuracy)),
        answer.numbers("taken_a_second", "Taken a second", 3, |it| it.incoming.as_ref()?.dps()),
        answer.numbers("taken_in_a_kill", "Taken in a kill", 1, Column::taken_in_a_kill),
        answer.row("food", "Food in a kill", |it| {
            Some(Figure::decimal(it.taken_in_a_kill().filter(|_| heals > 0.0)? / heals, 1))
        }),
        answer.numbers("prayer", "Prayer points in a kill", 1, Column::prayer_in_a_kill),
        answer.row("prayer_seconds", "Prayer lasts", |it| {
            let seconds = f64::from(it.loadout.prayer_ticks()?) * TICK_SECONDS;
            Some(Figure::new(minutes(seconds), seconds))
        }),
    ];
    let foods = answer.data.foods.iter().map(|food| (food.name.clone(), food.id.clone()));
    Section::new("supplies", "What a kill costs")
        .note(Options::new("Food", "food", &question.food, foods).styled(OptionsStyle::List))
        .with(answer.table("Supplies", rows))
        .with_all(about_its_attack(answer))
}

fn about_its_attack(answer: &Answer) -> Vec<Block> {
    let monster = &answer.opponent.monster;
    let name = &monster.name;
    let Some(attack) = &answer.columns[0].incoming else {
        return vec![Block::caution(format!("No attack of {name} is modelled."))];
    };
    let others = monster.left_out.iter().map(|kind| kind.replace('_', " "));
    let left_out = (!monster.left_out.is_empty()).then(|| {
        let kind = attack.kind.name();
        Block::caution(format!(
            "Only its {kind} attack is counted, so you may take more. Not modelled: {}.",
            listed(others)
        ))
    });
    let listed_max_hit = attack.listed_max_hit.map(|max_hit| {
        Block::hint(format!("Its max hit here is the formula’s. The wiki lists {max_hit}."))
    });
    left_out.into_iter().chain(listed_max_hit).collect()
}

fn bonuses(answer: &Answer) -> Section {
    let by_type = DamageType::ALL.map(|kind| {
        let label = format!("{} attack / defence", capitalised(kind.name()));
        answer.row(kind.name(), &label, |column| {
            let Bonuses { attack, defence, .. } = column.loadout.bonuses();
            Some(Figure::text(format!("{} / {}", signed(attack[kind]), signed(defence[kind]))))
        })
    });
    let row = |id, label, bonus: fn(Bonuses) -> i32| {
        let figure = |bonus| Figure::new(signed(bonus), f64::from(bonus));
        answer.row(id, label, |column| Some(figure(bonus(column.loadout.bonuses()))))
    };
    let others = [
        row("strength", "Melee strength", |it| it.strength),
        row("ranged_strength", "Ranged strength", |it| it.ranged_strength),
        answer.row("magic_damage", "Magic damage", |column| {
            let percent = f64::from(column.loadout.bonuses().magic_damage) / 10.0;
            Some(Figure::new(format!("{}%", decimal(percent, 1)), percent))
        }),
        row("prayer", "Prayer", |it| it.prayer),
    ];
    Section::new("bonuses", "Gear bonuses")
        .with(answer.table("Bonuses", by_type.into_iter().chain(others)))
}
