//! What a table of results says: tiers, leaders, cycles, and who is outclassed.

use alloc::collections::VecDeque;

use hitsplat_engine::prelude::*;

use super::{Estimate, Score};

/// Shares that are this near each other are as good as equal, however many fights tell them apart.
pub(super) const AS_GOOD: f64 = 0.02;
/// Where nobody wins this often, nobody is the best.
pub(super) const LEAST_TO_LEAD: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Tier {
    S,
    A,
    B,
    C,
    D,
}

impl Tier {
    fn of(share: f64) -> Self {
        match share {
            ..0.3 => Self::D,
            ..0.45 => Self::C,
            ..=0.55 => Self::B,
            ..=0.7 => Self::A,
            _ => Self::S,
        }
    }

    pub fn name(self) -> &'static str {
        ["S", "A", "B", "C", "D"][self as usize]
    }

    /// What its entrants win, give or take those that are level across a border.
    pub fn meaning(self) -> &'static str {
        ["over 70%", "55% to 70%", "45% to 55%", "30% to 45%", "under 30%"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    /// It is one of a few that clearly beat each of the rest.
    Dominant,
    /// It is one of a few that clearly lose to each of the rest.
    Useless,
}

impl Flag {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dominant => "dominant",
            Self::Useless => "weakest",
        }
    }
}

/// The places of the shares, the greatest first and those without a figure last.
pub(super) fn order(shares: &[Option<Estimate>]) -> Vec<usize> {
    let value = |place: &usize| shares[*place].map_or(-1.0, |share| share.value);
    let mut order: Vec<_> = (0..shares.len()).collect();
    tiny_sort::stable::sort_by(&mut order, |a, b| value(b).total_cmp(&value(a)));
    order
}

fn is_level_with(share: Estimate, leader: Estimate) -> bool {
    leader.value - share.value <= AS_GOOD || !share.is_clearly_below(leader)
}

/// Those that are level with each other go into a tier together, by their mean.
pub(super) fn tiers(shares: &[Option<Estimate>]) -> Vec<Option<Tier>> {
    let rated = order(shares).into_iter().filter_map(|place| Some((place, shares[place]?)));
    let rated: Vec<_> = rated.collect();
    let mut tiers = vec![None; shares.len()];
    let mut rest = &rated[..];
    while let Some(&(_, leader)) = rest.first() {
        let level = rest.iter().take_while(|(_, share)| is_level_with(*share, leader)).count();
        let (group, lower) = rest.split_at(level);
        let mean = group.iter().map(|(_, share)| share.value).sum::<f64>() / level as f64;
        for (place, _) in group {
            tiers[*place] = Some(Tier::of(mean));
        }
        rest = lower;
    }
    tiers
}

/// The leaders, unless even they hardly ever win.
pub(super) fn best(shares: &[Option<Estimate>]) -> Vec<usize> {
    let is_won = shares.iter().flatten().any(|share| share.value >= LEAST_TO_LEAD);
    if is_won { leaders(shares) } else { Vec::new() }
}

/// The first and those that are level with it. Nobody leads by never winning.
pub(super) fn leaders(shares: &[Option<Estimate>]) -> Vec<usize> {
    let mut order = order(shares);
    let leader = order.first().and_then(|place| shares[*place]);
    order.retain(|place| {
        let pair = shares[*place].zip(leader);
        pair.is_some_and(|(share, leader)| share.value > 0.0 && is_level_with(share, leader))
    });
    order
}

/// Each entrant's score against each other, row by row.
pub(super) struct Results<'a> {
    pub pairs: &'a [Score],
    pub count: usize,
}

