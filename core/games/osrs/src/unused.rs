//! Which values the rules pass over, given the era and an item's other values.

use hitsplat_engine::values::{Inputs, Knob};

use super::catalogue::{Era, Rules};
use super::tables::{MONSTERS, PLAYERS, WEAPONS};
use super::today::{Class, GameData};

pub fn why(inputs: &Inputs, knob: &Knob) -> Option<&'static str> {
    if Era::of(&inputs.scenario) == Era::Today {
        return why_today(inputs, knob);
    }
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

fn why_today(inputs: &Inputs, knob: &Knob) -> Option<&'static str> {
    let key = &*knob.field.key;
    if knob.table.name == PLAYERS.name && key == "options.distance" {
        return Some("on the map the real distance counts");
    }
    if knob.table.name != MONSTERS.name {
        return None;
    }
    let class = GameData::of(inputs).ok()?.monsters.get(&knob.item)?.kind.map(|kind| kind.class());
    match key {
        "levels.attack" | "levels.strength" | "attack_bonus" | "strength_bonus"
            if class != Some(Class::Melee) =>
        {
            Some("its attack is not melee")
        }
        "levels.ranged" | "ranged_attack_bonus" | "ranged_strength_bonus"
            if class != Some(Class::Ranged) =>
        {
            Some("its attack is not ranged")
        }
        "max_hit" if class != Some(Class::Magic) => Some("only a magic attack uses the listed one"),
        "combat_level" => Some("it is only shown"),
        _ => None,
    }
}
