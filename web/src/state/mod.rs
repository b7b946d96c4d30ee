//! The page's one state, and what each action does to it. It needs no browser but for its clock.

mod action;
mod auto_pause;
mod budget;
mod document;
mod draft;
mod edits;
mod fight;
mod notice;
mod panel;
mod store;
mod versions;
mod workspace;

use std::collections::BTreeMap;
use std::rc::Rc;

use hitsplat_engine::game::Game;
use hitsplat_engine::import::DataFile;
use hitsplat_engine::problem::Result;
use hitsplat_engine::sandbox::EventId;
use hitsplat_engine::scenario::MAX_STEPS;
use hitsplat_engine::{Problem, Scenario};
use hitsplat_sheets::Sheet;

use crate::keep::Unopened;
pub use action::Action;
use auto_pause::AutoPause;
use budget::Slice;
pub use document::{Document, Variant};
pub use draft::Draft;
pub use edits::{ChangeResult, Reply};
pub use fight::Fight;
pub use notice::Notice;
pub use panel::Panel;
pub use store::{
    EditorContext, Provider, Store, use_editor_context, use_live_state, use_moment, use_store,
};
pub use workspace::Workspace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Fight,
    Calculator,
    Lab,
}

impl View {
    pub const ALL: [View; 3] = [View::Fight, View::Calculator, View::Lab];

    pub fn name(self) -> &'static str {
        match self {
            View::Fight => "Fight",
            View::Calculator => "Calculator",
            View::Lab => "Lab",
        }
    }

    /// As it is written in a link.
    pub fn id(self) -> String {
        self.name().to_lowercase()
    }

    pub fn named(id: &str) -> Self {
        Self::ALL.into_iter().find(|view| view.id() == id).unwrap_or_default()
    }
}

/// A file that has been read, and waits for the user to look at what it would do.
pub struct Offer {
    pub name: String,
    pub file: Offered,
}

/// Each is equal only to itself.
impl PartialEq for Offer {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

pub enum Offered {
    Sheet(Sheet),
    GameData(Rc<dyn DataFile>),
    /// The user's own data file, to have the tweaks written into it.
    WriteBack(Rc<dyn DataFile>),
    /// Sheets for the user's own game, in a type that only its dialog knows.
    Tables(Rc<dyn std::any::Any>),
}

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Lifted,
    Pressed,
    Editing,
}

#[derive(Clone)]
pub struct State {
    pub view: View,
    pub workspace: Workspace,
    /// The other games that have been visited.
    parked: Vec<Workspace>,
    pub explained: Vec<EventId>,
    pub playing: bool,
    pub speed: f64,
    /// Whether the Calculator has yet to take the selected unit into its question.
    pub is_unit_to_calculate: bool,
    /// Whether the present step was played into, rather than jumped to.
    pub advanced: bool,
    pub notice: Option<Notice>,
    pub offer: Option<Rc<Offer>>,
    pub unopened: Option<Rc<Unopened>>,
    /// The latest version of each document that storage may lack, by its id.
    pub unsaved: BTreeMap<Rc<str>, Document>,
    /// Counts the changes to them.
    pub revision: u32,
    /// Why the last attempt to save them failed.
    pub save_problem: Option<Problem>,
    pointer: Pointer,
    /// Changing the panel may resize the map, so that waits until the pointer has let go of it.
    is_unit_panel_due: bool,
    /// Whether the last change to the document was an [`Action::Write`].
    is_writing: bool,
    auto_pause: AutoPause,
}

impl State {
    /// An empty map without an id, which is gone as soon as the first document opens.
    fn new(game: &'static Game) -> Self {
        let blank = Document::new("".into(), Scenario::blank(game).into());
        Self {
            view: View::Fight,
            workspace: Workspace::new(blank, 0).expect("an empty map loads"),
            parked: Vec::new(),
            explained: Vec::new(),
            playing: false,
            speed: 1.0,
            is_unit_to_calculate: false,
            advanced: false,
            notice: None,
            offer: None,
            unopened: None,
            unsaved: BTreeMap::new(),
            revision: 0,
            save_problem: None,
            pointer: Pointer::Lifted,
            is_unit_panel_due: false,
            is_writing: false,
            auto_pause: AutoPause::default(),
        }
    }

    pub fn scenario(&self) -> &Rc<Scenario> {
        &self.workspace.document.scenario
    }

