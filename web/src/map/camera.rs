//! Which part of the scene is in view.

use hitsplat_engine::grid::Point;

const MIN_SCALE: f64 = 0.04;
const MAX_SCALE: f64 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: Point,
    /// Pixels to one unit of the scene.
    pub scale: f64,
    /// The canvas, in CSS pixels.
    pub size: Point,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: Point::default(), scale: 36.0, size: Point::default() }
    }
}

impl Camera {
    pub fn screen(&self, place: Point) -> Point {
        (place - self.centre) * self.scale + self.size * 0.5
    }

    pub fn place(&self, pixel: Point) -> Point {
        (pixel - self.size * 0.5) * self.scale.recip() + self.centre
    }

    /// Whether any of the box between two corners is within `margin` pixels of the view.
    pub fn sees(&self, (low, high): (Point, Point), margin: f64) -> bool {
        let low = self.screen(low);
        let high = self.screen(high);
        high.x > -margin
            && high.y > -margin
            && low.x < self.size.x + margin
            && low.y < self.size.y + margin
    }

    pub fn pan(&mut self, pixels: Point) {
        self.centre = self.centre - pixels * self.scale.recip();
    }

    /// What is under `pixel` stays there.
    pub fn zoom(&mut self, factor: f64, pixel: Point) {
        let held = self.place(pixel);
        self.scale = (self.scale * factor).clamp(MIN_SCALE, MAX_SCALE);
        self.centre = self.centre + held - self.place(pixel);
    }

    /// Splats and the tools lie above what is framed, and names and the banner below.
    fn margins(&self) -> (f64, f64) {
        (self.size.y.min(650.0) * 0.14, self.size.y.min(650.0) * 0.26)
    }

    /// The place in the middle of the room between the margins.
    pub fn focus(&self) -> Point {
        let (above, below) = self.margins();
        self.place((self.size + Point::new(0.0, above - below)) * 0.5)
    }

    /// `most` keeps a duel from being blown up to fill the screen.
    pub fn fit(&mut self, places: &[Point], most: f64) {
        let (above, below) = self.margins();
        let release = Point::new(0.0, (above - below) / 2.0);
        let Some((low, high)) = Point::bounds(places) else {
            *self = Self { size: self.size, ..Self::default() };
            return self.pan(release);
        };
        let margin = Point::new(self.size.x.min(700.0) * 0.2, above + below);
        let room = self.size - margin;
        let extent = high - low;
        let scale = (room.x / extent.x.max(0.1)).min(room.y / extent.y.max(0.1));
        self.scale = scale.clamp(MIN_SCALE, most);
        self.centre = low.towards(high, 0.5);
        self.pan(release);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_holds_what_is_under_the_pointer() {
        let mut camera = Camera { size: Point::new(800.0, 600.0), ..Camera::default() };
        let pointer = Point::new(130.0, 470.0);
        let before = camera.place(pointer);
        camera.zoom(2.5, pointer);
        assert!((camera.place(pointer) - before).length() < 1e-9);
    }
}
