//! The one painter, for every game. It draws only what is in view.

mod figures;
mod ground;
mod marks;

use hitsplat_engine::grid::Point;

use super::camera::Camera;
use super::cast::Cast;
use super::pen::Pen;
use super::shot::Shot;

pub struct Painter<'a> {
    pub pen: &'a Pen,
    pub camera: &'a Camera,
    pub shot: &'a Shot,
    pub cast: &'a Cast,
    pub progress: f64,
    /// Where the keyboard, or a tool under the mouse, would act.
    pub cursor: Option<Point>,
}

impl Painter<'_> {
    pub fn paint(&self) {
        self.pen.start_frame(self.camera.size);
        self.ground();
        self.intents();
        self.figures();
        self.shots_and_blasts();
        self.splats();
        if let Some(cursor) = self.cursor {
            self.outline_tile(cursor).stroke("plain", 0.8, 1.5);
        }
    }
}
