//! Every roll behind a splat.

mod classic;
pub(crate) mod today;

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::{counted, grouped};
use hitsplat_engine::present::{Explanation, Row, Sentence, Tone, sentence};

use crate::Osrs;
use crate::arithmetic::{Circumstances, Encounter};
use crate::event::{Event, Hit, Meal, Rolls};
use crate::world::Actor;

impl Osrs {
    pub(super) fn explain_event(&self, event: &Event) -> Option<Explanation> {
        match event {
            Event::Hit(hit) => self.explain_hit(hit),
            Event::Ate(meal) => Some(self.explain_meal(meal)),
            Event::Burn { attacker, victim, .. } => {
                let about = sentence![self.who(*attacker), " → ", self.who(*victim), ", burn"];
                let label = "A burn deals a point every 4 ticks (the sandbox’s timing)";
                Some(why(1, about, vec![Row::part(label, 1, Tone::Effect)]))
            }
            _ => None,
        }
    }

    fn explain_hit(&self, hit: &Hit) -> Option<Explanation> {
        let blow = &hit.blow;
        let (monster, is_by_player) =
            match [hit.attacker, hit.victim].map(|id| self.world.actor(id)) {
                [Actor::Monster(monster), _] => (monster, false),
                [_, Actor::Monster(monster)] => (monster, true),
                _ => return None,
            };
        let circumstances = match &blow.rolls {
            Rolls::Classic { .. } => Circumstances::default(),
            Rolls::Today { throw, .. } => throw.circumstances,
        };
        let species = &self.world.spawns[monster].species;
        let mut rows = match Encounter::new(self.world.kit(hit.kit), species, circumstances) {
            Encounter::Classic(pair) => classic::rows(&pair, is_by_player, blow),
            Encounter::Today(pair) => (pair.code().explain)(&pair, is_by_player, blow),
        }?;
        let capped = i64::from(blow.uncapped - blow.damage);
        if capped > 0 {
            rows.push(Row::part("Capped at the hitpoints left", -capped, Tone::Muted));
        }
        let special = if blow.swing.special { ", special attack" } else { "" };
        let (attacker, victim) = (self.who(hit.attacker), self.who(hit.victim));
        let about = sentence![attacker, " → ", victim, ", ", blow.swing.kind.name(), special];
        Some(why(blow.damage, about, rows))
    }

    fn explain_meal(&self, meal: &Meal) -> Explanation {
        let wasted = i64::from(meal.heals - meal.healed);
        let rows = [
            Some(Row::part(format!("{} heals", meal.food), meal.heals, Tone::Health)),
            (wasted > 0).then(|| Row::part("No room above full hitpoints", -wasted, Tone::Muted)),
            Some(Row::new(
                "Added to the cooldown (the sandbox’s timing)",
                counted(meal.delay, "tick", "ticks"),
            )),
        ];
        why(
            meal.healed,
            sentence![self.who(meal.player), " eats"],
            rows.into_iter().flatten().collect(),
        )
    }
}

fn why(amount: u32, about: Sentence, rows: Vec<Row>) -> Explanation {
    let question = format!("Why {}?", grouped(amount));
    Explanation { question, about, rows, total: Some(amount.into()) }
}
