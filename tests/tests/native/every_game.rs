//! What must hold in every game, tried on each preset.

use hitsplat_core::GAMES;
use hitsplat_core::all_presets;
use hitsplat_engine::link::{Link, Shared};
use hitsplat_engine::values::Rows;
use hitsplat_engine::{Outcome, Sandbox, Scenario};
use hitsplat_tests::presets::{a_while, check_splats, small_presets};

#[test]
fn seeking_gives_the_same_state_as_stepping() {
    for scenario in all_presets() {
        let mut stepped = Sandbox::new(&scenario).unwrap();
        let mut wound = Sandbox::new(&scenario).unwrap();
        let last = a_while(&scenario) * 2;
        for step in [1, 2, last / 3, last / 2, last] {
            let events = (stepped.now()..step).map(|_| stepped.step()).last();
            wound.seek(last + 7);
            wound.seek(step - 1);
            assert_eq!(Some(wound.step()), events, "{}, step {step}", scenario.name);
            assert_eq!(wound.inspect(), stepped.inspect(), "{}, step {step}", scenario.name);
        }
    }
}

#[test]
fn a_trial_ends_as_the_watched_fight_with_its_seed() {
    for scenario in small_presets() {
        let mut sandbox = Sandbox::new(&scenario).unwrap();
        for seed in ["one", "two", "three"] {
            let ending = sandbox.trial(seed, None).ending;
            let mut reseeded = scenario.clone();
            reseeded.seed = seed.into();
            let mut watched = Sandbox::new(&reseeded).unwrap();
            watched.seek(ending.step + 3);
            assert_eq!(watched.outcome(), ending.outcome(watched.sides()), "{}", scenario.name);
        }
    }
}

#[test]
fn every_splat_has_an_explanation_that_adds_up_to_it() {
    for game in GAMES {
        let mut splats = 0;
        for scenario in game.presets() {
            let mut sandbox = Sandbox::new(&scenario).unwrap();
            for step in 1..=a_while(&scenario) {
                splats += check_splats(&sandbox.watch(step));
            }
        }
        assert!(splats > 0, "{}", game.name);
    }
}

#[test]
fn saving_and_sharing_change_nothing() {
    for scenario in all_presets() {
        assert_eq!(Scenario::parse(GAMES, &scenario.to_text()).as_ref(), Ok(&scenario));
        let link = Link {
            game: scenario.game,
            view: "fight".into(),
            shared: Some(Shared { scenario, step: 3 }),
        };
        assert_eq!(Link::parse(GAMES, &link.fragment().unwrap()), Ok(link));
    }
}

#[test]
fn an_empty_map_is_undecided_at_once() {
    for game in GAMES {
        let outcome = Sandbox::new(&Scenario::blank(game)).unwrap().outcome();
        assert!(
            matches!(outcome, Outcome::Undecided { step: 0, .. }),
            "{}: {outcome:?}",
            game.name
        );
    }
}

#[test]
fn every_catalogue_figure_is_within_its_own_limits() {
    for game in GAMES {
        let scenario = Scenario::blank(game);
        for table in scenario.catalogue.item_tables() {
            let items = if table.rows == Rows::Settings {
                vec![""]
            } else {
                scenario.item_ids(table).collect()
            };
            for knob in items.into_iter().flat_map(|item| scenario.knobs(table, item).unwrap()) {
                assert!(
                    !knob.is_present() || knob.field.accept(&knob.value).is_ok(),
                    "{}",
                    knob.path
                );
            }
        }
    }
}

#[test]
fn every_unit_has_a_card_and_can_be_removed() {
    for scenario in small_presets() {
        let moment = Sandbox::new(&scenario).unwrap().moment();
        for unit in moment.scene().units {
            let what = format!("{}: {}", scenario.name, unit.who.name);
            assert!(moment.card(&unit.who.id).is_some_and(|card| !card.plans.is_empty()), "{what}");

            let mut edited = scenario.clone();
            let removed = edited.remove_piece(&unit.who.id);
            // The buildings of Taurion's real map are the game's, and stay.
            if unit.is_fixed && scenario.setup.contains_key("real_map") && removed.is_err() {
                continue;
            }
            assert_eq!(removed, Ok(()), "{what}");
            let left = Sandbox::new(&edited).unwrap_or_else(|problem| panic!("{what}: {problem}"));
            assert!(left.moment().card(&unit.who.id).is_none(), "{what}");
        }
    }
}
