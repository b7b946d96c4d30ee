use hitsplat_darker::catalogue::{Action, BuildingType, Rules, Weapon};
use hitsplat_darker::combat::building::{
    BuildingRule, Category, Cause, CellState, Struck, Verdict,
};
use hitsplat_darker::combat::diffuser::Gas;
use hitsplat_darker::combat::space::Position;
use hitsplat_darker::combat::sweep::{self, Contact, Units};
use hitsplat_engine::grid::Square;
use hitsplat_engine::problem::read;
use serde_json::{Value, json};

use super::{armoury, building};
use crate::cases::{Checked, inputs};

inputs! {
    BoxSweep { min: Units, max: Units, from: Units, to: Units }
    AircraftSweep { centre: Position, half_size: i32, margin: i32, from: Position, to: Position }
    Hit { cause: String, building: String, state: u8, category: Category }
    Shot { building: String, cell: Square, state: u8, cause: String, from: Position, to: Position }
    Diffuser { variant: String, start: Option<Record>, hits: Vec<Part> }
    Record { cell: Square, deadline: u32 }
    Part { tick: u32, part: Action, cell: Square, category: Category, state: u8, linked: Option<bool> }
}

pub fn box_sweep(BoxSweep { min, max, from, to }: BoxSweep) -> Value {
    let stop = sweep::against_box(from, to, min, max);
    json!({ "hit": stop.is_some(), "end": stop.unwrap_or(to).map(|coordinate| coordinate as u16) })
}

pub fn aircraft_sweep(case: AircraftSweep) -> Value {
    json!({ "hit": sweep::meets_aircraft(case.from, case.to, case.centre, case.half_size + case.margin) })
}

/// The state after a weapon, or the player, has hit a volume of this category.
fn strike(
    cause: &str,
    kind: &BuildingType,
    mut state: CellState,
    category: Category,
) -> Checked<CellState> {
    let catalogue = hitsplat_darker::CATALOGUE.json();
    let cause = match catalogue["weapons"].get(cause).or(catalogue["enemy_weapons"].get(cause)) {
        Some(weapon) => read::<Weapon>(weapon)?.cause(),
        None if cause == "player" => Cause::CRAFT,
        None => return Err(format!("unknown cause {cause}").into()),
    };
    let struck = kind.struck(state, category);
    state.suffer(Gas::default().judge(cause, Square::default(), struck, 0, &armoury(false)?.rules));
    Ok(state)
}

pub fn hit(case: Hit) -> Checked<Value> {
    let kind = building(&case.building)?;
    let before = CellState(case.state);
    let after = strike(&case.cause, &kind, before, case.category)?;
    Ok(json!({
        "linked": kind.is_linked(before),
        "damaged": after != before,
        "state": after.0,
        "launches": after.launches(),
    }))
}

pub fn shot(case: Shot) -> Checked<Value> {
    let kind = building(&case.building)?;
    let state = CellState(case.state);
    let rules = armoury(false)?.rules;
    let margin = match &*case.cause {
        "player" => rules.craft_margin,
        "skimma_gun" => 0,
        _ => rules.projectile_margin,
    };
    let standing_on = |cell| (cell == case.cell).then(|| (kind.anchor(cell), kind.volumes(state)));
    let (end, contact) = sweep::against_city(case.from, case.to, margin, &standing_on);
    let (contact, category) = match contact {
        None => ("none", None),
        Some(Contact::Ground) => ("ground", None),
        Some(Contact::Volume { index, .. }) => {
            ("building", Some(kind.volumes(state)[index].category))
        }
    };
    let state =
        category.map_or(Ok(state), |category| strike(&case.cause, &kind, state, category))?;
    Ok(json!({ "contact": contact, "category": category, "end": end, "state": state.0 }))
}

pub fn diffuser(case: Diffuser) -> Checked<Value> {
    let redux =
        ["retail", "redux"].iter().position(|it| *it == case.variant).ok_or("unknown variant")?
            == 1;
    let rules = Rules { redux, ..armoury(false)?.rules };
    let mut gas = Gas {
        clouds: case.start.map(|record| (record.cell, record.deadline)).into_iter().collect(),
    };
    let results = case.hits.into_iter().map(|hit| {
        let permitted = CellState(hit.state).is_permitted();
        let struck =
            Struck { category: hit.category, linked: hit.linked.unwrap_or(false), permitted };
        let cause = Cause { rule: BuildingRule::Diffuser, action: hit.part };
        match gas.judge(cause, hit.cell, struck, hit.tick, &rules) {
            verdict @ (Verdict::Gassed | Verdict::AlreadyGassed | Verdict::Destroyed) => {
                json!(verdict)
            }
            _ => json!("rejected"),
        }
    });
    Ok(json!({ "results": Value::from_iter(results) }))
}
