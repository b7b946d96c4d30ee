//! Gains in skills and stats. Only players learn.

use hitsplat_engine::dice::Dice;
use hitsplat_engine::ruleset::Log;

use super::Tick;
use crate::combat::{Fighter, Skill, gain_chance};
use crate::event::Event;

const SKILL_CAP_IN_TENTHS: u32 = 1000;
const STAT_CAP: u32 = 100;
const STAT_TOTAL_CAP: u32 = 225;
const TICKS_BETWEEN_STAT_GAINS: u32 = 10 * 600;

impl<D: Dice, L: Log<Event>> Tick<'_, D, L> {
    fn learns(&self, who: usize) -> bool {
        self.world.settings.skill_gain && self.state.mobiles[who].fighter.is_player
    }

    /// For a skill that no other roll puts to the test.
    pub(super) fn practise(&mut self, who: usize, skill: Skill) {
        let chance = self.mobile(who).fighter.skills.points(skill) / 100.0;
        if self.learns(who) && chance < 1.0 {
            let success = chance >= self.dice.unit();
            self.train(who, skill, chance, success);
        }
    }

    pub(super) fn train(&mut self, who: usize, skill: Skill, chance: f64, success: bool) {
        if !self.learns(who) || chance >= 1.0 {
            return;
        }
        let skills = &mut self.state.mobiles[who].fighter.skills;
        let points = skills.points(skill);
        let total = skills.sum(Skill::ALL);
        let cap = f64::from(self.world.settings.skill_total);
        let has_room = points < 100.0 && total < cap;
        if has_room && gain_chance(points, total, cap, chance, success) >= self.dice.unit() {
            let gain = self.dice.between(1, if points <= 10.0 { 4 } else { 1 });
            let tenths = &mut skills.0[skill as usize];
            *tenths = (*tenths + gain).min(SKILL_CAP_IN_TENTHS);
            let points = skills.points(skill);
            self.tell(Event::SkillGained { who: self.id(who), skill, points });
        }
        if success {
            self.grow(who, skill);
        }
    }

    fn grow(&mut self, who: usize, skill: Skill) {
        let stats = ["strength", "dexterity", "intelligence"].into_iter().zip(skill.stat_weights());
        for (place, (stat, weight)) in stats.enumerate() {
            let now = self.state.tick;
            let mobile = &mut self.state.mobiles[who];
            let Fighter { strength, dexterity, intelligence, .. } = &mut mobile.fighter;
            let total = *strength + *dexterity + *intelligence;
            let figure = &mut *[strength, dexterity, intelligence][place];
            let rose_at = &mut mobile.stats_rose_at[place];
            let is_rested = rose_at.is_none_or(|then| now >= then + TICKS_BETWEEN_STAT_GAINS);
            let may_rise =
                weight > 0.0 && is_rested && *figure < STAT_CAP && total < STAT_TOTAL_CAP;
            if may_rise && weight / 33.3 > self.dice.unit() {
                *figure += 1;
                *rose_at = Some(now);
                let value = *figure;
                self.tell(Event::StatGained { who: self.id(who), stat, value });
            }
        }
    }
}
