//! Cases from Darker's retail routines, its reconstruction and the article on its combat.

mod buildings;
mod damage;
mod weapons;

use hitsplat_darker::GAME;
use hitsplat_darker::catalogue::{AircraftType, Armoury, BuildingType};
use hitsplat_engine::Scenario;
use hitsplat_engine::values::Inputs;
use serde_json::Value;

use crate::compare::Comparison;
use crate::{Checked, input, input_up_to, unknown_kind};

const KINDS: [&str; 17] = [
    "aircraft_sweep",
    "box_sweep",
    "building_hit",
    "caero",
    "chargeable_strength",
    "damage_checksum",
    "diffuser",
    "dual_blast",
    "dual_pair",
    "dual_separation",
    "firing",
    "flight",
    "hit_counts",
    "hit_timeline",
    "range_shot",
    "repeated_hits",
    "single_hit",
];
/// The game's figures have 16 bits, but for its clock and its reserve of energy.
const MAX_WORD: u32 = 65_536;
const MAX_LONG: u32 = 100_000_000;

pub fn check(kind: &str, case: &Value) -> Checked {
    let worked = match kind {
        "hit_counts" => damage::hit_count(input(case)?)?,
        "damage_checksum" => damage::checksum(input_up_to(MAX_WORD, case)?),
        "single_hit" => damage::single_hit(input_up_to(MAX_LONG, case)?),
        "repeated_hits" => damage::repeated_hits(input_up_to(MAX_WORD, case)?)?,
        "hit_timeline" => damage::timeline(input_up_to(MAX_LONG, case)?)?,
        "chargeable_strength" => damage::chargeable(input_up_to(MAX_WORD, case)?),
        "caero" => damage::caero(input(case)?)?,
        "dual_blast" => damage::blast(input(case)?),
        "firing" => weapons::firing(input_up_to(MAX_LONG, case)?)?,
        "flight" => weapons::flight(input_up_to(MAX_WORD, case)?)?,
        "dual_separation" => weapons::separation(input(case)?),
        "dual_pair" => weapons::pair(input_up_to(MAX_WORD, case)?)?,
        "box_sweep" => buildings::box_sweep(input_up_to(MAX_WORD, case)?),
        "aircraft_sweep" => buildings::aircraft_sweep(input_up_to(MAX_WORD, case)?),
        "building_hit" => buildings::hit(input(case)?)?,
        "range_shot" => buildings::shot(input_up_to(MAX_WORD, case)?)?,
        "diffuser" => buildings::diffuser(input_up_to(MAX_LONG, case)?)?,
        _ => return Err(unknown_kind(kind, &KINDS)),
    };
    worked.check(case, Comparison { extra_keys: true, tolerance: 0.0 })
}

fn armoury(underground: bool) -> Checked<Armoury> {
    Ok(Armoury::read(&Inputs::new(&Scenario::blank(&GAME))?, underground)?)
}

fn aircraft(id: &str) -> Checked<AircraftType> {
    Ok(AircraftType::read(&Inputs::new(&Scenario::blank(&GAME))?, id)?)
}

fn building(id: &str) -> Checked<BuildingType> {
    Ok(BuildingType::read(&Inputs::new(&Scenario::blank(&GAME))?, id)?)
}
