//! A vehicle with its fitments: whether that is legal, and the stats that follow from it.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped};
use hitsplat_engine::problem::{Within, limit};
use hitsplat_engine::values::{Inputs, Table};

use super::catalogue::{Fitment, SlotKind, Stat, Vehicle};
use super::profile::{Source, Stats};
use super::stats::{MAX_SPEED, MAX_WEAPONS, Modifier, Pools, RegenData};
use super::tables::VEHICLES;

#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    pub vehicle: Vehicle,
    /// In order, repeats allowed.
    pub fitments: Vec<Fitment>,
}

/// A fit by its ids, as it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    pub vehicle: String,
    #[serde(default)]
    pub fitments: Vec<String>,
}

/// Puts fits together, reading each item of the catalogue only once.
pub(crate) struct Parts<'a> {
    inputs: &'a Inputs,
    vehicles: BTreeMap<String, Vehicle>,
    fitments: BTreeMap<String, Fitment>,
}

impl<'a> Parts<'a> {
    pub fn new(inputs: &'a Inputs) -> Self {
        Self { inputs, vehicles: BTreeMap::new(), fitments: BTreeMap::new() }
    }

    pub fn fit(&mut self, vehicle: &str, fitments: &[String]) -> Result<Fit> {
        limit!(
            fitments.len() <= MAX_WEAPONS,
            "fitments",
            "A fit may have {MAX_WEAPONS} fitments at most."
        );
        let fitments = fitments.iter().enumerate().map(|(index, id)| {
            remembered(&mut self.fitments, id, || Fitment::read(self.inputs, id))
                .within(format_args!("fitments[{index}]"))
        });
        Ok(Fit {
            vehicle: remembered(&mut self.vehicles, vehicle, || {
                Vehicle::read(self.inputs, vehicle)
            })
            .within("vehicle")?,
            fitments: fitments.collect::<Result<_>>()?,
        })
    }
}

fn remembered<T: Clone>(
    known: &mut BTreeMap<String, T>,
    id: &str,
    read: impl FnOnce() -> Result<T>,
) -> Result<T> {
    match known.get(id) {
        Some(item) => Ok(item.clone()),
        None => Ok(known.entry(id.into()).or_insert(read()?).clone()),
    }
}

impl Fit {
    pub fn of(inputs: &Inputs, loadout: &Loadout) -> Result<Self> {
        Self::read(inputs, &loadout.vehicle, &loadout.fitments)
    }

    pub fn loadout(&self) -> Loadout {
        Loadout { vehicle: self.vehicle.id.clone(), fitments: self.fitment_ids() }
    }

    /// The same with every `old` of the catalogue's, hull or fitment, swapped for `new`.
    pub fn loadout_swapping(&self, table: &Table, old: &str, new: &str) -> Loadout {
        let mut loadout = self.loadout();
        let ids = if *table == *VEHICLES {
            core::slice::from_mut(&mut loadout.vehicle)
        } else {
            &mut loadout.fitments
        };
        ids.iter_mut().filter(|id| *id == old).for_each(|id| *id = new.into());
        loadout
    }

    /// The same with the fitment at `place` replaced or removed, or without a place one added.
    pub fn with(&self, place: Option<usize>, fitment: Option<Fitment>) -> Self {
        let mut fit = self.clone();
        let end = self.fitments.len();
        fit.fitments.splice(place.map_or(end..end, |index| index..index + 1), fitment);
        fit
    }

    pub fn read(inputs: &Inputs, vehicle: &str, fitments: &[String]) -> Result<Self> {
        Parts::new(inputs).fit(vehicle, fitments)
    }

    pub(crate) fn fitment_ids(&self) -> Vec<String> {
        self.fitments.iter().map(|fitment| fitment.id.clone()).collect()
    }

    pub fn slots_used(&self, kind: SlotKind) -> u32 {
        self.fitments.iter().filter(|fitment| fitment.slot == kind).count() as u32
    }

