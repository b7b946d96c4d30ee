//! All that the map shows of one step.

use std::rc::Rc;

use hitsplat_engine::grid::Point;
use hitsplat_engine::present::{Card, Mark, Scene, Unit};
use hitsplat_engine::sandbox::EventId;

use crate::state::State;

#[derive(Default)]
pub struct Frame {
    pub step: u32,
    pub scene: Scene,
    /// The units as they were, if this step was played into.
    pub before: Vec<Unit>,
    pub marks: Vec<(EventId, Mark)>,
    /// For how many steps a mark stays.
    pub linger: u32,
    pub selected: Option<Rc<str>>,
    pub card: Card,
    /// Where the selected piece stood at step 0, which is what a drag moves.
    pub start: Option<Point>,
    pub explained: Vec<EventId>,
}

impl Frame {
    pub fn after(previous: Frame, state: &State) -> Self {
        let moment = &state.workspace.fight.moment;
        let scenario = state.scenario();
        let selected = state.workspace.selected.clone();
        let linger = scenario.game.clock.linger;
        let start = selected.as_ref().filter(|_| !state.playing && moment.step > 0);
        Self {
            step: moment.step,
            scene: moment.scene(),
            before: match state.advanced {
                true if previous.step == moment.step => previous.before,
                true => previous.scene.units,
                false => Vec::new(),
            },
            marks: moment.marks_since((moment.step + 1).saturating_sub(linger)),
            linger,
            card: selected.as_ref().and_then(|piece| moment.card(piece)).unwrap_or_default(),
            start: start.and_then(|piece| {
                scenario.game.editor.position(&state.workspace.fight.inputs, piece)
            }),
            selected,
            explained: state.explained.clone(),
        }
    }

    pub fn is_selected(&self, piece: &str) -> bool {
        self.selected.as_deref() == Some(piece)
    }
}
