//! What a fighter looks like on the map, from the names in the designer's tables.

use hitsplat_engine::present::emblems::*;
use hitsplat_engine::present::{Emblem, Glyph};

/// Each picture, with the endings of the words that call for it.
const PICTURES: [(Emblem, &str); 18] = [
    (DRAGON, "dragon drake wyvern"),
    (DEMON, "demon devil"),
    (SKULL, "skeleton zombie lich ghoul"),
    (GOBLIN, "goblin orc kobold"),
    (GIANT, "giant ogre troll"),
    (GOLEM, "golem robot"),
    (BEAST, "wolf bear hound"),
    (SPIDER, "spider"),
    (SERPENT, "snake serpent"),
    (BIRD, "bird hawk eagle"),
    (SLIME, "slime ooze"),
    (SWORD, "sword blade sabre saber rapier scimitar katana"),
    (DAGGER, "dagger knife"),
    (AXE, "axe halberd"),
    (MACE, "mace hammer club maul flail"),
    (SPEAR, "spear lance pike javelin"),
    (BOW, "bow"),
    (STAFF, "staff wand tome"),
];

/// A picture of what it is, or else of what it wields, or else its unit's first letter.
pub fn glyph(unit: &str, weapon: &str) -> Glyph {
    let initial =
        || unit.chars().flat_map(char::to_uppercase).next().map_or(Glyph::Person, Glyph::Initial);
    picture(unit).or_else(|| picture(weapon)).map_or_else(initial, Glyph::Emblem)
}

/// The last word counts most, as in "giant spider".
fn picture(name: &str) -> Option<Emblem> {
    let name = name.to_lowercase();
    name.rsplit(|letter: char| !letter.is_alphabetic()).find_map(|word| {
        let is_meant =
            |(_, endings): &(Emblem, &str)| endings.split(' ').any(|it| word.ends_with(it));
        PICTURES.into_iter().find(is_meant).map(|(emblem, _)| emblem)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fighter_is_pictured_by_its_kind_then_its_weapon_then_its_initial() {
        assert_eq!(glyph("Giant spider", "Sword"), Glyph::Emblem(SPIDER));
        assert_eq!(glyph("captain", "long_sword +1"), Glyph::Emblem(SWORD));
        assert_eq!(glyph("sorcerer", "Crossbow"), Glyph::Emblem(BOW));
        assert_eq!(glyph("frigate", "Railgun"), Glyph::Initial('F'));
    }
}
