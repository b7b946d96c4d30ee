//! What the mouse, fingers and keys do to the map.

use std::collections::BTreeMap;
use std::rc::Rc;

use hitsplat_engine::grid::{Grid, Hex, Point};
use hitsplat_engine::tools::Click;
use web_sys::Element;
use yew::prelude::*;

use super::stage::SharedStage;
use crate::state::{Action, Store};
use crate::ui::hooks::focused_by_keys;

/// A press that moves less than this many pixels is a click.
const CLICK_TOLERANCE: f64 = 5.0;
pub const ZOOM_STEP: f64 = 1.4;

#[derive(Default)]
enum Gesture {
    #[default]
    None,
    Press {
        pixel: Point,
        draggable: Option<Rc<str>>,
    },
    Pan,
    /// `offset` leads from the pointer to where the piece starts the fight.
    Drag {
        piece: Rc<str>,
        offset: Point,
        last: Point,
    },
}

pub struct PointerInput {
    pub store: Store,
    pub stage: SharedStage,
    pub on_click: Option<Callback<Click>>,
    pointers: BTreeMap<i32, Point>,
    gesture: Gesture,
}

pub fn pixel_of(event: &MouseEvent) -> Point {
    let bounds = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    Point::new(
        f64::from(event.client_x()) - bounds.left(),
        f64::from(event.client_y()) - bounds.top(),
    )
}

impl PointerInput {
    pub fn new(store: Store, stage: SharedStage) -> Self {
        Self { store, stage, on_click: None, pointers: BTreeMap::new(), gesture: Gesture::None }
    }

    pub fn press(&mut self, event: &PointerEvent) {
        let pixel = pixel_of(event);
        let _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        self.pointers.insert(event.pointer_id(), pixel);
        let stage = self.stage.borrow();
        let draggable = stage.piece_at(pixel, None);
        let draggable = draggable
            .filter(|(piece, is_draggable)| *is_draggable || stage.frame.is_selected(piece));
        self.gesture = match (self.pointers.len(), event.button()) {
            (1, 0) => Gesture::Press { pixel, draggable: draggable.map(|(piece, _)| piece) },
            _ => Gesture::Pan,
        };
    }

    pub fn move_to(&mut self, event: &PointerEvent) {
        let pixel = pixel_of(event);
        let place = self.stage.borrow().camera.place(pixel);
        let Some(&before) = self.pointers.get(&event.pointer_id()) else {
            return self.set_cursor(self.on_click.as_ref().map(|_| place));
        };
        if let Gesture::Press { pixel: origin, draggable } = &self.gesture {
            if (pixel - *origin).length() < CLICK_TOLERANCE {
                return;
            }
            self.gesture = self.start_drag(draggable.clone(), *origin).unwrap_or(Gesture::Pan);
        }
        self.pointers.insert(event.pointer_id(), pixel);
        let other = self.pointers.iter().find(|(id, _)| **id != event.pointer_id());
        match (&mut self.gesture, other) {
            (Gesture::Drag { piece, offset, last }, _) => {
                let to = self.stage.borrow().frame.scene.grid.snap(place + *offset);
                if std::mem::replace(last, to) != to {
                    self.store.edit(|scenario| scenario.game.editor.shift(scenario, piece, to));
                }
            }
            (_, Some((_, &other))) => self.stage.change(|stage| {
                let spread = (pixel - other).length().max(1.0) / (before - other).length().max(1.0);
                stage.move_camera(|camera| camera.zoom(spread, pixel.towards(other, 0.5)));
                stage.move_camera(|camera| camera.pan((pixel - before) * 0.5));
            }),
            _ => self.stage.change(|stage| stage.move_camera(|camera| camera.pan(pixel - before))),
        }
    }

    pub fn release(&mut self, event: &PointerEvent) {
        self.pointers.remove(&event.pointer_id());
        let gesture = std::mem::take(&mut self.gesture);
        if let (Gesture::Press { pixel, .. }, "pointerup") = (gesture, &*event.type_()) {
            self.click(pixel, event.shift_key());
        }
    }

    pub fn set_cursor(&self, place: Option<Point>) {
        if self.stage.borrow().cursor != place {
            self.stage.change(|stage| stage.cursor = place);
        }
    }

