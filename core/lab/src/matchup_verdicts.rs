//! What a roster's results come to, in words.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, listed, percent, some_of};

use super::verdicts::{UNFINISHED, as_good, often_undecided, with_caveats};
use super::{Entrant, Flag, Handicap, LeftOut, MatchupsReport, standings};

impl MatchupsReport {
    /// `None` until somebody has a figure.
    pub fn verdict(&self) -> Option<(String, String)> {
        let leader = &self.entrants[0];
        let average = leader.score.share?;
        let dominant = self.those(|it| it.flag == Some(Flag::Dominant));
        let shares: Vec<_> = self.entrants.iter().map(|it| it.score.share).collect();
        let level = standings::best(&shares);
        let duels = counted(average.fights, "decided duel", "decided duels");
        let winning = format!("winning {} against the average opponent", percent(average.value));
        let mut rivals = None;
        let (headline, claim) = match dominant.len() {
            _ if !self.is_done => (leader.name.clone(), format!("leads so far, {winning}")),
            0 if level.len() == self.entrants.len() => (
                "An even roster.".into(),
                format!("None clearly does better: the first is {winning}"),
            ),
            0 => {
                rivals = as_good(self.names(level.get(1..).unwrap_or_default()), "do as well");
                (leader.name.clone(), format!("does best, {winning}"))
            }
            1 => (self.some_names(&dominant), format!("beats all the others, {winning}")),
            _ => (self.some_names(&dominant), format!("beat all the rest, the first {winning}")),
        };
        let cycle = self.cycles.first().map(|cycle| {
            let round: Vec<_> = self.names(cycle).chain(self.names(&cycle[..1])).collect();
            format!("There is a cycle: {} beats {}", round[0], round[1..].join(", which beats "))
        });
        let caveats = [rivals, cycle].into_iter().chain(self.caveats());
        Some((headline, with_caveats(format!("{claim} in {duels}"), caveats)))
    }

    /// Who is best where, and who never is.
    pub fn niche_verdict(&self) -> Option<(String, String)> {
        self.entrants[0].score.share?;
        let places = 0..self.entrants.len();
        let (best, never): (Vec<_>, Vec<_>) = places.partition(|it| self.times_best(*it) > 0);
        let Some(&leader) = best.iter().min_by_key(|it| core::cmp::Reverse(self.times_best(**it)))
        else {
            return Some((
                "Nobody wins".into(),
                with_caveats("often enough to be the best".into(), self.caveats()),
            ));
        };
        let headline = format!("{} of {}", best.len(), self.entrants.len());
        let has = if best.len() == 1 { "has" } else { "have" };
        let claim = format!(
            "{has} a niche. {} is best in {} of {}",
            self.entrants[leader].name,
            self.times_best(leader),
            counted(self.niches.len(), "situation", "situations")
        );
        let is = if never.len() == 1 { "is" } else { "are" };
        let never = (!never.is_empty()).then(|| format!("{} never {is}", self.some_names(&never)));
        Some((headline, with_caveats(claim, [never].into_iter().chain(self.caveats()))))
    }

    pub(super) fn caveats(&self) -> [Option<String>; 3] {
        let played = self.entrants.iter().map(|it| &it.score).filter(|score| score.fights > 0);
        let undecided = played.map(|score| score.undecided as f64 / score.fights as f64);
        [
            often_undecided(undecided),
            LeftOut::of_custom(&self.left_out),
            (!self.is_done).then(|| UNFINISHED.into()),
        ]
    }

    /// What else a designer should know, a sentence each.
    pub fn findings(&self) -> Vec<String> {
        let mut findings = Vec::new();
        for (better, entrant) in self.entrants.iter().enumerate() {
            let worse = self.those(|it| it.outclassed_by == Some(better) && it.handicap.is_none());
            if !worse.is_empty() {
                let worse = self.some_names(&worse);
                findings.push(format!("{} strictly outclasses {worse}.", entrant.name));
            }
        }
        findings.extend(self.handicap_findings());
        findings.extend(self.tier_changes());
        findings
    }

    fn handicap_findings(&self) -> Vec<String> {
        let mut findings = Vec::new();
        let predicates =
            [(Handicap::OutOfRange, "never get in range"), (Handicap::Harmless, "deal no damage")];
        for (handicap, plural) in predicates {
            let all = self.those(|it| it.handicap == Some(handicap));
            let predicate = if all.len() == 1 { handicap.predicate() } else { plural };
            if !all.is_empty() {
                findings.push(format!("{} {predicate}.", self.some_names(&all)));
            }
        }
        let at_times = self.entrants.iter().enumerate().filter(|(place, entrant)| {
            let mut handicaps = self.niches.iter().map(|niche| niche.handicaps[*place]);
            entrant.handicap.is_none() && handicaps.any(|it| it == Some(Handicap::OutOfRange))
        });
        let at_times: Vec<_> = at_times.map(|(place, _)| place).collect();
        if !at_times.is_empty() {
            findings
                .push(format!("Out of range in some situations: {}.", self.some_names(&at_times)));
        }
        findings
    }

    fn tier_changes(&self) -> Option<String> {
        let change = |it: &Entrant| {
            let (before, now) =
                it.tier_before.zip(it.tier).filter(|(before, now)| before != now)?;
            Some(format!("{} from {} to {}", it.name, before.name(), now.name()))
        };
        let changes: Vec<_> = self.entrants.iter().filter_map(change).collect();
        (self.is_done && !changes.is_empty()).then(|| format!("Changed tier: {}.", listed(changes)))
    }

    /// The verdict that suits what was asked, and then the findings.
    pub fn summary(&self) -> Vec<String> {
        let is_one_table = self.niches.len() == 1 && !self.pairs.is_empty();
        let verdict = if is_one_table { self.verdict() } else { self.niche_verdict() };
        let verdict = verdict.map(|(headline, rest)| format!("{headline} {rest}"));
        let verdict = verdict.unwrap_or_else(|| "No fight had a winner.".into());
        [verdict].into_iter().chain(self.findings()).collect()
    }

    fn those(&self, test: impl Fn(&Entrant) -> bool) -> Vec<usize> {
        (0..self.entrants.len()).filter(|place| test(&self.entrants[*place])).collect()
    }

    fn names(&self, places: &[usize]) -> impl ExactSizeIterator<Item = &str> {
        places.iter().map(|place| &*self.entrants[*place].name)
    }

    fn some_names(&self, places: &[usize]) -> String {
        some_of(self.names(places))
    }
}
