//! The inspector.

use hitsplat_engine::grid::Search;
use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped, listed, percent};
use hitsplat_engine::present::{Card, Patch, Row, Sentence, Tone, Trail, sentence};

use super::log::why_credited;
use super::scene::centre;
use super::wording::experience;
use crate::Osrs;
use crate::arithmetic::{Encounter, Kit, Odds};
use crate::editor::Piece;
use crate::map::Footprint;
use crate::route::Destination;
use crate::state::Activity;
use crate::today::{Class, Drains};
use crate::world::Actor;

impl Osrs {
    pub(super) fn card_of(&self, piece: &str) -> Option<Card> {
        let scenery = |title: &str, tile, plan: &str| Card {
            title: title.into(),
            whereabouts: format!("{tile}"),
            plans: vec![sentence![plan]],
            ..Card::default()
        };
        match Piece::parse(piece)? {
            Piece::Obstacle(index) => Some(scenery(
                "Obstacle",
                *self.world.obstacles.get(index)?,
                "Players find a way round it, and whatever has the reach attacks over it. A monster steps round one, but a row of three stops it.",
            )),
            Piece::Wall(index) => Some(scenery(
                "Wall",
                *self.world.walls.tiles.get(index)?,
                "An obstacle that nothing attacks over, because it blocks the line of sight.",
            )),
            Piece::Actor(_) => self.world.find(piece).map(|actor| self.actor_card(actor)),
        }
    }

    fn actor_card(&self, actor: Actor) -> Card {
        let card = match actor {
            Actor::Player(who) => self.player_card(who),
            Actor::Monster(who) => self.monster_card(who),
        };
        let unit = self.world.unit(actor);
        Card {
            title: unit.who.name.to_string(),
            tone: unit.who.tone,
            whereabouts: format!("level {} · {}", unit.combat_level, self.body(actor).tile()),
            bars: self.bars(actor),
            ..card
        }
    }

    fn encounter<'a>(&'a self, kit: &'a Kit, player: usize, monster: usize) -> Encounter<'a> {
        let species = &self.world.spawns[monster].species;
        Encounter::new(kit, species, self.state.circumstances(player, monster))
    }

    fn attack_plan(&self, actor: Actor, target: Actor, verb: &str, odds: Odds) -> Sentence {
        let own = self.body(actor);
        let other = self.body(target);
        let prey = &self.world.unit(target).who;
        let (monster, player, reach) = match actor {
            Actor::Monster(who) => (own, other, self.world.spawns[who].reach),
            Actor::Player(who) => (other, own, self.planned_kit(who).reach),
        };
        let odds = format!("{} to hit, for up to {}.", percent(odds.accuracy), odds.max_hit);
        let in_reach = Destination::InReach { target: monster.footprint, reach };
        if in_reach.includes(player.tile(), &self.world.walls) {
            let tick = own.ready_at.max(self.state.tick + 1);
            return sentence![verb, " ", prey, format!(" on tick {tick}: {odds}")];
        }
        let is_stuck = match actor {
            Actor::Monster(_) => own.footprint.chase(&self.world.map, other.tile()) == own.tile(),
            Actor::Player(who) => self.state.players[who].cut_off_from == Some(in_reach),
        };
        let is_hidden =
            reach > 1 && (1..=reach).contains(&monster.footprint.distance(player.tile()));
        match (is_stuck, is_hidden) {
            (true, true) => sentence!["Cannot see ", prey, ": a wall is in the way."],
            (true, false) => sentence!["Cannot reach ", prey, ": an obstacle is in the way."],
            (false, true) => {
                sentence!["Moves to get a line of sight to ", prey, format!(": {odds}")]
            }
            (false, false) => sentence!["Closes on ", prey, format!(": {odds}")],
        }
    }

    fn player_attack_plan(&self, who: usize, monster: usize) -> Sentence {
        let kit = self.planned_kit(who);
        let is_special = self.will_use_special(who);
        let verb =
            if is_special { "Uses its special attack on" } else { verb(kit.delivery.class()) };
        match self.encounter(kit, who, monster).player_odds(is_special) {
            Ok(odds) => self.attack_plan(Actor::Player(who), Actor::Monster(monster), verb, odds),
            Err(Some(reason)) => sentence!["It cannot attack. ", reason],
            Err(None) => sentence!["Its style is not melee, so the swing will be refused."],
        }
    }

