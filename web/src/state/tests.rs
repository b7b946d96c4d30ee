use super::*;

const MIN_DAMAGE: &str = "fitments.lf beam.attack.damage.min";

fn preset(index: usize) -> Scenario {
    hitsplat_core::all_presets().swap_remove(index)
}

fn store_with(scenario: Scenario) -> Store {
    let store = Store::new(scenario.game);
    store.open(scenario, 0);
    store
}

fn store() -> Store {
    store_with(preset(0))
}

/// Two vehicles that outlast a million blocks.
fn endless_duel() -> Scenario {
    let mut duel = preset(1);
    duel.limit = MAX_STEPS;
    let vehicles = duel.setup["characters"].as_array().unwrap().clone();
    for vehicle in vehicles.iter().map(|it| it["vehicle"].as_str().unwrap()) {
        duel.set(&format!("vehicles.{vehicle}.regen_data.max_hp.armour"), 100_000_000).unwrap();
    }
    duel
}

/// The tests' clock ticks whenever it is read, so a slice is some thirty steps.
fn finish_work(store: &Store) {
    while store.state().workspace.fight.is_busy() {
        store.dispatch(Action::Work);
    }
}

/// Returns the step at which it stops.
fn play(store: &Store) -> u32 {
    store.dispatch(Action::Play(true));
    while store.state().playing {
        store.dispatch(Action::Advance(7));
        assert!(store.state().step() < 1_000, "play goes on and on");
    }
    store.state().step()
}

fn min_damage(store: &Store) -> serde_json::Value {
    store.state().scenario().knob(MIN_DAMAGE).unwrap().value
}

#[test]
fn redo_outlives_a_question_to_the_lab_but_not_an_edit() {
    let store = store();
    store.edit(|scenario| scenario.set(MIN_DAMAGE, 7));
    store.dispatch(Action::Undo);
    store.edit(|scenario| {
        scenario.lab = serde_json::json!({ "fights": 200 });
        Ok(())
    });
    store.dispatch(Action::Redo);
    assert_eq!(min_damage(&store), 7);

    store.dispatch(Action::Undo);
    store.edit(|scenario| scenario.set(MIN_DAMAGE, 8));
    assert!(!store.state().workspace.can_redo());
}

#[test]
fn a_drag_is_undone_in_one_step() {
    let store = store();
    store.dispatch(Action::Press);
    for value in [6, 7, 8] {
        store.edit(|scenario| scenario.set(MIN_DAMAGE, value));
    }
    store.dispatch(Action::Release);
    store.edit(|scenario| scenario.set(MIN_DAMAGE, 9));

    store.dispatch(Action::Undo);
    assert_eq!(min_damage(&store), 8);
    store.dispatch(Action::Undo);
    assert_eq!(min_damage(&store), 5);
    assert!(!store.state().workspace.can_undo());
    store.dispatch(Action::Redo);
    assert_eq!(min_damage(&store), 8);
}

#[test]
fn an_edit_replays_to_the_same_step_and_a_refused_one_changes_nothing() {
    let store = store();
    store.dispatch(Action::Seek(7));
    store.edit(|scenario| scenario.set(MIN_DAMAGE, 9));
    let valid = store.state().scenario().clone();
    store.edit(|scenario| Ok(scenario.setup.remove("accounts")));

    let state = store.state();
    assert_eq!((state.step(), state.scenario()), (7, &valid));
    assert!(state.notice.as_ref().is_some_and(|notice| notice.is_error));
}

#[test]
fn opening_another_scenario_can_be_undone() {
    let store = store();
    store.edit(|scenario| scenario.set(MIN_DAMAGE, 9));
    store.open(preset(1), 3);
    assert_eq!((min_damage(&store), store.state().step()), (5.into(), 3));
    store.dispatch(Action::Undo);
    assert_eq!(min_damage(&store), 9);
}

#[test]
fn play_stops_where_the_fight_ends_and_again_once_nothing_happens() {
    let store = store();
    let end = play(&store);
    assert_eq!(
        store.state().workspace.fight.moment.ending.clone().map(|ending| ending.step),
        Some(end)
    );
    assert!((end + 1..end + 50).contains(&play(&store)));
}

#[test]
fn play_stops_in_a_fight_that_was_settled_at_the_start() {
    for game in hitsplat_core::GAMES {
        let store = store_with(Scenario::blank(game));
        assert_eq!(
            store.state().workspace.fight.moment.ending.clone().map(|ending| ending.step),
            Some(0)
        );
        assert!(f64::from(play(&store)) <= 3.0 * game.clock.pace + 7.0, "{}", game.id);
    }
}

#[test]
fn a_far_step_is_reached_in_slices_and_can_be_given_up() {
    let store = Store::new(endless_duel().game);
    store.open(endless_duel(), MAX_STEPS);
    let reached = || store.state().workspace.fight.reached();
    assert!((1..100).contains(&reached()));
    store.dispatch(Action::Work);
    store.dispatch(Action::Stop);
    assert_eq!(store.state().step(), reached());
    assert!(!store.state().has_work());

    store.dispatch(Action::Seek(300));
    finish_work(&store);
    store.edit(|scenario| scenario.set(MIN_DAMAGE, 9));
    for action in [Action::Undo, Action::Redo] {
        assert!(reached() < 100 && store.state().step() == 300);
        store.dispatch(action);
    }
    finish_work(&store);
    let state = store.state();
    let at_once = hitsplat_engine::Sandbox::new(state.scenario()).unwrap().watch(300);
    assert_eq!(state.workspace.fight.moment.scene(), at_once.scene());
    assert!(state.workspace.fight.moment.lines().eq(at_once.lines()));
}

