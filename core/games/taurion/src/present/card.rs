//! The inspector: what a fighter will do next and why, or why it holds fire.

use hitsplat_engine::grid::Hex;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped, listed};
use hitsplat_engine::present::{Card, Patch, Row, Sentence, Tone, sentence};

use super::scene::{disc, zone_name};
use super::wording;
use crate::Taurion;
use crate::catalogue::item_name;
use crate::editor::Piece;
use crate::event::Weapon;
use crate::index::{Index, Search};
use crate::route::Plan;
use crate::state::Place;
use crate::stats::{MAX_REACH, MAX_SPEED, Modifier};

fn tiles(distance: i32) -> String {
    counted(distance, "tile", "tiles")
}

impl Taurion {
    pub(super) fn card_of(&self, piece: &str) -> Option<Card> {
        let plain = |title: &str, tile: Hex, note: &str| Card {
            title: title.into(),
            whereabouts: tile.to_string(),
            plans: vec![sentence![note]],
            ..Card::default()
        };
        Some(match Piece::parse(piece)? {
            Piece::Fighter(id) => self.fighter_card(*self.world.by_id.get(&id)?),
            Piece::Obstacle(index) => plain(
                "Obstacle",
                *self.world.obstacles.get(index)?,
                "Blocks driving, but not fire.",
            ),
            Piece::Zone(index) => {
                let zone = self.world.safe_zones.get(index)?;
                let mut card = plain(
                    &zone_name(zone),
                    zone.centre,
                    "Nobody inside fires, or can be fired at.",
                );
                card.plans.extend(zone.faction.map(|_| {
                    sentence!["Its own faction drives faster here, and no other can enter."]
                }));
                card.facts.extend(
                    (index >= self.world.own_zone_count)
                        .then(|| Row::new("Radius", tiles(zone.radius as i32))),
                );
                card
            }
            Piece::Loot(tile) => {
                let pile = self.state.piles().remove(&tile)?;
                let facts = pile
                    .into_iter()
                    .map(|(item, count)| Row::new(item_name(item), grouped(count)))
                    .collect();
                Card { facts, ..plain("Loot", tile, "Dropped by what was destroyed here.") }
            }
        })
    }

    fn fighter_card(&self, who: usize) -> Card {
        let spec = &self.world.fighters[who];
        let fighter = &self.state.fighters[who];
        let side = spec.faction.map_or("Ancient", |faction| faction.colour());
        let mut card = Card {
            title: spec.who.name.to_string(),
            tone: spec.who.tone,
            whereabouts: format!("{side} · {}", fighter.tile),
            bars: self.bars(who),
            ..Card::default()
        };
        match fighter.place {
            Place::Removed(block) => {
                card.plans.push(sentence![format!("Destroyed in block {block}.")])
            }
            Place::Inside(building) => {
                let building = &self.world.fighters[building].who;
                card.plans.push(sentence![
                    "Holds fire: it is inside ",
                    building,
                    ", out of anyone’s reach."
                ]);
                let leaves = self.fresh_order(who).is_some_and(|order| order.leave);
                card.plans.extend(leaves.then(|| {
                    sentence![
                        "Comes out next block, on the nearest free tile (the sandbox’s rule)."
                    ]
                }));
            }
            Place::Map | Place::Gone => {
                card.plans = self.fire_plans(who);
                let plan = self.plan(who);
                card.plans.extend(self.drive_plans(who, &plan));
                card.reach = self.reach(who);
                card.route = self.route(who, &plan.legs);
            }
        }
        if fighter.is_alive() {
            card.facts = self.facts(who);
        }
        card
    }

    fn range_modifier(&self, who: usize) -> Modifier {
        let fighter = &self.state.fighters[who];
        self.world.fighters[who].stats.live(fighter.hp.armour, &fighter.effects).range
    }

