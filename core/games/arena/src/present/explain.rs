//! "Why 3?": the hits on one target, a miss, a price, a capture and a respawn.

use hitsplat_engine::prelude::*;
use hitsplat_engine::present::words::grouped;
use hitsplat_engine::present::{Explanation, Row, Sentence, Tone, UnitRef, sentence};

use super::wording::{cells, resources};
use crate::Arena;
use crate::event::{Event, What, Wound};
use crate::state::Attempt;
use crate::tick::respawn::CROWD_RADIUS;

fn without_total(question: impl Into<String>, about: Sentence, rows: Vec<Row>) -> Explanation {
    Explanation { question: question.into(), about, rows, total: None }
}

impl Arena {
    pub(super) fn explanation(&self, event: &Event) -> Option<Explanation> {
        let who = |id| Some(self.state.who(id?));
        let player = || sentence![self.username(event.player)];
        let restored = |what: &str, amount: u32, after: u32, cost: u32, tone| {
            let rows = vec![
                Row::new(what, format!("{} → {}", grouped(after - amount), grouped(after))),
                Row::part(format!("Bought for {}, after combat", resources(cost)), amount, tone),
            ];
            let question = format!("Why +{}?", grouped(amount));
            let total = Some(amount.into());
            Some(Explanation { question, about: sentence![who(event.actor)?], rows, total })
        };
        match &event.what {
            What::UnitDamaged { wound, .. } | What::CoreDamaged { wound, .. } => {
                Some(self.explain_wound(wound, who(event.target)?))
            }
            &What::UnitHealSucceeded { amount, hp, cost }
            | &What::CoreHealSucceeded { amount, hp, cost } => {
                restored("HP", amount, hp, cost, Tone::Health)
            }
            &What::CoreRepairSucceeded { amount, shield, cost } => {
                restored("Shield", amount, shield, cost, Tone::Shield)
            }
            &What::ShotMissed { from, in_line } => {
                let line = format!("A clear, straight line in range, from {from}");
                let mut rows = vec![Row::new(line, if in_line { "yes" } else { "no" })];
                let wanted = if event.target.is_some() { "The named hostile" } else { "A hostile" };
                let found = format!("{wanted} on {} after all moves", event.position?);
                rows.extend(in_line.then(|| Row::new(found, "no")));
                Some(without_total("Why a miss?", sentence![who(event.actor)?], rows))
            }
            &What::CoreSpawnSucceeded { cost, population, .. } => {
                let made = &self.state.roster[&event.target?];
                let rules = &self.world.rules;
                let rises = format!("Rises of {}%, rounded once", rules.prices_rise_percent);
                let rows = vec![
                    Row::new("Base price", grouped(self.world.types[made.kind].price)),
                    Row::new("Population after combat", grouped(population)),
                    Row::new(rises, grouped(rules.price_rises(population))),
                    Row::part("Price", cost, Tone::Loot),
                ];
                let question = format!("Why {}?", grouped(cost));
                let total = Some(cost.into());
                Some(Explanation { question, about: sentence![&made.who], rows, total })
            }
            What::DestructionSettled { destruction } => Some(self.explain_spoils(destruction)),
            What::CoreRespawned { attempt, .. } => {
                let question = format!("Why {}?", event.position?);
                Some(without_total(question, player(), self.attempt_rows(attempt)))
            }
            What::RespawnDelayed { attempt } => {
                Some(without_total("Why no respawn?", player(), self.attempt_rows(attempt)))
            }
            _ => None,
        }
    }

    fn explain_wound(&self, wound: &Wound, target: &UnitRef) -> Explanation {
        let hit = |&(attacker, damage)| {
            let attacker = self.state.who(attacker);
            Row::part(&*attacker.name, damage, attacker.tone)
        };
        let mut rows: Vec<Row> = wound.hits.iter().map(hit).collect();
        let surplus = i64::from(wound.damage() - wound.lost());
        rows.extend((surplus > 0).then(|| Row::part("More than it had", -surplus, Tone::Muted)));
        let (from_shield, from_hp) = wound.split();
        for (pool, had, lost) in [("Shield", wound.shield, from_shield), ("HP", wound.hp, from_hp)]
        {
            let change = format!("{} → {}", grouped(had), grouped(had - lost));
            rows.extend((had > 0).then(|| Row::new(pool, change)));
        }
        Explanation {
            question: format!("Why {}?", grouped(wound.lost())),
            about: sentence!["Hits on ", target],
            rows,
            total: Some(wound.lost().into()),
        }
    }

    /// Where the respawn was looked for.
    pub(super) fn band_words(&self, attempt: &Attempt) -> String {
        let rules = &self.world.rules;
        let furthest = cells(rules.respawn_max_distance);
        if attempt.cores.is_empty() {
            return format!("within {furthest} of [0, 0]");
        }
        format!("{} to {furthest} from the nearest Core", rules.respawn_min_distance)
    }

    fn attempt_rows(&self, attempt: &Attempt) -> Vec<Row> {
        let legal = format!("Empty cells with two ways out, {}", self.band_words(attempt));
        let mut rows = vec![Row::new(legal, grouped(attempt.legal_cells))];
        let Some(site) = attempt.site else {
            rows.push(Row::new("Next try", format!("tick {}", attempt.tick + 1)));
            return rows;
        };
        rows.push(Row::new(format!("Fewest objects within {CROWD_RADIUS}"), grouped(site.crowd)));
        rows.push(Row::new("The sandbox’s pick among those", site.cell.to_string()));
        rows.extend(site.distance.map(|distance| Row::new("Nearest Core", cells(distance))));
        rows
    }
}
