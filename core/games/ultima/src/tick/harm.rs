//! Losing hits: blood, death, loot rights and murder reports.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::catalogue::USUALLY_LOW_AT;
use crate::combat::{cues, is_under};
use crate::event::Event;
use crate::state::{Blood, Mood};

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    /// Takes the hits, and then provokes the victim or kills it.
    pub(super) fn hurt(&mut self, attacker: usize, who: usize, damage: u32) {
        let is_players = self.mobile(attacker).fighter.is_player;
        let creature = self.world.units[who].creature.as_ref();
        let low_at = creature.map_or(USUALLY_LOW_AT, |creature| creature.low_health_at);
        let victim = self.mobile(who);
        let before = victim.hits;
        let max = victim.fighter.max_hits();
        let dealt = damage.min(before);
        victim.hits -= dealt;
        victim.effects.paralysed_until = 0;
        match victim.tally.iter_mut().find(|(player, _)| *player == attacker) {
            Some((_, so_far)) => *so_far += dealt,
            None => victim.tally.extend(is_players.then_some((attacker, dealt))),
        }

        if victim.hits == 0 {
            return self.kill(attacker, who);
        }
        if is_under(low_at, victim.hits, max) && !is_under(low_at, before, max) {
            self.tell(Event::HealthLow { who: self.id(who) });
        }
        if self.mobile(attacker).is_alive() {
            self.provoke(who, attacker);
        }
    }

    /// Others who were attacking it drop out at their next turn.
    fn kill(&mut self, killer: usize, who: usize) {
        self.mobile(killer).fight.take_if(|fight| fight.target == who);
        let now = self.state.tick;
        self.state.last_loss_at = now;
        let victim = self.mobile(who);
        victim.died_at = Some(now);
        victim.fight = None;
        victim.walking_to = None;
        victim.mood = Mood::default();
        victim.effects.bleeding = None;
        let looter = victim.looter().filter(|_| !victim.fighter.is_player).map(|it| self.id(it));
        self.tell(Event::Death { victim: self.id(who), killer: self.id(killer), looter });
    }

    /// SANDBOX: a ghost reports everyone whom it may.
    pub(super) fn report_murder(&mut self, victim: usize) {
        for who in 0..self.world.setup.players.len() {
            if self.state.aggression(who, victim).is_some_and(|entry| entry.was_crime) {
                self.mobile(who).kills += 1;
                let kills = self.mobile(who).kills;
                self.tell(Event::MurderReported {
                    victim: self.id(victim),
                    murderer: self.id(who),
                    kills,
                });
            }
        }
    }

    pub(super) fn spill_blood(&mut self, who: usize) {
        let settings = &self.world.settings;
        if !settings.blood_enabled || !self.world.units[who].bleeds() {
            return;
        }
        let under = self.mobile(who).place.tile;
        let until = self.in_seconds(settings.blood_seconds);
        for piece in 0..=self.dice.between(settings.blood_pieces.min(1), settings.blood_pieces) {
            let mut offset = || if piece == 0 { 0 } else { self.dice.below(3) as i32 - 1 };
            let tile = under.offset(offset(), offset());
            if self.world.floor.contains(tile) {
                let look = self.dice.below(cues::BLOOD.len() as u32) as usize;
                self.state.blood.push_back(Blood { tile, look, until });
                self.tell(Event::Blood {
                    victim: self.id(who),
                    at: tile,
                    graphic: cues::BLOOD[look],
                });
            }
        }
    }
}