#[test]
fn looking_ahead_stops_by_itself_and_keeps_an_outline_only() {
    let store = store_with(endless_duel());
    while store.state().has_work() {
        store.dispatch(Action::Work);
    }
    let survey = store.state().workspace.fight.survey.clone();
    assert!((2_000..20_000).contains(&survey.reached()) && survey.samples.len() <= 513);
    store.dispatch(Action::LookAhead(true));
    store.dispatch(Action::Work);
    assert!(store.state().workspace.fight.survey.reached() > survey.reached());
}

#[test]
fn the_log_reaches_back_to_the_first_step_with_every_explanation() {
    let store = store_with(endless_duel());
    store.dispatch(Action::Seek(100));
    finish_work(&store);
    while store.state().workspace.fight.read_back_to > 0 {
        store.dispatch(Action::SearchLog { only: None, lines: 40 });
        finish_work(&store);
    }
    let state = store.state();
    let fight = &state.workspace.fight;
    let mut stepped = hitsplat_engine::Sandbox::new(state.scenario()).unwrap();
    for step in 1..=100 {
        let moment = stepped.watch(step);
        let is_then = |(event, _): &(EventId, _)| event.step == step;
        let lines: Vec<_> = moment.lines().filter(is_then).collect();
        let read_back = fight.stretches().flat_map(|stretch| stretch.lines()).filter(is_then);
        assert_eq!(read_back.collect::<Vec<_>>(), lines);
        assert!(moment.explain(lines[0].0).is_some());
        assert_eq!(fight.explain(lines[0].0), moment.explain(lines[0].0));
    }
    assert_eq!(state.step(), 100);
}

#[test]
fn why_closes_when_the_fight_becomes_another() {
    let store = store();
    store.dispatch(Action::Seek(7));
    let explain = || store.dispatch(Action::Explain(vec![EventId { step: 7, index: 0 }]));
    explain();
    store.on_edit::<_, _, ()>(|scenario, name| scenario.name = name).emit("The same fight".into());
    assert_eq!(store.state().explained.len(), 1);
    store.edit(|scenario| scenario.set(MIN_DAMAGE, 9));
    assert_eq!(store.state().explained, []);
    explain();
    store.dispatch(Action::Undo);
    assert_eq!(store.state().explained, []);
}

#[test]
fn undo_keeps_what_changed_and_not_a_copy_for_each_edit() {
    let mut war =
        hitsplat_core::all_presets().into_iter().find(|it| it.name == "A war of 300").unwrap();
    let size = war.to_json().to_string().len();
    let mut versions = versions::Versions::default();
    let mut expected = Vec::new();
    for edit in 0..40 {
        war.setup["characters"][edit * 7]["position"][0] = edit.into();
        expected.push(Document::new("war".into(), war.clone().into()));
        versions.push(expected[edit].clone());
    }
    assert!(versions.bytes() < size + 1_000);
    while let Some(document) = versions.pop(war.game).unwrap() {
        assert!(Some(document) == expected.pop());
    }
    assert!(expected.is_empty());
}

#[test]
fn typing_is_undone_in_bursts_that_any_other_edit_ends() {
    let store = store();
    let write = |text: &str, continues| {
        let scenario = store.state().scenario().clone();
        store.dispatch(Action::Write { scenario, unapplied_rules: Some(text.into()), continues });
    };
    let undo = || {
        store.dispatch(Action::Undo);
        store.state().workspace.document.unapplied_rules.as_deref().map(str::to_owned)
    };
    write("a", false);
    write("ab", true);
    store.edit(|scenario| scenario.set(MIN_DAMAGE, 9));
    write("abc", true);
    assert_eq!((undo().as_deref(), min_damage(&store)), (Some("ab"), 9.into()));
    assert_eq!((undo().as_deref(), min_damage(&store)), (Some("ab"), 5.into()));
    assert_eq!(undo(), None);
}

#[test]
fn a_wide_panel_stays_until_a_dragged_unit_is_let_go() {
    let store = store();
    for action in
        [Action::ShowPanel(Panel::Catalogue), Action::Press, Action::Select(Some("1".into()))]
    {
        store.dispatch(action);
    }
    assert_eq!(store.state().workspace.panel, Panel::Catalogue);
    store.dispatch(Action::Release);
    assert_eq!(store.state().workspace.panel, Panel::Unit);
}

#[test]
fn a_wide_panel_stays_while_units_are_placed() {
    for (before, after) in [(Panel::Catalogue, Panel::Catalogue), (Panel::Scenario, Panel::Unit)] {
        let store = store();
        store.dispatch(Action::ShowPanel(before));
        store.dispatch(Action::SelectNew("1".into()));
        assert_eq!(store.state().workspace.panel, after);
    }
}
