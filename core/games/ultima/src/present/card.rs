//! The inspector.

use hitsplat_engine::grid::Square;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{capitalised, decimal, grouped, listed};
use hitsplat_engine::present::{Bar, Card, Patch, Row, Sentence, Tone, Trail, sentence};

use super::wording::capped_chance;
use crate::TICKS_A_SECOND;
use crate::Ultima;
use crate::catalogue::Behaviour;
use crate::combat::{Skill, swing_ticks};
use crate::editor::wall_index;
use crate::state::Mood;

fn seconds(ticks: u32) -> String {
    format!("{} s", decimal(f64::from(ticks) / f64::from(TICKS_A_SECOND), 1))
}

impl Ultima {
    pub(super) fn card_of(&self, piece: &str) -> Option<Card> {
        if let Some(index) = wall_index(piece) {
            let [x, y, bottom, top] = *self.world.setup.walls.get(index)?;
            return Some(Card {
                title: "Wall".into(),
                whereabouts: format!("{} · from height {bottom} to {top}", Square::new(x, y)),
                plans: vec![sentence![
                    "Nobody walks through it. If it is at eye height, nobody sees through it."
                ]],
                ..Card::default()
            });
        }
        let who = self.world.find(piece)?;
        let unit = &self.world.units[who].who;
        let mobile = &self.state.mobiles[who];
        let fighter = &mobile.fighter;
        let tile = mobile.place.tile;
        let reach = Patch::zone(self.around(tile, self.world.reach(&fighter.weapon)), Tone::Plain);
        let states = listed(self.badges(who).into_iter().map(|(_, name)| name));
        let states = (!states.is_empty()).then(|| sentence![capitalised(&states), "."]);
        let route = |goal: Square| Trail {
            points: vec![tile.centre(), goal.centre()],
            tone: unit.tone,
            planned: true,
        };
        Some(Card {
            title: unit.name.to_string(),
            tone: unit.tone,
            whereabouts: format!("{} · {tile}", self.state.notoriety(&self.world, who).name()),
            bars: vec![
                self.hits(who),
                Bar {
                    label: "Stamina".into(),
                    value: mobile.stamina,
                    max: fighter.dexterity,
                    tone: Tone::Armour,
                },
                Bar {
                    label: "Mana".into(),
                    value: mobile.mana,
                    max: fighter.intelligence,
                    tone: Tone::Shield,
                },
            ],
            plans: [self.plan(who)].into_iter().chain(states).collect(),
            facts: self.facts(who),
            reach: mobile.is_alive().then_some(reach).into_iter().collect(),
            route: mobile.walking_to.map(route),
        })
    }

    fn plan(&self, who: usize) -> Sentence {
        let unit = &self.world.units[who];
        let mobile = &self.state.mobiles[who];
        let name = |other: usize| &self.world.units[other].who;
        if let Some(target) = self.aim(who).filter(|_| mobile.is_alive()) {
            let chance =
                capped_chance(mobile.fighter.hit_chance(&self.state.mobiles[target].fighter));
            let wait =
                mobile.fight.map_or(0, |fight| fight.swing_at.saturating_sub(self.state.tick));
            return match self.state.hindrance(&self.world, who, target) {
                Some(reason) => {
                    sentence!["Waits to swing at ", name(target), format!(": {reason}.")]
                }
                None => sentence![
                    "Swings at ",
                    name(target),
                    format!(" in {}: {chance} to hit.", seconds(wait.max(1)))
                ],
            };
        }
        let text = match (unit.behaviour(), mobile.mood, mobile.looter()) {
            _ if mobile.has_left => "It has left the world.",
            (None, ..) if !mobile.is_alive() => "A ghost. It neither fights nor is fought.",
            (.., Some(looter)) if !mobile.is_alive() => {
                return sentence!["A corpse. ", name(looter), " may loot it."];
            }
            _ if !mobile.is_alive() => "A corpse.",
            (_, Mood::Fleeing { enemy, .. }, _) => {
                return sentence!["Runs from ", name(enemy), ", and answers no blow."];
            }
            (None, ..) if mobile.is_hunting(unit) => {
                "Will go for the nearest enemy in sight. A team mate takes an order to attack."
            }
            (None, ..) => "Waits for an order. A player never answers a blow by itself.",
            (Some(Behaviour::Passive), ..) => "Stands, and never answers a blow.",
            _ if unit.is_tamed => "Tamed: it answers a blow, and then keeps its target.",
            (Some(Behaviour::Monster), ..) => "Looks for a player or an innocent within 16 tiles.",
            (Some(Behaviour::Guard), ..) => "Looks for a criminal within 16 tiles.",
            (Some(Behaviour::ScaredAnimal), ..) => "Will run from whoever swings at it.",
            _ => "Starts no fight, but answers a blow.",
        };
        sentence![text]
    }

    fn facts(&self, who: usize) -> Vec<Row> {
        let mobile = &self.state.mobiles[who];
        let fighter = &mobile.fighter;
        let weapon = mobile.fighter.weapon;
        let delay =
            swing_ticks(mobile.stamina, weapon.speed, self.world.settings.global_attack_speed);
        let skill = |skill: Skill| Row::new(skill.name(), decimal(fighter.skills.points(skill), 1));
        let armor = if fighter.is_player { fighter.armor_rating() } else { fighter.armor };
        let mut facts = vec![
            Row::new("Damage, before halving", fighter.damage_range().to_string()),
            Row::new("A swing every", seconds(delay)),
            Row::new("Armour rating", grouped(armor)),
            skill(weapon.kind.skill()),
            skill(Skill::Tactics),
        ];
        let counts_ammo = fighter.is_player && weapon.kind.shoots();
        facts.extend(counts_ammo.then(|| Row::new("Ammunition", grouped(mobile.ammo))));
        facts.extend(mobile.tally.iter().map(|&(player, damage)| {
            Row::new(format!("Damage by {}", self.world.units[player].who.name), grouped(damage))
        }));
        facts
    }
}
