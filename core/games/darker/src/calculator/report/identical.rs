//! One weapon fired again and again at one aircraft.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, decimal};
use hitsplat_engine::report::{
    Action, Axis, Block, Cell, Chart, Figure, Heatmap, Mark, Row, Section, Series, Shade, Table,
    Tile,
};

use super::{Command, accumulator, matrix, seconds, target, underground, variable, weapon_picker};
use crate::calculator::{Answer, Identical, MAX_HITS};
use crate::combat::clock::seconds_in;
use crate::combat::damage::{OVERFLOW, Region};
use crate::present::increment_rows;
use crate::tables::WEAPONS;

/// More hits than this have the same colour on the map.
const MOST_HITS_SHADED: u32 = 6;
const SPACINGS_MAPPED: u32 = 24;

/// The path of the weapon's strength, if that is a number of its own.
pub fn strength_path(answer: &Answer) -> Option<String> {
    let weapon = &answer.armoury.weapons[answer.weapon];
    let is_underground = answer.armoury.underground && weapon.strength_underground.is_some();
    let key = if is_underground { "strength_underground" } else { "strength" };
    weapon.has_fixed_strength().then(|| WEAPONS.path(&weapon.id, key))
}

pub fn inputs(answer: &Answer) -> Vec<Section> {
    let question = &answer.question;
    let weapon = Section::new("weapon", "Weapon")
        .note(Block::clone_link(&WEAPONS, &question.weapon, Action::write("weapon")))
        .with(weapon_picker(answer, "Weapon", "weapon", &question.weapon))
        .with(Block::Group(strength_path(answer).map(Block::Tweak).into_iter().collect()))
        .with_all(variable::inputs(answer, answer.weapon))
        .with(seconds("spacing", "Spacing", question.spacing, 50.0))
        .with(underground(answer));
    let mut sections = vec![weapon, target(question)];
    sections
        .extend(answer.identical().into_iter().flat_map(|hits| [one_hit(hits), breakpoints(hits)]));
    sections
}

fn one_hit(hits: Identical) -> Section {
    let rate = 1 << hits.aircraft.recovery_shift;
    let drain = format!("Drained: {} × {rate}", counted(hits.gap_ticks, "tick", "ticks"));
    let working = increment_rows(hits.strength, hits.aircraft.resistance).into_iter().map(|row| {
        let id = if row.part.is_some() { "adds" } else { "steps" };
        let figure = Figure { text: row.value, value: row.part.map(|part| part as f64) };
        Row::new(id, row.label, [Cell { tone: Some(row.tone), ..figure.into() }])
    });
    let rows = working.chain([Row::new("drained", drain, [Figure::whole(hits.drained())])]);
    Section::new("one_hit", "One hit")
        .note(&*format!("strength {}", hits.strength))
        .with(Table::pairs("One hit").with_rows(rows))
}

fn breakpoints(hits: Identical) -> Section {
    let least = |id: &str, label: &str, test: &dyn Fn(Identical) -> bool| {
        let figure = match hits.least_strength(test) {
            Some(strength) => Figure::new(format!("strength {strength}"), strength.into()),
            None => Figure::text("no strength"),
        };
        Row::new(id, label, [figure])
    };
    let mut rows = vec![least("hurts", "Starts to hurt", &|it| it.increment() > 1)];
    rows.extend(match hits.hits() {
        Some(1) => None,
        Some(now) => {
            Some(least("fewer_hits", "Takes fewer hits", &|it| it.hits().is_some_and(|n| n < now)))
        }
        None => Some(least("kills", "Kills at this spacing", &|it| it.hits().is_some())),
    });
    rows.push(least("outright", "Kills outright", &|it| it.hits() == Some(1)));
    rows.extend(hits.hits().zip(hits.widest_spacing()).map(|(count, seconds)| {
        let figure = Figure::new(format!("{} s apart", decimal(seconds, 1)), seconds);
        Row::new("widest", format!("Still {} up to", counted(count, "hit", "hits")), [figure])
    }));
    rows.extend(hits.futile_spacing().map(|seconds| {
        let figure = Figure::new(format!("{} s apart", decimal(seconds, 1)), seconds);
        Row::new("futile", "Never dies from", [figure])
    }));
    Section::new("breakpoints", "Breakpoints").with(Table::pairs("Breakpoints").with_rows(rows))
}

