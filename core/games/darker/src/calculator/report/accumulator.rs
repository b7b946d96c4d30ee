//! The accumulator rising with each hit and draining between them.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::report::{Action, Axis, Block, Chart, Custom, Section, Series};

use crate::calculator::{Answer, Landed, MAX_HITS};
use crate::combat::clock::{TICKS_PER_SECOND, seconds_in};
use crate::combat::damage::OVERFLOW;
use crate::present::wording::seconds;

const AXIS_TOP: f64 = 80_000.0;
/// Damage is drawn no higher, which leaves room for a splat.
const HIGHEST_DRAWN: f64 = 0.88 * AXIS_TOP;

/// What the page draws over the chart of the damage.
#[derive(Serialize, Deserialize)]
pub struct Accumulator {
    /// The most that an aircraft survives.
    pub limit: u32,
    pub splats: Vec<Splat>,
}

#[derive(Serialize, Deserialize)]
pub struct Splat {
    pub seconds: f64,
    pub damage: f64,
    pub is_fatal: bool,
}

/// `later` are the times of hits that come after the kill. With `on_drag`, hits can be dragged.
pub fn section(answer: &Answer, end: f64, later: &[f64], on_drag: Option<Action>) -> Section {
    let drawn = |damage: u32| HIGHEST_DRAWN.min(damage.into());
    let corners = answer.accumulator(MAX_HITS, (end * TICKS_PER_SECOND) as u32).into_iter();
    let points = corners.map(|(tick, damage)| (seconds_in(tick), drawn(damage))).collect();
    let landed = answer.landed.iter().take(MAX_HITS).map(|Landed { tick, blow, .. }| Splat {
        seconds: seconds_in(*tick),
        damage: drawn(blow.map_or(0, |blow| u32::from(blow.before) + blow.increment)),
        is_fatal: blow.is_some_and(|blow| blow.kills()),
    });
    let later = later.iter().map(|&seconds| Splat { seconds, damage: 0.0, is_fatal: false });
    let marks = Accumulator { limit: OVERFLOW - 1, splats: landed.chain(later).collect() };

    let title = if on_drag.is_some() { "Accumulator · drag a hit" } else { "Accumulator" };
    let x = Axis::linear("seconds", end, 0.1);
    let y = Axis::linear("damage", AXIS_TOP, 1.0);
    let chart = Chart {
        height: 250.0,
        drags: on_drag.is_some(),
        action: on_drag,
        ..Chart::new("Accumulated damage over time", x, y, vec![Series::area("Damage", points)])
    };
    let note = match (answer.fall_ticks(), answer.landed.len()) {
        (_, hits) if hits > MAX_HITS => format!("the first {MAX_HITS} of {} hits", grouped(hits)),
        (Some(ticks), _) => format!("the wreck falls for up to {}", seconds(ticks)),
        (None, _) => String::new(),
    };
    let shortfall = answer.shortfall.as_ref().map(|(number, reason)| {
        Block::caution(format!("The craft could not fire shot {number} in time: {reason}."))
    });
    Section::new("accumulator", title)
        .wide()
        .note(&*note)
        .with(Custom { blocks: vec![chart.into()], ..Custom::shown("accumulator", marks) })
        .with_all(shortfall)
}
