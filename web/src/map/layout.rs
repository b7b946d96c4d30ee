//! Where each unit, name and splat goes on the screen. The painter and the pointer both go by this.

use std::f64::consts::{PI, TAU};

use hashbrown::HashMap;
use hitsplat_engine::grid::{Grid, Point};
use hitsplat_engine::present::Unit;

use super::camera::Camera;
use super::frame::Frame;
use super::names::{self, Name};
use super::pen::Pose;
use super::room::Room;
use super::splats::{self, Splat};

/// Within a step, shots fly until here, and then units move.
pub const IMPACT: f64 = 0.3;

/// From one of a unit's bars to the next, in pixels.
pub const BAR_PITCH: f64 = 4.0;
/// With no tiles to fill, a unit grows no larger than this.
const MAX_RADIUS_OFF_TILES: f64 = 26.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Living,
    /// Has died in this step, and is still this opaque.
    Fading(f64),
    /// Marks where somebody died, while the splats last.
    Fallen,
}

pub struct Sprite {
    pub unit: Unit,
    pub pose: Pose,
    /// Where it stands when the step is over. Names and splats find their room there, so that they
    /// keep to one side of it as it moves.
    pub rest: Point,
    /// How far below its middle its bars begin.
    pub bars_from: f64,
    pub presence: Presence,
}

impl Sprite {
    pub fn is_living(&self) -> bool {
        self.presence == Presence::Living
    }

    /// How far below its middle it ends, with its bars.
    pub fn foot(&self) -> f64 {
        self.pose.radius.max(self.bars_from + self.unit.bars.len() as f64 * BAR_PITCH)
    }
}

#[derive(Default)]
pub struct Layout {
    pub sprites: Vec<Sprite>,
    pub names: Vec<Name>,
    pub splats: Vec<Splat>,
}

impl Layout {
    /// `progress` runs from 0 to 1 as a step is played.
    pub fn arrange(frame: &Frame, camera: &Camera, progress: f64) -> Self {
        let sprites = sprites(frame, camera, progress);
        let mut room = Room::around(&sprites, camera.size);
        let names = names::arrange(frame, &sprites, &mut room);
        let splats = splats::arrange(frame, camera, progress, &sprites, &mut room);
        Self { sprites, names, splats }
    }

    pub fn splat_at(&self, pixel: Point) -> Option<&Splat> {
        self.splats.iter().rev().find(|splat| (splat.at - pixel).length() <= splat.radius)
    }

    /// Among several, the one after the selected, so that more clicks reach them all.
    pub fn sprite_at(&self, pixel: Point, after: Option<&str>) -> Option<&Sprite> {
        let gap = |sprite: &Sprite| (sprite.pose.at - pixel).length();
        let is_near = |sprite: &&Sprite| {
            sprite.is_living() && gap(sprite) <= (sprite.pose.radius * 1.25).max(11.0)
        };
        let nearest =
            self.sprites.iter().filter(is_near).min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        if after != Some(&nearest.unit.who.id) {
            return Some(nearest);
        }
        let stack = self
            .sprites
            .iter()
            .filter(|other| other.is_living() && other.unit.at == nearest.unit.at);
        stack.cycle().skip_while(|other| other.unit.who != nearest.unit.who).nth(1)
    }
}

fn sprites(frame: &Frame, camera: &Camera, progress: f64) -> Vec<Sprite> {
    let moved = ((progress - IMPACT) / (1.0 - IMPACT)).clamp(0.0, 1.0);
    let eased = moved * moved * (3.0 - 2.0 * moved);
    let poses = |units| spread_on_tiles(units, frame.scene.grid, camera);
    let earlier = if progress < 1.0 { &frame.before[..] } else { &[] };
    let mut before: HashMap<_, _> = poses(earlier).map(|was| (&was.0.who.id, was)).collect();

    let fallen = poses(&frame.fallen).filter(|_| progress >= IMPACT);
    let mut sprites: Vec<_> =
        fallen.map(|(unit, pose)| (unit, pose, pose.at, Presence::Fallen)).collect();
    for (unit, mut pose) in poses(&frame.scene.units) {
        let rest = pose.at;
        let mut shown = unit;
        if let Some((old_unit, old)) = before.remove(&unit.who.id) {
            let turn = (pose.angle - old.angle + PI).rem_euclid(TAU) - PI;
            pose.at = old.at.towards(pose.at, eased);
            pose.angle = old.angle + turn * eased;
            // Health drops when the shot lands.
            shown = if progress < IMPACT { old_unit } else { unit };
        }
        sprites.push((shown, pose, rest, Presence::Living));
    }
    let fading = Presence::Fading(1.0 - eased);
    sprites.extend(before.into_values().map(|(unit, pose)| (unit, pose, pose.at, fading)));
    let in_view = |at: Point| camera.sees((camera.place(at), camera.place(at)), 60.0);
    let visible = sprites.into_iter().filter(|(_, pose, ..)| in_view(pose.at));
    let sprite = |(unit, pose, rest, presence): (&Unit, Pose, _, _)| {
        let bars_from = bars_from(unit, pose, frame.scene.grid, camera);
        Sprite { unit: unit.clone(), pose, rest, bars_from, presence }
    };
    visible.map(sprite).collect()
}

