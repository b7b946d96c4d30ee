//! Turns what the machine tells into events: bare for the lab, or with all that the page shows.

use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Log;

use crate::event::{Event, EventKind, Note, Shown};
use crate::limits;
use crate::load::World;
use crate::machine::Mishap;
use crate::machine::program::Shows;
use crate::machine::rolls::Roll;
use crate::machine::trace::{Happening, Trace};
use crate::map::Tile;

/// An explanation reaches back this many notes. Once a step's have taken their share of memory,
/// the rest reach back only a few.
const NOTES_IN_AN_EXPLANATION: usize = 300;
const NOTES_IN_A_STEP: usize = 50_000;
const NOTES_AT_THE_LEAST: usize = 8;
const FACES_LISTED: usize = 20;
const WORDS_ON_A_SPLAT: usize = 3;

/// Hands each event straight on.
pub(crate) struct Relay<'a, L> {
    pub world: &'a World,
    pub log: &'a mut L,
}

impl<L: Log<Event>> Trace for Relay<'_, L> {
    #[inline(always)]
    fn happened(&mut self, happening: Happening) {
        self.log.record(|| EventKind::of(happening, self.world).into());
    }
}

/// Gathers one step's events, each with the lines and dice that led to it.
pub(crate) struct Recorder<'a> {
    world: &'a World,
    tiles: Vec<Tile>,
    events: Vec<Event>,
    left_out: usize,
    /// Since the running block started.
    trail: Vec<Note>,
    notes_kept: usize,
    /// The rounds and `do`s that are under way.
    open: Vec<Opened>,
    splats: usize,
    /// The places among the events of the words that wait for a splat.
    said: Vec<usize>,
}

struct Opened {
    site: u32,
    /// How long the trail was, and how many splats there had been.
    trail: usize,
    splats: usize,
}

impl<'a> Recorder<'a> {
    pub fn new(world: &'a World, tiles: Vec<Tile>) -> Self {
        Self {
            world,
            tiles,
            events: Vec::new(),
            left_out: 0,
            trail: Vec::new(),
            notes_kept: 0,
            open: Vec::new(),
            splats: 0,
            said: Vec::new(),
        }
    }

    pub fn finish(mut self, mishap: Option<&Mishap>) -> impl Iterator<Item = Event> {
        if self.left_out > 0 {
            self.events.push(EventKind::More { count: self.left_out }.into());
        }
        if let Some(mishap) = mishap {
            let shown = Shown { trail: self.explanation(), ..Shown::default() };
            self.events
                .push(Event { kind: EventKind::Mishap(mishap.clone()), shown: Some(shown.into()) });
        }
        self.events.into_iter()
    }

    fn push(&mut self, note: Note) {
        if self.trail.len() >= 2 * NOTES_IN_AN_EXPLANATION {
            self.trail.splice(..=NOTES_IN_AN_EXPLANATION, [Note::Gap]);
            for opened in &mut self.open {
                opened.trail = opened.trail.saturating_sub(NOTES_IN_AN_EXPLANATION).max(1);
            }
        }
        self.trail.push(note);
    }

    fn explanation(&mut self) -> Vec<Note> {
        let most = if self.notes_kept < NOTES_IN_A_STEP {
            NOTES_IN_AN_EXPLANATION
        } else {
            NOTES_AT_THE_LEAST
        };
        let (dropped, kept) = self.trail.split_at(self.trail.len().saturating_sub(most));
        self.notes_kept += kept.len();
        dropped.first().map(|_| Note::Gap).into_iter().chain(kept.iter().cloned()).collect()
    }

    /// A round or a `do` that had a splat of its own is no part of the next one's explanation.
    fn close(&mut self, site: u32) {
        // `stop` leaves the loops within a block open.
        while let Some(opened) = self.open.pop() {
            if opened.site == site {
                if self.splats > opened.splats {
                    self.trail.truncate(opened.trail);
                }
                return;
            }
        }
    }

    fn take_words(&mut self) -> Vec<Rc<str>> {
        let mut words = Vec::new();
        for index in self.said.drain(..) {
            let Event { kind: EventKind::Say { word, .. }, shown: Some(shown) } =
                &mut self.events[index]
            else {
                continue;
            };
            shown.is_on_splat = true;
            if words.len() < WORDS_ON_A_SPLAT && !words.contains(word) {
                words.push(word.clone());
            }
        }
        words
    }
}

impl Trace for Recorder<'_> {
    const EXPLAINS: bool = true;

    fn happened(&mut self, happening: Happening) {
        if self.events.len() >= limits::EVENTS_SHOWN_IN_A_STEP {
            self.left_out += 1;
            return;
        }
        let (actor, touched, is_splat) = match happening {
            Happening::Dealt { by, to, .. } | Happening::Healed { by, to, .. } => (by, to, true),
            Happening::Missed { by, target } => (by, target.unwrap_or(by), true),
            Happening::Said { by: who, .. }
            | Happening::Changed { who, .. }
            | Happening::Fell { who } => (who, who, false),
            Happening::Moved { who, to, .. } => {
                self.tiles[who] = to;
                (who, who, false)
            }
        };
        let mut shown =
            Shown { from: self.tiles[actor], at: self.tiles[touched], ..Shown::default() };
        match happening {
            Happening::Moved { .. } | Happening::Fell { .. } => {}
            _ => shown.trail = self.explanation(),
        }
        if is_splat {
            self.splats += 1;
            shown.words = self.take_words();
        } else if matches!(happening, Happening::Said { .. }) {
            self.said.push(self.events.len());
        }
        self.events
            .push(Event { kind: EventKind::of(happening, self.world), shown: Some(shown.into()) });
    }

    fn noted(&mut self, site: u32, value: f64) {
        match self.world.stage.program.sites[site as usize].shows {
            Shows::Start => {
                self.trail.clear();
                self.open.clear();
                self.said.clear();
            }
            Shows::Open => {
                self.open.push(Opened { site, trail: self.trail.len(), splats: self.splats })
            }
            Shows::Close(opened) => self.close(opened),
            _ => self.push(Note::Site { site, value }),
        }
    }

    fn rolled(&mut self, roll: Roll, faces: &[u64], result: f64) {
        let faces = if faces.len() <= FACES_LISTED { faces } else { &[] };
        self.push(Note::Roll { roll, faces: faces.into(), result });
    }
}
