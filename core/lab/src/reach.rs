//! Why an entrant never won: whether it deals no damage at all, or only none from where it starts.

use hitsplat_engine::prelude::*;

use super::plan::Cells;
use super::runner::Recipe;
use super::tournament::Tournament;
use super::{Edit, Measure, Metric};

const FIGHTS: u32 = 10;
const MOST_OPPONENTS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Handicap {
    /// It dealt no damage, though it does when it starts beside its enemy.
    OutOfRange,
    Harmless,
}

impl Handicap {
    pub fn name(self) -> &'static str {
        match self {
            Self::OutOfRange => "out of range",
            Self::Harmless => "no damage",
        }
    }

    /// To follow the entrant's name.
    pub fn predicate(self) -> &'static str {
        match self {
            Self::OutOfRange => "never gets in range",
            Self::Harmless => "deals no damage",
        }
    }
}

/// Counting damage is slow, so a few fights are played again for it. By situation and entrant.
pub(super) struct Probes(BTreeMap<(usize, usize), Probe>);

struct Probe {
    damage: Metric,
    /// Cells: some of its bouts as they were, and the same from a tile apart.
    as_played: Vec<usize>,
    close_up: Vec<usize>,
}

impl Probes {
    pub fn start(tournament: &Tournament, cells: &mut Cells) -> Self {
        let duels = &tournament.duels;
        let mut probes = BTreeMap::new();
        for (place, situation) in duels.situations.iter().enumerate() {
            for row in 0..duels.entrants.len() {
                let score = tournament.average(place, row, cells);
                if score.fights == 0 || score.share.is_some_and(|share| share.value > 0.0) {
                    continue;
                }
                let damage = Measure::Damage.of(&situation.seats[0].side);
                let mut play = |more: &[Edit]| {
                    let bouts = duels.bouts_of(place, row).take(MOST_OPPONENTS);
                    let edits = bouts.map(|bout| [&duels.edits(bout), more].concat());
                    edits.map(|edits| cells.add(Recipe::of(edits, &damage), FIGHTS)).collect()
                };
                let as_played = play(&[]);
                let close_up = play(&[Edit::Distance(1)]);
                probes.insert((place, row), Probe { damage, as_played, close_up });
            }
        }
        Self(probes)
    }

    pub fn handicap(&self, situation: usize, entrant: usize, cells: &Cells) -> Option<Handicap> {
        let Probe { damage, as_played, close_up } = self.0.get(&(situation, entrant))?;
        let dealt = |cell: &usize| cells.get(*cell).tally().map(|tally| tally.total(damage) > 0.0);
        let is_harmless = as_played.iter().all(|cell| dealt(cell) == Some(false));
        let hurts_close_up = close_up.iter().any(|cell| dealt(cell) == Some(true));
        is_harmless.then_some(if hurts_close_up {
            Handicap::OutOfRange
        } else {
            Handicap::Harmless
        })
    }
}
