//! What kills what, with no range: identical hits, a mixed sequence, or the Diffuser.

mod diffuser;
mod energy;
mod identical;
mod report;
mod strengths;
mod trying;
mod units;

pub use diffuser::Attempt;
pub use identical::Identical;
pub use report::{Accumulator, Splat};
pub use trying::Delivery;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped};
use hitsplat_engine::problem::{Within, ensure};
use hitsplat_engine::scenario::is_default;
use hitsplat_engine::values::Inputs;

use super::catalogue::{AircraftType, Armoury};
use super::combat::clock::ticks_in;
use super::combat::damage::{Blow, Hull};
use super::editor::is_underground;
use super::present::wording::seconds;
use super::tables::AIRCRAFT_TYPES;

const MAX_HITS: usize = 40;
const MAX_HEIGHT: u16 = 24_000;
/// Of any time in a question.
const MAX_TENTHS: u32 = 6_000;
const MAX_SECONDS: f64 = MAX_TENTHS as f64 / 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    #[default]
    Identical,
    Sequence,
    Diffuser,
}

/// Times are in seconds, which the game's clock takes to a tenth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    pub topic: Topic,
    pub weapon: String,
    pub aircraft: String,
    /// Asks about the underground even if the scenario's range is above it.
    #[serde(skip_serializing_if = "is_default")]
    pub underground: bool,
    pub spacing: f64,
    pub sequence: Vec<TimedHit>,
    /// For the Chargeable.
    pub hold: f64,
    pub flight: f64,
    /// For the Caero Weapon: cells east and south of a beacon, and the beacon's output.
    pub field: [f64; 2],
    pub height: u16,
    pub output: u8,
    /// For Dual Launch: cells from the blast.
    pub blast: f64,
    /// For the Diffuser.
    pub gas: f64,
    pub second_gas: Option<f64>,
    pub trigger: f64,
    pub permitted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimedHit {
    pub at: f64,
    pub weapon: String,
}

impl Default for Question {
    fn default() -> Self {
        let hits = [(0.0, "brent_hunter"), (4.0, "pinner_mimic"), (8.0, "pinner_direct")];
        Self {
            topic: Topic::Identical,
            weapon: "pinner_direct".into(),
            aircraft: "skimma_supa".into(),
            underground: false,
            spacing: 7.5,
            sequence: hits.map(|(at, weapon)| TimedHit { at, weapon: weapon.into() }).into(),
            hold: 1.0,
            flight: 1.0,
            field: [1.5, 0.0],
            height: 2_400,
            output: 255,
            blast: 1.0,
            gas: 2.0,
            second_gas: None,
            trigger: 17.0,
            permitted: true,
        }
    }
}

fn tenths(seconds: f64) -> u32 {
    libm::round(seconds * 10.0) as u32
}

fn ticks(seconds: f64) -> u32 {
    ticks_in(tenths(seconds))
}

/// A question with the figures that it refers to.
pub struct Answer {
    pub question: Question,
    pub armoury: Armoury,
    pub weapon: usize,
    pub aircraft: AircraftType,
    pub all_aircraft: Vec<AircraftType>,
    /// The weapons that are meant for aircraft, from the weakest to the strongest.
    pub air_weapons: Vec<usize>,
    /// In order of time, up to the kill. Identical hits that never kill are followed for a while.
    pub landed: Vec<Landed>,
    /// The first hit that the craft could not have fired in time, counted from 1, and why.
    pub shortfall: Option<(usize, String)>,
}

#[derive(Clone, Copy)]
pub struct Landed {
    pub tick: u32,
    pub weapon: usize,
    /// `None` for a Chargeable that arrives spent.
    pub blow: Option<Blow>,
}

pub fn answer(inputs: &Inputs, question: &Question) -> Result<Answer> {
    question.check()?;
    let underground = question.underground || is_underground(&inputs.scenario);
    let armoury = Armoury::read(inputs, underground)?;
    let all_aircraft =
        inputs.scenario.item_ids(&AIRCRAFT_TYPES).map(|id| AircraftType::read(inputs, id));
    let mut answer = Answer {
        question: question.clone(),
        weapon: armoury.find(&question.weapon).within("weapon")?,
        aircraft: AircraftType::read(inputs, &question.aircraft).within("aircraft")?,
        all_aircraft: all_aircraft.collect::<Result<_>>()?,
        armoury,
        air_weapons: Vec::new(),
        landed: Vec::new(),
        shortfall: None,
    };
    tiny_sort::stable::sort_by_key(&mut answer.all_aircraft, |kind| kind.resistance);
    answer.air_weapons = answer.rank_air_weapons();
    let shots = if question.topic == Topic::Sequence {
        answer.sequence()?
    } else {
        answer.identical_shots()
    };
    answer.land(&shots);
    answer.shortfall = answer.first_unaffordable(&shots[..answer.landed.len()]);
    Ok(answer)
}

