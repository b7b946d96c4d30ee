//! Drawing on a canvas in CSS pixels, with the stylesheet's colours.

use std::cell::{Cell, RefCell};
use std::f64::consts::TAU;

use gloo::utils::{document_element, window};
use hashbrown::HashMap;
use hitsplat_engine::grid::Point;
use js_sys::{JsString, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

/// The canvas's calls fail only on arguments that are not finite, and then draw nothing.
pub struct Pen {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    density: Cell<f64>,
    /// Kept in JavaScript, as copying text there thousands of times a frame is slow.
    colours: RefCell<HashMap<&'static str, JsString>>,
    fill_style: JsString,
    stroke_style: JsString,
    paths: RefCell<HashMap<&'static str, Path2d>>,
}

impl Pen {
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        let context = canvas.get_context("2d").ok().flatten().expect("a canvas draws in 2D");
        Self {
            canvas,
            context: context.unchecked_into(),
            density: Cell::new(1.0),
            fill_style: "fillStyle".into(),
            stroke_style: "strokeStyle".into(),
            colours: RefCell::default(),
            paths: RefCell::default(),
        }
    }

    pub fn forget_colours(&self) {
        self.colours.borrow_mut().clear();
    }

    /// Clears the canvas, and gives it a pixel for each of the screen's.
    pub fn start_frame(&self, size: Point) {
        let density = window().device_pixel_ratio();
        let width = (size.x * density).round() as u32;
        let height = (size.y * density).round() as u32;
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        self.density.set(density);
        self.set_axes(Pose::UPRIGHT);
        self.context.clear_rect(0.0, 0.0, size.x, size.y);
        self.context.set_line_join("round");
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
    }

    fn set_axes(&self, pose: Pose) {
        let density = self.density.get();
        let at = pose.at * density;
        let across = Point::polar(pose.radius * density, pose.angle);
        let _ = self.context.set_transform(across.x, across.y, -across.y, across.x, at.x, at.y);
    }

    fn set_colour(&self, style: &JsString, name: &'static str, opacity: f64) {
        let mut colours = self.colours.borrow_mut();
        let colour = colours.entry(name).or_insert_with(|| {
            let sheet = window().get_computed_style(&document_element()).ok().flatten();
            let colour = sheet.and_then(|it| it.get_property_value(&format!("--{name}")).ok());
            colour.unwrap_or_default().into()
        });
        let _ = Reflect::set(&self.context, style, colour);
        self.context.set_global_alpha(opacity.clamp(0.0, 1.0));
    }

    fn set_fill(&self, colour: &'static str, opacity: f64) {
        self.set_colour(&self.fill_style, colour, opacity);
    }

    fn set_stroke(&self, colour: &'static str, opacity: f64, width: f64) {
        self.set_colour(&self.stroke_style, colour, opacity);
        self.context.set_line_width(width);
    }

    pub fn begin(&self) -> &Self {
        self.context.begin_path();
        self
    }

    pub fn line(&self, points: impl IntoIterator<Item = Point>) -> &Self {
        let mut points = points.into_iter();
        points.next().inspect(|first| self.context.move_to(first.x, first.y));
        points.for_each(|point| self.context.line_to(point.x, point.y));
        self
    }

    /// Closed by a last line, as `closePath` slows with the length of the whole path.
    pub fn polygon(&self, corners: impl IntoIterator<Item = Point>) -> &Self {
        let mut corners = corners.into_iter().peekable();
        let first = corners.peek().copied();
        self.line(corners.chain(first))
    }

    pub fn curve(&self, from: Point, bend: Point, to: Point) -> &Self {
        self.context.move_to(from.x, from.y);
        self.context.quadratic_curve_to(bend.x, bend.y, to.x, to.y);
        self
    }

    pub fn circle(&self, centre: Point, radius: f64) -> &Self {
        self.context.move_to(centre.x + radius, centre.y);
        let _ = self.context.arc(centre.x, centre.y, radius.max(0.0), 0.0, TAU);
        self
    }

    pub fn rectangle(&self, corner: Point, width: f64, height: f64) -> &Self {
        self.context.rect(corner.x, corner.y, width, height);
        self
    }

    pub fn fill(&self, colour: &'static str, opacity: f64) -> &Self {
        self.set_fill(colour, opacity);
        self.context.fill();
        self
    }

    pub fn stroke(&self, colour: &'static str, opacity: f64, width: f64) -> &Self {
        self.set_stroke(colour, opacity, width);
        self.context.stroke();
        self
    }

    pub fn dash(&self, colour: &'static str, opacity: f64, width: f64) -> &Self {
        let _ = self.context.set_line_dash(&js_sys::Array::of2(&5.into(), &4.into()));
        self.stroke(colour, opacity, width);
        let _ = self.context.set_line_dash(&js_sys::Array::new());
        self
    }

    /// Fills an SVG path, of which a length of 1 is the pose's radius. The rim, in pixels, has the
    /// colour of the ground.
    pub fn stamp(
        &self,
        path: &'static str,
        pose: Pose,
        rim: f64,
        colour: &'static str,
        opacity: f64,
    ) {
        let mut paths = self.paths.borrow_mut();
        let path = paths
            .entry(path)
            .or_insert_with(|| Path2d::new_with_path_string(path).expect("any text is a path"));
        self.set_axes(pose);
        if rim > 0.0 {
            self.set_stroke("ground", opacity, rim / pose.radius);
            self.context.stroke_with_path(path);
        }
        self.set_fill(colour, opacity);
        self.context.fill_with_path_2d(path);
        self.set_axes(Pose::UPRIGHT);
    }

    pub fn font(&self, weight: u16, pixels: f64) -> &Self {
        self.context.set_font(&format!("{weight} {pixels}px system-ui, sans-serif"));
        self
    }

    pub fn text(&self, text: &str, at: Point, colour: &'static str, opacity: f64) {
        self.set_fill(colour, opacity);
        let _ = self.context.fill_text(text, at.x, at.y);
    }

    /// Text that is squeezed to a width, if it would be wider.
    pub fn text_within(&self, width: f64, text: &str, at: Point, colour: &'static str) {
        self.set_fill(colour, 1.0);
        let _ = self.context.fill_text_with_max_width(text, at.x, at.y, width);
    }

    /// Text that stays readable over lines.
    pub fn label(&self, text: &str, at: Point, colour: &'static str) {
        self.set_stroke("ground", 0.85, 3.0);
        let _ = self.context.stroke_text(text, at.x, at.y);
        self.text(text, at, colour, 1.0);
    }
}

#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Point,
    pub radius: f64,
    pub angle: f64,
}

impl Pose {
    const UPRIGHT: Self = Self { at: Point::new(0.0, 0.0), radius: 1.0, angle: 0.0 };
}
