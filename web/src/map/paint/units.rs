//! Units with their bars, effects and names.

use std::collections::BTreeMap;

use hashbrown::HashSet;
use hitsplat_engine::grid::Point;

use super::Painter;
use crate::map::glyphs;
use crate::map::layout::Sprite;
use crate::map::pen::Pose;
use crate::map::splats::Splat;
use crate::ui::tone_name;

const BAR_HEIGHT: f64 = 3.0;
/// A figure with a smaller radius than this, in pixels, goes without.
const MIN_RADIUS_FOR_BARS: f64 = 5.5;
const MIN_RADIUS_FOR_NAME: f64 = 7.5;

impl Painter<'_> {
    pub(super) fn units(&self) {
        self.selection();
        for Sprite { unit, pose, opacity } in &self.layout.sprites {
            for part in glyphs::parts(unit.glyph, unit.who.tone) {
                let pose = Pose { angle: if part.turns { pose.angle } else { 0.0 }, ..*pose };
                let colour = if part.is_emblem { "ground" } else { tone_name(unit.who.tone) };
                self.pen.stamp(part.path, pose, colour, *opacity);
            }
        }
        self.bars();
        self.badges();
        self.names();
    }

    fn living(&self) -> impl Iterator<Item = &Sprite> {
        self.layout.sprites.iter().filter(|sprite| sprite.opacity == 1.0)
    }

    fn selection(&self) {
        let selected = self.living().find(|sprite| self.frame.is_selected(&sprite.unit.who.id));
        let Some(Sprite { unit, pose, .. }) = selected else { return };
        self.pen.begin().circle(pose.at, pose.radius * 1.15 + 4.0).stroke("accent", 1.0, 2.0);
        if let Some(start) = self.frame.start.filter(|start| (*start - unit.at).length() > 0.4) {
            self.outline_tile(start).dash("accent", 0.7, 1.0);
            self.pen.font(500, 10.0).label("start", self.camera.screen(start), "muted");
        }
    }

    /// All bars of a colour are filled together, as there may be thousands.
    fn bars(&self) {
        let mut by_colour = BTreeMap::<_, Vec<_>>::new();
        for Sprite { unit, pose, .. } in
            self.living().filter(|one| one.pose.radius >= MIN_RADIUS_FOR_BARS)
        {
            let width = (pose.radius * 2.2).min(44.0);
            for (row, bar) in unit.bars.iter().enumerate() {
                let down = pose.radius + 3.0 + row as f64 * (BAR_HEIGHT + 1.0);
                let corner = pose.at + Point::new(-width / 2.0, down);
                let filled = (width * bar.share()).max(f64::from(bar.value.min(1)));
                by_colour.entry((0, "track")).or_default().push((corner, width));
                by_colour.entry((1, tone_name(bar.tone))).or_default().push((corner, filled));
            }
        }
        for ((_, colour), bars) in by_colour {
            self.pen.begin();
            for (corner, width) in bars {
                self.pen.rectangle(corner, width, BAR_HEIGHT);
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
                let at = pose.at + Point::new(pose.radius + 8.0 + 13.0 * place as f64, 0.0);
                self.pen.begin().circle(at, 6.0).fill("effect", 1.0);
                self.pen.text(&sign.to_string(), at, "ground", 1.0);
            }
        }
    }

    /// A name that would cover another, or lie under a splat, is left out. The selected unit's
    /// comes first.
    fn names(&self) {
        const CELL: f64 = 12.0;
        let is_selected = |sprite: &Sprite| self.frame.is_selected(&sprite.unit.who.id);
        let is_named = |sprite: &&Sprite| {
            is_selected(sprite)
                || (sprite.pose.radius >= MIN_RADIUS_FOR_NAME && !sprite.unit.is_projectile)
        };
        let mut named: Vec<_> = self.living().filter(is_named).collect();
        tiny_sort::stable::sort_by_key(&mut named, |sprite| !is_selected(sprite));
        let cells = |at: Point, half_width: f64| {
            let columns = ((at.x - half_width) / CELL) as i32..=((at.x + half_width) / CELL) as i32;
            columns.map(move |column| (column, (at.y / CELL) as i32))
        };
        let bodies = named.iter().flat_map(|one| cells(one.pose.at, one.pose.radius * 0.5));
        let mut taken: HashSet<_> = bodies.collect();
        self.pen.font(500, 11.0);
        for sprite @ Sprite { unit, pose, .. } in named {
            let down = pose.radius + 12.0 + unit.bars.len() as f64 * (BAR_HEIGHT + 1.0);
            let at = pose.at + Point::new(0.0, down);
            let name = unit.label.as_ref().unwrap_or(&unit.who.name);
            let half_width = 3.2 * name.chars().count() as f64;
            let needed = cells(at, half_width);
            let has_room = is_selected(sprite) || needed.clone().all(|cell| !taken.contains(&cell));
            if has_room && !self.is_under_a_splat(at, half_width) {
                taken.extend(needed);
                let usual = if is_selected(sprite) { "plain" } else { "muted" };
                self.pen.label(name, at, unit.name_tone.map_or(usual, tone_name));
            }
        }
    }

    fn is_under_a_splat(&self, name: Point, half_width: f64) -> bool {
        self.layout.splats.iter().any(|Splat { at, radius, .. }| {
            let nearest = Point::new(at.x.clamp(name.x - half_width, name.x + half_width), name.y);
            (nearest - *at).length() < *radius
        })
    }
}
