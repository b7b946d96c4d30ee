//! All that the map shows of one step.

use std::rc::Rc;

use hashbrown::HashSet;
use hitsplat_engine::grid::Point;
use hitsplat_engine::present::{Card, Glyph, Mark, Scene, Unit, UnitRef};
use hitsplat_engine::sandbox::{EventId, Moment};

use crate::state::State;

/// In a battle, no more of the newly dead than this are shown.
const MOST_FALLEN: usize = 12;
/// Whoever is within this many tiles of a fight is kept in view with it.
const NEAR: f64 = 7.0;

#[derive(Default)]
pub struct Frame {
    pub step: u32,
    pub scene: Scene,
    /// The units as they were, if this step was played into.
    pub before: Vec<Unit>,
    /// Those that have left the scene, but whose splats have not.
    pub fallen: Vec<Unit>,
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
        let scene = moment.scene();
        let marks = moment.marks_since((moment.step + 1).saturating_sub(linger));
        Self {
            step: moment.step,
            fallen: fallen(&scene, &marks, moment),
            scene,
            before: match state.advanced {
                true if previous.step == moment.step => previous.before,
                true => previous.scene.units,
                false => Vec::new(),
            },
            marks,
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

    /// Where the fight is going on: whatever aims, is aimed at or was just hit, and all near them
    /// who can move. Until there are any such, it is all who can move.
    pub fn action(&self) -> Vec<Point> {
        let aims = self.scene.intents.iter().flat_map(|intent| [intent.from, intent.to]);
        let hits = self.marks.iter().filter_map(|(_, mark)| match mark {
            Mark::Splat { at, kind, .. } if !kind.is_gain() => Some(*at),
            _ => None,
        });
        let mut action: Vec<_> = aims.chain(hits).collect();
        let engaged = Point::bounds(&action);
        let is_near = |at: &Point| {
            engaged.is_none_or(|(low, high)| {
                let nearest = Point::new(at.x.clamp(low.x, high.x), at.y.clamp(low.y, high.y));
                (nearest - *at).length() <= NEAR
            })
        };
        let moving = self.scene.units.iter().filter(|unit| !unit.hidden && !unit.is_fixed);
        for unit in moving.filter(|unit| is_near(&unit.at)) {
            // The camera's margins leave room for a unit of one tile.
            let overhang = Point::new(0.5, 0.5) * (unit.size - 1.0).max(0.0);
            action.extend([unit.at - overhang, unit.at + overhang]);
        }
        action
    }
}

fn fallen(scene: &Scene, marks: &[(EventId, Mark)], moment: &Moment) -> Vec<Unit> {
    let mut known: HashSet<_> = scene.units.iter().map(|unit| &*unit.who.id).collect();
    let missing = marks.iter().rev().filter_map(|(_, mark)| match mark {
        Mark::Splat { unit, at, .. } if known.insert(unit) => Some((unit, *at)),
        _ => None,
    });
    let remains = |(id, at): (&Rc<str>, Point)| {
        let card = moment.card(id)?;
        let who = UnitRef::neutral(id, &card.title, card.tone);
        Some(Unit { size: 0.8, ..Unit::new(who, at, Glyph::Initial('×')) })
    };
    missing.take(MOST_FALLEN).filter_map(remains).collect()
}
