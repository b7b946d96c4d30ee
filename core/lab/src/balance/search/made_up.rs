//! The search against made-up games, whose true odds are known.

use hitsplat_engine::check::Check;
use hitsplat_engine::prelude::*;

use super::*;

const FIGHTS: f64 = 10_000.0;
const BAND: Goal = Goal::Band([0.45, 0.55]);

/// An entrant's log odds in a situation, from its own values.
type Strength = fn(&[f64], usize) -> f64;

struct Game {
    task: Task,
    strength: Strength,
    seed: u64,
}

fn uniform(key: u64) -> f64 {
    let mixed = (0..3).fold(key, |it, _| (it ^ it >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ 1);
    ((mixed >> 11) as f64 + 0.5) / (1u64 << 53) as f64
}

fn normal(key: u64) -> f64 {
    (0..12).map(|part| uniform(key.wrapping_mul(13).wrapping_add(part))).sum::<f64>() - 6.0
}

impl Game {
    /// Each field is a whole number from 0 to its limit.
    fn new(rows: &[Vec<usize>], limits: &[usize], situations: usize, strength: Strength) -> Self {
        let mut task =
            Task { entrants: rows.len(), situations, goals: vec![BAND], ..Task::default() };
        for (entrant, row) in rows.iter().enumerate() {
            for (field, limit) in limits.iter().enumerate() {
                let mean =
                    rows.iter().map(|row| row[field] as f64).sum::<f64>() / rows.len() as f64;
                task.variables.push(Variable {
                    values: (0..=*limit).map(|it| it as f64).collect(),
                    start: row[field],
                    unit: mean.max(1.0),
                    scores: (0..situations).map(|it| task.entrant_score(it, entrant)).collect(),
                });
            }
        }
        Self { task, strength, seed: 0 }
    }

    /// With infinitely many fights, the true odds. Half of the noise is shared by paired points.
    fn play(&self, point: &[usize], seeds: u64, fights: f64) -> Sample {
        let task = &self.task;
        let values: Vec<_> = (0..point.len()).map(|place| task.value(point, place)).collect();
        let rows: Vec<_> = values.chunks(point.len() / task.entrants).collect();
        let fights = fights / (2 * (task.entrants - 1) * task.situations) as f64;
        let mut sample = Sample::empty(task);
        for (place, duel) in sample.duels.iter_mut().enumerate() {
            let (situation, row) = task.entrant_of(place / task.entrants).unwrap();
            let column = place % task.entrants;
            let [ours, theirs] =
                [row, column].map(|it| (self.strength)(rows[it], situation).max(-60.0));
            let share = 1.0 / (1.0 + libm::exp(theirs - ours));
            let variance = share * (1.0 - share) / fights;
            let shared = (self.seed << 48) + (seeds << 32) + place as u64;
            let own = shared ^ (ours - theirs).to_bits().rotate_left(7);
            let noise = (normal(shared) + normal(own ^ 1 << 30)) * libm::sqrt(variance / 2.0);
            let value = (share + noise).clamp(0.0, 1.0);
            let lead = libm::tanh((ours - theirs) / 20.0);
            *duel = (row != column).then_some(Measurement { value, variance, lead, fights: 0 });
        }
        let first_duel = sample.duels[1];
        sample.checks.fill(first_duel);
        sample
    }

    fn search(&self) -> Search {
        let (mut search, first) = Search::new(self.task.clone());
        let mut request = Some(first);
        let mut seeds = (0, FIGHTS);
        while let Some(asked) = request {
            let points = match asked {
                Request::Beside(points) => points,
                Request::Afresh { point, effort } => {
                    seeds = (seeds.0 + 1, FIGHTS * f64::from(effort));
                    vec![point]
                }
            };
            for point in points {
                let sample = self.play(&point, seeds.0, seeds.1);
                search.record(point, Some(sample));
            }
            request = search.next_request();
        }
        search
    }

    /// The variables that the answer changes, provided that it truly meets the goals.
    #[track_caller]
    fn solve(&self) -> Vec<usize> {
        let search = self.search();
        let point = &search.best().unwrap().point;
        let truth = Centre::new(&self.task, point.clone(), self.play(point, 0, f64::INFINITY));
        let is_met = !truth.standing(&self.task).shortfall(&self.task.goals).is_missed;
        assert!(is_met, "seed {}: {point:?} has {:?}", self.seed, truth.figures.scores);
        differences(point, &self.task.start()).collect()
    }
}

/// Twelve rows of values, each from its own range.
fn random_rows(seed: u64, ranges: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let value = |row: u64, field: usize| {
        let (from, to) = ranges[field];
        from + (uniform(seed * 1000 + row * 10 + field as u64) * (to - from + 1) as f64) as usize
    };
    (0..12).map(|row| (0..ranges.len()).map(|field| value(row, field)).collect()).collect()
}

fn by_damage_and_hit(values: &[f64], _: usize) -> f64 {
    6.0 * libm::log(values[0] * values[1])
}

#[test]
fn only_what_was_planted_is_changed_and_never_a_field_that_does_nothing() {
    let mut rows = vec![vec![10, 60, 5]; 12];
    rows[3] = vec![10, 90, 5];
    rows[7] = vec![6, 60, 5];
    for seed in 0..2 {
        let game = Game { seed, ..Game::new(&rows, &[30, 100, 20], 1, by_damage_and_hit) };
        let changed = game.solve();
        assert_eq!(BTreeSet::from_iter(changed.iter().map(|it| it / 3)), [3, 7].into());
        assert!(changed.iter().all(|it| it % 3 != 2));
    }
}

#[test]
fn a_roster_that_is_only_just_fair_is_left_alone() {
    let rows: Vec<_> = [600, 600, 600, 600, 616, 585].map(|hit| vec![10, hit]).into();
    for seed in 0..5 {
        let game = Game { seed, ..Game::new(&rows, &[30, 1000], 1, by_damage_and_hit) };
        assert_eq!(game.solve(), [0; 0]);
    }
}

#[test]
fn coarse_dice_are_combined_until_they_fit() {
    let by_dice = |it: &[f64], _| 5.0 * libm::log(it[0] * (it[1] + 1.0) / 2.0 + it[2]);
    for seed in 0..2 {
        let rows = random_rows(seed, &[(1, 3), (4, 12), (0, 4)]);
        Game { seed, ..Game::new(&rows, &[6, 24, 12], 1, by_dice) }.solve();
    }
}

#[test]
fn a_response_in_steps_is_followed() {
    let by_hits_to_kill = |it: &[f64], _| 5.0 * libm::log(it[1] / libm::ceil(200.0 / it[0]));
    for seed in 0..2 {
        let rows = random_rows(seed, &[(25, 110), (50, 95)]);
        Game { seed, ..Game::new(&rows, &[300, 100], 1, by_hits_to_kill) }.solve();
    }
}

#[test]
fn an_entrant_that_no_one_number_can_lift_from_nothing_is_lifted_by_two() {
    let steeply = |it: &[f64], _| 14.0 * libm::log(it[0] * it[1]);
    let rows = [vec![20, 20], vec![90, 90], vec![90, 90], vec![90, 90]];
    let mut game = Game::new(&rows, &[100, 100], 1, steeply);
    for variable in &mut game.task.variables[2..] {
        variable.values = vec![90.0];
        variable.start = 0;
    }
    assert_eq!(game.solve(), [0, 1]);
}

#[test]
fn each_entrant_is_given_a_situation_of_its_own() {
    let by_range = |it: &[f64], situation: usize| {
        4.0 * libm::log(it[0]) - libm::fabs(it[1] - 5.0 * situation as f64) / 5.0
    };
    let rows = [vec![60, 0], vec![40, 5], vec![50, 10]];
    let mut game = Game::new(&rows, &[150, 20], 3, by_range);
    game.task.goals.push(Goal::BestSomewhere);
    assert!(!game.solve().is_empty());
}

#[test]
fn prices_move_to_meet_strengths() {
    let rows =
        [[8, 10], [9, 20], [10, 30], [11, 40], [12, 12]].map(|[it, cost]| vec![it, 60, cost]);
    let mut game = Game::new(&rows, &[30, 100, 100], 1, by_damage_and_hit);
    game.task.prices = (0..5).map(|entrant| Some(Price::Variable(3 * entrant + 2))).collect();
    game.task.goals = vec![Goal::InLineWithCost(0.05)];
    assert!(game.solve().iter().any(|variable| variable / 3 == 4));
}

#[test]
fn the_goals_that_conflict_are_told_from_the_one_that_does_not() {
    let mut game = Game::new(&[vec![10, 60], vec![12, 60]], &[30, 100], 1, by_damage_and_hit);
    let check = |min, max| Check { metric: "share.red".parse().unwrap(), min, max };
    game.task.checks = vec![check(Some(0.1), None), check(Some(0.7), None)];
    game.task.goals.extend([Goal::Check(0), Goal::Check(1)]);
    game.task.variables.iter_mut().for_each(|it| it.scores.extend([2, 3]));
    assert_eq!(game.search().conflicts, [[BAND, Goal::Check(1)]]);
}