    /// The step that is on show, or is being played towards.
    pub fn step(&self) -> u32 {
        self.workspace.fight.step()
    }

    /// The document that is open in a game, if that game has been visited.
    pub fn document_of(&self, game: &str) -> Option<&Document> {
        let workspaces = [&self.workspace].into_iter().chain(&self.parked);
        let mut documents = workspaces.map(|workspace| &workspace.document);
        documents.find(|document| !document.id.is_empty() && document.scenario.game.id == game)
    }

    /// Whether steps remain to be played. Only the Fight view has a use for them.
    pub fn has_work(&self) -> bool {
        let fight = &self.workspace.fight;
        self.view == View::Fight && (fight.is_busy() || fight.is_looking_ahead())
    }

    /// A refused action leaves the last valid fight in place.
    fn apply(&mut self, action: Action, slice: impl Fn() -> Slice) -> Result<()> {
        let needs_playing = action.needs_playing();
        match action {
            Action::Edit(scenario) => self.edit(scenario)?,
            Action::Write { scenario, unapplied_rules, continues } => {
                self.write(scenario, unapplied_rules, continues)?;
            }
            Action::Type(text) => self.set_draft(text),
            Action::Open(opened) => self.open(*opened)?,
            Action::Resume(game) => self.resume(game),
            Action::Undo => self.revise(Workspace::undo)?,
            Action::Redo => self.revise(Workspace::redo)?,
            Action::Press => self.pointer = Pointer::Pressed,
            Action::Release => self.pointer = Pointer::Lifted,
            Action::Show(view) => {
                self.view = view;
                self.playing = false;
                self.is_unit_to_calculate = false;
            }
            Action::Calculate(is_due) => {
                self.view = View::Calculator;
                self.playing = false;
                self.is_unit_to_calculate = is_due;
            }
            Action::Seek(step) => {
                self.workspace.fight.seek(step);
                self.halt();
            }
            Action::Advance(steps) => self.advance(steps, &mut slice()),
            Action::Play(playing) => {
                self.playing = playing;
                self.auto_pause = AutoPause::starting_at(self.step());
            }
            Action::Speed(speed) => self.speed = speed,
            Action::SearchLog { only, lines } => {
                self.workspace.fight.search_log(only, lines);
                self.playing = false;
            }
            Action::LookAhead(is_on) => self.workspace.fight.set_looking_ahead(is_on),
            Action::Work => {}
            Action::Stop => {
                self.workspace.fight.stop();
                self.playing = false;
            }
            Action::Select(piece) => {
                self.is_unit_panel_due = piece.is_some();
                self.workspace.selected = piece;
            }
            Action::SelectNew(piece) => {
                self.is_unit_panel_due = !self.workspace.panel.is_wide();
                self.workspace.selected = Some(piece);
            }
            Action::ShowPanel(panel) => self.workspace.panel = panel,
            Action::ShowLine(line) => {
                self.workspace.wanted_line = line;
                self.workspace.panel = Panel::Rules;
            }
            Action::Explain(events) => {
                self.explained = events;
                self.playing = false;
            }
            Action::Notify(notice) => self.notice = notice,
            Action::Offer(offer) => self.offer = offer,
            Action::Ask(unopened) => self.unopened = unopened,
            Action::Fork { old, new } => self.fork(&old, &new),
            Action::Saved(ids, problem) => {
                self.unsaved.retain(|id, _| !ids.contains(id));
                self.save_problem = problem;
            }
        }
        if self.pointer == Pointer::Lifted && std::mem::take(&mut self.is_unit_panel_due) {
            self.workspace.panel = Panel::Unit;
        }
        if needs_playing && self.has_work() {
            self.work(&mut slice());
        }
        Ok(())
    }

    fn work(&mut self, slice: &mut Slice) {
        let shown = self.workspace.fight.moment.clone();
        self.workspace.fight.work(slice);
        if self.workspace.fight.moment != shown {
            self.explained.clear();
        }
    }

    fn edit(&mut self, mut scenario: Rc<Scenario>) -> Result<()> {
        if scenario != *self.scenario() {
            Rc::make_mut(&mut scenario)
                .note_refit(self.scenario(), self.workspace.selected.as_deref());
            let joins_last_edit = self.pointer == Pointer::Editing;
            let document = Document { scenario, ..self.workspace.document.clone() };
            self.revise(|workspace| workspace.edit(document, joins_last_edit))?;
            self.notice.take_if(|notice| notice.is_error && notice.rescue.is_none());
            if self.pointer == Pointer::Pressed {
                self.pointer = Pointer::Editing;
            }
        }
        Ok(())
    }

