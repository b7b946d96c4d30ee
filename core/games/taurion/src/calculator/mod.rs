//! Fits against a target that holds still and does not fire back.

mod inputs;
mod report;
mod units;
mod volley;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{
    counted, grouped, listed, measured, minutes, percent, with_article,
};
use hitsplat_engine::problem::Within;
use hitsplat_engine::report::loadouts::check_count;
use hitsplat_engine::scenario::is_default;
use hitsplat_engine::spread::{Basis, KillTime, Spread};
use hitsplat_engine::values::Inputs;

use super::catalogue::BuildingType;
use super::fit::{Fit, Loadout};
use super::profile::Stats;
use super::stats::{CAP, MAX_REACH, Pools, check_limit};
pub use inputs::allows_illegal_fits;
pub use volley::Shot;
use volley::Volley;

/// A fight is followed for this many blocks at most.
pub(crate) const HORIZON: u32 = 2_000;
/// Strikes that may be worked through for one question before it is sampled instead.
const EFFORT: usize = 6_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Question {
    pub fits: Vec<Loadout>,
    pub target: Loadout,
    /// A building type, which takes the target's place.
    pub building: Option<String>,
    pub distance: u32,
    pub within: u32,
    /// The fit that the verdict is about.
    #[serde(skip_serializing_if = "is_default")]
    pub selected: usize,
}

impl Default for Question {
    fn default() -> Self {
        let fit = |vehicle: &str, fitments: &[&str]| Loadout {
            vehicle: vehicle.into(),
            fitments: fitments.iter().map(|&id| id.into()).collect(),
        };
        Self {
            fits: vec![fit("rv m", &["mf beam", "mf gun"]), fit("rv m", &["mf gun", "mf gun"])],
            target: fit("bv m", &[]),
            building: None,
            distance: 3,
            within: 12,
            selected: 0,
        }
    }
}

impl Question {
    /// The place of the fit that is on show.
    fn chosen(&self) -> usize {
        self.selected.min(self.fits.len().saturating_sub(1))
    }
}

pub struct Answer {
    pub target_name: String,
    pub columns: Vec<Column>,
}

/// What one fit does.
pub struct Column {
    pub fit: Fit,
    /// Its damaging weapons, whether they reach or not.
    pub shots: Vec<Shot>,
    /// A block's damage to a shield that holds, and to armour with no shield over it.
    pub to_shield: Spread<u32>,
    pub to_armour: Spread<u32>,
    /// The means of those two for each of `shots`.
    means: Vec<[f64; 2]>,
    pub kill: KillTime,
    /// The least exact of its figures.
    pub basis: Basis,
    is_capped: bool,
}

pub fn answer(inputs: &Inputs, question: &Question) -> Result<Answer> {
    let count = question.fits.len();
    check_count("fits", count)?;
    check_limit(question.distance, MAX_REACH, "distance", "The distance")?;
    check_limit(question.within, HORIZON, "within", "The number of blocks")?;
    let (target_name, target) = match &question.building {
        Some(kind) => {
            let BuildingType { name, full_building, .. } =
                BuildingType::read(inputs, kind).within("building")?;
            let built = full_building
                .ok_or_else(|| Problem::at("building", format!("{name} cannot be harmed.")))?;
            (name, Stats::new(built.combat_data, built.regen_data, ""))
        }
        None => {
            let fit = Fit::of(inputs, &question.target).within("target")?;
            (fit.vehicle.name.clone(), fit.stats())
        }
    };
    let column = |(index, loadout)| {
        let fit = Fit::of(inputs, loadout).within(format_args!("fits[{index}]"))?;
        Ok(Column::new(fit, &target, question.distance, EFFORT / count))
    };
    let columns = question.fits.iter().enumerate().map(column).collect::<Result<_>>()?;
    Ok(Answer { target_name, columns })
}

impl Column {
    fn new(fit: Fit, target: &Stats, distance: u32, effort: usize) -> Self {
        const PLENTY: u32 = u32::MAX;
        let pools = [Pools { shield: PLENTY, armour: PLENTY }, Pools { shield: 0, armour: PLENTY }];
        let all = Volley::of(&fit.stats(), target, 0);
        let volley = Volley::of(&fit.stats(), target, distance);
        let [(to_shield, shield_basis), (to_armour, armour_basis)] =
            pools.map(|pools| volley.damage(pools, effort / 16));
        let alone =
            |shot: &Shot| pools.map(|pools| all.only(shot).damage(pools, effort / 64).0.mean());
        let kill = volley.kill_time(effort);
        let basis = kill.basis.max(shield_basis).max(armour_basis);
        let is_capped = all.is_capped();
        Self {
            fit,
            means: all.shots.iter().map(alone).collect(),
            shots: all.shots,
            to_shield,
            to_armour,
            kill,
            basis,
            is_capped,
        }
    }

    /// How far its figures can be trusted.
    pub fn footing(&self) -> String {
        if self.is_capped {
            format!("{}, but capped: the sandbox holds no figure over {}", self.basis, grouped(CAP))
        } else {
            self.basis.to_string()
        }
    }

    /// The mean damage of a block to shield and to armour.
    pub(crate) fn damage_at(&self, distance: u32) -> [f64; 2] {
        let reaching =
            self.shots.iter().zip(&self.means).filter(|(shot, _)| shot.reaches(distance));
        reaching.fold([0.0; 2], |sum, (_, mean)| [sum[0] + mean[0], sum[1] + mean[1]])
    }

    /// Its weapons, as in "2 × Light Rail Gun and Light Bomb".
    pub fn name(&self) -> String {
        let mut names: Vec<_> = self.shots.iter().map(|shot| &*shot.name).collect();
        tiny_sort::stable::sort(&mut names);
        let kinds = names.chunk_by(|a, b| a == b).map(|same| match same.len() {
            1 => same[0].into(),
            count => format!("{count} × {}", same[0]),
        });
        if names.is_empty() {
            format!("an unarmed {}", self.fit.vehicle.name)
        } else {
            listed(kinds)
        }
    }

    /// The figure, and the rest of its sentence.
    pub fn verdict(&self, target: &str, question: &Question) -> (String, String) {
        let Question { distance, within, .. } = *question;
        let duel = format!(
            "{} to destroy {} at {}",
            self.name(),
            with_article(target),
            counted(distance, "tile", "tiles")
        );
        let clock = &super::GAME.clock;
        let chance = format!("{} within {}", percent(self.kill.within(within)), clock.span(within));
        match self.kill.mean() {
            Some(mean) => {
                let time = minutes(libm::round(mean * clock.seconds));
                (
                    measured(mean, "block", "blocks"),
                    format!("({time}) on average for {duel}, and {chance}"),
                )
            }
            None if !self.kill.is_never() => (
                format!("May take over {} blocks", grouped(HORIZON)),
                format!("for {duel}, with {chance}"),
            ),
            None => {
                let reason = match self.damage_at(distance) {
                    _ if !self.shots.iter().any(|shot| shot.reaches(distance)) => {
                        "no weapon reaches"
                    }
                    [_, 0.0] => "it cannot hurt armour",
                    _ => "the target heals faster than the best rolls hurt it",
                };
                ("Never.".into(), format!("There is no way for {duel}: {reason}"))
            }
        }
    }
}
