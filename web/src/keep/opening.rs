//! Opening a link or a save. Each attempt leaves a mark in storage until it has succeeded, so that
//! what froze or crashed the page once is not tried again unasked.

use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

use hitsplat_engine::Scenario;
use hitsplat_engine::game::Game;
use hitsplat_engine::link::Link;
use hitsplat_engine::problem::Result;
use hitsplat_engine::scenario::names;
use serde_json::{Value, json};

use super::library::{Entry, SaveKind};
use super::storage::Storage;
use super::{files, new_document, record};
use crate::games;
use crate::state::{Action, Document, Notice, Store, View, Workspace};

/// A mark says that opening began, or why it failed, or that the user has left it at that.
const BEGUN: &str = "It did not finish opening last time.";
const LEFT: &str = "You chose to leave it unopened.";

#[derive(Clone, PartialEq)]
pub(super) enum Source {
    Link(String),
    Save(Entry),
    /// From the browser's history, with the link that the address still holds, if any.
    Record {
        record: Value,
        step: u32,
        link: Option<String>,
    },
}

/// A link or a save that waits for the user to try it, download it or leave it.
#[derive(PartialEq)]
pub struct Unopened {
    source: Source,
    cause: String,
}

impl Source {
    fn marks(&self) -> Vec<String> {
        let of_link = |fragment: &String| {
            let mut hasher = DefaultHasher::new();
            hasher.write(fragment.as_bytes());
            format!("opening/{:x}", hasher.finish())
        };
        match self {
            Source::Link(fragment) => vec![of_link(fragment)],
            Source::Save(entry) => vec![format!("opening/{}", entry.stored.name())],
            Source::Record { record, link, .. } => {
                let own = format!("opening/{}", record::id(record));
                [own].into_iter().chain(link.as_ref().map(of_link)).collect()
            }
        }
    }

    fn mark(&self, text: &str) {
        for key in self.marks() {
            // Where the lasting storage is full, a reload at least is safe.
            let _ =
                Storage::Lasting.write(&key, text).or_else(|_| Storage::ThisTab.write(&key, text));
        }
    }

    fn marked(&self) -> Option<String> {
        let read = |key: &String| Storage::Lasting.read(key).or_else(|| Storage::ThisTab.read(key));
        self.marks().iter().find_map(read)
    }

    /// The document, its step, and the time of the autosave that it goes on from.
    fn read(&self) -> Result<(Document, u32, Option<u64>)> {
        Ok(match self {
            Source::Link(fragment) => {
                let link = Link::unchecked(&games::loaded(), fragment)?;
                let step = link.shared.as_ref().map_or(0, |shared| shared.step);
                (new_document(link.into_scenario()?), step, None)
            }
            Source::Save(entry) => (record::read(&entry.record())?, 0, entry.time()),
            Source::Record { record, step, .. } => {
                (record::read(record)?, *step, record["at"].as_u64())
            }
        })
    }
}

fn unmark(key: &str) {
    Storage::Lasting.remove(key);
    Storage::ThisTab.remove(key);
}

impl Unopened {
    pub fn message(&self) -> String {
        let cause = &self.cause;
        match &self.source {
            Source::Link(_) => format!("That link has not been opened. {cause}"),
            Source::Save(entry) if entry.time().is_none() => {
                format!("A save in this browser cannot be read. {cause} It is kept.")
            }
            Source::Save(entry) => {
                format!("The save “{}” has not been opened. {cause} It is kept.", entry.name())
            }
            Source::Record { record, .. } => {
                let name =
                    names::cleaned(record["scenario"]["name"].as_str().unwrap_or("Untitled"));
                format!("“{name}” has not been opened. {cause}")
            }
        }
    }

    /// A name and a text: a scenario file where it can be one, and otherwise whatever there is.
    pub fn file(&self) -> (String, String) {
        if let Ok((document, ..)) = self.source.read() {
            return (files::name_for(&document.scenario), document.scenario.to_text());
        }
        let text = match &self.source {
            Source::Link(fragment) => fragment.clone(),
            Source::Save(entry) => entry.stored.text.clone(),
            Source::Record { record, .. } => record["scenario"].to_string(),
        };
        ("unreadable-save.json".into(), text)
    }
}

impl Store {
    /// The one way to replace the scenario: the new one opens beside it, as a document of its own.
    pub fn open(&self, scenario: Scenario, step: u32) {
        self.show(new_document(scenario), step).unwrap_or_else(|problem| self.notify(problem));
    }

    /// As [`open`](Self::open), for what the user has made and has nowhere else. It is saved at once.
    pub fn open_as_work(&self, scenario: Scenario) {
        let document = Document { edited: true, ..new_document(scenario) };
        self.show(document, 0).unwrap_or_else(|problem| self.notify(problem));
    }

    pub(super) fn show(&self, document: Document, step: u32) -> Result<()> {
        self.try_dispatch(Action::Open(Workspace::new(document, step)?.into()))
    }

    /// Shows what somebody else made. Undo leads to the user's own work in that game.
    pub(super) fn show_shared(&self, document: Document, step: u32) -> Result<()> {
        let game = document.scenario.game;
        let mut workspace = Workspace::new(document, step)?;
        if self.state().document_of(game.id).is_none() {
            let latest = autosaves(game).into_iter().find(|source| source.marked().is_none());
            if let Some(Ok((own, _, time))) = latest.map(|source| source.read()) {
                self.session().saved_at.extend(time.map(|time| (own.id.clone(), time)));
                workspace = workspace.after(own);
            }
        }
        self.try_dispatch(Action::Open(workspace.into()))
    }

