//! Who dealt how much damage with what, and how often the rules said each of their words.

use hashbrown::HashMap;
use hitsplat_engine::Sandbox;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::capitalised;

use hitsplat_engine::ruleset::{Harm, MAX_SIDES, Observation};

/// What one unit did with one weapon, over all fights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Damage {
    pub unit: String,
    pub name: String,
    /// Its side's id, if the unit is there at step 0.
    pub side: Option<String>,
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
    /// How often each word was said in the latest fight.
    pub said: BTreeMap<String, u64>,
}

struct Dealer {
    name: String,
    side: Option<String>,
    in_this_fight: u64,
    weapons: Vec<Damage>,
}

impl Dealer {
    fn new(name: String, side: Option<String>) -> Self {
        Self { name, side, in_this_fight: 0, weapons: Vec::new() }
    }
}

impl Ledger {
    pub fn new(sandbox: &Sandbox) -> Self {
        let start = sandbox.moment();
        let units = start.scene().units.into_iter().map(|unit| {
            let side = unit.who.side.as_deref().map(String::from);
            (unit.who.id, Dealer::new(unit.who.name.to_string(), side))
        });
        let said = start.counted_words().into_iter().map(|word| (word, 0));
        Self { units: units.collect(), said: said.collect() }
    }

    pub fn open_fight(&mut self) {
        self.said.values_mut().for_each(|count| *count = 0);
    }

    pub fn observe(&mut self, seen: Observation) {
        match seen {
            Observation::Harm(harm) => self.note(harm),
            Observation::Count(word) => {
                match self.said.get_mut(word) {
                    Some(count) => *count += 1,
                    // The rules may also say what they find in a table.
                    None => _ = self.said.insert(word.into(), 1),
                }
            }
        }
    }

    fn note(&mut self, harm: Harm) {
        let Some(dealer) = self.units.get_mut(harm.unit) else {
            self.units.insert(harm.unit.into(), Dealer::new(capitalised(harm.unit), None));
            return self.note(harm);
        };
        dealer.in_this_fight += u64::from(harm.dealt);
        let dealt = harm.dealt.into();
        let overkill = harm.overkill.into();
        match dealer.weapons.iter_mut().find(|known| known.weapon == harm.weapon) {
            Some(known) => {
                known.dealt += dealt;
                known.overkill += overkill;
            }
            None => dealer.weapons.push(Damage {
                unit: harm.unit.into(),
                name: dealer.name.clone(),
                side: dealer.side.clone(),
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
