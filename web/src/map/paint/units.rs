//! Units with their bars, effects and names.

use std::collections::BTreeMap;

use hitsplat_engine::grid::Point;
use hitsplat_engine::present::Glyph;

use super::Painter;
use crate::map::glyphs;
use crate::map::layout::{BAR_PITCH, Presence, Sprite};
use crate::map::names::{MIN_RADIUS_FOR_NAME, Name};
use crate::map::pen::Pose;
use crate::ui::tone_name;

/// A figure with a smaller radius than this, in pixels, goes without rim, emblem and bars.
const MIN_RADIUS_FOR_DETAIL: f64 = 5.5;

impl Painter<'_> {
    pub(super) fn units(&self) {
        self.layout.sprites.iter().for_each(|sprite| self.figure(sprite));
        self.selection();
        self.bars();
        self.badges();
        self.names();
    }

    fn figure(&self, Sprite { unit, pose, presence, .. }: &Sprite) {
        let opacity = match *presence {
            Presence::Living => 1.0,
            Presence::Fading(opacity) => opacity,
            Presence::Fallen => 0.45,
        };
        let has_detail = pose.radius >= MIN_RADIUS_FOR_DETAIL;
        for part in glyphs::parts(unit.glyph, unit.who.tone) {
            let angle = if part.turns { pose.angle } else { 0.0 };
            let pose = Pose { angle, radius: pose.radius * part.scale, ..*pose };
            if !part.is_emblem {
                let rim = if has_detail { 2.5 } else { 0.0 };
                self.pen.stamp(part.path, pose, rim, tone_name(unit.who.tone), opacity);
            } else if has_detail {
                self.pen.stamp(part.path, pose, 0.0, "ground", opacity);
            }
        }
        if let (Glyph::Initial(letter), true) = (unit.glyph, has_detail) {
            let pen = self.pen.font(700, (pose.radius * 1.25).round());
            pen.text(&letter.to_string(), pose.at + Point::new(0.0, 1.0), "ground", 1.0);
        }
    }

    fn living(&self) -> impl Iterator<Item = &Sprite> {
        self.layout.sprites.iter().filter(|sprite| sprite.is_living())
    }

    fn selection(&self) {
        let selected = self.living().find(|sprite| self.frame.is_selected(&sprite.unit.who.id));
        let Some(Sprite { unit, pose, .. }) = selected else { return };
        self.pen.begin().circle(pose.at, pose.radius * 1.15 + 3.0).stroke("accent", 1.0, 2.0);
        if let Some(start) = self.frame.start.filter(|start| (*start - unit.at).length() > 0.4) {
            self.outline_tile(start).dash("accent", 0.7, 1.0);
            self.pen.font(500, 10.0).label("start", self.camera.screen(start), "muted");
        }
    }

    /// All bars of a colour are filled together, as there may be thousands.
    fn bars(&self) {
        let mut by_colour = BTreeMap::<_, Vec<_>>::new();
        for Sprite { unit, pose, bars_from, .. } in
            self.living().filter(|one| one.pose.radius >= MIN_RADIUS_FOR_DETAIL)
        {
            let width = (pose.radius * 2.0).min(44.0);
            for (row, bar) in unit.bars.iter().enumerate() {
                let down = bars_from + row as f64 * BAR_PITCH;
                let corner = pose.at + Point::new(-width / 2.0, down);
                let filled = (width * bar.share()).max(f64::from(bar.value.min(1)));
                by_colour.entry((0, "track")).or_default().push((corner, width));
                by_colour.entry((1, tone_name(bar.tone))).or_default().push((corner, filled));
            }
        }
        for ((layer, colour), bars) in by_colour {
            self.pen.begin();
            for (corner, width) in bars {
                self.pen.rectangle(corner, width, BAR_PITCH - 1.0);
            }
            if layer == 0 {
                self.pen.stroke("ground", 1.0, 2.0);
            }
            self.pen.fill(colour, 1.0);
        }
    }

    fn badges(&self) {
        self.pen.font(700, 9.0);
        for Sprite { unit, pose, .. } in
            self.living().filter(|one| one.pose.radius >= MIN_RADIUS_FOR_NAME)
        {
            for (place, (sign, _)) in unit.badges.iter().enumerate() {
                let at = pose.at
                    + Point::new(pose.radius + 1.0, 12.0 * place as f64 - pose.radius * 0.5);
                self.pen.begin().circle(at, 6.0).stroke("ground", 1.0, 2.0).fill("effect", 1.0);
                self.pen.text(&sign.to_string(), at, "ground", 1.0);
            }
        }
    }

    fn names(&self) {
        self.pen.font(500, 11.0);
        for Name { sprite, text, at, line } in &self.layout.names {
            let Sprite { unit, presence, .. } = &self.layout.sprites[*sprite];
            if let Some([from, to]) = *line {
                let colour = tone_name(unit.who.tone);
                self.pen
                    .begin()
                    .line([from, to])
                    .stroke("ground", 0.8, 3.0)
                    .stroke(colour, 0.9, 1.0);
            }
            let is_faint = *presence == Presence::Fallen || !self.frame.is_selected(&unit.who.id);
            let usual = if is_faint { "muted" } else { "plain" };
            self.pen.label(text, *at, unit.name_tone.map_or(usual, tone_name));
        }
    }
}
