//! A player as the fight has it between two orders: its kits and its food, looked up.

use hitsplat_engine::prelude::*;
use hitsplat_engine::problem::{Within, at_most, each, ensure};
use hitsplat_engine::values::Inputs;

use super::arithmetic::{Figures, Kit};
use super::catalogue::Slot;
use super::outfit::Change;
use super::setup::{self, MAX_FOODS, NEEDS_TODAY, Player, SpecialPlan};
use super::state::{Activity, State};

pub struct Loadout {
    pub player: Player,
    usual: Kits,
    /// What its plan for special attacks has it hold.
    special: Kits,
    pub foods: Vec<Food>,
}

/// Which of which loadout's kits.
#[derive(Clone, Copy)]
pub struct KitId {
    pub loadout: usize,
    pub is_special: bool,
    pub has_prayer: bool,
}

/// One set of gear, with the player's prayers and once they have run out.
#[derive(Clone)]
struct Kits {
    praying: Rc<Kit>,
    out_of_prayer: Rc<Kit>,
}

pub struct Food {
    pub name: Rc<str>,
    pub heals: u32,
    /// Whether it may follow other food at once.
    pub is_combo: bool,
    pub eat_below: u32,
}

impl Loadout {
    pub fn read(inputs: &Inputs, figures: &Figures, mut player: Player) -> Result<Self> {
        let usual = Kits::read(inputs, figures, &player)?;
        player.style = usual.praying.style + 1;
        at_most(MAX_FOODS, "food", player.food.len())?;
        let foods = each("food", &player.food, |food| Food::read(figures, food))?;
        if let [first, second] = &player.food[..] {
            ensure!(first.item != second.item, "food[1].item", "This food is listed twice.");
        }
        let special = match &player.special {
            Some(plan) => Kits::of_plan(inputs, figures, &player, plan).within("special")?,
            None => usual.clone(),
        };
        Ok(Self { player, usual, special, foods })
    }

    #[inline]
    pub fn kit(&self, id: KitId) -> &Kit {
        let kits = if id.is_special { &self.special } else { &self.usual };
        if id.has_prayer { &kits.praying } else { &kits.out_of_prayer }
    }

    /// Whether the player's plan has it use a special attack next.
    pub fn plans_special(&self, state: &State, who: usize, activity: &Activity) -> bool {
        let (Some(plan), Some(special), Activity::Attacking(target)) =
            (&self.player.special, self.special_kit().special, activity)
        else {
            return false;
        };
        let energy = &state.players[who].energy;
        let uses = energy.uses.get(target).copied().unwrap_or_default();
        special.energy <= energy.left
            && state.monsters[*target].hitpoints_to_come() > 0
            && plan.times.is_none_or(|times| uses.count < times)
            && !(plan.until_hit && uses.has_hit)
    }

    pub fn usual_kit(&self) -> &Kit {
        &self.usual.praying
    }

    pub fn special_kit(&self) -> &Kit {
        &self.special.praying
    }
}

impl Kits {
    fn read(inputs: &Inputs, figures: &Figures, player: &Player) -> Result<Self> {
        let praying = Rc::new(figures.kit(inputs, player)?);
        let out_of_prayer = match praying.prayer.drain {
            0 => praying.clone(),
            _ => figures.kit(inputs, &Player { prayers: Vec::new(), ..player.clone() })?.into(),
        };
        Ok(Self { praying, out_of_prayer })
    }

    /// A plan that names no weapon does nothing while the one in hand has no special attack.
    fn of_plan(
        inputs: &Inputs,
        figures: &Figures,
        player: &Player,
        plan: &SpecialPlan,
    ) -> Result<Self> {
        ensure!(matches!(figures, Figures::Today(_)), "", "{NEEDS_TODAY}");
        let mut switched = Player { manual_cast: false, ..player.clone() };
        if let Some(weapon) = &plan.weapon {
            switched
                .change(inputs, Change::Equip(Slot::Weapon, Some(weapon.clone())))
                .within("weapon")?;
            switched.style = 1;
        }
        switched.style = plan.style.unwrap_or(switched.style);
        let kits = Self::read(inputs, figures, &switched)?;
        ensure!(
            plan.weapon.is_none() || kits.praying.special.is_some(),
            "weapon",
            "{} has no special attack that is modelled.",
            kits.praying.weapon_name
        );
        Ok(kits)
    }
}

impl Food {
    fn read(figures: &Figures, carried: &setup::Food) -> Result<Self> {
        let Figures::Today(data) = figures else { return Err(Problem::new(NEEDS_TODAY)) };
        let food = data.foods.find(&carried.item).within("item")?;
        Ok(Self {
            name: food.name.as_str().into(),
            heals: food.heals,
            is_combo: food.combo,
            eat_below: carried.eat_below,
        })
    }
}
