//! The prayers and the boost that a player who uses some in one class would use in another.

use core::cmp::Reverse;

use hitsplat_engine::prelude::*;

use crate::setup::Player;
use crate::tables::MAX_LEVEL;
use crate::today::{Class, GameData, Prayer, Skill};

/// For each class, a skill that its boosts raise, and its best boost that works everywhere. The
/// catalogue does not say which work only in a raid or a minigame.
const USUAL_BOOSTS: [(&[Skill], &str); 3] = [
    (&[Skill::Attack, Skill::Strength], "super_combat"),
    (&[Skill::Ranged], "ranging_potion"),
    (&[Skill::Magic], "saturated_heart"),
];

/// With its levels and circumstances, and nothing that belongs to its gear.
pub(super) fn undressed(player: &Player) -> Player {
    Player {
        gear: BTreeMap::new(),
        spell: None,
        dart: None,
        extra_bonuses: Default::default(),
        speed: None,
        ..player.loadout()
    }
}

/// What it chose for this class stays. What it chose for another becomes the best for this one.
pub(crate) fn prepared_for(data: &GameData, mut player: Player, class: Class) -> Player {
    let chosen: Vec<_> = player.prayers.iter().filter_map(|id| data.prayers.get(id)).collect();
    if chosen.iter().any(|prayer| prayer.class().is_some_and(|own| own != class)) {
        let mut prayers: Vec<&Arc<Prayer>> = Vec::new();
        let kept = chosen.into_iter().filter(|prayer| prayer.class().is_none());
        for prayer in strongest_first(data, class, player.levels.prayer).into_iter().chain(kept) {
            if prayers.iter().all(|on| !on.conflicts_with(prayer)) {
                prayers.push(prayer);
            }
        }
        player.prayers = prayers.into_iter().map(|prayer| prayer.id.clone()).collect();
    }

    let herblore = player.options.herblore.unwrap_or(MAX_LEVEL);
    let raises = |id: &str, (skills, _): (&[Skill], &str)| {
        let amount = |skill: Skill| Some(data.boosts.get(id)?.amount(skill, MAX_LEVEL, herblore));
        skills.iter().any(|skill| amount(*skill) > Some(0))
    };
    let own = USUAL_BOOSTS[class as usize];
    let attacks = |id: &String| USUAL_BOOSTS.into_iter().any(|usual| raises(id, usual));
    if player.boosts.iter().any(attacks) && !player.boosts.iter().any(|id| raises(id, own)) {
        player.boosts.retain(|id| !attacks(id));
        player.boosts.extend(data.boosts.get(own.1).map(|boost| boost.id.clone()));
    }
    player
}

fn strongest_first(data: &GameData, class: Class, level: i32) -> Vec<&Arc<Prayer>> {
    let is_open =
        |prayer: &&Arc<Prayer>| prayer.class() == Some(class) && prayer.prayer_level <= level;
    let mut prayers: Vec<_> = data.prayers.iter().filter(is_open).collect();
    tiny_sort::stable::sort_by_key(&mut prayers, |prayer| {
        let it = prayer.percent;
        let gains = [it.attack, it.strength, it.ranged_attack, it.ranged_strength, it.magic_attack];
        Reverse(gains.into_iter().map(|percent| (percent - 100).max(0)).sum::<i32>())
    });
    prayers
}