    /// For the keyboard, the cursor starts on the selected unit.
    pub fn focus(&self) {
        if focused_by_keys().is_some() {
            let units = self.store.state().workspace.fight.moment.scene().units;
            let selected = self.store.selected();
            let unit = units.iter().find(|unit| Some(&unit.who.id) == selected.as_ref());
            self.set_cursor(Some(unit.map_or(self.cursor(), |unit| unit.at)));
        }
    }

    pub fn key(&mut self, event: &KeyboardEvent) {
        let camera = self.stage.borrow().camera;
        let cursor = self.cursor();
        let zoom = |factor| {
            self.stage
                .change(|stage| stage.move_camera(|it| it.zoom(factor, camera.screen(cursor))));
        };
        match &*event.key() {
            _ if event.ctrl_key() || event.meta_key() => return,
            "ArrowLeft" => self.arrow(Point::new(-1.0, 0.0), event.shift_key()),
            "ArrowRight" => self.arrow(Point::new(1.0, 0.0), event.shift_key()),
            "ArrowUp" => self.arrow(Point::new(0.0, -1.0), event.shift_key()),
            "ArrowDown" => self.arrow(Point::new(0.0, 1.0), event.shift_key()),
            "Enter" => self.click(camera.screen(cursor), event.shift_key()),
            "+" | "=" => zoom(ZOOM_STEP),
            "-" => zoom(ZOOM_STEP.recip()),
            _ => return,
        }
        event.prevent_default();
    }

    fn cursor(&self) -> Point {
        let stage = self.stage.borrow();
        stage.frame.scene.grid.snap(stage.cursor.unwrap_or(stage.camera.focus()))
    }

    fn start_of(&self, piece: &str) -> Option<Point> {
        let state = self.store.state();
        state.scenario().game.editor.position(&state.workspace.fight.inputs, piece)
    }

    fn start_drag(&self, piece: Option<Rc<str>>, pixel: Point) -> Option<Gesture> {
        let piece = piece?;
        let held = self.stage.borrow().camera.place(pixel);
        let start = self.start_of(&piece)?;
        self.store.dispatch(Action::Play(false));
        self.store.dispatch(Action::Select(Some(piece.clone())));
        Some(Gesture::Drag { piece, offset: start - held, last: start })
    }

    fn click(&self, pixel: Point, extends: bool) {
        let stage = self.stage.borrow();
        let splat = stage.layout.splat_at(pixel).map(|splat| splat.events.clone());
        let piece = stage.piece_at(pixel, stage.frame.selected.as_deref()).map(|(piece, _)| piece);
        let at = stage.camera.place(pixel);
        drop(stage);
        match (&self.on_click, splat) {
            (Some(on_click), _) => {
                let selected = self.store.selected().unwrap_or_default();
                on_click.emit(Click { at, piece, selected, extends });
            }
            (None, Some(events)) => self.store.dispatch(Action::Explain(events)),
            (None, None) => self.store.dispatch(Action::Select(piece)),
        }
    }

    /// Moves the cursor a tile, or with Shift the selected piece.
    fn arrow(&self, direction: Point, moves_piece: bool) {
        let selected = self.store.state().workspace.selected.clone().filter(|_| moves_piece);
        let from = selected.as_ref().and_then(|piece| self.start_of(piece));
        let from = from.unwrap_or(self.cursor());
        let to = self.neighbour(from, direction);
        if let Some(piece) = selected {
            self.store.edit(|scenario| scenario.game.editor.shift(scenario, &piece, to));
        }
        self.stage.change(|stage| {
            stage.cursor = Some(to);
            // The view slides along with it, or jumps if it was elsewhere.
            for centre in [stage.camera.centre + to - from, to] {
                if !stage.camera.sees((to, to), -30.0) {
                    stage.move_camera(|camera| camera.centre = centre);
                }
            }
        });
    }

    fn neighbour(&self, from: Point, direction: Point) -> Point {
        let stage = self.stage.borrow();
        match stage.frame.scene.grid {
            Grid::None => from + direction * (16.0 / stage.camera.scale),
            Grid::Square => from + direction,
            // Rows are staggered, so going straight up means leaning left and right in turn.
            Grid::Hex => {
                let lean = if Hex::under(from).y % 2 == 0 { 0.25 } else { -0.25 };
                Grid::Hex.snap(from + direction + Point::new(lean, 0.0))
            }
        }
    }
}
