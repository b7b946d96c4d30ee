//! Plays a roster's bouts, spending fights where the answer is still in doubt.
//!
//! Every bout gets a first look. Each round then adds fights to the pairs whose winner is unclear,
//! and to those that weigh on an average. A round is planned from whole totals, so the number of
//! workers changes nothing.

use hashbrown::HashMap;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::problem::ensure;
use hitsplat_engine::scenario::Scenario;

use super::duels::{Bout, Duels};
use super::plan::Cells;
use super::reach::Probes;
use super::runner::Recipe;
use super::schedule::Schedule;
use super::score::Seeds;
use super::{Confidence, Edit, Estimate, Question, Score, standings};

/// Each bout's seeds begin at a multiple of this.
const MOST_FIGHTS: u32 = 1_000_000;
const FIRST_LOOK: core::ops::RangeInclusive<u32> = 30..=100;
const GROWTH: u32 = 4;
/// A pair is settled as even once its interval lies this near to 50%.
const EVEN: f64 = 0.03;
/// Against a fixed opponent, those that cannot be the best get this fraction of the fights.
const ALSO_RANS_SHARE: u32 = 10;

pub(super) struct Tournament {
    pub duels: Arc<Duels>,
    pub has_baseline: bool,
    /// The most that a bout is played.
    fights: u32,
    /// That all claims of who beats whom hold at once.
    confidence: Confidence,
    cells: HashMap<Bout, usize>,
    /// If there is one, it says what is played, whatever is in doubt.
    pub schedule: Option<Schedule>,
    /// Played last, when it is known who never won.
    pub probes: Option<Probes>,
}

impl Tournament {
    pub fn start(scenario: &Scenario, question: &Question, cells: &mut Cells) -> Result<Self> {
        Self::new(scenario, question, false, cells)
    }

    pub fn on_schedule(
        scenario: &Scenario,
        question: &Question,
        cells: &mut Cells,
    ) -> Result<Self> {
        Self::new(scenario, question, true, cells)
    }

    fn new(
        scenario: &Scenario,
        question: &Question,
        is_scheduled: bool,
        cells: &mut Cells,
    ) -> Result<Self> {
        let fights = question.fights()?;
        let most = grouped(MOST_FIGHTS);
        ensure!(fights <= MOST_FIGHTS, "fights", "A pair can be played {most} times at most.");
        let question = &question.with_entrants(scenario, &super::Roster::of(scenario)?);
        let duels = Duels::of(scenario, question)?;
        let baseline = Baseline::of(scenario, question, &duels);
        let mut tournament = Self {
            has_baseline: baseline.is_some(),
            fights,
            confidence: Confidence::shared_by(duels.bouts().count()),
            schedule: is_scheduled.then(|| Schedule::of(&duels, fights)),
            duels: Arc::new(duels),
            cells: HashMap::new(),
            probes: None,
        };
        for bout in tournament.duels.clone().bouts() {
            let baseline = baseline.as_ref().and_then(|baseline| baseline.edits(bout));
            tournament.add(bout, baseline, cells);
        }
        Ok(tournament)
    }

    /// No two bouts of one entrant have the same seeds, so their luck cancels in its average.
    fn add(&mut self, bout: Bout, baseline: Option<Vec<Edit>>, cells: &mut Cells) {
        let run = bout.column.map_or(0, |column| {
            2 * ((bout.row + column) % self.duels.entrants.len()) + usize::from(bout.row > column)
        });

        let recipe = Recipe { edits: self.duels.edits(bout), baseline, ..Recipe::default() };
        let first = self.schedule.as_ref().map_or(run as u32 * MOST_FIGHTS, |it| it.first(bout));
        let cell = cells.add_from(first, recipe, self.first_look(bout));
        self.cells.insert(bout, cell);
    }

    /// Whether one situation has the seeds of another.
    pub fn seeds(&self) -> Seeds {
        if self.schedule.is_some() { Seeds::Separate } else { Seeds::Shared }
    }

    fn first_look(&self, bout: Bout) -> u32 {
        if let Some(schedule) = &self.schedule {
            return schedule.per_bout;
        }
        self.fair_share(bout).clamp(*FIRST_LOOK.start(), *FIRST_LOOK.end()).min(self.fights)
    }

    /// With this many in each of its bouts, an entrant has had the fights that were asked for.
    fn fair_share(&self, bout: Bout) -> u32 {
        let opponents = self.duels.entrants.len() as u32 - 1;
        self.fights.div_ceil(if bout.column.is_some() { 2 * opponents } else { ALSO_RANS_SHARE })
    }

    pub fn next_round(&mut self, cells: &mut Cells) {
        if self.probes.is_some() {
            return;
        }
        let duels = self.duels.clone();
        let contenders: Vec<_> =
            (0..duels.situations.len()).map(|place| self.contenders(place, cells)).collect();
        let is_in_doubt = |bout: Bout| match bout.column {
            Some(_) => is_undetermined(&self.score(bout, cells)),
            None => contenders[bout.situation].contains(&bout.row),
        };
        let wanted = |bout| (bout, self.fights_wanted(bout, is_in_doubt(bout), cells));
        for (bout, wanted) in duels.bouts().map(wanted).collect::<Vec<_>>() {
            let cell = cells.retry_alone(self.cell(bout), self.first_look(bout));
            cells.extend(cell, wanted);
            self.cells.insert(bout, cell);
        }
        if cells.is_idle() {
            self.probes = Some(Probes::start(self, cells));
        }
    }

