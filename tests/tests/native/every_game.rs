//! What must hold in every game, tried on each preset.

use hitsplat_core::GAMES;
use hitsplat_core::all_presets;
use hitsplat_engine::link::{Link, Shared};
use hitsplat_engine::present::Mark;
use hitsplat_engine::values::Rows;
use hitsplat_engine::{Outcome, Sandbox, Scenario};

/// Far enough to see a fight at work, however short the game's steps are.
fn a_while(scenario: &Scenario) -> u32 {
    (scenario.game.clock.pace * 20.0) as u32
}

fn small_presets() -> impl Iterator<Item = Scenario> {
    all_presets().into_iter().filter(|scenario| scenario.to_text().len() < 10_000)
}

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
fn every_explanation_adds_up_to_its_splat() {
    for game in GAMES {
        let mut explained = 0;
        for scenario in game.presets() {
            let mut sandbox = Sandbox::new(&scenario).unwrap();
            for step in 1..=a_while(&scenario) {
                let moment = sandbox.watch(step);
                for (event, mark) in moment.marks_since(step) {
                    let (Mark::Splat { amount, .. }, Some(why)) = (mark, moment.explain(event))
                    else {
                        continue;
                    };
                    let parts: i64 = why.rows.iter().filter_map(|row| row.part).sum();
                    assert_eq!([parts, amount.into()], [why.total.unwrap_or(0); 2], "{why:?}");
                    explained += 1;
                }
            }
        }
        assert!(explained > 0, "{}", game.name);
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

/// Overflow panics in a test build, so this also shows that the limits are low enough.
#[test]
fn a_value_at_either_limit_plays_or_is_refused_with_a_reason() {
    for game in GAMES {
        let mut tried = std::collections::HashSet::new();
        for scenario in small_presets().filter(|scenario| scenario.game == *game) {
            let subjects = Sandbox::new(&scenario).unwrap().moment().subjects();
            for knob in subjects
                .iter()
                .flat_map(|subject| subject.knobs(&scenario))
                .filter(|knob| knob.is_present())
            {
                let Some((min, max)) = knob.field.limits() else { continue };
                if !tried.insert((knob.table.name.clone(), knob.field.key.clone())) {
                    continue;
                }
                for limit in [min, max] {
                    let mut tweaked = scenario.clone();
                    tweaked.set(&knob.path, knob.field.nearest(limit)).unwrap();
                    match Sandbox::new(&tweaked) {
                        Ok(mut sandbox) => {
                            let scene = sandbox.watch(a_while(&scenario)).scene();
                            let mut bars = scene.units.iter().flat_map(|unit| &unit.bars);
                            assert!(
                                bars.all(|bar| bar.value <= bar.max),
                                "{} = {limit}",
                                knob.path
                            );
                        }
                        Err(problem) => assert!(problem.cause.ends_with(['.', '?']), "{problem}"),
                    }
                }
            }
        }
    }
}

#[test]
fn every_unit_has_a_card_and_can_be_removed() {
    for scenario in small_presets() {
        let moment = Sandbox::new(&scenario).unwrap().moment();
        for unit in moment.scene().units {
            assert!(
                moment.card(&unit.who.id).is_some_and(|card| !card.plans.is_empty()),
                "{}",
                unit.who.name
            );
            let mut edited = scenario.clone();
            if edited.remove_piece(&unit.who.id).is_ok() {
                assert_eq!(edited.check(), Ok(()), "{} without {}", scenario.name, unit.who.name);
            }
        }
    }
}
