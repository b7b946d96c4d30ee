//! Exact and sampled odds.

use hitsplat_engine::problem::ProblemKind;
use hitsplat_engine::values::Inputs;
use hitsplat_rulebook::Duels;
use hitsplat_rulebook::odds::*;
use hitsplat_rulebook::setup::Fighter;
use serde_json::json;

use crate::{loaded, scenario, scenario_with};

fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-12, "{found} is not {expected}");
}

#[test]
fn dice_have_their_known_means_and_extremes() {
    let rolls = [
        ("4d6kh3", 15869.0 / 1296.0, 3.0, 18.0),
        ("2d20kl1", 7.175, 1.0, 20.0),
        ("2d20kh1", 13.825, 1.0, 20.0),
        ("d6!", 4.2 * (1.0 - 6f64.powi(-10)), 1.0, 60.0),
        ("2d2kh5", 3.0, 2.0, 4.0),
        ("between(-3, 4)", 0.5, -3.0, 4.0),
        ("dice(d2, 4)", 3.75, 1.0, 8.0),
        ("weapons.sword.damage - weapons.sword.damage", 0.0, -10.0, 10.0),
    ];
    for (roll, mean, least, most) in rolls {
        let fight = loaded(&scenario(&format!("on attack: target.hp -= {roll}")));
        let lost = exact_attack(&fight, 1, 2, Budget::QUICK).unwrap().lost;
        assert_close(lost.iter().map(|(amount, chance)| amount * chance).sum(), mean);
        assert_eq!([lost[0].0, lost[lost.len() - 1].0], [least, most], "{roll}");
        let sampled = sampled_attack(&fight, 1, 2, 5_000, Budget::QUICK).unwrap().lost;
        assert!(
            (sampled.iter().map(|(amount, chance)| amount * chance).sum::<f64>() - mean).abs()
                < 0.3,
            "{roll}"
        );
    }
}

#[test]
fn attacks_to_kill_carry_states_from_one_to_the_next() {
    let rules = "state arrows = 3\non attack:\n  if me.arrows = 0: stop\n  me.arrows -= 1\n  deal 50 * chance(50%)";
    let fight = loaded(&scenario(rules));
    let exact = exact_kill(&fight, 1, 2, 10, Budget::QUICK).unwrap();
    assert_eq!((exact.attacks, exact.survives), (vec![0.0, 0.0, 0.25, 0.25], 0.5));
    let sampled = sampled_kill(&fight, 1, 2, 10, 4_000, Budget::QUICK).unwrap();
    assert!((sampled.attacks[3] - 0.25).abs() < 0.03 && (sampled.survives - 0.5).abs() < 0.03);
}

#[test]
fn a_goal_and_a_mishap_are_judged_as_in_a_fight() {
    let survive = json!({ "goal": { "survive": { "side": "blue", "steps": 3 } } });
    let fight =
        loaded(&scenario_with("on attack: if me.power = 3: deal 100 * chance(50%)", survive));
    let odds = exact_fight(&fight, Budget::QUICK).unwrap();
    assert_eq!((odds.wins[1].1, odds.steps), (0.125, 1.75));

    let fight = loaded(&scenario("on attack:\n  deal 300 / (d4 - 1)"));
    let odds = exact_fight(&fight, Budget::QUICK).unwrap();
    assert_eq!((odds.wins[0].1, odds.undecided, odds.steps), (0.75, 0.25, 0.75 + 0.25 * 20.0));
    assert_eq!(odds.mishap.unwrap().line, Some(2));
}

#[test]
fn initiative_that_only_sets_the_order_is_two_states_and_not_four_hundred() {
    let odds = |attack: &str| {
        let rules = format!(
            "state initiative = d20\norder: me.initiative\non attack: deal 10 * d6{attack}"
        );
        exact_fight(&loaded(&scenario(&rules)), Budget::FULL).unwrap()
    };
    let [merged, apart] = ["", " + 0 * me.initiative"].map(odds);
    assert_close(merged.wins[0].1, apart.wins[0].1);
    assert!(merged.states * 50 < apart.states, "{} and {}", merged.states, apart.states);
}

#[test]
fn past_its_budget_it_refuses_and_sampling_stops_early() {
    let fight = loaded(&scenario("on attack: target.hp -= d1000 / d997"));
    assert_eq!(exact_fight(&fight, Budget::new(1_000_000)).unwrap_err().kind, ProblemKind::Limit);
    let sampled = sampled_fight(&fight, u32::MAX, Budget::new(1_000_000)).unwrap();
    assert!((100..100_000).contains(&sampled.trials));
    assert_close(sampled.wins.iter().map(|side| side.1).sum::<f64>() + sampled.undecided, 1.0);
}

#[test]
fn any_two_of_a_list_can_duel_without_the_map() {
    let placed =
        json!({ "fighters": [], "obstacles": [[1, 0]], "tweaks": { "units.orc.power": 50 } });
    let inputs =
        Inputs::new(&scenario_with("grid: hex\non attack: deal me.power", placed)).unwrap();
    let duels =
        Duels::new(&inputs, ["knight", "orc"].map(|unit| Fighter::new(7, "", unit))).unwrap();
    let red_wins = |(first, second)| {
        exact_fight(&duels.between(first, second), Budget::QUICK).unwrap().wins[0].1
    };
    assert_eq!([(0, 1), (1, 0), (1, 1)].map(red_wins), [0.0, 1.0, 1.0]);
}