fn check_time(seconds: f64) -> Result<()> {
    let is_fair = seconds >= 0.0 && tenths(seconds) <= MAX_TENTHS;
    ensure!(is_fair, "", "A time must be from 0 to {MAX_SECONDS} seconds.");
    Ok(())
}

impl Question {
    fn check(&self) -> Result<()> {
        ensure!(
            (1..=MAX_HITS).contains(&self.sequence.len()),
            "sequence",
            "A sequence has 1 to {MAX_HITS} hits."
        );
        let Self { spacing, hold, flight, gas, trigger, .. } = *self;
        let named = [
            ("spacing", spacing),
            ("hold", hold),
            ("flight", flight),
            ("gas", gas),
            ("trigger", trigger),
        ];
        for (key, seconds) in named.into_iter().chain(self.second_gas.map(|at| ("second_gas", at)))
        {
            check_time(seconds).within(key)?;
        }
        for (index, hit) in self.sequence.iter().enumerate() {
            check_time(hit.at).within(format_args!("sequence[{index}]"))?;
        }
        ensure!(
            self.field.iter().all(|cells| cells.abs() <= 4.5),
            "field",
            "A beacon reaches 4.5 cells each way."
        );
        ensure!(
            self.height <= MAX_HEIGHT,
            "height",
            "The height may be {} at most.",
            grouped(MAX_HEIGHT)
        );
        ensure!(
            (0.0..=10.0).contains(&self.blast),
            "blast",
            "The distance must be from 0 to 10 cells."
        );
        Ok(())
    }
}

impl Answer {
    /// Each shot's tick and weapon.
    fn sequence(&self) -> Result<Vec<(u32, usize)>> {
        let mut shots = Vec::new();
        for (index, hit) in self.question.sequence.iter().enumerate() {
            let weapon =
                self.armoury.find(&hit.weapon).within(format_args!("sequence[{index}]"))?;
            shots.push((ticks(hit.at), weapon));
        }
        tiny_sort::stable::sort_by_key(&mut shots, |shot| shot.0);
        Ok(shots)
    }

    fn land(&mut self, shots: &[(u32, usize)]) {
        let strengths: BTreeSet<_> = shots.iter().map(|shot| shot.1).collect();
        let strengths: BTreeMap<_, _> =
            strengths.into_iter().map(|it| (it, self.strength(it))).collect();
        let mut hull = Hull::default();
        let mut last = 0;
        for &(tick, weapon) in shots {
            hull.recover(tick.wrapping_sub(last), self.aircraft.recovery_shift);
            let blow = strengths[&weapon]
                .map(|strength| hull.hit(strength, self.aircraft.resistance, tick));
            self.landed.push(Landed { tick, weapon, blow });
            last = tick;
            if hull.is_falling() {
                break;
            }
        }
    }

    /// How long the wreck falls, if there is one.
    pub fn fall_ticks(&self) -> Option<u32> {
        self.landed.last()?.blow?.fall_ticks
    }

    /// The accumulator's corners, as ticks and values, through the first `hits` and on to `end`.
    pub fn accumulator(&self, hits: usize, end: u32) -> Vec<(u32, u32)> {
        let blows: Vec<_> =
            self.landed.iter().take(hits).filter_map(|it| Some((it.tick, it.blow?))).collect();
        let mut corners = vec![(0, 0)];
        for (place, &(tick, blow)) in blows.iter().enumerate() {
            corners.extend([
                (tick, blow.before.into()),
                (tick, u32::from(blow.before) + blow.increment),
            ]);
            let next = blows.get(place + 1).map_or(end, |next| next.0);
            let mut hull = Hull { damage: blow.after, deadline: None };
            let draining = u32::from(blow.after)
                .div_ceil(1 << self.aircraft.recovery_shift)
                .min(next.saturating_sub(tick));
            hull.recover(draining, self.aircraft.recovery_shift);
            corners.extend((!blow.kills()).then_some((tick + draining, hull.damage.into())));
        }
        corners
    }

    /// The figure, and the rest of its sentence.
    pub fn verdict(&self) -> (String, String) {
        match self.question.topic {
            Topic::Identical => self.identical_verdict(),
            Topic::Diffuser => self.diffuser_verdict(),
            Topic::Sequence => {
                let name = &self.aircraft.name;
                let first = self.landed[0];
                let last = self.landed[self.landed.len() - 1];
                if self.fall_ticks().is_some() {
                    let time = seconds(last.tick - first.tick);
                    return (
                        format!("Hit {}", self.landed.len()),
                        format!("destroys the {name}, after {time}"),
                    );
                }
                let peak =
                    self.landed.iter().filter_map(|hit| hit.blow).map(|blow| blow.after).max();
                let hits = counted(self.landed.len(), "hit", "hits");
                let peak = grouped(peak.unwrap_or(0));
                (
                    "Survives".into(),
                    format!("the {name} takes {hits}, and its damage peaks at {peak} of 65,535"),
                )
            }
        }
    }
}