    fn fire_plans(&self, who: usize) -> Vec<Sentence> {
        let spec = &self.world.fighters[who];
        let fighter = &self.state.fighters[who];
        let mut plans = Vec::new();
        if spec.faction.is_none() {
            plans
                .push(sentence!["Ancient: nothing can target or harm it, and it shelters anyone."]);
        }
        match (spec.stats.enemy_reach, fighter.target) {
            _ if fighter.in_safe_zone => plans.push(sentence![
                "Holds fire: it is in a safe zone, where nobody fires or is fired at."
            ]),
            (None, _) if spec.faction.is_none() || fighter.friends_in_reach => {}
            (None, _) => plans.push(sentence!["Holds fire: it has no weapon to aim."]),
            (Some(_), None) if self.given_target(who) == Some(None) => {
                plans.push(sentence!["Holds fire next block: the scenario gives it no target."])
            }
            (Some(reach), None) => {
                plans.push(self.why_no_target(who, self.range_modifier(who).apply_to_reach(reach)))
            }
            (Some(_), Some(target)) => plans.extend(self.why_this_target(who, target)),
        }
        plans.extend(
            fighter
                .friends_in_reach
                .then(|| sentence!["Supports the friends in its area next block."]),
        );
        plans
    }

    /// What the scenario says of its first shot, until that has been fired.
    fn given_target(&self, who: usize) -> Option<Option<usize>> {
        self.world.given_targets.as_ref().filter(|_| self.state.block == 0).map(|given| given[who])
    }

    fn why_this_target(&self, who: usize, target: usize) -> Vec<Sentence> {
        let stats = &self.world.fighters[who].stats;
        let fighter = &self.state.fighters[who];
        let distance = fighter.tile.distance(self.state.fighters[target].tile);
        let mut index = Index::default();
        index.refresh(&self.world, &self.state);
        let enemies = Search::by(&self.world, &self.state, who, false);
        let nearest = index.nearest(enemies, fighter.tile, distance, &mut Vec::new(), |_| 0);
        let kind =
            if fighter.effects.mentecon { "of friend or foe, under a mentecon" } else { "enemy" };
        let reason = match nearest.map_or(1, |nearest| nearest.tied) {
            _ if self.given_target(who) == Some(Some(target)) => {
                " next block, as the scenario says.".into()
            }
            1 => format!(" next block: nearest {kind}, {} away.", tiles(distance)),
            count => format!(
                " next block: picked by the dice from the {count} nearest, each {} away.",
                tiles(distance)
            ),
        };
        let mut plans = vec![sentence!["Fires at ", &self.world.fighters[target].who, reason]];

        let falls_short = |range| self.range_modifier(who).apply_to_reach(range) < distance;
        let short = stats
            .combat
            .attacks
            .iter()
            .enumerate()
            .filter(|(_, attack)| attack.range.is_some_and(falls_short));
        let short: BTreeSet<_> =
            short.map(|(index, _)| &*stats.weapon(Weapon::Attack(index)).name).collect();
        plans.extend(
            (!short.is_empty()).then(|| sentence![format!("Too far for its {}.", listed(&short))]),
        );
        plans
    }

    fn why_no_target(&self, who: usize, reach: i32) -> Sentence {
        let spec = &self.world.fighters[who];
        let fighter = &self.state.fighters[who];
        let enemies =
            self.world.fighters.iter().zip(&self.state.fighters).filter(|(other, state)| {
                other.faction.is_some() && other.faction != spec.faction && state.is_alive()
            });
        let distance = |tile: Hex| fighter.tile.distance(tile);
        match enemies.min_by_key(|(_, state)| distance(state.tile)) {
            None => sentence!["Holds fire: there is no enemy."],
            Some(_) if reach < 0 => sentence!["Holds fire: its range has been cut to nothing."],
            Some((enemy, state)) if state.place != Place::Map => {
                sentence!["Holds fire: ", &enemy.who, " is inside a building."]
            }
            Some((enemy, state)) if state.in_safe_zone => {
                sentence!["Holds fire: ", &enemy.who, " is in a safe zone."]
            }
            Some((enemy, state)) => {
                let gap =
                    format!(" is {} away, and it reaches {reach}.", tiles(distance(state.tile)));
                sentence!["Holds fire: the nearest enemy, ", &enemy.who, ",", gap]
            }
        }
    }