impl Results<'_> {
    fn share(&self, one: usize, other: usize) -> Option<Estimate> {
        self.pairs[one * self.count + other].share
    }

    fn beats(&self, one: usize, other: usize) -> bool {
        self.pairs[one * self.count + other].is_clear_win()
    }

    pub fn flags(&self) -> Vec<Option<Flag>> {
        let top = self.smallest_set(|one, other| self.beats(one, other));
        let bottom = self.smallest_set(|one, other| self.beats(other, one));
        let flag = |entrant| match (top.contains(&entrant), bottom.contains(&entrant)) {
            (true, _) => Some(Flag::Dominant),
            (_, true) => Some(Flag::Useless),
            _ => None,
        };
        (0..self.count).map(flag).collect()
    }

    /// The Smith set: the fewest that each stand above all the rest. Empty unless they are few.
    fn smallest_set(&self, is_above: impl Fn(usize, usize) -> bool) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.count).collect();
        let below: Vec<_> = order
            .iter()
            .map(|&one| order.iter().filter(|&&it| is_above(one, it)).count())
            .collect();
        tiny_sort::stable::sort_by_key(&mut order, |one| core::cmp::Reverse(below[*one]));
        let few = (self.count / 2).max(2).min(self.count - 1);
        let stands_apart = |size: &usize| {
            let (set, rest) = order.split_at(*size);
            set.iter().all(|&one| rest.iter().all(|&other| is_above(one, other)))
        };
        let size = (1..=few).find(stands_apart).unwrap_or(0);
        order.truncate(size);
        order
    }

    /// Whether `other` beats it, and against nobody does clearly worse.
    pub fn is_outclassed(&self, one: usize, other: usize) -> bool {
        let has_edge = |third| {
            let shares = self.share(one, third).zip(self.share(other, third));
            shares.is_some_and(|(own, theirs)| theirs.is_clearly_below(own))
        };
        self.beats(other, one) && !(0..self.count).any(has_edge)
    }

    /// The shortest through each entrant. Each beats the next, and the last the first.
    /// The cycle whose narrowest win is widest comes first.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        let value = |one, other| self.share(one, other).map_or(0.0, |share| share.value);
        let victims_of = |one| {
            let mut victims: Vec<_> = (0..self.count).filter(|&it| self.beats(one, it)).collect();
            tiny_sort::stable::sort_by(&mut victims, |a, b| {
                value(one, *b).total_cmp(&value(one, *a))
            });
            victims
        };
        let victims: Vec<_> = (0..self.count).map(victims_of).collect();
        let distinct: BTreeSet<_> =
            (0..self.count).filter_map(|start| shortest_cycle(&victims, start)).collect();
        let narrowest = |cycle: &[usize]| {
            let wins = cycle.iter().zip(cycle.iter().cycle().skip(1));
            wins.map(|(one, next)| value(*one, *next)).fold(1.0, f64::min)
        };
        let mut cycles: Vec<_> = distinct.into_iter().collect();
        tiny_sort::stable::sort_by(&mut cycles, |a, b| narrowest(b).total_cmp(&narrowest(a)));
        cycles
    }
}

/// By breadth-first search. It is turned to begin with its lowest place.
fn shortest_cycle(victims: &[Vec<usize>], start: usize) -> Option<Vec<usize>> {
    let mut came_from = vec![None; victims.len()];
    let mut queue = VecDeque::from([start]);
    while came_from[start].is_none() {
        let one = queue.pop_front()?;
        for &next in &victims[one] {
            if came_from[next].is_none() {
                came_from[next] = Some(one);
                queue.push_back(next);
            }
        }
    }
    let back = |one: &usize| came_from[*one].filter(|_| *one != start);
    let mut cycle: Vec<_> = core::iter::successors(came_from[start], back).collect();
    cycle.reverse();
    let lowest = (0..cycle.len()).min_by_key(|place| cycle[*place])?;
    cycle.rotate_left(lowest);
    Some(cycle)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(value: f64) -> Option<Estimate> {
        Some(Estimate::around(value, 0.01, 10_000))
    }

    /// Each pair that is listed is a win of 80% for the first. The others are even.
    fn table(count: usize, wins: &[(usize, usize)]) -> Vec<Score> {
        let score = |place| {
            let (one, other) = (place / count, place % count);
            let share = match (wins.contains(&(one, other)), wins.contains(&(other, one))) {
                (true, _) => share(0.8),
                (_, true) => share(0.2),
                _ => share(0.5).filter(|_| one != other),
            };
            Score { share, strict: share, ..Score::default() }
        };
        (0..count * count).map(score).collect()
    }

    #[test]
    fn two_that_are_level_share_a_tier_across_its_border() {
        let shares = [0.545, 0.9, 0.56, 0.2].map(share);
        assert_eq!(tiers(&shares), [Tier::A, Tier::S, Tier::A, Tier::D].map(Some));
    }

    #[test]
    fn all_that_are_level_are_best_unless_nobody_really_wins() {
        assert_eq!(best(&[0.655, 0.665, 0.3].map(share)), [1, 0]);
        assert!(best(&[0.005, 0.01, 0.0].map(share)).is_empty());
    }

    #[test]
    fn a_ring_of_four_is_a_cycle_though_it_holds_no_ring_of_three() {
        let pairs = table(4, &[(0, 2), (2, 1), (1, 3), (3, 0)]);
        let results = Results { pairs: &pairs, count: 4 };
        assert_eq!(results.cycles(), [[0, 2, 1, 3]]);
        assert_eq!(results.flags(), [None; 4]);
        assert!(!results.is_outclassed(2, 0));
    }

    #[test]
    fn one_weakling_does_not_make_the_rest_dominant() {
        let pairs = table(5, &[(0, 4), (1, 4), (2, 4), (3, 4)]);
        let results = Results { pairs: &pairs, count: 5 };
        assert_eq!(results.flags(), [None, None, None, None, Some(Flag::Useless)]);
        assert!(results.is_outclassed(4, 0) && results.cycles().is_empty());
    }
}
