//! A roster against itself, in one situation or in many.

use hitsplat_engine::prelude::*;
use hitsplat_engine::scenario::Scenario;

use super::duels::{Bout, Duels};
use super::plan::Cells;
use super::score::Seeds;
use super::standings::{self, Results};
use super::tournament::Tournament;
use super::{
    Estimate, Flag, Handicap, LeftOut, Measure, Metric, Plan, Question, Replay, Score, Study, Tier,
};

pub struct Matchups(Tournament);

/// Everywhere in it, an entrant is known by its place in `entrants`.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchupsReport {
    /// How a share is shown.
    pub metric: Metric,
    /// The best first.
    pub entrants: Vec<Entrant>,
    /// Each against each, row by row. Empty where they fight fixed opponents.
    pub pairs: Vec<Score>,
    /// One for each situation.
    pub niches: Vec<Niche>,
    /// Each beats the next, and the last beats the first. The clearest comes first.
    pub cycles: Vec<Vec<usize>>,
    pub left_out: Vec<LeftOut>,
    pub has_baseline: bool,
    /// Until it is, nobody is flagged, outclassed or in a cycle.
    pub is_done: bool,
    pub(super) duels: Arc<Duels>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub id: String,
    pub name: String,
    /// Averaged over the others, and then over the situations.
    pub score: Score,
    pub tier: Option<Tier>,
    pub tier_before: Option<Tier>,
    pub flag: Option<Flag>,
    /// One that beats it, and that does as well against everybody and in every situation.
    pub outclassed_by: Option<usize>,
    /// One that it has in every situation in which it was played.
    pub handicap: Option<Handicap>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Niche {
    pub(super) label: String,
    /// These three go by entrant.
    pub scores: Vec<Score>,
    pub handicaps: Vec<Option<Handicap>>,
    /// Of the fights against a fixed opponent.
    pub lengths: Vec<Option<Estimate>>,
    /// The leader and those that are level with it, now and in the baseline.
    pub best: Vec<usize>,
    pub best_before: Vec<usize>,
    /// Those of the best that are clearly quicker than the rest of them.
    pub quickest: Vec<usize>,
}

impl Matchups {
    /// With a slot, both seats have the unit's fit but for the entrant's item. Without one,
    /// each entrant is a unit, whose whole fit takes the seat.
    pub fn plan(scenario: &Scenario, question: &Question) -> Result<Plan<Self>> {
        let mut cells = Cells::new(scenario);
        let study = Self(Tournament::start(scenario, question, &mut cells)?);
        Ok(Plan { cells, study })
    }
}

impl Study for Matchups {
    fn question(question: Question) -> Question {
        let compared = question.comparison();
        let Question { unit, rival, slot, entrants, situations, .. } = question;
        Question { unit, rival, slot, entrants, situations, ..compared }
    }

    fn next_round(&mut self, cells: &mut Cells) {
        self.0.next_round(cells);
    }
}

impl Plan<Matchups> {
    pub fn report(&self) -> MatchupsReport {
        self.study.0.report(&self.cells)
    }
}

impl Tournament {
    pub fn report(&self, cells: &Cells) -> MatchupsReport {
        let duels = &self.duels;
        let situations = 0..duels.situations.len();
        let scores_of = |entrant| -> Vec<_> {
            situations.clone().map(|place| self.average(place, entrant, cells)).collect()
        };
        let scores: Vec<_> = (0..duels.entrants.len()).map(scores_of).collect();
        let overall: Vec<_> = scores.iter().map(|it| Score::average(it, self.seeds())).collect();
        let order = standings::order(&shares(&overall));
        let niche = |place: usize| {
            let scores = order.iter().map(|&entrant| scores[entrant][place].clone()).collect();
            self.niche(place, &order, scores, cells)
        };
        let niches: Vec<_> = situations.clone().map(niche).collect();

        let tiers = standings::tiers(&shares(&overall));
        let tiers_before = standings::tiers(&shares_before(&overall));
        let entrant = |(place, &entrant): (usize, &usize)| Entrant {
            id: duels.entrants[entrant].id.clone(),
            name: duels.entrants[entrant].name.clone(),
            score: overall[entrant].clone(),
            tier: tiers[entrant],
            tier_before: tiers_before[entrant],
            flag: None,
            outclassed_by: None,
            handicap: constant_handicap(&niches, place),
        };
        let mut report = MatchupsReport {
            metric: duels.situations[0].shares[0].clone(),
            entrants: order.iter().enumerate().map(entrant).collect(),
            pairs: self.pairs(&order, cells),
            niches,
            cycles: Vec::new(),
            left_out: duels.left_out.clone(),
            has_baseline: self.has_baseline,
            is_done: cells.is_idle(),
            duels: duels.clone(),
        };
        if report.is_done && !report.pairs.is_empty() {
            report.draw_conclusions();
        }
        report
    }

