use hitsplat_darker::catalogue::{Action, BuildingType, Rules, Weapon};
use hitsplat_darker::combat::building::{
    BuildingRule, Category, Cause, CellState, Struck, Verdict,
};
use hitsplat_darker::combat::diffuser::Gas;
use hitsplat_darker::combat::space::Position;
use hitsplat_darker::combat::sweep::{self, Contact, Units};
use hitsplat_darker::present::wording;
use hitsplat_engine::grid::Square;
use hitsplat_engine::problem::read;
use serde_json::{Value, json};

use super::{armoury, building};
use crate::working::Worked;
use crate::{Checked, inputs};

inputs! {
    BoxSweep { min: Units, max: Units, from: Units, to: Units }
    AircraftSweep { centre: Position, half_size: i32, margin: i32, from: Position, to: Position }
    Hit { cause: String, building: String, state: u8, category: Category }
    Shot { building: String, cell: Square, state: u8, cause: String, from: Position, to: Position }
    Diffuser { variant: String, start: Option<Record>, hits: Vec<Part> }
    Record { cell: Square, deadline: u32 }
    Part { tick: u32, part: Action, cell: Square, category: Category, state: u8, linked: Option<bool> }
}

pub fn box_sweep(BoxSweep { min, max, from, to }: BoxSweep) -> Worked {
    let stop = sweep::against_box(from, to, min, max);
    let end = stop.unwrap_or(to).map(|coordinate| coordinate as u16);
    let working = format!(
        "From {from:?} towards {to:?}, the box {min:?} to {max:?} stops it at → {}",
        json!(stop)
    );
    Worked::new(json!({ "hit": stop.is_some(), "end": end }), [working])
}

pub fn aircraft_sweep(case: AircraftSweep) -> Worked {
    let reach = case.half_size + case.margin;
    let hit = sweep::meets_aircraft(case.from, case.to, case.centre, reach);
    let [from, to] = [case.from, case.to].map(|end| case.centre.to(end));
    let working =
        format!("Seen from the centre it goes from {from:?} to {to:?}. Within {reach} → {hit}");
    Worked::new(json!({ "hit": hit }), [working])
}

fn verdict_line(struck: Struck, verdict: Verdict) -> String {
    let Struck { category, linked, permitted } = struck;
    let category = wording::category(category);
    format!("Category: {category}, linked: {linked}, permitted: {permitted} → {}", json!(verdict))
}

/// The state after a weapon, or the player, has hit a volume of this category, and the reason.
fn strike(
    cause: &str,
    kind: &BuildingType,
    mut state: CellState,
    category: Category,
) -> Checked<(CellState, String)> {
    let catalogue = hitsplat_darker::CATALOGUE.json();
    let cause = match catalogue["weapons"].get(cause).or(catalogue["enemy_weapons"].get(cause)) {
        Some(weapon) => read::<Weapon>(weapon)?.cause(),
        None if cause == "player" => Cause::CRAFT,
        None => {
            return Err(format!("input.cause: “{cause}” is neither a weapon nor “player”.").into());
        }
    };
    let struck = kind.struck(state, category);
    let verdict = Gas::default().judge(cause, Square::default(), struck, 0, &armoury(false)?.rules);
    state.suffer(verdict);
    Ok((state, verdict_line(struck, verdict)))
}

pub fn hit(case: Hit) -> Checked<Worked> {
    let kind = building(&case.building)?;
    let before = CellState(case.state);
    let (after, reason) = strike(&case.cause, &kind, before, case.category)?;
    let result = json!({
        "linked": kind.is_linked(before),
        "damaged": after != before,
        "state": after.0,
        "launches": after.launches(),
    });
    Ok(Worked::new(result, [reason]))
}

pub fn shot(case: Shot) -> Checked<Worked> {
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
    let strike = category.map(|it| strike(&case.cause, &kind, state, it)).transpose()?;
    let (state, reason) = strike.map_or((state, None), |(state, reason)| (state, Some(reason)));
    let flight =
        format!("With a margin of {margin} it ends at {}. Contact → {contact}", json!(end));
    let result = json!({ "contact": contact, "category": category, "end": end, "state": state.0 });
    Ok(Worked::new(result, [flight].into_iter().chain(reason)))
}

pub fn diffuser(case: Diffuser) -> Checked<Worked> {
    let redux = match &*case.variant {
        "retail" => false,
        "redux" => true,
        _ => return Err("input.variant: This must be “retail” or “redux”.".into()),
    };
    let rules = Rules { redux, ..armoury(false)?.rules };
    let mut gas = Gas {
        clouds: case.start.map(|record| (record.cell, record.deadline)).into_iter().collect(),
    };
    let mut working = Vec::new();
    let results = case.hits.into_iter().map(|hit| {
        let permitted = CellState(hit.state).is_permitted();
        let struck =
            Struck { category: hit.category, linked: hit.linked.unwrap_or(false), permitted };
        let cause = Cause { rule: BuildingRule::Diffuser, action: hit.part };
        let verdict = gas.judge(cause, hit.cell, struck, hit.tick, &rules);
        working.push(format!("Tick {}. {}", hit.tick, verdict_line(struck, verdict)));
        match verdict {
            Verdict::Gassed | Verdict::AlreadyGassed | Verdict::Destroyed => json!(verdict),
            _ => json!("rejected"),
        }
    });
    let result = json!({ "results": Value::from_iter(results) });
    Ok(Worked { result, working })
}
