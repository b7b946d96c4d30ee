//! What lies under the units: grid, zones, obstacles, ranges, routes and loot.

use std::rc::Rc;

use hitsplat_engine::grid::{Grid, Hex, Point};
use hitsplat_engine::present::{Emblem, Patch, Shape, Tone, Trail};

use super::Painter;
use crate::map::pen::{Pen, Pose};
use crate::ui::tone_name;

/// Smaller tiles than this are not outlined.
const MIN_TILE_PIXELS: f64 = 13.0;

impl Painter<'_> {
    pub(super) fn ground(&self) {
        let scene = &self.frame.scene;
        let card = &self.frame.card;
        let in_view = |patch: &&Patch| self.camera.sees(patch.shape.bounds(), 0.0);
        let zones = scene.patches.iter().filter(|patch| !patch.solid).chain(&card.reach);
        zones.filter(in_view).for_each(|patch| self.patch(patch));
        self.grid();
        let solids = scene.patches.iter().filter(|patch| patch.solid);
        solids.filter(in_view).for_each(|patch| self.patch(patch));
        scene.patches.iter().filter(in_view).for_each(|patch| self.patch_label(patch));
        scene.trails.iter().chain(&card.route).for_each(|trail| self.trail(trail));
        for token in &scene.tokens {
            let at = self.camera.screen(token.at);
            let radius = (self.camera.scale * 0.15).clamp(2.5, 7.0);
            let corners = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
            let corners = corners.map(|(x, y)| at + Point::new(x, y) * radius);
            self.pen.begin().polygon(corners).fill(tone_name(token.tone), 0.9);
        }
    }

    pub(super) fn outline_tile(&self, place: Point) -> &Pen {
        let grid = self.frame.scene.grid;
        let camera = self.camera;
        let centre = camera.screen(grid.snap(place));
        match grid {
            Grid::None => self.pen.begin().circle(centre, 14.0),
            _ => {
                let size = camera.scale.max(14.0);
                self.pen
                    .begin()
                    .polygon(grid.corners().iter().map(|corner| centre + *corner * size))
            }
        }
    }

    fn grid(&self) {
        let camera = self.camera;
        let pen = self.pen.begin();
        let low = camera.place(Point::default());
        let high = camera.place(camera.size);
        match self.frame.scene.grid {
            Grid::Hex | Grid::Square if camera.scale < MIN_TILE_PIXELS => return,
            Grid::Hex => self.hex_lines(low, high),
            Grid::Square => self.straight_lines(low, high, 1.0, 0.5),
            Grid::None => {
                let spacing = 2f64.powf((48.0 / camera.scale).log2().ceil());
                self.straight_lines(low, high, spacing, 0.0);
            }
        }
        pen.stroke("grid", ((camera.scale - 8.0) / 16.0).clamp(0.5, 1.0), 1.0);
    }

    /// Each tile draws three of its six sides.
    fn hex_lines(&self, low: Point, high: Point) {
        let row = |y: f64| (y / Hex::ROW_HEIGHT) as i32;
        for row in row(low.y) - 2..=row(high.y) + 2 {
            let first =
                Hex::under(Point::new(low.x - 1.0, f64::from(row) * Hex::ROW_HEIGHT)).centre();
            for column in 0..(high.x - low.x) as i32 + 3 {
                let centre = first + Point::new(column.into(), 0.0);
                self.pen.line(
                    Hex::CORNERS[..4].iter().map(|corner| self.camera.screen(centre + *corner)),
                );
            }
        }
    }

    fn straight_lines(&self, low: Point, high: Point, spacing: f64, offset: f64) {
        let between = |from: f64, to: f64| {
            let steps = (from / spacing) as i64 - 1..=(to / spacing) as i64 + 1;
            steps.map(move |step| step as f64 * spacing + offset)
        };
        let across = between(low.x, high.x).map(|x| [Point::new(x, low.y), Point::new(x, high.y)]);
        let down = between(low.y, high.y).map(|y| [Point::new(low.x, y), Point::new(high.x, y)]);
        for ends in across.chain(down) {
            self.pen.line(ends.map(|end| self.camera.screen(end)));
        }
    }

    fn patch(&self, patch: &Patch) {
        let camera = self.camera;
        let pen = self.pen.begin();
        match &patch.shape {
            Shape::Tiles(centres) => {
                let corners = self.frame.scene.grid.corners();
                for centre in centres.iter().filter(|at| camera.sees((**at, **at), camera.scale)) {
                    pen.polygon(corners.iter().map(|corner| camera.screen(*centre + *corner)));
                }
            }
            Shape::Polygon(corners) => _ = pen.polygon(corners.iter().map(|at| camera.screen(*at))),
            Shape::Circle { centre, radius } => {
                _ = pen.circle(camera.screen(*centre), radius * camera.scale)
            }
        }
        let (fill, edge) = match patch.tone {
            Tone::Obstacle if patch.solid => (0.75, 1.0),
            Tone::Side(_) | Tone::Plain | Tone::Muted if patch.solid => (0.26, 0.4),
            _ if patch.solid => (0.45, 1.0),
            Tone::Plain | Tone::Muted => (0.045, 0.16),
            _ => (0.13, 0.4),
        };
        pen.fill(tone_name(patch.tone), fill);
        match &patch.piece {
            Some(piece)
                if self.frame.is_selected(piece)
                    && (edge < 1.0 || patch.tone == Tone::Obstacle) =>
            {
                pen.stroke("accent", 0.9, 1.2)
            }
            _ => pen.stroke(tone_name(patch.tone), edge, 1.0),
        };
        if let Some(Emblem(path)) = patch.emblem {
            let (low, high) = patch.shape.bounds();
            let at = camera.screen(low.towards(high, 0.5));
            let pose = Pose { at, radius: camera.scale * 0.3 / Emblem::RADIUS, angle: 0.0 };
            pen.stamp(path, pose, 0.0, tone_name(patch.tone), 0.9);
        }
    }

    fn patch_label(&self, patch: &Patch) {
        let (low, high) = patch.shape.bounds();
        let size = (high - low) * self.camera.scale;
        let has_room = |label: &&Rc<str>| {
            size.x > 5.0 * label.len() as f64 || (patch.solid && self.camera.scale > 30.0)
        };
        if let Some(label) = patch.label.as_ref().filter(has_room) {
            let top = self.camera.screen(Point::new((low.x + high.x) / 2.0, low.y));
            let down =
                if patch.solid { -9.0 } else { (size.y * 0.5).min(self.camera.scale * 0.6 + 8.0) };
            let colour = if patch.solid { "muted" } else { tone_name(patch.tone) };
            self.pen.font(600, 11.0).label(label, top + Point::new(0.0, down), colour);
        }
    }

    fn trail(&self, trail: &Trail) {
        let points = || trail.points.iter().map(|point| self.camera.screen(*point));
        let pen = self.pen.begin().line(points());
        let colour = tone_name(trail.tone);
        if !trail.planned {
            pen.stroke(colour, 0.6, 1.5);
            return;
        }
        pen.stroke(colour, 0.28, 4.0).begin();
        for waypoint in points().skip(1) {
            pen.circle(waypoint, 3.5);
        }
        pen.fill(colour, 0.8);
    }
}
