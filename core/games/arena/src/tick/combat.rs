//! Step 6: every attack is judged on one frozen picture, and then all damage lands.

use hitsplat_engine::prelude::*;

use super::Tick;
use crate::action::Action;
use crate::catalogue::Role;
use crate::cell::Cell;
use crate::event::{Event, Reason, Toll, What, Wound};
use crate::ids::Uuid;
use crate::state::Object;

pub struct Hit {
    pub attacker: Uuid,
    pub player: usize,
    pub damage: u32,
}

/// By target.
#[derive(Default)]
pub struct Hits(BTreeMap<Uuid, Vec<Hit>>);

impl Hits {
    pub fn on(&self, target: &Object) -> &[Hit] {
        self.0.get(&target.id).map_or(&[], |hits| hits)
    }
}

impl Tick<'_> {
    pub(super) fn fight(&mut self) -> Hits {
        let picture = self.state.objects.clone();
        let crowd = self.state.crowd();
        let mut hits = Hits::default();
        for attacker in &picture {
            let action = self.action(attacker);
            let aim = action.aim(attacker.cell).unwrap_or(attacker.cell);
            let occupants = crowd.at(aim).map(|index| &picture[index]);
            let hostiles = occupants.filter(|other| other.owner != attacker.owner).collect();
            let event = match *action {
                Action::Sweep(_) => self.sweep(attacker, hostiles, &mut hits),
                Action::Shoot { cell, target } => {
                    self.shoot(attacker, cell, target, hostiles, &mut hits)
                }
                _ => continue,
            };
            self.send(event.at(aim));
        }
        for target in &picture {
            self.land(target, hits.on(target));
        }
        hits
    }

    fn sweep(&self, vanguard: &Object, hostiles: Vec<&Object>, hits: &mut Hits) -> Event {
        let toll = self.strike(vanguard, &hostiles, hits);
        Event::by(vanguard, What::SweepResolved { targets_hit: hostiles.len(), toll })
    }

    fn shoot(
        &self,
        ranger: &Object,
        cell: Cell,
        named: Option<Uuid>,
        hostiles: Vec<&Object>,
        hits: &mut Hits,
    ) -> Event {
        let kind = &self.world.types[ranger.kind];
        let in_line = kind.reaches(ranger.cell, cell, &|cell| self.world.is_passable(cell));
        let is_eligible = |other: &&Object| in_line && named.is_none_or(|id| id == other.id);
        match hostiles.into_iter().filter(is_eligible).min_by_key(|other| (other.hp, other.id)) {
            Some(target) => {
                let toll = self.strike(ranger, &[target], hits);
                Event::by(ranger, What::ShotHit { damage: kind.damage, toll }).on(Some(target.id))
            }
            None => Event::by(ranger, What::ShotMissed { from: ranger.cell, in_line })
                .because(Reason::ShotMissed)
                .on(named),
        }
    }

    fn strike(&self, attacker: &Object, targets: &[&Object], hits: &mut Hits) -> Toll {
        let damage = self.world.types[attacker.kind].damage;
        let mut toll = Toll { from: attacker.cell, ..Toll::default() };
        for target in targets {
            let hits = hits.0.entry(target.id).or_default();
            let earlier: u32 = hits.iter().map(|hit| hit.damage).sum();
            let dealt = damage.min((target.hp + target.shield).saturating_sub(earlier));
            toll.dealt += dealt;
            toll.overkill += damage - dealt;
            hits.push(Hit { attacker: attacker.id, player: attacker.owner, damage });
        }
        toll
    }

    fn land(&mut self, target: &Object, hits: &[Hit]) {
        if hits.is_empty() {
            return;
        }
        let hits = hits.iter().map(|hit| (hit.attacker, hit.damage)).collect();
        let wound = Wound { hits, shield: target.shield, hp: target.hp };
        let damage = wound.damage();
        let (shield_damage, hp_damage) = wound.split();
        let shield = target.shield - shield_damage;
        let hp = target.hp - hp_damage;
        *self.edit(target) = Object { shield, hp, ..*target };
        let what = match target.role {
            Role::Core => What::CoreDamaged { damage, shield_damage, hp_damage, wound },
            _ => What::UnitDamaged { damage, hp, wound },
        };
        self.send(Event::upon(target, what).because(Reason::Attack));
    }
}
