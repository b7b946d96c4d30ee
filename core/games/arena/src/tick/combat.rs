//! Step 6: every attack is judged on one frozen picture, and then all damage lands.

use hitsplat_engine::prelude::*;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::action::Action;
use crate::arithmetic::absorb;
use crate::catalogue::Role;
use crate::cell::Cell;
use crate::event::{Event, Reason, Toll, What, Wound};
use crate::ids::Uuid;
use crate::state::Object;

pub struct Hit {
    target: Uuid,
    pub attacker: Uuid,
    pub player: usize,
    pub damage: u32,
}

/// By target, and then as they were dealt.
#[derive(Default)]
pub struct Hits(Vec<Hit>);

impl Hits {
    pub fn on(&self, target: &Object) -> &[Hit] {
        let rest = &self.0[self.0.partition_point(|hit| hit.target < target.id)..];
        &rest[..rest.partition_point(|hit| hit.target == target.id)]
    }

    fn add(&mut self, hit: Hit) {
        self.0.insert(self.0.partition_point(|other| other.target <= hit.target), hit);
    }
}

impl<L: Log<Event>> Tick<'_, L> {
    pub(super) fn fight(&mut self) -> Hits {
        let attackers = self.told_to(|it| matches!(it, Action::Sweep(_) | Action::Shoot { .. }));
        let mut hits = Hits::default();
        if attackers.is_empty() {
            return hits;
        }
        self.recount();
        for attacker in &attackers {
            let action = self.action(attacker);
            let aim = action.aim(attacker.cell).unwrap_or(attacker.cell);
            let occupants = self.crowd.at(aim).map(|index| &self.state.objects[index]);
            let hostiles = occupants.filter(|other| other.owner != attacker.owner);
            if let Action::Shoot { target, .. } = *action {
                let in_line = self.is_in_line(attacker, aim);
                let shot = self.shoot(attacker, hostiles.filter(|_| in_line), target, &mut hits);
                let damage = self.world.types[attacker.kind].damage;
                self.send(|| match shot {
                    Some((victim, toll)) => {
                        Event::by(attacker, What::ShotHit { damage, toll }).on(Some(victim)).at(aim)
                    }
                    None => {
                        let what = What::ShotMissed { from: attacker.cell, in_line };
                        Event::by(attacker, what).because(Reason::ShotMissed).on(target).at(aim)
                    }
                });
            } else {
                let before = hits.0.len();
                let toll = self.strike(attacker, hostiles, &mut hits);
                let targets_hit = hits.0.len() - before;
                self.send(|| {
                    Event::by(attacker, What::SweepResolved { targets_hit, toll }).at(aim)
                });
            }
        }
        for hits in hits.0.chunk_by(|one, other| one.target == other.target) {
            let index = self.state.find(hits[0].target).expect("nobody is removed meanwhile");
            self.land(self.state.objects[index], hits);
        }
        hits
    }

    fn is_in_line(&self, ranger: &Object, cell: Cell) -> bool {
        let kind = &self.world.types[ranger.kind];
        kind.reaches(ranger.cell, cell, &|cell| self.world.is_passable(cell))
    }

    /// Hits the one that was named, or else the weakest, and says which it was.
    fn shoot<'a>(
        &self,
        ranger: &Object,
        hostiles: impl Iterator<Item = &'a Object>,
        named: Option<Uuid>,
        hits: &mut Hits,
    ) -> Option<(Uuid, Toll)> {
        let eligible = hostiles.filter(|other| named.is_none_or(|id| id == other.id));
        let target = eligible.min_by_key(|other| (other.hp, other.id))?;
        Some((target.id, self.strike(ranger, [target], hits)))
    }

    fn strike<'a>(
        &self,
        attacker: &Object,
        targets: impl IntoIterator<Item = &'a Object>,
        hits: &mut Hits,
    ) -> Toll {
        let damage = self.world.types[attacker.kind].damage;
        let mut toll = Toll { from: attacker.cell, ..Toll::default() };
        for target in targets {
            let earlier: u32 = hits.on(target).iter().map(|hit| hit.damage).sum();
            let dealt = damage.min((target.hp + target.shield).saturating_sub(earlier));
            toll.dealt += dealt;
            toll.overkill += damage - dealt;
            hits.add(Hit {
                target: target.id,
                attacker: attacker.id,
                player: attacker.owner,
                damage,
            });
        }
        toll
    }

    fn land(&mut self, target: Object, hits: &[Hit]) {
        let (shield_damage, hp_damage) =
            absorb(hits.iter().map(|hit| hit.damage).sum(), target.shield, target.hp);
        let hp = target.hp - hp_damage;
        *self.edit(&target) = Object { shield: target.shield - shield_damage, hp, ..target };
        self.send(|| {
            let hits = hits.iter().map(|hit| (hit.attacker, hit.damage)).collect();
            let wound = Wound { hits, shield: target.shield, hp: target.hp };
            let damage = wound.damage();
            let what = match target.role {
                Role::Core => What::CoreDamaged { damage, shield_damage, hp_damage, wound },
                _ => What::UnitDamaged { damage, hp, wound },
            };
            Event::upon(&target, what).because(Reason::Attack)
        });
    }
}
