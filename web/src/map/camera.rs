//! Which part of the scene is in view.

use hitsplat_engine::grid::Point;

const MIN_SCALE: f64 = 0.04;
const MAX_SCALE: f64 = 400.0;
/// The view closes in on the action only if that makes it this much larger.
const WORTH_ZOOMING: f64 = 1.3;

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

    /// Enough for half of a name.
    fn side_margin(&self) -> f64 {
        (self.size.x * 0.1).clamp(46.0, 70.0)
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
        let margin = Point::new(2.0 * self.side_margin(), above + below);
        let room = self.size - margin;
        let extent = high - low;
        let scale = (room.x / extent.x.max(0.1)).min(room.y / extent.y.max(0.1));
        self.scale = scale.clamp(MIN_SCALE, most);
        self.centre = low.towards(high, 0.5);
        self.pan(release);
    }

    /// The view to move to, if the action nears an edge of this one or fills little of it.
    pub fn following(&self, action: &[Point], most: f64) -> Option<Self> {
        let (low, high) = Point::bounds(action)?;
        let mut closer = *self;
        // With a little to spare, so that one step does not move it again.
        let spare = Point::new(0.5, 0.5);
        closer.fit(&[low - spare, high + spare], most);
        let (above, below) = self.margins();
        let side = self.side_margin() * 0.75;
        let (first, last) = (self.screen(low), self.size - self.screen(high));
        let is_inside =
            first.x >= side && last.x >= side && first.y >= above * 0.75 && last.y >= below * 0.5;
        (!is_inside || closer.scale > self.scale * WORTH_ZOOMING).then_some(closer)
    }

    /// A share of the way to another view.
    pub fn towards(&self, other: &Self, share: f64) -> Self {
        let scale = self.scale + (other.scale - self.scale) * share;
        Self { centre: self.centre.towards(other.centre, share), scale, size: other.size }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_follows_the_action_but_not_every_step() {
        let mut camera = Camera { size: Point::new(390.0, 320.0), ..Camera::default() };
        let pair = |left: f64, right: f64| [Point::new(left, 0.0), Point::new(right, 0.0)];
        camera.fit(&pair(0.0, 20.0), 56.0);
        assert_eq!(camera.following(&pair(1.0, 19.0), 56.0), None);
        let close = camera.following(&pair(9.0, 10.0), 56.0).unwrap();
        assert_eq!(close.scale, 56.0);
        assert_eq!(close.following(&pair(10.0, 11.0), 56.0), None);
        let wide = close.following(&pair(9.0, 16.0), 56.0).unwrap();
        assert!(pair(9.0, 16.0).iter().all(|at| wide.sees((*at, *at), -46.0)));
    }

    #[test]
    fn zooming_holds_what_is_under_the_pointer() {
        let mut camera = Camera { size: Point::new(800.0, 600.0), ..Camera::default() };
        let pointer = Point::new(130.0, 470.0);
        let before = camera.place(pointer);
        camera.zoom(2.5, pointer);
        assert!((camera.place(pointer) - before).length() < 1e-9);
    }
}
