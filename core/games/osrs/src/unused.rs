//! Which values the rules pass over, given the era and an item's other values.

use hitsplat_engine::values::{Inputs, Knob};

use super::catalogue::Rules;
use super::tables::{MONSTERS, WEAPONS};

pub fn why(inputs: &Inputs, knob: &Knob) -> Option<&'static str> {
    if knob.table != *WEAPONS && knob.table != *MONSTERS {
        return None;
    }
    let has = |key| {
        let other = inputs.scenario.knob(&knob.table.path(&knob.item, key));
        other.is_ok_and(|other| other.is_present())
    };
    let is_today = || Rules::read(inputs).is_ok_and(|rules| rules.modern_figures);
    match &*knob.field.key {
        "speed" if has("modern.speed") && is_today() => Some("today’s rules use “Speed today”"),
        "strength" if has("modern.strength") && is_today() => {
            Some("today’s rules use “Strength today”")
        }
        "defence.stab" if has("modern.stab_defence") && is_today() => {
            Some("today’s rules use “Stab defence today”")
        }
        key if key.starts_with("modern.") && !is_today() => Some("the 2017 figures are in use"),
        _ if knob.table == *WEAPONS => None,
        "speed" | "type" | "attack_bonus" | "strength_bonus" | "max_hit" | "aggression_cap"
            if !has("levels.attack") =>
        {
            Some("a monster without levels never attacks")
        }
        "levels.strength" | "strength_bonus" if has("max_hit") => Some("its max hit is given"),
        "combat_level" => Some("it is only shown"),
        _ => None,
    }
}
