//! The spells that are worth casting with a weapon.

use hitsplat_engine::prelude::*;

use super::frontier::Strength;
use super::scene::Scene;
use super::sets::{Stock, could_apply};
use crate::today::{Item, Spell, Tags, strongest_of_tier};

/// Of the spells that bring the same effects into play, only the one that hits hardest.
/// `armour` is what can be worn with the weapon.
pub(super) fn worth_casting<'a>(
    scene: &'a Scene,
    weapon: &Item,
    armour: &Stock,
) -> Vec<&'a Arc<Spell>> {
    let data = &scene.bare.data;
    let traits = &scene.opponent.monster.traits;
    let can_cast = |spell: &&Arc<Spell>| {
        spell.magic_level <= scene.bare.base.magic
            && weapon.can_cast(spell)
            && spell.only_against.as_ref().is_none_or(|needed| traits.contains(needed))
    };
    let castable: Vec<_> = data.spells.iter().filter(can_cast).collect();

    let manners = data.tag("casting") | data.tag("manual") | data.tag("fired");
    let stock = armour.with(castable.iter().fold(manners, |tags, spell| tags | spell.tags));
    let words = scene.circumstances | weapon.tags;
    let effects = scene.effects.iter().filter(|effect| could_apply(effect, words, &stock));
    let relevant = effects.flat_map(|it| &it.when.clauses).fold(Tags::NONE, |all, it| all | it.any);

    let max_hit = |spell: &Spell| strongest_of_tier(&scene.bare, spell).max_hit;
    let mut kept: Vec<&Arc<Spell>> = Vec::new();
    for spell in castable {
        let is_alike = |other: &&mut &Arc<Spell>| {
            (other.tags & relevant, &other.element) == (spell.tags & relevant, &spell.element)
                && (scene.strength == Strength::NeverHurts || max_hit(other) == max_hit(spell))
        };
        match kept.iter_mut().find(is_alike) {
            Some(other) if max_hit(spell) > max_hit(other) => *other = spell,
            Some(_) => {}
            None => kept.push(spell),
        }
    }
    kept
}
