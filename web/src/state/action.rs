//! Every way in which the state changes.

use std::rc::Rc;

use hitsplat_engine::sandbox::EventId;
use hitsplat_engine::{Problem, Scenario};

use super::{Notice, Offer, Panel, View, Workspace};
use crate::keep::Unopened;

#[derive(Clone)]
pub enum Action {
    /// Changes the scenario and replays to the present step.
    Edit(Rc<Scenario>),
    /// As `Edit`, and also changes the unapplied rules. If it `continues` such an edit, Undo takes
    /// the two back as one.
    Write {
        scenario: Rc<Scenario>,
        unapplied_rules: Option<Rc<str>>,
        continues: bool,
    },
    /// Changes the text in the JSON panel, or drops it.
    Type(Option<Rc<str>>),
    /// Shows another document. The one that it replaces stays a press of Undo away.
    Open(Box<Workspace>),
    /// Goes back to where the user left another game.
    Resume(&'static str),
    Undo,
    Redo,
    /// All edits from a press to its release are undone as one.
    Press,
    Release,
    Show(View),
    /// Shows the Calculator and asks it to take the selected unit, or says that it has.
    Calculate(bool),
    ShowPanel(Panel),
    /// Asks the Rules panel for a line of the rules, or says that it has been shown.
    ShowLine(Option<u32>),
    /// Jumps, and pauses.
    Seek(u32),
    /// Plays up to this many steps, animated.
    Advance(u32),
    Play(bool),
    Speed(f64),
    /// Looks for this many lines from before those in the log, perhaps only about one unit.
    SearchLog {
        only: Option<Rc<str>>,
        lines: usize,
    },
    LookAhead(bool),
    /// Plays another slice of whatever is owed.
    Work,
    /// Gives up a jump, a replay or a search of the log.
    Stop,
    Select(Option<Rc<str>>),
    /// A piece that has just been added. A wide panel stays open, so that the map keeps still.
    SelectNew(Rc<str>),
    Explain(Vec<EventId>),
    Notify(Option<Notice>),
    Offer(Option<Rc<Offer>>),
    /// Asks what to do about a save or a link that did not open.
    Ask(Option<Rc<Unopened>>),
    /// A document goes on under another id.
    Fork {
        old: Rc<str>,
        new: Rc<str>,
    },
    /// These documents have been saved. If others could not be, this is why.
    Saved(Vec<Rc<str>>, Option<Problem>),
}

impl Action {
    /// Such an action gets a slice at once, so that a short fight shows no steps in between.
    pub(super) fn needs_playing(&self) -> bool {
        use Action::*;
        matches!(
            self,
            Edit(_) | Write { .. } | Open(_) | Undo | Redo | Seek(_) | SearchLog { .. } | Work
        )
    }
}
