//! Changing what a player wears and prays, as the game's own interface would.

use hitsplat_engine::prelude::*;

use super::data::GameData;
use super::loadout::find_for;
use super::styles::Style;
use crate::catalogue::Slot;
use crate::setup::Player;

/// A two-handed weapon and a shield displace each other.
pub fn equip(data: &GameData, player: &mut Player, slot: Slot, item: Option<&str>) -> Result<()> {
    let weapon_of = |player: &Player| {
        let weapon = player.gear.get(&Slot::Weapon).and_then(|id| data.weapons.get(id));
        weapon.unwrap_or(&data.unarmed)
    };
    let old_styles = &weapon_of(player).category.styles;
    match item {
        Some(id) => player.gear.insert(slot, find_for(data, slot, id)?.id.clone()),
        None => player.gear.remove(&slot),
    };
    if weapon_of(player).two_handed && player.gear.contains_key(&Slot::Shield) {
        player.gear.remove(if slot == Slot::Shield { &Slot::Weapon } else { &Slot::Shield });
    }
    let styles = &weapon_of(player).category.styles;
    if styles != old_styles {
        player.style = nearest_style(old_styles.get(player.style.wrapping_sub(1)), styles) + 1;
    }
    if slot == Slot::Weapon {
        player.speed = None;
    }
    Ok(())
}

/// The same stance if there is one, and otherwise the one that most players would pick.
fn nearest_style(old: Option<&Style>, styles: &[Style]) -> usize {
    use crate::styles::Stance::{Aggressive, Rapid};
    let class = |style: &Style| style.kind.map(|kind| kind.class());
    let same = |style: &Style| {
        old.is_some_and(|it| it.stance == style.stance && class(it) == class(style))
    };
    let usual = |style: &Style| matches!(style.stance, Rapid | Aggressive);
    styles.iter().position(same).or_else(|| styles.iter().position(usual)).unwrap_or(0)
}

/// Switching one on switches off those that cannot be on with it.
pub fn toggle_prayer(data: &GameData, player: &mut Player, id: &str) -> Result<()> {
    if player.prayers.iter().any(|other| other == id) {
        player.prayers.retain(|other| other != id);
        return Ok(());
    }
    let prayer = data.prayers.find(id)?;
    let fits = |id: &String| data.prayers.get(id).is_some_and(|it| !it.conflicts_with(prayer));
    player.prayers.retain(fits);
    player.prayers.push(id.into());
    Ok(())
}
