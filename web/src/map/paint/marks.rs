//! What units are about to do and have just done: intents, shots, blasts and splats.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_PI_2;

use hitsplat_engine::grid::Point;
use hitsplat_engine::present::{Intent, Mark, SplatKind};

use super::Painter;
use crate::map::glyphs::star;
use crate::map::layout::IMPACT;
use crate::ui::tone_name;

/// With more arrows than this in view, they are drawn faint and plain.
const CROWD: usize = 40;

impl Painter<'_> {
    /// They belong to the end of the step, so they appear as the units arrive.
    pub(super) fn intents(&self) {
        let opacity = ((self.progress - 0.7) / 0.3).max(0.0);
        let in_view = |intent: &&Intent| {
            Point::bounds(&[intent.from, intent.to]).is_some_and(|ends| self.camera.sees(ends, 0.0))
        };
        let intents: Vec<_> = self.frame.scene.intents.iter().filter(in_view).collect();
        let is_crowded = intents.len() > CROWD;
        let mut faint = BTreeMap::<_, Vec<_>>::new();
        for intent in intents {
            if is_crowded && !self.frame.is_selected(&intent.unit) {
                faint.entry(intent.tone).or_default().push([intent.from, intent.to]);
            } else {
                self.arrow(intent, opacity);
            }
        }
        for (tone, lines) in faint {
            self.pen.begin();
            for ends in lines {
                self.pen.line(ends.map(|end| self.camera.screen(end)));
            }
            self.pen.stroke(tone_name(tone), 0.22 * opacity, 1.0);
        }
    }

    /// It bends to its left, so that two units' arrows at each other do not coincide.
    fn arrow(&self, intent: &Intent, opacity: f64) {
        let from = self.camera.screen(intent.from);
        let to = self.camera.screen(intent.to);
        let way = to - from;
        let colour = tone_name(intent.tone);
        let clearance = (self.camera.scale * 0.5).clamp(6.0, 26.0).min(way.length() * 0.34);
        if clearance < 2.0 {
            return;
        }
        let bend = from.towards(to, 0.5) + Point::new(way.y, -way.x) * 0.13;
        let towards_bend = |end: Point, length| end + Point::polar(length, (bend - end).angle());
        let tail = towards_bend(from, clearance);
        let tip = towards_bend(to, clearance);
        let width = if self.frame.is_selected(&intent.unit) { 2.0 } else { 1.3 };
        self.pen.begin().curve(tail, bend, tip).dash(colour, 0.85 * opacity, width);
        let barb = |turn: f64| tip + Point::polar(9.0, (bend - to).angle() + turn);
        self.pen.begin().polygon([tip, barb(0.45), barb(-0.45)]).fill(colour, opacity);
    }

    pub(super) fn shots_and_blasts(&self) {
        let camera = self.camera;
        let frame = self.frame;
        // Where steps are short, a shot takes a few of them, or nobody would see it.
        let flight = IMPACT * f64::from(frame.linger.min(10));
        for (event, mark) in &frame.marks {
            let steps_old = f64::from(frame.step - event.step) + self.progress;
            match *mark {
                Mark::Shot { from, to, tone } if steps_old < flight * 1.5 => {
                    let head = steps_old / flight;
                    let ends =
                        [head - 0.5, head].map(|share| from.towards(to, share.clamp(0.0, 1.0)));
                    let pen = self.pen.begin().line(ends.map(|end| camera.screen(end)));
                    pen.stroke(tone_name(tone), 1.0, (camera.scale * 0.07).clamp(1.5, 3.0));
                }
                Mark::Blast { centre, radius, tone } if steps_old >= IMPACT => {
                    let age = ((steps_old - IMPACT) / f64::from(frame.linger)).min(0.7) / 0.7;
                    let radius = radius * camera.scale * (0.4 + 2.0 * age).min(1.0);
                    let pen = self.pen.begin().circle(camera.screen(centre), radius);
                    let colour = tone_name(tone);
                    pen.fill(colour, 0.24 - 0.21 * age).stroke(colour, 0.9 - 0.68 * age, 1.0);
                }
                Mark::Note { at, ref text, tone } => {
                    let rise = 14.0 * steps_old / f64::from(frame.linger);
                    let beside =
                        Point::new(camera.scale * -0.4 - 3.2 * text.len() as f64, -6.0 - rise);
                    self.pen.font(600, 11.0).label(
                        text,
                        camera.screen(at) + beside,
                        tone_name(tone),
                    );
                }
                _ => {}
            }
        }
    }

    pub(super) fn splats(&self) {
        for splat in &self.layout.splats {
            let colour = match splat.kind {
                SplatKind::Shield => "splat-shield",
                SplatKind::Miss => "splat-miss",
                SplatKind::Drain | SplatKind::Effect => "splat-drain",
                SplatKind::Heal | SplatKind::Loot => "splat-heal",
                SplatKind::Kill => "splat-kill",
                SplatKind::Hit => "splat-hit",
            };
            let pen = self.pen.begin().polygon(star(splat.at, splat.radius));
            if let Some(tip) = splat.tip {
                let across = Point::polar(splat.radius * 0.5, (tip - splat.at).angle() + FRAC_PI_2);
                pen.polygon([splat.at - across, tip, splat.at + across]);
            }
            if splat.events.iter().any(|event| self.frame.explained.contains(event)) {
                pen.stroke("accent", 1.0, 5.0);
            } else {
                pen.stroke(if splat.kind == SplatKind::Kill { "kill" } else { "ground" }, 1.0, 3.5);
            }
            let letters = splat.text.chars().count().max(2) as f64;
            pen.fill(colour, 1.0).font(700, (splat.radius * 2.5 / letters).min(14.0).round());
            let middle = splat.at + Point::new(0.0, 0.5);
            pen.text_within(splat.radius * 1.45, &splat.text, middle, "splat-text");
        }
    }
}