    fn drive_plans(&self, who: usize, plan: &Plan) -> Vec<Sentence> {
        let spec = &self.world.fighters[who];
        let fighter = &self.state.fighters[who];
        let mut plans = Vec::new();
        plans.extend(plan.unreached.map(|tile| sentence![format!("Finds no way to {tile}.")]));
        let starts = [&fighter.tile].into_iter().chain(&plan.legs);
        let mut legs = starts.zip(&plan.legs);
        let bend = legs.find(|(from, to)| from != to && from.straight_towards(**to).is_none());
        if let Some((from, to)) = bend {
            plans.push(sentence![format!("Stops at {from}: {to} is not in a straight line.")]);
        } else if let Some(destination) = plan.legs.last() {
            let chosen = fighter.chosen_speed.filter(|_| self.fresh_course(who).is_none());
            let unbounded = fighter.effects.speed.apply_unsigned(spec.stats.speed);
            let speed = unbounded.min(chosen.unwrap_or(MAX_SPEED));
            plans.push(sentence![match (speed, fighter.blocked) {
                (0, _) => format!("Cannot drive to {destination}: its speed is 0."),
                (_, 0) => format!(
                    "Drives to {destination} at {} {} a block{}.",
                    wording::thousandths(speed),
                    if speed == 1_000 { "tile" } else { "tiles" },
                    if speed == MAX_SPEED { ", where the sandbox caps it" } else { "" }
                ),
                (_, blocked) => format!(
                    "The way to {destination} has been blocked for {}.",
                    counted(blocked, "block", "blocks")
                ),
            }]);
        }
        let entering = self.fresh_order(who).map_or(fighter.entering, |order| order.enter);
        if let Some(building) = entering.map(|building| &self.world.fighters[building]) {
            let radius = building.premises().map_or(0, |premises| premises.enter_radius);
            plans.push(sentence![
                "Enters ",
                &building.who,
                format!(" once within {} of its centre.", tiles(radius))
            ]);
        }
        plans
    }

    fn facts(&self, who: usize) -> Vec<Row> {
        let spec = &self.world.fighters[who];
        let fighter = &self.state.fighters[who];
        let boost = spec.stats.live(fighter.hp.armour, &fighter.effects).damage;
        let occupants =
            self.state.fighters.iter().filter(|other| other.place == Place::Inside(who)).count();
        let facts = [
            ("Under effect", wording::effects(&fighter.effects)),
            (
                "Low-armour boost",
                if boost.is_none() {
                    String::new()
                } else {
                    format!("damage {}", wording::modifier(boost))
                },
            ),
            (
                "Inside",
                if occupants == 0 {
                    String::new()
                } else {
                    counted(occupants, "vehicle", "vehicles")
                },
            ),
            (
                "Stage",
                if spec.premises().is_some_and(|premises| premises.foundation) {
                    "foundation"
                } else {
                    ""
                }
                .into(),
            ),
        ];
        facts
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(label, value)| Row::new(label, value))
            .collect()
    }

    /// Its range, and each area where it would fall.
    fn reach(&self, who: usize) -> Vec<Patch> {
        let stats = &self.world.fighters[who].stats;
        let fighter = &self.state.fighters[who];
        let target = fighter.target.map(|target| self.state.fighters[target].tile);
        let range = stats.enemy_reach.map(|reach| (Some(fighter.tile), reach, Tone::Plain));
        let areas = stats.combat.attacks.iter().filter_map(|attack| {
            let tone = if attack.damage.is_some() { Tone::Warning } else { Tone::Effect };
            Some((
                if attack.range.is_some() { target } else { Some(fighter.tile) },
                attack.area?,
                tone,
            ))
        });
        let discs: BTreeSet<_> = range.into_iter().chain(areas).collect();
        let patches = discs.into_iter().filter_map(|(centre, radius, tone)| {
            let radius = self.range_modifier(who).apply_to_reach(radius).min(MAX_REACH as i32);
            centre.filter(|_| radius >= 0).map(|centre| Patch::zone(disc(centre, radius), tone))
        });
        patches.collect()
    }
}