    fn write(
        &mut self,
        scenario: Rc<Scenario>,
        unapplied_rules: Option<Rc<str>>,
        continues: bool,
    ) -> Result<()> {
        let document = Document { scenario, unapplied_rules, ..self.workspace.document.clone() };
        if document != self.workspace.document {
            let joins_last_edit = continues && self.is_writing;
            self.revise(|workspace| workspace.edit(document, joins_last_edit))?;
            self.is_writing = true;
        }
        Ok(())
    }

    /// Every change of the open document passes through here, so that none goes unsaved.
    fn revise(&mut self, change: impl FnOnce(&mut Workspace) -> Result<()>) -> Result<()> {
        let start = self.workspace.fight.start.clone();
        change(&mut self.workspace)?;
        self.is_writing = false;
        if self.workspace.fight.start != start {
            // In another fight, the same place in the log holds another event.
            self.explained.clear();
            self.advanced = false;
        }
        if self.workspace.can_redo() {
            self.end_joined_edits();
        }
        self.note_unsaved();
        Ok(())
    }

    /// A drag that goes on after an Undo, or in another document, is a new step in the history.
    fn end_joined_edits(&mut self) {
        self.is_writing = false;
        if self.pointer == Pointer::Editing {
            self.pointer = Pointer::Pressed;
        }
    }

    fn set_draft(&mut self, text: Option<Rc<str>>) {
        let document = &mut self.workspace.document;
        let earlier = document.draft.take();
        document.draft = text.map(|text| {
            let base = earlier.map(|draft| draft.base.clone());
            Draft { base: base.unwrap_or_else(|| document.scenario.to_json().into()), text }.into()
        });
        document.edited = true;
        self.note_unsaved();
    }

    fn note_unsaved(&mut self) {
        let document = &self.workspace.document;
        if document.edited {
            self.unsaved.insert(document.id.clone(), document.clone());
            self.revision += 1;
        }
    }

    fn open(&mut self, opened: Workspace) -> Result<()> {
        let game = opened.document.scenario.game.id;
        if self.document_of(game).is_some() {
            self.resume(game);
            self.workspace.replace_with(opened)?;
        } else {
            self.parked.push(std::mem::replace(&mut self.workspace, opened));
            self.parked.retain(|workspace| !workspace.document.id.is_empty());
        }
        self.end_joined_edits();
        self.notice = None;
        self.note_unsaved();
        self.halt();
        Ok(())
    }

    fn resume(&mut self, game: &str) {
        let mut parked = self.parked.iter_mut();
        if let Some(workspace) =
            parked.find(|workspace| workspace.document.scenario.game.id == game)
        {
            std::mem::swap(workspace, &mut self.workspace);
            self.halt();
        }
    }

    fn fork(&mut self, old: &str, new: &Rc<str>) {
        for workspace in [&mut self.workspace].into_iter().chain(&mut self.parked) {
            workspace.fork(old, new);
        }
        if let Some(document) = self.unsaved.remove(old) {
            self.unsaved.insert(new.clone(), Document { id: new.clone(), ..document });
        }
    }

    fn halt(&mut self) {
        self.playing = false;
        self.advanced = false;
        self.explained.clear();
    }

    /// Play stops where the fight ends. Pressed again, it goes on for as long as anything happens.
    fn advance(&mut self, steps: u32, slice: &mut Slice) {
        let Workspace { fight, document, .. } = &mut self.workspace;
        if let Some(destination) = fight.destination {
            // Play waits for the replay to end, and Step makes it longer.
            return fight.seek(destination + if self.playing { 0 } else { steps });
        }
        let before = fight.moment.clone();
        fight.advance(steps, slice);
        let now = &fight.moment;
        if self.playing && before.ending.is_some() {
            self.playing = !self.auto_pause.should_pause(&document.scenario, &before, now);
        }
        self.playing &= now.ending == before.ending && now.step < MAX_STEPS;
        self.advanced = true;
        self.explained.clear();
    }
}

#[cfg(test)]
mod tests;
