//! Cases from Darker's retail routines, its reconstruction and the article on its combat.

mod buildings;
mod damage;
mod weapons;

use hitsplat_darker::GAME;
use hitsplat_darker::catalogue::{AircraftType, Armoury, BuildingType};
use hitsplat_engine::Scenario;
use hitsplat_engine::values::Inputs;
use serde_json::Value;

use super::compare::Comparison;
use super::{Checked, input};

pub fn check(file: &str, case: &Value) -> Checked {
    let got = match file {
        "hit_counts" => damage::hit_count(input(case)?)?,
        "damage_checksum" => damage::checksum(input(case)?),
        "single_hit" => damage::single_hit(input(case)?),
        "repeated_hits" => damage::repeated_hits(input(case)?)?,
        "hit_timeline" => damage::timeline(input(case)?)?,
        "chargeable_strength" => damage::chargeable(input(case)?),
        "caero" => damage::caero(input(case)?)?,
        "dual_blast" => damage::blast(input(case)?),
        "firing" => weapons::firing(input(case)?)?,
        "flight" => weapons::flight(input(case)?)?,
        "dual_separation" => weapons::separation(input(case)?),
        "dual_pair" => weapons::pair(input(case)?)?,
        "box_sweep" => buildings::box_sweep(input(case)?),
        "aircraft_sweep" => buildings::aircraft_sweep(input(case)?),
        "building_hit" => buildings::hit(input(case)?)?,
        "range_shot" => buildings::shot(input(case)?)?,
        "diffuser" => buildings::diffuser(input(case)?)?,
        _ => return Err("unknown kind of file".into()),
    };
    Comparison { extra_keys: true, tolerance: 0.0 }.check("expected", &case["expected"], &got)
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
