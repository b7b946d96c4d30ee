//! Who dealt how much damage with what.

use hashbrown::HashMap;
use hitsplat_engine::Sandbox;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::capitalised;
use hitsplat_engine::present::{Tone, UnitRef};
use hitsplat_engine::ruleset::{Harm, MAX_SIDES};

/// What one unit did with one weapon, over all fights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Damage {
    pub unit: String,
    pub name: String,
    /// Its side's, if the unit is there at step 0.
    pub hue: Option<u8>,
    pub weapon: String,
    pub dealt: u128,
    pub overkill: u128,
}

impl Damage {
    fn order(&self, other: &Self) -> core::cmp::Ordering {
        (self.unit.len(), &self.unit, &self.weapon).cmp(&(
            other.unit.len(),
            &other.unit,
            &other.weapon,
        ))
    }

    pub(super) fn merge(sorted: &mut Vec<Self>, more: Vec<Self>) {
        for new in more {
            match sorted.binary_search_by(|known| known.order(&new)) {
                Ok(place) => {
                    sorted[place].dealt += new.dealt;
                    sorted[place].overkill += new.overkill;
                }
                Err(place) => sorted.insert(place, new),
            }
        }
    }
}

/// Adds up blows, allocating only for a unit or a weapon that it has not yet seen.
pub(super) struct Ledger {
    units: HashMap<Rc<str>, Dealer>,
}

struct Dealer {
    who: UnitRef,
    in_this_fight: u64,
    weapons: Vec<Damage>,
}

impl Dealer {
    fn new(who: UnitRef) -> (Rc<str>, Self) {
        (who.id.clone(), Self { who, in_this_fight: 0, weapons: Vec::new() })
    }
}

impl Ledger {
    pub fn new(sandbox: &Sandbox) -> Self {
        let units = sandbox.moment().scene().units;
        Self { units: units.into_iter().map(|unit| Dealer::new(unit.who)).collect() }
    }

    pub fn note(&mut self, harm: Harm) {
        let Some(dealer) = self.units.get_mut(harm.unit) else {
            let newcomer = UnitRef::neutral(harm.unit, &capitalised(harm.unit), Tone::Plain);
            self.units.extend([Dealer::new(newcomer)]);
            return self.note(harm);
        };
        dealer.in_this_fight += u64::from(harm.dealt);
        let dealt = harm.dealt.into();
        let overkill = harm.overkill.into();
        match dealer.weapons.iter_mut().find(|known| known.weapon == harm.weapon) {
            Some(known) => {
                (known.dealt, known.overkill) = (known.dealt + dealt, known.overkill + overkill)
            }
            None => dealer.weapons.push(Damage {
                unit: harm.unit.into(),
                name: dealer.who.name.to_string(),
                hue: if let Tone::Side(hue) = dealer.who.tone { Some(hue) } else { None },
                weapon: harm.weapon.into(),
                dealt,
                overkill,
            }),
        }
    }

    /// The damage of the trial just played, by side.
    pub fn close_fight(&mut self, sandbox: &Sandbox) -> [u64; MAX_SIDES] {
        let mut by_side = [0; MAX_SIDES];
        for (unit, dealer) in self.units.iter_mut().filter(|(_, dealer)| dealer.in_this_fight > 0) {
            let dealt = core::mem::take(&mut dealer.in_this_fight);
            if let Some(fate) = sandbox.fate_in_trial(unit) {
                by_side[fate.side] += dealt;
            }
        }
        by_side
    }

    /// All that has been noted since this was last called, sorted.
    pub fn take(&mut self) -> Vec<Damage> {
        let weapons = self.units.values_mut().flat_map(|dealer| dealer.weapons.drain(..));
        let mut damage: Vec<_> = weapons.collect();
        tiny_sort::stable::sort_by(&mut damage, Damage::order);
        damage
    }
}