    pub fn complexity_used(&self) -> i64 {
        self.fitments.iter().map(|fitment| i64::from(fitment.complexity)).sum()
    }

    pub fn complexity_allowed(&self) -> i64 {
        self.modifier(Stat::Complexity).apply(self.vehicle.complexity)
    }

    /// Each rule that the fit breaks. A legal fit has none.
    pub fn faults(&self) -> Vec<String> {
        let vehicle = &self.vehicle;
        let mut faults = Vec::new();
        for fitment in &self.fitments {
            if let Some(size) = fitment.vehicle_size.filter(|size| *size != vehicle.size) {
                faults.push(format!("{} fits only {} vehicles.", fitment.name, size.name()));
            }
            if let Some(faction) = fitment.faction.filter(|faction| *faction != vehicle.faction) {
                faults.push(format!(
                    "{} fits only {} ({}) vehicles.",
                    fitment.name,
                    faction.people(),
                    faction.colour()
                ));
            }
        }
        faults.dedup();
        for kind in SlotKind::ALL {
            let used = self.slots_used(kind);
            let slots = vehicle.slot_count(kind);
            if used > slots {
                let needed = counted(
                    used,
                    &format!("{} slot", kind.name()),
                    &format!("{} slots", kind.name()),
                );
                faults.push(format!("It needs {needed} and has {slots}."));
            }
        }
        let used = self.complexity_used();
        let allowed = self.complexity_allowed();
        if used > allowed {
            faults.push(format!(
                "It needs {} complexity and has {}.",
                grouped(used),
                grouped(allowed)
            ));
        }
        faults
    }

    pub(super) fn modifier(&self, stat: Stat) -> Modifier {
        let modifiers = self.fitments.iter().filter_map(|fitment| fitment.modifiers.get(&stat));
        modifiers.fold(Modifier::default(), |sum, modifier| sum + *modifier)
    }

    pub fn stats(&self) -> Stats {
        let range = self.modifier(Stat::Range);
        let damage = self.modifier(Stat::Damage);
        let mut combat = self.vehicle.combat_data.clone();
        let mut attack_sources = Vec::new();
        let mut blast_sources = Vec::new();
        for fitment in &self.fitments {
            let source = |listed| Source { name: fitment.name.as_str().into(), listed };
            if let Some(mut attack) = fitment.attack {
                attack_sources.push(source(attack.damage));
                attack.range = attack.range.map(|tiles| range.apply_unsigned(tiles));
                attack.area = attack.area.map(|tiles| range.apply_unsigned(tiles));
                attack.damage = attack.damage.map(|listed| listed.modified(damage));
                combat.attacks.push(attack);
            }
            if let Some(mut blast) = fitment.self_destruct {
                blast_sources.push(source(Some(blast.damage)));
                blast.area = range.apply_unsigned(blast.area);
                blast.damage = blast.damage.modified(damage);
                combat.self_destructs.push(blast);
            }
            combat.low_hp_boosts.extend(fitment.low_hp_boost);
        }
        combat.received_damage_modifier = self.modifier(Stat::ReceivedDamage);
        combat.hit_chance_modifier = self.modifier(Stat::HitChance);

        let pools = |base: Pools, armour, shield| Pools {
            armour: self.modifier(armour).apply_unsigned(base.armour),
            shield: self.modifier(shield).apply_unsigned(base.shield),
        };
        let regen = RegenData {
            max_hp: pools(self.vehicle.regen_data.max_hp, Stat::MaxArmour, Stat::MaxShield),
            regeneration_mhp: pools(
                self.vehicle.regen_data.regeneration_mhp,
                Stat::ArmourRegen,
                Stat::ShieldRegen,
            ),
        };
        Stats {
            speed: self.modifier(Stat::Speed).apply_unsigned(self.vehicle.speed).min(MAX_SPEED),
            cargo_space: self.modifier(Stat::CargoSpace).apply(self.vehicle.cargo_space).max(0),
            damage_bonus: damage,
            attack_sources,
            blast_sources,
            ..Stats::new(combat, regen, "")
        }
    }
}
