use hitsplat_core::GAMES;
use hitsplat_engine::link::{Link, Shared};
use hitsplat_taurion::GAME;

use super::*;
use crate::keep::backup;
use crate::keep::library::{self, SaveKind};
use crate::keep::storage::Storage;

fn autosaved() -> Vec<String> {
    let entries = SaveKind::Autosaved.entries(&GAME).into_iter();
    let kept = entries.filter(|entry| !entry.stored.is_deleted());
    kept.map(|entry| entry.save["scenario"]["about"].as_str().unwrap().to_owned()).collect()
}

fn link_to_step(step: u32) -> String {
    let scenario = Scenario::clone(&Tab::at("").shown().scenario);
    let shared = Some(Shared { scenario, step });
    Link { game: &GAME, view: "fight".into(), shared }.fragment().unwrap()
}

#[test]
fn an_edit_made_after_sharing_outlives_back_and_a_reload() {
    let mut tab = Tab::at("");
    let link = tab.act(Store::put_link_in_address).unwrap();
    tab.switch_to(View::Calculator);
    tab.write("later");
    tab.go(-1);
    assert_ne!(browser().fragment(), link);
    tab.reload();
    assert_eq!(tab.about(), "later");
    assert!(FakeBrowser::was_asked_to_persist());
}

#[test]
fn every_way_back_from_a_variant_finds_the_scenario_as_it_was() {
    let ways: [fn(&Tab); 4] = [
        |tab| tab.act(Store::leave_variant),
        |tab| tab.switch_to(View::Lab),
        |tab| tab.go(-1),
        |tab| {
            tab.watch_a_variant();
            tab.switch_to(View::Lab);
        },
    ];
    for (way, reloads) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        FakeBrowser::clear();
        let mut tab = Tab::at("#taurion/lab");
        tab.write("mine");
        let mine = tab.shown();
        tab.watch_a_variant();
        if reloads {
            tab.reload();
        }
        assert_eq!(tab.shown().name(), "Raid on a turret · one more");
        assert_eq!(tab.shown().variant.unwrap().label, "one more");

        way(&tab);
        assert!(tab.shown() == mine && tab.store.state().view == View::Lab);
        assert_eq!(autosaved(), ["mine"]);
        if !reloads {
            tab.act(|store| store.dispatch(Action::Undo));
            assert!(tab.shown().id == mine.id && tab.about() != "mine");
        }
    }
}

#[test]
fn with_storage_full_leaving_asks_and_the_latest_work_is_at_hand() {
    let mut tab = Tab::at("");
    tab.write("first");
    tab.act(Store::save);
    FakeBrowser::set_full(true);
    for about in ["second", "third"] {
        tab.write(about);
        assert!(!tab.store.prepare_to_leave());
    }
    tab.reload();
    assert_eq!(tab.about(), "third");
    assert!(tab.store.state().save_problem.is_some());
    assert!(tab.store.export_library().contains("third"));

    FakeBrowser::set_full(false);
    assert!(tab.store.prepare_to_leave());
    assert_eq!(autosaved(), ["third"]);
}

#[test]
fn what_is_deleted_or_replaced_can_be_restored_after_a_reload() {
    let mut tab = Tab::at("");
    for about in ["old", "new"] {
        tab.write(about);
        library::save(&tab.shown().scenario).unwrap();
    }
    tab.act(Store::save);
    tab.store.delete(&SaveKind::Autosaved.entries(&GAME)[0].stored);
    tab.reload();
    assert_eq!(autosaved(), [""; 0]);

    for entry in [SaveKind::Saved, SaveKind::Autosaved].iter().flat_map(|kind| kind.entries(&GAME))
    {
        tab.store.restore(&entry.stored).unwrap();
    }
    assert_eq!(autosaved(), ["new"]);
    let saved = SaveKind::Saved.entries(&GAME);
    assert!(saved.len() == 2 && saved.iter().all(|entry| !entry.stored.is_deleted()));
}

