//! When a fight is over, and who won.

use crate::prelude::*;
use crate::problem::Within;
use crate::ruleset::{Ruleset, Side, Standing, Standings};
use crate::scenario::text_or_number;

/// What wins a fight, in place of the game's usual goal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Goal {
    LastSideStanding,
    /// The side that has lost nobody wins.
    FirstDeath,
    /// The other sides must destroy this unit.
    Destroy(
        #[serde(deserialize_with = "text_or_number")]
        #[cfg_attr(feature = "schema", schemars(with = "crate::schema::TextOrNumber"))]
        String,
    ),
    Survive {
        side: String,
        steps: u32,
    },
}

/// How a fight stands. Once it has ended this no longer changes, though stepping may go on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "status", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    Running,
    Won { side: String, step: u32 },
    Drawn { step: u32 },
    Undecided { reason: String, step: u32 },
}

/// An outcome in the form that the rules and the lab pass around.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    Won(usize),
    Drawn,
    Undecided(Text),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub ruling: Ruling,
    pub step: u32,
}

impl Ending {
    /// With the winner named by its id.
    pub fn outcome(&self, sides: &[Side]) -> Outcome {
        let step = self.step;
        match self.ruling {
            Ruling::Won(side) => Outcome::Won { side: sides[side].id.clone(), step },
            Ruling::Drawn => Outcome::Drawn { step },
            Ruling::Undecided(ref reason) => {
                Outcome::Undecided { reason: reason.to_string(), step }
            }
        }
    }
}

/// A scenario's goal and step limit, checked against its fight.
#[derive(Clone)]
pub struct Referee {
    goal: Option<Goal>,
    /// The side that must survive, or whose unit must be destroyed.
    defender: usize,
    limit: u32,
}

impl Referee {
    /// Refuses a goal that names a side or a unit that the fight does not have.
    pub fn new(goal: Option<&Goal>, limit: u32, fight: &impl Ruleset) -> Result<Self> {
        let sides = fight.sides();
        let defender = match goal {
            Some(Goal::Destroy(unit)) => fight.fate(unit).map(|fate| fate.side).ok_or_else(|| {
                Problem::at(
                    "destroy",
                    format!("The goal is to destroy {unit}, but no side has that unit."),
                )
            }),
            Some(Goal::Survive { side, .. }) => {
                sides.iter().position(|known| known.id == *side).ok_or_else(|| {
                    let known = sides.iter().map(|known| &known.id);
                    let unknown = Problem::unknown("side", side, known);
                    let cause = format!("The goal needs “{side}” to survive. {}", unknown.cause);
                    Problem { cause, ..unknown }.within("survive.side")
                })
            }
            _ => Ok(0),
        };
        Ok(Self { goal: goal.cloned(), defender: defender.within("goal")?, limit })
    }

    /// How the fight ends at this step, if it does.
    pub fn judge(&self, fight: &impl Ruleset, standings: &Standings, step: u32) -> Option<Ending> {
        let ruling = fight
            .mishap()
            .map(Ruling::Undecided)
            .or_else(|| self.by_goal(fight, standings, step))
            .or_else(|| fight.limit_reached().map(Ruling::Undecided))
            .or_else(|| match fight.stalemate() {
                Some(_) if matches!(self.goal, Some(Goal::Survive { .. })) => {
                    Some(Ruling::Won(self.defender))
                }
                Some(reason) => Some(Ruling::Undecided(reason)),
                None => (step >= self.limit).then(|| out_of_time(standings)),
            })?;
        Some(Ending { ruling, step })
    }

    /// Whether a fight that has ended at this step would have done so whatever orders were to come.
    pub(crate) fn is_final(&self, fight: &impl Ruleset, step: u32) -> bool {
        let ruling = self.by_goal(fight, &fight.standings(), step);
        matches!(ruling, Some(Ruling::Won(_) | Ruling::Drawn))
            || fight.mishap().or_else(|| fight.limit_reached()).is_some()
    }

    /// The first step at which time alone can end the fight.
    #[inline]
    pub fn deadline(&self) -> u32 {
        match self.goal {
            Some(Goal::Survive { steps, .. }) => steps.min(self.limit),
            _ => self.limit,
        }
    }

    fn by_goal(&self, fight: &impl Ruleset, standings: &Standings, step: u32) -> Option<Ruling> {
        match &self.goal {
            None => fight.usual_goal(standings, step),
            Some(Goal::LastSideStanding) => last_side_standing(standings, step),
            Some(Goal::FirstDeath) if anyone_lost(standings) => {
                let unharmed = sole(standings, |side| side.alive > 0 && side.lost == 0);
                Some(unharmed.map_or(Ruling::Drawn, Ruling::Won))
            }
            Some(Goal::FirstDeath) => None,
            Some(Goal::Destroy(unit)) if fight.fate(unit).is_some_and(|fate| fate.alive) => {
                let attackers_gone = sole(standings, |side| side.alive > 0) == Some(self.defender);
                (attackers_gone && anyone_lost(standings)).then_some(Ruling::Won(self.defender))
            }
            Some(Goal::Destroy(_)) => Some(self.strongest_attacker(standings)),
            Some(Goal::Survive { .. }) if standings[self.defender].alive == 0 => {
                Some(self.strongest_attacker(standings))
            }
            Some(Goal::Survive { steps, .. }) => {
                (step >= *steps).then_some(Ruling::Won(self.defender))
            }
        }
    }

    /// Of several attacking sides, the one with the most health left takes the win.
    fn strongest_attacker(&self, standings: &Standings) -> Ruling {
        let mut attackers = *standings;
        attackers[self.defender] = Standing::default();
        let most = attackers.iter().map(|side| side.health).max().unwrap_or_default();
        let took_part = |side: &Standing| side.alive + side.lost > 0;
        sole(&attackers, |side| took_part(side) && side.health == most)
            .map_or(Ruling::Drawn, Ruling::Won)
    }
}

/// The usual goal of most games. `None` while the fight goes on.
pub fn last_side_standing(standings: &Standings, step: u32) -> Option<Ruling> {
    let count = |test: fn(&Standing) -> bool| standings.iter().filter(|side| test(side)).count();
    if count(|side| side.fighting > 0) > 1 {
        return None;
    }
    Some(match sole(standings, |side| side.fighting > 0) {
        _ if count(|side| side.alive + side.lost > 0) < 2 => {
            Ruling::Undecided("There is no opposing side.".into())
        }
        Some(_) if step == 0 => Ruling::Undecided("Only one side is out in the open.".into()),
        Some(side) => Ruling::Won(side),
        None if anyone_lost(standings) => Ruling::Drawn,
        None => Ruling::Undecided("Everyone stays in safety.".into()),
    })
}

fn out_of_time(standings: &Standings) -> Ruling {
    let reason = if anyone_lost(standings) {
        "Time ran out with the goal still open."
    } else {
        "Nobody died before time ran out."
    };
    Ruling::Undecided(reason.into())
}

fn anyone_lost(standings: &Standings) -> bool {
    standings.iter().any(|side| side.lost > 0)
}

/// The side that passes the test, if exactly one does.
fn sole(standings: &Standings, test: impl Fn(&Standing) -> bool) -> Option<usize> {
    let mut passing = (0..standings.len()).filter(|&side| test(&standings[side]));
    passing.next().filter(|_| passing.next().is_none())
}
