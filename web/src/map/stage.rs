//! The canvas between renders: its camera, its animation and what is under a pixel.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::render::{AnimationFrame, request_animation_frame};
use hitsplat_engine::grid::{Grid, Point};

use super::camera::Camera;
use super::frame::Frame;
use super::layout::{Layout, Sprite};
use super::paint::Painter;
use super::pen::Pen;
use crate::state::State;
use crate::ui::hooks::{media_matches, milliseconds};

/// A step that is over sooner than this is not animated.
const MIN_ANIMATION_MS: f64 = 80.0;
const MAX_ANIMATION_MS: f64 = 900.0;
const GLIDE_MS: f64 = 600.0;

/// The camera on its way to another view.
#[derive(Clone, Copy)]
struct Glide {
    from: Camera,
    to: Camera,
    began: f64,
}

#[derive(Default)]
pub struct Stage {
    pub pen: Option<Pen>,
    pub camera: Camera,
    /// Until the user moves the camera, it follows the action and the size of the canvas.
    pub is_automatic: bool,
    glide: Option<Glide>,
    pub frame: Frame,
    pub layout: Layout,
    pub cursor: Option<Point>,
    /// When the present step's animation began, and how long it takes.
    animation: Option<(f64, f64)>,
    next_frame: Option<AnimationFrame>,
}

impl Stage {
    pub fn show(&mut self, state: &State) {
        let is_new_step = self.frame.step != state.workspace.fight.moment.step;
        self.frame = Frame::after(std::mem::take(&mut self.frame), state);
        let may_move = !media_matches("(prefers-reduced-motion: reduce)");
        if is_new_step && self.is_automatic {
            self.follow(state.advanced && may_move);
        }
        if is_new_step || !state.advanced {
            let step_ms = 1000.0 / (state.scenario().game.clock.pace * state.speed);
            let animates = state.advanced && may_move && step_ms >= MIN_ANIMATION_MS;
            self.animation = animates.then(|| (milliseconds(), step_ms.min(MAX_ANIMATION_MS)));
        }
    }

    pub fn fit_to_view(&mut self) {
        self.camera.fit(&self.frame.scene.focus, self.closest_scale());
        self.is_automatic = true;
        self.glide = None;
    }

    /// Frames the whole map before the fight, and the action once it has begun.
    pub fn reframe(&mut self) {
        self.fit_to_view();
        if self.frame.step > 0 {
            self.follow(false);
        }
    }

    fn closest_scale(&self) -> f64 {
        if self.frame.scene.grid == Grid::None { 180.0 } else { 56.0 }
    }

    /// A scene with no tiles holds still: either nobody moves in it, or the user is aiming at them.
    fn follow(&mut self, glides: bool) {
        if self.frame.scene.grid == Grid::None {
            return;
        }
        if self.frame.step == 0 {
            return self.fit_to_view();
        }
        let heading_for = self.glide.map_or(self.camera, |glide| glide.to);
        let Some(to) = heading_for.following(&self.frame.action(), self.closest_scale()) else {
            return;
        };
        self.glide = glides.then(|| Glide { from: self.camera, to, began: milliseconds() });
        if !glides {
            self.camera = to;
        }
    }

    pub fn move_camera(&mut self, change: impl FnOnce(&mut Camera)) {
        change(&mut self.camera);
        self.is_automatic = false;
        self.glide = None;
    }

    /// The topmost piece under a pixel, and whether a drag moves it even when it is not selected.
    pub fn piece_at(&self, pixel: Point, after: Option<&str>) -> Option<(Rc<str>, bool)> {
        let scene = &self.frame.scene;
        let place = self.camera.place(pixel);
        let on_tile =
            |sprite: &&Sprite| sprite.is_living() && sprite.unit.at == scene.grid.snap(place);
        let sprite = self
            .layout
            .sprite_at(pixel, after)
            .or_else(|| self.layout.sprites.iter().find(on_tile));
        let unit = sprite.map(|sprite| (sprite.unit.who.id.clone(), true));
        let token = || {
            let mut near = scene.tokens.iter().filter(|token| (token.at - place).length() < 0.4);
            near.find_map(|token| Some((token.piece.clone()?, false)))
        };
        let patch = || {
            let under =
                scene.patches.iter().filter(|patch| patch.shape.contains(place, scene.grid));
            let pieces = under.filter_map(|patch| Some((patch.piece.clone()?, patch.solid)));
            pieces.max_by_key(|(_, solid)| *solid)
        };
        unit.or_else(token).or_else(patch)
    }

    /// Returns whether there is more of the animation to come.
    fn paint(&mut self) -> bool {
        let elapsed = |(start, length): (f64, f64)| ((milliseconds() - start) / length).min(1.0);
        let progress = self.animation.map_or(1.0, elapsed);
        if let Some(Glide { from, to, began }) = self.glide {
            let share = elapsed((began, GLIDE_MS));
            self.camera = from.towards(&to, 1.0 - (1.0 - share) * (1.0 - share));
            self.glide.take_if(|_| share == 1.0);
        }
        self.layout = Layout::arrange(&self.frame, &self.camera, progress);
        if let Self { pen: Some(pen), camera, frame, layout, cursor, .. } = &*self {
            Painter { pen, camera, frame, layout, progress, cursor: *cursor }.paint();
        }
        progress < 1.0 || self.glide.is_some()
    }
}

#[derive(Clone, Default)]
pub struct SharedStage(Rc<RefCell<Stage>>);

impl SharedStage {
    pub fn borrow(&self) -> std::cell::Ref<'_, Stage> {
        self.0.borrow()
    }

    /// Makes a change, and paints in the next frame.
    pub fn change(&self, change: impl FnOnce(&mut Stage)) {
        change(&mut self.0.borrow_mut());
        self.ask_for_frame();
    }

    fn ask_for_frame(&self) {
        let weak = Rc::downgrade(&self.0);
        self.0.borrow_mut().next_frame.get_or_insert_with(|| {
            request_animation_frame(move |_| {
                let Some(shared) = weak.upgrade().map(SharedStage) else { return };
                shared.0.borrow_mut().next_frame = None;
                if shared.0.borrow_mut().paint() {
                    shared.ask_for_frame();
                }
            })
        });
    }
}
