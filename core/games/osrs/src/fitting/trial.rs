//! One item tried in a loadout.

use core::cell::OnceCell;

use hitsplat_engine::prelude::*;

use super::offers::class_of;
use crate::best::prepared_for;
use crate::catalogue::Slot;
use crate::setup::Player;
use crate::styles::Stance;
use crate::today::{Attack, Class, Item, Loadout, Opponent, Refusal};

/// A player who tries items on, with the prayers and the boost that it would use in each class.
pub(crate) struct Wearer<'a> {
    player: &'a Player,
    loadout: &'a Loadout,
    prepared: [OnceCell<Option<Loadout>>; Class::ALL.len()],
}

/// A loadout with another item. A weapon is loaded, and in the style that does the most damage.
pub(crate) struct Trial {
    pub loadout: Loadout,
    pub attack: Attack,
    pub dps: f64,
    /// What had to come off to leave a hand for the item.
    pub displaced: Option<Arc<Item>>,
    /// The ammunition or the darts that the weapon had to be given.
    pub load: Option<Arc<Item>>,
}

type Attacking = fn(&Loadout, &Opponent) -> Result<Attack, Refusal>;

impl<'a> Wearer<'a> {
    /// `loadout` is the one that `player` reads as.
    pub fn new(player: &'a Player, loadout: &'a Loadout) -> Self {
        Self { player, loadout, prepared: Default::default() }
    }

    /// `None` if no style makes an attack.
    pub fn trial(&self, opponent: &Opponent, item: &Arc<Item>) -> Option<Trial> {
        Trial::best(self.loadout, opponent, item, Loadout::attack, &|class| self.loadout_in(class))
    }

    /// The player with the item on.
    pub fn after(&self, trial: &Trial) -> Player {
        let loadout = &trial.loadout;
        let worn = |slot| Some((slot, loadout.gear[slot].as_ref()?.id.clone()));
        Player {
            gear: Slot::ALL.into_iter().filter_map(worn).collect(),
            style: loadout.style + 1,
            manual_cast: loadout.manual_cast,
            dart: loadout.dart.as_ref().map(|dart| dart.id.clone()),
            ..self.player_in(class_of(loadout))
        }
    }

    /// In its own class, it keeps whatever it has on.
    pub fn player_in(&self, class: Class) -> Player {
        match class == class_of(self.loadout) {
            true => self.player.clone(),
            false => prepared_for(&self.loadout.data, self.player.clone(), class),
        }
    }

    fn loadout_in(&self, class: Class) -> Option<&Loadout> {
        if class == class_of(self.loadout) {
            return Some(self.loadout);
        }
        let read = || Loadout::read(&self.loadout.data, &self.player_in(class)).ok();
        self.prepared[class as usize].get_or_init(read).as_ref()
    }
}

impl Trial {
    /// By the weapon's special attack. For one attack, the prayers and boosts stay as they are.
    pub fn of_special(loadout: &Loadout, opponent: &Opponent, weapon: &Arc<Item>) -> Option<Self> {
        Self::best(loadout, opponent, weapon, Loadout::special_attack, &|_| Some(loadout))
    }

    fn best<'a>(
        own: &Loadout,
        opponent: &Opponent,
        item: &Arc<Item>,
        attacking: Attacking,
        prepared: &dyn Fn(Class) -> Option<&'a Loadout>,
    ) -> Option<Self> {
        let attempt = |mut loadout: Loadout, load: Option<Arc<Item>>| {
            loadout.gear[item.slot] = Some(item.clone());
            let displaced = loadout.gear[Slot::Shield].take_if(|_| item.two_handed);
            match &load {
                Some(ammo) if ammo.slot == Slot::Ammo => loadout.gear[Slot::Ammo] = load.clone(),
                Some(_) => loadout.dart = load.clone(),
                None => {}
            }
            let attack = attacking(&loadout, opponent).ok()?;
            Some(Self { dps: attack.dps(), attack, loadout, displaced, load })
        };
        if item.slot != Slot::Weapon {
            return attempt(own.clone(), None);
        }
        let in_style = |style: usize, manual_cast: bool, load: Option<Arc<Item>>| {
            let kind = item.category.styles[style].kind;
            let class = kind.map_or(Class::Melee, |kind| kind.class());
            let mut loadout = prepared(if manual_cast { Class::Magic } else { class })?.clone();
            (loadout.style, loadout.manual_cast) = (style, manual_cast);
            loadout.dart.take_if(|dart| !item.can_load(dart));
            attempt(loadout, load)
        };
        let styles = 0..item.category.styles.len();
        let usual = styles.clone().max_by_key(|it| popularity(item.category.styles[*it].stance))?;
        let loaded = loads_for(own, item).filter_map(|it| in_style(usual, false, Some(it.clone())));
        let load = Self::strongest(loaded).and_then(|trial| trial.load);
        let by_hand = own.manual_cast.then(|| in_style(0, true, None)).flatten();
        Self::strongest(styles.filter_map(|it| in_style(it, false, load.clone())).chain(by_hand))
    }

    /// The first of equals.
    fn strongest(trials: impl Iterator<Item = Self>) -> Option<Self> {
        let merit = |it: &Self| (it.dps, popularity(it.loadout.chosen_style().stance));
        trials.reduce(|best, next| if merit(&next) > merit(&best) { next } else { best })
    }
}

/// What a weapon could be given to fire. Nothing, if it needs nothing or the loadout has some.
fn loads_for<'a>(loadout: &'a Loadout, weapon: &'a Item) -> impl Iterator<Item = &'a Arc<Item>> {
    let fits = |load: &&Arc<Item>| weapon.can_fire(load) || weapon.can_load(load);
    let is_loaded = loadout.gear[Slot::Ammo].iter().chain(&loadout.dart).any(|it| fits(&it));
    let data = &loadout.data;
    let list = if weapon.loads_darts.is_some() { &data.weapons } else { &data.armour };
    let all = (weapon.needs_loading() && !is_loaded).then(|| list.iter()).into_iter().flatten();
    all.filter(fits).filter(|load| load.unmodelled.is_none() && is_offered(loadout, load))
}

/// Whether to suggest an item: one of the main game that the levels allow. One without its charges
/// is not, as its working form is.
pub(crate) fn is_offered(loadout: &Loadout, item: &Item) -> bool {
    item.only_in.is_none() && item.is_allowed_at(&loadout.base) && !item.is_spent()
}

/// Decides between styles that do the same damage, as all do for a bow with no arrows.
fn popularity(stance: Stance) -> u8 {
    match stance {
        Stance::Rapid | Stance::Autocast => 2,
        Stance::Accurate | Stance::Aggressive | Stance::Controlled => 1,
        Stance::Defensive | Stance::Longrange | Stance::DefensiveAutocast | Stance::Block => 0,
    }
}
