//! What stays the same through every search in one class: the player, the monster, and the effects
//! that could come into play between them.

use hitsplat_engine::prelude::*;

use super::frontier::Strength;
use super::measure::Measure;
use super::sets::{Stock, could_apply};
use crate::catalogue::Slot;
use crate::today::{Class, DamageType, Effect, GameData, Item, Loadout, Opponent, Quirk, Tags};

pub(super) struct Scene {
    pub class: Class,
    /// With the class's prayers and boosts, and nothing worn.
    pub bare: Loadout,
    pub opponent: Opponent,
    /// The opponent without any cap on hits, so that more strength never deals less to it.
    uncapped: Opponent,
    pub strength: Strength,
    pub effects: Vec<Arc<Effect>>,
    /// The tags that can make a difference.
    pub tags: Tags,
    /// The effects that break the rule that more of a bonus is better.
    quirks: Vec<(Arc<Effect>, Quirk)>,
    uses_strength: Tags,
    /// The words that hold whatever is worn.
    pub circumstances: Tags,
}

impl Scene {
    pub fn new(class: Class, bare: Loadout, opponent: Opponent) -> Self {
        let data = bare.data.clone();
        let punch = data.tag("melee") | data.tag("crush") | data.unarmed.tags;
        let circumstances = bare.words(&opponent).without(punch) | data.tag(class.name());
        let effects = possible_effects(&data, class, circumstances);
        let uses_strength = data.tag("uses_strength");
        let clauses = effects.iter().flat_map(|effect| &effect.when.clauses);
        let tags = clauses.map(|clause| clause.any).chain(effects.iter().map(|it| it.pieces()));
        let quirks = effects.iter().filter_map(|effect| Some((effect.clone(), effect.quirk()?)));
        let quirks: Vec<_> = quirks.collect();
        let mut uncapped = opponent.clone();
        let mut strength = Strength::NeverHurts;
        for (cap, _) in quirks.iter().filter(|(_, quirk)| *quirk == Quirk::CapsHits) {
            let monster = Arc::make_mut(&mut uncapped.monster);
            monster.tags = monster.tags.without(cap.when.wanted());
            strength = Strength::MayHurt;
        }
        Self {
            tags: tags.fold(uses_strength, |all, tags| all | tags),
            circumstances,
            class,
            bare,
            opponent,
            uncapped,
            strength,
            effects,
            quirks,
            uses_strength,
        }
    }

    /// Whether an item must be tried even if another has better bonuses.
    pub fn is_quirky(&self, item: &Item) -> bool {
        self.quirks.iter().any(|(effect, _)| item.tags.intersects(effect.when.wanted()))
    }

    /// Whether a weapon casts by hand just as it does in an autocast style.
    pub fn casts_alike(&self, weapon: &Item) -> bool {
        let manual = self.bare.data.tag("manual");
        let tells_apart =
            |effect: &&Arc<Effect>| effect.when.clauses.iter().any(|it| it.any.intersects(manual));
        !self.effects.iter().filter(tells_apart).any(|it| it.when.wanted().intersects(weapon.tags))
    }

    pub fn measure(&self, weapon: &Item, kind: DamageType) -> Measure {
        let by_strength = kind == DamageType::Ranged && weapon.tags.intersects(self.uses_strength);
        Measure::plain(kind, if by_strength { Class::Melee } else { kind.class() })
    }

    /// The usual measure, and any other by which a quirk could make some armour the best.
    pub fn measures(&self, usual: Measure, words: Tags, stock: &Stock) -> Vec<Measure> {
        let mut measures = vec![usual];
        for (_, quirk) in self.quirks.iter().filter(|(it, _)| could_apply(it, words, stock)) {
            let other = match *quirk {
                Quirk::HurtsOnAMiss => Measure { seeks_misses: true, ..usual },
                Quirk::StrengthFromDefence(rate) if usual.strength == Class::Melee => {
                    Measure { defence_a_strength: Some(rate), ..usual }
                }
                _ => usual,
            };
            if !measures.contains(&other) {
                measures.push(other);
            }
        }
        measures
    }

    /// 0 if the attack is refused.
    pub fn dps(&self, loadout: &Loadout) -> f64 {
        loadout.attack(&self.opponent).map_or(0.0, |attack| attack.dps())
    }

    /// No loadout with the same effects and no more of either bonus deals more.
    pub fn ceiling(&self, loadout: &Loadout) -> f64 {
        loadout.attack(&self.uncapped).map_or(0.0, |attack| attack.dps())
    }
}

/// Leaves out those that need another class, or what the monster and the circumstances lack.
fn possible_effects(data: &GameData, class: Class, words: Tags) -> Vec<Arc<Effect>> {
    let mut by_slot = [Tags::NONE; Slot::ALL.len()];
    for item in data.weapons.iter().chain(data.armour.iter()).chain([&data.unarmed]) {
        by_slot[item.slot as usize] |= item.tags;
    }
    let mut chosen = data.tag("fired");
    for kind in DamageType::ALL.into_iter().filter(|kind| kind.class() == class) {
        chosen |= data.tag(kind.name());
    }
    if class == Class::Magic {
        let casts = data.tag("casting") | data.tag("manual");
        chosen = data.spells.iter().fold(chosen | casts, |tags, spell| tags | spell.tags);
    }
    let stock = by_slot.into_iter().fold(Stock::default().with(chosen), Stock::with);
    data.effects_on(class).filter(|effect| could_apply(effect, words, &stock)).cloned().collect()
}