    fn player_card(&self, who: usize) -> Card {
        let player = &self.state.players[who];
        let (activity, loadout) = self.plan(who);
        let plan = match (activity, self.target_of(Actor::Player(who))) {
            _ if !player.body.is_alive() => sentence!["Dead."],
            (_, Some(Actor::Monster(monster))) => self.player_attack_plan(who, monster),
            (Activity::Walking(tile), _) => {
                sentence![format!("Walks to {tile}, and does not hit back meanwhile.")]
            }
            (Activity::Using(open), _) => {
                sentence![format!("Has the {open} open, until a hit lands.")]
            }
            _ if self.world.loadouts[loadout].player.auto_retaliate => {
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
        Card {
            plans: vec![plan],
            facts: self.player_facts(who),
            route: route.map(|points| Trail {
                points,
                tone: self.world.players[who].who.tone,
                planned: true,
            }),
            reach: self
                .long_reach(Actor::Player(who), self.planned_kit(who).reach)
                .into_iter()
                .collect(),
            ..Card::default()
        }
    }

    fn player_facts(&self, who: usize) -> Vec<Row> {
        let player = &self.state.players[who];
        let foods = self.world.loadouts[player.loadout].foods.iter().zip(player.food.left);
        let mut facts: Vec<_> = foods
            .map(|(food, left)| Row::new(format!("{} left", food.name), grouped(left)))
            .collect();
        let prayer = self.planned_kit(who).prayer;
        if prayer.drain > 0 && player.body.is_alive() {
            let to_drain =
                (player.prayer.points * prayer.resistance).saturating_sub(player.prayer.drained);
            facts.push(Row::new(
                "Prayers last",
                crate::GAME.clock.span(to_drain.div_ceil(prayer.drain)),
            ));
        }
        let gained = player.experience.by_skill();
        facts
            .extend(gained.map(|(skill, tenths)| {
                Row::new(format!("{skill} experience"), experience(tenths))
            }));
        facts
    }

    fn long_reach(&self, actor: Actor, reach: u32) -> Option<Patch> {
        let body = self.body(actor);
        let zone =
            || Patch::zone(self.around(body.footprint, reach), Tone::Plain).labelled("reach");
        (reach > 1 && body.is_alive()).then(zone)
    }

    fn monster_plan(&self, who: usize) -> Sentence {
        let monster = &self.state.monsters[who];
        let species = &self.world.spawns[who].species;
        if let Some(drop) = monster.drop {
            let reason = why_credited(drop.credit, monster.damage_by(drop.owner));
            let owner = &self.world.players[drop.owner].who;
            return sentence!["Dead. Its drop is for ", owner, reason, "."];
        }
        let Some(attack) = species.attack else {
            return sentence!["It has no combat numbers, so it never fights back."];
        };
        let actor = Actor::Monster(who);
        if let Some(target @ Actor::Player(player)) = self.target_of(actor)
            && let Some(odds) = self.encounter(self.planned_kit(player), player, who).monster_odds()
        {
            return self.attack_plan(actor, target, verb(attack.delivery.class()), odds);
        }
        if !species.is_aggressive() {
            return sentence!["Passive. If it is hit, it hits back a full period later."];
        }
        let (cap, range) = (species.aggression_cap, self.world.rules.aggression_range);
        sentence![format!("Attacks any player of level {cap} or less within {range} tiles.")]
    }

    fn monster_card(&self, who: usize) -> Card {
        let spawn = &self.world.spawns[who];
        let monster = &self.state.monsters[who];
        let species = &spawn.species;
        let leash =
            Patch::zone(self.around(Footprint::single(spawn.home), spawn.leash), Tone::Plain)
                .labelled("leash");
        let range = self.world.rules.aggression_range;
        let sight = Patch::zone(self.around(monster.body.footprint, range), Tone::Warning)
            .labelled("aggression");
        let zones = [leash].into_iter().chain(species.is_aggressive().then_some(sight));
        let zones = zones.chain(self.long_reach(Actor::Monster(who), spawn.reach));

        let tally = monster.tally.iter().map(|&(player, damage)| {
            Row::new(format!("Damage by {}", self.world.players[player].who.name), grouped(damage))
        });
        let mut facts: Vec<_> = tally.collect();
        for (what, full, now) in self.losses(spawn.unit.id, Drains::default(), monster.drains) {
            facts.push(Row::new(format!("{what}, drained"), format!("{now} of {full}")));
        }
        if spawn.reach > 1 {
            facts.push(Row::new(
                "Range (the sandbox’s choice)",
                counted(spawn.reach, "tile", "tiles"),
            ));
        }
        if !species.left_out.is_empty() {
            facts.push(Row::new("Not modelled", listed(&species.left_out)));
        }
        Card {
            plans: vec![self.monster_plan(who)],
            facts,
            reach: zones.filter(|_| monster.body.is_alive()).collect(),
            ..Card::default()
        }
    }
}

fn verb(class: Class) -> &'static str {
    match class {
        Class::Melee => "Swings at",
        Class::Ranged => "Shoots at",
        Class::Magic => "Casts at",
    }
}