pub fn results(answer: &Answer) -> Vec<Section> {
    let last = answer.landed.iter().take(MAX_HITS).next_back().map_or(0, |hit| hit.tick);
    let end = libm::ceil(seconds_in(last) * 1.2).max(2.0);
    let mut sections = vec![accumulator::section(answer, end, &[], None)];
    sections.extend(variable::charts(answer, answer.weapon));
    sections.extend([hits_map(answer), matrix::section(answer), increments(answer)]);
    sections
}

fn shade(hits: Option<u32>) -> Shade {
    let spared = |hits: u32| f64::from(MOST_HITS_SHADED.saturating_sub(hits));
    hits.map_or(Shade::Grey, |hits| Shade::Scale(spared(hits) / spared(1)))
}

fn hits_map(answer: &Answer) -> Section {
    let [shrugged, outright] = Region::bounds(answer.aircraft.resistance);
    let weakest = shrugged.saturating_sub(4) as u8;
    let strongest = (outright + 5).min(u8::MAX.into()) as u8;
    let step = 2.0 / f64::from(1 << answer.aircraft.recovery_shift.min(2));
    // A tweak can give any strength.
    let deliveries = strength_path(answer).is_none().then(|| answer.deliveries());
    let is_possible = |strength| deliveries.as_ref().is_none_or(|all| all.contains_key(&strength));
    let tile = |strength: u8, apart: f64| {
        let hits = answer.with(strength, apart).hits().filter(|_| is_possible(strength));
        let (shade, tip) = if is_possible(strength) {
            let count = hits.map_or("never".into(), |hits| counted(hits, "hit", "hits"));
            (shade(hits), format!("Strength {strength}, {} s apart\n{count}", decimal(apart, 1)))
        } else {
            (Shade::Blank, format!("Strength {strength}\nnot with this weapon"))
        };
        Tile { x: strength.into(), y: apart, value: hits.map(f64::from), shade, tip }
    };
    let column =
        |strength| (0..SPACINGS_MAPPED).map(move |row| tile(strength, f64::from(row) * step));
    let key = |hits| {
        (shade(Some(hits)), format!("{hits}{}", if hits == MOST_HITS_SHADED { "+" } else { "" }))
    };
    let map = Heatmap {
        label: "Hits to kill".into(),
        x: Axis::bands("strength", weakest.into(), strongest.into(), 1.0),
        y: Axis::bands("seconds apart", 0.0, f64::from(SPACINGS_MAPPED - 1) * step, step),
        tiles: (weakest..=strongest).flat_map(column).collect(),
        legend: (1..=MOST_HITS_SHADED).map(key).chain([(Shade::Grey, "never".into())]).collect(),
        ring: answer.identical().map(|hits| (hits.strength.into(), answer.question.spacing)),
        height: 300.0,
        action: Some(Action::command(Command::TryStrengthAndSpacing)),
    };
    let has_gaps = !(weakest..=strongest).all(is_possible);
    Section::new("hits_to_kill", "Hits to kill, by strength and spacing")
        .note("click a cell to try it")
        .with(map)
        .with_all(
            has_gaps.then(|| Block::hint("Blank: no setting gives this weapon that strength.")),
        )
}

fn increments(answer: &Answer) -> Section {
    let [shrugged, outright] = Region::bounds(answer.aircraft.resistance);
    let strongest = (shrugged + outright).min(u8::MAX.into());
    let point =
        |strength: u8| (f64::from(strength), f64::from(answer.with(strength, 0.0).increment()));
    let regions = [(0, "adds 1"), (shrugged, "scales"), (outright, "kills outright")];
    let boundaries = regions.into_iter().filter(|region| region.0 < strongest);
    let boundaries =
        boundaries.map(|(from, name)| Mark::Boundary { x: from.into(), label: name.into() });
    let here =
        answer.identical().map(|hits| point(hits.strength)).map(|(x, y)| Mark::Ring { x, y });
    let chart = Chart::new(
        "What one hit adds, by strength",
        Axis::linear("strength", strongest.into(), 1.0),
        Axis::up_to("damage", OVERFLOW.into()),
        vec![Series::area("Adds", (0..=strongest as u8).map(point).collect())],
    );
    let chart = Chart { marks: boundaries.chain(here).collect(), ..chart };
    Section::new("increments", "What one hit adds")
        .note("three regions")
        .with(chart.on_click(Action::command(Command::TryStrength)))
}
