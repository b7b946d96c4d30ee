//! The page's one state, and every way in which it changes. Nothing here touches the browser.

mod bench;
mod edits;
mod store;

use std::rc::Rc;

use hitsplat_core::formats::files::sheet::Sheet;
use hitsplat_core::formats::files::taurion::DataFile;
use hitsplat_core::problem::Result;
use hitsplat_core::sandbox::EventId;
use hitsplat_core::scenario::MAX_STEPS;
use hitsplat_core::{Problem, Scenario};

pub use bench::{Bench, Document};
pub use store::{Desk, Provider, Store, use_desk, use_live_state, use_moment, use_store};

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

#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
    /// A file to offer, so that nothing is lost: its name and its text.
    pub rescue: Option<(String, Rc<str>)>,
}

impl Notice {
    pub fn news(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_error: false, rescue: None }
    }

    pub fn error(text: impl Into<String>) -> Self {
        Self { is_error: true, ..Self::news(text) }
    }

    pub fn offering(self, name: impl Into<String>, text: impl Into<Rc<str>>) -> Self {
        Self { rescue: Some((name.into(), text.into())), ..self }
    }
}

impl From<Problem> for Notice {
    fn from(problem: Problem) -> Self {
        Self::error(problem.to_string())
    }
}

/// A file that has been read, and waits for the user to look at what it would do.
#[derive(PartialEq)]
pub struct Offer {
    pub name: String,
    pub file: Offered,
}

#[derive(PartialEq)]
pub enum Offered {
    Sheet(Sheet),
    GameData(DataFile),
    /// The user's own data file, to have the tweaks written into it.
    WriteBack(DataFile),
}

#[derive(Clone)]
pub enum Action {
    /// Replaces the scenario and replays to the present step.
    Edit(Rc<Scenario>),
    /// Shows another document at a step. The one that it replaces stays a press of Undo away.
    Open(Document, u32),
    /// Goes back to where the user left another game.
    Resume(&'static str),
    /// The document goes on under another id.
    Fork(Rc<str>),
    Undo,
    Redo,
    /// All edits from a press to its release are undone as one.
    Press,
    Release,
    Show(View),
    /// Jumps, and pauses.
    Seek(u32),
    /// Plays this many steps, animated.
    Advance(u32),
    Play(bool),
    Speed(f64),
    Select(Option<Rc<str>>),
    Explain(Vec<EventId>),
    Notify(Option<Notice>),
    Offer(Option<Rc<Offer>>),
}

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Lifted,
    Pressed,
    Editing,
}

#[derive(Clone)]
pub struct State {
    pub view: View,
    pub bench: Bench,
    /// The other games that have been visited.
    parked: Vec<Bench>,
    pub explained: Vec<EventId>,
    pub playing: bool,
    pub speed: f64,
    /// Whether the present step was played into, rather than jumped to.
    pub advanced: bool,
    pub notice: Option<Notice>,
    pub offer: Option<Rc<Offer>>,
    stroke: Stroke,
}

impl State {
    pub fn new(document: Document, step: u32, view: View) -> Result<Self> {
        Ok(Self {
            view,
            bench: Bench::new(document, step)?,
            parked: Vec::new(),
            explained: Vec::new(),
            playing: false,
            speed: 1.0,
            advanced: false,
            notice: None,
            offer: None,
            stroke: Stroke::Lifted,
        })
    }

    pub fn scenario(&self) -> &Rc<Scenario> {
        &self.bench.document.scenario
    }

    pub fn step(&self) -> u32 {
        self.bench.fight.moment.step
    }

    /// The document that is open in a game, if that game has been visited.
    pub fn document_of(&self, game: &str) -> Option<&Document> {
        let benches = [&self.bench].into_iter().chain(&self.parked);
        benches.map(|bench| &bench.document).find(|document| document.scenario.game.id == game)
    }

    /// A refused action leaves the last valid fight in place.
    fn apply(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Edit(scenario) => self.edit(scenario)?,
            Action::Open(document, step) => self.open(document, step)?,
            Action::Resume(game) => self.resume(game),
            Action::Fork(id) => self.bench.fork(id),
            Action::Undo => self.bench.undo()?,
            Action::Redo => self.bench.redo()?,
            Action::Press => self.stroke = Stroke::Pressed,
            Action::Release => self.stroke = Stroke::Lifted,
            Action::Show(view) => (self.view, self.playing) = (view, false),
            Action::Seek(step) => {
                self.bench.fight.go_to(step.min(MAX_STEPS));
                self.halt();
            }
            Action::Advance(steps) => self.advance(steps),
            Action::Play(playing) => self.playing = playing,
            Action::Speed(speed) => self.speed = speed,
            Action::Select(piece) => self.bench.selected = piece,
            Action::Explain(events) => (self.explained, self.playing) = (events, false),
            Action::Notify(notice) => self.notice = notice,
            Action::Offer(offer) => self.offer = offer,
        }
        Ok(())
    }

    fn edit(&mut self, scenario: Rc<Scenario>) -> Result<()> {
        if scenario != *self.scenario() {
            self.bench.edit(scenario, self.stroke == Stroke::Editing)?;
            self.advanced = false;
            self.notice.take_if(|notice| notice.is_error && notice.rescue.is_none());
            if self.stroke == Stroke::Pressed {
                self.stroke = Stroke::Editing;
            }
        }
        Ok(())
    }

    fn open(&mut self, document: Document, step: u32) -> Result<()> {
        let game = document.scenario.game.id;
        let opened = Bench::new(document, step)?;
        if self.document_of(game).is_some() {
            self.resume(game);
            self.bench.give_way_to(opened);
        } else {
            self.parked.push(std::mem::replace(&mut self.bench, opened));
        }
        self.notice = None;
        self.halt();
        Ok(())
    }

    fn resume(&mut self, game: &str) {
        let mut parked = self.parked.iter_mut();
        if let Some(bench) = parked.find(|bench| bench.document.scenario.game.id == game) {
            std::mem::swap(bench, &mut self.bench);
            self.halt();
        }
    }

    fn halt(&mut self) {
        (self.playing, self.advanced, self.explained) = (false, false, Vec::new());
    }

    /// Play stops where the fight ends. Pressed again, it goes on.
    fn advance(&mut self, steps: u32) {
        let fight = &mut self.bench.fight;
        let before = fight.moment.step;
        fight.go_to((before + steps).min(MAX_STEPS));
        if let Some(ending) = fight.moment.ending.filter(|ending| ending.step > before) {
            fight.go_to(ending.step);
            self.playing = false;
        }
        self.playing &= fight.moment.step < MAX_STEPS;
        (self.advanced, self.explained) = (true, Vec::new());
    }
}

#[cfg(test)]
mod tests;