    fn pairs(&self, order: &[usize], cells: &Cells) -> Vec<Score> {
        let duels = &self.duels;
        if !duels.situations[0].is_duel {
            return Vec::new();
        }
        let pair = |row: usize, column: usize| {
            let score = |situation| match [row, column].map(|it| duels.misfit(situation, it)) {
                [Some(reason), _] | [_, Some(reason)] => Score::unplayable(reason),
                _ if row == column => Score::default(),
                _ => self.score(Bout { situation, row, column: Some(column) }, cells),
            };
            let scores: Vec<_> = (0..duels.situations.len()).map(score).collect();
            Score::average(&scores, Seeds::Shared)
        };
        order.iter().flat_map(|&row| order.iter().map(move |&column| pair(row, column))).collect()
    }

    fn niche(&self, place: usize, order: &[usize], scores: Vec<Score>, cells: &Cells) -> Niche {
        let situation = &self.duels.situations[place];
        let steps = Measure::Steps.overall();
        let cell = |&row: &usize| {
            let bout = self.duels.bouts_of(place, row).next().filter(|_| !situation.is_duel)?;
            Some(cells.get(self.cell(bout)))
        };
        let lengths: Vec<_> = order.iter().map(|row| cell(row)?.figure(&steps)).collect();
        let best = standings::best(&shares(&scores));
        let handicap = |&entrant: &usize| self.probes.as_ref()?.handicap(place, entrant, cells);
        Niche {
            label: situation.label.clone(),
            handicaps: order.iter().map(handicap).collect(),
            quickest: quickest(&best, &lengths),
            best,
            best_before: standings::best(&shares_before(&scores)),
            scores,
            lengths,
        }
    }
}

fn shares(scores: &[Score]) -> Vec<Option<Estimate>> {
    scores.iter().map(|score| score.share).collect()
}

fn shares_before(scores: &[Score]) -> Vec<Option<Estimate>> {
    scores.iter().map(|score| score.before).collect()
}

/// Without those that take clearly longer than one of the others. Empty if none does.
fn quickest(best: &[usize], lengths: &[Option<Estimate>]) -> Vec<usize> {
    let measured = best.iter().filter_map(|entrant| lengths[*entrant]);
    let Some(least) = measured.min_by(|a, b| a.value.total_cmp(&b.value)) else {
        return Vec::new();
    };
    let is_quick =
        |entrant: &usize| lengths[*entrant].is_some_and(|it| !least.is_clearly_below(it));
    let quick: Vec<_> = best.iter().copied().filter(is_quick).collect();
    if quick.len() < best.len() { quick } else { Vec::new() }
}

fn constant_handicap(niches: &[Niche], entrant: usize) -> Option<Handicap> {
    let played = niches.iter().filter(|niche| niche.scores[entrant].fights > 0);
    let mut handicaps = played.map(|niche| niche.handicaps[entrant]);
    let first = handicaps.next()?;
    first.filter(|_| handicaps.all(|other| other == first))
}

impl Entrant {
    pub fn ever_wins(&self) -> bool {
        self.score.share.is_some_and(|share| share.value > 0.0)
    }
}

impl Niche {
    pub fn title(&self) -> &str {
        if self.label.is_empty() { "As it stands" } else { &self.label }
    }

    /// An entrant's name, with a word if it is among the quickest of the best.
    pub fn name_of(&self, entrants: &[Entrant], place: usize) -> String {
        let remark = if self.quickest.contains(&place) { " (quickest)" } else { "" };
        format!("{}{remark}", entrants[place].name)
    }

    /// Why nobody could be played here.
    pub fn problem(&self) -> Option<&str> {
        let is_unplayable = self.scores.iter().all(|score| score.problem.is_some());
        self.scores[0].problem.as_deref().filter(|_| is_unplayable)
    }
}

impl MatchupsReport {
    fn draw_conclusions(&mut self) {
        let results = Results { pairs: &self.pairs, count: self.entrants.len() };
        let has_niche_over = |one: usize, other: usize| {
            self.niches.iter().any(|it| match (it.scores[one].share, it.scores[other].share) {
                (Some(own), Some(theirs)) => theirs.is_clearly_below(own),
                (own, _) => own.is_some_and(|share| share.value > 0.0),
            })
        };
        for (one, (entrant, flag)) in self.entrants.iter_mut().zip(results.flags()).enumerate() {
            entrant.flag = flag;
            entrant.outclassed_by = (0..one)
                .find(|&other| results.is_outclassed(one, other) && !has_niche_over(one, other));
        }
        self.cycles = results.cycles();
    }

    /// One entrant's score against another.
    pub fn pair(&self, row: usize, column: usize) -> &Score {
        &self.pairs[row * self.entrants.len() + column]
    }

    /// A typical fight of any score in this report.
    pub fn replay(&self, score: &Score) -> Option<Replay> {
        let (bout, fight) = score.example?;
        Some(Replay { edits: self.duels.edits(bout), fight, label: self.duels.caption(bout) })
    }

    /// In how many situations an entrant is best, or level with the best.
    pub fn times_best(&self, entrant: usize) -> usize {
        self.niches.iter().filter(|niche| niche.best.contains(&entrant)).count()
    }

    /// What the shares are of.
    pub fn label(&self) -> &'static str {
        if self.pairs.is_empty() { "Wins" } else { "Wins, draws aside" }
    }
}
