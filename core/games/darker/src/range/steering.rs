//! The sandbox's own flying: routes, falling wrecks and pointing the nose. Darker's flight model
//! and its pilots are not simulated, though craft move by the game's arithmetic.

use core::f64::consts::TAU;

use crate::catalogue::{Action, Guidance, Weapon};
use crate::combat::clock::FRAME_TICKS;
use crate::combat::space::{Body, HEIGHT_PER_UNIT, Position, s16, turned};
use crate::state::Aircraft;

const TURN: f64 = 65_536.0;

/// The most that an aircraft turns or pitches in a frame: about 88° a second.
const AGILITY: i32 = 256;
const STEEPEST_CLIMB: i32 = 6_144;

/// A wreck tends to this pitch and speed in the game too, at a rate that is not published.
const WRECK_PITCH: i32 = -6_144;
const WRECK_SPEED: i32 = 272;

/// A shot leaves this far below the craft. In the game that holds for level flight.
const MUZZLE_DROP: i32 = 92;

pub fn from_degrees(degrees: f64) -> u16 {
    libm::round(degrees / 360.0 * TURN) as i32 as u16
}

/// From −180 to 180.
pub fn to_degrees(angle: u16) -> f64 {
    libm::round(f64::from(s16(angle.into())) / TURN * 36_000.0) / 100.0
}

/// The game's headings run against the compass.
pub fn from_bearing(bearing: f64) -> u16 {
    from_degrees(-bearing)
}

pub fn to_bearing(heading: u16) -> f64 {
    libm::round(f64::from(heading.wrapping_neg()) / TURN * 36_000.0) / 100.0
}

/// The way from one position to another, with all three axes in units.
fn way(from: Position, to: Position) -> [f64; 3] {
    let [dx, dy, dh] = from.to(to).map(f64::from);
    [dx, dy, dh / f64::from(HEIGHT_PER_UNIT)]
}

pub fn distance(from: Position, to: Position) -> f64 {
    libm::sqrt(way(from, to).iter().map(|part| part * part).sum())
}

/// The heading and pitch that point from one position at another.
pub fn towards(from: Position, to: Position) -> (u16, u16) {
    let [dx, dy, dz] = way(from, to);
    // Motion ignores an angle's low six bits, so half of that is added to even out the error.
    let angle = |radians: f64| turned(from_degrees(radians.to_degrees()), 32) & !63;
    (angle(libm::atan2(-dx, -dy)), angle(libm::atan2(dz, libm::sqrt(dx * dx + dy * dy))))
}

/// The point so many units along the nose.
pub fn ahead(body: &Body, units: f64) -> Position {
    let radians = |angle: u16| f64::from(angle) / TURN * TAU;
    let heading = radians(body.heading);
    let pitch = radians(body.pitch);
    let flat = units * libm::cos(pitch);
    let rise = units * libm::sin(pitch) * f64::from(HEIGHT_PER_UNIT);
    // A steep ray is cut off before its height can wrap.
    let height = (body.position.height() + rise as i32).clamp(-32_768, 32_767);
    let [dx, dy] = [libm::sin(heading), libm::cos(heading)].map(|part| -(flat * part) as i32);
    body.position.offset(dx, dy, height - body.position.height())
}

/// In degrees.
pub fn off_nose(body: &Body, target: Position) -> f64 {
    const PROBE: f64 = 1_024.0;
    let nose = way(body.position, ahead(body, PROBE));
    let line = way(body.position, target);
    let dot: f64 = nose.iter().zip(line).map(|(a, b)| a * b).sum();
    let cosine = dot / (PROBE * distance(body.position, target).max(1.0));
    libm::acos(cosine.clamp(-1.0, 1.0)).to_degrees()
}

/// A shot as it leaves a craft.
pub fn muzzle(craft: &Body) -> Body {
    Body { position: craft.position.offset(0, 0, -MUZZLE_DROP), ..*craft }
}

/// Turns a craft so that a shot which flies straight passes through the point.
pub fn point(craft: &mut Body, at: Position) {
    (craft.heading, craft.pitch) = towards(muzzle(craft).position, at);
}

/// Where an unguided shot would meet a target that holds its course. Guided ones need no lead.
pub fn lead(craft: &Body, weapon: &Weapon, target: &Body) -> Position {
    let is_unguided = matches!(weapon.guidance, Guidance::Direct | Guidance::Mimic);
    if !is_unguided || weapon.action == Action::Gun {
        return target.position;
    }
    (0..4).fold(target.position, |meeting, _| {
        let ticks = flight_ticks(craft.speed, weapon, distance(craft.position, meeting));
        ahead(target, ticks.min(weapon.lifetime.into()) * f64::from(target.speed) / 1_024.0)
    })
}

fn flight_ticks(launch_speed: u16, weapon: &Weapon, units: f64) -> f64 {
    let cruise = f64::from(weapon.cruise_speed.max(1));
    let way = units * 1_024.0;
    let start = f64::from(launch_speed).min(cruise);
    let gain = f64::from(Body::ACCELERATION);
    let speed = libm::sqrt(start * start + 2.0 * gain * way).min(cruise);
    let way_accelerating = (speed * speed - start * start) / (2.0 * gain);
    (speed - start) / gain + (way - way_accelerating) / cruise
}

/// One frame along its circuit, straight on if it has none, or down if it is a wreck.
pub fn fly(aircraft: &mut Aircraft) {
    let body = &mut aircraft.body;
    let close = |angle: u16, wanted: i32, most: i32| {
        turned(angle, s16(wanted - i32::from(angle)).clamp(-most, most))
    };
    if aircraft.hull.is_falling() {
        body.pitch = close(body.pitch, WRECK_PITCH, AGILITY / 4);
        return body.advance(WRECK_SPEED, FRAME_TICKS);
    }
    if let Some(&waypoint) = aircraft.route.get(aircraft.leg) {
        let (heading, pitch) = towards(body.position, waypoint);
        let climb = s16(pitch.into()).clamp(-STEEPEST_CLIMB, STEEPEST_CLIMB);
        body.heading = close(body.heading, heading.into(), AGILITY);
        body.pitch = close(body.pitch, climb, AGILITY);
        // A little over its turning radius, or it could circle a waypoint for ever.
        let near_enough = 16 + i32::from(body.speed) / 3;
        let [dx, dy, _] = body.position.to(waypoint);
        if dx.abs().max(dy.abs()) <= near_enough {
            aircraft.leg = (aircraft.leg + 1) % aircraft.route.len();
        }
    }
    body.advance(aircraft.cruise.into(), FRAME_TICKS);
}
