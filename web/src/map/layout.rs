//! Where each unit and splat goes on the screen. The painter and the pointer both go by this.

use std::f64::consts::{PI, TAU};

use hashbrown::HashMap;
use hitsplat_engine::grid::{Grid, Point};
use hitsplat_engine::present::Unit;

use super::camera::Camera;
use super::frame::Frame;
use super::pen::Pose;
use super::splats::{self, Splat};

/// Within a step, shots fly until here, and then units move.
pub const IMPACT: f64 = 0.3;

pub struct Sprite {
    pub unit: Unit,
    pub pose: Pose,
    /// Below 1 for the newly dead.
    pub opacity: f64,
}

#[derive(Default)]
pub struct Layout {
    pub sprites: Vec<Sprite>,
    pub splats: Vec<Splat>,
}

impl Layout {
    /// `progress` runs from 0 to 1 as a step is played.
    pub fn arrange(frame: &Frame, camera: &Camera, progress: f64) -> Self {
        let sprites = sprites(frame, camera, progress);
        let splats = splats::arrange(frame, camera, progress, &sprites);
        Self { sprites, splats }
    }

    pub fn splat_at(&self, pixel: Point) -> Option<&Splat> {
        self.splats.iter().rev().find(|splat| (splat.at - pixel).length() <= splat.radius)
    }

    /// Among several, the one after the selected, so that more clicks reach them all.
    pub fn sprite_at(&self, pixel: Point, after: Option<&str>) -> Option<&Sprite> {
        let gap = |sprite: &Sprite| (sprite.pose.at - pixel).length();
        let is_near = |sprite: &&Sprite| {
            sprite.opacity == 1.0 && gap(sprite) <= (sprite.pose.radius * 1.25).max(11.0)
        };
        let nearest =
            self.sprites.iter().filter(is_near).min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        if after != Some(&nearest.unit.who.id) {
            return Some(nearest);
        }
        let stack = self.sprites.iter().filter(|other| other.unit.at == nearest.unit.at);
        stack.cycle().skip_while(|other| other.unit.who != nearest.unit.who).nth(1)
    }
}

fn sprites(frame: &Frame, camera: &Camera, progress: f64) -> Vec<Sprite> {
    let moved = ((progress - IMPACT) / (1.0 - IMPACT)).clamp(0.0, 1.0);
    let eased = moved * moved * (3.0 - 2.0 * moved);
    let poses = |units| spread_on_tiles(units, frame.scene.grid, camera);
    let earlier = if progress < 1.0 { &frame.before[..] } else { &[] };
    let mut before: HashMap<_, _> = poses(earlier).map(|was| (&was.0.who.id, was)).collect();

    let mut sprites = Vec::new();
    for (unit, mut pose) in poses(&frame.scene.units) {
        let mut shown = unit;
        if let Some((old_unit, old)) = before.remove(&unit.who.id) {
            let turn = (pose.angle - old.angle + PI).rem_euclid(TAU) - PI;
            pose.at = old.at.towards(pose.at, eased);
            pose.angle = old.angle + turn * eased;
            // Health drops when the shot lands.
            shown = if progress < IMPACT { old_unit } else { unit };
        }
        sprites.push((shown, pose, 1.0));
    }
    sprites.extend(before.into_values().map(|(unit, pose)| (unit, pose, 0.999 - eased)));
    let in_view = |at: Point| camera.sees((camera.place(at), camera.place(at)), 60.0);
    let visible = sprites.into_iter().filter(|(_, pose, _)| in_view(pose.at));
    visible.map(|(unit, pose, opacity)| Sprite { unit: unit.clone(), pose, opacity }).collect()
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
        let min_radius = if grid == Grid::None && !unit.is_projectile { 11.0 } else { 3.5 };
        let mut pose = Pose {
            at: camera.screen(unit.at),
            radius: (unit.size * camera.scale * 0.44).max(min_radius),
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