    /// Those that may be the best against a fixed opponent.
    fn contenders(&self, situation: usize, cells: &Cells) -> Vec<usize> {
        if self.duels.situations[situation].is_duel {
            return Vec::new();
        }
        let share = |entrant| self.average(situation, entrant, cells).share;
        standings::leaders(&(0..self.duels.entrants.len()).map(share).collect::<Vec<_>>())
    }

    /// A lopsided bout varies less, and so needs less than its fair share.
    fn fights_wanted(&self, bout: Bout, is_in_doubt: bool, cells: &Cells) -> u32 {
        if let Some(schedule) = &self.schedule {
            return schedule.per_bout;
        }
        let Score { share: Some(share), fights, .. } = self.seat_score(bout, 0, cells) else {
            return 0;
        };
        let nearest_even = 0.5_f64.clamp(share.low, share.high);
        let variance = 4.0 * nearest_even * (1.0 - nearest_even);
        let for_average = (f64::from(self.fair_share(bout)) * variance) as u32;
        let for_winner = if is_in_doubt { GROWTH * fights as u32 } else { 0 };
        // A top-up of a few fights is not worth a round.
        let is_worthwhile = u64::from(for_average) > fights + fights / 4;
        for_winner.max(if is_worthwhile { for_average } else { 0 }).min(self.fights)
    }

    pub fn cell(&self, bout: Bout) -> usize {
        self.cells[&bout]
    }

    fn seat_score(&self, bout: Bout, seat: usize, cells: &Cells) -> Score {
        let shares = &self.duels.situations[bout.situation].shares;
        let shares = [&shares[seat], &shares[1 - seat]];
        Score::of(cells.get(self.cell(bout)), bout, shares, self.confidence)
    }

    /// The row's, averaged over both seats so that neither helps it.
    pub fn score(&self, bout: Bout, cells: &Cells) -> Score {
        let first = self.seat_score(bout, 0, cells);
        let Some(swapped) = bout.swapped() else { return first };
        Score::average(&[first, self.seat_score(swapped, 1, cells)], Seeds::Separate)
    }

    /// An entrant's score against all that it meets in a situation.
    pub fn average(&self, situation: usize, entrant: usize, cells: &Cells) -> Score {
        if let Some(reason) = self.duels.misfit(situation, entrant) {
            return Score::unplayable(reason);
        }
        let bouts = self.duels.bouts_of(situation, entrant);
        match &bouts.map(|bout| self.score(bout, cells)).collect::<Vec<_>>()[..] {
            [] => Score::unplayable("No other entrant fits there."),
            scores => Score::average(scores, Seeds::Separate),
        }
    }
}

fn is_undetermined(score: &Score) -> bool {
    let is_even = |share: Estimate| share.low > 0.5 - EVEN && share.high < 0.5 + EVEN;
    score.strict.is_some_and(|share| share.covers(0.5)) && !score.share.is_some_and(is_even)
}

/// The same roster in the scenario's baseline.
struct Baseline {
    duels: Duels,
    /// Each entrant's place there, if it has one.
    places: Vec<Option<usize>>,
}

impl Baseline {
    /// `None` unless there is one in which the fights may differ.
    fn of(scenario: &Scenario, question: &Question, now: &Duels) -> Option<Self> {
        let before = scenario.baseline().ok()??;
        let entrants = Some(now.entrants.iter().map(|entrant| entrant.id.clone()).collect());
        let duels = Duels::of(&before, &Question { entrants, ..question.clone() }).ok()?;
        let place = |id: &str| duels.entrants.iter().position(|entrant| entrant.id == id);
        let places = now.entrants.iter().map(|entrant| place(&entrant.id)).collect();
        let is_alike = duels.table.as_ref().map(|it| &it.name)
            == now.table.as_ref().map(|it| &it.name)
            && duels.situations[0].is_duel == now.situations[0].is_duel;
        let baseline = Self { duels, places };
        // A change to the very slot that is varied leaves every bout as it was.
        let is_same = |bout| {
            let edits = baseline.edits(bout);
            edits.is_some_and(|edits| Edit::give_same_fight(&now.edits(bout), &edits, scenario))
        };
        let is_unchanged = now.table.is_some() && now.bouts().next().is_some_and(is_same);
        (is_alike && !is_unchanged).then_some(baseline)
    }

    fn edits(&self, Bout { situation, row, column }: Bout) -> Option<Vec<Edit>> {
        let place = |entrant: usize| {
            self.places[entrant].filter(|place| self.duels.misfit(situation, *place).is_none())
        };
        let column = match column {
            Some(column) => Some(place(column)?),
            None => None,
        };
        let edits = self.duels.edits(Bout { situation, row: place(row)?, column });
        Some([Edit::Baseline].into_iter().chain(edits).collect())
    }
}
