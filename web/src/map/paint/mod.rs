//! The one painter, for every game. It draws only what is in view.

mod ground;
mod marks;
mod units;

use hitsplat_engine::grid::Point;

use super::camera::Camera;
use super::frame::Frame;
use super::layout::Layout;
use super::pen::Pen;

pub struct Painter<'a> {
    pub pen: &'a Pen,
    pub camera: &'a Camera,
    pub frame: &'a Frame,
    pub layout: &'a Layout,
    pub progress: f64,
    /// Where the keyboard, or a tool under the mouse, would act.
    pub cursor: Option<Point>,
}

impl Painter<'_> {
    pub fn paint(&self) {
        self.pen.start_frame(self.camera.size);
        self.ground();
        self.intents();
        self.units();
        self.shots_and_blasts();
        self.splats();
        if let Some(cursor) = self.cursor {
            self.outline_tile(cursor).stroke("plain", 0.8, 1.5);
        }
    }
}
