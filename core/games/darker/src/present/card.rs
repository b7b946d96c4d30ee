//! The inspector.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped};
use hitsplat_engine::present::{Card, Row, Sentence, Trail, sentence};

use super::scene::{Projection, aircraft_bars};
use super::wording::seconds;
use crate::Darker;
use crate::catalogue::LockKind;
use crate::combat::clock::ticks_in;
use crate::combat::damage::{Region, hits_to_kill, recovery};
use crate::combat::diffuser::Phase;
use crate::combat::space::Position;
use crate::range::launch_interval;
use crate::state::{Aircraft, Piece, Player};

fn whereabouts(position: Position) -> String {
    let cell = position.cell();
    format!("cell {}, {} · height {}", cell.x, cell.y, grouped(position.height()))
}

impl Darker {
    pub(super) fn card_of(&self, piece: Piece) -> Card {
        let card = match (piece, &self.state.player) {
            (Piece::Aircraft(index), _) => self.aircraft_card(&self.state.aircraft[index]),
            (Piece::Building(site), _) => self.building_card(site),
            (Piece::Player, player) => {
                player.as_ref().map(|it| self.player_card(it)).unwrap_or_default()
            }
        };
        let who = self.name_of(piece);
        Card { title: who.name.to_string(), tone: who.tone, ..card }
    }

    fn player_card(&self, player: &Player) -> Card {
        let armoury = &self.world.armoury;
        let slots = format!("{} / {}", self.state.shots.len(), armoury.rules.projectile_slots);
        let rounds =
            player.control.rounds_left(armoury).map(|left| Row::new("Rounds left", grouped(left)));
        Card {
            whereabouts: whereabouts(player.body.position),
            bars: self.player_bars(player),
            plans: vec![self.readiness(player)],
            facts: [Row::new("Projectile slots taken", slots)].into_iter().chain(rounds).collect(),
            ..Card::default()
        }
    }

    fn readiness(&self, player: &Player) -> Sentence {
        let armoury = &self.world.armoury;
        let control = &player.control;
        let weapon = &armoury.weapons[control.selected];
        let state = match (weapon.lock, player.lock) {
            _ if player.crash.is_some() => return sentence!["It has crashed."],
            _ if control.reserve < armoury.cost(weapon) && control.charge == 0 => {
                format!("waits for {} energy.", grouped(armoury.cost(weapon)))
            }
            (_, Some(piece)) => {
                return sentence![&*weapon.name, " is locked on to ", self.name_of(piece), "."];
            }
            (Some(_), None) if control.blind_for > 0 => {
                format!("is loading for {}.", seconds(control.blind_for))
            }
            (Some(LockKind::Aircraft), None) => "needs an aircraft ahead, within 16 cells.".into(),
            (Some(LockKind::Building), None) if weapon.is_caero() && !armoury.rules.redux => {
                "needs a permitted building ahead, within 16 cells.".into()
            }
            (Some(LockKind::Building), None) => "has no building to lock on to.".into(),
            (None, None) => "is ready, and needs no lock.".into(),
        };
        sentence![&*weapon.name, " ", state]
    }

    fn aircraft_card(&self, aircraft: &Aircraft) -> Card {
        let kind = &aircraft.kind;
        let armoury = &self.world.armoury;
        let plan = match aircraft.hull.deadline.map(|deadline| deadline.left(self.state.now())) {
            _ if aircraft.removed => "Destroyed.".into(),
            Some(left) => {
                format!("Shot down. The wreck is gone in {} at most.", seconds(left.max(0) as u32))
            }
            None => {
                let course = match (aircraft.cruise, aircraft.route.len()) {
                    (0, _) => "Hovers",
                    (_, 0) => "Flies straight on",
                    _ => "Flies its circuit",
                };
                let healed = grouped(recovery(ticks_in(10), kind.recovery_shift));
                format!(
                    "{course}, and sheds {healed} damage a second. On this range it does not fire back."
                )
            }
        };
        let weapon = self.state.pilot().map(|player| &armoury.weapons[player.control.selected]);
        let facts = weapon.filter(|weapon| weapon.has_fixed_strength()).map(|weapon| {
            let hits = match Region::of(armoury.strength(weapon), kind.resistance) {
                Region::Shrugged => None,
                region => hits_to_kill(region.increment(), 0),
            };
            let hits =
                hits.map_or("shrugged off".into(), |hits| counted(hits, "quick hit", "quick hits"));
            Row::new(&*weapon.name, hits)
        });
        let circuit = aircraft.route.last().into_iter().chain(aircraft.route.iter());
        let points = circuit.map(|position| Projection::Above.point(*position)).collect();
        Card {
            whereabouts: whereabouts(aircraft.body.position),
            bars: aircraft_bars(aircraft),
            plans: vec![sentence![plan]],
            facts: facts.into_iter().collect(),
            route: Some(Trail { points, tone: aircraft.who.tone, planned: true }),
            ..Card::default()
        }
    }

    fn building_card(&self, index: usize) -> Card {
        let site = &self.world.sites[index];
        let state = self.state.cells[index];
        let standing = match (site.kind.is_linked(state), state.is_permitted()) {
            (_, true) if state.is_damaged() => {
                "Ruined. Damage leaves the permission bit set, so its ring stays."
            }
            (_, false) if state.is_damaged() => "Ruined.",
            _ if site.kind.is_beacon() => "Powers the Caero Weapon, the more the nearer its lamp.",
            (false, _) => "The game has no ruin for it, so nothing can harm it.",
            (true, true) => "A permitted target. One hit on the right part ruins it.",
            (true, false) => "Not a permitted target, though some weapons need no permission.",
        };
        let gas = match self.gas_on(index) {
            Some(Phase::Spreading { ready_in }) => {
                Some(format!("The gas is ready in {}.", seconds(ready_in)))
            }
            Some(Phase::Ready { clears_in }) => {
                Some(format!("The gas is ready, for {}.", seconds(clears_in)))
            }
            Some(Phase::Cleared) | None => None,
        };
        let is_open =
            state.launches() && self.state.hangars.iter().any(|hangar| hangar.site == index);
        let player =
            self.state.pilot().filter(|_| is_open).map(|player| player.body.position.cell());
        let launches = player.map(|player| match launch_interval(site.cell, player) {
            Some(ticks) => format!("Launches an aircraft every {}.", seconds(ticks)),
            None => "Launches once the player is within 16 cells.".into(),
        });
        Card {
            whereabouts: format!("cell {}, {}", site.cell.x, site.cell.y),
            plans: [standing.into()]
                .into_iter()
                .chain(gas)
                .chain(launches)
                .map(|it| sentence![it])
                .collect(),
            ..Card::default()
        }
    }
}
