use super::*;

const MIN_DAMAGE: &str = "fitments.lf beam.attack.damage.min";

fn preset(index: usize) -> Document {
    let scenario = hitsplat_core::presets().swap_remove(index).into();
    Document { id: index.to_string().into(), scenario, edited: false }
}

fn store() -> Store {
    Store::new(State::new(preset(0), 0, View::Fight).unwrap())
}

fn min_damage(store: &Store) -> serde_json::Value {
    store.state().scenario().knob(MIN_DAMAGE).unwrap().value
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
    assert!(!store.state().bench.can_undo());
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
    store.dispatch(Action::Open(preset(1), 3));
    assert_eq!((min_damage(&store), store.state().step()), (5.into(), 3));
    store.dispatch(Action::Undo);
    assert_eq!(min_damage(&store), 9);
}

#[test]
fn play_stops_where_the_fight_ends() {
    let store = store();
    store.dispatch(Action::Play(true));
    store.dispatch(Action::Advance(1_000));
    let state = store.state();
    assert_eq!(state.bench.fight.moment.ending.map(|ending| ending.step), Some(state.step()));
    assert!(!state.playing);
}