#[test]
fn an_exported_library_comes_back_whole_and_replaces_nothing() {
    let tab = Tab::at("");
    tab.write("exported");
    library::save(&tab.shown().scenario).unwrap();
    crate::keep::tweak_sets::save("patch", &tab.shown().scenario).unwrap();
    let file = tab.store.export_library();
    assert!(backup::is_one(&file) && !backup::is_one(&tab.shown().scenario.to_text()));
    let stored = Storage::Lasting.entries("");

    tab.write("since");
    tab.act(Store::save);
    for _ in 0..2 {
        tab.store.import_library(&file);
        assert_eq!(autosaved(), ["since", "exported"]);
    }

    FakeBrowser::clear();
    let tab = Tab::at("");
    tab.store.import_library(&file[..file.len() - 9]);
    assert!(tab.store.state().notice.as_ref().unwrap().text.contains("cut off"));
    tab.store.import_library(&file);
    assert_eq!(Storage::Lasting.entries(""), stored);
}

#[test]
fn a_link_that_never_finished_opening_waits_to_be_asked_for() {
    let link = link_to_step(200);
    let mut tab = Tab::at(&link);
    assert_eq!(tab.store.state().workspace.fight.destination, Some(200));
    tab.reload();
    assert_eq!(tab.store.state().step(), 0);
    let unopened = tab.store.state().unopened.clone().unwrap();
    assert_eq!(Scenario::parse(GAMES, &unopened.file().1).unwrap().name, "Raid on a turret");
    assert!(Tab::at(&link).store.state().unopened.is_some());

    tab.act(|store| store.try_again(&unopened));
    tab.finish_work();
    assert_eq!(tab.store.state().workspace.fight.moment.step, 200);
    assert!(Tab::at(&link).store.state().unopened.is_none());
}

#[test]
fn a_save_that_froze_the_page_or_cannot_be_read_is_kept_and_not_tried_again() {
    let tab = Tab::at("");
    tab.write("heavy");
    tab.act(Store::save);
    // A page that freezes is never drawn.
    FakeBrowser::open_tab("");
    Store::new(download_game()).follow_address();

    let tab = Tab::at("");
    assert_ne!(tab.about(), "heavy");
    tab.store.leave_unopened(&tab.store.state().unopened.clone().unwrap());
    let tab = Tab::at("");
    assert!(tab.about() != "heavy" && tab.store.state().unopened.is_none());
    tab.act(|store| store.open_from_library(&SaveKind::Autosaved.entries(&GAME)[0]));
    assert_eq!(Tab::at("").about(), "heavy");

    let broken = r#"{"at":999999,"scenario":{"ruleset":"taurion","characters":7}}"#;
    Storage::Lasting.write("autosave/taurion/x", broken).unwrap();
    for _ in 0..2 {
        let tab = Tab::at("");
        assert!(tab.store.state().unopened.as_ref().unwrap().message().contains("characters"));
        assert_eq!(tab.about(), "heavy");
    }
    assert_eq!(Storage::Lasting.read("autosave/taurion/x").unwrap(), broken);
}

#[test]
fn a_draft_outlives_a_reload_and_keeps_the_edits_made_meanwhile() {
    let mut tab = Tab::at("");
    let mut typed = Scenario::clone(&tab.shown().scenario);
    typed.seed = "typed".into();
    tab.act(|store| store.dispatch(Action::Type(Some(typed.to_text().into()))));
    tab.switch_to(View::Lab);
    tab.write("later");
    tab.reload();
    let typed = Scenario::parse(GAMES, &tab.shown().draft.unwrap().text).unwrap();

    let disagrees =
        Scenario::parse(GAMES, &typed.to_text().replace(&typed.about, "other")).unwrap();
    assert_eq!(tab.store.apply_draft(disagrees, false).unwrap(), ["about"]);
    assert_eq!(tab.store.apply_draft(typed, false).unwrap(), [""; 0]);
    let shown = tab.shown();
    assert_eq!((&*shown.scenario.seed, &*shown.scenario.about), ("typed", "later"));
    assert!(shown.draft.is_none());
}
