//! One item tried in a loadout.

use hitsplat_engine::prelude::*;

use crate::catalogue::Slot;
use crate::setup::Player;
use crate::styles::Stance;
use crate::today::{Attack, Item, Loadout, Opponent, Refusal};

/// A loadout with another item, and with a weapon in the style that does the most damage.
pub(crate) struct Trial {
    pub loadout: Loadout,
    pub attack: Attack,
    pub dps: f64,
    /// What had to come off to leave a hand for the item.
    pub displaced: Option<Arc<Item>>,
}

type Attacking = fn(&Loadout, &Opponent) -> Result<Attack, Refusal>;

impl Trial {
    /// `None` if no style makes an attack.
    pub fn of(loadout: &Loadout, opponent: &Opponent, item: &Arc<Item>) -> Option<Self> {
        Self::best(loadout, opponent, item, Loadout::attack)
    }

    /// By the weapon's special attack.
    pub fn of_special(loadout: &Loadout, opponent: &Opponent, weapon: &Arc<Item>) -> Option<Self> {
        Self::best(loadout, opponent, weapon, Loadout::special_attack)
    }

    fn best(
        loadout: &Loadout,
        opponent: &Opponent,
        item: &Arc<Item>,
        attacking: Attacking,
    ) -> Option<Self> {
        let mut loadout = loadout.clone();
        loadout.gear[item.slot] = Some(item.clone());
        let displaced = if item.two_handed { loadout.gear[Slot::Shield].take() } else { None };
        if item.slot == Slot::Weapon {
            loadout.dart.take_if(|dart| !item.can_load(dart));
            let by_hand = loadout.manual_cast.then_some((0, true));
            let mut best = None;
            for choice in (0..item.category.styles.len()).map(|it| (it, false)).chain(by_hand) {
                (loadout.style, loadout.manual_cast) = choice;
                let Ok(attack) = attacking(&loadout, opponent) else { continue };
                let merit = (attack.dps(), popularity(loadout.chosen_style().stance));
                if best.is_none_or(|(most, _)| merit > most) {
                    best = Some((merit, choice));
                }
            }
            (loadout.style, loadout.manual_cast) = best?.1;
        }
        let attack = attacking(&loadout, opponent).ok()?;
        Some(Self { dps: attack.dps(), attack, loadout, displaced })
    }

    /// The player that the loadout was read from, with the item on.
    pub fn worn_by(&self, player: &Player) -> Player {
        let loadout = &self.loadout;
        let worn = |slot| Some((slot, loadout.gear[slot].as_ref()?.id.clone()));
        Player {
            gear: Slot::ALL.into_iter().filter_map(worn).collect(),
            style: loadout.style + 1,
            manual_cast: loadout.manual_cast,
            dart: loadout.dart.as_ref().map(|dart| dart.id.clone()),
            ..player.clone()
        }
    }
}

/// Decides between styles that do the same damage, as all do for a bow with no arrows.
fn popularity(stance: Stance) -> u8 {
    match stance {
        Stance::Rapid | Stance::Autocast => 2,
        Stance::Accurate | Stance::Aggressive | Stance::Controlled => 1,
        Stance::Defensive | Stance::Longrange | Stance::DefensiveAutocast | Stance::Block => 0,
    }
}
