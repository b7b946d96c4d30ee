use hitsplat_darker::calculator::Identical;
use hitsplat_darker::combat::clock::{Deadline, ticks_in};
use hitsplat_darker::combat::damage::{Hull, OVERFLOW, Region};
use hitsplat_darker::combat::space::Position;
use hitsplat_darker::combat::strength::{self, Blast};
use serde_json::{Value, json};

use super::{aircraft, armoury};
use crate::cases::{Checked, inputs};

inputs! {
    HitCount { weapon: String, strength: u8, aircraft: String }
    Checksum { damage: u32 }
    SingleHit { strength: u8, resistance: u8, damage: u16, now: u32, deadline: Option<u16> }
    RepeatedHits { aircraft: String, strength: u8, gap_tenths: u32 }
    Timeline { aircraft: String, hits: Vec<(u32, u8)> }
    Chargeable { lifetime: i32, flight_ticks: i32 }
    Caero { position: Position, beacon_output: Option<u8>, victim_index: u32 }
    DualBlast { centre: Position, victim: Position, airborne: bool }
}

pub fn hit_count(case: HitCount) -> Checked<Value> {
    let hits =
        Identical { aircraft: &aircraft(&case.aircraft)?, strength: case.strength, gap_ticks: 0 };
    Ok(json!({ "weapon": case.weapon, "hits": hits.quick_hits() }))
}

pub fn checksum(case: Checksum) -> Value {
    let pairs =
        (1..=255).flat_map(|resistance| (1..=255).map(move |it| Region::of(it, resistance)));
    let totals: Vec<u32> =
        pairs.map(|region| OVERFLOW.min(case.damage + region.increment())).collect();
    let bytes = totals.iter().flat_map(|total| total.to_le_bytes());
    json!({
        "fnv1a32": bytes.fold(2_166_136_261u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619)),
        "sum": totals.iter().map(|total| u64::from(*total)).sum::<u64>(),
        "fatal_pairs": totals.iter().filter(|total| **total == OVERFLOW).count(),
    })
}

pub fn single_hit(case: SingleHit) -> Value {
    let mut hull = Hull { damage: case.damage, deadline: case.deadline.map(Deadline) };
    let fatal = hull.hit(case.strength, case.resistance, case.now).fall_ticks.is_some();
    json!({ "damage": hull.damage, "fatal": fatal, "deadline": hull.deadline.map(|it| it.0) })
}

pub fn repeated_hits(case: RepeatedHits) -> Checked<Value> {
    let aircraft = &aircraft(&case.aircraft)?;
    let gap_ticks = ticks_in(case.gap_tenths);
    let hits = Identical { aircraft, strength: case.strength, gap_ticks };
    Ok(json!({
        "gap_ticks": gap_ticks,
        "increment": hits.increment(),
        "recovery": hits.drained(),
        "hits": hits.hits(),
    }))
}

pub fn timeline(case: Timeline) -> Checked<Value> {
    let kind = aircraft(&case.aircraft)?;
    let mut hull = Hull::default();
    let mut last = 0;
    let blows = case.hits.into_iter().map(|(tick, strength)| {
        hull.recover(tick - std::mem::replace(&mut last, tick), kind.recovery_shift);
        hull.hit(strength, kind.resistance, tick)
    });
    let blows: Vec<_> = blows.collect();
    Ok(json!({
        "damage": Value::from_iter(blows.iter().map(|blow| blow.after)),
        "fatal_hit": blows.iter().position(|blow| blow.kills()).map(|index| index + 1),
        "deadline": hull.deadline.map(|it| it.0),
    }))
}

pub fn chargeable(case: Chargeable) -> Value {
    json!({ "strength": strength::of_charge(case.lifetime - case.flight_ticks) })
}

pub fn caero(Caero { position, beacon_output, victim_index }: Caero) -> Checked<Value> {
    let armoury = armoury(false)?;
    let base = armoury.weapons[armoury.find("caero_weapon")?].strength;
    let power = strength::power(position, beacon_output.unwrap_or(0), victim_index, &armoury.rules);
    Ok(json!({
        "beacon_cell": strength::beacon_cell(position),
        "power": power,
        "strength": strength::of_power(base, power),
    }))
}

pub fn blast(case: DualBlast) -> Value {
    let blast = if case.airborne { Blast::ON_AIRCRAFT } else { Blast::ON_GROUND_OBJECTS };
    json!({ "strength": blast.spread(case.centre, case.victim).map(strength::of_blast) })
}
