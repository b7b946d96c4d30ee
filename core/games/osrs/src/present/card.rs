//! The inspector.

use hitsplat_engine::grid::Search;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{grouped, percent};
use hitsplat_engine::present::{Card, Patch, Row, Sentence, Tone, Trail, sentence};

use super::log::why_credited;
use super::scene::centre;
use super::wording::experience;
use crate::Osrs;
use crate::combat::{Swing, hit_chance};
use crate::editor::Piece;
use crate::map::Footprint;
use crate::route::Destination;
use crate::state::Activity;
use crate::world::Actor;

impl Osrs {
    pub(super) fn card_of(&self, piece: &str) -> Option<Card> {
        if let Piece::Obstacle(index) = Piece::parse(piece)? {
            return Some(Card {
                title: "Obstacle".into(),
                whereabouts: self.world.obstacles.get(index)?.to_string(),
                plans: vec![sentence![
                    "Players find a way round it, and a halberd reaches over it. A monster steps round one, but a row of three stops it."
                ]],
                ..Card::default()
            });
        }
        let actor = self.world.find(piece)?;
        let card = match actor {
            Actor::Player(who) => self.player_card(who),
            Actor::Monster(who) => self.monster_card(who),
        };
        let unit = self.world.unit(actor);
        Some(Card {
            title: unit.who.name.to_string(),
            tone: unit.who.tone,
            whereabouts: format!("level {} · {}", unit.combat_level, self.body(actor).tile()),
            bars: self.bars(actor),
            ..card
        })
    }

    fn attack_plan(
        &self,
        actor: Actor,
        target: Actor,
        swing: Swing,
        defence_roll: i32,
    ) -> Sentence {
        let own = self.body(actor);
        let other = self.body(target);
        let prey = &self.world.unit(target).who;
        let (monster, player) =
            if let Actor::Monster(_) = actor { (own, other) } else { (other, own) };
        let odds = format!(
            "{} to hit, for up to {}.",
            percent(hit_chance(swing.attack_roll, defence_roll)),
            swing.max_hit
        );
        let reach = match actor {
            Actor::Monster(_) => 1,
            Actor::Player(who) => self.world.kits[self.plan(who).1].reach,
        };
        let in_reach = Destination::InReach { target: monster.footprint, reach };
        if in_reach.includes(player.tile()) {
            let tick = own.ready_at.max(self.state.tick + 1);
            return sentence!["Swings at ", prey, format!(" on tick {tick}: {odds}")];
        }
        let is_stuck = match actor {
            Actor::Monster(_) => own.footprint.chase(&self.world.map, other.tile()) == own.tile(),
            Actor::Player(who) => self.state.players[who].cut_off_from == Some(in_reach),
        };
        match is_stuck {
            true => sentence!["Cannot reach ", prey, ": an obstacle is in the way."],
            false => sentence!["Closes on ", prey, format!(": {odds}")],
        }
    }

    fn player_card(&self, who: usize) -> Card {
        let actor = Actor::Player(who);
        let player = &self.state.players[who];
        let (activity, kit) = self.plan(who);
        let plan = match (activity, self.target_of(actor), self.world.kits[kit].swing()) {
            _ if !player.body.is_alive() => sentence!["Dead."],
            (_, Some(target @ Actor::Monster(monster)), Some(swing)) => self.attack_plan(
                actor,
                target,
                swing,
                self.world.spawns[monster].monster.defence_roll(swing.kind),
            ),
            (_, Some(_), None) => {
                sentence!["Its style is not melee, so the swing will be refused."]
            }
            (Activity::Walking(tile), ..) => {
                sentence![format!("Walks to {tile}, and does not hit back meanwhile.")]
            }
            (Activity::Using(open), ..) => {
                sentence![format!("Has the {open} open, until a hit lands.")]
            }
            _ if self.world.loadouts[kit].player.auto_retaliate => {
                sentence!["Idle. It will hit back if it is hit."]
            }
            _ => sentence!["Idle, with auto-retaliate off."],
        };
        let route = match activity {
            Activity::Walking(goal) => {
                let mut search = Search::default();
                let route =
                    self.world.map.route(player.body.tile(), &|tile| tile == *goal, &mut search);
                route.map(|tiles| tiles.iter().copied().map(centre).collect())
            }
            _ => None,
        };
        let gained = player.experience.by_skill();
        let reach = self.world.kits[kit].reach;
        let long_reach = (reach > 1 && player.body.is_alive()).then(|| {
            Patch::zone(self.around(player.body.footprint, reach), Tone::Plain).labelled("reach")
        });
        Card {
            plans: vec![plan],
            facts: gained
                .map(|(skill, tenths)| Row::new(format!("{skill} experience"), experience(tenths)))
                .collect(),
            route: route.map(|points| Trail {
                points,
                tone: self.world.players[who].who.tone,
                planned: true,
            }),
            reach: long_reach.into_iter().collect(),
            ..Card::default()
        }
    }

    fn monster_card(&self, who: usize) -> Card {
        let actor = Actor::Monster(who);
        let spawn = &self.world.spawns[who];
        let monster = &self.state.monsters[who];
        let kind = &spawn.monster;
        let range = self.world.rules.aggression_range;
        let plan = match (monster.drop, self.target_of(actor), kind.swing()) {
            (Some(drop), ..) => {
                let reason = why_credited(drop.credit, monster.damage_by(drop.owner));
                sentence![
                    "Dead. Its drop is for ",
                    &self.world.players[drop.owner].who,
                    reason,
                    "."
                ]
            }
            (_, _, None) => sentence!["It has no combat numbers, so it never fights back."],
            (_, Some(target @ Actor::Player(player)), Some(swing)) => self.attack_plan(
                actor,
                target,
                swing,
                self.world.kits[self.plan(player).1].defence_roll(swing.kind),
            ),
            _ if kind.is_aggressive() => {
                sentence![format!(
                    "Attacks any player of level {} or less within {range} tiles.",
                    kind.aggression_cap
                )]
            }
            _ => sentence!["Passive. If it is hit, it hits back a full period later."],
        };
        let leash =
            Patch::zone(self.around(Footprint::single(spawn.home), spawn.leash), Tone::Plain)
                .labelled("leash");
        let sight = Patch::zone(self.around(monster.body.footprint, range), Tone::Warning)
            .labelled("aggression");
        let reach = [leash].into_iter().chain(kind.is_aggressive().then_some(sight));
        let tally = monster.tally.iter().map(|&(player, damage)| {
            Row::new(format!("Damage by {}", self.world.players[player].who.name), grouped(damage))
        });
        Card {
            plans: vec![plan],
            facts: tally
                .chain(kind.left_out.iter().map(|attack| Row::new("Not modelled", attack)))
                .collect(),
            reach: reach.filter(|_| monster.body.is_alive()).collect(),
            ..Card::default()
        }
    }
}
