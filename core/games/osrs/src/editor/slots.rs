//! What a player wears and carries, as the slots that the lab's searches fill.

use hitsplat_engine::edit::{Slot, missing};
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::capitalised;
use hitsplat_engine::scenario::Scenario;
use hitsplat_engine::values::{Inputs, Table};

use super::change_player;
use crate::catalogue::{Era, Slot as GearSlot};
use crate::outfit::Change;
use crate::setup::{Food, Player, Setup, SpecialPlan};
use crate::tables::PLAYERS;
use crate::today::tables::{FOODS, SPELLS};
use crate::today::{Class, GameData, Item, Loadout};

const USUAL_FOOD_COUNT: u32 = 12;

/// Where a player has one item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Worn(GearSlot),
    Spell,
    Darts,
    SpecialWeapon,
    /// From 0.
    Food(usize),
}

impl Place {
    /// In the order of the editor's slots.
    pub fn all(era: Era) -> impl Iterator<Item = Self> {
        let carried = [Self::Spell, Self::Darts, Self::SpecialWeapon, Self::Food(0), Self::Food(1)];
        let carried = carried.into_iter().filter(move |_| era == Era::Today);
        era.slots().iter().copied().map(Self::Worn).chain(carried)
    }

    fn label(self) -> String {
        match self {
            Self::Worn(slot) => capitalised(slot.name()),
            Self::Spell => "Spell".into(),
            Self::Darts => "Darts".into(),
            Self::SpecialWeapon => "Special weapon".into(),
            Self::Food(0) => "Food".into(),
            Self::Food(_) => "Second food".into(),
        }
    }

    /// Only its name is of use, as that is the same in both eras.
    fn table(self) -> &'static Table {
        match self {
            Self::Worn(slot) => slot.table(),
            Self::Spell => &SPELLS,
            Self::Darts | Self::SpecialWeapon => GearSlot::Weapon.table(),
            Self::Food(_) => &FOODS,
        }
    }

    fn item(self, player: &Player) -> Option<&String> {
        match self {
            Self::Worn(slot) => player.gear.get(&slot),
            Self::Spell => player.spell.as_ref(),
            Self::Darts => player.dart.as_ref(),
            Self::SpecialWeapon => player.special.as_ref()?.weapon.as_ref(),
            Self::Food(kind) => player.food.get(kind).map(|food| &food.item),
        }
    }

    /// Of today's weapons and armour, those that could go here at all.
    fn candidates(self, loadout: &Loadout) -> Vec<&Item> {
        let data = &loadout.data;
        let weapon = loadout.weapon();
        let fits = |item: &&Item| match self {
            Self::Worn(slot) => item.slot == slot,
            Self::Darts => weapon.can_load(item),
            Self::SpecialWeapon => item.special.is_some(),
            Self::Spell | Self::Food(_) => false,
        };
        data.weapons.iter().chain(data.armour.iter()).map(|item| &**item).filter(fits).collect()
    }

    /// Why a search should pass over one of its candidates.
    fn objection(self, loadout: &Loadout, item: &Item) -> Option<String> {
        let weapon = loadout.weapon();
        if let Some(only_in) = &item.only_in {
            Some(format!("It is not in the main game ({}).", only_in.replace('_', " ")))
        } else if self == Self::SpecialWeapon && item.unmodelled_special.is_some() {
            Some("Its special attack is not modelled.".into())
        } else if item.slot == GearSlot::Ammo && !weapon.fires.is_empty() && !weapon.can_fire(item)
        {
            Some(format!("{} cannot fire it.", weapon.name))
        } else {
            None
        }
    }

    pub(crate) fn misfits(self, loadout: &Loadout) -> BTreeMap<String, String> {
        let objection = |item: &Item| Some((item.id.clone(), self.objection(loadout, item)?));
        self.candidates(loadout).into_iter().filter_map(objection).collect()
    }

    pub(crate) fn options(self, player: &Player, loadout: &Loadout) -> Vec<String> {
        let data = &loadout.data;
        match self {
            Self::Spell if loadout.manual_cast || loadout.styles()[loadout.style].is_autocast() => {
                let spells = data.spells.iter().filter(|spell| loadout.weapon().can_cast(spell));
                spells.map(|spell| spell.id.clone()).collect()
            }
            Self::Food(kind) if kind <= player.food.len() => {
                let is_other = |id: &str| {
                    player.food.iter().enumerate().any(|(at, it)| at != kind && it.item == id)
                };
                data.foods.iter().map(|food| food.id.clone()).filter(|id| !is_other(id)).collect()
            }
            _ => {
                let mut items = self.candidates(loadout);
                items.retain(|item| self.objection(loadout, item).is_none());
                if self == Self::Worn(GearSlot::Weapon) {
                    // A matchup takes only so many, from the start of the list.
                    let class = class_of(loadout.weapon());
                    tiny_sort::stable::sort_by_key(&mut items, |item| {
                        (item.game_id != 0, class_of(item) != class, -promise(item))
                    });
                }
                items.into_iter().map(|item| item.id.clone()).collect()
            }
        }
    }
}

fn class_of(weapon: &Item) -> Option<Class> {
    weapon.category.styles[0].kind.map(|kind| kind.class())
}