/// On squares the bars keep within the unit's own tiles, as another may stand right below it.
fn bars_from(unit: &Unit, pose: Pose, grid: Grid, camera: &Camera) -> f64 {
    let below = pose.radius + 3.0;
    let within = unit.size.ceil() * camera.scale * 0.5 + 2.0 - unit.bars.len() as f64 * BAR_PITCH;
    if grid == Grid::Square { within.clamp(pose.radius * 0.7, below) } else { below }
}

/// Units that share a tile stand in a ring on it.
fn spread_on_tiles<'a>(
    units: &'a [Unit],
    grid: Grid,
    camera: &Camera,
) -> impl Iterator<Item = (&'a Unit, Pose)> {
    let shown = units.iter().filter(|unit| !unit.hidden);
    let tile = |unit: &Unit| (unit.at.x.to_bits(), unit.at.y.to_bits());
    let mut stacks = HashMap::<_, (f64, f64)>::with_capacity(units.len());
    for unit in shown.clone().filter(|_| grid != Grid::None) {
        stacks.entry(tile(unit)).or_default().0 += 1.0;
    }
    shown.map(move |unit| {
        let min_radius = if grid == Grid::None && !unit.is_projectile { 14.0 } else { 3.5 };
        let max_radius = if grid == Grid::None { MAX_RADIUS_OFF_TILES } else { f64::MAX };
        let mut pose = Pose {
            at: camera.screen(unit.at),
            radius: (unit.size * camera.scale * 0.44).clamp(min_radius, max_radius),
            angle: unit.heading,
        };
        if let Some((count, placed)) = stacks.get_mut(&tile(unit)).filter(|stack| stack.0 > 1.0) {
            pose.at = pose.at + Point::polar(camera.scale * 0.27, TAU * *placed / *count + PI);
            pose.radius = (pose.radius * 0.66).max(min_radius);
            *placed += 1.0;
        }
        (unit, pose)
    })
}

#[cfg(test)]
mod tests {
    use hitsplat_engine::present::{Glyph, Mark, SplatKind, Tone, UnitRef};
    use hitsplat_engine::sandbox::EventId;

    use super::*;

    /// Six who stand shoulder to shoulder, and have all been hit.
    fn melee(scale: f64) -> Layout {
        let mut frame = Frame::default();
        frame.scene.grid = Grid::Square;
        for (index, (x, y)) in
            [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1)].into_iter().enumerate()
        {
            let who = UnitRef::neutral(index, &format!("Fighter {index}"), Tone::Plain);
            let at = Point::new(x.into(), y.into());
            let unit = who.id.clone();
            let splat = Mark::Splat { unit, at, amount: 12, word: None, kind: SplatKind::Hit };
            frame.marks.push((EventId { step: 0, index }, splat));
            frame.scene.units.push(Unit::new(who, at, Glyph::Person));
        }
        let camera = Camera { scale, size: Point::new(390.0, 320.0), ..Camera::default() };
        Layout::arrange(&frame, &camera, 1.0)
    }

    #[test]
    fn in_a_melee_everybody_has_a_name_that_covers_no_other() {
        for scale in [20.0, 31.0, 56.0] {
            let names = melee(scale).names;
            assert_eq!(names.len(), 6);
            for (index, name) in names.iter().enumerate() {
                let is_apart = |gap: Point| gap.x.abs() > 55.0 || gap.y.abs() > 8.0;
                assert!(names[..index].iter().all(|other| is_apart(other.at - name.at)));
            }
        }
    }

    #[test]
    fn in_a_melee_no_splat_lies_on_a_face_and_each_points_at_its_victim() {
        for scale in [20.0, 31.0, 56.0] {
            let Layout { sprites, splats, .. } = melee(scale);
            assert_eq!(splats.len(), 6);
            for splat in splats {
                assert!(sprites.iter().all(|it| (it.pose.at - splat.at).length() > splat.radius));
                let victim = sprites[splat.events[0].index].pose;
                assert!((splat.tip.unwrap() - victim.at).length() < victim.radius);
            }
        }
    }
}
