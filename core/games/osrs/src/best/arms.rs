//! The ways to attack: each weapon on each of its buttons, with its ammunition or its spell.

use hitsplat_engine::prelude::*;

use super::frontier::{Sum, unbeaten};
use super::measure::Measure;
use super::pool::{FreeSlots, Offer, Pool};
use super::scene::Scene;
use super::spells;
use crate::catalogue::Slot;
use crate::today::{Class, DamageType, Item, Loadout, Spell, Tags};

/// All of a loadout but its armour.
#[derive(Clone)]
pub(super) struct Arms {
    pub weapon: Offer,
    /// From 0. `None` is a cast by hand.
    button: Option<usize>,
    pub measure: Measure,
    spell: Option<Arc<Spell>>,
    /// What is fired: ammunition, or a blowpipe's darts.
    load: Option<Offer>,
}

/// Ways to attack that agree in this differ only in their bonuses.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Kind<'a> {
    measure: Measure,
    tags: Tags,
    is_two_handed: bool,
    manner: Manner<'a>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Manner<'a> {
    Swung {
        stance: u8,
        speed: u32,
    },
    /// With the spells that need the weapon.
    Cast(&'a [String]),
}

impl Arms {
    pub fn cost(&self) -> u64 {
        self.weapon.cost + self.load.as_ref().map_or(0, |load| load.cost)
    }

    fn ammo(&self) -> Option<&Arc<Item>> {
        self.load.as_ref()?.item.as_ref().filter(|item| item.slot == Slot::Ammo)
    }

    pub fn free_slots(&self) -> FreeSlots {
        let is_two_handed = self.weapon.item.as_ref().is_some_and(|item| item.two_handed);
        FreeSlots { shield: !is_two_handed, ammo: self.ammo().is_none() }
    }

    /// Takes off all else.
    pub fn wield(&self, loadout: &mut Loadout) {
        loadout.gear = Default::default();
        loadout.gear[Slot::Weapon] = self.weapon.item.clone();
        loadout.gear[Slot::Ammo] = self.ammo().cloned();
        let load = self.load.as_ref().and_then(|load| load.item.clone());
        loadout.dart = load.filter(|item| item.slot == Slot::Weapon);
        loadout.style = self.button.unwrap_or(0);
        loadout.manual_cast = self.button.is_none();
        loadout.spell = self.spell.clone();
    }

    fn item<'a>(&'a self, scene: &'a Scene) -> &'a Item {
        self.weapon.item.as_ref().unwrap_or(&scene.bare.data.unarmed)
    }

    fn casts(&self, scene: &Scene) -> bool {
        self.button.is_none_or(|button| self.item(scene).category.styles[button].is_autocast())
    }

    /// `None` for a weapon with something of its own, which no other can stand in for.
    fn kind<'a>(&self, weapon: &'a Item, scene: &Scene) -> Option<Kind<'a>> {
        let tags = weapon.tags & scene.tags;
        let is_bane =
            weapon.vampyrebane.is_some() && tags.intersects(scene.bare.data.tag("vampyrebane"));
        let manner = match self.button {
            _ if is_bane || scene.is_quirky(weapon) => return None,
            Some(_) if weapon.needs_loading() => return None,
            Some(button) if scene.class == Class::Melee => Manner::Swung {
                stance: weapon.category.styles[button].stance as u8,
                speed: weapon.speed,
            },
            _ if self.casts(scene) && scene.casts_alike(weapon) => Manner::Cast(&weapon.casts),
            _ => return None,
        };
        Some(Kind { measure: self.measure, tags, is_two_handed: weapon.two_handed, manner })
    }

    fn sum(&self, scene: &Scene) -> Sum {
        self.measure.of(&self.item(scene).bonuses, self.weapon.cost)
    }
}

/// Those of the scene's class that no other beats. Of equals, the one that a player would sooner
/// use comes first.
pub(super) fn all(scene: &Scene, pool: &Pool) -> Vec<Arms> {
    let stock = pool.stock(FreeSlots { shield: true, ammo: true });
    let mut all = Vec::new();
    for arms in unloaded(scene, pool) {
        let weapon = arms.item(scene);
        let loads = match arms.button.is_some() && weapon.needs_loading() {
            true => loads(scene, pool, &arms).into_iter().map(Some).collect(),
            false => vec![None],
        };
        let spells = match arms.casts(scene) {
            true => spells::worth_casting(scene, weapon, &stock).into_iter().map(Some).collect(),
            false => vec![None],
        };
        for load in loads {
            let with = |spell: &Option<&Arc<Spell>>| Arms {
                spell: spell.cloned(),
                load: load.cloned(),
                ..arms.clone()
            };
            all.extend(spells.iter().map(with).filter(|arms| arms.cost() <= pool.budget));
        }
    }
    all
}

/// Without ammunition or a spell as yet.
fn unloaded(scene: &Scene, pool: &Pool) -> Vec<Arms> {
    let mut found = Vec::new();
    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    for offer in &pool[Slot::Weapon] {
        let weapon = offer.item.as_ref().unwrap_or(&scene.bare.data.unarmed);
        if weapon.two_handed && !pool.can_free_a_hand() {
            continue;
        }
        let buttons = weapon.category.styles.iter().enumerate();
        let buttons = buttons.filter_map(|(button, style)| Some((Some(button), style.kind?)));
        for (button, kind) in buttons.chain([(None, DamageType::Magic)]) {
            if kind.class() == scene.class {
                let measure = scene.measure(weapon, kind);
                let arms = Arms { weapon: offer.clone(), button, measure, spell: None, load: None };
                match arms.kind(weapon, scene) {
                    Some(kind) => by_kind.entry(kind).or_default().push(arms),
                    None => found.push(arms),
                }
            }
        }
    }
    for mut alike in by_kind.into_values() {
        unbeaten(&mut alike, scene.strength, |arms| arms.sum(scene));
        found.extend(alike);
    }
    tiny_sort::stable::sort_by_key(&mut found, |arms| {
        let stance =
            arms.button.map(|button| arms.item(scene).category.styles[button].stance as u8);
        stance.unwrap_or(u8::MAX)
    });
    found
}

/// What the weapon fires, less any that another with the same tags beats.
fn loads<'a>(scene: &'a Scene, pool: &'a Pool, arms: &'a Arms) -> Vec<&'a Offer> {
    let mut found = Vec::new();
    let mut by_tags = BTreeMap::<_, Vec<_>>::new();
    for offer in pool.loads_for(arms.item(scene)) {
        let Some(item) = &offer.item else { continue };
        let sum = match item.slot {
            Slot::Ammo => arms.measure.of(&item.bonuses, offer.cost),
            _ => Sum { accuracy: 0, strength: item.bonuses.ranged_strength, cost: offer.cost },
        };
        match scene.is_quirky(item) {
            true => found.push(offer),
            false => by_tags.entry(item.tags & scene.tags).or_default().push((offer, sum)),
        }
    }
    for mut alike in by_tags.into_values() {
        unbeaten(&mut alike, scene.strength, |(_, sum)| *sum);
        found.extend(alike.into_iter().map(|(offer, _)| offer));
    }
    found
}