/// A rough guess at a weapon's worth, which only orders a list.
fn promise(weapon: &Item) -> i32 {
    let attack = weapon.bonuses.attack;
    let accuracy = [attack.stab, attack.slash, attack.crush, attack.ranged, attack.magic];
    let damage = weapon.bonuses.strength.max(weapon.bonuses.ranged_strength);
    (accuracy.into_iter().fold(0, i32::max) + 2 * damage + 200) / weapon.speed as i32
}

/// None in 2017.
fn loadout(scenario: &Scenario, player: &Player) -> Option<Loadout> {
    let is_today = Era::of(scenario) == Era::Today;
    let inputs = is_today.then(|| Inputs::new(scenario))?.ok()?;
    let data = GameData::of(&inputs).ok()?;
    (data.code.loadout)(&data, player).ok()
}

pub(super) fn of_player(scenario: &Scenario, player: &Player) -> Vec<Slot> {
    let loadout = loadout(scenario, player);
    let slot = |place: Place| Slot {
        label: place.label(),
        table: place.table().name.clone(),
        item: place.item(player).cloned(),
        options: match (&loadout, place) {
            (Some(loadout), _) => (loadout.data.code.options)(place, player, loadout),
            (None, Place::Worn(slot)) => slot.items(scenario).map(String::from).collect(),
            (None, _) => Vec::new(),
        },
        may_be_empty: true,
    };
    Place::all(Era::of(scenario)).map(slot).collect()
}

pub(super) fn misfits(
    scenario: &Scenario,
    player: &Player,
    slot: usize,
) -> BTreeMap<String, String> {
    let place = Place::all(Era::of(scenario)).nth(slot);
    let Some((place, loadout)) = place.zip(loadout(scenario, player)) else {
        return BTreeMap::new();
    };
    (loadout.data.code.misfits)(place, &loadout)
}

pub(super) fn fill(
    scenario: &mut Scenario,
    unit: &str,
    slot: usize,
    item: Option<String>,
) -> Result<()> {
    match Place::all(Era::of(scenario)).nth(slot).ok_or_else(missing)? {
        Place::Worn(slot) => {
            change_player(scenario, unit, Change::Equip(slot, item))?;
            if slot == GearSlot::Weapon { load_weapon(scenario, unit) } else { Ok(()) }
        }
        Place::Spell => change_player(scenario, unit, Change::Spell(item)),
        Place::Darts => change_player(scenario, unit, Change::Dart(item)),
        Place::SpecialWeapon => scenario.edit_setup(|setup: &mut Setup| {
            let player = setup.player(unit)?;
            let limits = player.special.take().or(item.as_ref().map(|_| SpecialPlan::default()));
            player.special = limits.map(|it| SpecialPlan { weapon: item, style: None, ..it });
            Ok(())
        }),
        Place::Food(kind) => carry(scenario, unit, kind, item),
    }
}

/// A search tries one slot at a time, so a weapon with nothing to fire gets the strongest that it can.
fn load_weapon(scenario: &mut Scenario, unit: &str) -> Result<()> {
    let player = scenario.read_setup::<Setup>()?.player(unit)?.clone();
    let Some(loadout) = loadout(scenario, &player) else { return Ok(()) };
    let weapon = loadout.weapon();
    let strongest = |place: Place| {
        let usable = place.candidates(&loadout).into_iter();
        let usable = usable.filter(|item| place.objection(&loadout, item).is_none());
        usable.max_by_key(|item| item.bonuses.ranged_strength).map(|item| item.id.clone())
    };
    let has_ammo = loadout.gear[GearSlot::Ammo].as_ref().is_some_and(|ammo| weapon.can_fire(ammo));
    let has_darts = loadout.dart.as_ref().is_some_and(|dart| weapon.can_load(dart));
    if !weapon.fires.is_empty() && !has_ammo {
        let ammo = strongest(Place::Worn(GearSlot::Ammo));
        change_player(scenario, unit, Change::Equip(GearSlot::Ammo, ammo))
    } else if weapon.loads_darts.is_some() && !has_darts {
        change_player(scenario, unit, Change::Dart(strongest(Place::Darts)))
    } else {
        Ok(())
    }
}

fn carry(scenario: &mut Scenario, unit: &str, kind: usize, item: Option<String>) -> Result<()> {
    let mut player = Inputs::new(scenario)?.setup::<Setup>()?.player(unit)?.clone();
    match (player.food.get_mut(kind), item) {
        (Some(food), Some(item)) => food.item = item,
        (Some(_), None) => drop(player.food.remove(kind)),
        (None, Some(item)) => player.food.push(usual_food(&player, item)),
        (None, None) => {}
    }
    // The places of its foods may have moved, so their tweaks have been worked in.
    scenario.forget_tweaks(&PLAYERS, unit, &["food"]);
    scenario.edit_setup(|setup: &mut Setup| {
        let is_carried = |item: &String| player.food.iter().any(|food| food.item == *item);
        for order in setup.orders.iter_mut().filter(|order| Some(order.player) == player.id) {
            order.eat.retain(is_carried);
        }
        setup.player(unit).map(|old| old.food = player.food)
    })
}

/// Eaten at half hitpoints.
pub(crate) fn usual_food(player: &Player, item: String) -> Food {
    Food {
        item,
        count: USUAL_FOOD_COUNT,
        eat_below: player.levels.hitpoints.unsigned_abs().div_ceil(2),
    }
}