    /// Goes to a game: to where it was left, or the latest work on it, or else its first preset.
    pub fn visit(&self, game: &'static Game) {
        if self.state().document_of(game.id).is_some() {
            return self.dispatch(Action::Resume(game.id));
        }
        let mut saves = autosaves(game);
        saves.retain(|save| save.marked().as_deref() != Some(LEFT));
        let is_damaged =
            |save: &mut Source| matches!(save, Source::Save(it) if it.time().is_none());
        if let Some(damaged) = saves.pop_if(is_damaged) {
            self.open_unless_marked(damaged);
        }
        if !saves.into_iter().any(|save| self.open_unless_marked(save)) {
            self.open(game.presets().next().expect("every game has presets"), 0);
        }
    }

    /// A newcomer's Fight does without a catalogue file, so as to open sooner. Their Calculator moves
    /// on to the first preset that has it, and says so if they have seen the other.
    pub(super) fn greet_with_catalogue_file(&self, was_seen: bool) {
        let state = self.state();
        let game = state.scenario().game;
        let Some(file) = game.catalogue.file() else { return };
        let mut presets = game.presets();
        let is_untouched = presets.next().is_some_and(|first| first == **state.scenario());
        if is_untouched && let Some(preset) = presets.find(|it| file.is_chosen_by(&it.setup)) {
            self.open(preset, 0);
            if was_seen {
                let left = &state.scenario().name;
                self.notify(Notice::news(format!(
                    "The Calculator starts on today’s game. Undo returns to “{left}”."
                )));
            }
        }
    }

    /// Another tab may have saved it, with a catalogue that this one has not needed.
    pub fn open_from_library(&self, entry: &Entry) {
        let entry = entry.clone();
        self.with_catalogue_for(&entry.record(), move |store| {
            store.save();
            match store.state().unsaved.get(record::id(&entry.record())) {
                Some(newer) => store.show(newer.clone(), 0).unwrap_or_else(|it| store.notify(it)),
                None => _ = store.attempt(Source::Save(entry.clone())),
            }
        });
    }

    /// Takes one of [`Game::written_presets`].
    pub fn open_preset(&self, preset: &Value) {
        let json = preset.clone();
        self.with_catalogue_for(preset, move |store| {
            let former = store.state().workspace.document.clone();
            let scenario = Scenario::unchecked(&games::loaded(), json.clone());
            match scenario.and_then(|scenario| store.show(new_document(scenario), 0)) {
                Ok(()) if former.edited => store.notify(Notice::news(format!(
                    "Your work on “{}” is kept. Undo returns to it.",
                    former.scenario.name
                ))),
                Ok(()) => {}
                Err(problem) => store.notify(problem),
            }
        });
    }

    /// Shows the latest version of a recorded document, wherever that is kept.
    pub(super) fn return_to(
        &self,
        game: &'static Game,
        mut record: Value,
        step: u32,
        link: Option<String>,
    ) -> bool {
        let state = self.state();
        let id = record::id(&record).to_owned();
        if state.document_of(game.id).is_some_and(|open| *open.id == *id) {
            self.dispatch(Action::Resume(game.id));
            return true;
        }
        if let Some(unsaved) = state.unsaved.get(&*id) {
            return self.show(unsaved.clone(), step).is_ok();
        }
        let autosave = SaveKind::Autosaved.entry(game, &id).filter(|entry| entry.time().is_some());
        record["edited"] = json!(autosave.is_some() || record["newer_than"].is_u64());
        if let Some(Entry { mut save, .. }) = autosave {
            if record["newer_than"] != save["at"] {
                for key in record::WORK {
                    record[key] = save[key].take();
                }
            }
            record["at"] = save["at"].take();
        }
        self.open_unless_marked(Source::Record { record, step, link })
    }

    /// Returns whether it has opened.
    pub(super) fn open_unless_marked(&self, source: Source) -> bool {
        let Some(cause) = source.marked() else { return self.attempt(source) };
        if self.state().unopened.is_none() || !matches!(source, Source::Save(_)) {
            self.dispatch(Action::Ask(Some(Rc::new(Unopened { source, cause }))));
        }
        false
    }

    fn attempt(&self, source: Source) -> bool {
        source.mark(BEGUN);
        let opened = source.read().and_then(|(document, step, time)| {
            self.session().saved_at.extend(time.map(|time| (document.id.clone(), time)));
            match source {
                Source::Link(_) => self.show_shared(document, step),
                _ => self.show(document, step),
            }
        });
        match &opened {
            Ok(()) => {
                self.session().marks.extend(source.marks());
                self.save();
            }
            // The address gives the link up, so it comes back only if it is followed again.
            Err(problem) if matches!(source, Source::Link(_)) => {
                source.marks().iter().for_each(|key| unmark(key));
                self.notify(problem.clone());
            }
            Err(problem) => {
                let cause = problem.to_string();
                source.mark(&cause);
                self.dispatch(Action::Ask(Some(Rc::new(Unopened { source, cause }))));
            }
        }
        opened.is_ok()
    }

    /// For when the page has been drawn. Opening is over once the wanted step is on show.
    pub fn note_drawn(&self) {
        let state = self.state();
        if state.view != View::Fight || state.workspace.fight.destination.is_none() {
            self.session().marks.drain(..).for_each(|key| unmark(&key));
        }
    }

    pub fn try_again(&self, unopened: &Unopened) {
        self.dispatch(Action::Ask(None));
        self.attempt(unopened.source.clone());
    }

    pub fn leave_unopened(&self, unopened: &Unopened) {
        unopened.source.mark(LEFT);
        self.dispatch(Action::Ask(None));
    }
}

/// The newest first.
fn autosaves(game: &Game) -> Vec<Source> {
    let entries = SaveKind::Autosaved.entries(game).into_iter();
    entries.filter(|entry| !entry.stored.is_deleted()).map(Source::Save).collect()
}
